"""The clock, and one client's frame in VRChat's order."""

from __future__ import annotations

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from operator import attrgetter
from typing import TYPE_CHECKING, Final, NamedTuple

from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.world.behaviour import UdonBehaviour, event_entry

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.objects import UnityObject

# Keeps a delay such as 0.1f, which is a little over a tenth, from costing one more frame.
TIME_TOLERANCE: Final = 1e-5

# A Start that instantiates its own object would never let the frame begin. What is left waits for the next frame.
_MAX_START_ROUNDS: Final = 100
_IN_ORDER: Final = attrgetter("execution_order")


class Phase(IntEnum):
    """VRChat's EventTiming, then the point at which Destroy takes effect."""

    Update = 0
    LateUpdate = 1
    PostLateUpdate = 2
    FixedUpdate = 3
    EndOfFrame = 4


@dataclass(slots=True)
class Clock:
    frame_rate: float
    frame: int = 0

    @property
    def time(self) -> float:
        return self.frame / self.frame_rate


class _Timer(NamedTuple):
    frame: int  # The first in which it is due.
    time: float
    number: int  # Those that are due at one time keep their order.
    action: Callable[[], None]


class _PhaseWork:
    """What one phase does in each frame. It takes no time for the behaviours and timers that it has no use for."""

    def __init__(self, phase: Phase) -> None:
        self.event = phase.name
        self.entry = None if phase is Phase.EndOfFrame else event_entry(phase.name)
        self.behaviours: list[UdonBehaviour] = []  # Those that have started and have the event, in order.
        self.timers: list[_Timer] = []  # A heap.

    def run(self, frame: int) -> None:
        if self.entry:
            for behaviour in self.behaviours:
                if behaviour.is_running:
                    behaviour.run(self.entry, self.event)
        timers = self.timers
        while timers and timers[0].frame <= frame:
            heappop(timers).action()


class FrameLoop:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._clock = client.world.clock
        self._work: dict[int, _PhaseWork] = {phase: _PhaseWork(phase) for phase in Phase}
        self._fixed_work = self._work[Phase.FixedUpdate]
        self._later_work = [work for work in self._work.values() if work is not self._fixed_work]
        self._timer_numbers = count()
        self._unstarted: set[UdonBehaviour] = set()
        self._has_destroyed = False
        # VRChat steps physics at the rate of the display.
        self.fixed_delta_time = 1 / self._clock.frame_rate
        self.fixed_time = 0.0
        self.in_fixed_step = False

    @property
    def delta_time(self) -> float:
        return single(self.fixed_delta_time if self.in_fixed_step else 1 / self._clock.frame_rate)

    def destroy_later(self, target: UnityObject, seconds: float) -> None:
        self.schedule(target.destroy, Phase.EndOfFrame, seconds=seconds)

    def schedule(self, action: Callable[[], None], phase: int, *, seconds: float = 0.0, frames: int = 0) -> None:
        """The action runs once both delays are over. An unknown phase counts as Update."""
        clock = self._clock
        time = clock.time + seconds - TIME_TOLERANCE
        if time < inf:  # An endless delay, or one that is NaN, is never over.
            frame = ceil(max(clock.frame + frames, time * clock.frame_rate))
            work = self._work.get(phase) or self._work[Phase.Update]
            heappush(work.timers, _Timer(frame, time, next(self._timer_numbers), action))

    def note_unstarted(self, behaviour: UdonBehaviour) -> None:
        """A behaviour that has not started is new, or may have become active."""
        self._unstarted.add(behaviour)

    def note_destruction(self) -> None:
        self._has_destroyed = True

    def start_behaviours(self, *, events: bool = True) -> None:
        """Starts all that have become active, with any that their own Start activates."""
        rounds = 0
        while self._unstarted and rounds < _MAX_START_ROUNDS:
            rounds += 1
            self._unstarted = {behaviour for behaviour in self._unstarted if behaviour.can_start}
            for behaviour in sorted(self._unstarted, key=_IN_ORDER):
                self._unstarted.discard(behaviour)
                if behaviour.can_start:  # An earlier one's Start may have changed that.
                    self._start(behaviour, events)

    def _start(self, behaviour: UdonBehaviour, events: bool) -> None:
        for work in self._work.values():
            if work.entry in behaviour.program.entries:
                insort(work.behaviours, behaviour, key=_IN_ORDER)
        behaviour.start(events=events)

    def run_frame(self) -> None:
        if self._has_destroyed:
            self._has_destroyed = False
            for work in self._work.values():
                work.behaviours = [behaviour for behaviour in work.behaviours if not behaviour.is_destroyed]
        self.start_behaviours()
        frame, now = self._clock.frame, self._client.time + TIME_TOLERANCE
        self.in_fixed_step = True
        try:
            while self.fixed_time + self.fixed_delta_time <= now:
                self.fixed_time += self.fixed_delta_time
                self._fixed_work.run(frame)
        finally:
            self.in_fixed_step = False
        for work in self._later_work:
            if work.behaviours or work.timers:
                work.run(frame)
