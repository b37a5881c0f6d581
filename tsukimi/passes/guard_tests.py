"""Writes the tests of one guard. They read what the nest will read, but before it, and in ways that cannot halt."""

from typing import Final

from tsukimi.ir.analysis.expectations import Expectations
from tsukimi.ir.analysis.loops import Loop
from tsukimi.ir.analysis.writes import Writes
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import INT32, Const, Instr, Op, Temp, Value, integer
from tsukimi.ir.properties import kind_of, made_by, operator_of
from tsukimi.ir.regions import has_expected_type, region_of
from tsukimi.passes.preconditions import Preconditions
from tsukimi_runtime.values import Array

_MOST_ROWS: Final = 64


class GuardTests:
    """A value for which there is no guess, or that cannot be had before the nest, is left untested."""

    def __init__(self, nest: Loop, writes: Writes, expected: Expectations) -> None:
        self.tests = Preconditions(nest)
        self.subjects: dict[str, None] = {}  # What is tested, in words.
        self._writes, self._expected = writes, expected
        self._inside = nest.definitions()
        self._copies: dict[object, Value] = {}
        self._lengths: dict[Value, int] = {}
        self._tables: set[Value] = set()
        self._jagged: set[Value] = set()

    def require_size(self, size: Temp) -> bool:
        guess = self._expected.value(size)
        if not (guess and guess.type is INT32 and isinstance(value := self.before_nest(size), Temp)):
            return False
        self.tests.require("==", value, guess)
        self.subjects[f"{_describe(value)} == {guess.value}"] = None
        return True

    def require_table(self, item: Temp) -> bool:
        """Where a size is read from a short table that the nest leaves alone, tests every element.

        Only an own array counts. One that the Inspector shows is likely to be tuned, which would fail the guard.
        """
        load = made_by(item, Kind.GET) if item in self._inside else None
        if not load or not (region := region_of(load)).own or region.frozen or self._writes.touches(region):
            return False
        items = self._expected.items(load.args[0])
        table = self.require_length(load.args[0]) if items else None
        if not items or not table or len(items) != self._lengths[table] or not has_expected_type(load, table):
            return False
        if table not in self._tables:
            self._tables.add(table)
            for index, guess in enumerate(items):
                self.tests.require("==", self.tests.add(load.copy([table, integer(index)])).results[0], guess)
            self.subjects[f"the elements of {_describe(table)}"] = None
        return True

    def require_length(self, array: Value) -> Value | None:
        """Returns the array as it is before the nest. From here on, it has the length that `_lengths` gives."""
        if isinstance(array, Const):  # It needs no test, so its length must be the true one and not a guess.
            if not isinstance(array.value, Array):
                return None
            self._lengths[array] = len(array.value.items)
            return array
        length = self._expected.length(array)
        if length is None or not (array.type.is_array or self._is_own_array(array)):
            return None
        early = self.before_nest(array)
        if early and early not in self._lengths:
            self._test_length(early, length)
            self.subjects[f"{_describe(early)}.Length == {length}"] = None
        return early

    def require_rows(self, row: Value) -> None:
        """Where the nest picks a row of a jagged array by a counter, tests the length of each."""
        load = made_by(row, Kind.GET)
        if not load or isinstance(load.args[1], Const):
            return
        rows, length, region = self.require_length(load.args[0]), self._expected.length(row), region_of(load)
        if not rows or length is None or rows in self._jagged or not self._is_own_array(row):
            return
        if self._lengths[rows] <= _MOST_ROWS and region.element and not self._writes.touches(region):
            self._jagged.add(rows)
            for index in range(self._lengths[rows]):
                self._test_length(self.tests.add(load.copy([rows, integer(index)])).results[0], length)

    def before_nest(self, value: Value) -> Value | None:
        """The value itself, or else a copy of the load that gives it."""
        if value not in self._inside:
            return value
        source = value.source
        args = self._safe_arguments(source) if source else None
        if source is None or args is None:
            return None
        key = (source.op, source.target, *args)
        if key not in self._copies:
            self._copies[key] = self.tests.add(source.copy(args)).results[0]
        return self._copies[key]

    def _safe_arguments(self, load: Instr) -> list[Value] | None:
        """For a load of a variable, or of a field of an object, which is a box at a constant index of an own array."""
        if load.op is Op.LOAD:
            return []
        holder = self._expected.flow.of(load.results[0])
        if holder.escapes:
            return None
        if load.op is Op.UNBOX:
            box = self.before_nest(load.args[0])
            holds_only_its_type = not holder.arrays and all(held.type is load.results[0].type for held in holder.values)
            return [box] if box and holds_only_its_type else None
        if kind_of(load) is Kind.GET and isinstance(index := load.args[1], Const) and region_of(load).element:
            array = self.require_length(load.args[0])
            return [array, index] if array and 0 <= index.value < self._lengths[array] else None
        return None

    def _is_own_array(self, value: Value) -> bool:
        """Whether it can only be null or an array that this program made, whatever its static type."""
        holder = self._expected.flow.of(value)
        return not holder.escapes and not holder.values

    def _test_length(self, array: Value, length: int) -> None:
        self._lengths[array] = length
        self.tests.require("==", self.tests.length(array), integer(length))


def _describe(value: Value) -> str:
    if isinstance(value, Const):
        return str(value.value)
    source = value.source
    if source and source.op is Op.LOAD:
        return str(source.target.name)
    operator = operator_of(source)
    if source and not value.name and operator in ("+", "-", "*", "/", "length"):
        parts = list(map(_describe, source.args))
        return f"{parts[0]}.Length" if operator == "length" else f" {operator} ".join(parts)
    return value.name or ("its size" if value.type.is_value else "the array")
