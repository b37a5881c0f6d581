"""The members of System.Array, for arrays whose elements Udon would not recognise."""

from collections.abc import Sequence
from typing import Final

from tsukimi.ir.model import INT64, Value, integer
from tsukimi.lowering import externs
from tsukimi.lowering.api import api_calls
from tsukimi.lowering.context import Frame, Operand, Values
from tsukimi.lowering.objects import conversions, possible_types, tags
from tsukimi.lowering.operations import arrays, numerics
from tsukimi.lowering.representation.type_kinds import is_plain_class, is_user_enum
from tsukimi.semantics.declarations import display, same_type
from tsukimi.semantics.symbols import ArrayType, MethodRef, Special, Type
from tsukimi.semantics.type_facts import is_api
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON

_BY_COLUMN: Final = ("Copy", "ConstrainedCopy", "CopyTo", "Clear", "Reverse")
_SEARCHES: Final = ("IndexOf", "LastIndexOf", "BinarySearch")


def call(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values | None:
    """None if the member is to be called as it is declared."""
    name = target.method.name
    if target.type_arguments:
        return None
    if receiver and isinstance(receiver.type, ArrayType) and name == "get_Length":
        return [arrays.length(frame, frame.load(receiver)[0], receiver.type)]
    operands = [receiver, *arguments] if receiver else list(arguments)
    parameters = [target.owner] * bool(receiver) + [parameter.type for parameter in target.method.parameters]
    given = [operand for operand, type in zip(operands, parameters, strict=True) if type.special is Special.ARRAY]
    opaque = next((operand.type for operand in given if frame.layouts.is_opaque(operand.type)), None)
    if not isinstance(opaque, ArrayType):
        if name in _SEARCHES:
            _refuse_custom_equality(frame, name, arguments)
        elif name == "GetValue" and receiver and isinstance(receiver.type, ArrayType):
            return _get_enum(frame, target, receiver, receiver.type.element, arguments)
        return None
    if name in _BY_COLUMN and all(same_type(operand.type, opaque) for operand in given):
        _call_by_column(frame, target, operands, given, opaque)
        return []
    result = _measure(frame, name, frame.load(receiver)[0], opaque, arguments) if receiver else None
    if not result:
        instead = "write a loop over the elements"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form=f"'Array.{name}'", type=display(opaque), instead=instead)
    return [numerics.convert(frame.code, result, INT64) if "Long" in name else result]


def _get_enum(
    frame: Frame, target: MethodRef, array: Operand, element: Type, arguments: Sequence[Operand]
) -> Values | None:
    """An array holds a user enum as its integer, which is not what a box of it holds."""
    if not is_user_enum(element):
        return None
    (found,) = api_calls.call_extern(frame, target, array, arguments)
    return [conversions.to_object(frame, [frame.code.unbox(found, frame.layouts.single(element))], element)]


def _refuse_custom_equality(frame: Frame, name: str, arguments: Sequence[Operand]) -> None:
    for argument in arguments:
        is_tagged = is_plain_class(argument.type) or (argument.type.is_value_type and not is_api(argument.type))
        if is_tagged and tags.kind_of(frame.table, argument.type) is tags.Kind.CUSTOM:
            instead = "give the array its own element type, so that the generic overload is chosen"
            frame.refuse(TYPE_UNKNOWN_TO_UDON, form=f"'Array.{name}'", type=display(argument.type), instead=instead)


def _call_by_column(
    frame: Frame, target: MethodRef, operands: Sequence[Operand], given: Sequence[Operand], type: ArrayType
) -> None:
    columns = {operand: arrays.column_arrays(frame, frame.load(operand)[0], type) for operand in given}
    for number in range(len(frame.layouts.columns(type))):
        narrowed = [
            frame.operand([columns[item][number]], target.owner) if item in columns else item for item in operands
        ]
        receiver = None if target.method.is_static else narrowed.pop(0)
        api_calls.call_extern(frame, target, receiver, narrowed)


def _measure(frame: Frame, name: str, array: Value, type: ArrayType, arguments: Sequence[Operand]) -> Value | None:
    def dimension() -> Value:
        return arrays.dimension(frame, array, type, frame.load(arguments[0])[0])

    match name:
        case "get_LongLength":
            return arrays.length(frame, array, type)
        case "get_Rank":
            arrays.length(frame, array, type)  # It halts on null.
            return integer(type.rank)
        case "GetLength" | "GetLongLength":
            return dimension()
        case "GetUpperBound":
            return frame.binary("-", dimension(), integer(1))
        case "GetLowerBound":
            dimension()
            return integer(0)
        case "Clone":
            return _clone(frame, array, type)
    return None


def _clone(frame: Frame, array: Value, type: ArrayType) -> Value:
    possible_types.note_conversion(frame.program, type, frame.table.special(Special.OBJECT))
    columns = [frame.code.compute(externs.CLONE_ARRAY, column) for column in arrays.column_arrays(frame, array, type)]
    if frame.layouts.is_native(type):
        return columns[0]
    sizes = [arrays.dimension(frame, array, type, integer(number)) for number in range(type.rank) if type.rank > 1]
    return arrays.assemble(frame, type, columns, sizes)
