"""Joins the paths into one old block, in a new block with a parameter for each value on which they differ."""

from collections.abc import Sequence
from functools import reduce

from tsukimi.ir import cfg
from tsukimi.ir.model import INT32, OBJECT, Instr, Temp, Value
from tsukimi.ir.properties import is_speculable
from tsukimi.passes.evaluation.instructions import evaluate
from tsukimi.passes.evaluation.intervals import hull
from tsukimi.passes.evaluation.memory import merge_memories
from tsukimi.passes.evaluation.output import Scope, common_scope
from tsukimi.passes.evaluation.paths import Arrival
from tsukimi.passes.evaluation.state import State


def merge(state: State, arrivals: list[Arrival]) -> Arrival:
    count = len(arrivals)
    if count == 1:
        return arrivals[0]
    scopes = [arrival.scope for arrival in arrivals]
    scope = Scope(reduce(common_scope, scopes), all(each.block.fallback for each in scopes))
    parameters: dict[tuple[Value, ...], Temp] = {}  # By what each path passes.

    def join(column: Sequence[Value]) -> Value:
        passed = tuple(column)
        if passed not in parameters:
            parameters[passed] = state.new_parameter(_model_for(passed))
        return parameters[passed]

    values: list[Value] = []
    recomputed: dict[int, Instr] = {}
    for column in zip(*[arrival.values for arrival in arrivals], strict=True):
        value = column[0]
        if column.count(value) < count:
            if source := _common_source(column):
                recomputed[len(values)] = source
            else:
                value = join(column)
        values.append(value)
    memory = merge_memories([arrival.memory for arrival in arrivals], scope, join)
    _connect(state, scopes, scope, parameters)
    for position, source in recomputed.items():
        values[position] = evaluate(state, source, [state.output.known(arg) for arg in source.args])
    state.output.work += count * (4 + len(values) // 4)
    return Arrival(scope, memory, values, all(arrival.guard_failed for arrival in arrivals))


def _model_for(passed: Sequence[Value]) -> Temp:
    """The type and name of a parameter that gets these values.

    An extern is moved above a test on the strength of its operand's type, so references of mixed types meet as Object.
    """
    types = {value.type for value in passed if not value.is_null} or {passed[0].type}
    name = next((value.name for value in passed if isinstance(value, Temp)), "")
    return Temp(types.pop() if len(types) == 1 else OBJECT, name)


def _connect(state: State, sources: list[Scope], target: Scope, parameters: dict[tuple[Value, ...], Temp]) -> None:
    """Writes the jumps, and moves to the target. Each Int32 parameter is bounded by what the paths pass for it."""
    target.block.params = list(parameters.values())
    numbers = [passed for passed, parameter in parameters.items() if parameter.type is INT32]
    bounds = []
    for path, source in enumerate(sources):
        source.block.exit = cfg.jump(target.block, [passed[path] for passed in parameters])
        if numbers:
            state.output.move_to(source)
            bounds.append([state.ranges.of(passed[path]) for passed in numbers])
    state.output.move_to(target)
    for passed, received in zip(numbers, zip(*bounds, strict=True), strict=True):
        state.ranges.narrow(parameters[passed], *hull(received))


def _common_source(values: Sequence[Value]) -> Instr | None:
    """What every path computed in the same way is computed again after they meet, so that its origin stays known."""
    first = values[0].source
    if first is None:
        return None
    for value in values:
        other = value.source
        if other is None or other.target is not first.target or other.args != first.args:
            return None
    return first if is_speculable(first) else None
