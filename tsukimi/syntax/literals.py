"""The values that literals spell."""

import math
import re
from decimal import ROUND_HALF_EVEN, Context, Decimal
from typing import Final

from tsukimi_runtime.integer_ranges import INTEGER_RANGES

_ESCAPE: Final = re.compile(r"\\(?:x([0-9a-fA-F]{1,4})|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(.))", re.DOTALL)
_SIMPLE_ESCAPES: Final = dict(zip("'\"\\0abfnrtv", "'\"\\\0\a\b\f\n\r\t\v", strict=True))
_INTEGER_TYPES: Final = {
    "": ("int", "uint", "long", "ulong"),
    "u": ("uint", "ulong"),
    "l": ("long", "ulong"),
    "ul": ("ulong",),
    "lu": ("ulong",),
}
_UDON_NAMES: Final = {"int": "SystemInt32", "uint": "SystemUInt32", "long": "SystemInt64", "ulong": "SystemUInt64"}
_MOST_DIGITS: Final = 64  # Of any integer, in binary. Python refuses to convert a very long one.
_SINGLE_BITS: Final = 24
_LOWEST_SINGLE_EXPONENT: Final = -149  # Two to this power is the smallest float.
_HIGHEST_SINGLE_EXPONENT: Final = 128  # Two to this power is just too large for one.
_WIDE: Final = Context(prec=80, rounding=ROUND_HALF_EVEN)


def to_units(text: str) -> str:
    """The text as UTF-16 units, which is how the runtime holds strings."""
    if max(text, default="") <= "\uffff":
        return text
    from tsukimi_runtime import values  # Slow to load, and most text never gets here.

    return values.to_units(text)


def integer_value(spelling: str) -> tuple[int, str]:
    """The value and the keyword of its type. Raises OverflowError if no type holds it."""
    spelling = spelling.lower().replace("_", "")
    digits = spelling.rstrip("ul")
    base = {"0x": 16, "0b": 2}.get(digits[:2], 10)
    significant = (digits if base == 10 else digits[2:]).lstrip("0")
    if len(significant) <= _MOST_DIGITS:
        value = int(significant or "0", base)
        for keyword in _INTEGER_TYPES[spelling[len(digits) :]]:
            if value <= INTEGER_RANGES[_UDON_NAMES[keyword]][1]:
                return value, keyword
    raise OverflowError


def real_value(spelling: str) -> tuple[float | Decimal, str]:
    """The value and the keyword of its type. Raises OverflowError, with the keyword, if the type cannot hold it."""
    spelling = spelling.lower().replace("_", "")
    keyword = {"f": "float", "m": "decimal"}.get(spelling[-1], "double")
    digits = spelling.rstrip("fdm")
    double = float(digits)
    if math.isinf(double):
        raise OverflowError(keyword)
    if keyword == "decimal":
        return _decimal(Decimal(digits) if double or "e" not in digits else Decimal(0)), keyword
    return (_single(digits, double) if keyword == "float" and double else double), keyword


def _single(digits: str, double: float) -> float:
    """Rounds once, from the digits. The runtime's own rounding is too slow to load for every `0.5f`."""
    exponent = max(math.frexp(double)[1] - _SINGLE_BITS, _LOWEST_SINGLE_EXPONENT)
    scaled = math.ldexp(double, -exponent)
    mantissa = round(scaled)
    # A double that lands on a tie has lost the digits that break it.
    if scaled % 1 == 0.5 and (exact := Decimal(digits)) != (tie := Decimal(double)):
        mantissa = math.ceil(scaled) if exact > tie else math.floor(scaled)
    if mantissa.bit_length() + exponent > _HIGHEST_SINGLE_EXPONENT:
        raise OverflowError("float")
    return math.ldexp(mantissa, exponent)


def _decimal(exact: Decimal) -> Decimal:
    """A .NET decimal is a 96-bit integer with up to 28 of its digits after the point."""
    if exact < 2**96:
        for scale in range(min(max(-int(exact.as_tuple().exponent), 0), 28), -1, -1):
            rounded = _WIDE.quantize(exact, Decimal((0, (1,), -scale)))
            if _WIDE.scaleb(rounded, scale) < 2**96:
                return rounded
    raise OverflowError("decimal")


def string_value(content: str, *, verbatim: bool = False) -> str:
    """The UTF-16 units that the text between quotes stands for. The preprocessor has checked its escapes."""
    return to_units(content.replace('""', '"') if verbatim else _ESCAPE.sub(_unescape, content))


def _unescape(escape: re.Match[str]) -> str:
    return _SIMPLE_ESCAPES[escape[4]] if escape[4] else chr(int(escape[1] or escape[2] or escape[3], 16))
