"""Quaternion arithmetic.

Unity publishes the source of the products, which agree here to the bit. The rest is native code there: it is computed
here in double precision and rounded once, so the last bit may differ.
"""

import math
import operator
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from tsukimi_runtime.externs.floats import divide, single, singles
from tsukimi_runtime.externs.unity import algebra
from tsukimi_runtime.externs.unity.algebra import Vector3, cross, dot, normalize
from tsukimi_runtime.externs.unity.mathf import EPSILON, clamp, total
from tsukimi_runtime.externs.unity.structs import like


class Quaternion(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    w: float = 0.0


IDENTITY: Final = Quaternion(0.0, 0.0, 0.0, 1.0)


def _rounded(items: Iterable[float]) -> Quaternion:
    return like(IDENTITY, singles(items))


def compose(a: Quaternion, b: Quaternion) -> Quaternion:
    """`a * b`: first `b`, then `a`."""
    ax, ay, az, aw = a
    bx, by, bz, bw = b
    x = singles([aw * bx, ax * bw, ay * bz, -az * by])
    y = singles([aw * by, ay * bw, az * bx, -ax * bz])
    z = singles([aw * bz, az * bw, ax * by, -ay * bx])
    w = singles([aw * bw, -ax * bx, -ay * by, -az * bz])
    return Quaternion(total(*x), total(*y), total(*z), total(*w))


def matrix_items(q: Quaternion) -> Sequence[float]:
    """The nine items of the rotation's matrix, row by row."""
    x, y, z, w = q
    x2, y2, z2 = singles([2 * x, 2 * y, 2 * z])
    xx, yy, zz, xy, xz, yz = singles([x * x2, y * y2, z * z2, x * y2, x * z2, y * z2])
    wx, wy, wz, yy_zz, xx_zz, xx_yy = singles([w * x2, w * y2, w * z2, yy + zz, xx + zz, xx + yy])
    return singles([1 - yy_zz, xy - wz, xz + wy, xy + wz, 1 - xx_zz, yz - wx, xz - wy, yz + wx, 1 - xx_yy])


def rotate(q: Quaternion, point: Vector3) -> Vector3:
    terms = singles(map(operator.mul, matrix_items(q), point * 3))
    return Vector3(total(*terms[:3]), total(*terms[3:6]), total(*terms[6:]))


def inverse(q: Quaternion) -> Quaternion:
    return Quaternion(-q.x, -q.y, -q.z, q.w)


def unit(q: Quaternion) -> Quaternion:
    size = algebra.length(q)
    return IDENTITY if size < EPSILON else algebra.shrink(q, size)


def _sine_and_cosine(radians: float) -> tuple[float, float]:
    return (math.sin(radians), math.cos(radians)) if math.isfinite(radians) else (math.nan, math.nan)


def angle_axis(degrees: float, axis: Vector3) -> Quaternion:
    size = math.hypot(*axis)
    if not size > 1e-6:
        return IDENTITY
    sine, cosine = _sine_and_cosine(single(math.radians(degrees)) / 2)
    return _rounded([*(item * sine / size for item in axis), cosine])


def to_angle_axis(q: Quaternion) -> tuple[float, Vector3]:
    x, y, z, w = unit(q)
    sine = math.hypot(x, y, z)
    axis = algebra.shrink(Vector3(x, y, z), sine) if sine > 1e-6 else algebra.RIGHT
    return single(math.degrees(2 * math.atan2(sine, w))), axis


def from_euler(degrees: Vector3) -> Quaternion:
    """About z, then x, then y."""
    pitch, yaw, roll = singles(map(math.radians, degrees))
    sx, cx, sy, cy, sz, cz = singles(
        [*_sine_and_cosine(pitch / 2), *_sine_and_cosine(yaw / 2), *_sine_and_cosine(roll / 2)]
    )
    yaw_and_pitch = _rounded([cy * sx, sy * cx, 0.0 - sy * sx, cy * cx])
    return compose(yaw_and_pitch, Quaternion(0.0, 0.0, sz, cz))


def to_euler(q: Quaternion) -> Vector3:
    """Each angle from 0 to 360 degrees."""
    x, y, z, w = unit(q)
    sine_of_pitch = divide(2 * (w * x - y * z), x * x + y * y + z * z + w * w)
    if abs(sine_of_pitch) < 0.9999999:
        yaw = math.atan2(2 * (x * z + w * y), w * w + z * z - x * x - y * y)
        roll = math.atan2(2 * (x * y + w * z), w * w + y * y - x * x - z * z)
        angles = math.asin(sine_of_pitch), yaw, roll
    else:
        # Straight up or down, yaw and roll turn about one axis, and all of it counts as yaw.
        angles = math.copysign(math.pi / 2, sine_of_pitch), math.remainder(2 * math.atan2(y, w), math.tau), 0.0
    return Vector3(*(single(math.degrees(angle + math.tau if angle < -0.0001 else angle)) for angle in angles))


def from_axes(right: Vector3, up: Vector3, forward: Vector3) -> Quaternion:
    """The rotation that takes the axes of space to these."""
    xy, xz, yz = up.x + right.y, forward.x + right.z, forward.y + up.z
    wx, wy, wz = up.z - forward.y, forward.x - right.z, right.y - up.x
    # Each row is the answer times one of its own components. The row of the largest is the most precise.
    rows = (
        (1 + right.x - up.y - forward.z, xy, xz, wx),
        (xy, 1 - right.x + up.y - forward.z, yz, wy),
        (xz, yz, 1 - right.x - up.y + forward.z, wz),
        (wx, wy, wz, 1 + right.x + up.y + forward.z),
    )
    best = rows[3 if rows[3][3] > 1 else max(range(3), key=lambda i: rows[i][i])]
    return _rounded(item / math.hypot(*best) for item in best)


def axis_between(start: Vector3, end: Vector3) -> Vector3:
    axis = normalize(cross(normalize(start), normalize(end)))
    return axis if any(axis) else algebra.perpendicular(normalize(start))


def from_to(start: Vector3, end: Vector3) -> Quaternion:
    start, end = normalize(start), normalize(end)
    if not (any(start) and any(end)):
        return IDENTITY
    return angle_axis(
        math.degrees(math.atan2(math.hypot(*cross(start, end)), dot(start, end))), axis_between(start, end)
    )


def look(forward: Vector3, up: Vector3 = algebra.UP) -> Quaternion:
    forward = normalize(forward)
    right = normalize(cross(normalize(up), forward))
    return from_axes(right, cross(forward, right), forward) if any(right) else from_to(algebra.FORWARD, forward)


def _nearer(a: Quaternion, b: Quaternion) -> Quaternion:
    """Of the two quaternions for the rotation `b`, the one with the shorter arc from `a`."""
    return algebra.negate(b) if dot(a, b) < 0 else b


def lerp(a: Quaternion, b: Quaternion, t: float) -> Quaternion:
    return unit(algebra.mix_unclamped(a, _nearer(a, b), t))


def slerp(a: Quaternion, b: Quaternion, t: float) -> Quaternion:
    b = _nearer(a, b)
    arc = math.acos(clamp(dot(a, b), -1.0, 1.0))
    if arc < 1e-3:
        return lerp(a, b, t)
    of_a, of_b = (_sine_and_cosine(arc * share)[0] / math.sin(arc) for share in (1 - t, t))
    return _rounded(start * of_a + end * of_b for start, end in zip(a, b, strict=True))
