"""Networking and NetworkCalling."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class
from tsukimi_runtime.externs.unity.game_objects import destroy_later
from tsukimi_runtime.externs.vrchat import players
from tsukimi_runtime.externs.vrchat.behaviours import define_network_send
from tsukimi_runtime.externs.vrchat.catalogue import EVENT_RECEIVER, PLAYER
from tsukimi_runtime.externs.vrchat.utilities import is_valid
from tsukimi_runtime.externs.world_access import define_on_client, is_alive
from tsukimi_runtime.integer_ranges import wrap

if TYPE_CHECKING:
    from tsukimi_runtime.vm.machine import Machine
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.game_object import GameObject
    from tsukimi_runtime.world.player import Player

NETWORKING: Final = Owner("VRCSDKBaseNetworking", "UnityEngine", world=True)
CALLING: Final = Owner(define_class("VRC.SDK3.UdonNetworkCalling.NetworkCalling"), world=True)

# The server's clock did not start with the instance, and a program must not assume that it did.
_SERVER_EPOCH: Final = 100_000.0

_define: Final = partial(define_on_client, NETWORKING)


def _owner(client: Client, game_object: GameObject) -> Player | None:
    return client.owner_of(game_object) if is_alive(game_object) else None


def _set_owner(client: Client, player: Player | None, game_object: GameObject) -> None:
    if player is not None and is_alive(game_object):
        client.world.network.ownership.request(game_object, player)


def _instance_owner(client: Client) -> Player | None:
    owner = client.world.instance_owner
    return owner if is_valid(owner) else None


def _server_time(client: Client) -> float:
    return _SERVER_EPOCH + client.world.clock.time


@NETWORKING.define("SystemDateTime GetNetworkDateTime()")
def _date_time(machine: Machine) -> Any:
    from tsukimi_runtime.externs.system.dates import utc_now  # Few of the programs that use Networking need dates.

    return utc_now(machine)


NETWORKING.add("void Destroy(GameObject)", destroy_later)
NETWORKING.add("double CalculateServerDeltaTime(double, double)", lambda _, later, earlier: later - earlier)
_define(f"{PLAYER} get_LocalPlayer()", lambda client: client.player)
_define(f"{PLAYER} get_Master()", lambda client: client.world.master)
_define(f"{PLAYER} get_InstanceOwner()", _instance_owner)
_define("bool get_IsMaster()", lambda client: client.player is client.world.master)
_define("bool get_IsInstanceOwner()", lambda client: client.player is client.world.instance_owner)
_define("bool get_IsNetworkSettled()", lambda client: client.is_settled)
_define("bool get_IsClogged()", lambda client: client.is_clogged)
_define("bool IsObjectReady(GameObject)", lambda client, game_object: client.is_settled and is_alive(game_object))
_define(f"{PLAYER} GetOwner(GameObject)", _owner)
_define(f"void SetOwner({PLAYER}, GameObject)", _set_owner)
_define(f"bool IsOwner({PLAYER}, GameObject)", players.is_owner)
_define("bool IsOwner(GameObject)", lambda client, game_object: players.is_owner(client, client.player, game_object))
_define(f"GameObject[] GetPlayerObjects({PLAYER})", players.player_objects)
_define(f"Component FindComponentInPlayerObjects({PLAYER}, Component)", players.find_in_player_objects)
_define("double GetServerTimeInSeconds()", _server_time)
_define("int GetServerTimeInMilliseconds()", lambda client: wrap(round(_server_time(client) * 1000)))
for _subject in (PLAYER, "GameObject"):
    # Nothing is interpolated, so nothing is shown as it was earlier.
    _define(f"float SimulationTime({_subject})", lambda client, _: single(client.time))


def _queued(client: Client, *method: Any) -> int:
    return client.world.network.events.queued(client, *method)


define_network_send(CALLING, EVENT_RECEIVER)
define_on_client(CALLING, "int GetAllQueuedEvents()", _queued)
define_on_client(CALLING, f"int GetQueuedEvents({EVENT_RECEIVER}, string)", _queued)
define_on_client(CALLING, f"{PLAYER} get_CallingPlayer()", lambda client: client.calling_player)
define_on_client(CALLING, "bool get_InNetworkCall()", lambda client: client.calling_player is not None)
