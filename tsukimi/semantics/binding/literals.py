"""Literals, interpolated strings, and the operators that take a type."""

import re
from typing import Final, cast

from tree_sitter import Node

from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.meanings import taking_any_type
from tsukimi.semantics.binding.values import bind_constant, bind_type, bind_value
from tsukimi.semantics.declarations.reserved_names import KEYWORD_TYPES
from tsukimi.semantics.declarations.type_use import resolve_any_type
from tsukimi.semantics.symbols import NULL, Special
from tsukimi.semantics.tree import Concat, Expr, Formatted, Literal, TypeOf
from tsukimi.semantics.type_facts import is_typeless, without_enum
from tsukimi.syntax.literals import integer_value, real_value, string_value
from tsukimi.syntax.nodes import child, text
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import expressions

_SIZES: Final[dict[Special | None, int]] = {
    **dict.fromkeys((Special.BOOLEAN, Special.SBYTE, Special.BYTE), 1),
    **dict.fromkeys((Special.CHAR, Special.INT16, Special.UINT16), 2),
    **dict.fromkeys((Special.INT32, Special.UINT32, Special.SINGLE), 4),
    **dict.fromkeys((Special.INT64, Special.UINT64, Special.DOUBLE), 8),
    Special.DECIMAL: 16,
}


def bind_integer(cx: Context, node: Node) -> Expr:
    try:
        value, keyword = integer_value(text(node))
    except OverflowError:
        return cx.error(expressions.INTEGER_TOO_LARGE, cx.span(node))
    return Literal(cx.span(node), cx.env.table.special(KEYWORD_TYPES[keyword]), value)


def bind_real(cx: Context, node: Node) -> Expr:
    try:
        value, keyword = real_value(text(node))
    except OverflowError as overflow:
        return cx.error(expressions.REAL_TOO_LARGE, cx.span(node), type=overflow.args[0])
    return Literal(cx.span(node), cx.env.table.special(KEYWORD_TYPES[keyword]), value)


def bind_boolean(cx: Context, node: Node) -> Expr:
    return Literal(cx.span(node), cx.env.boolean, node.text == b"true")


def bind_null(cx: Context, node: Node) -> Expr:
    return Literal(cx.span(node), NULL, None)


def bind_string(cx: Context, node: Node) -> Expr:
    span = cx.span(node)
    spelling = span.text
    verbatim = spelling[0] == "@"
    return Literal(span, cx.env.string, string_value(spelling.removeprefix("@")[1:-1], verbatim=verbatim))


def bind_character(cx: Context, node: Node) -> Expr:
    span = cx.span(node)
    unit = string_value(span.text[1:-1])
    return Literal(span, cx.env.table.special(Special.CHAR), ord(unit))


def bind_interpolation(cx: Context, node: Node) -> Expr:
    span, children = cx.span(node), node.children
    verbatim = "@" in text(children[0])
    parts: list[Formatted] = []

    def add_text(start: int, end: int) -> None:
        if start < end:
            at = Span(cx.file, start, end)
            content = at.text.replace("{{", "{").replace("}}", "}")
            parts.append(Formatted(Literal(at, cx.env.string, string_value(content, verbatim=verbatim))))

    position = children[1].end_byte
    for hole in children:
        if hole.type == "interpolation":
            add_text(position, hole.start_byte)
            parts.append(_bind_hole(cx, hole, verbatim=verbatim))
            position = hole.end_byte
    add_text(position, children[-1].start_byte)
    return Concat(span, cx.env.string, tuple(parts), interpolated=True)


def _bind_hole(cx: Context, hole: Node, *, verbatim: bool) -> Formatted:
    _, expression, *clauses, _ = hole.children
    value = bind_value(cx, expression)
    if is_typeless(value.type) or value.type is cx.env.void:
        value = coerce(cx, value, cx.env.object)
    alignment = format = None
    for clause in clauses:
        if clause.type == "interpolation_format_clause":
            format = string_value(cx.span(clause).text.removeprefix(":"), verbatim=verbatim)
        elif width := bind_constant(cx, clause.children[-1], cx.env.int32):
            alignment = cast(int, width.value)
    return Formatted(value, alignment, format)


def bind_default(cx: Context, node: Node) -> Expr:
    span = cx.span(node)
    if type := node.child_by_field_name("type"):
        return default_of(bind_type(cx, type), span)
    return taking_any_type(span, "default", lambda type: default_of(type, span), expressions.DEFAULT_WITHOUT_TARGET)


def bind_typeof(cx: Context, node: Node) -> Expr:
    written = child(node, "type")
    if re.search(r"<[\s,]*>", text(written)):
        return cx.refuse(cx.span(node), "typeof of an unbound generic type", "give the type its arguments")
    type = resolve_any_type(written, cx.scope, cx.bag)
    return TypeOf(cx.span(node), cx.env.table.special(Special.TYPE), type)


def bind_sizeof(cx: Context, node: Node) -> Expr:
    type = bind_type(cx, child(node, "type"))
    special = without_enum(type).special
    if special in _SIZES:
        return Literal(cx.span(node), cx.env.int32, _SIZES[special])
    return cx.error(expressions.SIZE_UNKNOWN, cx.span(node), type=type)
