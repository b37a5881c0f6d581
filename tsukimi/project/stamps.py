"""Telling that a file has changed without reading it."""

from pathlib import Path
from typing import TypeAlias

Stamp: TypeAlias = tuple[int, ...] | None  # None if there is no such file.


def stamp_of(path: Path | None) -> Stamp:
    """A copy or an archive may restore a file's time of modification, but not its number or its time of change."""
    if path is None:
        return None
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ctime_ns, status.st_ino
