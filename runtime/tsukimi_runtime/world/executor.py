"""Runs events on behalf of the world, and tells the host of their costs and halts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tsukimi_runtime.vm.halts import Halt, HaltKind, LoadError
from tsukimi_runtime.vm.machine import Machine
from tsukimi_runtime.vm.runtime import Runtime
from tsukimi_runtime.world.errors import Halted, WorldError

if TYPE_CHECKING:
    from tsukimi_runtime.world.behaviour import UdonBehaviour

HaltHandler = Callable[["UdonBehaviour", Halt], None]
EventHandler = Callable[["UdonBehaviour", str, Counter[str]], None]


class _Unwind(Exception):
    """Abandons the callers of an event that met something which is not simulated."""


class Executor:
    def __init__(self, runtime: Runtime, on_halt: HaltHandler | None, on_event: EventHandler | None) -> None:
        self.runtime = runtime
        self.runtime.on_halt = self._note_halt
        self.machines: list[Machine] = []
        self.max_steps: int | None = None  # For each event.
        self._on_halt = on_halt
        self._on_event = on_event
        self._is_running = False
        self._unraised: list[Halted] = []
        self._is_stopped = False
        # For `on_event`: each machine that the outermost event has reached, with its counts up to then.
        self._earlier_counts: dict[Machine, dict[str, int]] = {}

    def load(self, behaviour: UdonBehaviour, resolve_this: Callable[[str], Any]) -> Machine:
        try:
            machine = Machine(behaviour.program, self.runtime, host=behaviour, resolve_this=resolve_this)
        except LoadError as error:
            raise WorldError(f"{behaviour.name} cannot start: {error}") from None
        self.machines.append(machine)
        return machine

    def counts(self) -> Counter[str]:
        """The instructions executed so far, by opcode."""
        totals: Counter[str] = Counter()
        for machine in self.machines:
            totals.update(machine.plain_counts())
        return totals

    def run(self, behaviour: UdonBehaviour, entry: str, label: str) -> None:
        machine = behaviour.machine
        if self._is_running:
            if self._on_event and machine not in self._earlier_counts:
                self._earlier_counts[machine] = machine.plain_counts()
            machine.run(entry, self.max_steps)
            if self._is_stopped:
                raise _Unwind
        elif not (self._is_stopped or machine.halt):
            self._run_outermost(behaviour, entry, label)

    def _run_outermost(self, behaviour: UdonBehaviour, entry: str, label: str) -> None:
        machine = behaviour.machine
        if self._on_event:
            self._earlier_counts = {machine: machine.plain_counts()}
        self._is_running = True
        try:
            machine.run(entry, self.max_steps)
        except _Unwind:
            pass
        finally:
            self._is_running = False
        if self._on_event:
            self._on_event(behaviour, label, self._count_event())
        if self._unraised:
            first, self._unraised = self._unraised[0], []
            raise first

    def _count_event(self) -> Counter[str]:
        executed: Counter[str] = Counter()
        for machine, earlier in self._earlier_counts.items():
            for opcode, times in machine.plain_counts().items():
                if more := times - earlier.get(opcode, 0):
                    executed[opcode] = executed.get(opcode, 0) + more
        return executed

    def _note_halt(self, machine: Machine, halt: Halt) -> None:
        # All that followed would rest on a result that nobody knows.
        self._is_stopped |= halt.kind is HaltKind.NOT_SIMULATED
        if self._on_halt:
            self._on_halt(machine.host, halt)
        else:
            self._unraised.append(Halted(machine.host, halt))
