"""Boxing, unboxing and reference conversions."""

from collections.abc import Sequence
from functools import partial

from tsukimi.ir import externs as operators
from tsukimi.ir.model import INTEGER_RANGES, OBJECT, OBJECT_ARRAY, TRUE, Const, Value, const
from tsukimi.lowering import externs, functions
from tsukimi.lowering.context import Frame, Operand, Values
from tsukimi.lowering.objects import possible_types, tags, type_tests
from tsukimi.lowering.operations import arrays, enums, numerics
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.layouts import ENUM_NUMBER_SLOT
from tsukimi.lowering.representation.type_kinds import (
    is_general,
    is_instance_of,
    is_plain_class,
    is_user_enum,
    is_user_interface,
)
from tsukimi.semantics.declarations import display, same_type
from tsukimi.semantics.symbols import NULL, ArrayType, NamedType, NullableType, Special, Type
from tsukimi.semantics.type_facts import is_api, is_enum
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON
from tsukimi_runtime.externs import zero_value
from tsukimi_runtime.manifest import is_encodable
from tsukimi_runtime.values import Array, Box


def new_instance(frame: Frame, type: NamedType) -> Value:
    """One `Clone` of a template sets the tag and zeroes the fields."""
    frame.program.made.instantiated[type] = None
    zeros = [leaf.zero for leaf in frame.layouts.object_leaves(type)]
    if type not in frame.program.constants:
        items = [tags.tag(frame.table, type), *map(_boxed_zero, zeros)]
        frame.program.constants[type] = const(OBJECT_ARRAY, Array(OBJECT.name, items))
    instance = frame.code.compute(externs.CLONE_ARRAY, frame.program.constants[type])
    for index, zero in enumerate(zeros, 1):
        if zero.type.is_value and _boxed_zero(zero) is None:
            cells.set_slot(frame.code, instance, index, zero)
    return instance


def _boxed_zero(zero: Const) -> Box | None:
    """None for a reference, and for a struct that a manifest cannot hold."""
    if not zero.type.is_value:
        return None
    value = zero_value(zero.type.name) if zero.value is None else zero.value
    return Box(zero.type.name, value) if value is not None and is_encodable(value) else None


def coerce(frame: Frame, operand: Operand, target: Type) -> Values:
    """Does the boxing or upcast that an operand still owes."""
    values = frame.load(operand)
    return values if operand.type is target else cast(frame, values, operand.type, target)


def converted(frame: Frame, operand: Operand, target: Type) -> Operand:
    return frame.operand(coerce(frame, operand, target), target)


def cast(frame: Frame, values: Values, source: Type, target: Type) -> Values:
    """Any conversion that keeps the value's identity. With generics, only now is it known which one it is."""
    if same_type(source, target):
        return values
    if source is NULL:
        return frame.layouts.zero(target)
    if source.is_value_type and target.is_value_type:
        return _through_box(frame, values, source, target)
    if source.is_value_type:
        boxed = cells.as_reference(frame.code, to_object(frame, values, source))
        _check_reference(frame, boxed, source, target)
        return [boxed]
    if target.is_value_type:
        return unbox(frame, values[0], target)
    _check_reference(frame, values[0], source, target)
    return values


def to_object(frame: Frame, values: Values, type: Type) -> Value:
    """What an extern's Object operand takes. A value that Udon knows is left for the VM to box."""
    if isinstance(type, NullableType):
        root = frame.table.special(Special.OBJECT)
        present = partial(cast, frame, values[1:], type.underlying, root)
        return frame.select(values[0], [OBJECT], present, lambda: [externs.NULL])[0]
    possible_types.note_conversion(frame.program, type, frame.table.special(Special.OBJECT))
    if not type.is_value_type or is_api(type):
        return values[0]
    frame.program.made.instantiated[type] = None
    text = [enums.name_of(frame, values[0], type)] if is_user_enum(type) else []
    return arrays.filled(frame, [externs.string(tags.tag(frame.table, type)), *values, *text])


def as_object(frame: Frame, operand: Operand) -> Value:
    return to_object(frame, frame.load(operand), operand.type)


def to_plain_object(frame: Frame, operand: Operand) -> Value:
    """As `to_object`, but a user enum is its integer, as it is in a field or an array."""
    values = frame.load(operand)
    if is_user_enum(operand.type):
        return values[0]
    if is_general(operand.type):
        return without_enum_box(frame, values[0])
    return to_object(frame, values, operand.type)


def without_enum_box(frame: Frame, reference: Value) -> Value:
    def build(inner: Frame, value: Value) -> Value:
        if possible_types.may_meet_boxed_enums(inner.program):
            with inner.when(tags.is_kind(inner, tags.find(inner, value), tags.Kind.ENUM)):
                inner.leave([cells.get_slot(inner.code, value, ENUM_NUMBER_SLOT)])
        return value

    return functions.helper(frame, "Tsukimi.UnwrapEnum", [(reference, OBJECT)], OBJECT, build, is_late=True)


def unbox(frame: Frame, reference: Value, target: Type) -> Values:
    if isinstance(target, NullableType):
        return frame.select(
            frame.is_null(reference),
            frame.layouts.types(target),
            lambda: frame.layouts.zero(target),
            lambda: [TRUE, *unbox(frame, reference, target.underlying)],
        )
    if _is_number(frame, target):
        converter = operators.conversion(OBJECT, enums.number_type(frame, target))
        return [enums.from_number(frame, frame.code.compute(converter, without_enum_box(frame, reference)), target)]
    if not is_api(target):
        possible_types.note_conversion(frame.program, frame.table.special(Special.OBJECT), target)
        with frame.when(tags.is_exactly(frame, tags.find(frame, reference), target), holds=False):
            _halt_on_cast(frame, target)
    return open_box(frame, reference, target)


def open_box(frame: Frame, reference: Value, type: Type) -> Values:
    """The value in a reference that is known to hold this type."""
    if not type.is_value_type:
        return [reference]
    if is_api(type):
        return [frame.code.unbox(reference, frame.layouts.single(type))]
    return cells.load(frame.code, cells.slots(reference, frame.layouts.types(type)))


def unwrap(frame: Frame, values: Sequence[Value]) -> Values:
    with frame.when(values[0], holds=False):
        frame.halt("Nullable object must have a value.")
    return list(values[1:])


def require_native_array(frame: Frame, reference: Value) -> None:
    """Halts on an array that is several arrays behind a tag, as the externs of System.Array would misread it."""

    def build(inner: Frame, value: Value) -> Value:
        if any(map(inner.layouts.is_composite, possible_types.behind_object(inner.program))):
            with inner.when(tags.is_array(inner, tags.find(inner, value))):
                inner.halt("An array of structs or of several dimensions cannot be used as a System.Array")
        return value

    functions.helper(frame, "Tsukimi.RequireNativeArray", [(reference, OBJECT)], OBJECT, build, is_late=True)


def _through_box(frame: Frame, values: Values, source: Type, target: Type) -> Values:
    """`(T)(object)value`, which generic code writes to say that it knows what T is."""
    if isinstance(target, NullableType) and same_type(source, target.underlying):
        return [TRUE, *values]
    if all(_is_number(frame, type) and enums.number_type(frame, type) in INTEGER_RANGES for type in (source, target)):
        return [enums.convert(frame, values[0], source, target)]
    if not any(isinstance(type, NullableType) for type in (source, target)) and not _is_number(frame, target):
        _halt_on_cast(frame, target)
        return frame.layouts.zero(target)
    return unbox(frame, cast(frame, values, source, frame.table.special(Special.OBJECT))[0], target)


def _is_number(frame: Frame, type: Type) -> bool:
    return is_enum(type) or (is_api(type) and frame.layouts.single(type) in numerics.NUMBERS)


def _check_reference(frame: Frame, reference: Value, source: Type, target: Type) -> None:
    """Casts to the types that Udon knows, and to behaviours, are unchecked. One to a tagged type must not be."""
    possible_types.note_conversion(frame.program, source, target)
    if frame.layouts.is_opaque(source) and not (isinstance(target, ArrayType) or target.special is Special.OBJECT):
        instead = "keep the array's own type, or use a jagged array"
        frame.refuse(
            TYPE_UNKNOWN_TO_UDON, form=f"conversion to '{display(target)}'", type=display(source), instead=instead
        )
    if target.special is Special.ARRAY and is_general(source):
        require_native_array(frame, reference)
    is_tagged = is_plain_class(target) or is_user_interface(target) or frame.layouts.is_composite(target)
    if not is_tagged or is_instance_of(source, target):
        return
    done, wrong = frame.code.new_block(), frame.code.new_block()
    frame.forbid(frame.is_null(reference), done)
    if source.is_value_type:
        frame.code.jump(wrong)
    else:
        type_tests.branch_on_type(frame, reference, source, target, done, wrong)
    frame.code.enter(wrong)
    _halt_on_cast(frame, target)
    frame.code.enter(done)


def _halt_on_cast(frame: Frame, target: Type) -> None:
    frame.halt(f"The value cannot be cast to {display(target)}")
