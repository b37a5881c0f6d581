"""Works out from the ranges of an extern's inputs which tests in its template are decided, and its result's range.

    {0} // {1} if {1} > 0 else quotient({0}, {1})     with {0} in 0..255 and {1} = 16
    {0} // {1}                                        and the result is in 0..15

It reads the templates as Python, so an extern needs no second definition to be specialised.
"""

import ast
import operator
import re
from functools import cache, lru_cache
from typing import Any, Final, NamedTuple


class Range(NamedTuple):
    """Both ends are included. A float or a Boolean has a range only if its value is known."""

    low: Any
    high: Any

    def hull(self, other: "Range") -> "Range":
        return Range(min(self.low, other.low), max(self.high, other.high))


class Specialised(NamedTuple):
    template: str
    result: Range | None


Inputs = tuple[Range | None, ...]
_Known = dict[str, Range | None]
_Place = tuple[int, int, int | None]
_Verdicts = dict[_Place, bool]

_MONOTONIC: Final[dict[type, Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
}
_PAIRS: Final = ((ast.Lt, ast.GtE), (ast.Gt, ast.LtE), (ast.Eq, ast.NotEq))
_OPPOSITES: Final[dict[type, type]] = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_CACHED: Final = 1 << 14


@lru_cache(maxsize=_CACHED)
def specialise(template: str, inputs: Inputs) -> Specialised:
    tree = _parse(template)
    verdicts: _Verdicts = {}
    result = _evaluate(tree, _by_name(inputs), verdicts)
    return Specialised(_prune(template, tuple(verdicts.items())) if verdicts else template, result)


@lru_cache(maxsize=_CACHED)
def narrow(condition: str, inputs: Inputs, holds: bool) -> Inputs:
    """The inputs' ranges, given what a template that is a condition came to."""
    return tuple(_assume(_parse(condition), _by_name(inputs), holds).values())


def _by_name(inputs: Inputs) -> _Known:
    return {f"__{number}": known for number, known in enumerate(inputs)}


def _as_python(template: str) -> ast.Module:
    return ast.parse(re.sub(r"\{(\w+)\}", r"__\1", template))


@cache
def _parse(template: str) -> ast.AST:
    match tree := _as_python(template):
        case ast.Module(body=[ast.Expr(value=expression)]):
            return expression
    return tree


def _place(node: ast.expr) -> _Place:
    return node.lineno, node.col_offset, node.end_col_offset


def _evaluate(node: ast.AST, known: _Known, verdicts: _Verdicts) -> Range | None:
    match node:
        case ast.Name(id=name):
            return known.get(name)
        case ast.Constant(value=int() | float() as value):
            return Range(value, value)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            negated = _evaluate(operand, known, verdicts)
            return negated and Range(-negated.high, -negated.low)
        case ast.BinOp(left=left, op=operation, right=right):
            a, b = _evaluate(left, known, verdicts), _evaluate(right, known, verdicts)
            return _combine(type(operation), a, b) if a and b and type(a.low) is type(b.low) is int else None
        case ast.Compare(left=left, ops=[relation], comparators=[right]):
            a, b = _evaluate(left, known, verdicts), _evaluate(right, known, verdicts)
            if a and b and (verdict := _decide(type(relation), a, b)) is not None:
                verdicts[_place(node)] = verdict
            return None
        case ast.IfExp(test=test, body=if_true, orelse=if_false):
            _evaluate(test, known, verdicts)
            if (verdict := verdicts.get(_place(test))) is not None:
                return _evaluate(if_true if verdict else if_false, known, verdicts)
            a = _evaluate(if_true, _assume(test, known, True), verdicts)
            b = _evaluate(if_false, _assume(test, known, False), verdicts)
            return a and b and a.hull(b)
    for child in ast.iter_child_nodes(node):
        _evaluate(child, known, verdicts)
    return None


def _combine(operation: type, a: Range, b: Range) -> Range | None:
    if operation in (ast.FloorDiv, ast.Mod) and b.low <= 0:
        return None
    if operation in (ast.LShift, ast.RShift) and (b.low < 0 or b.high > 64):
        return None
    if operation in _MONOTONIC:
        corners = [_MONOTONIC[operation](x, y) for x in a for y in b]
        return Range(min(corners), max(corners))
    if operation is ast.Mod:
        return Range(0, b.high - 1)
    if operation is ast.BitAnd and a.low == a.high and b.low == b.high:
        return Range(a.low & b.low, a.low & b.low)
    if operation is ast.BitAnd and (masks := [side.high for side in (a, b) if side.low >= 0]):
        return Range(0, min(masks))
    if operation in (ast.BitAnd, ast.BitOr, ast.BitXor):
        size = 1 << max(max(end, ~end) for end in (*a, *b)).bit_length()
        return Range(-size if min(a.low, b.low) < 0 else 0, size - 1)
    return None


def _decide(relation: type, a: Range, b: Range) -> bool | None:
    if relation in (ast.GtE, ast.LtE, ast.NotEq):
        opposite = _decide(_OPPOSITES[relation], a, b)
        return None if opposite is None else not opposite
    if relation is ast.Gt:
        return _decide(ast.Lt, b, a)
    if relation is ast.Lt:
        return True if a.high < b.low else False if a.low >= b.high else None
    if relation is ast.Eq:
        return False if a.high < b.low or b.high < a.low else True if a.low == a.high == b.low == b.high else None
    return None


def _assume(test: ast.AST, known: _Known, holds: bool) -> _Known:
    """Narrows the integers that a comparison names."""
    if not isinstance(test, ast.Compare) or len(test.ops) > 1 or type(test.ops[0]) not in _OPPOSITES:
        return known
    relation = type(test.ops[0]) if holds else _OPPOSITES[type(test.ops[0])]
    sides = [test.left, test.comparators[0]][:: -1 if relation in (ast.Gt, ast.GtE) else 1]
    a, b = (_evaluate(side, known, {}) for side in sides)
    if relation is ast.NotEq or not (a and b and type(a.low) is type(b.low) is int):
        return known
    if relation is ast.Eq:
        a = b = Range(max(a.low, b.low), min(a.high, b.high))
    else:
        gap = int(relation in (ast.Lt, ast.Gt))
        a, b = Range(a.low, min(a.high, b.high - gap)), Range(max(b.low, a.low + gap), b.high)
    if a.low > a.high:
        return known
    return known | {side.id: found for side, found in zip(sides, (a, b), strict=True) if isinstance(side, ast.Name)}


class _Pruner(ast.NodeTransformer):
    def __init__(self, verdicts: _Verdicts) -> None:
        self._verdicts = verdicts

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        verdict = self._verdicts.get(_place(node))
        return self.generic_visit(node) if verdict is None else ast.Constant(verdict)

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        verdict = self._verdicts.get(_place(node.test))
        return self.generic_visit(node) if verdict is None else self.visit(node.body if verdict else node.orelse)


@cache
def _prune(template: str, verdicts: tuple[tuple[_Place, bool], ...]) -> str:
    return re.sub(r"\b__(\d+|r)\b", r"{\1}", ast.unparse(_Pruner(dict(verdicts)).visit(_as_python(template))))
