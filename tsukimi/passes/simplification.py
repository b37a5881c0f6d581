"""Evaluates every function once, with its loops kept as they are."""

from tsukimi.ir.analysis.calls import CallGraph, drop_unreached
from tsukimi.ir.analysis.loops import has_loops
from tsukimi.ir.analysis.writes import writes_by_function
from tsukimi.passes.context import Context
from tsukimi.passes.evaluation.loop_strategy import LoopStrategy
from tsukimi.passes.rewriting import rewrite, settle


def simplify(context: Context) -> None:
    """Code in a function with loops stays where it is for now, so that guards see the values that it comes from."""
    callees = writes_by_function(CallGraph(context.module))
    for function in context.module.functions:
        anchors = rewrite(function, callees, LoopStrategy()).anchors
        settle(function, None if has_loops(function) else anchors)
    drop_unreached(context.module)
    context.flow_is_stale = True
