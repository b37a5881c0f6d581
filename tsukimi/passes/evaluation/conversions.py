"""Evaluates conversions between numbers, both those that check the range and those that wrap."""

from collections.abc import Sequence

from tsukimi.ir import externs
from tsukimi.ir.model import INT32, INTEGER_RANGES, Const, Instr, Value, const, integer
from tsukimi.ir.properties import operator_of
from tsukimi.passes.evaluation.intervals import contains
from tsukimi.passes.evaluation.state import State
from tsukimi_runtime.integer_ranges import wrap


def evaluate_conversion(state: State, old: Instr, args: list[Value]) -> Value:
    (value,), target = args, old.results[0].type
    if value.type is target:
        return value
    if value.type not in INTEGER_RANGES or target not in INTEGER_RANGES:
        return state.keep_once(old, args, (old.target, value))[0]
    # A conversion between integers that did not halt kept the number, so there is no need to go through it.
    if value.source and operator_of(value.source) == "convert" and value.source.args[0].type is target:
        return value.source.args[0]
    bounds = state.ranges.of(value) if value.type is INT32 else INTEGER_RANGES[value.type]
    size = state.output.size
    (result,) = state.keep_once(old, args, (old.target, value))
    if result.source and state.output.size > size:  # An earlier conversion may itself be what proved the range.
        result.source.safe |= contains(INTEGER_RANGES[target], bounds)
    if target is INT32:
        state.ranges.narrow(result, *bounds)
    elif value.type is INT32:
        state.ranges.narrow(value, *INTEGER_RANGES[target])
    return result


def evaluate_reinterpretation(state: State, old: Instr, args: list[Value]) -> Value | Sequence[Value]:
    """A cast that wraps is `BitConverter.ToX(BitConverter.GetBytes(value), 0)`, which is pure as a whole."""
    value, target = _wrapped_value(state, old, args), old.results[0].type
    if value is None:
        return state.keep(old, args).results
    if isinstance(value, Const):
        return const(target, wrap(value.value, target.name))
    if value.type is INT32 and contains(INTEGER_RANGES[target], state.ranges.of(value)):
        return evaluate_conversion(state, externs.call(externs.conversion(INT32, target), (), old.position), [value])
    safe = old.copy(args)
    safe.safe = True
    return state.keep_once(safe, args, (old.target, value))


def _wrapped_value(state: State, old: Instr, args: list[Value]) -> Value | None:
    """The integer that is cast, provided that nothing else can reach its bytes, and that there are enough of them."""
    old_bytes, (new_bytes, offset) = old.args[0], args
    if operator_of(old_bytes.source) != "GetBytes" or state.uses[old_bytes] != 1:
        return None
    if new_bytes.source is None or offset is not integer(0):
        return None
    value, target = state.output.known(new_bytes.source.args[0]), old.results[0].type
    if value.type not in INTEGER_RANGES or target not in INTEGER_RANGES:
        return None
    (low, high), (least, most) = INTEGER_RANGES[value.type], INTEGER_RANGES[target]
    return value if high - low >= most - least else None
