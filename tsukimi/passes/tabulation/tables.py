"""The tables of one program, and the code that reads them."""

from typing import Any, Final

from tsukimi.ir import externs
from tsukimi.ir.model import INT32, Const, Instr, Position, Region, Temp, const, integer
from tsukimi.passes.tabulation.derivations import Derivation
from tsukimi_runtime.values import Array

_MOST_ENTRIES: Final = 24_000  # Each is loaded for every instance.
_MOST_WORK: Final = 300_000  # Operations that are folded to fill them.
_MOST_PADDING: Final = 32  # Entries that are wasted to save a subtraction.


def needs_offset(domain: range) -> bool:
    return not 0 <= domain.start <= _MOST_PADDING


class Tables:
    def __init__(self) -> None:
        self._made: dict[tuple[Const, ...], tuple[Const, Region]] = {}
        self._entries = self._work = 0

    def can_afford(self, derivation: Derivation) -> bool:
        return self._entries < _MOST_ENTRIES and self._work + derivation.work <= _MOST_WORK

    def look_up(
        self, instrs: list[Instr], derivation: Derivation, items: list[Const], position: Position | None
    ) -> Temp:
        """Appends the lookup. There is one item for each number of the domain."""
        self._work += derivation.work
        index, start = derivation.root, derivation.domain.start
        if needs_offset(derivation.domain):
            index = externs.append(instrs, externs.binary("-", INT32), (index, integer(start)), position)
        else:
            items = items[:1] * start + items
        table, region = self._table(tuple(items))
        result = externs.append(instrs, externs.get_element(items[0].type), (table, index), position)
        instrs[-1].region, instrs[-1].safe = region, True
        return result

    def _table(self, items: tuple[Const, ...]) -> tuple[Const, Region]:
        if items not in self._made:
            self._entries += len(items)
            type = items[0].type
            values: list[Any] = [item.value for item in items]
            bounds = (min(values), max(values)) if type is INT32 else None
            region = Region(own=True, frozen=True, element=type, length=len(values), bounds=bounds)
            self._made[items] = const(externs.array_of(type), Array(type.name, values)), region
        return self._made[items]
