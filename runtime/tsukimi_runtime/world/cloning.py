"""Copies of a hierarchy: for Instantiate, for each player's objects, and of the whole scene for each client."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any

from tsukimi_runtime.values import Array
from tsukimi_runtime.world.behaviour import UdonBehaviour
from tsukimi_runtime.world.conversion import create_stand_in
from tsukimi_runtime.world.game_object import GameObject
from tsukimi_runtime.world.objects import Component, StandIn, Supplied
from tsukimi_runtime.world.transform import Transform

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client


def instantiate(
    original: GameObject, parent: Transform | None = None, key_of: Callable[[StandIn], Hashable] | None = None
) -> GameObject:
    """References into the hierarchy point into the copy. The copy is networked only if `key_of` gives it keys."""
    copier = _Copier(original.client, copies_assets=False)
    copy = copier.copy([original.transform], parent)[0]
    copy.name += "(Clone)"
    if key_of:
        for source, made in copier.copies.items():
            original.client.share(made, key_of(source))
    return copy


def copy_scene(source: Client, target: Client) -> None:
    copier = _Copier(target, copies_assets=True)
    copier.copy(source.roots, None)
    for udon_type, statics in source.statics.items():
        target.statics[udon_type] = copier.counterpart(statics)
    for original, made in copier.copies.items():
        if original.key is None:
            source.share(original, len(source.shared) + 1)
        target.share(made, original.key)


class _Copier:
    def __init__(self, client: Client, *, copies_assets: bool) -> None:
        self.client = client
        self.copies_assets = copies_assets
        self.copies: dict[StandIn, Any] = {}

    def copy(self, roots: Sequence[Transform], parent: Transform | None) -> list[GameObject]:
        for source in [transform for root in roots for transform in root.subtree()]:
            self._copy_object(source.game_object, self.copies.get(source.parent or source, parent))
        # References can be filled in only once all that they may point at exists.
        for original, made in list(self.copies.items()):
            self._fill(original, made)
        return [self.copies[root.game_object] for root in roots]

    def _copy_object(self, source: GameObject, parent: Transform | None) -> None:
        made = self.copies[source] = GameObject(self.client, source.name, parent)
        made.is_active_self = source.is_active_self
        transform = self.copies[source.transform] = made.transform
        transform.udon_type = source.transform.udon_type
        transform.copy_local_pose(source.transform)
        for component in source.components[1:]:
            copy = self.copies[component] = component.blank_copy(made)
            copy.enabled = component.enabled
            made.components.append(copy)

    def _fill(self, original: StandIn, made: StandIn) -> None:
        made.properties = {key: self.counterpart(value) for key, value in original.properties.items()}
        if isinstance(original, UdonBehaviour) and isinstance(made, UdonBehaviour):
            made.inspector = self.counterpart(original.inspector)

    def counterpart(self, value: Any) -> Any:
        """A copy of a value, in which each reference to something that has been copied leads to that copy."""
        match value:
            case StandIn():
                if value not in self.copies and self.copies_assets and not isinstance(value, GameObject | Component):
                    self.copies[value] = create_stand_in(value.udon_type, name=getattr(value, "name", ""))
                    self._fill(value, self.copies[value])
                return self.copies.get(value, value)
            case Array():
                return Array(value.element_type, self.counterpart(value.items))
            case Supplied():
                return Supplied(self.counterpart(value.value))
            case list():
                return [self.counterpart(item) for item in value]
            case tuple() if type(value) is tuple:  # A host's sequence. A struct holds no reference to the scene.
                return tuple(map(self.counterpart, value))
            case dict():
                return {key: self.counterpart(item) for key, item in value.items()}
            case _:
                return value
