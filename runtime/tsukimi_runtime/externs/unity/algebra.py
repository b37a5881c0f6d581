"""Unity's float vectors and their arithmetic, for any number of components, rounded as Unity rounds."""

import math
import operator
from collections.abc import Callable
from typing import Final, NamedTuple, TypeVar

from tsukimi_runtime.externs.floats import divide, single, singles, square_root
from tsukimi_runtime.externs.unity.mathf import RAD_TO_DEG, clamp, clamp01, lerp_unclamped, quotient, total
from tsukimi_runtime.externs.unity.structs import like

V = TypeVar("V", bound=tuple[float, ...])

TOLERANCE: Final = single(1e-5)
SQUARED_TOLERANCE: Final = single(1e-15)


class Vector2(NamedTuple):
    x: float = 0.0
    y: float = 0.0


class Vector3(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0


class Vector4(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 0.0


ZERO: Final = Vector3()
ONE: Final = Vector3(1.0, 1.0, 1.0)
RIGHT: Final = Vector3(1.0, 0.0, 0.0)
UP: Final = Vector3(0.0, 1.0, 0.0)
FORWARD: Final = Vector3(0.0, 0.0, 1.0)


def combine(operation: Callable[..., float], first: V, *others: tuple[float, ...]) -> V:
    return like(first, singles(map(operation, first, *others)))


def add(a: V, b: V) -> V:
    return combine(operator.add, a, b)


def subtract(a: V, b: V) -> V:
    return combine(operator.sub, a, b)


def multiply(a: V, b: V) -> V:
    return combine(operator.mul, a, b)


def negate(a: V) -> V:
    return combine(operator.neg, a)


def scale(a: V, factor: float) -> V:
    return like(a, singles([item * factor for item in a]))


def shrink(a: V, divisor: float) -> V:
    return like(a, singles([divide(item, divisor) for item in a]))


def dot(a: tuple[float, ...], b: tuple[float, ...]) -> float:
    return total(*singles(map(operator.mul, a, b)))


def cross(a: Vector3, b: Vector3) -> Vector3:
    yz, zy, zx, xz, xy, yx = singles([a.y * b.z, a.z * b.y, a.z * b.x, a.x * b.z, a.x * b.y, a.y * b.x])
    return like(a, singles([yz - zy, zx - xz, xy - yx]))


def squared_length(a: tuple[float, ...]) -> float:
    return dot(a, a)


def length(a: tuple[float, ...]) -> float:
    return single(square_root(dot(a, a)))


def distance(a: V, b: V) -> float:
    return length(subtract(a, b))


def normalize(a: V) -> V:
    size = length(a)
    return shrink(a, size) if size > TOLERANCE else like(a, [0.0] * len(a))


def are_close(a: V, b: V) -> bool:
    """Unity's `==`."""
    return squared_length(subtract(a, b)) < single(TOLERANCE * TOLERANCE)


def mix_unclamped(a: V, b: V, t: float) -> V:
    return combine(lambda start, end: lerp_unclamped(start, end, t), a, b)


def mix(a: V, b: V, t: float) -> V:
    return mix_unclamped(a, b, clamp01(t))


def angle(a: V, b: V) -> float:
    """In degrees."""
    lengths = single(square_root(single(squared_length(a) * squared_length(b))))
    if lengths < SQUARED_TOLERANCE:
        return 0.0
    return single(single(math.acos(clamp(quotient(dot(a, b), lengths), -1.0, 1.0))) * RAD_TO_DEG)


def perpendicular(unit: Vector3) -> Vector3:
    """Some unit vector at a right angle to `unit`."""
    return normalize(cross(RIGHT, unit) if abs(unit.z) > math.sqrt(0.5) else cross(FORWARD, unit))
