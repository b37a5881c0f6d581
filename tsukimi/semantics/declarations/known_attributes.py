"""The attributes on a symbol, by name. Those that a package defines for its own editor code are left out unread."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final, NamedTuple

from tree_sitter import Node

from tsukimi.semantics.declarations.parts import constructor_initializer
from tsukimi.semantics.declarations.type_names import lookup_member_type, lookup_type, resolve_name
from tsukimi.semantics.symbols import (
    Field,
    Member,
    Method,
    NamedType,
    Origin,
    TypeDefinition,
    Variable,
)
from tsukimi.syntax.nodes import child, child_of_type, children_of_type, identifier, span, text
from tsukimi.syntax.source import DiagnosticBag, Span

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Scope

# An accessor or a primary constructor may have one of these as its declaration, but does not have its attributes.
_NOT_METHODS: Final = ("property_declaration", "indexer_declaration", "record_declaration")


class Attribute(NamedTuple):
    name: str  # Without its namespace or the suffix "Attribute".
    span: Span
    scope: Scope
    arguments: tuple[tuple[str | None, Node], ...]  # Each expression, with the name before its `:` or `=`.
    is_derived: bool = False  # What is written is a user's subclass of it.

    def argument(self, position: int, name: str | None = None) -> Node | None:
        for index, (given, value) in enumerate(self.arguments):
            if (given == name) if given else index == position:
                return value
        return None


def attributes(symbol: Member | TypeDefinition | Variable) -> dict[str, Attribute]:
    """The first attribute of each name. One that is written directly comes before a subclass of it."""
    found: dict[str, Attribute] = {}
    for attribute in sorted(all_attributes(symbol), key=lambda each: each.is_derived):
        found.setdefault(attribute.name, attribute)
    return found


def all_attributes(symbol: Member | TypeDefinition | Variable) -> list[Attribute]:
    declarations = symbol.declarations if isinstance(symbol, TypeDefinition) else filter(None, [symbol.declaration])
    found = []
    for node, scope in declarations:
        read = scope.table.attributes_read
        for attribute in _attribute_nodes(symbol, node):
            key = scope.file, attribute.start_byte
            if key not in read:
                read[key] = _read(attribute, scope)
            if known := read[key]:
                found.append(known)
    return found


def _attribute_nodes(symbol: Member | TypeDefinition | Variable, node: Node) -> Iterator[Node]:
    if node.type == "variable_declarator" and node.parent and node.parent.parent:
        node = node.parent.parent
    first = node.child(0)
    if first is None or first.type != "attribute_list":  # As for nearly every declaration.
        return
    if isinstance(symbol, Method) and node.type in _NOT_METHODS:
        return
    targets: tuple[str, ...]
    if isinstance(symbol, Field):
        targets = ("field",) if symbol.backs else ("field", "")
    elif isinstance(symbol, Member) and node.type == "parameter":
        targets = ("property",)
    else:
        targets = ("", "type", "method", "property", "param")
    for attribute_list in node.children:
        if attribute_list.type != "attribute_list":
            break
        specifier = child_of_type(attribute_list, "attribute_target_specifier")
        if (text(specifier).rstrip(": ") if specifier else "") in targets:
            yield from children_of_type(attribute_list, "attribute")


def _arguments(argument_list: Node | None) -> tuple[tuple[str | None, Node], ...]:
    return tuple(
        (identifier(name) if (name := each.child_by_field_name("name")) else None, each.named_children[-1])
        for each in (argument_list.named_children if argument_list else ())
        if each.named_children
    )


def _read(node: Node, scope: Scope) -> Attribute | None:
    name = child(node, "name")
    spelled = identifier(name.child_by_field_name("name") or name)
    arguments = _arguments(child_of_type(node, "attribute_argument_list"))
    attribute = Attribute(spelled.removesuffix("Attribute"), span(scope.file, node), scope, arguments)
    if scope.type and scope.type.origin is Origin.API:
        return attribute
    type = _attribute_class(name, spelled, scope)
    while type and type.definition.origin is Origin.USER:
        attribute = attribute._replace(arguments=_base_arguments(attribute, type), is_derived=True)
        type = type.base
    if type is None:
        return attribute
    known = type.definition.name.removesuffix("Attribute")
    return attribute._replace(name=known) if known and type.base else None


def _attribute_class(name: Node, spelled: str, scope: Scope) -> NamedType | None:
    bag, where = DiagnosticBag(), span(scope.file, name)
    qualifier = name.child_by_field_name("qualifier")
    for candidate in (f"{spelled}Attribute", spelled):
        if qualifier:
            found = lookup_member_type(resolve_name(qualifier, scope, bag), candidate, (), where, scope, bag)
        else:
            found = lookup_type(candidate, (), where, scope, bag)
        if isinstance(found, NamedType) and _is_attribute_class(found):
            return found
    return None


def _is_attribute_class(type: NamedType) -> bool:
    """This goes by names, because a user's attribute may derive from a class that is not declared."""
    names = [ancestor.definition.name for ancestor in type.lineage()]
    return any(name.endswith("Attribute") for name in names)


def _base_arguments(attribute: Attribute, type: NamedType) -> tuple[tuple[str | None, Node], ...]:
    """The arguments that the constructor of a user's attribute class hands straight on to its base class."""
    for constructor in type.definition.source.members(".ctor"):
        if isinstance(constructor, Method) and len(constructor.parameters) >= len(attribute.arguments):
            initializer = constructor_initializer(constructor)
            given = {each.name: attribute.argument(at, each.name) for at, each in enumerate(constructor.parameters)}
            passed = _arguments(child_of_type(initializer, "argument_list") if initializer else None)
            forwarded = tuple((name, value) for name, each in passed if (value := given.get(text(each))))
            if len(forwarded) == len(passed):
                return forwarded
    return ()


def marks(symbol: Member | TypeDefinition) -> dict[str, str]:
    """The attributes of a bundled declaration (see `tsukimi.api`), each with its text argument."""
    # An accessor also has those of its property.
    found = marks(symbol.accessor_of) if isinstance(symbol, Method) and symbol.accessor_of else {}
    for name, attribute in attributes(symbol).items():
        argument = attribute.argument(0)
        found[name] = text(argument).strip('"') if argument else ""
    return found
