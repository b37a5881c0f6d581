"""Questions about members, and about those that a type itself declares, shared by every stage that sees symbols."""

from typing import Final, TypeAlias

from tsukimi.semantics.symbols import (
    Field,
    Member,
    Method,
    MethodRef,
    NamedType,
    Origin,
    TupleType,
    Type,
    TypeDefinition,
    TypeKind,
    TypeParameter,
)
from tsukimi.syntax.source import Span

OBJECT_METHODS: Final = ("ToString", "Equals", "GetHashCode")  # The virtual methods of System.Object.
VIRTUAL_MODIFIERS: Final = frozenset(("virtual", "abstract", "override"))

Part: TypeAlias = Field | int  # A struct's field, or the position of a tuple's element.


def is_overridable(method: Method) -> bool:
    return not method.modifiers.isdisjoint(VIRTUAL_MODIFIERS) and "sealed" not in method.modifiers


def type_parameters_of(member: Member) -> tuple[TypeParameter, ...]:
    return member.type_parameters if isinstance(member, Method) else ()


def instance_fields(definition: TypeDefinition) -> list[Field]:
    return [member for member in definition.source.all_members() if isinstance(member, Field) and not member.is_static]


def instance_field_types(type: NamedType) -> list[tuple[Field, Type]]:
    return [(field, field.type.substitute(type.substitution)) for field in instance_fields(type.definition)]


def methods_named(type: NamedType, name: str) -> list[Method]:
    return [member for member in type.definition.source.members(name) if isinstance(member, Method)]


def default_constructor(type: NamedType) -> MethodRef | None:
    return next((MethodRef(each, type) for each in methods_named(type, ".ctor") if not each.parameters), None)


def span_of(symbol: Member | TypeDefinition) -> Span:
    """Where a symbol's name is written. A member that the source does not spell out stands at its type."""
    where = symbol.span or (symbol.owner.span if isinstance(symbol, Member) else None)
    assert where
    return where


def parts_of(type: Type) -> dict[Part, Type] | None:
    """The members that make up a value, or None if it can only be assigned whole."""
    if isinstance(type, TupleType):
        return dict(enumerate(type.elements))
    if not isinstance(type, NamedType) or type.kind is not TypeKind.STRUCT or type.special:
        return None
    parts: dict[Part, Type] = dict(instance_field_types(type))
    # An API struct that declares no field has private ones.
    return None if not parts and type.definition.origin is Origin.API else parts
