"""Array.Sort and Array.BinarySearch."""

from typing import Any

from tsukimi_runtime.externs.faults import Fault, NotSimulated
from tsukimi_runtime.externs.objects import compare
from tsukimi_runtime.externs.ordering import binary_search, sort_indexes
from tsukimi_runtime.externs.system.arrays import ARRAY, GENERIC_ARRAY, GENERIC_ITEM, boxed_items, check_section
from tsukimi_runtime.externs.types import box
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.values import Array


def _compare(left: Any, right: Any) -> int:
    try:
        return compare(left, right)
    except NotSimulated:
        raise
    except Fault:
        raise Fault("InvalidOperationException", "Failed to compare two elements in the array.") from None


@ARRAY.inexact.define("void Sort(Array, Array)", "void Sort(Array, Array, int, int)")
def _sort(keys: Array, items: Array | None, start: int = 0, count: int | None = None) -> None:
    count = len(keys.items) if count is None else count
    arrays = [keys] if items is None or items is keys else [keys, items]
    for array in arrays:
        check_section(array, start, count)
    indexes = range(start, start + count)
    is_integral = keys.element_type in INTEGER_RANGES
    values = keys.items if is_integral else boxed_items(keys)

    def less(left: int, right: int) -> bool:
        return bool(values[left] < values[right]) if is_integral else _compare(values[left], values[right]) < 0

    if is_integral and items is None:
        order = sorted(indexes, key=values.__getitem__)  # Equal integers cannot be told apart, so any sort will do.
    else:
        order = sort_indexes(indexes, less, len(values))
    for array in arrays:
        array.items[start : start + count] = [array.items[index] for index in order]


def _search_section(array: Array, start: int, count: int, value: Any) -> int:
    check_section(array, start, count)
    items, element = array.items, array.element_type
    return binary_search(range(start, start + count), lambda index: _compare(box(items[index], element), value))


@ARRAY.inexact.define("int BinarySearch(Array, object)", f"int BinarySearch({GENERIC_ARRAY}, {GENERIC_ITEM})")
def _search(array: Array, value: Any) -> int:
    return _search_section(array, 0, len(array.items), value)


ARRAY.inexact.add("int BinarySearch(Array, int, int, object)", _search_section)
ARRAY.inexact.add(f"int BinarySearch({GENERIC_ARRAY}, int, int, {GENERIC_ITEM})", _search_section)
ARRAY.inexact.add("void Sort(Array)", lambda keys: _sort(keys, None))
ARRAY.inexact.add("void Sort(Array, int, int)", lambda keys, start, count: _sort(keys, None, start, count))
