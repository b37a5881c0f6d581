"""System.Array, and the constructor, Get and Set that every array type has."""

from collections.abc import Iterable
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import (
    Fault,
    NotSimulated,
    bad_argument,
    bad_index,
    check_length,
    null_argument,
    out_of_range,
    overflow,
)
from tsukimi_runtime.externs.floats import integer_to_single
from tsukimi_runtime.externs.model import ELEMENT, ExternImpl
from tsukimi_runtime.externs.objects import equals
from tsukimi_runtime.externs.sections import backward_indexes, forward_indexes
from tsukimi_runtime.externs.table import Owner, family, share_inline
from tsukimi_runtime.externs.types import (
    FLOATS,
    box,
    element_type,
    is_assignable,
    is_value_type,
    type_of,
    underlying_type,
    widens,
    zero_value,
)
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap
from tsukimi_runtime.values import Array, Box, TypeRef

ARRAY: Final = Owner("SystemArray", exact=True)
# The SDK fixes the type parameter of Array's generic methods.
GENERIC_ARRAY: Final = "TArray:UnityEngineObject[]"
GENERIC_ITEM: Final = "T:UnityEngineObject"


def _new_array(element: str, length: int) -> Array:
    if length < 0:
        raise overflow()
    return Array(element, [zero_value(element)] * check_length(length))


def string_array(items: Iterable[str]) -> Array:
    return Array("SystemString", list(items))


def byte_array(data: bytes) -> Array:
    return Array("SystemByte", list(data))


def boxed_items(array: Array) -> list[Any]:
    return [box(item, array.element_type) for item in array.items]


def _fits(value: Any, element: str) -> bool:
    # An int belongs to an enum that nobody declared.
    return value is None or type(value) is int or is_assignable(type_of(value), element)


def _check_store(array: Array, index: int, value: Any) -> None:
    """Arrays are covariant, so a store checks the value against the array's own type."""
    if 0 <= index < len(array.items) and not _fits(value, array.element_type):
        message = "Attempted to access an element as a type incompatible with the array."
        raise Fault("ArrayTypeMismatchException", message)


@family
def _typed_member(signature: str) -> ExternImpl | None:
    name = signature.partition(".")[0]
    if not (element := element_type(name)):
        return None
    store = ELEMENT + " = {2}"
    if not is_value_type(element):
        store = f"if {{0}}.element_type != 'SystemObject': check_store({{0}}, {{1}}, {{2}})\n{store}"
    owner = Owner(name, namespace="", exact=True)
    members = (
        owner.parse(f"{element} Get(this, int)", ELEMENT),
        owner.parse(f"void Set(this, int, {element})", store),
        owner.parse("Self ctor(int)", partial(_new_array, element)),
    )
    return next((member for member in members if member.signature == signature), None)


def check_section(array: Array, start: int, count: int) -> None:
    if start < 0 or count < 0:
        raise out_of_range("Non-negative number required.")
    if start + count > len(array.items):
        raise bad_argument("Offset and length were out of bounds for the array.")


def _as_element(value: Any, target: str) -> Any:
    """Unboxes, and widens a primitive, as the untyped stores do."""
    if value is None:
        return zero_value(target)
    source = type_of(value)
    if is_assignable(source, target):
        return value.value if source == target and type(value) is Box else value
    if widens(underlying_type(source), target):
        if target == "SystemSingle":
            return integer_to_single(value.value, source)
        return float(value.value) if target in FLOATS else value.value
    would_narrow = source in (*INTEGER_RANGES, *FLOATS) and is_value_type(target)
    exception = "ArgumentException" if would_narrow else "InvalidCastException"
    raise Fault(exception, "Object cannot be stored in an array of this type.")


@ARRAY.define(
    "void Copy(Array, int, Array, int, int)",
    "void Copy(Array, long, Array, long, long)",
    "void ConstrainedCopy(Array, int, Array, int, int)",
)
def _copy(source: Array, start: int, target: Array, at: int, count: int) -> None:
    check_section(source, start, count)
    check_section(target, at, count)
    items = source.items[start : start + count]
    given, wanted = source.element_type, target.element_type
    if given != wanted:
        if is_value_type(given) and is_assignable(source.udon_type, target.udon_type):
            items = [wrap(item, underlying_type(wanted)) for item in items]
        elif is_assignable(given, wanted) or is_assignable(wanted, given) or widens(given, wanted) or not items:
            items = [_as_element(box(item, given), wanted) for item in items]
        else:
            raise Fault("ArrayTypeMismatchException", "Source array type cannot be assigned to destination array type.")
    target.items[at : at + count] = items


@ARRAY.define("void Clear(Array, int, int)")
def _clear(array: Array, start: int, count: int) -> None:
    if start < 0 or count < 0 or start + count > len(array.items):
        raise bad_index()
    array.items[start : start + count] = [zero_value(array.element_type)] * count


@ARRAY.define("void Reverse(Array)", "void Reverse(Array, int, int)")
def _reverse(array: Array, start: int = 0, count: int | None = None) -> None:
    count = len(array.items) if count is None else count
    check_section(array, start, count)
    array.items[start : start + count] = array.items[start : start + count][::-1]


def _search(array: Array, value: Any, indexes: range) -> int:
    items, element = array.items, array.element_type
    if type(value) is Box and value.udon_type == element and type(value.value) is int:
        return next((i for i in indexes if items[i] == value.value), -1)
    return next((i for i in indexes if equals(box(items[i], element), value)), -1)


def _index_of(array: Array, value: Any, *limits: int) -> int:
    return _search(array, value, forward_indexes(len(array.items), *limits))


def _last_index_of(array: Array, value: Any, *limits: int) -> int:
    return _search(array, value, backward_indexes(len(array.items), *limits))


def _sole_index(indexes: int | Array) -> int:
    if isinstance(indexes, int):
        return indexes
    if len(indexes.items) != 1:
        raise NotSimulated("an array of several dimensions")
    return int(indexes.items[0])


def _position(array: Array, indexes: int | Array) -> int:
    if not 0 <= (index := _sole_index(indexes)) < len(array.items):
        raise bad_index()
    return index


def _get_value(array: Array, index: int | Array) -> Any:
    return box(array.items[_position(array, index)], array.element_type)


def _set_value(array: Array, value: Any, index: int | Array) -> None:
    position = _position(array, index)
    array.items[position] = _as_element(value, array.element_type)


@ARRAY.define(
    "Array CreateInstance(Type, int)", "Array CreateInstance(Type, int[])", "Array CreateInstance(Type, long[])"
)
def _create(element: TypeRef | None, length: int | Array) -> Array:
    if element is None:
        raise null_argument()
    if _sole_index(length) < 0:
        raise out_of_range("Non-negative number required.")
    return _new_array(element.name, _sole_index(length))


@ARRAY.define("int GetLength(this, int)", "long GetLongLength(this, int)")
def _length(array: Array, dimension: int) -> int:
    if dimension:
        raise bad_index()
    return len(array.items)


@ARRAY.define("int GetLowerBound(this, int)")
def _lower_bound(array: Array, dimension: int) -> int:
    if dimension:
        raise bad_index()
    return 0


share_inline(check_store=_check_store)
ARRAY.add("int get_Length(this)", "len({0}.items)")
ARRAY.add("long get_LongLength(this)", "len({0}.items)")
ARRAY.add("int GetUpperBound(this, int)", lambda array, dimension: _length(array, dimension) - 1)
ARRAY.add("int get_Rank(this)", lambda array: 1)
ARRAY.add("bool get_IsFixedSize(this)", lambda array: True)
ARRAY.add("bool get_IsReadOnly(this)", lambda array: False)
ARRAY.add("bool get_IsSynchronized(this)", lambda array: False)
ARRAY.add("object get_SyncRoot(this)", lambda array: array)
ARRAY.add("void Initialize(this)", lambda array: None)
ARRAY.add("object Clone(this)", lambda array: Array(array.element_type, array.items[:]))
for _index in ("int", "long"):
    ARRAY.add(f"void Copy(Array, Array, {_index})", lambda source, target, count: _copy(source, 0, target, 0, count))
    ARRAY.add(f"void CopyTo(this, Array, {_index})", lambda this, to, at: _copy(this, 0, to, at, len(this.items)))
    for _indexes in (_index, _index + "[]"):
        ARRAY.add(f"object GetValue(this, {_indexes})", _get_value)
        ARRAY.add(f"void SetValue(this, object, {_indexes})", _set_value)
for _searched in ("Array, object", f"{GENERIC_ARRAY}, {GENERIC_ITEM}"):
    for _section in ("", ", int", ", int, int"):
        ARRAY.add(f"int IndexOf({_searched}{_section})", _index_of)
        ARRAY.add(f"int LastIndexOf({_searched}{_section})", _last_index_of)
