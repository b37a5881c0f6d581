"""Calls of user-defined and API operators and conversions."""

from collections.abc import Sequence

from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.exposure import check_exposed
from tsukimi.semantics.locations import is_passed_in_place
from tsukimi.semantics.symbols import MethodRef, RefKind
from tsukimi.semantics.tree import Argument, Call, Expr
from tsukimi.syntax.source import Span


def call_operator(cx: Context, operator: MethodRef, operands: Sequence[Expr], span: Span) -> Expr:
    """The operands already have the types of its parameters."""
    check_exposed(cx, operator.method, operator.owner, span)
    arguments = tuple(
        Argument(position, value, RefKind.IN if is_passed_in_place(value, parameter, value.type) else RefKind.VALUE)
        for position, (value, parameter) in enumerate(zip(operands, operator.method.parameters, strict=True))
    )
    return Call(span, cx.type_of(operator.method, operator.owner.substitution), None, operator, arguments)
