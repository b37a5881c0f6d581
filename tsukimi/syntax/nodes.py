"""Reading tree-sitter's nodes."""

import re
import unicodedata
from typing import Final

from tree_sitter import Node

from tsukimi.syntax.source import SourceFile, Span

_UNICODE_ESCAPE: Final = re.compile(r"\\u([0-9a-fA-F]{4})|\\U(000[0-9a-fA-F]{5})")


def text(node: Node) -> str:
    return (node.text or b"").decode("utf-8", "replace")


def identifier(node: Node) -> str:
    """The name that an identifier spells."""
    name = (node.text or b"").decode("utf-8", "replace")
    return name if name.isascii() and name.isidentifier() else canonical_name(name)


def canonical_name(spelling: str) -> str:
    """C# compares names without their `@`, with escapes resolved and with formatting characters removed."""
    name = _UNICODE_ESCAPE.sub(lambda escape: chr(int(escape[1] or escape[2], 16)), spelling.removeprefix("@"))
    return "".join(letter for letter in name if unicodedata.category(letter) != "Cf")


def is_conditional_element(access: Node) -> bool:
    """Whether an element access is really `a?[i]`, whose mark the parser had to hide from the grammar."""
    target, arguments = access.children
    start, end = target.end_byte - access.start_byte, arguments.start_byte - access.start_byte
    return start < end and b"?" in (access.text or b"")[start:end]


def span(file: SourceFile, node: Node) -> Span:
    return Span(file, node.start_byte, node.end_byte)


def child(node: Node, field: str) -> Node:
    """The child that the grammar guarantees under `field`."""
    found = node.child_by_field_name(field)
    assert found is not None, f"{node.type} has no {field}"
    return found


def children_of_type(node: Node, type: str) -> list[Node]:
    return [part for part in node.children if part.type == type]


def child_of_type(node: Node, type: str) -> Node | None:
    return next((part for part in node.children if part.type == type), None)


def modifiers_of(node: Node) -> list[str]:
    return [text(part) for part in node.children if part.type == "modifier"]


def list_items(node: Node) -> list[Node]:
    """The expressions between a pair of brackets. `named_children` would miss `this`, which is only a token."""
    return [part for part in node.children[1:-1] if part.type != ","]
