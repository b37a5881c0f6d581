"""Which arrays an access may touch. An own array has a region of its own, and all others share one by element type."""

from functools import cache
from typing import Final

from tsukimi.ir.effects import MATHS_TYPES
from tsukimi.ir.model import DECIMAL, DOUBLE, SINGLE, Instr, Region, UdonType, Value

# .NET lets an array of one integer or enum type pass for an array of another, and likewise for references.
_SHARED_INTEGERS: Final = Region()
_SHARED_REFERENCES: Final = Region()


def region_of(access: Instr) -> Region:
    """The region of the array that a GET or SET uses."""
    return access.region or _shared_region(element_type(access))


def element_type(access: Instr) -> UdonType:
    type: UdonType = access.target.operands[-1][0]
    return type


def has_expected_type(access: Instr, array: Value) -> bool:
    """Whether the array is surely of the type that the access names. One from an unchecked cast may halt it."""
    return array.type is access.target.input_types[0] or region_of(access).element is not None


@cache
def _shared_region(element: UdonType) -> Region:
    if not element.is_value:
        return _SHARED_REFERENCES
    is_distinct = element in (SINGLE, DOUBLE, DECIMAL) or MATHS_TYPES.fullmatch(element.name)
    return Region() if is_distinct else _SHARED_INTEGERS
