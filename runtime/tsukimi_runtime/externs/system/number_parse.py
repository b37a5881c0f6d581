"""Text as numbers, by NumberStyles."""

import math
import re
from decimal import Decimal
from functools import cache
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_argument, bad_format, null_argument, overflow
from tsukimi_runtime.externs.floats import NAN, single
from tsukimi_runtime.externs.system.decimals import DECIMAL, fit_decimal
from tsukimi_runtime.externs.types import FLOATS, define_enum, wrap
from tsukimi_runtime.values import INTEGER_RANGES

STYLES: Final = {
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
        return pattern if styles & STYLES["Allow" + style] else otherwise

    white, currency = "[\t-\r ]*", allow("CurrencySymbol", "¤?")
    opening = allow("LeadingSign", "[-+]|") + allow("Parentheses", r"\(|")
    closing = allow("TrailingSign", "[-+]|") + allow("Parentheses", r"\)|")
    number = (
        f"{currency}(?P<opening>{opening}){currency}"
        f"(?P<whole>(?:[0-9]{allow('Thousands', '[0-9,]*', '[0-9]*')})?)"
        + allow("DecimalPoint", r"\.?")
        + f"(?P<fraction>{allow('DecimalPoint', r'(?:(?<=[.])[0-9]*)?')})"
        f"(?P<exponent>{allow('Exponent', '(?:[eE][-+]?[0-9]+)?')})"
        f"{currency}{allow('TrailingWhite', white + '+')}(?P<closing>{closing}){currency}"
    )
    body = allow("HexSpecifier", "(?P<whole>[0-9a-fA-F]+)", number)
    return re.compile(allow("LeadingWhite", white + "+") + body + allow("TrailingWhite", white + "+") + "\0*")


def default_styles(udon_type: str) -> int:
    if udon_type in FLOATS:
        return STYLES["Float"] | STYLES["AllowThousands"]
    return STYLES["Number" if udon_type == DECIMAL.name else "Integer"]


def check_styles(udon_type: str, styles: int) -> None:
    is_hex = styles & STYLES["AllowHexSpecifier"]
    if not 0 <= styles < 1024 or (is_hex and (styles & ~STYLES["HexNumber"] or udon_type not in INTEGER_RANGES)):
        raise bad_argument("The number style is not valid for this type.")


def parse_number(text: str | None, udon_type: str, styles: int | None = None) -> Any:
    styles = default_styles(udon_type) if styles is None else styles
    check_styles(udon_type, styles)
    if text is None:
        raise null_argument()
    match = _pattern(styles).fullmatch(text)
    if match and styles & STYLES["AllowHexSpecifier"]:
        return parse_bits(int(match["whole"], 16), udon_type)
    number = _exact(match) if match else None
    if number is None:
        if udon_type in FLOATS and text.strip() in _SPECIAL:
            return _SPECIAL[text.strip()]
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


def _exact(match: re.Match[str]) -> Decimal | None:
    signs = match["opening"] + match["closing"]
    if signs not in ("", "+", "-", "()") or not (match["whole"] or match["fraction"]):
        return None
    exponent = max(-_MAX_EXPONENT, min(float(match["exponent"][1:] or 0), _MAX_EXPONENT))
    sign = "-" if signs in ("-", "()") else ""
    return Decimal(f"{sign}0{match['whole'].replace(',', '')}.{match['fraction']}e{int(exponent)}")


def parse_boolean(text: str | None) -> bool:
    if text is None:
        raise null_argument()
    word = text.strip().strip("\0").strip().lower()
    if word not in ("true", "false"):
        raise bad_format("String was not recognized as a valid Boolean.")
    return word == "true"


define_enum("System.Globalization.NumberStyles", STYLES, is_flags=True)
