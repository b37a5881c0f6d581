"""Saves slots while their function runs again, by recursion or by re-entry.

Frames are Object arrays, chained through their first element. A recursive call saves what is live across it. Re-entry
is rare, so it is the function that is entered again that finds its flag set and saves the interrupted run's slots.
"""

from functools import cached_property
from typing import Final

from tsukimi.backend.boxes import CONVERTIBLE
from tsukimi.backend.code import Code, Label
from tsukimi.backend.heap import Heap, Slot
from tsukimi.ir import externs
from tsukimi.ir.model import ARRAY, BOOLEAN, FALSE, OBJECT, OBJECT_ARRAY, TRUE, integer

# An array is its own SyncRoot, so this moves one into an Object slot without changing the slot's type.
_AS_OBJECT: Final = externs.instance_method(ARRAY, "get_SyncRoot", (), OBJECT)


class Frames:
    def __init__(self, code: Code, heap: Heap) -> None:
        self.code, self.heap = code, heap

    @cached_property
    def _top(self) -> Slot:
        return self.heap.add("t", "frames", OBJECT)

    def save(self, slots: list[Slot]) -> None:
        frame = self.heap.scratch(OBJECT_ARRAY)
        self.code.extern(externs.new_array(OBJECT), self._number(len(slots) + 1), frame)
        for index, slot in enumerate([self._top, *slots]):
            self.code.extern(externs.set_element(OBJECT), frame, self._number(index), slot)
        self.code.extern(_AS_OBJECT, frame, self._top)

    def restore(self, slots: list[Slot]) -> None:
        for index, slot in reversed(list(enumerate([self._top, *slots]))):
            boxed = self.heap.scratch(OBJECT) if slot.type in CONVERTIBLE else slot
            self.code.extern(externs.get_element(OBJECT), self._top, self._number(index), boxed)
            if boxed is not slot:
                self.code.extern(externs.conversion(OBJECT, slot.type), boxed, slot)

    def _number(self, value: int) -> Slot:
        return self.heap.constant(integer(value))


class ReentryGuard:
    """The prologue and epilogue of a function that keeps these slots while other behaviours' code runs."""

    def __init__(self, frames: Frames, slots: list[Slot]) -> None:
        self._frames, self._code = frames, frames.code
        self._running = frames.heap.add("t", "running", BOOLEAN)  # Some run of the function is under way.
        self._nested = frames.heap.add("t", "nested", BOOLEAN)  # The present run interrupted another.
        self._slots = [*slots, self._nested]

    def enter(self) -> None:
        true, first = self._frames.heap.constant(TRUE), Label()
        self._code.jump_if_false(self._running, first)
        self._frames.save(self._slots)
        self._code.copy(true, self._nested)
        self._code.place(first)
        self._code.copy(true, self._running)

    def leave(self) -> None:
        outermost, done = Label(), Label()
        self._code.jump_if_false(self._nested, outermost)
        self._frames.restore(self._slots)
        self._code.jump(done)
        self._code.place(outermost)
        self._code.copy(self._frames.heap.constant(FALSE), self._running)
        self._code.place(done)
