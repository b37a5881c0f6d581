"""VRCJson, which departs from the JSON standard in several ways that a program can come to rely on."""

import json
import math
import re
from itertools import accumulate
from typing import Any, Final, NoReturn

from tsukimi_runtime.externs.faults import NotSimulated
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class, define_enum
from tsukimi_runtime.externs.vrchat import data
from tsukimi_runtime.externs.vrchat.data import DataDictionary, DataList, Error, Kind, Token, error_token
from tsukimi_runtime.externs.vrchat.tokens import to_string

JSON: Final = Owner(define_class("VRC.SDK3.Data.VRCJson"), data.NAMESPACE)
define_enum("VRC.SDK3.Data.JsonExportType", "Beautify Minify")

_BEAUTIFY: Final = 0
_CONTAINERS: Final = (Kind.DataList, Kind.DataDictionary)
# A backslash is written as it is, and so is all of a key.
_ESCAPES: Final = str.maketrans({'"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})

_Brackets = tuple[tuple[str, str], ...]
_IN_NESTED_OBJECTS: Final = (("{", "}"),)
_IN_ARRAYS: Final = (("{", "}"), ("[", "]"))


class _Refused(Exception):
    def __init__(self, error: Error, message: str) -> None:
        self.token = error_token(error, message)


def _refuse_constant(name: str) -> NoReturn:
    raise _Refused(Error.UnableToParse, f"{name} is not JSON")


def _read_number(text: str) -> float:
    number = float(text)
    if math.isinf(number):
        raise NotSimulated(f"VRCJson's reading of the number {text}")
    return number or 0.0  # There is no negative zero.


def _read_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise _Refused(Error.UnableToParse, "An object has the same key twice")
    return members


_DECODER: Final = json.JSONDecoder(
    parse_float=_read_number,
    parse_int=_read_number,
    parse_constant=_refuse_constant,
    object_pairs_hook=_read_object,
    strict=False,
)


def _check_brackets(text: str, counted: _Brackets) -> None:
    for opening, closing in counted:
        depths = [0, *accumulate((unit == opening) - (unit == closing) for unit in text)]
        if min(depths) < 0 or depths[-1]:
            raise NotSimulated(f"VRCJson's misreading of the unpaired brackets in the string '{text}'")


def _to_token(value: Any, counted: _Brackets, *, is_root: bool = False) -> Token:
    """`counted` is the brackets that the SDK counts here even inside strings, and by which it loses its place."""
    match value:
        case list():
            return Token(Kind.DataList, DataList.of(_to_token(item, _IN_ARRAYS) for item in value))
        case dict():
            counted = () if is_root else counted or _IN_NESTED_OBJECTS
            pairs = ((_to_token(key, counted), _to_token(item, counted)) for key, item in value.items())
            return Token(Kind.DataDictionary, DataDictionary(pairs))
        case str():
            if re.search(r"[][{}]", value):
                _check_brackets(value, counted)
            return Token(Kind.String, value)
        case bool():
            return Token(Kind.Boolean, value)
        case float():
            return Token(Kind.Double, value)
    return Token()


def _read(text: str) -> Token:
    """Whatever follows the root is ignored, but white space may not come before it."""
    if not text:
        raise _Refused(Error.UnableToParse, "The text is null or empty")
    text = text.lstrip("\ufeff")
    if not text.lstrip().startswith(("{", "[")):
        raise _Refused(Error.TypeUnsupported, "The root must be an object or an array")
    try:
        root, _ = _DECODER.raw_decode(text)
    except json.JSONDecodeError as error:
        raise _Refused(Error.UnableToParse, f"The text is not JSON at character {error.pos}") from None
    if re.search(r"\\u[dD][89a-fA-F]", text.replace("\\\\", "")):
        raise NotSimulated("VRCJson's misreading of an escaped surrogate")
    return _to_token(root, (), is_root=True)


@JSON.define("bool TryDeserializeFromJson(string, ref DataToken)")
def _deserialize(text: str | None, _result: Token) -> tuple[Token, bool]:
    try:
        return _read(text or ""), True
    except _Refused as refused:
        return refused.token, False


def _write(token: Token, is_pretty: bool, around: tuple[object, ...] = ()) -> str:
    """`around` is the containers that the token is in."""
    if token.is_number:
        if not math.isfinite(token.value):
            raise _Refused(Error.ValueUnsupported, "JSON cannot hold NaN or an infinity")
        return to_string(token)
    match token.kind:
        case Kind.Null | Kind.Boolean:
            return json.dumps(token.value)
        case Kind.String:
            return f'"{token.value.translate(_ESCAPES)}"'
        case Kind.DataList | Kind.DataDictionary:
            return _write_container(token.value, is_pretty, around)
    raise _Refused(Error.TypeUnsupported, f"JSON cannot hold a token of the type {token.kind.name}")


def _write_container(container: DataList | DataDictionary, is_pretty: bool, around: tuple[object, ...]) -> str:
    if container in around:
        raise _Refused(Error.ValueUnsupported, "JSON cannot hold a container that is inside itself")
    inside = (*around, container)
    if isinstance(container, DataList):
        opening, closing = "[", "]"
        items = [_write(item, is_pretty, inside) for item in container.tokens]
    else:
        opening, closing = "{", "}"
        items = [_write_member(container, key, is_pretty, inside) for key in container.key_list().tokens]
    outer, inner = ("\n" + "\t" * len(level) if is_pretty else "" for level in (around, inside))
    return opening + inner + ("," + inner).join(items) + outer + closing


def _write_member(dictionary: DataDictionary, key: Token, is_pretty: bool, around: tuple[object, ...]) -> str:
    if key.kind is not Kind.String:
        raise _Refused(Error.TypeUnsupported, "The keys of a JSON object must be strings")
    value = dictionary.get(key)
    colon = ": " if is_pretty else ":"
    return "" if value is None else f'"{key.value}"{colon}{_write(value, is_pretty, around)}'


@JSON.define("bool TrySerializeToJson(DataToken, JsonExportType, ref DataToken)")
def _serialize(token: Token, style: int, _result: Token) -> tuple[Token, bool]:
    if token.kind not in _CONTAINERS:
        return error_token(Error.TypeUnsupported, "The root must be a list or a dictionary"), False
    try:
        return Token(Kind.String, _write(token, is_pretty=style == _BEAUTIFY)), True
    except _Refused as refused:
        return refused.token, False
