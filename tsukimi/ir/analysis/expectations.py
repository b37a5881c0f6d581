"""Guesses at the sizes that a program will run with, from its fields' defaults. No result ever relies on them."""

from typing import Final

from tsukimi.ir.analysis.counters import LoopCounter, find_counter
from tsukimi.ir.analysis.loops import Loop, Loops
from tsukimi.ir.analysis.value_flow import AliasClass, ValueFlow
from tsukimi.ir.effects import Kind
from tsukimi.ir.folding import fold
from tsukimi.ir.model import INT32, Const, HeapVariable, Op, Temp, Value, integer
from tsukimi.ir.properties import kind_of, made_by, operator_of
from tsukimi_runtime.values import Array

UNKNOWN_TRIPS: Final = 12  # What a loop is taken to make when there is no guess.
_MOST_FOLLOWED: Final = 40  # Values that one guess looks back through.
_MOST_OPERATIONS_IN_BOUND: Final = 4
_LONGEST_TABLE: Final = 32


class Expectations:
    def __init__(self, flow: ValueFlow) -> None:
        self.flow = flow
        self._values: dict[Value, Const | None] = {}

    def value(self, value: Value, depth: int = 0) -> Const | None:
        if isinstance(value, Const):
            return value
        if value not in self._values and depth < _MOST_FOLLOWED:
            self._values[value] = None  # What is computed from itself is a counter, not a size.
            self._values[value] = self._guess(value, depth + 1)
        return self._values.get(value)

    def length(self, array: Value, depth: int = 0) -> int | None:
        """The commonest length of the arrays that it may be.

        Those with a computed size count first, then those with a constant one, and then fields' initial values.
        """
        made = self.flow.of(array).arrays
        sizes = [each.args[0] for each in made if not isinstance(each, Array)]
        guesses = [self.value(size, depth) for size in sizes if isinstance(size, Temp)] or sizes
        lengths: list[int] = [guess.value for guess in guesses if isinstance(guess, Const) and guess.value]
        lengths = lengths or [len(each.items) for each in made if isinstance(each, Array) and each.items]
        return max(lengths, key=lengths.count) if lengths else None

    def items(self, array: Value) -> list[Const] | None:
        """The elements of a short Int32 array that is filled where it is made, as a table of offsets is."""
        holder, length = self.flow.of(array), self.length(array)
        if length is None or length > _LONGEST_TABLE:
            return None
        stores = [access for access in holder.accesses if kind_of(access) is Kind.SET]
        stored = {store.args[1]: self.value(store.args[2]) for store in stores}
        is_filled_once = len(stored) == len(stores) and all(isinstance(index, Const) for index in stored)
        if not is_filled_once or not any(store.args[0].source in holder.arrays for store in stores):
            return None
        guesses = [stored.get(integer(index), integer(0)) for index in range(length)]
        items = [guess for guess in guesses if guess and guess.type is INT32]
        return items if len(items) == length else None

    def is_predictable(self, value: Value, loops: Loops) -> bool:
        """Whether it is made only of sizes, constants and counters, so that unrolling would make it a constant."""
        carried = {parameter for loop in loops.all for parameter in loop.header.params}
        waiting, seen = [value], {value}
        for each in waiting:
            if self.value(each):
                continue
            is_computed = kind_of(each.source) is Kind.PURE if each.source else each in carried
            if not is_computed or len(seen) > _MOST_FOLLOWED:
                return False
            parts = each.source.args if each.source else self.flow.of(each).values
            waiting += [part for part in parts if part not in seen]
            seen.update(parts)
        return True

    def trips(self, loop: Loop) -> int | None:
        """Where the bounds follow an outer counter, those of its middle turn are taken."""
        counter = find_counter(loop)
        if counter is None:
            return None
        start, limit = self._start_and_limit(loop, counter)
        return None if start is None or limit is None else counter.trips(start, limit)

    def rough_trips(self, loop: Loop) -> int | None:
        """Where only the counter's upper end has a guess, and nothing else ends the loop, half of the way from zero."""
        counter = find_counter(loop)
        if counter is None or loop.has_early_exits():
            return None
        start, limit = self._start_and_limit(loop, counter)
        top = limit if counter.step > 0 else start
        return None if top is None or top <= 0 else top // 2 // abs(counter.step)

    def _start_and_limit(self, loop: Loop, counter: LoopCounter) -> tuple[int | None, int | None]:
        returning = [edge.args[counter.position] for _, edge in loop.back_edges]
        starts = [value for value in self.flow.of(counter.parameter).values if value not in returning]
        start = self._typical(starts[0], loop) if starts else None
        limit = self._typical(counter.limit, loop)
        return start.value if start else None, limit.value if limit else None

    def _typical(self, value: Value, loop: Loop, depth: int = 0) -> Const | None:
        if guess := self.value(value):
            return guess
        if (source := made_by(value, Kind.PURE)) and depth < _MOST_OPERATIONS_IN_BOUND:
            return fold(source.target, [self._typical(arg, loop, depth + 1) or arg for arg in source.args])
        while loop.parent:
            loop = loop.parent
            if value in loop.header.params and (counter := find_counter(loop)) and counter.parameter is value:
                start, limit = self._start_and_limit(loop, counter)
                return None if start is None or limit is None else integer((start + limit) // 2)
        return None

    def _guess(self, value: Temp, depth: int) -> Const | None:
        source = value.source
        if source and operator_of(source) == "length":
            length = self.length(source.args[0], depth)
            return None if length is None else integer(length)
        if source and kind_of(source) is Kind.PURE:
            return fold(source.target, [self.value(arg, depth) or arg for arg in source.args])
        if source and source.op is Op.EXTERN:
            return None
        if source and source.op is Op.LOAD and (default := _inspector_default(source.target)):
            return default
        guesses = {self.value(origin, depth) for origin in self._origins(self.flow.of(value))}
        if source:
            guesses.discard(integer(0))  # A size that starts at zero has not been set yet.
        guess = guesses.pop() if len(guesses) == 1 else None
        return guess if guess and guess.type is value.type else None

    def _origins(self, holder: AliasClass) -> list[Value]:
        """What is put into a holder, followed back through copies. An argument from outside says nothing either way."""
        holders = [holder]
        origins: list[Value] = []
        for found in holders:
            if len(origins) + len(found.values) > _MOST_FOLLOWED:  # What is set in so many places is no size.
                return []
            for value in found.values:
                if isinstance(value, Const) or (value.source and value.source.op is Op.EXTERN):
                    origins.append(value)
                elif self.flow.of(value) not in holders and len(holders) < _MOST_FOLLOWED:
                    holders.append(self.flow.of(value))
        return origins


def _inspector_default(variable: HeapVariable) -> Const | None:
    is_size = variable.exported and variable.type is INT32 and isinstance(variable.initial, int)
    return integer(variable.initial) if is_size and variable.initial else None
