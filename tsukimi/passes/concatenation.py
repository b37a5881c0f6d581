"""Fuses a concatenation into the one that reads it, as String.Concat takes up to four strings or three objects.

Before:  %1 = Concat("a", %0)          After:  %2 = Concat("a", %0, "b")
         %2 = Concat(%1, "b")
"""

from typing import Final

from tsukimi.ir import cfg, externs
from tsukimi.ir.effects import has_fixed_text
from tsukimi.ir.model import OBJECT, STRING, Const, Function, Instr, Value, const
from tsukimi.ir.properties import operator_of
from tsukimi.passes.dead_code import remove_dead_code

_MOST_PARTS: Final = {STRING: 4, OBJECT: 3}


def fuse_concatenations(function: Function) -> None:
    homes = {instr: block for block in function.blocks for instr in block.instrs if _is_concatenation(instr)}
    if not homes:
        return
    uses = cfg.count_uses(function.blocks)
    for instr, block in homes.items():
        for arg in list(instr.args):
            if arg.source and homes.get(arg.source) is block and uses[arg] == 1:
                position = instr.args.index(arg)
                _set_parts(instr, [*instr.args[:position], *arg.source.args, *instr.args[position + 1 :]])
        _set_parts(instr, instr.args)
    remove_dead_code(function)


def _is_concatenation(instr: Instr) -> bool:
    """An object's text may change before the fused call is made, so only parts with a fixed text count."""
    if operator_of(instr) not in ("Concat", "op_Addition") or instr.results[0].type is not STRING:
        return False
    return all(has_fixed_text(arg.type) for arg in instr.args)


def _set_parts(instr: Instr, parts: list[Value]) -> None:
    """Leaves the instruction as it is if no one extern takes the parts."""
    merged = parts[:1]
    for part in parts[1:]:
        before, text = _literal_text(merged[-1]), _literal_text(part)
        if before is None or text is None:
            merged.append(part)
        else:
            merged[-1] = const(STRING, before + text)
    type = STRING if all(part.type is STRING for part in merged) else OBJECT
    if 2 <= len(merged) <= _MOST_PARTS[type]:
        instr.target, instr.args = externs.static_method(STRING.name, "Concat", [type] * len(merged), STRING), merged


def _literal_text(value: Value) -> str | None:
    return value.value if isinstance(value, Const) and isinstance(value.value, str) else None
