"""The flow of data between the instructions that are free to move."""

import math

from tsukimi.ir.analysis.frequency import block_frequencies
from tsukimi.ir.analysis.loops import Loops
from tsukimi.ir.model import Block, Function, Instr, Value
from tsukimi.ir.properties import is_speculable
from tsukimi.passes.evaluation.state import Anchors


class DataFlow:
    def __init__(self, function: Function, anchors: Anchors) -> None:
        self.anchors = anchors
        self.movable: dict[Instr, Block] = {}  # To the first of the blocks that run whenever its own does.
        self.depth: dict[Value, int] = {}  # The longest chain of movable instructions that ends in it.
        self.shape: dict[Value, int] = {}  # Equal for values that the same source code computes in the same way.
        self.moment: dict[Value | Block, int] = {}  # When a value is defined, and when a block ends.
        shapes: dict[object, int] = {}
        for block, leader in _leaders(function).items():
            self.moment.update(dict.fromkeys(block.params, len(self.moment)))
            for instr in block.instrs:
                self.moment.update(dict.fromkeys(instr.results, len(self.moment)))
                if instr in anchors or is_speculable(instr):
                    self.movable[instr] = leader
                    self.depth[instr.results[0]] = 1 + max((self.depth.get(arg, 0) for arg in instr.args), default=0)
                    key = (instr.target, instr.position, *(self.shape.get(arg) for arg in instr.args))
                    self.shape[instr.results[0]] = shapes.setdefault(key, len(shapes))
            self.moment[block] = len(self.moment)


def _leaders(function: Function) -> dict[Block, Block]:
    """For each block, the first of the chain of blocks that seem to run just as often as it does."""
    loops = Loops(function)
    frequency, parents = block_frequencies(loops), loops.dominators.parent
    # Frequencies are guesses, so only one child is taken to follow each block. Then each dominates the next.
    followers = {}
    for block in function.blocks[1:]:
        above = parents[block]
        if loops.innermost[above] is loops.innermost[block] and math.isclose(frequency[above], frequency[block]):
            followers[above] = block
    leaders: dict[Block, Block] = {}
    for block in function.blocks:
        leaders[block] = leaders[parents[block]] if followers.get(parents[block]) is block else block
    return leaders
