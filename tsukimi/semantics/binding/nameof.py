"""`nameof`, which the grammar reads as a call."""

from typing import Final

from tree_sitter import Node

from tsukimi.semantics.binding.context import Context, Place
from tsukimi.semantics.binding.lookup import find_members
from tsukimi.semantics.tree import Discard, Expr, Literal
from tsukimi.syntax.literals import to_units
from tsukimi.syntax.nodes import identifier
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import names

_SIMPLE_NAMES: Final = ("identifier", "generic_name")
_QUALIFIERS: Final = (*_SIMPLE_NAMES, "this", "base", "predefined_type", "alias_qualified_name")


def is_nameof(cx: Context, function: Node) -> bool:
    """The word is no keyword: a local or a method of that name comes first."""
    if function.text != b"nameof" or "nameof" in cx.names.visible:
        return False
    return not find_members(cx, cx.type, "nameof", invoked=True).overloads


def bind_nameof(cx: Context, listed: Node, span: Span) -> Expr:
    arguments = listed.named_children
    if len(arguments) != 1 or len(arguments[0].children) != 1:
        return cx.error(names.NAMEOF_NEEDS_NAME, span)
    operand = arguments[0].children[0]
    if not _is_dotted_name(operand):
        return cx.error(names.NAMEOF_NEEDS_NAME, cx.span(operand))

    outer, cx.place = cx.place, Place.NAMEOF
    meaning = cx.bind(operand)
    cx.place = outer
    if isinstance(meaning, Discard):
        cx.error(names.DISCARD_READ, meaning.span)
    return Literal(span, cx.env.string, to_units(_last_name(operand)))


def _is_dotted_name(operand: Node) -> bool:
    first = operand
    while first.type == "member_access_expression":
        first = first.children[0]
    return first.type in (_SIMPLE_NAMES if first is operand else _QUALIFIERS)


def _last_name(name: Node) -> str:
    while name.type != "identifier":
        name = name.children[0 if name.type == "generic_name" else -1]
    return identifier(name)
