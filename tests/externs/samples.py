"""Seeded inputs for externs, by type, weighted toward the edges."""

import math
from collections.abc import Callable
from decimal import Decimal
from random import Random
from typing import Any, Final

from tests.externs.mono_oracle import SeededRandom
from tsukimi_runtime.externs import ExternImpl, find_extern
from tsukimi_runtime.externs.floats import NAN, single
from tsukimi_runtime.externs.system.dates import DateTime, DateTimeOffset
from tsukimi_runtime.externs.system.guids import Guid
from tsukimi_runtime.externs.system.regex_syntax import compile_pattern
from tsukimi_runtime.externs.system.regexes import Regex
from tsukimi_runtime.externs.system.string_builder import StringBuilder
from tsukimi_runtime.externs.system.time_spans import DAY, HOUR, SECOND, TimeSpan
from tsukimi_runtime.externs.types import box, element_type, find_type
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.values import Array, TypeRef

NUMBER_FORMATS: Final = (
    "G|G3|g10|G17|G9|R|F|F0|F1|F2|F8|N|N0|N3|E|e2|E10|E16|P|P0|P1|C|D|D5|X|x4|Q||0|00|0.0|0.00|#|#.##|0.###|#,0|#,##0.00|"
    "00.00|0%|0.0e+00|0E0|##0.0E-0|#,|0,,.0M|0.0;(0.0)|+0;-0;zero|0;;z|'#'0|\\#0\"x\"|00:00|.0|a.b|0.0#0#|#0#|0 m/s|"
    "F001|E010"
)
DATE_FORMATS: Final = (
    "c|g|G|d|D|f|F|M|o|R|s|t|T|u|Y|q||yyyy-MM-dd|HH:mm:ss.fff|h:m tt|ddd dddd MMM MMMM yy|hh\\:mm\\:ss|mm':'ss\\.FF|%d|"
    "ss.FFF K zzz|d\\.h|N|B|s%|%%M|%dd|'a\\'b'd"
)
NUMERALS: Final = (
    "0|-0|7|+7|-7| 12 |127|128|255|256|-129|65536|2147483648|"
    "-2147483648|9223372036854775808|18446744073709551616|1.0|1.5|"
    "2.50|-.5|5.|1,000|1,,0.2|1e3|1E-2|1e40|1e400|1e-400|(5)|5-|ff|0x1F|101|NaN|-Infinity|infinity||abc|1 2|"
    "--1|true| False|"
    "0.1234567890123456789012345678901|16777217|2024-02-29|03/04/2021 05:06:07|"
    "2023-02-29|2020-01-02T03:04:05.678Z|1.02:03:04.5|"
    "12:30|0f8fad5b-d9cb-469f-a165-70867728950e|QUJD|QQ=="
)
TEMPLATES: Final = (
    "{0}|{0}{1}{2}|a{{{0}}}b|{0,6}|{1,-8}.|{0:F1}|{0,7:0.0}|{0:X}|{0:D}}}|{3}|{|}|{ 0}|{0 }|{0:}|{a}|plain"
)
_PATTERNS: Final = r"a a* [ab]+ (a)(b)? (?<x>a)(b) ^a b$ \w+ \s a|b |a (?i)A (?<=a)b (a)\1 .\z \b a{1,2}? ,\s*"
PATTERNS: Final = _PATTERNS.split()
FLOATS: Final = (0.0, -0.0, 0.5, -0.5, 1.5, 2.5, 0.125, 1e-5, 1e-4, 1e7, 1e15, 2147483647.5, 1e-42, 3e38, 1e300, 0.995)
PRIMITIVES: Final = ("SystemInt32", "SystemInt32", "SystemByte", "SystemSingle", "SystemDouble", "SystemBoolean")
BOXED: Final = (*PRIMITIVES, "SystemInt64", "SystemChar", "SystemDecimal", "SystemString", "SystemDayOfWeek")
ENCODINGS: Final = ("ASCII", "UTF8", "Unicode", "BigEndianUnicode", "UTF32")


def _constant(owner: str, name: str) -> Any:
    extern = find_extern(f"{owner}.__get_{name}__{owner}")
    assert extern
    return extern.call()


def _double(random: Random) -> float:
    return random.choice(
        [
            random.choice(FLOATS),
            random.choice((math.inf, -math.inf, NAN, 1.0, -1.0, 0.0)),
            round(random.uniform(-300, 300), random.randrange(4)),
            random.uniform(-10, 10),
            random.uniform(-1, 1) * 10.0 ** random.randrange(-12, 22),
        ]
    )


def _decimal(random: Random) -> Decimal:
    mantissa = random.getrandbits(random.choice((0, 4, 10, 30, 60, 96))) * random.choice((1, -1))
    return Decimal(f"{mantissa}e-{random.choice((0, 0, 1, 2, 3, 10, 28))}")


def _integer(random: Random, udon_type: str, is_wide: bool) -> int:
    low, high = INTEGER_RANGES[udon_type]
    if udon_type == "SystemChar":
        return ord(random.choice("aabbA, \t1-é¿\u3042\ud83d\ude00" if is_wide else "aabbA, "))
    small = max(low, random.choice((-1, 0, 0, 1, 1, 1, 2, 2, 3, 4, 8, 10, 16)))
    return random.choice((small, low, high, random.randint(low, high))) if is_wide else small


def _text(random: Random, extern: ExternImpl, position: int) -> str:
    signature = extern.signature
    strings = [i for i, type in extern.inputs if type == "SystemString"]
    if "Regular" in signature and not extern.is_instance and position == strings[:2][-1]:
        return random.choice(PATTERNS)
    if "Regular" in signature and "Replace" in signature and position == strings[-1]:
        return random.choice(("", "x", "$1", "[$0$$]", "${x}$2", "$`$'", "$9$+"))
    if "Format__" in signature:
        return random.choice(TEMPLATES.split("|"))
    if "__ToString__" in signature and position:
        return random.choice(
            (DATE_FORMATS if "Time" in signature or "Guid" in signature else NUMBER_FORMATS).split("|")
        )
    if "Parse" in signature or signature.startswith(("SystemConvert", "SystemGuid")):
        return random.choice(NUMERALS.split("|"))
    alphabet = ["a", "a", "b", "b", "A", "B", " ", ",", "1", "-"]
    if signature.startswith(("SystemChar", "SystemTextEncoding")) or "__To" in signature:
        alphabet += ["é", "ß", "\u03c2", "\u212a", "\u3042", "\ud83d\ude00", "\ud83d"]
    return "".join(random.choices(alphabet, k=random.choice((0, 1, 1, 2, 5, 9, 12) if position else (0, 5, 9, 12))))


_MAKERS: Final[dict[str, Callable[[Random], Any]]] = {
    "SystemBoolean": lambda random: random.random() < 0.5,
    "SystemSingle": lambda random: single(_double(random)),
    "SystemDouble": _double,
    "SystemDecimal": _decimal,
    "SystemGuid": lambda random: Guid(random.getrandbits(random.choice((1, 128)))),
    "SystemTimeSpan": lambda random: TimeSpan(
        random.randint(-99, 99) * random.choice((1, 12345, SECOND, HOUR, 10**15 + 1))
    ),
    "SystemDateTime": lambda random: DateTime(random.randrange(DAY, 3652058 * DAY), random.randrange(3)),
    "SystemDateTimeOffset": lambda random: DateTimeOffset(
        random.randrange(DAY, 3652058 * DAY), random.randint(-9, 9) * HOUR
    ),
    "SystemRandom": lambda random: SeededRandom(_integer(random, "SystemInt32", is_wide=True)),
    "SystemType": lambda random: TypeRef(
        random.choice((*BOXED, "SystemObject", "SystemInt32Array", "SystemObjectArray"))
    ),
    "SystemTextStringBuilder": lambda random: StringBuilder(random.choice(("", "ab a", "aabb,ab Ab"))),
    "SystemTextEncoding": lambda random: _constant("SystemTextEncoding", random.choice(ENCODINGS)),
    "SystemTextRegularExpressionsRegex": lambda random: Regex(compile_pattern(random.choice(PATTERNS))),
    "SystemIFormatProvider": lambda random: None,
    "SystemGlobalizationCultureInfo": lambda random: _constant("SystemGlobalizationCultureInfo", "InvariantCulture"),
}
_SIZED: Final = (
    "SystemString",
    "SystemText",
    "SystemArray",
    "SystemBuffer",
    "SystemDateTime.__ctor",
    "SystemChar.__Is",
)


def can_sample(udon_type: str) -> bool:
    if element := element_type(udon_type):
        return can_sample(element)
    info = find_type(udon_type)
    is_enum = info is not None and info.members is not None
    return is_enum or udon_type in (*_MAKERS, *INTEGER_RANGES, "SystemString", "SystemObject", "SystemArray")


def _is_wide(random: Random, udon_type: str, extern: ExternImpl, position: int) -> bool:
    """Whether to draw an integer from its whole range. An index or a count would then nearly always be refused."""
    if udon_type == "SystemByte" or (position == 0 and extern.signature.startswith("SystemChar.__Is")):
        return True
    if extern.signature.startswith(_SIZED) or any(type.endswith("Array") for _, type in extern.inputs):
        return False
    may_be_count = position > 0 and udon_type == "SystemInt32" and "op_" not in extern.signature
    return not may_be_count or random.random() < 0.3


def sample(random: Random, udon_type: str, extern: ExternImpl, position: int) -> Any:
    if udon_type in _MAKERS:
        return _MAKERS[udon_type](random)
    if udon_type in INTEGER_RANGES:
        return _integer(random, udon_type, _is_wide(random, udon_type, extern, position))
    if (info := find_type(udon_type)) and info.members:
        return random.choice(list(info.members.values()))
    if random.random() < 0.04:
        return None
    if udon_type == "SystemString":
        return _text(random, extern, position)
    if udon_type == "SystemObject":
        own = extern.inputs[0][1]
        boxed = random.choice((*BOXED, own) if extern.is_instance and not own.endswith("Array") else BOXED)
        return box(value, boxed) if (value := sample(random, boxed, extern, 0)) is not None else None
    element = element_type(udon_type) or random.choice((*PRIMITIVES, "SystemString", "SystemObject"))
    length = random.choice((0, 1, 3, 4, 16, 40))
    if element == "SystemByte" and extern.signature.startswith("SystemTextEncoding") and random.random() < 0.5:
        return Array(element, random.choices(b"\x00A\x80\xa0\xc2\xd8\xdc\xe0\xed\xf0\xf4", k=length))
    return Array(element, [sample(random, element, extern, 1) for _ in range(length)])
