"""The counters that drive loops."""

from typing import NamedTuple

from tsukimi.ir import cfg
from tsukimi.ir.analysis.loops import Loop
from tsukimi.ir.externs import NEGATED, SWAPPED
from tsukimi.ir.model import INT32, INTEGER_RANGES, Const, Op, Temp, Value
from tsukimi.ir.properties import operator_of


class LoopCounter(NamedTuple):
    """The header goes on while `parameter operator limit`, and every turn adds `step`, towards the limit."""

    parameter: Temp
    position: int  # Among the header's parameters.
    step: int
    operator: str
    limit: Value
    staying_edge: int  # Which of the header's two edges stays in the loop.

    @property
    def is_inclusive(self) -> bool:
        """Whether there is a turn in which the counter equals its limit."""
        return self.operator in ("<=", ">=")

    def trips(self, start: int, limit: int) -> int | None:
        """None where the counter would wrap around before it passes the limit."""
        distance = (limit - start if self.step > 0 else start - limit) + self.is_inclusive
        count = max(0, -(-distance // abs(self.step)))
        least, most = INTEGER_RANGES[INT32]
        return count if least <= start + count * self.step <= most else None


def find_counter(loop: Loop) -> LoopCounter | None:
    """The limit may still vary from turn to turn."""
    exit = loop.header.exit
    if exit.op is not Op.BRANCH or not (test := exit.args[0].source):
        return None
    stays = [edge.block in loop.blocks for edge in exit.edges]
    operator = operator_of(test)
    if stays[0] == stays[1] or operator not in ("<", "<=", ">", ">=") or test.args[0].type is not INT32:
        return None
    if stays[1]:
        operator = NEGATED[operator]
    left, right = test.args
    for position, parameter in enumerate(loop.header.params):
        if parameter not in test.args:
            continue
        steps = {_offset_from(parameter, edge.args[position]) for _, edge in loop.back_edges}
        relation, limit = (operator, right) if left is parameter else (SWAPPED[operator], left)
        if len(steps) == 1 and (step := steps.pop()) and (step > 0) == relation.startswith("<"):
            return LoopCounter(parameter, position, step, relation, limit, stays.index(True))
    return None


def only_repeats(loop: Loop) -> bool:
    """Whether it has a counter that nothing reads but its own test and step, so that all its turns are alike."""
    counter = find_counter(loop)
    return counter is not None and cfg.count_uses(loop.blocks)[counter.parameter] == 2


def split_offset(value: Value) -> tuple[Value, int]:
    """Reads an Int32 as `base + constant`."""
    if value.source and (operator := operator_of(value.source)) in ("+", "-"):
        left, right = value.source.args
        if isinstance(right, Const):
            return left, right.value if operator == "+" else -right.value
        if isinstance(left, Const) and operator == "+":
            return right, left.value
    return value, 0


def _offset_from(base: Temp, value: Value) -> int | None:
    start, offset = split_offset(value)
    return offset if start is base else None
