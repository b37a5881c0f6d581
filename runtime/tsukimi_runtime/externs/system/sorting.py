"""Array.Sort and Array.BinarySearch.

The sort is not stable, so a program can observe the algorithm through the order of items with equal keys. This is the
introsort that Mono uses, step for step.
"""

from collections.abc import Callable
from typing import Any, Final

from tsukimi_runtime.externs.faults import Fault, NotSimulated
from tsukimi_runtime.externs.objects import compare
from tsukimi_runtime.externs.system.arrays import ARRAY, GENERIC, boxed_items, check_section
from tsukimi_runtime.externs.types import box
from tsukimi_runtime.values import INTEGER_RANGES, Array

_INSERTION_SORT_LIMIT: Final = 16

Less = Callable[[int, int], bool]


def _introsort(order: list[int], less: Less, low: int, high: int, depth: int) -> None:
    while high > low:
        size = high - low + 1
        if size <= 3:
            _order_pairs(order, less, *([(low, high - 1)] if size == 3 else []), (low, high), (high - 1, high))
            return
        if size <= _INSERTION_SORT_LIMIT:
            _insertion_sort(order, less, low, high)
            return
        if depth == 0:
            _heapsort(order, less, low, size)
            return
        depth -= 1
        pivot = _partition(order, less, low, high)
        _introsort(order, less, pivot + 1, high, depth)
        high = pivot - 1


def _order_pairs(order: list[int], less: Less, *pairs: tuple[int, int]) -> None:
    for first, second in pairs:
        if less(order[second], order[first]):
            order[first], order[second] = order[second], order[first]


def _insertion_sort(order: list[int], less: Less, low: int, high: int) -> None:
    for start in range(low + 1, high + 1):
        item, hole = order[start], start
        while hole > low and less(item, order[hole - 1]):
            order[hole] = order[hole - 1]
            hole -= 1
        order[hole] = item


def _partition(order: list[int], less: Less, low: int, high: int) -> int:
    middle = (low + high) // 2
    _order_pairs(order, less, (low, middle), (low, high), (middle, high))
    pivot = order[middle]
    order[middle], order[high - 1] = order[high - 1], pivot
    left, right = low + 1, high - 2
    while True:
        while less(order[left], pivot):
            left += 1
        while less(pivot, order[right]):
            right -= 1
        if left >= right:
            order[left], order[high - 1] = pivot, order[left]
            return left
        order[left], order[right] = order[right], order[left]
        left, right = left + 1, right - 1


def _heapsort(order: list[int], less: Less, low: int, size: int) -> None:
    base = low - 1  # The heap counts from 1.

    def sift(node: int, last: int) -> None:
        item = order[base + node]
        while (child := 2 * node) <= last:
            child += child < last and less(order[base + child], order[base + child + 1])
            if not less(item, order[base + child]):
                break
            order[base + node], node = order[base + child], child
        order[base + node] = item

    for node in range(size // 2, 0, -1):
        sift(node, size)
    for last in range(size, 1, -1):
        order[low], order[base + last] = order[base + last], order[low]
        sift(1, last - 1)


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
    order = list(range(start, start + count))
    is_integral = keys.element_type in INTEGER_RANGES
    values = keys.items if is_integral else boxed_items(keys)

    def less(left: int, right: int) -> bool:
        return bool(values[left] < values[right]) if is_integral else _compare(values[left], values[right]) < 0

    if is_integral and items is None:
        order.sort(key=values.__getitem__)
    else:
        _introsort(order, less, 0, count - 1, 2 * len(values).bit_length())
    for array in arrays:
        array.items[start : start + count] = [array.items[index] for index in order]


def _search_section(array: Array, start: int, count: int, value: Any) -> int:
    check_section(array, start, count)
    low, high = start, start + count - 1
    while low <= high:
        middle = (low + high) // 2
        sign = _compare(box(array.items[middle], array.element_type), value)
        if sign == 0:
            return middle
        low, high = (middle + 1, high) if sign < 0 else (low, middle - 1)
    return ~low


@ARRAY.inexact.define("int BinarySearch(Array, object)", f"int BinarySearch({GENERIC})")
def _search(array: Array, value: Any) -> int:
    return _search_section(array, 0, len(array.items), value)


ARRAY.inexact.add("int BinarySearch(Array, int, int, object)", _search_section)
ARRAY.inexact.add("void Sort(Array)", lambda keys: _sort(keys, None))
ARRAY.inexact.add("void Sort(Array, int, int)", lambda keys, start, count: _sort(keys, None, start, count))
