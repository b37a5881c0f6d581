"""What one call of each method costs, estimated without running it.

The estimate is taken from IR that is simplified but neither inlined nor unrolled, where each method is still a function
of its own. It counts the methods that this one calls in the same program, but not the work of other behaviours.
"""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Final, NamedTuple

from tsukimi.ir.analysis.calls import CallGraph
from tsukimi.ir.model import Block, Const, Function, Instr, Module, Op, Position, Temp
from tsukimi.lsp.members import key_of, members_in
from tsukimi.project.compile import LOWERED, Compilation, Generation, compile_file
from tsukimi.semantics.symbols import Method
from tsukimi_runtime.costs import WEIGHTS, cost_of
from tsukimi_runtime.vm.heap import CHEAP_TO_COPY

_PASSES: Final = ("boolean-branches", "simplify", "dead-stores", "boxes", "concatenation")
_CALL_AND_RETURN: Final = cost_of({"PUSH": 2, "JUMP": 1, "COPY": 1, "JUMP_INDIRECT": 1})
_BRANCH: Final = cost_of({"PUSH": 1, "JUMP_IF_FALSE": 1})
_JUMP_TABLE: Final = cost_of({"PUSH": 3, "EXTERN": 1, "JUMP_INDIRECT": 1})


class Cost(NamedTuple):
    least: float
    most: float  # With one turn of each loop.
    repeats: bool = False  # It loops or recurses, so there is no limit.

    def __str__(self) -> str:
        least, most = f"{self.least:,.1f}", f"{self.most:,.1f}"
        figures = least if least == most else f"{least} to {most}"
        return f"cost {figures}{', and more as it repeats' if self.repeats else ''}"


def method_costs(compilation: Compilation, name: str, target: str) -> dict[str, Cost] | None:
    """Of the methods in the file `name` that the program of `target` holds, by key. None if there is no program."""
    from tsukimi.passes.pipeline import run_passes  # Only the background process needs the optimiser.

    costs: dict[Function, Cost] = {}
    ends: dict[Function, Position] = {}

    def observe(stage: str, module: Module) -> None:
        if stage == LOWERED:
            # A function starts at its caller's position, but ends at one of its own.
            for function in module.functions:
                if (end := _last_block(function).exit.position) and end.file.path == name:
                    ends[function] = end
            run_passes(module, _PASSES)
            for cycle in CallGraph(module).cycles:
                costs.update({function: _function_cost(function, costs) for function in cycle})

    if not compile_file(compilation, target, Generation(0, observe)).programs:
        return None
    return _costs_by_method(compilation, name, costs, ends)


def _costs_by_method(
    compilation: Compilation, name: str, costs: Mapping[Function, Cost], ends: Mapping[Function, Position]
) -> dict[str, Cost]:
    by_name: dict[str, list[Function]] = {}
    for function in ends.keys() & costs.keys():
        by_name.setdefault(ends[function].method, []).append(function)
    found = {}
    for method in members_in(compilation, name):
        if isinstance(method, Method) and method.declaration:
            node, file = method.declaration.node, method.declaration.scope.file
            written = range(file.line_of(node.start_byte), file.line_of(node.end_byte) + 1)
            # A generic method has a function for each of its type arguments, and overloads share a name.
            named = by_name.get(f"{method.owner.name}.{method.name}", ())
            if own := [costs[function] for function in named if ends[function].line in written]:
                least, most, repeats = zip(*own, strict=True)
                found[key_of(method)] = Cost(min(least), max(most), any(repeats))
    return found


def _last_block(function: Function) -> Block:
    return next((block for block in function.blocks if block.exit.op is Op.RETURN), function.blocks[-1])


def _function_cost(function: Function, callees: Mapping[Function, Cost]) -> Cost:
    """The shortest and longest paths. Blocks are in reverse postorder, so an edge that leads back closes a loop."""
    order = {block: number for number, block in enumerate(function.blocks)}
    least, most = dict.fromkeys(order, inf), dict.fromkeys(order, 0.0)  # To the start of each block.
    least[function.blocks[0]] = 0.0
    ends: dict[Block, tuple[float, float]] = {}
    turns: dict[Block, float] = {}
    repeats = False
    for block in function.blocks:
        own = _sum(_instruction_cost(instr, callees) for instr in (*block.instrs, block.exit))
        repeats |= own.repeats
        low, high = ends[block] = least[block] + own.least, most[block] + own.most
        for edge in block.exit.edges:
            moves = sum(_copy_cost(arg) for arg in edge.args if isinstance(arg, Const))
            if order[edge.block] <= order[block]:
                turns[edge.block] = max(turns.get(edge.block, 0.0), high + moves - most[edge.block])
            else:
                least[edge.block] = min(least[edge.block], low + moves)
                most[edge.block] = max(most[edge.block], high + moves)
    returns = [ends[block] for block in function.blocks if block.exit.op is Op.RETURN] or list(ends.values())
    lows, highs = zip(*returns, strict=True)
    return Cost(min(lows), max(highs) + sum(turns.values()), repeats or bool(turns))


def _instruction_cost(instr: Instr, callees: Mapping[Function, Cost]) -> Cost:
    cost = 0.0
    match instr.op:
        case Op.CALL:
            passing = _CALL_AND_RETURN + sum(map(_copy_cost, instr.args))
            return _sum([Cost(passing, passing), callees.get(instr.target, Cost(0.0, 0.0, repeats=True))])
        case Op.EXTERN:
            cost = WEIGHTS["EXTERN"] + WEIGHTS["PUSH"] * len(instr.target.operands)
        case Op.STORE:
            # An extern writes straight to its destination.
            (value,) = instr.args
            is_computed = isinstance(value, Temp) and value.source and value.source.op is Op.EXTERN
            cost = 0.0 if is_computed else _copy_cost(value)
        case Op.BRANCH:
            cost = _BRANCH
        case Op.SWITCH:
            cost = _JUMP_TABLE
    return Cost(cost, cost)


def _copy_cost(value: Const | Temp) -> float:
    return 2 * WEIGHTS["PUSH"] + WEIGHTS["COPY" if value.type.name in CHEAP_TO_COPY else "COPY_OTHER"]


def _sum(costs: Iterable[Cost]) -> Cost:
    least, most, repeats = zip(*costs, strict=True)
    return Cost(sum(least), sum(most), any(repeats))
