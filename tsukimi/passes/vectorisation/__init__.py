"""Does four Single operations with one Vector4 extern. Each lane is rounded as it was, so results keep their bits.

Before:  p = a * k;  q = b * k;  r = c * k;  s = d * k        After:  v = Vector4(a, b, c, d) * k;  p = v.x ...

Packs of like operations grow from the last results of unrolled turns back through their operands. The lanes of a pack
are equally deep in the flow of data, so they cannot depend on one another. Building a vector and reading a lane each
cost an extern, so only packs that form long enough chains are kept.
"""

from typing import Final

from tsukimi.ir import externs
from tsukimi.ir.folding import fold
from tsukimi.ir.model import SINGLE, Function, Value
from tsukimi.ir.properties import is_speculable
from tsukimi.passes.dead_code import remove_dead_code
from tsukimi.passes.evaluation.state import Anchors
from tsukimi.passes.placement import schedule
from tsukimi.passes.vectorisation.data_flow import DataFlow
from tsukimi.passes.vectorisation.packing import BUILD, LANE_READS, WIDTH, Pack, Packer, drop_late_packs
from tsukimi.passes.vectorisation.pricing import Pricer

_FEWEST_OPERATIONS: Final = 12


def vectorise(function: Function, anchors: Anchors) -> None:
    of_singles = (instr for instr in function.instructions() if instr.results and instr.results[0].type is SINGLE)
    arithmetic = list(filter(is_speculable, of_singles))
    if len(arithmetic) < _FEWEST_OPERATIONS:
        return
    graph = DataFlow(function, anchors)
    packs = Packer(graph).pack(arithmetic)
    drop_late_packs(graph, packs)
    Pricer(packs, function).drop_unprofitable()
    if kept := [pack for pack in packs.values() if pack.active]:
        _write(function, graph, kept)


def _write(function: Function, graph: DataFlow, packs: list[Pack]) -> None:
    """Each lane's instruction becomes a read of its vector, and what the vectors need is pulled up to them."""
    calls = {pack.lanes: externs.call(pack.extern, (), pack.instrs[0].position) for pack in packs}
    new = set(calls.values())
    for pack in packs:
        call = calls[pack.lanes]
        for operand in pack.operands:
            padded = [*operand, *operand[-1:] * (WIDTH - len(operand))]
            vector: Value | None = calls[operand].results[0] if operand in calls else fold(BUILD, padded)
            if vector is None:
                new.add(build := externs.call(BUILD, padded, call.position))
                vector = build.results[0]
            call.args.append(vector)
        call.args += [pack.scalar] if pack.scalar else []
        for instr, lane in zip(pack.instrs, LANE_READS, strict=False):
            instr.target, instr.args = lane, [call.results[0]]
    waiting = new.union(graph.movable)
    for block in function.blocks:
        block.instrs = schedule(
            [each for each in block.instrs if each in waiting or each not in graph.movable], waiting
        )
    remove_dead_code(function)
