"""What a machine has executed. It is counted by straight runs of code, and expanded only when someone asks."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from tsukimi_runtime.program import Opcode, instructions_in

Span = tuple[int, int]  # Indexes into the code: the first word, and the one after the last.


class Path(NamedTuple):
    """A way through translated code: `before`, then one span."""

    before: "Path | None"
    span: Span
    other_copies: tuple[int, ...]  # The index of each COPY_OTHER in the span.


class Tally(NamedTuple):
    """What a counter in translated code counts: each time it goes up, control has taken `path`.

    The most frequent way to a join has no counter, because the counters after the join assume that control came that
    `usual` way. The counter of any other way corrects them: it adds its own path and takes away the usual one, both as
    far back as the `fork` at which the two parted.
    """

    path: Path
    usual: Path | None = None
    fork: Path | None = None


@dataclass(slots=True)
class Counts:
    spans: dict[Span, int] = field(default_factory=lambda: defaultdict(int))  # Since the last `sum_up`.
    other_copies: dict[int, int] = field(default_factory=lambda: defaultdict(int))  # By the COPY's index.
    summed_spans: dict[Span, int] = field(default_factory=lambda: defaultdict(int))
    opcodes: dict[str, int] = field(default_factory=lambda: defaultdict(int))  # Of the summed spans.

    @property
    def steps(self) -> int:
        return sum(self.opcodes.values())

    def by_opcode(self) -> dict[str, int]:
        """It leaves out the opcodes that have not run."""
        totals = dict(self.opcodes)
        if other_copies := sum(self.other_copies.values()):
            totals["COPY"] -= other_copies
            totals["COPY_OTHER"] = other_copies
        return {opcode: times for opcode, times in totals.items() if times}

    def add(self, tally: Tally, times: int) -> None:
        for path, change in ((tally.path, times), (tally.usual, -times)):
            while path is not None and path is not tally.fork:
                self.spans[path.span] += change
                for index in path.other_copies:
                    self.other_copies[index] += change
                path = path.before

    def sum_up(self, code: list[int], known: dict[Span, dict[str, int]]) -> None:
        """`known` keeps the opcodes of each span that has been expanded."""
        for span, times in self.spans.items():
            if span not in known:
                known[span] = _opcodes_in(code, span)
            for opcode, number in known[span].items():
                self.opcodes[opcode] += number * times
            self.summed_spans[span] += times
        self.spans.clear()


def _opcodes_in(code: list[int], span: Span) -> dict[str, int]:
    counted = Counter(map(code.__getitem__, instructions_in(code, *span)))
    return {Opcode(opcode).name: times for opcode, times in counted.items()}
