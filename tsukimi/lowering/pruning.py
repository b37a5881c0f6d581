"""Edits that need the whole program: each removes something that was emitted before it was known to be needless."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir import externs as operators
from tsukimi.ir.model import OBJECT, STRING, TYPE, Block, Function, HeapVariable, Instr, Op, Value, const
from tsukimi.lowering.context import Program, refuse
from tsukimi.lowering.functions import called_functions
from tsukimi.semantics.declarations import display
from tsukimi_diagnostics.rules.lowering import INITIALISER_NOT_CONSTANT
from tsukimi_diagnostics.rules.unsupported import MEMBER_NOT_EXPOSED
from tsukimi_runtime.values import Recipe

_FIELD_ACCESS: Final = (operators.get_element(OBJECT), operators.set_element(OBJECT))


def finish(program: Program) -> None:
    entries = list(program.entries.values())
    reached = called_functions(entries)
    trivial = {item.function for item in program.requests.values() if item.is_late and _is_trivial(item.function)}
    constants = _constant_statics(program, reached)
    halts = _NullReceivers()
    needless = {check for check, call in program.null_checks if halts.halts_at_once(call.target, 0)}
    for function in reached:
        _rewrite(function, trivial, constants, needless)
    program.module.functions = called_functions(entries)
    program.module.variables = [variable for variable in program.variables.values() if variable not in constants]
    _refuse_unexposed(program)
    _number_namesakes(program.module.functions)


def _constant_statics(program: Program, reached: Sequence[Function]) -> dict[object, Value]:
    stored = {instr.target for function in reached for instr in function.instructions() if instr.op is Op.STORE}
    return {
        variable: const(variable.type, variable.initial)
        for static in program.statics.values()
        for variable in static.variables
        if variable not in stored and _is_scalar(variable)
    }


def _is_scalar(variable: HeapVariable) -> bool:
    return (variable.type.is_value or variable.type in (STRING, TYPE)) and not isinstance(variable.initial, Recipe)


def _is_trivial(function: Function) -> bool:
    """A late function that found no type to test for only returns its argument, or calls one extern."""
    (first, *others) = function.blocks
    is_short = len(first.instrs) <= 1 and all(instr.op is Op.EXTERN for instr in first.instrs)
    return not others and is_short and first.exit.op is Op.RETURN


def _rewrite(function: Function, trivial: set[Function], constants: dict[object, Value], needless: set[Instr]) -> None:
    replaced: dict[Value, Value] = {}
    for block in function.blocks:
        kept = []
        for instr in block.instrs:
            if instr.op is Op.LOAD and instr.target in constants:
                replaced[instr.results[0]] = constants[instr.target]
            elif instr.op is Op.CALL and instr.target in trivial:
                kept += _inline(instr, replaced)
            elif instr not in needless:
                kept.append(instr)
        block.instrs = kept
    cfg.replace_values(function, replaced)


def _inline(call: Instr, replaced: dict[Value, Value]) -> list[Instr]:
    """The instructions of a trivial callee. What stands for the call's results goes into `replaced`."""
    body = call.target.blocks[0]
    known = {parameter: replaced.get(arg, arg) for parameter, arg in zip(body.params, call.args, strict=True)}
    copies = []
    for instr in body.instrs:
        copies.append(operators.call(instr.target, [known.get(arg, arg) for arg in instr.args], call.position))
        known.update(zip(instr.results, copies[-1].results, strict=True))
    replaced.update(zip(call.results, (known.get(arg, arg) for arg in body.exit.args), strict=True))
    return copies


class _NullReceivers:
    """Finds the methods that halt on a null `this` before they do anything else. Their callers need no check."""

    def __init__(self) -> None:
        self._known: dict[tuple[Function, int | None], bool] = {}

    def halts_at_once(self, function: Function, parameter: int | None) -> bool:
        """If that parameter is null, or in any case if there is none."""
        if (function, parameter) not in self._known:
            self._known[function, parameter] = False
            this = None if parameter is None else function.blocks[0].params[parameter]
            halting: set[Block] = set()
            for block in reversed(function.blocks):  # A loop's back edge then counts as not halting.
                outcome = self._outcome(block, this)
                is_passed_on = block.exit.op is not Op.RETURN and halting.issuperset(block.successors())
                if block.exit.op is Op.UNREACHABLE or (is_passed_on if outcome is None else outcome):
                    halting.add(block)
            self._known[function, parameter] = function.blocks[0] in halting
        return self._known[function, parameter]

    def _outcome(self, block: Block, this: Value | None) -> bool | None:
        """True if it halts, False if it has an effect first, and None if it does neither."""
        for instr in block.instrs:
            if instr.op is Op.CALL:
                return self.halts_at_once(instr.target, instr.args.index(this) if this and this in instr.args else None)
            if instr.target in _FIELD_ACCESS and instr.args[0] is this:
                return True
            if instr.op is Op.STORE or (instr.op is Op.EXTERN and ".__op_" not in instr.target.signature):
                return False
        return None


def _refuse_unexposed(program: Program) -> None:
    if not program.unexposed:
        return
    for function in program.module.functions:
        for instr in function.instructions():
            if instr.op is Op.EXTERN and (use := program.unexposed.get(instr.target)):
                refuse(
                    INITIALISER_NOT_CONSTANT if use.in_initialiser else MEMBER_NOT_EXPOSED,
                    use.span,
                    member=display(use.member),
                )


def _number_namesakes(functions: Sequence[Function]) -> None:
    seen: Counter[str] = Counter()
    for function in functions:
        name = function.name
        seen[name] += 1
        if seen[name] > 1:
            function.name = f"{name}.{seen[name]}"
