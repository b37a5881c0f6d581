"""One running instance of a program."""

from collections import Counter
from collections.abc import Callable
from time import monotonic
from typing import Any, Final

from tsukimi_runtime.externs.types import OBJECT
from tsukimi_runtime.program import WORD_SIZE, Program, instructions_in
from tsukimi_runtime.source_map import Position, positions_at
from tsukimi_runtime.vm.dispatch import Dispatcher
from tsukimi_runtime.vm.halts import Halt, HaltKind, Stop
from tsukimi_runtime.vm.heap import Heap
from tsukimi_runtime.vm.initial_values import Initialiser
from tsukimi_runtime.vm.interpreter import ADDRESS_TYPE, State
from tsukimi_runtime.vm.runtime import Runtime

_MAX_NESTED_EVENTS: Final = 1000
# That many would overflow the stack of one thread, on Windows fatally. So after this many, the next gets a new thread.
_NESTED_EVENTS_A_THREAD: Final = 20
_MAX_TRACE: Final = 32


class Machine:
    """A program with a heap and a stack. `host` is for the externs that need the world, which are given the machine."""

    def __init__(
        self,
        program: Program,
        runtime: Runtime | None = None,
        *,
        host: Any = None,
        resolve_this: Callable[[str], Any] = lambda udon_type: None,
    ) -> None:
        self.program, self.runtime, self.host = program, runtime or Runtime(), host
        self.halt: Halt | None = None
        executable = self.runtime.executable(program)
        layout = executable.layout
        self._addresses = layout.addresses
        self._heap = Heap(executable)
        state = State(executable, self._heap, self)
        self._stack = state.stack
        self._dispatcher = Dispatcher(state, self.runtime)
        initialiser = Initialiser(self, self.runtime.find_extern, resolve_this)
        for address in layout.own:
            self._heap.cells[address].cell_contents = initialiser.initial_value(program.slots[address])

    def has(self, name: str) -> bool:
        return name in self._addresses

    def get(self, name: str) -> Any:
        """The variable as an Object, so a value type comes boxed."""
        return self._heap.read(self._addresses[name], OBJECT)

    def get_raw(self, name: str) -> Any:
        """The variable as its `current_type` has it."""
        return self._heap.value(self._addresses[name])

    def set(self, name: str, value: Any, udon_type: str | None = None) -> None:
        """Gives the variable a value and its type, which by default is the declared one."""
        self._heap.write(self._addresses[name], value, udon_type or self.declared_type(name))

    def declared_type(self, name: str) -> str:
        return self.program.slots[self._addresses[name]].type

    def current_type(self, name: str) -> str:
        return self._heap.types[self._addresses[name]]

    @property
    def retypings(self) -> int:
        """How many writes have changed a slot's type. In VRChat each costs up to ten externs."""
        return self._heap.retypings

    def counts(self) -> Counter[str]:
        """Executed instructions by opcode. A COPY of anything but a primitive or a string is a COPY_OTHER."""
        return Counter(self.plain_counts())

    def plain_counts(self) -> dict[str, int]:
        """The same, for a host that asks after every event: a Counter takes longer to make than many events to run."""
        return self._dispatcher.counts().by_opcode()

    def executions(self) -> Counter[int]:
        """How often the instruction at each address has run."""
        totals: Counter[int] = Counter()
        for span, times in self._dispatcher.counts().summed_spans.items():
            for index in instructions_in(self.program.code, *span):
                totals[WORD_SIZE * index] += times
        return +totals

    def other_copies(self) -> Counter[int]:
        """How often the COPY at each address has been a COPY_OTHER."""
        by_index = self._dispatcher.counts().other_copies
        return Counter({WORD_SIZE * index: times for index, times in by_index.items() if times})

    def run(self, entry: str, max_steps: int | None = None) -> Halt | None:
        """Runs an event, and returns the halt if it causes one. A halted machine, or one without the entry, ignores it.

        An event that executes more than `max_steps` of this machine's instructions halts, though not at once.
        """
        runtime, address = self.runtime, self.program.entries.get(entry)
        if address is None or self.halt:
            return None
        if not runtime.depth:
            runtime.deadline = monotonic() + runtime.time_limit
        elif not runtime.depth % _NESTED_EVENTS_A_THREAD:
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor() as threads:
                return threads.submit(self._run_from, address, max_steps).result()
        return self._run_from(address, max_steps)

    def _run_from(self, address: int, max_steps: int | None) -> Halt | None:
        runtime = self.runtime
        runtime.depth += 1
        outer_calls = len(self._stack)
        try:
            if runtime.depth >= _MAX_NESTED_EVENTS:
                message = f"{_MAX_NESTED_EVENTS} events are running inside each other."
                raise Stop(HaltKind.TOO_MANY_NESTED_EVENTS, message)
            self._dispatcher.run(address // WORD_SIZE, max_steps)
        except Stop as stop:
            self._stop(stop, address if stop.index is None else WORD_SIZE * stop.index, outer_calls)
        finally:
            runtime.depth -= 1
        return self.halt

    def _stop(self, stop: Stop, address: int, outer_calls: int) -> None:
        """The first `outer_calls` entries of the stack belong to the events that this one interrupted."""
        if self.halt is None:
            trace = self._trace(address, self._stack[outer_calls:])
            del self._stack[outer_calls:]
            self.halt = Halt(stop.kind, stop.message, address, stop.extern, trace, stop.fault)
            self.runtime.on_halt(self, self.halt)

    def _trace(self, address: int, stack: list[int]) -> tuple[Position, ...]:
        """By convention, the stack holds the return address of each call that the event has under way."""
        heap, end = self._heap, WORD_SIZE * len(self.program.code)
        returns = [heap.value(slot) for slot in stack[-_MAX_TRACE:] if heap.types[slot] == ADDRESS_TYPE]
        addresses = [address, *(after - WORD_SIZE for after in reversed(returns) if after <= end)]
        return tuple(position for at in addresses for position in positions_at(self.program.manifest, at))
