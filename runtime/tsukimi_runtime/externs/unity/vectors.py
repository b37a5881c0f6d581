"""Vector2, Vector3 and Vector4."""

import math
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.floats import inline_division, inline_root, rounded, rounded_struct, single
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.unity import algebra, mathf, rotations, structs
from tsukimi_runtime.externs.unity.algebra import V, Vector2, Vector3, Vector4, add, dot, scale, shrink, subtract
from tsukimi_runtime.externs.unity.structs import like

VECTOR2: Final = structs.define_uniform_struct(Vector2(), "float")
VECTOR3: Final = structs.define_uniform_struct(Vector3(), "float")
VECTOR4: Final = structs.define_uniform_struct(Vector4(), "float")

DIRECTIONS: Final = {
    "right": (1, 0, 0),
    "left": (-1, 0, 0),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
    "forward": (0, 0, 1),
    "back": (0, 0, -1),
}


def _lanewise(zero: tuple[float, ...], expression: str) -> str:
    """Inline code that computes each component by `expression`, where `@` is the component's index."""
    lanes = [expression.replace("@", str(lane)) for lane in range(len(zero))]
    return rounded_struct(type(zero).__name__, lanes)


def _sum_of_products(size: int, left: str, right: str) -> str:
    """Inline code that leaves a dot product in `SINGLE[0]`."""
    steps = [f"SINGLE[0] = {left}[0] * {right}[0]"]
    steps += [
        f"_0 = SINGLE[0]; SINGLE[0] = {left}[{i}] * {right}[{i}]; SINGLE[0] = _0 + SINGLE[0]" for i in range(1, size)
    ]
    return "; ".join(steps)


def define_arithmetic(owner: Owner, zero: tuple[float, ...]) -> None:
    """What vectors and colours share."""
    operands = ", ".join(f"{{{lane}}}" for lane in range(len(zero)))
    owner.add(f"Self ctor({', '.join(['float'] * len(zero))})", f"new_struct({type(zero).__name__}, ({operands}))")
    owner.add("Self op_Addition(Self, Self)", _lanewise(zero, "{0}[@] + {1}[@]"))
    owner.add("Self op_Subtraction(Self, Self)", _lanewise(zero, "{0}[@] - {1}[@]"))
    owner.add("Self op_Multiply(Self, float)", _lanewise(zero, "{0}[@] * {1}"))
    owner.add("Self op_Multiply(float, Self)", _lanewise(zero, "{1}[@] * {0}"))
    owner.add("Self op_Division(Self, float)", _lanewise(zero, inline_division("{0}[@]", "{1}")))
    owner.add("Self Lerp(Self, Self, float)", algebra.mix)
    owner.add("Self LerpUnclamped(Self, Self, float)", algebra.mix_unclamped)
    owner.add("int GetHashCode(this)", structs.mixed_hash)
    structs.define_equality_operators(owner, algebra.are_close)


def define_componentwise_product(owner: Owner, zero: tuple[float, ...], name: str) -> None:
    owner.add(f"Self {name}(Self, Self)", _lanewise(zero, "{0}[@] * {1}[@]"))


def _resize(zero: V, items: tuple[float, ...]) -> V:
    return like(zero, (*items, *zero)[: len(zero)])


def _move_towards(current: V, target: V, step: float) -> V:
    gap = subtract(target, current)
    squared = algebra.squared_length(gap)
    if squared == 0 or (step >= 0 and squared <= single(step * step)):
        return target
    return add(current, scale(shrink(gap, algebra.length(gap)), step))


def _clamp_magnitude(vector: V, limit: float) -> V:
    too_long = algebra.squared_length(vector) > single(limit * limit)
    return scale(shrink(vector, algebra.length(vector)), limit) if too_long else vector


def _smooth_damp(
    current: V, target: V, velocity: V, smooth_time: float, max_speed: float, delta_time: float
) -> tuple[V, V]:
    spring = mathf.Spring(smooth_time, max_speed, delta_time)
    offset = _clamp_magnitude(subtract(current, target), spring.max_offset)
    velocities, positions = zip(*map(spring.advance, current, offset, velocity), strict=True)
    position = like(current, positions)
    if dot(subtract(target, current), subtract(position, target)) > 0:
        return shrink(subtract(target, target), delta_time), target
    return like(current, velocities), position


def _define_vector(owner: Owner, zero: Any) -> None:
    size = len(zero)
    define_arithmetic(owner, zero)
    define_componentwise_product(owner, zero, "Scale")
    structs.define_equals(owner, structs.same_numbers)
    structs.define_text(owner, f"({', '.join(['{}'] * size)})", "F2")
    structs.define_lost_mutations(owner, "Normalize(this)", "Scale(this, Self)", f"Set(this{', float' * size})")
    for name, item in {"zero": 0.0, "one": 1.0, "positiveInfinity": math.inf, "negativeInfinity": -math.inf}.items():
        owner.constant("Self", name, like(zero, [item] * size))
    owner.constant("float", "kEpsilon", algebra.TOLERANCE)
    squares = _sum_of_products(size, "{0}", "{0}")
    owner.add("float Dot(Self, Self)", _sum_of_products(size, "{0}", "{1}") + "; {r} = SINGLE[0]")
    owner.add("float get_sqrMagnitude(this)", squares + "; {r} = SINGLE[0]")
    owner.add("float get_magnitude(this)", f"{squares}; _0 = SINGLE[0]; {rounded(inline_root('_0'))}")
    owner.add("float SqrMagnitude(Self)", algebra.squared_length)
    owner.add("Self get_normalized(this)", algebra.normalize)
    owner.add("Self op_UnaryNegation(Self)", algebra.negate)
    owner.add("float Distance(Self, Self)", algebra.distance)
    owner.add("Self Min(Self, Self)", partial(algebra.combine, mathf.least))
    owner.add("Self Max(Self, Self)", partial(algebra.combine, mathf.greatest))
    owner.add("Self MoveTowards(Self, Self, float)", _move_towards)
    for fewer in range(2, size):
        owner.add(f"Self ctor({', '.join(['float'] * fewer)})", lambda *items: _resize(zero, items))


def _define_spatial(owner: Owner, zero: Any) -> None:
    """What Vector4 lacks."""
    for name, direction in DIRECTIONS.items():
        if any(direction[: len(zero)]):
            owner.constant("Self", name, _resize(zero, tuple(map(float, direction))))
    owner.constant("float", "kEpsilonNormalSqrt", algebra.SQUARED_TOLERANCE)
    owner.add("Self ClampMagnitude(Self, float)", _clamp_magnitude)
    owner.add("Self Reflect(Self, Self)", lambda ray, normal: add(scale(normal, single(-2 * dot(normal, ray))), ray))
    owner.inexact.add("float Angle(Self, Self)", algebra.angle)
    mathf.define_smooth_damp(owner, "SmoothDamp", "Self", _smooth_damp)


_define_vector(VECTOR2, Vector2())
_define_vector(VECTOR3, Vector3())
_define_vector(VECTOR4, Vector4())
_define_spatial(VECTOR2, Vector2())
_define_spatial(VECTOR3, Vector3())

for _owner in (VECTOR2, VECTOR4):
    _owner.add("float SqrMagnitude(this)", algebra.squared_length)
for _owner in (VECTOR3, VECTOR4):
    _owner.add("float Magnitude(Self)", algebra.length)
    _owner.add("Self Normalize(Self)", algebra.normalize)
for _owner, _own, _other in (
    (VECTOR2, Vector2(), Vector3()),
    (VECTOR4, Vector4(), Vector2()),
    (VECTOR4, Vector4(), Vector3()),
):
    _owner.add(f"Self op_Implicit({type(_other).__name__})", partial(_resize, _own))
    _owner.add(f"{type(_other).__name__} op_Implicit(Self)", partial(_resize, _other))

define_componentwise_product(VECTOR2, Vector2(), "op_Multiply")
VECTOR2.add("Self op_Division(Self, Self)", partial(algebra.combine, mathf.quotient))
VECTOR2.add("Self Perpendicular(Self)", lambda vector: Vector2(-vector.y, vector.x))
VECTOR3.add("Self Cross(Self, Self)", algebra.cross)
VECTOR4.add("Self Project(Self, Self)", lambda a, onto: scale(onto, mathf.quotient(dot(a, onto), dot(onto, onto))))


@VECTOR3.inexact.define("float SignedAngle(Self, Self, Self)")
def _signed_angle(a: Vector3, b: Vector3, axis: Vector3 = algebra.FORWARD) -> float:
    size = algebra.angle(a, b)
    return size if dot(axis, algebra.cross(a, b)) >= 0 else -size


VECTOR2.inexact.add("float SignedAngle(Self, Self)", lambda a, b: _signed_angle(Vector3(*a), Vector3(*b)))


@VECTOR3.inexact.define("Self Project(Self, Self)")
def _project(vector: Vector3, onto: Vector3) -> Vector3:
    squared = algebra.squared_length(onto)
    return algebra.ZERO if squared < mathf.EPSILON else shrink(scale(onto, dot(vector, onto)), squared)


@VECTOR3.inexact.define("Self ProjectOnPlane(Self, Self)")
def _project_on_plane(vector: Vector3, normal: Vector3) -> Vector3:
    return subtract(vector, _project(vector, normal))


@VECTOR3.inexact.define("void OrthoNormalize(ref Self, ref Self)", "void OrthoNormalize(ref Self, ref Self, ref Self)")
def _orthonormalize(*vectors: Vector3) -> tuple[Vector3, ...]:
    basis: list[Vector3] = []
    for vector in vectors:
        for axis in basis:
            vector = _project_on_plane(vector, axis)
        if algebra.length(vector) > algebra.TOLERANCE:
            basis.append(algebra.normalize(vector))
        elif len(basis) == 2:
            basis.append(algebra.cross(*basis))
        else:
            basis.append(algebra.perpendicular(basis[0]) if basis else algebra.RIGHT)
    return tuple(basis)


def _turn_towards(start: Vector3, end: Vector3, degrees: float, size: float) -> Vector3:
    turn = rotations.angle_axis(degrees, rotations.axis_between(start, end))
    return scale(rotations.rotate(turn, algebra.normalize(start)), size)


@VECTOR3.inexact.define("Self SlerpUnclamped(Self, Self, float)")
def _slerp(a: Vector3, b: Vector3, t: float) -> Vector3:
    sizes = algebra.length(a), algebra.length(b)
    if min(sizes) < algebra.TOLERANCE or algebra.angle(a, b) == 0:
        return algebra.mix_unclamped(a, b, t)
    return _turn_towards(a, b, algebra.angle(a, b) * t, mathf.lerp_unclamped(*sizes, t))


VECTOR3.inexact.add("Self Slerp(Self, Self, float)", lambda a, b, t: _slerp(a, b, mathf.clamp01(t)))


@VECTOR3.inexact.define("Self RotateTowards(Self, Self, float, float)")
def _rotate_towards(current: Vector3, target: Vector3, radians: float, growth: float) -> Vector3:
    sizes = algebra.length(current), algebra.length(target)
    apart = algebra.angle(current, target)
    if min(sizes) < algebra.TOLERANCE or apart == 0:
        return _move_towards(current, target, growth)
    return _turn_towards(current, target, min(math.degrees(radians), apart), mathf.move_towards(*sizes, growth))
