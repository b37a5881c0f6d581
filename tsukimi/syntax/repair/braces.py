"""Which brace has no partner. The parser notices far below the mistake, but the indentation shows where it is."""

import re
from typing import Final, NamedTuple

_INDENT_OR_BRACE: Final = re.compile(rb"(?:\A|[\r\n])([ \t]*+)(?=\S)|[{}]")
_TAB_WIDTH: Final = 4
_MOST_STEPS: Final = 200_000  # Each suspect costs a step for every brace of the file.


class Brace(NamedTuple):
    offset: int
    opens: bool
    indent: int  # Of its line.


def find_unpaired_brace(bare: bytes) -> Brace | None:
    """The surplus brace without which the most pairs line up. None if there is no surplus, or no such brace."""
    surplus = bare.count(b"{") - bare.count(b"}")
    if not surplus:
        return None
    braces = _read_braces(bare)
    misaligned = _misaligned(braces)
    suspects = [brace for brace in misaligned if brace.opens == (surplus > 0)][: _MOST_STEPS // len(braces)]
    left_over = {suspect: len(_misaligned([brace for brace in braces if brace is not suspect])) for suspect in suspects}
    best = min(suspects, key=left_over.__getitem__, default=None)
    # Leaving out any brace of the surplus kind removes one, so only a greater gain is evidence.
    is_evident = best and (left_over[best] < len(misaligned) - 1 or len(misaligned) == 1)
    return best if is_evident and any(brace.indent for brace in braces) else None


def _read_braces(bare: bytes) -> list[Brace]:
    braces, indent = [], 0
    for found in _INDENT_OR_BRACE.finditer(bare):
        if found[1] is None:
            braces.append(Brace(found.start(), found[0] == b"{", indent))
        else:
            indent = len(found[1].expandtabs(_TAB_WIDTH))
    return braces


def _misaligned(braces: list[Brace]) -> list[Brace]:
    """The braces that have no partner, or a partner whose line is indented differently."""
    found: list[Brace] = []
    unclosed: list[Brace] = []
    for brace in braces:
        if brace.opens:
            unclosed.append(brace)
        elif not unclosed:
            found.append(brace)
        elif (partner := unclosed.pop()).indent != brace.indent:
            found += partner, brace
    return found + unclosed
