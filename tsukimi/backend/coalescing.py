"""Decides which values can do without a COPY, by living where they come from or where they are going.

A value that is loaded from a variable lives in the variable's slot, if nothing overwrites that while the value is live.
A value that is stored is written there by its extern, if nothing can tell that the store came early. A block parameter
shares a slot with the arguments that are never live at the same time as it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from tsukimi.ir.analysis.frequency import block_frequencies
from tsukimi.ir.analysis.liveness import Liveness
from tsukimi.ir.analysis.loops import Loops
from tsukimi.ir.analysis.writes import WritesByFunction
from tsukimi.ir.disjoint_sets import DisjointSets
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Block, Function, HeapVariable, Instr, Mode, Op, Storage, Temp, Value
from tsukimi.ir.properties import kind_of, may_halt


@dataclass(slots=True)
class Coalescing:
    liveness: Liveness
    residents: dict[Value, HeapVariable]  # Values that live in a variable's slot.
    leaders: dict[Value, Temp] = field(default_factory=dict)  # Values with one leader share a slot.
    tied: set[Temp] = field(default_factory=set)  # The results of IN_OUT operands.
    live_across: dict[Instr, list[Temp]] = field(default_factory=dict)  # For each call and re-entrant extern.


def tied_operands(instr: Instr) -> Iterator[tuple[Value, Temp]]:
    """The argument and the result of each IN_OUT operand, which the extern wants in one slot."""
    if instr.op is Op.EXTERN and len(instr.args) + len(instr.results) > len(instr.target.operands):
        args, results = iter(instr.args), iter(instr.results)
        for _, mode in instr.target.operands:
            if mode is Mode.IN_OUT:
                yield next(args), next(results)
            else:
                next(args if mode is Mode.IN else results)


def coalesce(function: Function, writes: WritesByFunction) -> Coalescing:
    residents: dict[Value, HeapVariable] = {}
    tracked: list[Temp] = []
    for block in function.blocks:
        _propose_residents(block, residents)
        if any(map(_leaves_function, block.instrs)):
            tracked += [*block.params, *(result for instr in block.instrs for result in instr.results)]
    affinities = _affinities(function)
    webs = DisjointSets[Temp]()  # Values that might come to share a slot. Only among those do conflicts matter.
    for _, a, b in affinities:
        webs.join(a, b)
    tracked += [*webs.parent, *(value for value in residents if isinstance(value, Temp))]
    result = Coalescing(Liveness(function, tracked), residents)
    conflicts = _Interference(result, writes, webs).find(function)

    groups = DisjointSets[Temp]()
    for _, a, b in sorted(affinities, key=lambda affinity: -affinity[0]):
        if a in residents or b in residents:
            continue
        a, b = sorted((groups.find(a), groups.find(b)), key=lambda leader: len(conflicts[leader]))
        if a is not b and all(groups.find(other) is not b for other in conflicts[a]):
            groups.join(a, b)
            conflicts[b] |= conflicts.pop(a)
    result.leaders = {value: groups.find(value) for value in groups.parent}
    return result


def _affinities(function: Function) -> list[tuple[float, Temp, Temp]]:
    """The pairs of values that need a COPY unless they share a slot, each with how often it would run."""
    frequency = block_frequencies(Loops(function))
    affinities = []
    for block in function.blocks:
        pairs = [pair for instr in block.instrs for pair in tied_operands(instr)]
        for edge in block.exit.edges:
            pairs += zip(edge.args, edge.block.params, strict=True)
        affinities += [(frequency[block], a, b) for a, b in pairs if isinstance(a, Temp) and a.type is b.type]
    return affinities


def _leaves_function(instr: Instr) -> bool:
    return instr.op is Op.CALL or kind_of(instr) is Kind.REENTRANT


def _propose_residents(block: Block, residents: dict[Value, HeapVariable]) -> None:
    """Every loaded value, and each stored one that nothing could notice between its extern and its store."""
    defined_at: dict[Value, int] = {}
    touched_at: dict[HeapVariable, int] = {}
    left_at = halted_at = -1  # The latest instructions that may leave the function, and that may halt.
    for index, instr in enumerate(block.instrs):
        if instr.op is Op.LOAD:
            residents[instr.results[0]] = instr.target
            touched_at[instr.target] = index
        elif instr.op is Op.STORE:
            variable, (value,) = instr.target, instr.args
            # After a halt, other behaviours can still read the fields.
            barrier = left_at if variable.storage is Storage.INTERNAL else max(left_at, halted_at)
            defined = defined_at.get(value)
            if defined is not None and defined >= barrier and defined > touched_at.get(variable, -1):
                residents.setdefault(value, variable)
            touched_at[variable] = index
        else:
            if len(instr.results) == 1:
                defined_at[instr.results[0]] = index
            if may_halt(instr):
                halted_at = index
            if _leaves_function(instr):
                left_at = index


class _Interference:
    """Walks each block backwards, evicting residents that get overwritten and noting which values overlap.

    `live` is always a mask of the values that are live after the instruction in hand.
    """

    def __init__(self, result: Coalescing, writes: WritesByFunction, webs: DisjointSets[Temp]) -> None:
        self._result, self._writes, self._webs = result, writes, webs
        self._liveness, self._residents = result.liveness, result.residents
        self._web_masks = self._masks(list(webs.parent), webs.find)
        self._variable_masks = self._masks(self._residents, self._residents.__getitem__)
        self._all_residents = self._liveness.mask(self._residents)
        self._conflicts: defaultdict[Temp, set[Temp]] = defaultdict(set)
        self._evicted = 0
        self._tied: list[tuple[Value, Temp]] = []

    def find(self, function: Function) -> defaultdict[Temp, set[Temp]]:
        """Returns the conflicts, and completes the result but for its leaders."""
        for block in function.blocks:
            self._walk(block)
        residents = self._residents
        self._result.tied = {result for _, result in self._tied}
        for value in self._liveness.members(self._evicted):
            del residents[value]
        # The copy into a tied result would change the variable before the extern has had its chance to halt.
        while stranded := [b for a, b in self._tied if b in residents and residents.get(a) is not residents[b]]:
            for value in stranded:
                del residents[value]
        return self._conflicts

    def _walk(self, block: Block) -> None:
        mask = self._liveness.mask
        live = self._liveness.live_out(block) | mask(block.exit.args)
        for edge in block.exit.edges:
            live |= mask(edge.args)
        for instr in reversed(block.instrs):
            if defined := mask(instr.results):
                self._note_conflicts(instr.results, live | defined | self._read_after_tie(instr))
                live &= ~defined
                if instr.op is Op.EXTERN and instr.results[0] in self._residents:
                    self._evicted |= live & self._variable_masks[self._residents[instr.results[0]]]
            if instr.op is Op.STORE:
                self._evicted |= live & self._variable_masks[instr.target] & ~mask(instr.args)
            elif _leaves_function(instr):
                self._cross(instr, live)
            live |= mask(instr.args)
        self._note_conflicts(block.params, live | mask(block.params))

    def _read_after_tie(self, instr: Instr) -> int:
        """A tied result is copied into place before the extern reads its other operands."""
        pairs = list(tied_operands(instr))
        if not pairs:
            return 0
        self._tied += pairs
        others = list(instr.args)
        if len(pairs) == 1:
            others.remove(pairs[0][0])
        return self._liveness.mask(others)

    def _cross(self, call: Instr, live: int) -> None:
        values = self._result.live_across[call] = self._liveness.members(live)
        if call.op is Op.EXTERN or self._writes[call.target].reenters:
            self._evicted |= live & self._all_residents
        else:
            changed = self._writes[call.target].variables
            self._evicted |= self._liveness.mask(value for value in values if self._residents.get(value) in changed)

    def _note_conflicts(self, defined: list[Temp], live: int) -> None:
        for value in defined:
            if value in self._webs.parent:
                others = live & self._web_masks[self._webs.find(value)] & ~(1 << self._liveness.bit[value])
                for other in self._liveness.members(others):
                    self._conflicts[value].add(other)
                    self._conflicts[other].add(value)

    def _masks(self, values: Iterable[Value], group_of: Callable[..., object]) -> defaultdict[object, int]:
        masks: defaultdict[object, int] = defaultdict(int)
        for value in values:
            masks[group_of(value)] |= 1 << self._liveness.bit[value]
        return masks
