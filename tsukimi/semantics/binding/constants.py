"""Constant folding. Integers are exact so that overflow shows; reals go through the runtime's own externs."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Any, Final, cast

from tsukimi.semantics.symbols import ERROR, Special, Type, TypeParameter
from tsukimi.semantics.tree import Constant, Default, Expr, Invalid, Literal, is_nan
from tsukimi.semantics.type_facts import INTEGER_RANGES, NUMBERS, admits_null, without_enum
from tsukimi.syntax.source import Span
from tsukimi_runtime.integer_ranges import wrap

_COMPARISONS: Final[dict[str, Callable[[Any, Any], bool]]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_EXACT: Final[dict[str, Callable[[Any, Any], int]]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}
_FLOAT_EXTERNS: Final = {"+": "Addition", "-": "Subtraction", "*": "Multiplication", "/": "Division", "%": "Remainder"}
_DECIMAL_EXTERNS: Final = {**_FLOAT_EXTERNS, "*": "Multiply", "%": "Modulus"}

_EXACT_AS_SINGLE: Final = 2**24  # A float holds every integer up to this.


def _udon_name(type: Special | None) -> str:
    assert type
    return type.value.replace(".", "")


def _run(signature: str, *inputs: Constant) -> Constant:
    """Raises OverflowError where the extern throws."""
    from tsukimi_runtime.externs import Fault, find_extern  # Slow to load, and many files never get here.

    extern = find_extern(signature)
    assert extern, f"the runtime lacks {signature}"
    try:
        return cast(Constant, extern.call(*inputs))
    except Fault as fault:
        raise OverflowError from fault


def _fit(value: int, type: Special | None, *, wraps: bool) -> int:
    if value in INTEGER_RANGES[type]:
        return value
    if not wraps:
        raise OverflowError
    return wrap(value, _udon_name(type))


def fold_unary(symbol: str, value: Any, type: Special | None, *, wraps: bool) -> Constant:
    """Raises OverflowError."""
    if symbol == "!":
        return not value
    if type in INTEGER_RANGES:
        return _fit(~value, type, wraps=True) if symbol == "~" else _fit(-value, type, wraps=wraps)
    return value.copy_negate() if isinstance(value, Decimal) else cast(float, -value)


def fold_binary(symbol: str, left: Any, right: Any, type: Special | None, *, wraps: bool) -> Constant:
    """`type` is that of the promoted operands. Raises OverflowError or ZeroDivisionError."""
    if symbol in _COMPARISONS:
        return _COMPARISONS[symbol](left, right)
    if type is Special.BOOLEAN:
        return _EXACT[symbol](left, right)
    if type not in INTEGER_RANGES:
        if type is Special.DECIMAL and symbol in ("/", "%") and not right:
            raise ZeroDivisionError
        name, real = (_DECIMAL_EXTERNS if type is Special.DECIMAL else _FLOAT_EXTERNS)[symbol], _udon_name(type)
        return _run(f"{real}.__op_{name}__{real}_{real}__{real}", left, right)
    if symbol in _EXACT:
        return _fit(_EXACT[symbol](left, right), type, wraps=wraps)
    if symbol in ("<<", ">>"):
        count = right & (63 if type in (Special.INT64, Special.UINT64) else 31)
        return _fit(left << count if symbol == "<<" else left >> count, type, wraps=True)
    quotient = abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)
    return _fit(quotient, type, wraps=wraps) if symbol == "/" else cast(int, left - quotient * right)


def fold_conversion(value: Any, source: Special | None, target: Special | None, *, wraps: bool) -> Constant:
    """Raises OverflowError."""
    if source is target:
        return cast(Constant, value)
    if target in INTEGER_RANGES:
        if isinstance(value, float) and not (math.isfinite(value) and int(value) in INTEGER_RANGES[target]) and wraps:
            return 0  # The result is unspecified, and this is Roslyn's.
        if is_nan(value):
            raise OverflowError
        return _fit(int(value), target, wraps=wraps and source is not Special.DECIMAL)
    if source in INTEGER_RANGES and target is Special.DECIMAL:
        return Decimal(value)
    if Special.DECIMAL not in (source, target):
        if target is Special.DOUBLE or (source in INTEGER_RANGES and abs(value) <= _EXACT_AS_SINGLE):
            return float(value)
        from tsukimi_runtime.externs.floats import ratio_to_single, single

        return ratio_to_single(value) if source in INTEGER_RANGES else single(value)
    takes, gives = _udon_name(source), _udon_name(target)
    return _run(f"SystemConvert.__To{gives.removeprefix('System')}__{takes}__{gives}", value)


def default_of(type: Type, span: Span) -> Expr:
    if type is ERROR:
        return Invalid(span, ERROR)
    special = without_enum(type).special
    if special in NUMBERS:
        return Literal(span, type, fold_conversion(0, Special.INT32, special, wraps=False))
    if special is Special.BOOLEAN:
        return Literal(span, type, False)
    if admits_null(type) and not isinstance(type, TypeParameter):
        return Literal(span, type, None)
    return Default(span, type)
