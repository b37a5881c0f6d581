"""Creating arrays."""

from typing import cast

from tree_sitter import Node

from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.indexing import as_array_index
from tsukimi.semantics.binding.inference import common_type
from tsukimi.semantics.binding.values import bind_as, bind_type, bind_value
from tsukimi.semantics.symbols import ERROR, ArrayType, Type
from tsukimi.semantics.tree import Expr, Invalid, Literal, NewArray
from tsukimi.syntax.nodes import child, list_items
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import creation, expressions


def bind_initial_value(cx: Context, node: Node, type: Type) -> Expr:
    """The value of a variable or a field, which for an array may be a bare `{ ... }`."""
    if node.type != "initializer_expression":
        return bind_as(cx, node, type)
    if not isinstance(type, ArrayType):
        return cx.error(creation.INITIALIZER_NEEDS_ARRAY, cx.span(node), type=type)
    return _filled(cx, type, [], node, cx.span(node))


def _rank_specifiers(type: Node) -> list[Node]:
    """The brackets of an array type, as written from left to right."""
    found = []
    while type.type == "array_type":
        found.append(child(type, "rank"))
        type = child(type, "type")
    return found[::-1]


def bind_array_creation(cx: Context, node: Node) -> Expr:
    span, written = cx.span(node), child(node, "type")
    type = bind_type(cx, written)
    first, *later = _rank_specifiers(written)
    sizes = [as_array_index(cx, bind_value(cx, size)) for size in list_items(first)]
    if not isinstance(type, ArrayType):
        return Invalid(span, ERROR)
    if any(specifier.named_children for specifier in later) or len(sizes) not in (0, type.rank):
        return cx.error(creation.SIZE_MISPLACED, cx.span(written))
    for size in sizes:
        if isinstance(size, Literal) and cast(int, size.value) < 0:
            return cx.error(creation.NEGATIVE_SIZE, size.span)
    last = node.children[-1]
    if last.type == "initializer_expression" and not node.child_by_field_name("arguments"):
        return _filled(cx, type, sizes, last, span)
    if not sizes or last.type == "argument_list":
        return cx.error(creation.SIZE_MISSING, span)
    return NewArray(span, type, tuple(sizes), None)


def bind_implicit_array(cx: Context, node: Node) -> Expr:
    span = cx.span(node)
    lengths: list[int | None] = [None] * (1 + sum(part.type == "," for part in node.children))
    items = [bind_value(cx, item) for item in _flatten(cx, node.children[-1], lengths, 0)]
    element = common_type(cx.env, items)
    if element is None or element is cx.env.void:
        return cx.error(creation.NO_ELEMENT_TYPE, span)
    if element is ERROR:
        return Invalid(span, ERROR)
    return _array(cx, element.array(len(lengths)), lengths, [coerce(cx, item, element) for item in items], span)


def _filled(cx: Context, type: ArrayType, sizes: list[Expr], initializer: Node, span: Span) -> Expr:
    lengths: list[int | None] = [None] * type.rank
    for dimension, size in enumerate(sizes):
        if isinstance(size, Literal):
            lengths[dimension] = cast(int, size.value)
        elif not isinstance(size, Invalid):
            cx.error(expressions.CONSTANT_EXPECTED, size.span)
    items = [bind_as(cx, item, type.element) for item in _flatten(cx, initializer, lengths, 0)]
    return _array(cx, type, lengths, items, span)


def _array(cx: Context, type: ArrayType, lengths: list[int | None], items: list[Expr], span: Span) -> Expr:
    return NewArray(span, type, tuple(Literal(span, cx.env.int32, length or 0) for length in lengths), tuple(items))


def _flatten(cx: Context, initializer: Node, lengths: list[int | None], dimension: int) -> list[Node]:
    """The items in row order. The first row of each dimension sets its length, unless a size did."""
    if initializer.type != "initializer_expression":
        cx.error(creation.ROW_EXPECTED, cx.span(initializer))
        return []
    items = list_items(initializer)
    expected = lengths[dimension]
    if expected is None:
        lengths[dimension] = len(items)
    elif expected != len(items):
        cx.error(creation.ROW_LENGTH, cx.span(initializer), count=expected)
    if dimension + 1 == len(lengths):
        return items
    return [item for row in items for item in _flatten(cx, row, lengths, dimension + 1)]
