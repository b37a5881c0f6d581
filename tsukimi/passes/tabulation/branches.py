"""Replaces a series of tests of one small number by one lookup.

Where the tests all end in one block, the lookup gives the value that they pass to it. Where they end in two ways, it
says which to take.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from tsukimi.ir import cfg
from tsukimi.ir.effects import PRIMITIVES
from tsukimi.ir.model import BOOLEAN, Block, Const, Edge, Function, Op, Temp, Value, const
from tsukimi.passes.tabulation.derivations import Derivation, Derivations
from tsukimi.passes.tabulation.tables import Tables, needs_offset

_MOST_TESTS: Final = 24


class _Route(NamedTuple):
    """Where control goes for some of the root's values."""

    numbers: Sequence[int]
    skipped: tuple[Block, ...]  # The blocks that it passes through, which a lookup would bypass.
    edge: Edge  # The last one that it takes.

    @property
    def way(self) -> tuple[Block | Value, ...]:
        return self.edge.block, *self.edge.args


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
        """Tries the longest series first. A single test is as cheap as a lookup that only chooses a way."""
        derivation = self._derivations.of.get(block.exit.args[0]) if block.exit.op is Op.BRANCH else None
        if derivation is None or needs_offset(derivation.domain) or not self._tables.can_afford(derivation):
            return False
        for tests, routes in reversed(list(enumerate(self._routes_after_each_test(block, derivation), 1))):
            if self._look_up_argument(block, derivation, routes):
                return True
            if tests > 1 and self._look_up_way(block, derivation, routes):
                return True
        return False

    def _routes_after_each_test(self, block: Block, derivation: Derivation) -> Iterator[list[_Route]]:
        """Stops once the routes that have ended are too many for any lookup."""
        ended: list[_Route] = []
        going = self._split(block, derivation.root, derivation.domain, ())
        for _ in range(_MOST_TESTS):
            yield sorted([*ended, *going], key=lambda route: route.numbers[0])
            further = []
            for route in going:
                if self._can_skip(route, derivation.root):
                    test = route.edge.block
                    further += self._split(test, derivation.root, route.numbers, (*route.skipped, test))
                else:
                    ended.append(route)
            going = further
            if not going or (len({route.way for route in ended}) > 2 and not _end_in_one_block(ended)):
                return

    def _split(self, block: Block, root: Temp, numbers: Sequence[int], skipped: tuple[Block, ...]) -> list[_Route]:
        """Sends each number down its edge of the block's branch, and on through any jumps."""
        passing: list[int] = []
        failing: list[int] = []
        for number in numbers:
            (passing if self._derivations.at(block.exit.args[0], root, number).value else failing).append(number)
        routes = []
        for taking, edge in zip((passing, failing), block.exit.edges, strict=True):
            route = _Route(taking, skipped, edge)
            while route.edge.block.exit.op is Op.JUMP and self._can_skip(route, root):
                route = _Route(taking, (*route.skipped, route.edge.block), route.edge.block.exit.edges[0])
            routes.append(route)
        return [route for route in routes if route.numbers]

    def _can_skip(self, route: _Route, root: Temp) -> bool:
        block = route.edge.block
        if block not in self._skippable or block in route.skipped or block.exit.op not in (Op.JUMP, Op.BRANCH):
            return False
        values = [*block.exit.args, *(instr.results[0] for instr in block.instrs)]
        return all(self._derivations.is_derived_from(value, root) for value in values)

    def _look_up_argument(self, block: Block, derivation: Derivation, routes: list[_Route]) -> bool:
        """Jumps straight to where all routes end, with the one argument on which they differ taken from a table."""
        if not _end_in_one_block(routes):
            return False
        lost, args = _skipped_values(routes), list(routes[0].edge.args)
        columns = list(zip(*(route.edge.args for route in routes), strict=True))
        varying = [position for position, column in enumerate(columns) if len(set(column)) > 1 or column[0] in lost]
        if len(varying) > 1:
            return False
        for position in varying:
            is_known = all(self._is_known(value, derivation.root) for value in columns[position])
            if not is_known or args[position].type not in PRIMITIVES:
                return False
            passed = {number: route.edge.args[position] for route in routes for number in route.numbers}
            items = [self._derivations.at(passed[number], derivation.root, number) for number in derivation.domain]
            args[position] = self._tables.look_up(block.instrs, derivation, items, block.exit.position)
        block.exit = cfg.jump(routes[0].edge.block, args, block.exit.position)
        return True

    def _is_known(self, value: Value, root: Temp) -> bool:
        return isinstance(value, Const) or value is root or self._derivations.is_derived_from(value, root)

    def _look_up_way(self, block: Block, derivation: Derivation, routes: list[_Route]) -> bool:
        """Where the routes end in two ways, branches on a table of Booleans."""
        edges, lost = {route.way: route.edge for route in routes}, _skipped_values(routes)
        if len(edges) != 2 or not all(lost.isdisjoint(edge.args) for edge in edges.values()):
            return False
        taking_first = {number for route in routes if route.way == routes[0].way for number in route.numbers}
        items = [const(BOOLEAN, number in taking_first) for number in derivation.domain]
        condition = self._tables.look_up(block.instrs, derivation, items, block.exit.position)
        yes, no = map(cfg.copy_edge, edges.values())
        block.exit = cfg.branch(condition, yes, no, block.exit.position)
        return True


def _end_in_one_block(routes: list[_Route]) -> bool:
    return len({route.edge.block for route in routes}) == 1


def _skipped_values(routes: list[_Route]) -> set[Temp]:
    """These no longer exist once the tests are gone, and can only be looked up."""
    return {result for route in routes for block in route.skipped for instr in block.instrs for result in instr.results}
