"""Puts tests before a loop nest, behind which its sizes are constants and its arrays are present, whole and distinct.

Before:  loop(%width, %cells)        After:  if %width == 32 and %cells != null and Length(%cells) == 1024:
                                                 loop(%width, %cells)
                                             else, as the fallback:
                                                 loop(%width, %cells)

Both ways lead to the same blocks here. The evaluator writes the nest once for each, with what it learns from the tests.
This module chooses the nests and what to test, and `guard_tests` writes the tests.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.analysis.counters import find_counter, split_offset
from tsukimi.ir.analysis.expectations import UNKNOWN_TRIPS, Expectations
from tsukimi.ir.analysis.loops import Loop, Loops
from tsukimi.ir.analysis.writes import Writes, WritesByFunction
from tsukimi.ir.effects import Kind
from tsukimi.ir.externs import COMPARISONS
from tsukimi.ir.model import INT32, Const, Function, Instr, Op, Region, Temp, Value
from tsukimi.ir.properties import is_access, kind_of, made_by, operator_of
from tsukimi.ir.regions import region_of
from tsukimi.passes.context import Context
from tsukimi.passes.evaluation.paths import Versioning
from tsukimi.passes.guard_tests import GuardTests

_MOST_GUARDS: Final = 48  # In one function.
_MOST_DISTINCT_ARRAYS: Final = 12
_MOST_BETWEEN_NESTS: Final = 200  # Instructions that are written twice so that one nest's facts reach the next.


def insert_guards(
    context: Context, function: Function, expected: Expectations, callees: WritesByFunction
) -> Versioning:
    loops = Loops(function)
    versioning = Versioning()
    if not loops.reducible:
        return versioning

    def guard_children(parent: Loop) -> None:
        guarded = []
        for loop in parent.children:
            writes = Writes.of(loop.instructions(), callees)
            may_guard = len(versioning.failures) < _MOST_GUARDS and not writes.reenters
            guard = _plan_guard(loop, loops, writes, expected) if may_guard else None
            if guard:
                guard.tests.attach_as_version(loops, versioning)
                guarded.append(loop)
                context.remark(loop, f"specialised behind a guard on {', '.join(guard.subjects)}")
            if not guard or _swaps_arrays(loop, writes):
                guard_children(loop)
        if len(guarded) > 1:
            _keep_versions_apart(loops, parent, guarded, versioning)

    guard_children(loops.root)
    cfg.order_blocks(function)
    return versioning


def _swaps_arrays(loop: Loop, writes: Writes) -> bool:
    """Whether a later turn may have other arrays than those that a guard before the loop has tested."""
    types = [variable.type for variable in writes.variables] + [parameter.type for parameter in loop.header.params]
    return not all(type.is_value for type in types)


def _keep_versions_apart(loops: Loops, parent: Loop, guarded: list[Loop], versioning: Versioning) -> None:
    index = loops.dominators.index
    first, last = index[guarded[0].header], index[guarded[-1].header]
    between = [block for block in parent.blocks if first < index[block] < last and block not in versioning.blocks]
    if sum(len(block.instrs) for block in between) <= _MOST_BETWEEN_NESTS:
        versioning.blocks.update(between)


def _plan_guard(nest: Loop, loops: Loops, writes: Writes, expected: Expectations) -> GuardTests | None:
    """None where the tests are unlikely to pay for themselves."""
    guard = GuardTests(nest, writes, expected)
    accesses = list(filter(is_access, nest.instructions()))
    unrollable = [
        loop
        for loop in nest.nest()
        if loop.header.exit.args and expected.is_predictable(loop.header.exit.args[0], loops)
    ]
    sizes = [size for size in _sizes(nest, accesses, expected) if guard.require_size(size) or guard.require_table(size)]
    # An array's length helps only where the indexes will be constants.
    counters = [each for loop in unrollable for each in loop.header.params if expected.is_predictable(each, loops)]
    predictable = nest.computed_from(counters)
    by_counter = [access for access in accesses if access.args[1] in predictable]
    by_constant = [access for access in accesses if isinstance(access.args[1], Const)]
    _require_arrays(guard, nest, [*by_counter, *by_constant], accesses)

    fixes_a_limit = any(not (counter := find_counter(loop)) or isinstance(counter.limit, Temp) for loop in unrollable)
    fixes_a_length = any(isinstance(guard.require_length(access.args[0]), Temp) for access in by_counter)
    fixes_a_divisor = any(operator_of(instr) in ("/", "%") and instr.args[1] in sizes for instr in nest.instructions())
    gains = fixes_a_limit or fixes_a_length or fixes_a_divisor
    return guard if gains and guard.subjects and _expected_work(nest, expected) > len(guard.tests.blocks) else None


def _sizes(nest: Loop, accesses: list[Instr], expected: Expectations) -> Iterator[Temp]:
    """The values that indexes and divisors are made from or tested against. Other fields stay free to be tuned."""
    wanted = [access.args[1] for access in accesses]
    wanted += [counter.parameter for counter in map(find_counter, nest.nest()) if counter]
    compared: defaultdict[Value, list[Value]] = defaultdict(list)
    for instr in nest.instructions():
        operator = operator_of(instr)
        if operator in ("/", "%", "<<", ">>"):
            wanted.append(instr.args[1])
        if operator in ("/", "%") and isinstance(instr.args[1], Temp):
            wanted += instr.results
        if operator in COMPARISONS:
            for arg in instr.args:
                compared[split_offset(arg)[0]] += instr.args
    for loop in nest.nest():
        if loop.header.exit.op is Op.BRANCH and (test := loop.header.exit.args[0].source):
            wanted += test.args

    inside, seen = nest.definitions(), set()
    for value in wanted:
        if isinstance(value, Const) or value.type is not INT32 or value in seen:
            continue
        seen.add(value)
        if value not in inside or (value.source and value.source.op is Op.UNBOX) or made_by(value, Kind.GET):
            yield value
        elif value.source is None:
            wanted += [*expected.flow.of(value).values, *compared[value]]
        elif kind_of(value.source) is Kind.PURE:
            wanted += [*value.source.args, *compared[value]]


def _require_arrays(guard: GuardTests, nest: Loop, chosen: list[Instr], accesses: list[Instr]) -> None:
    """The lengths of the arrays of the chosen accesses, and that each written one is none of the others."""
    for instr in nest.instructions():
        if operator_of(instr) == "length":
            guard.require_length(instr.args[0])
    regions: dict[Value, Region] = {}
    for access in chosen:
        if array := guard.require_length(access.args[0]):
            regions[array] = region_of(access)
    for access in chosen:
        guard.require_rows(access.args[0])
    stores = [access for access in accesses if kind_of(access) is Kind.SET]
    writing = {*stores, *(store.args[0].source for store in stores)}  # Writing to a row counts for the array of rows.
    written = {guard.before_nest(access.args[0]) for access in chosen if access in writing}
    for a, b in combinations(list(regions)[:_MOST_DISTINCT_ARRAYS], 2):
        if regions[a] is regions[b] and (a in written or b in written):
            guard.tests.require("!=", a, b)


def _expected_work(loop: Loop, expected: Expectations) -> int:
    """Roughly the tests that the loop makes in one run."""
    trips = expected.trips(loop)
    one_turn = 1 + len(loop.members) // 2 + sum(_expected_work(child, expected) for child in loop.children)
    return (UNKNOWN_TRIPS if trips is None else trips) * one_turn
