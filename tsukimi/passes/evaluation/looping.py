"""Chooses what to do with each loop: unroll it in full, or keep it, perhaps peeled or in groups."""

from collections import Counter
from typing import Final

from tsukimi.ir.analysis.loops import Loop
from tsukimi.ir.model import Const, integer
from tsukimi.passes.evaluation.loop_keeping import keep_loop, keep_loop_in_groups
from tsukimi.passes.evaluation.loop_strategy import LoopStrategy
from tsukimi.passes.evaluation.loop_summary import LoopSummary
from tsukimi.passes.evaluation.loop_unrolling import unroll
from tsukimi.passes.evaluation.merging import merge
from tsukimi.passes.evaluation.output import UNLIMITED, Spent
from tsukimi.passes.evaluation.paths import Arrival, Arrivals
from tsukimi.passes.evaluation.walker import Walker

_MOST_FAILURES: Final = 3  # In a row, to unroll one loop, as the turns of an outer one meet it.


class LoopEvaluator:
    def __init__(self, strategy: LoopStrategy) -> None:
        self._strategy = strategy
        self._summaries: dict[Loop, LoopSummary] = {}
        self._failures: Counter[Loop] = Counter()
        self._most_work = UNLIMITED.work  # Of the attempts under way. Past it they are lost, and start no others.

    def enter(self, walker: Walker, loop: Loop, arrival: Arrival, exits: Arrivals) -> None:
        if loop not in self._summaries:
            self._summaries[loop] = LoopSummary(walker, loop)
        summary = self._summaries[loop]
        trips = summary.begin(walker, arrival)
        spent = walker.output.spent
        ceiling = self._strategy.ceiling(loop, trips, arrival.guard_failed or loop.header.fallback, spent)
        if ceiling and self._failures[loop] < _MOST_FAILURES and spent.work < self._most_work:
            rest = self._try_to_unroll(walker, summary, arrival, exits, trips, ceiling)
            if rest is None:
                return
            arrival, trips = rest, summary.begin(walker, rest)
        self._keep(walker, summary, arrival, exits, trips)

    def _try_to_unroll(
        self, walker: Walker, summary: LoopSummary, arrival: Arrival, exits: Arrivals, trips: int | None, ceiling: Spent
    ) -> Arrival | None:
        """Returns the path into the turns that are left."""
        loop, outer_limit = summary.loop, self._most_work
        self._most_work = min(outer_limit, ceiling.work)
        remark, rest = unroll(walker, summary, arrival, exits, trips, ceiling._replace(work=self._most_work))
        self._most_work = outer_limit
        self._strategy.outcomes[loop] = remark
        if rest is None:
            self._failures[loop] = 0
        else:
            self._failures[loop] += 1
            for inner in loop.nest()[1:]:  # They may have failed only for want of the room that this one took.
                self._failures[inner] = 0
        return rest

    def _keep(self, walker: Walker, summary: LoopSummary, arrival: Arrival, exits: Arrivals, trips: int | None) -> None:
        loop, counter, strategy = summary.loop, summary.counter, self._strategy
        copies = 0 if loop.children else strategy.copies(loop, trips, walker.output.spent)
        if copies and summary.gains_by_peeling:
            # What the first turn has loaded or checked, the others need not.
            again = walker.walk_turn(loop, [arrival], exits)
            if not again:
                return
            arrival, trips = merge(walker.state, again), trips and trips - 1
            copies = strategy.copies(loop, trips, walker.output.spent)
        if copies <= 1 or counter is None or counter.limit in summary.varying:
            keep_loop(walker, summary, arrival, exits)
            return

        why_kept = strategy.outcomes.get(loop, "").partition(";")[0]
        strategy.outcomes[loop] = "; ".join(filter(None, [why_kept, f"{copies} turns in one"]))
        walker.output.move_to(arrival.scope)
        start = walker.output.known(arrival.values[counter.position])
        rest = keep_loop_in_groups(walker, summary, counter, arrival, exits, copies)
        if rest and trips is not None and isinstance(start, Const):
            grouped, left_over = trips - trips % copies, trips % copies
            rest.values[counter.position] = integer(start.value + grouped * counter.step)
            rest = unroll(walker, summary, rest, exits, left_over, UNLIMITED).rest
        if rest:
            keep_loop(walker, summary, rest, exits)
