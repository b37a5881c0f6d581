"""Tables of rules, of which only the first that is broken is reported, since the rest tend to follow from it."""

from collections.abc import Iterable
from typing import TypeAlias

from tsukimi_diagnostics.model import Rule

Objections: TypeAlias = Iterable[tuple[object, Rule]]  # Each rule, after a value that is true if it is broken.


def first_broken(objections: Objections) -> Rule | None:
    return next((rule for is_broken, rule in objections if is_broken), None)
