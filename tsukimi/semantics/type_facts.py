"""Questions about a type that need no scope or table, shared by every stage that sees symbols."""

from typing import Final, TypeGuard

from tsukimi.semantics.symbols import (
    ERROR,
    ArrayType,
    NamedType,
    NullableType,
    Origin,
    Pseudotype,
    Special,
    TupleType,
    Type,
    TypeDefinition,
    TypeKind,
    TypeParameter,
)
from tsukimi_runtime import integer_ranges

INTEGER_RANGES: Final[dict[Special | None, range]] = {
    Special[name.removeprefix("System").upper()]: range(lowest, highest + 1)
    for name, (lowest, highest) in integer_ranges.INTEGER_RANGES.items()
}
SMALL_INTEGERS: Final = (Special.SBYTE, Special.BYTE, Special.INT16, Special.UINT16, Special.CHAR)
PROMOTED_INTEGERS: Final = (Special.INT32, Special.UINT32, Special.INT64, Special.UINT64)
REALS: Final = (Special.SINGLE, Special.DOUBLE, Special.DECIMAL)
NUMBERS: Final = frozenset({*INTEGER_RANGES, *REALS})
# The types that have literals, and whose operators belong to the language.
PRIMITIVES: Final = NUMBERS | {Special.BOOLEAN, Special.STRING}
_ARRAY_INTERFACES: Final = frozenset(
    f"System.Collections.Generic.{name}"
    for name in ("IEnumerable", "ICollection", "IList", "IReadOnlyCollection", "IReadOnlyList")
)


def is_kind(type: Type, kind: TypeKind) -> bool:
    return isinstance(type, NamedType) and type.kind is kind


def is_enum(type: Type) -> TypeGuard[NamedType]:
    return isinstance(type, NamedType) and type.kind is TypeKind.ENUM


def is_api(type: Type) -> bool:
    """Whether it is a named type of .NET, Unity or VRChat."""
    return isinstance(type, NamedType) and type.definition.origin is Origin.API


def is_behaviour(type: Type) -> TypeGuard[NamedType]:
    return isinstance(type, NamedType) and type.kind is TypeKind.CLASS and type.is_behaviour


def is_unity_object(type: Type) -> bool:
    return isinstance(type, NamedType) and any(base.special is Special.UNITY_OBJECT for base in type.lineage())


def own_lineage(type: NamedType) -> list[NamedType]:
    """The type and its bases, as far as they are written in C# that is compiled here. The base comes first."""
    return [ancestor for ancestor in reversed(type.lineage()) if not is_api(ancestor)]


def is_number_or_enum(type: Type) -> bool:
    return type.special in NUMBERS or is_enum(type)


def without_enum(type: Type) -> Type:
    return (isinstance(type, NamedType) and type.underlying) or type


def without_nullable(type: Type) -> Type:
    return type.underlying if isinstance(type, NullableType) else type


def admits_null(type: Type) -> bool:
    return type.is_reference_type or isinstance(type, NullableType)


def is_plain_value_type(type: Type) -> bool:
    return type.is_value_type and not isinstance(type, NullableType)


def is_array_interface(type: Type) -> bool:
    """Whether it is one of the generic interfaces that every one-dimensional array implements."""
    return isinstance(type, NamedType) and len(type.arguments) == 1 and type.definition.full_name in _ARRAY_INTERFACES


def components(type: Type) -> tuple[Type, ...]:
    """The types that this one is built from."""
    match type:
        case NamedType():
            return type.arguments
        case ArrayType():
            return (type.element,)
        case NullableType():
            return (type.underlying,)
        case TupleType():
            return type.elements
    return ()


def same_shape(first: Type, second: Type) -> bool:
    """Whether they are built in the same way, and so differ at most in their components."""
    match first, second:
        case NamedType(), NamedType():
            return first.definition is second.definition
        case ArrayType(), ArrayType():
            return first.rank == second.rank
        case TupleType(), TupleType():
            return len(first.elements) == len(second.elements)
        case NullableType(), NullableType():
            return True
    return first is second


def is_open(type: Type) -> bool:
    return isinstance(type, TypeParameter) or any(map(is_open, components(type)))


def has_error(type: Type) -> bool:
    return type is ERROR or any(map(has_error, components(type)))


def is_typeless(type: Type) -> bool:
    """Whether an expression of this type needs a target to give it a real one."""
    if isinstance(type, TupleType):
        return any(map(is_typeless, type.elements))
    return isinstance(type, Pseudotype) and type is not ERROR


def is_sealed(type: Type) -> bool:
    return not isinstance(type, NamedType) or type.is_value_type or "sealed" in type.definition.modifiers


def bounds_of(parameter: TypeParameter) -> list[Type]:
    """Its constraints, and those of each type parameter among them."""
    bounds = list(parameter.constraints)
    for bound in bounds:
        if isinstance(bound, TypeParameter):
            bounds.extend(further for further in bound.constraints if further not in bounds)
    return bounds


def is_static_class(type: Type) -> bool:
    return isinstance(type, NamedType) and "static" in type.definition.modifiers


def is_flattened(type: Type) -> bool:
    """Whether it takes a slot for each member, as tuples and the user's structs do. The API's take one in all."""
    if isinstance(type, NamedType):
        return type.kind is TypeKind.STRUCT and type.definition.origin is not Origin.API
    return isinstance(type, TupleType)


def is_abstract(definition: TypeDefinition) -> bool:
    """Whether there can be no instance of just this class. A generic one first needs its arguments."""
    return "abstract" in definition.modifiers or bool(definition.type_parameters)


def is_tsukimi(definition: TypeDefinition) -> bool:
    return any(ancestor.special is Special.TSUKIMI_BEHAVIOUR for ancestor in definition.type.lineage())
