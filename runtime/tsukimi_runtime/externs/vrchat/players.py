"""VRCPlayerApi and Utilities. A player's settings, such as voice and locomotion, are left to the stand-ins."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.faults import NotSimulated, bad_argument, null_reference
from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.stand_ins import Record
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.unity import algebra, rotations
from tsukimi_runtime.externs.unity.algebra import Vector3
from tsukimi_runtime.externs.unity.catalogue import GAME_OBJECT
from tsukimi_runtime.externs.unity.rotations import Quaternion
from tsukimi_runtime.externs.vrchat import catalogue
from tsukimi_runtime.externs.vrchat.utilities import is_valid
from tsukimi_runtime.externs.world_access import define_on_client, is_alive
from tsukimi_runtime.values import Array, Box, to_units

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.game_object import GameObject
    from tsukimi_runtime.world.objects import Component
    from tsukimi_runtime.world.player import Player

PLAYER: Final = Owner(catalogue.PLAYER, "UnityEngine")

_TRACKING_TYPE: Final = "VRCSDKBaseVRCPlayerApiTrackingDataType"


def _define(declaration: str, body: Callable[..., Any]) -> None:
    """An instance member that fails once the player has left."""

    def call(client: Client, player: Player, *arguments: Any) -> Any:
        if not player.is_valid:
            raise null_reference()
        return body(client, player, *arguments)

    define_on_client(PLAYER, declaration, call)


def _players(client: Client) -> list[Player]:
    return [other.player for other in client.world.clients]


def _copy_players(client: Client, array: Array) -> Array:
    """The array must hold every player, and keeps whatever it had after them."""
    players = _players(client)
    if len(array.items) < len(players):
        raise bad_argument("Destination array was not long enough.")
    array.items[: len(players)] = players
    return array


PLAYER.field("string", "displayName", lambda player: to_units(player.name))
PLAYER.add("int get_playerId(this)", lambda player: player.id)
PLAYER.add("int GetPlayerId(Self)", lambda player: player.id)
PLAYER.add("bool IsValid(this)", is_valid)
define_on_client(PLAYER, "bool get_isLocal(this)", lambda client, player: player is client.player)
define_on_client(PLAYER, "bool get_isMaster(this)", lambda client, player: player is client.world.master)
define_on_client(PLAYER, "int GetPlayerCount()", lambda client: len(client.world.clients))
define_on_client(PLAYER, "Self[] GetPlayers()", lambda client: Array(catalogue.PLAYER, _players(client)))
define_on_client(PLAYER, "Self[] GetPlayers(Self[])", _copy_players)
define_on_client(
    PLAYER, "Self GetPlayerById(int)", lambda client, id: next((p for p in _players(client) if p.id == id), None)
)
_define("bool get_isInstanceOwner(this)", lambda client, player: player is client.world.instance_owner)
_define("bool IsUserInVR(this)", lambda _, player: player.in_vr)
_define("bool IsPlayerGrounded(this)", lambda _, player: player.is_grounded)
_define("float GetAvatarEyeHeightAsMeters(this)", lambda _, player: single(player.eye_height))
_define("Vector3 GetPosition(this)", lambda _, player: _vector(player.position))
_define("Vector3 GetVelocity(this)", lambda _, player: _vector(player.velocity))
_define("Quaternion GetRotation(this)", lambda _, player: _quaternion(player.rotation))
_define("string GetPlayerTag(this, string)", lambda client, player, name: client.player_tags[player].get(name))
_define("void SetPlayerTag(this, string, string)", lambda c, player, name, v: c.player_tags[player].update({name: v}))
_define("void ClearPlayerTags(this)", lambda client, player: client.player_tags[player].clear())


def _vector(items: Any) -> Vector3:
    return Vector3(*map(single, items))


def _quaternion(items: Any) -> Quaternion:
    return Quaternion(*map(single, items))


def _pose(player: Player, part: str) -> tuple[Vector3, Quaternion] | None:
    given = player.poses.get(part)
    return (_vector(given[0]), _quaternion(given[1])) if given else None


def _tracking_data(_client: Client, player: Player, kind: int) -> Record:
    part = to_text(Box(_TRACKING_TYPE, kind))
    pose = _pose(player, part)
    if pose is None:
        if part.endswith("Hand"):
            raise NotSimulated(f"the {part} of {player.name}, for which the host has given no pose,")
        height = algebra.scale(algebra.UP, player.eye_height if part == "Head" else 0)
        pose = algebra.add(_vector(player.position), height), _quaternion(player.rotation)
    return Record.of({"position": pose[0], "rotation": pose[1]})


def _bone(player: Player, bone: int) -> tuple[Vector3, Quaternion]:
    """A bone without a pose is one that the avatar lacks."""
    return _pose(player, to_text(Box("UnityEngineHumanBodyBones", bone))) or (algebra.ZERO, rotations.IDENTITY)


_define(f"VRCSDKBaseVRCPlayerApiTrackingData GetTrackingData(this, {_TRACKING_TYPE})", _tracking_data)
_define("Vector3 GetBonePosition(this, HumanBodyBones)", lambda _, player, bone: _bone(player, bone)[0])
_define("Quaternion GetBoneRotation(this, HumanBodyBones)", lambda _, player, bone: _bone(player, bone)[1])


def _teleport(client: Client, player: Player, position: Vector3, rotation: Quaternion, *_options: Any) -> None:
    if player is client.player:
        player.position, player.rotation = position, rotation


def _set_velocity(client: Client, player: Player, velocity: Vector3) -> None:
    if player is client.player:
        player.velocity = velocity


_define("void SetVelocity(this, Vector3)", _set_velocity)
_ORIENTATION: Final = ", VRCSDKBaseVRC_SceneDescriptorSpawnOrientation"
for _options in ("", _ORIENTATION, _ORIENTATION + ", bool"):
    _define(f"void TeleportTo(this, Vector3, Quaternion{_options})", _teleport)


def is_owner(client: Client, player: Player | None, game_object: GameObject | None) -> bool:
    return game_object is not None and is_alive(game_object) and client.owner_of(game_object) is player


def player_objects(client: Client, player: Player) -> Array:
    return Array(GAME_OBJECT, list(client.player_objects.get(player, ())))


def find_in_player_objects(client: Client, player: Player, template: Component) -> Component | None:
    return client.shared.get((template.key, player))


def _pickup_in_hand(client: Client, player: Player, hand: int) -> Component | None:
    held = client.hands.get(to_text(Box("VRCSDKBaseVRC_PickupPickupHand", hand)))
    return held if player is client.player else None


_define("bool IsOwner(this, GameObject)", is_owner)
_define("GameObject[] GetPlayerObjects(this)", player_objects)
_define("Component FindComponentInPlayerObjects(this, Component)", find_in_player_objects)
_define("VRCSDKBaseVRC_Pickup GetPickupInHand(this, VRCSDKBaseVRC_PickupPickupHand)", _pickup_in_hand)
