"""Takes Int32 sums apart and writes them again, for the passes that regroup them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from tsukimi.ir.model import Instr, Value, integer
from tsukimi.ir.properties import operator_of


class Term(NamedTuple):
    is_negative: bool
    value: Value


def terms_of(addition: Instr, is_negative: bool = False) -> list[Term]:
    """The two operands of an addition or subtraction that is itself added or, if negative, subtracted."""
    left, right = addition.args
    return [Term(is_negative, left), Term(is_negative != (operator_of(addition) == "-"), right)]


def add_up(terms: Iterable[Term], write: Callable[[str, Value, Value], Value]) -> Value:
    """From left to right. `write` makes one operation."""
    first, *others = terms
    total = write("-", integer(0), first.value) if first.is_negative else first.value
    for term in others:
        total = write("-" if term.is_negative else "+", total, term.value)
    return total
