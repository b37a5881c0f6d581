"""Replaces calls by the callee's body: where there is only one call, where the body is tiny, and in hot code.

Calls are chosen from the leaves up, by the size that each callee would grow to, and then expanded from the roots
down. So the work is in step with the result, however deep the calls go.
"""

from collections import Counter
from typing import Final, NamedTuple

from tsukimi.ir import cfg
from tsukimi.ir.analysis.calls import CallGraph, drop_unreached
from tsukimi.ir.analysis.loops import Loops, has_loops
from tsukimi.ir.model import Block, Const, Edge, Function, Instr, Op, Position, Value
from tsukimi.passes.context import Context, functions_after_start_up, functions_of_every_frame
from tsukimi.passes.tidying import tidy

# The largest body that is copied for one call, in externs and branches.
_TINY: Final = 8
_LARGEST_PER_FRAME: Final = 40
_LARGEST_IN_LOOP: Final = {1: 300, 2: 600}  # By level.
_LARGEST_NEST: Final = 120

_MOST_NEST_COPIES: Final = 4
_MOST_GROWTH: Final = 12_000  # Of the whole module.


def inline_calls(context: Context) -> None:
    module = context.module
    drop_unreached(module)
    for function in module.functions:
        tidy(function)
    chosen = _Chooser(CallGraph(module), context.level).choose()
    bodies = {function: function.blocks for function in module.functions}
    waiting = [function for function in module.functions if function.export]
    seen = set(waiting)
    for function in waiting:
        if not chosen.isdisjoint(function.instructions()):
            _expand(function, bodies, chosen)
        for instr in function.instructions():
            if instr.op is Op.CALL and instr.target not in seen:
                seen.add(instr.target)
                waiting.append(instr.target)
    module.functions = [function for function in module.functions if function in seen]


class _Chooser:
    def __init__(self, calls: CallGraph, level: int) -> None:
        self._calls, self._level = calls, level
        self._repeated, self._every_frame = functions_after_start_up(calls), functions_of_every_frame(calls)
        self._loops = {function: Loops(function) for function in calls.callees if has_loops(function)}
        self._calls_in_loops = {
            instr
            for function, loops in self._loops.items()
            if function in self._repeated
            for nest in loops.root.children
            for instr in nest.instructions()
            if instr.op is Op.CALL
        }
        recursive = filter(calls.is_recursive, self._repeated)
        self._hot = calls.reached_from([*(call.target for call in self._calls_in_loops), *recursive])
        self._call_counts = Counter(callee for callees in calls.callees.values() for callee in callees)

    def choose(self) -> set[Instr]:
        chosen: set[Instr] = set()
        sizes: dict[Function, int] = {}
        growth = 0
        for function in (function for cycle in self._calls.cycles for function in cycle):
            sizes[function] = _size(function)
            for call in function.instructions():
                if call.op is not Op.CALL or not self._can_inline(call.target):
                    continue
                added = sizes[call.target]
                if self._call_counts[call.target] > 1 and added > _TINY:
                    if added > self._largest_for(call, function) or growth + added > _MOST_GROWTH:
                        continue
                    growth += added
                chosen.add(call)
                sizes[function] += max(added - 2, 0)  # The call and the return go.
        return chosen

    def _can_inline(self, callee: Function) -> bool:
        is_irreducible = callee in self._loops and not self._loops[callee].reducible
        return not is_irreducible and not self._calls.is_recursive(callee)

    def _largest_for(self, call: Instr, caller: Function) -> int:
        if call in self._calls_in_loops or caller in self._hot:
            return _LARGEST_IN_LOOP[self._level]
        if caller in self._repeated and self._is_nest_to_specialise(call):
            return _LARGEST_NEST
        return _LARGEST_PER_FRAME if caller in self._every_frame else 0

    def _is_nest_to_specialise(self, call: Instr) -> bool:
        """Each copy of a nest can be specialised for its caller's constants and, at -O2, for its arrays."""
        if call.target not in self._loops or self._call_counts[call.target] > _MOST_NEST_COPIES:
            return False
        return self._level > 1 or any(isinstance(arg, Const) for arg in call.args)


def _size(function: Function) -> int:
    """Loads and jumps mostly cost nothing."""
    instructions = sum(instr.op is not Op.LOAD for instr in function.instructions())
    return instructions + sum(block.exit.op is not Op.JUMP for block in function.blocks)


class _Copy(NamedTuple):
    """A body that is to be written into the function."""

    blocks: list[Block]
    start: Block
    after: Block | None  # Where its returns go. None for the function's own body.
    call: Position | None


def _expand(function: Function, bodies: dict[Function, list[Block]], chosen: set[Instr]) -> None:
    first = Block()
    waiting = [_Copy(bodies[function], first, None, None)]
    for copy in waiting:
        waiting += _write(copy, bodies, chosen)
    function.blocks = [first]
    tidy(function)


def _write(copy: _Copy, bodies: dict[Function, list[Block]], chosen: set[Instr]) -> list[_Copy]:
    """Returns the bodies that the chosen calls in this one ask for."""
    inner = []
    values: dict[Value, Value] = {}
    positions: dict[Position | None, Position | None] = {None: copy.call}
    twins = {block: Block() for block in copy.blocks} | {copy.blocks[0]: copy.start}
    for old, new in twins.items():
        new.params = [parameter.copy() for parameter in old.params]
        values.update(zip(old.params, new.params, strict=True))
        for instr in (*old.instrs, old.exit):
            edges = [Edge(twins[edge.block], [values.get(arg, arg) for arg in edge.args]) for edge in instr.edges]
            twin = instr.copy_through(values, edges)
            if instr.position and instr.position not in positions:
                positions[instr.position] = instr.position._replace(caller=copy.call)
            twin.position = positions[instr.position]
            if instr in chosen:
                body = _Copy(bodies[instr.target], Block(), rest := Block(), twin.position)
                rest.params = [result.copy() for result in instr.results]
                values.update(zip(instr.results, rest.params, strict=True))
                new.exit = cfg.jump(body.start, twin.args, twin.position)
                inner.append(body)
                new = rest
            elif instr is not old.exit:
                new.instrs.append(twin)
            elif instr.op is Op.RETURN and copy.after:
                new.exit = cfg.jump(copy.after, twin.args, twin.position)
            else:
                new.exit = twin
    return inner
