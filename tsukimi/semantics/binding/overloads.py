"""Overload resolution: which members accept the arguments, and which of those is best."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import IntEnum, auto
from typing import Final, NamedTuple, TypeAlias, TypeVar

from tsukimi.semantics.binding.conversions import conversion_key, converts, supertypes, type_converts
from tsukimi.semantics.binding.environment import Environment
from tsukimi.semantics.binding.inference import infer_type_arguments
from tsukimi.semantics.binding.meanings import Actual, Overload
from tsukimi.semantics.declarations.constraints import satisfies_constraints
from tsukimi.semantics.declarations.hierarchy import same_type
from tsukimi.semantics.member_facts import type_parameters_of
from tsukimi.semantics.symbols import (
    ERROR,
    ArrayType,
    Method,
    MethodRef,
    Pseudotype,
    RefKind,
    Special,
    Substitution,
    Type,
    TypeParameter,
    Variable,
)
from tsukimi.semantics.tree import Expr
from tsukimi.semantics.type_facts import components, has_error, same_shape, without_nullable

_UNSIGNED: Final = (Special.BYTE, Special.UINT16, Special.UINT32, Special.UINT64)
_SIGNED: Final = (Special.SBYTE, Special.INT16, Special.INT32, Special.INT64)


class Candidate(NamedTuple):
    overload: Overload
    type_arguments: tuple[Type, ...]
    positions: tuple[int, ...]  # Of each argument's parameter.
    types: tuple[Type, ...]  # What each argument converts to.
    parameter_types: tuple[Type, ...]
    is_expanded: bool  # The last arguments are the items of a `params` array.
    omitted: tuple[int, ...]  # The positions of the parameters that take their default values.

    @property
    def parameters(self) -> list[Variable]:
        """The parameter that each argument is given to."""
        return [self.overload.member.parameters[position] for position in self.positions]

    @property
    def target(self) -> MethodRef:
        method, owner, _ = self.overload
        assert isinstance(method, Method)
        return MethodRef(method, owner, self.type_arguments)


class Flaw(IntEnum):
    """Why a member does not apply. The later the flaw, the closer it came, and the message is about the closest."""

    TYPE_ARGUMENT_COUNT = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()  # MISSING, among several overloads.
    MISSING = auto()
    UNKNOWN_NAME = auto()
    REPEATED_NAME = auto()
    MISPLACED_NAME = auto()
    INFERENCE = auto()
    ARGUMENT = auto()
    CONSTRAINT = auto()


class Rejection(NamedTuple):
    flaw: Flaw
    overload: Overload
    position: int = 0  # Of the argument; for MISSING, of the parameter.
    wanted: Type = ERROR
    ref: RefKind = RefKind.VALUE
    type_arguments: tuple[Type, ...] = ()


class Ambiguity(NamedTuple):
    first: Overload
    second: Overload


Resolution: TypeAlias = Candidate | Rejection | Ambiguity


def resolve(
    env: Environment, overloads: tuple[Overload, ...], actuals: Sequence[Actual], type_arguments: tuple[Type, ...] = ()
) -> Resolution:
    """Chooses among overloads, of which there is at least one. The answer is kept for calls that look alike."""
    key: list[Hashable] = [overloads, type_arguments]
    for value, ref, name in actuals:
        shape = conversion_key(env, value)
        if shape is None:
            return _resolve(env, overloads, actuals, type_arguments)
        key.append(shape if ref is RefKind.VALUE and name is None else (shape, ref, name))
    question = tuple(key)
    answer: Resolution | None = env.answers.get(question)
    if answer is None:
        answer = env.answers[question] = _resolve(env, overloads, actuals, type_arguments)
    return answer


def _resolve(
    env: Environment, overloads: tuple[Overload, ...], actuals: Sequence[Actual], type_arguments: tuple[Type, ...]
) -> Resolution:
    applicable: list[Candidate] = []
    rejections: list[Rejection] = []
    for overload in overloads:
        outcome = _try_overload(env, overload, actuals, type_arguments, expanded=False)
        parameters = overload.member.parameters
        if isinstance(outcome, Rejection) and parameters and parameters[-1].is_params:
            rejections.append(outcome)
            outcome = _try_overload(env, overload, actuals, type_arguments, expanded=True)
        if isinstance(outcome, Rejection):
            rejections.append(outcome)
        else:
            applicable.append(outcome)
    if not applicable:
        closest = max(rejections, key=lambda rejection: (rejection.flaw, rejection.position))
        return closest._replace(flaw=Flaw.TOO_FEW) if closest.flaw is Flaw.MISSING and len(overloads) > 1 else closest
    # A method that applies hides every method of a base type, however well that one fits.
    hidden = {base for candidate in applicable for base in supertypes(env, candidate.overload.declarer)}
    applicable = [candidate for candidate in applicable if candidate.overload.declarer not in hidden] or applicable
    best = best_of(applicable, lambda first, second: _compare(env, actuals, first, second))
    return best[0] if len(best) == 1 else Ambiguity(best[0].overload, best[1].overload)


def _place_arguments(overload: Overload, actuals: Sequence[Actual], expanded: bool) -> list[int] | Rejection:
    """The position of each argument's parameter."""
    names = [parameter.name for parameter in overload.member.parameters]
    positions: list[int] = []
    displaced = None
    for index, actual in enumerate(actuals):
        if actual.name is None:
            if displaced is not None:
                return Rejection(Flaw.MISPLACED_NAME, overload, displaced)
            if index >= len(names) and not expanded:
                return Rejection(Flaw.TOO_MANY, overload)
            positions.append(min(index, len(names) - 1))
        elif actual.name not in names:
            return Rejection(Flaw.UNKNOWN_NAME, overload, index)
        elif names.index(actual.name) in positions:
            return Rejection(Flaw.REPEATED_NAME, overload, index)
        else:
            positions.append(names.index(actual.name))
            displaced = index if positions[-1] != index else displaced
    return positions


def _try_overload(
    env: Environment, overload: Overload, actuals: Sequence[Actual], type_arguments: tuple[Type, ...], *, expanded: bool
) -> Candidate | Rejection:
    member, owner, _ = overload
    parameters = member.parameters
    generics = type_parameters_of(member)
    if type_arguments and len(type_arguments) != len(generics):
        return Rejection(Flaw.TYPE_ARGUMENT_COUNT, overload)
    positions = _place_arguments(overload, actuals, expanded)
    if isinstance(positions, Rejection):
        return positions
    fixed = len(parameters) - 1 if expanded else len(parameters)
    omitted = tuple(position for position in range(fixed) if position not in positions)
    for position in omitted:
        if not parameters[position].is_optional:
            return Rejection(Flaw.MISSING, overload, position)

    def argument_types(substitution: Substitution) -> tuple[Type, ...]:
        return tuple(_argument_type(parameters[at], at == fixed).substitute(substitution) for at in positions)

    if generics and not type_arguments:
        inferred = infer_type_arguments(env, generics, zip(actuals, argument_types(owner.substitution), strict=True))
        if inferred is None:
            return Rejection(Flaw.INFERENCE, overload)
        type_arguments = inferred
    substitution = {**owner.substitution, **dict(zip(generics, type_arguments, strict=True))}
    types = argument_types(substitution)
    for index, (actual, position, type) in enumerate(zip(actuals, positions, types, strict=True)):
        if not _accepts(env, actual, parameters[position], type):
            return Rejection(Flaw.ARGUMENT, overload, index, type, parameters[position].ref)
    if generics and not satisfies_constraints(generics, type_arguments, substitution):
        return Rejection(Flaw.CONSTRAINT, overload, type_arguments=type_arguments)
    declared = tuple(parameter.type.substitute(substitution) for parameter in parameters)
    return Candidate(overload, type_arguments, tuple(positions), types, declared, expanded, omitted)


def _argument_type(parameter: Variable, expanded: bool) -> Type:
    return parameter.type.element if expanded and isinstance(parameter.type, ArrayType) else parameter.type


def _accepts(env: Environment, actual: Actual, parameter: Variable, type: Type) -> bool:
    if actual.ref is RefKind.VALUE:
        return parameter.ref in (RefKind.VALUE, RefKind.IN) and converts(env, actual.value, type)
    given = actual.value.type
    passes_alike = actual.ref is parameter.ref or (parameter.ref_or_out and actual.ref is RefKind.REF)
    return passes_alike and (isinstance(given, Pseudotype) or has_error(type) or same_type(given, type))


_Choice = TypeVar("_Choice")


def best_of(choices: list[_Choice], compare: Callable[[_Choice, _Choice], int]) -> list[_Choice]:
    """The choice that beats every other, followed by those that it fails to beat."""
    best = choices[0]
    for choice in choices[1:]:
        if compare(choice, best) > 0:
            best = choice
    return [best, *(other for other in choices if other is not best and compare(best, other) <= 0)]


def _verdict(comparisons: Iterable[int]) -> int:
    """Positive if some comparison is and none is negative, and the reverse."""
    return sum(set(comparisons))  # Each is -1, 0 or 1.


def compare_targets(env: Environment, values: Sequence[Expr], first: Sequence[Type], second: Sequence[Type]) -> int:
    """Positive if the values convert better to the first types, negative if to the second."""
    return _verdict(_compare_conversions(env, *triple) for triple in zip(values, first, second, strict=True))


def _compare_conversions(env: Environment, value: Expr, first: Type, second: Type) -> int:
    if same_type(first, second):
        return 0
    if exact := _prefer(same_type(value.type, first), same_type(value.type, second)):
        return exact
    if value in env.arm_by_arm:  # A switch expression converts better as a whole than arm by arm.
        whole = _prefer(type_converts(env, value.type, first), type_converts(env, value.type, second))
        if whole:
            return whole
    if narrower := _prefer(type_converts(env, first, second), type_converts(env, second, first)):
        return narrower
    one, other = without_nullable(first).special, without_nullable(second).special
    return _prefer(one in _SIGNED and other in _UNSIGNED, other in _SIGNED and one in _UNSIGNED)


def _compare(env: Environment, actuals: Sequence[Actual], first: Candidate, second: Candidate) -> int:
    """Positive if the first is the better member, negative if the second is."""
    if all(map(same_type, first.types, second.types)):
        return next(filter(None, _tie_breakers(first, second)), 0)
    comparisons = [
        _compare_conversions(env, actual.value, mine, theirs)
        for actual, mine, theirs in zip(actuals, first.types, second.types, strict=True)
        if actual.ref is RefKind.VALUE
    ]
    # Where no conversion decides, Roslyn still prefers the member that needs no default values.
    return _verdict(comparisons) if any(comparisons) else _compare_omissions(first, second)


def _compare_omissions(first: Candidate, second: Candidate) -> int:
    if len(first.omitted) == len(second.omitted):
        return 0
    return _prefer(not first.is_expanded, not second.is_expanded) or _prefer(not first.omitted, not second.omitted)


def _tie_breakers(first: Candidate, second: Candidate) -> Iterator[int]:
    """The rules of C#, in order, for two members that take the arguments as the same types."""
    yield _compare_omissions(first, second)
    yield _prefer(not first.type_arguments, not second.type_arguments)
    yield _prefer(not first.is_expanded, not second.is_expanded)
    if first.is_expanded:
        yield len(first.parameter_types) - len(second.parameter_types)
    pairs = list(zip(first.parameters, second.parameters, strict=True))
    yield _verdict(_specificity(mine.type, theirs.type) for mine, theirs in pairs)
    yield _verdict(_prefer(mine.ref is not RefKind.IN, theirs.ref is not RefKind.IN) for mine, theirs in pairs)


def _prefer(first: bool, second: bool) -> int:
    """Positive if only the first has some merit, negative if only the second has."""
    return first - second


def _specificity(first: Type, second: Type) -> int:
    if isinstance(first, TypeParameter) or isinstance(second, TypeParameter):
        return _prefer(not isinstance(first, TypeParameter), not isinstance(second, TypeParameter))
    return _verdict(map(_specificity, components(first), components(second))) if same_shape(first, second) else 0
