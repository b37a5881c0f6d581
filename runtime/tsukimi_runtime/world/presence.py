"""What every client sees when a player arrives or departs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tsukimi_runtime.world.cloning import instantiate
from tsukimi_runtime.world.player import Player, PlayerKey

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client


def _create_player_objects(client: Client, player: Player) -> None:
    copies = client.player_objects[player] = []
    for template in map(client.view, client.world.player_object_templates):
        if not template.is_destroyed:
            copy = instantiate(template, template.transform.parent, lambda source: PlayerKey(source.key, player))
            copy.set_active(True)
            copies.append(copy)


def arrive(newcomer: Client, start_events: bool) -> None:
    world, player = newcomer.world, newcomer.player
    others = [client for client in world.clients if client is not newcomer]
    for client in others:
        _create_player_objects(newcomer, client.player)
    for client in world.clients:
        _create_player_objects(client, player)
    world.network.ownership.brief(newcomer)
    newcomer.is_settled = not others
    for client in world.clients:
        client.loop.start_behaviours(events=start_events)
    for client in world.clients:
        newcomer.broadcast("OnPlayerJoined", player=client.player)
    if not others:
        newcomer.broadcast("OnMasterTransferred", newMaster=player)
    for client in others:
        client.broadcast("OnPlayerJoined", player=player)
    world.network.replication.brief(newcomer)
    world.network.player_data.restore(newcomer)


def depart(leaver: Client) -> None:
    world, player = leaver.world, leaver.player
    # Otherwise the heir could miss a state that the others get, or an event could come from a player who has gone.
    world.network.transport.catch_up()
    was_master = player is world.master
    orphans = {client: world.network.ownership.owned_by(player, client) for client in world.clients}
    world.remove_client(leaver)
    for client in world.clients:
        if was_master:
            client.broadcast("OnMasterTransferred", newMaster=world.master)
        for game_object in orphans[client]:
            game_object.announce_owner()
        client.broadcast("OnPlayerLeft", player=player)
        for game_object in client.player_objects.pop(player, ()):
            game_object.destroy()
        client.replicated = [found for found in client.replicated if not found.is_destroyed]
    player.is_valid = False
