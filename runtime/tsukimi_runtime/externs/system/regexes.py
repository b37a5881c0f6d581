"""System.Text.RegularExpressions, without a group's earlier captures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Final

from tsukimi_runtime.externs.faults import NotSimulated, check_length, check_range, null_argument, out_of_range
from tsukimi_runtime.externs.model import Function
from tsukimi_runtime.externs.system.arrays import string_array
from tsukimi_runtime.externs.system.regex_syntax import OPTIONS, Pattern, compile_pattern
from tsukimi_runtime.externs.system.time_spans import MILLISECOND, TimeSpan
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class, define_enum
from tsukimi_runtime.values import Array

_NAMESPACE: Final = "System.Text.RegularExpressions."
_SUBSTITUTION: Final = r"\$(?:([0-9]+)|\{(\w+)\}|([$&`'+_]))"
_ESCAPES: Final = {"\n": "n", "\r": "r", "\t": "t", "\f": "f"}


def _owner(name: str, *bases: Owner) -> Owner:
    return Owner(define_class(_NAMESPACE + name, *(base.name for base in bases)), _NAMESPACE.replace(".", ""))


_REGEX: Final = _owner("Regex")
_CAPTURE: Final = _owner("Capture")
_GROUP: Final = _owner("Group", _CAPTURE)
_MATCH: Final = _owner("Match", _GROUP)
_GROUPS: Final = _owner("GroupCollection")
_MATCHES: Final = _owner("MatchCollection")


@dataclass(slots=True, eq=False)
class Regex:
    pattern: Pattern
    udon_type = _REGEX.name


@dataclass(slots=True, eq=False)
class Found:
    """A Match, its GroupCollection, or one Group."""

    udon_type: str
    pattern: Pattern
    match: re.Match[str] | None
    name: str = "0"

    @property
    def span(self) -> tuple[int, int] | None:
        number = self.pattern.groups.get(self.name)
        return self.match.span(number) if self.match and number is not None and self.match.start(number) >= 0 else None

    @property
    def value(self) -> str:
        return self.match.string[slice(*self.span)] if self.match and self.span else ""


@dataclass(slots=True, eq=False)
class Matches:
    items: list[Found]
    udon_type = _MATCHES.name


def _compile(text: str, options: int = 0, timeout: TimeSpan | None = None) -> Pattern:
    if timeout and timeout.ticks != -MILLISECOND and not 0 < timeout.ticks < (2**31 - 1) * MILLISECOND:
        raise out_of_range("The time-out is neither infinite nor from one tick to 24 days.")
    return compile_pattern(text, options)


def _scan(pattern: Pattern, text: str, start: int = 0) -> Iterator[re.Match[str]]:
    """After an empty match .NET moves on, where Python would try for a longer one at the same place."""
    pattern.check_input(text)
    while start <= len(text) and (match := pattern.compiled.search(text, start)):
        yield match
        start = match.end() + (not match[0])


def _search(pattern: Pattern, text: str, start: int = 0) -> Found:
    check_range(start, 0, len(text))
    return Found(_MATCH.name, pattern, next(_scan(pattern, text, start), None))


def _search_all(pattern: Pattern, text: str, start: int = 0) -> Matches:
    check_range(start, 0, len(text))
    return Matches([Found(_MATCH.name, pattern, match) for match in _scan(pattern, text, start)])


@_MATCH.define("Match NextMatch(this)")
def _next(found: Found) -> Found:
    match = found.match
    rest = _scan(found.pattern, match.string, match.end() + (not match[0])) if match else iter(())
    return Found(_MATCH.name, found.pattern, next(rest, None))


def _group_name(pattern: Pattern, key: int | str) -> str:
    names = list(pattern.groups)
    number = int(key) if isinstance(key, str) and key.isdecimal() else key
    if isinstance(number, int):
        return names[number] if 0 <= number < len(names) else ""
    return number if number in names else ""


def _expand(pattern: Pattern, match: re.Match[str], replacement: str) -> str:
    def substitute(reference: re.Match[str]) -> str:
        text, symbol = match.string, reference[3]
        around = {"$": "$", "`": text[: match.start()], "'": text[match.end() :], "_": text}
        if symbol in around:
            return around[symbol]
        name = _group_name(pattern, reference[1] or reference[2] or (0 if symbol == "&" else len(pattern.groups) - 1))
        return match[pattern.groups[name]] or "" if name else reference[0]

    return re.sub(_SUBSTITUTION, substitute, replacement)


def _replace(pattern: Pattern, text: str, replacement: str | None, count: int = -1, start: int = 0) -> str:
    if replacement is None:
        raise null_argument()
    check_range(start, 0, len(text))
    if count < -1:
        raise out_of_range("Count cannot be less than -1.")
    result, end = "", 0
    for match in islice(_scan(pattern, text, start), None if count < 0 else count):
        result += text[end : match.start()] + _expand(pattern, match, replacement)
        check_length(len(result))
        end = match.end()
    return result + text[end:]


def _split(pattern: Pattern, text: str, count: int = 0, start: int = 0) -> Array:
    check_range(start, 0, len(text))
    if count < 0:
        raise out_of_range("Count cannot be less than 0.")
    pieces, end = [], 0
    for match in islice(_scan(pattern, text, start), count - 1 if count else None):
        captured = (match[number] for number in pattern.groups.values() if number)
        pieces += [text[end : match.start()], *(group for group in captured if group is not None)]
        end = match.end()
    return string_array([*pieces, text[end:]])


@_MATCHES.define("Match get_Item(this, int)")
def _nth_match(matches: Matches, index: int) -> Found:
    if not 0 <= index < len(matches.items):
        raise out_of_range()
    return matches.items[index]


@_GROUPS.define("Group get_Item(this, int)", "Group get_Item(this, string)")
def _group(groups: Found, key: int | str) -> Found:
    return Found(_GROUP.name, groups.pattern, groups.match, _group_name(groups.pattern, key) if groups.match else "")


@_REGEX.define("string Escape(string)")
def _escape(text: str) -> str:
    return re.sub(r"[\\*+?|{\[()^$.# \n\r\t\f]", lambda found: "\\" + _ESCAPES.get(found[0], found[0]), text)


@_MATCH.define("string Result(this, string)")
def _result(found: Found, replacement: str) -> str:
    if found.match is None:
        raise NotSimulated("the result of a failed match")
    return _expand(found.pattern, found.match, replacement)


def _define_operation(declaration: str, operation: Function, *, extras: str = "", most_numbers: int = 1) -> None:
    """An operation as instance methods, and as static ones that take the pattern after the input.

    `extras` is the parameters that follow the input in each. An instance method may go on with a count and a start.
    """
    given = extras.count(",")

    def static(text: str, pattern: str, *others: Any) -> Any:
        return operation(_compile(pattern, *others[given:]), text, *others[:given])

    for options in ("", ", RegexOptions", ", RegexOptions, SystemTimeSpan"):
        _REGEX.add(f"{declaration}(string, string{extras}{options})", static)
    for count in range(most_numbers + 1):
        _REGEX.add(
            f"{declaration}(this, string{extras}{', int' * count})", lambda this, *rest: operation(this.pattern, *rest)
        )


def _define_members() -> None:
    options = Owner(define_enum(_NAMESPACE + "RegexOptions", OPTIONS, is_flags=True), exact=True)
    for name, value in OPTIONS.items():
        options.constant("Self", name, value)
    for given in ("", ", RegexOptions", ", RegexOptions, SystemTimeSpan"):
        _REGEX.add(f"Self ctor(string{given})", lambda *inputs: Regex(_compile(*inputs)))
    _define_operation("bool IsMatch", lambda *inputs: _search(*inputs).match is not None)
    _define_operation("Match Match", _search)
    _define_operation("MatchCollection Matches", _search_all)
    _define_operation("string Replace", _replace, extras=", string", most_numbers=2)
    _define_operation("string[] Split", _split, most_numbers=2)
    _REGEX.add("string ToString(this)", lambda regex: regex.pattern.text)
    _REGEX.add("RegexOptions get_Options(this)", lambda regex: regex.pattern.options)
    _REGEX.add("string[] GetGroupNames(this)", lambda regex: string_array(regex.pattern.groups))
    _REGEX.add("string GroupNameFromNumber(this, int)", lambda regex, number: _group_name(regex.pattern, number))
    _CAPTURE.define("string get_Value(this)", "string ToString(this)")(lambda found: found.value)
    _CAPTURE.add("int get_Index(this)", lambda found: found.span[0] if found.span else 0)
    _CAPTURE.add("int get_Length(this)", lambda found: len(found.value))
    _GROUP.add("bool get_Success(this)", lambda found: found.span is not None)
    _GROUP.add("string get_Name(this)", lambda found: found.name)
    _MATCH.add("GroupCollection get_Groups(this)", lambda found: Found(_GROUPS.name, found.pattern, found.match))
    _GROUPS.add("int get_Count(this)", lambda groups: len(groups.pattern.groups) if groups.match else 1)
    _MATCHES.add("int get_Count(this)", lambda matches: len(matches.items))


_define_members()
