"""What the translator knows of the slots of fixed type, at one point of one way through a tree."""

from dataclasses import dataclass, field
from typing import Final

from tsukimi_runtime.externs.model import wrapping_statement
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.vm.translation.ranges import Range
from tsukimi_runtime.vm.translation.source import Source

FULL_RANGES: Final = {udon_type: Range(*ends) for udon_type, ends in INTEGER_RANGES.items()}


@dataclass(slots=True)
class Facts:
    ranges: dict[int, Range] = field(default_factory=dict)
    # Integers that may have overflowed, with their types. They are wrapped once something needs more than the low bits.
    unwrapped: dict[int, str] = field(default_factory=dict)
    opened: set[int] = field(default_factory=set)  # Structs whose fields, and arrays whose lists, are in locals.
    indexed: set[int] = field(default_factory=set)  # Arrays that have been used, and so are worth opening.

    def copy(self) -> "Facts":
        return Facts(self.ranges.copy(), self.unwrapped.copy(), self.opened.copy(), self.indexed.copy())

    def forget(self, address: int) -> None:
        self.ranges.pop(address, None)
        self.unwrapped.pop(address, None)
        self.opened.discard(address)
        self.indexed.discard(address)

    def keep_common(self, other: "Facts") -> None:
        """For a place where two ways meet. Neither has anything unwrapped."""
        self.ranges = {
            address: known if known is theirs else known.hull(theirs)
            for address, known in self.ranges.items()
            if (theirs := other.ranges.get(address)) and (known is theirs or type(known.low) is int)
        }
        self.opened &= other.opened
        self.indexed &= other.indexed

    def wrap(self, source: Source, address: int) -> None:
        if udon_type := self.unwrapped.pop(address, None):
            source.line(wrapping_statement(source.slot(address), udon_type, *self.ranges.pop(address)))

    def wrap_all(self, source: Source) -> None:
        for address in list(self.unwrapped):
            self.wrap(source, address)
