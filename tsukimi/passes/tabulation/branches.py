"""Replaces a series of tests of one small number by one lookup.

Where the tests all end in one block, the lookup gives the value that they pass to it. Where they end in two ways, it
says which to take.
"""

from typing import Final, NamedTuple

from tsukimi.ir import cfg
from tsukimi.ir.effects import PRIMITIVES
from tsukimi.ir.model import BOOLEAN, Block, Const, Edge, Function, Op, Temp, Value, const
from tsukimi.passes.tabulation.derivations import Derivation, Derivations
from tsukimi.passes.tabulation.tables import Tables, needs_offset

_MOST_TESTS: Final = 24


class _Route(NamedTuple):
    """Where one number goes."""

    skipped: list[Block]
    edge: Edge  # By which it leaves those.
    tests: int


def tabulate_branches(function: Function, blocks: list[Block], derivations: Derivations, tables: Tables) -> bool:
    """Returns whether any of these blocks got a new terminator."""
    tabulator = _Tabulator(derivations, tables, _skippable(function, blocks, derivations))
    replaced = [block for block in blocks if tabulator.replace_tests(block)]
    return bool(replaced)


def _skippable(function: Function, blocks: list[Block], derivations: Derivations) -> set[Block]:
    """The blocks that compute only derived values, and only for themselves."""
    uses = cfg.count_uses(function.blocks)
    found = set()
    for block in blocks:
        if not block.params and all(instr.results and instr.results[0] in derivations.of for instr in block.instrs):
            own_uses = cfg.count_uses([block])
            if all(uses[instr.results[0]] == own_uses[instr.results[0]] for instr in block.instrs):
                found.add(block)
    return found


class _Tabulator:
    def __init__(self, derivations: Derivations, tables: Tables, skippable: set[Block]) -> None:
        self._derivations, self._tables, self._skippable = derivations, tables, skippable

    def replace_tests(self, block: Block) -> bool:
        """Tries the longest series first."""
        by = self._derivations.of.get(block.exit.args[0]) if block.exit.op is Op.BRANCH else None
        if by is None or needs_offset(by.domain) or not self._tables.has_room:
            return False
        most_tests = _MOST_TESTS
        while most_tests:
            routes = [self._route(block, by.root, number, most_tests) for number in by.domain]
            longest = max(route.tests for route in routes)
            edges = [route.edge for route in routes]
            skipped = {each for route in routes for each in route.skipped}
            lost = {result for each in skipped for instr in each.instrs for result in instr.results}
            if self._look_up_argument(block, by, edges, lost) or (
                longest > 1 and self._look_up_way(block, by, edges, lost)
            ):
                return True
            most_tests = longest - 1
        return False

    def _route(self, block: Block, root: Temp, number: int, most_tests: int) -> _Route:
        skipped: list[Block] = []
        tests = 0
        while True:
            edge = block.exit.edges[0]
            if block.exit.op is Op.BRANCH:
                tests += 1
                edge = edge if self._derivations.at(block.exit.args[0], root, number).value else block.exit.edges[1]
            block = edge.block
            is_one_too_many = block.exit.op is Op.BRANCH and tests == most_tests
            if is_one_too_many or block in skipped or not self._follows_from(block, root):
                return _Route(skipped, edge, tests)
            skipped.append(block)

    def _follows_from(self, block: Block, root: Temp) -> bool:
        if block not in self._skippable or block.exit.op not in (Op.JUMP, Op.BRANCH):
            return False
        values = [*block.exit.args, *(instr.results[0] for instr in block.instrs)]
        return all(self._derivations.is_derived_from(value, root) for value in values)

    def _look_up_argument(self, block: Block, by: Derivation, edges: list[Edge], lost: set[Temp]) -> bool:
        """`lost` has the values of the skipped blocks, which can only be looked up."""
        if len({edge.block for edge in edges}) > 1:
            return False
        args = list(edges[0].args)
        columns = list(zip(*(edge.args for edge in edges), strict=True))
        varying = [position for position, column in enumerate(columns) if len(set(column)) > 1 or column[0] in lost]
        if len(varying) > 1:
            return False
        for position in varying:
            column = columns[position]
            if column[0].type not in PRIMITIVES or not all(self._is_known(value, by.root) for value in column):
                return False
            items = [
                self._derivations.at(value, by.root, number) for value, number in zip(column, by.domain, strict=True)
            ]
            args[position] = self._tables.look_up(block.instrs, by, items, block.exit.position)
        block.exit = cfg.jump(edges[0].block, args, block.exit.position)
        return True

    def _is_known(self, value: Value, root: Temp) -> bool:
        return isinstance(value, Const) or value is root or self._derivations.is_derived_from(value, root)

    def _look_up_way(self, block: Block, by: Derivation, edges: list[Edge], lost: set[Temp]) -> bool:
        ways = [(edge.block, *edge.args) for edge in edges]
        if len(set(ways)) != 2 or not all(lost.isdisjoint(edge.args) for edge in edges):
            return False
        takes_first = [way == ways[0] for way in ways]
        items = [const(BOOLEAN, each) for each in takes_first]
        condition = self._tables.look_up(block.instrs, by, items, block.exit.position)
        yes, no = cfg.copy_edge(edges[0]), cfg.copy_edge(edges[takes_first.index(False)])
        block.exit = cfg.branch(condition, yes, no, block.exit.position)
        return True
