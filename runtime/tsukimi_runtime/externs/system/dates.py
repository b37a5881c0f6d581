"""System.DateTime and DateTimeOffset. The player lives in UTC, and the world opens at noon on 1 January 2025."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Final, NamedTuple, TypeVar

from tsukimi_runtime.externs.faults import bad_argument, null_argument, out_of_range
from tsukimi_runtime.externs.objects import order
from tsukimi_runtime.externs.system.date_text import DAY_NAMES, date_of, format_date, format_offset, parse_date
from tsukimi_runtime.externs.system.number_text import try_parse
from tsukimi_runtime.externs.system.primitives import COMPARISONS, define_comparable, fold_hash
from tsukimi_runtime.externs.system.stopwatch import simulated_ticks
from tsukimi_runtime.externs.system.time_spans import (
    DAY,
    HOUR,
    MILLISECOND,
    MINUTE,
    SECOND,
    UNITS,
    TimeSpan,
    whole_milliseconds,
)
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_enum, define_struct
from tsukimi_runtime.integer_ranges import wrap

UNSPECIFIED, UTC, LOCAL = range(3)
_OPENING_TICKS: Final = (date(2025, 1, 1).toordinal() - 1) * DAY + 12 * HOUR

_UNIX_EPOCH: Final = (date(1970, 1, 1).toordinal() - 1) * DAY
_FILE_EPOCH: Final = (date(1601, 1, 1).toordinal() - 1) * DAY
_LAST_TICK: Final = date.max.toordinal() * DAY - 1
_ZONES: Final = {UNSPECIFIED: "", UTC: "Z", LOCAL: "+00:00"}


class DateTime(NamedTuple):
    ticks: int
    kind: int = UNSPECIFIED

    @property
    def instant(self) -> int:
        return self.ticks


class DateTimeOffset(NamedTuple):
    ticks: int  # On the clock of its zone.
    offset: int = 0

    @property
    def instant(self) -> int:
        return self.ticks - self.offset


Moment = TypeVar("Moment", DateTime, DateTimeOffset)

define_enum("System.DateTimeKind", "Unspecified Utc Local")
define_enum("System.DayOfWeek", " ".join(DAY_NAMES))
_DATE: Final = Owner(define_struct("System.DateTime", DateTime(0), ticks="long", kind="DateTimeKind"), exact=True)
_ZONED: Final = Owner(
    define_struct("System.DateTimeOffset", DateTimeOffset(0), ticks="long", offset="long"), exact=True
)


def _checked(moment: Moment) -> Moment:
    if not (0 <= moment.ticks <= _LAST_TICK and 0 <= moment.instant <= _LAST_TICK):
        raise out_of_range("The value results in an un-representable DateTime.")
    return moment


def _add(moment: Moment, ticks: int) -> Moment:
    return _checked(moment._replace(ticks=moment.ticks + ticks))


def _add_amount(unit: int, moment: Moment, amount: float) -> Moment:
    return _add(moment, whole_milliseconds(unit, amount))


def _add_months(moment: Moment, months: int) -> Moment:
    day = date_of(moment.ticks)
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    start = _ticks_of(year, month + 1, min(day.day, _days_in_month(year, month + 1)))
    return _checked(moment._replace(ticks=start + moment.ticks % DAY))


@_DATE.define("int DaysInMonth(int, int)")
def _days_in_month(year: int, month: int) -> int:
    if not (1 <= year <= 9999 and 1 <= month <= 12):
        raise out_of_range("Year, Month, and Day parameters describe an un-representable DateTime.")
    return monthrange(year, month)[1]


def _ticks_of(year: int, month: int, day: int, *time: int) -> int:
    parts = list(zip(time, list(UNITS.values())[1:], strict=False))
    if not 1 <= day <= _days_in_month(year, month) or not all(0 <= part < count for part, (_, count) in parts):
        raise out_of_range("The parameters describe an un-representable DateTime.")
    return (date(year, month, day).toordinal() - 1) * DAY + sum(part * unit for part, (unit, _) in parts)


@_DATE.define("Self ctor(long)", "Self ctor(long, DateTimeKind)")
def _date(ticks: int, kind: int = UNSPECIFIED) -> DateTime:
    if kind not in (UNSPECIFIED, UTC, LOCAL):
        raise bad_argument("Invalid DateTimeKind value.")
    return _checked(DateTime(ticks, kind))


@_ZONED.define("Self ctor(long, TimeSpan)")
def _zoned(ticks: int, offset: TimeSpan) -> DateTimeOffset:
    if offset.ticks % MINUTE:
        raise bad_argument("Offset must be specified in whole minutes.")
    if abs(offset.ticks) > 14 * HOUR:
        raise out_of_range("Offset must be within plus or minus 14 hours.")
    return _checked(DateTimeOffset(ticks, offset.ticks))


@_ZONED.define("Self ctor(DateTime, TimeSpan)")
def _zone_date(moment: DateTime, offset: TimeSpan) -> DateTimeOffset:
    if moment.kind != UNSPECIFIED and offset.ticks:
        raise bad_argument("The UTC Offset of the dateTime parameter does not match the offset argument.")
    return _zoned(moment.ticks, offset)


def _format(moment: DateTime | DateTimeOffset, format: str | None = None, culture: object = None) -> str:
    if isinstance(moment, DateTime):
        return format_date(moment.ticks, format or "G", _ZONES[moment.kind])
    ticks = moment.instant if format in ("r", "R", "u") else moment.ticks
    return format_date(ticks, format or "MM/dd/yyyy HH:mm:ss zzz", format_offset(moment.offset), moment.offset)


@_DATE.inexact.define("Self Parse(string)", "Self Parse(string, IFormatProvider)")
def _parse(text: str | None, culture: object = None) -> DateTime:
    if text is None:
        raise null_argument()
    ticks, names_zone = parse_date(text)
    return DateTime(ticks, LOCAL if names_zone else UNSPECIFIED)


@_DATE.inexact.define("Self FromBinary(long)")
def _from_binary(bits: int) -> DateTime:
    ticks, kind = bits & (1 << 62) - 1, min(bits >> 62 & 3, LOCAL)
    # A local time just before the first day is stored as a negative one.
    is_negative = kind == LOCAL and ticks > (1 << 62) - DAY
    return _date(ticks - (1 << 62) + DAY if is_negative else ticks, kind)


def _from_unix_time(unit: int, count: int) -> DateTimeOffset:
    return _add(DateTimeOffset(_UNIX_EPOCH), count * unit)


@_DATE.inexact.define("long ToFileTime(this)", "long ToFileTimeUtc(this)")
def _to_file_time(moment: DateTime) -> int:
    return _date(moment.ticks - _FILE_EPOCH).ticks


def _now(machine: Any) -> int:
    return _OPENING_TICKS + simulated_ticks(machine)


def utc_now(machine: Any) -> DateTime:
    return DateTime(_now(machine), UTC)


def _define_parts(owner: Owner) -> None:
    parts: dict[str, Callable[[Any], Any]] = {
        "int get_Year": lambda moment: date_of(moment.ticks).year,
        "int get_Month": lambda moment: date_of(moment.ticks).month,
        "int get_Day": lambda moment: date_of(moment.ticks).day,
        "int get_DayOfYear": lambda moment: date_of(moment.ticks).timetuple().tm_yday,
        "DayOfWeek get_DayOfWeek": lambda moment: (moment.ticks // DAY + 1) % 7,
        "TimeSpan get_TimeOfDay": lambda moment: TimeSpan(moment.ticks % DAY),
        "long get_Ticks": lambda moment: moment.ticks,
        "int GetHashCode": lambda moment: fold_hash(moment.instant),
    }
    for declaration, get in parts.items():
        owner.add(declaration + "(this)", get)
    for name, (unit, count) in list(UNITS.items())[1:]:
        owner.add(f"int get_{name}(this)", f"{{0}}.ticks // {unit} % {count}")
    for format in ("", ", string", ", string, IFormatProvider"):
        owner.inexact.add(f"string ToString(this{format})", _format)
    owner.inexact.add("string ToString(this, IFormatProvider)", lambda moment, culture: _format(moment))


def _define_arithmetic(owner: Owner, make: Callable[[int], Any]) -> None:
    def compare(left: Any, right: Any) -> int:
        return order(left.instant, right.instant)

    define_comparable(owner, compare, compares_objects=owner is _DATE)
    owner.add("int Compare(Self, Self)", compare)
    owner.add("bool Equals(Self, Self)", "{0}.instant == {1}.instant")
    for name, operator in COMPARISONS.items():
        owner.add(f"bool op_{name}(Self, Self)", f"{{0}}.instant {operator} {{1}}.instant")
    for name, (unit, _) in UNITS.items():
        owner.add(f"Self Add{name}s(this, double)", partial(_add_amount, unit))
    owner.add("Self AddTicks(this, long)", _add)
    owner.add("Self AddMonths(this, int)", _add_months)
    owner.add("Self AddYears(this, int)", lambda moment, years: _add_months(moment, 12 * years))
    for method, operator, result, operand, function in (
        ("Add", "Addition", "Self", "TimeSpan", lambda moment, span: _add(moment, span.ticks)),
        ("Subtract", "Subtraction", "Self", "TimeSpan", lambda moment, span: _add(moment, -span.ticks)),
        ("Subtract", "Subtraction", "TimeSpan", "Self", lambda left, right: TimeSpan(left.instant - right.instant)),
    ):
        owner.define(f"{result} {method}(this, {operand})", f"{result} op_{operator}(Self, {operand})")(function)
    owner.constant("Self", "MinValue", make(0))
    owner.constant("Self", "MaxValue", make(_LAST_TICK))


def _define_date() -> None:
    for count in (3, 6, 7):
        numbers = ", ".join(["int"] * count)
        _DATE.add(f"Self ctor({numbers})", lambda *parts: _date(_ticks_of(*parts)))
        if count > 3:
            _DATE.add(f"Self ctor({numbers}, DateTimeKind)", lambda *parts: _date(_ticks_of(*parts[:-1]), parts[-1]))
            _ZONED.add(f"Self ctor({numbers}, TimeSpan)", lambda *parts: _zoned(_ticks_of(*parts[:-1]), parts[-1]))
    _DATE.add("Self SpecifyKind(Self, DateTimeKind)", lambda moment, kind: _date(moment.ticks, kind))
    _DATE.add("DateTimeKind get_Kind(this)", "{0}.kind")
    _DATE.add("Self get_Date(this)", lambda moment: _add(moment, -(moment.ticks % DAY)))
    _DATE.add("bool IsLeapYear(int)", lambda year: _days_in_month(year, 2) == 29)
    local = _DATE.inexact  # These depend on the time zone or the culture.
    local.add("Self ToLocalTime(this)", lambda moment: moment._replace(kind=LOCAL))
    local.add("Self ToUniversalTime(this)", lambda moment: moment._replace(kind=UTC))
    local.add("bool IsDaylightSavingTime(this)", lambda moment: False)
    local.add("long ToBinary(this)", lambda moment: wrap(moment.ticks | moment.kind << 62, "SystemInt64"))
    local.add("Self FromFileTime(long)", lambda ticks: _add(_date(ticks, LOCAL), _FILE_EPOCH))
    local.add("Self FromFileTimeUtc(long)", lambda ticks: _add(_date(ticks, UTC), _FILE_EPOCH))
    local.add("bool TryParse(string, ref Self)", try_parse(_parse, _DATE.name))
    for name, format in {"ShortDate": "d", "LongDate": "D", "ShortTime": "t", "LongTime": "T"}.items():
        local.add(f"string To{name}String(this)", partial(_format, format=format))
    _DATE.in_world.add("Self get_Now()", lambda machine: DateTime(_now(machine), LOCAL))
    _DATE.in_world.add("Self get_UtcNow()", utc_now)
    _DATE.in_world.add("Self get_Today()", lambda machine: DateTime(_now(machine) // DAY * DAY, LOCAL))


def _define_zoned() -> None:
    _ZONED.in_world.define("Self get_Now()", "Self get_UtcNow()")(lambda machine: DateTimeOffset(_now(machine)))
    local = _ZONED.inexact
    local.define("Self ctor(DateTime)", "Self op_Implicit(DateTime)")(lambda moment: DateTimeOffset(moment.ticks))
    local.define("Self ToLocalTime(this)", "Self ToUniversalTime(this)")(lambda moment: DateTimeOffset(moment.instant))
    local.add("DateTime get_LocalDateTime(this)", lambda moment: DateTime(moment.instant, LOCAL))
    _ZONED.add("DateTime get_UtcDateTime(this)", lambda moment: DateTime(moment.instant, UTC))
    _ZONED.add("DateTime get_DateTime(this)", lambda moment: DateTime(moment.ticks))
    _ZONED.add("DateTime get_Date(this)", lambda moment: DateTime(moment.ticks // DAY * DAY))
    _ZONED.add("TimeSpan get_Offset(this)", lambda moment: TimeSpan(moment.offset))
    _ZONED.add("long get_UtcTicks(this)", "{0}.instant")
    _ZONED.add("bool EqualsExact(this, Self)", "{0} == {1}")
    _ZONED.add("Self ToOffset(this, TimeSpan)", lambda moment, offset: _zoned(moment.instant + offset.ticks, offset))
    for name, unit in (("Seconds", SECOND), ("Milliseconds", MILLISECOND)):
        _ZONED.add(f"long ToUnixTime{name}(this)", f"({{0}}.instant - {_UNIX_EPOCH}) // {unit}")
        _ZONED.add(f"Self FromUnixTime{name}(long)", partial(_from_unix_time, unit))


for _owner, _make in ((_DATE, DateTime), (_ZONED, DateTimeOffset)):
    _define_parts(_owner)
    _define_arithmetic(_owner, _make)
_define_date()
_define_zoned()
