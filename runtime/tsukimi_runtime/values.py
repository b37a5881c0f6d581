"""How Udon's values look in Python. Types go by their Udon names, such as "SystemInt32".

| Udon type                      | Python                                                              |
|--------------------------------|---------------------------------------------------------------------|
| Boolean                        | bool                                                                |
| integers, Char, enums          | int, within the type's range                                        |
| Single, Double                 | float; a Single is always rounded to 32 bits                        |
| Decimal                        | decimal.Decimal, with its scale                                     |
| String                         | str of UTF-16 units, so a character past U+FFFF is two surrogates   |
| other structs                  | an immutable value, usually a NamedTuple, that equals by content    |
| arrays, Type, other references | `Array`, `TypeRef`, or an object with an `udon_type`; null is None  |

Where a reference is wanted, such as an Object parameter or an element of an Object array, a value type is a `Box`.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple


@dataclass(slots=True, eq=False)
class Array:
    element_type: str
    items: list[Any]

    @property
    def udon_type(self) -> str:
        return self.element_type + "Array"


@dataclass(slots=True, eq=False)
class Box:
    udon_type: str
    value: Any


class TypeRef(NamedTuple):
    """A System.Type."""

    name: str

    @property
    def udon_type(self) -> str:
        return "SystemType"


class This:
    """The initialiser `this`, which the host resolves by the variable's type."""

    __slots__ = ()


THIS = This()


class Step(NamedTuple):
    signature: str
    arguments: tuple[Any, ...]


@dataclass(slots=True, eq=False)
class Recipe:
    """An initial value that only the host can make, such as a VRCUrl or a DataList.

    Loading calls the first step for the value, then each later step with the value as its receiver. Arguments may be
    recipes themselves. A step need not be an extern that Udon exposes, as it runs outside the VM.
    """

    udon_type: str
    steps: list[Step]


def to_units(text: str) -> str:
    """Splits each character past U+FFFF into its surrogates."""
    if text.isascii():
        return text
    return "".join(map(chr, memoryview(text.encode("utf-16", "surrogatepass")).cast("H")[1:]))


def from_units(units: str) -> str:
    """Joins surrogate pairs. A lone surrogate becomes U+FFFD."""
    return units if units.isascii() else units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
