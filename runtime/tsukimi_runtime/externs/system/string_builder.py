"""System.Text.StringBuilder. Its capacity, which depends on how Mono allocates chunks, is not simulated."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_index, check_length, check_range, out_of_range
from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.system import strings
from tsukimi_runtime.externs.system.composite_format import format_composite
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import FLOATS, INTEGERS, define_class
from tsukimi_runtime.values import Array, Box

BUILDER: Final = Owner(define_class("System.Text.StringBuilder"))


class StringBuilder:
    __slots__ = ("_parts", "length")
    udon_type = BUILDER.name

    def __init__(self, text: str = "") -> None:
        self._parts, self.length = [text], len(text)

    def text(self) -> str:
        self._parts = ["".join(self._parts)]
        return self._parts[0]

    def assign(self, text: str) -> "StringBuilder":
        self._parts, self.length = [text], len(text)
        return self

    def append(self, text: str) -> "StringBuilder":
        self.length = check_length(self.length + len(text))
        self._parts.append(text)
        return self


@BUILDER.define("Self ctor()", "Self ctor(string)", "Self ctor(string, int)")
def _create(text: str | None = None, capacity: int = 0) -> StringBuilder:
    if capacity < 0:
        raise out_of_range("'capacity' must be greater than zero.")
    return StringBuilder(text or "")


def _section(value: str | Array | StringBuilder | None, start: int = 0, count: int | None = None) -> str:
    """Null counts as empty. Taking nothing from a string or a builder is allowed even past its end."""
    if count == 0 and start >= 0 and isinstance(value, str | StringBuilder):
        return ""
    return strings.substring(value.text() if isinstance(value, StringBuilder) else strings.as_text(value), start, count)


def _define_append(parameters: str, as_text: Callable[..., str]) -> None:
    BUILDER.add(f"Self Append(this, {parameters})", lambda builder, *piece: builder.append(as_text(*piece)))


def _define_insert(parameters: str, as_text: Callable[..., str]) -> None:
    @BUILDER.define(f"Self Insert(this, int, {parameters})")
    def insert(builder: StringBuilder, at: int, *piece: Any) -> StringBuilder:
        return builder.assign(strings.insert(builder.text(), at, as_text(*piece)))


@BUILDER.define("Self Insert(this, int, object)")
def _insert_object(builder: StringBuilder, at: int, value: Any) -> StringBuilder:
    return builder if value is None else builder.assign(strings.insert(builder.text(), at, to_text(value)))


def _primitive_text(udon_type: str, value: Any) -> str:
    return to_text(Box(udon_type, value))


@BUILDER.define("Self AppendLine(this)", "Self AppendLine(this, string)")
def _append_line(builder: StringBuilder, text: str | None = None) -> StringBuilder:
    return builder.append((text or "") + "\r\n")  # VRChat runs on Windows.


def _replace(builder: StringBuilder, old: Any, new: Any, start: int = 0, count: int | None = None) -> StringBuilder:
    text = builder.text()
    section = strings.substring(text, start, count)
    return builder.assign(text[:start] + strings.replace(section, old, new) + text[start + len(section) :])


@BUILDER.define("char get_Chars(this, int)")
def _get_unit(builder: StringBuilder, index: int) -> int:
    if not 0 <= index < builder.length:
        raise bad_index()
    return ord(builder.text()[index])


@BUILDER.define("void set_Chars(this, int, char)")
def _set_unit(builder: StringBuilder, index: int, unit: int) -> None:
    check_range(index, 1, builder.length)
    text = builder.text()
    builder.assign(text[:index] + chr(unit) + text[index + 1 :])


@BUILDER.define("void set_Length(this, int)")
def _set_length(builder: StringBuilder, length: int) -> None:
    check_range(0, length, length)
    builder.assign(builder.text()[:length].ljust(check_length(length), "\0"))


for _define in (_define_append, _define_insert):
    for _type in (*INTEGERS, *FLOATS, "SystemDecimal", "SystemBoolean"):
        _define(_type, partial(_primitive_text, _type))
    for _type in ("char", "string", "char[]"):
        _define(_type, strings.as_text)
    _define("char[], int, int", _section)
for _parameters in ("string, int, int", "Self", "Self, int, int"):
    _define_append(_parameters, _section)
_define_append("object", to_text)
_define_append("char, int", strings.repeat)
_define_insert("string, int", strings.repeat)
for _type in ("char", "string"):
    BUILDER.define(f"Self Replace(this, {_type}, {_type})", f"Self Replace(this, {_type}, {_type}, int, int)")(_replace)
    for _values in ("object[]", "string[]"):
        BUILDER.add(
            f"Self AppendJoin(this, {_type}, {_values})", lambda this, *parts: this.append(strings.join(*parts))
        )
strings.define_formats(BUILDER, "Self AppendFormat(this, ", lambda this, *given: this.append(format_composite(*given)))
BUILDER.add("Self ctor(int)", partial(_create, ""))
BUILDER.add(
    "Self ctor(string, int, int, int)",
    lambda text, at, count, size: _create(strings.substring(text or "", at, count), size),
)
BUILDER.add("Self Clear(this)", lambda builder: builder.assign(""))
BUILDER.add(
    "Self Remove(this, int, int)", lambda builder, *section: builder.assign(strings.remove(builder.text(), *section))
)
BUILDER.add(
    "void CopyTo(this, int, char[], int, int)", lambda builder, *others: strings.copy_to(builder.text(), *others)
)
BUILDER.add("int get_Length(this)", "{0}.length")
BUILDER.add("string ToString(this)", StringBuilder.text)
BUILDER.add("string ToString(this, int, int)", lambda builder, *section: strings.substring(builder.text(), *section))
