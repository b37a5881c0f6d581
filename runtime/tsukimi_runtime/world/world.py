"""The instance as its host sees it: build a scene, let players join, and move time on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from time import monotonic
from typing import Any, Final

from tsukimi_runtime.externs.table import is_defined
from tsukimi_runtime.externs.types import OBJECT, is_value_type
from tsukimi_runtime.externs.unity.rotations import from_euler
from tsukimi_runtime.externs.vrchat.catalogue import PLAYER_OBJECT, UDON_BEHAVIOUR
from tsukimi_runtime.program import Program
from tsukimi_runtime.vm.runtime import Runtime
from tsukimi_runtime.world import presence
from tsukimi_runtime.world.behaviour import UdonBehaviour
from tsukimi_runtime.world.client import Client, LogEntry
from tsukimi_runtime.world.cloning import copy_scene
from tsukimi_runtime.world.conversion import create_stand_in, display_type, is_asset_type, to_udon
from tsukimi_runtime.world.errors import WorldError
from tsukimi_runtime.world.executor import EventHandler, Executor, HaltHandler
from tsukimi_runtime.world.frames import Clock
from tsukimi_runtime.world.game_object import GameObject, type_named
from tsukimi_runtime.world.network import Network
from tsukimi_runtime.world.objects import StandIn
from tsukimi_runtime.world.player import Player

# Seconds. A log that takes longer is waiting for its reader, such as a pager, which is no part of an event's time.
_LONG_WAIT: Final = 0.1


def refuse_simulated(udon_type: str, member: str) -> None:
    """Such a member never looks at what a host supplies for it, and leaves no record of its calls."""
    if is_defined(udon_type, member):
        raise WorldError(f"{display_type(udon_type)}.{member} is simulated, so use it or look at its effect instead")


class World:
    """With a `seed`, each hop of a message takes up to `latency` seconds, and messages overtake where VRChat's may.

    A world may take over the `runtime` of one that is finished, and so keep the code that it has translated.
    """

    def __init__(
        self,
        *,
        seed: int | None = None,
        latency: float = 0.2,
        frame_rate: float = 60.0,
        on_log: Callable[[LogEntry], None] | None = None,
        on_halt: HaltHandler | None = None,
        on_event: EventHandler | None = None,
        runtime: Runtime | None = None,
    ) -> None:
        if not (0 < frame_rate < inf and 0 <= latency < inf):
            raise WorldError("the frame rate must be positive, the latency must not be negative, and both be finite")
        self.seed = seed
        self.clock = Clock(frame_rate)
        self.executor = Executor(runtime or Runtime(), on_halt, on_event)
        self.executor.runtime.clock = lambda: self.clock.time
        self.executor.runtime.seed, self.executor.runtime.seeds_drawn = seed or 0, 0
        self.log_entries: list[LogEntry] = []
        self.answers: dict[tuple[str, str], Any] = {}
        self.network = Network(self, latency)
        self.instance_owner: Player | None = None
        # The scene is built on the first client, which runs it even if nobody is said to join.
        self.first_client = Client(self, Player(1, "Player 1"))
        self.clients = [self.first_client]
        self.player_object_templates: list[GameObject] = []  # The first client's, once the scene is sealed.
        self._clients_by_player = {self.first_client.player: self.first_client}
        self._on_log = on_log
        self._saved_scene: Client | None = None
        self._joins = 0

    def create(
        self,
        name: str,
        parent: GameObject | None = None,
        *,
        position: Sequence[float] = (0, 0, 0),
        euler_angles: Sequence[float] = (0, 0, 0),
        scale: Sequence[float] = (1, 1, 1),
        active: bool = True,
    ) -> GameObject:
        """An empty object, with a pose that is relative to its parent."""
        client = parent.client if parent else self.first_client
        pose = [to_udon(vector, "UnityEngineVector3", client) for vector in (position, euler_angles, scale)]
        game_object = GameObject(client, name, parent.transform if parent else None)
        game_object.is_active_self = active
        transform = game_object.transform
        transform.local_position, angles, transform.local_scale = pose
        transform.local_rotation = from_euler(angles)
        return game_object

    def add(self, program: Program, /, **fields: Any) -> UdonBehaviour:
        """A behaviour on an object of its own, which is named after its class."""
        return self.create(program.name.rpartition(".")[2]).add_behaviour(program, **fields)

    def asset(self, type_name: str, name: str = "", /, **properties: Any) -> StandIn:
        """An object that is no component, such as a "Material" or an "AudioClip"."""
        udon_type = type_named(type_name)
        if is_value_type(udon_type) or not is_asset_type(udon_type):
            raise WorldError(f"{type_name} cannot be an asset")
        return create_stand_in(udon_type, properties, name)

    def wire(self) -> None:
        """Points each serialized field of a behaviour type that is still null at the first behaviour that fits."""
        behaviours = self.first_client.behaviours
        fitting: dict[str, list[UdonBehaviour]] = {}
        for behaviour in behaviours:
            for name, wanted in behaviour.program.behaviour_fields.items():
                if wanted not in fitting:
                    fitting[wanted] = [other for other in behaviours if other.program.is_instance_of(wanted)]
                # A field of an interface type is declared as an Object.
                is_empty = behaviour.field_type(name) in (UDON_BEHAVIOUR, OBJECT) and behaviour[name] is None
                if is_empty and fitting[wanted]:
                    behaviour[name] = next((other for other in fitting[wanted] if other is not behaviour), behaviour)

    def answer(self, member: str, answer: Any) -> None:
        """Supplies the result of a member that is not simulated, such as "Physics.Raycast": a value or a function."""
        type_name, _, name = member.rpartition(".")
        udon_type = type_named(type_name)
        refuse_simulated(udon_type, name)
        self.answers[udon_type, name] = answer

    def seal(self) -> Client:
        """Ends the building of the scene: later joiners get it as it is now. Whatever runs a program calls this."""
        if self._saved_scene is None:
            for game_object in list(self.first_client.objects()):
                self._prepare(game_object)
            self._saved_scene = Client(self, Player(0, ""))
            copy_scene(self.first_client, self._saved_scene)
        return self._saved_scene

    def _prepare(self, game_object: GameObject) -> None:
        if game_object.components_of(PLAYER_OBJECT):
            self.player_object_templates.append(game_object)
            game_object.set_active(False)
        for component in game_object.components:
            component.prepare()

    def start(self, *, events: bool = True) -> None:
        """Raises OnEnable and Start on each active behaviour that has not had them. `events=False` skips both."""
        self.seal()
        for client in self.clients:
            client.loop.start_behaviours(events=events)

    def join(self, name: str | None = None, *, in_vr: bool = False, start_events: bool = True) -> Client:
        """Adds a player. The first takes the client on which the scene was built, and is the master."""
        scene = self.seal()
        self._joins += 1
        client = self.first_client
        if self._joins > 1:
            client = Client(self, Player(self._joins, f"Player {self._joins}"))
            copy_scene(scene, client)
            self.clients.append(client)
            self._clients_by_player[client.player] = client
        client.player.name, client.player.in_vr = name or client.player.name, in_vr
        presence.arrive(client, start_events)
        return client

    def leave(self, player: Client | Player) -> None:
        self.seal()
        self._joins = max(self._joins, 1)  # Whoever joins next cannot take the first client, which may be the leaver.
        presence.depart(self.client_of(player))

    def remove_client(self, client: Client) -> None:
        """One step of `leave`."""
        self.clients.remove(client)
        del self._clients_by_player[client.player]
        self.network.forget(client)

    def is_present(self, player: Player) -> bool:
        return player in self._clients_by_player

    def client_of(self, player: Client | Player) -> Client:
        client = self._clients_by_player.get(player.player if isinstance(player, Client) else player)
        if client is None:
            raise WorldError(f"{player!r} is not in the instance")
        return client

    @property
    def master(self) -> Player:
        if not self.clients:
            raise WorldError("everyone has left")
        return self.clients[0].player

    def step(self, frames: int = 1) -> None:
        if frames < 0:
            raise WorldError("time cannot go back")
        self.seal()
        for _ in range(frames):
            self.clock.frame += 1
            for client in list(self.clients):
                client.loop.run_frame()
            self.network.end_frame()

    def advance(self, seconds: float) -> None:
        if not 0 <= seconds < inf:
            raise WorldError("the time must be finite and not negative")
        self.step(round(seconds * self.clock.frame_rate))

    def deliver(self) -> None:
        """Sends what is waiting and delivers all that is under way, in no time. Replies wait for the next call."""
        self.seal()
        self.network.deliver()

    def settle(self, max_rounds: int = 100) -> None:
        """Delivers until no more replies come."""
        for _ in range(max_rounds):
            self.deliver()
            if self.network.is_quiet:
                return
        raise WorldError(f"the clients are still sending after {max_rounds} rounds")

    @property
    def log(self) -> list[str]:
        """What every client has logged, in order."""
        return [entry.text for entry in self.log_entries]

    def write_log(self, entry: LogEntry) -> None:
        self.log_entries.append(entry)
        if self._on_log:
            started = monotonic()
            self._on_log(entry)
            if (waited := monotonic() - started) > _LONG_WAIT:
                self.executor.runtime.deadline += waited
