"""Shows the values of a failed check, so that two that differ never look the same."""

import json
from collections.abc import Callable
from itertools import count
from math import isfinite, isnan
from typing import Any, Final

from tsukimi_runtime.externs import NotSimulated
from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.types import box, find_type, type_of
from tsukimi_runtime.values import Array, Box, from_units
from tsukimi_runtime.world import Player
from tsukimi_runtime.world.conversion import display_type
from tsukimi_runtime.world.objects import UnityObject

_MOST_ITEMS: Final = 12
_MOST_DEPTH: Final = 3


def show_pair(expected: Any, actual: Any, *, are_strings: bool) -> tuple[str, str]:
    """Unless `are_strings`, a string is the text of one of the user's own types, and gets no quotes."""
    first, second = (
        from_units(value) if isinstance(value, str) and not are_strings else show(value) for value in (expected, actual)
    )
    if first != second or expected is None or actual is None or type_of(expected) == type_of(actual):
        return first, second
    return f"{first} ({display_type(type_of(expected))})", f"{second} ({display_type(type_of(actual))})"


def show(value: Any, depth: int = 0) -> str:
    match value:
        case None:
            return "null"
        case str():
            return json.dumps(from_units(value), ensure_ascii=False)
        case Array(element_type=element, items=items):
            room = _MOST_ITEMS if depth < _MOST_DEPTH else 0
            shown = [show(box(item, element), depth + 1) for item in items[:room]]
            return f"[{', '.join([*shown, '...'] if len(items) > room else shown)}]"
        case Box():
            return _show_value(value)
        case Player():
            return f"{value.name} (player {value.id})"
        case UnityObject():
            return f"{value.name} ({'destroyed ' if value.is_destroyed else ''}{display_type(value.udon_type)})"
        case _:
            return _text(value)


def _show_value(boxed: Box) -> str:
    udon_type, value = boxed.udon_type, boxed.value
    if isinstance(value, bool):
        return str(value).lower()
    if udon_type == "SystemChar":
        return f"'{show(chr(value))[1:-1]}'"
    if isinstance(value, float):
        return _show_float(value, single if udon_type == "SystemSingle" else float)
    info = find_type(udon_type)
    if info and info.fields and udon_type.startswith("UnityEngine"):
        return f"({', '.join(show(box(*field)) for field in zip(value, info.fields.values(), strict=True))})"
    return _text(boxed)


def _show_float(value: float, rounded: Callable[[float], float]) -> str:
    """With the fewest digits that tell it from every other number of its type."""
    if not isfinite(value):
        return "NaN" if isnan(value) else "Infinity" if value > 0 else "-Infinity"
    candidates = (float(f"{value:.{digits}g}") for digits in count(1))
    return repr(next(number for number in candidates if rounded(number) == value)).removesuffix(".0")


def _text(value: Any) -> str:
    try:
        return from_units(to_text(value))
    except NotSimulated:
        return str(value.value) if isinstance(value, Box) else display_type(type_of(value))
