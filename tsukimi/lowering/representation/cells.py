"""Places: where a variable's leaves are, known at compile time.

A place is a tuple with one cell for each leaf, so a struct's member is a slice of it. A cell names its storage, and
holds the IR values that find it, such as an array and an index. Udon has no pointers, and this stands in for them.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from tsukimi.ir import externs as operators
from tsukimi.ir.builder import Builder, Local
from tsukimi.ir.model import BOOLEAN, OBJECT, OBJECT_ARRAY, Extern, HeapVariable, UdonType, Value, integer
from tsukimi.ir.model import INT32 as INDEX
from tsukimi.lowering import externs
from tsukimi.lowering.representation.layouts import BEHAVIOUR, Column, ColumnAccess


class Renaming(NamedTuple):
    """Replaces what a cell takes from the function that it is in."""

    value: Callable[[Value, UdonType], Value]
    local: Callable[[Local], Local]


class Cell:
    __slots__ = ()

    @abstractmethod
    def load(self, code: Builder) -> Value: ...

    @abstractmethod
    def store(self, code: Builder, value: Value) -> None: ...

    def rename(self, renaming: Renaming) -> Cell:
        return self

    def check(self, code: Builder) -> None:
        """Halts if the variable does not exist, as taking its address does in .NET."""
        self.load(code)

    @property
    def depth(self) -> int:
        return 0


Place: TypeAlias = tuple[Cell, ...]


class _Direct(Cell):
    __slots__ = ()

    def check(self, code: Builder) -> None:
        return


@dataclass(frozen=True, slots=True)
class ValueCell(_Direct):
    """A value that is not a variable. What is written to it is lost, as it is with a temporary copy."""

    value: Value
    type: UdonType

    def load(self, code: Builder) -> Value:
        return self.value

    def store(self, code: Builder, value: Value) -> None:
        return

    def rename(self, renaming: Renaming) -> Cell:
        return ValueCell(renaming.value(self.value, self.type), self.type)


@dataclass(frozen=True, slots=True)
class LocalCell(_Direct):
    local: Local

    def load(self, code: Builder) -> Value:
        return code.read(self.local)

    def store(self, code: Builder, value: Value) -> None:
        code.write(self.local, value)

    def rename(self, renaming: Renaming) -> Cell:
        return LocalCell(renaming.local(self.local))


@dataclass(frozen=True, slots=True)
class HeapCell(_Direct):
    variable: HeapVariable

    def load(self, code: Builder) -> Value:
        return code.load(self.variable)

    def store(self, code: Builder, value: Value) -> None:
        code.store(self.variable, value)


@dataclass(frozen=True, slots=True)
class SlotCell(Cell):
    """A field of an instance or a box."""

    instance: Value
    index: int
    type: UdonType

    def load(self, code: Builder) -> Value:
        return _from_object(code, get_slot(code, self.instance, self.index), self.type)

    def store(self, code: Builder, value: Value) -> None:
        set_slot(code, self.instance, self.index, value)

    def rename(self, renaming: Renaming) -> Cell:
        return SlotCell(renaming.value(self.instance, OBJECT), self.index, self.type)


@dataclass(frozen=True, slots=True)
class ElementCell(Cell):
    array: Value
    index: Value
    column: Column
    slot: int | None = None  # Where `array` keeps the column, unless it is the column.

    def load(self, code: Builder) -> Value:
        array = self._column_array(code)
        if self.column.access is ColumnAccess.BOXED:
            return code.unbox(code.compute(externs.GET_VALUE, array, self.index), self.column.leaf)
        return code.compute(operators.get_element(self._accessed_as), array, self.index)

    def store(self, code: Builder, value: Value) -> None:
        if self.column.access is ColumnAccess.BOXED:
            code.extern(externs.SET_VALUE, self._column_array(code), value, self.index)
        else:
            code.extern(operators.set_element(self._accessed_as), self._column_array(code), self.index, value)

    def rename(self, renaming: Renaming) -> Cell:
        array = renaming.value(self.array, self.column.type if self.slot is None else OBJECT_ARRAY)
        return ElementCell(array, renaming.value(self.index, INDEX), self.column, self.slot)

    @property
    def _accessed_as(self) -> UdonType:
        return self.column.element if self.column.access is ColumnAccess.TYPED else OBJECT

    def _column_array(self, code: Builder) -> Value:
        return self.array if self.slot is None else get_slot(code, self.array, self.slot)


@dataclass(frozen=True, slots=True)
class RemoteCell(Cell):
    """A variable of another behaviour."""

    behaviour: Value
    symbol: str
    type: UdonType

    def load(self, code: Builder) -> Value:
        found = code.compute(externs.GET_VARIABLE, self.behaviour, externs.string(self.symbol))
        return _from_object(code, found, self.type)

    def store(self, code: Builder, value: Value) -> None:
        code.extern(externs.SET_VARIABLE, self.behaviour, externs.string(self.symbol), value)

    def rename(self, renaming: Renaming) -> Cell:
        return RemoteCell(renaming.value(self.behaviour, BEHAVIOUR), self.symbol, self.type)


@dataclass(frozen=True, slots=True)
class MemberCell(Cell):
    """A field of an API type. Writing one of a struct yields a new struct, which replaces the old."""

    owner: Cell | None
    getter: Extern
    setter: Extern

    def load(self, code: Builder) -> Value:
        return code.compute(self.getter, *self._receiver(code))

    def store(self, code: Builder, value: Value) -> None:
        for changed in code.extern(self.setter, *self._receiver(code), value):
            assert self.owner
            self.owner.store(code, changed)

    def rename(self, renaming: Renaming) -> Cell:
        return MemberCell(self.owner and self.owner.rename(renaming), self.getter, self.setter)

    def check(self, code: Builder) -> None:
        if isinstance(self.owner, ValueCell):
            self.load(code)
        elif self.owner:
            self.owner.check(code)

    @property
    def depth(self) -> int:
        return self.owner.depth if self.owner else 0

    def _receiver(self, code: Builder) -> list[Value]:
        return [self.owner.load(code)] if self.owner else []


@dataclass(frozen=True, slots=True)
class ChoiceCell(_Direct):
    """One of two cells, each of which was checked when it was chosen."""

    condition: Value
    when_true: Cell
    when_false: Cell
    type: UdonType

    def load(self, code: Builder) -> Value:
        result = Local(self.type)
        self._either(code, lambda cell: code.write(result, cell.load(code)))
        return code.read(result)

    def store(self, code: Builder, value: Value) -> None:
        self._either(code, lambda cell: cell.store(code, value))

    def rename(self, renaming: Renaming) -> Cell:
        condition = renaming.value(self.condition, BOOLEAN)
        return ChoiceCell(condition, self.when_true.rename(renaming), self.when_false.rename(renaming), self.type)

    @property
    def depth(self) -> int:
        return 1 + max(self.when_true.depth, self.when_false.depth)

    def _either(self, code: Builder, action: Callable[[Cell], None]) -> None:
        first, second, done = code.new_block(), code.new_block(), code.new_block()
        code.branch(self.condition, first, second)
        for block, cell in ((first, self.when_true), (second, self.when_false)):
            code.enter(block)
            action(cell)
            code.jump(done)
        code.enter(done)


def load(code: Builder, place: Place) -> list[Value]:
    return [cell.load(code) for cell in place]


def store(code: Builder, place: Place, values: Sequence[Value]) -> None:
    for cell, value in zip(place, values, strict=True):
        cell.store(code, value)


def holding(values: Iterable[Value], types: Iterable[UdonType]) -> Place:
    return tuple([ValueCell(value, type) for value, type in zip(values, types, strict=True)])


def fresh(types: Iterable[UdonType]) -> Place:
    return tuple([LocalCell(Local(type)) for type in types])


def writable(code: Builder, place: Place) -> Place:
    """The place itself if it is a variable, and otherwise a temporary copy."""
    values = [cell for cell in place if isinstance(cell, ValueCell)]
    if not values:
        return place
    copy = fresh(cell.type for cell in values)
    store(code, copy, [cell.value for cell in values])
    return copy


def slots(instance: Value, types: Sequence[UdonType], start: int = 0) -> Place:
    """The leaves of an instance or a box, from `start` on. The tag comes before them."""
    return tuple([SlotCell(instance, index, type) for index, type in enumerate(types, start + 1)])


def get_slot(code: Builder, instance: Value, index: int) -> Value:
    return code.compute(operators.get_element(OBJECT), instance, integer(index))


def set_slot(code: Builder, instance: Value, index: int, value: Value) -> None:
    code.extern(operators.set_element(OBJECT), instance, integer(index), value)


def _from_object(code: Builder, value: Value, type: UdonType) -> Value:
    return code.unbox(value, type) if type.is_value else value


def as_reference(code: Builder, value: Value) -> Value:
    return code.box(value) if value.type.is_value else value
