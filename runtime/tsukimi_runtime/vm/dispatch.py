"""Runs an event, stretch by stretch: in the interpreter, or in a translation once the code is hot.

It also keeps the event within its limits of time and steps. The translator is imported when it is first needed, which a
short run is spared.
"""

from __future__ import annotations

from time import monotonic
from typing import TYPE_CHECKING, Final

from tsukimi_runtime.vm.counts import Counts
from tsukimi_runtime.vm.executable import Region
from tsukimi_runtime.vm.halts import HaltKind, Stop
from tsukimi_runtime.vm.interpreter import State, interpret
from tsukimi_runtime.vm.runtime import Runtime

if TYPE_CHECKING:
    from tsukimi_runtime.vm.translation import BoundRegion

# Counting steps takes long, so it is done after these numbers of turns, and from then on at intervals.
_EARLY_STEP_CHECKS: Final = (16, 64, 128)
_STEP_CHECK_INTERVAL: Final = 256
# A region that is entered this often probably hands over to a neighbour, and is translated again together with it.
_REGROW_AT: Final = frozenset(2000 * 8**power for power in range(4))
_SIDE_EXIT_WARMTH: Final = 4  # Code that hot code leads to is likely to run again, so it warms up sooner.
# So that no event stalls, each may translate a region or two, and then a word for every few that it has interpreted.
_CREDIT_A_WORD: Final = 32
_FREE_CREDIT: Final = _CREDIT_A_WORD * 20_000


class Dispatcher:
    def __init__(self, state: State, runtime: Runtime) -> None:
        self._state, self._runtime = state, runtime
        self._bound: dict[Region, BoundRegion] = {}

    def run(self, index: int, max_steps: int | None) -> None:
        """Runs from an index in the code until the event ends, or raises `Stop`."""
        state, runtime = self._state, self._runtime
        executable, machine = state.executable, state.machine
        entries, heat, length = executable.entries, executable.heat, len(executable.program.code)
        executable.credit = min(executable.credit, _FREE_CREDIT) if runtime.depth > 1 else _FREE_CREDIT
        earlier_steps = 0 if max_steps is None else self.counts().steps
        turns, warmth = 0, 1
        while index < length and not machine.halt:
            start = index
            if index in entries:
                index, warmth = self._run_region(index), _SIDE_EXIT_WARMTH
            elif index < 0:  # Translated code has handed the instruction at `~index` back.
                start = ~index
                index = interpret(state, start) if start < length else length
            else:
                heat[index] += warmth
                if heat[index] > runtime.hot_threshold and executable.credit >= 0:
                    self._translate(index)
                else:
                    index, warmth = interpret(state, index), 1
            if monotonic() > runtime.deadline:
                self._run_out_of_time(start)
            if max_steps is not None:
                turns += 1
                is_due = index >= length or turns in _EARLY_STEP_CHECKS or not turns % _STEP_CHECK_INTERVAL
                if is_due and self.counts().steps - earlier_steps > max_steps:
                    raise Stop(HaltKind.STEP_LIMIT, f"The event ran more than {max_steps:,} instructions.", index=start)

    def counts(self) -> Counts:
        """The machine's counts, brought up to date."""
        for bound in self._bound.values():
            bound.collect_counts()
        executable, counts = self._state.executable, self._state.counts
        counts.sum_up(executable.program.code, executable.opcode_counts)
        return counts

    def _run_out_of_time(self, index: int) -> None:
        runtime = self._runtime
        if not runtime.watchdog:
            message = f"Program execution time exceeded max VM time of {runtime.time_limit:.1f} seconds."
            raise Stop(HaltKind.TIME_LIMIT, message, index=index)
        if reason := runtime.watchdog():
            raise Stop(HaltKind.STEP_LIMIT, reason, index=index)
        runtime.deadline = monotonic() + runtime.time_limit

    def _run_region(self, index: int) -> int:
        region, head = self._state.executable.entries[index]
        region.runs += 1
        if region.runs in _REGROW_AT:
            self._translate(index, outgrown=region)
            return index
        return (self._bound.get(region) or self._bind(region)).run(head)

    def _bind(self, region: Region) -> BoundRegion:
        from tsukimi_runtime.vm.translation import BoundRegion

        if self._runtime.depth == 1:  # Otherwise a stale one may be in mid-run.
            for stale in [other for other in self._bound if other.is_stale]:
                self._bound.pop(stale).collect_counts()
        bound = self._bound[region] = BoundRegion(region, self._state)
        return bound

    def _translate(self, index: int, outgrown: Region | None = None) -> None:
        """An `outgrown` region is replaced only by a larger one, and only if it has run often enough to pay."""
        started = monotonic()
        from tsukimi_runtime.vm.translation import plan_region, translate

        executable = self._state.executable
        plan = plan_region(executable, index, self._runtime.hot_threshold, absorbs=outgrown is not None)
        if outgrown is None or (plan.blocks.keys() - outgrown.blocks and plan.words <= 2 * outgrown.runs):
            executable.install(translate(executable, plan))
            executable.credit -= _CREDIT_A_WORD * plan.words
        self._runtime.deadline += monotonic() - started  # The program is not to blame for this time.
