"""One player's copy of the scene, and what that player does in it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any, Final, NamedTuple, TypeVar

from tsukimi_runtime.externs.unity.randomness import Generator
from tsukimi_runtime.world.behaviour import UdonBehaviour, event_entry
from tsukimi_runtime.world.cloning import instantiate
from tsukimi_runtime.world.components import Pickup
from tsukimi_runtime.world.errors import WorldError
from tsukimi_runtime.world.frames import FrameLoop
from tsukimi_runtime.world.game_object import GameObject, type_named
from tsukimi_runtime.world.objects import Component, Replicated, StandIn
from tsukimi_runtime.world.player import DEFAULT_SETTINGS, Player

if TYPE_CHECKING:
    from tsukimi_runtime.world.transform import Transform
    from tsukimi_runtime.world.world import World

_Shared = TypeVar("_Shared", bound=StandIn)
_SEED_SPACING: Final = 7919  # Keeps the clients of worlds with neighbouring seeds from sharing a sequence.


class LogEntry(NamedTuple):
    kind: str  # "log", "warning" or "error".
    text: str
    player: Player


class Client:
    def __init__(self, world: World, player: Player) -> None:
        self.world = world
        self.player = player
        self.join_frame = world.clock.frame
        self.join_time = world.clock.time
        self.roots: list[Transform] = []
        self.behaviours: dict[UdonBehaviour, None] = {}  # As a set that keeps their order.
        self.shared: dict[Hashable, Any] = {}  # By key, the objects that other clients have too.
        self.replicated: list[Replicated] = []  # Those of `shared` that send their state.
        self.may_want_serialization = False  # Unless it is set, none of them has a request.
        self.statics: dict[str, StandIn] = {}
        self._player_settings: dict[Player, StandIn] = {}
        self.player_objects: dict[Player, list[GameObject]] = {}
        self.player_tags: dict[Player, dict[str, str | None]] = defaultdict(dict)
        self.hands: dict[str, Pickup] = {}  # What the player holds, by "Left" and "Right".
        self.calling_player: Player | None = None
        self.is_settled = True  # False while a late joiner's state is under way.
        self.is_clogged = False  # Only the host sets this: bandwidth is not simulated.
        self.random = Generator((world.seed or 0) * _SEED_SPACING + player.id)
        self.loop = FrameLoop(self)

    def __repr__(self) -> str:
        return f"<Client of {self.player.name}>"

    @property
    def time(self) -> float:
        """As in VRChat, each client counts from its own launch."""
        return self.world.clock.time - self.join_time

    @property
    def log(self) -> list[str]:
        return [entry.text for entry in self.world.log_entries if entry.player is self.player]

    def write_log(self, kind: str, text: str) -> None:
        self.world.write_log(LogEntry(kind, text, self.player))

    def share(self, member: StandIn, key: Hashable) -> None:
        member.key = key
        self.shared[key] = member
        if isinstance(member, Replicated):
            self.replicated.append(member)

    def view(self, member: _Shared) -> _Shared:
        """This client's counterpart of an object, component or asset."""
        found: _Shared = self.shared.get(member.key, member)
        if isinstance(found, (GameObject, Component)) and found.client is not self:
            raise WorldError(f"{member!r} exists only on the client of {found.client.player.name}")
        return found

    def static(self, type_name: str) -> StandIn:
        """What stores the static properties, and records the static calls, of a type such as "RenderSettings"."""
        udon_type = type_name if type_name in self.statics else type_named(type_name)
        if udon_type not in self.statics:
            self.statics[udon_type] = StandIn(udon_type)
        return self.statics[udon_type]

    def settings_of(self, player: Player) -> StandIn:
        """What stores this client's settings for a player, such as "VoiceGain", and records its calls on them."""
        if player not in self._player_settings:
            self._player_settings[player] = StandIn(player.udon_type, DEFAULT_SETTINGS)
        return self._player_settings[player]

    def instantiate(self, original: GameObject) -> GameObject:
        """A copy that exists on this client only."""
        return instantiate(self.view(original))

    def objects(self) -> Iterator[GameObject]:
        """The whole scene, depth first."""
        return (transform.game_object for root in self.roots for transform in root.subtree())

    def find(self, path: str) -> GameObject | None:
        """GameObject.Find: an active object by its name or path, which a leading "/" ties to the scene's root."""
        name, _, rest = path.removeprefix("/").partition("/")
        objects = (root.game_object for root in self.roots) if path.startswith("/") else self.objects()
        for start in objects:
            if start.name == name and (end := start.transform.find(rest)) and end.game_object.is_active_in_hierarchy:
                return end.game_object
        return None

    def broadcast(self, event: str, /, **parameters: Any) -> None:
        """Raises a built-in event, such as "InputJump", on every behaviour."""
        for behaviour in self.handlers_of(event):
            behaviour.fire(event, **parameters)

    def handlers_of(self, event: str) -> list[UdonBehaviour]:
        entry = event_entry(event)
        return [behaviour for behaviour in self.behaviours if entry in behaviour.program.entries]

    def owner_of(self, target: GameObject | Component) -> Player:
        """Who this client takes to be the owner."""
        return self.world.network.ownership.owner_of(self._object(target))

    def owns(self, target: GameObject | Component) -> bool:
        return self.owner_of(target) is self.player

    def take_ownership(self, target: GameObject | Component) -> None:
        self.world.network.ownership.request(self._object(target), self.player)

    def interact(self, target: GameObject | Component) -> None:
        for behaviour in self._object(target).behaviours:
            if behaviour.is_active_and_enabled and not behaviour.ignores_interaction:
                behaviour.fire("Interact")

    def pick_up(self, target: GameObject | Component, hand: str = "Right") -> None:
        """Takes the object from whoever holds it, and its ownership with it."""
        pickup = self._pickup(target)
        if hand not in ("Left", "Right"):
            raise WorldError(f'a hand is "Left" or "Right", not {hand!r}')
        if pickup["pickupable"] and pickup.is_active_and_enabled and not pickup["IsHeld"]:
            for client in self.world.clients:
                if copy := client.shared.get(pickup.key):
                    copy.drop()
            pickup.grab(hand)

    def use(self, target: GameObject | Component) -> None:
        """Presses and releases the use button of a held pickup."""
        pickup = self._pickup(target)
        if not pickup["IsHeld"]:
            raise WorldError(f"{self.player.name} is not holding {pickup.name}")
        pickup.game_object.fire("OnPickupUseDown")
        pickup.game_object.fire("OnPickupUseUp")

    def drop(self, target: GameObject | Component) -> None:
        self._pickup(target).drop()

    def enter_trigger(self, target: GameObject | Component) -> None:
        self.announce(target, "OnPlayerTriggerEnter")

    def exit_trigger(self, target: GameObject | Component) -> None:
        self.announce(target, "OnPlayerTriggerExit")

    def announce(self, target: GameObject | Component, event: str) -> None:
        """Raises an event about this player on each client's copy of the object, where it is active."""
        own = self._object(target)
        for client in list(self.world.clients):
            copy = own if client is self else client.shared.get(own.key)
            if copy and copy.is_active_in_hierarchy:
                copy.fire(event, player=self.player)

    def check_presence(self) -> None:
        if not self.player.is_valid:
            raise WorldError(f"{self.player.name} has left")

    def _object(self, target: GameObject | Component) -> GameObject:
        self.check_presence()
        return self.view(target if isinstance(target, GameObject) else target.game_object)

    def _pickup(self, target: GameObject | Component) -> Pickup:
        for component in self._object(target).components:
            if isinstance(component, Pickup):
                return component
        raise WorldError(f"{target.name} has no VRCPickup")
