"""System.Char."""

import operator
import unicodedata
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import bad_argument, bad_format, null_argument, out_of_range
from tsukimi_runtime.externs.system.number_text import try_parse
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_enum
from tsukimi_runtime.values import from_units, to_units

CHAR: Final = Owner("SystemChar", exact=True)
WHITE_SPACE: Final = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    map(chr, range(0x2000, 0x200B))
)

_CATEGORY_NAMES: Final = """
    Lu=UppercaseLetter Ll=LowercaseLetter Lt=TitlecaseLetter Lm=ModifierLetter Lo=OtherLetter Mn=NonSpacingMark
    Mc=SpacingCombiningMark Me=EnclosingMark Nd=DecimalDigitNumber Nl=LetterNumber No=OtherNumber Zs=SpaceSeparator
    Zl=LineSeparator Zp=ParagraphSeparator Cc=Control Cf=Format Cs=Surrogate Co=PrivateUse Pc=ConnectorPunctuation
    Pd=DashPunctuation Ps=OpenPunctuation Pe=ClosePunctuation Pi=InitialQuotePunctuation Pf=FinalQuotePunctuation
    Po=OtherPunctuation Sm=MathSymbol Sc=CurrencySymbol Sk=ModifierSymbol So=OtherSymbol Cn=OtherNotAssigned
"""
_CATEGORIES: Final = dict(pair.split("=") for pair in _CATEGORY_NAMES.split())
# For Latin-1, Char keeps the categories of an early version of Unicode.
_OLD_CATEGORIES: Final = {0xA7: "So", 0xAA: "Ll", 0xAD: "Pd", 0xB6: "So", 0xBA: "Ll"}
_CATEGORY_TESTS: Final = {
    "Control": ("Cc",),
    "Digit": ("Nd",),
    "Letter": ("L",),
    "LetterOrDigit": ("L", "Nd"),
    "Lower": ("Ll",),
    "Upper": ("Lu",),
    "Number": ("N",),
    "Punctuation": ("P",),
    "Separator": ("Z",),
    "Symbol": ("S",),
}
_HIGH: Final = range(0xD800, 0xDC00)
_LOW: Final = range(0xDC00, 0xE000)
_SURROGATES: Final = range(_HIGH.start, _LOW.stop)


def _category(code: int) -> str:
    return _OLD_CATEGORIES.get(code) or unicodedata.category(chr(code))


def _change_case(unit: str, change: Callable[[str], str], undo: Callable[[str], str]) -> str:
    """Only letters that map back to each other change. Python would turn "ß" into "SS", and "µ" into a Greek letter."""
    changed = change(unit)
    return changed if len(changed) == 1 and undo(changed) == unit else unit


@cache
def _upper(unit: str) -> str:
    return _change_case(unit, str.upper, str.lower)


@cache
def _lower(unit: str) -> str:
    return _change_case(unit, str.lower, str.upper)


def to_upper(text: str, culture: object = None) -> str:
    return text.upper() if text.isascii() else "".join(map(_upper, text))


def to_lower(text: str, culture: object = None) -> str:
    return text.lower() if text.isascii() else "".join(map(_lower, text))


def _unit_at(text: str, index: int) -> int:
    if not 0 <= index < len(text):
        raise out_of_range()
    return ord(text[index])


@CHAR.define("bool IsSurrogatePair(char, char)")
def _is_pair(high: int, low: int) -> bool:
    return high in _HIGH and low in _LOW


@CHAR.define("bool IsSurrogatePair(string, int)")
def _is_pair_at(text: str, index: int) -> bool:
    return _is_pair(_unit_at(text, index), ord(text[index + 1 : index + 2] or "\0"))


@CHAR.define("int ConvertToUtf32(char, char)")
def _join_pair(high: int, low: int) -> int:
    if not _is_pair(high, low):
        raise out_of_range("A valid surrogate pair is required.")
    return ord(from_units(chr(high) + chr(low)))


def _code_at(text: str, index: int) -> int:
    return _join_pair(*map(ord, text[index : index + 2])) if _is_pair_at(text, index) else ord(text[index])


@CHAR.define("int ConvertToUtf32(string, int)")
def _to_utf32(text: str, index: int) -> int:
    if (code := _code_at(text, index)) in _SURROGATES:
        raise bad_argument(f"Found a surrogate without its pair at index {index}.")
    return code


@CHAR.define("string ConvertFromUtf32(int)")
def _from_utf32(code: int) -> str:
    if not 0 <= code <= 0x10FFFF or code in _SURROGATES:
        raise out_of_range("A valid UTF32 value is between 0x000000 and 0x10ffff, and is not a surrogate.")
    return to_units(chr(code))


@CHAR.define("char Parse(string)")
def _parse(text: str | None) -> int:
    if text is None:
        raise null_argument()
    if len(text) != 1:
        raise bad_format("String must be exactly one character long.")
    return ord(text)


def _define_query(declaration: str, query: Callable[[int], Any], at: Callable[[str, int], int] = _code_at) -> None:
    # The answers follow the version of Unicode, which differs between one Python and the next.
    CHAR.inexact.add(f"{declaration}(char)", query)
    CHAR.inexact.add(f"{declaration}(string, int)", lambda text, index: query(at(text, index)))


def _is_in_category(prefixes: tuple[str, ...], code: int) -> bool:
    return _category(code).startswith(prefixes)


def _numeric_value(code: int) -> float:
    return unicodedata.numeric(chr(code), -1.0) if _is_in_category(("N",), code) else -1.0


def _with_case(change: Callable[[str], str], code: int, culture: object = None) -> int:
    return ord(change(chr(code)))


define_enum("System.Globalization.UnicodeCategory", " ".join(_CATEGORIES.values()))
for _name, _prefixes in _CATEGORY_TESTS.items():
    _define_query(f"bool Is{_name}", partial(_is_in_category, _prefixes))
for _name, _codes in {"HighSurrogate": _HIGH, "LowSurrogate": _LOW, "Surrogate": _SURROGATES}.items():
    _define_query(f"bool Is{_name}", partial(operator.contains, _codes), _unit_at)
_define_query("bool IsWhiteSpace", lambda code: chr(code) in WHITE_SPACE)
_define_query("double GetNumericValue", _numeric_value)
_define_query("GlobalizationUnicodeCategory GetUnicodeCategory", lambda code: list(_CATEGORIES).index(_category(code)))
for _name, _change in (("Upper", _upper), ("Lower", _lower)):
    for _overload in ("(char)", "Invariant(char)", "(char, GlobalizationCultureInfo)"):
        CHAR.inexact.add(f"char To{_name}{_overload}", partial(_with_case, _change))
CHAR.define("string ToString(this)", "string ToString(char)")(chr)
CHAR.add("string ToString(this, IFormatProvider)", lambda code, culture: chr(code))
CHAR.add("bool TryParse(string, ref char)", try_parse(_parse, CHAR.name))
