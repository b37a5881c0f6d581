"""Calls of methods, extension methods and local functions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tree_sitter import Node

from tsukimi.semantics.binding.arguments import bind_actuals, match_arguments, report_failure
from tsukimi.semantics.binding.building import Steps, is_not_null, is_null, joined, unwrapped
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import is_subtype
from tsukimi.semantics.binding.exposure import check_call_exposed
from tsukimi.semantics.binding.lookup import find_members, with_staticness
from tsukimi.semantics.binding.meanings import Actual, MethodGroup, Overload
from tsukimi.semantics.binding.member_access import (
    bind_member_access,
    bind_member_binding,
    named_member,
    report_missing,
)
from tsukimi.semantics.binding.nameof import bind_nameof, is_nameof
from tsukimi.semantics.binding.names import bind_name, implicit_this
from tsukimi.semantics.binding.overloads import Ambiguity, Candidate, Rejection, Resolution, resolve
from tsukimi.semantics.binding.refusals import FUNCTION_FORMS
from tsukimi.semantics.binding.variables import as_receiver, referable
from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.symbols import ERROR, Method, MethodKind, RefKind, Type
from tsukimi.semantics.tree import Call, Conditional, Expr, Invalid, Literal, Typed, VariableRef
from tsukimi.semantics.type_facts import is_open, without_nullable
from tsukimi.slotted import replace
from tsukimi.syntax.nodes import text
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import calls, names


def bind_invocation(cx: Context, node: Node) -> Expr:
    function, listed = node.children
    span = cx.span(node)
    match function.type:
        case "identifier" if is_nameof(cx, function):
            return bind_nameof(cx, listed, span)
        case "identifier" | "generic_name":
            callee = bind_name(cx, function, invoked=True)
        case "member_access_expression":
            callee = bind_member_access(cx, function, invoked=True)
        case "member_binding_expression":
            callee = bind_member_binding(cx, function, invoked=True)
        case _:
            callee = cx.bind(function)
    actuals = bind_actuals(cx, listed)
    if isinstance(callee, MethodGroup):
        # The lambda has been refused. That its method, such as one of LINQ's, is not declared needs no message too.
        if not callee.overloads and any(each.children[-1].type in FUNCTION_FORMS for each in listed.named_children):
            return Invalid(span, ERROR)
        return _call_group(cx, callee, actuals, span)
    type = callee.type if isinstance(callee, Typed) else callee  # If it is a mistake already, nothing is reported.
    rule = calls.NOT_A_METHOD if isinstance(callee, VariableRef | Call | Literal) else calls.NOT_INVOCABLE
    name = function.children[-1] if function.type == "member_access_expression" else function
    return cx.error(rule, cx.span(name), name=text(function), type=type)


def call_named(cx: Context, receiver: Expr | Type, name: str, actuals: Sequence[Actual], span: Span) -> Expr:
    """A call that the language implies, such as that of `Add` for a collection initialiser."""
    type = receiver if isinstance(receiver, Type) else receiver.type
    if type is ERROR:
        return Invalid(span, ERROR)
    overloads = find_members(cx, type, name, through=type, invoked=True).overloads
    return _call_group(cx, MethodGroup(span, name, overloads, receiver), actuals, span)


def has_method(cx: Context, type: Type, name: str) -> bool:
    found = find_members(cx, type, name, through=type, invoked=True)
    return bool(found.overloads or cx.scope.extension_methods(name))


def _call_group(cx: Context, group: MethodGroup, actuals: Sequence[Actual], span: Span) -> Expr:
    """Chooses among the type's own methods, and only if none of them applies, among extension methods."""
    env, receiver = cx.env, group.receiver
    if isinstance(receiver, Typed) and (built_in := _nullable_method(cx, receiver, group.name, actuals, span)):
        return built_in
    overloads = group.overloads
    if not (group.may_be_static or (receiver is None and cx.has_this)):
        overloads = with_staticness(env, overloads, not isinstance(receiver, Typed))
    outcome = resolve(env, overloads, actuals, group.type_arguments) if overloads else None
    if isinstance(outcome, Candidate):
        return _call(cx, group, outcome, actuals, span)
    may_extend = not isinstance(outcome, Ambiguity) and not group.through_base
    extension = _choose_extension(cx, group, receiver, actuals) if isinstance(receiver, Typed) and may_extend else None
    if extension and isinstance(extension.outcome, Candidate):
        static_group = replace(group, receiver=extension.outcome.overload.owner)
        return _call(cx, static_group, extension.outcome, extension.actuals, span)
    if extension and isinstance(extension.outcome, Ambiguity):
        return report_failure(cx, extension.outcome, extension.actuals, group.span)

    # Nothing applies. What follows only chooses the message.
    if overloads != group.overloads:
        # If a static method fits an instance, or the reverse, `_call` says just that.
        unfiltered = resolve(env, group.overloads, actuals, group.type_arguments)
        if isinstance(unfiltered, Candidate):
            return _call(cx, group, unfiltered, actuals, span)
        outcome = outcome or unfiltered
    if outcome:
        return report_failure(cx, outcome, actuals, group.span)
    if extension and isinstance(extension.outcome, Rejection):
        return report_failure(cx, extension.outcome, extension.actuals, group.span)
    return _report_no_method(cx, group)


def _report_no_method(cx: Context, group: MethodGroup) -> Expr:
    receiver = group.receiver
    assert receiver
    if isinstance(receiver, Type):
        return report_missing(cx, receiver, group.name, group.span, names.NO_STATIC_MEMBER)
    member = named_member(cx, receiver, group.name, group.span, group.span, through_base=group.through_base)
    assert not isinstance(member, MethodGroup)
    return cx.error(calls.NOT_INVOCABLE, group.span, name=group.name, type=member.type)


class _Extension(NamedTuple):
    outcome: Resolution
    actuals: list[Actual]  # The receiver comes first.


def _choose_extension(cx: Context, group: MethodGroup, receiver: Expr, actuals: Sequence[Actual]) -> _Extension | None:
    """The nearest scope where a method applies decides. If there is none, the nearest rejection is the result."""
    rejected = None
    for extension in _try_extensions(cx, group, receiver, actuals):
        if not isinstance(extension.outcome, Rejection):
            return extension
        rejected = rejected or extension
    return rejected


def _try_extensions(cx: Context, group: MethodGroup, receiver: Expr, actuals: Sequence[Actual]) -> Iterator[_Extension]:
    """Scope by scope, outwards. The receiver goes by value to some methods, and by `ref` to the others."""
    for methods in cx.scope.extension_methods(group.name):
        usable = [each for each in methods if is_accessible(each, cx.scope.type) and _extends(each, receiver)]
        by_ref = [each for each in usable if each.parameters[0].ref is RefKind.REF]
        by_value = [each for each in usable if each not in by_ref]
        for ref, alike in ((RefKind.VALUE, by_value), (RefKind.REF, by_ref)):
            if not alike:
                continue
            overloads = tuple(Overload(each, each.owner.type, each.owner.type) for each in alike)
            extended = [Actual(receiver, ref), *actuals]
            outcome = resolve(cx.env, overloads, extended, group.type_arguments)
            if isinstance(outcome, Candidate) and ref is RefKind.REF:
                extended[0] = Actual(referable(cx, receiver, ref), ref)
            if not isinstance(outcome, Candidate) or is_subtype(receiver.type, outcome.types[0]):
                yield _Extension(outcome, extended)


def _extends(method: Method, receiver: Expr) -> bool:
    """The receiver of an extension method takes no numeric or user-defined conversion."""
    wanted = method.parameters[0].type
    return is_open(wanted) or is_subtype(receiver.type, wanted)


def _call(cx: Context, group: MethodGroup, chosen: Candidate, actuals: Sequence[Actual], span: Span) -> Expr:
    target = chosen.target
    method = target.method
    arguments = match_arguments(cx, chosen, actuals, span)
    receiver = _checked_receiver(cx, group, method, span._replace(end=group.span.end))
    if isinstance(receiver, Invalid):
        return receiver
    if group.through_base and "abstract" in method.modifiers:
        return cx.error(calls.ABSTRACT_BASE_CALL, group.span, member=method)
    check_call_exposed(cx, method, receiver.type if receiver else target.owner, arguments, group.span)
    type = cx.type_of(method, target.substitution if target.type_arguments else target.owner.substitution)
    return Call(span, type, receiver, target, arguments, group.through_base)


def _checked_receiver(cx: Context, group: MethodGroup, method: Method, callee: Span) -> Expr | None:
    receiver = group.receiver
    if method.kind is MethodKind.LOCAL_FUNCTION:
        return None
    if method.is_static:
        if isinstance(receiver, Typed) and not group.may_be_static:
            return cx.error(names.STATIC_THROUGH_INSTANCE, callee, member=method, type=method.owner.type)
        return None
    if isinstance(receiver, Type):
        return cx.error(names.NEEDS_OBJECT, callee, member=method)
    return as_receiver(cx, receiver or implicit_this(cx, method, group.span))


def _nullable_method(cx: Context, receiver: Expr, name: str, actuals: Sequence[Actual], span: Span) -> Expr | None:
    """The methods of `T?`, in terms of a test for null. None for any other call."""
    env, type = cx.env, without_nullable(receiver.type)
    if type is receiver.type or any(actual.ref is not RefKind.VALUE for actual in actuals):
        return None
    steps = Steps(cx)
    held = steps.hold(receiver)
    match name, actuals:
        case "GetValueOrDefault", []:
            present, absent = unwrapped(held), default_of(type, span)
        case "GetValueOrDefault", [fallback]:
            present, absent = unwrapped(held), steps.hold(coerce(cx, fallback.value, type))
        case "ToString", []:
            present, absent = call_named(cx, unwrapped(held), name, [], span), Literal(span, env.string, "")
        case "GetHashCode", []:
            present, absent = call_named(cx, unwrapped(held), name, [], span), Literal(span, env.int32, 0)
        case "GetType", []:
            return steps.then(call_named(cx, unwrapped(held), name, [], span), span)
        case "Equals", [actual]:
            # Comparing two values of one type directly spares boxing, which a user's struct may not allow.
            alike = without_nullable(actual.value.type) is type
            other = steps.hold(coerce(cx, actual.value, receiver.type if alike else env.object))
            equal = call_named(cx, unwrapped(held), name, [Actual(unwrapped(other))], span)
            present, absent = joined("&&", [is_not_null(cx, other), equal]), is_null(cx, other)
        case _:
            return None
    return steps.then(Conditional(span, absent.type, is_not_null(cx, held), present, absent), span)
