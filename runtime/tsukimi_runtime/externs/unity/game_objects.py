"""Object, GameObject, Component and Behaviour."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any, Final
from weakref import WeakKeyDictionary

from tsukimi_runtime.externs.faults import bad_argument
from tsukimi_runtime.externs.objects import known_type
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import ancestors, find_type
from tsukimi_runtime.externs.unity import catalogue
from tsukimi_runtime.externs.unity.structs import UNITY
from tsukimi_runtime.externs.world_access import define_attribute, define_live, is_alive
from tsukimi_runtime.values import Array, TypeRef, from_units, to_units

if TYPE_CHECKING:
    from tsukimi_runtime.vm.machine import Machine
    from tsukimi_runtime.world.game_object import GameObject
    from tsukimi_runtime.world.objects import Component, UnityObject

OBJECT: Final = Owner(catalogue.UNITY_OBJECT, UNITY)
GAME_OBJECT: Final = Owner(catalogue.GAME_OBJECT, UNITY)
COMPONENT: Final = Owner(catalogue.COMPONENT, UNITY)


@OBJECT.define("bool op_Equality(Self, Self)", "bool Equals(this, object)")
def _same_object(left: Any, right: Any) -> bool:
    """A destroyed object equals null, though not another destroyed object."""
    if left is None or right is None:
        return not (is_alive(left) or is_alive(right))
    return left is right


@OBJECT.define("string ToString(this)")
def _to_string(target: UnityObject) -> str:
    return "null" if target.is_destroyed else f"{to_units(target.name)} ({known_type(target.udon_type).full_name})"


_INSTANCE_IDS: Final[WeakKeyDictionary[UnityObject, int]] = WeakKeyDictionary()
_NEXT_ID: Final = count(2, 2)


@OBJECT.define("int GetInstanceID(this)", "int GetHashCode(this)")
def _instance_id(target: UnityObject) -> int:
    if target not in _INSTANCE_IDS:
        _INSTANCE_IDS[target] = next(_NEXT_ID)
    return _INSTANCE_IDS[target]


@OBJECT.in_world.define("void Destroy(Self)", "void Destroy(Self, float)")
def destroy_later(machine: Machine, target: UnityObject | None, seconds: float = 0.0) -> None:
    if target is not None:
        machine.host.client.loop.destroy_later(target, seconds)


@OBJECT.in_world.define("void DestroyImmediate(Self)", "void DestroyImmediate(Self, bool)")
def _destroy_now(_machine: Machine, target: UnityObject | None, _allow_assets: bool = False) -> None:
    if target is not None:
        target.destroy()


OBJECT.add("bool op_Inequality(Self, Self)", lambda left, right: not _same_object(left, right))
OBJECT.add("bool op_Implicit(Self)", is_alive)
define_live(OBJECT, "string get_name(this)", lambda target: to_units(target.name))
define_live(OBJECT, "void set_name(this, string)", lambda target, name: setattr(target, "name", from_units(name or "")))

GAME_OBJECT.in_world.add("Self Find(string)", lambda machine, path: machine.host.client.find(from_units(path or "")))
define_live(GAME_OBJECT, "Self get_gameObject(this)", lambda game_object: game_object)
define_live(GAME_OBJECT.in_world, "void SetActive(this, bool)", lambda game_object, on: game_object.set_active(on))
define_attribute(GAME_OBJECT, "bool", "activeSelf", "is_active_self", is_writable=False)
define_attribute(GAME_OBJECT, "bool", "activeInHierarchy", "is_active_in_hierarchy", is_writable=False)
define_attribute(GAME_OBJECT, "Transform", "transform", "transform", is_writable=False)
define_attribute(COMPONENT, "Transform", "transform", "transform", is_writable=False)
define_attribute(COMPONENT, "GameObject", "gameObject", "game_object", is_writable=False)
# Renderers and colliders have an `enabled` of their own, which works as a Behaviour's does.
define_attribute(COMPONENT.in_world, "bool", "enabled", "enabled")
define_attribute(COMPONENT, "bool", "isActiveAndEnabled", "is_active_and_enabled", is_writable=False)


def _on_self(start: GameObject, _include_inactive: bool) -> Iterable[GameObject]:
    return [start]


def _in_children(start: GameObject, include_inactive: bool) -> Iterable[GameObject]:
    """The object itself is searched even if it is inactive."""
    objects = (transform.game_object for transform in start.transform.subtree())
    return (found for found in objects if include_inactive or found is start or found.is_active_in_hierarchy)


def _in_parent(start: GameObject, include_inactive: bool) -> Iterable[GameObject]:
    objects = (transform.game_object for transform in start.transform.lineage())
    return (found for found in objects if include_inactive or found.is_active_in_hierarchy)


_Search = Callable[["GameObject", bool], Iterable["GameObject"]]
# The type and any `includeInactive`. The generic overloads have the type last, and the others first.
_Options = tuple[TypeRef | bool | None, ...]


def _matches(search: _Search, start: GameObject | Component, options: _Options) -> Iterator[Component]:
    wanted = _wanted_type(options)
    for game_object in search(start.transform.game_object, True in options):
        yield from game_object.components_of(wanted)


def _wanted_type(options: _Options) -> str:
    for option in options:
        if isinstance(option, TypeRef):
            return option.name
    raise bad_argument("Type cannot be null.")


def _first(search: _Search, start: GameObject | Component, *options: TypeRef | bool | None) -> Component | None:
    return next(_matches(search, start, options), None)


def _typed_array(search: _Search, start: GameObject | Component, *options: TypeRef | bool | None) -> Array:
    return Array(_wanted_type(options), list(_matches(search, start, options)))


def _component_array(search: _Search, start: GameObject | Component, *options: TypeRef | bool | None) -> Array:
    return Array(catalogue.COMPONENT, list(_matches(search, start, options)))


def _by_name(start: GameObject | Component, name: str) -> Component | None:
    def has_name(component: Component) -> bool:
        known = filter(None, map(find_type, ancestors(component.udon_type)))
        return any(info.full_name.endswith("." + name) for info in known)

    return next(filter(has_name, start.transform.game_object.components), None)


for _owner in (GAME_OBJECT, COMPONENT):
    define_live(_owner, "Component GetComponent(this, string)", _by_name)
    for _where, _scope in (("", _on_self), ("InChildren", _in_children), ("InParent", _in_parent)):
        for _flag in ("", ", bool") if _where else ("",):
            _plain, _generic = f"{_where}(this, Type{_flag})", f"{_where}(this{_flag}, :Type)"
            define_live(_owner, "Component GetComponent" + _plain, partial(_first, _scope))
            define_live(_owner, "Component[] GetComponents" + _plain, partial(_component_array, _scope))
            define_live(_owner, "T:Object GetComponent" + _generic, partial(_first, _scope))
            define_live(_owner, "TArray:Object[] GetComponents" + _generic, partial(_typed_array, _scope))
