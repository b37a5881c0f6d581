"""The loop forest. A turn is one run of a loop's body, and its trips are how many turns it makes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tsukimi.ir import cfg
from tsukimi.ir.analysis.dominators import Dominators
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Block, Edge, Function, Instr, Value
from tsukimi.ir.properties import kind_of


@dataclass(eq=False, slots=True)
class Loop:
    """A natural loop, or the whole function, which is the root of the forest."""

    header: Block
    parent: Loop | None = None
    back_edges: list[tuple[Block, Edge]] = field(default_factory=list)
    members: list[Block] = field(default_factory=list)  # Its own blocks and its children's headers, in order.
    blocks: dict[Block, None] = field(default_factory=dict)  # Its children's too, in order.
    children: list[Loop] = field(default_factory=list)
    depth: int = 0

    def instructions(self) -> Iterator[Instr]:
        for block in self.blocks:
            yield from block.instrs

    def definitions(self) -> set[Value]:
        values: set[Value] = {result for instr in self.instructions() for result in instr.results}
        values.update(parameter for block in self.blocks for parameter in block.params)
        return values

    def computed_from(self, seeds: Iterable[Value]) -> set[Value]:
        """The seeds, and each value that pure operations of one turn make with them."""
        derived = set(seeds)
        for block in self.blocks:
            for instr in block.instrs:
                if not derived.isdisjoint(instr.args) and kind_of(instr) is Kind.PURE:
                    derived.update(instr.results)
            for edge in block.exit.edges:
                passed = zip(edge.block.params, edge.args, strict=True)
                derived.update(parameter for parameter, arg in passed if arg in derived)
        return derived

    def has_early_exits(self) -> bool:
        """Whether any block but the header can leave it."""
        body = (block for block in self.blocks if block is not self.header)
        return any(edge.block not in self.blocks for block in body for edge in block.exit.edges)

    def nest(self) -> list[Loop]:
        """This loop and all those inside it, each before its children."""
        found, waiting = [], [self]
        while waiting:
            found.append(loop := waiting.pop())
            waiting += reversed(loop.children)
        return found

    def outermost(self) -> Loop:
        loop = self
        while loop.parent and loop.parent.parent:
            loop = loop.parent
        return loop


class Loops:
    """A function whose gotos enter a cycle at two places is not `reducible`, and that cycle is no loop here."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self.root = Loop(function.blocks[0])
        self.innermost: dict[Block, Loop] = {}
        self.reducible = True
        retreating: cfg.Incoming = {}
        for source, edge in retreating_edges(function):
            retreating.setdefault(edge.block, []).append((source, edge))
        for header in sorted(retreating, key=lambda block: -self.dominators.index[block]):  # Inner loops first.
            if all(self.dominators.dominates(header, source) for source, _ in retreating[header]):
                self._collect(Loop(header, back_edges=retreating[header]))
            else:
                self.reducible = False
        for block in function.blocks:
            self._enrol(block, self.innermost.setdefault(block, self.root))
        self.all = self.root.nest()[1:]

    # These two describe the function as it is when they are first read.
    @cached_property
    def incoming(self) -> cfg.Incoming:
        return cfg.incoming_edges(self._function)

    @cached_property
    def dominators(self) -> Dominators:
        return Dominators(self._function, self.incoming)

    def runs_every_turn(self, block: Block, loop: Loop) -> bool:
        return all(self.dominators.dominates(block, latch) for latch, _ in loop.back_edges)

    def _collect(self, loop: Loop) -> None:
        """Walks up from the back edges to the header, claiming blocks and adopting the loops that it meets."""
        self.innermost[loop.header] = loop
        stack = [source for source, _ in loop.back_edges]
        while stack:
            block = stack.pop()
            inner = self.innermost.get(block)
            if inner is None:
                self.innermost[block] = loop
            else:
                while inner.parent:
                    inner = inner.parent
                if inner is loop:
                    continue
                inner.parent, block = loop, inner.header
            stack += [source for source, _ in self.incoming[block]]

    def _enrol(self, block: Block, loop: Loop) -> None:
        """Lists a block in its innermost loop and in those around that."""
        loop.members.append(block)
        if loop is not self.root and block is loop.header:
            parent = loop.parent = loop.parent or self.root
            parent.members.append(block)
            parent.children.append(loop)
            loop.depth = parent.depth + 1
        outer: Loop | None = loop
        while outer:
            outer.blocks[block] = None
            outer = outer.parent


def retreating_edges(function: Function) -> Iterator[tuple[Block, Edge]]:
    """Those that lead to their own block or to an earlier one."""
    seen = set()
    for block in function.blocks:
        seen.add(block)
        for edge in block.exit.edges:
            if edge.block in seen:
                yield block, edge


def has_loops(function: Function) -> bool:
    return any(retreating_edges(function))
