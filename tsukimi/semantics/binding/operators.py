"""Applying an operator to its operands: conditions, unary operators, and what `binary` leaves to the general rules."""

from typing import Final, cast

from tree_sitter import Node

from tsukimi.semantics.binding.advice import operator_hint
from tsukimi.semantics.binding.building import (
    Steps,
    copied,
    failed,
    is_not_null,
    is_null,
    joined,
    or_null,
    unwrapped,
    wrapped,
)
from tsukimi.semantics.binding.coercion import cast_to, coerce, wrapping_cast
from tsukimi.semantics.binding.constants import fold_binary, fold_unary
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import converts
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.operator_calls import call_operator
from tsukimi.semantics.binding.operator_choice import COMPARISONS, EQUALITIES, Signature, choose_operator
from tsukimi.semantics.binding.values import bind_operand, bind_towards
from tsukimi.semantics.symbols import ERROR, NULL, NullableType, Special, Type
from tsukimi.semantics.tree import (
    Binary,
    Concat,
    Conditional,
    Expr,
    Formatted,
    Literal,
    SwitchExpr,
    Unary,
)
from tsukimi.semantics.type_facts import (
    INTEGER_RANGES,
    PRIMITIVES,
    SMALL_INTEGERS,
    is_plain_value_type,
    is_typeless,
    without_enum,
)
from tsukimi.syntax.nodes import text
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import expressions

_LONGEST_CONSTANT: Final = 1 << 24  # Each of a few dozen constants can double the one before.
_SMALLEST: Final = {-INTEGER_RANGES[type].start: type for type in (Special.INT32, Special.INT64)}  # By magnitude.
# The types on which an operator works as they are.
_PROMOTED: Final = (PRIMITIVES | {Special.OBJECT}) - set(SMALL_INTEGERS)


def bind_condition(cx: Context, node: Node) -> Expr:
    value = bind_towards(cx, node, cx.env.boolean)
    if not converts(cx.env, value, cx.env.boolean) and (chosen := choose_operator(cx.env, "true", [value])):
        return apply_operator(cx, "true", chosen[0], [value], value.span)
    return coerce(cx, value, cx.env.boolean)


def bind_unary(cx: Context, symbol: str, node: Node, span: Span) -> Expr:
    operand = bind_operand(cx, node, expressions.METHOD_AS_ONLY_OPERAND)
    if symbol == "-" and node.type == "integer_literal" and isinstance(operand, Literal):
        # The smallest int and long can be written, although their magnitudes do not fit.
        spelling = text(node).lower()
        smallest = _SMALLEST.get(cast(int, operand.value))
        if smallest and "u" not in spelling and (smallest is Special.INT64 or "l" not in spelling):
            return Literal(span, cx.env.table.special(smallest), -cast(int, operand.value))
    chosen = _select_operator(cx, symbol, [operand], span)
    return apply_operator(cx, symbol, chosen, [operand], span) if chosen else failed(span, [operand])


def operate(cx: Context, symbol: str, operands: list[Expr], span: Span) -> tuple[Expr, Signature | None]:
    """The result, and the signature that was chosen unless there is a mistake."""
    # As an operand, a switch expression has only its own type.
    operands = [copied(operand) if isinstance(operand, SwitchExpr) else operand for operand in operands]
    chosen = _select_operator(cx, symbol, operands, span)
    if not chosen:
        return failed(span, operands), None
    return apply_operator(cx, symbol, chosen, operands, span), chosen


def _select_operator(cx: Context, symbol: str, operands: list[Expr], span: Span) -> Signature | None:
    for operand in operands:
        if operand.type is ERROR:
            return None
        if isinstance(operand, Untyped) and not (operand.is_default and symbol in EQUALITIES):
            cx.error(expressions.OPERAND_HAS_NO_TYPE, span, operator=symbol, operand=operand.description)
            return None
    if len(operands) == 1 and operands[0].type is NULL:
        cx.error(expressions.OPERAND_HAS_NO_TYPE, span, operator=symbol, operand="null")
        return None
    chosen = choose_operator(cx.env, symbol, operands)
    if len(chosen) == 1:
        return chosen[0]
    if len(operands) == 1:
        cx.error(expressions.NO_UNARY_OPERATOR, span, operator=symbol, operand=operands[0].type)
    else:
        rule = expressions.AMBIGUOUS_OPERATOR if chosen else expressions.NO_BINARY_OPERATOR
        rule = rule.with_hint(None if chosen else operator_hint(symbol, *operands))
        cx.error(rule, span, operator=symbol, left=operands[0].type, right=operands[1].type)
    return None


def apply_operator(cx: Context, symbol: str, signature: Signature, operands: list[Expr], span: Span) -> Expr:
    if signature.unlifted:
        return _lifted(cx, symbol, signature, signature.unlifted, operands, span)
    if signature.result is cx.env.string and not signature.method:
        return _concatenate(cx, signature, operands, span)
    operands = [coerce(cx, operand, type) for operand, type in zip(operands, signature.operands, strict=True)]
    if signature.method:
        return call_operator(cx, signature.method, operands, span)
    type = operands[0].type
    if type.special in _PROMOTED and symbol not in ("++", "--") and operands[-1].type.special in _PROMOTED:
        return _primitive(cx, symbol, operands, signature.result, span)
    if any(operand.type is ERROR for operand in operands):
        return failed(span, operands)
    return _through_number(cx, symbol, operands, signature.result, span)


def _through_number(cx: Context, symbol: str, operands: list[Expr], result: Type, span: Span) -> Expr:
    """An operator on enums, or an increment: it computes in a promoted type, and narrows the answer again."""
    number = without_enum(operands[0].type)
    number = cx.env.int32 if number.special in SMALL_INTEGERS else number
    if symbol in ("++", "--"):
        symbol, operands = symbol[0], [*operands, Literal(span, cx.env.int32, 1)]
    promoted = [cast_to(cx, operand, number) for operand in operands]
    value = _primitive(cx, symbol, promoted, result if symbol in COMPARISONS else number, span)
    may_overflow = isinstance(value, Literal) and symbol in ("+", "-")
    return cast_to(cx, value, result) if may_overflow else wrapping_cast(cx, value, result)


def _primitive(cx: Context, symbol: str, operands: list[Expr], result: Type, span: Span) -> Expr:
    left, right = operands[0], operands[-1]
    special = left.type.special
    try:
        if len(operands) == 1:
            if symbol == "+":
                return copied(left)
            if isinstance(left, Literal):
                return Literal(span, result, fold_unary(symbol, left.value, special, wraps=cx.unchecked))
            return Unary(span, result, symbol, left)
        if isinstance(left, Literal) and isinstance(right, Literal):
            return Literal(span, result, fold_binary(symbol, left.value, right.value, special, wraps=cx.unchecked))
    except OverflowError:
        return cx.error(
            expressions.DECIMAL_OVERFLOWS if special is Special.DECIMAL else expressions.CONSTANT_OVERFLOWS, span
        )
    except ZeroDivisionError:
        return cx.error(expressions.DIVISION_BY_ZERO, span)
    return Binary(span, result, symbol, left, right)


def _concatenate(cx: Context, signature: Signature, operands: list[Expr], span: Span) -> Expr:
    string = cx.env.string
    left, right = (
        coerce(cx, operand, type) if type is string or is_typeless(operand.type) else operand
        for operand, type in zip(operands, signature.operands, strict=True)
    )
    if isinstance(left, Literal) and isinstance(right, Literal) and left.type is right.type is string:
        joined_text = f"{left.value or ''}{right.value or ''}"
        if len(joined_text) > _LONGEST_CONSTANT:
            return cx.error(expressions.CONSTANT_TOO_LONG, span, limit=f"{_LONGEST_CONSTANT:,}")
        return Literal(span, string, joined_text)
    earlier = left.parts if isinstance(left, Concat) and not left.interpolated else (Formatted(left),)
    return Concat(span, string, (*earlier, Formatted(right)))


def _lifted(cx: Context, symbol: str, lifted: Signature, plain: Signature, operands: list[Expr], span: Span) -> Expr:
    """An operator on nullable values, in terms of the `plain` one that it is lifted from."""
    steps = Steps(cx)
    is_three_valued = symbol in ("&", "|") and plain.result is cx.env.boolean and not plain.method
    held = []
    for operand, narrow, wide in zip(operands, plain.operands, lifted.operands, strict=True):
        needs_no_test = is_plain_value_type(operand.type) and not is_three_valued and converts(cx.env, operand, narrow)
        held.append(steps.hold(coerce(cx, operand, narrow if needs_no_test else wide)))
    tested = [operand for operand in held if isinstance(operand.type, NullableType)]
    value = apply_operator(cx, symbol, plain, [unwrapped(operand) for operand in held], span)
    if value.type is ERROR:
        return value
    if symbol not in COMPARISONS:
        value = or_null(cx, tested, value)
    elif tested:
        all_present = joined("&&", [is_not_null(cx, operand) for operand in tested])
        value = Conditional(span, value.type, all_present, value, _compare_with_null(cx, symbol, tested, span))
    if is_three_valued:  # `null & false` is false, and `null | true` is true.
        decisive = Literal(span, cx.env.boolean, symbol == "|")
        tests = [
            joined("&&", [is_not_null(cx, operand), Binary(span, decisive.type, "==", unwrapped(operand), decisive)])
            for operand in held
        ]
        value = Conditional(span, value.type, joined("||", tests), wrapped(decisive), value)
    return steps.then(value, span)


def _compare_with_null(cx: Context, symbol: str, tested: list[Expr], span: Span) -> Expr:
    """The result of a comparison in which at least one operand is null. Only two nulls are equal."""
    if symbol == "==" and len(tested) == 2:
        return joined("&&", [is_null(cx, operand) for operand in tested])
    if symbol == "!=" and len(tested) == 2:
        return joined("||", [is_not_null(cx, operand) for operand in tested])
    return Literal(span, cx.env.boolean, symbol == "!=")
