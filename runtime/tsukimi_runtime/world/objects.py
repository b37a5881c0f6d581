"""The classes that everything in a scene derives from, and the storage behind members that are not simulated."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from tsukimi_runtime.externs.unity.parameters import name_to_id
from tsukimi_runtime.values import Array, Box, from_units
from tsukimi_runtime.world.errors import WorldError

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client
    from tsukimi_runtime.world.game_object import GameObject
    from tsukimi_runtime.world.transform import Transform

_hash_name: Final = lru_cache(maxsize=4096)(name_to_id)


class Call(NamedTuple):
    """A recorded call, with its arguments as Python values."""

    name: str
    arguments: tuple[Any, ...] = ()


class Supplied(NamedTuple):
    """A host's value for a property, whose Udon type is not known until a program reads it."""

    value: Any


def to_python(value: Any) -> Any:
    """Unboxes a value, turns arrays into lists, and joins the surrogates of strings."""
    match value:
        case Box(value=inner) | Supplied(value=inner):
            return inner
        case Array():
            return _to_list(value)
        case str():
            return from_units(value)
        case _:
            return value


def _to_list(array: Array) -> list[Any]:
    """The objects of a class are arrays too, so arrays may hold one another in long chains and in cycles."""
    lists: dict[Array, list[Any]] = {array: []}
    pending = [array]
    while pending:
        outer = pending.pop()
        for item in outer.items:
            if isinstance(item, Array) and item not in lists:
                lists[item] = []
                pending.append(item)
        lists[outer] += [lists[item] if isinstance(item, Array) else to_python(item) for item in outer.items]
    return lists[array]


def property_key(name: str, *indexes: Any) -> Hashable:
    """One key for `Text`, `text`; and for `SetBool("open", ...)`, `GetBool(StringToHash("open"))`."""
    name = name[:1].lower() + name[1:]
    return (name, *[_hash_name(index) if type(index) is str else index for index in indexes]) if indexes else name


def _key_of(subscript: Any) -> Hashable:
    return property_key(*subscript) if isinstance(subscript, tuple) else property_key(subscript)


class StandIn:
    """An object that stores its properties and records its calls."""

    def __init__(self, udon_type: str, properties: Mapping[Any, Any] | None = None) -> None:
        self.udon_type = udon_type
        self.properties: dict[Hashable, Any] = {}  # By `property_key`. Each is an Udon value, or `Supplied`.
        self.calls: list[Call] = []
        # The same for this object's counterpart on every client. None if it exists on one client only.
        self.key: Hashable = None
        for name, value in properties.items() if properties else ():
            self[name] = value

    def __getitem__(self, name: Any) -> Any:
        key = _key_of(name)
        if key not in self.properties:
            raise WorldError(f"nothing has set {name!r} of {self!r}")
        return to_python(self.properties[key])

    def __setitem__(self, name: Any, value: Any) -> None:
        self.properties[_key_of(name)] = Supplied(value)

    def __repr__(self) -> str:
        return f"<{self.udon_type}>"


class UnityObject(StandIn):
    def __init__(self, udon_type: str, name: str = "", properties: Mapping[Any, Any] | None = None) -> None:
        super().__init__(udon_type, properties)
        self._name = name
        self.is_destroyed = False

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    def destroy(self) -> None:
        """As DestroyImmediate."""
        self.is_destroyed = True

    def __repr__(self) -> str:
        return f"<{self.udon_type} {self.name!r}>"


class Component(UnityObject):
    def __init__(self, game_object: GameObject, udon_type: str) -> None:
        super().__init__(udon_type)
        self.game_object = game_object
        self.client: Client = game_object.client
        self._enabled = True

    @property
    def name(self) -> str:
        return self.game_object.name

    @name.setter
    def name(self, name: str) -> None:
        self.game_object.name = name

    @property
    def transform(self) -> Transform:
        return self.game_object.transform

    @property
    def enabled(self) -> bool:
        return self._enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        self.update_activity()

    @property
    def is_active_and_enabled(self) -> bool:
        return self._enabled and not self.is_destroyed and self.game_object.is_active_in_hierarchy

    def update_activity(self) -> None:
        """Called when `is_active_and_enabled` may have changed."""

    def prepare(self) -> None:
        """Called when the scene is sealed."""

    def blank_copy(self, game_object: GameObject) -> Component:
        """A component of the same kind, for `cloning` to fill in."""
        return type(self)(game_object, self.udon_type)

    def destroy(self) -> None:
        if not self.is_destroyed:
            super().destroy()
            self.game_object.components.remove(self)


class Replicated(Component):
    """A component whose owner sends its state to the other clients."""

    _wants_serialization = False

    @property
    def wants_serialization(self) -> bool:
        return self._wants_serialization

    @wants_serialization.setter
    def wants_serialization(self, wants: bool) -> None:
        self._wants_serialization = wants
        self.client.may_want_serialization |= wants

    @property
    @abstractmethod
    def sync_mode(self) -> str:
        """One of "Manual", "Continuous" and "None"."""

    @abstractmethod
    def serialize(self) -> Any:
        """The state to send, or None if it cannot be sent."""

    @abstractmethod
    def deserialize(self, state: Any, send_time: float) -> None: ...
