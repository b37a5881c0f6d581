"""What a simple name can mean at a place in a file, apart from locals and the members of enclosing types."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from tsukimi.semantics.declarations.type_names import TypeMeaning, TypeName, nested_types, resolve_name
from tsukimi.semantics.symbols import ERROR, Member, Method, NamedType, Namespace, Type, TypeDefinition, TypeParameter
from tsukimi.syntax.nodes import child_of_type, identifier
from tsukimi.syntax.source import DiagnosticBag, SourceFile

if TYPE_CHECKING:
    from tree_sitter import Node

    from tsukimi.semantics.table import SymbolTable


class Alias:
    """`using Name = Target;`. A fault in the target counts only where the alias is used, as for any other `using`."""

    def __init__(self, target: Node, scope: Scope) -> None:
        self._node = target
        self._scope = scope
        self._target: Namespace | Type | None = None
        self.bag = DiagnosticBag()

    def target(self) -> Namespace | Type:
        if self._target is None:
            self._target = ERROR  # What a cycle through a base list sees.
            self._target = resolve_name(self._node, self._scope, self.bag)
        return self._target


class Imports:
    """One namespace around a place in a file, with the `using` directives written directly in it."""

    def __init__(
        self, table: SymbolTable, file: SourceFile, namespace: Namespace, outer: Imports | None, usings: Sequence[Node]
    ) -> None:
        self.table = table
        self.file = file
        self.namespace = namespace
        self.outer = outer
        self.usings = usings

    def outwards(self) -> Iterator[Imports]:
        level: Imports | None = self
        while level:
            yield level
            level = level.outer

    @cached_property
    def directive_scope(self) -> Scope:
        """The directives of one namespace do not see each other."""
        return Scope(Imports(self.table, self.file, self.namespace, self.outer, ()))

    @cached_property
    def aliases(self) -> dict[str, Alias]:
        return {
            identifier(name): Alias(using.named_children[-1], self.directive_scope)
            for using in reversed(self.usings)
            if (name := using.child_by_field_name("name"))
        }

    @cached_property
    def _imported(self) -> list[Namespace | Type]:
        found: list[Namespace | Type] = []
        self._imported = found  # Resolving `using static` can come back here through a base list.
        for using in self.usings:
            if using.named_children and not using.child_by_field_name("name"):
                target = resolve_name(using.named_children[-1], self.directive_scope, DiagnosticBag())
                is_static = child_of_type(using, "static") is not None
                if isinstance(target, NamedType if is_static else Namespace) and target not in found:
                    found.append(target)
        return found

    @property
    def namespaces(self) -> list[Namespace]:
        return [target for target in self._imported if isinstance(target, Namespace)]

    @property
    def static_types(self) -> list[NamedType]:
        return [target for target in self._imported if isinstance(target, NamedType)]

    def lookup(self, name: str, arity: int) -> Sequence[TypeMeaning]:
        index = self.table.namespaces
        if not arity and (namespace := index.child(self.namespace, name, self.file)):
            return (namespace,)
        if definition := index.type(self.namespace, name, arity, self.file):
            return (TypeName(definition),)
        if not arity and name in self.aliases:
            return (self.aliases[name],)
        found = [TypeName(match) for used in self.namespaces if (match := index.type(used, name, arity, self.file))]
        for type in self.static_types:
            nested = type.definition.source.nested(name)
            found += [TypeName(match, type.arguments) for match in nested if match.arity == arity]
        return list(dict.fromkeys(found))


class Scope:
    """The namespaces, types and type parameters around a declaration."""

    __slots__ = ("_found", "file", "imports", "table", "type", "type_parameters", "viewer")

    def __init__(
        self, imports: Imports, type: TypeDefinition | None = None, type_parameters: tuple[TypeParameter, ...] = ()
    ) -> None:
        self.imports = imports
        self.table = imports.table
        self.file = imports.file
        self.type = type
        self.viewer = type  # Whose access applies. In a base list, that is the type being declared.
        self.type_parameters = type_parameters  # Of the enclosing methods, innermost first.
        self._found: dict[tuple[str, int], Sequence[TypeMeaning]] = {}

    def inside(self, type: TypeDefinition) -> Scope:
        return Scope(self.imports, type)

    def for_base_list(self) -> Scope:
        """A base list sees its type's type parameters, but not its members."""
        assert self.type
        scope = Scope(self.imports, self.type.outer, self.type.own_type_parameters)
        scope.viewer = self.type
        return scope

    def with_type_parameters(self, parameters: Sequence[TypeParameter]) -> Scope:
        return Scope(self.imports, self.type, (*parameters, *self.type_parameters)) if parameters else self

    def in_file(self, file: SourceFile) -> Scope:
        """The same scope, for synthesised text."""
        scope = Scope(self.imports, self.type, self.type_parameters)
        scope.file = file
        return scope

    def enclosing_types(self) -> list[TypeDefinition]:
        """Innermost first."""
        return self.type.nesting() if self.type else []

    def lookup(self, name: str, arity: int = 0) -> Sequence[TypeMeaning]:
        """The nearest types or namespaces of this name. More than one is an ambiguity. See also `lookup_type`."""
        found = self._found.get((name, arity))
        if found is None:
            found = self._search(name, arity)
            if not self.table.open_headers:
                self._found[name, arity] = found
        return found

    def _search(self, name: str, arity: int) -> Sequence[TypeMeaning]:
        if not arity and (parameter := _named(self.type_parameters, name)):
            return (parameter,)
        for definition in self.enclosing_types():
            if not arity and (parameter := _named(definition.own_type_parameters, name)):
                return (parameter,)
            if nested := nested_types(definition.type, name, arity, self.viewer):
                return nested
        for level in self.imports.outwards():
            if found := level.lookup(name, arity):
                return found
        return ()

    def static_members(self, name: str) -> list[tuple[Member, NamedType]]:
        """The members of this name that the nearest `using static` directives import, each with its type."""
        for level in self.imports.outwards():
            found = [
                (member, type)
                for type in level.static_types
                for member in type.definition.source.members(name)
                if isinstance(member, Member) and member.is_static and not _is_extension(member)
            ]
            if found:
                return found
        return []

    def extension_methods(self, name: str) -> list[list[Method]]:
        """The extension methods of this name, accessible or not, in groups from the nearest to the farthest."""
        groups = []
        for level in self.imports.outwards():
            holders = [type.definition for type in level.static_types]
            for namespace in (level.namespace, *level.namespaces):
                holders += self.table.namespaces.extension_holders(namespace, name)
            group = [
                member
                for holder in dict.fromkeys(holders)
                for member in holder.source.members(name)
                if isinstance(member, Method) and member.is_extension
            ]
            if group:
                groups.append(group)
        return groups

    def visible_names(self) -> list[str]:
        """The names of the types and namespaces in scope, from which to suggest a spelling."""
        names = [parameter.name for parameter in self.type_parameters]
        for definition in self.enclosing_types():
            names += [parameter.name for parameter in definition.own_type_parameters]
            names += [name for name in definition.source.names() if definition.source.nested(name)]
        for level in self.imports.outwards():
            names += level.aliases
            for namespace in (level.namespace, *level.namespaces):
                names += self.table.namespaces.names_in(namespace)
        return names


def _named(parameters: Sequence[TypeParameter], name: str) -> TypeParameter | None:
    return next((parameter for parameter in parameters if parameter.name == name), None)


def _is_extension(member: Member) -> bool:
    return isinstance(member, Method) and member.is_extension
