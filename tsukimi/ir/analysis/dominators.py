"""The dominator tree, by the algorithm of Cooper, Harvey and Kennedy."""

from tsukimi.ir.cfg import Incoming
from tsukimi.ir.model import Block, Function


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
        changed = True
        while changed:
            changed = False
            for block in blocks[1:]:
                # Meeting the latest first keeps a long chain of early exits linear.
                common, *others = [source for source, _ in reversed(incoming[block]) if source in self.parent]
                for other in others:
                    common = self.common(common, other)
                if self.parent.get(block) is not common:
                    self.parent[block] = common
                    changed = True

    def _number(self, blocks: list[Block]) -> None:
        for block in reversed(blocks[1:]):
            self._subtree_size[self.parent[block]] += self._subtree_size[block]
        next_child = {blocks[0]: 1}
        for block in blocks[1:]:
            parent = self.parent[block]
            self.preorder[block] = next_child[parent]
            next_child[block] = next_child[parent] + 1
            next_child[parent] += self._subtree_size[block]
