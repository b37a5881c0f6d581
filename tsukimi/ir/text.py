"""The IR as text, for `--dump-ir`, tests and the verifier's complaints."""

import json
from collections.abc import Iterable

from tsukimi.ir.model import Const, Edge, Function, Instr, Module, Op, Temp, Value, short_name
from tsukimi_runtime.values import THIS, Array, Recipe


def format_module(module: Module) -> str:
    variables = [f"var {v.name}: {short_name(v.type.name)}  # {v.storage.name.lower()}\n" for v in module.variables]
    return "\n".join(["".join(variables), *map(format_function, module.functions)])


def format_function(function: Function) -> str:
    numbers: dict[Temp, int] = {}
    labels = {block: f"b{index}" for index, block in enumerate(function.blocks)}

    def value(item: Value) -> str:
        if isinstance(item, Const):
            return _format_constant(item)
        return f"%{item.name}{'.' if item.name else ''}{numbers.setdefault(item, len(numbers))}"

    def values(items: Iterable[Value]) -> str:
        return ", ".join(map(value, items))

    def edge(item: Edge) -> str:
        return labels.get(item.block, "b?") + (f"({values(item.args)})" if item.args else "")

    def instruction(instr: Instr) -> str:
        results = f"{values(instr.results)} = " if instr.results else ""
        if instr.op is Op.EXTERN:
            return f"{results}{short_name(instr.target.owner)}.{instr.target.member}({values(instr.args)})"
        if instr.op is Op.CALL:
            return f"{results}call {instr.target.name}({values(instr.args)})"
        edges = [edge(item) for item in instr.edges]
        if instr.op is Op.SWITCH:
            edges = [f"{key}: {target}" for key, target in zip((*instr.target, "else"), edges, strict=True)]
        variable = [instr.target.name] if instr.op in (Op.LOAD, Op.STORE) else []
        return f"{results}{instr.op.name.lower()} {', '.join([*variable, *map(value, instr.args), *edges])}".rstrip()

    lines = [f"entry {function.export}" if function.export else f"func {function.name}"]
    for block in function.blocks:
        parameters = ", ".join(f"{value(parameter)}: {short_name(parameter.type.name)}" for parameter in block.params)
        lines.append(f"{labels[block]}({parameters}):" if parameters else f"{labels[block]}:")
        lines.extend("    " + instruction(instr) for instr in (*block.instrs, block.exit))
    return "\n".join(lines) + "\n"


def _format_constant(constant: Const) -> str:
    match constant.value:
        case None:
            return "default" if constant.type.is_value else "null"
        case bool() | str() as value:
            return json.dumps(value)
        case Array(element_type=element, items=items):
            return f"{short_name(element)}[{len(items)}]"
        case Recipe(udon_type=type_name):
            return f"new {short_name(type_name)}"
        case value:
            return "this" if value is THIS else str(value)
