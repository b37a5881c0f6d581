"""What the machines of one world share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tsukimi_runtime.externs import ExternImpl, find_extern
from tsukimi_runtime.program import Program
from tsukimi_runtime.vm.executable import Executable
from tsukimi_runtime.vm.halts import Halt

if TYPE_CHECKING:
    from tsukimi_runtime.vm.machine import Machine


@dataclass(slots=True, eq=False)
class Runtime:
    on_halt: Callable[["Machine", Halt], None] = lambda machine, halt: None
    clock: Callable[[], float] = lambda: 0.0  # Simulated seconds, for DateTime.Now and Stopwatch.
    seed: int = 0  # For Guid.NewGuid and a Random with no seed of its own.
    time_limit: float = 10.0  # Real seconds for one event, with the events nested in it.
    # If given, it is asked whenever that time is up, and says why the event must halt, or None to grant as long again.
    watchdog: Callable[[], str | None] | None = None
    # Translating an instruction costs about as much as interpreting it this many times.
    hot_threshold: int = 40

    depth: int = field(default=0, init=False)  # How many events are running inside each other.
    deadline: float = field(default=0.0, init=False)  # When the outermost one runs out of time.
    seeds_drawn: int = field(default=0, init=False)
    _externs: dict[str, ExternImpl] = field(default_factory=dict, init=False)
    _executables: dict[int, Executable] = field(default_factory=dict, init=False)

    def register(self, extern: ExternImpl) -> None:
        """Adds an extern of the host's, or replaces one, also in programs that have already called it."""
        self._externs[extern.signature] = extern
        for executable in self._executables.values():
            for address, linked in list(executable.externs.items()):
                if linked.signature == extern.signature:
                    executable.relink(address, extern)

    def find_extern(self, signature: str) -> ExternImpl | None:
        return self._externs.get(signature) or find_extern(signature)

    def executable(self, program: Program) -> Executable:
        if id(program) not in self._executables:
            self._executables[id(program)] = Executable(program, self.find_extern)
        return self._executables[id(program)]
