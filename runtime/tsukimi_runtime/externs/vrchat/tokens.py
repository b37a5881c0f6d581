"""DataToken."""

import struct
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import Fault, NotSimulated
from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.objects import hash_code, to_text
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import box
from tsukimi_runtime.externs.unity.catalogue import UNITY_OBJECT
from tsukimi_runtime.externs.unity.structs import define_equals
from tsukimi_runtime.externs.vrchat import data
from tsukimi_runtime.externs.vrchat.data import VALUE_TYPES, Kind, Token
from tsukimi_runtime.externs.vrchat.utilities import is_valid
from tsukimi_runtime.values import INTEGER_RANGES

TOKEN: Final = Owner(data.TOKEN, data.NAMESPACE)

# The `struct` code of each primitive kind, from Boolean to Double.
_LAYOUTS: Final = dict(zip(map(Kind, range(1, 12)), "?bBhHiIqQfd", strict=True))


def _widens(source: Kind, target: Kind) -> bool:
    """Whether C# converts the one kind of number to the other implicitly."""
    if target in (Kind.Float, Kind.Double):
        return Kind.SByte <= source <= target
    ranges = [INTEGER_RANGES.get(VALUE_TYPES.get(kind, "")) for kind in (source, target)]
    return bool(ranges[0] and ranges[1] and ranges[1][0] <= ranges[0][0] and ranges[0][1] <= ranges[1][1])


def _read(kind: Kind, token: Token) -> Any:
    if token.kind is kind:
        return token.value
    if _widens(token.kind, kind):
        return single(token.value) if kind is Kind.Float else float(token.value) if kind is Kind.Double else token.value
    if kind is Kind.Error:
        return 0
    if kind is Kind.String and token.kind is Kind.Error:
        return token.message
    raise Fault("InvalidOperationException", f"Attempted to access {token.kind.name} token as {kind.name}")


def _are_equal(a: Token, b: Token) -> bool:
    return a.identity == b.identity


def _define_equality(left: str, right: str, equal: Any) -> None:
    """These operators take `in` parameters, which a signature spells as `ref`."""
    parameters = f"({left}Ref:{left}, {right}Ref:{right})"
    TOKEN.add("bool op_Equality" + parameters, equal)
    TOKEN.add("bool op_Inequality" + parameters, lambda a, b: not equal(a, b))


def _define_kind(kind: Kind, type: str) -> None:
    def holds(token: Token, value: Any) -> bool:
        return _are_equal(token, Token(kind, value))

    TOKEN.add(f"Self ctor({type})", partial(Token, kind))
    if kind is not Kind.Boolean:
        _define_equality(data.TOKEN, type, holds)
        _define_equality(type, data.TOKEN, lambda value, token: holds(token, value))
    if kind is not Kind.Reference:
        TOKEN.add(f"Self op_Implicit({type})", partial(Token, kind))
        TOKEN.add(f"bool Equals(this, {type})", holds)
        TOKEN.add(f"{type} op_Explicit(Self)", partial(_read, kind))
    TOKEN.add(f"{type} get_{kind.name}(this)", partial(_read, kind))


for _kind, _type in (*VALUE_TYPES.items(), (Kind.Reference, "SystemObject")):
    _define_kind(_kind, _type)
define_equals(TOKEN, _are_equal)
_define_equality(data.TOKEN, data.TOKEN, _are_equal)
TOKEN.define(f"Self ctor({UNITY_OBJECT})", f"Self op_Implicit({UNITY_OBJECT})")(partial(Token, Kind.Reference))
TOKEN.add("Self ctor(DataError, string)", partial(Token, Kind.Error))
TOKEN.add("TokenType get_TokenType(this)", lambda token: int(token.kind))
TOKEN.add("double get_Number(this)", partial(_read, Kind.Double))
TOKEN.add("bool get_IsNumber(this)", lambda token: token.is_number)
TOKEN.add("bool get_IsNull(this)", lambda token: not is_valid(token.value))
TOKEN.add("bool get_IsEmpty(this)", lambda token: token.kind is Kind.Null)
TOKEN.add("int CompareTo(this, Self)", data.compare_tokens)


def _boxed(token: Token) -> Any:
    return box(token.value, VALUE_TYPES[token.kind]) if token.kind in VALUE_TYPES else token.value


@TOKEN.define("string ToString(this)")
def to_string(token: Token) -> str:
    if token.value is None:
        return "Null"
    text = token.kind.name if token.kind in (Kind.DataList, Kind.DataDictionary) else to_text(_boxed(token))
    return f"{text}: {token.message}" if token.message else text


@TOKEN.define("int GetHashCode(this)")
def _hash_code(token: Token) -> int:
    return 0 if token.value is None else hash_code(_boxed(token))


@TOKEN.define("Self Bitcast(this, TokenType)")
def _bitcast(token: Token, kind: int) -> Token:
    if token.kind not in _LAYOUTS or kind not in _LAYOUTS:
        raise NotSimulated("Bitcast from or to a type that is not primitive")
    bits = struct.pack("<" + _LAYOUTS[token.kind], token.value).ljust(8, b"\0")
    return Token(Kind(kind), struct.unpack_from("<" + _LAYOUTS[Kind(kind)], bits)[0])
