"""Text as numbers, by NumberStyles."""

import math
import re
from decimal import Decimal
from functools import cache
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_argument, bad_format, null_argument, overflow
from tsukimi_runtime.externs.floats import NAN, single
from tsukimi_runtime.externs.system.characters import WHITE_SPACE
from tsukimi_runtime.externs.system.decimals import DECIMAL, fit_decimal
from tsukimi_runtime.externs.types import FLOATS, define_enum
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap

_STYLES: Final = {
    "None": 0,
    "AllowLeadingWhite": 1,
    "AllowTrailingWhite": 2,
    "AllowLeadingSign": 4,
    "AllowTrailingSign": 8,
    "AllowParentheses": 16,
    "AllowDecimalPoint": 32,
    "AllowThousands": 64,
    "AllowExponent": 128,
    "AllowCurrencySymbol": 256,
    "AllowHexSpecifier": 512,
    "Integer": 7,
    "Number": 111,
    "Float": 167,
    "Currency": 383,
    "Any": 511,
    "HexNumber": 515,
}
_SPECIAL: Final = {"NaN": NAN, "Infinity": math.inf, "-Infinity": -math.inf}
_MAX_EXPONENT: Final = 9999


@cache
def _pattern(styles: int) -> re.Pattern[str]:
    def allow(style: str, pattern: str, otherwise: str = "") -> str:
        return pattern if styles & _STYLES["Allow" + style] else otherwise

    leading_white, trailing_white = (allow(style, "[\t-\r ]*+") for style in ("LeadingWhite", "TrailingWhite"))
    if styles & _STYLES["AllowHexSpecifier"]:
        return re.compile(f"{leading_white}(?P<whole>[0-9a-fA-F]+){trailing_white}\0*")
    currency = allow("CurrencySymbol", "¤?")
    # Each of these ends in an empty alternative.
    opening = allow("LeadingSign", "[-+]|") + allow("Parentheses", r"\(|")
    closing = allow("TrailingSign", "[-+]|") + allow("Parentheses", r"\)|")
    whole = allow("Thousands", "(?:[0-9][0-9,]*)?", otherwise="[0-9]*")
    fraction = allow("DecimalPoint", r"(?:\.[0-9]*)?")
    exponent = allow("Exponent", "(?:[eE][-+]?[0-9]+)?")
    return re.compile(
        f"{leading_white}{currency}(?P<opening>{opening}){currency}"
        f"(?P<whole>{whole})(?P<fraction>{fraction})(?P<exponent>{exponent})"
        f"{currency}{trailing_white}(?P<closing>{closing}){currency}{trailing_white}\0*"
    )


def _default_styles(udon_type: str) -> int:
    if udon_type in FLOATS:
        return _STYLES["Float"] | _STYLES["AllowThousands"]
    return _STYLES["Number" if udon_type == DECIMAL.name else "Integer"]


def _check_styles(udon_type: str, styles: int) -> None:
    is_hex = styles & _STYLES["AllowHexSpecifier"]
    allowed = _STYLES["HexNumber" if is_hex and udon_type in INTEGER_RANGES else "Any"]
    if styles & ~allowed:
        raise bad_argument("The number style is not valid for this type.")


def parse_number(text: str | None, udon_type: str, styles: int | None = None) -> Any:
    styles = _default_styles(udon_type) if styles is None else styles
    _check_styles(udon_type, styles)
    if text is None:
        raise null_argument()
    match = _pattern(styles).fullmatch(text)
    if match and styles & _STYLES["AllowHexSpecifier"]:
        return parse_bits(int(match["whole"], 16), udon_type)
    number = _exact_value(match) if match else None
    if number is None:
        if udon_type in FLOATS and text.strip(WHITE_SPACE) in _SPECIAL:
            return _SPECIAL[text.strip(WHITE_SPACE)]
        raise bad_format()
    if udon_type in FLOATS:
        value = single(float(number)) if udon_type == "SystemSingle" else float(number)
        if math.isinf(value):
            raise overflow(udon_type)
        return value if number else 0.0
    if udon_type == DECIMAL.name:
        return fit_decimal(number)
    low, high = INTEGER_RANGES[udon_type]
    if not low <= number <= high or number != int(number):
        raise overflow(udon_type)
    return int(number)


def parse_bits(bits: int, udon_type: str) -> int:
    """Digits in a base other than ten give the two's complement."""
    low, high = INTEGER_RANGES[udon_type]
    if bits > high - low:
        raise overflow(udon_type)
    return wrap(bits, udon_type)


def _exact_value(match: re.Match[str]) -> Decimal | None:
    signs = match["opening"] + match["closing"]
    whole, fraction = match["whole"].replace(",", ""), match["fraction"].removeprefix(".")
    if signs not in ("", "+", "-", "()") or not (whole or fraction):
        return None
    exponent = max(-_MAX_EXPONENT, min(float(match["exponent"][1:] or 0), _MAX_EXPONENT))
    sign = "-" if signs in ("-", "()") else ""
    return Decimal(f"{sign}0{whole}.{fraction}e{int(exponent)}")


def parse_boolean(text: str | None) -> bool:
    if text is None:
        raise null_argument()
    word = text.strip(WHITE_SPACE + "\0").lower()
    if word not in ("true", "false"):
        raise bad_format("String was not recognized as a valid Boolean.")
    return word == "true"


define_enum("System.Globalization.NumberStyles", _STYLES, is_flags=True)
