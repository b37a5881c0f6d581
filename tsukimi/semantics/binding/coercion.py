"""Builds the nodes that convert a value, or reports why it cannot be converted."""

from collections.abc import Callable

from tsukimi.semantics.binding.advice import conversion_hint
from tsukimi.semantics.binding.building import Steps, failed, or_null, tuple_elements, unwrapped
from tsukimi.semantics.binding.constants import default_of, fold_conversion
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import (
    UserConversion,
    casts_without_operator,
    converts,
    converts_without_operator,
    find_user_conversion,
    literal_items,
    type_casts,
)
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.operator_calls import call_operator
from tsukimi.semantics.declarations.hierarchy import same_type
from tsukimi.semantics.symbols import ERROR, NULL, NullableType, Special, TupleType, Type, TypeParameter
from tsukimi.semantics.tree import ConversionKind, Convert, Expr, Invalid, Literal, NewTuple
from tsukimi.semantics.type_facts import (
    INTEGER_RANGES,
    admits_null,
    has_error,
    is_number_or_enum,
    is_typeless,
    without_enum,
)
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import expressions


def coerce(cx: Context, value: Expr, target: Type) -> Expr:
    """Converts implicitly."""
    if value.type is target:
        return value
    env = cx.env
    if isinstance(value, Untyped):
        return Invalid(value.span, ERROR) if target is ERROR else value.finish(target)
    if converts_without_operator(env, value, target):
        return _built_in(cx, value, target, coerce)
    if operators := find_user_conversion(env, value, target, explicit=False):
        return _user_defined(cx, value, target, operators)
    if value in env.arm_by_arm and env.arm_by_arm[value].fits(target):
        return env.arm_by_arm[value].finish(target)
    if literal_items(value, target):
        return _built_in(cx, value, target, coerce)
    return report_no_conversion(cx, value, target)


def cast_to(cx: Context, value: Expr, target: Type, cast: Span | None = None) -> Expr:
    """Converts explicitly. A conversion that does not exist is reported at `cast`, where one is written."""
    env = cx.env
    if value.type is target or isinstance(value, Untyped):
        return coerce(cx, value, target)
    if literal_items(value, target) or casts_without_operator(env, value.type, target):
        return _built_in(cx, value, target, cast_to)
    operators = find_user_conversion(env, value, target, explicit=True)
    if len(operators) != 1 and converts(env, value, target):
        return coerce(cx, value, target)
    if operators:
        return _user_defined(cx, value, target, operators)
    rule = expressions.NULL_TO_VALUE_TYPE if value.type is NULL else expressions.NO_CAST
    return cx.error(
        rule.with_hint(conversion_hint(value, target)), cast or value.span, source=value.type, target=target
    )


def wrapping_cast(cx: Context, value: Expr, target: Type) -> Expr:
    """The narrowing that is part of an operator, which never halts."""
    with cx.overflow(wraps=True):
        return cast_to(cx, value, target)


def _shown(value: Expr) -> str:
    return str(value.value) if isinstance(value, Literal) else ""


def report_no_conversion(cx: Context, value: Expr, target: Type, *, in_compound: bool = False) -> Invalid:
    rule = _why_not_implicit(cx, value, target)
    if in_compound and rule is expressions.LITERAL_NEEDS_SUFFIX:
        rule = expressions.NEEDS_CAST  # What fails to convert is the operator's result, which is no literal.
    if rule is not expressions.LITERAL_NEEDS_SUFFIX:
        rule = rule.with_hint(conversion_hint(value, target))
    return cx.error(rule, value.span, source=value.type, target=target, value=_shown(value))


def _why_not_implicit(cx: Context, value: Expr, target: Type) -> Rule:
    source = value.type
    if source is NULL:
        return (
            expressions.NULL_TO_TYPE_PARAMETER if isinstance(target, TypeParameter) else expressions.NULL_TO_VALUE_TYPE
        )
    if isinstance(value, Literal):
        if source.special is Special.DOUBLE and target.special in (Special.SINGLE, Special.DECIMAL):
            return expressions.LITERAL_NEEDS_SUFFIX
        if source.special is Special.INT32 and target.special in INTEGER_RANGES and target.special is not Special.CHAR:
            return expressions.CONSTANT_DOES_NOT_FIT
    can_cast = not is_typeless(source) and type_casts(cx.env, source, target)
    return expressions.NEEDS_CAST if can_cast else expressions.NO_CONVERSION


def _built_in(cx: Context, value: Expr, target: Type, convert_item: Callable[[Context, Expr, Type], Expr]) -> Expr:
    source, span = value.type, value.span
    if source is target:
        return value
    if is_number_or_enum(source) and is_number_or_enum(target):
        return _numeric(cx, value, target)
    if source is ERROR or has_error(target):
        return failed(span, [value])
    if isinstance(value, Literal) and value.value is None and admits_null(target):
        return default_of(target, span)
    if isinstance(target, NullableType) and source.is_value_type:
        steps = Steps(cx)
        tested = [steps.hold(value)] if isinstance(source, NullableType) else []
        inner = _built_in(cx, unwrapped(tested[0]) if tested else value, target.underlying, convert_item)
        return steps.then(or_null(cx, tested, inner), span)
    if isinstance(source, NullableType) and target.is_value_type:
        return _built_in(cx, unwrapped(value), target, convert_item)
    if isinstance(source, TupleType) and isinstance(target, TupleType):
        return _tuple(cx, value, target, convert_item)
    if same_type(source, target):
        return Convert(span, target, ConversionKind.IDENTITY, value)
    if is_typeless(source):
        return cx.error(expressions.NO_CONVERSION, span, source=source, target=target)
    if source.is_value_type or isinstance(source, TypeParameter):
        if not isinstance(target, TypeParameter):
            return Convert(span, target, ConversionKind.BOX, value)
        value = Convert(span, cx.env.object, ConversionKind.BOX, value)
    unboxes = target.is_value_type or isinstance(target, TypeParameter)
    return Convert(span, target, ConversionKind.UNBOX if unboxes else ConversionKind.REFERENCE, value)


def _numeric(cx: Context, value: Expr, target: Type) -> Expr:
    if not isinstance(value, Literal):
        return Convert(value.span, target, ConversionKind.NUMERIC, value, cx.unchecked)
    source, goal = without_enum(value.type).special, without_enum(target).special
    try:
        return Literal(value.span, target, fold_conversion(value.value, source, goal, wraps=cx.unchecked))
    except OverflowError:
        never_wraps = Special.DECIMAL in (source, goal)
        rule = expressions.CONSTANT_DOES_NOT_FIT if never_wraps else expressions.CONSTANT_CAST_OVERFLOWS
        return cx.error(rule, value.span, value=_shown(value), target=target)


def _tuple(cx: Context, value: Expr, target: TupleType, convert_item: Callable[[Context, Expr, Type], Expr]) -> Expr:
    if not isinstance(value, NewTuple) and same_type(value.type, target):
        return Convert(value.span, target, ConversionKind.IDENTITY, value)
    steps = Steps(cx)
    items = value.items if isinstance(value, NewTuple) else tuple_elements(steps.hold(value))
    converted = [convert_item(cx, item, type) for item, type in zip(items, target.elements, strict=True)]
    return steps.then(NewTuple(value.span, target, tuple(converted)), value.span)


def _user_defined(cx: Context, value: Expr, target: Type, operators: list[UserConversion]) -> Expr:
    chosen, span = operators[0], value.span
    if len(operators) > 1:
        return cx.error(expressions.AMBIGUOUS_CONVERSION, span, source=value.type, target=target)
    operand = _built_in(cx, value, chosen.source, cast_to)
    if chosen.is_lifted:
        steps = Steps(cx)
        held = steps.hold(operand)
        result = steps.then(or_null(cx, [held], call_operator(cx, chosen.operator, [unwrapped(held)], span)), span)
    else:
        result = call_operator(cx, chosen.operator, [operand], span)
    return _built_in(cx, result, target, cast_to)
