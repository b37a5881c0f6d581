"""Treats a choice between values, such as `?:` or an inlined Wrap, as one pure operation.

A choice that repeats an earlier one is dropped, and one that a loop makes the same way on every turn is made before it.

Before:  for (...) a[i] += k > 3 ? k * 2 : n;        After:  c = k > 3 ? k * 2 : n;  for (...) a[i] += c;
"""

from typing import Final, TypeAlias

from tsukimi.ir import cfg
from tsukimi.ir.analysis.frequency import block_frequencies
from tsukimi.ir.analysis.loops import Loop, Loops, has_loops
from tsukimi.ir.model import Block, Edge, Function, Instr, Op, Temp, Value
from tsukimi.ir.properties import is_speculable
from tsukimi.passes.dead_code import remove_dead_code
from tsukimi.passes.tidying import tidy

_MOST_BLOCKS: Final = 8
_MOST_INSTRUCTIONS: Final = 12
_LEAST_SHARE_OF_TURNS: Final = 1 / 6  # A choice that fewer turns make is not worth hoisting.

Key: TypeAlias = object  # Equal for two choices that test and give the same values in the same way.


def share_choices(function: Function) -> None:
    """Runs once for each level of nesting, since a choice that has been hoisted may rise again."""
    while any(block.params for block in function.blocks[1:]) and _Chooser(function).run():
        cfg.order_blocks(function)
        remove_dead_code(function)
        tidy(function)
        if not has_loops(function):
            return


class _Chooser:
    def __init__(self, function: Function) -> None:
        self.function = function
        self.loops = Loops(function)
        self.frequency = block_frequencies(self.loops)
        self.homes = cfg.defining_blocks(function)
        self.replacements: dict[Value, Value] = {}

    def run(self) -> bool:
        earlier: dict[Key, list[tuple[Block, Temp]]] = {}
        for join in self.function.blocks[1:]:
            top = self.loops.dominators.parent[join]
            if not join.params or top.exit.op is not Op.BRANCH or (arms := self._arms(top, join)) is None:
                continue
            loop = self.loops.innermost[join]
            for position, parameter in enumerate(join.params):
                leaves: list[Value] = []
                key = self._exit_key(top.exit, join, position, arms, leaves)
                known = earlier.setdefault((key, loop), [])
                same = next((value for block, value in known if self.loops.dominators.dominates(block, join)), None)
                if same is None and self._is_worth_hoisting(loop, join, leaves):
                    same = self._hoist(loop, top, arms, join, position)
                    known.append((loop.header, same))
                if same:
                    self.replacements[parameter] = same
                else:
                    known.append((join, parameter))
        cfg.order_blocks(self.function)
        cfg.replace_values(self.function, self.replacements)
        return bool(self.replacements)

    def _arms(self, top: Block, join: Block) -> list[Block] | None:
        """The blocks between the two, if they are a small tree that only computes."""
        arms = [target for target in top.successors() if target is not join]
        for arm in arms:
            if len(arms) > _MOST_BLOCKS or len(self.loops.incoming.get(arm, ())) != 1 or arm.params:
                return None
            if arm.exit.op not in (Op.JUMP, Op.BRANCH) or not all(map(is_speculable, arm.instrs)):
                return None
            arms += [target for target in arm.successors() if target is not join]
        is_closed = all(source is top or source in arms for source, _ in self.loops.incoming[join])
        return arms if is_closed and sum(len(arm.instrs) for arm in arms) <= _MOST_INSTRUCTIONS else None

    def _exit_key(self, exit: Instr, join: Block, position: int, arms: list[Block], leaves: list[Value]) -> Key:
        """Describes the choice from this terminator down. The values that it reads from outside go into `leaves`."""

        def value_key(value: Value) -> Key:
            value = self.replacements.get(value, value)
            if isinstance(value, Temp) and value.source and self.homes.get(value) in arms:
                return value.source.target, *map(value_key, value.source.args)
            leaves.append(value)
            return value

        ways = [
            value_key(edge.args[position])
            if edge.block is join
            else self._exit_key(edge.block.exit, join, position, arms, leaves)
            for edge in exit.edges
        ]
        return (value_key(exit.args[0]), *ways) if exit.args else ways[0]

    def _is_worth_hoisting(self, loop: Loop, join: Block, leaves: list[Value]) -> bool:
        is_invariant = not any(isinstance(leaf, Temp) and self.homes.get(leaf) in loop.blocks for leaf in leaves)
        is_busy = self.frequency[join] > self.frequency[loop.header] * _LEAST_SHARE_OF_TURNS
        return loop.parent is not None and is_invariant and is_busy

    def _hoist(self, loop: Loop, top: Block, arms: list[Block], join: Block, position: int) -> Temp:
        """Copies the choice of one parameter of `join` to the way into the loop."""
        header, first, last = loop.header, Block(loop.header.fallback), Block(loop.header.fallback)
        first.params = [parameter.copy() for parameter in header.params]
        last.params = [chosen := join.params[position].copy()]
        self.homes[chosen] = self.loops.dominators.parent[header]  # It still varies in the loops further out.
        values: dict[Value, Value] = {}
        twins = {top: first} | {arm: Block(header.fallback) for arm in arms}
        for old, new in twins.items():
            for instr in old.instrs if old is not top else ():
                new.instrs.append(twin := instr.copy_through(values))
                twin.bounds = None
            edges = [
                Edge(last, [values.get(edge.args[position], edge.args[position])])
                if edge.block is join
                else Edge(twins[edge.block])
                for edge in old.exit.edges
            ]
            new.exit = old.exit.copy_through(values, edges)
        last.exit = cfg.jump(header, list(first.params), header.exit.position)
        cfg.redirect_entries(self.loops.incoming[header], loop.blocks, first)
        # Later choices go below this one, as they may read it.
        self.loops.incoming[header] = [*loop.back_edges, (last, last.exit.edges[0])]
        return chosen
