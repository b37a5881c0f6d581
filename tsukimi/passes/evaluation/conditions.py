"""Evaluates comparisons and Boolean operators, and learns from the way that a branch went."""

from typing import Final

from tsukimi.ir import externs
from tsukimi.ir.externs import NEGATED, SWAPPED, is_totally_ordered
from tsukimi.ir.model import BOOLEAN, FALSE, INT32, OBJECT, STRING, TRUE, Const, Instr, UdonType, Value, integer
from tsukimi.ir.properties import operator_of
from tsukimi.passes.evaluation.intervals import fits
from tsukimi.passes.evaluation.references import are_same, assume_apart, assume_present
from tsukimi.passes.evaluation.state import State
from tsukimi_runtime.integer_ranges import wrap

_NOT: Final = externs.negation(BOOLEAN)


def evaluate_comparison(state: State, old: Instr, args: list[Value]) -> Value:
    operator, type = operator_of(old), old.target.input_types[0]
    a, b = args
    if isinstance(a, Const):
        operator, a, b = SWAPPED[operator], b, a
    if type is BOOLEAN and isinstance(b, Const):
        return a if b.value == (operator == "==") else _negate(state, old, a)
    if (outcome := _decide(state, operator, type, a, b)) is not None:
        return _truth(outcome)
    # Comparing a sum's operand instead pays only if that leaves the sum unread.
    if type is INT32 and isinstance(b, Const) and _is_only_reader(state, old):
        a, b = _without_offset(state, operator, a, b)

    key, sense = _canonical(operator, type, a, b)
    if found := state.output.facts.get(key):
        earlier, earlier_sense = state.output.known(found[0]), found[1]
        return earlier if earlier_sense == sense else _negate(state, old, earlier)
    (result,) = state.annotate(state.output.call(externs.binary(operator, type), (a, b), old)).results
    result.name = old.results[0].name
    state.output.learn(key, (result, sense))
    return result


def _decide(state: State, operator: str, type: UdonType, a: Value, b: Value) -> bool | None:
    if type is INT32:
        return state.ranges.decide(operator, a, b)
    if type is OBJECT and (same := are_same(state, a, b)) is not None:
        return same == (operator == "==")
    if a is b and (is_totally_ordered(type) or type is BOOLEAN or a.type is STRING):
        return operator in ("==", "<=", ">=")
    return None


def _is_only_reader(state: State, old: Instr) -> bool:
    return bool(old.args) and all(isinstance(arg, Const) or state.uses[arg] == 1 for arg in old.args)


def _without_offset(state: State, operator: str, a: Value, b: Const) -> tuple[Value, Const]:
    """`x + 1 < 32` is `x < 31`, unless the sum wraps."""
    terms, offset = state.ranges.polynomials.of(a)
    if offset and terms.atom:
        low, high = state.ranges.of(terms.atom)
        limit = b.value - offset
        if operator in ("==", "!=") or (fits(low + offset, high + offset) and fits(limit, limit)):
            return terms.atom, integer(wrap(limit))
    return a, b


def _canonical(operator: str, type: UdonType, a: Value, b: Value) -> tuple[object, bool]:
    """A key that a comparison shares with its opposite, and whether it is true when the key's comparison is."""
    if operator in ("==", "!="):
        return ("==", type, frozenset((a, b))), operator == "=="
    if type is INT32 and isinstance(b, Const):
        return ("<", a, b.value + (operator in ("<=", ">"))), operator in ("<", "<=")
    if is_totally_ordered(type):
        left, right = (a, b) if operator in ("<", ">=") else (b, a)
        return ("<", left, right), operator in ("<", ">")
    # With NaN, a comparison of floats has no opposite.
    key = (operator, a, b) if operator in ("<", "<=") else (SWAPPED[operator], b, a)
    return key, True


def evaluate_logic(state: State, old: Instr, args: list[Value]) -> Value:
    operator = operator_of(old)
    if operator == "!":
        return _negate(state, old, args[0])
    a, b = reversed(args) if isinstance(args[0], Const) else args
    if not isinstance(b, Const):
        return state.keep_once(old, args, (old.target, frozenset(args)))[0]
    if operator == "^":
        return _negate(state, old, a) if b.value else a
    return b if b.value == (operator == "|") else a


def _truth(value: bool) -> Const:
    return TRUE if value else FALSE


def _negate(state: State, old: Instr, value: Value) -> Value:
    if isinstance(value, Const):
        return _truth(not value.value)
    operand, is_straight = without_negation(value)
    if not is_straight:
        return state.output.known(operand)
    result: Value | None = state.output.facts.get((_NOT, value))
    if result is None:
        state.output.learn((_NOT, value), result := state.output.call(_NOT, (value,), old).results[0])
    return result


def without_negation(condition: Value) -> tuple[Value, bool]:
    """The value to branch on instead, and whether that keeps the edges as they are."""
    if condition.source and condition.source.target is _NOT:
        return condition.source.args[0], False
    return condition, True


def assume(state: State, condition: Value, holds: bool) -> None:
    if isinstance(condition, Const):
        return
    state.output.learn(condition, _truth(holds))
    source = condition.source
    if source is None:
        return
    operator = operator_of(source)
    if operator == "!":
        assume(state, source.args[0], not holds)
    elif operator == ("&" if holds else "|"):
        for arg in source.args:
            assume(state, arg, holds)
    elif operator in NEGATED:
        _assume_comparison(state, operator if holds else NEGATED[operator], source)


def _assume_comparison(state: State, operator: str, comparison: Instr) -> None:
    (a, b), type = comparison.args, comparison.target.input_types[0]
    if type is INT32:
        state.ranges.assume(operator, a, b)
    elif operator == "!=" and b.is_null and not type.is_value:
        assume_present(state, a)
    elif operator == "!=" and type is OBJECT:
        assume_apart(state, a, b)
