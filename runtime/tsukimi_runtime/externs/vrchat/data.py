"""The values of the data containers: tokens, lists and dictionaries, with their equality and order."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar, Final, NamedTuple

from tsukimi_runtime.externs.objects import compare, order
from tsukimi_runtime.externs.types import STRING, define_class, define_enum, define_struct
from tsukimi_runtime.values import Box

NAMESPACE: Final = "VRCSDK3Data"


class Kind(IntEnum):
    """TokenType."""

    Null = 0
    Boolean = 1
    SByte = 2
    Byte = 3
    Short = 4
    UShort = 5
    Int = 6
    UInt = 7
    Long = 8
    ULong = 9
    Float = 10
    Double = 11
    String = 12
    DataList = 13
    DataDictionary = 14
    Reference = 15
    Error = 16


class Error(IntEnum):
    """DataError, whose zero is None."""

    KeyDoesNotExist = 1
    TypeMismatch = 2
    TypeUnsupported = 3
    ValueUnsupported = 4
    UnableToParse = 5
    IndexOutOfRange = 6


class Token(NamedTuple):
    kind: Kind = Kind.Null
    value: Any = None
    message: str | None = None  # Of an error.

    @property
    def is_number(self) -> bool:
        return Kind.SByte <= self.kind <= Kind.Double

    @property
    def identity(self) -> Hashable:
        """Equal for equal tokens. Numbers of different types are different, and NaN equals itself."""
        value = self.value
        if type(value) is Box:
            return self.kind, value.udon_type, value.value
        return self.kind, "NaN" if value != value else value


def error_token(error: Error, message: str | None = None) -> Token:
    return Token(Kind.Error, int(error), message)


define_enum("VRC.SDK3.Data.TokenType", {kind.name: kind.value for kind in Kind}, underlying="SystemByte")
define_enum("VRC.SDK3.Data.DataError", {"None": 0} | {error.name: error.value for error in Error})
TOKEN: Final = define_struct("VRC.SDK3.Data.DataToken", Token())


@dataclass(eq=False, slots=True)
class DataList:
    udon_type: ClassVar[str] = define_class("VRC.SDK3.Data.DataList")

    tokens: list[Token] = field(default_factory=list)
    reserved: int = 0  # The capacity, unless the list has outgrown it.

    @property
    def count(self) -> int:
        return len(self.tokens)


@dataclass(eq=False, slots=True)
class DataDictionary:
    """As in .NET's Dictionary, a new key takes the place of the last one removed, which shows in GetKeys."""

    udon_type: ClassVar[str] = define_class("VRC.SDK3.Data.DataDictionary")

    _entries: list[tuple[Token, Token] | None] = field(default_factory=list)
    _places: dict[Hashable, int] = field(default_factory=dict)
    _free: list[int] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len(self._places)

    def pairs(self) -> list[tuple[Token, Token]]:
        return list(filter(None, self._entries))

    def get(self, key: Token) -> Token | None:
        place = self._places.get(key.identity)
        entry = None if place is None else self._entries[place]
        return entry[1] if entry else None

    def set(self, key: Token, value: Token) -> None:
        place = self._places.get(key.identity)
        if place is None:
            place = self._places[key.identity] = self._free.pop() if self._free else len(self._entries)
        self._entries[place : place + 1] = [(key, value)]

    def remove(self, key: Token) -> Token | None:
        value = self.get(key)
        if value is not None:
            self._free.append(self._places.pop(key.identity))
            self._entries[self._free[-1]] = None
        return value

    def clear(self) -> None:
        self._entries, self._places, self._free = [], {}, []


# The type of the value that each kind of token holds.
VALUE_TYPES: Final = {
    Kind.Boolean: "SystemBoolean",
    Kind.SByte: "SystemSByte",
    Kind.Byte: "SystemByte",
    Kind.Short: "SystemInt16",
    Kind.UShort: "SystemUInt16",
    Kind.Int: "SystemInt32",
    Kind.UInt: "SystemUInt32",
    Kind.Long: "SystemInt64",
    Kind.ULong: "SystemUInt64",
    Kind.Float: "SystemSingle",
    Kind.Double: "SystemDouble",
    Kind.String: STRING,
    Kind.DataList: DataList.udon_type,
    Kind.DataDictionary: DataDictionary.udon_type,
    Kind.Error: "VRCSDK3DataDataError",
}


def compare_tokens(a: Token, b: Token) -> int:
    if a.kind != b.kind and not (a.is_number and b.is_number):
        return order(a.kind, b.kind)
    if a.kind in (Kind.Null, Kind.Reference):
        return 0
    if a.kind is Kind.String or a.value is None or b.value is None:
        return compare(a.value, b.value)
    if a.kind in (Kind.DataList, Kind.DataDictionary):
        return order(a.value.count, b.value.count)
    return order(a.value, b.value)
