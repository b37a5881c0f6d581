"""Walks the old function's blocks in order, carrying each path's values and memory along its edges.

A block is written once for all the paths that arrive at it, unless there is a gain in keeping a path apart. A loop is
handed to `enter_loop`, which walks its body as often as it likes.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.analysis.liveness import Liveness
from tsukimi.ir.analysis.loops import Loop, Loops
from tsukimi.ir.effects import Kind
from tsukimi.ir.folding import fold
from tsukimi.ir.model import Block, Const, Edge, Function, Instr, Op, Temp, Value, integer
from tsukimi.ir.properties import kind_of
from tsukimi.passes.evaluation import conditions
from tsukimi.passes.evaluation.instructions import Step, step_for
from tsukimi.passes.evaluation.intervals import ANY
from tsukimi.passes.evaluation.memory import Memory
from tsukimi.passes.evaluation.merging import merge
from tsukimi.passes.evaluation.output import Scope
from tsukimi.passes.evaluation.paths import Arrival, Arrivals, Versioning
from tsukimi.passes.evaluation.state import State

_MOST_PATHS: Final = 10  # Into one block. More are merged, or a long series of tests would keep ever more apart.
_MOST_THREADED: Final = 4  # Instructions that are worth repeating to skip a test.


class Walker:
    def __init__(
        self,
        function: Function,
        state: State,
        versioning: Versioning,
        enter_loop: Callable[[Walker, Loop, Arrival, Arrivals], None],
    ) -> None:
        self.state, self.output = state, state.output
        self.loops = Loops(function)
        self.settled_exits: Counter[Loop] = Counter()  # How often a test that could leave the loop was decided.
        self._versioning, self._enter_loop = versioning, enter_loop
        self._failure_blocks = set(versioning.failures.values())
        liveness = Liveness(function)
        self._live = {block: liveness.members(liveness.live_in[block]) for block in function.blocks}
        self._new_values: dict[Value, Value] = {}  # For each old one, on the path being walked.
        self._steps: dict[Block, list[Step]] = {}
        self._test_steps: dict[Block, list[Step] | None] = {}

    def run(self) -> Block:
        """Returns the new function's first block."""
        root = self.output.root
        root.block.params = [self.state.new_parameter(parameter) for parameter in self.loops.root.header.params]
        self.walk_turn(self.loops.root, [Arrival(root, Memory(), list(root.block.params))], defaultdict(list))
        return root.block

    def walk_turn(
        self, loop: Loop, arrivals: list[Arrival], exits: Arrivals, staying_edge: int | None = None
    ) -> list[Arrival]:
        """Returns the paths into the next turn, and adds those that leave the loop to `exits`.

        With `staying_edge`, the header is known to take that edge, and its test is not written.
        """
        pending: Arrivals = defaultdict(list)
        for arrival in self._thread(loop.header, arrivals):
            self._walk_block(loop.header, arrival, pending, loop, staying_edge)
        again = pending.pop(loop.header, [])
        for block in loop.members[1:] if pending else ():
            if block in pending:
                for version in self._versions(block, pending.pop(block)):
                    self._walk_member(block, version, pending, loop)
        again += pending.pop(loop.header, [])
        for target, leaving in pending.items():
            exits[target] += leaving
        return again

    def resume(self, block: Block, arrival: Arrival) -> None:
        """Makes the arrival the path being walked."""
        self.output.move_to(arrival.scope)
        self.state.memory = arrival.memory
        self._new_values.update(zip((*block.params, *self._live[block]), arrival.values, strict=True))

    def run_steps(self, steps: Sequence[Step]) -> None:
        """The evaluator's innermost loop, which is why it spells out `value` and `evaluate`."""
        state, new_values, fact = self.state, self._new_values, self.output.facts.get
        self.output.work += len(steps) + 2
        for old, evaluator, folds in steps:
            args = [fact(value := new_values.get(arg, arg)) or value for arg in old.args]
            result = (folds and fold(old.target, args)) or evaluator(state, old, args)
            if isinstance(result, (Temp, Const)):
                new_values[old.results[0]] = result
            else:
                new_values.update(zip(old.results, result, strict=True))

    def value(self, old: Value) -> Value:
        return self.output.known(self._new_values.get(old, old))

    def split(self, condition: Value, old: Instr) -> list[tuple[Scope, Memory] | None]:
        """Branches, and returns where the true and the false path go on, or None for one that cannot be taken."""
        output, state = self.output, self.state
        condition, is_straight = conditions.without_negation(condition)
        condition = output.known(condition)
        here, memory = output.scope, state.memory
        if isinstance(condition, Const):
            return [(here, memory), None] if condition.value == is_straight else [None, (here, memory)]
        where = {}
        for holds in (False, True):
            where[holds] = output.open(here, here.block.fallback)
            conditions.assume(state, condition, holds)
        here.block.exit = cfg.branch(condition, Edge(where[True].block), Edge(where[False].block), old.position)
        output.size += 1
        output.work += 4
        return [(where[is_straight], memory.fork()), (where[not is_straight], memory)]

    def _versions(self, block: Block, arrivals: list[Arrival]) -> list[list[Arrival]]:
        """Groups the arrivals by the copy of the block that they get."""
        if not self._failure_blocks:
            return [arrivals]
        if block in self._failure_blocks:
            return [[arrival._replace(guard_failed=True) for arrival in arrivals]]
        if block not in self._versioning.blocks:
            return [[arrival._replace(guard_failed=False) for arrival in arrivals]]
        groups = ([arrival for arrival in arrivals if arrival.guard_failed == failed] for failed in (False, True))
        return [group for group in groups if group]

    def _walk_member(self, block: Block, arrivals: list[Arrival], pending: Arrivals, loop: Loop) -> None:
        if (inner := self.loops.innermost[block]) is not loop:
            self._enter_loop(self, inner, merge(self.state, arrivals), pending)
        elif arrivals[0].guard_failed and block in self._versioning.failures:
            # A path that has failed one guard skips the next, so that no nest is written more than twice.
            for arrival in arrivals:
                self.resume(block, arrival)
                self._follow(Edge(self._versioning.failures[block]), arrival.scope, arrival.memory, True, pending)
        else:
            for arrival in self._thread(block, arrivals):
                self._walk_block(block, arrival, pending, loop, None)

    def _thread(self, block: Block, arrivals: list[Arrival]) -> list[Arrival]:
        """Merges the arrivals, except those that settle the block's test, which get a copy of it without the test."""
        if len(arrivals) == 1:
            return arrivals
        if len(arrivals) > _MOST_PATHS:
            return [merge(self.state, arrivals)]
        if not block.instrs and block.exit.op is Op.JUMP:
            return arrivals
        if block not in self._test_steps:
            self._test_steps[block] = _steps_of_test(block)
        steps = self._test_steps[block]
        apart: list[Arrival] = []
        together: list[Arrival] = []
        for arrival in arrivals:
            (apart if steps is not None and self._settles(block, steps, arrival) else together).append(arrival)
        return [*apart, merge(self.state, together)] if together else apart

    def _settles(self, block: Block, steps: list[Step], arrival: Arrival) -> bool:
        """Tries the test's steps in a scope that nothing leads to."""
        self.resume(block, arrival)
        if steps:
            before = self.output.spent
            self.output.open(arrival.scope, fallback=False)
            self.state.memory = arrival.memory.fork()
            self.run_steps(steps)
            self.output.refund(before)
        return isinstance(self.value(block.exit.args[0]), Const)

    def _walk_block(
        self, block: Block, arrival: Arrival, pending: Arrivals, loop: Loop, staying_edge: int | None
    ) -> None:
        output, exit, guard_failed = self.output, block.exit, arrival.guard_failed
        self.resume(block, arrival)
        if (fallback := guard_failed or block.fallback) != arrival.scope.block.fallback:
            arrival.scope.block.exit = cfg.jump(output.open(arrival.scope, fallback).block, [])
        if block not in self._steps:
            self._steps[block] = list(map(step_for, block.instrs))
        self.run_steps(self._steps[block])
        if staying_edge is not None:
            conditions.assume(self.state, self.value(exit.args[0]), holds=staying_edge == 0)
            self._follow(exit.edges[staying_edge], output.scope, self.state.memory, guard_failed, pending)
        elif exit.op is Op.JUMP:
            self._follow(exit.edges[0], output.scope, self.state.memory, guard_failed, pending)
        elif exit.op is Op.BRANCH:
            sides = self.split(self.value(exit.args[0]), exit)
            if None in sides and any(edge.block not in loop.blocks for edge in exit.edges):
                self.settled_exits[loop] += 1
            for edge, side in zip(exit.edges, sides, strict=True):
                if side:
                    self._follow(edge, *side, guard_failed, pending)
        elif exit.op is Op.SWITCH:
            self._walk_switch(exit, guard_failed, pending)
        else:
            output.scope.block.exit = exit.copy_through(self._new_values)

    def _follow(self, edge: Edge, scope: Scope, memory: Memory, guard_failed: bool, pending: Arrivals) -> None:
        new_values = self._new_values
        values = [new_values.get(arg, arg) for arg in edge.args]
        values += map(new_values.__getitem__, self._live[edge.block])
        pending[edge.block].append(Arrival(scope, memory, values, guard_failed))

    def _walk_switch(self, exit: Instr, guard_failed: bool, pending: Arrivals) -> None:
        output, ranges, memory = self.output, self.state.ranges, self.state.memory
        here, value = output.scope, self.value(exit.args[0])
        low, high = bounds = ranges.of(value)
        cases = [(key, edge) for key, edge in zip(exit.target, exit.edges, strict=False) if low <= key <= high]
        # Where the cases cover every value, the last of them takes the default's place.
        ways: list[tuple[int | None, Edge]] = [*cases, (None, exit.edges[-1])][: high - low + 1]
        if len(ways) == 1:
            self._follow(ways[0][1], here, memory, guard_failed, pending)
            return
        edges = []
        for key, edge in ways:
            edges.append(Edge(output.open(here, here.block.fallback).block))
            if key is not None:
                ranges.assume("==", value, integer(key))
            self._follow(edge, output.scope, memory.fork(), guard_failed, pending)
        here.block.exit = Instr(Op.SWITCH, tuple(key for key, _ in ways[:-1]), [value], exit.position, (), edges)
        here.block.exit.bounds = None if bounds == ANY else bounds
        output.size += 3
        output.constants[here.block.exit] = None  # Its jump table takes a slot.


def _steps_of_test(block: Block) -> list[Step] | None:
    """The instructions that compute a block's test, if the block is small enough to repeat."""
    if block.exit.op is not Op.BRANCH and block.exit.op is not Op.SWITCH:
        return None
    needed = set(block.exit.args)
    steps = []
    for instr in reversed(block.instrs):
        if needed.isdisjoint(instr.results):
            continue
        if instr.op is not Op.LOAD and kind_of(instr) is not Kind.PURE:
            return None
        needed.update(instr.args)
        steps.append(step_for(instr))
    if len(steps) > _MOST_THREADED or len(block.instrs) - len(steps) > _MOST_THREADED:
        return None
    return steps[::-1]
