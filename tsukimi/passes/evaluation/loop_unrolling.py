"""Unrolls a loop by walking one turn after another, and gives up as soon as that is seen not to pay or not to fit."""

from collections import defaultdict
from typing import Final, NamedTuple

from tsukimi.ir import cfg
from tsukimi.passes.evaluation.loop_summary import LoopSummary
from tsukimi.passes.evaluation.merging import merge
from tsukimi.passes.evaluation.output import Spent
from tsukimi.passes.evaluation.paths import Arrival, Arrivals
from tsukimi.passes.evaluation.walker import Walker

UNROLLED: Final = "unrolled in full"
TOO_MANY_TURNS: Final = "not unrolled in full: it has too many turns"
SAVES_LITTLE: Final = "not unrolled in full: that would save little"
_OVER_BUDGET: Final = "not unrolled in full: it would pass the budget"
_UNCOUNTED: Final = "not unrolled in full: the number of turns is not known"
_LEAST_WORK_PER_TURN: Final = 3
_MOST_UNCOUNTED_TURNS: Final = 2048
_MOST_DOUBTFUL_TURNS: Final = 64  # Of an uncounted loop that may have been left already.
_MOST_SIZE_PER_GAIN: Final = 40  # Externs written for each one saved.
# The first turns do work that the others share, so up to here nothing is projected from them.
_TRIAL_WORK: Final = 5000
# A loop that gains much may have only its first turns unrolled, given this much room, if this share of them fits.
_LEAST_ROOM_FOR_PART: Final = 5000
_LEAST_PART: Final = 0.5


class Attempt(NamedTuple):
    remark: str
    rest: Arrival | None  # The path into the turns that are left.


def unroll(
    walker: Walker, summary: LoopSummary, arrival: Arrival, exits: Arrivals, trips: int | None, ceiling: Spent
) -> Attempt:
    """An attempt that is given up leaves no code behind, and its `rest` is `arrival`."""
    loop, output = summary.loop, walker.output
    start = output.spent

    def give_up(remark: str) -> Attempt:
        output.refund(start)
        return Attempt(remark, arrival)

    if trips is not None and start.work + _LEAST_WORK_PER_TURN * trips > ceiling.work:
        return give_up(TOO_MANY_TURNS)
    scope = output.open(arrival.scope, arrival.scope.block.fallback)
    arrivals = [arrival._replace(scope=scope, memory=arrival.memory.fork())]
    leaving: Arrivals = defaultdict(list)
    room = ceiling.minus(start)
    part_will_do = summary.gains_much and room.size > _LEAST_ROOM_FOR_PART
    turns = 0
    while arrivals:
        settled_before = walker.settled_exits[loop]
        arrivals = walker.walk_turn(loop, arrivals, leaving)
        turns += 1
        used = output.spent.minus(start)
        affordable = _affordable_turns(turns, used, room)
        needed = trips * (_LEAST_PART if part_will_do else 1) if trips and used.work > _TRIAL_WORK else 0
        if part_will_do and turns >= max(needed, 2) and affordable < turns + 1:
            break
        if affordable < max(turns, needed):
            return give_up(_OVER_BUDGET)
        if turns == 1 and trips != 1 and used.size > _MOST_SIZE_PER_GAIN * summary.gain_by_unrolling:
            return give_up(SAVES_LITTLE)
        # An uncounted loop goes on only while each turn decides whether there is another.
        is_undecided = walker.settled_exits[loop] == settled_before
        most_turns = _MOST_DOUBTFUL_TURNS if leaving else _MOST_UNCOUNTED_TURNS
        if arrivals and trips is None and (is_undecided or turns > most_turns):
            return give_up(_UNCOUNTED)

    arrival.scope.block.exit = cfg.jump(scope.block, [])
    for target, found in leaving.items():
        exits[target] += found
    if arrivals:
        return Attempt(
            f"the first {turns} turns are unrolled, as far as the budget goes", merge(walker.state, arrivals)
        )
    return Attempt(UNROLLED, None)


def _affordable_turns(turns: int, used: Spent, room: Spent) -> float:
    """How many would fit at the rate so far. The first counts for two, as it does work that the others share."""
    return (turns + 1) * min(most / max(so_far, 1) for most, so_far in zip(room, used, strict=True)) - 1
