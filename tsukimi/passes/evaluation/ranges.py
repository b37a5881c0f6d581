"""What is known about the size of Int32 values: their bounds, and how two of them compare.

Bounds are kept for a form's terms, modulo 2**32, so that what is learnt about `x + 1` is known of `x` too. The fact
for some terms is `(low, high, scope that learnt it)`. The fact for a pair of terms is a list of `(x, y, bound)`, which
says that `x - y <= bound` for two values with those terms.
"""

from typing import Final

from tsukimi.ir.externs import SWAPPED
from tsukimi.ir.model import Bounds, Const, Value, integer
from tsukimi.passes.evaluation.intervals import ANY, LEAST, MOST, fits
from tsukimi.passes.evaluation.output import Output, Scope
from tsukimi.passes.evaluation.polynomials import Form, Polynomials
from tsukimi_runtime.integer_ranges import wrap

_MOST_RELATIONS: Final = 3  # Between one pair of terms.


class Ranges:
    def __init__(self, output: Output) -> None:
        self.output = output
        self.polynomials = Polynomials()

    def of(self, value: Value) -> Bounds:
        if isinstance(value, Const):
            return value.value, value.value
        form = self.polynomials.forms.get(value)
        return self.of_form(form) if form else ANY

    def of_form(self, form: Form) -> Bounds:
        fact = self.output.facts.get(form[0])
        if fact is None:
            return ANY
        low = wrap(fact[0] + form[1])
        high = low + fact[1] - fact[0]
        return (low, high) if high <= MOST else ANY

    def origin(self, value: Value) -> Scope:
        """The scope from whose end on the value's present bounds hold."""
        fact = None if isinstance(value, Const) else self.output.facts.get(self.polynomials.of(value)[0])
        return fact[2] if fact else self.output.root

    def narrow(self, value: Value, low: int, high: int) -> None:
        """Learns that the value lies within these bounds, from the present scope on."""
        if isinstance(value, Const) or (low <= LEAST and high >= MOST):
            return
        low, high = max(low, LEAST), min(high, MOST)
        terms, offset = self.polynomials.of(value)
        output = self.output
        if fact := output.facts.get(terms):
            start = wrap(fact[0] + offset)
            end = start + fact[1] - fact[0]
            # Where the known values wrap around, they are two runs.
            runs = [(max(a, low), min(b, high)) for a, b in ((start, end), (LEAST, end - (1 << 32)))]
            runs = [run for run in runs if run[0] <= run[1]]
            if len(runs) == 1:
                low, high = runs[0]
            if not runs or high - low >= end - start:
                return
        if low <= high:
            output.learn(terms, (low - offset, high - offset, output.scope))
        if low == high:
            output.learn(value, integer(low))
            if terms.atom and offset:
                output.learn(terms.atom, integer(wrap(low - offset)))

    def most_difference(self, a: Value, b: Value) -> int:
        """An upper bound of `a - b`, taken without wrapping."""
        most = self.of(a)[1] - self.of(b)[0]
        if isinstance(a, Const) or isinstance(b, Const):
            return most
        (a_terms, a_offset), (b_terms, b_offset) = self.polynomials.of(a), self.polynomials.of(b)
        relations = [(a, a, 0), (b, b, 0)] if a_terms is b_terms else self.output.facts.get((a_terms, b_terms)) or ()
        for x, y, bound in relations:
            # `a` is `x + a_shift`, and `b` is `y + b_shift`, unless one of those sums wraps.
            a_shift, b_shift = a_offset - self.polynomials.of(x)[1], b_offset - self.polynomials.of(y)[1]
            (x_low, x_high), (y_low, y_high) = self.of(x), self.of(y)
            if fits(x_low + a_shift, x_high + a_shift) and fits(y_low + b_shift, y_high + b_shift):
                most = min(most, bound + a_shift - b_shift)
        return most

    def differ(self, a: Value, b: Value) -> bool:
        first, second = self.polynomials.of(a), self.polynomials.of(b)
        if first[0] is second[0]:
            return first[1] != second[1]
        return self.most_difference(a, b) < 0 or self.most_difference(b, a) < 0

    def decide(self, operator: str, a: Value, b: Value) -> bool | None:
        if operator in ("==", "!="):
            equal = self._are_equal(a, b)
            return None if equal is None else equal == (operator == "==")
        if operator in (">", ">="):
            a, b = b, a
        slack = operator in ("<=", ">=")
        if self.most_difference(a, b) < slack:
            return True
        return False if self.most_difference(b, a) <= -slack else None

    def _are_equal(self, a: Value, b: Value) -> bool | None:
        if isinstance(b, Const):
            low, high = self.of(a)
            if not low <= b.value <= high:
                return False
            return True if low == high else None
        if self.differ(a, b):
            return False
        return True if self.most_difference(a, b) == 0 and self.most_difference(b, a) == 0 else None

    def assume(self, operator: str, a: Value, b: Value) -> None:
        if isinstance(b, Const):
            self._assume_against(operator, a, b.value)
            return
        if operator.startswith(">"):
            operator, a, b = SWAPPED[operator], b, a
        if operator == "!=":
            for x, y in ((a, b), (b, a)):
                if self.most_difference(x, y) == 0:
                    self._assume_difference(x, y, -1)
            return
        self._assume_difference(a, b, -1 if operator == "<" else 0)
        if operator == "==":
            self._assume_difference(b, a, 0)

    def _assume_against(self, operator: str, value: Value, number: int) -> None:
        if operator == "==":
            self.narrow(value, number, number)
        elif operator == "!=":
            low, high = self.of(value)
            if number in (low, high):
                self.narrow(value, low + (number == low), high - (number == high))
        elif operator.startswith("<"):
            self.narrow(value, LEAST, number - (operator == "<"))
        else:
            self.narrow(value, number + (operator == ">"), MOST)

    def _assume_difference(self, a: Value, b: Value, most: int) -> None:
        self.narrow(a, LEAST, self.of(b)[1] + most)
        self.narrow(b, self.of(a)[0] - most, MOST)
        if not isinstance(a, Const) and not isinstance(b, Const):
            key = self.polynomials.of(a)[0], self.polynomials.of(b)[0]
            self.output.learn(key, [(a, b, most), *(self.output.facts.get(key) or ())][:_MOST_RELATIONS])
