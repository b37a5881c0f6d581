"""DataToken."""

import struct
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from tsukimi_runtime.externs.faults import Fault
from tsukimi_runtime.externs.floats import integer_to_single
from tsukimi_runtime.externs.objects import equals, hash_code, is_same_reference, to_text
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import OBJECT, STRUCT_CODES, box, widens
from tsukimi_runtime.externs.vrchat import data
from tsukimi_runtime.externs.vrchat.data import VALUE_TYPES, Kind, Token, compare_tokens
from tsukimi_runtime.integer_ranges import wrap
from tsukimi_runtime.values import Box

TOKEN: Final = Owner(data.TOKEN, data.NAMESPACE)

_STRUCT_CODES: Final = {kind: STRUCT_CODES[type] for kind, type in VALUE_TYPES.items() if type in STRUCT_CODES}


def _wrong_kind(message: str) -> Fault:
    return Fault("InvalidOperationException", message)


def _make(kind: Kind, value: Any) -> Token:
    """A null string or container makes a Null token, while a null reference stays a Reference."""
    return Token() if value is None and kind is not Kind.Reference else Token(kind, value)


def _read(kind: Kind, token: Token) -> Any:
    if token.kind is kind:
        return token.value
    if kind is Kind.Error:
        return 0
    if kind is Kind.String and token.kind is Kind.Error:
        return token.message
    if token.is_number and (number := _widen(token, kind)) is not None:
        return number
    raise _wrong_kind(f"Attempted to access {token.kind.name} token as {kind.name}")


def _widen(token: Token, kind: Kind) -> int | float | None:
    source = VALUE_TYPES[token.kind]
    # The SDK's `Long` confuses these two kinds: it reads an Int as unsigned, and refuses a UInt.
    if kind is Kind.Long and token.kind in (Kind.Int, Kind.UInt):
        return wrap(token.value, "SystemUInt32") if token.kind is Kind.Int else None
    if not widens(source, VALUE_TYPES.get(kind, OBJECT)):
        return None
    if kind is Kind.Float:
        return integer_to_single(token.value, source)
    return float(token.value) if kind is Kind.Double else int(token.value)


@TOKEN.define("bool Equals(this, Self)")
def _equals(a: Token, b: Token) -> bool:
    return a.identity == b.identity


def _are_same(a: Token, b: Token) -> bool:
    """`==` on two tokens. Unlike Equals, it compares references by identity and finds NaN unequal to itself."""
    if a.kind is not b.kind:
        return False
    return is_same_reference(a.value, b.value) if a.kind is Kind.Reference else bool(a.value == b.value)


def _as_token(reference: Any) -> Token | None:
    return reference.value if type(reference) is Box and reference.udon_type == TOKEN.name else None


@TOKEN.define("bool Equals(this, object)")
def _equals_object(token: Token, other: Any) -> bool:
    if boxed := _as_token(other):
        return _equals(token, boxed)
    return token.kind in (Kind.Null, Kind.Reference) and equals(token.value, other)


def _holds(kind: Kind, token: Token, value: Any) -> bool:
    """Compares a token with a plain value, which for a number may be of any type."""
    other = Token(kind, value)
    if token.kind is not kind and token.is_number and other.is_number:
        return float(token.value) == float(value)
    return _are_same(token, other)


def _define_operators(left: str, right: str, are_equal: Callable[[Any, Any], bool]) -> None:
    """These operators take `in` parameters, which a signature spells as `ref`."""
    parameters = f"({left}Ref:{left}, {right}Ref:{right})"
    TOKEN.add("bool op_Equality" + parameters, are_equal)
    TOKEN.add("bool op_Inequality" + parameters, lambda a, b: not are_equal(a, b))


def _define_operators_with(type: str, holds: Callable[[Token, Any], bool]) -> None:
    _define_operators(TOKEN.name, type, holds)
    _define_operators(type, TOKEN.name, lambda value, token: holds(token, value))


def _define_kind(kind: Kind, type: str) -> None:
    TOKEN.define(f"Self ctor({type})", f"Self op_Implicit({type})")(partial(_make, kind))
    TOKEN.define(f"{type} get_{kind.name}(this)", f"{type} op_Explicit(Self)")(partial(_read, kind))
    TOKEN.add(f"bool Equals(this, {type})", partial(_holds, kind))
    if kind is not Kind.Boolean:
        _define_operators_with(type, partial(_holds, kind))


def _boxed(token: Token) -> Any:
    return box(token.value, VALUE_TYPES[token.kind]) if token.kind in VALUE_TYPES else token.value


@TOKEN.define("string ToString(this)")
def to_string(token: Token) -> str:
    if token.value is None:
        return "Null"
    text = to_text(_boxed(token))
    return f"{text}: {token.message}" if token.message else text


@TOKEN.define("int GetHashCode(this)")
def _hash_code(token: Token) -> int:
    return 0 if token.value is None else hash_code(_boxed(token))


@TOKEN.define("int CompareTo(this, object)")
def _compare_to_object(token: Token, other: Any) -> int:
    boxed = _as_token(other)
    return compare_tokens(token, boxed) if boxed else 1


@TOKEN.define("Self Bitcast(this, TokenType)")
def _bitcast(token: Token, kind: int) -> Token:
    if token.kind not in _STRUCT_CODES or kind not in _STRUCT_CODES:
        raise _wrong_kind("Only a Boolean or a number can be bitcast, and only to another.")
    bits = struct.pack("<" + _STRUCT_CODES[token.kind], token.value).ljust(8, b"\0")
    return Token(Kind(kind), struct.unpack_from("<" + _STRUCT_CODES[Kind(kind)], bits)[0])


for _kind, _type in VALUE_TYPES.items():
    _define_kind(_kind, _type)
_define_operators(TOKEN.name, TOKEN.name, _are_same)
_define_operators_with(OBJECT, _equals_object)
for _declaration in ("ctor(object)", "ctor(UnityEngineObject)", "op_Implicit(UnityEngineObject)"):
    TOKEN.add("Self " + _declaration, partial(_make, Kind.Reference))
TOKEN.add("Self ctor(DataError, string)", partial(Token, Kind.Error))
TOKEN.add("TokenType get_TokenType(this)", lambda token: int(token.kind))
TOKEN.add("object get_Reference(this)", partial(_read, Kind.Reference))
TOKEN.add("double get_Number(this)", partial(_read, Kind.Double))
TOKEN.add("bool get_IsNumber(this)", lambda token: token.is_number)
TOKEN.add("bool get_IsNull(this)", lambda token: token.is_null)
TOKEN.add("bool get_IsEmpty(this)", lambda token: token.kind is Kind.Null)
TOKEN.add("int CompareTo(this, Self)", compare_tokens)
