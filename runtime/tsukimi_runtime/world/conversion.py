"""Turns a host's Python values into Udon values of a wanted type."""

from __future__ import annotations

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.stand_ins import STAND_INS, Record
from tsukimi_runtime.externs.types import (
    BOOLEAN,
    INT32,
    OBJECT,
    STRING,
    TypeInfo,
    box,
    element_type,
    find_type,
    is_assignable,
)
from tsukimi_runtime.externs.unity.catalogue import COMPONENT, GAME_OBJECT, UNITY_OBJECT
from tsukimi_runtime.externs.unity.curves import CURVE, KEYFRAME, from_keys
from tsukimi_runtime.externs.vrchat.catalogue import PLAYER
from tsukimi_runtime.externs.vrchat.urls import URL, Url
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.values import Array, Box, to_units
from tsukimi_runtime.world.errors import WorldError
from tsukimi_runtime.world.objects import Component, StandIn, UnityObject

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client

_CHAR: Final = "SystemChar"
_OBJECT_TYPES: Final[dict[type, str]] = {
    bool: BOOLEAN,
    int: INT32,
    float: "SystemSingle",
    Decimal: "SystemDecimal",
    str: STRING,
    list: "SystemObjectArray",
}
_DECIMAL_LIMIT: Final = 1 << 96
_NO_FIT: Final = object()


def to_udon(value: Any, udon_type: str, client: Client) -> Any:
    """An object from another client's scene becomes its counterpart on `client`."""
    converted = _convert(value, udon_type, client)
    if converted is _NO_FIT:
        raise WorldError(f"{value!r} is not a value of the type {display_type(udon_type)}")
    return converted


def from_text(text: str, udon_type: str) -> Any:
    """The Python value that a command line means by `text`."""
    if udon_type in (STRING, _CHAR, URL):
        return text
    info = find_type(udon_type)
    is_sequence = element_type(udon_type) or (info and info.fields)
    source = f"[{text.strip('()')}]" if is_sequence and not text.startswith("[") else text
    try:
        exact = udon_type.startswith("SystemDecimal")
        return json.loads(source.lower() if udon_type == BOOLEAN else source, parse_float=Decimal if exact else float)
    except (ValueError, RecursionError):
        return text


def display_type(udon_type: str) -> str:
    info = find_type(udon_type)
    return info.full_name if info else udon_type


def is_asset_type(udon_type: str) -> bool:
    """Whether a bare stand-in will do for the type: it is not simulated, and needs no place in the scene."""
    return udon_type in STAND_INS and udon_type not in (GAME_OBJECT, PLAYER) and not is_assignable(udon_type, COMPONENT)


def create_stand_in(udon_type: str, properties: Mapping[Any, Any] | None = None, name: str = "") -> StandIn:
    if is_assignable(udon_type, UNITY_OBJECT):
        return UnityObject(udon_type, name, properties)
    return StandIn(udon_type, properties)


def _convert(value: Any, udon_type: str, client: Client) -> Any:
    info = find_type(udon_type)
    if info and info.zero is not None:
        return _to_value(value, info, client)
    if value is None:
        return None
    if hasattr(value, "udon_type") or hasattr(value, "player"):  # A Client stands for its player.
        return _to_reference(getattr(value, "player", value), udon_type, client)
    if udon_type == OBJECT:
        actual = _OBJECT_TYPES.get(type(value), "UnityEngine" + type(value).__name__)
        return box(to_udon(value, actual, client), actual) if find_type(actual) else _NO_FIT
    if udon_type == CURVE.name and isinstance(value, list):
        keys = [(*key, 0, 0) if isinstance(key, list | tuple) and len(key) == 2 else key for key in value]
        return from_keys(to_udon(keys, KEYFRAME + "Array", client))
    if element := element_type(udon_type):
        is_sequence = isinstance(value, list | tuple | bytes)
        return Array(element, [to_udon(item, element, client) for item in value]) if is_sequence else _NO_FIT
    if udon_type in (STRING, URL):
        if not isinstance(value, str):
            return _NO_FIT
        return Url(to_units(value)) if udon_type == URL else to_units(value)
    if isinstance(value, Mapping) and is_asset_type(udon_type):
        return create_stand_in(udon_type, value)
    # A number for a type that the runtime does not know can only be for an enum.
    return value if info is None and type(value) is int else _NO_FIT


def _to_reference(value: Any, udon_type: str, client: Client) -> Any:
    """As in the Inspector, a GameObject and its components stand for one another."""
    if isinstance(value, StandIn):
        value = client.view(value)
    candidates = [value]
    game_object = value.game_object if isinstance(value, Component) else value
    if hasattr(game_object, "components"):
        candidates += [game_object, *game_object.components]
    return next((found for found in candidates if is_assignable(found.udon_type, udon_type)), _NO_FIT)


def _to_value(value: Any, info: TypeInfo, client: Client) -> Any:
    name = info.name
    if type(value) is Box and value.udon_type == name:
        return value.value
    if isinstance(value, str):
        if name == _CHAR:
            return ord(value) if len(to_units(value)) == 1 else _NO_FIT
        return (info.members or {}).get(value, _NO_FIT)
    if name == BOOLEAN or isinstance(value, bool):
        return value if name == BOOLEAN and isinstance(value, bool) else _NO_FIT
    if isinstance(info.zero, int):
        low, high = INTEGER_RANGES[info.underlying or name]
        return value if isinstance(value, int) and low <= value <= high else _NO_FIT
    if isinstance(info.zero, float | Decimal):
        return _to_fraction(value, name) if isinstance(value, int | float | Decimal) else _NO_FIT
    if isinstance(info.zero, Record) and isinstance(value, Mapping):
        return Record.of(StandIn(name, value).properties)
    if info.fields:
        return _to_struct(value, info, client)
    return value if type(value) is type(info.zero) else _NO_FIT


def _to_fraction(value: float | Decimal, udon_type: str) -> Any:
    if udon_type == "SystemDecimal":
        exact = Decimal(str(value))
        return exact if exact.is_finite() and abs(exact) < _DECIMAL_LIMIT else _NO_FIT
    number = value if type(value) is float else float(Decimal(value))  # An int too large for a float is infinite.
    return single(number) if udon_type == "SystemSingle" else number


def _to_struct(value: Any, info: TypeInfo, client: Client) -> Any:
    items = tuple(value) if isinstance(value, list | tuple) else (value,)
    # Only a colour's alpha may be left out.
    if len(items) < len(info.fields) - ("a" in info.fields) or len(items) > len(info.fields):
        return _NO_FIT
    return type(info.zero)(*(to_udon(item, of, client) for item, of in zip(items, info.fields.values(), strict=False)))
