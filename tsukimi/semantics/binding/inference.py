"""Type arguments from a call's arguments, and the common type of several expressions."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import reduce
from typing import TypeAlias

from tsukimi.semantics.binding.conversions import literal_items, supertypes, type_converts
from tsukimi.semantics.binding.environment import Environment
from tsukimi.semantics.binding.meanings import Actual
from tsukimi.semantics.declarations.hierarchy import same_type
from tsukimi.semantics.symbols import ERROR, ArrayType, NamedType, NullableType, RefKind, TupleType, Type, TypeParameter
from tsukimi.semantics.tree import Expr
from tsukimi.semantics.type_facts import components, is_array_interface, is_typeless, same_shape


class _Bound(Enum):
    EXACT = auto()
    LOWER = auto()
    UPPER = auto()


_Bounds: TypeAlias = dict[Type, list[tuple[_Bound, Type]]]


def infer_type_arguments(
    env: Environment, parameters: Sequence[TypeParameter], pairs: Iterable[tuple[Actual, Type]]
) -> tuple[Type, ...] | None:
    bounds: _Bounds = {parameter: [] for parameter in parameters}
    for actual, formal in pairs:
        _from_value(env, bounds, actual.value, formal, _Bound.LOWER if actual.ref is RefKind.VALUE else _Bound.EXACT)
    fixed = tuple(type for parameter in parameters if (type := _best_candidate(env, bounds[parameter])))
    return fixed if len(fixed) == len(parameters) else None


def common_type(env: Environment, values: Iterable[Expr]) -> Type | None:
    types = dict.fromkeys(value.type for value in values)
    return _best_candidate(env, [(_Bound.LOWER, type) for type in types if not is_typeless(type)])


def _from_value(env: Environment, bounds: _Bounds, value: Expr, formal: Type, bound: _Bound) -> None:
    if pairs := literal_items(value, formal):
        for item, element in pairs:
            _from_value(env, bounds, item, element, bound)
    elif not is_typeless(value.type) and value.type is not env.void:
        _from_type(env, bounds, value.type, formal, bound)


def _from_type(env: Environment, bounds: _Bounds, actual: Type, formal: Type, bound: _Bound) -> None:
    if formal in bounds:
        bounds[formal].append((bound, actual))
        return
    if not components(formal):
        return
    if bound is _Bound.LOWER and isinstance(actual, ArrayType) and actual.rank == 1 and is_array_interface(formal):
        formal = components(formal)[0].array()
    if bound is _Bound.LOWER and not same_shape(actual, formal):
        matches = [ancestor for ancestor in supertypes(env, actual) if same_shape(ancestor, formal)]
        actual = matches[0] if len(matches) == 1 else actual
    if same_shape(actual, formal):
        for position, (mine, theirs) in enumerate(zip(components(actual), components(formal), strict=True)):
            _from_type(env, bounds, mine, theirs, _component_bound(formal, position, mine, bound))


def _component_bound(whole: Type, position: int, component: Type, bound: _Bound) -> _Bound:
    if isinstance(whole, TupleType | NullableType) or bound is _Bound.EXACT:
        return bound
    variance = whole.definition.type_parameters[position].keywords if isinstance(whole, NamedType) else {"out"}
    if component.is_reference_type and "out" in variance:
        return bound
    if component.is_reference_type and "in" in variance:
        return _Bound.UPPER if bound is _Bound.LOWER else _Bound.LOWER
    return _Bound.EXACT


def _best_candidate(env: Environment, bounds: list[tuple[_Bound, Type]]) -> Type | None:
    """The one type among the bounds that meets them all, and to which the others that do so convert."""

    def allows(bound: _Bound, type: Type, candidate: Type) -> bool:
        if bound is _Bound.EXACT:
            return same_type(type, candidate)
        return type_converts(env, type, candidate) if bound is _Bound.LOWER else type_converts(env, candidate, type)

    candidates = list(dict.fromkeys(type for _, type in bounds))
    if ERROR in candidates:
        return ERROR
    candidates = [candidate for candidate in candidates if all(allows(*bound, candidate) for bound in bounds)]
    widest = [type for type in candidates if all(type_converts(env, other, type) for other in candidates)]
    return reduce(_merge_names, widest) if widest and all(same_type(widest[0], type) for type in widest) else None


def _merge_names(first: Type, second: Type) -> Type:
    """Of two spellings of one type, keeps the tuple element names that they agree on."""
    if not (isinstance(first, TupleType) and isinstance(second, TupleType)):
        return first
    names = [mine if mine == theirs else None for mine, theirs in zip(first.names, second.names, strict=True)]
    return TupleType.of(list(map(_merge_names, first.elements, second.elements)), names)
