"""Calls of .NET, Unity and VRChat members, as externs."""

from collections.abc import Sequence
from typing import Final

from tsukimi.ir.model import OBJECT, TYPE, Extern, Mode, UdonType, Value, extern, reference_type
from tsukimi.lowering.api import intrinsics, printed_arguments, runner_calls
from tsukimi.lowering.behaviours import network
from tsukimi.lowering.bodies import methods
from tsukimi.lowering.context import Frame, Operand, Unexposed, Values
from tsukimi.lowering.objects import conversions, possible_types, reflection
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import Cell, MemberCell
from tsukimi.semantics.declarations import has_body
from tsukimi.semantics.symbols import (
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
from tsukimi.semantics.type_facts import is_plain_value_type

# These compare or store their Object operands beside values whose enums are plain integers.
_PLAIN_OWNERS: Final = ("System.Convert", "VRC.SDK3.Data.DataToken")
_PLAIN_METHODS: Final = ("SetProgramVariable", "SendCustomNetworkEvent")
_MODES: Final = {RefKind.VALUE: Mode.IN, RefKind.IN: Mode.IN, RefKind.OUT: Mode.OUT, RefKind.REF: Mode.IN_OUT}


def call(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values:
    if target.owner.definition.full_name in runner_calls.OWNERS:
        return runner_calls.call(frame, target, arguments)
    supplied = intrinsics.call(frame, target, receiver, arguments)
    if supplied is not None:
        return supplied
    if has_body(target.method):
        return methods.call(frame, target, receiver, arguments)
    if target.method.name == "SendCustomNetworkEvent":
        target, arguments = network.spread(frame, target, arguments)
    return call_extern(frame, target, receiver, arguments)


def call_extern(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values:
    method, substitution = target.method, target.substitution
    is_printer = printed_arguments.prints(target)
    if is_printer:
        arguments = printed_arguments.convert(frame, target, arguments)
    has_plain_enums = not is_printer and _has_plain_enums(target)
    inputs: Values = []
    changed: list[Cell] = []
    operands: list[tuple[UdonType, Mode]] = []
    for parameter, argument in zip(method.parameters, arguments, strict=True):
        type = parameter.type.substitute(substitution)
        mode = Mode.IN_OUT if parameter.ref_or_out else _MODES[parameter.ref]
        operands.append((_slot_type(frame, type), mode))
        if mode is not Mode.OUT:
            inputs.append(_argument(frame, argument, type, has_plain_enums=has_plain_enums))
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


def _has_plain_enums(target: MethodRef) -> bool:
    return target.owner.definition.full_name in _PLAIN_OWNERS or target.method.name in _PLAIN_METHODS


def _argument(frame: Frame, argument: Operand, type: Type, *, has_plain_enums: bool) -> Value:
    if is_plain_value_type(type):
        return frame.load(argument)[0]
    if has_plain_enums and type.special is Special.OBJECT:
        return conversions.to_plain_object(frame, argument)
    if argument.type.is_value_type:
        return conversions.as_object(frame, argument)
    return conversions.coerce(frame, argument, type)[0]
