"""Who owns each object. A client believes its own request at once; the server decides, and all come to agree."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tsukimi_runtime.externs.types import unbox
from tsukimi_runtime.world.game_object import GameObject
from tsukimi_runtime.world.player import Player, PlayerKey

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.network.transport import Transport
    from tsukimi_runtime.world.world import World


@dataclass(eq=False, slots=True)
class _Request:
    requester: Client
    key: Hashable
    owner: Player


class Ownership:
    def __init__(self, world: World, transport: Transport) -> None:
        self._world = world
        self._transport = transport
        # An object with no entry belongs to the master.
        self._decided: dict[Hashable, Player] = {}  # By the server.
        self._known: dict[GameObject, Player] = {}  # The last decision that the object's client has heard of.
        self._pending: dict[GameObject, _Request] = {}  # The client's own request, until it hears the decision.

    def owner_of(self, game_object: GameObject) -> Player:
        """As far as the object's own client knows."""
        request = self._pending.get(game_object)
        return self._or_default(game_object.key, request.owner if request else self._known.get(game_object))

    def owner_on_server(self, key: Hashable) -> Player:
        return self._or_default(key, self._decided.get(key))

    def _or_default(self, key: Hashable, owner: Player | None) -> Player:
        if isinstance(key, PlayerKey):
            return key.player
        return owner if owner and self._world.is_present(owner) else self._world.master

    def owned_by(self, player: Player, client: Client) -> list[GameObject]:
        """Of the objects that have a behaviour to be told."""
        objects = dict.fromkeys(behaviour.game_object for behaviour in client.behaviours)
        return [found for found in objects if _can_change_hands(found) and self.owner_of(found) is player]

    def request(self, game_object: GameObject, owner: Player) -> None:
        """Networking.SetOwner."""
        key = game_object.key
        if not _can_change_hands(game_object) or not owner.is_valid or self.owner_of(game_object) is owner:
            return
        request = _Request(game_object.client, key, owner)
        if _approves(game_object, request):
            self._pending[game_object] = request
            game_object.announce_owner()
            # The event may have passed the object on already.
            if self._pending.get(game_object) is request:
                self._transport.send(None, (request.requester, key), partial(self._decide, request), is_urgent=True)

    def _decide(self, request: _Request) -> None:
        if not self._world.is_present(request.owner):
            return
        judge = self._world.client_of(self.owner_on_server(request.key))
        if judge is request.requester or _approves(judge.shared[request.key], request):
            self._decided[request.key] = request.owner
            told = list(self._world.clients)
        else:
            told = [request.requester]
        owner = self.owner_on_server(request.key)
        for client in told:
            learn = partial(self._learn, client.shared[request.key], request, owner)
            self._transport.send(client, request.key, learn, is_relayed=True, is_urgent=True)

    def _learn(self, game_object: GameObject, request: _Request, owner: Player) -> None:
        believed = self.owner_of(game_object)
        self._known[game_object] = owner
        if self._pending.get(game_object) is request:
            del self._pending[game_object]
        if self.owner_of(game_object) is not believed:
            game_object.announce_owner()
        if owner is not request.owner:
            self._world.network.replication.correct(game_object)

    def brief(self, newcomer: Client) -> None:
        """Tells a late joiner who owns what."""
        self._known.update((newcomer.shared[key], owner) for key, owner in self._decided.items())

    def release(self, leaver: Player) -> None:
        self._pending = {found: request for found, request in self._pending.items() if request.owner is not leaver}


def _can_change_hands(game_object: GameObject) -> bool:
    """Neither a local object nor a player object can."""
    return game_object.key is not None and not isinstance(game_object.key, PlayerKey)


def _approves(game_object: GameObject, request: _Request) -> bool:
    return all(
        unbox(behaviour.get_variable("__returnValue")) is not False
        for behaviour in game_object.networked_behaviours
        if behaviour.fire("OnOwnershipRequest", requester=request.requester.player, newOwner=request.owner)
    )
