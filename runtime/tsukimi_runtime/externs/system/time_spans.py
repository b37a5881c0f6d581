"""System.TimeSpan."""

import re
from functools import partial
from typing import Final, NamedTuple

from tsukimi_runtime.externs.faults import Fault, NotSimulated, bad_argument, bad_format, null_argument, out_of_range
from tsukimi_runtime.externs.objects import order
from tsukimi_runtime.externs.system.number_text import try_parse
from tsukimi_runtime.externs.system.primitives import define_comparable, define_comparisons, fold_hash
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_struct
from tsukimi_runtime.integer_ranges import INTEGER_RANGES

MILLISECOND: Final = 10_000
SECOND: Final = 1000 * MILLISECOND
MINUTE: Final = 60 * SECOND
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR
# Each unit's ticks, and how many of it make the next.
UNITS: Final = {
    "Day": (DAY, 1 << 31),
    "Hour": (HOUR, 24),
    "Minute": (MINUTE, 60),
    "Second": (SECOND, 60),
    "Millisecond": (MILLISECOND, 1000),
}
# In a custom format of a time: an escape, a quotation, "%" and one character, or a run of one letter.
_FORMAT_TOKEN: Final = r"""(?s)\\.|'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.|([A-Za-z])\1*|."""

_LOWEST, _HIGHEST = INTEGER_RANGES["SystemInt64"]
_SPAN_TEXT: Final = (
    r"\s*(-?)(?:([0-9]{1,8})|(?:([0-9]{1,8})\.)?([0-9]{1,2}):([0-9]{1,2})(?::([0-9]{1,2})(?:\.([0-9]{1,7}))?)?)\s*"
)


class TimeSpan(NamedTuple):
    ticks: int


_SPAN: Final = Owner(define_struct("System.TimeSpan", TimeSpan(0), ticks="long"), exact=True)


def _checked(ticks: int) -> TimeSpan:
    if not _LOWEST <= ticks <= _HIGHEST:
        raise Fault("OverflowException", "TimeSpan overflowed because the duration is too long.")
    return TimeSpan(ticks)


def whole_milliseconds(unit: int, amount: float) -> int:
    """The ticks of an amount of a unit, which Mono rounds to a millisecond."""
    # The bounds are far outside every valid time. They turn NaN and the infinities into a number that is refused.
    milliseconds = max(-1e18, min(amount * (unit // MILLISECOND), 1e18))
    return int(milliseconds + (0.5 if amount >= 0 else -0.5)) * MILLISECOND


def _from_amount(unit: int, amount: float) -> TimeSpan:
    if amount != amount:
        raise bad_argument("TimeSpan does not accept floating point Not-a-Number values.")
    return _checked(whole_milliseconds(unit, amount))


@_SPAN.define("Self ctor(int, int, int, int)", "Self ctor(int, int, int, int, int)")
def _from_parts(*parts: int) -> TimeSpan:
    ticks = sum(part * unit for part, (unit, _) in zip(parts, UNITS.values(), strict=False))
    if not _LOWEST <= ticks <= _HIGHEST:
        raise out_of_range("TimeSpan overflowed because the duration is too long.")
    return TimeSpan(ticks)


def _part(unit: int, count: int, span: TimeSpan) -> int:
    return abs(span.ticks) // unit % count * (-1 if span.ticks < 0 else 1)


def fraction_digits(ticks: int, token: str) -> str:
    """A run of "f", or of "F", which drops trailing zeros."""
    if len(token) > 7:
        raise bad_format()
    digits = f"{ticks % SECOND:07}"[: len(token)]
    return digits.rstrip("0") if token[0] == "F" else digits


def format_tokens(format: str) -> list[str]:
    tokens = [match[0].removeprefix("%") for match in re.finditer(_FORMAT_TOKEN, format)]
    if any(token in ("", "%", "\\", "'", '"') for token in tokens):
        raise bad_format()
    return tokens


def quoted_text(token: str) -> str | None:
    """What an escape or a quotation stands for. None for any other token."""
    if token[0] in "'\"":
        return re.sub(r"(?s)\\(.)", r"\1", token[1:-1])
    return token[1] if token[0] == "\\" else None


@_SPAN.inexact.define(
    "string ToString(this)", "string ToString(this, string)", "string ToString(this, string, IFormatProvider)"
)
def _format(span: TimeSpan, format: str | None = None, culture: object = None) -> str:
    ticks, sign = abs(span.ticks), "-" * (span.ticks < 0)
    has_days, has_fraction = ticks >= DAY, ticks % SECOND > 0
    match format or "c":
        case "c" | "t" | "T":
            format = r"d\." * has_days + r"hh\:mm\:ss" + r"\.fffffff" * has_fraction
        case "g":
            format = r"d\:" * has_days + r"h\:mm\:ss" + r"\.FFFFFFF" * has_fraction
        case "G":
            format = r"d\:hh\:mm\:ss\.fffffff"
        case custom if len(custom) > 1:
            format, sign = custom, ""
        case _:
            raise bad_format()
    return sign + "".join(_format_token(ticks, token) for token in format_tokens(format))


def _format_token(ticks: int, token: str) -> str:
    if (text := quoted_text(token)) is not None:
        return text
    if token[0] in "fF":
        return fraction_digits(ticks, token)
    if token[0] not in "dhms" or len(token) > (8 if token[0] == "d" else 2):
        raise bad_format()
    unit, count = list(UNITS.values())["dhms".index(token[0])]
    return str(ticks // unit % count).zfill(len(token))


@_SPAN.inexact.define("Self Parse(string)", "Self Parse(string, IFormatProvider)")
def _parse(text: str | None, culture: object = None) -> TimeSpan:
    if text is None:
        raise null_argument()
    if not re.fullmatch(r"\s*-?[0-9][0-9:.]*\s*", text):
        raise bad_format("String was not recognized as a valid TimeSpan.")
    match = re.fullmatch(_SPAN_TEXT, text)
    parts = [int(part or 0) for part in (match[2] or match[3], *match.group(4, 5, 6))] if match else []
    if not match or any(part >= count for part, (_, count) in zip(parts, UNITS.values(), strict=False)):
        raise NotSimulated(f"reading '{text}' as a TimeSpan")
    ticks = _from_parts(*parts).ticks + int((match[7] or "").ljust(7, "0"))
    return _checked(-ticks if match[1] else ticks)


def _define_span() -> None:
    define_comparisons(_SPAN)
    define_comparable(_SPAN)
    for name, (unit, count) in UNITS.items():
        _SPAN.constant("long", f"TicksPer{name}", unit)
        _SPAN.add(f"Self From{name}s(double)", partial(_from_amount, unit))
        _SPAN.add(f"int get_{name}s(this)", partial(_part, unit, count))
        # Mono multiplies by the reciprocal, and keeps a total within what a TimeSpan could be made from.
        total, limit = f"{{0}}.ticks * {1.0 / unit!r}", _HIGHEST // MILLISECOND
        _SPAN.add(f"double get_Total{name}s(this)", f"max(-{limit}.0, min({total}, {limit}.0))")
    for name, ticks in {"Zero": 0, "MinValue": _LOWEST, "MaxValue": _HIGHEST}.items():
        _SPAN.constant("Self", name, TimeSpan(ticks))
    _SPAN.define("Self ctor(long)", "Self FromTicks(long)")(TimeSpan)
    _SPAN.define("Self Add(this, Self)", "Self op_Addition(Self, Self)")(lambda a, b: _checked(a.ticks + b.ticks))
    _SPAN.define("Self Subtract(this, Self)", "Self op_Subtraction(Self, Self)")(
        lambda a, b: _checked(a.ticks - b.ticks)
    )
    _SPAN.define("Self Negate(this)", "Self op_UnaryNegation(Self)")(lambda span: _checked(-span.ticks))
    _SPAN.add("Self op_UnaryPlus(Self)", "{0}")
    _SPAN.add("Self Duration(this)", lambda span: _checked(abs(span.ticks)))
    _SPAN.add("Self ctor(int, int, int)", partial(_from_parts, 0))
    _SPAN.add("long get_Ticks(this)", "{0}.ticks")
    _SPAN.add("int Compare(Self, Self)", order)
    _SPAN.add("bool Equals(Self, Self)", "{0} == {1}")
    _SPAN.add("int GetHashCode(this)", lambda span: fold_hash(span.ticks))
    for culture in ("", "IFormatProvider, "):
        _SPAN.inexact.add(f"bool TryParse(string, {culture}ref Self)", try_parse(_parse, _SPAN.name))


_define_span()
