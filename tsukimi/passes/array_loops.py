"""Does a loop that only copies or clears elements with Array.Copy and Array.Clear.

Before:  for (i = a; i < b; i++) to[i] = from[i + 1]
After:   if (both ranges lie within their arrays) Array.Copy(from, a + 1, to, a, b - a) else the loop

The loop stays for the cases in which it would halt part of the way through, or is too short to gain.
"""

from collections import Counter
from typing import Final, NamedTuple

from tsukimi.ir import cfg, externs
from tsukimi.ir.analysis.counters import LoopCounter, find_counter, split_offset
from tsukimi.ir.analysis.loops import Loop, Loops, has_loops
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Edge, Instr, Op, Value, const, integer
from tsukimi.ir.properties import is_access, is_integer_sum, kind_of, operator_of
from tsukimi.ir.regions import element_type, has_expected_type, region_of
from tsukimi.passes.context import Context
from tsukimi.passes.evaluation.intervals import MOST
from tsukimi.passes.preconditions import Preconditions

_FEWEST_ELEMENTS: Final = 4


class _Run(NamedTuple):
    """The elements `array[counter + base + offset]`."""

    access: Instr
    array: Value
    base: Value
    offset: int


class _Move(NamedTuple):
    """One statement of the loop."""

    target: _Run
    source: _Run | None  # None for zero.


def replace_array_loops(context: Context) -> None:
    for function in filter(has_loops, context.module.functions):
        loops = Loops(function)
        uses = cfg.count_uses(function.blocks)
        for loop in loops.all:
            counter = find_counter(loop)
            moves = _moves(loop, counter) if counter and _is_plain(loop, counter) else None
            if counter and moves and _leaves_no_values(loop, counter, uses):
                _bypass(loops, loop, counter, moves)
                context.remark(loop, "done by Array.Copy or Array.Clear")
        cfg.order_blocks(function)


def _is_plain(loop: Loop, counter: LoopCounter) -> bool:
    """Whether it is a header that only tests the counter, and one block."""
    header = loop.header
    if len(loop.blocks) != 2 or len(header.params) != 1 or len(header.instrs) != 1:
        return False
    return abs(counter.step) == 1 and loop.members[1].exit.op is Op.JUMP and counter.limit not in loop.definitions()


def _leaving_edge(loop: Loop, counter: LoopCounter) -> Edge:
    return loop.header.exit.edges[1 - counter.staying_edge]


def _leaves_no_values(loop: Loop, counter: LoopCounter, uses: Counter[Value]) -> bool:
    inside, varying = cfg.count_uses(loop.blocks), loop.definitions()
    return all(uses[value] == inside[value] for value in varying) and varying.isdisjoint(
        _leaving_edge(loop, counter).args
    )


def _moves(loop: Loop, counter: LoopCounter) -> list[_Move] | None:
    """None if the loop does anything else."""
    varying = loop.definitions()
    moves: list[_Move] = []
    loaded = None
    for instr in loop.members[1].instrs:
        if is_integer_sum(instr):
            continue
        run = _run(instr, counter, varying) if is_access(instr) else None
        if run is None:
            return None
        if kind_of(instr) is Kind.GET and loaded is None and element_type(instr).is_value:
            loaded = run
        elif kind_of(instr) is Kind.SET and _stores(instr, loaded):
            moves.append(_Move(run, loaded))
            loaded = None
        else:
            return None
    # Statements that all work on the same index can each run over the whole range in turn.
    indexes = {(run.base, run.offset) for move in moves for run in move if run}
    return moves if loaded is None and (len(moves) == 1 or len(indexes) == 1) else None


def _run(access: Instr, counter: LoopCounter, varying: set[Value]) -> _Run | None:
    array, (index, offset) = access.args[0], split_offset(access.args[1])
    base: Value = integer(0)
    if index.source and operator_of(index.source) == "+":
        index, base = sorted(index.source.args, key=lambda arg: arg is not counter.parameter)
    is_simple = index is counter.parameter and array not in varying and base not in varying
    return _Run(access, array, base, offset) if is_simple and has_expected_type(access, array) else None


def _stores(store: Instr, loaded: _Run | None) -> bool:
    """Whether it stores just what was loaded or, with nothing loaded, zero."""
    value, element = store.args[2], element_type(store)
    if loaded:
        return value is loaded.access.results[0] and value.type is element
    return value is const(value.type) and value.type.is_value == element.is_value


def _bypass(loops: Loops, loop: Loop, counter: LoopCounter, moves: list[_Move]) -> None:
    tests = Preconditions(loop)
    low, count = _require_enough_turns(tests, counter)
    # `i <= int.MaxValue` never fails. Where an index is at least the counter, the array's length rules that out.
    is_bounded = any(move.target.base is integer(0) and move.target.offset >= 0 for move in moves)
    if counter.operator == "<=" and not is_bounded:
        tests.require("<", counter.limit, integer(MOST))
    firsts = {run: _require_in_range(tests, run, low, count) for move in moves for run in move if run}
    for target, source in moves:
        # Array.Copy moves an overlapping range whole, where a loop in the wrong direction would smear it.
        if source and region_of(source.access) is region_of(target.access):
            reads_ahead = source.base is target.base and (source.offset - target.offset) * counter.step >= 0
            if not reads_ahead:
                tests.require("!=", source.array, target.array)
    for target, source in moves:
        extern, args = externs.ARRAY_CLEAR, [target.array, firsts[target], count]
        if source:
            extern, args = externs.ARRAY_COPY, [source.array, firsts[source], *args]
        call = tests.add(externs.call(extern, args, target.access.position))
        call.region, call.safe = target.access.region, True
    tests.attach(loops, _leaving_edge(loop, counter))
    for block in loop.blocks:
        block.fallback = True


def _require_enough_turns(tests: Preconditions, counter: LoopCounter) -> tuple[Value, Value]:
    """Returns the counter's lowest value, and the number of turns."""
    (start,), inclusive = tests.starts, int(counter.is_inclusive)
    low, high = (start, counter.limit) if counter.step > 0 else (counter.limit, start)
    count = tests.compute("+", tests.compute("-", high, low), integer(inclusive))
    tests.require(">=", count, integer(_FEWEST_ELEMENTS))
    # With these a falling counter cannot wrap, and the subtraction has not.
    tests.require(">=", low, integer(inclusive - 1))
    tests.require("<", low, high)
    return (low if counter.step > 0 else tests.compute("+", low, integer(1 - inclusive))), count


def _require_in_range(tests: Preconditions, run: _Run, low: Value, count: Value) -> Value:
    """Returns the run's first index."""
    first = tests.compute("+", tests.compute("+", low, run.base), integer(run.offset))
    tests.require(">=", first, integer(0))
    tests.require("<=", count, tests.compute("-", tests.length(run.array), first))
    return first
