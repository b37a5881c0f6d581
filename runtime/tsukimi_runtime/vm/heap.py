"""The heap: slots whose type is that of the last write, and reads that check the value and never convert it."""

from collections import defaultdict
from collections.abc import Iterator
from types import CellType
from typing import Any, Final, cast

from tsukimi_runtime.externs import NotSimulated, is_value_type, zero_value
from tsukimi_runtime.externs.types import (
    OBJECT,
    PRIMITIVES,
    STRING,
    box,
    element_type,
    find_type,
    has_fields,
    is_assignable,
    type_of,
    underlying_type,
)
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap
from tsukimi_runtime.values import Array, Box
from tsukimi_runtime.vm.executable import Executable
from tsukimi_runtime.vm.halts import HaltKind, Stop

# The real heap copies these directly, and any other type at three times the cost.
CHEAP_TO_COPY: Final = PRIMITIVES | {STRING}


class _Cells(dict[int, CellType]):
    """A cell is made when it is first used."""

    def __init__(self, initial_values: list[Any]) -> None:
        self._initial_values = initial_values

    def __missing__(self, address: int) -> CellType:
        values = self._initial_values
        cell = self[address] = CellType(values[address]) if address < len(values) else CellType()
        return cell


class Heap:
    """Each value lives in a cell, which translated code takes into its closure and uses like a local."""

    def __init__(self, executable: Executable) -> None:
        self.cells: dict[int, CellType] = _Cells(executable.layout.values)
        self.types: dict[int, str] = defaultdict(str, executable.layout.types)  # An unused slot's type is empty.
        self.retypings = 0
        self._size, self._executable = executable.program.heap_size, executable

    def read(self, address: int, wanted: str) -> Any:
        return read_as(self.value(address), self.types[address], wanted)

    def value(self, address: int) -> Any:
        if not self.types[address]:
            self._check(address)
            raise Stop(HaltKind.INVALID_ADDRESS, f"The heap slot at address '{address}' was never given a value.")
        return whole(self.cells[address].cell_contents, self.types[address])

    def write(self, address: int, value: Any, udon_type: str) -> None:
        if address in self._executable.constants:
            self._executable.make_variable(address)
        if self.types[address] != udon_type:
            self.retype(address, udon_type)
        self.cells[address].cell_contents = value

    def retype(self, address: int, udon_type: str) -> None:
        self._check(address)
        self.types[address] = udon_type
        self.retypings += 1
        self._executable.make_dynamic(address)

    def _check(self, address: int) -> None:
        if address >= self._size:
            message = f"Address: '{address}' is larger than the UdonVM's heap size of '{self._size}'."
            raise Stop(HaltKind.INVALID_ADDRESS, message)


def whole(value: Any, slot_type: str) -> Any:
    """Translated code may leave a struct in its slot as a plain tuple, which is several times cheaper to make."""
    if type(value) is tuple and has_fields(slot_type):
        return tuple.__new__(type(zero_value(slot_type)), value)
    return value


def read_as(value: Any, slot_type: str, wanted: str) -> Any:
    """The value of a slot, as an operand of the wanted type."""
    if type(value) is Box and value.udon_type == wanted:  # As every argument from another behaviour is.
        return value.value
    value = whole(value, slot_type)
    if slot_type == wanted:
        return value
    if value is None:
        return zero_value(wanted)
    reference = box(value, slot_type)
    if wanted == OBJECT:
        return reference
    actual = type_of(reference)
    if actual == wanted:
        return value
    if is_assignable(actual, wanted):
        return _reinterpret(reference, wanted) if type(reference) is Array else reference
    if not find_type(actual) and not isinstance(value, int | Box) and not is_value_type(wanted):
        raise NotSimulated(f"the type {actual}")
    message = f"Cannot retrieve heap variable of type '{_short_name(actual)}' as type '{_short_name(wanted)}'"
    raise Stop(HaltKind.TYPE_MISMATCH, message)


def _short_name(udon_type: str) -> str:
    info = find_type(udon_type)
    return info.full_name.rpartition(".")[2] if info else udon_type


def _reinterpret(array: Array, wanted: str) -> Array:
    """An int[] is also a uint[], whose elements are the same bits."""
    stored, seen = underlying_type(array.element_type), underlying_type(element_type(wanted) or wanted)
    if stored == seen or seen not in INTEGER_RANGES:
        return array
    return Array(seen, cast(list[Any], _SignView(array.items, stored, seen)))


class _SignView:
    """The items of an array of integers, with the other signedness."""

    def __init__(self, items: list[int], stored: str, seen: str) -> None:
        self._items, self._stored, self._seen = items, stored, seen

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[int]:
        return (wrap(item, self._seen) for item in self._items)

    def __getitem__(self, index: int | slice) -> int | list[int]:
        return list(self)[index] if isinstance(index, slice) else wrap(self._items[index], self._seen)

    def __setitem__(self, index: Any, value: Any) -> None:
        is_slice = isinstance(index, slice)
        self._items[index] = [wrap(item, self._stored) for item in value] if is_slice else wrap(value, self._stored)
