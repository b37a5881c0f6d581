"""The things that can be assigned: variables, and the members of those that are structs.

Each has one bit in an int, set where it is definitely assigned. A member gets its bit only when a body mentions it
while its struct is unassigned, so a struct of a million members costs no more than the code that uses it.
"""

from __future__ import annotations

from typing import Final

from tsukimi.semantics.member_facts import Part, parts_of
from tsukimi.semantics.symbols import ERROR, Method, Type
from tsukimi.slotted import field, slotted

_DEEPEST_STRUCT: Final = 64  # Only a struct that contains itself, which is reported elsewhere, goes deeper.


@slotted
class Slot:
    name: str
    type: Type
    bit: int
    mask: int  # Its own bit and those of all its members.
    function: Method  # The method or local function that declares the variable.
    parent: Slot | None = None
    members: dict[Part, Slot] = field(factory=dict)

    @property
    def root(self) -> Slot:
        return self.parent.root if self.parent else self


class Slots:
    def __init__(self) -> None:
        self.all: list[Slot] = []
        self._empty: dict[Type, bool] = {ERROR: True}

    def add(self, name: str, type: Type, function: Method, parent: Slot | None = None) -> Slot:
        bit = 2 << len(self.all)  # Bit 0 is kept for reachability.
        slot = Slot(name, type, bit, bit, function, parent)
        self.all.append(slot)
        while parent:
            parent.mask |= bit
            parent = parent.parent
        return slot

    def assign(self, slot: Slot, state: int) -> int:
        state |= slot.mask
        while slot.parent and not self.missing_parts(slot.parent, state):
            slot = slot.parent
            state |= slot.mask
        return state

    def is_assigned(self, slot: Slot, state: int) -> bool:
        return bool(state & slot.bit) or self._is_empty(slot.type)

    def missing_parts(self, slot: Slot, state: int) -> list[Part]:
        return [
            part
            for part, type in (parts_of(slot.type) or {}).items()
            if not (part in slot.members and state & slot.members[part].bit) and not self._is_empty(type)
        ]

    def _is_empty(self, type: Type, depth: int = 0) -> bool:
        """Whether a value holds nothing, and so needs no assignment."""
        if type not in self._empty:
            parts = parts_of(type) if depth < _DEEPEST_STRUCT else None
            self._empty[type] = parts is not None and all(self._is_empty(part, depth + 1) for part in parts.values())
        return self._empty[type]
