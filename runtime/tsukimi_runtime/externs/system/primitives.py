"""The operators and members of Boolean, Char, the integers and the floats."""

import math
import struct
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_argument, divide_by_zero, overflow
from tsukimi_runtime.externs.floats import MAX_SINGLE, NAN, inline_division, rounded
from tsukimi_runtime.externs.objects import order
from tsukimi_runtime.externs.table import Owner, share_inline
from tsukimi_runtime.externs.types import BOOLEAN, FLOATS, INT32, INTEGERS, type_of
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap

COMPARISONS: Final = {
    "Equality": "==",
    "Inequality": "!=",
    "LessThan": "<",
    "LessThanOrEqual": "<=",
    "GreaterThan": ">",
    "GreaterThanOrEqual": ">=",
}
_ARITHMETIC: Final = {"Addition": "+", "Subtraction": "-", "Multiplication": "*"}
_BITWISE: Final = {"LogicalAnd": "&", "LogicalOr": "|", "LogicalXor": "^"}
_WIDE: Final = ("SystemUInt32", "SystemInt64", "SystemUInt64")


def quotient(left: int, right: int, highest: int) -> int:
    """Division that rounds toward zero, and throws for MinValue / -1. `highest` is the type's MaxValue."""
    if not right:
        raise divide_by_zero()
    result = abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)
    if result > highest:
        raise overflow()
    return result


def define_comparisons(owner: Owner) -> None:
    for name, operator in COMPARISONS.items():
        owner.add(f"bool op_{name}(Self, Self)", f"{{0}} {operator} {{1}}")


def define_comparable(owner: Owner, compare: Callable[[Any, Any], int] = order, compares_objects: bool = True) -> None:
    """Equals and CompareTo, for the type itself and for Object."""

    def compare_object(value: Any, other: Any) -> int:
        if other is None:
            return 1
        if type_of(other) != owner.name:
            raise bad_argument(f"Object must be of type {owner.name.removeprefix('System')}.")
        return compare(value, other.value)

    def equals_object(value: Any, other: Any) -> bool:
        return other is not None and type_of(other) == owner.name and compare(value, other.value) == 0

    owner.add("int CompareTo(this, Self)", compare)
    if compares_objects:
        owner.add("int CompareTo(this, object)", compare_object)
    owner.add("bool Equals(this, Self)", lambda value, other: compare(value, other) == 0)
    owner.add("bool Equals(this, object)", equals_object)


def fold_hash(value: int) -> int:
    return wrap(value ^ (value >> 32))


def _towards_zero(symbol: str, by_any: str) -> str:
    """Inline code for `//` or `%` as C# rounds them. `by_any` is for a divisor that is not positive."""
    return f"({{0}} {symbol} {{1}} if {{0}} >= 0 else -(-{{0}} {symbol} {{1}})) if {{1}} > 0 else {by_any}"


def _define_integer(name: str) -> None:
    owner = Owner(name, exact=True)
    low, high = INTEGER_RANGES[name]
    result = name if name in _WIDE else INT32
    define_comparisons(owner)
    define_comparable(owner, order if high > 0xFFFF else lambda left, right: left - right)
    owner.constant("Self", "MinValue", low)
    owner.constant("Self", "MaxValue", high)
    owner.inexact.add("int GetHashCode(this)", partial(_integer_hash, name))
    for operator, symbol in (_ARITHMETIC | _BITWISE).items():
        owner.add(f"{result} op_{operator}(Self, Self)", f"wrap {{0}} {symbol} {{1}}")
    by_any = f"quotient({{0}}, {{1}}, {INTEGER_RANGES[result][1]})"
    owner.add(f"{result} op_Division(Self, Self)", _towards_zero("//", by_any))
    if name == INT32:
        owner.add("int op_Remainder(int, int)", _towards_zero("%", f"{{0}} - {by_any} * {{1}}"))
    count, mask = "int" if result == name else "Self", 63 if high >> 32 else 31
    owner.add(f"{result} op_LeftShift(Self, {count})", f"wrap {{0}} << ({{1}} & {mask})")
    owner.add(f"{result} op_RightShift(Self, {count})", f"{{0}} >> ({{1}} & {mask})")
    if name != "SystemUInt64":
        negated = "SystemInt64" if name in _WIDE else INT32
        owner.add(f"{negated} op_UnaryMinus(Self)", "wrap -{0}")


def _integer_hash(name: str, value: int) -> int:
    match name:
        case "SystemSByte":
            return value ^ (value << 8)
        case "SystemInt16" | "SystemChar":
            return wrap((value & 0xFFFF) | (value << 16))
        case "SystemInt64" | "SystemUInt64":
            return fold_hash(value)
    return wrap(value)


def _define_float(name: str) -> None:
    owner = Owner(name, exact=True)
    is_single = name == "SystemSingle"
    fit = rounded if is_single else str
    define_comparisons(owner)
    define_comparable(owner)
    for operator, symbol in _ARITHMETIC.items():
        owner.add(f"Self op_{operator}(Self, Self)", fit(f"{{0}} {symbol} {{1}}"))
    owner.add("Self op_Division(Self, Self)", fit(inline_division("{0}", "{1}")))
    owner.add("Self op_Remainder(Self, Self)", "{0} % {1} if {0} > 0.0 and {1} > 0.0 else remainder({0}, {1})")
    owner.add("Self op_UnaryMinus(Self)", "-{0}")
    owner.add("bool IsNaN(Self)", "{0} != {0}")
    owner.add("bool IsInfinity(Self)", math.isinf)
    owner.add("bool IsPositiveInfinity(Self)", lambda value: value == math.inf)
    owner.add("bool IsNegativeInfinity(Self)", lambda value: value == -math.inf)
    owner.inexact.add("int GetHashCode(this)", _single_hash if is_single else _double_hash)
    highest, epsilon = (MAX_SINGLE, 2.0**-149) if is_single else (1.7976931348623157e308, 5e-324)
    limits = {"MaxValue": highest, "MinValue": -highest, "Epsilon": epsilon, "NaN": NAN}
    for constant, value in {**limits, "PositiveInfinity": math.inf, "NegativeInfinity": -math.inf}.items():
        owner.constant("Self", constant, value)


def _single_hash(value: float) -> int:
    """Values that are equal hash alike: both zeros, and every NaN."""
    return int(struct.unpack("<i", struct.pack("<f", value + 0.0 if value == value else math.inf))[0])


def _double_hash(value: float) -> int:
    return fold_hash(struct.unpack("<q", struct.pack("<d", value + 0.0 if value == value else math.inf))[0])


def _define_boolean() -> None:
    owner = Owner(BOOLEAN, exact=True)
    define_comparable(owner)
    operators = {"Equality": "is", "Inequality": "is not", "LogicalXor": "is not", "ConditionalXor": "is not"}
    operators |= {"LogicalAnd": "and", "ConditionalAnd": "and", "LogicalOr": "or", "ConditionalOr": "or"}
    for name, operator in operators.items():
        owner.add(f"bool op_{name}(bool, bool)", f"{{0}} {operator} {{1}}")
    owner.add("bool op_UnaryNegation(bool)", "not {0}")
    owner.add("int GetHashCode(this)", int)


share_inline(quotient=quotient)
_define_boolean()
for _name in (*INTEGERS, "SystemChar"):
    _define_integer(_name)
for _name in FLOATS:
    _define_float(_name)
