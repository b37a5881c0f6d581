"""The invariant culture's order of strings, for ASCII and for Latin letters with accents."""

import unicodedata
from functools import lru_cache
from typing import Final, NamedTuple

from tsukimi_runtime.externs.faults import NotSimulated
from tsukimi_runtime.externs.objects import order

_PRIMARY: Final = ' \t\n\v\f\r!"#$%&()*,./:;?@[\\]^_`{|}~+<=>0123456789abcdefghijklmnopqrstuvwxyz'
_ACCENTS: Final = "\u0301\u0300\u0307\u0302\u0308\u030c\u0306\u0304\u0303\u030a\u0328\u0327"
_TIE_BREAKERS: Final = ("'", "-")  # They count only between strings that are otherwise equal.


def collate(left: str, right: str) -> int:
    if left == right:
        return 0
    ends_in_tie = left.endswith(_TIE_BREAKERS) or right.endswith(_TIE_BREAKERS)
    if ends_in_tie and _key(left).letters == _key(right).letters:
        raise NotSimulated(f"the culture's order of '{left}' and '{right}'")
    return order(_key(left), _key(right))


class _Key(NamedTuple):
    """Letters decide first, then accents, then case with lower before upper."""

    letters: list[int]
    accents: list[int]
    cases: list[bool]
    ties: list[tuple[int, str]]


@lru_cache(maxsize=4096)
def _key(text: str) -> _Key:
    letters: list[int] = []
    accents: list[int] = []
    cases: list[bool] = []
    ties: list[tuple[int, str]] = []
    for unit in unicodedata.normalize("NFD", text):
        if unit.isascii() and unit.lower() in _PRIMARY:
            letters.append(_PRIMARY.index(unit.lower()))
            accents.append(0)
            cases.append(unit.isupper())
        elif unit in _ACCENTS and accents:
            accents[-1] += 1 + _ACCENTS.index(unit)
        elif unit in _TIE_BREAKERS:
            ties.append((-len(letters), unit))
        elif unit != "\0":
            raise NotSimulated(f"the place of U+{ord(unit):04X} in the culture's order of strings")
    return _Key(letters, accents, cases, ties)
