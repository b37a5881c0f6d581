"""Synced state. It goes from the owner to the server, which keeps the latest for late joiners and passes it on."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from tsukimi_runtime.world.objects import Replicated

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.game_object import GameObject
    from tsukimi_runtime.world.network.ownership import Ownership
    from tsukimi_runtime.world.network.transport import Transport
    from tsukimi_runtime.world.world import World

_CONTINUOUS_INTERVAL: Final = 0.2  # Seconds.


class _Snapshot(NamedTuple):
    state: Any
    send_time: float


class Replication:
    def __init__(self, world: World, transport: Transport, ownership: Ownership) -> None:
        self._world = world
        self._transport = transport
        self._ownership = ownership
        self._latest: dict[Hashable, _Snapshot] = {}

    def _senders(self, *, with_continuous: bool) -> Iterator[Replicated]:
        for client in list(self._world.clients):
            if not (with_continuous or client.may_want_serialization):
                continue
            for found in client.replicated[:]:
                is_due = found.wants_serialization or (with_continuous and found.sync_mode == "Continuous")
                if is_due and found.is_active_and_enabled:
                    yield found
            client.may_want_serialization = any(found.wants_serialization for found in client.replicated)

    @property
    def has_requests(self) -> bool:
        return any(self._senders(with_continuous=False))

    def flush(self, *, on_schedule: bool) -> None:
        """Sends what was requested, and continuous state if it is time."""
        clock, is_alone = self._world.clock, len(self._world.clients) < 2
        # VRChat serializes nothing for a player who is alone. Requests wait for the next to join.
        if on_schedule and is_alone:
            return
        is_time = not on_schedule or clock.frame % max(1, round(_CONTINUOUS_INTERVAL * clock.frame_rate)) == 0
        for component in self._senders(with_continuous=is_time and not is_alone):
            component.wants_serialization = False
            if component.sync_mode != "None" and self._is_owned_locally(component):
                self._send(component)

    def _is_owned_locally(self, component: Replicated) -> bool:
        return self._ownership.owner_of(component.game_object) is component.client.player

    def _send(self, component: Replicated) -> None:
        state = component.serialize()
        if state is not None:
            accept = partial(self._accept, component, _Snapshot(state, self._world.clock.time))
            # It shares a channel with the sender's request for ownership, and so cannot overtake that.
            self._transport.send(None, (component.client, component.game_object.key), accept, is_urgent=True)

    def _accept(self, source: Replicated, snapshot: _Snapshot) -> None:
        key = source.game_object.key
        if not self._world.clients or self._ownership.owner_on_server(key) is not source.client.player:
            return
        self._latest[source.key] = snapshot
        for client in self._world.clients:
            if client is not source.client and source.key in client.shared:
                apply = partial(self._apply, client.shared[source.key], snapshot)
                self._transport.send(client, key, apply, is_relayed=True)

    def _apply(self, component: Replicated, snapshot: _Snapshot) -> None:
        if not (component.is_destroyed or self._is_owned_locally(component)):
            component.deserialize(*snapshot)

    def correct(self, game_object: GameObject) -> None:
        """Restores the state of an object that its client wrongly believed it owned."""
        for component in game_object.components:
            if isinstance(component, Replicated) and component.key in self._latest:
                self._apply(component, self._latest[component.key])

    def brief(self, newcomer: Client) -> None:
        """Sends a late joiner the latest state of everything."""
        awaited = {key: snapshot for key, snapshot in self._latest.items() if key in newcomer.shared}

        def arrive(component: Replicated) -> None:
            self._apply(component, awaited[component.key])
            del awaited[component.key]
            newcomer.is_settled = not awaited

        newcomer.is_settled = not awaited
        for component in [newcomer.shared[key] for key in awaited]:
            self._transport.send(newcomer, component.game_object.key, partial(arrive, component), is_urgent=True)
