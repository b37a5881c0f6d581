"""Rewrites a function through the partial evaluator, and cleans up after it."""

from typing import Final, NamedTuple

from tsukimi.ir import cfg
from tsukimi.ir.analysis.writes import WritesByFunction
from tsukimi.ir.model import Function
from tsukimi.passes.dead_code import remove_dead_code
from tsukimi.passes.evaluation.loop_strategy import LoopStrategy
from tsukimi.passes.evaluation.looping import LoopEvaluator
from tsukimi.passes.evaluation.output import NOTHING, Spent
from tsukimi.passes.evaluation.paths import Versioning
from tsukimi.passes.evaluation.state import Anchors, State
from tsukimi.passes.evaluation.walker import Walker
from tsukimi.passes.placement import place
from tsukimi.passes.tidying import tidy

FEW_ELEMENTS: Final = 128


class Rewritten(NamedTuple):
    anchors: Anchors | None  # None where irreducible loops kept the function from being evaluated.
    spent: Spent


def rewrite(
    function: Function,
    callees: WritesByFunction,
    strategy: LoopStrategy,
    versioning: Versioning | None = None,
    most_elements: int = FEW_ELEMENTS,
) -> Rewritten:
    """Gives the function new blocks, and leaves the old ones as they were."""
    state = State(callees, cfg.count_uses(function.blocks), most_elements)
    walker = Walker(function, state, versioning or Versioning(), LoopEvaluator(strategy).enter)
    if not walker.loops.reducible:
        remove_dead_code(function)
        return Rewritten(None, NOTHING)
    function.blocks = [walker.run()]
    cfg.order_blocks(function)
    remove_dead_code(function)
    return Rewritten(state.anchors, state.output.spent)


def settle(function: Function, anchors: Anchors | None) -> None:
    """Finishes a rewrite. Anchors name blocks, so code is placed before the blocks are tidied."""
    if anchors is not None:
        place(function, anchors)
    tidy(function)
