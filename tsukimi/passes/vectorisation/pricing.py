"""Decides which packs save more than it costs to build their vectors and read their lanes."""

from collections import defaultdict
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.disjoint_sets import DisjointSets
from tsukimi.ir.model import Const, Function
from tsukimi.passes.vectorisation.packing import Lanes, Pack

# Measured on the SDK's VM, in units of one scalar operation.
_VECTOR_COST: Final = 1.2
_BUILD_COST: Final = 1.35


class Pricer:
    def __init__(self, packs: dict[Lanes, Pack], function: Function) -> None:
        self._packs = packs
        self._uses = cfg.count_uses(function.blocks)
        self._packs_reading: defaultdict[Lanes, list[Pack]] = defaultdict(list)
        for pack in packs.values():
            for operand in pack.operands:
                self._packs_reading[operand].append(pack)

    def drop_unprofitable(self) -> None:
        self._drop_losing_packs()
        self._drop_losing_chains()

    def _drop_losing_packs(self) -> None:
        """Dropping one changes what its neighbours are worth, so they are looked at again."""
        waiting = list(self._packs.values())
        for pack in waiting:
            if not pack.active:
                continue
            affected = list(dict.fromkeys([pack.lanes, *pack.operands]))
            before = sum(map(self._cost, affected))
            pack.active = False
            pack.active = sum(map(self._cost, affected)) >= before
            if not pack.active:
                waiting += [*pack.readers, *(self._packs[lanes] for lanes in pack.operands if lanes in self._packs)]

    def _drop_losing_chains(self) -> None:
        """Packs that hand vectors to one another may each be worth keeping, and yet lose as a whole."""
        active = [pack for pack in self._packs.values() if pack.active]
        chains = DisjointSets[Pack]()
        for pack in active:
            for reader in pack.readers:
                if reader.active:
                    chains.join(pack, reader)
        gains: defaultdict[Pack, float] = defaultdict(float)
        for pack in active:
            gain = len(pack.instrs) - self._cost(pack.lanes)
            for operand in pack.operands:
                if not self._is_vector(operand):
                    gain -= self._build_cost(operand) / sum(other.active for other in self._packs_reading[operand])
            gains[chains.find(pack)] += gain
        for pack in active:
            pack.active = gains[chains.find(pack)] > 0

    def _is_vector(self, lanes: Lanes) -> bool:
        return lanes in self._packs and self._packs[lanes].active

    def _build_cost(self, lanes: Lanes) -> float:
        is_read = any(pack.active for pack in self._packs_reading.get(lanes, ()))
        return _BUILD_COST if is_read and not all(isinstance(lane, Const) for lane in lanes) else 0

    def _cost(self, lanes: Lanes) -> float:
        """Of having these values in every form in which they are read."""
        if not self._is_vector(lanes):
            return self._build_cost(lanes) + (len(lanes) if lanes in self._packs else 0)
        as_vector = sum(reader.active for reader in self._packs[lanes].readers)
        return _VECTOR_COST + sum(self._uses[lane] > as_vector for lane in lanes)
