"""Sorting and binary search, for arrays and for DataList.

The sort is not stable, so a program can observe the algorithm through the order of items with equal keys. This is the
introsort that Mono uses, step for step.
"""

from collections.abc import Callable
from typing import Final

_INSERTION_SORT_LIMIT: Final = 16

# Whether the item at one index belongs before the item at another.
Less = Callable[[int, int], bool]


def binary_search(indexes: range, compare_at: Callable[[int], int]) -> int:
    """An index whose item compares equal, or else the complement of the index at which to insert."""
    low, high = indexes.start, indexes.stop - 1
    while low <= high:
        middle = (low + high) // 2
        sign = compare_at(middle)
        if sign == 0:
            return middle
        low, high = (middle + 1, high) if sign < 0 else (low, middle - 1)
    return ~low


def sort_indexes(indexes: range, less: Less, capacity: int) -> list[int]:
    """The indexes in their items' order. `capacity`, the whole array's length, sets when heapsort takes over."""
    order = list(indexes)
    _introsort(order, less, 0, len(order) - 1, depth=2 * capacity.bit_length())
    return order


def _introsort(order: list[int], less: Less, low: int, high: int, depth: int) -> None:
    while high > low:
        size = high - low + 1
        if size == 2:
            _order_pairs(order, less, (low, high))
            return
        if size == 3:
            _order_pairs(order, less, (low, high - 1), (low, high), (high - 1, high))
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
            if child < last and less(order[base + child], order[base + child + 1]):
                child += 1
            if not less(item, order[base + child]):
                break
            order[base + node], node = order[base + child], child
        order[base + node] = item

    for node in range(size // 2, 0, -1):
        sift(node, size)
    for last in range(size, 1, -1):
        order[low], order[base + last] = order[base + last], order[low]
        sift(1, last - 1)
