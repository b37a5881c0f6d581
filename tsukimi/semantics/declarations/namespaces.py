"""The namespaces of a compilation and the types directly in them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from tree_sitter import Node

from tsukimi.api.bundled import Unit, bundled_types, parse_unit
from tsukimi.semantics.declarations.known_attributes import marks
from tsukimi.semantics.declarations.listed import declare_listed_type, merge_with_list
from tsukimi.semantics.declarations.written import TYPE_KINDS, declare_type
from tsukimi.semantics.symbols import Namespace, Origin, TypeDefinition
from tsukimi.syntax.nodes import child, children_of_type, identifier
from tsukimi.syntax.parser import SyntaxTree
from tsukimi.syntax.source import SourceFile

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Scope
    from tsukimi.semantics.table import SymbolTable

# A Unity project holds UdonSharp's own source, whose types the compiler must know in its own way.
_RESERVED_NAMESPACES: Final = ("UdonSharp", "Tsukimi")
_PREFERRED_HOMES: Final = ("Tsukimi.Collections", "UnityEngine", "UdonSharp", "VRC.SDKBase", "System")


class _Contents:
    """One namespace. Its bundled and listed types are declared when they are first named."""

    __slots__ = ("built_in", "children", "extension_holders", "name", "searched", "user")

    def __init__(self, name: str) -> None:
        self.name = name
        self.children: dict[str, Namespace] = {}
        self.user: dict[str, list[TypeDefinition]] = {}
        self.built_in: dict[str, list[TypeDefinition]] = {}
        self.searched: set[str] = set()
        self.extension_holders: dict[str, list[TypeDefinition]] = {}


class NamespaceIndex:
    def __init__(self, table: SymbolTable) -> None:
        self._table = table
        self.root = Namespace("", None)
        self._contents = {self.root: _Contents("")}
        self._declared: dict[SourceFile, list[TypeDefinition]] = {}
        self._parsed: set[Unit] = set()
        self._aliases: dict[TypeDefinition, TypeDefinition] = {}  # Second names that the API gives to types.
        self._bundled = bundled_types()
        self._listed = table.extern_list.namespaces if table.extern_list else {}
        self.scopes: dict[SourceFile, list[Scope]] = {}  # One for a file, and one for each namespace declaration in it.
        for name in (*self._bundled, *self._listed):
            self.namespace(name)
        self._built_in_namespaces = frozenset(self._contents)
        self._built_in_files: set[SourceFile] = set()

    def namespace(self, full_name: str) -> Namespace:
        namespace = self.root
        for name in filter(None, full_name.split(".")):
            namespace = self._open(namespace, name)
        return namespace

    def _open(self, parent: Namespace, name: str) -> Namespace:
        children = self._contents[parent].children
        if name not in children:
            namespace = children[name] = Namespace(name, parent)
            self._contents[namespace] = _Contents(namespace.full_name)
        return children[name]

    def child(self, namespace: Namespace, name: str, file: SourceFile) -> Namespace | None:
        """The namespace that code in `file` means. As with types, built-in code sees nothing of the user's."""
        contents = self._contents[namespace]
        found = contents.children.get(name)
        if found is None or file in self._built_in_files:
            return found if found in self._built_in_namespaces else None
        return None if any(not each.arity for each in contents.user.get(name, ())) else found

    def is_user_namespace(self, parent: Namespace, name: str) -> bool:
        found = self._contents[parent].children.get(name)
        return found is not None and found not in self._built_in_namespaces

    def user_namespaces(self) -> list[str]:
        own = (contents.name for each, contents in self._contents.items() if each not in self._built_in_namespaces)
        return sorted(own)

    def declare_file(self, tree: SyntaxTree, origin: Origin) -> None:
        if origin is not Origin.USER:
            self._built_in_files.add(tree.file)
        self._declared[tree.file] = []
        self.scopes[tree.file] = []
        usings = children_of_type(tree.root, "using_directive")
        self._declare_all(
            tree.root.named_children, self._table.namespace_scope(tree.file, self.root, None, usings), origin
        )

    def _declare_all(self, nodes: Sequence[Node], scope: Scope, origin: Origin) -> None:
        self.scopes[scope.file].append(scope)
        for node in nodes:
            if node.type in TYPE_KINDS:
                contents = self._contents[scope.imports.namespace]
                types = contents.user if origin is Origin.USER else contents.built_in
                definition = declare_type(node, scope, origin, types)
                self._declared[scope.file].append(definition)
                if origin is Origin.API:
                    merge_with_list(definition, self._table)
                    if (original := marks(definition).get("Alias")) and (target := self.find(original, 0)):
                        self._aliases[definition] = target
            elif node.type == "namespace_declaration":
                body = child(node, "body")
                inner = self._enter(child(node, "name"), scope, children_of_type(body, "using_directive"))
                self._declare_all(body.named_children, inner, origin)

    def _enter(self, name: Node, scope: Scope, usings: Sequence[Node]) -> Scope:
        if name.type == "qualified_name":
            scope = self._enter(child(name, "qualifier"), scope, ())
            name = child(name, "name")
        namespace = self._open(scope.imports.namespace, identifier(name))
        return self._table.namespace_scope(scope.file, namespace, scope, usings)

    def declared_in(self, file: SourceFile) -> list[TypeDefinition]:
        return list(dict.fromkeys(self._declared.get(file, ())))

    def type(self, namespace: Namespace, name: str, arity: int, file: SourceFile | None) -> TypeDefinition | None:
        """The type that code in `file` means. The user's types hide built-in ones, but only from the user's code."""
        contents = self._contents[namespace]
        if name in contents.user and file not in self._built_in_files:
            declared = [each for each in contents.user[name] if each.arity == arity]
            if declared and (file is None or contents.name in _RESERVED_NAMESPACES):
                return self.built_in(namespace, name, arity) or declared[0]
            if declared:
                own = (each for each in declared if any(part.scope.file is file for part in each.declarations))
                return next(own, declared[0])
        return self.built_in(namespace, name, arity)

    def built_in(self, namespace: Namespace, name: str, arity: int) -> TypeDefinition | None:
        contents = self._contents[namespace]
        if name not in contents.searched:
            contents.searched.add(name)
            for bundled in self._bundled.get(contents.name, {}).get(name, ()):
                if (unit := bundled.unit) not in self._parsed:
                    self._parsed.add(unit)
                    origin = Origin.LIBRARY if unit.is_library else Origin.API
                    self.declare_file(parse_unit(unit), origin)
            is_declared = any(not each.arity for each in contents.built_in.get(name, ()))
            if not is_declared and name in self._table.exposure.listed_names(contents.name, ""):
                listed = declare_listed_type(name, namespace, None, self._table)
                contents.built_in.setdefault(name, []).append(listed)
        for definition in contents.built_in.get(name, ()):
            if definition.arity == arity:
                return self._aliases.get(definition, definition)
        return None

    def find(self, full_name: str, arity: int) -> TypeDefinition | None:
        *path, name = full_name.split(".")
        namespace: Namespace | None = self.root
        for part in path:
            namespace = self._contents[namespace].children.get(part) if namespace else None
        if namespace:
            return self.type(namespace, name, arity, None)
        outer = self.find(".".join(path), 0)
        return next((each for each in outer.source.nested(name) if each.arity == arity), None) if outer else None

    def extension_holders(self, namespace: Namespace, method: str) -> list[TypeDefinition]:
        """The static classes of a namespace that may declare an extension method of this name."""
        contents = self._contents[namespace]
        if method not in contents.extension_holders:
            holders = [each for named in contents.user.values() for each in named if "static" in each.modifiers]
            for name, candidates in self._bundled.get(contents.name, {}).items():
                if candidates[0].extends(method) and (holder := self.built_in(namespace, name, 0)):
                    holders.append(holder)
            contents.extension_holders[method] = holders
        return contents.extension_holders[method]

    def names_in(self, namespace: Namespace) -> list[str]:
        contents = self._contents[namespace]
        listed = self._table.exposure.listed_names(contents.name, "")
        return [*contents.children, *contents.user, *self._bundled.get(contents.name, ()), *listed]

    def homes_of(self, name: str) -> list[str]:
        """The namespaces that hold a type of this name, the likeliest first."""
        homes = [
            contents.name
            for namespace, contents in self._contents.items()
            if contents.name and name not in contents.children and name in self.names_in(namespace)
        ]
        return [home for home in _PREFERRED_HOMES if home in homes] or homes
