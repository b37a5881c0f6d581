"""System.Decimal: a 96-bit integer, a sign, and a scale from 0 to 28 that is part of how the number prints."""

import math
from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_argument, divide_by_zero, out_of_range, overflow
from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.objects import order
from tsukimi_runtime.externs.system.maths import MATH, check_rounding, define_extremes
from tsukimi_runtime.externs.system.primitives import define_comparable, define_comparisons
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import INT32, define_struct
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap
from tsukimi_runtime.values import Array

DECIMAL: Final = Owner(define_struct("System.Decimal", Decimal(0)), exact=True)

_MAX_SCALE: Final = 28
_MAX: Final = Decimal((1 << 96) - 1)
_WIDE: Final = Context(prec=120)  # Every sum and product is exact in it, and no quotient can round twice.


def _scale(value: Decimal) -> int:
    return -int(value.as_tuple().exponent)


def _mantissa(value: Decimal) -> int:
    return abs(int(value.scaleb(_scale(value), _WIDE)))


def _rescale(value: Decimal, scale: int, rounding: str = ROUND_HALF_EVEN) -> Decimal:
    return value.quantize(Decimal((0, (1,), -scale)), rounding, _WIDE)


def fit_decimal(value: Decimal) -> Decimal:
    """Drops decimal places until the number fits."""
    if not value or value.adjusted() <= _MAX_SCALE:
        for scale in range(max(0, min(_scale(value), _MAX_SCALE)), -1, -1):
            if _mantissa(fitted := _rescale(value, scale)) <= _MAX:
                return fitted
    raise overflow(DECIMAL.name)


def _trimmed(value: Decimal) -> Decimal:
    return fit_decimal(value.normalize(_WIDE))


def _multiply(left: Decimal, right: Decimal) -> Decimal:
    # Mono has one way for two 32-bit numbers and another for the rest, and each drops the scale of some zeros.
    is_short = max(_mantissa(left), _mantissa(right)) < 1 << 32
    is_plain_zero = _scale(left) + _scale(right) > _MAX_SCALE + 19 if is_short else not (left and right)
    return Decimal(0) if is_plain_zero else fit_decimal(_WIDE.multiply(left, right))


def _divide(left: Decimal, right: Decimal) -> Decimal:
    if not right:
        raise divide_by_zero()
    exact = _WIDE.divide(left, right)
    fitted = fit_decimal(exact)
    return fitted if fitted == exact and _scale(exact) <= _scale(left) - _scale(right) else _trimmed(fitted)


def _remainder(left: Decimal, right: Decimal) -> Decimal:
    if not right:
        raise divide_by_zero()
    return left if left.copy_abs() < right.copy_abs() else fit_decimal(_WIDE.remainder(left, right))


def from_float(value: float, udon_type: str) -> Decimal:
    """Keeps the 7 or 15 digits that the float is sure of. The scaling is done in Doubles, as Mono does it."""
    digits = 7 if udon_type == "SystemSingle" else 15
    exponent = math.frexp(value)[1]
    if not math.isfinite(value) or exponent > 96:
        raise overflow(DECIMAL.name)
    if not value or exponent < -94:
        return Decimal(0)
    power = min(digits - 1 - (exponent * 19728 >> 16), _MAX_SCALE)
    scaled = abs(value)
    if power >= 0:
        scaled *= float(10**power)
    elif power != -1 or scaled >= 10**digits:
        scaled /= float(10**-power)
    else:
        power = 0
    if scaled < 10 ** (digits - 1) and power < _MAX_SCALE:
        scaled, power = scaled * 10, power + 1
    mantissa, least = round(math.copysign(scaled, value)), max(power - digits + 1, 0)
    while power > least and mantissa % 10 == 0:
        mantissa, power = mantissa // 10, power - 1
    return fit_decimal(Decimal(mantissa).scaleb(-power, _WIDE)) if mantissa else Decimal(0)


def to_double(value: Decimal) -> float:
    high, low = divmod(_mantissa(value), 1 << 64)
    magnitude = (float(low) + float(high) * 2.0**64) / float(10 ** _scale(value))
    return -magnitude if value.is_signed() else magnitude


def _to_integer(udon_type: str, value: Decimal) -> int:
    low, high = INTEGER_RANGES[udon_type]
    if not low <= int(value) <= high:
        raise overflow(udon_type)
    return int(value)


def _round(value: Decimal, places: int = 0, mode: int = 0) -> Decimal:
    check_rounding(places, _MAX_SCALE, mode)
    return _rescale(value, min(places, _scale(value)), ROUND_HALF_UP if mode else ROUND_HALF_EVEN)


@DECIMAL.define("int[] GetBits(decimal)")
def _get_bits(value: Decimal) -> Array:
    bits = _mantissa(value) | _scale(value) << 112 | value.is_signed() << 127
    return Array(INT32, [wrap(bits >> shift) for shift in (0, 32, 64, 96)])


@DECIMAL.inexact.define("int GetHashCode(this)")
def _hash(value: Decimal) -> int:
    """Equal numbers share it, whatever their scales."""
    low, middle, high, flags = _get_bits(_trimmed(value)).items
    return int(low ^ middle ^ high ^ flags) if value else 0


@DECIMAL.define("decimal ctor(int, int, int, bool, byte)")
def _from_parts(low: int, middle: int, high: int, is_negative: bool, scale: int) -> Decimal:
    if scale > _MAX_SCALE:
        raise out_of_range("Decimal's scale value must be between 0 and 28, inclusive.")
    mantissa = sum((word & 0xFFFFFFFF) << shift for word, shift in ((low, 0), (middle, 32), (high, 64)))
    return Decimal(f"{'-' * is_negative}{mantissa}e-{scale}")


@DECIMAL.define("decimal ctor(int[])")
def _from_bits(bits: Array) -> Decimal:
    if len(bits.items) != 4 or bits.items[3] & 0x7F00FFFF or bits.items[3] >> 16 & 0xFF > _MAX_SCALE:
        raise bad_argument("Decimal byte array constructor requires an array of length four containing valid bytes.")
    low, middle, high, flags = bits.items
    return _from_parts(low, middle, high, flags < 0, flags >> 16 & 0xFF)


def _fitted(operation: Callable[[Any, Any], Decimal]) -> Callable[..., Decimal]:
    return lambda left, right=1: fit_decimal(operation(left, right))


def _define_members() -> None:
    define_comparisons(DECIMAL)
    define_comparable(DECIMAL)
    DECIMAL.add("int Compare(decimal, decimal)", order)
    DECIMAL.add("bool Equals(decimal, decimal)", "{0} == {1}")
    for method, operator, function in (
        ("Add", "Addition", _fitted(_WIDE.add)),
        ("Subtract", "Subtraction", _fitted(_WIDE.subtract)),
        ("Multiply", "Multiply", _multiply),
        ("Divide", "Division", _divide),
        ("Remainder", "Modulus", _remainder),
    ):
        DECIMAL.define(f"decimal {method}(decimal, decimal)", f"decimal op_{operator}(decimal, decimal)")(function)
    DECIMAL.add("decimal op_Increment(decimal)", _fitted(_WIDE.add))
    DECIMAL.add("decimal op_Decrement(decimal)", _fitted(_WIDE.subtract))
    DECIMAL.add("decimal op_UnaryPlus(decimal)", "{0}")
    DECIMAL.define("decimal Negate(decimal)", "decimal op_UnaryNegation(decimal)")(Decimal.copy_negate)
    for name, value in {"Zero": 0, "One": 1, "MinusOne": -1, "MaxValue": int(_MAX), "MinValue": -int(_MAX)}.items():
        DECIMAL.constant("decimal", name, Decimal(value))


def _define_conversions() -> None:
    to_floats = {"SystemDouble": to_double, "SystemSingle": lambda value: single(to_double(value))}
    for name, convert in ({name: partial(_to_integer, name) for name in INTEGER_RANGES} | to_floats).items():
        DECIMAL.add(f"{name} op_Explicit(decimal)", convert)
        if name != "SystemChar":
            DECIMAL.add(f"{name} To{name.removeprefix('System')}(decimal)", convert)
    for name in INTEGER_RANGES:
        DECIMAL.add(f"decimal op_Implicit({name})", Decimal)
    for name in ("int", "uint", "long", "ulong"):
        DECIMAL.add(f"decimal ctor({name})", Decimal)
    for name in to_floats:
        DECIMAL.define(f"decimal op_Explicit({name})", f"decimal ctor({name})")(partial(from_float, udon_type=name))


def _define_rounding(owner: Owner) -> None:
    for name, rounding in {"Floor": ROUND_FLOOR, "Ceiling": ROUND_CEILING, "Truncate": ROUND_DOWN}.items():
        owner.add(f"decimal {name}(decimal)", partial(_rescale, scale=0, rounding=rounding))
    for parameters in ("", ", int", ", int, MidpointRounding"):
        owner.add(f"decimal Round(decimal{parameters})", _round)
    owner.add("decimal Round(decimal, MidpointRounding)", lambda value, mode: _round(value, 0, mode))


_define_members()
_define_conversions()
_define_rounding(DECIMAL)
_define_rounding(MATH)
define_extremes("decimal")
MATH.add("decimal Abs(decimal)", Decimal.copy_abs)
MATH.add("int Sign(decimal)", lambda value: order(value, 0))
