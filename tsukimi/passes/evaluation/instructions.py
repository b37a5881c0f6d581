"""Chooses how each instruction is evaluated, and evaluates those of variables, boxes and calls."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Final, TypeAlias

from tsukimi.ir import externs
from tsukimi.ir.analysis.writes import Writes
from tsukimi.ir.effects import PRIMITIVES, Kind, effects_of
from tsukimi.ir.folding import fold
from tsukimi.ir.model import BOOLEAN, CHAR, INT32, Const, Extern, Instr, Op, Temp, Value, const
from tsukimi.ir.properties import kind_of
from tsukimi.passes.evaluation import conditions, conversions, elements, integers, intervals, pure_externs
from tsukimi.passes.evaluation.references import assume_present
from tsukimi.passes.evaluation.state import State

# Takes the old instruction and its new arguments. Gives its one result, or a sequence of them.
Evaluator: TypeAlias = Callable[[State, Instr, list[Value]], Value | Sequence[Value]]
# An old instruction, its evaluator, and whether to try folding first.
Step: TypeAlias = tuple[Instr, Evaluator, bool]


def step_for(instr: Instr) -> Step:
    if instr.op is Op.EXTERN:
        return instr, _extern_evaluator(instr.target), effects_of(instr.target).kind is Kind.PURE
    return instr, _EVALUATORS[instr.op], False


def evaluate(state: State, old: Instr, args: list[Value]) -> Value:
    """Evaluates an instruction that has one result."""
    _, evaluator, folds = step_for(old)
    result = (folds and fold(old.target, args)) or evaluator(state, old, args)
    return result if isinstance(result, (Temp, Const)) else result[0]


@cache
def _extern_evaluator(extern: Extern) -> Evaluator:
    effects = effects_of(extern)
    operator = effects.operator
    match effects.kind:
        case Kind.GET:
            return elements.evaluate_get
        case Kind.SET:
            return elements.evaluate_set
        case Kind.NEW_ARRAY:
            return elements.evaluate_new_array
        case Kind.PURE if operator == "length":
            return elements.evaluate_length
        case Kind.PURE if operator in externs.COMPARISONS:
            return conditions.evaluate_comparison
        case Kind.PURE if operator in intervals.OPERATIONS and all(type is INT32 for type, _ in extern.operands):
            return integers.evaluate_integer
        case Kind.PURE if operator == "convert":
            return conversions.evaluate_conversion
        case Kind.PURE if operator in ("!", "&", "|", "^") and extern.input_types[0] is BOOLEAN:
            return conditions.evaluate_logic
        case Kind.PURE:
            return pure_externs.evaluate_pure
        case Kind.TEXT:
            return _evaluate_text
        case Kind.OBSERVE if extern.owner == "SystemBitConverter" and len(extern.input_types) == 2:
            return conversions.evaluate_reinterpretation
    return _evaluate_effect


def _evaluate_load(state: State, old: Instr, args: list[Value]) -> Value:
    value = state.memory.variables.get(old.target)
    if value is None:
        value = state.memory.variables[old.target] = state.keep(old, args).results[0]
    return value


def _evaluate_store(state: State, old: Instr, args: list[Value]) -> tuple[()]:
    held = state.memory.variables.get(old.target)
    if held is None or state.output.known(held) is not args[0]:
        state.keep(old, args)
        state.memory.variables[old.target] = args[0]
    return ()


def _evaluate_box(state: State, old: Instr, args: list[Value]) -> Value:
    (box,) = state.keep(old, args).results
    assume_present(state, box)
    return box


def _evaluate_unbox(state: State, old: Instr, args: list[Value]) -> Value:
    type, (box,) = old.results[0].type, args
    if _unboxed(box).type is type:
        return _unboxed(box)
    if box.is_null:
        return const(type)
    return state.keep_once(old, args, (Op.UNBOX, type, box))[0]


def _unboxed(value: Value) -> Value:
    return value.source.args[0] if value.source and value.source.op is Op.BOX else value


def _evaluate_text(state: State, old: Instr, args: list[Value]) -> Value | Sequence[Value]:
    """These externs do not care which box a value is in."""
    args = [_unboxed(arg) for arg in args]
    source, target = args[0].type, old.results[0].type
    if old.target.owner == "SystemConvert" and len(args) == 1 and {source, target} <= PRIMITIVES - {CHAR}:
        return evaluate(state, externs.call(externs.conversion(source, target), (), old.position), args)
    if kind_of(externs.call(old.target, args, None)) is Kind.PURE:
        return fold(old.target, args) or state.keep_once(old, args, (old.target, *args))
    return state.keep(old, args).results


def _evaluate_effect(state: State, old: Instr, args: list[Value]) -> Sequence[Value]:
    instr = state.keep(old, args)
    if old.op is Op.CALL:
        state.memory.forget(state.callees[old.target], state.output.scope)
    elif effects_of(old.target).writes_arrays:  # As every extern that may re-enter does.
        state.memory.forget(Writes.of([instr], state.callees), state.output.scope)
    return instr.results


_EVALUATORS: Final[dict[Op, Evaluator]] = {
    Op.LOAD: _evaluate_load,
    Op.STORE: _evaluate_store,
    Op.BOX: _evaluate_box,
    Op.UNBOX: _evaluate_unbox,
    Op.CALL: _evaluate_effect,
}
