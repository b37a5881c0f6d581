"""Moves the first uses of a block's parameters up into its predecessors, which then need no COPY to pass them.

Before:  b1: jump b3(1)                  After:  b1: Set(%a, %i, 1); jump b3
         b2: jump b3(%x)                         b2: Set(%a, %i, %x); jump b3
         b3(%v): Set(%a, %i, %v)                 b3:
"""

from collections import Counter
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.model import Block, Const, Function, Instr, Op, Temp, Value
from tsukimi.ir.properties import is_speculable

_MOST_INSTRUCTIONS: Final = 4
_MOST_PREDECESSORS: Final = 8


def unmerge(function: Function) -> None:
    incoming, uses = cfg.incoming_edges(function), cfg.count_uses(function.blocks)
    index = {block: position for position, block in enumerate(function.blocks)}
    changed = False
    for block in function.blocks[1:]:
        edges = incoming[block]
        is_join = len(edges) <= _MOST_PREDECESSORS and all(index.get(source, 0) < index[block] for source, _ in edges)
        if block.params and is_join and (prefix := _prefix(block, incoming, uses)):
            _push_up(block, prefix, incoming, uses)
            changed = True
    if changed:
        cfg.order_blocks(function)


def _prefix(block: Block, incoming: cfg.Incoming, uses: Counter[Value]) -> list[Instr]:
    """The fewest instructions from the start of the block that hold every use of a parameter that costs a COPY."""
    prefix: list[Instr] = []
    seen: Counter[Value] = Counter()
    moving: set[Value] = set(block.params)  # The parameters, and the results of the prefix.
    staying: set[Value] = set()  # The results of pure instructions that the prefix passes over.
    for instr in block.instrs[:_MOST_INSTRUCTIONS]:
        if moving.isdisjoint(instr.args) and is_speculable(instr):
            staying.update(instr.results)
            continue
        # A comparison stays with its branch, and a loaded value would need a COPY of its own.
        is_test = any(result in block.exit.args for result in instr.results)
        if is_test or instr.op is Op.CALL or instr.op is Op.LOAD or not staying.isdisjoint(instr.args):
            break
        prefix.append(instr)
        seen.update(instr.args)
        moving.update(instr.results)
        for position, parameter in enumerate(block.params):
            if parameter in instr.args and seen[parameter] == uses[parameter]:
                args = [edge.args[position] for _, edge in incoming[block]]
                if instr.op is Op.STORE or any(_needs_copy(arg, uses) for arg in args):
                    return prefix
    return []


def _needs_copy(value: Value, uses: Counter[Value]) -> bool:
    return isinstance(value, Const) or uses[value] > 1 or (value.source is not None and value.source.op is Op.LOAD)


def _push_up(block: Block, prefix: list[Instr], incoming: cfg.Incoming, uses: Counter[Value]) -> None:
    inside = Counter(arg for instr in prefix for arg in instr.args)
    defined: list[Temp] = [*block.params, *(result for instr in prefix for result in instr.results)]
    passed = [value for value in defined if uses[value] > inside[value]]
    for source, edge in incoming[block]:
        values: dict[Value, Value] = dict(zip(block.params, edge.args, strict=True))
        holder = source if source.exit.op is Op.JUMP else cfg.split_edge(source, edge)
        for instr in prefix:
            holder.instrs.append(twin := instr.copy_through(values))
            uses.update([*twin.args, *twin.results])
        holder.exit = cfg.jump(block, [values[value] for value in passed], source.exit.position)
    for value in passed:
        value.source = None  # It is a parameter now.
    block.params, block.instrs = passed, [instr for instr in block.instrs if instr not in prefix]
