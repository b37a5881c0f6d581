"""What a piece of syntax can stand for on its way to becoming a typed expression. None of these stays in the tree."""

from collections.abc import Callable
from typing import Final, NamedTuple, TypeAlias

from tsukimi.semantics.symbols import Method, NamedType, Namespace, Property, Pseudotype, RefKind, Type
from tsukimi.semantics.tree import Expr, Invalid
from tsukimi.slotted import slotted, slotted_by_keyword
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.model import Rule

UNTYPED: Final = Pseudotype("expression without a type")


@slotted_by_keyword
class Untyped(Invalid):
    """An expression that takes its type from where it is used: `default`, `new()`, `out var x`, a mixed `?:`."""

    description: str  # How a message names it.
    fits: Callable[[Type], bool]
    finish: Callable[[Type], Expr]  # Called at most once. It reports a type that does not fit.
    without_target: Rule

    @property
    def is_default(self) -> bool:
        return self.description == "default"


class Overload(NamedTuple):
    """A method, constructor or indexer that lookup found."""

    member: Method | Property
    owner: NamedType
    declarer: NamedType  # For an override, the type that introduced the member, by which C# ranks it.


@slotted
class MethodGroup:
    span: Span  # Of the name.
    name: str
    overloads: tuple[Overload, ...]
    receiver: Expr | Type | None  # None after a simple name, which may mean a static or an instance method.
    type_arguments: tuple[Type, ...] = ()
    through_base: bool = False
    may_be_static: bool = False  # The receiver names both a value and its type, as in `Color Color`.


class Actual(NamedTuple):
    """An argument as written, before it has met a parameter."""

    value: Expr
    ref: RefKind = RefKind.VALUE
    name: str | None = None


Meaning: TypeAlias = Expr | MethodGroup | Type | Namespace


def taking_any_type(span: Span, description: str, finish: Callable[[Type], Expr], without_target: Rule) -> Untyped:
    """An expression that overload resolution lets fit every parameter."""
    return Untyped(
        span, UNTYPED, description=description, fits=lambda _: True, finish=finish, without_target=without_target
    )
