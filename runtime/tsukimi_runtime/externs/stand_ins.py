"""Declares the SDK's many types that are not simulated, and supplies each member that has no definition of its own.

A property, or a pair such as `SetFloat(name, value)` and `GetFloat(name)`, stores and returns its value. A call with
no result is recorded. Anything else needs an answer from the host, or else it stops the run.
"""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from typing import Any, Final, NamedTuple

from tsukimi_runtime.externs.model import ExternImpl, Function, Mode, Operand, Signature, parse_signature
from tsukimi_runtime.externs.table import TYPE_PARAMETERS, family
from tsukimi_runtime.externs.types import OBJECT, ancestors, define_class, define_struct, find_type, is_value_type

STAND_INS: Final[set[str]] = set()
_BY_SHORT_NAME: Final[dict[str, str]] = {}
# A signature does not say whether its member is static.
_STATIC_CLASSES: Final[set[str]] = set()
_STATIC_MEMBERS: Final[dict[str, list[str]]] = {}


class Record(NamedTuple):
    """A struct that is only a bundle of properties. Those that it lacks are zero."""

    properties: tuple[tuple[Hashable, Any], ...] = ()

    @classmethod
    def of(cls, properties: Mapping[Any, Any]) -> "Record":
        """In a fixed order, so that equal structs compare equal."""
        return cls(tuple(sorted(properties.items(), key=lambda item: str(item[0]))))


def _register(full_name: str, udon_type: str) -> str:
    STAND_INS.add(udon_type)
    _BY_SHORT_NAME.setdefault(full_name.replace("+", ".").rpartition(".")[2], udon_type)
    return udon_type


def define_classes(namespace: str, names_by_base: Mapping[str, str]) -> None:
    """A base is `OBJECT`, another Udon name, or the short name of a class that is already defined."""
    for base, names in names_by_base.items():
        for name in names.split():
            full_name = f"{namespace}.{name}"
            _register(full_name, define_class(full_name, _BY_SHORT_NAME.get(base, base)))


def define_static_classes(namespace: str, names: str, base: str = OBJECT) -> None:
    for name in names.split():
        full_name = f"{namespace}.{name}"
        _STATIC_CLASSES.add(_register(full_name, define_class(full_name, base)))


def declare_static(members_by_class: Mapping[str, str]) -> None:
    """Names the static members of classes that also have instances. The keys are short names."""
    for name, members in members_by_class.items():
        _STATIC_MEMBERS[_BY_SHORT_NAME[name]] = members.split()


def define_records(namespace: str, names: str) -> None:
    for name in names.split():
        _register(name, define_struct(f"{namespace}.{name}", Record()))


def find_named_type(name: str) -> str | None:
    """The Udon name for "Text", "UnityEngine.UI.Text" or "UnityEngineUIText"."""
    import_module("tsukimi_runtime.externs.vrchat.catalogue")  # It imports Unity's in turn.
    if name in _BY_SHORT_NAME:
        return _BY_SHORT_NAME[name]
    joined = name.replace(".", "")
    return next(filter(find_type, (joined, "UnityEngine" + joined)), None)


def _is_static(member: Signature) -> bool:
    name = member.name.removeprefix("get_").removeprefix("set_")
    if name == "ctor" or name.startswith("op_") or member.owner in _STATIC_CLASSES:
        return True
    return any(name in _STATIC_MEMBERS.get(owner, ()) for owner in ancestors(member.owner))


@cache
def _performer() -> Function:
    # The compiler looks these externs up too, and should not pay for importing the world.
    perform: Function = import_module("tsukimi_runtime.world.members").perform
    return perform


def _perform(member: Signature, is_instance: bool, *inputs: Any) -> Any:
    return _performer()(member, is_instance, *inputs)


@family
def _resolve(signature: str) -> ExternImpl | None:
    member = parse_signature(signature)
    is_generic = not TYPE_PARAMETERS.isdisjoint((*member.parameters, member.result))
    if member.owner not in STAND_INS or is_generic:
        return None
    is_instance = not _is_static(member)
    extern = ExternImpl.of(signature, partial(_perform, member, is_instance), is_instance=is_instance, needs_world=True)
    if is_instance and member.name.startswith("set_") and is_value_type(member.owner):
        return replace(extern, operands=(Operand(member.owner, Mode.IN_OUT), *extern.operands[1:]))
    return extern
