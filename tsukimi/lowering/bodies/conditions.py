"""Conditions as branches, since every Boolean operator would cost an extern."""

from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.model import BOOLEAN, INT32, INTEGER_RANGES, STRING, Block, Const, Value, const
from tsukimi.lowering import externs
from tsukimi.lowering.bodies import calls, expressions, pattern_reads, patterns
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.operations import enums, equality, numerics
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import NullableType, Special, Type
from tsukimi.semantics.type_facts import is_api

COMPARISONS: Final = frozenset(operators.COMPARISONS)


def branch(frame: Frame, expr: tree.Expr, yes: Block, no: Block) -> None:
    code = frame.code
    match expr:
        case tree.Unary(operator="!"):
            branch(frame, expr.operand, no, yes)
        case tree.Logical():
            undecided = code.new_block()
            branch(frame, expr.left, *((undecided, no) if expr.operator == "&&" else (yes, undecided)))
            code.enter(undecided)
            branch(frame, expr.right, yes, no)
        case tree.IsPattern():
            operand = calls.operand_of(frame, expr.operand)
            pattern_reads.prepare(frame, [expr.pattern])
            patterns.match(frame, operand, expr.pattern, yes, no)
        case tree.Let():
            expressions.bind_let(frame, expr)
            branch(frame, expr.result, yes, no)
        case tree.Conditional() if known_truth(frame, expr.condition) is None:
            first, second = code.new_block(), code.new_block()
            branch(frame, expr.condition, first, second)
            for block, arm in ((first, expr.when_true), (second, expr.when_false)):
                code.enter(block)
                branch(frame, arm, yes, no)
        case tree.Binary(operator="==" | "!=", right=tree.Literal(value=bool(wanted))):
            branch(frame, expr.left, *((yes, no) if wanted == (expr.operator == "==") else (no, yes)))
        case _:
            branch_on(frame, expressions.lower_value(frame, expr), yes, no)


def branch_on(frame: Frame, condition: Value, yes: Block, no: Block) -> None:
    if isinstance(condition, Const):
        frame.code.jump(yes if condition.value else no)
    else:
        frame.code.branch(condition, yes, no)


def known_truth(frame: Frame, expr: tree.Expr) -> bool | None:
    """The value of a condition that the type arguments decide. The arm that it rules out must not be lowered."""
    match expr:
        case tree.Literal(value=bool(value)):
            return value
        case tree.Unary(operator="!"):
            known = known_truth(frame, expr.operand)
            return None if known is None else not known
        case tree.Call(target=target) if target.method.name == "IsNative" and is_api(target.owner):
            return equality.compares_natively(frame, frame.resolve(target.type_arguments[0]))
    return None


def compare(frame: Frame, expr: tree.Binary) -> Value:
    type = frame.type_of(expr.left)
    if not type.is_value_type and not (type.special is expr.right.type.special is Special.STRING):
        return _compare_references(frame, expr)
    left, right = _before_promotion(frame, expr.left), _before_promotion(frame, expr.right)
    # Two values of one narrow or enum type can be compared as they are, which saves converting each.
    for narrow in (left.type, right.type):
        first, second = _exactly_as(frame, left, narrow), _exactly_as(frame, right, narrow)
        if first and second and (result := compare_values(frame, expr.operator, first, second)):
            return result
    first, second = (enums.convert(frame, frame.load(side)[0], side.type, type) for side in (left, right))
    return frame.binary(expr.operator, first, second)


def compare_values(frame: Frame, operator: str, left: Value, right: Value) -> Value | None:
    """None for what an API enum has no one extern for."""
    if left.type in numerics.NUMBERS or left.type is BOOLEAN:
        return frame.binary(operator, left, right)
    if not left.type.is_value:
        return frame.code.compute(operators.binary(operator, STRING), left, right)
    if operator not in ("==", "!="):
        return None
    equal = frame.code.compute(externs.OBJECTS_EQUAL, left, right)
    return equal if operator == "==" else frame.negate(equal)


def _before_promotion(frame: Frame, expr: tree.Expr) -> Operand:
    if isinstance(expr, tree.Convert) and expr.kind is tree.ConversionKind.NUMERIC:
        source, target = (enums.number_type(frame, frame.type_of(side)) for side in (expr.operand, expr))
        if (
            source in INTEGER_RANGES
            and target in (source, INT32)
            and numerics.promoted(source) is numerics.promoted(target)
        ):
            return _before_promotion(frame, expr.operand)
    return frame.operand(expressions.lower(frame, expr), frame.type_of(expr))


def _exactly_as(frame: Frame, operand: Operand, type: Type) -> Value | None:
    (value,) = frame.load(operand)
    wanted = frame.layouts.single(type)
    if value.type is wanted or not wanted.is_value:
        return value
    limits = INTEGER_RANGES.get(enums.number_type(frame, type))
    return (
        const(wanted, value.value)
        if isinstance(value, Const) and limits and limits[0] <= value.value <= limits[1]
        else None
    )


def _compare_references(frame: Frame, expr: tree.Binary) -> Value:
    left, right = calls.operand_of(frame, expr.left), calls.operand_of(frame, expr.right)
    for side, other in ((left, expr.right), (right, expr.left)):
        # Generic code compares a T with null, and T may turn out to be a value type.
        if side.type.is_value_type and isinstance(other, tree.Literal) and other.value is None:
            if not isinstance(side.type, NullableType):
                return const(BOOLEAN, expr.operator == "!=")
            present = side.place[0].load(frame.code)
            return present if expr.operator == "!=" else frame.negate(present)
    return equality.compare_references(frame, expr.operator, left, right)
