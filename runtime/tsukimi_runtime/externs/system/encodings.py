"""System.Text.Encoding."""

import re
from dataclasses import dataclass
from typing import Final

from tsukimi_runtime.externs.faults import bad_argument, check_range, null_argument
from tsukimi_runtime.externs.sections import section
from tsukimi_runtime.externs.system.arrays import byte_array
from tsukimi_runtime.externs.system.strings import as_text, substring, to_chars
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class
from tsukimi_runtime.values import Array, from_units, to_units

_ENCODING: Final = Owner(define_class("System.Text.Encoding"))

# How UTF-8 would start an overlong form, a surrogate, or a character past U+10FFFF.
_FORBIDDEN_PAIRS: Final = rb"\xe0[\x80-\x9f]|\xed[\xa0-\xbf]|\xf0[\x80-\x8f]|\xf4[\x90-\xbf]"


@dataclass(frozen=True, slots=True, eq=False)
class Encoding:
    udon_type: str
    codec: str
    web_name: str


_ENCODINGS: Final = {
    name: Encoding(define_class(f"System.Text.{kind}Encoding", _ENCODING.name), codec, web_name)
    for name, kind, codec, web_name in (
        ("ASCII", "ASCII", "ascii", "us-ascii"),
        ("UTF8", "UTF8", "utf-8", "utf-8"),
        ("Unicode", "Unicode", "utf-16-le", "utf-16"),
        ("BigEndianUnicode", "Unicode", "utf-16-be", "utf-16BE"),
        ("UTF32", "UTF32", "utf-32-le", "utf-32"),
    )
}


def _encode(encoding: Encoding, text: str | Array | None, *limits: int) -> bytes:
    if text is None:
        raise null_argument()
    units = substring(as_text(text), *limits)
    return units.encode("ascii", "replace") if encoding.codec == "ascii" else from_units(units).encode(encoding.codec)


def _decode(encoding: Encoding, data: Array, *limits: int) -> str:
    raw = bytes(data.items[section(len(data.items), *limits)])
    # Python and Mono differ on how many bytes of malformed text one U+FFFD stands for.
    if encoding.codec == "utf-8":
        raw = re.sub(_FORBIDDEN_PAIRS, b"\xff", raw)
    odd = len(raw) % 2 if encoding.codec.startswith("utf-16") else 0
    text = raw[: len(raw) - odd].decode(encoding.codec, "replace") + "\ufffd" * odd
    return text.replace("\ufffd", "?") if encoding.codec == "ascii" else to_units(text)


def _store(items: list[int], target: Array, at: int) -> int:
    check_range(at, 0, len(target.items))
    if at + len(items) > len(target.items):
        raise bad_argument("The output buffer is too small.")
    target.items[at : at + len(items)] = items
    return len(items)


@_ENCODING.define(
    "int GetBytes(this, string, int, int, byte[], int)", "int GetBytes(this, char[], int, int, byte[], int)"
)
def _encode_into(encoding: Encoding, text: str | Array | None, start: int, count: int, target: Array, at: int) -> int:
    return _store(list(_encode(encoding, text, start, count)), target, at)


@_ENCODING.define("int GetChars(this, byte[], int, int, char[], int)")
def _decode_into(encoding: Encoding, data: Array, start: int, count: int, target: Array, at: int) -> int:
    return _store(to_chars(_decode(encoding, data, start, count)).items, target, at)


@_ENCODING.define("byte[] Convert(Self, Self, byte[])", "byte[] Convert(Self, Self, byte[], int, int)")
def _convert(source: Encoding, target: Encoding, data: Array, *limits: int) -> Array:
    return byte_array(_encode(target, _decode(source, data, *limits)))


for _name, _encoding in _ENCODINGS.items():
    _ENCODING.constant("Self", _name, _encoding)
for _limits in ("", ", int, int"):
    for _text in ("string", "char[]"):
        _ENCODING.add(f"byte[] GetBytes(this, {_text}{_limits})", lambda *inputs: byte_array(_encode(*inputs)))
        _ENCODING.add(f"int GetByteCount(this, {_text}{_limits})", lambda *inputs: len(_encode(*inputs)))
    _ENCODING.add(f"string GetString(this, byte[]{_limits})", _decode)
    _ENCODING.add(f"char[] GetChars(this, byte[]{_limits})", lambda *inputs: to_chars(_decode(*inputs)))
    _ENCODING.add(f"int GetCharCount(this, byte[]{_limits})", lambda *inputs: len(_decode(*inputs)))
_ENCODING.add("byte[] GetPreamble(this)", lambda encoding: byte_array("\ufeff".encode(encoding.codec, "ignore")))
_ENCODING.add("bool get_IsSingleByte(this)", lambda encoding: encoding.codec == "ascii")
_ENCODING.add("string get_WebName(this)", lambda encoding: encoding.web_name)
