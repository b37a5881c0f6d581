"""Turns `if (x == 0) ... else if (x == 1) ...` into a switch, which the backend can make a jump table."""

from collections import Counter
from typing import Final, NamedTuple

from tsukimi.ir import cfg
from tsukimi.ir.model import INT32, Block, Const, Edge, Function, Instr, Op, Value
from tsukimi.ir.properties import operator_of

_FEWEST_TESTS: Final = 3
_FARTHEST_FROM_END: Final = 4  # How far back in its block a comparison is looked for.


class _Test(NamedTuple):
    """The comparison with a constant that ends a block."""

    comparison: Instr
    subject: Value
    key: int
    if_equal: Edge
    otherwise: Edge


def gather_switches(function: Function) -> None:
    if len(function.blocks) <= _FEWEST_TESTS:
        return
    uses = cfg.count_uses(function.blocks)
    incoming = cfg.incoming_edges(function)
    absorbed: set[Block] = set()
    for block in function.blocks:
        if block in absorbed or not (first := _test(block, uses)):
            continue
        cases, default, chain = {first.key: first.if_equal}, first.otherwise, []
        while (test := _test(link := default.block, uses)) and test.subject is first.subject and test.key not in cases:
            if link.instrs != [test.comparison] or link.params or len(incoming[link]) > 1:
                break
            chain.append(link)
            cases[test.key], default = test.if_equal, test.otherwise
        if len(cases) >= _FEWEST_TESTS:
            absorbed.update(chain)
            block.instrs.remove(first.comparison)
            edges = [*cases.values(), default]
            block.exit = Instr(Op.SWITCH, tuple(cases), [first.subject], block.exit.position, (), edges)
            block.exit.bounds = first.comparison.bounds
    if absorbed:
        cfg.order_blocks(function)


def _test(block: Block, uses: Counter[Value]) -> _Test | None:
    if block.exit.op is not Op.BRANCH:
        return None
    (condition,), (yes, no) = block.exit.args, block.exit.edges
    comparison = condition.source
    operator = operator_of(comparison)
    if not comparison or operator not in ("==", "!=") or comparison.target.input_types[0] is not INT32:
        return None
    subject, key = comparison.args
    if not isinstance(key, Const) or uses[condition] > 1 or comparison not in block.instrs[-_FARTHEST_FROM_END:]:
        return None
    return _Test(comparison, subject, key.value, *((yes, no) if operator == "==" else (no, yes)))
