"""GameObjects: activity, components, and their end."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tsukimi_runtime.externs.stand_ins import find_named_type
from tsukimi_runtime.externs.types import is_assignable
from tsukimi_runtime.externs.unity.catalogue import COMPONENT, GAME_OBJECT, TRANSFORM
from tsukimi_runtime.externs.vrchat.catalogue import UDON_BEHAVIOUR
from tsukimi_runtime.program import Program
from tsukimi_runtime.world.behaviour import UdonBehaviour
from tsukimi_runtime.world.components import create_component
from tsukimi_runtime.world.errors import WorldError
from tsukimi_runtime.world.objects import Component, UnityObject
from tsukimi_runtime.world.transform import Transform

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client


def type_named(name: str) -> str:
    if found := find_named_type(name):
        return found
    raise WorldError(f"the world knows no type named {name!r}")


class GameObject(UnityObject):
    def __init__(self, client: Client, name: str, parent: Transform | None = None) -> None:
        super().__init__(GAME_OBJECT, name)
        self.properties = {"layer": 0, "isStatic": False}
        self.client = client
        self.is_active_self = True
        self.transform = Transform(self, parent)
        self.components: list[Component] = [self.transform]

    def add_behaviour(self, program: Program, /, **fields: Any) -> UdonBehaviour:
        behaviour = UdonBehaviour(self, program)
        self.components.append(behaviour)
        for name, value in fields.items():
            behaviour[name] = value
        return behaviour

    def add_component(self, type_name: str, /, *, enabled: bool = True, **properties: Any) -> Component:
        """A component of a type such as "Light" or "UnityEngine.UI.Text", with initial values for its properties."""
        udon_type = type_named(type_name)
        if not is_assignable(udon_type, COMPONENT):
            raise WorldError(f"{type_name} is not a component")
        if udon_type == UDON_BEHAVIOUR:
            raise WorldError("an UdonBehaviour needs a program: use add_behaviour")
        component: Component
        if is_assignable(udon_type, TRANSFORM):
            component = self.transform
            component.udon_type = udon_type
        else:
            component = create_component(self, udon_type)
            self.components.append(component)
        component.enabled = enabled
        for name, value in properties.items():
            component[name] = value
        return component

    def get_component(self, type_name: str) -> Component | None:
        return next(iter(self.components_of(type_named(type_name))), None)

    def components_of(self, udon_type: str) -> list[Component]:
        return [component for component in self.components if is_assignable(component.udon_type, udon_type)]

    @property
    def behaviours(self) -> list[UdonBehaviour]:
        return [component for component in self.components if isinstance(component, UdonBehaviour)]

    def fire(self, event: str, /, **parameters: Any) -> None:
        """Raises a built-in event on each behaviour here."""
        for behaviour in self.behaviours:
            behaviour.fire(event, **parameters)

    @property
    def networked_behaviours(self) -> list[UdonBehaviour]:
        return [behaviour for behaviour in self.behaviours if behaviour.declared_sync_mode != "None"]

    def announce_owner(self) -> None:
        for behaviour in self.networked_behaviours:
            behaviour.fire("OnOwnershipTransferred", player=self.client.owner_of(self))

    @property
    def is_active_in_hierarchy(self) -> bool:
        transform: Transform | None = self.transform
        while transform and transform.game_object.is_active_self:
            transform = transform.parent
        return transform is None

    def set_active(self, active: bool) -> None:
        if active != self.is_active_self:
            self.is_active_self = active
            self.update_activity()

    def update_activity(self) -> None:
        for component in [c for transform in self.transform.subtree() for c in transform.game_object.components]:
            component.update_activity()

    def destroy(self) -> None:
        if self.is_destroyed:
            return
        self.set_active(False)
        doomed = [transform.game_object for transform in self.transform.subtree()]
        # OnDestroy still sees the whole hierarchy.
        for behaviour in [behaviour for game_object in doomed for behaviour in game_object.behaviours]:
            behaviour.announce_end()
        for game_object in reversed(doomed):
            game_object.is_destroyed = True
            for component in game_object.components[::-1]:
                component.destroy()
