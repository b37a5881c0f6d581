"""What the elements of a tuple may be called, in a type or in a literal."""

import re
from collections.abc import Sequence
from typing import Final

from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.rules import type_names

_RESERVED: Final = ("CompareTo", "Deconstruct", "Equals", "GetHashCode", "Rest", "ToString")
_NUMBERED: Final = re.compile(r"Item([1-9][0-9]{0,8})")


def numbered_position(name: str) -> int | None:
    """The position that a name such as `Item2` stands for, counting from 0."""
    numbered = _NUMBERED.fullmatch(name)
    return int(numbered[1]) - 1 if numbered else None


def may_name_element(name: str, position: int) -> bool:
    return name not in _RESERVED and numbered_position(name) in (None, position)


def check_element_name(name: str, earlier: Sequence[str | None], span: Span, bag: DiagnosticBag) -> None:
    """`earlier` has an item for each element before this one."""
    if name in earlier:
        bag.report(type_names.DUPLICATE_TUPLE_NAME, span, name=name)
    elif name in _RESERVED:
        bag.report(type_names.RESERVED_TUPLE_NAME, span, name=name)
    elif not may_name_element(name, len(earlier)):
        bag.report(type_names.MISPLACED_TUPLE_NAME, span, name=name, position=name.removeprefix("Item"))
