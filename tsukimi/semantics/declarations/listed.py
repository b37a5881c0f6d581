"""Symbols for the types and members that an extern list has and the bundled declarations lack."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Final

from tsukimi.api.extern_list import ListedType
from tsukimi.semantics.declarations.headers import default_base
from tsukimi.semantics.declarations.listed_members import MemberBuilder, listed_type
from tsukimi.semantics.declarations.members import declare_member
from tsukimi.semantics.declarations.reserved_names import INDEXER, KEYWORD_TYPES
from tsukimi.semantics.declarations.udon_names import extern_owner, udon_name
from tsukimi.semantics.declarations.written import with_accessors
from tsukimi.semantics.symbols import (
    Access,
    Header,
    Member,
    Method,
    NamedType,
    Namespace,
    Origin,
    Special,
    TypeDefinition,
    TypeKind,
    TypeSource,
    Variable,
)
from tsukimi.semantics.type_facts import INTEGER_RANGES
from tsukimi.syntax.nodes import child
from tsukimi.syntax.parser import parse_trusted
from tsukimi.syntax.source import DiagnosticBag, SourceFile

if TYPE_CHECKING:
    from tsukimi.semantics.table import SymbolTable

_KINDS: Final = {
    "STRUCT": TypeKind.STRUCT,
    "PRIMITIVE": TypeKind.STRUCT,
    "ENUM": TypeKind.ENUM,
    "INTERFACE": TypeKind.INTERFACE,
}
_INDEXER_NAMES: Final = ("Item", "Chars")


def merge_with_list(definition: TypeDefinition, table: SymbolTable) -> None:
    if table.extern_list and not definition.type_parameters:
        definition.source = ListedSource(definition, definition.source, table)


def declare_listed_type(
    name: str, namespace: Namespace, outer: TypeDefinition | None, table: SymbolTable
) -> TypeDefinition:
    """A type that is not declared. One that the list knows only as the outer type of another is an empty class."""
    definition = TypeDefinition(
        name=name, namespace=namespace, outer=outer, kind=TypeKind.CLASS, origin=Origin.API, access=Access.PUBLIC
    )
    if entry := _entry(definition, table):
        definition.kind = _KINDS.get(entry.kind, TypeKind.CLASS)
    definition.source = ListedSource(definition, None, table)
    return definition


def _path(definition: TypeDefinition) -> str:
    return "+".join(each.name for each in reversed(definition.nesting()))


def _entry(definition: TypeDefinition, table: SymbolTable) -> ListedType | None:
    assert table.extern_list
    name = table.extern_list.namespaces.get(definition.namespace.full_name, {}).get(_path(definition))
    return table.extern_list.type(name) if name else None


class ListedSource:
    """A type's declared parts, if it has any, and then whatever else the list gives it."""

    def __init__(self, definition: TypeDefinition, declared: TypeSource | None, table: SymbolTable) -> None:
        self.table = table
        self._definition = definition
        self._declared = declared
        self._header: Header | None = None
        self._members: dict[str, list[Member | TypeDefinition]] = {}
        self._nested: dict[str, Sequence[TypeDefinition]] = {}

    @cached_property
    def _own(self) -> ListedType | None:
        """The list's entry for this type."""
        return _entry(self._definition, self.table)

    @cached_property
    def _externs(self) -> ListedType | None:
        """The entry that has its externs, which for a few types is another's."""
        assert self.table.extern_list
        owner = extern_owner(self._definition)
        return self._own if owner == udon_name(self._definition.type) else self.table.extern_list.type(owner)

    def header(self) -> Header:
        if self._header is None:
            declared = self._declared.header() if self._declared else None
            if declared and not declared.settled:
                return declared
            self._header = declared or Header(default_base(self._definition, self.table), settled=False)
            self._header = self._listed_header(declared)
        return self._header

    def _listed_header(self, declared: Header | None) -> Header:
        listed = (listed_type(base, self.table) for base in (self._own.bases if self._own else ()))
        bases = [base for base in listed if isinstance(base, NamedType) and not self._is_ancestor_of(base)]
        interfaces = tuple(base for base in bases if base.kind is TypeKind.INTERFACE)
        if declared:
            return declared._replace(interfaces=tuple(dict.fromkeys(declared.interfaces + interfaces)))
        base = default_base(self._definition, self.table)
        if self._definition.kind is TypeKind.CLASS:
            base = next((each for each in bases if each.kind is TypeKind.CLASS), base)
        underlying = None
        if self._own and self._definition.kind is TypeKind.ENUM:
            fits = all(value in INTEGER_RANGES[Special.INT32] for value in self._own.enum_values.values())
            underlying = self.table.special(Special.INT32 if fits else Special.INT64)
        return Header(base, interfaces, underlying)

    def _is_ancestor_of(self, type: NamedType) -> bool:
        """True only in a faulty list, whose cycle this cuts."""
        supertypes = [*type.interfaces, *filter(None, [type.base])]
        return type.definition is self._definition or any(map(self._is_ancestor_of, supertypes))

    def _nested_names(self) -> Sequence[str]:
        return list(self.table.exposure.listed_names(self._definition.namespace.full_name, _path(self._definition)))

    def nested(self, name: str) -> Sequence[TypeDefinition]:
        if name not in self._nested:
            found = self._nested[name] = self._declared.nested(name) if self._declared else ()
            for definition in found:
                merge_with_list(definition, self.table)
            if not found and name in self._nested_names():
                self._nested[name] = [
                    declare_listed_type(name, self._definition.namespace, self._definition, self.table)
                ]
        return self._nested[name]

    def names(self) -> Sequence[str]:
        names = [*(self._declared.names() if self._declared else ()), *self._nested_names()]
        names += self._own.enum_values if self._own else ()
        for name in self._externs.extern_names() if self._externs else ():
            if name.startswith(("get_", "set_")):
                accessed = name.partition("_")[2]
                names += [accessed, INDEXER] if accessed in _INDEXER_NAMES else [accessed]
            else:
                names.append(".ctor" if name == "ctor" else name)
        return list(dict.fromkeys(names))

    def all_members(self) -> Sequence[Member]:
        members = (member for name in self.names() for member in self.members(name) if isinstance(member, Member))
        return [part for member in members for part in with_accessors(member)]

    def members(self, name: str) -> Sequence[Member | TypeDefinition]:
        if name not in self._members:
            declared = [
                each for each in (self._declared.members(name) if self._declared else ()) if isinstance(each, Member)
            ]
            self._members[name] = [*declared, *self._supplied(name, declared), *self.nested(name)]
        return self._members[name]

    def _supplied(self, name: str, declared: list[Member]) -> list[Member]:
        definition = self._definition
        if definition.kind is TypeKind.ENUM:
            return [] if declared else self._enum_member(name)
        is_event = definition.special is Special.UDON_SHARP_BEHAVIOUR and self.table.events.is_only_listed(name)
        if is_event and not declared:
            return self._event_method(name)
        entry = self._own if name == ".ctor" else self._externs
        if entry is None or name == "ctor" or name.startswith(("get_", "set_")):
            return []
        if name.startswith("op_") and definition.special in KEYWORD_TYPES.values():
            return []  # C# defines these operators itself.
        inherited = [
            member
            for ancestor in definition.type.lineage()[1:]
            for member in ancestor.definition.source.members(name)
            if isinstance(member, Member) and name != ".ctor"
        ]
        # A struct's own extern spares a boxing copy, so it does not give way to the one that it inherits.
        known = declared if definition.kind is TypeKind.STRUCT else declared + inherited
        builder = MemberBuilder(definition, self.table, known)
        supplied: list[Member] = list(builder.methods(name, entry.externs("ctor" if name == ".ctor" else name)))
        for spelled in _INDEXER_NAMES if name == INDEXER else (name,):
            supplied += builder.values(name, entry.externs(f"get_{spelled}"), entry.externs(f"set_{spelled}"))
        return supplied

    def _enum_member(self, name: str) -> list[Member]:
        """Its value is written out as C#, so that it is a constant like any other."""
        value = self._own.enum_values.get(name) if self._own else None
        if value is None or not name.isidentifier():
            return []
        file = SourceFile("extern list", f"enum _ {{ @{name} = {value} }}")
        scope = self.table.namespace_scope(file, self._definition.namespace, None, ()).inside(self._definition)
        node = child(parse_trusted(file).root.children[0], "body").named_children[0]
        return [declare_member(name, node, node, scope, DiagnosticBag())]

    def _event_method(self, name: str) -> list[Member]:
        """An event that is newer than the declarations can still be overridden."""
        event = self.table.event(name)
        if event is None:
            return []
        method = Method(
            name=name,
            owner=self._definition,
            type=event.result,
            access=Access.PUBLIC,
            modifiers=frozenset(["virtual"]),
            parameters=tuple(map(Variable, event.symbols, event.types)),
        )
        return [method]
