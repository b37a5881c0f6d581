"""Mistakes that the grammar is lenient with. Later stages may take it that a tree has none of them."""

from collections.abc import Iterable, Iterator
from typing import Final

from tree_sitter import Node

from tsukimi.syntax.grammar import (
    LOCAL_DECLARATIONS,
    access_modifiers_of_local,
    is_cut_short,
    is_keyword_as_name,
    is_misread_conditional,
)
from tsukimi.syntax.later_versions import VERSION_CHECKS
from tsukimi.syntax.nodes import child, children_of_type, text
from tsukimi.syntax.violations import Check, Violation, forbid_child, require_child
from tsukimi_diagnostics.rules import syntax as rules
from tsukimi_diagnostics.rules.type_names import TYPE_EXPECTED
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM

_NAMESPACE_MEMBERS: Final = frozenset(
    f"{kind}_declaration" for kind in ("class", "struct", "interface", "enum", "record", "delegate", "namespace")
)
_IMPORTS: Final = ("using_directive", "extern_alias_directive")
_ALLOCATIONS: Final = ("array_creation_expression", "object_creation_expression", "stackalloc_expression")


def find_violations(root: Node) -> list[Violation]:
    """In the order of the text. A walk does this sooner than a query, which takes 40 ms to compile."""
    found = list(_find_misplaced_members(root, in_type=False))
    pending = [root]
    while pending:
        node = pending.pop()
        pending += node.named_children
        for check in _ALL_CHECKS.get(node.type, ()):
            found += check(node)
    found.sort(key=lambda violation: (violation.node.start_byte, violation.rule.code))
    # Everything after one stray brace is outside its class, but that is one mistake.
    first_outside = next((violation for violation in found if violation.rule is rules.OUTSIDE_TYPE), None)
    return [violation for violation in found if violation.rule is not rules.OUTSIDE_TYPE or violation is first_outside]


def _find_misplaced_members(container: Node, *, in_type: bool) -> Iterator[Violation]:
    after_member = False
    for member in container.named_children:
        kind = member.type
        if in_type and kind in ("using_directive", "namespace_declaration"):
            yield Violation(rules.NOT_A_MEMBER, member)
        elif kind in _IMPORTS and after_member:
            yield Violation(rules.LATE_USING, member)
        elif kind in _NAMESPACE_MEMBERS:
            after_member = True
            if kind != "enum_declaration" and (body := member.child_by_field_name("body")):
                yield from _find_misplaced_members(body, in_type=kind != "namespace_declaration")
        elif not in_type and kind not in _IMPORTS and container.type == "declaration_list":
            yield Violation(rules.OUTSIDE_TYPE, member)


def _check_name(node: Node) -> Iterable[Violation]:
    """Not a generator, since it runs for every name."""
    return [Violation(rules.KEYWORD_AS_NAME, node, {"keyword": text(node)})] if is_keyword_as_name(node) else ()


def _check_global_statement(node: Node) -> Iterator[Violation]:
    """The body in `class C; { }` is not a second mistake."""
    before = node.prev_sibling
    if not (before and before.type == "class_declaration" and before.child_by_field_name("body") is None):
        yield Violation(rules.OUTSIDE_TYPE, node)


def _check_local(node: Node) -> Iterator[Violation]:
    for modifier in access_modifiers_of_local(node):
        yield Violation(rules.MODIFIER_IN_METHOD, modifier, {"token": f"'{text(modifier)}'"})


def _check_array_rank(node: Node) -> Iterator[Violation]:
    """Only `new` gives an array a size."""
    if node.named_child_count:
        user = node.parent
        while user and user.type in ("array_type", "nullable_type", "pointer_type"):
            user = user.parent
        if user and user.type not in _ALLOCATIONS:
            yield Violation(rules.SIZE_IN_TYPE, node)


def _check_parameter(node: Node) -> Iterator[Violation]:
    if node.child_by_field_name("type") is None and node.text != b"__arglist":
        owner = node.parent and node.parent.parent
        if owner and owner.type != "lambda_expression":
            yield Violation(rules.INCOMPLETE_DECLARATION, node.next_sibling or node)


def _check_conversion(node: Node) -> Iterator[Violation]:
    """The grammar takes the word `operator` any number of times."""
    keywords = children_of_type(node, "operator")
    if not keywords:
        yield Violation(rules.TOKEN_EXPECTED, child(node, "type"), {"token": "operator"})
    elif len(keywords) > 1:
        yield Violation(TYPE_EXPECTED, keywords[1])


def _check_foreach(node: Node) -> Iterator[Violation]:
    variable = child(node, "left")
    if node.child_by_field_name("type") is None and variable.type not in ("declaration_expression", "tuple_expression"):
        yield Violation(rules.FOREACH_WITHOUT_TYPE, variable)
    yield from _check_embedded(node)


def _check_goto(node: Node) -> Iterator[Violation]:
    if node.children[1].type == ";":
        yield Violation(rules.NAME_EXPECTED, node.children[1])


def _check_accessor(node: Node) -> Iterator[Violation]:
    if child(node, "name").type == "identifier":
        yield Violation(rules.ACCESSOR_EXPECTED, child(node, "name"))


def _check_assignment(node: Node) -> Iterator[Violation]:
    value = node.children[-1]
    if value.type == "initializer_expression" and node.parent and node.parent.type != "initializer_expression":
        yield Violation(rules.BARE_INITIALIZER, value)


def _check_conditional_access(node: Node) -> Iterator[Violation]:
    """The parser mends these one link at a time, and gives up on a very long chain."""
    if is_misread_conditional(node):
        details = {"form": "a right operand with so many '?[...]'", "instead": "put the operand in parentheses"}
        yield Violation(UNSUPPORTED_FORM, node.children[1], details)


def _check_is_pattern(node: Node) -> Iterator[Violation]:
    if is_cut_short(node):
        details = {"form": "a constant of several operators after 'is'", "instead": "put the constant in parentheses"}
        yield Violation(UNSUPPORTED_FORM, node.children[-1], details)


def _check_format(clause: Node) -> Iterator[Violation]:
    written = text(clause)
    if written == ":":
        yield Violation(rules.EMPTY_FORMAT, clause)
    elif written[-1].isspace():
        yield Violation(rules.SPACE_AFTER_FORMAT, clause)


def _check_declaration_expression(node: Node) -> Iterator[Violation]:
    """`F(a b)` lacks a comma, but reads as if it declared `b`."""
    argument = node.parent
    is_passed = argument and argument.parent and argument.parent.type.endswith("argument_list")
    if is_passed and not (node.prev_sibling and node.prev_sibling.type == "out"):
        if node.children[0].type == "predefined_type":
            yield Violation(rules.TYPE_IN_ARGUMENT, node.children[0])
        else:
            yield Violation(rules.COMMA_EXPECTED, node.children[-1])


_check_embedded: Final = forbid_child((*LOCAL_DECLARATIONS, "labeled_statement"), rules.EMBEDDED_DECLARATION)
_CHECKS: Final[dict[str, Check]] = {
    **dict.fromkeys((f"{kind}_statement" for kind in ("if", "for", "while", "do", "using")), _check_embedded),
    **dict.fromkeys(LOCAL_DECLARATIONS, _check_local),
    **dict.fromkeys(("ref_type", "tuple_element"), forbid_child(("ref_type",), TYPE_EXPECTED)),
    "accessor_declaration": _check_accessor,
    "array_rank_specifier": _check_array_rank,
    "assignment_expression": _check_assignment,
    "conditional_access_expression": _check_conditional_access,
    "conversion_operator_declaration": _check_conversion,
    "declaration_expression": _check_declaration_expression,
    "foreach_statement": _check_foreach,
    "global_statement": _check_global_statement,
    "goto_statement": _check_goto,
    "identifier": _check_name,
    "interpolation": forbid_child(("conditional_expression",), rules.CONDITIONAL_IN_INTERPOLATION),
    "interpolation_format_clause": _check_format,
    "is_pattern_expression": _check_is_pattern,
    "object_creation_expression": require_child(("argument_list", "initializer_expression"), rules.INCOMPLETE_NEW),
    "parameter": _check_parameter,
    "try_statement": require_child(("catch_clause", "finally_clause"), rules.TRY_ALONE),
    "variable_declarator": forbid_child(("bracketed_argument_list",), rules.BRACKETS_AFTER_NAME),
}
_ALL_CHECKS: Final = {
    kind: [table[kind] for table in (_CHECKS, VERSION_CHECKS) if kind in table] for kind in _CHECKS | VERSION_CHECKS
}
