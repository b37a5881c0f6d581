"""The expressions that only wrap or route to another."""

from collections.abc import Callable

from tree_sitter import Node

from tsukimi.semantics.binding.assignments import bind_increment
from tsukimi.semantics.binding.building import copied
from tsukimi.semantics.binding.coercion import cast_to
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.indexing import bind_from_end
from tsukimi.semantics.binding.meanings import Meaning
from tsukimi.semantics.binding.operators import bind_unary
from tsukimi.semantics.binding.refusals import refuse_form
from tsukimi.semantics.binding.values import as_value, bind_as, bind_operand, bind_type, bind_value
from tsukimi.semantics.declarations.type_names import resolve_name
from tsukimi.semantics.symbols import ERROR, Namespace, Type
from tsukimi.semantics.tree import Expr, Literal
from tsukimi_diagnostics.model import Rule


def bind_parenthesized(cx: Context, node: Node) -> Meaning:
    inner = node.children[1]
    meaning = cx.bind(inner)
    return as_value(cx, meaning, inner) if isinstance(meaning, Type | Namespace) else meaning


def bind_prefix(cx: Context, node: Node) -> Expr:
    token, operand = node.children
    symbol, span = token.type, cx.span(node)
    match symbol:
        case "++" | "--":
            return bind_increment(cx, symbol, operand, span, yields_old=False)
        case "^":
            return bind_from_end(cx, operand, span)
        case "&" | "*":
            return refuse_form(cx, node, "pointer")
    return bind_unary(cx, symbol, operand, span)


def bind_postfix(cx: Context, node: Node) -> Expr:
    operand, token = node.children
    if token.type == "!":
        return bind_value(cx, operand)
    return bind_increment(cx, token.type, operand, cx.span(node), yields_old=True)


def bind_cast(cx: Context, node: Node) -> Expr:
    _, written, _, operand = node.children
    type = bind_type(cx, written)
    if type is ERROR:
        return bind_as(cx, operand, ERROR)
    value = bind_operand(cx, operand)
    result = cast_to(cx, value, type, cx.span(node))
    if isinstance(result, Literal):
        return Literal(cx.span(node), type, result.value)
    return copied(result) if result is value else result


def bind_checked(cx: Context, node: Node) -> Expr:
    keyword, _, operand, _ = node.children
    if keyword.type == "checked":
        refuse_form(cx, keyword)
    with cx.overflow(wraps=keyword.type == "unchecked"):
        return bind_value(cx, operand)


def bind_type_name(cx: Context, node: Node) -> Meaning:
    return resolve_name(node, cx.scope, cx.bag)


def misplaced(rule: Rule) -> Callable[[Context, Node], Expr]:
    """For a form that is valid only where the enclosing construct binds it itself."""
    return lambda cx, node: cx.error(rule, cx.span(node))
