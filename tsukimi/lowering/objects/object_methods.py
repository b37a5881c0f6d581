"""ToString, Equals and GetHashCode for a receiver of any type.

Where the static type decides the method, nothing is boxed. Otherwise a late function dispatches on the tag.
"""

from collections.abc import Sequence
from functools import partial
from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.model import BOOLEAN, FALSE, INT32, OBJECT, STRING, Value, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.behaviours import remote
from tsukimi.lowering.bodies import calls
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.objects import conversions, dispatch, possible_types, tags, type_tests
from tsukimi.lowering.operations import enums, equality, numerics, text
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.layouts import ENUM_NUMBER_SLOT, ENUM_TEXT_SLOT
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.lowering.representation.type_kinds import (
    is_general,
    is_known_to_udon,
    is_plain_class,
    is_unsealed_class,
    is_user_enum,
    is_user_struct,
)
from tsukimi.semantics.declarations import same_type
from tsukimi.semantics.symbols import ArrayType, NamedType, NullableType, Special, TupleType, Type
from tsukimi.semantics.type_facts import is_behaviour

_HASH_FACTOR: Final = integer(31)
_EXTERNS: Final = {"ToString": externs.TO_STRING, "Equals": externs.EQUALS, "GetHashCode": externs.GET_HASH_CODE}
_RESULTS: Final = {"ToString": STRING, "Equals": BOOLEAN, "GetHashCode": INT32}


def call(frame: Frame, name: str, receiver: Operand, arguments: Sequence[Operand], *, through_base: bool) -> Value:
    """A call of one of System.Object's three virtual methods."""
    type = receiver.type
    if through_base:
        return _inherited(frame, name, receiver, arguments)
    if is_general(type) or is_unsealed_class(type):
        return _dispatch(frame, name, receiver, arguments)
    if isinstance(type, NullableType):
        return _of_nullable(frame, name, receiver, arguments)
    if found := tags.override(frame.table, type, name):
        return calls.call(frame, found, receiver, arguments)[0]
    if possible_types.overriders(frame.program, type, name):
        return _dispatch(frame, name, receiver, arguments)
    return _inherited(frame, name, receiver, arguments)


def to_string(frame: Frame, receiver: Operand) -> Value:
    return call(frame, "ToString", receiver, (), through_base=False)


def leave_if_overridden(frame: Frame, name: str, reference: Value, others: Sequence[Value]) -> None:
    """Returns what the method gives, if the reference is to a behaviour that overrides it."""
    overrides = possible_types.overriders_met(frame.program, name)
    if overrides:
        arguments = [frame.operand([other], frame.table.special(Special.OBJECT)) for other in others]
        with frame.when(type_tests.is_udon_behaviour(frame, reference)):
            for target in overrides:
                with frame.when(type_tests.is_behaviour_of(frame, reference, target.owner)):
                    frame.leave(remote.call(frame, target, reference, arguments))


def _of_nullable(frame: Frame, name: str, receiver: Operand, arguments: Sequence[Operand]) -> Value:
    assert isinstance(receiver.type, NullableType)
    if arguments and same_type(receiver.type, arguments[0].type):
        return equality.equal_nullables(frame, receiver, arguments[0], receiver.type, uses_equatable=False)
    inner = Operand(receiver.place[1:], receiver.type.underlying)

    def absent() -> list[Value]:
        if arguments:
            return [frame.is_null(conversions.as_object(frame, arguments[0]))]
        return [externs.string("") if name == "ToString" else integer(0)]

    def present() -> list[Value]:
        return [call(frame, name, inner, arguments, through_base=False)]

    return frame.select(receiver.place[0].load(frame.code), [_RESULTS[name]], present, absent)[0]


def _inherited(frame: Frame, name: str, receiver: Operand, arguments: Sequence[Operand]) -> Value:
    """What the method does where the user has not overridden it."""
    type = receiver.type
    if name == "Equals" and type.is_value_type:
        return equality.value_equals(frame, receiver, arguments[0])
    if name == "ToString" and not (is_known_to_udon(type) or is_behaviour(type)):
        return _default_text(frame, receiver)
    if isinstance(type, TupleType) or is_user_struct(type):
        combined: Value = integer(0)
        for member, at in frame.layouts.parts(type):
            part = equality.default_hash(frame, Operand(receiver.place[at], member))
            combined = frame.binary("+", frame.binary("*", combined, _HASH_FACTOR), part) if at.start else part
        return combined
    (value,) = frame.load(receiver)
    if name == "GetHashCode" and value.type is INT32:
        return value
    if not arguments and value.type in numerics.NUMBERS:
        return frame.code.compute(operators.instance_method(value.type, name, (), _RESULTS[name]), value)
    return frame.code.compute(_EXTERNS[name], value, *(conversions.as_object(frame, other) for other in arguments))


def _default_text(frame: Frame, receiver: Operand) -> Value:
    type = receiver.type
    if is_user_enum(type):
        return enums.name_of(frame, frame.load(receiver)[0], type)
    if isinstance(type, TupleType):
        return text.tuple_text(frame, receiver)
    if is_plain_class(type):
        return tags.type_name(frame, tags.read(frame, frame.load(receiver)[0]), full=True)
    if isinstance(type, ArrayType):
        frame.code.extern(operators.ARRAY_LENGTH, *frame.load(receiver))  # It halts on null.
    return externs.string(runtime_name(type))


def _dispatch(frame: Frame, name: str, receiver: Operand, arguments: Sequence[Operand]) -> Value:
    root = frame.table.special(Special.OBJECT)
    static = receiver.type if is_plain_class(receiver.type) else root
    possible_types.note_conversion(frame.program, receiver.type, static)
    values = [*frame.load(receiver), *(conversions.coerce(frame, other, root)[0] for other in arguments)]
    build = partial(_dispatch_on_object, name) if static is root else partial(_dispatch_on_class, name, static)
    label = f"{runtime_name(static)}.{name}.Dispatch"
    return functions.helper(frame, label, [(value, OBJECT) for value in values], _RESULTS[name], build, is_late=True)


def _dispatch_on_object(name: str, frame: Frame, reference: Value, *others: Value) -> Value:
    program = frame.program
    leave_if_overridden(frame, name, reference, others)
    if possible_types.may_meet_tags(program):
        tag = tags.find(frame, reference)
        if possible_types.may_meet_boxed_enums(program):
            with frame.when(tags.is_kind(frame, tag, tags.Kind.ENUM)):
                frame.leave([_of_boxed_enum(frame, name, reference, tag, others)])
        _leave_if_custom(frame, name, reference, tag, others, possible_types.behind_object(program))
        if name == "ToString":
            with frame.when(tags.same(frame, tag, tags.UNTAGGED), holds=False):
                frame.leave([tags.type_name(frame, tag, full=True)])
    return frame.code.compute(_EXTERNS[name], reference, *others)


def _dispatch_on_class(name: str, static: NamedType, frame: Frame, reference: Value, *others: Value) -> Value:
    types = possible_types.instances_of(frame.program, static)
    has_custom = any(tags.kind_of(frame.table, type) is tags.Kind.CUSTOM for type in types)
    if has_custom or name == "ToString" or possible_types.is_open(frame.program):
        tag = tags.read(frame, reference)
        _leave_if_custom(frame, name, reference, tag, others, types)
        if name == "ToString":
            return tags.type_name(frame, tag, full=True)
    return frame.code.compute(_EXTERNS[name], reference, *others)


def _leave_if_custom(
    frame: Frame, name: str, reference: Value, tag: Value, others: Sequence[Value], types: Sequence[Type]
) -> None:
    """Returns what the method gives, if the reference is to a struct, a tuple or a class with an override."""
    arguments = [frame.operand([other], frame.table.special(Special.OBJECT)) for other in others]
    for type in types:
        if tags.kind_of(frame.table, type) is tags.Kind.CUSTOM:
            with frame.when(tags.is_exactly(frame, tag, type)):
                frame.leave([_of_exact_type(frame, name, dispatch.held(frame, reference, type), arguments)])
    if possible_types.is_open(frame.program):
        with frame.when(tags.is_kind(frame, tag, tags.Kind.CUSTOM)):
            dispatch.halt_on_unknown_type(frame, tag, name)


def _of_exact_type(frame: Frame, name: str, receiver: Operand, arguments: Sequence[Operand]) -> Value:
    if found := tags.override(frame.table, receiver.type, name):
        return calls.call_exactly(frame, found, receiver, arguments)[0]
    return _inherited(frame, name, receiver, arguments)


def _of_boxed_enum(frame: Frame, name: str, box: Value, tag: Value, others: Sequence[Value]) -> Value:
    code = frame.code
    if name == "ToString":
        return cells.get_slot(code, box, ENUM_TEXT_SLOT)
    number = cells.get_slot(code, box, ENUM_NUMBER_SLOT)
    if name == "GetHashCode":
        return code.compute(externs.GET_HASH_CODE, number)
    return frame.select(
        tags.same(frame, tag, tags.find(frame, others[0])),
        [BOOLEAN],
        lambda: [code.compute(externs.OBJECTS_EQUAL, number, cells.get_slot(code, others[0], ENUM_NUMBER_SLOT))],
        lambda: [FALSE],
    )[0]
