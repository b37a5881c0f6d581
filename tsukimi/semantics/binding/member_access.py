"""What follows a dot: the members of values, types and namespaces."""

from tree_sitter import Node

from tsukimi.semantics.binding.advice import missing_member_hint
from tsukimi.semantics.binding.building import failed, is_not_null
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.lookup import find_members, member_names, searched_types
from tsukimi.semantics.binding.meanings import Meaning, MethodGroup
from tsukimi.semantics.binding.names import bind_base, bind_name, member_value, needs_object, split_name
from tsukimi.semantics.binding.refusals import refuse_form
from tsukimi.semantics.binding.values import as_value, readable, with_own_type
from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.name_hints import unknown_name_hint
from tsukimi.semantics.declarations.type_names import lookup_member_type
from tsukimi.semantics.declarations.type_use import check_usable
from tsukimi.semantics.spelling import spelling_hint
from tsukimi.semantics.symbols import (
    ERROR,
    NamedType,
    Namespace,
    NullableType,
    Pseudotype,
    TupleType,
    Type,
    TypeParameter,
)
from tsukimi.semantics.tree import ConversionKind, Convert, Expr, Invalid, TupleElement
from tsukimi.semantics.type_facts import is_api
from tsukimi.syntax.nodes import identifier
from tsukimi.syntax.source import Span
from tsukimi.syntax.tuple_names import numbered_position
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import calls, names


def bind_member_access(cx: Context, node: Node, *, invoked: bool = False) -> Meaning:
    left, _, right = node.children
    kind = left.type
    if kind == "base":
        return _member_of(cx, bind_base(cx, left), right, cx.span(node), invoked=invoked, through_base=True)
    if node.children[1].type == "->":
        return refuse_form(cx, node, "pointer")
    meaning = bind_name(cx, left, before=right) if kind == "identifier" else cx.bind(left)
    if isinstance(meaning, MethodGroup):
        return cx.error(names.METHOD_NOT_CALLED, meaning.span, name=meaning.name)
    if isinstance(meaning, Type | Namespace):
        return _static_member(cx, meaning, right, cx.span(node), invoked=invoked)
    found = _member_of(cx, as_value(cx, meaning, left), right, cx.span(node), invoked=invoked)
    if isinstance(found, MethodGroup) and isinstance(meaning.type, NamedType):
        found.may_be_static = kind == "identifier" and identifier(left) == meaning.type.definition.name
    return found


def bind_member_binding(cx: Context, node: Node, *, invoked: bool = False) -> Meaning:
    assert cx.tested_receiver
    return _member_of(cx, cx.tested_receiver, node.children[-1], cx.span(node), invoked=invoked)


def _static_member(cx: Context, container: Type | Namespace, node: Node, span: Span, *, invoked: bool) -> Meaning:
    name, type_arguments = split_name(cx, node)
    if container is ERROR:
        return Invalid(span, ERROR)
    if isinstance(container, TypeParameter):
        return cx.error(names.TYPE_AS_VALUE, span, type=container)
    if isinstance(container, Type):
        found = find_members(cx, container, name, invoked=invoked)
        if invoked and not found.overloads:
            found = find_members(cx, container, name)  # The caller reports that this is not a method.
        if found.overloads:
            return MethodGroup(cx.span(node), name, found.overloads, container, type_arguments)
        if found.value and not type_arguments:
            member, owner = found.value
            return member_value(cx, None if member.is_static else needs_object(cx, member, span), member, owner, span)
        if found.inaccessible:
            return cx.error(names.INACCESSIBLE, cx.span(node), member=found.inaccessible)
    if nested := lookup_member_type(container, name, type_arguments, cx.span(node), cx.scope, cx.bag):
        return nested
    if isinstance(container, Namespace):
        advice = unknown_name_hint(name, cx.scope, cx.env.table.namespaces.names_in(container))
        return cx.error(names.NOT_IN_NAMESPACE, cx.span(node), name=name, namespace=container, advice=advice)
    return report_missing(cx, container, name, cx.span(node), names.NO_STATIC_MEMBER)


def _member_of(
    cx: Context, receiver: Expr, node: Node, span: Span, *, invoked: bool = False, through_base: bool = False
) -> Meaning:
    name, type_arguments = split_name(cx, node)
    type = receiver.type
    if isinstance(type, Pseudotype | TupleType) or type is cx.env.void:
        receiver = with_own_type(cx, receiver)
        if receiver.type is ERROR:
            return failed(span, [receiver])
    through = None if through_base else type
    if invoked:
        found = find_members(cx, type, name, through=through, invoked=True)
        return MethodGroup(cx.span(node), name, found.overloads, receiver, type_arguments, through_base)
    if type_arguments:
        return cx.error(calls.NOT_GENERIC, cx.span(node), member=name)
    return named_member(cx, receiver, name, span, cx.span(node), through_base=through_base)


def named_member(
    cx: Context,
    receiver: Expr,
    name: str,
    span: Span,
    name_span: Span,
    *,
    through_base: bool = False,
    missing: Rule = names.NO_MEMBER,
) -> Expr | MethodGroup:
    """The member of a value that is not being called."""
    type = receiver.type
    if built_in := _built_in_member(cx, receiver, name, span):
        return built_in
    found = find_members(cx, type, name, through=None if through_base else type)
    if found.value:
        member, owner = found.value
        if found.rival:
            return cx.error(names.AMBIGUOUS_MEMBER, name_span, first=member, second=found.rival)
        if member.is_static:
            return cx.error(names.STATIC_THROUGH_INSTANCE, span, member=member, type=owner)
        return member_value(cx, receiver, member, owner, span, through_base=through_base)
    if found.overloads:
        return MethodGroup(name_span, name, found.overloads, receiver)
    if found.is_type:
        return cx.error(names.TYPE_THROUGH_INSTANCE, name_span, name=name, type=type)
    if found.inaccessible:
        from_subclass = is_accessible(found.inaccessible, cx.scope.type)
        return cx.error(
            names.PROTECTED_THROUGH_BASE if from_subclass else names.INACCESSIBLE,
            name_span,
            member=found.inaccessible,
        )
    return report_missing(cx, type, name, name_span, names.NO_STATIC_MEMBER if through_base else missing)


def _built_in_member(cx: Context, receiver: Expr, name: str, span: Span) -> Expr | None:
    type = receiver.type
    if isinstance(type, NullableType) and name == "HasValue":
        return is_not_null(cx, receiver)
    if isinstance(type, NullableType) and name == "Value":
        return Convert(span, type.underlying, ConversionKind.UNWRAP, receiver)
    if isinstance(type, TupleType) and (position := tuple_position(type, name)) is not None:
        return TupleElement(span, type.elements[position], receiver, position)
    return None


def tuple_position(type: TupleType, name: str) -> int | None:
    if name in type.names:
        return type.names.index(name)
    position = numbered_position(name)
    return position if position is not None and position < len(type.elements) else None


def report_missing(cx: Context, type: Type, name: str, span: Span, rule: Rule) -> Invalid:
    owners = searched_types(cx.env, type)
    is_external = bool(owners) and is_api(owners[0])
    if is_external and not check_usable(type, span, cx.scope, cx.bag):
        return Invalid(span, ERROR)
    advice = missing_member_hint(cx, type, name) if rule is names.NO_MEMBER else None
    advice = advice or spelling_hint(name, member_names(cx.env, type)) or _general_advice(cx, is_external=is_external)
    return cx.error(rule, span, type=type, name=name, advice=advice)


def _general_advice(cx: Context, *, is_external: bool) -> str:
    if not is_external:
        return "check its spelling, and that it is declared in this type"
    if cx.env.table.extern_list:
        return "Udon may not expose it"
    return (
        "Udon may not expose it; if it does, name the SDK's extern list with --api, "
        "as only the common members are built in"
    )


def property_named(cx: Context, receiver: Expr, name: str, span: Span) -> Expr:
    """A read that the language implies, such as that of an enumerator's `Current`."""
    member = named_member(cx, receiver, name, span, span, missing=names.NO_STATIC_MEMBER)
    if isinstance(member, MethodGroup):
        return cx.error(names.METHOD_NOT_CALLED, span, name=name)
    return readable(cx, member)
