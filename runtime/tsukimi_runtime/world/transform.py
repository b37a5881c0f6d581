"""The Transform hierarchy."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import TYPE_CHECKING

from tsukimi_runtime.externs.unity import algebra, rotations
from tsukimi_runtime.externs.unity.algebra import Vector3
from tsukimi_runtime.externs.unity.rotations import Quaternion
from tsukimi_runtime.world.objects import Component

if TYPE_CHECKING:
    from tsukimi_runtime.world.game_object import GameObject


def _unscale(vector: Vector3, scale: Vector3) -> Vector3:
    """Unity takes the inverse of a zero scale to be zero."""
    return algebra.combine(lambda item, factor: item / factor if factor else 0.0, vector, scale)


class Transform(Component):
    def __init__(self, game_object: GameObject, udon_type: str = "UnityEngineTransform") -> None:
        super().__init__(game_object, udon_type)
        self.parent: Transform | None = None
        self.children: list[Transform] = []
        self.local_position = algebra.ZERO
        self.local_rotation = rotations.IDENTITY
        self.local_scale = algebra.ONE

    @property
    def siblings(self) -> list[Transform]:
        """The list that holds this transform."""
        return self.parent.children if self.parent else self.client.roots

    def lineage(self) -> Iterator[Transform]:
        """This transform, then each of its ancestors."""
        transform: Transform | None = self
        while transform:
            yield transform
            transform = transform.parent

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
        starts = [self.parent] if name == ".." else [child for child in self.children if child.name == name]
        return next(filter(None, (start.find(rest) for start in starts if start)), None)

    def set_parent(self, parent: Transform | None, keep_world_pose: bool = True) -> None:
        """Ignored, as in Unity, if it would make a cycle."""
        if parent is self.parent or (parent and self in parent.lineage()):
            return
        position, rotation, scale = self.position, self.rotation, self.lossy_scale
        previous = self.parent
        self.siblings.remove(self)
        self.parent = parent
        self.siblings.append(self)
        if keep_world_pose:
            self.position, self.rotation = position, rotation
            self.local_scale = algebra.ONE
            self.local_scale = _unscale(scale, self.lossy_scale)
        self.game_object.update_activity()
        for moved in list(self.subtree()):
            moved.game_object.fire("OnTransformParentChanged")
        for changed in filter(None, (previous, parent)):
            changed.game_object.fire("OnTransformChildrenChanged")

    @property
    def position(self) -> Vector3:
        return self.parent.point_to_world(self.local_position) if self.parent else self.local_position

    @position.setter
    def position(self, position: Vector3) -> None:
        self.local_position = self.parent.point_to_local(position) if self.parent else position

    @property
    def rotation(self) -> Quaternion:
        rotation, ancestor = self.local_rotation, self.parent
        while ancestor:
            if ancestor.local_rotation != rotations.IDENTITY:
                rotation = rotations.compose(ancestor.local_rotation, rotation)
            ancestor = ancestor.parent
        return rotation

    @rotation.setter
    def rotation(self, rotation: Quaternion) -> None:
        if self.parent:
            rotation = rotations.compose(rotations.inverse(self.parent.rotation), rotation)
        self.local_rotation = rotations.unit(rotation)

    @property
    def lossy_scale(self) -> Vector3:
        if self.parent is None:
            return self.local_scale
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
            point = algebra.add(step._outwards(point), step.local_position)
        return point

    def point_to_local(self, point: Vector3) -> Vector3:
        for step in reversed(list(self.lineage())):
            point = step._inwards(algebra.subtract(point, step.local_position))
        return point

    # Most transforms are neither turned nor scaled, and comparing takes far less time than the arithmetic.
    def _outwards(self, vector: Vector3) -> Vector3:
        if self.local_scale != algebra.ONE:
            vector = algebra.multiply(vector, self.local_scale)
        return vector if self.local_rotation == rotations.IDENTITY else rotations.rotate(self.local_rotation, vector)

    def _inwards(self, vector: Vector3) -> Vector3:
        if self.local_rotation != rotations.IDENTITY:
            vector = rotations.rotate(rotations.inverse(self.local_rotation), vector)
        return vector if self.local_scale == algebra.ONE else _unscale(vector, self.local_scale)

    def destroy(self) -> None:
        """A Transform goes only with its GameObject."""
        if self.game_object.is_destroyed and not self.is_destroyed:
            self.siblings.remove(self)
            super().destroy()
