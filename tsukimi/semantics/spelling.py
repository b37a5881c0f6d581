"""Telling a slip of the fingers from a different name, and finding the name that was meant."""

from collections.abc import Iterable
from typing import Final

_LONG_NAME: Final = 12  # From this length on, a name may also lack an ending, as in OnPlayerJoin.


def is_nearly(written: str, meant: str) -> bool:
    """Whether the names differ at most by case and one slip of a letter. `_Update` and `Update2` are on purpose."""
    if abs(len(written) - len(meant)) > 2 or written[0].lower() != meant[0].lower() or not written.isalpha():
        return False
    written, meant = written.lower(), meant.lower()
    if len(meant) >= _LONG_NAME and meant.startswith(written):
        return True
    while written and written[:1] == meant[:1]:
        written, meant = written[1:], meant[1:]
    while written and written[-1:] == meant[-1:]:
        written, meant = written[:-1], meant[:-1]
    return max(len(written), len(meant)) <= 1 or (len(written) == 2 and written == meant[::-1])


def suggest(name: str, candidates: Iterable[str]) -> str | None:
    """The candidate of which `name` is most likely a misspelling."""
    from difflib import get_close_matches

    by_lower = {each.lower(): each for each in sorted(candidates) if each != name and each.isidentifier()}
    closest = get_close_matches(name.lower(), by_lower, n=1, cutoff=0.75)
    return by_lower[closest[0]] if closest else None


def spelling_hint(name: str, candidates: Iterable[str]) -> str | None:
    closest = suggest(name, candidates)
    return f"did you mean '{closest}'?" if closest else None
