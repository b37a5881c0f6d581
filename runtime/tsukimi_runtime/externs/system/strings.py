"""System.String: building and cutting. Comparing and searching are in `string_search`."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Final, Literal, NoReturn

from tsukimi_runtime.externs.faults import (
    MAX_LENGTH,
    NotSimulated,
    bad_argument,
    check_length,
    check_range,
    concatenate,
    null_argument,
    out_of_range,
    too_long,
)
from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.sections import section
from tsukimi_runtime.externs.system.arrays import string_array
from tsukimi_runtime.externs.system.characters import WHITE_SPACE, to_lower, to_upper
from tsukimi_runtime.externs.system.composite_format import format_composite
from tsukimi_runtime.externs.table import Owner, share_inline
from tsukimi_runtime.externs.types import define_enum
from tsukimi_runtime.values import Array, from_units, to_units

STRING: Final = Owner("SystemString", exact=True)
define_enum("System.StringSplitOptions", "None RemoveEmptyEntries", is_flags=True)
define_enum("System.Text.NormalizationForm", "FormC=1 FormD FormKC=5 FormKD")

_NO_LIMIT: Final = 2**31 - 1
_FORMS: Final[dict[int, Literal["NFC", "NFD", "NFKC", "NFKD"]]] = {1: "NFC", 2: "NFD", 5: "NFKC", 6: "NFKD"}


def as_text(value: int | str | Array | None) -> str:
    """A char, a string or a char[] as a string."""
    if isinstance(value, Array):
        return "".join(map(chr, value.items))
    return chr(value) if isinstance(value, int) else value or ""


@STRING.define("string Substring(this, int)", "string Substring(this, int, int)")
def substring(text: str, start: int = 0, count: int | None = None) -> str:
    count = len(text) - start if count is None else count
    check_range(start, count, len(text))
    return text[start : start + count]


@STRING.define("char[] ToCharArray(this)", "char[] ToCharArray(this, int, int)")
def to_chars(text: str, start: int = 0, count: int | None = None) -> Array:
    return Array("SystemChar", [*map(ord, substring(text, start, count))])


@STRING.define("string ctor(char[], int, int)")
def _from_chars(chars: Array, start: int, count: int) -> str:
    return "".join(map(chr, chars.items[section(len(chars.items), start, count)]))


@STRING.define("string ctor(char, int)")
def repeat(part: int | str, count: int) -> str:
    if count < 0:
        raise out_of_range("Count cannot be less than zero.")
    check_length(len(text := as_text(part)) * count)
    return text * count


@STRING.define("void CopyTo(this, int, char[], int, int)")
def copy_to(text: str, start: int, target: Array, at: int, count: int) -> None:
    check_range(at, count, len(target.items))
    target.items[at : at + count] = map(ord, substring(text, start, count))


@STRING.define("string Insert(this, int, string)")
def insert(text: str, at: int, inserted: str) -> str:
    return _checked(substring(text, 0, at) + inserted + text[at:])


@STRING.define("string Remove(this, int)", "string Remove(this, int, int)")
def remove(text: str, start: int, count: int | None = None) -> str:
    check_range(start, 1 if count is None else count, len(text))
    return text[:start] + ("" if count is None else text[start + count :])


@STRING.define("string Replace(this, char, char)", "string Replace(this, string, string)")
def replace(text: str, old: int | str | None, new: int | str | None) -> str:
    if old is None:
        raise null_argument()
    if old == "":
        raise bad_argument("String cannot be of zero length.")
    old, new = as_text(old), as_text(new)
    check_length(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


def _checked(text: str) -> str:
    check_length(len(text))
    return text


def _bad_width(width: int) -> NoReturn:
    raise too_long(width) if width > 0 else out_of_range("Non-negative number required.")


@STRING.define("string ToString(this)", "object Clone(this)", "string Copy(string)", "string Intern(string)")
def _itself(text: str | None) -> str:
    if text is None:
        raise null_argument()
    return text


def _trim(strip: Callable[[str, str], str], text: str, trimmed: int | Array | None = None) -> str:
    return strip(text, as_text(trimmed) or WHITE_SPACE)


def _split(text: str, separator: int | str | Array | None, count: int = _NO_LIMIT, options: int = 0) -> Array:
    """A null or empty array of separators stands for white space."""
    if count < 0:
        raise out_of_range("Count cannot be less than zero.")
    if options not in (0, 1):
        raise bad_argument(f"Illegal enum value: {options}.")
    listed = separator.items if isinstance(separator, Array) else [] if separator is None else [separator]
    pattern = "|".join(map(re.escape, filter(None, map(as_text, listed or WHITE_SPACE))))
    keeps_empty = options == 0
    if count <= 1 or not pattern:
        parts = [text][:count]
    elif keeps_empty or count > len(text):
        parts = re.split(pattern, text, maxsplit=count - 1)
    else:
        parts = _split_off_words(pattern, text, count - 1)
    return string_array(parts if keeps_empty else filter(None, parts))


def _split_off_words(pattern: str, text: str, count: int) -> list[str]:
    """Up to `count` parts that are not empty, and then the rest from where the next such part starts."""
    parts: list[str] = []
    start = 0
    for match in re.finditer(pattern, text):
        if match.start() > start:
            if len(parts) == count:
                break
            parts.append(text[start : match.start()])
        start = match.end()
    return [*parts, text[start:]]


def _split_by_string(text: str, separator: str | None, count: int, options: int) -> Array:
    return _split(text, separator or "", count, options)


def _split_fully(split: Callable[..., Array], text: str, separator: int | str | Array | None, options: int) -> Array:
    return split(text, separator, _NO_LIMIT, options)


def _join_all(separator: int | str | None, values: Iterable[Any]) -> str:
    return concatenate(map(to_text, values), as_text(separator))


def join(separator: int | str | None, values: Array, *limits: int) -> str:
    return _join_all(separator, values.items[section(len(values.items), *limits)])


@STRING.inexact.define("string Normalize(this)", "string Normalize(this, TextNormalizationForm)")
def _normalize(text: str, form: int = 1) -> str:
    if to_units(characters := from_units(text)) != text:
        raise NotSimulated("normalising a surrogate without its pair")
    return to_units(unicodedata.normalize(_FORMS.get(form, "NFC"), characters))


def define_formats(owner: Owner, declaration: str, body: Callable[..., Any]) -> None:
    """The overloads of String.Format, or of a method like it. `body` takes any receiver, the format and the objects."""
    receivers = declaration.count("this")

    def spread(has_culture: bool, is_array: bool, *inputs: Any) -> Any:
        template, *arguments = inputs[receivers + has_culture :]
        return body(*inputs[:receivers], template, *(arguments[0].items if is_array else arguments))

    for culture in ("", "IFormatProvider, "):
        for objects in ("object[]", "object", "object, object", "object, object, object"):
            is_array = objects == "object[]"
            adapted = partial(spread, bool(culture), is_array) if culture or is_array else body
            owner.add(f"{declaration}{culture}string, {objects})", adapted)


def _define_concatenation() -> None:
    both = f"_s if len(_s := ({{0}} or '') + ({{1}} or '')) <= {MAX_LENGTH} else check_length(len(_s))"
    for name in ("Concat", "op_Addition"):
        STRING.add(f"string {name}(string, string)", both)
    for count in (3, 4):
        STRING.add(
            f"string Concat({', '.join(['string'] * count)})", lambda *parts: _checked("".join(filter(None, parts)))
        )
    for count in (1, 2, 3):
        STRING.inexact.add(f"string Concat({', '.join(['object'] * count)})", lambda *parts: _join_all("", parts))
    STRING.add("string Concat(string[])", partial(join, ""))
    STRING.inexact.add("string Concat(object[])", partial(join, ""))
    for separator in ("char", "string"):
        STRING.define(f"string Join({separator}, string[])", f"string Join({separator}, string[], int, int)")(join)
        STRING.inexact.add(f"string Join({separator}, object[])", join)


def _define_splitting() -> None:
    STRING.define("string[] Split(this, char[])", "string[] Split(this, char[], int)")(_split)
    for separator in ("char", "char[]", "string", "string[]"):
        split = _split_by_string if separator == "string" else _split
        STRING.add(f"string[] Split(this, {separator}, int, StringSplitOptions)", split)
        STRING.add(f"string[] Split(this, {separator}, StringSplitOptions)", partial(_split_fully, split))


share_inline(bad_width=_bad_width, check_length=check_length)
_define_concatenation()
_define_splitting()
define_formats(STRING.inexact, "string Format(", format_composite)
STRING.constant("string", "Empty", "")
STRING.add("int get_Length(this)", "{0}.__len__()")
STRING.add("string ctor(char[])", as_text)
STRING.add("bool IsNullOrEmpty(string)", "not {0}")
STRING.add("bool IsNullOrWhiteSpace(string)", lambda text: not (text and text.strip(WHITE_SPACE)))
STRING.add("string ToString(this, IFormatProvider)", lambda text, culture: text)
for _form in ("", ", TextNormalizationForm"):
    STRING.inexact.add(f"bool IsNormalized(this{_form})", lambda text, *form: _normalize(text, *form) == text)
for _name, _justify in (("Left", "rjust"), ("Right", "ljust")):
    _padded = f"{{0}}.{_justify}({{1}} if {{1}} >= 0 and {{1}} <= {MAX_LENGTH} else bad_width({{1}})"
    STRING.add(f"string Pad{_name}(this, int)", _padded + ")")
    STRING.add(f"string Pad{_name}(this, int, char)", _padded + ", chr({2}))")
for _name, _strip in (("", str.strip), ("Start", str.lstrip), ("End", str.rstrip)):
    for _trimmed in ("", ", char", ", char[]"):
        STRING.add(f"string Trim{_name}(this{_trimmed})", partial(_trim, _strip))
for _name, _change in (("Upper", to_upper), ("Lower", to_lower)):
    for _overload in ("(this)", "Invariant(this)", "(this, GlobalizationCultureInfo)"):
        STRING.inexact.add(f"string To{_name}{_overload}", _change)
