"""System.TimeZoneInfo. The simulated player lives in UTC, and there is no other zone."""

from dataclasses import dataclass
from typing import Final, NoReturn

from tsukimi_runtime.externs.faults import NotSimulated
from tsukimi_runtime.externs.system.dates import LOCAL, UTC, DateTime
from tsukimi_runtime.externs.system.time_spans import TimeSpan
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class

_ZONE: Final = Owner(define_class("System.TimeZoneInfo"))


@dataclass(frozen=True, slots=True, eq=False)
class _Zone:
    kind: int  # Of a time that is converted to it.
    udon_type = _ZONE.name


_UTC: Final = _Zone(UTC)


@_ZONE.define("Self FindSystemTimeZoneById(string)")
def _find(name: str) -> _Zone:
    if name.upper() != "UTC":
        raise NotSimulated(f"the time zone '{name}'")
    return _UTC


@_ZONE.define("string ToString(this)")
def _display_name(zone: _Zone) -> NoReturn:
    raise NotSimulated("the name of a time zone, which the operating system chooses,")


_ZONE.constant("Self", "Utc", _UTC)
_ZONE.constant("Self", "Local", _Zone(LOCAL))
_ZONE.add("string get_Id(this)", lambda zone: "UTC")
_ZONE.add("bool get_SupportsDaylightSavingTime(this)", lambda zone: False)
_ZONE.add("TimeSpan get_BaseUtcOffset(this)", lambda zone: TimeSpan(0))
_ZONE.add("DateTime ConvertTime(DateTime, Self)", lambda moment, zone: DateTime(moment.ticks, zone.kind))
_ZONE.add("DateTime ConvertTimeToUtc(DateTime)", lambda moment: DateTime(moment.ticks, UTC))
for _moment in ("DateTime", "DateTimeOffset"):
    _ZONE.add(f"TimeSpan GetUtcOffset(this, {_moment})", lambda zone, moment: TimeSpan(0))
    _ZONE.add(f"bool IsDaylightSavingTime(this, {_moment})", lambda zone, moment: False)
