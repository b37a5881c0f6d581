"""System.String: comparing and searching.

A search by culture is done as an ordinal one. The two differ only on ignorable characters and combining marks.
"""

import re
import zlib
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_argument, concatenate, null_argument, out_of_range
from tsukimi_runtime.externs.sections import backward_indexes, forward_indexes, section
from tsukimi_runtime.externs.system.characters import to_upper
from tsukimi_runtime.externs.system.collation import collate
from tsukimi_runtime.externs.system.strings import STRING, as_text
from tsukimi_runtime.externs.types import define_enum
from tsukimi_runtime.integer_ranges import wrap
from tsukimi_runtime.values import Array

define_enum(
    "System.StringComparison",
    "CurrentCulture CurrentCultureIgnoreCase InvariantCulture InvariantCultureIgnoreCase Ordinal OrdinalIgnoreCase",
)
# Each odd value ignores case. So an `ignoreCase` argument serves as one of the first two.
_ORDINAL: Final = 4
_BY_CULTURE: Final = STRING.inexact


def _check_comparison(comparison: int) -> None:
    if not 0 <= comparison <= _ORDINAL + 1:
        raise bad_argument("The string comparison type passed in is currently not supported.")


def _fold(text: int | str | None, comparison: int) -> str:
    """The text in the form in which it is compared."""
    if text is None:
        raise null_argument()
    _check_comparison(comparison)
    return to_upper(as_text(text)) if comparison & 1 else as_text(text)


def _compare(left: str | None, right: str | None, comparison: int = 0, culture: object = None) -> int:
    _check_comparison(comparison)
    if left is None or right is None:
        return (left is not None) - (right is not None)
    left, right = _fold(left, comparison), _fold(right, comparison)
    if comparison < _ORDINAL:
        return collate(left, right)
    # Mono compares two units at a time, and so may look at the NUL that ends the shorter string.
    shorter = min(len(left), len(right))
    if comparison == _ORDINAL and (shorter % 2 or not shorter):
        return _difference(left + "\0", right + "\0")
    return _difference(left, right)


def _difference(left: str, right: str) -> int:
    return next((ord(a) - ord(b) for a, b in zip(left, right, strict=False) if a != b), len(left) - len(right))


def _cut(text: str | None, start: int, count: int) -> str | None:
    if count < 0 or not 0 <= start <= len(text or ""):
        raise out_of_range()
    return text and text[start : start + count]


@_BY_CULTURE.define(
    "int Compare(string, int, string, int, int)",
    "int Compare(string, int, string, int, int, bool)",
    "int Compare(string, int, string, int, int, bool, GlobalizationCultureInfo)",
)
def _collate_sections(
    left: str | None, start: int, right: str | None, at: int, count: int, ignores_case: int = 0, culture: object = None
) -> int:
    return _compare(_cut(left, start, count), _cut(right, at, count), ignores_case)


@_BY_CULTURE.define(
    "int CompareOrdinal(string, int, string, int, int)", "int Compare(string, int, string, int, int, StringComparison)"
)
def _compare_sections(
    left: str | None, start: int, right: str | None, at: int, count: int, comparison: int = _ORDINAL
) -> int:
    """Unlike the other overloads, these look for a null before they check the numbers."""
    if left is not None and right is not None:
        left, right = _cut(left, start, count), _cut(right, at, count)
        if comparison == _ORDINAL:
            return _difference(left or "", right or "")
    return _compare(left, right, comparison)


@_BY_CULTURE.define("int CompareTo(this, string)", "int CompareTo(this, object)")
def _compare_to(text: str, other: Any) -> int:
    if other is not None and type(other) is not str:
        raise bad_argument("Object must be of type String.")
    return _compare(text, other)


@_BY_CULTURE.define("bool Equals(this, string, StringComparison)", "bool Equals(string, string, StringComparison)")
def _equals(left: str | None, right: str | None, comparison: int) -> bool:
    _check_comparison(comparison)
    return left is right if left is None or right is None else _fold(left, comparison) == _fold(right, comparison)


@_BY_CULTURE.define("int GetHashCode(this)")
def _hash(text: str) -> int:
    """Mono seeds this hash anew in each process, so no program can rely on its value. This one is repeatable."""
    return wrap(zlib.crc32(text.encode("utf-16-le", "surrogatepass")))


def _index_of(text: str, sought: int | str | None, *limits: int, comparison: int = 0) -> int:
    part = section(len(text), *limits)
    return _fold(text, comparison).find(_fold(sought, comparison), part.start, part.stop)


def _last_index_of(text: str, sought: int | str | None, *limits: int, comparison: int = 0) -> int:
    folded = _fold(sought, comparison)
    if isinstance(sought, str) and limits:
        limits = _limits_for_string(text, *limits)
    indexes = backward_indexes(len(text), *limits)
    if not folded:
        return max(indexes.start, 0)
    return _fold(text, comparison).rfind(folded, indexes.stop + 1, indexes.start + 1)


def _limits_for_string(text: str, last: int, count: int | None = None) -> tuple[int, int]:
    """A backward search for a string may start just past the end, and checks its start even in an empty text."""
    count = last + 1 if count is None else count
    if not text and last not in (0, -1):
        raise out_of_range()
    return (last - 1, count - 1 if count > 0 else count) if last == len(text) else (last, count)


@_BY_CULTURE.define("int LastIndexOf(this, string, int, int)")
def _last_index_within(text: str, sought: str | None, last: int, count: int) -> int:
    """Only this overload refuses a negative count in an empty text."""
    if count < 0:
        raise out_of_range()
    return _last_index_of(text, sought, last, count)


def _index_of_any(indexes: Callable[..., range], text: str, sought: Array, *limits: int) -> int:
    units = set(sought.items)
    return next((i for i in indexes(len(text), *limits) if ord(text[i]) in units), -1)


def _with_comparison(search: Callable[..., int], *inputs: Any) -> int:
    return search(*inputs[:-1], comparison=inputs[-1])


def _has_part(
    test: Callable[[str, str], bool], text: str, part: int | str | None, comparison: int = 0, culture: object = None
) -> bool:
    return test(_fold(text, comparison), _fold(part, comparison))


@_BY_CULTURE.define(
    "string Replace(this, string, string, StringComparison)",
    "string Replace(this, string, string, bool, GlobalizationCultureInfo)",
)
def _replace(text: str, old: str, new: str | None, comparison: int, culture: object = None) -> str:
    if old == "":
        raise bad_argument("String cannot be of zero length.")
    matches = [*re.finditer(re.escape(_fold(old, comparison)), _fold(text, comparison))]
    starts, ends = [0, *(match.end() for match in matches)], [*(match.start() for match in matches), len(text)]
    return concatenate((text[start:end] for start, end in zip(starts, ends, strict=True)), new or "")


def _define_searches() -> None:
    for limits in ("", ", int", ", int, int"):
        STRING.add(f"int IndexOfAny(this, char[]{limits})", partial(_index_of_any, forward_indexes))
        STRING.add(f"int LastIndexOfAny(this, char[]{limits})", partial(_index_of_any, backward_indexes))
        _BY_CULTURE.add(f"int IndexOf(this, string{limits})", _index_of)
        for name, search in (("IndexOf", _index_of), ("LastIndexOf", _last_index_of)):
            STRING.add(f"int {name}(this, char{limits})", search)
            _BY_CULTURE.add(f"int {name}(this, string{limits}, StringComparison)", partial(_with_comparison, search))
    _BY_CULTURE.define("int LastIndexOf(this, string)", "int LastIndexOf(this, string, int)")(_last_index_of)
    _BY_CULTURE.add("int IndexOf(this, char, StringComparison)", partial(_with_comparison, _index_of))
    for name, test in (("StartsWith", str.startswith), ("EndsWith", str.endswith)):
        STRING.add(f"bool {name}(this, char)", partial(_has_part, test))
        for how in ("", ", StringComparison", ", bool, GlobalizationCultureInfo"):
            _BY_CULTURE.add(f"bool {name}(this, string{how})", partial(_has_part, test))
    for part in ("char", "string"):
        STRING.add(f"bool Contains(this, {part})", partial(_has_part, str.__contains__))
        _BY_CULTURE.add(f"bool Contains(this, {part}, StringComparison)", partial(_has_part, str.__contains__))


_define_searches()
STRING.add("bool op_Equality(string, string)", "{0} == {1}")
STRING.add("bool op_Inequality(string, string)", "{0} != {1}")
STRING.add("bool Equals(string, string)", "{0} == {1}")
STRING.define("bool Equals(this, string)", "bool Equals(this, object)")(lambda text, other: text == other)
_BY_CULTURE.add("int CompareOrdinal(string, string)", lambda left, right: _compare(left, right, _ORDINAL))
for _how in ("", ", bool", ", StringComparison", ", bool, GlobalizationCultureInfo"):
    _BY_CULTURE.add(f"int Compare(string, string{_how})", _compare)
