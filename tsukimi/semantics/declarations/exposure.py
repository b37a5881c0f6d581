"""Which types and members Udon exposes.

An extern list decides, where there is one. Otherwise all that the bundled declarations do not mark `[Hidden]` is.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from tsukimi.semantics.declarations.known_attributes import marks
from tsukimi.semantics.declarations.parts import has_body
from tsukimi.semantics.declarations.udon_names import extern_owner, regular_signature, udon_name
from tsukimi.semantics.symbols import (
    Field,
    Member,
    Method,
    NamedType,
    Origin,
    Type,
    TypeDefinition,
    TypeKind,
)
from tsukimi.semantics.type_facts import components, is_api

if TYPE_CHECKING:
    from tsukimi.semantics.table import SymbolTable


class Exposure:
    def __init__(self, table: SymbolTable) -> None:
        self._list = table.extern_list
        # Of the members that the list supplies, by the member and whether it is a field that is being written.
        self.listed_signatures: dict[tuple[Member, bool], str] = {}
        self._exposed_types: dict[TypeDefinition, bool] = {}
        self._externs: dict[tuple[Member, Type | None, bool], str | None] = {}
        self._listed_names: dict[str, dict[str, dict[str, None]]] = {}

    def listed_names(self, namespace: str, outer: str) -> Collection[str]:
        """The types that the list has directly inside a namespace, or inside the type of it with this path."""
        if self._list is None:
            return ()
        if namespace not in self._listed_names:
            by_outer = self._listed_names[namespace] = {}
            for path in self._list.namespaces.get(namespace, ()):
                while path:
                    path, _, name = path.rpartition("+")
                    by_outer.setdefault(path, {})[name] = None
        return self._listed_names[namespace].get(outer, ())

    def unexposed_part(self, type: Type) -> NamedType | None:
        """The type within `type` that keeps Udon from holding it."""
        if isinstance(type, NamedType):
            definition = type.definition
            if definition not in self._exposed_types:
                self._exposed_types[definition] = self._exposes_type(definition)
            if not self._exposed_types[definition]:
                return type
        for component in components(type):
            if part := self.unexposed_part(component):
                return part
        return None

    def _exposes_type(self, definition: TypeDefinition) -> bool:
        if definition.kind is TypeKind.DELEGATE:
            return False
        if definition.origin is not Origin.API or definition.special:
            return True
        if self._list and not definition.type_parameters and self._list.type(udon_name(definition.type)):
            return True
        return bool(definition.declarations) and "Hidden" not in marks(definition)

    def is_intrinsic(self, member: Member) -> bool:
        return member.owner.origin is Origin.API and "Intrinsic" in marks(member)

    def has_array_externs(self, element: NamedType) -> bool:
        if element.definition.origin is not Origin.API:
            return False
        if self._list is None:
            # Most classes and structs have them, and most enums do not.
            marked = marks(element.definition).keys()
            if element.kind is TypeKind.ENUM:
                return "HasArray" in marked
            return not marked & {"NoArray", "Hidden"} and not element.is_behaviour
        name = udon_name(element)
        return f"{name}Array.__ctor__SystemInt32__{name}Array" in self._list

    def signature(self, member: Field | Method, write: bool = False) -> str:
        """What the member's extern is called if its own type has one."""
        known = self.listed_signatures.get((member, write)) or marks(member).get("Extern")
        return known or regular_signature(member, write)

    def is_marked_hidden(self, member: Member) -> bool:
        return "Hidden" in marks(member) or "Hidden" in marks(member.owner)

    def extern_for(self, member: Field | Method, receiver: Type | None, write: bool) -> str | None:
        key = member, receiver, write
        if key not in self._externs:
            self._externs[key] = self._find_extern(member, receiver, write)
        return self._externs[key]

    def _find_extern(self, member: Field | Method, receiver: Type | None, write: bool) -> str | None:
        if member.owner.origin is not Origin.API or self.is_intrinsic(member):
            return None
        if has_body(member) or (write and isinstance(member, Field) and member.modifiers & {"const", "readonly"}):
            return None
        signature = self.signature(member, write)
        if self._list is None:
            return None if self.is_marked_hidden(member) else signature
        return next((each for each in _spellings(signature, member, receiver) if each in self._list), None)


def _spellings(signature: str, member: Field | Method, receiver: Type | None) -> Iterator[str]:
    """The signatures under which a list may have a member's extern, the likeliest first."""
    yield signature
    if ".__set_" in signature:
        # What is a field in one SDK may be a property in another, and only a property's setter has a result.
        as_field = signature.removesuffix("__SystemVoid")
        yield from (as_field, f"{as_field}__SystemVoid")
    if member.name != ".ctor":
        # An inherited member may be listed only under a derived type, and an override only under a base.
        owners = receiver.lineage() if isinstance(receiver, NamedType) else []
        owners += member.owner.type.lineage()[1:] if "override" in member.modifiers else []
        tail = signature.partition(".")[2]
        yield from (f"{extern_owner(owner.definition)}.{tail}" for owner in owners if is_api(owner))
