"""Rewrites the functions that have loops, with their guards at -O2, and unrolls the shortest loops.

The passes that look for patterns come next. They see constant sizes, but each statement of a long loop only once.
"""

from typing import Final

from tsukimi.ir.analysis.calls import CallGraph, drop_unreached
from tsukimi.ir.analysis.counters import find_counter, only_repeats
from tsukimi.ir.analysis.expectations import Expectations
from tsukimi.ir.analysis.loops import Loop, Loops, has_loops
from tsukimi.ir.analysis.writes import writes_by_function
from tsukimi.ir.model import Const, Function
from tsukimi.ir.properties import operator_of
from tsukimi.passes.context import Context, functions_after_start_up
from tsukimi.passes.evaluation.loop_strategy import LoopStrategy
from tsukimi.passes.evaluation.loop_unrolling import UNROLLED
from tsukimi.passes.evaluation.output import Spent
from tsukimi.passes.evaluation.paths import Versioning
from tsukimi.passes.guards import insert_guards
from tsukimi.passes.rewriting import rewrite, settle

_MOST_TRIPS: Final = 16
_MOST_WORK: Final = 150_000  # In one function.
_SHORT_LOOP: Final = Spent(size=240, constants=64, work=6000)


class _UnrollShortLoops(LoopStrategy):
    def ceiling(self, loop: Loop, trips: int | None, is_fallback: bool, spent: Spent) -> Spent | None:
        if loop.children and only_repeats(loop):  # Its copies would have to share the budget for their inner loops.
            return None
        is_short = trips is not None and trips <= _MOST_TRIPS
        return spent.plus(_SHORT_LOOP) if is_short and spent.work < _MOST_WORK else None


def specialise(context: Context) -> None:
    calls = CallGraph(context.module)
    callees, repeated = writes_by_function(calls), functions_after_start_up(calls)
    expected = Expectations(context.flow)
    looping = list(filter(has_loops, context.module.functions))
    # Every guess is made before any function is rewritten, since it may draw on them all.
    guarded = {
        function: insert_guards(context, function, expected, callees)
        for function in looping
        if context.level > 1 and function in repeated
    }
    for function in looping:
        versioning = guarded.get(function, Versioning())
        if function in repeated and (versioning.blocks or _may_gain(function)):
            strategy = _UnrollShortLoops()
            settle(function, rewrite(function, callees, strategy, versioning).anchors)
            context.flow_is_stale = True
            for loop, outcome in strategy.outcomes.items():
                if outcome == UNROLLED:
                    context.remark(loop, outcome)
        else:
            settle(function, {} if Loops(function).reducible else None)
    drop_unreached(context.module)


def _may_gain(function: Function) -> bool:
    """Without a guard, another evaluation finds more only in own arrays, divisions and loops of a fixed length."""
    loops = Loops(function)
    if any((counter := find_counter(loop)) and isinstance(counter.limit, Const) for loop in loops.all):
        return True
    in_loops = (instr for nest in loops.root.children for instr in nest.instructions())
    return any(instr.region or operator_of(instr) in ("/", "%") for instr in in_loops)
