"""Turns each switch into the cheapest of a chain of tests, a binary search and a jump table.

A SWITCH that is left has one edge for every value that its argument can take, from 0 up.
"""

from typing import Final, NamedTuple

from tsukimi.ir import cfg, externs
from tsukimi.ir.model import INT32, INTEGER_RANGES, Block, Bounds, Edge, Function, Instr, Op, Position, Value, integer

# In externs.
_TEST_COST: Final = 1.26
_TABLE_COST: Final = 1.21

_MOST_PADDING: Final = 64  # Entries that a table may waste to save an extern.
_ENTRIES_PER_CASE: Final = 8
_LARGEST_TABLE: Final = 1 << 16
_LONGEST_CHAIN: Final = 4


def expand_switches(function: Function) -> None:
    switches = [block for block in function.blocks if block.exit.op is Op.SWITCH]
    for block in switches:
        exit = block.exit
        low, high = bounds = exit.bounds or INTEGER_RANGES[INT32]
        cases = {key: edge for key, edge in zip(exit.target, exit.edges, strict=False) if low <= key <= high}
        _Switch(exit.args[0], cases, exit.edges[-1], exit.position).expand(block, list(cases), bounds)
    if switches:
        cfg.order_blocks(function)


class _Table(NamedTuple):
    first: int  # The value that has the first entry. It is subtracted unless it is zero.
    last: int
    clamp: Bounds | None


def _plan_table(keys: list[int], bounds: Bounds) -> _Table | None:
    """None where it would be too sparse, or dearer than testing half of the keys."""
    low, high = bounds
    # One entry on each side of the cases stands for everything beyond them.
    least, last = max(low, min(keys) - 1), min(high, max(keys) + 1)
    clamps = (least, last) != bounds
    if low >= 0 and high <= max(keys) + _MOST_PADDING:
        last, clamps = high, False
    first = 0 if 0 <= least <= _MOST_PADDING else least
    if not clamps:
        first = min(first, low)
    is_dense = last - least <= _ENTRIES_PER_CASE * len(keys) + _MOST_PADDING and last - first < _LARGEST_TABLE
    is_cheaper = _TABLE_COST + clamps + (first != 0) < _TEST_COST * (len(keys) + 1) / 2
    return _Table(first, last, (least, last) if clamps else None) if is_dense and is_cheaper else None


class _Switch:
    def __init__(self, value: Value, cases: dict[int, Edge], default: Edge, position: Position | None) -> None:
        self.value, self.cases, self.default, self.position = value, cases, default, position

    def expand(self, block: Block, keys: list[int], bounds: Bounds) -> None:
        low, high = bounds
        if not keys or low == high:
            edge = self.cases[keys[0]] if keys else self.default
            block.exit = cfg.jump(edge.block, list(edge.args), self.position)
        elif table := _plan_table(keys, bounds):
            self._jump_table(block, keys, table)
        elif len(keys) > _LONGEST_CHAIN:
            keys = sorted(keys)
            middle = len(keys) // 2
            below, above = Block(block.fallback), Block(block.fallback)
            self._test(block, "<", keys[middle], Edge(below), Edge(above))
            self.expand(below, keys[:middle], (low, keys[middle] - 1))
            self.expand(above, keys[middle:], (keys[middle], high))
        else:
            rest = Block(block.fallback)
            self._test(block, "==", keys[0], cfg.copy_edge(self.cases[keys[0]]), Edge(rest))
            self.expand(rest, keys[1:], (low + (keys[0] == low), high - (keys[0] == high)))

    def _test(self, block: Block, operator: str, key: int, if_true: Edge, if_false: Edge) -> None:
        holds = externs.append(block.instrs, externs.binary(operator, INT32), (self.value, integer(key)), self.position)
        block.exit = cfg.branch(holds, if_true, if_false, self.position)

    def _jump_table(self, block: Block, keys: list[int], table: _Table) -> None:
        index, (first, last, clamp) = self.value, table
        if clamp:
            index = externs.append(block.instrs, externs.CLAMP, (index, *map(integer, clamp)), self.position)
        if first:
            index = externs.append(block.instrs, externs.binary("-", INT32), (index, integer(first)), self.position)
        landings: dict[object, Block] = {}
        edges = []
        # An entry at the edge stands for many values, so it cannot be that of a case which a test has ruled out.
        cases = {key: self.cases[key] for key in keys}
        for key in range(first, last + 1):
            edge = cases.get(key, self.default)
            landing = landings.get(destination := (edge.block, *edge.args))
            if landing is None:
                landing = landings[destination] = Block(block.fallback)
                landing.exit = cfg.jump(edge.block, list(edge.args), self.position)
            edges.append(Edge(landing))
        block.exit = Instr(Op.SWITCH, tuple(range(len(edges) - 1)), [index], self.position, (), edges)
