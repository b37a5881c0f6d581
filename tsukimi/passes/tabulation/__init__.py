"""Looks up in a table what a loop computes from one small number, be it arithmetic or a series of tests.

Before:  %1 = %hue % 60                After:  %3 = Get(table, %hue)
         %2 = %1 * 255
         %3 = %2 / 60
"""

from tsukimi.ir import cfg
from tsukimi.ir.analysis.calls import CallGraph
from tsukimi.ir.analysis.loops import Loops, has_loops
from tsukimi.ir.model import Function
from tsukimi.passes.context import Context, functions_after_start_up
from tsukimi.passes.dead_code import remove_dead_code
from tsukimi.passes.tabulation.arithmetic import tabulate_arithmetic
from tsukimi.passes.tabulation.branches import tabulate_branches
from tsukimi.passes.tabulation.derivations import Derivations
from tsukimi.passes.tabulation.tables import Tables
from tsukimi.passes.tidying import tidy


def tabulate(context: Context) -> None:
    """Not in code that only start-up reaches, where loading a table would cost about what it saves."""
    tables, repeated = Tables(), functions_after_start_up(CallGraph(context.module))
    for function in context.module.functions:
        if function in repeated and has_loops(function):
            _tabulate_function(function, tables)


def _tabulate_function(function: Function, tables: Tables) -> None:
    derivations = Derivations(function)
    if not derivations.of:
        return
    loops = Loops(function)
    blocks = [block for block in function.blocks if loops.innermost[block].parent and not block.fallback]
    has_fewer_branches = tabulate_branches(function, blocks, derivations, tables)
    if has_fewer_branches:
        cfg.order_blocks(function)
        remove_dead_code(function)
        blocks = list(filter(set(function.blocks).__contains__, blocks))
    if tabulate_arithmetic(function, blocks, derivations, tables) or has_fewer_branches:
        remove_dead_code(function)
        tidy(function)
