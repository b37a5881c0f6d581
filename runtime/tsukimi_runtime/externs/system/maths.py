"""System.Math. The overloads for Decimal are with that type."""

import math
from collections.abc import Callable
from functools import partial
from typing import Final

from tsukimi_runtime.externs.faults import Fault, bad_argument, out_of_range
from tsukimi_runtime.externs.floats import INLINE_FLOOR, NAN, ceiling, divide, inline_root, round_to_even
from tsukimi_runtime.externs.system.primitives import quotient
from tsukimi_runtime.externs.table import Owner, share_inline
from tsukimi_runtime.externs.types import FLOATS, INTEGERS, define_enum
from tsukimi_runtime.integer_ranges import INTEGER_RANGES

MATH: Final = Owner("SystemMath", exact=True)
define_enum("System.MidpointRounding", "ToEven AwayFromZero")


def _without_errors(function: Callable[[float], float]) -> Callable[[float], float]:
    """Gives NaN outside the function's domain and infinity on overflow, where Python raises."""

    def call(value: float) -> float:
        try:
            return function(value)
        except ValueError:
            return -math.inf if value == 0 else NAN  # Only the logarithms refuse zero.
        except OverflowError:
            return math.copysign(math.inf, value) if function is math.sinh else math.inf

    return call


TRANSCENDENTALS: Final = {
    name: _without_errors(getattr(math, name.lower()))
    for name in ("Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Sinh", "Cosh", "Tanh", "Exp", "Log", "Log10")
}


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
    log = TRANSCENDENTALS["Log"]
    return divide(log(value), log(base))


def check_rounding(places: int, most: int, mode: int) -> None:
    if not 0 <= places <= most:
        raise out_of_range(f"Rounding digits must be between 0 and {most}, inclusive.")
    if mode not in (0, 1):
        raise bad_argument(f"The value '{mode}' is not valid for this usage of the type MidpointRounding.")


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


def inline_absolute(udon_type: str) -> str:
    return f"{{0}} if {{0}} >= 0 else absolute({INTEGER_RANGES[udon_type][0]}, {{0}})"


def _sign(value: float) -> int:
    if math.isnan(value):
        raise Fault("ArithmeticException", "Function does not accept floating point Not-a-Number values.")
    return (value > 0) - (value < 0)


def define_extremes(type: str) -> None:
    """Max and Min, for a type that has no NaN."""
    MATH.add(f"{type} Max({type}, {type})", "{0} if {0} >= {1} else {1}")
    MATH.add(f"{type} Min({type}, {type})", "{0} if {0} < {1} else {1}")


def _divide_with_remainder(highest: int, left: int, right: int, _remainder: int) -> tuple[int, int]:
    if left >= 0 and right > 0:
        return left % right, left // right
    result = quotient(left, right, highest)
    return left - result * right, result


def _define_by_type() -> None:
    for name in INTEGERS:
        define_extremes(name)
    for name in FLOATS:
        MATH.add(f"{name} Max({name}, {name})", "{0} if {0} > {1} or {0} != {0} else {1}")
        MATH.add(f"{name} Min({name}, {name})", "{0} if {0} < {1} or {0} != {0} else {1}")
        MATH.add(f"{name} Abs({name})", "abs({0})")
    signed = [name for name in INTEGERS if INTEGER_RANGES[name][0] < 0]
    for name in signed:
        MATH.add(f"{name} Abs({name})", inline_absolute(name))
    for name in (*signed, *FLOATS):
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
for _name, _function in TRANSCENDENTALS.items():
    MATH.inexact.add(f"double {_name}(double)", _function)
