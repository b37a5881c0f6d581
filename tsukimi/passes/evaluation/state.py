"""Everything that the evaluation of one instruction can consult or change."""

from collections import Counter
from typing import NamedTuple, TypeAlias

from tsukimi.ir.analysis.writes import WritesByFunction
from tsukimi.ir.model import INT32, Block, Const, Instr, Region, Temp, Value
from tsukimi.passes.evaluation.memory import Memory, Version
from tsukimi.passes.evaluation.output import Output
from tsukimi.passes.evaluation.ranges import Ranges


class Anchor(NamedTuple):
    """A load or a division is safe, and gives the same value, anywhere from the end of `block` down to itself."""

    block: Block
    version: object  # Loads of one element with the same version are equal.


Anchors: TypeAlias = dict[Instr, Anchor]


class State:
    def __init__(self, callees: WritesByFunction, uses: Counter[Value], most_elements: int) -> None:
        self.callees = callees
        self.uses = uses  # In the old function.
        self.most_elements = most_elements  # Of one array, that are remembered at constant indexes.
        self.output = Output()
        self.ranges = Ranges(self.output)
        self.memory = Memory()
        self.births: dict[Value, int] = {}  # The order in which references came to be known.
        self.writes_at: dict[tuple[Region, Value], Version] = {}  # The last at each constant index, on any path.
        self.anchors: Anchors = {}

    def keep(self, old: Instr, args: list[Value]) -> Instr:
        return self.annotate(self.output.keep(old, args))

    def keep_once(self, old: Instr, args: list[Value], key: object) -> list[Temp]:
        """Value numbering: the results of an earlier instruction with the same key, or else of a new one."""
        results: list[Temp] | None = self.output.facts.get(key)
        if results is None:
            self.output.learn(key, results := self.keep(old, args).results)
        return results

    def new_parameter(self, like: Value) -> Temp:
        parameter = Temp(like.type, like.name)
        if not parameter.type.is_value:
            self.births[parameter] = len(self.births)
        return parameter

    def annotate(self, instr: Instr) -> Instr:
        """Notes the bounds of a new instruction's argument for later passes, and the birth of its results."""
        instr.bounds = None
        for arg in reversed(instr.args):
            if type(arg) is not Const:
                instr.bounds = self.ranges.of(arg) if arg.type is INT32 else None
                break
        for result in instr.results:
            if not result.type.is_value:
                self.births[result] = len(self.births)
        return instr
