"""PlayerData."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class, define_struct, udon_name, zero_value
from tsukimi_runtime.externs.vrchat.catalogue import PLAYER
from tsukimi_runtime.externs.world_access import define_on_client
from tsukimi_runtime.values import TypeRef

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.player import Player


class Info(NamedTuple):
    key: str | None = None
    state: int = 0


_NAME: Final = "VRC.SDK3.Persistence.PlayerData"
_STATE: Final = "VRCSDK3PersistencePlayerDataState"
PLAYER_DATA: Final = Owner(define_class(_NAME), "UnityEngine")
INFO: Final = Owner(define_struct(_NAME + "+Info", Info(), key="string", state=_STATE))

INFO.add(f"Self ctor(string, {_STATE})", Info)
INFO.add("string get_Key(this)", "{0}[0]")
INFO.add(f"{_STATE} get_State(this)", "{0}[1]")

_KEYWORD_KINDS: Final = "Bool SByte Byte Short UShort Int UInt Long ULong Float Double String"
_KINDS: Final = {
    **{kind: kind.lower() for kind in _KEYWORD_KINDS.split()},
    **{kind: kind for kind in ("Vector2", "Vector3", "Vector4", "Quaternion", "Color", "Color32")},
    "Bytes": "byte[]",
}

_define: Final = partial(define_on_client, PLAYER_DATA)


def _type_of(client: Client, player: Player, key: str) -> TypeRef | None:
    entry = client.world.network.player_data.get(client, player, key)
    return TypeRef(entry.udon_type) if entry else None


def _try_get(udon_type: str, client: Client, player: Player, key: str, _value: Any = None) -> tuple[Any, bool]:
    entry = client.world.network.player_data.get(client, player, key)
    return (entry.value, True) if entry and entry.udon_type == udon_type else (zero_value(udon_type), False)


def _get(udon_type: str, client: Client, player: Player, key: str) -> Any:
    return _try_get(udon_type, client, player, key)[0]


def _set(udon_type: str, client: Client, key: str, value: Any) -> None:
    client.world.network.player_data.set(client, key, udon_type, value)


def _try_get_type(client: Client, player: Player, key: str, _type: TypeRef | None) -> tuple[TypeRef | None, bool]:
    found = _type_of(client, player, key)
    return found, found is not None


_define(f"Type GetType({PLAYER}, string)", _type_of)
_define(f"bool TryGetType({PLAYER}, string, ref Type)", _try_get_type)
_define(f"bool HasKey({PLAYER}, string)", lambda client, player, key: _type_of(client, player, key) is not None)
_define(f"bool IsType({PLAYER}, string, Type)", lambda client, player, key, type: _type_of(client, player, key) == type)
for _kind, _written in _KINDS.items():
    _type = udon_name(_written, PLAYER_DATA.namespace)
    _define(f"{_type} Get{_kind}({PLAYER}, string)", partial(_get, _type))
    _define(f"bool TryGet{_kind}({PLAYER}, string, ref {_type})", partial(_try_get, _type))
    _define(f"void Set{_kind}(string, {_type})", partial(_set, _type))
