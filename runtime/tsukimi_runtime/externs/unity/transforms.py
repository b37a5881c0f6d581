"""Transform."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, reduce
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.faults import Fault
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.unity import algebra, catalogue, matrices, rotations
from tsukimi_runtime.externs.unity.algebra import Vector3, add, subtract
from tsukimi_runtime.externs.unity.rotations import Quaternion, compose, from_euler, rotate, to_euler
from tsukimi_runtime.externs.unity.structs import UNITY
from tsukimi_runtime.externs.world_access import define_attribute, define_live, is_alive
from tsukimi_runtime.values import from_units

if TYPE_CHECKING:
    from tsukimi_runtime.world.transform import Transform

TRANSFORM: Final = Owner(catalogue.TRANSFORM, UNITY)
_WORLD, _SELF = range(2)

_define: Final = partial(define_live, TRANSFORM)


def _member(*declarations: str, owner: Owner = TRANSFORM) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """A declaration with `XYZ` stands for two: one takes a Vector3 there, and one its three floats."""

    def register(body: Callable[..., Any]) -> Callable[..., Any]:
        def from_floats(transform: Transform, x: float, y: float, z: float, *rest: Any) -> Any:
            return body(transform, Vector3(x, y, z), *rest)

        for declaration in declarations:
            define_live(owner, declaration.replace("XYZ", "Vector3"), body)
            if "XYZ" in declaration:
                define_live(owner, declaration.replace("XYZ", "float, float, float"), from_floats)
        return body

    return register


define_attribute(TRANSFORM, "Vector3", "position", "position")
define_attribute(TRANSFORM, "Quaternion", "rotation", "rotation")
define_attribute(TRANSFORM, "Vector3", "localPosition", "local_position")
define_attribute(TRANSFORM, "Vector3", "localScale", "local_scale")
define_attribute(TRANSFORM, "Quaternion", "localRotation", "local_rotation", is_writable=False)
define_attribute(TRANSFORM, "Vector3", "lossyScale", "lossy_scale", is_writable=False)
define_attribute(TRANSFORM, "Self", "parent", "parent", is_writable=False)


@_member("void set_localRotation(this, Quaternion)")
def _set_local_rotation(transform: Transform, rotation: Quaternion) -> None:
    transform.local_rotation = rotations.unit(rotation)


@_member("void SetPositionAndRotation(this, Vector3, Quaternion)")
def _set_pose(transform: Transform, position: Vector3, rotation: Quaternion) -> None:
    transform.position, transform.rotation = position, rotation


@_member("void SetLocalPositionAndRotation(this, Vector3, Quaternion)")
def _set_local_pose(transform: Transform, position: Vector3, rotation: Quaternion) -> None:
    transform.local_position = position
    _set_local_rotation(transform, rotation)


_define("void GetPositionAndRotation(this, ref Vector3, ref Quaternion)", lambda t, *_: (t.position, t.rotation))
_define(
    "void GetLocalPositionAndRotation(this, ref Vector3, ref Quaternion)",
    lambda t, *_: (t.local_position, t.local_rotation),
)
_define("Vector3 get_eulerAngles(this)", lambda t: to_euler(t.rotation))
_define("void set_eulerAngles(this, Vector3)", lambda t, angles: setattr(t, "rotation", from_euler(angles)))
_define("Vector3 get_localEulerAngles(this)", lambda t: to_euler(t.local_rotation))
_define("void set_localEulerAngles(this, Vector3)", lambda t, angles: _set_local_rotation(t, from_euler(angles)))
_define("void set_forward(this, Vector3)", lambda t, forward: setattr(t, "rotation", rotations.look(forward)))
_define("void set_up(this, Vector3)", lambda t, up: setattr(t, "rotation", rotations.from_to(algebra.UP, up)))
_define("void set_right(this, Vector3)", lambda t, to: setattr(t, "rotation", rotations.from_to(algebra.RIGHT, to)))
for _name, _axis in (("right", algebra.RIGHT), ("up", algebra.UP), ("forward", algebra.FORWARD)):
    _define(f"Vector3 get_{_name}(this)", lambda t, axis=_axis: t.direction_to_world(axis))

_member("Vector3 TransformPoint(this, XYZ)")(lambda t, point: t.point_to_world(point))
_member("Vector3 TransformVector(this, XYZ)")(lambda t, vector: t.vector_to_world(vector))
_member("Vector3 TransformDirection(this, XYZ)")(lambda t, direction: t.direction_to_world(direction))
_member("Vector3 InverseTransformPoint(this, XYZ)")(lambda t, point: t.point_to_local(point))
_member("Vector3 InverseTransformVector(this, XYZ)")(lambda t, vector: t.vector_to_local(vector))
_member("Vector3 InverseTransformDirection(this, XYZ)")(lambda t, direction: t.direction_to_local(direction))


@_member("Matrix4x4 get_localToWorldMatrix(this)")
def _local_to_world(transform: Transform) -> matrices.Matrix4x4:
    steps = (matrices.from_pose(t.local_position, t.local_rotation, t.local_scale) for t in transform.lineage())
    return reduce(lambda inner, outer: matrices.multiply(outer, inner), steps)


_define("Matrix4x4 get_worldToLocalMatrix(this)", lambda t: matrices.invert(_local_to_world(t)))


@_member("void Translate(this, XYZ, Self)")
def _translate_along(transform: Transform, offset: Vector3, axes: Transform | None) -> None:
    transform.position = add(transform.position, axes.direction_to_world(offset) if axes and is_alive(axes) else offset)


@_member("void Translate(this, XYZ)", "void Translate(this, XYZ, Space)")
def _translate(transform: Transform, offset: Vector3, space: int = _SELF) -> None:
    _translate_along(transform, offset, None if space == _WORLD else transform)


def _turn(transform: Transform, turn: Quaternion, space: int) -> None:
    if space == _SELF:
        _set_local_rotation(transform, compose(transform.local_rotation, turn))
    else:
        transform.rotation = compose(turn, transform.rotation)


@_member("void Rotate(this, XYZ)", "void Rotate(this, XYZ, Space)")
def _rotate(transform: Transform, angles: Vector3, space: int = _SELF) -> None:
    _turn(transform, from_euler(angles), space)


@_member("void Rotate(this, Vector3, float)", "void Rotate(this, Vector3, float, Space)")
def _rotate_about(transform: Transform, axis: Vector3, degrees: float, space: int = _SELF) -> None:
    _turn(transform, rotations.angle_axis(degrees, axis), space)


@_member("void RotateAround(this, Vector3, Vector3, float)")
def _orbit(transform: Transform, centre: Vector3, axis: Vector3, degrees: float) -> None:
    turn = rotations.angle_axis(degrees, axis)
    transform.position = add(centre, rotate(turn, subtract(transform.position, centre)))
    _turn(transform, turn, _WORLD)


@_member("void LookAt(this, Vector3)", "void LookAt(this, Vector3, Vector3)")
def _look_at(transform: Transform, point: Vector3, up: Vector3 = algebra.UP) -> None:
    forward = algebra.normalize(subtract(point, transform.position))
    if any(forward):
        transform.rotation = rotations.look(forward, up)


@_member("void LookAt(this, Self)", "void LookAt(this, Self, Vector3)")
def _look_at_transform(transform: Transform, target: Transform | None, up: Vector3 = algebra.UP) -> None:
    if target and is_alive(target):
        _look_at(transform, target.position, up)


@_member(
    "void set_parent(this, Self)",
    "void SetParent(this, Self)",
    "void SetParent(this, Self, bool)",
    owner=TRANSFORM.in_world,
)
def _set_parent(transform: Transform, parent: Transform | None, keep_world_pose: bool = True) -> None:
    transform.set_parent(parent if is_alive(parent) else None, keep_world_pose)


@_member("void DetachChildren(this)", owner=TRANSFORM.in_world)
def _detach_children(transform: Transform) -> None:
    for child in list(transform.children):
        child.set_parent(None)


@_member("Self GetChild(this, int)")
def _child(transform: Transform, index: int) -> Transform:
    if not 0 <= index < len(transform.children):
        raise Fault("UnityEngine.UnityException", "Transform child out of bounds")
    return transform.children[index]


@_member("void SetSiblingIndex(this, int)", "void SetAsLastSibling(this)")
def _move_among_siblings(transform: Transform, index: int = -1) -> None:
    siblings = transform.siblings
    siblings.remove(transform)
    siblings.insert(len(siblings) if index < 0 else index, transform)


@_member("Self get_root(this)")
def _root(transform: Transform) -> Transform:
    return list(transform.lineage())[-1]


_define("void SetAsFirstSibling(this)", lambda t: _move_among_siblings(t, 0))
_define("int GetSiblingIndex(this)", lambda t: t.siblings.index(t))
_define("int get_childCount(this)", lambda t: len(t.children))
_define("int get_hierarchyCount(this)", lambda t: len(list(_root(t).subtree())))
_define("Self Find(this, string)", lambda t, path: t.find(from_units(path)))
_define("bool IsChildOf(this, Self)", lambda t, other: other.transform in t.lineage())
