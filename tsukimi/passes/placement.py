"""Puts each pure computation where it runs least often.

This is hoisting, sinking and the sharing of partly redundant work in one. Equal computations anywhere in the function
become one node, which then goes to the cheapest set of blocks that covers its uses: above a loop, into just the
branches that need it, or above several branches that all would repeat it.

A load or division that the evaluator proved safe has an anchor, which says how far it may rise. It never sinks.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Final

from tsukimi.ir.analysis.frequency import block_frequencies
from tsukimi.ir.analysis.loops import Loops
from tsukimi.ir.model import Block, Function, Instr, Temp, Value
from tsukimi.ir.properties import is_speculable
from tsukimi.passes.evaluation.state import Anchor

_CLEAR_GAIN: Final = 0.9  # Frequencies are guesses, so code moves only for a ratio below this.
_MOST_SPLIT_USES: Final = 24  # With more, the search for the cheapest blocks is cut short.


@dataclass(eq=False, slots=True)
class _Node:
    """One computation, wherever and however often it was made."""

    instr: Instr
    earliest: Block
    is_anchored: bool
    origins: dict[Block, Instr] = field(default_factory=dict)
    # For each use: its block, the list of arguments that it is in, and its position there.
    uses: list[tuple[Block, list[Value], int]] = field(default_factory=list)


class _Tree:
    """The dominator tree, with the blocks' frequencies."""

    def __init__(self, function: Function) -> None:
        loops = Loops(function)
        self.dominators = loops.dominators
        self.frequency = block_frequencies(loops)
        # For each block, the nearest one above it that clearly runs less often.
        self._cheaper: dict[Block, Block | None] = {function.blocks[0]: None}
        for block in function.blocks[1:]:
            above: Block | None = self.dominators.parent[block]
            while above and self.frequency[above] >= self.frequency[block] * _CLEAR_GAIN:
                above = self._cheaper[above]
            self._cheaper[block] = above

    def later(self, a: Block, b: Block) -> Block:
        return a if self.dominators.index[a] > self.dominators.index[b] else b

    def cheapest(self, block: Block, earliest: Block) -> Block:
        while (above := self._cheaper[block]) and self.later(earliest, above) is above:
            block = above
        return block

    def origin_as_cheap_as(self, origins: Iterable[Block], spot: Block) -> Block:
        """An origin above `spot` that runs no more often, or else `spot`.

        Sinking for no gain would only keep several operands live in place of one result.
        """
        limit = self.frequency[spot] / _CLEAR_GAIN
        return next((b for b in origins if self.frequency[b] <= limit and self.dominators.dominates(b, spot)), spot)

    def cover(self, blocks: list[Block], node: _Node) -> tuple[float, list[Block]]:
        """The cheapest blocks that between them dominate `blocks`, which are in the dominator tree's preorder."""
        top = self.dominators.common(blocks[0], blocks[-1])
        spot = self.cheapest(top, node.earliest)
        if top is blocks[0]:
            return self.frequency[spot], [spot]
        cost, spots = 0.0, []
        if len(blocks) > _MOST_SPLIT_USES:
            groups = [[block] for block in self._outermost(blocks)]
        else:
            cuts = [k for k, pair in enumerate(pairwise(blocks), 1) if self.dominators.common(*pair) is top]
            groups = [blocks[start:end] for start, end in pairwise([0, *cuts, len(blocks)])]  # By child of `top`.
        for group in groups:
            part, found = self.cover(group, node)
            cost += part
            spots += found
        # In doubt, a computation that was made in several places stays apart, and one that was made once stays whole.
        bias = 1 / _CLEAR_GAIN if len(node.origins) > 1 else _CLEAR_GAIN
        if cost < self.frequency[spot] * bias:
            return cost, spots
        return self.frequency[spot], [spot]

    def _outermost(self, blocks: list[Block]) -> list[Block]:
        kept = blocks[:1]
        for block in blocks:
            if not self.dominators.dominates(kept[-1], block):
                kept.append(block)
        return kept


def place(function: Function, anchors: Mapping[Instr, Anchor]) -> None:
    tree = _Tree(function)
    nodes, lifted = _collect(function, anchors, tree)
    stays: dict[Instr, Instr] = {}  # What takes the place of an original.
    arrives: defaultdict[Block, list[Instr]] = defaultdict(list)
    for node in reversed(dict.fromkeys(nodes.values())):  # Readers first, so that a node's uses are all known.
        if not node.uses:
            continue
        copies = _copies(node, _spots(node, tree), tree)
        for spot, instr in copies.items():
            if spot in node.origins:
                stays[node.origins[spot]] = instr
            else:
                arrives[spot].append(instr)
            _note_uses(spot, instr.args, nodes)
        if node.instr not in copies.values():
            for block, args, position in node.uses:
                args[position] = _copy_above(block, copies, tree).results[0]
    for block in function.blocks:
        kept = [stays.get(instr, instr) for instr in block.instrs if instr in stays or instr not in lifted]
        movable = {stays[instr] for instr in block.instrs if instr in stays}.union(arrives[block])
        block.instrs = schedule([*kept, *reversed(arrives[block])], movable)


def _spots(node: _Node, tree: _Tree) -> list[Block]:
    needed = {block for block, _, _ in node.uses}.union(node.origins if node.is_anchored else ())
    _, spots = tree.cover(sorted(needed, key=tree.dominators.preorder.__getitem__), node)
    if len(spots) == 1 and spots[0] not in node.origins and sum(isinstance(arg, Temp) for arg in node.instr.args) > 1:
        return [tree.origin_as_cheap_as(node.origins, spots[0])]
    return spots


def _copies(node: _Node, spots: list[Block], tree: _Tree) -> dict[Block, Instr]:
    """The instruction for each spot. It is the node's own where that can simply move."""
    copies = {}
    for spot in spots:
        original = node.origins.get(spot)
        if len(spots) == 1 and (original is node.instr or len(node.origins) == 1):
            copies[spot] = node.instr
        else:
            copies[spot] = (original or node.instr).copy(list(node.instr.args))
        if not original and not tree.dominators.dominates(next(iter(node.origins)), spot):
            copies[spot].bounds = None  # They were proved further down.
    return copies


def _copy_above(block: Block, copies: dict[Block, Instr], tree: _Tree) -> Instr:
    if block not in copies and len(copies) <= _MOST_SPLIT_USES:
        return next(copy for spot, copy in copies.items() if tree.dominators.dominates(spot, block))
    while block not in copies:
        block = tree.dominators.parent[block]
    return copies[block]


def _collect(function: Function, anchors: Mapping[Instr, Anchor], tree: _Tree) -> tuple[dict[Value, _Node], set[Instr]]:
    """The node of each value that can move, and the instructions that made those values."""
    nodes: dict[Value, _Node] = {}
    lifted: set[Instr] = set()
    by_key: dict[object, _Node] = {}
    earliest: dict[Value, Block] = {}
    first = function.blocks[0]
    for block in function.blocks:
        earliest.update(dict.fromkeys(block.params, block))
        for instr in block.instrs:
            anchor = anchors.get(instr)
            if not anchor and not is_speculable(instr):
                earliest.update(dict.fromkeys(instr.results, block))
                _note_uses(block, instr.args, nodes)
                continue
            lifted.add(instr)
            instr.args = [nodes[arg].instr.results[0] if arg in nodes else arg for arg in instr.args]
            key = (instr.target, anchor, *instr.args)
            node = by_key.get(key)
            if node is None:
                limit = anchor.block if anchor else first
                for arg in instr.args:
                    limit = tree.later(limit, earliest.get(arg, first))
                node = by_key[key] = _Node(instr, limit, anchor is not None)
                earliest[instr.results[0]] = limit
            node.origins.setdefault(block, instr)
            nodes[instr.results[0]] = node
        for args in (block.exit.args, *(edge.args for edge in block.exit.edges)):
            _note_uses(block, args, nodes)
    return nodes, lifted


def _note_uses(block: Block, args: list[Value], nodes: dict[Value, _Node]) -> None:
    for position, arg in enumerate(args):
        if node := nodes.get(arg):
            args[position] = node.instr.results[0]
            node.uses.append((block, args, position))


def schedule(instrs: Iterable[Instr], waiting: set[Instr]) -> list[Instr]:
    """Keeps the order, but pulls each instruction in `waiting` up to its first reader. It takes them from the set."""
    order: list[Instr] = []
    pulled: set[Instr] = set()

    def add(instr: Instr) -> None:
        waiting.discard(instr)
        for arg in instr.args:
            if type(arg) is Temp and arg.source and arg.source in waiting:
                pulled.add(arg.source)
                add(arg.source)
        order.append(instr)

    for instr in instrs:
        if instr not in pulled:
            add(instr)
    return order
