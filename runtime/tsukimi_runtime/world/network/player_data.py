"""PlayerData: each player's saved values, which every client can read and which outlast a visit."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from tsukimi_runtime.values import Array
from tsukimi_runtime.world.payloads import detach

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.network.transport import Transport
    from tsukimi_runtime.world.player import Player
    from tsukimi_runtime.world.world import World


class Entry(NamedTuple):
    udon_type: str
    value: Any

    @property
    def content(self) -> tuple[str, Any]:
        return self.udon_type, self.value.items if isinstance(self.value, Array) else self.value


class PlayerData:
    def __init__(self, world: World, transport: Transport) -> None:
        self._world = world
        self._transport = transport
        # By display name, which stands for the account: whoever joins again under it gets the data back.
        self.saved: dict[str, dict[str, Entry]] = defaultdict(dict)
        self._views: dict[tuple[Client, Player], dict[str, Entry]] = defaultdict(dict)
        self._before_changes: dict[Client, dict[str, Entry]] = {}

    @property
    def has_changes(self) -> bool:
        return bool(self._before_changes)

    def get(self, client: Client, player: Player, key: str) -> Entry | None:
        entry = self._views[client, player].get(key)
        return entry and Entry(entry.udon_type, detach(entry.value))

    def set(self, client: Client, key: str, udon_type: str, value: Any) -> None:
        own = self._views[client, client.player]
        if client not in self._before_changes:
            self._before_changes[client] = dict(own)
        own[key] = Entry(udon_type, detach(value))

    def flush(self) -> None:
        changes, self._before_changes = self._before_changes, {}
        for sender, before in changes.items():
            player = sender.player
            data = dict(self._views[sender, player])
            if not player.is_valid or all(_state(before, data, key) == "Unchanged" for key in data):
                continue
            self.saved[player.name] = data
            for client in self._world.clients:
                if client is not sender:
                    self._transport.send(client, player, partial(self._receive, client, player, data))
            _announce(sender, player, data, partial(_state, before, data))

    def _receive(self, client: Client, player: Player, data: dict[str, Entry]) -> None:
        before, self._views[client, player] = self._views[client, player], dict(data)
        if player.is_valid:
            _announce(client, player, data, partial(_state, before, data))

    def restore(self, newcomer: Client) -> None:
        """The newcomer learns everyone's data, and everyone learns the newcomer's."""
        pairs = [(newcomer, client.player) for client in self._world.clients]
        pairs += [(client, newcomer.player) for client in self._world.clients if client is not newcomer]
        for client, player in pairs:
            restore = partial(self._restore, client, player, self.saved[player.name])
            self._transport.send(client, player, restore, is_urgent=True)

    def _restore(self, client: Client, player: Player, data: dict[str, Entry]) -> None:
        if not player.is_valid:
            return
        self._views[client, player].update(data)
        if data:
            _announce(client, player, data, lambda key: "Restored")
        client.broadcast("OnPlayerRestored", player=player)


def _state(before: dict[str, Entry], after: dict[str, Entry], key: str) -> str:
    if key not in before:
        return "Added"
    return "Unchanged" if before[key] is after[key] or before[key].content == after[key].content else "Changed"


def _announce(client: Client, player: Player, keys: Iterable[str], state_of: Callable[[str], str]) -> None:
    if client.handlers_of("OnPlayerDataUpdated"):
        client.broadcast("OnPlayerDataUpdated", player=player, infos=[(key, state_of(key)) for key in keys])
