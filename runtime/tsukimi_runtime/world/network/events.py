"""SendCustomNetworkEvent: its targets, its checks on parameters, and its rate limits."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from heapq import heappop, heappush
from math import ceil
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from tsukimi_runtime.externs.types import type_of, unbox, zero_value
from tsukimi_runtime.program import NetworkEntry
from tsukimi_runtime.world.frames import TIME_TOLERANCE
from tsukimi_runtime.world.payloads import detach, payload_size

if TYPE_CHECKING:
    from tsukimi_runtime.world.behaviour import UdonBehaviour
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.network.transport import Transport
    from tsukimi_runtime.world.world import World

_ALL, _OWNER, _OTHERS, _SELF = range(4)  # NetworkEventTarget.
_DEFAULT_RATE: Final = 5  # Events a second.
_MAX_BYTES: Final = 16 * 1024
_BYTES_PER_PART: Final = 1024


class _Event(NamedTuple):
    source: UdonBehaviour
    name: str
    entry: NetworkEntry | None  # None for a legacy event, which goes to every behaviour of the object.
    arguments: list[Any]
    receivers: list[Client]
    parts: int  # How many events the rate limit takes it for.


_Method = tuple["UdonBehaviour", str]


@dataclass(slots=True)
class _Outbox:
    """The events of one method that its rate limit holds back."""

    events: deque[_Event] = field(default_factory=deque)
    parts: int = 0  # Of all of them.
    departures: list[float] = field(default_factory=list)  # A heap of the times of the parts sent in the last second.

    def add(self, event: _Event) -> None:
        self.events.append(event)
        self.parts += event.parts

    def take_allowed(self, now: float, *, ignore_rate: bool) -> Iterator[_Event]:
        departures = self.departures
        while departures and departures[0] + 1 - TIME_TOLERANCE <= now:
            heappop(departures)
        while self.events:
            event = self.events[0]
            rate = event.entry.rate if event.entry else _DEFAULT_RATE
            if departures and len(departures) + event.parts > rate and not ignore_rate:
                return
            self.events.popleft()
            self.parts -= event.parts
            # The parts beyond one second's allowance count against the seconds that follow.
            for part in range(event.parts):
                heappush(departures, now + part // max(rate, 1))
            yield event


class NetworkEvents:
    def __init__(self, world: World, transport: Transport) -> None:
        self._world = world
        self._transport = transport
        self._outboxes: dict[_Method, _Outbox] = defaultdict(_Outbox)
        self._waiting: dict[_Method, _Outbox] = {}  # Those that are not empty.

    def send(self, source: UdonBehaviour, target: int, name: str, arguments: Sequence[Any]) -> None:
        """`arguments` are boxed. As in VRChat, a call that cannot be sent logs an error and does not halt."""
        client, manifest = source.client, source.program.manifest
        entry = next((found for found in manifest.network_entries if found.name == name), None) if manifest else None
        types = [type for _, type in entry.parameters] if entry else []
        problem = _find_problem(source, name, entry, types, arguments)
        if problem:
            client.write_log("error", f"The network event '{name}' of {source.name} was not sent: {problem}.")
            return
        values = [
            zero_value(type) if argument is None else detach(unbox(argument))
            for argument, type in zip(arguments, types, strict=True)
        ]
        receivers = [other for other in self._world.clients if _is_target(other, source, target)]
        remote = [other for other in receivers if other is not client and source.key is not None]
        parts = max(1, ceil(_size(values, types) / _BYTES_PER_PART))
        event = _Event(source, name, entry, values, remote, parts)
        if remote:
            self._waiting.setdefault((source, name), self._outboxes[source, name]).add(event)
            self._release(source, name, ignore_rate=False)
        if client in receivers:
            self._receive(event, source)

    def release(self, *, ignore_rates: bool = False) -> None:
        for source, name in list(self._waiting):
            self._release(source, name, ignore_rate=ignore_rates)

    def _release(self, source: UdonBehaviour, name: str, *, ignore_rate: bool) -> None:
        outbox = self._waiting[source, name]
        for event in outbox.take_allowed(self._world.clock.time, ignore_rate=ignore_rate):
            for client in event.receivers:
                self._transport.send(client, source.client, partial(self._receive, event, client.shared[source.key]))
        if not outbox.events:
            del self._waiting[source, name]

    def _receive(self, event: _Event, target: UdonBehaviour) -> None:
        client = target.client
        outer, client.calling_player = client.calling_player, event.source.client.player
        try:
            if event.entry:
                for (symbol, _), value in zip(event.entry.parameters, event.arguments, strict=True):
                    target.machine.set(symbol, detach(value))
                target.run(event.name)
            else:
                for behaviour in target.game_object.networked_behaviours:
                    behaviour.run(event.name)
        finally:
            client.calling_player = outer

    def queued(self, client: Client, source: UdonBehaviour | None = None, name: str | None = None) -> int:
        """How many events the rate limits hold back: all of a client's, or those of one method."""
        own = {method: outbox for method, outbox in self._waiting.items() if method[0].client is client}
        return sum(outbox.parts for method, outbox in own.items() if source is None or method == (source, name))

    def forget(self, client: Client) -> None:
        for key in [key for key in self._waiting if key[0].client is client]:
            del self._waiting[key]


def _is_target(client: Client, source: UdonBehaviour, target: int) -> bool:
    if target == _OWNER:
        return client.player is source.client.owner_of(source)
    return target in (_ALL, _SELF if client is source.client else _OTHERS)


def _size(values: Sequence[Any], types: Sequence[str]) -> int:
    return sum(payload_size(value, type, "utf-8") for value, type in zip(values, types, strict=True))


def _find_problem(
    source: UdonBehaviour, name: str, entry: NetworkEntry | None, types: list[str], arguments: Sequence[Any]
) -> str | None:
    if source.declared_sync_mode == "None":
        return "the behaviour's sync mode is None"
    if entry is None and (arguments or name.startswith("_")):
        return "the method is not [NetworkCallable]"
    if len(arguments) != len(types):
        return f"it takes {len(types)} parameters, not {len(arguments)}"
    for position, (argument, type) in enumerate(zip(arguments, types, strict=True), 1):
        if argument is not None and type_of(argument) != type:
            return f"parameter {position} is {type}, not {type_of(argument)}"
    if _size([unbox(argument) for argument in arguments], types) > _MAX_BYTES:
        return f"its parameters take more than {_MAX_BYTES:,} bytes"
    return None
