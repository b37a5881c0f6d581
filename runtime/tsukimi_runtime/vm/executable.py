"""What the machines that run one program learn about it together: its hot code, and the translations of that code."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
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
        """Found by searching for the opcodes' values. An operand with such a value adds a false target, harmlessly."""
        code, targets = self.program.code, set()
        for opcode in (int(Opcode.JUMP), int(Opcode.JUMP_IF_FALSE)):
            index = 0
            with suppress(ValueError):
                while index := code.index(opcode, index, -1) + 1:
                    targets.add(code[index] // WORD_SIZE)
        return targets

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
        del self.constants[address]
        self._drop_regions(lambda region: address in region.constants)

    def relink(self, address: int, extern: ExternImpl) -> None:
        self.externs[address] = extern
        self._drop_regions(lambda region: address in region.assumed)

    def link_early(self, address: int) -> ExternImpl | None:
        """The extern that a slot names. Translation takes in rare branches, whose externs may not have been called."""
        if address not in self.externs and address < len(self.program.slots) and address not in self.dynamic_slots:
            name, _, signature = self.program.slots[address]
            if name is None and (extern := self.find_extern(signature)):
                self.relink(address, extern)
        return self.externs.get(address)

    def _drop_regions(self, is_stale: Callable[[Region], bool]) -> None:
        """The code of a dropped translation must warm up again."""
        for region in self.regions:
            region.is_stale = is_stale(region)
            if not region.is_stale:
                continue
            for index in region.heads:
                if index in self.entries and self.entries[index][0] is region:
                    del self.entries[index]
                    self.heat[index] //= 2
        self.regions = [region for region in self.regions if not region.is_stale]
