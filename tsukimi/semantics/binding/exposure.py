"""Refuses the members of .NET, Unity and VRChat that Udon has no extern for."""

from collections.abc import Sequence
from typing import Final

from tsukimi.semantics.binding.context import Context, Place
from tsukimi.semantics.binding.environment import Environment, remembered
from tsukimi.semantics.declarations.parts import has_body
from tsukimi.semantics.declarations.type_use import check_usable
from tsukimi.semantics.symbols import Field, Method, MethodKind, Origin, Type
from tsukimi.semantics.tree import Argument, Literal
from tsukimi.semantics.type_facts import has_error
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import unsupported

_ARRAY_BUILDERS: Final = ("Range", "Repeat", "ToArray")  # The only methods of LINQ that the compiler evaluates.


def is_callable(env: Environment, member: Field | Method, receiver: Type | None, *, write: bool = False) -> bool:
    return member.owner.origin is not Origin.API or _is_supplied(env, member, receiver, write)


@remembered
def _is_supplied(env: Environment, member: Field | Method, receiver: Type | None, write: bool) -> bool:
    table = env.table
    built_in = table.is_intrinsic(member) or has_body(member)
    return not has_error(member.type) and (built_in or table.extern_for(member, receiver, write) is not None)


def check_exposed(
    cx: Context, member: Field | Method, receiver: Type | None, span: Span, *, write: bool = False
) -> None:
    if is_callable(cx.env, member, receiver, write=write) or cx.place is Place.NAMEOF:
        return
    if not member.is_static or check_usable(member.owner.type, span, cx.scope, cx.bag):
        cx.error(unsupported.MEMBER_NOT_EXPOSED, span, member=member)


def check_call_exposed(cx: Context, method: Method, receiver: Type, arguments: Sequence[Argument], span: Span) -> None:
    if method.owner.origin is Origin.API and not _runs_ahead_of_time(cx, method, arguments):
        check_exposed(cx, method, receiver, span)


def _runs_ahead_of_time(cx: Context, method: Method, arguments: Sequence[Argument]) -> bool:
    """Such an initialiser, as in `new VRCUrl("...")`, is evaluated before Udon runs, and so needs no extern."""
    if cx.place is not Place.INITIALIZER or not (cx.member.is_static or cx.type.is_behaviour):
        return False
    if method.name in _ARRAY_BUILDERS and method.owner.full_name == "System.Linq.Enumerable":
        return True
    has_receiver = not method.is_static and method.kind is not MethodKind.CONSTRUCTOR
    return not has_receiver and all(isinstance(argument.value, Literal) for argument in arguments)
