"""Whether two values are equal, decided from their static types wherever that is possible."""

from tsukimi.ir import externs as operators
from tsukimi.ir.model import (
    BOOLEAN,
    DOUBLE,
    FALSE,
    INT32,
    OBJECT,
    SINGLE,
    STRING,
    TRUE,
    Block,
    UdonType,
    Value,
    integer,
)
from tsukimi.lowering import externs
from tsukimi.lowering.bodies import calls
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.objects import conversions, object_methods, possible_types, tags
from tsukimi.lowering.operations import numerics
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.type_kinds import is_general, is_user_enum
from tsukimi.semantics.declarations import converts_by_inheritance, same_type
from tsukimi.semantics.symbols import ArrayType, NullableType, Special, TupleType, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_enum


def static_equals(frame: Frame, left: Operand, right: Operand) -> Value:
    """`object.Equals(left, right)`."""
    is_native = compares_natively(frame, left.type) and not is_user_enum(left.type)
    if is_native and not same_type(left.type, right.type):
        sides = [conversions.as_object(frame, side) for side in (left, right)]
        return frame.code.compute(externs.OBJECTS_EQUAL, *sides)
    return _equal(frame, left, right, uses_equatable=False)


def compare_references(frame: Frame, operator: str, left: Operand, right: Operand) -> Value:
    """A value gets a box of its own, which is the same as no other."""
    root = frame.table.special(Special.OBJECT)
    sides = [
        conversions.coerce(frame, side, root if side.type.is_value_type else side.type)[0] for side in (left, right)
    ]
    return frame.code.compute(operators.binary(operator, OBJECT), *sides)


def default_equals(frame: Frame, left: Operand, right: Operand) -> Value:
    """`EqualityComparer<T>.Default.Equals`."""
    return _equal(frame, left, right, uses_equatable=True)


def default_hash(frame: Frame, operand: Operand) -> Value:
    def hashed() -> list[Value]:
        return [object_methods.call(frame, "GetHashCode", operand, (), through_base=False)]

    if operand.type.is_value_type:
        return hashed()[0]
    return frame.select(frame.is_null(frame.load(operand)[0]), [INT32], lambda: [integer(0)], hashed)[0]


def value_equals(frame: Frame, receiver: Operand, other: Operand) -> Value:
    """The `Equals(object)` that a value type inherits."""
    type = receiver.type
    if not same_type(type, other.type):
        boxed = conversions.as_object(frame, other)
        if is_api(type):
            return frame.code.compute(externs.OBJECTS_EQUAL, frame.load(receiver)[0], boxed)
        if boxed.type.is_value:
            return FALSE
        opened = Operand(cells.slots(boxed, frame.layouts.types(type)), type)
        fits = tags.is_exactly(frame, tags.find(frame, boxed), type)
        return frame.select(fits, [BOOLEAN], lambda: [value_equals(frame, receiver, opened)], lambda: [FALSE])[0]
    if is_api(type) or is_user_enum(type):
        return _same_value(frame, frame.load(receiver)[0], frame.load(other)[0], frame.layouts.single(type))

    def members_match(yes: Block, no: Block) -> None:
        for member, at in frame.layouts.parts(type):
            sides = Operand(receiver.place[at], member), Operand(other.place[at], member)
            frame.require(_equal(frame, *sides, uses_equatable=isinstance(type, TupleType)), no)
        frame.code.jump(yes)

    return frame.select(members_match, [BOOLEAN], lambda: [TRUE], lambda: [FALSE])[0]


def compares_natively(frame: Frame, type: Type) -> bool:
    """Whether .NET compares two values of this type, as we hold them, as C# would."""
    if possible_types.overriders(frame.program, type, "Equals"):
        return False
    if is_behaviour(type):
        has_own_comparison = any(
            converts_by_inheritance(other, type) for other in frame.program.project.comparable_behaviours
        )
        return not (has_own_comparison or tags.override(frame.table, type, "Equals"))
    return isinstance(type, ArrayType) or is_enum(type) or (is_api(type) and not is_general(type))


def _equal(frame: Frame, left: Operand, right: Operand, *, uses_equatable: bool) -> Value:
    type = left.type
    if same_type(type, right.type):
        if compares_natively(frame, type):
            return _same_value(frame, frame.load(left)[0], frame.load(right)[0], frame.layouts.single(type))
        if isinstance(type, NullableType):
            return equal_nullables(frame, left, right, type, uses_equatable=uses_equatable)
    typed = calls.interface_method(frame, type, "System.IEquatable", "Equals") if uses_equatable else None

    def ask() -> list[Value]:
        if typed:
            return calls.call(frame, typed, left, [right])
        return [object_methods.call(frame, "Equals", left, [right], through_base=False)]

    if type.is_value_type:
        return ask()[0]
    first, second = frame.load(left)[0], conversions.as_object(frame, right)

    def are_distinct_objects(yes: Block, no: Block) -> None:
        if not uses_equatable:
            frame.forbid(frame.code.compute(operators.SAME_REFERENCE, first, second), no)
        frame.forbid(frame.is_null(first), no)
        frame.code.branch(frame.is_null(second), no, yes)

    def identical() -> list[Value]:
        return [frame.code.compute(operators.SAME_REFERENCE, first, second)]

    return frame.select(are_distinct_objects, [BOOLEAN], ask, identical)[0]


def equal_nullables(frame: Frame, left: Operand, right: Operand, type: NullableType, *, uses_equatable: bool) -> Value:
    first, second = (side.place[0].load(frame.code) for side in (left, right))
    inner = [Operand(side.place[1:], type.underlying) for side in (left, right)]

    def are_present(yes: Block, no: Block) -> None:
        frame.require(first, no)
        frame.code.branch(second, yes, no)

    return frame.select(
        are_present,
        [BOOLEAN],
        lambda: [_equal(frame, inner[0], inner[1], uses_equatable=uses_equatable)],
        lambda: [frame.binary("==", first, second)],
    )[0]


def _same_value(frame: Frame, left: Value, right: Value, type: UdonType) -> Value:
    if type in (SINGLE, DOUBLE):  # Unlike `==`, this finds NaN equal to NaN.
        return frame.code.compute(operators.instance_method(type, "Equals", (type,), BOOLEAN), left, right)
    if type in numerics.NUMBERS or type in (BOOLEAN, STRING):
        return frame.code.compute(operators.binary("==", type), left, right)
    return frame.code.compute(externs.OBJECTS_EQUAL, left, right)
