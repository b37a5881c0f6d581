"""Udon's names for the API's types and externs."""

from __future__ import annotations

from typing import Final

from tsukimi.semantics.declarations.known_attributes import marks
from tsukimi.semantics.symbols import (
    ArrayType,
    Field,
    Method,
    MethodKind,
    NamedType,
    RefKind,
    Special,
    Type,
    TypeDefinition,
    TypeParameter,
)

EVENT_RECEIVER: Final = "VRCUdonCommonInterfacesIUdonEventReceiver"


def udon_name(type: NamedType) -> str:
    return type.definition.full_name.replace(".", "") + "".join(map(signature_name, type.arguments))


def signature_name(type: Type) -> str:
    match type:
        case ArrayType():
            return signature_name(type.element) + "Array"
        case TypeParameter():
            return "T"
        case NamedType(special=Special.UDON_BEHAVIOUR):
            return EVENT_RECEIVER
        case NamedType(arguments=(TypeParameter(),)):
            return f"{type.definition.name}T"
        case NamedType():
            return udon_name(type)
        case _:
            return "?"


def regular_signature(member: Field | Method, write: bool) -> str:
    """An extern's signature, by the rule that nearly all of them follow."""
    return f"{extern_owner(member.owner)}.{_tail(member, write)}"


def _tail(member: Field | Method, write: bool) -> str:
    result = signature_name(member.type)
    if isinstance(member, Field):
        return f"__{'set' if write else 'get'}_{member.name}__{result}"
    parameters = "_".join(
        signature_name(parameter.type) + ("" if parameter.ref is RefKind.VALUE else "Ref")
        for parameter in member.parameters
    )
    if member.kind is MethodKind.CONSTRUCTOR:
        return f"__ctor__{parameters}__{udon_name(member.owner.type)}"
    return f"__{member.name}__{parameters}__{result}" if parameters else f"__{member.name}__{result}"


def extern_owner(definition: TypeDefinition) -> str:
    """The Udon type under which a type's externs are listed."""
    return marks(definition).get("ExternOwner") or signature_name(definition.type)


def slot_type_name(type: NamedType) -> str:
    """The SDK's assembler has no name for some classes. It has one for their only subclass, or else for a base."""
    marked = marks(type.definition)
    if "Unnamed" in marked and type.base:
        return marked.get("ExternOwner") or slot_type_name(type.base)
    return udon_name(type)
