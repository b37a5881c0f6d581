"""Evaluates the pure externs that have no module of their own: those of floats, vectors and strings."""

from collections.abc import Sequence
from typing import Final

from tsukimi.ir.model import DOUBLE, SINGLE, STRING, Const, Instr, Value, const
from tsukimi.ir.properties import operator_of
from tsukimi.passes.evaluation.intervals import MOST
from tsukimi.passes.evaluation.state import State

_COMPONENTS: Final = {
    "UnityEngineVector2": "xy",
    "UnityEngineVector3": "xyz",
    "UnityEngineVector4": "xyzw",
    "UnityEngineQuaternion": "xyzw",
    "UnityEngineColor": "rgba",
}


def evaluate_pure(state: State, old: Instr, args: list[Value]) -> Value | Sequence[Value]:
    operator, types = operator_of(old), old.target.input_types
    if operator in ("+", "*", "/") and types[0] in (SINGLE, DOUBLE):
        return _evaluate_float(state, old, operator, args)
    if operator.startswith("get_") and len(args) == 1 and (known := _component(args[0], operator.removeprefix("get_"))):
        return known
    results = state.keep_once(old, args, (old.target, *args))
    if operator == "get_Length" and types == (STRING,):
        state.ranges.narrow(results[0], 0, MOST)
    return results


def _evaluate_float(state: State, old: Instr, operator: str, args: list[Value]) -> Value | Sequence[Value]:
    """Only what keeps every bit: `+` and `*` commute, and a factor of one does nothing. `x + 0` would change -0."""
    commutes = operator != "/"
    if commutes and isinstance(args[0], Const):
        args.reverse()
    if operator != "+" and args[1] is const(args[0].type, 1.0):
        return args[0]
    return state.keep_once(old, args, (old.target, frozenset(args)) if commutes else (old.target, *args))


def _component(struct: Value, name: str) -> Value | None:
    """The component of a vector that was just built or changed."""
    components = list(_COMPONENTS.get(struct.type.name, ""))
    while name in components and (source := struct.source):
        operator = operator_of(source)
        if operator == "ctor" and components.index(name) < len(source.args):
            return source.args[components.index(name)]
        if operator == "set_" + name:
            return source.args[1]
        if not operator.startswith("set_") or operator.removeprefix("set_") not in components:
            break
        struct = source.args[0]
    return None
