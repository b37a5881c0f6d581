"""Keeps a COPY of a reference from changing its destination's type, which costs up to ten externs.

A parameter or result takes the type of the references that it receives. If those differ it is an Object, and each
typed reference is boxed on its way in, as is one that is stored in a field of type Object.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tsukimi.ir import cfg
from tsukimi.ir.model import OBJECT, Block, Const, Function, Instr, Module, Op, Temp, UdonType, Value, const


def match_reference_types(module: Module) -> None:
    returned = {function: [Temp(type) for type in function.result_types] for function in module.functions}
    received: defaultdict[Temp, list[Value]] = defaultdict(list)
    for function in module.functions:
        for args, receivers in (pair for block in function.blocks for pair in _transfers(block, returned[function])):
            for arg, receiver in zip(args, receivers, strict=True):
                if not receiver.type.is_value:
                    received[receiver].append(arg)
        for call in (instr for instr in function.instructions() if instr.op is Op.CALL):
            for result, source in zip(call.results, returned[call.target], strict=True):
                if not result.type.is_value:
                    received[result].append(source)
    for receiver, type in _infer(received).items():
        receiver.type = type
    for function in module.functions:
        function.result_types = tuple(result.type for result in returned[function])
        _box_mismatches(function)


def _transfers(block: Block, results: list[Temp]) -> Iterator[tuple[list[Value], list[Temp]]]:
    """Each list of arguments that the block passes, with the values that receive them."""
    for instr in block.instrs:
        if instr.op is Op.CALL:
            yield instr.args, instr.target.blocks[0].params
    if block.exit.op is Op.RETURN:
        yield block.exit.args, results
    for edge in block.exit.edges:
        yield edge.args, edge.block.params


def _infer(received: dict[Temp, list[Value]]) -> dict[Temp, UdonType]:
    """A receiver that only ever gets null is left out."""
    readers: defaultdict[Value, list[Temp]] = defaultdict(list)
    for receiver, args in received.items():
        for arg in args:
            readers[arg].append(receiver)
    types: dict[Temp, UdonType] = {}
    waiting: list[tuple[Value, UdonType]] = [
        (value, value.type) for value in readers if value not in received and not value.is_null
    ]
    for value, type in waiting:
        for reader in readers.get(value, ()):
            joined = type if types.get(reader, type) is type else OBJECT
            if types.get(reader) is not joined:
                types[reader] = joined
                waiting.append((reader, joined))
    return types


def _box_mismatches(function: Function) -> None:
    for block in function.blocks:
        instrs: list[Instr] = []
        for instr in (*block.instrs, block.exit):
            if instr.op is Op.CALL:
                instrs += _boxes(instr.args, [parameter.type for parameter in instr.target.blocks[0].params], instr)
            elif instr.op is Op.STORE or instr.op is Op.RETURN:
                instrs += _boxes(instr.args, [instr.target.type] if instr.target else function.result_types, instr)
            instrs.append(instr)
        block.instrs = instrs[:-1]
        for edge in block.exit.edges:
            if boxes := _boxes(edge.args, [parameter.type for parameter in edge.block.params], block.exit):
                cfg.split_edge(block, edge).instrs = boxes
    cfg.order_blocks(function)


def _boxes(args: list[Value], types: Sequence[UdonType], at: Instr) -> list[Instr]:
    """Replaces the arguments that need it. A reference in a box is still the same object."""
    boxes = []
    for position, (arg, type) in enumerate(zip(args, types, strict=True)):
        if type is not OBJECT or arg.type is OBJECT:
            continue
        if isinstance(arg, Const) and (arg.value is None or isinstance(arg.value, str)):
            args[position] = const(OBJECT, arg.value)
        else:
            boxes.append(Instr(Op.BOX, None, [arg], at.position, (OBJECT,)))
            args[position] = boxes[-1].results[0]
    return boxes
