"""Enums: to and from their integers, and to text."""

from tsukimi.ir import externs as operators
from tsukimi.ir.model import ARRAY, OBJECT, STRING, UINT64, Const, UdonType, Value, const, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.bodies import patterns
from tsukimi.lowering.context import Frame
from tsukimi.lowering.operations import numerics, text
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.semantics.declarations import attributes
from tsukimi.semantics.symbols import NamedType, Type
from tsukimi.semantics.type_facts import without_enum
from tsukimi_runtime.integer_ranges import wrap
from tsukimi_runtime.values import Array


def number_type(frame: Frame, type: Type) -> UdonType:
    return frame.layouts.single(without_enum(type))


def to_number(frame: Frame, value: Value, type: Type) -> Value:
    """The number that a value of an enum or numeric type stands for."""
    number = number_type(frame, type)
    if value.type is number:
        return value
    if isinstance(value, Const):
        return const(number, value.value)
    return frame.code.compute(operators.conversion(OBJECT, number), value)


def from_number(frame: Frame, number: Value, type: Type) -> Value:
    """No extern makes an API enum of a number. But .NET lets an array of it be written as an array of its integer."""
    target = frame.layouts.single(type)
    if number.type is target:
        return number
    if isinstance(number, Const):
        return const(target, number.value)
    scratch = frame.program.constants.setdefault(target, const(ARRAY, Array(target.name, [0])))
    frame.code.extern(operators.set_element(number.type), scratch, integer(0), number)
    return frame.code.unbox(frame.code.compute(externs.GET_VALUE, scratch, integer(0)), target)


def convert(frame: Frame, value: Value, source: Type, target: Type, *, wraps: bool = False) -> Value:
    """Between any two numeric or enum types."""
    if source is target:
        return value
    number = numerics.convert(frame.code, to_number(frame, value, source), number_type(frame, target), wraps=wraps)
    return from_number(frame, number, target)


def has_flag(frame: Frame, value: Value, flag: Value, type: Type) -> Value:
    bits, wanted = (numerics.promote(frame.code, to_number(frame, item, type)) for item in (value, flag))
    return frame.binary("==", frame.binary("&", bits, wanted), wanted)


def name_of(frame: Frame, value: Value, type: NamedType, *, as_flags: bool = False) -> Value:
    """What `ToString` gives for a user enum."""
    names = _names(frame, type)
    if isinstance(value, Const) and value.value in names:
        return externs.string(names[value.value])
    as_flags = as_flags or "Flags" in attributes(type.definition)

    def build(inner: Frame, number: Value) -> Value:
        blocks = {member: inner.code.new_block() for member in names}
        patterns.branch_on_integer(inner, number, blocks, unnamed := inner.code.new_block())
        for member, block in blocks.items():
            inner.code.enter(block)
            inner.leave([externs.string(names[member])])
        inner.code.enter(unnamed)
        if as_flags:
            _leave_with_flags(inner, number, names)
        return inner.code.compute(operators.instance_method(number.type, "ToString", (), STRING), number)

    name = f"{runtime_name(type)}.{'FlagNames' if as_flags else 'ToString'}"
    return functions.helper(frame, name, [(value, value.type)], STRING, build)


def _names(frame: Frame, type: NamedType) -> dict[int, str]:
    names: dict[int, str] = {}
    for name, value in frame.layouts.enum_members(type).items():
        names.setdefault(value, name)
    return names


def _leave_with_flags(frame: Frame, number: Value, names: dict[int, str]) -> None:
    """Takes out the largest members first, as .NET does, and goes on past the end if bits are left over."""
    code = frame.code
    rest = numerics.promote(code, number)
    type = rest.type
    leftover = code.new_block()
    frame.require(frame.binary("!=", rest, const(type)), leftover)
    listed: Value = externs.string("")
    for member in sorted(filter(None, names), key=lambda member: wrap(member, UINT64.name), reverse=True):
        rest, listed = _take_flag(frame, rest, listed, const(type, member), names[member])
    frame.require(frame.binary("==", rest, const(type)), leftover)
    frame.leave([code.compute(externs.SUBSTRING, listed, integer(len(", ")))])
    code.enter(leftover)


def _take_flag(frame: Frame, rest: Value, listed: Value, flag: Value, name: str) -> list[Value]:
    return frame.select(
        frame.binary("==", frame.binary("&", rest, flag), flag),
        (rest.type, STRING),
        lambda: [frame.binary("^", rest, flag), text.join(frame, [", " + name, text.Hole(listed)])],
        lambda: [rest, listed],
    )
