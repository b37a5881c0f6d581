"""The kinds of C# type that lowering tells apart."""

from typing import Final, TypeGuard

from tsukimi.semantics.declarations import converts_by_inheritance, same_type
from tsukimi.semantics.symbols import ArrayType, NamedType, Special, TupleType, Type, TypeKind
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_sealed, is_unity_object

ROOTS: Final = (Special.OBJECT, Special.VALUE_TYPE, Special.ENUM)
COMPARISON_INTERFACES: Final = ("System.IComparable", "System.IEquatable")


def is_user_enum(type: Type) -> TypeGuard[NamedType]:
    return _is_written(type, TypeKind.ENUM)


def is_user_struct(type: Type) -> TypeGuard[NamedType]:
    return _is_written(type, TypeKind.STRUCT)


def is_user_interface(type: Type) -> TypeGuard[NamedType]:
    return _is_written(type, TypeKind.INTERFACE)


def is_plain_class(type: Type) -> TypeGuard[NamedType]:
    """A class or record whose instances the program makes itself."""
    return _is_written(type, TypeKind.CLASS) and not is_unity_object(type)


def is_unsealed_class(type: Type) -> bool:
    """Whether a reference of this plain class may hold an instance of another."""
    return is_plain_class(type) and not is_sealed(type)


def is_general(type: Type) -> bool:
    """Whether a reference of this type may hold a tagged object as well as one that Udon knows."""
    return type.special in ROOTS or is_user_interface(type)


def is_known_to_udon(type: Type) -> bool:
    """Whether the values of this type are instances of the .NET type of the same name."""
    if isinstance(type, ArrayType):
        return type.rank == 1 and not isinstance(type.element, ArrayType) and is_known_to_udon(type.element)
    return is_api(type) and not is_behaviour(type)


def is_instance_of(type: Type, target: Type) -> bool:
    """Whether a value of this type is a `target` at run time. No declaration lists the interfaces of a tuple."""
    if isinstance(type, TupleType) and is_user_interface(target):
        is_listed = target.definition.full_name in COMPARISON_INTERFACES
        return is_listed and all(same_type(argument, type) for argument in target.arguments)
    return converts_by_inheritance(type, target)


def _is_written(type: Type, kind: TypeKind) -> TypeGuard[NamedType]:
    return isinstance(type, NamedType) and type.kind is kind and not is_api(type)
