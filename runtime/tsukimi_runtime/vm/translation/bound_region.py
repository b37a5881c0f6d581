"""Runs a translated region on one machine's heap."""

from collections.abc import Callable, Generator
from types import CellType, FunctionType

from tsukimi_runtime.externs import Fault
from tsukimi_runtime.externs.faults import INLINE_FAULTS
from tsukimi_runtime.externs.floats import SINGLE
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap
from tsukimi_runtime.vm.counts import Tally
from tsukimi_runtime.vm.executable import Region
from tsukimi_runtime.vm.halts import Stop, locate
from tsukimi_runtime.vm.interpreter import State
from tsukimi_runtime.vm.translation.source import MachineParts


class BoundRegion:
    __slots__ = ("_counters", "_function", "_idle", "_is_counted", "_region", "_state")

    def __init__(self, region: Region, state: State) -> None:
        self._region, self._state = region, state
        self._counters = [CellType(0.0) for _ in region.tallies]
        heap = state.heap
        parts = MachineParts(
            state.machine, region, state.stack, heap.cells, heap.types, heap.retype, state.counts.other_copies
        )
        cells = [*map(CellType, parts), *self._counters, *map(heap.cells.__getitem__, region.slots)]
        closure = tuple(map(cells.__getitem__, region.closure_order))
        self._function = FunctionType(region.function_code, region.scope, closure=closure)
        self._idle: list[Callable[[int], int]] = []  # A nested event needs a generator of its own.
        self._is_counted = True  # It has not run since its counters were read, and is not in mid-run.

    def run(self, head: int) -> int:
        self._is_counted = False
        resume = self._idle.pop() if self._idle else self._start()
        try:
            following = resume(head)
        except Exception as error:
            raise self._explain(error) from None
        self._idle.append(resume)
        return following

    def _start(self) -> Callable[[int], int]:
        generator: Generator[int, int, None] = self._function(None, SINGLE)  # A local is quicker than a global.
        next(generator)
        return generator.send

    def collect_counts(self) -> None:
        if self._is_counted:
            return
        self._is_counted = not self._state.machine.runtime.depth
        for counter, tally in zip(self._counters, self._region.tallies, strict=True):
            if counter.cell_contents:
                self._state.counts.add(tally, int(counter.cell_contents))
                counter.cell_contents = 0.0

    def _explain(self, error: Exception) -> Exception:
        """Turns what the code raised into a located halt. An error of the host's own comes back as it is."""
        traceback = error.__traceback__
        while traceback and traceback.tb_frame.f_code is not self._region.function_code:
            traceback = traceback.tb_next
        if not traceback or not (site := self._region.sites[traceback.tb_lineno]):
            return error
        self._state.counts.add(Tally(site.path), 1)
        heap = self._state.heap
        for address in self._region.unwrapped:
            if heap.types[address] in INTEGER_RANGES:
                heap.cells[address].cell_contents = wrap(heap.value(address), heap.types[address])
        self._state.stack += site.pushed
        if site.extern.template and type(error) in INLINE_FAULTS:
            error = INLINE_FAULTS[type(error)]()
        if isinstance(error, Stop | Fault | RecursionError):
            return locate(error, site.position, site.extern.signature)
        return error
