"""The Python source of one region while it is being written.

Nothing that the program's author wrote appears in it. Slots go by address, numbers are written anew from their
values, and all else is passed as an object.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import repeat
from types import CellType, CodeType
from typing import Any, Final, NamedTuple

from tsukimi_runtime.externs.model import INLINE_SCOPE
from tsukimi_runtime.values import Array, Box
from tsukimi_runtime.vm.counts import Tally
from tsukimi_runtime.vm.executable import Executable, Region, Site
from tsukimi_runtime.vm.heap import CHEAP_TO_COPY, read_as
from tsukimi_runtime.vm.translation.ranges import Range
from tsukimi_runtime.vm.translation.regions import Plan

_SLOT_PREFIX: Final = "v_"
_COUNTER_PREFIX: Final = "w_"  # CPython sorts a closure by name, and reaches its first 256 cells most quickly.
_HELPERS: Final = {
    "Array": Array,
    "Box": Box,
    "blank": object.__new__,
    "CHEAP_TO_COPY": CHEAP_TO_COPY,
    "read_as": read_as,
    "repeat": repeat,
}


class MachineParts(NamedTuple):
    """What translated code uses of one machine, by these names, besides the slots and the counters."""

    machine: Any
    region: Region
    stack: list[int]
    cells: dict[int, CellType]
    types: dict[int, str]
    retype: Callable[[int, str], None]
    other_copies: dict[int, int]


@dataclass(slots=True)
class Source:
    executable: Executable
    site: Site | None = None  # What the lines being written stand for.
    unwrapped: set[int] = field(default_factory=set)
    _lines: list[str] = field(default_factory=list)
    _sites: list[Site | None] = field(default_factory=list)
    _indent: str = "   "
    _objects: dict[Any, str] = field(default_factory=dict)
    _slots: dict[int, str] = field(default_factory=dict)
    _tallies: list[Tally] = field(default_factory=list)
    _assumed: set[int] = field(default_factory=set)
    _constants: set[int] = field(default_factory=set)

    def line(self, text: str) -> None:
        self._lines.append(self._indent + text)
        self._sites.append(self.site)

    @contextmanager
    def under(self, header: str) -> Iterator[None]:
        self.line(header + ":")
        self._indent += " "
        start = len(self._lines)
        yield
        if len(self._lines) == start:
            self.line("pass")
        self._indent = self._indent[:-1]

    def name(self, value: Any) -> str:
        """A global that holds the object."""
        return self._objects.setdefault(value, f"k_{len(self._objects)}")

    def slot(self, address: int) -> str:
        return self._slots.get(address) or self._slots.setdefault(address, f"{_SLOT_PREFIX}{address}")

    def fixed_type(self, address: int) -> str | None:
        """The slot's type, unless it has ever changed."""
        if address in self.executable.dynamic_slots:
            return None
        self._assumed.add(address)
        return self.executable.program.slots[address].type

    def constant(self, address: int) -> Range | None:
        """The slot's value, if it is a number that has never been written."""
        if (value := self.executable.constants.get(address)) is None:
            return None
        self._constants.add(address)
        return Range(value, value)

    def reserve_line(self) -> int:
        """Makes room for a counter."""
        self.line("pass")
        return len(self._lines) - 1

    def count(self, tally: Tally, line: int) -> None:
        """A counter is a float, which CPython adds to sooner than an int, and exactly up to 2**53."""
        self._lines[line] = self._lines[line].replace("pass", f"{_COUNTER_PREFIX}{len(self._tallies)} += 1.0")
        self._tallies.append(tally)

    def finish(self, plan: Plan) -> Region:
        """Compiles the lines as a generator, which copies its closure once, where a function would on each call."""
        counters = [f"{_COUNTER_PREFIX}{number}" for number in range(len(self._tallies))]
        variables = [*MachineParts._fields, *counters, *self._slots.values()]
        positions, shared = {name: position for position, name in enumerate(variables)}, ", ".join(variables)
        header = [
            f"def closure({shared}):",
            " def run(following, SINGLE):",
            f"  nonlocal {shared}",
            "  while True:",
            "   head = yield following",
        ]
        code = _inner_code(_inner_code(compile("\n".join(header + self._lines), "<udon>", "exec")))
        scope = INLINE_SCOPE | _HELPERS | {name: value for value, name in self._objects.items()}
        sites = [None] * (len(header) + 1) + self._sites
        return Region(
            function_code=code,
            scope=scope,
            heads=plan.heads,
            blocks=frozenset(plan.blocks),
            tallies=self._tallies,
            slots=list(self._slots),
            closure_order=[positions[name] for name in code.co_freevars],
            sites=sites,
            assumed=self._assumed,
            constants=self._constants,
            unwrapped=self.unwrapped,
        )


def _inner_code(outer: CodeType) -> CodeType:
    return next(constant for constant in outer.co_consts if isinstance(constant, CodeType))
