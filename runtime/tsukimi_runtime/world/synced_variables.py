"""Takes a behaviour's synced variables out of its heap, and puts them into another client's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from tsukimi_runtime.externs.types import element_type
from tsukimi_runtime.values import Array
from tsukimi_runtime.world.payloads import MAX_SERIALIZED_BYTES, detach, payload_size

if TYPE_CHECKING:
    from tsukimi_runtime.world.behaviour import UdonBehaviour


class Serialization(NamedTuple):
    values: dict[str, Any] | None = None  # None if they cannot be sent.
    byte_count: int = 0


def collect(behaviour: UdonBehaviour) -> Serialization:
    machine, values, size = behaviour.machine, {}, 0
    for name in filter(machine.has, behaviour.program.syncs):
        udon_type = machine.declared_type(name)
        if not behaviour.holds_declared_type(name):
            return Serialization()
        value = values[name] = behaviour.snapshot(name)
        if value is None and element_type(udon_type):
            return Serialization()
        size += payload_size(value, udon_type, "utf-16-le")
    if machine.halt or size > MAX_SERIALIZED_BYTES[behaviour.sync_mode]:
        return Serialization()
    return Serialization(values, size)


def apply(behaviour: UdonBehaviour, values: dict[str, Any]) -> None:
    for name, value in values.items():
        current = behaviour.machine.get(name)
        # An array of the same length is refilled, so it is no change to a FieldChangeCallback.
        if _are_alike(current, value):
            current.items[:] = value.items
        else:
            behaviour.set_variable(name, detach(value), behaviour.machine.declared_type(name))


def _are_alike(first: Any, second: Any) -> bool:
    """Whether both are arrays of one type and length."""
    if not (isinstance(first, Array) and isinstance(second, Array)):
        return False
    return first.element_type == second.element_type and len(first.items) == len(second.items)
