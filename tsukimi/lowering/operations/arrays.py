"""Making, measuring and indexing arrays, both native ones and those that are several arrays behind a tag."""

import math
from collections.abc import Sequence
from functools import reduce

from tsukimi.ir import externs as operators
from tsukimi.ir.model import INT32, OBJECT, UINT64, Block, Const, Value, integer
from tsukimi.lowering import externs
from tsukimi.lowering.context import Frame, Program
from tsukimi.lowering.objects import tags
from tsukimi.lowering.operations import numerics
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import ElementCell, Place
from tsukimi.lowering.representation.layouts import Column
from tsukimi.semantics.symbols import ArrayType
from tsukimi_runtime.values import Array, Box


def allocate(frame: Frame, type: ArrayType, sizes: Sequence[Value]) -> Value:
    columns = frame.layouts.columns(type)
    if frame.layouts.is_native(type):
        return new_column(frame, columns[0], sizes[0])
    count = _element_count(frame, sizes)
    return assemble(frame, type, [new_column(frame, column, count) for column in columns], sizes)


def empty(program: Program, type: ArrayType) -> Array:
    """An array without elements, as an initial value."""
    columns = [Array(column.element.name, []) for column in program.layouts.columns(type)]
    if program.layouts.is_native(type):
        return columns[0]
    sizes = [Box(INT32.name, 0) for _ in range(type.rank) if type.rank > 1]
    return Array(OBJECT.name, [tags.tag(program.table, type), *columns, *sizes])


def new_column(frame: Frame, column: Column, size: Value) -> Value:
    if column.has_constructor:
        return frame.code.compute(operators.new_array(column.element), size)
    return frame.code.compute(externs.CREATE_ARRAY, externs.type_constant(column.element), size)


def assemble(frame: Frame, type: ArrayType, columns: Sequence[Value], sizes: Sequence[Value]) -> Value:
    parts = [externs.string(tags.tag(frame.table, type)), *columns, *(sizes if type.rank > 1 else ())]
    return filled(frame, parts)


def filled(frame: Frame, items: Sequence[Value]) -> Value:
    """A new object[] of these items."""
    array = frame.code.compute(operators.new_array(OBJECT), integer(len(items)))
    for index, item in enumerate(items):
        cells.set_slot(frame.code, array, index, item)
    return array


def column_arrays(frame: Frame, array: Value, type: ArrayType) -> list[Value]:
    if frame.layouts.is_native(type):
        return [array]
    return [cells.get_slot(frame.code, array, slot + 1) for slot in range(len(frame.layouts.columns(type)))]


def length(frame: Frame, array: Value, type: ArrayType) -> Value:
    first = array if frame.layouts.is_native(type) else cells.get_slot(frame.code, array, 1)
    return frame.code.compute(operators.ARRAY_LENGTH, first)


def dimension(frame: Frame, array: Value, type: ArrayType, number: Value) -> Value:
    if isinstance(number, Const) and 0 <= number.value < type.rank:
        slot: Value = integer(len(frame.layouts.columns(type)) + 1 + number.value)
    else:
        _check_range(frame, [number], [integer(type.rank)])
        slot = frame.binary("+", number, integer(len(frame.layouts.columns(type)) + 1))
    if type.rank == 1:
        return length(frame, array, type)
    return frame.code.unbox(frame.code.compute(operators.get_element(OBJECT), array, slot), INT32)


def element(frame: Frame, array: Value, type: ArrayType, indices: Sequence[Value]) -> Place:
    """An index that is out of range halts when the element is read or written, and not before."""
    if type.rank == 1:
        return flat_element(frame, array, type, indices[0])
    sizes = [dimension(frame, array, type, integer(number)) for number in range(type.rank)]

    def flatten() -> list[Value]:
        flat = indices[0]
        for index, size in zip(indices[1:], sizes[1:], strict=True):
            flat = frame.binary("+", frame.binary("*", flat, size), index)
        return [flat]

    (flat,) = frame.select(
        lambda yes, no: _test_range(frame, indices, sizes, yes, no), [INT32], flatten, lambda: [integer(-1)]
    )
    return flat_element(frame, array, type, flat)


def flat_element(frame: Frame, array: Value, type: ArrayType, index: Value) -> Place:
    columns = frame.layouts.columns(type)
    if frame.layouts.is_native(type):
        return (ElementCell(array, index, columns[0]),)
    return tuple(ElementCell(array, index, column, slot) for slot, column in enumerate(columns, 1))


def _test_range(frame: Frame, indices: Sequence[Value], sizes: Sequence[Value], yes: Block, no: Block) -> None:
    for index, size in zip(indices, sizes, strict=True):
        if not (isinstance(index, Const) and index.value >= 0):
            frame.require(frame.binary(">=", index, integer(0)), no)
        frame.require(frame.binary("<", index, size), no)
    frame.code.jump(yes)


def _check_range(frame: Frame, indices: Sequence[Value], sizes: Sequence[Value]) -> None:
    inside, outside = frame.code.new_block(), frame.code.new_block()
    _test_range(frame, indices, sizes, inside, outside)
    frame.code.enter(outside)
    frame.halt("The array does not have that many dimensions")
    frame.code.enter(inside)


def _element_count(frame: Frame, sizes: Sequence[Value]) -> Value:
    """The conversions halt on a negative size, and on a product that no array can have."""
    if len(sizes) == 1:
        return sizes[0]
    known = [size.value for size in sizes if isinstance(size, Const) and size.value >= 0]
    if len(known) == len(sizes) and math.prod(known) < 1 << 31:
        return integer(math.prod(known))

    def times(left: Value, right: Value) -> Value:
        wide = [numerics.convert(frame.code, factor, UINT64) for factor in (left, right)]
        return numerics.convert(frame.code, frame.binary("*", *wide), INT32)

    return reduce(times, sizes)
