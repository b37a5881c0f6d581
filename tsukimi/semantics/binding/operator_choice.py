"""Which operator, user-defined or built in, a pair of operands selects."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from tsukimi.semantics.binding.conversions import casts_without_operator, conversion_key, converts, operator_owners
from tsukimi.semantics.binding.environment import Environment
from tsukimi.semantics.binding.overloads import best_of, compare_targets
from tsukimi.semantics.declarations.reserved_names import BINARY_OPERATORS, UNARY_OPERATORS
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import MethodRef, NamedType, Pseudotype, Special, Type
from tsukimi.semantics.tree import Expr
from tsukimi.semantics.type_facts import (
    PROMOTED_INTEGERS,
    REALS,
    SMALL_INTEGERS,
    is_enum,
    is_plain_value_type,
    without_enum,
    without_nullable,
)

EQUALITIES: Final = ("==", "!=")
COMPARISONS: Final = (*EQUALITIES, "<", ">", "<=", ">=")
SHIFTS: Final = ("<<", ">>")
_BITWISE: Final = ("&", "|", "^", "~")


class Signature(NamedTuple):
    operands: tuple[Type, ...]
    result: Type
    method: MethodRef | None = None  # None if the operator is built in.
    unlifted: Signature | None = None  # For an operator on nullable values, the one on plain values.


def choose_operator(env: Environment, operator: str, operands: Sequence[Expr]) -> list[Signature]:
    """The best signature alone, several if the choice is ambiguous, or none."""
    key = (operator, *[conversion_key(env, operand) for operand in operands])
    answer: list[Signature] | None = env.answers.get(key)
    if answer is None:
        answer = _choose(env, operator, operands)
        if None not in key:
            env.answers[key] = answer
    return answer


def _choose(env: Environment, operator: str, operands: Sequence[Expr]) -> list[Signature]:
    def applicable(signatures: Iterable[Signature]) -> list[Signature]:
        forms = [form for signature in signatures for form in (signature, _lift(operator, signature)) if form]
        return [
            form for form in forms if all(converts(env, *pair) for pair in zip(operands, form.operands, strict=True))
        ]

    name = (UNARY_OPERATORS if len(operands) == 1 else BINARY_OPERATORS)[operator]
    found: list[Signature] = []
    for operand in operands:
        declared = (applicable(_declared(owner, name, len(operands))) for owner in operator_owners(operand.type))
        found += next(filter(None, declared), [])
    if not found:
        types = tuple(operand.type for operand in operands)
        for signature in _unary(env, operator, *types) if len(types) == 1 else _binary(env, operator, *types):
            if signature.operands == types and types[0].special:  # Nothing beats an exact match.
                return [signature]
            found += applicable([signature])
    if not found:
        return []
    return best_of(list(dict.fromkeys(found)), lambda first, second: _compare(env, operands, first, second))


def _compare(env: Environment, operands: Sequence[Expr], first: Signature, second: Signature) -> int:
    if verdict := compare_targets(env, operands, first.operands, second.operands):
        return verdict
    # `e - 0` fits both `E - E` and `E - U`, and Roslyn takes the first that it lists.
    on_enums = all(any(is_enum(without_nullable(type)) for type in form.operands) for form in (first, second))
    if on_enums and not first.method and not second.method:
        return (first.operands[0] is first.operands[-1]) - (second.operands[0] is second.operands[-1])
    return 0


def _declared(owner: NamedType, name: str, arity: int) -> Iterator[Signature]:
    for method in methods_named(owner, name):
        if len(method.parameters) == arity:
            operands = tuple(parameter.type.substitute(owner.substitution) for parameter in method.parameters)
            yield Signature(operands, method.type.substitute(owner.substitution), MethodRef(method, owner))


def _lift(operator: str, signature: Signature) -> Signature | None:
    if operator in ("true", "false") or not all(map(is_plain_value_type, (*signature.operands, signature.result))):
        return None
    if operator in COMPARISONS and signature.result.special is not Special.BOOLEAN:
        return None
    result = signature.result if operator in COMPARISONS else signature.result.nullable()
    return Signature(tuple(type.nullable() for type in signature.operands), result, signature.method, signature)


def _unary(env: Environment, operator: str, operand: Type) -> Iterator[Signature]:
    operand = without_nullable(operand)
    if operator in ("~", "++", "--") and is_enum(operand):
        yield Signature((operand,), operand)
    specials: Sequence[Special]
    match operator:
        case "!":
            specials = (Special.BOOLEAN,)
        case "~":
            specials = PROMOTED_INTEGERS
        case "+":
            specials = PROMOTED_INTEGERS + REALS
        case "-" if operand.special is not Special.UINT64:
            specials = (Special.INT32, Special.INT64, *REALS)
        case "++" | "--":
            specials = SMALL_INTEGERS + PROMOTED_INTEGERS + REALS
        case _:
            specials = ()
    for type in map(env.table.special, specials):
        yield Signature((type,), type)


def _binary(env: Environment, operator: str, left: Type, right: Type) -> Iterator[Signature]:
    def on(type: Type) -> Signature:
        return Signature((type, type), env.boolean if operator in COMPARISONS else type)

    special = env.table.special
    if operator in SHIFTS:
        yield from (Signature((type, env.int32), type) for type in map(special, PROMOTED_INTEGERS))
        return
    yield from map(on, map(special, PROMOTED_INTEGERS if operator in _BITWISE else PROMOTED_INTEGERS + REALS))
    if operator in _BITWISE or operator in EQUALITIES:
        yield on(env.boolean)
    for enum in filter(is_enum, (without_nullable(left), without_nullable(right))):
        number = without_enum(enum)
        if operator in _BITWISE or operator in COMPARISONS:
            yield on(enum)
        elif operator in ("+", "-"):
            yield from (Signature((enum, number), enum), Signature((number, enum), enum))
        if operator == "-":
            yield Signature((enum, enum), number)
    if operator == "+":
        yield on(env.string)
        yield from (Signature((env.string, env.object), env.string), Signature((env.object, env.string), env.string))
    elif operator in EQUALITIES:
        yield on(env.string)
        if _may_be_same_object(env, left, right):
            yield on(env.object)


def _may_be_same_object(env: Environment, left: Type, right: Type) -> bool:
    if isinstance(left, Pseudotype) or isinstance(right, Pseudotype):
        return all(isinstance(type, Pseudotype) or type.is_reference_type for type in (left, right))
    related = casts_without_operator(env, left, right) or casts_without_operator(env, right, left)
    return left.is_reference_type and right.is_reference_type and related
