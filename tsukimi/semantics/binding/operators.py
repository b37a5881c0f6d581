"""Unary and binary operators, and conditions."""

from typing import Final, cast

from tree_sitter import Node

from tsukimi.semantics.binding.building import (
    Steps,
    copied,
    failed,
    is_not_null,
    is_null,
    joined,
    or_null,
    tuple_elements,
    unwrapped,
    wrapped,
)
from tsukimi.semantics.binding.coercion import cast_to, coerce, wrapping_cast
from tsukimi.semantics.binding.constants import fold_binary, fold_unary
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import converts, operator_owners, type_converts
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.operator_calls import call_operator
from tsukimi.semantics.binding.operator_choice import COMPARISONS, EQUALITIES, Signature, choose_operator
from tsukimi.semantics.binding.values import bind_operand, bind_towards, with_own_type
from tsukimi.semantics.symbols import ERROR, NULL, NullableType, Special, TupleType, Type, TypeParameter
from tsukimi.semantics.tree import (
    Binary,
    Concat,
    Conditional,
    Expr,
    Formatted,
    Literal,
    Logical,
    NewTuple,
    SwitchExpr,
    Unary,
)
from tsukimi.semantics.type_facts import (
    PRIMITIVES,
    SMALL_INTEGERS,
    admits_null,
    is_plain_value_type,
    is_typeless,
    without_enum,
    without_nullable,
)
from tsukimi.syntax.nodes import text
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import expressions

_LONGEST_CONSTANT: Final = 1 << 24  # Each of a few dozen constants can double the one before.
_SMALLEST: Final = {2**31: Special.INT32, 2**63: Special.INT64}


def bind_condition(cx: Context, node: Node) -> Expr:
    value = bind_towards(cx, node, cx.env.boolean)
    if not converts(cx.env, value, cx.env.boolean) and (chosen := choose_operator(cx.env, "true", [value])):
        return _apply(cx, "true", chosen[0], [value], value.span)
    return coerce(cx, value, cx.env.boolean)


def bind_unary(cx: Context, symbol: str, node: Node, span: Span) -> Expr:
    operand = bind_operand(cx, node)
    if symbol == "-" and node.type == "integer_literal" and isinstance(operand, Literal):
        # The smallest int and long can be written, although their magnitudes do not fit.
        spelling = text(node).lower()
        smallest = _SMALLEST.get(cast(int, operand.value))
        if smallest and "u" not in spelling and (smallest is Special.INT64 or "l" not in spelling):
            return Literal(span, cx.env.table.special(smallest), -cast(int, operand.value))
    chosen = select_operator(cx, symbol, [operand], span)
    return _apply(cx, symbol, chosen, [operand], span) if chosen else failed(span, [operand])


def bind_binary(cx: Context, node: Node) -> Expr:
    first, token, second = node.children
    symbol, span = token.type, cx.span(node)
    left, right = bind_operand(cx, first), bind_operand(cx, second)
    if symbol in ("&&", "||"):
        return _logical(cx, symbol, left, right, span)
    return coalesce(cx, left, right, span) if symbol == "??" else binary(cx, symbol, left, right, span)


def binary(cx: Context, symbol: str, left: Expr, right: Expr, span: Span) -> Expr:
    if symbol in EQUALITIES and (special := _special_equality(cx, symbol, left, right, span)):
        return special
    return operate(cx, symbol, [left, right], span)[0]


def operate(cx: Context, symbol: str, operands: list[Expr], span: Span) -> tuple[Expr, Signature | None]:
    # As an operand, a switch expression has only its own type.
    operands = [copied(operand) if isinstance(operand, SwitchExpr) else operand for operand in operands]
    chosen = select_operator(cx, symbol, operands, span)
    if not chosen:
        return failed(span, operands), None
    return _apply(cx, symbol, chosen, operands, span), chosen


def select_operator(cx: Context, symbol: str, operands: list[Expr], span: Span) -> Signature | None:
    for operand in operands:
        if operand.type is ERROR:
            return None
        if isinstance(operand, Untyped) and not (operand.description == "default" and symbol in EQUALITIES):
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
        cx.error(rule, span, operator=symbol, left=operands[0].type, right=operands[1].type)
    return None


def _apply(cx: Context, symbol: str, signature: Signature, operands: list[Expr], span: Span) -> Expr:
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


_PROMOTED: Final = (PRIMITIVES | {Special.OBJECT}) - set(SMALL_INTEGERS)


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
        text = f"{left.value or ''}{right.value or ''}"
        if len(text) > _LONGEST_CONSTANT:
            return cx.error(expressions.CONSTANT_TOO_LONG, span, limit=f"{_LONGEST_CONSTANT:,}")
        return Literal(span, string, text)
    earlier = left.parts if isinstance(left, Concat) and not left.interpolated else (Formatted(left),)
    return Concat(span, string, (*earlier, Formatted(right)))


def _lifted(cx: Context, symbol: str, lifted: Signature, plain: Signature, operands: list[Expr], span: Span) -> Expr:
    steps = Steps(cx)
    three_valued = symbol in ("&", "|") and plain.result is cx.env.boolean and not plain.method
    held = [
        steps.hold(
            coerce(
                cx,
                operand,
                narrow
                if is_plain_value_type(operand.type) and not three_valued and converts(cx.env, operand, narrow)
                else wide,
            )
        )
        for operand, narrow, wide in zip(operands, plain.operands, lifted.operands, strict=True)
    ]
    tested = [operand for operand in held if isinstance(operand.type, NullableType)]
    value = _apply(cx, symbol, plain, [unwrapped(operand) for operand in held], span)
    if value.type is ERROR:
        return value
    if symbol not in COMPARISONS:
        value = or_null(cx, tested, value)
    elif tested:
        absent: Expr = Literal(span, value.type, symbol == "!=")
        if symbol == "==" and len(tested) == 2:
            absent = joined("&&", [is_null(cx, operand) for operand in tested])
        elif symbol == "!=" and len(tested) == 2:
            absent = joined("||", [is_not_null(cx, operand) for operand in tested])
        value = Conditional(span, value.type, joined("&&", [is_not_null(cx, each) for each in tested]), value, absent)
    if three_valued:
        decisive = Literal(span, cx.env.boolean, symbol == "|")
        tests = [Binary(span, decisive.type, "==", unwrapped(operand), decisive) for operand in held]
        decides = joined(
            "||", [joined("&&", [is_not_null(cx, each), test]) for each, test in zip(held, tests, strict=True)]
        )
        value = Conditional(span, value.type, decides, wrapped(decisive), value)
    return steps.then(value, span)


def _special_equality(cx: Context, symbol: str, left: Expr, right: Expr, span: Span) -> Expr | None:
    if left.type is NULL and right.type is NULL:
        return Literal(span, cx.env.boolean, symbol == "==")
    if left.type is NULL or right.type is NULL:
        other = right if left.type is NULL else left
        type = other.type
        is_generic = isinstance(type, TypeParameter) and not type.is_value_type and not operator_owners(type)
        if isinstance(type, NullableType) or is_generic:
            return is_null(cx, other) if symbol == "==" else is_not_null(cx, other)
        return None
    first, second = without_nullable(left.type), without_nullable(right.type)
    if isinstance(first, TupleType) and isinstance(right, Untyped):
        return _tuple_equality(cx, symbol, left, coerce(cx, right, left.type), span)
    if isinstance(second, TupleType) and isinstance(left, Untyped):
        return _tuple_equality(cx, symbol, coerce(cx, left, right.type), right, span)
    if isinstance(first, TupleType) and isinstance(second, TupleType):
        return _tuple_equality(cx, symbol, left, right, span)
    return None


def _tuple_equality(cx: Context, symbol: str, left: Expr, right: Expr, span: Span) -> Expr:
    steps = Steps(cx)

    def evaluate(value: Expr) -> Expr:
        if isinstance(value, NewTuple):
            return NewTuple(value.span, value.type, tuple(evaluate(item) for item in value.items))
        return steps.hold(value)

    held = [evaluate(left), evaluate(right)]
    mine, theirs = (each.items if isinstance(each, NewTuple) else tuple_elements(unwrapped(each)) for each in held)
    if len(mine) != len(theirs):
        return cx.error(expressions.TUPLE_SIZES_DIFFER, span, left=left.type, right=right.type)
    tests = [coerce(cx, binary(cx, symbol, *pair, span), cx.env.boolean) for pair in zip(mine, theirs, strict=True)]
    result = joined("&&" if symbol == "==" else "||", tests)
    if any(isinstance(each.type, NullableType) for each in held):
        yes = Literal(span, cx.env.boolean, True)
        present = [is_not_null(cx, each) if isinstance(each.type, NullableType) else yes for each in held]
        absent = Binary(span, cx.env.boolean, symbol, present[0], present[1])
        result = Conditional(span, cx.env.boolean, joined("&&", present), result, absent)
    return steps.then(result, span)


def _logical(cx: Context, symbol: str, left: Expr, right: Expr, span: Span) -> Expr:
    env = cx.env
    if left.type is not env.boolean or right.type is not env.boolean:
        left, right = (with_own_type(cx, each) if isinstance(each, Untyped) else each for each in (left, right))
        if left.type is ERROR or right.type is ERROR:
            return failed(span, [left, right])
        chosen = choose_operator(env, symbol[0], [left, right])
        if len(chosen) == 1 and chosen[0].method:
            return _user_logical(cx, symbol, chosen[0], left, right, span)
        if not (converts(env, left, env.boolean) and converts(env, right, env.boolean)):
            return cx.error(expressions.NO_BINARY_OPERATOR, span, operator=symbol, left=left.type, right=right.type)
        left, right = coerce(cx, left, env.boolean), coerce(cx, right, env.boolean)
    if isinstance(left, Literal) and isinstance(right, Literal):
        return Literal(
            span, env.boolean, (left.value and right.value) if symbol == "&&" else (left.value or right.value)
        )
    return Logical(span, env.boolean, symbol, left, right)


def _user_logical(cx: Context, symbol: str, signature: Signature, left: Expr, right: Expr, span: Span) -> Expr:
    type = signature.result
    if any(operand is not type for operand in signature.operands):
        return cx.error(expressions.LOGICAL_OPERATOR_TYPES, span, operator=symbol[0])
    steps = Steps(cx)
    held = steps.hold(coerce(cx, left, type))
    deciding = "false" if symbol == "&&" else "true"
    test = choose_operator(cx.env, deciding, [held])
    if not test:
        return cx.error(expressions.LOGICAL_OPERATOR_NEEDS_TRUTH, span, type=type)
    decided = _apply(cx, deciding, test[0], [held], span)
    return steps.then(
        Conditional(span, type, decided, held, _apply(cx, symbol[0], signature, [held, right], span)), span
    )


def coalesce(cx: Context, left: Expr, right: Expr, span: Span) -> Expr:
    env, type = cx.env, left.type
    if type is NULL and admits_null(right.type):
        return copied(right)
    choices = [without_nullable(type), type]
    result = next((choice for choice in choices if converts(env, right, choice)), None)
    if result is None and not is_typeless(right.type) and type_converts(env, choices[0], right.type):
        result = right.type
    if not result or is_plain_value_type(type) or is_typeless(type) or ERROR in (type, right.type):
        return cx.error(expressions.NO_BINARY_OPERATOR, span, operator="??", left=type, right=right.type)
    steps = Steps(cx)
    held = steps.hold(left)
    present = coerce(cx, held if result is type else unwrapped(held), result)
    return steps.then(Conditional(span, result, is_not_null(cx, held), present, coerce(cx, right, result)), span)
