"""The C# text behind a manifest's files."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tsukimi.api.bundled import bundled_types
from tsukimi.profiling.model import Source, Subject
from tsukimi.syntax.reading import read_text
from tsukimi_runtime.program import Program


def with_sources(program: Program, root: Path | None, display: Callable[[Path], str]) -> Subject:
    """`root` is that of the project from which the program has just been compiled.

    A program that was read from disk has none. Its sources may have changed since, and its manifest could name any
    file on this machine, so no text is read for it.
    """
    paths = program.manifest.files if program.manifest else []
    if root is None:
        return Subject(program, [Source(path) for path in paths])
    bundled = _bundled_texts()
    sources = [
        Source(path, _lines(bundled[path]))
        if path in bundled
        else Source(display(root / path), _lines(read_text(root / path)))
        for path in paths
    ]
    return Subject(program, sources)


@cache
def _bundled_texts() -> dict[str, str]:
    """The API's declarations get no text: they are parsed in pieces, so their line numbers are not those of a file."""
    units = (found.unit for names in bundled_types().values() for types in names.values() for found in types)
    return {unit.path: unit.text if unit.is_library else "" for unit in units}


def _lines(text: str) -> list[str]:
    """`str.splitlines` also breaks at characters that end no line of the source map."""
    return re.split(r"\r\n?|\n", text) if text else []
