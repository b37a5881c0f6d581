"""Refuses the members of .NET, Unity and VRChat that Udon has no extern for."""

from tsukimi.semantics.binding.context import Context, Place
from tsukimi.semantics.binding.environment import Environment, remembered
from tsukimi.semantics.declarations.parts import has_body
from tsukimi.semantics.declarations.type_use import check_usable
from tsukimi.semantics.symbols import Field, Method, Origin, Type
from tsukimi.semantics.type_facts import has_error
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import unsupported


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
