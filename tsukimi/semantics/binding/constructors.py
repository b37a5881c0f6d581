"""Choosing and calling a constructor, for `new` and for `: base(...)` or `: this(...)`."""

from collections.abc import Sequence

from tsukimi.semantics.binding.arguments import match_arguments, report_failure
from tsukimi.semantics.binding.building import failed
from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.exposure import check_call_exposed
from tsukimi.semantics.binding.lookup import constructors_of
from tsukimi.semantics.binding.meanings import Actual
from tsukimi.semantics.binding.overloads import Candidate, resolve
from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.symbols import NamedType
from tsukimi.semantics.tree import Expr, New
from tsukimi.semantics.type_facts import is_api
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import calls, names, unsupported


def choose_constructor(
    cx: Context, type: NamedType, actuals: Sequence[Actual], span: Span, *, for_subclass: bool = False
) -> Candidate | None:
    """None after reporting why none applies. `for_subclass` admits protected constructors."""
    everything = constructors_of(cx.env, type)
    through = None if for_subclass else type
    usable = tuple(each for each in everything if is_accessible(each.member, cx.scope.type, through))
    outcome = resolve(cx.env, usable, actuals) if usable else None
    if isinstance(outcome, Candidate):
        return outcome
    if usable != everything and isinstance(hidden := resolve(cx.env, everything, actuals), Candidate):
        cx.error(names.INACCESSIBLE, span, member=hidden.overload.member)
    elif outcome:
        report_failure(cx, outcome, actuals, span)
    elif is_api(type) and not (type.special and type.is_value_type):
        cx.error(unsupported.MEMBER_NOT_EXPOSED, span, member=f"new {display(type)}(...)")
    else:
        cx.error(calls.NO_SUCH_CONSTRUCTOR, span, type=type, count=len(actuals))
    return None


def construct(
    cx: Context, type: NamedType, actuals: Sequence[Actual], span: Span, name_span: Span | None = None
) -> Expr:
    """`name_span` is that of the type's name, where one is written."""
    if type.is_value_type and not actuals:
        return default_of(type, span)
    chosen = choose_constructor(cx, type, actuals, name_span or span)
    if not chosen:
        return failed(span, (actual.value for actual in actuals))
    arguments = match_arguments(cx, chosen, actuals, span)
    check_call_exposed(cx, chosen.target.method, type, arguments, span)
    return New(span, type, chosen.target, arguments)
