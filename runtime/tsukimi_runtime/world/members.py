"""Carries out a call to a member that is not simulated: stores, returns, records, or asks the host."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.faults import NotSimulated, null_reference
from tsukimi_runtime.externs.model import Signature
from tsukimi_runtime.externs.stand_ins import Record
from tsukimi_runtime.externs.types import ancestors, find_type, is_value_type, zero_value
from tsukimi_runtime.values import Array
from tsukimi_runtime.world.conversion import create_stand_in, display_type, is_asset_type, to_udon
from tsukimi_runtime.world.objects import Call, StandIn, Supplied, UnityObject, property_key, to_python
from tsukimi_runtime.world.payloads import detach
from tsukimi_runtime.world.player import Player

if TYPE_CHECKING:
    from tsukimi_runtime.vm.machine import Machine
    from tsukimi_runtime.world.client import Client

_SINGLE: Final = "SystemSingle"
# The properties that the constructor of an opaque struct sets, by the struct and the constructor's parameters.
_CONSTRUCTORS: Final[dict[tuple[str, ...], str]] = {
    ("VRCUdonCommonSerializationResult", "SystemBoolean", "SystemInt32"): "success byteCount",
    ("VRCUdonCommonDeserializationResult", _SINGLE, _SINGLE, "SystemBoolean"): "sendTime receiveTime isFromStorage",
    ("UnityEngineGradientColorKey", "UnityEngineColor", _SINGLE): "color time",
    ("UnityEngineGradientAlphaKey", _SINGLE, _SINGLE): "alpha time",
    ("UnityEngineParticleSystemMinMaxCurve", _SINGLE): "constant",
    ("UnityEngineParticleSystemMinMaxGradient", "UnityEngineColor"): "color",
}
_MISSING: Final = object()


def perform(member: Signature, is_instance: bool, machine: Machine, *inputs: Any) -> Any:
    client: Client = machine.host.client
    receiver, arguments = (inputs[0], inputs[1:]) if is_instance else (None, inputs)
    if isinstance(receiver, Record):
        return _use_record(client, member, receiver, arguments)
    if member.name in ("ctor", "op_Implicit"):
        return _construct(member, arguments)
    store = _store_of(client, member, receiver)
    if _is_query(member):
        return _query(client, member, store, receiver, arguments)
    _record(store, member, arguments)
    _remember(store, member, arguments)
    if callable(answer := _find_answer(client, member, store)):
        _ask(client, answer, member, receiver, arguments)
    # A particle system's module is a struct, whose setter is expected to give it back.
    return receiver if is_value_type(member.owner) and member.name.startswith("set_") else None


def _construct(member: Signature, arguments: Sequence[Any]) -> Any:
    if not is_value_type(member.owner) and is_asset_type(member.owner):
        made = create_stand_in(member.owner)
        _record(made, member, arguments)
        return made
    names = _CONSTRUCTORS.get((member.owner, *member.parameters))
    if names is None:
        raise NotSimulated(f"this constructor of {display_type(member.owner)}")
    return Record.of(dict(zip(names.split(), arguments, strict=True)))


def _store_of(client: Client, member: Signature, receiver: Any) -> StandIn:
    if receiver is None:
        return client.static(member.owner)
    if isinstance(receiver, Player) and receiver.is_valid:
        return client.settings_of(receiver)
    if isinstance(receiver, Player) or (isinstance(receiver, UnityObject) and receiver.is_destroyed):
        raise null_reference()
    if not isinstance(receiver, StandIn):
        raise _unanswered(member)
    return receiver


@cache
def _is_query(member: Signature) -> bool:
    """Some calls without a result fill in an argument, as `GetOutputData` does."""
    fills_array = member.name.startswith("Get") and any(type.endswith("Array") for type in member.parameters)
    return member.result is not None or fills_array or any(type.endswith("Ref") for type in member.parameters)


@cache
def _property_name(member: Signature) -> str:
    name = member.name
    if name.startswith(("get_", "set_")):
        return name[4:]
    return name[3:].removesuffix("WithoutNotify") if name.startswith(("Get", "Set")) else name


def _record(store: StandIn, member: Signature, arguments: Sequence[Any]) -> None:
    store.calls.append(Call(member.name, tuple(map(to_python, arguments))))


def _remember(store: StandIn, member: Signature, arguments: Sequence[Any]) -> None:
    if member.name == "Clear":
        store.properties = {key: value for key, value in store.properties.items() if not isinstance(key, tuple)}
    if not (arguments and member.name.startswith(("set_", "Set"))):
        return
    name = _property_name(member)
    if len(arguments) > 2:
        # An overload such as the damped Animator.SetFloat leaves a value that is not known.
        store.properties.pop(property_key(name, arguments[0]), None)
    else:
        store.properties[property_key(name, *arguments[:-1])] = detach(arguments[-1])


def _query(client: Client, member: Signature, store: StandIn, receiver: Any, arguments: Sequence[Any]) -> Any:
    key = property_key(_property_name(member), *arguments)
    if member.result and key not in store.properties and member.result.endswith("Module"):
        store.properties[key] = StandIn(member.result)
    if member.result and key in store.properties:
        value = store.properties[key]
        if isinstance(value, Supplied):
            value = store.properties[key] = to_udon(value.value, member.result, client)
        return detach(value)
    answer = _find_answer(client, member, store)
    if answer is _MISSING:
        raise _unanswered(member)
    if callable(answer):
        answer = _ask(client, answer, member, receiver, arguments)
    return _to_outputs(client, member, answer)


def _find_answer(client: Client, member: Signature, store: StandIn) -> Any:
    answers = client.world.answers
    for key in _answer_keys(store.udon_type, member.name):
        if key in answers:
            return answers[key]
    return _MISSING


@cache
def _answer_keys(udon_type: str, name: str) -> list[tuple[str, str]]:
    """An answer may have been given for a base class."""
    return [(owner, name.removeprefix("get_")) for owner in ancestors(udon_type)]


def _ask(client: Client, answer: Any, member: Signature, receiver: Any, arguments: Sequence[Any]) -> Any:
    """The host's function gets the receiver and the inputs. It may fill in an array by changing its list."""
    inputs = [argument for argument, type in zip(arguments, member.parameters, strict=True) if not type.endswith("Ref")]
    shown = [to_python(argument) for argument in inputs]
    result = answer(*shown) if receiver is None else answer(receiver, *shown)
    for argument, items in zip(inputs, shown, strict=True):
        if isinstance(argument, Array) and items != to_python(argument):
            filled = to_udon(items[: len(argument.items)], argument.udon_type, client).items
            argument.items[: len(filled)] = filled
    return result


def _to_outputs(client: Client, member: Signature, answer: Any) -> Any:
    """With `out` parameters, an answer is the result alone, or a tuple of the result and then each of them."""
    outs = [type.removesuffix("Ref") for type in member.parameters if type.endswith("Ref")]
    has_outs = bool(outs) or (member.result == "SystemBoolean" and isinstance(answer, tuple))
    given = list(answer) if has_outs and isinstance(answer, tuple) else [answer]
    result = [to_udon(given.pop(0), member.result, client)] if member.result else []
    values = [to_udon(given[i], type, client) if i < len(given) else zero_value(type) for i, type in enumerate(outs)]
    outputs = (*values, *result)
    return outputs if len(outputs) > 1 else next(iter(outputs), None)


def _use_record(client: Client, member: Signature, record: Record, arguments: Sequence[Any]) -> Any:
    properties, name = dict(record.properties), _property_name(member)
    if member.name.startswith("set_") and arguments:
        properties[property_key(name, *arguments[:-1])] = arguments[-1]
        return Record.of(properties)
    if member.name.startswith("get_") and member.result:
        if (key := property_key(name, *arguments)) in properties:
            value = properties[key]
            return to_udon(value.value, member.result, client) if isinstance(value, Supplied) else value
        if find_type(member.result):
            return zero_value(member.result)
    raise _unanswered(member)


def _unanswered(member: Signature) -> NotSimulated:
    name = f"{display_type(member.owner)}.{member.name.removeprefix('get_')}"
    return NotSimulated(f"{name}, for which the host has given no value or answer,")
