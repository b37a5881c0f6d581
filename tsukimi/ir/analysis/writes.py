"""What running a function or a loop may change."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from tsukimi.ir.analysis.calls import CallGraph
from tsukimi.ir.effects import Kind, effects_of
from tsukimi.ir.model import Function, HeapVariable, Instr, Op, Region
from tsukimi.ir.regions import region_of

WritesByFunction: TypeAlias = Mapping[Function, "Writes"]


@dataclass(slots=True)
class Writes:
    variables: set[HeapVariable] = field(default_factory=set)
    regions: dict[Region, None] = field(default_factory=dict)
    shared_arrays: bool = False  # Any array that is not the behaviour's own.
    reenters: bool = False  # Anything at all.

    @staticmethod
    def of(instrs: Iterable[Instr], callees: WritesByFunction) -> Writes:
        writes = Writes()
        writes.add(instrs, callees)
        return writes

    def add(self, instrs: Iterable[Instr], callees: WritesByFunction) -> None:
        for instr in instrs:
            if instr.op is Op.EXTERN:
                effects = effects_of(instr.target)
                if effects.kind is Kind.SET:
                    self.regions[region_of(instr)] = None
                elif effects.kind is Kind.REENTRANT:
                    self.reenters = True
                elif effects.writes_arrays and instr.region:
                    self.regions[instr.region] = None
                elif effects.writes_arrays:
                    self.shared_arrays = True
            elif instr.op is Op.STORE:
                self.variables.add(instr.target)
            elif instr.op is Op.CALL and (callee := callees[instr.target]) is not self:
                self.variables |= callee.variables
                self.regions |= callee.regions
                self.shared_arrays |= callee.shared_arrays
                self.reenters |= callee.reenters

    def touches(self, region: Region) -> bool:
        if region.frozen:
            return False
        return self.reenters or region in self.regions or (self.shared_arrays and not region.own)


def writes_by_function(calls: CallGraph) -> WritesByFunction:
    """Functions that call one another share one answer."""
    found: dict[Function, Writes] = {}
    for cycle in calls.cycles:
        writes = Writes()
        found.update(dict.fromkeys(cycle, writes))
        for function in cycle:
            writes.add(function.instructions(), found)
    return found
