"""Finding the parts of a declaration's syntax."""

from typing import Final, NamedTuple

from tree_sitter import Node

from tsukimi.semantics.symbols import Access, Field, Member, Method, RefKind, Variable
from tsukimi.syntax.nodes import child_of_type, modifiers_of

ACCESS_MODIFIERS: Final = frozenset(("public", "internal", "protected", "private"))
ACCESS_BY_MODIFIERS: Final = {frozenset(access.name.lower().split("_")): access for access in Access}
REF_KINDS: Final = {kind.value: kind for kind in RefKind}  # By keyword.


class ParameterParts(NamedTuple):
    node: Node  # A `params` parameter has no node of its own, and this is its name.
    name: Node
    type: Node | None
    modifiers: list[str]


def access_of(modifiers: frozenset[str], default: Access) -> Access:
    written = modifiers & ACCESS_MODIFIERS
    return ACCESS_BY_MODIFIERS.get(written, Access.PUBLIC) if written else default


def parameter_parts(parameter_list: Node | None) -> list[ParameterParts]:
    parts = []
    for node in parameter_list.named_children if parameter_list else ():
        if node.type == "parameter":
            if name := node.child_by_field_name("name"):
                parts.append(ParameterParts(node, name, node.child_by_field_name("type"), modifiers_of(node)))
        elif node.type == "identifier" and (type := node.prev_sibling) and type.is_named:
            parts.append(ParameterParts(node, node, type, ["params"]))
    return parts


def body_node(method: Method) -> Node | None:
    """A method's or accessor's `block` or `arrow_expression_clause`."""
    if method.declaration is None:
        return None
    node = method.declaration.node
    body = node.child_by_field_name("body") or node.child_by_field_name("value")
    return body if body and body.type in ("block", "arrow_expression_clause") else None


def has_body(member: Member) -> bool:
    """Whether it is a method or accessor with a block or expression body, as even a few of the API's are."""
    return isinstance(member, Method) and body_node(member) is not None


def initializer_node(field: Field) -> Node | None:
    """The expression after the `=` of a field, auto-property or enum member, or the record parameter that sets it."""
    if field.declaration is None:
        return None
    node = field.declaration.node
    if node.type == "parameter":
        return node.child_by_field_name("name")
    return node if node.type == "identifier" else value_after_equals(node)  # A `params` parameter is only a name.


def default_node(parameter: Variable) -> Node | None:
    return value_after_equals(parameter.declaration.node) if parameter.declaration else None


def value_after_equals(node: Node) -> Node | None:
    equals = child_of_type(node, "=")
    return equals.next_sibling if equals else None


def constructor_initializer(constructor: Method) -> Node | None:
    """The `constructor_initializer`, or a primary constructor's `primary_constructor_base_type`."""
    if constructor.declaration is None:
        return None
    node = constructor.declaration.node
    if base_list := child_of_type(node, "base_list"):
        return child_of_type(base_list, "primary_constructor_base_type")
    return child_of_type(node, "constructor_initializer")


def is_iterator(body: Node | None) -> bool:
    if body is None or b"yield" not in (body.text or b""):
        return False
    return body.type == "yield_statement" or any(
        is_iterator(part) for part in body.named_children if part.type != "local_function_statement"
    )


def ref_kind_of(type: Node | None) -> RefKind:
    """Whether the type of a result or a local starts with `ref` or `ref readonly`."""
    if type is None or type.type != "ref_type":
        return RefKind.VALUE
    return RefKind.IN if child_of_type(type, "readonly") else RefKind.REF


def calls_own_constructor(constructor: Method) -> bool:
    """Whether it starts with `: this(...)`."""
    written = constructor_initializer(constructor)
    return written is not None and child_of_type(written, "this") is not None


def is_primary_constructor(member: Member) -> bool:
    """Whether it is the constructor that the parameters after a record's name declare."""
    return member.declaration is not None and member.declaration.node.type == "record_declaration"
