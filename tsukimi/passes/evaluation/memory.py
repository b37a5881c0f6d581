"""What variables and array elements are known to hold, along one path."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypeAlias

from tsukimi.ir.analysis.writes import Writes
from tsukimi.ir.model import Const, HeapVariable, Region, Value
from tsukimi.passes.evaluation.output import Scope

_MOST_ARRAYS: Final = 256
_MOST_AT_COMPUTED: Final = 24
_MOST_WRITERS: Final = 72
_MOST_JOINED_ELEMENTS: Final = 16  # Of one array, where paths meet.

Join: TypeAlias = Callable[[list[Value]], Value]  # Gives one value for those that several paths bring.


class KnownElements:
    """The known elements of one array, by constant and by computed index."""

    __slots__ = ("at_computed", "at_constant", "region", "zero")

    def __init__(self, region: Region, zero: Const | None = None) -> None:
        self.region = region
        self.at_constant: dict[Value, Value] = {}
        self.at_computed: dict[Value, Value] = {}
        self.zero = zero  # In a new array, what is at every constant index that `at_constant` lacks.

    def remember(self, index: Value, value: Value, most_at_constant: int) -> None:
        """Each known element may cost a slot, so the oldest is forgotten when there are too many."""
        known, most = (
            (self.at_constant, most_at_constant) if isinstance(index, Const) else (self.at_computed, _MOST_AT_COMPUTED)
        )
        known[index] = value
        if len(known) > most:
            del known[next(iter(known))]
            self.zero = None


class Version:
    """A write to an array, or a point at which paths with different writes meet."""

    __slots__ = ("order", "scope")

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.order = scope.depth, len(scope.block.instrs)


class Writer(NamedTuple):
    """What a write is known to have gone to."""

    region: Region | None  # None for any at all.
    array: Value | None = None  # None for any in the region.
    has_constant_index: bool = False


class Memory:
    """A fork shares its known elements with the original until one of them writes."""

    __slots__ = ("_unshared", "arrays", "variables", "versions")

    def __init__(self) -> None:
        self.variables: dict[HeapVariable, Value] = {}
        self.arrays: dict[Value, KnownElements] = {}
        self.versions: dict[Writer, Version] = {}  # The latest write of each kind, which no load can rise above.
        self._unshared: set[KnownElements] = set()

    def fork(self) -> Memory:
        twin = Memory()
        twin.variables, twin.arrays, twin.versions = self.variables.copy(), self.arrays.copy(), self.versions.copy()
        self._unshared.clear()
        return twin

    def edit(self, array: Value, region: Region) -> KnownElements:
        """The array's known elements, which the caller may change."""
        known = self.arrays.get(array)
        if known is None or known not in self._unshared:
            fresh = KnownElements(region)
            if known and known.region is region:
                fresh.at_constant, fresh.at_computed, fresh.zero = (
                    known.at_constant.copy(),
                    known.at_computed.copy(),
                    known.zero,
                )
            known = self.arrays[array] = fresh
            self._unshared.add(known)
            if len(self.arrays) > _MOST_ARRAYS:
                del self.arrays[next(iter(self.arrays))]
        return known

    def note_write(self, writer: Writer, scope: Scope) -> Version:
        if len(self.versions) > _MOST_WRITERS:  # One write to anywhere in the region stands in for all of its own.
            self.versions = {other: v for other, v in self.versions.items() if other.region is not writer.region}
            writer = Writer(writer.region)
        version = self.versions[writer] = Version(scope)
        return version

    def forget(self, writes: Writes, scope: Scope) -> None:
        if writes.reenters:
            self.variables = {}
        elif writes.variables:
            self.variables = {name: value for name, value in self.variables.items() if name not in writes.variables}
        if writes.reenters or writes.shared_arrays:
            self.note_write(Writer(None), scope)
        elif not writes.regions:
            return
        for region in writes.regions:
            self.note_write(Writer(region), scope)
        self.arrays = {array: known for array, known in self.arrays.items() if not writes.touches(known.region)}


def merge_memories(memories: Sequence[Memory], scope: Scope, join: Join) -> Memory:
    """Keeps what all agree on. Loading a variable again is free, but for an element that differs, `join` is cheaper."""
    first, *others = memories
    merged = Memory()
    merged.variables, merged.versions = first.variables, first.versions.copy()
    for other in others:
        if other.variables != merged.variables:
            merged.variables = {k: v for k, v in merged.variables.items() if other.variables.get(k) is v}
        for writer in (*first.versions, *other.versions):
            if first.versions.get(writer) is not other.versions.get(writer):
                merged.versions[writer] = Version(scope)
    for array, known in first.arrays.items():
        elsewhere = [found for other in others if (found := other.arrays.get(array))]
        if len(elsewhere) == len(others):
            is_shared = elsewhere.count(known) == len(elsewhere)
            merged.arrays[array] = known if is_shared else _merge_elements([known, *elsewhere], join)
    return merged


def _merge_elements(paths: list[KnownElements], join: Join) -> KnownElements:
    merged = KnownElements(paths[0].region)
    merged.at_computed = _merge_by_index([known.at_computed for known in paths], join)
    merged.at_constant = _merge_by_index([known.at_constant for known in paths], join)
    # An index that was dropped may have been written, so the rest are known to be zero only if none was.
    if all(known.zero and len(known.at_constant) == len(merged.at_constant) for known in paths):
        merged.zero = paths[0].zero
    return merged


def _merge_by_index(paths: list[dict[Value, Value]], join: Join) -> dict[Value, Value]:
    first, *others = paths
    differing = {index for other in others for index, _ in first.items() ^ other.items()}
    joinable = {index for index in differing if all(index in known for known in paths)}
    if len(joinable) > _MOST_JOINED_ELEMENTS:
        joinable.clear()
    merged = first.copy()
    for index in differing - joinable:
        merged.pop(index, None)
    # The order of the joins is that of the new parameters, so it must not be a set's.
    for index in filter(joinable.__contains__, first) if len(joinable) > 1 else joinable:
        values = [known[index] for known in paths]
        if all(values[0].type.accepts(value.type) for value in values):
            merged[index] = join(values)
        else:
            del merged[index]
    return merged
