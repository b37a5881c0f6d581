"""The symbols of one compilation: the user's types, the library's and the API's. Each is built when first named."""

from collections.abc import Sequence
from functools import cached_property

from tree_sitter import Node

from tsukimi.api.extern_list import ExternList
from tsukimi.semantics.declarations.events import Event, Events
from tsukimi.semantics.declarations.exposure import Exposure
from tsukimi.semantics.declarations.known_attributes import Attribute
from tsukimi.semantics.declarations.namespaces import NamespaceIndex
from tsukimi.semantics.declarations.validation.layouts import StructLayouts
from tsukimi.semantics.declarations.validation.types import validate_signature, validate_type
from tsukimi.semantics.declarations.written import written
from tsukimi.semantics.scopes import Imports, Scope
from tsukimi.semantics.symbols import (
    ArrayType,
    Field,
    Member,
    Method,
    NamedType,
    Namespace,
    Origin,
    Special,
    Type,
    TypeDefinition,
)
from tsukimi.syntax.parser import SyntaxTree
from tsukimi.syntax.source import SourceFile
from tsukimi_diagnostics.model import Diagnostic


class SymbolTable:
    def __init__(self, trees: Sequence[SyntaxTree], extern_list: ExternList | None = None) -> None:
        """Where two trees declare one type, the earlier wins."""
        self.trees = trees
        self.trees_by_file = {tree.file: tree for tree in trees}
        self.extern_list = extern_list
        self.open_headers = 0  # How many base lists are being resolved. Lookups are provisional until none is.
        self.attributes_read: dict[tuple[SourceFile, int], Attribute | None] = {}  # By where each is written.
        self.struct_layouts = StructLayouts()
        self.exposure = Exposure(self)
        self.namespaces = NamespaceIndex(self)
        self.events = Events(self)
        self._specials: dict[Special, NamedType] = {}
        self._diagnostics: dict[TypeDefinition, list[Diagnostic]] = {}
        for tree in trees:
            self.namespaces.declare_file(tree, Origin.USER)

    def namespace_scope(
        self, file: SourceFile, namespace: Namespace, outer: Scope | None, usings: Sequence[Node]
    ) -> Scope:
        return Scope(Imports(self, file, namespace, outer.imports if outer else None, usings))

    def special(self, special: Special) -> NamedType:
        found = self._specials.get(special)
        if found is None:
            found = self._specials[special] = self.bundled_type(special.value)
        return found

    def bundled_type(self, full_name: str) -> NamedType:
        """A type that the compiler's own declarations are sure to have."""
        found = self.find_type(full_name)
        assert found, f"{full_name} is not declared"
        return found

    def find_type(self, full_name: str, arity: int = 0) -> NamedType | None:
        """A type by its dotted name. A generic one has its own type parameters as arguments."""
        definition = self.namespaces.find(full_name, arity)
        return definition.type if definition else None

    def types_in(self, file: SourceFile) -> list[TypeDefinition]:
        """Every type with a part in this file, nested ones included, in the order written."""
        return [
            definition
            for outermost in self.namespaces.declared_in(file)
            for definition in written(outermost).with_nested()
            if any(part.scope.file is file for part in definition.declarations)
        ]

    def source_types(self) -> list[TypeDefinition]:
        """Every type that the user declares, nested ones included."""
        return self._source_types

    @cached_property
    def _source_types(self) -> list[TypeDefinition]:
        return list(dict.fromkeys(definition for tree in self.trees for definition in self.types_in(tree.file)))

    def is_exposed(self, type: Type) -> bool:
        return self.exposure.unexposed_part(type) is None

    def extern_for(self, member: Field | Method, receiver: Type | None = None, write: bool = False) -> str | None:
        """The signature to call for a member of an API type, or None if Udon does not expose it."""
        return self.exposure.extern_for(member, receiver, write)

    def has_array_externs(self, element: NamedType) -> bool:
        return self.exposure.has_array_externs(element)

    def is_intrinsic(self, member: Member) -> bool:
        """Whether lowering supplies this API member itself."""
        return self.exposure.is_intrinsic(member)

    def event(self, name: str) -> Event | None:
        """The event that a method of this name receives."""
        return self.events.find(name)

    def declaration_diagnostics(self, definition: TypeDefinition) -> list[Diagnostic]:
        """The mistakes in a type's header and its members' declarations. Each nested type has its own."""
        if definition not in self._diagnostics:
            self._diagnostics[definition] = validate_type(definition) if definition.origin is not Origin.API else []
        return self._diagnostics[definition]

    def unknown_base_diagnostics(self, type: Type) -> list[Diagnostic]:
        """Why a base class of this type is unknown, if one is. Nothing can then be said of what the type lacks."""
        while isinstance(type, ArrayType):
            type = type.element
        bases = (base.definition for base in type.lineage()) if isinstance(type, NamedType) else ()
        return [item for base in bases if base.source.header().lacks_base for item in written(base).bag.items]

    def signature_diagnostics(self, member: Member) -> list[Diagnostic]:
        """The unknown, unexposed and unsupported parts of one member's signature."""
        return validate_signature(member) if member.owner.origin is not Origin.API else []
