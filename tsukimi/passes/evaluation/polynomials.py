"""Int32 values as polynomials modulo 2**32, which is exact for `+`, `-` and `*` since they wrap.

`(y + 1) * width + x` and `y * width + x + width` get the same form, and so the same value number. A value that is
no sum or product of others is an atom.
"""

from __future__ import annotations

from typing import Final, TypeAlias

from tsukimi.ir.model import Const, Temp, Value
from tsukimi_runtime.integer_ranges import wrap

_MOST_TERMS: Final = 10
_HIGHEST_DEGREE: Final = 3

Monomial: TypeAlias = tuple[int, ...]  # Numbers of atoms, sorted.


class Terms:
    """A polynomial without its constant. Interned."""

    __slots__ = ("atom", "base_key", "items")

    def __init__(self, items: tuple[tuple[Monomial, int], ...]) -> None:
        self.items = items
        self.atom: Temp | None = None  # The value that it is, where it is just one.
        self.base_key = object()  # Under which the first value with these terms is recorded.


Form: TypeAlias = tuple[Terms, int]  # The terms, and the constant.


class Polynomials:
    """An operation gives None where the form would be too large to be of use."""

    def __init__(self) -> None:
        self.empty = Terms(())
        self.forms: dict[Value, Form] = {}
        self._interned: dict[object, Terms] = {(): self.empty}
        self._atoms: list[Terms] = []
        self._quotients: dict[tuple[Form, Form], Form] = {}

    def of(self, value: Value) -> Form:
        if isinstance(value, Const):
            return self.empty, value.value
        form = self.forms.get(value)
        if form is None:
            form = self.forms[value] = self._new_atom()
            form[0].atom = value
        return form

    def add(self, left: Form, right: Form, factor: int = 1) -> Form | None:
        """`left + right * factor`."""
        constant = wrap(left[1] + right[1] * factor)
        if right[0] is self.empty:
            return left[0], constant
        if left[0] is self.empty and factor == 1:
            return right[0], constant
        sums = dict(left[0].items)
        for monomial, coefficient in right[0].items:
            sums[monomial] = sums.get(monomial, 0) + coefficient * factor
        return self._intern(sums, constant)

    def multiply(self, left: Form, right: Form) -> Form | None:
        if len(left[0].items) * len(right[0].items) > _MOST_TERMS:
            return None
        sums: dict[Monomial, int] = {}
        for first, a in (*left[0].items, ((), left[1])):
            for second, b in (*right[0].items, ((), right[1])):
                monomial = tuple(sorted(first + second)) if first and second else first or second
                if len(monomial) > _HIGHEST_DEGREE:
                    return None
                sums[monomial] = sums.get(monomial, 0) + a * b
        return self._intern(sums, wrap(sums.pop(())))

    def quotient(self, left: Form, right: Form) -> Form:
        if (left, right) not in self._quotients:
            self._quotients[left, right] = self._new_atom()
        return self._quotients[left, right]

    def remainder(self, left: Form, right: Form) -> Form | None:
        """In terms of the quotient, so that `i / n * n + i % n` is `i`."""
        product = self.multiply(self.quotient(left, right), right)
        return product and self.add(left, product, -1)

    def unit_terms(self, terms: Terms) -> list[tuple[Temp, int]]:
        """The values that a short polynomial, or one of a higher degree, simply adds or subtracts, with their signs."""
        if len(terms.items) > 2 and all(len(monomial) == 1 for monomial, _ in terms.items):
            return []
        units = [(self._atoms[m[0]].atom, sign) for m, sign in terms.items if len(m) == 1 and abs(sign) == 1]
        return [(atom, sign) for atom, sign in units if atom]

    def _new_atom(self) -> Form:
        items = (((len(self._atoms),), 1),)
        terms = self._interned[items] = Terms(items)
        self._atoms.append(terms)
        return terms, 0

    def _intern(self, sums: dict[Monomial, int], constant: int) -> Form | None:
        items = tuple(sorted([(monomial, wrapped) for monomial, total in sums.items() if (wrapped := wrap(total))]))
        if len(items) > _MOST_TERMS:
            return None
        terms = self._interned.get(items)
        if terms is None:
            terms = self._interned[items] = Terms(items)
        return terms, constant
