"""UdonBehaviour: one program's heap in the scene, its events, and its life cycle."""

from __future__ import annotations

from functools import cache, cached_property
from itertools import count
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.objects import equals
from tsukimi_runtime.externs.types import OBJECT, box, is_assignable, type_of, unbox, underlying_type, zero_value
from tsukimi_runtime.externs.unity.catalogue import GAME_OBJECT, TRANSFORM, UNITY_OBJECT
from tsukimi_runtime.externs.vrchat.catalogue import UDON_BEHAVIOUR
from tsukimi_runtime.program import Program
from tsukimi_runtime.vm.machine import Machine
from tsukimi_runtime.world import synced_variables
from tsukimi_runtime.world.conversion import from_text, to_udon
from tsukimi_runtime.world.errors import WorldError
from tsukimi_runtime.world.objects import Component, Replicated, to_python
from tsukimi_runtime.world.payloads import detach

if TYPE_CHECKING:
    from tsukimi_runtime.vm.halts import Halt
    from tsukimi_runtime.world.game_object import GameObject

_REQUEST_SERIALIZATION: Final = "VRCUdonCommonInterfacesIUdonEventReceiver.__RequestSerialization__SystemVoid"
_AGES: Final = count()


@cache
def event_entry(event: str) -> str:
    """The label of a built-in event: "_onEnable" for "OnEnable"."""
    return "_" + event[:1].lower() + event[1:]


class UdonBehaviour(Replicated):
    def __init__(self, game_object: GameObject, program: Program) -> None:
        super().__init__(game_object, UDON_BEHAVIOUR)
        self.program = program
        # What the host set while it built the scene. Other clients and Instantiate copy these, never the heap.
        self.inspector: dict[str, Any] = {}
        self.declared_sync_mode = program.manifest.sync_mode if program.manifest else "Any"
        self.interaction_text = "Use"
        self.ignores_interaction = False
        self.has_started = False
        self.is_running = False  # It has started, and is active and enabled.
        self.execution_order = program.update_order, next(_AGES)
        self._has_ended = False
        self._executor = self.client.world.executor
        self.client.behaviours[self] = None
        self.client.loop.note_unstarted(self)

    def blank_copy(self, game_object: GameObject) -> Component:
        copy = UdonBehaviour(game_object, self.program)
        copy.declared_sync_mode, copy.interaction_text = self.declared_sync_mode, self.interaction_text
        return copy

    @cached_property
    def machine(self) -> Machine:
        selves = {GAME_OBJECT: self.game_object, TRANSFORM: self.transform, UDON_BEHAVIOUR: self, UNITY_OBJECT: self}
        selves["VRCUdonCommonInterfacesIUdonBehaviour"] = self
        machine = self._executor.load(self, selves.get)
        for name, value in self.inspector.items():
            machine.set(name, detach(value))
        return machine

    @property
    def halt(self) -> Halt | None:
        return self.machine.halt

    def field_type(self, name: str) -> str:
        if not self.machine.has(name):
            raise WorldError(f"{self.name} has no field named {name!r}")
        return self.machine.declared_type(name)

    def __getitem__(self, name: str) -> Any:
        self.field_type(name)
        return to_python(self.machine.get(name))

    def __setitem__(self, name: str, value: Any) -> None:
        """Writes a field without running its FieldChangeCallback."""
        converted = to_udon(value, self.field_type(name), self.client)
        if self.key is None and not self.has_started:
            self.inspector[name] = detach(converted)
        self.machine.set(name, converted)

    def set_text(self, name: str, text: str) -> None:
        """Writes a field from text on the command line."""
        self[name] = from_text(text, self.field_type(name))

    def has_event(self, name: str) -> bool:
        return name in self.program.entries or event_entry(name) in self.program.entries

    def call(self, name: str, /, *arguments: Any) -> Any:
        """Runs an exported method, or a built-in event by its C# name, and returns its result."""
        self.client.check_presence()
        self.client.world.seal()
        for method in self.program.methods:
            if name in (method.name, method.entry) and len(method.parameters) == len(arguments):
                for symbol, argument in zip(method.parameters, arguments, strict=True):
                    self.machine.set(symbol, to_udon(argument, self.field_type(symbol), self.client))
                self.run(method.entry, name)
                return self[method.result] if method.result and not self.halt else None
        if arguments or not self.has_event(name):
            raise WorldError(
                f"{self.name} has no public method or event {name!r} that takes {len(arguments)} arguments"
            )
        self.run(name if name in self.program.entries else event_entry(name), name)
        return None

    def fire(self, event: str, /, **parameters: Any) -> bool:
        """Raises a built-in event, with parameters by the SDK's names. Returns whether the program handled it."""
        entry = event_entry(event)
        if entry not in self.program.entries or not self.has_started:
            return False
        for name, value in parameters.items():
            symbol = entry[1:] + name[:1].upper() + name[1:]
            if self.machine.has(symbol):
                self.machine.set(symbol, to_udon(value, self.machine.declared_type(symbol), self.client))
        self.run(entry, event)
        return not self.halt

    def run(self, entry: str, label: str | None = None) -> None:
        """SendCustomEvent: runs even before Start or while disabled, and ignores an unknown name.

        `label` is the event's name in reports.
        """
        if entry in self.program.entries and not self.is_destroyed:
            self._executor.run(self, entry, label or entry)

    def get_variable(self, name: str) -> Any:
        """GetProgramVariable."""
        return self.machine.get(name) if self.machine.has(name) else None

    def set_variable(self, name: str, value: Any, udon_type: str = OBJECT) -> None:
        """SetProgramVariable, which is also how synced values arrive."""
        machine, callback = self.machine, f"_onVarChange_{name}"
        if not machine.has(name):
            return
        if callback not in self.program.entries:
            machine.set(name, value, udon_type)
            return
        old = machine.get(name)
        if not equals(old, value if udon_type == OBJECT else box(value, udon_type)):
            machine.set(name, value, udon_type)
            if machine.has(f"_old_{name}"):
                machine.set(f"_old_{name}", old, OBJECT)
            self.run(callback)

    @property
    def can_start(self) -> bool:
        return not self.has_started and self.is_active_and_enabled

    def start(self, *, events: bool) -> None:
        self.has_started = self.is_running = True
        if events:
            self.fire("OnEnable")
            self.fire("Start")

    def update_activity(self) -> None:
        if not self.has_started:
            self.client.loop.note_unstarted(self)
        elif self.is_running != self.is_active_and_enabled:
            self.is_running = not self.is_running
            self.fire("OnEnable" if self.is_running else "OnDisable")

    def announce_end(self) -> None:
        if not self._has_ended:
            self._has_ended = True
            self.enabled = False
            self.fire("OnDestroy")

    def destroy(self) -> None:
        self.announce_end()
        if not self.is_destroyed:
            del self.client.behaviours[self]
            self.client.loop.note_destruction()
            super().destroy()

    @cached_property
    def _asks_for_serialization(self) -> bool:
        return any(slot.name is None and slot.value == _REQUEST_SERIALIZATION for slot in self.program.slots)

    @property
    def sync_mode(self) -> str:
        if not self.program.syncs or self.declared_sync_mode in ("None", "NoVariableSync"):
            return "None"
        is_manual = self._chooses_manual or any(other._chooses_manual for other in self.game_object.behaviours)
        return "Manual" if is_manual else "Continuous"

    @property
    def _chooses_manual(self) -> bool:
        # "Any" leaves the choice to the Inspector. Whoever calls RequestSerialization has chosen Manual there.
        mode = self.declared_sync_mode
        return mode == "Manual" or (mode == "Any" and self._asks_for_serialization)

    def holds_declared_type(self, name: str) -> bool:
        """SetProgramVariable can leave a value of any type in a field."""
        value, declared = self.machine.get(name), self.machine.declared_type(name)
        return value is None or is_assignable(underlying_type(type_of(value)), underlying_type(declared))

    def snapshot(self, name: str) -> Any:
        """A copy of what a field holds, in the form of its declared type."""
        value, declared = self.machine.get(name), self.machine.declared_type(name)
        if value is None:
            return zero_value(declared)
        is_upcast = underlying_type(type_of(value)) != underlying_type(declared)
        return detach(value if is_upcast else unbox(value))

    def serialize(self) -> Any:
        self.fire("OnPreSerialization")
        values, byte_count = synced_variables.collect(self)
        self.fire("OnPostSerialization", result={"success": values is not None, "byteCount": byte_count})
        return values

    def deserialize(self, state: Any, send_time: float) -> None:
        synced_variables.apply(self, state)
        times = {"sendTime": send_time - self.client.join_time, "receiveTime": self.client.time}
        self.fire("OnDeserialization", result=times)
