"""Lets an extern box a value itself, which is free, where no one could tell that box from another.

Before:  %1 = box %0                   After:  Debug.Log(%0)
         Debug.Log(%1)
"""

from tsukimi.ir import cfg
from tsukimi.ir.effects import Kind, effects_of
from tsukimi.ir.model import OBJECT, Extern, Function, Op
from tsukimi.passes.dead_code import remove_dead_code


def drop_boxes(function: Function) -> None:
    homes = {instr: block for block in function.blocks for instr in block.instrs if instr.op is Op.BOX}
    if not homes:
        return
    uses = cfg.count_uses(function.blocks)
    for block in function.blocks:
        for instr in block.instrs:
            for position, arg in enumerate(instr.args):
                if arg.source in homes and instr.op is Op.EXTERN and instr.target.input_types[position] is OBJECT:
                    is_only_use = uses[arg] == 1 and homes[arg.source] is block
                    if is_only_use or _ignores_identity(instr.target):
                        instr.args[position] = arg.source.args[0]
    remove_dead_code(function)


def _ignores_identity(extern: Extern) -> bool:
    return effects_of(extern).kind is Kind.TEXT or extern.owner == "UnityEngineDebug"
