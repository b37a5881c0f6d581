"""From code addresses to C# positions."""

from bisect import bisect_right
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from tsukimi_runtime.program import Frame, Manifest


class Position(NamedTuple):
    file: str
    line: int
    method: str

    def __str__(self) -> str:
        return f"{self.method} ({self.file}:{self.line})"


def inlining_chain(manifest: Manifest, index: int | None) -> Iterator[Frame]:
    """The frame with this index, then each call that it was inlined into."""
    while index is not None:
        frame = manifest.frames[index]
        yield frame
        index = frame.caller


def positions_at(manifest: Manifest | None, address: int) -> list[Position]:
    """The instruction's position, then that of each call it was inlined into."""
    if manifest is None:
        return []
    row = bisect_right(manifest.source_map, address, key=itemgetter(0))
    frames = inlining_chain(manifest, manifest.source_map[row - 1][1] if row else None)
    return [Position(manifest.files[frame.file], frame.line, frame.method) for frame in frames]
