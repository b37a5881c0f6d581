"""The ranges of the integer types. They stand apart from `values` so that `check` need not import `dataclasses`."""

from typing import Final

# The lowest and the highest value of each integer type, both included.
INTEGER_RANGES: Final = {
    "SystemSByte": (-(1 << 7), (1 << 7) - 1),
    "SystemByte": (0, (1 << 8) - 1),
    "SystemInt16": (-(1 << 15), (1 << 15) - 1),
    "SystemUInt16": (0, (1 << 16) - 1),
    "SystemInt32": (-(1 << 31), (1 << 31) - 1),
    "SystemUInt32": (0, (1 << 32) - 1),
    "SystemInt64": (-(1 << 63), (1 << 63) - 1),
    "SystemUInt64": (0, (1 << 64) - 1),
    "SystemChar": (0, (1 << 16) - 1),
}


def wrap(value: int, udon_type: str = "SystemInt32") -> int:
    """The integer of the type that has the same low bits."""
    low, high = INTEGER_RANGES[udon_type]
    return ((value - low) & (high - low)) + low
