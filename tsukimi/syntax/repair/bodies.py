"""Finding the bodies that hold a file's errors, so that the rest of the file can still be used."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import Final

_BRACE_OR_SEMICOLON: Final = re.compile(rb"[{};]")
_BODY_HEADER: Final = re.compile(rb"(?:\)|\b[gs]et|\binit)\s*+(?:\Z|where\b)")
_TYPE_HEADER: Final = re.compile(rb"\b(?:class|struct|interface|record)\s+[@\w\x80-\xff]")


def enclosing_bodies(bare: bytearray, offsets: list[int]) -> list[tuple[int, int]]:
    """The insides of the bodies that hold `offsets`. Empty unless they hold them all."""
    bodies = list(_find_bodies(bare))
    enclosing = set()
    for offset in offsets:
        index = bisect_right(bodies, offset, key=lambda body: body[0]) - 1
        if index < 0 or offset > bodies[index][1]:
            return []
        enclosing.add(bodies[index])
    return sorted(enclosing)


def _find_bodies(bare: bytearray) -> Iterator[tuple[int, int]]:
    """The insides of the bodies of methods and accessors, going by braces alone."""
    depth = start = header = 0
    for mark in _BRACE_OR_SEMICOLON.finditer(bare):
        if depth:
            depth += (mark[0] == b"{") - (mark[0] == b"}")
            if not depth:
                yield start, mark.start()
        elif mark[0] == b"{":
            is_type = _TYPE_HEADER.search(bare, header, mark.end())
            if not is_type and _BODY_HEADER.search(bare, header, mark.start()):
                depth, start = 1, mark.end()
        header = mark.end()
