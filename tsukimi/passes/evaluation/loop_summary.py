"""What the evaluator works out once about an old loop, however often it meets it."""

from typing import Final

from tsukimi.ir.analysis.counters import find_counter
from tsukimi.ir.analysis.frequency import TRIPS
from tsukimi.ir.analysis.loops import Loop, Loops
from tsukimi.ir.analysis.writes import Writes
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Const, Instr, Op
from tsukimi.ir.properties import kind_of, may_halt
from tsukimi.ir.regions import region_of
from tsukimi.passes.evaluation.instructions import step_for
from tsukimi.passes.evaluation.paths import Arrival
from tsukimi.passes.evaluation.walker import Walker

_MOST_SIZE_PER_GAIN: Final = 6  # Instructions of an innermost loop, for each one that follows its counter.
_LARGEST_PEELED: Final = 160


class LoopSummary:
    def __init__(self, walker: Walker, loop: Loop) -> None:
        instrs, callees = list(loop.instructions()), walker.state.callees
        self.loop = loop
        self.counter = find_counter(loop)
        self.stores = [instr for instr in instrs if kind_of(instr) is Kind.SET]
        self.other_writes = Writes.of((instr for instr in instrs if kind_of(instr) is not Kind.SET), callees)
        self.varying = loop.definitions()
        self._hoisted: list[Instr] = []
        self._find_hoisted(instrs)
        self.gain_by_unrolling = _gain_by_unrolling(walker.loops, loop)
        self.gains_much = any(_gains_much(walker.loops, inner) for inner in loop.nest() if not inner.children)
        self.gains_by_peeling = len(instrs) <= _LARGEST_PEELED and self._repeats_a_check(walker.loops)

    def begin(self, walker: Walker, arrival: Arrival) -> int | None:
        """Evaluates what goes before the loop, and returns the number of turns if it is certain."""
        walker.resume(self.loop.header, arrival)
        walker.run_steps(list(map(step_for, self._hoisted)))
        counter = self.counter
        if counter is None or counter.limit in self.varying:
            return None
        start, limit = walker.value(counter.parameter), walker.value(counter.limit)
        if isinstance(start, Const) and isinstance(limit, Const):
            return counter.trips(start.value, limit.value)
        return None

    def _find_hoisted(self, instrs: list[Instr]) -> None:
        """Loads of variables are free, so all go before the loop. So does the header's work, up to its first effect."""
        for instr in instrs:
            if instr.op is Op.LOAD and self._is_invariant(instr):
                self._hoist(instr)
        for instr in self.loop.header.instrs:
            if instr.op is not Op.LOAD and self._is_invariant(instr):
                self._hoist(instr)
            elif instr.op is Op.STORE or may_halt(instr) or kind_of(instr) in (Kind.SET, Kind.ORDINARY):
                break

    def _hoist(self, instr: Instr) -> None:
        self._hoisted.append(instr)
        self.varying.difference_update(instr.results)

    def _repeats_a_check(self, loops: Loops) -> bool:
        """Whether every turn runs an invariant instruction that cannot be hoisted because it may halt."""
        return any(
            may_halt(instr) and instr not in self._hoisted and self._is_invariant(instr)
            for block in self.loop.blocks
            if loops.runs_every_turn(block, self.loop)
            for instr in block.instrs
        )

    def _is_invariant(self, instr: Instr) -> bool:
        if instr.op is Op.LOAD:
            return not self.other_writes.reenters and instr.target not in self.other_writes.variables
        if not self.varying.isdisjoint(instr.args):
            return False
        if kind_of(instr) is Kind.GET:
            region, index = region_of(instr), instr.args[1]
            written = [store.args[1] for store in self.stores if region_of(store) is region]
            is_spared = all(isinstance(at, Const) and isinstance(index, Const) and at is not index for at in written)
            return is_spared and not self.other_writes.touches(region)
        return instr.op is Op.UNBOX or kind_of(instr) is Kind.PURE


def _gains_much(loops: Loops, innermost: Loop) -> bool:
    size = sum(len(block.instrs) for block in innermost.blocks)
    return size <= _MOST_SIZE_PER_GAIN * _gain_by_unrolling(loops, innermost)


def _gain_by_unrolling(loops: Loops, loop: Loop) -> float:
    """Roughly how many operations of one turn follow from the header's parameters, and may fold with them."""
    counter = find_counter(loop)
    derived = loop.computed_from([counter.parameter] if counter else loop.header.params)
    return 1 + sum(
        TRIPS ** (loops.innermost[block].depth - loop.depth)
        for block in loop.blocks
        for instr in block.instrs
        if not derived.isdisjoint(instr.args)
    )
