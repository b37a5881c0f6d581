"""API members that have no extern, or whose extern would misread the way that we hold a value."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from tsukimi.ir import externs as operators
from tsukimi.ir.model import CHAR, INT64, OBJECT, STRING, Const, UdonType, Value, const, integer
from tsukimi.lowering import externs
from tsukimi.lowering.api import array_methods, get_component
from tsukimi.lowering.behaviours import abi
from tsukimi.lowering.bodies import methods
from tsukimi.lowering.context import SELF, Frame, Operand, Values
from tsukimi.lowering.objects import conversions, reflection
from tsukimi.lowering.operations import enums, equality, formats, ordering, text
from tsukimi.lowering.representation.cells import RemoteCell
from tsukimi.lowering.representation.runtime_names import behaviour_id, behaviour_name
from tsukimi.semantics.declarations import display
from tsukimi.semantics.symbols import ArrayType, MethodRef, NamedType, Special
from tsukimi.semantics.type_facts import is_enum
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON
from tsukimi_runtime.values import THIS


class _Call(NamedTuple):
    frame: Frame
    target: MethodRef
    operands: Sequence[Operand]  # The receiver, if any, and then the arguments.

    def value(self, position: int) -> Value:
        return self.frame.load(self.operands[position])[0]


def call(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values | None:
    """None if the member is to be called as it is declared."""
    if target.owner.special is Special.ARRAY:
        return array_methods.call(frame, target, receiver, arguments)
    name = target.method.name
    if receiver and target.type_arguments and name.startswith("GetComponent"):
        return [get_component.call(frame, target, receiver, arguments)]
    supply = _SUPPLIERS.get(f"{target.owner.definition.full_name}.{name}")
    result = supply and supply(_Call(frame, target, [receiver, *arguments] if receiver else arguments))
    return [result] if result else None


def _char_at(call: _Call) -> Value:
    chars = call.frame.code.compute(externs.TO_SOME_CHARS, call.value(0), call.value(1), integer(1))
    return call.frame.code.compute(operators.get_element(CHAR), chars, integer(0))


def _enum_type(call: _Call) -> NamedType:
    type = call.operands[0].type
    if not is_enum(type):
        form, instead = f"'{call.target.method.name}'", "cast the value to its own enum type first"
        call.frame.refuse(TYPE_UNKNOWN_TO_UDON, form=form, type=display(type), instead=instead)
    return type


def _has_flag(call: _Call) -> Value:
    type = _enum_type(call)
    return enums.has_flag(call.frame, call.value(0), conversions.coerce(call.frame, call.operands[1], type)[0], type)


def _compare_enums(call: _Call) -> Value:
    _enum_type(call)
    return ordering.compare_to(call.frame, *call.operands)


def _format_enum(call: _Call) -> Value:
    frame, value, format = call.frame, call.operands[0], call.value(1)
    _enum_type(call)
    if not (isinstance(format, Const) and format.value):
        return formats.format_enum_by(frame, value, format)
    return text.join(frame, [text.Hole(text.printable(frame, value, format.value), f":{format.value}")])


def _sequence(call: _Call) -> Value:
    """LINQ, which may stand only in an initialiser. A sequence is declared as an array."""
    name, type_arguments = call.target.method.name, call.target.type_arguments
    return methods.call_library(call.frame, "Tsukimi.Internal.Sequences", name, call.operands, *type_arguments)[0]


def _own_part(type: UdonType) -> Callable[[_Call], Value | None]:
    return lambda call: const(type, THIS) if call.value(0) is SELF else None


def _reflected(symbol: str, type: UdonType, of: Callable[[NamedType], object]) -> Callable[[_Call], Value]:
    def supply(call: _Call) -> Value:
        if call.operands and call.value(0) is not SELF:
            return RemoteCell(call.value(0), symbol, type).load(call.frame.code)
        (behaviour,) = call.target.type_arguments or (call.frame.program.behaviour.type,)
        assert isinstance(behaviour, NamedType)
        return const(type, of(behaviour))

    return supply


def _join_array(call: _Call) -> Value | None:
    """The generic `Join` and `Concat` take an IEnumerable<T>, which here can only be an array."""
    frame, type = call.frame, call.operands[-1].type
    if not (call.target.type_arguments and isinstance(type, ArrayType)):
        return None
    values = [
        *(call.value(i) for i in range(len(call.operands) - 1)),
        text.printable_items(frame, call.value(-1), type),
    ]
    types = [*(value.type if value.type.is_value else STRING for value in values[:-1]), operators.array_of(OBJECT)]
    return frame.code.compute(operators.static_method(STRING.name, call.target.method.name, types, STRING), *values)


_SUPPLIERS: Final[dict[str, Callable[[_Call], Value | None]]] = {
    "System.Object.Equals": lambda call: equality.static_equals(call.frame, *call.operands),
    "System.Object.ReferenceEquals": lambda call: equality.compare_references(call.frame, "==", *call.operands),
    "System.Object.GetType": lambda call: reflection.get_type(call.frame, call.operands[0]),
    "System.String.get_Item": _char_at,
    "System.String.Join": _join_array,
    "System.String.Concat": _join_array,
    "System.Enum.HasFlag": _has_flag,
    "System.Enum.CompareTo": _compare_enums,
    "System.Enum.ToString": _format_enum,
    "System.Linq.Enumerable.Range": _sequence,
    "System.Linq.Enumerable.Repeat": _sequence,
    "System.Linq.Enumerable.ToArray": _sequence,
    "UnityEngine.Component.get_transform": _own_part(externs.TRANSFORM),
    "UnityEngine.Component.get_gameObject": _own_part(externs.GAME_OBJECT),
    "UnityEngine.Shader.PropertyToID": lambda call: call.frame.code.compute(externs.PROPERTY_TO_ID, call.value(0)),
    "UdonSharp.UdonSharpBehaviour.GetUdonTypeID": _reflected(abi.TYPE_ID, INT64, behaviour_id),
    "UdonSharp.UdonSharpBehaviour.GetUdonTypeName": _reflected(abi.TYPE_NAME, STRING, behaviour_name),
    "Tsukimi.Internal.Defaults.Equal": lambda call: equality.default_equals(call.frame, *call.operands),
    "Tsukimi.Internal.Defaults.Hash": lambda call: equality.default_hash(call.frame, *call.operands),
    "Tsukimi.Internal.Defaults.Compare": lambda call: ordering.default_compare(call.frame, *call.operands),
}
