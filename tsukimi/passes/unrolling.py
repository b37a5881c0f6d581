"""Unrolls loops, in full where the budget allows and several turns at a time elsewhere.

At -O2 the budget goes first to code that runs every frame, and last to code that sets arrays up. Within a function,
each nest leaves the later ones their share.
"""

from typing import Final

from tsukimi.ir.analysis.calls import CallGraph
from tsukimi.ir.analysis.counters import only_repeats
from tsukimi.ir.analysis.expectations import Expectations
from tsukimi.ir.analysis.loops import Loop, Loops, has_loops
from tsukimi.ir.analysis.writes import Writes, WritesByFunction, writes_by_function
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Block, Function, Op
from tsukimi.ir.properties import kind_of, made_by
from tsukimi.passes import budget
from tsukimi.passes.context import Context, functions_after_start_up, functions_of_every_frame
from tsukimi.passes.evaluation.loop_strategy import LoopStrategy
from tsukimi.passes.evaluation.loop_unrolling import SAVES_LITTLE, TOO_MANY_TURNS
from tsukimi.passes.evaluation.output import NOTHING, Spent
from tsukimi.passes.evaluation.paths import Versioning
from tsukimi.passes.rewriting import FEW_ELEMENTS, rewrite

# What needs no budget, and so is also done at -O1.
_INNER_LOOP: Final = Spent(size=800, constants=160, work=16_000)  # For one full unrolling.
_OUTER_LOOP: Final = Spent(size=200, constants=48, work=4500)
_ALL_SMALL_LOOPS: Final = Spent(size=8000, constants=0, work=200_000)  # In one function.
_LARGEST_GROUP: Final = 320  # Instructions in one turn of a partly unrolled loop.
_MOST_COPIES: Final = 16
_COPIES_FOR_UNKNOWN_TRIPS: Final = 4

# The budget.
_LARGEST_GROUP_IN_BUDGET: Final = 1280
_MOST_WORK: Final = 430_000
_MOST_WORK_FOR_QUERIES: Final = 60_000  # For code that changes nothing, and is not known to run every frame.
_MOST_TURNS: Final = 70_000  # Of a nest and all its loops. An attempt on more would only use the work up.
_LARGEST_REPEATED_TURN: Final = 1000  # When unrolled, of an outer loop whose turns are all alike.
_MANY_ELEMENTS: Final = 1100
_INSTRUCTIONS_PER_EXTERN: Final = 5.2
_MOST_CONSTANTS: Final = 2700  # Of the budget's slots. The rest are for values.


def unroll_loops(context: Context) -> None:
    calls = CallGraph(context.module)
    callees, repeated = writes_by_function(calls), functions_after_start_up(calls)
    every_frame = functions_of_every_frame(calls)
    expected = Expectations(context.flow)
    surveys = [
        _Survey(function, expected, callees)
        for function in context.module.functions
        if function in repeated and has_loops(function)
    ]
    surveys.sort(key=lambda each: (each.function not in every_frame, each.sets_up, each.is_query, -each.unrolled_size))
    left = _allowance(context)
    for survey in surveys:
        function = survey.function
        versioning = context.versionings.get(function, Versioning())
        for loop in survey.calling_out:
            context.remark(loop, "not unrolled: it calls out, and the callee may change its fields")
        if not survey.may_gain and not versioning.blocks:
            for loop in survey.self_contained:
                context.remark(loop, "not unrolled: the number of turns is not known, and its calls cost most")
            continue
        if survey.is_query and function not in every_frame:
            left = left._replace(work=min(left.work, _MOST_WORK_FOR_QUERIES))
        has_budget = left.size > 0 and not survey.sets_up
        strategy = _SpendBudget(survey, left if has_budget else None)
        most_elements = _MANY_ELEMENTS if has_budget and context.share_of_budget == 1 else FEW_ELEMENTS
        anchors, spent = rewrite(function, callees, strategy, versioning, most_elements)
        if anchors is not None:
            context.unrolled[function] = anchors
        left = left.minus(spent._replace(constants=0))  # The functions mostly index with the same constants.
        for loop, outcome in strategy.outcomes.items():
            context.remark(loop, outcome)


def _allowance(context: Context) -> Spent:
    if context.level < 2:
        return NOTHING
    present = sum(block.size for function in context.module.functions for block in function.blocks)
    size = budget.MOST_INSTRUCTIONS / _INSTRUCTIONS_PER_EXTERN - present
    return Spent(size, _MOST_CONSTANTS, _MOST_WORK).times(context.share_of_budget)


class _Survey:
    """What is guessed about a function's loops. They are known by their headers, as the evaluator finds its own."""

    def __init__(self, function: Function, expected: Expectations, callees: WritesByFunction) -> None:
        self.function = function
        loops = Loops(function)
        self.trips = {loop.header: expected.trips(loop) for loop in loops.all}
        self.rough_trips = {loop.header: expected.rough_trips(loop) for loop in loops.all if not loop.children}
        self.calling_out: list[Loop] = []
        self.self_contained: list[Loop] = []
        for loop in loops.all:
            reenters = Writes.of(loop.instructions(), callees).reenters
            (self.calling_out if reenters else self.self_contained).append(loop)
        self.may_gain = any(self.trips[loop.header] is not None or _only_computes(loop) for loop in self.self_contained)
        nests = [loop for loop in loops.root.children if not loop.header.fallback]
        self.nest_sizes = {nest.header: self._size_when_unrolled(nest) for nest in nests}
        self.unrolled_size = sum(self.nest_sizes.values())
        writes = callees[function]
        self.is_query = not (writes.variables or writes.regions or writes.shared_arrays)
        self.sets_up = _sets_up(function, loops)

    def obstacle(self, outer: Loop) -> str | None:
        """What rules out unrolling an outer loop without an attempt, which would use up the work of its inner ones."""
        if self._turns(outer) > _MOST_TURNS:
            return TOO_MANY_TURNS
        if only_repeats(outer) and self._size_of_turn(outer) > _LARGEST_REPEATED_TURN:
            return SAVES_LITTLE
        return None

    def _turns(self, loop: Loop) -> int:
        """Of the loop and of those inside it, in one run."""
        return (self.trips[loop.header] or 1) * (1 + sum(map(self._turns, loop.children)))

    def _size_when_unrolled(self, loop: Loop) -> int:
        return (self.trips[loop.header] or 1) * self._size_of_turn(loop)

    def _size_of_turn(self, loop: Loop) -> int:
        return sum(block.size for block in loop.members) + sum(map(self._size_when_unrolled, loop.children))


class _SpendBudget(LoopStrategy):
    """Without an allowance, only small loops are unrolled."""

    def __init__(self, survey: _Survey, allowance: Spent | None) -> None:
        super().__init__()
        self._survey, self._allowance = survey, allowance
        self._calling_out = {loop.header for loop in survey.calling_out}
        self._most = _ALL_SMALL_LOOPS.plus(allowance or NOTHING)
        self._ceilings: dict[Block, Spent] = {}  # By the header of each nest.

    def ceiling(self, loop: Loop, trips: int | None, is_fallback: bool, spent: Spent) -> Spent | None:
        if loop.header in self._calling_out:
            return None
        if loop.children and (obstacle := self._survey.obstacle(loop)):
            self.outcomes[loop] = obstacle
            return None
        nest = loop.outermost()
        if self._allowance and not is_fallback and nest.header in self._survey.nest_sizes:
            if nest.header not in self._ceilings:
                self._ceilings[nest.header] = self._share(nest.header, self._allowance, spent)
            return self._ceilings[nest.header]
        return spent.plus(_OUTER_LOOP if loop is nest else _INNER_LOOP) if self._has_room(spent) else None

    def copies(self, loop: Loop, trips: int | None, spent: Spent) -> int:
        has_calls = loop.header in self._calling_out or any(instr.op is Op.CALL for instr in loop.instructions())
        if has_calls or not self._has_room(spent):
            return 0
        in_budget = self._allowance is not None and trips is not None and not loop.header.fallback
        largest = _LARGEST_GROUP_IN_BUDGET if in_budget else _LARGEST_GROUP
        most = max(1, min(_MOST_COPIES, largest // sum(block.size for block in loop.blocks)))
        choices = range(1, most + 1)
        if trips is not None:
            # Each group costs a test. The turns that are left over cost only their size.
            return min(choices, key=lambda copies: trips // copies + trips % copies / 4)
        likely = self._survey.trips[loop.header]
        if likely is None and loop.depth > 1:
            likely = self._survey.rough_trips[loop.header]
        if likely is None:
            return min(most, _COPIES_FOR_UNKNOWN_TRIPS) if loop.depth == 1 and _only_computes(loop) else 1
        # A test for each group and for each turn that is left over, and about two more to set the groups up.
        return min(choices, key=lambda copies: likely // copies + likely % copies + 2 * (copies > 1))

    def _has_room(self, spent: Spent) -> bool:
        return spent.size < self._most.size and spent.work < self._most.work

    def _share(self, header: Block, allowance: Spent, spent: Spent) -> Spent:
        """All that is left, but for what the later nests need, or for their part in proportion if that is less."""
        needs = [min(size, allowance.size) for size in self._survey.nest_sizes.values()]
        position = list(self._survey.nest_sizes).index(header)
        own, later = needs[position], sum(needs[position + 1 :])
        left = allowance.minus(spent)
        fraction = max(own / (own + later), 1 - later / max(left.size, 1))
        return spent.plus(left.times(fraction))._replace(constants=allowance.constants)


def _only_computes(loop: Loop) -> bool:
    """A loop that calls on Unity is usually short, and its own work is a small part of its cost."""
    return not any(
        kind_of(instr) is Kind.ORDINARY and not instr.target.owner.startswith("System") for instr in loop.instructions()
    )


def _sets_up(function: Function, loops: Loops) -> bool:
    """Whether every call gives a field a new array without a look at the old one, as code that runs once does."""
    returns = [block for block in function.blocks if block.exit.op is Op.RETURN]
    loaded = {instr.target for instr in function.instructions() if instr.op is Op.LOAD}
    for block in function.blocks:
        stores = (instr for instr in block.instrs if instr.op is Op.STORE and made_by(instr.args[0], Kind.NEW_ARRAY))
        first = next(stores, None)
        if first and first.target not in loaded and all(loops.dominators.dominates(block, end) for end in returns):
            return True
    return False
