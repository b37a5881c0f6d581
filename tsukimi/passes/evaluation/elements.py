"""Evaluates array operations: forwards elements, and proves that accesses cannot halt."""

import re
from typing import Final

from tsukimi.ir import externs
from tsukimi.ir.effects import MATHS_TYPES, PRIMITIVE_NAMES
from tsukimi.ir.folding import as_constant
from tsukimi.ir.model import (
    INT32,
    OBJECT,
    STRING,
    Const,
    Instr,
    Op,
    Region,
    UdonType,
    Value,
    const,
    integer,
    reference_type,
)
from tsukimi.ir.regions import element_type, has_expected_type, region_of
from tsukimi.passes.evaluation.intervals import MOST
from tsukimi.passes.evaluation.memory import KnownElements, Writer
from tsukimi.passes.evaluation.references import (
    apart_since,
    assume_new,
    assume_present,
    is_new,
    is_present,
    present_since,
)
from tsukimi.passes.evaluation.state import Anchor, State
from tsukimi_runtime.values import Array

_LARGEST_SURE_ARRAY: Final = 1 << 20  # A larger one may not fit in memory, and then it must still halt.
# The SDK's assembler has a name for an array of each of these. It has none for many others, such as KeyCode[].
_NAMEABLE_ELEMENTS: Final = re.compile("|".join([*PRIMITIVE_NAMES, OBJECT.name, STRING.name, MATHS_TYPES.pattern]))


def evaluate_new_array(state: State, old: Instr, args: list[Value]) -> Value:
    instr = state.keep(old, args)
    (length,), (array,) = args, instr.results
    low, high = state.ranges.of(length)
    instr.safe = low >= 0 and high <= _LARGEST_SURE_ARRAY
    state.ranges.narrow(length, 0, MOST)
    state.output.learn(("length", array), length)
    assume_new(state, array)
    if old.region and old.region.element:
        state.memory.edit(array, old.region).zero = const(old.region.element)
    return array


def evaluate_length(state: State, old: Instr, args: list[Value]) -> Value:
    (array,) = args
    if length := _known_length(state, array, old.region):
        return length
    instr = state.output.call(externs.ARRAY_LENGTH, args, old)
    instr.safe, instr.region = is_present(state, array) and array.type.is_array, old.region
    (length,) = instr.results
    fixed = old.region.length if old.region else None
    state.ranges.narrow(length, *((0, MOST) if fixed is None else (fixed, fixed)))
    state.output.learn(("length", array), length)
    assume_present(state, array)
    return state.output.known(length)


def _known_length(state: State, array: Value, region: Region | None) -> Value | None:
    if isinstance(array, Const) and isinstance(array.value, Array):
        return integer(len(array.value.items))
    if region and region.length is not None and is_present(state, array):
        return integer(region.length)
    length: Value | None = state.output.facts.get(("length", array))
    return length


def _is_in_range(state: State, index: Value, length: Value | None) -> bool:
    if length is None or state.ranges.of(index)[0] < 0:
        return False
    return state.ranges.most_difference(index, length) < 0


def _assume_it_passed(state: State, access: Instr, length: Value | None) -> None:
    array, index = access.args[:2]
    if not _suits(state, access, array):
        state.output.learn(("of", array, element_type(access)), True)
    assume_present(state, array)
    state.ranges.narrow(index, 0, MOST - 1)
    if length:
        state.ranges.assume("<", index, length)


def _suits(state: State, access: Instr, array: Value) -> bool:
    """Whether an array with known elements can take the access. One read as an object[] may yet be no string[]."""
    element = element_type(access)
    return element is OBJECT or has_expected_type(access, array) or bool(state.output.facts.get(("of", array, element)))


def _remembered(state: State, access: Instr, array: Value, index: Value, in_range: bool) -> Value | None:
    known = state.memory.arrays.get(array)
    if known is None or not _suits(state, access, array):
        return None
    if isinstance(index, Const):
        return known.at_constant.get(index) or (known.zero if in_range else None)
    return known.at_computed.get(index)


def evaluate_get(state: State, old: Instr, args: list[Value]) -> Value:
    array, index = args
    region, type = region_of(old), old.results[0].type
    length = _known_length(state, array, region)
    in_range = _is_in_range(state, index, length) and has_expected_type(old, array)
    if in_range and region.frozen and (item := _item_of_table(array, index, type)):
        return item
    found = _remembered(state, old, array, index, in_range)
    if found and type.accepts(found.type):
        return found
    instr = state.keep(old, args)
    (result,) = instr.results
    if in_range:
        instr.safe = True
        _anchor(state, instr, region, length)
    else:
        _assume_it_passed(state, instr, length)
    if region.bounds and type is INT32:
        state.ranges.narrow(result, *region.bounds)
    state.memory.edit(array, region).remember(index, result, state.most_elements)
    return result


def _item_of_table(table: Value, index: Value, type: UdonType) -> Const | None:
    if not (isinstance(table, Const) and table.value and isinstance(index, Const)):
        return None
    item = table.value.items[index.value]
    if table.value.element_type == type.name and (type.is_value or item is None or isinstance(item, str)):
        return as_constant(type, item)
    if isinstance(item, Array):
        return const(reference_type(item.udon_type) if _NAMEABLE_ELEMENTS.fullmatch(item.element_type) else type, item)
    return const(STRING, item) if isinstance(item, str) else None


def _anchor(state: State, load: Instr, region: Region, length: Value | None) -> None:
    """Notes how far a safe load may rise: not above what proves it safe, nor above a write that it may see."""
    array, index = load.args
    ranges = state.ranges
    # Bounds record where they were learnt, but `index < length` does not, so a load that needs that stays put.
    if length is None or ranges.of(index)[1] >= ranges.of(length)[0]:
        return
    limits = [ranges.origin(index), ranges.origin(length), present_since(state, array)]
    # Of the writes at constant indexes, only those at the load's own matter, provided that the last is on this path.
    latest = state.writes_at.get((region, index))
    knows_own_index = isinstance(index, Const) and (latest is None or state.output.is_above(latest.scope))
    if not knows_own_index:
        latest = None
    for writer, version in () if region.frozen else state.memory.versions.items():
        if (writer.region and writer.region is not region) or (writer.has_constant_index and knows_own_index):
            continue
        if since := writer.array and apart_since(state, array, writer.array):
            limits.append(since)  # Above the test that told the arrays apart, the write may have been to this one.
        elif latest is None or version.order > latest.order:
            latest = version
    limits.append(latest.scope if latest else None)
    deepest = max(filter(None, limits), key=lambda scope: scope.depth)
    state.anchors[load] = Anchor(deepest.block, latest)


def evaluate_set(state: State, old: Instr, args: list[Value]) -> tuple[()]:
    array, index, value = args
    region, element = region_of(old), element_type(old)
    if value.type.is_value and not element.is_value:
        box = Instr(Op.BOX, None, [value], old.position, (OBJECT,))
        value = args[2] = state.keep(box, [value]).results[0]
    length = _known_length(state, array, region)
    in_range = _is_in_range(state, index, length) and has_expected_type(old, array)
    found = _remembered(state, old, array, index, in_range)
    if found and state.output.known(found) is value:
        return ()
    instr = state.keep(old, args)
    # An array of references may be one of a narrower type, which refuses the value.
    is_exact = region.element is not None or (is_new(state, array) and array.type is old.target.input_types[0])
    takes_any = element.is_value or (is_exact and element in (OBJECT, value.type))
    instr.safe |= takes_any and (in_range or found is not None)
    if not in_range:
        _assume_it_passed(state, instr, length)
    overwrite(state, region, array, index, value)
    state.memory.edit(array, region).remember(index, value, state.most_elements)
    return ()


def overwrite(state: State, region: Region, array: Value | None, index: Value | None, value: Value | None) -> None:
    """Forgets each element that a store may change. None stands for any array, index or value."""
    memory = state.memory
    version = memory.note_write(Writer(region, array, isinstance(index, Const)), state.output.scope)
    if isinstance(index, Const):
        state.writes_at[region, index] = version
    for other, known in list(memory.arrays.items()):
        if known.region is not region or (array and apart_since(state, array, other)):
            continue
        if index is None:
            del memory.arrays[other]
        else:
            # The caller records a store at a constant index, so it takes nothing from what is known of its own array.
            is_recorded = other is array and value is not None and isinstance(index, Const)
            _forget_element(state, other, known, index, value, is_recorded)


def _forget_element(
    state: State, array: Value, known: KnownElements, index: Value, value: Value | None, is_recorded: bool
) -> None:
    """An element that already holds the value is the same whether or not the store goes to it."""
    ranges = state.ranges
    computed = [at for at, held in known.at_computed.items() if held is not value and not ranges.differ(at, index)]
    constant: list[Value] = []
    if not isinstance(index, Const):
        low, high = ranges.of(index)
        constant = [at for at in known.at_constant if isinstance(at, Const) and low <= at.value <= high]
    elif not is_recorded and known.at_constant.get(index, value) is not value:
        constant = [index]
    if computed or constant or (known.zero and not is_recorded):
        known = state.memory.edit(array, known.region)
        if not is_recorded:
            known.zero = None
        for at in computed:
            del known.at_computed[at]
        for at in constant:
            del known.at_constant[at]
