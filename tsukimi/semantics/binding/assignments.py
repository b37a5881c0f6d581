"""Assignment, compound assignment and increments."""

from tree_sitter import Node

from tsukimi.semantics.binding.building import failed, read
from tsukimi.semantics.binding.coercion import coerce, report_no_conversion, wrapping_cast
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import casts_without_operator, converts
from tsukimi.semantics.binding.deconstruction import bind_target, bind_targets, deconstruct
from tsukimi.semantics.binding.exposure import is_callable
from tsukimi.semantics.binding.operator_choice import SHIFTS
from tsukimi.semantics.binding.operators import operate
from tsukimi.semantics.binding.values import bind_as, bind_towards, bind_typed, bind_value, readable
from tsukimi.semantics.binding.variables import bind_reference, why_short_lived
from tsukimi.semantics.locations import receiver_type
from tsukimi.semantics.symbols import ERROR, RefKind
from tsukimi.semantics.tree import Assign, Discard, Expr, FieldAccess, Update, VariableRef
from tsukimi.semantics.type_facts import is_plain_value_type, without_nullable
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import expressions, variables


def bind_assignment(cx: Context, node: Node) -> Expr:
    left, token, right = node.children
    symbol, span = token.type, cx.span(node)
    if symbol != "=":
        target = _bind_updated(cx, left, variables.NOT_ASSIGNABLE)
        if target.type is ERROR:
            return failed(span, [bind_towards(cx, right, ERROR)])
        operand = bind_value(cx, right)
        if symbol == "??=":
            return _fill_if_null(cx, target, operand, span)
        return _compound(cx, symbol.removesuffix("="), target, operand, span)
    if left.type in ("tuple_expression", "declaration_expression"):
        targets = bind_targets(cx, left)
        return deconstruct(cx, targets, bind_value(cx, right), span)
    if right.type == "ref_expression":
        return _point_at(cx, bind_value(cx, left), right, span)
    target = bind_target(cx, left)
    if isinstance(target, Discard):
        value = bind_typed(cx, right)
        return Assign(span, value.type, Discard(target.span, value.type), value)
    return Assign(span, target.type, target, bind_as(cx, right, target.type))


def _bind_updated(cx: Context, node: Node, otherwise: Rule) -> Expr:
    target = bind_target(cx, node, otherwise)
    # A field that Udon does not expose has just been refused as a target, and needs no second message as a value.
    if isinstance(target, FieldAccess) and not is_callable(cx.env, target.field, receiver_type(target), write=True):
        return target
    return readable(cx, target)


def _compound(cx: Context, symbol: str, target: Expr, operand: Expr, span: Span) -> Expr:
    current = cx.temporary(target.type)
    value, signature = operate(cx, symbol, [read(current, target.span), operand], span)
    # `b += 1` narrows its result for a byte `b`, but only if the right side alone would fit.
    narrows = signature and not signature.method and not converts(cx.env, value, target.type)
    if narrows and casts_without_operator(cx.env, value.type, target.type):
        if symbol not in SHIFTS and not converts(cx.env, operand, target.type):
            return report_no_conversion(cx, operand, target.type, in_compound=True)
        value = wrapping_cast(cx, value, target.type)
    return Update(span, target.type, target, current, coerce(cx, value, target.type))


def _fill_if_null(cx: Context, target: Expr, operand: Expr, span: Span) -> Expr:
    type = target.type
    if is_plain_value_type(type) or not converts(cx.env, operand, type):
        return cx.error(expressions.NO_BINARY_OPERATOR, span, operator="??=", left=type, right=operand.type)
    result = without_nullable(type) if converts(cx.env, operand, without_nullable(type)) else type
    value = coerce(cx, coerce(cx, operand, result), type)
    return Update(span, result, target, cx.temporary(type), value, only_if_null=True)


def bind_increment(cx: Context, symbol: str, node: Node, span: Span, *, yields_old: bool) -> Expr:
    target = _bind_updated(cx, node, variables.NOT_INCREMENTABLE)
    current = cx.temporary(target.type)
    value, _ = operate(cx, symbol, [read(current, span)], span)
    return Update(span, target.type, target, current, coerce(cx, value, target.type), yields_old)


def _point_at(cx: Context, target: Expr, reference: Node, span: Span) -> Expr:
    if not isinstance(target, VariableRef) or target.variable.ref is RefKind.VALUE:
        return cx.error(variables.NOT_A_REF_VARIABLE, target.span, type=target.type)
    variable = target.variable
    value = bind_reference(cx, reference, variable.type, RefKind.IN if variable.ref is RefKind.IN else RefKind.REF)
    if variable not in cx.short_lived_refs and why_short_lived(cx, value):
        return cx.error(variables.REF_OUTLIVES_TARGET, span, name=variable.name)
    return Assign(span, target.type, target, value, is_ref=True)
