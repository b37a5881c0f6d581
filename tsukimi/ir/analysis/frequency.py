"""A static guess at how often each block runs, for each call of its function."""

from typing import Final

from tsukimi.ir.analysis.loops import Loop, Loops
from tsukimi.ir.model import Block, Instr, Op, integer
from tsukimi.ir.properties import operator_of

TRIPS: Final = 8.0  # What every loop is taken to make.
_RARE: Final = 0.01  # The weight of an edge to a halt, or to a fallback.
_LEAST_FLOW: Final = 1e-30  # Frequencies are divided by, so none may be zero.
_NEGATIVE: Final = 0.25  # A test for a negative number mostly looks for an error, or for an index past an edge.


def edge_chances(block: Block, loops: Loops) -> list[float]:
    edges = block.exit.edges
    if len(edges) < 2:
        return [1.0] * len(edges)
    inside = loops.innermost[block].blocks
    weights = []
    for edge in edges:
        target = edge.block
        if target.exit.op is Op.UNREACHABLE or (target.fallback and not block.fallback):
            weights.append(_RARE)
        else:
            weights.append(1.0 if target in inside else 1 / (TRIPS - 1))
    if (negative := _edge_for_negative(block.exit)) is not None:
        weights[negative] *= _NEGATIVE
    total = sum(weights)
    return [weight / total for weight in weights]


def _edge_for_negative(exit: Instr) -> int | None:
    """Where a branch compares a number with zero, the edge that a negative one takes."""
    test = exit.args[0].source if exit.op is Op.BRANCH else None
    if test is None or test.args[-1:] != [integer(0)]:
        return None
    return {"<": 0, ">=": 1}.get(operator_of(test))


def block_frequencies(loops: Loops) -> dict[Block, float]:
    frequencies: dict[Block, float] = {}

    def spread(loop: Loop, entered: float) -> dict[Block, float]:
        """Returns what flows out of the loop, which is as much as flowed in."""
        flow = {loop.header: entered * TRIPS if loop.parent else entered}
        for block in loop.members:
            amount = flow.pop(block, 0.0) or _LEAST_FLOW
            if (inner := loops.innermost[block]) is not loop:
                for target, share in spread(inner, amount).items():
                    flow[target] = flow.get(target, 0.0) + share
                continue
            frequencies[block] = amount
            for edge, chance in zip(block.exit.edges, edge_chances(block, loops), strict=True):
                flow[edge.block] = flow.get(edge.block, 0.0) + amount * chance
        flow.pop(loop.header, None)
        total = sum(flow.values()) or 1.0
        return {target: entered * (share / total) for target, share in flow.items()}

    spread(loops.root, 1.0)
    return frequencies
