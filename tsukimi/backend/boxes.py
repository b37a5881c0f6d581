"""Replaces BOX and UNBOX by externs.

A box is made by a trip through an Object array. An extern reads a box as it is, so most unboxing is free.
"""

from typing import Final

from tsukimi.ir import cfg, externs
from tsukimi.ir.effects import PRIMITIVES
from tsukimi.ir.model import (
    DECIMAL,
    OBJECT,
    OBJECT_ARRAY,
    Const,
    Function,
    Instr,
    Mode,
    Module,
    Op,
    Value,
    const,
    integer,
)
from tsukimi_runtime.values import Array

# Convert reads one of these from an Object slot for less than a COPY would, and leaves the destination's type alone.
CONVERTIBLE: Final = PRIMITIVES | {DECIMAL}


def expand_boxes(module: Module) -> None:
    tray = const(OBJECT_ARRAY, Array(OBJECT.name, [None]))
    for function in module.functions:
        if any(instr.op is Op.BOX or instr.op is Op.UNBOX for instr in function.instructions()):
            _read_boxes_directly(function)
            _expand(function, tray)


def _read_boxes_directly(function: Function) -> None:
    """Not for an Object operand, which must get the zero that a null stands for, and a box of its own."""
    boxes: dict[Value, Value] = {
        each.results[0]: each.args[0] for each in function.instructions() if each.op is Op.UNBOX
    }
    for instr in function.instructions():
        if instr.op is Op.EXTERN and all(mode is not Mode.IN_OUT for _, mode in instr.target.operands):
            operands = zip(instr.args, instr.target.input_types, strict=True)
            instr.args = [boxes.get(arg, arg) if wanted.is_value else arg for arg, wanted in operands]


def _expand(function: Function, tray: Const) -> None:
    uses = cfg.count_uses(function.blocks)
    replacements: dict[Value, Value] = {}
    for block in function.blocks:
        instrs: list[Instr] = []
        for instr in block.instrs:
            if instr.op is Op.BOX:
                put = externs.call(externs.set_element(OBJECT), (tray, integer(0), *instr.args), instr.position)
                instrs.append(put)
                instr.op, instr.target, instr.args = Op.EXTERN, externs.get_element(OBJECT), [tray, integer(0)]
            elif instr.op is Op.UNBOX:
                (result,) = instr.results
                if not uses[result] or result.type not in CONVERTIBLE:
                    replacements[result] = instr.args[0]
                    continue
                instr.op, instr.target = Op.EXTERN, externs.conversion(OBJECT, result.type)
            instrs.append(instr)
        block.instrs = instrs
    cfg.replace_values(function, replacements)
