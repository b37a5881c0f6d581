"""System.Math. The overloads that round a Decimal are with that type."""

import math
from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import Fault, divide_by_zero
from tsukimi_runtime.externs.floats import INLINE_FLOOR, NAN, ceiling, divide, inline_root, round_to_even
from tsukimi_runtime.externs.system.decimals import check_rounding
from tsukimi_runtime.externs.system.primitives import quotient
from tsukimi_runtime.externs.table import Owner, share_inline
from tsukimi_runtime.externs.types import FLOATS, INTEGERS
from tsukimi_runtime.values import INTEGER_RANGES

MATH: Final = Owner("SystemMath", exact=True)


def total(function: Callable[[float], float]) -> Callable[[float], float]:
    """Gives NaN outside the function's domain and infinity on overflow, where Python raises."""

    def call(value: float) -> float:
        try:
            return function(value)
        except ValueError:
            return -math.inf if value == 0 else NAN  # Only the logarithms refuse zero.
        except OverflowError:
            return math.copysign(math.inf, value) if function is math.sinh else math.inf

    return call


log: Final = total(math.log)


@MATH.inexact.define("double Pow(double, double)")
def power(base: float, exponent: float) -> float:
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        if base < 0 and not exponent.is_integer():
            return NAN
        return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


@MATH.inexact.define("double Log(double, double)")
def log_base(value: float, base: float) -> float:
    if base == 1 or (value != 1 and base in (0, math.inf)):
        return NAN
    return divide(log(value), log(base))


@MATH.define("double Round(double, int)", "double Round(double, int, MidpointRounding)")
def _round(value: float, places: int, mode: int = 0) -> float:
    check_rounding(places, 15, mode)
    if not abs(value) < 1e16:
        return value
    scale = float(10**places)
    if mode == 0:
        return round_to_even(value * scale) / scale
    fraction, whole = math.modf(value * scale)
    return (whole + math.copysign(1, fraction) if abs(fraction) >= 0.5 else whole) / scale


@MATH.define("double IEEERemainder(double, double)")
def _ieee_remainder(left: float, right: float) -> float:
    return math.remainder(left, right) if right and not math.isinf(left) else NAN


def _absolute(lowest: int, value: int) -> int:
    if value == lowest:
        raise Fault("OverflowException", "Negating the minimum value of a twos complement number is invalid.")
    return abs(value)


def _sign(value: Any) -> int:
    if value != value:
        raise Fault("ArithmeticException", "Function does not accept floating point Not-a-Number values.")
    return int(value > 0) - int(value < 0)


def _divide_with_remainder(highest: int, left: int, right: int, _: int) -> tuple[int, int]:
    if not right:
        raise divide_by_zero()
    result = quotient(left, right, highest)
    return left - result * right, result


def _define_by_type() -> None:
    for name in (*INTEGERS, "decimal"):
        MATH.add(f"{name} Max({name}, {name})", "{0} if {0} >= {1} else {1}")
        MATH.add(f"{name} Min({name}, {name})", "{0} if {0} < {1} else {1}")
    for name in FLOATS:
        MATH.add(f"{name} Max({name}, {name})", "{0} if {0} > {1} or {0} != {0} else {1}")
        MATH.add(f"{name} Min({name}, {name})", "{0} if {0} < {1} or {0} != {0} else {1}")
        MATH.add(f"{name} Abs({name})", "abs({0})")
    MATH.add("decimal Abs(decimal)", Decimal.copy_abs)
    signed = [name for name in INTEGERS if INTEGER_RANGES[name][0]]
    for name in signed:
        MATH.add(f"{name} Abs({name})", f"{{0}} if {{0}} >= 0 else absolute({INTEGER_RANGES[name][0]}, {{0}})")
    for name in (*signed, *FLOATS, "decimal"):
        MATH.add(f"int Sign({name})", _sign)
    for name in ("SystemInt32", "SystemInt64"):
        MATH.add(f"{name} DivRem({name}, {name}, ref {name})", partial(_divide_with_remainder, INTEGER_RANGES[name][1]))


share_inline(absolute=_absolute)
_define_by_type()
MATH.constant("double", "PI", math.pi)
MATH.constant("double", "E", math.e)
MATH.add("long BigMul(int, int)", "{0} * {1}")
MATH.add("double Sqrt(double)", inline_root("{0}"))
MATH.add("double Floor(double)", INLINE_FLOOR)
MATH.add("double Truncate(double)", "{0} // 1.0 if {0} >= 0.0 and {0} < 1e300 else truncate({0})")
MATH.add("double Ceiling(double)", ceiling)
MATH.add("double Round(double)", round_to_even)
MATH.add("double Round(double, MidpointRounding)", lambda value, mode: _round(value, 0, mode))
MATH.inexact.add("double Atan2(double, double)", math.atan2)
for _name in ("Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Sinh", "Cosh", "Tanh", "Exp", "Log", "Log10"):
    MATH.inexact.add(f"double {_name}(double)", total(getattr(math, _name.lower())))
