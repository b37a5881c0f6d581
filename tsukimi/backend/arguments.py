"""Makes calls pass nothing but control.

Each function gets a heap variable for each parameter and result, which callers store and load like fields.
"""

from tsukimi.backend.heap import slot_name
from tsukimi.ir.model import Function, HeapVariable, Instr, Module, Op, Storage, Temp, UdonType


def pass_through_variables(module: Module) -> None:
    def add_variable(type: UdonType, name: str) -> HeapVariable:
        module.variables.append(HeapVariable(slot_name("x", len(module.variables), name), type, Storage.INTERNAL))
        return module.variables[-1]

    parameters: dict[Function, list[HeapVariable]] = {}
    for function in module.functions:
        parameters[function] = [add_variable(each.type, each.name) for each in function.blocks[0].params]
    results: dict[Function, list[HeapVariable]] = {}
    for function in module.functions:
        results[function] = [add_variable(type, "result") for type in function.result_types]

    for function in module.functions:
        for block in function.blocks:
            instrs: list[Instr] = []
            if block is function.blocks[0]:
                instrs += _loads(parameters[function], block.params, (block.instrs or [block.exit])[0])
                block.params = []
            for instr in block.instrs:
                if instr.op is Op.CALL:
                    instrs += [*_stores(parameters[instr.target], instr), instr]
                    instrs += _loads(results[instr.target], instr.results, instr)
                    instr.args, instr.results = [], []
                else:
                    instrs.append(instr)
            if block.exit.op is Op.RETURN:
                instrs += _stores(results[function], block.exit)
                block.exit.args = []
            block.instrs = instrs


def _stores(variables: list[HeapVariable], at: Instr) -> list[Instr]:
    return [Instr(Op.STORE, variable, [arg], at.position) for variable, arg in zip(variables, at.args, strict=True)]


def _loads(variables: list[HeapVariable], values: list[Temp], at: Instr) -> list[Instr]:
    loads = []
    for variable, value in zip(variables, values, strict=True):
        value.source = Instr(Op.LOAD, variable, [], at.position)
        value.source.results = [value]
        loads.append(value.source)
    return loads
