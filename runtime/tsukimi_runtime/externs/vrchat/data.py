"""The values behind the data containers: tokens, lists and dictionaries."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar, Final, NamedTuple

from tsukimi_runtime.externs.faults import Fault, check_length
from tsukimi_runtime.externs.objects import compare, order
from tsukimi_runtime.externs.types import STRING, define_class, define_enum, define_struct
from tsukimi_runtime.externs.vrchat.utilities import is_valid
from tsukimi_runtime.values import Box

NAMESPACE: Final = "VRCSDK3Data"
_FIRST_CAPACITY: Final = 4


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
    def is_null(self) -> bool:
        return not is_valid(self.value)

    @property
    def identity(self) -> Hashable:
        """What `Equals` and the containers compare. Numbers of two types differ, and NaN equals itself."""
        value = self.value
        if type(value) is Box:
            return self.kind, value.udon_type, value.value
        return self.kind, "NaN" if value != value else value


def error_token(error: Error, message: str | None = None) -> Token:
    return Token(Kind.Error, int(error), message)


TOKEN_TYPE: Final = define_enum(
    "VRC.SDK3.Data.TokenType", {kind.name: kind.value for kind in Kind}, underlying="SystemByte"
)
define_enum("VRC.SDK3.Data.DataError", {"None": 0} | {error.name: error.value for error in Error})
TOKEN: Final = define_struct("VRC.SDK3.Data.DataToken", Token())


@dataclass(eq=False, slots=True)
class DataList:
    udon_type: ClassVar[str] = define_class("VRC.SDK3.Data.DataList")

    tokens: list[Token] = field(default_factory=list)
    capacity: int = 0

    @classmethod
    def of(cls, tokens: Iterable[Token]) -> "DataList":
        """The list that adding the tokens one by one would give."""
        made = cls(list(tokens))
        while made.capacity < made.count:
            made.reserve(made.capacity + 1)
        return made

    @property
    def count(self) -> int:
        return len(self.tokens)

    def reserve(self, count: int) -> None:
        if count > self.capacity:
            self.capacity = max(check_length(count), 2 * self.capacity or _FIRST_CAPACITY)


class DataDictionary:
    """As in .NET's Dictionary, a new key takes the place of the last one removed, which shows in GetKeys."""

    __slots__ = ("_entries", "_free", "_keys", "_places", "_values")
    udon_type = define_class("VRC.SDK3.Data.DataDictionary")

    def __init__(self, pairs: Iterable[tuple[Token, Token]] = ()) -> None:
        self.clear()
        for key, value in pairs:
            self.set(key, value)

    def clear(self) -> None:
        self._entries: list[tuple[Token, Token] | None] = []
        self._places: dict[Hashable, int] = {}
        self._free: list[int] = []
        self._keys: DataList | None = None
        self._values: DataList | None = None

    @property
    def count(self) -> int:
        return len(self._places)

    def pairs(self) -> Iterator[tuple[Token, Token]]:
        return filter(None, self._entries)

    def key_list(self) -> DataList:
        """The same list until a key is added or removed. So sorting it also sorts a clone, and the JSON."""
        if self._keys is None:
            self._keys = DataList.of(key for key, _ in self.pairs())
        return self._keys

    def value_list(self) -> DataList:
        """The same list until the dictionary changes."""
        if self._values is None:
            self._values = DataList.of(value for _, value in self.pairs())
        return self._values

    def get(self, key: Token) -> Token | None:
        place = self._places.get(key.identity)
        entry = None if place is None else self._entries[place]
        return entry[1] if entry else None

    def set(self, key: Token, value: Token) -> None:
        if key.is_null:
            raise Fault("ArgumentNullException", "A dictionary's key cannot be null.")
        place = self._places.get(key.identity)
        if place is None:
            place = self._places[key.identity] = self._free.pop() if self._free else len(self._entries)
            self._keys = None
        elif entry := self._entries[place]:
            key = entry[0]
        self._entries[place : place + 1] = [(key, value)]
        self._values = None

    def remove(self, key: Token) -> Token | None:
        self._keys = self._values = None
        value = self.get(key)
        if value is not None:
            place = self._places.pop(key.identity)
            self._entries[place] = None
            self._free.append(place)
        return value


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
    """Numbers of any types compare by value, and containers by size. Otherwise the kinds decide first."""
    if a.is_number and b.is_number:
        if a.kind is b.kind and a.kind is not Kind.SByte:
            return compare(Box(VALUE_TYPES[a.kind], a.value), Box(VALUE_TYPES[b.kind], b.value))
        return order(float(a.value), float(b.value))
    if a.kind is not b.kind:
        return order(a.kind, b.kind)
    match a.kind:
        case Kind.String:
            return compare(a.value, b.value)
        case Kind.DataList | Kind.DataDictionary:
            return order(a.value.count, b.value.count)
        case Kind.Error:
            return order(a.value, b.value)
    return 0
