"""Orders a function's blocks so that its busiest edges need no JUMP.

Udon only branches on false, so a branch falls through to its true edge. A comparison that nothing else reads is
replaced by its opposite where the false edge is the better one to fall through.
"""

from collections import Counter
from itertools import pairwise
from typing import Final, NamedTuple

from tsukimi.ir.analysis.frequency import block_frequencies, edge_chances
from tsukimi.ir.analysis.loops import Loops
from tsukimi.ir.disjoint_sets import DisjointSets
from tsukimi.ir.externs import NEGATED, binary, is_totally_ordered
from tsukimi.ir.model import Block, Function, Instr, Op, Value
from tsukimi.ir.properties import operator_of

_TIE_BREAK: Final = 0.01  # In favour of the likelier edge.


class _Gain(NamedTuple):
    """The JUMPs that are saved if `target` directly follows `source`."""

    jumps: float
    source: Block
    target: Block


def lay_out(function: Function, uses: Counter[Value]) -> None:
    loops = Loops(function)
    frequency = block_frequencies(loops)
    comparisons = {block: found for block in function.blocks if (found := _invertible_comparison(block, uses))}
    gains = [gain for block in function.blocks for gain in _gains(block, frequency[block], loops, block in comparisons)]
    function.blocks = _chain(function.blocks, gains)
    following = dict(pairwise(function.blocks))
    for block, comparison in comparisons.items():
        (if_true, if_false), (true_chance, false_chance) = block.successors(), edge_chances(block, loops)
        after = following.get(block)
        if if_true is not after and (if_false is after or true_chance > false_chance):
            comparison.target = binary(NEGATED[operator_of(comparison)], comparison.target.input_types[0])
            block.exit.edges = block.exit.edges[::-1]


def _gains(block: Block, frequency: float, loops: Loops, is_invertible: bool) -> list[_Gain]:
    if block.exit.op is not Op.JUMP and block.exit.op is not Op.BRANCH:
        return []
    targets, chances = block.successors(), edge_chances(block, loops)
    if not is_invertible:
        return [_Gain(frequency * chances[0], block, targets[0])]
    # Whichever edge does not fall through is taken for free, so only the rarer one is at stake.
    at_stake = frequency * min(chances)
    return [_Gain(at_stake * (1 + chance * _TIE_BREAK), block, to) for to, chance in zip(targets, chances, strict=True)]


def _chain(blocks: list[Block], gains: list[_Gain]) -> list[Block]:
    """Links blocks into chains, greedily, as Pettis and Hansen do."""
    following: dict[Block, Block] = {}
    continued: set[Block] = set()
    chains = DisjointSets[Block]()
    for _, source, target in sorted(gains, key=lambda gain: -gain.jumps):
        if source not in following and target not in continued and chains.find(source) is not chains.find(target):
            following[source] = target
            continued.add(target)
            chains.join(target, source)
    order: list[Block] = []
    for head in blocks:
        link = None if head in continued else head
        while link:
            order.append(link)
            link = following.get(link)
    return order


def _invertible_comparison(block: Block, uses: Counter[Value]) -> Instr | None:
    if block.exit.op is not Op.BRANCH or uses[block.exit.args[0]] != 1 or not (source := block.exit.args[0].source):
        return None
    operator = operator_of(source)
    if operator in ("==", "!=") or (operator in NEGATED and is_totally_ordered(source.target.input_types[0])):
        return source
    return None
