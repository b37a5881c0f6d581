"""Bounds, Ray and Plane."""

import math
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_struct
from tsukimi_runtime.externs.unity import algebra, mathf, structs
from tsukimi_runtime.externs.unity.algebra import ZERO, Vector3, add, dot, normalize, scale, subtract
from tsukimi_runtime.externs.unity.structs import UNITY, define_property


class Bounds(NamedTuple):
    center: Vector3 = ZERO
    extents: Vector3 = ZERO

    @property
    def low(self) -> Vector3:
        return subtract(self.center, self.extents)

    @property
    def high(self) -> Vector3:
        return add(self.center, self.extents)


class Ray(NamedTuple):
    origin: Vector3 = ZERO
    direction: Vector3 = ZERO


class Plane(NamedTuple):
    normal: Vector3 = ZERO
    distance: float = 0.0


def _define_struct(zero: Any, text: str, **fields: str) -> Owner:
    owner = Owner(define_struct(f"{UNITY}.{type(zero).__name__}", zero, **fields), UNITY, exact=True)
    structs.define_text(owner, text, "F2")
    return owner


def _each_field(equal: Callable[[Vector3, Vector3], bool]) -> Callable[[Bounds, Bounds], bool]:
    return lambda a, b: all(map(equal, a, b))


BOUNDS: Final = _define_struct(Bounds(), "Center: {}, Extents: {}", center="Vector3", extents="Vector3")
RAY: Final = _define_struct(Ray(), "Origin: {}, Dir: {}", origin="Vector3", direction="Vector3")
PLANE: Final = _define_struct(Plane(), "(normal:{}, distance:{})", normal="Vector3", distance="float")


def _between(low: Vector3, high: Vector3) -> Bounds:
    extents = scale(subtract(high, low), 0.5)
    return Bounds(add(low, extents), extents)


structs.define_equals(BOUNDS, _each_field(structs.same_numbers))
structs.define_equality_operators(BOUNDS, _each_field(algebra.are_close))
structs.define_lost_mutations(BOUNDS, "Encapsulate(this, Self)", "Encapsulate(this, Vector3)", "Expand(this, float)")
structs.define_lost_mutations(BOUNDS, "Expand(this, Vector3)", "SetMinMax(this, Vector3, Vector3)")
BOUNDS.add("int GetHashCode(this)", structs.mixed_hash)
BOUNDS.add("Self ctor(Vector3, Vector3)", lambda center, size: Bounds(center, scale(size, 0.5)))
define_property(BOUNDS, "Vector3", "center", "{0}[0]", lambda box, center: Bounds(center, box.extents))
define_property(BOUNDS, "Vector3", "extents", "{0}[1]", lambda box, extents: Bounds(box.center, extents))
define_property(BOUNDS, "Vector3", "min", "{0}.low", lambda box, low: _between(low, box.high))
define_property(BOUNDS, "Vector3", "max", "{0}.high", lambda box, high: _between(box.low, high))
define_property(
    BOUNDS, "Vector3", "size", lambda box: scale(box.extents, 2), lambda box, size: Bounds(box.center, scale(size, 0.5))
)


def _is_ordered(low: Vector3, high: Vector3) -> bool:
    return all(a <= b for a, b in zip(low, high, strict=True))


BOUNDS.add("bool Intersects(this, Self)", lambda a, b: _is_ordered(a.low, b.high) and _is_ordered(b.low, a.high))
BOUNDS.inexact.add("bool Contains(this, Vector3)", lambda b, at: _is_ordered(b.low, at) and _is_ordered(at, b.high))


@BOUNDS.inexact.define("Vector3 ClosestPoint(this, Vector3)")
def _closest_point(box: Bounds, point: Vector3) -> Vector3:
    return algebra.combine(mathf.clamp, point, box.low, box.high)


@BOUNDS.inexact.define("float SqrDistance(this, Vector3)")
def _squared_distance(box: Bounds, point: Vector3) -> float:
    return algebra.squared_length(subtract(point, _closest_point(box, point)))


@BOUNDS.inexact.define("bool IntersectRay(this, Ray, ref float)")
def _intersect_ray(box: Bounds, ray: Ray, _distance: float = 0.0) -> tuple[float, bool]:
    """From inside the box, the distance is negative."""
    enter, leave = -math.inf, math.inf
    for origin, direction, low, high in zip(*ray, box.low, box.high, strict=True):
        if direction:
            near, far = sorted(((low - origin) / direction, (high - origin) / direction))
            enter, leave = max(enter, near), min(leave, far)
        elif not low <= origin <= high:
            return 0.0, False
    return (single(enter), True) if enter <= leave and leave >= 0 else (0.0, False)


BOUNDS.inexact.add("bool IntersectRay(this, Ray)", lambda box, ray: _intersect_ray(box, ray)[1])

RAY.add("Self ctor(Vector3, Vector3)", lambda origin, direction: Ray(origin, normalize(direction)))
RAY.add("Vector3 GetPoint(this, float)", lambda ray, distance: add(ray.origin, scale(ray.direction, distance)))
define_property(RAY, "Vector3", "origin", "{0}[0]", lambda ray, origin: Ray(origin, ray.direction))
define_property(RAY, "Vector3", "direction", "{0}[1]", lambda ray, direction: Ray(ray.origin, normalize(direction)))


@PLANE.define("Self ctor(Vector3, Vector3)")
def _through(normal: Vector3, point: Vector3) -> Plane:
    return Plane(normalize(normal), -dot(normalize(normal), point))


@PLANE.define("float GetDistanceToPoint(this, Vector3)")
def _height(plane: Plane, point: Vector3) -> float:
    return single(dot(plane.normal, point) + plane.distance)


@PLANE.define("bool SameSide(this, Vector3, Vector3)")
def _on_same_side(plane: Plane, a: Vector3, b: Vector3) -> bool:
    first, second = _height(plane, a), _height(plane, b)
    return (first > 0 and second > 0) or (first <= 0 and second <= 0)


@PLANE.inexact.define("bool Raycast(this, Ray, ref float)")
def _raycast(plane: Plane, ray: Ray, _distance: float) -> tuple[float, bool]:
    approach = dot(ray.direction, plane.normal)
    if mathf.approximately(approach, 0.0):
        return 0.0, False
    distance = mathf.quotient(single(-dot(ray.origin, plane.normal) - plane.distance), approach)
    return distance, distance > 0


structs.define_lost_mutations(PLANE, "Flip(this)", "Translate(this, Vector3)")
structs.define_lost_mutations(
    PLANE, "Set3Points(this, Vector3, Vector3, Vector3)", "SetNormalAndPosition(this, Vector3, Vector3)"
)
define_property(PLANE, "Vector3", "normal", "{0}[0]", lambda plane, normal: Plane(normal, plane.distance))
define_property(PLANE, "float", "distance", "{0}[1]", lambda plane, distance: Plane(plane.normal, distance))
PLANE.add("Self ctor(Vector3, float)", lambda normal, distance: Plane(normalize(normal), distance))
PLANE.add(
    "Self ctor(Vector3, Vector3, Vector3)", lambda a, b, c: _through(algebra.cross(subtract(b, a), subtract(c, a)), a)
)
PLANE.add("Self get_flipped(this)", lambda plane: Plane(normalize(algebra.negate(plane.normal)), -plane.distance))
PLANE.add("Self Translate(Self, Vector3)", lambda plane, offset: Plane(normalize(plane.normal), _height(plane, offset)))
PLANE.add("bool GetSide(this, Vector3)", lambda plane, point: _height(plane, point) > 0)
PLANE.add(
    "Vector3 ClosestPointOnPlane(this, Vector3)",
    lambda plane, point: subtract(point, scale(plane.normal, _height(plane, point))),
)
