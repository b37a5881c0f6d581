"""Gives every value a heap slot, by a linear scan in which values of one type take turns.

Most values draw on one pool that all functions share. A value that is live while other code of the program runs has a
slot that is private to its function instead.
"""

import heapq
from collections import defaultdict
from dataclasses import dataclass

from tsukimi.backend.coalescing import Coalescing, coalesce
from tsukimi.backend.heap import Heap, Slot
from tsukimi.ir.analysis.calls import CallGraph
from tsukimi.ir.analysis.liveness import live_ranges
from tsukimi.ir.analysis.writes import writes_by_function
from tsukimi.ir.model import Function, Instr, Op, Temp, UdonType, Value, short_name


@dataclass(slots=True)
class Allocation:
    slots: dict[Value, Slot]
    saved_by_caller: dict[Instr, list[Slot]]  # Around each recursive call.
    saved_on_reentry: list[Slot]


class Allocator:
    def __init__(self, heap: Heap, calls: CallGraph, share: bool) -> None:
        self._heap, self._calls, self._share = heap, calls, share
        self._writes = writes_by_function(calls)
        self._pool: defaultdict[UdonType, list[Slot]] = defaultdict(list)

    def allocate(self, function: Function) -> Allocation:
        plan = coalesce(function, self._writes)
        recursive: dict[Instr, list[Temp]] = {}
        private: dict[Temp, None] = {}
        exposed: dict[Temp, None] = {}  # Live while the program may be entered again.
        for instr, live in plan.live_across.items():
            leaders = dict.fromkeys(plan.leaders.get(value, value) for value in live if value not in plan.residents)
            if instr.op is Op.CALL and self._calls.cycle_of[instr.target] is self._calls.cycle_of[function]:
                recursive[instr] = list(leaders)
                continue
            private |= leaders
            if instr.op is Op.EXTERN or self._writes[instr.target].reenters:
                exposed |= leaders
        intervals = _intervals(function, plan)
        slots: dict[Value, Slot] = {}
        self._scan({v: span for v, span in intervals.items() if v not in private}, self._pool, slots)
        self._scan({v: intervals[v] for v in private}, defaultdict(list), slots)
        slots |= {value: slots[leader] for value, leader in plan.leaders.items() if leader in slots}
        slots |= {value: self._heap.variables[variable] for value, variable in plan.residents.items()}
        saved = {instr: [slots[value] for value in values] for instr, values in recursive.items()}
        return Allocation(slots, saved, list(dict.fromkeys(slots[value] for value in exposed)))

    def _scan(
        self, intervals: dict[Temp, list[int]], pool: defaultdict[UdonType, list[Slot]], slots: dict[Value, Slot]
    ) -> None:
        """Adds to `slots` the lowest free slot of the pool for each value, and to the pool where none is free."""
        if not self._share:
            slots.update((value, self._heap.add("t", value.name, value.type)) for value in intervals)
            return
        free = defaultdict(list, {type: list(range(len(made))) for type, made in pool.items()})
        busy: defaultdict[UdonType, list[tuple[int, int]]] = defaultdict(list)
        for value, (start, end) in sorted(intervals.items(), key=lambda item: item[1][0]):
            made, available, taken = pool[value.type], free[value.type], busy[value.type]
            while taken and taken[0][0] < start:
                heapq.heappush(available, heapq.heappop(taken)[1])
            if available:
                number = heapq.heappop(available)
            else:
                number = len(made)
                made.append(self._heap.add("t", short_name(value.type.name), value.type))
            heapq.heappush(taken, (end, number))
            slots[value] = made[number]


def _intervals(function: Function, plan: Coalescing) -> dict[Temp, list[int]]:
    """From the first to the last moment at which each leader needs its slot."""
    intervals: dict[Temp, list[int]] = {}
    for value, (start, end) in live_ranges(function, plan.liveness).items():
        if value not in plan.residents:
            # A tied result is copied into place before its extern reads the other operands.
            start -= value in plan.tied
            span = intervals.setdefault(plan.leaders.get(value, value), [start, start])
            span[0], span[1] = min(span[0], start), max(span[1], end)
    return intervals
