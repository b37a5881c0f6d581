"""System.Guid."""

import re
import struct
from typing import Final, NamedTuple
from uuid import UUID

from tsukimi_runtime.externs.faults import NotSimulated, bad_argument, bad_format, null_argument
from tsukimi_runtime.externs.system.characters import WHITE_SPACE
from tsukimi_runtime.externs.system.number_text import try_parse
from tsukimi_runtime.externs.system.primitives import define_comparable
from tsukimi_runtime.externs.system.randomness import draw_entropy
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_struct
from tsukimi_runtime.values import Array


class Guid(NamedTuple):
    number: int  # Its digits in the order of the text.


_GUID: Final = Owner(define_struct("System.Guid", Guid(0)), exact=True)
_BRACKETS: Final = {"D": "{}", "B": "{{{}}}", "P": "({})"}


@_GUID.define(
    "string ToString(this)", "string ToString(this, string)", "string ToString(this, string, IFormatProvider)"
)
def _format(guid: Guid, format: str | None = None, culture: object = None) -> str:
    letter = (format or "D").upper()
    if letter == "X":
        raise NotSimulated("the X format of a Guid")
    if letter != "N" and letter not in _BRACKETS:
        raise bad_format("Format String can be only 'D', 'N', 'P', 'B' or 'X'.")
    return f"{guid.number:032x}" if letter == "N" else _BRACKETS[letter].format(UUID(int=guid.number))


@_GUID.define("Self Parse(string)", "Self ctor(string)")
def _parse(text: str | None, letters: str = "NDBP") -> Guid:
    if text is None:
        raise null_argument()
    written = text.strip(WHITE_SPACE).lower()
    if "0x" in written or "+" in written:
        raise NotSimulated(f"reading '{text}' as a Guid")
    guid = Guid(int("0" + re.sub("[^0-9a-f]", "", written)[:32], 16))
    if not any(written == _format(guid, letter) for letter in letters):
        raise bad_format("Unrecognized Guid format.")
    return guid


@_GUID.define("Self ParseExact(string, string)")
def _parse_exactly(text: str | None, format: str | None) -> Guid:
    if format is None or len(format) != 1:
        raise bad_format("The format of a Guid is one letter.")
    return _parse(text, format)


@_GUID.define("Self ctor(byte[])")
def _from_bytes(data: Array) -> Guid:
    if len(data.items) != 16:
        raise bad_argument("Byte array for GUID must be exactly 16 bytes long.")
    return Guid(UUID(bytes_le=bytes(data.items)).int)


@_GUID.define("int GetHashCode(this)")
def _hash(guid: Guid) -> int:
    a, b, c, d = struct.unpack("<4i", UUID(int=guid.number).bytes_le)
    return int(a ^ b ^ c ^ d)


define_comparable(_GUID)
_GUID.constant("Self", "Empty", Guid(0))
_GUID.add("bool op_Equality(Self, Self)", "{0} == {1}")
_GUID.add("bool op_Inequality(Self, Self)", "{0} != {1}")
_GUID.add("bool TryParse(string, ref Self)", try_parse(_parse, _GUID.name))
_GUID.add("bool TryParseExact(string, string, ref Self)", try_parse(_parse_exactly, _GUID.name))
_GUID.add("byte[] ToByteArray(this)", lambda guid: Array("SystemByte", list(UUID(int=guid.number).bytes_le)))
_GUID.in_world.add("Self NewGuid()", lambda machine: Guid(UUID(bytes=draw_entropy(machine), version=4).int))
