"""Checks that a module is well formed. Tests run it after lowering and after each pass."""

from collections.abc import Iterator, Sequence
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.analysis.dominators import Dominators
from tsukimi.ir.model import BOOLEAN, INT32, OBJECT, Block, Function, Instr, Module, Op, Temp, UdonType, Value
from tsukimi.ir.text import format_function

_EDGE_COUNTS: Final = {Op.JUMP: 1, Op.BRANCH: 2, Op.RETURN: 0, Op.UNREACHABLE: 0}


class InvalidIR(AssertionError):
    """A fault of the compiler, never of the user's program."""


def verify(module: Module, stage: str) -> None:
    known = {*module.functions, *module.variables}
    for function in module.functions:
        if fault := next(_faults(function, known), None):
            raise InvalidIR(f"after {stage}: {fault}\n{format_function(function)}")


def _faults(function: Function, known: set[object]) -> Iterator[str]:
    ordered = Function("", blocks=function.blocks)
    cfg.order_blocks(ordered)
    if set(ordered.blocks) != set(function.blocks):
        yield "its blocks are not the reachable ones"
    incoming = cfg.incoming_edges(ordered)
    if incoming[function.blocks[0]]:
        yield "an edge leads to the first block"
    if function.export and (function.blocks[0].params or function.result_types):
        yield "an entry point takes or returns a value"
    dominators = Dominators(ordered, incoming)
    homes = cfg.defining_blocks(function)
    defined: set[Temp] = set()
    for number, block in enumerate(function.blocks):
        defined.update(block.params)
        for instr in (*block.instrs, block.exit):
            where = f"b{number}: {instr.op.name.lower()}"
            for arg in (*instr.args, *(arg for edge in instr.edges for arg in edge.args)):
                if isinstance(arg, Temp) and not (arg in defined and dominators.dominates(homes[arg], block)):
                    yield f"{where} reads a value whose definition does not dominate it"
            yield from (f"{where} {fault}" for fault in _own_faults(instr, block, function, known))
            if any(result in defined or result.source is not instr for result in instr.results):
                yield f"{where} has a result that is defined elsewhere"
            defined.update(instr.results)


def _own_faults(instr: Instr, block: Block, function: Function, known: set[object]) -> Iterator[str]:
    edge_count = len(instr.target) + 1 if instr.op is Op.SWITCH else _EDGE_COUNTS.get(instr.op)
    is_terminator = edge_count is not None
    if is_terminator != (instr is block.exit) or len(instr.edges) != (edge_count or 0):
        yield "is out of place, or has the wrong number of edges"
    if instr.op in (Op.CALL, Op.LOAD, Op.STORE) and instr.target not in known:
        yield f"names {instr.target.name}, which is not in the module"
    if not _is_well_typed(instr, function):
        name = instr.target.signature if instr.op is Op.EXTERN else ""
        yield f"{name} cannot take {[arg.type for arg in instr.args]}"
    for edge in instr.edges:
        if not _fit(edge.args, [parameter.type for parameter in edge.block.params]):
            yield "passes arguments that do not fit its target"


def _fit(values: Sequence[Value], types: Sequence[UdonType]) -> bool:
    return len(values) == len(types) and all(map(UdonType.accepts, types, (value.type for value in values)))


def _is_well_typed(instr: Instr, function: Function) -> bool:
    args, results, target = instr.args, instr.results, instr.target
    match instr.op:
        case Op.EXTERN:
            inputs = target.input_types
            return (
                len(args) == len(inputs)
                and all(arg.type is type or not type.is_value for arg, type in zip(args, inputs, strict=True))
                and _fit(results, target.result_types)
            )
        case Op.LOAD:
            return not args and _fit(results, [target.type])
        case Op.STORE:
            return _fit(args, [target.type])
        case Op.CALL:
            parameters = [parameter.type for parameter in target.blocks[0].params]
            return not target.export and _fit(args, parameters) and _fit(results, target.result_types)
        case Op.BOX:
            return args[0].type.is_value and _fit(results, [OBJECT])
        case Op.UNBOX:
            return _fit(args, [OBJECT]) and results[0].type.is_value
        case Op.BRANCH:
            return _fit(args, [BOOLEAN])
        case Op.SWITCH:
            return _fit(args, [INT32]) and len(set(target)) == len(target)
        case Op.RETURN:
            return _fit(args, function.result_types)
    return not args
