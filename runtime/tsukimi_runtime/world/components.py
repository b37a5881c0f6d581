"""VRChat's components that do more than store properties."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.vrchat.catalogue import OBJECT_POOL, OBJECT_SYNC, PICKUP
from tsukimi_runtime.world.conversion import to_udon
from tsukimi_runtime.world.objects import Component, Replicated, Supplied

if TYPE_CHECKING:
    from tsukimi_runtime.externs.unity.algebra import Vector3
    from tsukimi_runtime.externs.unity.rotations import Quaternion
    from tsukimi_runtime.world.game_object import GameObject


class Pickup(Component):
    def __init__(self, game_object: GameObject, udon_type: str) -> None:
        super().__init__(game_object, udon_type)
        self["pickupable"] = True
        self._hold(None)

    def _hold(self, hand: str | None) -> None:
        self["IsHeld"] = hand is not None
        self["currentPlayer"] = self.client.player if hand else None
        self["currentHand"] = hand or "None"

    def grab(self, hand: str) -> None:
        if held := self.client.hands.get(hand):
            held.drop()
        self.client.hands[hand] = self
        self._hold(hand)
        self.client.world.network.ownership.request(self.game_object, self.client.player)
        self.game_object.fire("OnPickup")

    def drop(self) -> None:
        for hand in [hand for hand, held in self.client.hands.items() if held is self]:
            del self.client.hands[hand]
            self._hold(None)
            self.game_object.fire("OnDrop")


class ObjectSync(Replicated):
    """Sends the pose of its object."""

    initial_pose: tuple[Vector3, Quaternion] | None = None  # Where Respawn puts it.

    @property
    def sync_mode(self) -> str:
        return "Continuous"

    def update_activity(self) -> None:
        """One that is added after the scene is sealed takes its pose from here."""
        self.initial_pose = self.initial_pose or self.serialize()

    def prepare(self) -> None:
        self.initial_pose = self.serialize()

    def blank_copy(self, game_object: GameObject) -> Component:
        copy = ObjectSync(game_object, self.udon_type)
        copy.initial_pose = self.initial_pose
        return copy

    def move(self, pose: Any) -> None:
        self.transform.position, self.transform.rotation = pose

    def serialize(self) -> Any:
        return self.transform.position, self.transform.rotation

    def deserialize(self, state: Any, send_time: float) -> None:
        self.move(state)


class ObjectPool(Replicated):
    """Hands out the objects of its `Pool` property, and sends which of them are active."""

    def __init__(self, game_object: GameObject, udon_type: str) -> None:
        super().__init__(game_object, udon_type)
        self._spawn_order: list[int] = []

    @property
    def sync_mode(self) -> str:
        return "Manual"

    @property
    def members(self) -> list[GameObject]:
        pool = self.properties.get("pool")
        if isinstance(pool, Supplied):
            pool = self.properties["pool"] = to_udon(pool.value, "UnityEngineGameObjectArray", self.client)
        return pool.items if pool else []

    @property
    def spawn_order(self) -> list[int]:
        """Indexes into `members`, which Shuffle rearranges."""
        if len(self._spawn_order) != len(self.members):
            self._spawn_order = list(range(len(self.members)))
        return self._spawn_order

    def prepare(self) -> None:
        for member in filter(None, self.members):
            member.set_active(False)

    def spawn(self) -> GameObject | None:
        members = self.members
        free = next((members[i] for i in self.spawn_order if members[i] and not members[i].is_active_self), None)
        return free if free and self._set_active(free, True) else None

    def take_back(self, member: GameObject | None) -> None:
        if member and member in self.members:
            self._set_active(member, False)

    def _set_active(self, member: GameObject, active: bool) -> bool:
        is_owner = self.client.owns(self.game_object)
        if is_owner:
            self.wants_serialization = True
            member.set_active(active)
        return is_owner

    def serialize(self) -> Any:
        return [bool(member and member.is_active_self) for member in self.members]

    def deserialize(self, state: Any, send_time: float) -> None:
        for member, active in zip(self.members, state, strict=False):
            if member:
                member.set_active(active)


_CLASSES: Final[dict[str, type[Component]]] = {PICKUP: Pickup, OBJECT_SYNC: ObjectSync, OBJECT_POOL: ObjectPool}


def create_component(game_object: GameObject, udon_type: str) -> Component:
    return _CLASSES.get(udon_type, Component)(game_object, udon_type)
