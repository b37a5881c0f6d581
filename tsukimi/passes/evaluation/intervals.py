"""Interval arithmetic for Int32 operations. A result may pass Int32's range, which means that it can wrap."""

from collections.abc import Callable, Iterable
from typing import Final

from tsukimi.ir.model import INT32, INTEGER_RANGES, Bounds

ANY: Final = INTEGER_RANGES[INT32]
LEAST, MOST = ANY


def hull(all_bounds: Iterable[Bounds]) -> Bounds:
    lows, highs = zip(*all_bounds, strict=True)
    return min(lows), max(highs)


def fits(low: int, high: int) -> bool:
    return low >= LEAST and high <= MOST


def contains(outer: Bounds, inner: Bounds) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _corners(operation: Callable[[int, int], int], a: Bounds, b: Bounds) -> Bounds:
    results = [operation(x, y) for x in a for y in b]
    return min(results), max(results)


def _truncating(x: int, y: int) -> int:
    return x // y if (x < 0) == (y < 0) else -(-x // y)


def _divide(a: Bounds, b: Bounds) -> Bounds:
    if b[0] > 0 or b[1] < 0:
        return _corners(_truncating, a, b)
    if b[0] == 0:
        return min(a[0], 0), max(a[1], 0)
    return -max(-a[0], a[1]), max(-a[0], a[1])


def _remainder(a: Bounds, b: Bounds) -> Bounds:
    most = max(-b[0], b[1], 1) - 1
    return max(min(a[0], 0), -most), min(max(a[1], 0), most)


def _and(a: Bounds, b: Bounds) -> Bounds:
    highs = [high for low, high in (a, b) if low >= 0]
    return (0, min(highs)) if highs else _or(a, b)


def _or(a: Bounds, b: Bounds) -> Bounds:
    width = max(a[1], b[1], ~a[0], ~b[0]).bit_length()
    return 0 if min(a[0], b[0]) >= 0 else -(1 << width), (1 << width) - 1


def _shift_count(b: Bounds) -> Bounds:
    """Only the low five bits count."""
    if b[0] == b[1]:
        return b[0] & 31, b[0] & 31
    return b if contains((0, 31), b) else (0, 31)


def _absolute(a: Bounds) -> Bounds:
    return max(a[0], -a[1], 0), min(max(-a[0], a[1]), MOST)


def _clamp(value: Bounds, least: Bounds, most: Bounds) -> Bounds:
    if least[1] > most[0]:
        return min(least[0], most[0]), max(least[1], most[1])
    return min(max(value[0], least[0]), most[0]), max(min(value[1], most[1]), least[1])


OPERATIONS: Final[dict[str, Callable[..., Bounds]]] = {
    "+": lambda a, b: (a[0] + b[0], a[1] + b[1]),
    "-": lambda a, b: (a[0] - b[1], a[1] - b[0]),
    "*": lambda a, b: _corners(int.__mul__, a, b),
    "/": _divide,
    "%": _remainder,
    "&": _and,
    "|": _or,
    "^": _or,
    "<<": lambda a, b: _corners(int.__lshift__, a, _shift_count(b)),
    ">>": lambda a, b: _corners(int.__rshift__, a, _shift_count(b)),
    "neg": lambda a: (-a[1], -a[0]),
    "Min": lambda a, b: (min(a[0], b[0]), min(a[1], b[1])),
    "Max": lambda a, b: (max(a[0], b[0]), max(a[1], b[1])),
    "Abs": _absolute,
    "Clamp": _clamp,
}
