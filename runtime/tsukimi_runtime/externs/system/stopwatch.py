"""System.Diagnostics.Stopwatch, which measures simulated time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.system.time_spans import MILLISECOND, SECOND, TimeSpan
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class

_WATCH: Final = Owner(define_class("System.Diagnostics.Stopwatch"))


def simulated_ticks(machine: Any) -> int:
    return round(float(machine.runtime.clock()) * SECOND)


@dataclass(slots=True, eq=False)
class Stopwatch:
    now: Callable[[], int]
    banked: int = 0
    started: int | None = None
    udon_type = _WATCH.name

    def elapsed(self) -> int:
        return self.banked + (0 if self.started is None else self.now() - self.started)

    def stop(self) -> None:
        self.banked, self.started = self.elapsed(), None

    def start(self) -> None:
        self.banked, self.started = self.elapsed(), self.now()

    def reset(self) -> None:
        self.banked, self.started = 0, None

    def restart(self) -> None:
        self.banked, self.started = 0, self.now()


def _define_stopwatch() -> None:
    _WATCH.in_world.add("Self ctor()", lambda machine: Stopwatch(partial(simulated_ticks, machine)))
    _WATCH.in_world.add(
        "Self StartNew()", lambda machine: Stopwatch(partial(simulated_ticks, machine), 0, simulated_ticks(machine))
    )
    _WATCH.in_world.add("long GetTimestamp()", simulated_ticks)
    _WATCH.constant("long", "Frequency", SECOND)
    _WATCH.constant("bool", "IsHighResolution", True)
    for method in (Stopwatch.start, Stopwatch.stop, Stopwatch.reset, Stopwatch.restart):
        _WATCH.add(f"void {method.__name__.title()}(this)", method)
    _WATCH.add("bool get_IsRunning(this)", lambda watch: watch.started is not None)
    _WATCH.add("long get_ElapsedTicks(this)", Stopwatch.elapsed)
    _WATCH.add("long get_ElapsedMilliseconds(this)", lambda watch: watch.elapsed() // MILLISECOND)
    _WATCH.add("TimeSpan get_Elapsed(this)", lambda watch: TimeSpan(watch.elapsed()))


_define_stopwatch()
