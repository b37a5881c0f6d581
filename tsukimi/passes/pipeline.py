"""The passes, in their order. docs/architecture.md says what each does."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypeAlias

from tsukimi.ir.analysis.loops import has_loops
from tsukimi.ir.model import Function, Module
from tsukimi.passes import budget
from tsukimi.passes.array_loops import replace_array_loops
from tsukimi.passes.boolean_branches import branch_on_operands
from tsukimi.passes.boxes import drop_boxes
from tsukimi.passes.checked_loads import hoist_checked_loads
from tsukimi.passes.choices import share_choices
from tsukimi.passes.concatenation import fuse_concatenations
from tsukimi.passes.constant_runs import copy_constant_runs
from tsukimi.passes.context import Context, Remark
from tsukimi.passes.dead_stores import remove_dead_stores
from tsukimi.passes.evaluation.state import Anchors
from tsukimi.passes.inlining import inline_calls
from tsukimi.passes.own_arrays import find_own_arrays
from tsukimi.passes.partial_sums import share_partial_sums
from tsukimi.passes.reassociation import group_invariant_terms
from tsukimi.passes.rewriting import settle
from tsukimi.passes.simplification import simplify
from tsukimi.passes.specialisation import specialise
from tsukimi.passes.switch_chains import gather_switches
from tsukimi.passes.tabulation import tabulate
from tsukimi.passes.unmerging import unmerge
from tsukimi.passes.unrolling import unroll_loops
from tsukimi.passes.vectorisation import vectorise

__all__ = ["PASS_NAMES", "Observer", "Remark", "optimise", "run_passes"]

Observer: TypeAlias = Callable[[str, Module], None]


class Pass(NamedTuple):
    name: str
    run: Callable[[Context], None]
    level: int = 1
    needs_loops: bool = False


def _each(transform: Callable[[Function], None]) -> Callable[[Context], None]:
    def run(context: Context) -> None:
        for function in context.module.functions:
            transform(function)

    return run


def _each_unrolled(transform: Callable[[Function, Anchors], None]) -> Callable[[Context], None]:
    def run(context: Context) -> None:
        for function, anchors in context.unrolled.items():
            transform(function, anchors)

    return run


_BEFORE_UNROLLING: Final = (
    Pass("inline", inline_calls),
    Pass("boolean-branches", _each(branch_on_operands)),
    Pass("own-arrays", find_own_arrays),
    Pass("simplify", simplify),
    Pass("array-lengths", find_own_arrays, needs_loops=True),  # Now that sizes are folded and values have bounds.
    Pass("specialise", specialise, needs_loops=True),
    Pass("choices", _each(share_choices)),
    Pass("element-bounds", find_own_arrays, needs_loops=True),
    Pass("array-loops", replace_array_loops, needs_loops=True),
    Pass("tabulate", tabulate, needs_loops=True),
    Pass("switch-chains", _each(gather_switches)),
    Pass("reassociate", _each(group_invariant_terms)),
    Pass("unmerge", _each(unmerge)),
    Pass("checked-loads", hoist_checked_loads, needs_loops=True),  # Last, since it names blocks for `unroll`.
)
_FROM_UNROLLING: Final = (
    Pass("unroll", unroll_loops, needs_loops=True),
    Pass("partial-sums", _each_unrolled(share_partial_sums)),
    Pass("vectorise", _each_unrolled(vectorise), level=2),
    Pass("place", _each_unrolled(settle)),
    Pass("dead-stores", _each(remove_dead_stores)),
    Pass("boxes", _each(drop_boxes)),
    Pass("constant-runs", _each(copy_constant_runs)),
    Pass("concatenation", _each(fuse_concatenations)),
)
_PASSES: Final = {each.name: each for each in (*_BEFORE_UNROLLING, *_FROM_UNROLLING)}
PASS_NAMES: Final = tuple(_PASSES)
_SHARES_OF_BUDGET: Final = (1.0, 0.6, 0.0)  # For each attempt.


def optimise(module: Module, level: int, observer: Observer | None = None) -> list[Remark]:
    """How many values end up live at once is known only at the end, so a result past the budget is made again."""
    module.optimised = level > 0
    context = Context(module, level)
    _run(context, _BEFORE_UNROLLING, observer)
    rolled = {function: function.blocks for function in module.functions}
    remarks = context.remarks
    for share in _SHARES_OF_BUDGET:
        context.share_of_budget, context.unrolled, context.remarks = share, {}, dict(remarks)
        _run(context, _FROM_UNROLLING, observer)
        if level < 2 or share == 0 or budget.fits(module, {each: rolled[each] for each in context.unrolled}):
            break
        for function in context.unrolled:
            function.blocks = rolled[function]
    return list(context.remarks)


def run_passes(module: Module, names: Sequence[str]) -> None:
    """Runs only these, in the order given."""
    _run(Context(module, level=2), [_PASSES[name] for name in names], None)


def _run(context: Context, passes: Sequence[Pass], observer: Observer | None) -> None:
    for each in passes:
        if context.level >= each.level:
            if not each.needs_loops or any(map(has_loops, context.module.functions)):
                each.run(context)
            if observer:
                observer(each.name, context.module)
