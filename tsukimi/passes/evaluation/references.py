"""What is known about references: that one is not null, that it is a new array, and that two are not one object."""

from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Const, Value
from tsukimi.ir.properties import made_by
from tsukimi.passes.evaluation.output import Scope
from tsukimi.passes.evaluation.state import State
from tsukimi_runtime.values import Array


def assume_present(state: State, reference: Value) -> None:
    if not is_present(state, reference):
        state.output.learn(("present", reference), state.output.scope)


def is_present(state: State, reference: Value) -> bool:
    """Whether it is known not to be null."""
    if isinstance(reference, Const):
        return isinstance(reference.value, (Array, str))
    return reference.type.is_value or present_since(state, reference) is not None


def present_since(state: State, reference: Value) -> Scope | None:
    """The scope that showed it not to be null, if one had to."""
    scope: Scope | None = state.output.facts.get(("present", reference))
    return scope


def assume_new(state: State, array: Value) -> None:
    state.output.learn(("new", array), True)
    assume_present(state, array)


def is_new(state: State, reference: Value) -> bool:
    """Whether it is an array that this function made."""
    return state.output.facts.get(("new", reference)) is not None


def assume_apart(state: State, a: Value, b: Value) -> None:
    state.output.learn(("apart", frozenset((a, b))), state.output.scope)


def apart_since(state: State, a: Value, b: Value) -> Scope | None:
    """The scope from which on two references are known not to be one object. Both may yet be null."""
    always = state.output.root
    if a is b:
        return None
    if isinstance(a, Const) and isinstance(b, Const):
        return always if isinstance(a.value, Array) and isinstance(b.value, Array) and a.value is not b.value else None
    if _was_made_apart_from(state, a, b) or _was_made_apart_from(state, b, a):
        return always
    tested: Scope | None = state.output.facts.get(("apart", frozenset((a, b))))
    return _rows_apart_since(state, a, b) or tested


def are_same(state: State, a: Value, b: Value) -> bool | None:
    """What `==` on objects gives, if that is known. Only `b` is looked at for being a constant."""
    if a.type.is_value or b.type.is_value:
        return None
    if a is b or (a.is_null and b.is_null):
        return True
    return False if is_present(state, a) and (b.is_null or apart_since(state, a, b)) else None


def _was_made_apart_from(state: State, array: Value, other: Value) -> bool:
    """A new array is none of the references that were known before it, nor any other new array."""
    if not is_new(state, array):
        return False
    born = -1 if isinstance(other, Const) else state.births.get(other)
    return (born is not None and born < state.births[array]) or is_new(state, other)


def _rows_apart_since(state: State, a: Value, b: Value) -> Scope | None:
    """Where no row of a jagged array is in two places, rows from different places differ."""
    first, second = a.source, b.source
    if not (first and second and first.region and first.region is second.region and first.region.distinct_items):
        return None
    if not (made_by(a, Kind.GET) and made_by(b, Kind.GET)):
        return None
    (rows, index), (other_rows, other_index) = first.args, second.args
    if isinstance(index, Const) and isinstance(other_index, Const) and index is not other_index:
        return state.output.root
    return apart_since(state, rows, other_rows)
