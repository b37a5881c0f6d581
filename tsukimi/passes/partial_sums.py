"""Regroups Int32 sums so that neighbouring cells of a stencil share their parts. Integers reassociate exactly.

Before:  s = a + b + c;  t = b + c + d        After:  p = b + c;  s = a + p;  t = p + d

The pair of terms that most sums have in common is taken out, again and again. Each sum is then written in full with
that grouping, and placement finds the parts that are equal.
"""

import heapq
from collections import Counter, defaultdict
from itertools import combinations
from math import gcd
from typing import Final, NamedTuple, TypeAlias

from tsukimi.ir import cfg, externs
from tsukimi.ir.model import INT32, Const, Function, Instr, Value, integer
from tsukimi.ir.properties import is_integer_sum, is_speculable, operator_of
from tsukimi.passes.dead_code import remove_dead_code
from tsukimi.passes.evaluation.state import Anchors
from tsukimi.passes.sums import Term, add_up, terms_of
from tsukimi_runtime.integer_ranges import wrap

_MOST_TERMS: Final = 50
_MOST_PAIRS: Final = 250_000
_LARGEST_FACTOR: Final = 255

Terms: TypeAlias = dict[int, int]  # The coefficient of each term, by the term's number.
Pair: TypeAlias = tuple[int, int, int, int]  # Two terms, and their coefficients without a common factor.


class _Sum:
    """A sum that no other sum takes in, with all that it is made of."""

    def __init__(self, root: Instr) -> None:
        self.root = root
        self.terms: Terms = defaultdict(int)
        self.values: dict[int, Value] = {}  # Of the terms.
        self.constant = 0
        self.parts: set[int] = set()  # The numbers of the operations that make it now.


def share_partial_sums(function: Function, anchors: Anchors) -> None:
    sums = _find_sums(function, anchors)
    if len(sums) < 2:
        return
    before = len(set().union(*(each.parts for each in sums)))
    pairs = _extract_pairs(sums)
    written = {each.root: _Writer(each, pairs) for each in sums}
    if not pairs or len(set().union(*(writer.keys for writer in written.values()))) >= before:
        return
    for block in function.blocks:
        block.instrs = [new for old in block.instrs for new in (written[old].instrs if old in written else (old,))]
    cfg.replace_values(function, {root.results[0]: writer.result for root, writer in written.items()})
    remove_dead_code(function)


def _find_sums(function: Function, anchors: Anchors) -> list[_Sum]:
    """Those that have at least two terms in common with others."""
    additions = list(filter(is_integer_sum, function.instructions()))
    uses = cfg.count_uses(function.blocks)
    read_once = {arg for instr in additions for arg in instr.args if uses[arg] == 1}
    inner = read_once.intersection(instr.results[0] for instr in additions)
    roots = [instr for instr in additions if instr.results[0] not in inner and not inner.isdisjoint(instr.args)]
    if len(roots) < 2:
        return []
    numbering = _Numbering(function, anchors)
    sums = [each for root in roots if 3 <= len((each := _take_apart(root, inner, numbering)).terms) <= _MOST_TERMS]
    occurrences = Counter(term for each in sums for term in each.terms)
    sums = [each for each in sums if sum(occurrences[term] > 1 for term in each.terms) > 1]
    return sums if sum(len(each.terms) ** 2 for each in sums) <= 2 * _MOST_PAIRS else []


class _Numbering:
    """Values that placement will make one get one number."""

    def __init__(self, function: Function, anchors: Anchors) -> None:
        self._by_key: dict[object, int] = {}
        self._by_value: dict[Value, int] = {}
        for instr in function.instructions():
            if instr in anchors or is_speculable(instr):
                key = (instr.target, anchors.get(instr), *map(self.of, instr.args))
                self._by_value[instr.results[0]] = self._by_key.setdefault(key, len(self._by_key))

    def of(self, value: Value) -> int:
        return self._by_value[value] if value in self._by_value else self._by_key.setdefault(value, len(self._by_key))


def _take_apart(root: Instr, inner: set[Value], numbering: _Numbering) -> _Sum:
    found = _Sum(root)
    waiting: list[tuple[Value, int]] = [(root.results[0], 1)]
    for value, factor in waiting:
        if isinstance(value, Const):
            found.constant += value.value * factor
            continue
        source, number = value.source, numbering.of(value)
        if source and (source is root or value in inner):
            found.parts.add(number)
            waiting += [(term.value, -factor if term.is_negative else factor) for term in terms_of(source)]
        elif source and (scale := _small_factor(source)) is not None:
            found.parts.add(number)
            waiting.append((source.args[0], factor * scale))
        else:
            found.terms[number] += factor
            found.values[number] = value
    found.terms = {term: factor for term, factor in found.terms.items() if factor}
    return found


def _small_factor(product: Instr) -> int | None:
    if operator_of(product) == "*" and isinstance(factor := product.args[1], Const):
        return int(factor.value) if abs(factor.value) <= _LARGEST_FACTOR else None
    return None


def _pair(terms: Terms, a: int, b: int) -> Pair:
    a, b = (a, b) if a > b else (b, a)
    common = gcd(terms[a], terms[b]) * (1 if terms[a] > 0 else -1)
    return a, b, terms[a] // common, terms[b] // common


class _Rank(NamedTuple):
    """The least is taken out first."""

    needs_multiplication: bool
    rarity: int  # The negated number of sums that have it.
    first_sum: int
    distance: int
    pair: Pair


def _extract_pairs(sums: list[_Sum]) -> dict[int, Pair]:
    """Replaces pairs by new terms, which get negative numbers, and returns what each stands for."""
    holders: defaultdict[Pair, set[int]] = defaultdict(set)
    for index, each in enumerate(sums):
        for a, b in combinations(each.terms, 2):
            holders[_pair(each.terms, a, b)].add(index)

    def rank(pair: Pair) -> _Rank:
        a, b, first, second = pair
        return _Rank(abs(first * second) > 1, -len(holders[pair]), min(holders[pair], default=0), a - b, pair)

    queue = sorted(rank(pair) for pair, found in holders.items() if len(found) > 1)
    made: dict[int, Pair] = {}
    while queue:
        queued = heapq.heappop(queue)
        a, b, factor, _ = pair = queued.pair
        if len(holders[pair]) < 2:
            continue
        if -queued.rarity != len(holders[pair]):
            heapq.heappush(queue, rank(pair))
            continue
        made[new := -1 - len(made)] = pair
        fresh: dict[Pair, None] = {}
        for index in sorted(holders.pop(pair)):
            terms = sums[index].terms
            others = [term for term in terms if term != a and term != b]
            terms[new] = terms[a] // factor
            for other in others:
                holders[_pair(terms, a, other)].discard(index)
                holders[_pair(terms, b, other)].discard(index)
                holders[joined := _pair(terms, new, other)].add(index)
                fresh[joined] = None
            del terms[a], terms[b]
        for joined in fresh:
            if len(holders[joined]) > 1:
                heapq.heappush(queue, rank(joined))
    return made


class _Writer:
    """Writes one sum. `keys` names each operation by what it computes, to count those that sums share."""

    def __init__(self, written: _Sum, pairs: dict[int, Pair]) -> None:
        self._sum, self._pairs = written, pairs
        self._names: dict[Value, object] = {value: term for term, value in written.values.items()}
        self.instrs: list[Instr] = []
        self.keys: set[object] = set()
        self.result = self._add_up(written.terms)
        if wrap(written.constant):
            self.result = self._operate("+", self.result, integer(wrap(written.constant)))

    def _term(self, term: int) -> Value:
        if term >= 0:
            return self._sum.values[term]
        a, b, first, second = self._pairs[term]
        return self._add_up({a: first, b: second})

    def _add_up(self, terms: Terms) -> Value:
        """Terms with coefficients of one size are added first, and multiplied once."""
        groups: defaultdict[int, list[Term]] = defaultdict(list)
        for term, factor in terms.items():
            groups[abs(factor)].append(Term(factor < 0, self._term(term)))
        parts = groups.pop(1, [])
        for factor, group in groups.items():
            all_negative = all(term.is_negative for term in group)
            total = self._chain([Term(term.is_negative != all_negative, term.value) for term in group])
            parts.append(Term(all_negative, self._operate("*", total, integer(wrap(factor)))))
        return self._chain(parts)

    def _chain(self, parts: list[Term]) -> Value:
        return add_up(sorted(parts, key=lambda part: part.is_negative), self._operate)

    def _operate(self, operator: str, a: Value, b: Value) -> Value:
        result = externs.append(self.instrs, externs.binary(operator, INT32), (a, b), self._sum.root.position)
        self._names[result] = key = (operator, self._names.get(a, a), self._names.get(b, b))
        self.keys.add(key)
        return result
