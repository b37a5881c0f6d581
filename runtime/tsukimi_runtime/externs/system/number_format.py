"""Numbers as text: the standard and custom format strings.

As on Mono, a float is first cut to 7 significant digits and a double to 15, unless the format asks for more. The
format then rounds those digits, half away from zero.
"""

import math
import re
from decimal import Decimal
from typing import Any, Final, NamedTuple

from tsukimi_runtime.externs.faults import bad_format
from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.integer_ranges import INTEGER_RANGES

# The significant digits that a float usually shows, and those that tell it from every other.
_FLOAT_PRECISIONS: Final = {"SystemSingle": (7, 9), "SystemDouble": (15, 17)}
_INTEGER_DIGITS: Final = 20
_DECIMAL_DIGITS: Final = 29
_STANDARD: Final = r"([A-Za-z])(0*[0-9]{0,2})"
_CUSTOM_TOKEN: Final = r"""(?s)\\.?|'[^']*'?|"[^"]*"?|[eE][-+]?0+|."""
_SCALING: Final = {"%": 2, "‰": 3}


class Digits(NamedTuple):
    """The number 0.digits times ten to the power of `point`. Zero has no digits."""

    is_negative: bool
    digits: str
    point: int

    def rounded(self, count: int) -> "Digits":
        """Keeps `count` significant digits."""
        kept, point = self.digits[: max(count, 0)], self.point
        if count >= 0 and self.digits[count : count + 1] >= "5":
            raised = str(int(kept or "0") + 1)
            kept, point = raised, point + len(raised) - len(kept)
        kept = kept.rstrip("0")
        return Digits(self.is_negative, kept, point) if kept else Digits(False, "", 0)

    def scaled(self, power: int) -> "Digits":
        return self._replace(point=self.point + power) if self.digits else self

    @property
    def whole(self) -> str:
        return self.digits[: self.point].ljust(self.point, "0") if self.point > 0 else ""

    @property
    def fraction(self) -> str:
        return "0" * -self.point + self.digits[max(self.point, 0) :]

    @property
    def sign(self) -> str:
        return "-" if self.is_negative else ""


def _digits_of(value: int | float | Decimal, precision: int = 0) -> Digits:
    if not value:
        return Digits(False, "", 0)
    mantissa, _, exponent = f"{Decimal(value):e}".partition("e")
    digits = mantissa.lstrip("-").replace(".", "")
    exact = Digits(value < 0, digits, int(exponent) + 1)
    return exact.rounded(precision or len(digits))


def format_number(value: Any, udon_type: str, format: str | None = None) -> str:
    if type(value) is int and not format:
        return str(value)
    if type(value) is float and not math.isfinite(value):
        return "NaN" if value != value else "Infinity" if value > 0 else "-Infinity"
    usual, full = _FLOAT_PRECISIONS.get(udon_type, (0, 0))
    if not (standard := re.fullmatch(_STANDARD, format or "G")):
        return _custom(_digits_of(value, usual), format or "")
    letter, count = standard[1], int(standard[2]) if standard[2] else None
    kind = letter.upper()
    if kind in "DX" and udon_type in INTEGER_RANGES:
        low, high = INTEGER_RANGES[udon_type]
        text = str(abs(value)) if kind == "D" else f"{value & (high - low):{letter}}"
        return "-" * (kind == "D" and value < 0) + text.zfill(count or 0)
    if kind == "R" and usual:
        short = _general(_digits_of(value, usual), usual, "E")
        parsed = single(float(short)) if udon_type == "SystemSingle" else float(short)
        return short if parsed == value else _general(_digits_of(value, full), full, "E")
    if kind == "G" and isinstance(value, Decimal):
        if count is None:
            return f"{value if value else value.copy_abs():f}"  # With its trailing zeros, and never as -0.
        if count == 0:
            return _general(_digits_of(value), _DECIMAL_DIGITS, letter)
    wanted = {"E": (count or 0) + 1, "G": count or 0}.get(kind, 0)
    number = _digits_of(value, full if wanted > usual else usual)
    if kind == "G":
        return _general(number, count or usual or _INTEGER_DIGITS, "E" if letter == "G" else "e")
    return _standard(number, letter, count)


def _standard(number: Digits, letter: str, count: int | None) -> str:
    kind = letter.upper()
    if kind == "E":
        places = 6 if count is None else count
        number = number.rounded(places + 1)
        return number.sign + _scientific(number, places, letter, 3)
    if kind not in "FNPC":
        raise bad_format("Format specifier was invalid.")
    places = 2 if count is None else count
    number = number.scaled(2 * (kind == "P"))
    number = number.rounded(number.point + places)
    whole = number.whole or "0"
    text = _join(whole if kind == "F" else f"{int(whole):,}", number.fraction.ljust(places, "0"))
    if kind == "C":
        return f"(¤{text})" if number.is_negative else "¤" + text
    return number.sign + text + " %" * (kind == "P")


def _join(whole: str, fraction: str) -> str:
    return f"{whole}.{fraction}" if fraction else whole


def _general(number: Digits, precision: int, letter: str) -> str:
    number = number.rounded(precision)
    if number.point > precision or number.point < -3:
        return number.sign + _scientific(number, 0, letter, 2)
    return number.sign + _join(number.whole or "0", number.fraction)


def _scientific(number: Digits, places: int, letter: str, width: int) -> str:
    exponent = number.point - 1 if number.digits else 0
    return _join(number.digits[:1] or "0", number.digits[1:].ljust(places, "0")) + f"{letter}{exponent:+0{width + 1}}"


def _custom(number: Digits, format: str) -> str:
    """A format has up to three sections: for positive numbers, negative numbers and zero."""
    sections: list[list[str]] = [[]]
    for token in re.findall(_CUSTOM_TOKEN, format):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    positive, negative, zero = [*sections, [], []][:3]
    if number.is_negative and negative:
        text, is_zero = _section(number._replace(is_negative=False), negative)
    else:
        text, is_zero = _section(number, positive)
    return _section(Digits(False, "", 0), zero or positive)[0] if is_zero else text


def _section(number: Digits, tokens: list[str]) -> tuple[str, bool]:
    """The text, and whether the number rounded to zero. Each token becomes one piece of the text."""
    point = tokens.index(".") if "." in tokens else len(tokens)
    before = [i for i in range(point) if tokens[i] in "#0"]
    after = [i for i in range(point, len(tokens)) if tokens[i] in "#0"]
    # A comma among the digits groups them. One after the last of them divides the number by a thousand.
    commas = [i for i in range(before[0], point) if tokens[i] == ","] if before else []
    thousands = sum(i > before[-1] for i in commas)
    number = number.scaled(sum(_SCALING.get(token, 0) for token in tokens) - 3 * thousands)
    pieces = [_literal(token) for token in tokens]

    exponent_at = next((i for i, token in enumerate(tokens) if len(token) > 1 and token[0] in "eE"), None)
    if exponent_at is None:
        number = number.rounded(number.point + len(after))
        least_whole_digits = len("".join(tokens[i] for i in before).lstrip("#"))
    else:
        number = number.rounded(len(before) + len(after))
        exponent = number.point - len(before) if number.digits else 0
        pieces[exponent_at] = _exponent(exponent, tokens[exponent_at])
        number, least_whole_digits = number.scaled(-exponent), len(before)

    whole = list(number.whole.zfill(least_whole_digits))
    if len(commas) > thousands:
        for i in range(len(whole) - 4, -1, -3):
            whole[i] += ","
    for i in reversed(before):
        pieces[i] = whole.pop() if whole else ""
    fraction = number.fraction.ljust(len("".join(tokens[i] for i in after).rstrip("#")), "0")
    for place, i in enumerate(after):
        pieces[i] = fraction[place : place + 1]
    if point < len(tokens):
        pieces[point] = "." * bool(fraction)
    if (first := before[0] if before else point) < len(tokens):
        pieces[first] = "".join(whole) + pieces[first]  # The digits that found no placeholder.
    return number.sign + "".join(pieces), not number.digits


def _exponent(exponent: int, token: str) -> str:
    """`token` is like "E+00"."""
    sign = "-" if exponent < 0 else "+" * ("+" in token)
    return token[0] + sign + str(abs(exponent)).zfill(min(token.count("0"), 10))


def _literal(token: str) -> str:
    if token[0] in "\\'\"":
        return token[1:] if token[0] == "\\" else token[1:].removesuffix(token[0])
    return "" if token in ".," else token
