"""Measures a module against the budget for one program."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from typing import Final, NamedTuple

from tsukimi.ir.analysis.liveness import Liveness, live_ranges
from tsukimi.ir.model import Block, Function, Instr, Module, Op, Temp, UdonType

MOST_INSTRUCTIONS: Final = 300_000
MOST_ADDED_SLOTS: Final = 4_096
_SPARE_SLOTS: Final = 128  # For what the backend adds.
_COPY: Final = 3  # Instructions, with its two pushes.


class _Footprint(NamedTuple):
    instructions: int
    slots: int


def fits(module: Module, rolled: Mapping[Function, list[Block]]) -> bool:
    """`rolled` has the blocks that functions had before they were unrolled."""
    most_slots = MOST_ADDED_SLOTS - _SPARE_SLOTS
    unrolled_size = sum(block.size + len(block.params) for function in rolled for block in function.blocks)
    if 2 * unrolled_size < most_slots:  # Even with a slot for each result and each constant.
        return True
    after = _measure(module.functions)
    if after.instructions <= MOST_INSTRUCTIONS and after.slots <= most_slots:
        return True
    before = _measure([replace(each, blocks=rolled.get(each, each.blocks)) for each in module.functions])
    return (
        after.instructions <= max(MOST_INSTRUCTIONS, before.instructions) and after.slots - before.slots <= most_slots
    )


def _measure(functions: list[Function]) -> _Footprint:
    """An estimate from above: it takes every load, store and argument of an edge to be a COPY."""
    instructions = 0
    operands: set[object] = set()  # Each but a Temp has a slot: constants, variables, externs, returns and tables.
    most_live: Counter[UdonType] = Counter()
    for function in functions:
        for block in function.blocks:
            for instr in block.instrs:
                instructions += _size(instr)
                operands.update(instr.args)
                operands.add(instr if instr.op is Op.CALL else instr.target)
            instructions += _size_of_terminator(block.exit)
            if block.exit.op is Op.SWITCH:
                operands.add(block.exit)
            for edge in block.exit.edges:
                operands.update(edge.args)
        most_live |= _most_live(function)
    return _Footprint(instructions, sum(not isinstance(item, Temp) for item in operands) + most_live.total())


def _size(instr: Instr) -> int:
    values = len(instr.args) + len(instr.results)
    if instr.op is Op.EXTERN:
        return values + 1
    # A call also pushes, jumps and comes back, and a box takes externs.
    return _COPY * values + (0 if instr.op is Op.LOAD or instr.op is Op.STORE else 5)


def _size_of_terminator(exit: Instr) -> int:
    jump_and_copies = 1 + _COPY * sum(len(edge.args) for edge in exit.edges)
    if exit.op is Op.SWITCH:  # A clamped table, or a test for each case.
        return jump_and_copies + 12 + 7 * len(exit.edges)
    return jump_and_copies + (2 if exit.op is Op.BRANCH else 0)


def _most_live(function: Function) -> Counter[UdonType]:
    """How many values of each type are live at once."""
    changes: defaultdict[UdonType, list[tuple[int, int]]] = defaultdict(list)
    for value, (start, end) in live_ranges(function, Liveness(function)).items():
        changes[value.type] += ((start, 1), (end + 1, -1))
    return Counter({type: max(accumulate(change for _, change in sorted(found))) for type, found in changes.items()})
