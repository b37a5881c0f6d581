"""Binary expressions, and the operators with rules of their own: `==` on null and tuples, `&&`, `||`, `??`."""

from tree_sitter import Node

from tsukimi.semantics.binding.advice import operator_hint
from tsukimi.semantics.binding.building import (
    Steps,
    copied,
    failed,
    is_not_null,
    is_null,
    joined,
    tuple_elements,
    unwrapped,
)
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import converts, operator_owners, type_converts
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.operator_choice import EQUALITIES, Signature, choose_operator
from tsukimi.semantics.binding.operators import apply_operator, operate
from tsukimi.semantics.binding.values import bind_operand, with_own_type
from tsukimi.semantics.symbols import ERROR, NULL, NullableType, TupleType, TypeParameter
from tsukimi.semantics.tree import (
    Binary,
    Conditional,
    Expr,
    Literal,
    Logical,
    NewTuple,
)
from tsukimi.semantics.type_facts import (
    admits_null,
    is_plain_value_type,
    is_typeless,
    without_nullable,
)
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import expressions


def bind_binary(cx: Context, node: Node) -> Expr:
    first, token, second = node.children
    symbol, span = token.type, cx.span(node)
    left, right = bind_operand(cx, first), bind_operand(cx, second)
    if symbol in ("&&", "||"):
        return _logical(cx, symbol, left, right, span)
    if symbol == "??":
        return _coalesce(cx, left, right, span)
    return _evaluate_both(cx, symbol, left, right, span)


def _evaluate_both(cx: Context, symbol: str, left: Expr, right: Expr, span: Span) -> Expr:
    if symbol in EQUALITIES and (special := _special_equality(cx, symbol, left, right, span)):
        return special
    return operate(cx, symbol, [left, right], span)[0]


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
    tests = [
        coerce(cx, _evaluate_both(cx, symbol, *pair, span), cx.env.boolean) for pair in zip(mine, theirs, strict=True)
    ]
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
            rule = expressions.NO_BINARY_OPERATOR.with_hint(operator_hint(symbol, left, right))
            return cx.error(rule, span, operator=symbol, left=left.type, right=right.type)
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
    decided = apply_operator(cx, deciding, test[0], [held], span)
    return steps.then(
        Conditional(span, type, decided, held, apply_operator(cx, symbol[0], signature, [held, right], span)), span
    )


def _coalesce(cx: Context, left: Expr, right: Expr, span: Span) -> Expr:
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
