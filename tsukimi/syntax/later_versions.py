"""Forms of C# 10 and later. The grammar reads them all, but Unity's compiler stops at C# 9."""

from collections.abc import Iterable, Iterator
from typing import Final

from tree_sitter import Node

from tsukimi.syntax.nodes import child, child_of_type, text
from tsukimi.syntax.violations import Check, Violation, forbid, forbid_child
from tsukimi_diagnostics.rules.syntax import LINE_BREAK_IN_INTERPOLATION, NEWER_FEATURE

_UNSIGNED_SHIFT: Final = {"feature": "an unsigned shift", "version": 11, "instead": "cast to uint or ulong and use >>"}
_RAW_STRING: Final = {"feature": "a raw string", "version": 11, "instead": 'write a verbatim string, @"..."'}


def _newer(node: Node, feature: str, version: int, instead: str) -> Violation:
    return Violation(NEWER_FEATURE, node, {"feature": feature, "version": version, "instead": instead})


def _forbid(feature: str, version: int, instead: str) -> Check:
    return forbid(NEWER_FEATURE, feature=feature, version=version, instead=instead)


def _forbid_child(kind: str, feature: str, version: int, instead: str) -> Check:
    return forbid_child((kind,), NEWER_FEATURE, feature=feature, version=version, instead=instead)


def _check_type(node: Node) -> Iterator[Violation]:
    if parameters := child_of_type(node, "parameter_list"):
        yield _newer(parameters, "a primary constructor", 12, "remove the parentheses, or declare a constructor")
    if node.child_by_field_name("body") is None:
        yield _newer(child(node, "name"), "a type without braces", 12, "write its body in { }, with no ';' before it")


def _check_record(node: Node) -> Iterator[Violation]:
    for part in node.children:
        if part.type in ("struct", "class"):
            yield _newer(part, f"'record {part.type}'", 10, f"write 'record' or '{part.type}' alone")


def _check_operator(node: Node) -> Iterator[Violation]:
    for part in node.children:
        if part.type == "checked":
            yield _newer(part, "a checked operator", 11, "remove this operator")
        elif part.type == ">>>":
            yield _newer(part, "the operator '>>>'", 11, "write a method instead")


def _check_modifier(node: Node) -> Iterator[Violation]:
    if node.text in (b"required", b"file", b"scoped"):
        yield _newer(node, f"'{text(node)}'", 11, "remove it")
    elif node.text == b"readonly" and node.parent and node.parent.type == "parameter":
        yield _newer(node, "a 'ref readonly' parameter", 12, "write 'in'")


def _check_binary(node: Node) -> Iterable[Violation]:
    """Not a generator, and blind to the operands, since it runs so often."""
    operator = child(node, "operator")
    return [Violation(NEWER_FEATURE, operator, _UNSIGNED_SHIFT)] if operator.type == ">>>" else ()


def _check_assignment(node: Node) -> Iterator[Violation]:
    target, operator, _ = node.children
    if target.type == "conditional_access_expression":
        yield _newer(operator, "assignment through ?.", 14, "test for null with 'if'")
    elif operator.type == ">>>=":
        yield Violation(NEWER_FEATURE, operator, _UNSIGNED_SHIFT)
    elif target.type == "tuple_expression" and len(set(_declares_each_target(target))) > 1:
        yield _newer(target, "a deconstruction into both new and existing variables", 10, "declare the new ones first")


def _declares_each_target(target: Node) -> Iterator[bool]:
    """For each variable on the left of a deconstruction, whether it is declared there. A discard is neither."""
    if target.type == "tuple_expression":
        for argument in target.named_children:
            yield from _declares_each_target(argument.children[-1])
    elif target.text != b"_":
        yield target.type == "declaration_expression"


def _check_interpolated_string(node: Node) -> Iterator[Violation]:
    if text(node.children[1]).startswith('"""'):
        yield Violation(NEWER_FEATURE, node, _RAW_STRING)
    elif "@" not in text(node.children[0]) and "\n" in text(node):
        yield Violation(LINE_BREAK_IN_INTERPOLATION, node)


def _check_subpattern(node: Node) -> Iterator[Violation]:
    if node.child_count == 3 and node.children[0].type in ("member_access_expression", "qualified_name"):
        yield _newer(node, "a dotted name in a property pattern", 10, "nest the braces, as in { a: { b: 1 } }")


def _check_attribute(node: Node) -> Iterator[Violation]:
    name = child(node, "name")
    if (name.child_by_field_name("name") or name).type == "generic_name":
        yield _newer(name, "a generic attribute", 11, "pass the type as an argument, with typeof")


VERSION_CHECKS: Final[dict[str, Check]] = {
    **dict.fromkeys((f"{kind}_declaration" for kind in ("class", "struct", "interface", "enum")), _check_type),
    **dict.fromkeys(("operator_declaration", "conversion_operator_declaration"), _check_operator),
    "assignment_expression": _check_assignment,
    "attribute": _check_attribute,
    "binary_expression": _check_binary,
    "collection_expression": _forbid("a collection expression", 12, "write new[] { ... }"),
    "file_scoped_namespace_declaration": _forbid("a file-scoped namespace", 10, "put its types in braces"),
    "interpolated_string_expression": _check_interpolated_string,
    "list_pattern": _forbid("a list pattern", 11, "test Length and the elements"),
    "modifier": _check_modifier,
    "raw_string_literal": forbid(NEWER_FEATURE, **_RAW_STRING),
    "record_declaration": _check_record,
    "scoped_type": _forbid("'scoped'", 11, "remove it"),
    "string_literal_encoding": _forbid("a UTF-8 string", 11, "call Encoding.UTF8.GetBytes"),
    "subpattern": _check_subpattern,
    "type_parameter_constraint": _forbid_child("allows", "'allows ref struct'", 13, "remove it"),
    "using_directive": _forbid_child("global", "'global using'", 10, "write the 'using' in each file"),
}
