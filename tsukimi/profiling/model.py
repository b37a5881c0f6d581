"""A profile. Every cost is in the unit of `tsukimi_runtime.costs`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tsukimi_runtime.program import Program


@dataclass(frozen=True, slots=True)
class Source:
    path: str  # For display.
    lines: list[str] = field(default_factory=list, compare=False)  # Empty if the text is not at hand.


class Line(NamedTuple):
    source: Source
    number: int

    @property
    def text(self) -> str:
        return self.source.lines[self.number - 1] if 0 < self.number <= len(self.source.lines) else ""


class Subject(NamedTuple):
    """A program to be profiled."""

    program: Program
    sources: list[Source]  # One for each file of its manifest.


@dataclass(slots=True)
class EventCost:
    """The runs of one event that the world fired, with all that they caused in other behaviours."""

    calls: int = 0
    total: float = 0.0
    worst: float = 0.0
    externs: int = 0


@dataclass(slots=True)
class Share:
    """The cost of a method or a line."""

    own: float = 0.0
    with_inlined: float = 0.0


class Listing(NamedTuple):
    """One program's instructions. Its behaviours count together. Those that never ran are absent."""

    subject: Subject
    runs: dict[int, int]  # By address, as is `costs`.
    costs: dict[int, float]


@dataclass(slots=True)
class Profile:
    """Each table is in order of falling cost."""

    events: dict[str, EventCost] = field(default_factory=dict)
    methods: dict[str, Share] = field(default_factory=dict)
    lines: dict[Line, Share] = field(default_factory=dict)
    listings: list[Listing] = field(default_factory=list)

    @property
    def total(self) -> float:
        return sum(event.total for event in self.events.values())
