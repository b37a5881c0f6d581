"""What the machines that run one program learn about it together: its hot code, and the translations of that code."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from math import isfinite
from types import CodeType
from typing import Any, NamedTuple

from tsukimi_runtime.externs import ExternImpl
from tsukimi_runtime.externs.types import PRIMITIVES
from tsukimi_runtime.program import WORD_SIZE, Opcode, Program
from tsukimi_runtime.vm.counts import Path, Span, Tally
from tsukimi_runtime.vm.initial_values import Layout


class Site(NamedTuple):
    """What a line of translated code stands for, should it raise."""

    position: int  # The instruction's index in the code.
    path: Path  # Up to and including the instruction.
    pushed: tuple[int, ...]  # Stack entries that exist only in the translator.
    extern: ExternImpl


@dataclass(slots=True, eq=False)
class Region:
    """A part of the program as one Python generator. It is sent the number of a head, and yields the next index.

    The result is negated (`~index`) if the instruction there is one for the interpreter.
    """

    function_code: CodeType
    scope: dict[str, Any]
    heads: list[int]  # As indexes in the code, as are the starts of its `blocks`.
    blocks: frozenset[int]
    # Its closure holds the `MachineParts`, a counter for each tally, and these slots, rearranged by `closure_order`.
    tallies: list[Tally]
    slots: list[int]
    closure_order: list[int]
    sites: list[Site | None]  # By line number.
    assumed: set[int]  # The slots whose types the code relies on.
    constants: set[int]  # The slots whose values it relies on.
    unwrapped: set[int]  # The integers that it may leave out of range if it raises.
    runs: int = 0
    is_stale: bool = False  # Something that it relies on has ceased to hold.


@dataclass(eq=False)
class Executable:
    program: Program
    find_extern: Callable[[str], ExternImpl | None]
    # How often the interpreter has started a run at each index.
    heat: dict[int, int] = field(default_factory=lambda: defaultdict(int))
    indirect_targets: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    externs: dict[int, ExternImpl] = field(default_factory=dict)  # By the slot that names each.
    # Every other slot has its declared type in every machine, so translated code need not test it.
    dynamic_slots: set[int] = field(default_factory=set)
    entries: dict[int, tuple[Region, int]] = field(default_factory=dict)  # By index: a region and its head there.
    regions: list[Region] = field(default_factory=list)
    opcode_counts: dict[Span, dict[str, int]] = field(default_factory=dict)
    # The numbers that have their initial value in every machine, because nothing has written to them yet.
    constants: dict[int, float] = field(init=False)
    credit: int = 0  # The interpreter earns one for each word that it runs, and translation spends it.
    _has_searched_for_writes: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self.constants = {
            address: slot.value
            for address, slot in enumerate(self.program.slots)
            if slot.type in PRIMITIVES and type(slot.value) in (bool, int, float) and isfinite(slot.value)
        }

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.program.slots)

    @cached_property
    def jump_targets(self) -> set[int]:
        code = self.program.code
        jumps = chain(_search(code, Opcode.JUMP), _search(code, Opcode.JUMP_IF_FALSE))
        return {code[index + 1] // WORD_SIZE for index in jumps}

    def install(self, region: Region) -> None:
        self.regions.append(region)
        self.entries.update((index, (region, number)) for number, index in enumerate(region.heads))

    def make_dynamic(self, address: int) -> None:
        """Notes that a slot has changed its type."""
        if address not in self.dynamic_slots:
            self.dynamic_slots.add(address)
            self._drop_regions(lambda region: address in region.assumed)

    def make_variable(self, address: int) -> None:
        """Notes the first write to one of the `constants`."""
        written = {address}
        if not self._has_searched_for_writes and any(address in region.constants for region in self.regions):
            # More are likely to follow, and each would cost a translation.
            self._has_searched_for_writes = True
            written |= self._find_written_slots() & self.constants.keys()
        for each in written:
            del self.constants[each]
        self._drop_regions(lambda region: not written.isdisjoint(region.constants))

    def _find_written_slots(self) -> set[int]:
        """A guess from the last operand of each COPY and EXTERN."""
        code = self.program.code
        written = {code[index - 1] for index in _search(code, Opcode.COPY)}
        pushed_last = {(code[index + 1], code[index - 1]) for index in _search(code, Opcode.EXTERN)}
        return written | {slot for name, slot in pushed_last if (extern := self._named_extern(name)) and extern.outputs}

    def relink(self, address: int, extern: ExternImpl) -> None:
        self.externs[address] = extern
        self._drop_regions(lambda region: address in region.assumed)

    def link_early(self, address: int) -> ExternImpl | None:
        """The extern that a slot names. Translation takes in rare branches, whose externs may not have been called."""
        is_unlinked = address not in self.externs and address not in self.dynamic_slots
        if is_unlinked and (extern := self._named_extern(address)):
            self.relink(address, extern)
        return self.externs.get(address)

    def _named_extern(self, address: int) -> ExternImpl | None:
        slots = self.program.slots
        return self.find_extern(slots[address].value) if address < len(slots) and slots[address].name is None else None

    def _drop_regions(self, is_stale: Callable[[Region], bool]) -> None:
        """Their code must warm up afresh, so that translating it over and over costs no more than interpreting it."""
        for region in self.regions:
            region.is_stale = is_stale(region)
            if not region.is_stale:
                continue
            self.heat.update(dict.fromkeys(region.blocks, 0))
            for index in region.heads:
                if index in self.entries and self.entries[index][0] is region:
                    del self.entries[index]
        self.regions = [region for region in self.regions if not region.is_stale]


def _search(code: list[int], opcode: Opcode) -> Iterator[int]:
    """The index of each such instruction, but not of one in the last word.

    It is far quicker than decoding. It also finds each operand that has the opcode's value, so it gives only hints.
    """
    index, word = -1, int(opcode)
    with suppress(ValueError):
        while True:
            index = code.index(word, index + 1, -1)
            yield index
