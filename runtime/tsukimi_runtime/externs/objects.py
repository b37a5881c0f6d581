"""Object's virtual methods, dispatched on a reference's run-time type through the table."""

from functools import cache
from typing import Any, Final

from tsukimi_runtime.externs.faults import NotSimulated, bad_argument, bad_format
from tsukimi_runtime.externs.model import Function
from tsukimi_runtime.externs.table import find_declared
from tsukimi_runtime.externs.types import INT32, OBJECT, TypeInfo, ancestors, find_type, type_of, unbox
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.values import Box, TypeRef

BY_CONTENT: Final = (str, TypeRef)

# .NET promises only that an object keeps its hash code. Holding on to the object keeps its id from being reused.
_IDENTITIES: Final[dict[object, tuple[int, Any]]] = {}


@cache
def _override(udon_type: str, member: str) -> Function | None:
    found = (find_declared(base, member) for base in ancestors(udon_type) if base != OBJECT)
    return next((extern.call for extern in found if extern and not extern.needs_world), None)


def known_type(udon_type: str) -> TypeInfo:
    if info := find_type(udon_type):
        return info
    raise NotSimulated(f"the type {udon_type}")


def to_text(reference: Any, format: str | None = None) -> str:
    """ToString, with null as the empty string. A type that takes no format ignores one, as in String.Format."""
    if reference is None or type(reference) is str:
        return reference or ""
    if not format and reference.udon_type == INT32:
        return str(reference.value)
    udon_type, value = reference.udon_type, unbox(reference)
    if format and (formatted := _override(udon_type, "ToString__SystemString__SystemString")):
        return formatted(value, format) or ""
    if plain := _override(udon_type, "ToString__SystemString"):
        return plain(value) or ""
    info = known_type(udon_type)
    if info.members is None:
        return info.full_name
    return _enum_text(info, value, (format or "G").upper())


def _enum_text(info: TypeInfo, value: int, format: str) -> str:
    low, high = INTEGER_RANGES[info.underlying or INT32]
    all_bits = high - low
    if format == "D":
        return str(value)
    if format == "X":
        return f"{value & all_bits:0{all_bits.bit_length() // 4}X}"
    if format not in ("G", "F"):
        raise bad_format("The format of an enum can be only G, X, F or D.")
    # Of several names for one value, the first counts.
    names = {number & all_bits: name for name, number in reversed(list((info.members or {}).items()))}
    rest = value & all_bits
    if rest in names or not (info.is_flags or format == "F"):
        return names.get(rest, str(value))
    parts = []
    for flag in sorted(filter(None, names), reverse=True):
        if rest & flag == flag:
            parts.append(names[flag])
            rest &= ~flag
    return ", ".join(reversed(parts)) if parts and not rest else str(value)


def is_same_reference(left: Any, right: Any) -> bool:
    """Python's identity of a string or a TypeRef says nothing of .NET's, so equal ones count as the same.

    That is right for types and literals, and generous to strings that were built at run time.
    """
    return left is right or (type(left) in BY_CONTENT and type(left) is type(right) and left == right)


def equals(left: Any, right: Any) -> bool:
    """The static Object.Equals."""
    return left is right or (left is not None and right is not None and equals_instance(left, right))


def equals_instance(left: Any, right: Any) -> bool:
    if override := _override(type_of(left), "Equals__SystemObject__SystemBoolean"):
        return bool(override(unbox(left), right))
    if type(left) is Box:
        return type(right) is Box and left.udon_type == right.udon_type and bool(left.value == right.value)
    return left is right


def hash_code(reference: Any) -> int:
    udon_type, value = type_of(reference), unbox(reference)
    if override := _override(udon_type, "GetHashCode__SystemInt32"):
        return int(override(value))
    if isinstance(value, int):
        return hash_code(Box(known_type(udon_type).underlying or "", value))
    if type(reference) is Box:
        raise NotSimulated(f"the hash code of {udon_type}")
    key = reference if type(reference) is TypeRef else id(reference)
    number, _ = _IDENTITIES.setdefault(key, (len(_IDENTITIES) + 1, reference))
    return number * 0x9E3779B1 & 0x7FFFFFFF  # Scattered, as real hash codes are.


def order(left: Any, right: Any) -> int:
    """The order of two numbers, with NaN first."""
    if left == right:
        return 0
    if left != left or right != right:
        return int(left == left) - int(right == right)
    return -1 if left < right else 1


def compare(left: Any, right: Any) -> int:
    """The default comparer, which puts null first."""
    if left is None or right is None:
        return (left is not None) - (right is not None)
    if override := _override(type_of(left), "CompareTo__SystemObject__SystemInt32"):
        return int(override(unbox(left), right))
    if isinstance(unbox(left), int) and type_of(left) == type_of(right):
        return order(left.value, right.value)
    raise bad_argument("At least one object must implement IComparable.")
