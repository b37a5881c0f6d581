"""The dominator tree, by the algorithm of Cooper, Harvey and Kennedy."""

from functools import reduce

from tsukimi.ir.cfg import Incoming
from tsukimi.ir.model import Block, Edge, Function


class Dominators:
    def __init__(self, function: Function, incoming: Incoming) -> None:
        blocks = function.blocks
        self.index = {block: index for index, block in enumerate(blocks)}  # In reverse postorder.
        self.parent = {blocks[0]: blocks[0]}
        self.preorder = {blocks[0]: 0}  # In the tree, so that each block's descendants directly follow it.
        self._subtree_size = dict.fromkeys(blocks, 1)
        self._find_parents(blocks, incoming)
        self._number(blocks)

    def common(self, a: Block, b: Block) -> Block:
        """The nearest block that dominates both."""
        index, parent = self.index, self.parent
        while a is not b:
            if index[a] > index[b]:
                a = parent[a]
            else:
                b = parent[b]
        return a

    def dominates(self, above: Block, below: Block) -> bool:
        return 0 <= self.preorder[below] - self.preorder[above] < self._subtree_size[above]

    def _find_parents(self, blocks: list[Block], incoming: Incoming) -> None:
        """A block with one way in is settled by the first round. Only the others are gone over again."""
        joins = []
        for block in blocks[1:]:
            if len(incoming[block]) == 1:
                self.parent[block] = incoming[block][0][0]
            else:
                self.parent[block] = self._meet(incoming[block])
                joins.append(block)
        changed = any(self.index[source] >= self.index[join] for join in joins for source, _ in incoming[join])
        while changed:
            changed = False
            for join in joins:
                parent = self._meet(incoming[join])
                changed |= parent is not self.parent[join]
                self.parent[join] = parent

    def _meet(self, edges: list[tuple[Block, Edge]]) -> Block:
        # Meeting the latest first keeps a long chain of early exits linear.
        return reduce(self.common, [source for source, _ in reversed(edges) if source in self.parent])

    def _number(self, blocks: list[Block]) -> None:
        for block in reversed(blocks[1:]):
            self._subtree_size[self.parent[block]] += self._subtree_size[block]
        next_child = {blocks[0]: 1}
        for block in blocks[1:]:
            parent = self.parent[block]
            self.preorder[block] = next_child[parent]
            next_child[block] = next_child[parent] + 1
            next_child[parent] += self._subtree_size[block]
