"""Removes what nothing observes: unread results and block parameters, and new arrays that are only written."""

from collections import defaultdict

from tsukimi.ir import cfg
from tsukimi.ir.effects import Kind
from tsukimi.ir.model import Block, Const, Function, Instr, Value
from tsukimi.ir.properties import is_removable, kind_of, made_by


def remove_dead_code(function: Function) -> None:
    incoming = cfg.incoming_edges(function)
    parameters: dict[Value, tuple[Block, int]] = {}
    stores: defaultdict[Value, list[Instr]] = defaultdict(list)  # They are needed once their new array is.
    needed: set[Instr] = set()
    wanted: list[Value] = []
    for block in function.blocks:
        parameters.update((parameter, (block, position)) for position, parameter in enumerate(block.params))
        wanted += block.exit.args
        for instr in block.instrs:
            if is_removable(instr):
                continue
            if instr.safe and kind_of(instr) is Kind.SET and made_by(instr.args[0], Kind.NEW_ARRAY):
                stores[instr.args[0]].append(instr)
            else:
                needed.add(instr)
                wanted += instr.args
                wanted += instr.results
    live: set[Value] = set()
    while wanted:
        value = wanted.pop()
        if isinstance(value, Const) or value in live:
            continue
        live.add(value)
        if value.source is None:
            block, position = parameters[value]
            wanted += [edge.args[position] for _, edge in incoming[block]]
            continue
        for instr in (value.source, *stores.get(value, ())):
            needed.add(instr)
            wanted += instr.args
    for block in function.blocks:
        block.instrs = [instr for instr in block.instrs if instr in needed]
        if block.params and block is not function.blocks[0]:
            cfg.keep_parameters(block, incoming, [k for k, parameter in enumerate(block.params) if parameter in live])
