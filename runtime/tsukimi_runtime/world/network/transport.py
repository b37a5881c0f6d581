"""Messages under way. Those of one channel keep their order; with a seed, others may overtake one another."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from math import inf
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from tsukimi_runtime.world.errors import WorldError

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.world import World


class _Message(NamedTuple):
    due: float
    number: int
    receiver: Client | None  # None for the server.
    arrive: Callable[[], None]
    is_relayed: bool


class Transport:
    def __init__(self, world: World, latency: float) -> None:
        self._world = world
        self._latency = latency
        self._random = None if world.seed is None else Random(world.seed)
        self._queue: list[_Message] = []
        self._last_due: dict[Hashable, float] = {}
        self._sent = 0
        self._now = 0.0  # When the message that is being delivered was due.

    def lag(self, seed: int, latency: float) -> None:
        """From now on, each hop takes a random time up to `latency`."""
        if not 0 <= latency < inf:
            raise WorldError("the delay must be finite and not negative")
        self._random, self._latency = Random(seed), latency

    @property
    def is_empty(self) -> bool:
        return not self._queue

    def send(
        self,
        receiver: Client | None,
        channel: Hashable,
        arrive: Callable[[], None],
        *,
        is_relayed: bool = False,
        is_urgent: bool = False,
    ) -> None:
        """A relayed message is the server's part of an earlier one. Without a seed, an urgent one arrives at once."""
        if is_urgent and self._random is None:
            arrive()
            return
        now = max(self._world.clock.time, self._now if is_relayed else 0.0)
        delay = self._random.uniform(0, self._latency) if self._random else 0.0
        due = self._last_due[receiver, channel] = max(now + delay, self._last_due.get((receiver, channel), 0.0))
        self._sent += 1
        heappush(self._queue, _Message(due, self._sent, receiver, arrive, is_relayed))

    def catch_up(self) -> None:
        """Delivers what the server has already passed on, ahead of news that it is about to give every client."""
        passed_on = sorted(message for message in self._queue if message.receiver)
        self._queue = sorted(message for message in self._queue if not message.receiver)
        for message in passed_on:
            if message.receiver and message.receiver.player.is_valid:
                message.arrive()

    def deliver(self, *, only_due: bool) -> None:
        """What the receivers send in reply stays for the next time."""
        last, replies = self._sent, []
        try:
            while self._queue and not (only_due and self._queue[0].due > self._world.clock.time):
                message = heappop(self._queue)
                if message.number > last and not message.is_relayed:
                    replies.append(message)
                elif message.receiver is None or message.receiver.player.is_valid:
                    self._now = message.due
                    message.arrive()
        finally:
            self._now = 0.0
            for message in replies:
                heappush(self._queue, message)
        if not self._queue:
            self._last_due.clear()
