"""System.Object and System.Type."""

from collections.abc import Mapping
from typing import Any, Final

from tsukimi_runtime.externs.faults import Fault, NotSimulated, bad_argument
from tsukimi_runtime.externs.objects import BY_CONTENT, equals, equals_instance, hash_code, known_type, to_text
from tsukimi_runtime.externs.table import Owner, share_inline
from tsukimi_runtime.externs.types import (
    OBJECT,
    PRIMITIVES,
    STRING,
    element_type,
    find_type,
    is_assignable,
    type_of,
    unbox,
)
from tsukimi_runtime.values import Array, TypeRef

_OBJECT: Final = Owner(OBJECT, exact=True)
_TYPE: Final = Owner("SystemType", exact=True)


class _PlainObject:
    __slots__ = ()
    udon_type = OBJECT


# `is_same_reference` as inline code.
_SAME: Final = "{0} is {1} or ({0}.__class__ in BY_CONTENT and {0}.__class__ is {1}.__class__ and {0} == {1})"


def _members(type: TypeRef) -> Mapping[str, int]:
    if (members := known_type(type.name).members) is None:
        raise bad_argument("Type provided must be an Enum.")
    return dict(sorted(members.items(), key=lambda member: member[1] & 0xFFFFFFFFFFFFFFFF))


@_TYPE.define("Type GetEnumUnderlyingType(this)")
def _underlying(type: TypeRef) -> TypeRef:
    _members(type)
    return TypeRef(known_type(type.name).underlying or "")


@_TYPE.inexact.define("string GetEnumName(this, object)")
def _enum_name(type: TypeRef, value: Any) -> str | None:
    if not isinstance(unbox(value), int):
        raise bad_argument("The value must be an enum or an integer.")
    return next((name for name, number in _members(type).items() if number == unbox(value)), None)


@_TYPE.define("string get_FullName(this)", "string ToString(this)")
def _full_name(type: TypeRef) -> str:
    element = element_type(type.name)
    return _full_name(TypeRef(element)) + "[]" if element else known_type(type.name).full_name


@_TYPE.inexact.define("Type get_BaseType(this)")
def _base(type: TypeRef) -> TypeRef | None:
    return next(map(TypeRef, known_type(type.name).bases), None)


@_TYPE.inexact.define("bool IsAssignableFrom(this, Type)")
def _is_assignable_from(type: TypeRef, other: TypeRef | None) -> bool:
    return other is not None and bool(known_type(other.name)) and is_assignable(other.name, type.name)


@_TYPE.inexact.define("bool IsInstanceOfType(this, object)")
def _is_instance(type: TypeRef, value: Any) -> bool:
    return value is not None and _is_assignable_from(type, TypeRef(type_of(value)))


@_TYPE.inexact.define("Type GetType(string)", "Type GetType(string, bool)")
def _find(name: str, throws: bool = False) -> TypeRef | None:
    """Without an assembly's name, .NET looks only in its core library."""
    info = find_type(name.replace(".", "").replace("[]", "Array")) if name.startswith("System.") else None
    if info and info.full_name == name:
        return TypeRef(info.name)
    if throws:
        raise Fault("TypeLoadException", f"Could not load type '{name}'.")
    if name.startswith("System.") or "," in name:
        raise NotSimulated(f"the type {name}")
    return None


share_inline(BY_CONTENT=BY_CONTENT)
_OBJECT.add("object ctor()", _PlainObject)
_OBJECT.add("bool ReferenceEquals(object, object)", _SAME)
_OBJECT.add("bool op_Equality(object, object)", _SAME)
_OBJECT.add("bool op_Inequality(object, object)", f"not ({_SAME})")
_OBJECT.add("bool Equals(object, object)", equals)
_OBJECT.add("bool Equals(this, object)", equals_instance)
_OBJECT.add("Type GetType(this)", lambda value: TypeRef(type_of(value)))
_OBJECT.inexact.add("int GetHashCode(this)", hash_code)
_OBJECT.inexact.add("string ToString(this)", to_text)

_TYPE.define("bool Equals(this, Type)", "bool Equals(this, object)")(lambda type, other: type == other)
_TYPE.add("bool op_Equality(Type, Type)", "{0} == {1}")
_TYPE.add("bool op_Inequality(Type, Type)", "{0} != {1}")
_TYPE.add("string get_Name(this)", lambda type: _full_name(type).replace("+", ".").rpartition(".")[2])
_TYPE.add("string get_Namespace(this)", lambda type: _full_name(type).rpartition(".")[0])
_TYPE.add(
    "bool get_IsNested(this)", lambda type: "+" in known_type(type.name).full_name and not element_type(type.name)
)
_TYPE.add("bool get_IsPrimitive(this)", lambda type: type.name in PRIMITIVES)
_TYPE.add("bool get_IsValueType(this)", lambda type: known_type(type.name).zero is not None)
_TYPE.add("bool get_IsEnum(this)", lambda type: known_type(type.name).members is not None)
_TYPE.add("Type get_UnderlyingSystemType(this)", lambda type: type)
_TYPE.add("Type GetElementType(this)", lambda type: (element := element_type(type.name)) and TypeRef(element))
_TYPE.add("Type MakeArrayType(this)", lambda type: TypeRef(type.name + "Array"))
for _name in ("IsArray", "IsSZArray", "HasElementType"):
    _TYPE.add(f"bool get_{_name}(this)", lambda type: element_type(type.name) is not None)
_TYPE.inexact.add("bool IsSubclassOf(this, Type)", lambda type, base: type != base and _is_assignable_from(base, type))
_TYPE.inexact.add("string[] GetEnumNames(this)", lambda type: Array(STRING, list(_members(type))))
_TYPE.inexact.add("Array GetEnumValues(this)", lambda type: Array(type.name, list(_members(type).values())))
