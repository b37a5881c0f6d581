"""Loads an element before a loop that would load it on many turns, but not surely on the first.

Before:  for (...) if (c) x = t[k];        After:  if (k >= 0 && k < t.Length) { v = t[k]; for (...) if (c) x = v; }
                                                   else the loop as it was

Such a load cannot simply be hoisted, as it might halt where the loop would not. Only the tests and the first load are
written here. When `unroll` writes the loop behind them, it finds the element already known.
"""

from collections.abc import Iterator
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.analysis.calls import CallGraph
from tsukimi.ir.analysis.expectations import UNKNOWN_TRIPS, Expectations
from tsukimi.ir.analysis.frequency import block_frequencies
from tsukimi.ir.analysis.loops import Loop, Loops, has_loops
from tsukimi.ir.analysis.writes import Writes, WritesByFunction, writes_by_function
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Block, Function, Instr, integer
from tsukimi.ir.properties import kind_of
from tsukimi.ir.regions import has_expected_type, region_of
from tsukimi.passes.context import Context, functions_after_start_up
from tsukimi.passes.evaluation.paths import Versioning
from tsukimi.passes.preconditions import Preconditions

_FEWEST_LOADS: Final = 8  # The tests cost about five.


def hoist_checked_loads(context: Context) -> None:
    calls = CallGraph(context.module)
    callees, repeated = writes_by_function(calls), functions_after_start_up(calls)
    expected = Expectations(context.flow)
    for function in context.module.functions:
        if function in repeated and has_loops(function):
            _hoist(context, function, expected, callees)


def _hoist(context: Context, function: Function, expected: Expectations, callees: WritesByFunction) -> None:
    loops = Loops(function)
    if not loops.reducible:
        return
    frequency = block_frequencies(loops)
    versioning = context.versionings[function] = Versioning()
    for loop in (loop for loop in loops.all if not loop.children):
        scale = (expected.trips(loop) or UNKNOWN_TRIPS) / frequency[loop.header]
        busy = [block for block in loop.blocks if frequency[block] * scale >= _FEWEST_LOADS]
        conditional = [block for block in busy if not loops.runs_every_turn(block, loop)]
        if loads := {tuple(load.args): load for load in _invariant_loads(loop, conditional, callees)}:
            tests = Preconditions(loop)
            for (array, index), load in loads.items():
                tests.require(">=", index, integer(0))
                tests.require("<", index, tests.length(array))
                tests.add(load.copy([array, index]))
            tests.attach_as_version(loops, versioning)
            context.remark(loop, "loads that do not change are made once, before it")
    cfg.order_blocks(function)


def _invariant_loads(loop: Loop, blocks: list[Block], callees: WritesByFunction) -> Iterator[Instr]:
    """Those that only a bounds test stands in the way of hoisting."""
    writes, varying = Writes.of(loop.instructions(), callees), loop.definitions()
    for instr in (instr for block in blocks for instr in block.instrs):
        if kind_of(instr) is not Kind.GET or instr.safe or not varying.isdisjoint(instr.args):
            continue
        if has_expected_type(instr, instr.args[0]) and not writes.touches(region_of(instr)):
            yield instr
