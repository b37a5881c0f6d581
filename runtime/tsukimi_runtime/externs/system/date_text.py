"""Dates as text. A date here is its ticks, and the offset of its time zone if it has one."""

import re
from datetime import date
from typing import Final

from tsukimi_runtime.externs.faults import NotSimulated, bad_format
from tsukimi_runtime.externs.system.time_spans import (
    DAY,
    HOUR,
    MINUTE,
    SECOND,
    format_tokens,
    fraction_digits,
    quoted_text,
)

DAY_NAMES: Final = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_MONTH_NAMES: Final = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_LONG_DATE: Final = "dddd, dd MMMM yyyy"
_STANDARD: Final = {
    "d": "MM/dd/yyyy",
    "D": _LONG_DATE,
    "f": _LONG_DATE + " HH:mm",
    "g": "MM/dd/yyyy HH:mm",
    "G": "MM/dd/yyyy HH:mm:ss",
    "s": "yyyy-MM-ddTHH:mm:ss",
    "t": "HH:mm",
    "T": "HH:mm:ss",
    "u": "yyyy-MM-dd HH:mm:ssZ",
    **dict.fromkeys("FU", _LONG_DATE + " HH:mm:ss"),
    **dict.fromkeys("mM", "MMMM dd"),
    **dict.fromkeys("oO", "yyyy-MM-ddTHH:mm:ss.fffffffK"),
    **dict.fromkeys("rR", "ddd, dd MMM yyyy HH:mm:ss 'GMT'"),
    **dict.fromkeys("yY", "yyyy MMMM"),
}
_TIME: Final = r"(?:[ T](?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.(?P<fraction>\d{1,7}))?)?(?P<utc>Z)?)?"
_LAYOUTS: Final = (
    r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)" + _TIME,
    r"(?P<month>\d\d?)/(?P<day>\d\d?)/(?P<year>\d{4})" + _TIME,
)


def date_of(ticks: int) -> date:
    return date.fromordinal(ticks // DAY + 1)


def format_date(ticks: int, format: str, zone: str, offset: int = 0) -> str:
    """`zone` is what "K" stands for."""
    if len(format) == 1 and format not in _STANDARD:
        raise bad_format()
    text = ""
    for token in format_tokens(_STANDARD.get(format, format)):
        piece = zone * len(token) if token[0] == "K" else _format_token(ticks, token, offset)
        # A fraction with no digits takes its point with it.
        text = text.removesuffix(".") if token[0] == "F" and not piece else text + piece
    return text


def format_offset(offset: int, width: int = 3) -> str:
    hours = ("-" if offset < 0 else "+") + str(abs(offset) // HOUR).zfill(min(width, 2))
    return hours + f":{abs(offset) // MINUTE % 60:02}" * (width > 2)


def _format_token(ticks: int, token: str, offset: int) -> str:
    if (text := quoted_text(token)) is not None:
        return text
    day, hour, width = date_of(ticks), ticks // HOUR % 24, len(token)
    numbers = {"d": day.day, "M": day.month, "H": hour, "h": hour % 12 or 12}
    numbers |= {"m": ticks // MINUTE % 60, "s": ticks // SECOND % 60}
    match token[0]:
        case "d" | "M" if width > 2:
            name = DAY_NAMES[day.isoweekday() % 7] if token[0] == "d" else _MONTH_NAMES[day.month - 1]
            return name[:3] if width == 3 else name
        case letter if letter in numbers:
            return str(numbers[letter]).zfill(min(width, 2))
        case "y":
            return str(day.year if width > 2 else day.year % 100).zfill(width)
        case "f" | "F":
            return fraction_digits(ticks, token)
        case "t":
            return ("AM" if hour < 12 else "PM")[:width]
        case "z":
            return format_offset(offset, width)
        case "g":
            return "A.D."
    return token


def parse_date(text: str) -> tuple[int, bool]:
    """The ticks, and whether the text names UTC. .NET guesses at many more layouts than these."""
    match = next(filter(None, (re.fullmatch(layout, text.strip(" \t\r\n"), re.ASCII) for layout in _LAYOUTS)), None)
    if match is None:
        if re.search(r"\d", text):
            raise NotSimulated(f"reading '{text}' as a date")
        raise bad_format("String was not recognized as a valid DateTime.")
    hour, minute, second = (int(match[part] or 0) for part in ("hour", "minute", "second"))
    try:
        day = date(int(match["year"]), int(match["month"]), int(match["day"]))
    except ValueError:
        day = None
    if day is None or hour > 23 or minute > 59 or second > 59:
        raise bad_format("String was not recognized as a valid DateTime.")
    time = hour * HOUR + minute * MINUTE + second * SECOND + int((match["fraction"] or "").ljust(7, "0"))
    return (day.toordinal() - 1) * DAY + time, bool(match["utc"])
