"""Calls of .NET, Unity and VRChat members, as externs."""

import re
from collections.abc import Sequence
from typing import Final

from tsukimi.ir.model import OBJECT, TYPE, Const, Extern, Mode, UdonType, Value, extern, reference_type
from tsukimi.lowering.api import intrinsics, runner_calls
from tsukimi.lowering.behaviours import network
from tsukimi.lowering.bodies import methods
from tsukimi.lowering.context import Frame, Operand, Unexposed, Values
from tsukimi.lowering.objects import conversions, possible_types, reflection
from tsukimi.lowering.operations import text
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import Cell, MemberCell
from tsukimi.lowering.representation.type_kinds import is_general, is_user_enum
from tsukimi.semantics.declarations import display
from tsukimi.semantics.symbols import (
    ArrayType,
    Field,
    Method,
    MethodKind,
    MethodRef,
    NamedType,
    NullableType,
    RefKind,
    Special,
    Type,
)
from tsukimi.semantics.type_facts import is_plain_value_type, without_nullable
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON

# These turn their Object operands into text.
_PRINTERS: Final = {
    "UnityEngine.Debug": ("Log", "Assert"),
    "System.String": ("Format", "Concat", "Join"),
    "System.Text.StringBuilder": ("Append", "Insert"),
    "System.Convert": ("ToString",),
}
# These compare or store their Object operands beside values whose enums are plain integers.
_PLAIN_OWNERS: Final = ("System.Array", "System.Convert", "VRC.SDK3.Data.DataToken")
_PLAIN_METHODS: Final = ("SetProgramVariable", "SendCustomNetworkEvent")
_HOLE: Final = re.compile(r"\{\{|\{([0-9]{1,7}) *(?:,[^:}]*)?(?::([^}]*))?\}")


def call(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values:
    if target.owner.definition.full_name in runner_calls.OWNERS:
        return runner_calls.call(frame, target, arguments)
    supplied = intrinsics.call(frame, target, receiver, arguments)
    if supplied is not None:
        return supplied
    if frame.table.has_body(target.method):
        return methods.call(frame, target, receiver, arguments)
    if target.method.name == "SendCustomNetworkEvent":
        target, arguments = network.spread(frame, target, arguments)
    return call_extern(frame, target, receiver, arguments)


def call_extern(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values:
    method, substitution = target.method, target.substitution
    inputs: Values = []
    changed: list[Cell] = []
    operands: list[tuple[UdonType, Mode]] = []
    for parameter, argument in zip(method.parameters, arguments, strict=True):
        type = parameter.type.substitute(substitution)
        mode = {RefKind.OUT: Mode.OUT, RefKind.REF: Mode.IN_OUT}.get(parameter.ref, Mode.IN)
        mode = Mode.IN_OUT if parameter.ref_or_out else mode
        operands.append((_slot_type(frame, type), mode))
        if mode is not Mode.OUT:
            inputs.append(_argument(frame, target, arguments, argument, type))
        if mode is not Mode.IN:
            changed += argument.place
    for type in target.type_arguments:
        operands.append((TYPE, Mode.IN))
        inputs.append(reflection.type_object(frame, type))
    result = target.owner if method.kind is MethodKind.CONSTRUCTOR else method.type.substitute(substitution)
    if result.special is not Special.VOID:
        operands.append((_slot_type(frame, result), Mode.OUT))
    signature = frame.table.extern_for(method, _lookup_type(receiver))
    spelling = signature or frame.table.exposure.signature(method)
    if receiver:
        operands.insert(0, _receiver_operand(frame, spelling, receiver, is_setter=method.kind is MethodKind.SETTER))
        inputs.insert(0, conversions.as_object(frame, receiver))
        if operands[0][1] is Mode.IN_OUT:
            changed[:0] = receiver.place
    outputs = frame.code.extern(_extern(frame, method, spelling, operands, is_exposed=bool(signature)), *inputs)
    cells.store(frame.code, tuple(changed), outputs[: len(changed)])
    if method.name == "GetProgramVariable":
        possible_types.note_import(frame.program, result)
    if isinstance(result, NullableType):
        return conversions.unbox(frame, outputs[-1], result)
    return [*outputs[len(changed) :]]


def field_cell(frame: Frame, field: Field, owner: NamedType, receiver: Operand | None) -> Cell:
    type = _slot_type(frame, field.type.substitute(owner.substitution))
    accessors = []
    for write in (False, True):
        signature = frame.table.extern_for(field, _lookup_type(receiver), write)
        spelling = signature or frame.table.exposure.signature(field, write)
        operands = [_receiver_operand(frame, spelling, receiver, is_setter=write)] if receiver else []
        operands.append((type, Mode.IN if write else Mode.OUT))
        accessors.append(_extern(frame, field, spelling, operands, is_exposed=bool(signature)))
    return MemberCell(receiver and receiver.place[0], *accessors)


def _extern(
    frame: Frame, member: Field | Method, signature: str, operands: list[tuple[UdonType, Mode]], *, is_exposed: bool
) -> Extern:
    """One that Udon lacks is still of use to an initialiser that is evaluated while compiling."""
    found = extern(signature, tuple(operands))
    if not is_exposed:
        frame.program.unexposed.setdefault(found, Unexposed(member, frame.user_span, frame.is_initialiser))
    return found


def _lookup_type(receiver: Operand | None) -> Type | None:
    return receiver.type if receiver and isinstance(receiver.type, NamedType) else None


def _slot_type(frame: Frame, type: Type) -> UdonType:
    return OBJECT if isinstance(type, NullableType) else frame.layouts.types(type)[0]


def _receiver_operand(frame: Frame, signature: str, receiver: Operand, *, is_setter: bool) -> tuple[UdonType, Mode]:
    owner, held = signature.partition(".")[0], _slot_type(frame, receiver.type)
    if held.is_value and held.name == owner:
        return held, Mode.IN_OUT if is_setter else Mode.IN
    return reference_type(owner), Mode.IN


def _argument(frame: Frame, target: MethodRef, arguments: Sequence[Operand], argument: Operand, type: Type) -> Value:
    owner, name = target.owner.definition, target.method.name
    if is_plain_value_type(type):
        return frame.load(argument)[0]
    takes_objects = isinstance(type, ArrayType) and type.element.special is Special.OBJECT
    if (takes_objects or type.special is Special.OBJECT) and name.startswith(_PRINTERS.get(owner.full_name, ())):
        if takes_objects and isinstance(argument.type, ArrayType):
            formats = [
                (index, used[0]) for index, used in _formats(frame, target, arguments).items() if _is_one_letter(used)
            ]
            return text.printable_items(frame, frame.load(argument)[0], argument.type, formats)
        return text.printable(frame, argument, _enum_format(frame, target, arguments, argument))
    if type.special is Special.OBJECT and (owner.full_name in _PLAIN_OWNERS or name in _PLAIN_METHODS):
        return conversions.to_plain_object(frame, argument)
    if argument.type.is_value_type:
        return conversions.as_object(frame, argument)
    return conversions.coerce(frame, argument, type)[0]


def _enum_format(frame: Frame, target: MethodRef, arguments: Sequence[Operand], argument: Operand) -> str | None:
    """The format that a constant template gives an enum, which must be applied before .NET sees it."""
    type = without_nullable(argument.type)
    formats = _formats(frame, target, arguments) if is_user_enum(type) or is_general(type) else None
    if not formats:
        return None
    used = formats.get([other is argument for other in arguments].index(True) - _template_at(arguments) - 1, [""])
    if len(used) > 1 and is_user_enum(type):
        instead = "call ToString on the value for each use"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="using several formats", type=display(type), instead=instead)
    return used[0] if len(used) == 1 else None


def _formats(frame: Frame, target: MethodRef, arguments: Sequence[Operand]) -> dict[int, list[str]]:
    """The different formats that a constant template gives each of its values."""
    found: dict[int, list[str]] = {}
    template = frame.load(arguments[_template_at(arguments)])[0] if target.method.name.endswith("Format") else None
    if isinstance(template, Const) and isinstance(template.value, str):
        for index, format in dict.fromkeys(_HOLE.findall(template.value)):
            if index:
                found.setdefault(int(index), []).append(format)
    return found


def _template_at(arguments: Sequence[Operand]) -> int:
    return next((number for number, other in enumerate(arguments) if other.type.special is Special.STRING), 0)


def _is_one_letter(formats: Sequence[str]) -> bool:
    return len(formats) == 1 and formats[0] in tuple("DdFfXx")
