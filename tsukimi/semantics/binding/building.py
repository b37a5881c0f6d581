"""Small trees from which the binder expresses one form through others."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.symbols import ERROR, NullableType, RefKind, Variable
from tsukimi.semantics.tree import (
    Conditional,
    ConversionKind,
    Convert,
    Discard,
    Expr,
    Invalid,
    IsPattern,
    Let,
    Literal,
    Logical,
    NewTuple,
    NotPattern,
    NullPattern,
    This,
    TupleElement,
    VariableRef,
)
from tsukimi.semantics.type_facts import components, is_plain_value_type, is_typeless
from tsukimi.syntax.source import Span


def failed(span: Span, values: Iterable[Expr]) -> Invalid:
    """A reported mistake, with those of its operands that are complete expressions."""
    return Invalid(span, ERROR, tuple(value for value in values if not is_typeless(value.type)))


def read(variable: Variable, span: Span) -> VariableRef:
    return VariableRef(span, variable.type, variable)


def is_null(cx: Context, value: Expr) -> Expr:
    return IsPattern(value.span, cx.env.boolean, value, NullPattern(value.span))


def is_not_null(cx: Context, value: Expr) -> Expr:
    return IsPattern(value.span, cx.env.boolean, value, NotPattern(value.span, NullPattern(value.span)))


def unwrapped(value: Expr) -> Expr:
    if isinstance(value.type, NullableType):
        return Convert(value.span, value.type.underlying, ConversionKind.UNWRAP, value)
    return value


def wrapped(value: Expr) -> Expr:
    """The value in a type that also has null."""
    if is_plain_value_type(value.type):
        return Convert(value.span, value.type.nullable(), ConversionKind.WRAP, value)
    return value


def copied(value: Expr) -> Expr:
    """The same value, no longer a variable."""
    if isinstance(value, Literal | Invalid):
        return value
    return Convert(value.span, value.type, ConversionKind.IDENTITY, value)


def tuple_elements(value: Expr) -> list[Expr]:
    """Each reads the tuple again, so it must be held."""
    return [TupleElement(value.span, type, value, position) for position, type in enumerate(components(value.type))]


def joined(operator: str, conditions: Sequence[Expr]) -> Expr:
    return reduce(lambda left, right: Logical(left.span, left.type, operator, left, right), conditions)


def or_null(cx: Context, tested: Sequence[Expr], result: Expr) -> Expr:
    """The result if none of the tested values is null. Otherwise null, or nothing where the result is void."""
    result = result if result.type is cx.env.void else wrapped(result)
    if not tested:
        return result
    span, type = result.span, result.type
    return Conditional(
        span, type, joined("&&", [is_not_null(cx, each) for each in tested]), result, default_of(type, span)
    )


class _Step(NamedTuple):
    variable: Variable
    value: Expr
    effects: list[Expr]


class Steps:
    """Collects evaluations that must happen in order before a result, and nests them as `Let` nodes."""

    def __init__(self, cx: Context) -> None:
        self._cx = cx
        self._lets: list[_Step] = []

    def hold(self, value: Expr) -> Expr:
        """Evaluates the value now, and gives an expression that reads it any number of times."""
        if isinstance(value, Literal | Invalid):
            return value
        if isinstance(value, NewTuple) and is_typeless(value.type):  # No variable can hold `(null, x)`.
            return NewTuple(value.span, value.type, tuple(map(self.hold, value.items)))
        return self._let(value, RefKind.VALUE)

    def locate(self, target: Expr) -> Expr:
        """Evaluates the receiver and indices of a target now, and gives an expression for the same location."""
        if isinstance(target, Discard | Invalid | VariableRef | This):
            return target
        return self._let(target, RefKind.REF)

    def run(self, effect: Expr) -> None:
        if not self._lets:  # Only a `Let` can carry an effect.
            self._let(Literal(effect.span, self._cx.env.boolean, False), RefKind.VALUE)
        self._lets[-1].effects.append(effect)

    def then(self, result: Expr, span: Span) -> Expr:
        for variable, value, effects in reversed(self._lets):
            result = Let(span, result.type, variable, value, tuple(effects), result)
        return result

    def _let(self, value: Expr, ref: RefKind) -> Expr:
        variable = self._cx.temporary(value.type, ref)
        self._lets.append(_Step(variable, value, []))
        return read(variable, value.span)
