"""The Transform hierarchy."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import TYPE_CHECKING

from tsukimi_runtime.externs.unity import algebra, rotations
from tsukimi_runtime.externs.unity.algebra import Vector3
from tsukimi_runtime.externs.unity.catalogue import TRANSFORM
from tsukimi_runtime.externs.unity.rotations import Quaternion
from tsukimi_runtime.world.conversion import to_udon
from tsukimi_runtime.world.objects import Component

if TYPE_CHECKING:
    from tsukimi_runtime.world.game_object import GameObject


def _unscale(vector: Vector3, scale: Vector3) -> Vector3:
    """Unity takes the inverse of a zero scale to be zero."""
    return algebra.combine(lambda item, factor: item / factor if factor else 0.0, vector, scale)


class Transform(Component):
    """A host may set a part of the pose to anything that converts to it, such as a tuple."""

    def __init__(self, game_object: GameObject, parent: Transform | None) -> None:
        super().__init__(game_object, TRANSFORM)
        self._parent = parent
        self.children: list[Transform] = []
        self._local_position = algebra.ZERO
        self._local_rotation = rotations.IDENTITY
        self._local_scale = algebra.ONE
        self.siblings.append(self)

    @property
    def parent(self) -> Transform | None:
        return self._parent

    @parent.setter
    def parent(self, parent: Transform | None) -> None:
        self.set_parent(parent)

    @property
    def siblings(self) -> list[Transform]:
        """The list that holds this transform."""
        return self._parent.children if self._parent else self.client.roots

    def lineage(self) -> Iterator[Transform]:
        """This transform, then each of its ancestors."""
        transform: Transform | None = self
        while transform:
            yield transform
            transform = transform._parent

    def subtree(self) -> Iterator[Transform]:
        """This transform and all below it, depth first."""
        pending = [self]
        while pending:
            transform = pending.pop()
            yield transform
            pending += reversed(transform.children)

    def find(self, path: str) -> Transform | None:
        """The descendant at a path of names, such as "Arm/Hand"."""
        if not path:
            return self
        name, _, rest = path.partition("/")
        starts = [self._parent] if name == ".." else [child for child in self.children if child.name == name]
        return next(filter(None, (start.find(rest) for start in starts if start)), None)

    def set_parent(self, parent: Transform | None, keep_world_pose: bool = True) -> None:
        """Ignored, as in Unity, if it would make a cycle."""
        if parent is self._parent or (parent and self in parent.lineage()):
            return
        position, rotation, scale = self.position, self.rotation, self.lossy_scale
        previous = self._parent
        self.siblings.remove(self)
        self._parent = parent
        self.siblings.append(self)
        if keep_world_pose:
            self.position, self.rotation = position, rotation
            self._local_scale = algebra.ONE
            self._local_scale = _unscale(scale, self.lossy_scale)
        self.game_object.update_activity()
        for moved in list(self.subtree()):
            moved.game_object.fire("OnTransformParentChanged")
        for changed in filter(None, (previous, parent)):
            changed.game_object.fire("OnTransformChildrenChanged")

    def copy_local_pose(self, source: Transform) -> None:
        self._local_position = source._local_position
        self._local_rotation = source._local_rotation
        self._local_scale = source._local_scale

    @property
    def local_position(self) -> Vector3:
        return self._local_position

    @local_position.setter
    def local_position(self, position: Sequence[float]) -> None:
        self._local_position = self._to_vector(position)

    @property
    def local_rotation(self) -> Quaternion:
        return self._local_rotation

    @local_rotation.setter
    def local_rotation(self, rotation: Sequence[float]) -> None:
        self._local_rotation = self._to_quaternion(rotation)

    @property
    def local_scale(self) -> Vector3:
        return self._local_scale

    @local_scale.setter
    def local_scale(self, scale: Sequence[float]) -> None:
        self._local_scale = self._to_vector(scale)

    def _to_vector(self, value: Sequence[float]) -> Vector3:
        return value if type(value) is Vector3 else to_udon(value, "UnityEngineVector3", self.client)

    def _to_quaternion(self, value: Sequence[float]) -> Quaternion:
        return value if type(value) is Quaternion else to_udon(value, "UnityEngineQuaternion", self.client)

    @property
    def position(self) -> Vector3:
        return self._parent.point_to_world(self._local_position) if self._parent else self._local_position

    @position.setter
    def position(self, position: Sequence[float]) -> None:
        point = self._to_vector(position)
        self._local_position = self._parent.point_to_local(point) if self._parent else point

    @property
    def rotation(self) -> Quaternion:
        rotation, ancestor = self._local_rotation, self._parent
        while ancestor:
            if ancestor._local_rotation != rotations.IDENTITY:
                rotation = rotations.compose(ancestor._local_rotation, rotation)
            ancestor = ancestor._parent
        return rotation

    @rotation.setter
    def rotation(self, value: Sequence[float]) -> None:
        rotation = self._to_quaternion(value)
        if self._parent:
            rotation = rotations.compose(rotations.inverse(self._parent.rotation), rotation)
        self._local_rotation = rotations.unit(rotation)

    @property
    def lossy_scale(self) -> Vector3:
        if self._parent is None:
            return self._local_scale
        axes = (algebra.RIGHT, algebra.UP, algebra.FORWARD)
        return Vector3(*(algebra.dot(self.vector_to_world(axis), self.direction_to_world(axis)) for axis in axes))

    def direction_to_world(self, direction: Vector3) -> Vector3:
        return rotations.rotate(self.rotation, direction)

    def direction_to_local(self, direction: Vector3) -> Vector3:
        return rotations.rotate(rotations.inverse(self.rotation), direction)

    def vector_to_world(self, vector: Vector3) -> Vector3:
        return reduce(lambda inner, step: step._outwards(inner), self.lineage(), vector)

    def vector_to_local(self, vector: Vector3) -> Vector3:
        return reduce(lambda outer, step: step._inwards(outer), reversed(list(self.lineage())), vector)

    def point_to_world(self, point: Vector3) -> Vector3:
        for step in self.lineage():
            point = algebra.add(step._outwards(point), step._local_position)
        return point

    def point_to_local(self, point: Vector3) -> Vector3:
        for step in reversed(list(self.lineage())):
            point = step._inwards(algebra.subtract(point, step._local_position))
        return point

    # Most transforms are neither turned nor scaled, and comparing takes far less time than the arithmetic.
    def _outwards(self, vector: Vector3) -> Vector3:
        if self._local_scale != algebra.ONE:
            vector = algebra.multiply(vector, self._local_scale)
        return vector if self._local_rotation == rotations.IDENTITY else rotations.rotate(self._local_rotation, vector)

    def _inwards(self, vector: Vector3) -> Vector3:
        if self._local_rotation != rotations.IDENTITY:
            vector = rotations.rotate(rotations.inverse(self._local_rotation), vector)
        return vector if self._local_scale == algebra.ONE else _unscale(vector, self._local_scale)

    def destroy(self) -> None:
        """A Transform goes only with its GameObject."""
        if self.game_object.is_destroyed and not self.is_destroyed:
            self.siblings.remove(self)
            super().destroy()
