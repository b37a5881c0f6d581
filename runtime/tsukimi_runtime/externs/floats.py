"""IEEE arithmetic where Python's differs: rounding to 32 bits, and infinities and NaN in place of exceptions."""

import math
from array import array
from collections.abc import Callable, Iterable, Sequence
from struct import Struct
from typing import Final

from tsukimi_runtime.externs.table import share_inline

# A store and a load through this buffer is CPython's quickest way to round to a Single.
SINGLE: Final = memoryview(bytearray(4)).cast("f")
MAX_SINGLE: Final = 3.4028234663852886e38
NAN: Final = -math.nan  # .NET's NaN has its sign bit set.


def single(value: float) -> float:
    SINGLE[0] = value
    return SINGLE[0]


def singles(values: Iterable[float]) -> Sequence[float]:
    """Rounds several values, which is quicker than rounding each in turn."""
    return array("f", values)


def rounded(expression: str) -> str:
    """Inline code that rounds an expression to a Single."""
    return f"SINGLE[0] = {expression}; {{r}} = SINGLE[0]"


def rounded_struct(name: str, expressions: Sequence[str]) -> str:
    """Inline code that makes a struct of two to four Singles.

    Packing is the quickest way to round them, but recent Pythons refuse to pack a number that rounds to infinity.
    """
    count, items = len(expressions), ", ".join(expressions)
    return (
        f"try: _items = unpack{count}(pack{count}({items}))\n"
        f"except OverflowError: _items = tuple(singles(({items})))\n"
        f"{{r}} = new_struct({name}, _items)"
    )


def inline_division(left: str, right: str) -> str:
    return f"{left} / {right} if {right} != 0.0 else divide({left}, {right})"


def inline_root(value: str) -> str:
    return f"sqrt({value}) if {value} >= 0.0 else square_root({value})"


def ratio_to_single(numerator: int, denominator: int = 1) -> float:
    """Rounds once. Going through the nearest Double would round twice.

    The quotient is taken to about 40 bits, and its last is set if anything remains, so that it is never a false tie.
    """
    shift = 40 - numerator.bit_length() + denominator.bit_length()
    quotient, rest = divmod(abs(numerator) << max(shift, 0), denominator << max(-shift, 0))
    magnitude = math.ldexp(quotient | bool(rest), -shift) if shift > -900 else math.inf
    return single(-magnitude if numerator < 0 else magnitude)


def integer_to_single(value: int, udon_type: str) -> float:
    """Mono takes a UInt64 through Double, and so may round it twice."""
    return ratio_to_single(value) if udon_type == "SystemInt64" else single(value)


def divide(left: float, right: float) -> float:
    return left / right if right else left * math.copysign(math.inf, right)


def remainder(left: float, right: float) -> float:
    return math.fmod(left, right) if right and not math.isinf(left) else NAN


def square_root(value: float) -> float:
    return NAN if value < 0 else math.sqrt(value)


def _integral(to_integer: Callable[[float], int]) -> Callable[[float], float]:
    """Turns `math.floor` or its like into a function that keeps infinities, NaN and the sign of zero."""
    return lambda value: math.copysign(to_integer(value), value) if math.isfinite(value) else value


floor: Final = _integral(math.floor)
ceiling: Final = _integral(math.ceil)
truncate: Final = _integral(math.trunc)
round_to_even: Final = _integral(round)
INLINE_FLOOR: Final = "{0} // 1.0 if {0} > -1e300 and {0} < 1e300 else floor({0})"

share_inline(floor=floor, truncate=truncate, int_floor=math.floor, singles=singles)
for _count in (2, 3, 4):
    share_inline(**{f"pack{_count}": Struct(f"{_count}f").pack, f"unpack{_count}": Struct(f"{_count}f").unpack})
share_inline(SINGLE=SINGLE, divide=divide, remainder=remainder, sqrt=math.sqrt, square_root=square_root)
