"""Patterns and the choice among the cases of a switch, as branches."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tsukimi.ir.model import BOOLEAN, INT32, INTEGER_RANGES, TRUE, Block, Value, const
from tsukimi.lowering.bodies import calls, conditions, expressions, pattern_reads, places
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.objects import conversions, possible_types, type_tests
from tsukimi.lowering.operations import enums, numerics
from tsukimi.lowering.representation.type_kinds import is_general, is_instance_of
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import NULL, NullableType, Special, Type, Variable
from tsukimi.semantics.type_facts import is_api, is_enum, without_nullable
from tsukimi.semantics.walk import descendants


class Choice(NamedTuple):
    pattern: tree.Pattern
    guard: tree.Expr | None
    block: Block


def choose(frame: Frame, subject: tree.Expr, choices: Sequence[Choice], otherwise: Block) -> None:
    """Goes to the first choice that matches. Neighbouring constants without guards are tested by one switch."""
    code = frame.code
    operand = calls.operand_of(frame, subject)
    pattern_reads.prepare(frame, [choice.pattern for choice in choices])
    is_integer = operand.type is frame.type_of(subject) and _is_integer(frame, operand.type)
    run: dict[int, Block] = {}

    def end_run(default: Block) -> None:
        branch_on_integer(frame, enums.to_number(frame, frame.load(operand)[0], operand.type), run, default)
        run.clear()

    for pattern, guard, block in choices:
        constants = _constants(pattern) if is_integer and not guard else None
        for constant in constants or ():
            run.setdefault(constant, block)
        if constants is not None:
            continue
        if run:
            end_run(following := code.new_block())
            code.enter(following)
        matched, following = code.new_block() if guard else block, code.new_block()
        match(frame, operand, pattern, matched, following)
        if guard:
            code.enter(matched)
            conditions.branch(frame, guard, block, following)
        code.enter(following)
    if run:
        end_run(otherwise)
    else:
        code.jump(otherwise)


def branch_on_integer(frame: Frame, value: Value, cases: Mapping[int, Block], default: Block) -> None:
    if cases and numerics.promoted(value.type) is INT32:
        frame.code.switch(numerics.promote(frame.code, value), cases, default)
        return
    for constant, block in cases.items():
        frame.forbid(frame.binary("==", value, const(value.type, constant)), block)
    frame.code.jump(default)


def match(frame: Frame, operand: Operand, pattern: tree.Pattern, yes: Block, no: Block) -> None:
    code = frame.code
    match pattern:
        case tree.AnyPattern(variable=variable):
            if variable:
                frame.assign(variable, conversions.coerce(frame, operand, frame.resolve(variable.type)))
            code.jump(yes)
        case tree.NullPattern():
            branch_on_null(frame, operand, yes, no)
        case tree.ValuePattern():
            _match_value(frame, operand, pattern, yes, no)
        case tree.TypePattern():
            _narrow(frame, operand, pattern, no)
            for part in pattern.parts:
                match(
                    frame, pattern_reads.operand_of(frame, part.value), part.pattern, following := code.new_block(), no
                )
                code.enter(following)
            code.jump(yes)
        case tree.NotPattern():
            match(frame, operand, pattern.operand, no, yes)
        case tree.BinaryPattern():
            undecided = code.new_block()
            match(frame, operand, pattern.left, *((undecided, no) if pattern.operator == "and" else (yes, undecided)))
            code.enter(undecided)
            match(frame, operand, pattern.right, yes, no)


def branch_on_null(frame: Frame, operand: Operand, yes: Block, no: Block) -> None:
    if isinstance(operand.type, NullableType):
        conditions.branch_on(frame, operand.place[0].load(frame.code), no, yes)
    elif operand.type.is_value_type:
        frame.code.jump(no)
    else:
        frame.code.branch(frame.is_null(frame.load(operand)[0]), yes, no)


def _is_integer(frame: Frame, type: Type) -> bool:
    return (is_enum(type) or is_api(type)) and enums.number_type(frame, type) in INTEGER_RANGES


def _constants(pattern: tree.Pattern) -> list[int] | None:
    match pattern:
        case tree.ValuePattern(operator="==", value=tree.Literal(value=int(value))):
            return [value]
        case tree.BinaryPattern(operator="or"):
            left, right = _constants(pattern.left), _constants(pattern.right)
            return left + right if left and right else None
    return None


def _match_value(frame: Frame, operand: Operand, pattern: tree.ValuePattern, yes: Block, no: Block) -> None:
    literal, type = pattern.value, frame.type_of(pattern.value)
    (value,), (wanted,) = frame.load(operand), expressions.literal(frame, literal)
    if value.type is BOOLEAN:
        conditions.branch_on(frame, value, *((yes, no) if literal.value else (no, yes)))
        return
    if isinstance(literal.value, float) and math.isnan(literal.value):
        matches = frame.binary("!=", value, value)
    else:
        matches = conditions.compare_values(frame, pattern.operator, value, wanted) or frame.binary(
            pattern.operator, enums.to_number(frame, value, type), enums.to_number(frame, wanted, type)
        )
    frame.code.branch(matches, yes, no)


def _is_read(frame: Frame, variable: Variable) -> bool:
    assert frame.body
    return any(places.names_variable(node, variable) for node in descendants(frame.body.block))


def _narrow(frame: Frame, operand: Operand, pattern: tree.TypePattern, no: Block) -> None:
    """Goes on only if the operand has the type of the pattern's variable, and assigns that."""
    code, target = frame.code, frame.resolve(pattern.variable.type)
    tested = without_nullable(target)
    if isinstance(operand.type, NullableType):
        frame.require(operand.place[0].load(code), no)
        operand = Operand(operand.place[1:], operand.type.underlying)
    if operand.type is NULL or (operand.type.is_value_type and not is_instance_of(operand.type, tested)):
        code.jump(no)
        return
    if operand.type.is_value_type:
        frame.assign(pattern.variable, conversions.coerce(frame, operand, target))
        return
    (reference,) = frame.load(operand)
    type_tests.branch_on_type(frame, reference, operand.type, tested, matched := code.new_block(), no)
    code.enter(matched)
    possible_types.note_conversion(frame.program, operand.type, tested)
    if tested.special is Special.ARRAY and is_general(operand.type) and _is_read(frame, pattern.variable):
        conversions.require_native_array(frame, reference)
    values = conversions.open_box(frame, reference, tested)
    frame.assign(pattern.variable, values if tested is target else [TRUE, *values])
