"""A file's outline: what other files can see of it, which is all but the bodies of its classes' instance members.

The body of a generic method is in the outline, as that of a static one is: both are compiled into their callers.
"""

from collections.abc import Iterable, Iterator
from typing import Final

from tree_sitter import Node

_CONTAINERS: Final = frozenset(("compilation_unit", "namespace_declaration", "class_declaration", "declaration_list"))
_NAMED_MEMBERS: Final = frozenset(("field_declaration", "method_declaration", "property_declaration"))


def class_members(node: Node) -> Iterator[Node]:
    """The fields, methods and properties of classes, in the order of the text."""
    for part in node.named_children:
        if part.type in _NAMED_MEMBERS:
            yield part
        elif part.type in _CONTAINERS:
            yield from class_members(part)


def instance_bodies(member: Node) -> Iterator[Node]:
    for part in member.named_children:
        kind = part.type
        if kind in ("block", "arrow_expression_clause"):
            yield part
        elif kind == "type_parameter_list" or (kind == "modifier" and part.text == b"static"):
            return
        elif kind in ("accessor_list", "accessor_declaration"):
            yield from instance_bodies(part)


def text_without(code: bytes, start: int, end: int, holes: Iterable[Node], filler: bytes) -> bytes:
    """Lines are trimmed and empty ones dropped, so that neither a comment nor a longer hole changes the result."""
    pieces = []
    for hole in holes:
        pieces.append(code[start : hole.start_byte])
        start = hole.end_byte
    text = filler.join([*pieces, code[start:end]])
    if b'@"' in text or b'@$"' in text:
        return text  # White space matters inside a verbatim string.
    return b"\n".join(filter(None, map(bytes.strip, text.splitlines())))
