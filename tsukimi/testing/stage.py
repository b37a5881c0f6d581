"""The world of one test, and the client whose copy of the behaviour the test is running on."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Final

from tsukimi_runtime.externs.types import PRIMITIVES, is_value_type
from tsukimi_runtime.externs.unity.curves import CURVE
from tsukimi_runtime.externs.vrchat.urls import URL
from tsukimi_runtime.program import LOAD_ENTRY, Program
from tsukimi_runtime.values import THIS, Array, Box
from tsukimi_runtime.vm import Machine
from tsukimi_runtime.world import Client, GameObject, StandIn, UdonBehaviour, World, WorldError

# The names that the backend gives its own slots.
_TEMPORARY: Final = re.compile(r"__[tx]\d")
_CONSTANT: Final = re.compile(r"__c\d")


class Stage:
    def __init__(self, world: World, programs: Mapping[str, Program], subject: str) -> None:
        self.world = world
        self.is_acting = False  # A Mimic call is running other events.
        self._programs = programs
        self._has_begun = False
        self._raises_start = False
        self.subject = world.add(programs[subject])
        self.subject.run(LOAD_ENTRY)
        self._add_companions()

    @property
    def client(self) -> Client:
        return self.subject.client

    def has_program(self, name: str) -> bool:
        return name in self._programs

    def add_behaviour(self, name: str, target: GameObject | None) -> UdonBehaviour:
        target = target or self.create(name.rpartition(".")[2], None)
        behaviour = target.add_behaviour(self._programs[name])
        behaviour.run(LOAD_ENTRY)
        return behaviour

    def create(self, name: str, parent: GameObject | None) -> GameObject:
        return GameObject(self.client, name, parent.transform if parent else None)

    def _add_companions(self) -> None:
        """One instance of each class that a serialized field asks for, directly or through another."""
        behaviours, asked_for = [self.subject], set()
        for behaviour in behaviours:  # It grows.
            for wanted in behaviour.program.behaviour_fields.values():
                if wanted not in asked_for and not any(other.program.is_instance_of(wanted) for other in behaviours):
                    fitting = [name for name, program in self._programs.items() if program.is_instance_of(wanted)]
                    if fitting:
                        behaviours.append(self.add_behaviour(wanted if wanted in fitting else min(fitting), None))
                asked_for.add(wanted)
        self.world.wire()

    def start(self) -> None:
        if self._has_begun:
            raise WorldError("it must come once, before any player, frame or event")
        self._raises_start = True
        self.begin()

    def begin(self) -> None:
        """Ends the building of the scene, if that has not happened yet."""
        if not self._has_begun:
            self._has_begun = True
            for behaviour in self.client.behaviours:
                _save_fields(behaviour, only_references=not self._raises_start)
            self.world.start(events=self._raises_start)

    def join(self, name: str | None, in_vr: bool) -> Client:
        client = self.world.join(name, in_vr=in_vr, start_events=self._raises_start)
        if client is not self.world.first_client:
            for behaviour in list(client.behaviours):
                behaviour.run(LOAD_ENTRY)
        return client

    @cached_property
    def _locals(self) -> list[str]:
        """The subject's temporaries that may hold an object of the scene."""
        slots = self.subject.program.slots
        return [name for name, udon_type, _ in slots if name and _TEMPORARY.match(name) and udon_type not in PRIMITIVES]

    @cached_property
    def _fields(self) -> list[str]:
        """The subject's other variables that can differ between clients."""
        slots = self.subject.program.slots
        names = (name for name, _, initial in slots if name and (initial is THIS or not _CONSTANT.match(name)))
        return [name for name in names if not _TEMPORARY.match(name)]

    def become(self, client: Client) -> None:
        """The machine that runs the test keeps its stack and its temporaries, and trades all else with the other's."""
        here, there = self.subject, client.view(self.subject)
        if there is here:
            return
        running, idle = here.machine, there.machine
        for name in self._locals:
            _follow(running, name, client)
        for name in self._fields:
            _trade(running, idle, name)
        here.machine, there.machine = idle, running
        running.host, idle.host = there, here
        self.subject = there


def _trade(first: Machine, second: Machine, name: str) -> None:
    value, udon_type = first.get_raw(name), first.current_type(name)
    other_value, other_type = second.get_raw(name), second.current_type(name)
    if value is not other_value or udon_type != other_type:
        first.set(name, other_value, other_type)
        second.set(name, value, udon_type)


def _follow(machine: Machine, name: str, client: Client) -> None:
    """A local that holds an object of the scene moves to the other client's copy, as `this` does."""
    value = machine.get_raw(name)
    if isinstance(value, StandIn) and value.key in client.shared:
        machine.set(name, client.shared[value.key], machine.current_type(name))


def _save_fields(behaviour: UdonBehaviour, *, only_references: bool) -> None:
    """Makes what the test has put in serialized fields their Inspector values, which other clients start from."""
    for name in behaviour.program.exports:
        leaves = _leaves(behaviour.machine.get(name))
        is_wanted = not only_references or any(isinstance(leaf, StandIn) for leaf in leaves)
        fits = not is_value_type(behaviour.field_type(name)) or behaviour.holds_declared_type(name)
        if is_wanted and fits and all(map(_is_serializable, leaves)):
            behaviour.inspector[name] = behaviour.snapshot(name)


def _leaves(value: Any) -> list[Any]:
    """An array inside itself, as the objects of a class may form, is left as a leaf that nothing can save."""
    leaves, pending, seen = [], [value], set()
    while pending:
        item = pending.pop()
        if isinstance(item, Array) and item not in seen:
            seen.add(item)
            pending += item.items
        else:
            leaves.append(item)
    return leaves


def _is_serializable(value: Any) -> bool:
    """Anything else, such as a DataList, would be one object that all clients share."""
    udon_type = getattr(value, "udon_type", None)
    return udon_type in (None, URL, CURVE.name) or isinstance(value, StandIn | Box)
