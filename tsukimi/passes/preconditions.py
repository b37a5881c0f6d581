"""Builds a chain of tests in front of a loop. When one fails, the loop runs as it was."""

from tsukimi.ir import cfg, externs
from tsukimi.ir.analysis.loops import Loop, Loops
from tsukimi.ir.model import INT32, OBJECT, Block, Edge, Instr, Temp, Value, const
from tsukimi.passes.evaluation.paths import Versioning


class Preconditions:
    """Nothing changes until `attach`."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._position = loop.header.exit.position
        self._failure = Block(fallback=True)
        self.blocks = [Block(loop.header.fallback)]
        # What the loop's parameters start as.
        self.starts = self.blocks[0].params = [parameter.copy() for parameter in loop.header.params]

    def add(self, instr: Instr) -> Instr:
        self.blocks[-1].instrs.append(instr)
        return instr

    def compute(self, operator: str, a: Value, b: Value) -> Temp:
        extern = externs.binary(operator, INT32 if a.type.is_value else OBJECT)
        return self.add(externs.call(extern, (a, b), self._position)).results[0]

    def require(self, operator: str, a: Value, b: Value) -> None:
        passed = Block(self._loop.header.fallback)
        holds = self.compute(operator, a, b)
        self.blocks[-1].exit = cfg.branch(holds, Edge(passed), Edge(self._failure), self._position)
        self.blocks.append(passed)

    def length(self, array: Value) -> Temp:
        """Requires the array not to be null."""
        self.require("!=", array, const(OBJECT))
        return self.add(externs.call(externs.ARRAY_LENGTH, (array,), self._position)).results[0]

    def attach(self, loops: Loops, success: Edge) -> None:
        """Puts the tests on every way into the loop. If all pass, control takes a copy of `success`."""
        header, last = self._loop.header, self.blocks[-1]
        cfg.redirect_entries(loops.incoming[header], self._loop.blocks, self.blocks[0])
        self._failure.exit = cfg.jump(header, list(self.starts), self._position)
        last.exit = cfg.jump(success.block, list(success.args), self._position)
        if success.block is not header:  # It may be the header of a later loop, whose tests must catch this edge too.
            loops.incoming[success.block].append((last, last.exit.edges[0]))

    def attach_as_version(self, loops: Loops, versioning: Versioning) -> None:
        """Both outcomes lead into the loop, and the evaluator writes it once for each."""
        self.attach(loops, Edge(self._loop.header, list(self.starts)))
        versioning.blocks.update(self.blocks, self._loop.blocks)
        versioning.failures[self.blocks[0]] = self._failure
