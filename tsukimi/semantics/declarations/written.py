"""Types that are declared in C#. A member's symbol is made when it is first asked for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Final

from tree_sitter import Node

from tsukimi.semantics.declarations.headers import bind_header, default_base
from tsukimi.semantics.declarations.members import declare_member, member_names, pair_partial_methods
from tsukimi.semantics.declarations.naming import place_text
from tsukimi.semantics.declarations.parts import access_of, parameter_parts
from tsukimi.semantics.declarations.records import record_members
from tsukimi.semantics.declarations.type_parameters import bind_constraints, declare_type_parameters
from tsukimi.semantics.symbols import (
    Access,
    Declaration,
    Header,
    Member,
    Method,
    MethodKind,
    Origin,
    Property,
    Special,
    TypeDefinition,
    TypeKind,
)
from tsukimi.slotted import slotted
from tsukimi.syntax.nodes import child, child_of_type, identifier, modifiers_of, span
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.model import Diagnostic
from tsukimi_diagnostics.rules import declarations as rules

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Scope
    from tsukimi.semantics.table import SymbolTable

TYPE_KINDS: Final = {
    "class_declaration": TypeKind.CLASS,
    "record_declaration": TypeKind.CLASS,
    "struct_declaration": TypeKind.STRUCT,
    "interface_declaration": TypeKind.INTERFACE,
    "enum_declaration": TypeKind.ENUM,
    "delegate_declaration": TypeKind.DELEGATE,
}
_SPECIALS: Final = {special.value: special for special in Special}


def declare_type(node: Node, scope: Scope, origin: Origin, siblings: dict[str, list[TypeDefinition]]) -> TypeDefinition:
    """Add a declaration to the types of its namespace or outer type, as a new type or as one more part of one."""
    definition = _new_definition(node, scope, origin)
    namesakes = siblings.setdefault(definition.name, [])
    rivals = [each for each in namesakes if each.arity == definition.arity]
    whole = next((each for each in rivals if _is_part_of(each, definition, node)), None)
    if rivals and not (whole and "partial" in whole.modifiers & definition.modifiers):
        _report_clash(whole or rivals[0], definition)
    if whole:
        whole.modifiers |= definition.modifiers
        whole.access = _access(whole.modifiers, scope.type, origin)
    else:
        whole = definition
        namesakes.append(whole)
    whole.declarations.append(Declaration(node, scope.inside(whole)))
    return whole


def _new_definition(node: Node, scope: Scope, origin: Origin) -> TypeDefinition:
    name, outer = child(node, "name"), scope.type
    modifiers = frozenset([*modifiers_of(node), *(["record"] if node.type == "record_declaration" else [])])
    definition = TypeDefinition(
        name=identifier(name),
        namespace=scope.imports.namespace,
        outer=outer,
        kind=TYPE_KINDS[node.type],
        origin=origin,
        access=_access(modifiers, outer, origin),
        modifiers=modifiers,
        type_parameters=(*(outer.type_parameters if outer else ()), *declare_type_parameters(node, scope.file)),
        span=span(scope.file, name),
    )
    if origin is not Origin.USER and not definition.arity:
        definition.special = _SPECIALS.get(definition.full_name)
    definition.source = WrittenType(definition, scope.table)
    return definition


def _access(modifiers: frozenset[str], outer: TypeDefinition | None, origin: Origin) -> Access:
    if origin is Origin.API or (outer and outer.kind is TypeKind.INTERFACE):
        return access_of(modifiers, Access.PUBLIC)
    if outer:
        return access_of(modifiers, Access.PRIVATE)
    # `private` and `protected` are mistakes here, which have their own message.
    return Access.PUBLIC if modifiers & {"public", "protected", "private"} else Access.INTERNAL


def _is_part_of(whole: TypeDefinition, part: TypeDefinition, node: Node) -> bool:
    """Within one file, a part that lacks `partial` is still joined on, so that this is its only message."""
    first = whole.declarations[0]
    partial = ["partial" in each.modifiers for each in (whole, part)]
    is_same_file = part.span is not None and part.span.file is first.scope.file
    return first.node.type == node.type and (any(partial) if is_same_file else all(partial))


def _report_clash(first: TypeDefinition, second: TypeDefinition) -> None:
    assert first.span and second.span
    if "partial" in first.modifiers & second.modifiers:
        rule = rules.PARTS_DIFFER_IN_KIND
    elif "partial" in first.modifiers | second.modifiers:
        rule = rules.MISSING_PARTIAL
    else:
        rule = rules.DUPLICATE_MEMBER if second.outer else rules.DUPLICATE_TYPE
    # Programs that use the first declaration get the error only if the second is in the same file.
    for definition in (first, second) if first.span.file is second.span.file else (second,):
        written(definition).bag.report(rule, second.span, name=second.name, place=place_text(first.span))


def written(definition: TypeDefinition) -> WrittenType:
    """The source of a type that is known to be declared in C#."""
    assert isinstance(definition.source, WrittenType), f"{definition.full_name} comes from an extern list"
    return definition.source


@slotted
class Entry:
    """The syntax of one member."""

    name: str
    node: Node
    declarator: Node  # For a field. Otherwise the same as `node`.
    scope: Scope
    symbol: Member | None = None


class WrittenType:
    def __init__(self, definition: TypeDefinition, table: SymbolTable) -> None:
        self.definition = definition
        self.table = table
        self.parts = definition.declarations
        self.bag = DiagnosticBag()  # What is found while the header is bound.
        self.signature_faults: dict[Member, list[Diagnostic]] = {}
        self._header: Header | None = None
        self._members: dict[str, list[Member | TypeDefinition]] = {}

    def header(self) -> Header:
        if self._header is None:
            definition, table = self.definition, self.table
            self._header = Header(default_base(definition, table), settled=False)
            table.open_headers += 1
            self._header = bind_header(definition, self.bag)
            table.open_headers -= 1
            if definition.outer and definition.outer.type_parameters:
                definition.outer.source.header()
            for node, scope in self.parts:
                bind_constraints(node, definition.own_type_parameters, scope, self.bag)
        return self._header

    @cached_property
    def _bodies(self) -> list[tuple[Node, Scope]]:
        return [
            (member, scope)
            for node, scope in self.parts
            if (body := node.child_by_field_name("body"))
            for member in body.named_children
        ]

    @cached_property
    def nested_by_name(self) -> dict[str, list[TypeDefinition]]:
        nested: dict[str, list[TypeDefinition]] = {}
        for node, scope in self._bodies:
            if node.type in TYPE_KINDS:
                declare_type(node, scope, self.definition.origin, nested)
        return nested

    @cached_property
    def entries(self) -> list[Entry]:
        return [
            Entry(name, node, declarator, scope)
            for node, scope in self._bodies
            for name, declarator in member_names(node)
        ]

    @cached_property
    def _entries_by_name(self) -> dict[str, list[Entry]]:
        by_name: dict[str, list[Entry]] = {}
        for entry in self.entries:
            by_name.setdefault(entry.name, []).append(entry)
        return by_name

    def symbol(self, entry: Entry) -> Member:
        if entry.symbol is None:
            self.header()
            bag = DiagnosticBag()
            entry.symbol = declare_member(entry.name, entry.node, entry.declarator, entry.scope, bag)
            if bag.items:
                self.signature_faults[entry.symbol] = bag.items
        return entry.symbol

    def explicit_members(self, name: str) -> list[Member]:
        """Those of this name that the source spells out, apart from explicit interface implementations."""
        entries = self._entries_by_name.get(name, ())
        named = [each for each in entries if not child_of_type(each.node, "explicit_interface_specifier")]
        return pair_partial_methods([self.symbol(entry) for entry in named])

    @cached_property
    def _record_members(self) -> list[Member]:
        return record_members(self) if "record" in self.definition.modifiers else []

    def members(self, name: str) -> Sequence[Member | TypeDefinition]:
        found = self._members.get(name)
        if found is None:
            found = [*self.explicit_members(name), *(each for each in self._record_members if each.name == name)]
            if name == ".ctor" and not found and self._gets_default_constructor():
                found = [self._default_constructor()]
            found = self._members[name] = [*found, *self.nested(name)]
        return found

    def _gets_default_constructor(self) -> bool:
        definition = self.definition
        is_class = definition.kind is TypeKind.CLASS and "static" not in definition.modifiers
        return is_class and definition.origin is not Origin.API

    def _default_constructor(self) -> Method:
        definition = self.definition
        return Method(
            name=".ctor",
            owner=definition,
            type=self.table.special(Special.VOID),
            access=Access.PROTECTED if "abstract" in definition.modifiers else Access.PUBLIC,
            span=definition.span,
            kind=MethodKind.CONSTRUCTOR,
        )

    def all_members(self) -> Sequence[Member]:
        return self._all_members

    @cached_property
    def _all_members(self) -> list[Member]:
        declared = pair_partial_methods([self.symbol(entry) for entry in self.entries])
        positional = [member for member in self._record_members if isinstance(member, Property)]
        constructors = [member for member in self.members(".ctor") if isinstance(member, Member)]
        members = dict.fromkeys([*positional, *declared, *self._record_members, *constructors])
        return [part for member in members for part in with_accessors(member)]

    def nested(self, name: str) -> Sequence[TypeDefinition]:
        return self.nested_by_name.get(name, ())

    def names(self) -> Sequence[str]:
        positional = [parameter_parts(child_of_type(node, "parameter_list")) for node, _ in self.parts]
        names = [identifier(parameter.name) for listed in positional for parameter in listed]
        return [*self._entries_by_name, *self.nested_by_name, *names]

    def with_nested(self) -> Iterator[TypeDefinition]:
        yield self.definition
        for namesakes in self.nested_by_name.values():
            for nested in namesakes:
                yield from written(nested).with_nested()


def with_accessors(member: Member) -> list[Member]:
    """A property is followed by its backing field, and by its accessors in the order written."""
    if not isinstance(member, Property):
        return [member]
    accessors = sorted(member.accessors, key=lambda accessor: accessor.span.start if accessor.span else 0)
    return [member, member.backing_field, *accessors] if member.backing_field else [member, *accessors]
