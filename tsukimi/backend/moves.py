"""Leaves SSA form: the arguments on each edge become COPYs."""

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from tsukimi.backend.heap import Heap, Slot
from tsukimi.ir import cfg
from tsukimi.ir.model import Block, Function, Op, UdonType, Value

Move: TypeAlias = tuple[Slot, Slot]  # From, to.


def place_moves(function: Function, slot_of: Callable[[Value, UdonType], Slot], heap: Heap) -> dict[Block, list[Move]]:
    """Returns the moves that end each block. A branch's edge gets a block of its own for them."""
    moves: dict[Block, list[Move]] = {}
    for block in function.blocks:
        for edge in block.exit.edges:
            pairs = zip(edge.args, edge.block.params, strict=True)
            wanted = [(slot_of(arg, param.type), slot_of(param, param.type)) for arg, param in pairs]
            edge.args = []
            if ordered := _in_order([move for move in wanted if move[0] is not move[1]], heap):
                moves[block if block.exit.op is Op.JUMP else cfg.split_edge(block, edge)] = ordered
    _skip_empty_blocks(function, moves)
    return moves


def _in_order(moves: list[Move], heap: Heap) -> list[Move]:
    """Orders moves that are meant to happen at once, so that none overwrites what a later one reads."""
    source_of = {target: source for source, target in moves}
    readers = Counter(source_of.values())
    ready = [target for target in source_of if not readers[target]]
    ordered: list[Move] = []
    while source_of:
        if not ready:  # Only cycles are left.
            blocked = next(iter(source_of))
            spare = heap.scratch(blocked.type)
            ordered.append((blocked, spare))
            source_of = {target: spare if source is blocked else source for target, source in source_of.items()}
            ready.append(blocked)
        target = ready.pop()
        source = source_of.pop(target)
        ordered.append((source, target))
        readers[source] -= 1
        if not readers[source] and source in source_of:
            ready.append(source)
    return ordered


def _skip_empty_blocks(function: Function, moves: dict[Block, list[Move]]) -> None:
    cfg.order_blocks(function)
    onward: dict[Block, Block] = {}
    for block in reversed(function.blocks[1:]):
        if block.exit.op is Op.JUMP and not block.instrs and block not in moves:
            target = block.exit.edges[0].block
            onward[block] = onward.get(target, target)
    for block in function.blocks:
        for edge in block.exit.edges:
            edge.block = onward.get(edge.block, edge.block)
    cfg.order_blocks(function)
