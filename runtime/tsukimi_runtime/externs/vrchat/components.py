"""The members of VRChat's components that change the scene."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.vrchat import catalogue
from tsukimi_runtime.externs.vrchat.catalogue import PLAYER
from tsukimi_runtime.externs.world_access import define_live

if TYPE_CHECKING:
    from tsukimi_runtime.world.components import ObjectSync
    from tsukimi_runtime.world.objects import Component
    from tsukimi_runtime.world.player import Player
    from tsukimi_runtime.world.transform import Transform

PICKUP: Final = Owner(catalogue.PICKUP, world=True)
POOL: Final = Owner(catalogue.OBJECT_POOL, "UnityEngine", world=True)
SYNC: Final = Owner(catalogue.OBJECT_SYNC, "UnityEngine")
STATION: Final = Owner("VRCSDK3ComponentsVRCStation", world=True)


def _teleport(sync: ObjectSync, target: Transform) -> None:
    sync.move((target.position, target.rotation))


def _announce(station: Component, player: Player, event: str) -> None:
    """Only the local player can be seated or unseated."""
    if player is station.client.player:
        station.client.announce(station, event)


define_live(PICKUP, "void Drop(this)", lambda pickup: pickup.drop())
define_live(
    PICKUP, f"void Drop(this, {PLAYER})", lambda pickup, by: pickup.drop() if by is pickup.client.player else None
)
define_live(POOL, "GameObject TryToSpawn(this)", lambda pool: pool.spawn())
define_live(POOL, "void Return(this, GameObject)", lambda pool, member: pool.take_back(member))
define_live(POOL, "void Shuffle(this)", lambda pool: pool.client.random.shuffle(pool.spawn_order))
define_live(SYNC, "void Respawn(this)", lambda sync: sync.move(sync.initial_pose))
define_live(SYNC, "void TeleportTo(this, Transform)", _teleport)
define_live(STATION, f"void UseStation(this, {PLAYER})", lambda s, player: _announce(s, player, "OnStationEntered"))
define_live(STATION, f"void ExitStation(this, {PLAYER})", lambda s, player: _announce(s, player, "OnStationExited"))
