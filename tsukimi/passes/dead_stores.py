"""Removes a store that another will overwrite before anything can see it.

A halt shows the fields and every shared array to other behaviours, but not an own array. The sets of places that are
about to be overwritten are the bits of an int.
"""

from collections import defaultdict

from tsukimi.ir.effects import Kind
from tsukimi.ir.model import STRING, Block, Const, Function, Instr, Op, Storage
from tsukimi.ir.properties import kind_of, may_halt
from tsukimi.ir.regions import region_of
from tsukimi.passes.dead_code import remove_dead_code


class _Places:
    """The variables and elements that a function stores to more than once, with a bit for each."""

    def __init__(self, function: Function) -> None:
        self.bits: dict[Instr, int] = {}
        # By variable, by region, and by region and index, which is None where it is computed.
        self._masks: defaultdict[object, int] = defaultdict(int)
        self._variables = 0
        self._hidden = 0  # Those that a halt does not show.
        stores: defaultdict[object, list[Instr]] = defaultdict(list)
        for instr in function.instructions():
            if instr.op is Op.STORE:
                stores[instr.target].append(instr)
            elif kind_of(instr) is Kind.SET:
                stores[instr.args[0], instr.args[1]].append(instr)
        for position, (store, *others) in enumerate(found for found in stores.values() if len(found) > 1):
            bit = 1 << position
            self.bits.update(dict.fromkeys((store, *others), bit))
            if store.op is Op.STORE:
                self._masks[store.target] = bit
                self._variables |= bit
                self._hidden |= bit * (store.target.storage is Storage.INTERNAL)
            else:
                region, index = region_of(store), store.args[1]
                self._masks[region] |= bit
                self._masks[region, index if isinstance(index, Const) else None] |= bit
                self._hidden |= bit * region.own

    def unseen_by(self, instr: Instr) -> int:
        """The places whose contents the instruction cannot observe, by reading them or by halting."""
        kind = kind_of(instr)
        unseen = self._hidden if may_halt(instr) else -1
        if instr.op is Op.LOAD:
            return ~self._masks[instr.target]
        if kind is Kind.GET:
            region, index = region_of(instr), instr.args[1]
            if isinstance(index, Const):
                return unseen & ~(self._masks[region, index] | self._masks[region, None])
            return unseen & ~self._masks[region]
        if instr.op is Op.CALL or kind is Kind.REENTRANT:
            return 0
        if kind is Kind.ORDINARY or kind is Kind.OBSERVE:
            takes_arrays = any(not arg.type.is_value and arg.type is not STRING for arg in instr.args)
            return unseen & self._variables if takes_arrays else unseen
        return unseen


def remove_dead_stores(function: Function) -> None:
    places = _Places(function)
    if not places.bits:
        return
    at_start: dict[Block, int] = {}
    changed = False
    for block in reversed(function.blocks):
        # The places that every path from here overwrites unseen. A back edge counts as seeing all.
        doomed = -1 if block.exit.edges else 0
        for edge in block.exit.edges:
            doomed &= at_start.get(edge.block, 0)
        kept = []
        for instr in reversed(block.instrs):
            bit = places.bits.get(instr, 0)
            if doomed & bit and not may_halt(instr):
                changed = True
                continue
            kept.append(instr)
            if doomed := doomed | bit:
                doomed &= places.unseen_by(instr)
        block.instrs = kept[::-1]
        at_start[block] = doomed
    if changed:
        remove_dead_code(function)
