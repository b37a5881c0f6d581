"""What the runtime knows of types: which are values, their zeros, their names, and what is an instance of what."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Final

from tsukimi_runtime.externs.loading import load
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.program import EnumType
from tsukimi_runtime.values import Box

OBJECT: Final = "SystemObject"
STRING: Final = "SystemString"
BOOLEAN: Final = "SystemBoolean"
INT32: Final = "SystemInt32"

INTEGERS: Final = tuple(name for name in INTEGER_RANGES if name != "SystemChar")
FLOATS: Final = ("SystemSingle", "SystemDouble")
PRIMITIVES: Final = frozenset({*INTEGER_RANGES, *FLOATS, BOOLEAN})
# Each primitive's letter in Python's `struct` module.
STRUCT_CODES: Final = {
    "SystemBoolean": "?",
    "SystemSByte": "b",
    "SystemByte": "B",
    "SystemChar": "H",
    "SystemInt16": "h",
    "SystemUInt16": "H",
    "SystemInt32": "i",
    "SystemUInt32": "I",
    "SystemInt64": "q",
    "SystemUInt64": "Q",
    "SystemSingle": "f",
    "SystemDouble": "d",
}

_KEYWORDS: Final = {
    "bool": "Boolean",
    "sbyte": "SByte",
    "byte": "Byte",
    "short": "Int16",
    "ushort": "UInt16",
    "int": "Int32",
    "uint": "UInt32",
    "long": "Int64",
    "ulong": "UInt64",
    "float": "Single",
    "double": "Double",
    "decimal": "Decimal",
    "char": "Char",
    "string": "String",
    "object": "Object",
    "void": "Void",
    "Type": "Type",
    "Array": "Array",
}
_ROOTS: Final = ("System", "Unity", "VRC", "TMPro", "Cinemachine")


@dataclass(frozen=True, slots=True)
class TypeInfo:
    full_name: str  # As .NET has it, with "+" before a nested type.
    bases: tuple[str, ...] = (OBJECT,)  # The base class, then any interfaces.
    zero: Any = None  # None for a reference type.
    members: Mapping[str, int] | None = None  # An enum's names.
    is_flags: bool = False
    underlying: str | None = None  # An enum's integer type.
    fields: Mapping[str, str] = field(default_factory=dict)  # The Udon types of a struct's items, in order.

    @property
    def name(self) -> str:
        return self.full_name.replace(".", "").replace("+", "")


_TYPES: Final[dict[str, TypeInfo]] = {}
LEARNT_ENUMS: Final[dict[str, EnumType]] = {}
_STRUCTS_BY_CLASS: Final[dict[type, TypeInfo]] = {}


def udon_name(written: str, namespace: str) -> str:
    """Expands a C# keyword, a `[]` suffix, or a name that is relative to `namespace`."""
    name = written.rstrip("[]")
    suffix = "Array" * written.count("[")
    if name in _KEYWORDS:
        return "System" + _KEYWORDS[name] + suffix
    return (name if name.startswith(_ROOTS) else namespace + name) + suffix


def _define(info: TypeInfo) -> str:
    _TYPES[info.name] = info
    return info.name


def define_class(full_name: str, *bases: str) -> str:
    """Declares a class or interface, and returns its Udon name."""
    return _define(TypeInfo(full_name, bases or (OBJECT,)))


def define_struct(full_name: str, zero: Any, **fields: str) -> str:
    """Declares a struct. Given `fields`, its values are tuples of just those, and a manifest can hold them."""
    namespace = full_name.rpartition(".")[0].replace(".", "")
    types = {name: udon_name(type, namespace) for name, type in fields.items()}
    info = TypeInfo(full_name, ("SystemValueType",), zero, fields=types)
    if fields:
        _STRUCTS_BY_CLASS[type(zero)] = info
    return _define(info)


def define_enum(
    full_name: str, members: str | Mapping[str, int], *, is_flags: bool = False, underlying: str = INT32
) -> str:
    """Declares an enum. As text, its members count up as in C#: "None Left Right=4 Both"."""
    if isinstance(members, str):
        numbered: dict[str, int] = {}
        value = -1
        for member in members.split():
            name, _, number = member.partition("=")
            numbered[name] = value = int(number, 0) if number else value + 1
        members = numbered
    return _define(TypeInfo(full_name, ("SystemEnum",), 0, members, is_flags, underlying))


def learn_enum(enum: EnumType) -> None:
    """Declares one of the SDK's many enums that the runtime has no module for, from a compiler or a manifest."""
    if find_type(TypeInfo(enum.full_name).name) is None:
        name = define_enum(enum.full_name, enum.members, is_flags=enum.is_flags, underlying=enum.underlying)
        LEARNT_ENUMS[name] = enum
        is_value_type.cache_clear()
        is_assignable.cache_clear()


def element_type(udon_type: str) -> str | None:
    return udon_type.removesuffix("Array") if udon_type.endswith("Array") and udon_type != "SystemArray" else None


def find_type(udon_type: str) -> TypeInfo | None:
    if udon_type in _TYPES:
        return _TYPES[udon_type]
    if element := element_type(udon_type):
        known = find_type(element)
        return TypeInfo((known.full_name if known else element) + "[]", ("SystemArray",))
    load(udon_type)
    return _TYPES.get(udon_type)


def struct_of(value: object) -> TypeInfo | None:
    """The struct that a tuple of fields belongs to."""
    return _STRUCTS_BY_CLASS.get(type(value))


def has_fields(udon_type: str) -> bool:
    """Whether the type's values are tuples of its fields."""
    info = find_type(udon_type)
    return bool(info and info.fields)


def zero_value(udon_type: str) -> Any:
    info = find_type(udon_type)
    return info.zero if info else None


@cache
def is_value_type(udon_type: str) -> bool:
    return zero_value(udon_type) is not None


def ancestors(udon_type: str) -> Iterator[str]:
    """The type, then everything that it derives from, nearest first and Object last."""
    found = [udon_type]
    for name in found:
        if name != OBJECT:
            yield name
            info = find_type(name)
            found += [base for base in (info.bases if info else ()) if base not in found]
    yield OBJECT


@cache
def is_assignable(actual: str, wanted: str) -> bool:
    """Whether an object of the type `actual` is an instance of `wanted`."""
    if wanted in (actual, OBJECT):
        return True
    source, target = element_type(actual), element_type(wanted)
    if source is None or target is None:
        return wanted in ancestors(actual)
    if is_value_type(source) or is_value_type(target):
        return _storage(source) == _storage(target)
    return is_assignable(source, target)


def _storage(udon_type: str) -> str:
    """Arrays of integers and enums of one width are instances of each other's types."""
    return underlying_type(udon_type).replace("UInt", "Int").replace("SByte", "Byte")


def underlying_type(udon_type: str) -> str:
    """An enum's integer type, or any other type itself."""
    info = find_type(udon_type)
    return info.underlying if info and info.underlying else udon_type


def widens(source: str, target: str) -> bool:
    """Whether every number of the one primitive type converts to the other."""
    if target in FLOATS:
        return source in INTEGER_RANGES or source == "SystemSingle"
    if source not in INTEGER_RANGES or target not in INTEGER_RANGES:
        return False
    (low, high), (lowest, highest) = INTEGER_RANGES[source], INTEGER_RANGES[target]
    return lowest <= low and high <= highest


def type_of(reference: Any) -> str:
    """The run-time type of a reference that is not null."""
    return STRING if type(reference) is str else reference.udon_type


def box(value: Any, udon_type: str) -> Any:
    """A value of the given static type as an Object."""
    # An int of a type that nobody declared can only be an enum.
    return Box(udon_type, value) if isinstance(value, int) or is_value_type(udon_type) else value


def unbox(reference: Any) -> Any:
    return reference.value if type(reference) is Box else reference


_define(TypeInfo("System.Object", ()))
for _name in ("String", "Array", "Type", "ValueType"):
    define_class("System." + _name)
define_class("System.Enum", "SystemValueType")
for _name in PRIMITIVES:
    define_struct(_name.replace("System", "System."), False if _name == BOOLEAN else 0.0 if _name in FLOATS else 0)
