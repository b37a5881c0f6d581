"""Branches on each operand in place of a Boolean extern, as two branches cost half as much as the extern.

Before:  %2 = %0 != %1                After:  branch %0, b1, b2
         branch %2, yes, no                   b1: branch %1, no, yes
                                              b2: branch %1, yes, no
"""

import operator
from collections.abc import Callable
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.model import BOOLEAN, Block, Edge, Function, Instr, Op, Value
from tsukimi.ir.properties import operator_of

_OPERATIONS: Final[dict[str, Callable[[bool, bool], bool]]] = {
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "!=": operator.ne,
    "==": operator.eq,
}


def branch_on_operands(function: Function) -> None:
    uses = cfg.count_uses(function.blocks)
    waiting = [block for block in function.blocks if block.exit.op is Op.BRANCH]
    count = len(waiting)
    for block in waiting:
        exit = block.exit
        (condition,) = exit.args
        source, name = condition.source, operator_of(condition.source)
        if not source or name not in _OPERATIONS or source.target.input_types[0] is not BOOLEAN or uses[condition] > 1:
            continue
        first, second = source.args
        operation = _OPERATIONS[name]
        yes, no = (
            _edge_given(exit, second, operation(known, True), operation(known, False)) for known in (True, False)
        )
        block.exit = cfg.branch(first, yes, no, exit.position)
        # Where the second operand is tested twice, taking it apart too would double the code at each level.
        if name in ("&", "|"):
            waiting.append(yes.block if name == "&" else no.block)
        waiting.append(block)
    if len(waiting) > count:
        cfg.order_blocks(function)


def _edge_given(exit: Instr, operand: Value, if_true: bool, if_false: bool) -> Edge:
    """Where to go once the first operand is known, given the old condition for each value of the second."""
    yes, no = (cfg.copy_edge(exit.edges[0 if holds else 1]) for holds in (if_true, if_false))
    if if_true == if_false:
        return yes
    test = Block()
    test.exit = cfg.branch(operand, yes, no, exit.position)
    return Edge(test)
