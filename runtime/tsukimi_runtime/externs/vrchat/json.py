"""VRCJson."""

import json
import math
from typing import Any, Final

from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class, define_enum
from tsukimi_runtime.externs.vrchat import data
from tsukimi_runtime.externs.vrchat.containers import from_pairs
from tsukimi_runtime.externs.vrchat.data import DataList, Error, Kind, Token, error_token
from tsukimi_runtime.externs.vrchat.tokens import to_string
from tsukimi_runtime.values import to_units

JSON: Final = Owner(define_class("VRC.SDK3.Data.VRCJson"), data.NAMESPACE)

define_enum("VRC.SDK3.Data.JsonExportType", "Beautify Minify")

_BEAUTIFY: Final = 0
_CONTAINERS: Final = (Kind.DataList, Kind.DataDictionary)


class _Unsupported(Exception):
    def __init__(self, error: Error, message: str) -> None:
        self.token = error_token(error, message)


def _to_token(value: Any) -> Token:
    match value:
        case list():
            return Token(Kind.DataList, DataList(list(map(_to_token, value))))
        case dict():
            return Token(Kind.DataDictionary, from_pairs((_to_token(k), _to_token(v)) for k, v in value.items()))
        case str():
            return Token(Kind.String, to_units(value))
        case bool():
            return Token(Kind.Boolean, value)
        case float():
            return Token(Kind.Double, value)
        case _:
            return Token()


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not JSON")


@JSON.define("bool TryDeserializeFromJson(string, ref DataToken)")
def _deserialize(text: str | None, _result: Token) -> tuple[Token, bool]:
    if text and not text.lstrip().startswith(("{", "[")):
        return error_token(Error.TypeUnsupported, "The root must be an object or an array"), False
    try:
        return _to_token(json.loads(text or "", parse_int=float, parse_constant=_refuse_constant, strict=False)), True
    except ValueError as error:
        return error_token(Error.UnableToParse, str(error)), False


def _write(token: Token, indent: str | None) -> str:
    """`indent` is the line break and tabs before this token's last bracket, or None to minify."""
    if token.kind in (Kind.Reference, Kind.Error):
        raise _Unsupported(Error.TypeUnsupported, f"JSON cannot hold a token of the type {token.kind.name}")
    if token.is_number:
        if not math.isfinite(token.value):
            raise _Unsupported(Error.ValueUnsupported, "JSON cannot hold NaN or an infinity")
        return to_string(token)
    if token.kind not in _CONTAINERS or token.value is None:
        return json.dumps(token.value, ensure_ascii=False)
    inner = indent and indent + "\t"
    if token.kind is Kind.DataList:
        opening, closing, items = "[", "]", [_write(item, inner) for item in token.value.tokens]
    else:
        opening, closing, items = "{", "}", [_write_pair(key, value, inner) for key, value in token.value.pairs()]
    body = ",".join((inner or "") + item for item in items)
    return opening + body + (indent if indent and items else "") + closing


def _write_pair(key: Token, value: Token, indent: str | None) -> str:
    if key.kind is not Kind.String:
        raise _Unsupported(Error.TypeUnsupported, "The keys of a JSON object must be strings")
    return _write(key, indent) + (": " if indent else ":") + _write(value, indent)


@JSON.define("bool TrySerializeToJson(DataToken, JsonExportType, ref DataToken)")
def _serialize(token: Token, style: int, _result: Token) -> tuple[Token, bool]:
    if token.kind not in _CONTAINERS:
        return error_token(Error.TypeUnsupported, "The root must be a list or a dictionary"), False
    try:
        return Token(Kind.String, _write(token, "\n" if style == _BEAUTIFY else None)), True
    except _Unsupported as unsupported:
        return unsupported.token, False
