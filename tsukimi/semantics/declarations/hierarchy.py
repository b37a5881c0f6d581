"""Which types are the same, and which convert to which by inheritance."""

from typing import Final

from tsukimi.semantics.symbols import (
    ERROR,
    ArrayType,
    NamedType,
    NullableType,
    Special,
    TupleType,
    Type,
    TypeKind,
    TypeParameter,
)
from tsukimi.semantics.type_facts import is_array_interface

# Contravariance can make a question grow without end, so C# compilers also give up at some depth.
_DEEPEST_VARIANCE: Final = 32
_PLAIN_ARRAY_INTERFACES: Final = frozenset(
    f"System.{name}"
    for name in ("ICloneable", "Collections.IEnumerable", "Collections.ICollection", "Collections.IList")
)


def erase_names(type: Type) -> Type:
    """The same type without tuple element names."""
    match type:
        case NamedType(arguments=arguments) if arguments:
            return type.definition.construct(tuple(map(erase_names, arguments)))
        case ArrayType():
            return erase_names(type.element).array(type.rank)
        case NullableType():
            return erase_names(type.underlying).nullable()
        case TupleType():
            return TupleType.of([erase_names(element) for element in type.elements])
        case _:
            return type


def same_type(one: Type, other: Type) -> bool:
    return one is other or erase_names(one) is erase_names(other)


def same_or_unknown(one: Type, other: Type) -> bool:
    """A type that a mistake left unknown matches any other, so that it causes no second message."""
    return one is ERROR or other is ERROR or same_type(one, other)


def all_interfaces(type: NamedType) -> tuple[NamedType, ...]:
    """Every interface that a type implements or extends, nearest first."""
    return _with_base_interfaces([listed for ancestor in type.lineage() for listed in ancestor.interfaces])


def with_supertypes(type: NamedType) -> tuple[NamedType, ...]:
    """The type itself, its base classes, and then all of its interfaces."""
    return *type.lineage(), *all_interfaces(type)


def _with_base_interfaces(types: list[NamedType]) -> tuple[NamedType, ...]:
    seen: dict[NamedType, None] = {}
    for type in types:  # The list grows as it is read.
        if type not in seen:
            seen[type] = None
            types += type.interfaces
            types += [type.base] if type.base else []
    return tuple(type for type in seen if type.kind is TypeKind.INTERFACE)


def listed_interfaces(type: NamedType) -> tuple[NamedType, ...]:
    """The interfaces that a type's own base list names, and those that they extend."""
    return _with_base_interfaces(list(type.interfaces))


def converts_by_inheritance(source: Type, target: Type, depth: int = 0) -> bool:
    """Whether there is an identity, implicit reference or boxing conversion."""
    if same_or_unknown(source, target):
        return True
    if target.special is Special.OBJECT:
        return source.special is not Special.VOID
    if target.special is Special.VALUE_TYPE and source.is_value_type:
        return True
    match source:
        case TypeParameter():
            return any(converts_by_inheritance(bound, target, depth) for bound in source.constraints)
        case NullableType():
            return target.is_reference_type and converts_by_inheritance(source.underlying, target, depth)
        case ArrayType():
            return _array_converts(source, target, depth)
        case NamedType() if isinstance(target, NamedType):
            supertypes = (source, *all_interfaces(source)) if target.kind is TypeKind.INTERFACE else source.lineage()
            return any(varies_to(supertype, target, depth) for supertype in supertypes)
        case _:
            return False


def _by_reference(source: Type, target: Type, depth: int) -> bool:
    return same_type(source, target) or (
        depth < _DEEPEST_VARIANCE and source.is_reference_type and converts_by_inheritance(source, target, depth + 1)
    )


def _array_converts(source: ArrayType, target: Type, depth: int) -> bool:
    if isinstance(target, ArrayType):
        return source.rank == target.rank and _by_reference(source.element, target.element, depth)
    if not isinstance(target, NamedType):
        return False
    if is_array_interface(target):
        return source.rank == 1 and _by_reference(source.element, target.arguments[0], depth)
    return target.special is Special.ARRAY or target.definition.full_name in _PLAIN_ARRAY_INTERFACES


def varies_to(source: NamedType, target: NamedType, depth: int = 0) -> bool:
    """Whether they are one generic type, with arguments that differ only as its `in` and `out` allow."""
    if source.definition is not target.definition:
        return False
    arguments = zip(source.definition.type_parameters, source.arguments, target.arguments, strict=True)
    return all(_argument_varies(parameter, given, wanted, depth) for parameter, given, wanted in arguments)


def _argument_varies(parameter: TypeParameter, given: Type, wanted: Type, depth: int) -> bool:
    if "out" in parameter.keywords:
        return _by_reference(given, wanted, depth)
    if "in" in parameter.keywords:
        return _by_reference(wanted, given, depth)
    return same_type(given, wanted)
