"""System.Convert, which rounds half to even and checks the range where a C# cast does neither."""

import base64
import re
from decimal import Decimal
from functools import partial
from typing import Any, Final, NoReturn

from tsukimi_runtime.externs.faults import Fault, bad_argument, bad_format, check_range, out_of_range, overflow
from tsukimi_runtime.externs.floats import ratio_to_single, rounded, single
from tsukimi_runtime.externs.model import Function
from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.sections import section
from tsukimi_runtime.externs.system.decimals import from_float, to_double
from tsukimi_runtime.externs.table import Owner, find_extern, share_inline
from tsukimi_runtime.externs.types import (
    BOOLEAN,
    FLOATS,
    INT32,
    INTEGERS,
    STRING,
    box,
    define_enum,
    find_type,
    type_of,
    unbox,
    underlying_type,
    zero_value,
)
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.values import Array

CONVERT: Final = Owner("SystemConvert", exact=True)
define_enum("System.Base64FormattingOptions", "None InsertLineBreaks")

_CHAR: Final = "SystemChar"
_DECIMAL: Final = "SystemDecimal"
_DATE: Final = "SystemDateTime"
_CONVERTIBLE: Final = (BOOLEAN, *INTEGER_RANGES, *FLOATS, _DECIMAL, _DATE)
_RADIX_DIGITS: Final = {2: "[01]+", 8: "[0-7]+", 10: "-?[0-9]+", 16: "(0[xX])?[0-9a-fA-F]+"}


def _too_large(target: str) -> NoReturn:
    raise overflow(target)


def _invalid(source: str, target: str, value: object = None) -> NoReturn:
    names = [name.removeprefix("System") for name in (source, target)]
    raise Fault("InvalidCastException", "Invalid cast from '{}' to '{}'.".format(*names))


def _conversion(source: str, target: str) -> Function | str:
    pair = {source, target}
    if source == target or (source, target) == ("SystemSingle", "SystemDouble"):
        return "{0}"
    if _DATE in pair or (_CHAR in pair and not pair <= INTEGER_RANGES.keys()):
        return partial(_invalid, source, target)
    if target == BOOLEAN:
        return "{0} != 0"
    if target == _DECIMAL:
        return partial(from_float, udon_type=source) if source in FLOATS else Decimal
    if target == "SystemDouble":
        return to_double if source == _DECIMAL else "{0} * 1.0"
    if target == "SystemSingle":
        if source == _DECIMAL:
            return lambda value: single(to_double(value))
        return ratio_to_single if source == "SystemInt64" else rounded("{0}")
    return "1 if {0} else 0" if source == BOOLEAN else _to_integer(source, target)


def _to_integer(source: str, target: str) -> str:
    low, high = INTEGER_RANGES[target]
    fail = f"too_large({target!r})"
    if source not in INTEGER_RANGES:
        # The first test keeps NaN and the infinities from `round`.
        return f"_n if -1e30 < {{0}} < 1e30 and {low} <= (_n := {{0}}.__round__()) <= {high} else {fail}"
    lowest, highest = INTEGER_RANGES[source]
    checks = [f"{{0}} >= {low}"] * (lowest < low) + [f"{{0}} <= {high}"] * (highest > high)
    return f"{{0}} if {' and '.join(checks)} else {fail}" if checks else "{0}"


def _call(signature: str, value: Any) -> Any:
    extern = find_extern(signature)
    assert extern, signature
    return extern.call(value)


def _from_string(target: str, refuses_null: bool, text: str | None, culture: object = None) -> Any:
    if text is None and not refuses_null:
        return zero_value(target)
    return _call(f"{target}.__Parse__SystemString__{target}", text)


def _from_object(target: str, value: Any, culture: object = None) -> Any:
    if value is None:
        return zero_value(target)
    source = type_of(value)
    if source == target:
        return value.value
    if isinstance(unbox(value), int) and source not in _CONVERTIBLE:
        source = underlying_type(source) if find_type(source) else INT32  # An enum.
    if source != STRING and source not in _CONVERTIBLE:
        raise Fault("InvalidCastException", "Specified cast is not valid.")
    return _call(f"SystemConvert.__To{target.removeprefix('System')}__{source}__{target}", unbox(value))


def _check_radix(radix: int) -> None:
    if radix not in _RADIX_DIGITS:
        raise bad_argument("Invalid Base.")


def _from_radix(target: str, text: str | None, radix: int) -> int:
    from tsukimi_runtime.externs.system.number_parse import parse_bits, parse_number

    _check_radix(radix)
    if text is None:
        return 0
    if not text:
        raise out_of_range()
    if text.startswith("-") and radix != 10:
        raise bad_argument("String cannot contain a minus sign if the base is not 10.")
    if text.startswith("-") and target.startswith(("SystemU", "SystemByte")):
        raise overflow(target)
    if not re.fullmatch(r"\+?" + _RADIX_DIGITS[radix], text):
        raise bad_format("Could not find any recognizable digits.")
    return int(parse_number(text, target)) if radix == 10 else parse_bits(int(text, radix), target)


def _to_radix(source: str, value: int, radix: int) -> str:
    _check_radix(radix)
    low, high = INTEGER_RANGES[source]
    return str(value) if radix == 10 else format(value & (high - low), {2: "b", 8: "o", 16: "x"}[radix])


def _to_string(source: str, value: Any, culture: object = None) -> str | None:
    return value if source == STRING else to_text(box(value, source))


@CONVERT.define(
    "string ToBase64String(byte[], int, int)", "string ToBase64String(byte[], int, int, Base64FormattingOptions)"
)
def _section_to_base64(data: Array, start: int, count: int, has_lines: int = 0) -> str:
    if has_lines not in (0, 1):
        raise bad_argument(f"Illegal enum value: {has_lines}.")
    raw = bytes(data.items[section(len(data.items), start, count)])
    return "\r\n".join(base64.encodebytes(raw).decode().split()) if has_lines else base64.b64encode(raw).decode()


@CONVERT.define("string ToBase64String(byte[])", "string ToBase64String(byte[], Base64FormattingOptions)")
def _to_base64(data: Array, has_lines: int = 0) -> str:
    return _section_to_base64(data, 0, len(data.items), has_lines)


@CONVERT.define(
    "int ToBase64CharArray(byte[], int, int, char[], int)",
    "int ToBase64CharArray(byte[], int, int, char[], int, Base64FormattingOptions)",
)
def _to_base64_chars(data: Array, start: int, count: int, target: Array, at: int, has_lines: int = 0) -> int:
    text = _section_to_base64(data, start, count, has_lines)
    check_range(at, len(text) or bool(data.items), len(target.items))
    target.items[at : at + len(text)] = text.encode()
    return len(text)


@CONVERT.define("byte[] FromBase64String(string)")
def _from_base64(text: str) -> Array:
    packed = re.sub("[ \t\r\n]", "", text)
    if len(packed) % 4 or not re.fullmatch("[A-Za-z0-9+/]*={0,2}", packed):
        raise bad_format("The input is not a valid Base-64 string.")
    return Array("SystemByte", list(base64.b64decode(packed)))


@CONVERT.define("byte[] FromBase64CharArray(char[], int, int)")
def _from_base64_chars(chars: Array, start: int, count: int) -> Array:
    return _from_base64("".join(map(chr, chars.items[section(len(chars.items), start, count)])))


def _define_conversions(target: str) -> None:
    method = f"{target} To{target.removeprefix('System')}"
    for source in _CONVERTIBLE:
        CONVERT.add(f"{method}({source})", _conversion(source, target))
    for culture in ("", ", IFormatProvider"):
        is_strict = target == _CHAR or (target == "SystemSByte" and bool(culture))
        CONVERT.inexact.add(f"{method}(string{culture})", partial(_from_string, target, is_strict))
        CONVERT.inexact.add(f"{method}(object{culture})", partial(_from_object, target))
    if target in INTEGERS:
        CONVERT.add(f"{method}(string, int)", partial(_from_radix, target))


share_inline(too_large=_too_large)
for _type in _CONVERTIBLE:
    _define_conversions(_type)
for _type in (*_CONVERTIBLE, STRING, "SystemObject"):
    for _culture in ("", ", IFormatProvider"):
        CONVERT.inexact.add(f"string ToString({_type}{_culture})", partial(_to_string, _type))
for _type in ("SystemByte", "SystemInt16", "SystemInt32", "SystemInt64"):
    CONVERT.add(f"string ToString({_type}, int)", partial(_to_radix, _type))
