"""Translates what touches the heap: typed reads, writes, and the calls of externs."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from tsukimi_runtime.externs import ExternImpl, is_value_type, zero_value
from tsukimi_runtime.externs.model import ELEMENT, expand_template
from tsukimi_runtime.externs.types import OBJECT, element_type, find_type, has_fields, is_assignable
from tsukimi_runtime.vm.translation.facts import FULL_RANGES, Facts
from tsukimi_runtime.vm.translation.ranges import Inputs, Range, specialise
from tsukimi_runtime.vm.translation.source import Source

# The last step of a template that makes a struct. Without it the result is a plain tuple: see `heap.whole`.
_NEW_STRUCT: Final = re.compile(r"(^|\{r\} = )new_struct\(\w+, ((?:(?! if | else )[^;\n])*)\)$")
_VALID_INDEXES: Final = Range(0, 1 << 30)  # No list is longer.
_MAX_UNWRAPPED: Final = 1 << 72  # Past this, arithmetic on long numbers costs more than the wrapping saved.


class _Input(NamedTuple):
    """How an extern uses one input."""

    position: int
    type: str
    needs_class: bool  # A struct that may not be a plain tuple.
    field_count: int  # Of a struct that is only indexed.
    reads_all_fields: bool
    reads_items: bool


class Call(NamedTuple):
    """Inline code that is ready for `expand_template`."""

    template: str
    inputs: list[str]
    ranges: Inputs
    result: Range | None


@lru_cache(maxsize=1024)  # Bounded, as a host's extern may hold on to a whole world.
def _shape(extern: ExternImpl) -> tuple[str, tuple[_Input, ...]]:
    """The template as translated code wants it, which is empty for a function, and how it uses its inputs."""
    template = extern.template or ""
    if extern.outputs and has_fields(extern.outputs[0][1]):
        template = _NEW_STRUCT.sub(r"\1\2", template)
    inputs = []
    for number, (position, wanted) in enumerate(extern.inputs):
        needs_class = has_fields(wanted) and (not template or bool(re.search(rf"\{{{number}\}}(?!\[)", template)))
        count = len(zero_value(wanted)) if has_fields(wanted) and not needs_class else 0
        reads_all = count > 0 and all(f"{{{number}}}[{field}]" in template for field in range(count))
        inputs.append(_Input(position, wanted, needs_class, count, reads_all, f"{{{number}}}.items" in template))
    return template, tuple(inputs)


def read_exactly(source: Source, facts: Facts, address: int, udon_type: str) -> tuple[str, Range | None]:
    """An expression for a slot that has just this type, and its range."""
    known = facts.ranges.get(address) or source.constant(address)
    if known is None:
        return source.slot(address), FULL_RANGES.get(udon_type)
    if known.low != known.high:
        return source.slot(address), known
    text = repr(known.low)
    return f"({text})" if text[0] == "-" else text, known


def _read_checked(source: Source, address: int, wanted: str, temporary: str) -> str:
    """A variable that holds the value of a slot that may have another type."""
    held, value = source.fixed_type(address), source.slot(address)
    if held and _is_plain_upcast(held, wanted):
        return value
    name = source.name(wanted)
    checked = f"read_as({value}, {source.name(held) if held else f'types[{address}]'}, {name})"
    if held is None:
        checked = f"{value} if types[{address}] == {name} else {checked}"
    elif wanted == OBJECT and is_value_type(held) and not has_fields(held):
        source.line(f"{temporary} = blank(Box); {temporary}.udon_type = {source.name(held)}")
        source.line(f"{temporary}.value = {value}")  # Calling `Box` takes twice as long.
        return temporary
    elif held == OBJECT and is_value_type(wanted):
        checked = f"{value}.value if {value}.__class__ is Box and {value}.udon_type == {name} else {checked}"
    elif element := element_type(wanted):
        checked = (
            f"{value} if {value}.__class__ is Array and {value}.element_type == {source.name(element)} else {checked}"
        )
    source.line(f"{temporary} = {checked}")
    return temporary


def _is_plain_upcast(held: str, wanted: str) -> bool:
    if not find_type(held) or is_value_type(held) or is_value_type(element_type(wanted) or OBJECT):
        return False
    return is_assignable(held, wanted)


def can_write(source: Source, address: int, udon_type: str | None) -> bool:
    """The first write to a constant, and the first that changes a slot's type, are left to the interpreter."""
    return source.constant(address) is None and source.fixed_type(address) in (None, udon_type)


def set_type(source: Source, address: int, udon_type: str) -> None:
    """Follows a write. `udon_type` is an expression."""
    source.line(f"if types[{address}] != {udon_type}: retype({address}, {udon_type})")


def prepare_call(source: Source, facts: Facts, extern: ExternImpl, addresses: Sequence[int]) -> Call:
    """Reads the inputs, and fits the template to what is known of them."""
    template, uses = _shape(extern)
    if facts.unwrapped:
        for use in uses:
            address = addresses[use.position]
            if not facts.unwrapped.get(address) == use.type == extern.wraps_to:
                facts.wrap(source, address)
    inputs, ranges, openable = [], [], []
    for number, use in enumerate(uses):
        address = addresses[use.position]
        if source.fixed_type(address) == use.type:
            value, known = read_exactly(source, facts, address, use.type)
            if use.field_count or use.reads_items:
                openable.append((number, use, address))
        else:
            value, known = _read_checked(source, address, use.type, f"a{number}"), FULL_RANGES.get(use.type)
        if use.needs_class:
            struct = source.name(type(zero_value(use.type)))
            source.line(f"a{number} = new_struct({struct}, {value}) if {value}.__class__ is tuple else {value}")
            value = f"a{number}"
        inputs.append(value)
        ranges.append(known)
    known_inputs, result = tuple(ranges), None
    if template and any(known_inputs):
        template, result = specialise(template, known_inputs)
    for number, use, address in openable:
        template = _open(source, facts, template, f"{{{number}}}", use, address)
    return Call(template, inputs, known_inputs, result)


def _open(source: Source, facts: Facts, template: str, hole: str, use: _Input, address: int) -> str:
    """Makes the template use locals for a struct's fields or an array's list, where that is likely to pay."""
    if use.reads_items:
        if address not in facts.indexed:
            facts.indexed.add(address)
            return template
        if address not in facts.opened:
            facts.opened.add(address)
            source.line(f"items_{address} = {source.slot(address)}.items")
        return template.replace(f"{hole}.items", f"items_{address}")
    names = [f"field_{address}_{field}" for field in range(use.field_count)]
    if address not in facts.opened:
        if not use.reads_all_fields:
            return template
        facts.opened.add(address)
        source.line(f"{', '.join(names)}, = {source.slot(address)}")
    for field, name in enumerate(names):
        template = template.replace(f"{hole}[{field}]", name)
    return template


def call_extern(source: Source, facts: Facts, extern: ExternImpl, addresses: Sequence[int]) -> None:
    call = prepare_call(source, facts, extern, addresses)
    results = ", ".join([source.slot(addresses[i]) for i, _ in extern.outputs])
    if extern.rewrites_receiver and addresses[0] == addresses[-1]:
        results = "_"
    if extern.template:
        for line in expand_template(call.template, call.inputs, results):
            source.line(line)
        if ELEMENT in extern.template:
            _note_index(source, facts, addresses[1], extern.inputs[1][1], call.ranges[1])
    else:
        text = f"{source.name(extern.call)}({', '.join(['machine'] * extern.needs_world + call.inputs)})"
        source.line(f"{results} = {text}" if results else text)
    if extern.rewrites_receiver and source.fixed_type(addresses[0]) is None:
        source.line(f"{source.slot(addresses[0])} = {call.inputs[0]}")
    for i, _ in extern.outputs:
        facts.forget(addresses[i])
    if extern.template and extern.outputs:
        _note_result(source, facts, extern, addresses[extern.outputs[0][0]], call.result)
    for i, udon_type in extern.writes:
        # A nested event may change the type of any slot, even while this code counts on it.
        if extern.needs_world or source.fixed_type(addresses[i]) is None:
            set_type(source, addresses[i], source.name(udon_type))


def _note_index(source: Source, facts: Facts, address: int, udon_type: str, known: Range | None) -> None:
    """An index that has been used was within its array."""
    if known and known.low != known.high and known.high >= 0 and source.fixed_type(address) == udon_type:
        low, high = max(known.low, _VALID_INDEXES.low), min(known.high, _VALID_INDEXES.high)
        facts.ranges[address] = Range(min(low, high), high)


def _note_result(source: Source, facts: Facts, extern: ExternImpl, address: int, result: Range | None) -> None:
    full, is_fixed = FULL_RANGES.get(extern.outputs[0][1]), source.fixed_type(address) is not None
    if full and result and full.low <= result.low and result.high <= full.high:
        if is_fixed:
            facts.ranges[address] = Range(int(result.low), int(result.high))  # A cached result may have 1.0 for 1.
    elif extern.wraps_to:
        result = facts.ranges[address] = result or Range(-_MAX_UNWRAPPED, _MAX_UNWRAPPED)
        facts.unwrapped[address] = extern.wraps_to
        if is_fixed and result.low > -_MAX_UNWRAPPED and result.high < _MAX_UNWRAPPED:
            source.unwrapped.add(address)
        else:
            facts.wrap(source, address)
