"""The network between the clients of a world.

`transport` carries the messages, and each other module is one of VRChat's services on top of it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from tsukimi_runtime.world.network.events import NetworkEvents
from tsukimi_runtime.world.network.ownership import Ownership
from tsukimi_runtime.world.network.player_data import PlayerData
from tsukimi_runtime.world.network.replication import Replication
from tsukimi_runtime.world.network.transport import Transport

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.world import World


class Network:
    def __init__(self, world: World, latency: float) -> None:
        self.transport = Transport(world, latency)
        self.ownership = Ownership(world, self.transport)
        self.replication = Replication(world, self.transport, self.ownership)
        self.events = NetworkEvents(world, self.transport)
        self.player_data = PlayerData(world, self.transport)

    @property
    def is_quiet(self) -> bool:
        return self.transport.is_empty and not (self.replication.has_requests or self.player_data.has_changes)

    def end_frame(self) -> None:
        self.events.release()
        self.replication.flush(on_schedule=True)
        self.player_data.flush()
        self.transport.deliver(only_due=True)

    def deliver(self) -> None:
        self.events.release(ignore_rates=True)
        self.replication.flush(on_schedule=False)
        self.player_data.flush()
        self.transport.deliver(only_due=False)

    def forget(self, client: Client) -> None:
        self.ownership.release(client.player)
        self.events.forget(client)
