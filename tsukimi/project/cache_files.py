"""The files of the cache.

They are in the user's own cache folder, out of the reach of the project being built. They hold only JSON and text, each
has a checksum, and each is replaced in one step: damage or a second build can cost time, but nothing else.
"""

import json
import os
import shutil
import sys
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final

import tsukimi
import tsukimi_diagnostics
import tsukimi_runtime
from tsukimi.cache_folder import cache_folder
from tsukimi.project.outputs import write_files
from tsukimi.project.summaries import digest

_SECONDS_KEPT: Final = 30 * 24 * 3600
_SEPARATOR: Final = b"\xff"  # It is in no UTF-8.


def digest_of(value: object) -> str:
    return digest(json.dumps(value).encode("ascii"))


class CacheFiles:
    """Those of one project under one configuration, which `configuration` must describe in full."""

    def __init__(self, configuration: object) -> None:
        self._folder = cache_folder() / "builds" / digest_of(configuration)

    def read(self, name: str) -> Any:
        """None if the file is missing or damaged."""
        return self.read_with_texts(name)[0]

    def read_with_texts(self, name: str) -> tuple[Any, list[str]]:
        try:
            checksum, _, body = (self._folder / name).read_bytes().partition(_SEPARATOR)
        except OSError:
            return None, []
        if checksum != _checksum(name, body):
            return None, []
        value, *texts = (part.decode("utf-8", "surrogatepass") for part in body.split(_SEPARATOR))
        return json.loads(value), texts

    def write(self, name: str, value: object, texts: Sequence[str] = ()) -> None:
        """Long `texts` are read back far sooner than they would be from inside the JSON."""
        body = _SEPARATOR.join(part.encode("utf-8", "surrogatepass") for part in (json.dumps(value), *texts))
        # A cache that cannot be written only makes the next build slower.
        with suppress(OSError):
            if not self._folder.is_dir():
                self._folder.mkdir(parents=True, exist_ok=True)
                _forget_old_projects(self._folder.parent)
            write_files({self._folder / name: _checksum(name, body) + _SEPARATOR + body})


def _checksum(name: str, body: bytes) -> bytes:
    """Also tells apart what another version of the compiler wrote."""
    return f"{_compiler_identity()} {name} {zlib.crc32(body)}".encode("ascii")


@cache
def _compiler_identity() -> str:
    """Changes whenever the compiler does, even in a checkout whose version number stands still."""
    packages = (tsukimi, tsukimi_runtime, tsukimi_diagnostics)
    stamps = (stamp for package in packages for stamp in _stamps_under(package.__path__[0]))
    return digest_of([sys.version, sorted(stamps)])


def _stamps_under(folder: str) -> Iterator[tuple[str, int, int]]:
    """On Windows, a folder's listing holds these already, while asking for each file is slow."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith((".py", ".cs")):
                yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
            elif entry.name != "__pycache__" and entry.is_dir():
                yield from _stamps_under(entry.path)


def _forget_old_projects(builds: Path) -> None:
    for folder in builds.iterdir():
        if folder.stat().st_mtime < time.time() - _SECONDS_KEPT:
            shutil.rmtree(folder, ignore_errors=True)
