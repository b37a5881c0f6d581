"""Adds up the terms of an Int32 sum that a loop does not change, apart from the others, so that they can be hoisted.

Before:  %1 = %x + %row                After:  %1 = %row - 1
         %2 = %1 - 1                           %2 = %1 + %x
"""

from tsukimi.ir import cfg, externs
from tsukimi.ir.analysis.loops import Loop, Loops, has_loops
from tsukimi.ir.model import INT32, Block, Function, Instr, Temp, Value
from tsukimi.ir.properties import is_integer_sum
from tsukimi.passes.dead_code import remove_dead_code
from tsukimi.passes.sums import Term, add_up, terms_of


def group_invariant_terms(function: Function) -> None:
    if not has_loops(function):
        return
    loops, homes = Loops(function), cfg.defining_blocks(function)
    inner = _inner_sums(function, homes)
    replacements: dict[Value, Value] = {}
    for block in (block for nest in loops.root.children for block in nest.blocks):
        loop = loops.innermost[block]
        instrs: list[Instr] = []
        for instr in block.instrs:
            instrs.append(instr)
            if inner.keys().isdisjoint(instr.args) or instr.results[0] in inner:
                continue
            terms = _all_terms(instr, inner)
            depths = {term: _depth(term.value, loop, homes) for term in terms}
            terms.sort(key=lambda term: (depths[term], term.is_negative))
            if depths[terms[1]] < loop.depth:
                replacements[instr.results[0]] = _write(instrs, terms, instr)
        block.instrs = instrs
    if replacements:
        cfg.replace_values(function, replacements)
        remove_dead_code(function)


def _inner_sums(function: Function, homes: dict[Temp, Block]) -> dict[Value, Instr]:
    """The sums that only another sum reads, in the same block."""
    uses = cfg.count_uses(function.blocks)
    sums = set(filter(is_integer_sum, function.instructions()))
    return {
        arg: arg.source
        for outer in sums
        for arg in outer.args
        if isinstance(arg, Temp) and arg.source in sums and uses[arg] == 1 and homes[arg] is homes[outer.results[0]]
    }


def _all_terms(root: Instr, inner: dict[Value, Instr]) -> list[Term]:
    terms = terms_of(root)
    for term in terms:
        if term.value in inner:
            terms += terms_of(inner[term.value], term.is_negative)
    return [term for term in terms if term.value not in inner]


def _depth(value: Value, loop: Loop, homes: dict[Temp, Block]) -> int:
    """Of the innermost loop, from `loop` outwards, in which the value is defined."""
    while loop.parent and not (isinstance(value, Temp) and homes[value] in loop.blocks):
        loop = loop.parent
    return loop.depth


def _write(instrs: list[Instr], terms: list[Term], old: Instr) -> Value:
    return add_up(
        terms, lambda operator, *args: externs.append(instrs, externs.binary(operator, INT32), args, old.position)
    )
