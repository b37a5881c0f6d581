"""The members of System.Array, for arrays whose elements Udon would not recognise."""

from collections.abc import Sequence
from typing import Final

from tsukimi.ir.model import INT64, Value, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.api import api_calls
from tsukimi.lowering.bodies import methods
from tsukimi.lowering.context import Frame, Operand, Values
from tsukimi.lowering.objects import conversions, possible_types, tags, type_tests
from tsukimi.lowering.operations import arrays, equality, numerics
from tsukimi.lowering.representation.cells import Place
from tsukimi.lowering.representation.type_kinds import is_general, is_known_to_udon, is_user_enum
from tsukimi.semantics.declarations import display, same_type
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import NULL, ArrayType, MethodRef, Special, Type
from tsukimi.semantics.type_facts import is_unity_object, without_nullable
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON

_COPIES: Final = ("Copy", "ConstrainedCopy", "CopyTo")
_BY_COLUMN: Final = (*_COPIES, "Clear", "Reverse")
_SEARCHES: Final = ("IndexOf", "LastIndexOf", "BinarySearch")
_LIBRARY: Final = "Tsukimi.Internal.Arrays"


def call(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values | None:
    """None if the member is to be called as it is declared."""
    name = target.method.name
    if target.type_arguments:
        return None
    if receiver and isinstance(receiver.type, ArrayType) and name == "get_Length":
        return [arrays.length(frame, frame.load(receiver)[0], receiver.type)]
    operands = [receiver, *arguments] if receiver else list(arguments)
    types = _operand_types(target)
    given = [operand for operand, type in zip(operands, types, strict=True) if type.special is Special.ARRAY]
    if not given:
        return None
    if name == "Sort" and _needs_own_sort(frame, [operand.type for operand in given]):
        return _sort(frame, given, operands[len(given) :])
    opaque = next((operand.type for operand in given if frame.layouts.is_opaque(operand.type)), None)
    if not isinstance(opaque, ArrayType):
        return _call_on_native(frame, target, operands)
    if name in _BY_COLUMN and all(same_type(operand.type, opaque) for operand in given):
        _call_by_column(frame, target, operands, given, opaque)
        return []
    result = _measure(frame, name, frame.load(receiver)[0], opaque, arguments) if receiver else None
    if not result:
        instead = "write a loop over the elements"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form=f"'Array.{name}'", type=display(opaque), instead=instead)
    return [numerics.convert(frame.code, result, INT64) if "Long" in name else result]


def _call_on_native(frame: Frame, target: MethodRef, operands: list[Operand]) -> Values | None:
    """An array holds a user enum as its integer, unless it is an object[], which holds a box."""
    name, element = target.method.name, _element_type(operands[0].type)
    if name in (*_SEARCHES, "SetValue"):
        return _call_with_value(frame, target, operands)
    if not (element and is_user_enum(element)):
        return None
    if name == "GetValue":
        (found,) = _call_extern(frame, target, operands)
        return [conversions.to_object(frame, [frame.code.unbox(found, frame.layouts.single(element))], element)]
    if name in _COPIES and any(is_general(held) for other in operands if (held := _element_type(other.type))):
        boxes = methods.call_library(frame, _LIBRARY, "Boxed", operands[:1], element)
        return _call_extern(frame, target, [frame.operand(boxes, target.owner), *operands[1:]])
    return None


def _call_with_value(frame: Frame, target: MethodRef, operands: list[Operand]) -> Values | None:
    """A search or a store, for which a value of the user's own type needs care."""
    root = frame.table.special(Special.OBJECT)
    types = _operand_types(target)
    at = types.index(root)
    type, element = without_nullable(operands[at].type), _element_type(operands[0].type)
    if type is NULL or is_unity_object(type) or (is_known_to_udon(type) and not is_general(type)):
        return None
    if is_user_enum(operands[at].type) and element and is_user_enum(element):
        return _call_extern(frame, target, _replacing(operands, at, frame.operand(frame.load(operands[at]), root)))

    def build(inner: Frame, places: list[Place]) -> None:
        given = [Operand(place, type) for place, type in zip(places, types, strict=True)]
        (array,), (value,) = inner.load(given[0]), inner.load(given[at])
        if possible_types.may_meet_tags(inner.program):
            with inner.when(tags.is_tagged(inner, value)):
                with inner.when(type_tests.is_instance(inner, array, root.array())):
                    inner.leave(_call_on_objects(inner, target, given))
                number = inner.operand([conversions.without_enum_box(inner, value)], root)
                inner.leave(_call_extern(inner, target, _replacing(given, at, number)))
        inner.leave(_call_extern(inner, target, given))

    places = [conversions.converted(frame, item, to).place for item, to in zip(operands, types, strict=True)]
    results = frame.layouts.types(target.method.type)
    return functions.invoke(frame, target, f"Array.{target.method.name}", places, results, build, is_late=True)


def _call_on_objects(frame: Frame, target: MethodRef, operands: list[Operand]) -> Values:
    """The generic form of a search compares by the user's own methods."""
    if target.method.name not in _SEARCHES:
        return _call_extern(frame, target, operands)
    root = frame.table.special(Special.OBJECT)
    overloads = methods_named(target.owner, target.method.name)
    generic = next(each for each in overloads if each.type_parameters and len(each.parameters) == len(operands))
    arguments = _replacing(operands, 0, frame.operand(frame.load(operands[0]), root.array()))
    return methods.call(frame, MethodRef(generic, target.owner, (root,)), None, arguments)


def _needs_own_sort(frame: Frame, arrays: Sequence[Type]) -> bool:
    """Whether .NET could not compare the keys or move the items. It is trusted with an object[]."""
    keys, *items = (_element_type(type) for type in arrays)
    if not (keys and all(items)):
        return False
    is_comparable = keys.special is Special.OBJECT or equality.compares_natively(frame, keys)
    return not is_comparable or any(map(frame.layouts.is_opaque, arrays))


def _sort(frame: Frame, given: Sequence[Operand], bounds: Sequence[Operand]) -> Values:
    keys, number = given[0], frame.table.special(Special.INT32)
    assert isinstance(keys.type, ArrayType)
    if not bounds:
        count = arrays.length(frame, frame.load(keys)[0], keys.type)
        bounds = [frame.operand([integer(0)], number), frame.operand([count], number)]
    elements = filter(None, (_element_type(array.type) for array in given))
    return methods.call_library(frame, _LIBRARY, "SortByKeys" if given[1:] else "Sort", [*given, *bounds], *elements)


def _operand_types(target: MethodRef) -> list[Type]:
    parameters = [parameter.type for parameter in target.method.parameters]
    return parameters if target.method.is_static else [target.owner, *parameters]


def _element_type(type: Type) -> Type | None:
    return type.element if isinstance(type, ArrayType) and type.rank == 1 else None


def _replacing(operands: Sequence[Operand], position: int, new: Operand) -> list[Operand]:
    return [*operands[:position], new, *operands[position + 1 :]]


def _call_extern(frame: Frame, target: MethodRef, operands: Sequence[Operand]) -> Values:
    if target.method.is_static:
        return api_calls.call_extern(frame, target, None, operands)
    return api_calls.call_extern(frame, target, operands[0], operands[1:])


def _call_by_column(
    frame: Frame, target: MethodRef, operands: Sequence[Operand], given: Sequence[Operand], type: ArrayType
) -> None:
    columns = {operand: arrays.column_arrays(frame, frame.load(operand)[0], type) for operand in given}
    for number in range(len(frame.layouts.columns(type))):
        narrowed = [
            frame.operand([columns[item][number]], target.owner) if item in columns else item for item in operands
        ]
        _call_extern(frame, target, narrowed)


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
