"""Values as bytes: BitConverter and Buffer."""

import struct
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_argument, check_range, out_of_range
from tsukimi_runtime.externs.system.arrays import byte_array
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import STRUCT_CODES
from tsukimi_runtime.values import Array

_CONVERTER: Final = Owner("SystemBitConverter", exact=True)
_BUFFER: Final = Owner("SystemBuffer", exact=True)


def _read(code: str, data: Array, start: int) -> Any:
    size = struct.calcsize(code)
    check_range(start, 1, len(data.items))
    if start + size > len(data.items):
        raise bad_argument("Destination array is not long enough to copy all the items in the collection.")
    return struct.unpack(code, bytes(data.items[start : start + size]))[0]


def _reinterpret(source: str, target: str, value: Any) -> Any:
    return struct.unpack(target, struct.pack(source, value))[0]


@_BUFFER.define("int ByteLength(Array)")
def _byte_length(array: Array) -> int:
    if array.element_type not in STRUCT_CODES:
        raise bad_argument("Object must be an array of primitives.")
    return len(array.items) * struct.calcsize(STRUCT_CODES[array.element_type])


def _covering(array: Array, start: int, count: int) -> tuple[slice, str, int]:
    """The elements that hold a range of bytes, their layout, and where in them the range starts."""
    code = STRUCT_CODES[array.element_type]
    size = struct.calcsize(code)
    first, end = start // size, -(-(start + count) // size)
    return slice(first, end), f"<{end - first}{code}", start % size


def _get_bytes(array: Array, start: int, count: int) -> bytes:
    elements, layout, offset = _covering(array, start, count)
    return struct.pack(layout, *array.items[elements])[offset : offset + count]


def _set_bytes(array: Array, start: int, data: bytes) -> None:
    elements, layout, offset = _covering(array, start, len(data))
    packed = bytearray(struct.pack(layout, *array.items[elements]))
    packed[offset : offset + len(data)] = data
    array.items[elements] = struct.unpack(layout, packed)


@_BUFFER.define("void BlockCopy(Array, int, Array, int, int)")
def _block_copy(source: Array, start: int, target: Array, at: int, count: int) -> None:
    if min(start, at, count) < 0:
        raise out_of_range("Non-negative number required.")
    if start + count > _byte_length(source) or at + count > _byte_length(target):
        raise bad_argument("Offset and length were out of bounds for the array.")
    _set_bytes(target, at, _get_bytes(source, start, count))


@_BUFFER.define("byte GetByte(Array, int)")
def _get_byte(array: Array, index: int) -> int:
    check_range(index, 1, _byte_length(array))
    return _get_bytes(array, index, 1)[0]


@_BUFFER.define("void SetByte(Array, int, byte)")
def _set_byte(array: Array, index: int, value: int) -> None:
    check_range(index, 1, _byte_length(array))
    _set_bytes(array, index, bytes([value]))


def _write(code: str, value: Any) -> Array:
    return byte_array(struct.pack(code, value))


for _type, _code in STRUCT_CODES.items():
    if _type not in ("SystemSByte", "SystemByte"):
        _CONVERTER.add(f"byte[] GetBytes({_type})", partial(_write, "<" + _code))
        _CONVERTER.add(f"{_type} To{_type.removeprefix('System')}(byte[], int)", partial(_read, "<" + _code))
_CONVERTER.constant("bool", "IsLittleEndian", True)
_CONVERTER.add("int SingleToInt32Bits(float)", partial(_reinterpret, "f", "i"))
_CONVERTER.add("float Int32BitsToSingle(int)", partial(_reinterpret, "i", "f"))
_CONVERTER.add("long DoubleToInt64Bits(double)", partial(_reinterpret, "d", "q"))
_CONVERTER.add("double Int64BitsToDouble(long)", partial(_reinterpret, "q", "d"))
