"""Methods, fields and properties made from the externs of a list."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from tsukimi.api.dotnet_names import DotNetName
from tsukimi.api.extern_list import ListedExtern
from tsukimi.semantics.declarations.members import add_accessor
from tsukimi.semantics.declarations.reserved_names import CONVERSIONS, INDEXER, OPERATOR_TOKENS
from tsukimi.semantics.symbols import (
    Access,
    Field,
    Member,
    Method,
    MethodKind,
    Property,
    RefKind,
    Special,
    Type,
    TypeDefinition,
    TypeKind,
    TypeParameter,
    Variable,
)

if TYPE_CHECKING:
    from tsukimi.semantics.table import SymbolTable

_STATIC: Final = frozenset(["static"])
_GENERIC_RESULTS: Final = ("T", "TArray")


def listed_type(udon_type: str, table: SymbolTable) -> Type | None:
    """The type with an Udon name, unless C# code compiled here has no way to name it."""
    assert table.extern_list
    if udon_type == "SystemVoid":
        return table.special(Special.VOID)
    entry = table.extern_list.type(udon_type)
    return _named(entry.dotnet_name, table) if entry else None


def _named(name: DotNetName, table: SymbolTable) -> Type | None:
    outermost, *inner = name.path.split("+")
    definition = table.namespaces.built_in(table.namespaces.namespace(name.namespace), outermost, len(name.arguments))
    for part in inner:
        definition = next(iter(definition.source.nested(part)), None) if definition else None
    arguments = tuple(filter(None, (_named(argument, table) for argument in name.arguments)))
    if definition is None or len(arguments) != len(definition.type_parameters):
        return None
    type: Type = definition.construct(arguments)
    for _ in range(name.array_depth):
        type = type.array()
    return type


class MemberBuilder:
    """Makes members from the externs of one name, leaving out those for which a `known` member already stands."""

    def __init__(self, owner: TypeDefinition, table: SymbolTable, known: list[Member]) -> None:
        self._owner = owner
        self._table = table
        self._known = known
        self._signatures = table.exposure.listed_signatures
        self._generic = TypeParameter("T", None)

    def _result(self, udon_type: str) -> Type | None:
        """Only a result can be generic. A `T[]` parameter is read as an array of Unity objects, whatever T is."""
        if udon_type in _GENERIC_RESULTS:
            return self._generic if udon_type == "T" else self._generic.array()
        return listed_type(udon_type, self._table)

    def _parameters(self, extern: ListedExtern) -> tuple[Variable, ...] | None:
        parameters = []
        for position, (name, udon_type, passing) in enumerate(extern.parameters):
            type = listed_type(udon_type, self._table)
            if type is None:
                return None
            parameters.append(
                Variable(name or f"arg{position}", type, ref=RefKind(passing), ref_or_out=passing == "out")
            )
        return tuple(parameters)

    def _is_known(self, extern: ListedExtern, parameters: Sequence[Variable]) -> bool:
        """A declaration stands for an extern if it names it, or if a call could not tell the two apart."""
        tail = extern.signature.partition(".")[2]
        return any(
            self._table.exposure.signature(member).partition(".")[2] == tail
            or (
                member.owner is self._owner
                and member.name not in CONVERSIONS
                and _shape(member.parameters) == _shape(parameters)
                and not member.type_parameters
            )
            for member in self._known
            if isinstance(member, Method)
        )

    def methods(self, name: str, externs: list[ListedExtern]) -> list[Method]:
        kind = MethodKind.ORDINARY
        if name == ".ctor":
            kind = MethodKind.CONSTRUCTOR
        elif name in OPERATOR_TOKENS or name in CONVERSIONS:
            kind = MethodKind.OPERATOR
        methods = []
        for extern in externs:
            result = self._result("SystemVoid" if kind is MethodKind.CONSTRUCTOR else extern.result)
            parameters = self._parameters(extern)
            if result is None or parameters is None:
                continue
            if not self._is_known(extern, parameters):
                method = Method(
                    name=name,
                    owner=self._owner,
                    type=result,
                    access=Access.PUBLIC,
                    modifiers=self._modifiers(extern, name),
                    kind=kind,
                    parameters=parameters,
                    type_parameters=(self._generic,) if extern.result in _GENERIC_RESULTS else (),
                )
                self._signatures[method, False] = extern.signature
                methods.append(method)
        return methods

    def _modifiers(self, extern: ListedExtern, name: str) -> frozenset[str]:
        if extern.is_static:
            return frozenset() if name == ".ctor" else _STATIC
        if self._owner.kind is TypeKind.INTERFACE:
            return frozenset(["abstract"])
        overrides = extern.signature.endswith(
            ("__ToString__SystemString", "__GetHashCode__SystemInt32", "__Equals__SystemObject__SystemBoolean")
        )
        return frozenset(["override"] if overrides else [])

    def values(self, name: str, getters: list[ListedExtern], setters: list[ListedExtern]) -> list[Member]:
        """The fields, properties or indexers, one for each list of index types."""
        pairs: dict[tuple[str, ...], dict[str, ListedExtern]] = {}
        for extern in getters:
            pairs.setdefault(tuple(each.type for each in extern.parameters), {})["get"] = extern
        for extern in setters:
            if extern.parameters:
                pairs.setdefault(tuple(each.type for each in extern.parameters[:-1]), {})["set"] = extern
        found = (self._value(name, pair) for indices, pair in pairs.items() if bool(indices) == (name == INDEXER))
        return list(filter(None, found))

    def _value(self, name: str, accessors: dict[str, ListedExtern]) -> Member | None:
        keyword, extern = next(iter(accessors.items()))
        type = listed_type(extern.result if keyword == "get" else extern.parameters[-1].type, self._table)
        parameters = self._parameters(extern)
        if type is None or parameters is None:
            return None
        indices = parameters if keyword == "get" else parameters[:-1]
        for member in self._known:
            if isinstance(member, Field) and (member.owner is self._owner or member.type is type):
                return None
            if isinstance(member, Property) and _shape(member.parameters) == _shape(indices):
                if member.owner is self._owner:
                    self._complete(member, accessors)
                    return None
                if member.type is type and accessors.keys() <= _keywords(member):
                    return None
        owner, modifiers = self._owner, self._modifiers(extern, name)
        if "set" in accessors and not accessors["set"].result:
            field = Field(name=name, owner=owner, type=type, access=Access.PUBLIC, modifiers=modifiers & _STATIC)
            self._signatures.update({(field, each == "set"): accessors[each].signature for each in accessors})
            return field
        property = Property(
            name=name, owner=owner, type=type, access=Access.PUBLIC, modifiers=modifiers, parameters=indices
        )
        self._complete(property, accessors)
        return property

    def _complete(self, property: Property, accessors: dict[str, ListedExtern]) -> None:
        for keyword, extern in accessors.items():
            if keyword not in _keywords(property):
                self._signatures[add_accessor(property, keyword, None), False] = extern.signature


def _keywords(property: Property) -> set[str]:
    return {keyword for keyword, accessor in (("get", property.getter), ("set", property.setter)) if accessor}


def _shape(parameters: Sequence[Variable]) -> list[tuple[Type, bool]]:
    return [(parameter.type, parameter.ref.is_writable) for parameter in parameters]
