"""`new`, object and collection initialisers, and `with`."""

from tree_sitter import Node

from tsukimi.semantics.binding.arguments import bind_actuals
from tsukimi.semantics.binding.arrays import bind_array_creation
from tsukimi.semantics.binding.building import Steps, wrapped
from tsukimi.semantics.binding.calls import call_named
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.constructors import construct
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import supertypes
from tsukimi.semantics.binding.indexing import element_of
from tsukimi.semantics.binding.lookup import find_members, searched_types
from tsukimi.semantics.binding.meanings import Actual, MethodGroup, taking_any_type
from tsukimi.semantics.binding.member_access import named_member
from tsukimi.semantics.binding.values import bind_as, bind_typed, bind_value, readable
from tsukimi.semantics.binding.variables import assignable
from tsukimi.semantics.declarations.type_use import resolve_type
from tsukimi.semantics.symbols import ERROR, NamedType, NullableType, Origin, TupleType, Type, TypeKind, TypeParameter
from tsukimi.semantics.tree import Assign, CloneRecord, Expr, Invalid, New, NewTuple, PropertyAccess
from tsukimi.semantics.type_facts import is_static_class, without_nullable
from tsukimi.syntax.nodes import child, identifier, list_items
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import calls, creation, names
from tsukimi_diagnostics.rules.syntax import NEWER_FEATURE


def bind_object_creation(cx: Context, node: Node) -> Expr:
    written = child(node, "type")
    if written.type == "array_type":
        return bind_array_creation(cx, node)
    span = cx.span(node)
    type = resolve_type(written, cx.scope, cx.bag)
    listed, initializer = node.child_by_field_name("arguments"), node.child_by_field_name("initializer")
    if type is ERROR:
        return Invalid(span, ERROR)
    if isinstance(type, TupleType):
        return cx.error(creation.NEW_TUPLE, span)
    created = _instance(cx, type, bind_actuals(cx, listed), span, cx.span(written))
    return _with_initializer(cx, created, initializer)


def bind_implicit_creation(cx: Context, node: Node) -> Expr:
    span, (_, listed, *initializer) = cx.span(node), node.children
    actuals = bind_actuals(cx, listed)

    def finish(target: Type) -> Expr:
        created = _instance(cx, without_nullable(target), actuals, span, span)
        return coerce(cx, _with_initializer(cx, created, initializer[0] if initializer else None), target)

    return taking_any_type(span, "new()", finish, creation.NEW_WITHOUT_TARGET)


def _with_initializer(cx: Context, created: Expr, initializer: Node | None) -> Expr:
    if not initializer or created.type is ERROR:
        return created
    steps = Steps(cx)
    held = steps.hold(created)
    _apply_initializer(cx, steps, held, initializer, fresh=True)
    return steps.then(held, created.span)


def _instance(cx: Context, type: Type, actuals: list[Actual], span: Span, name_span: Span) -> Expr:
    match type:
        case TypeParameter():
            if actuals:
                return cx.error(creation.TYPE_PARAMETER_ARGUMENTS, span, type=type)
            if not (type.is_value_type or "new" in type.keywords):
                return cx.error(creation.TYPE_PARAMETER_NEEDS_NEW, span, type=type)
            return New(span, type, None, ())
        case NullableType() if len(actuals) == 1:
            return wrapped(coerce(cx, actuals[0].value, type.underlying))
        case NullableType() | TupleType() if not actuals:
            return default_of(type, span)
        case TupleType() if len(actuals) == len(type.elements):
            items = [coerce(cx, each.value, element) for each, element in zip(actuals, type.elements, strict=True)]
            return NewTuple(span, type, tuple(items))
        case NamedType() if is_static_class(type):
            return cx.error(creation.NEW_STATIC_CLASS, span, type=type)
        case NamedType() if "abstract" in type.definition.modifiers or type.kind is TypeKind.INTERFACE:
            return cx.error(creation.NEW_ABSTRACT, span, type=type)
        case NamedType() if type is not cx.env.void:
            return construct(cx, type, actuals, span, name_span)
    return cx.error(calls.NO_SUCH_CONSTRUCTOR, name_span, type=type, count=len(actuals))


def _is_member_initializer(node: Node) -> bool:
    if node.type != "assignment_expression":
        return False
    left, token, _ = node.children
    return token.type == "=" and left.type in ("identifier", "element_binding_expression")


def _apply_initializer(cx: Context, steps: Steps, target: Expr, initializer: Node, *, fresh: bool) -> None:
    """`fresh` is false for a nested `Member = { ... }`, which fills an object that exists already."""
    items = list_items(initializer)
    if items and not any(map(_is_member_initializer, items)):
        _add_items(cx, steps, target, initializer)
    else:
        _set_members(cx, steps, target, items, fresh=fresh)


def _set_members(cx: Context, steps: Steps, target: Expr, items: list[Node], *, fresh: bool) -> None:
    seen: set[str] = set()
    for item in items:
        if item.type != "with_initializer" and not _is_member_initializer(item):
            cx.error(creation.NOT_A_MEMBER_INITIALIZER, cx.span(item))
            continue
        left, _, right = item.children
        if left.type == "identifier":
            member = _named_target(cx, target, left, seen)
        else:
            actuals = [each._replace(value=steps.hold(each.value)) for each in bind_actuals(cx, left)]
            member = element_of(cx, target, actuals, cx.span(left))
        if right.type != "initializer_expression":
            member = assignable(cx, member, in_initializer=fresh)
            steps.run(Assign(cx.span(item), member.type, member, bind_as(cx, right, member.type)))
        elif isinstance(member, PropertyAccess) and member.type.is_value_type:
            cx.error(creation.INITIALISES_COPY, member.span, property=member.property)
        elif member.type is not ERROR:
            _apply_initializer(cx, steps, readable(cx, member), right, fresh=False)


def _named_target(cx: Context, target: Expr, node: Node, seen: set[str]) -> Expr:
    name, span, type = identifier(node), cx.span(node), target.type
    if name in seen:
        return cx.error(creation.MEMBER_INITIALISED_TWICE, span, name=name)
    seen.add(name)
    found = find_members(cx, type, name, through=type)
    if found.value and found.value.member.is_static:
        return cx.error(creation.INITIALISES_STATIC, span, member=found.value.member)
    member = named_member(cx, target, name, span, span, missing=names.NO_STATIC_MEMBER)
    return cx.error(creation.INITIALISES_METHOD, span, name=name) if isinstance(member, MethodGroup) else member


def _add_items(cx: Context, steps: Steps, target: Expr, initializer: Node) -> None:
    ancestors = [each.definition for each in searched_types(cx.env, target.type)]
    # The built-in declarations leave out most interfaces, so there an `Add` method is proof enough.
    is_bundled = any(each.origin is not Origin.USER and each.source.members("Add") for each in ancestors)
    interfaces = (each for each in (target.type, *supertypes(cx.env, target.type)) if isinstance(each, NamedType))
    if not is_bundled and not any(each.definition.name == "IEnumerable" for each in interfaces):
        cx.error(creation.NOT_A_COLLECTION, cx.span(initializer), type=target.type)
        return
    for item in list_items(initializer):
        values = list_items(item) if item.type == "initializer_expression" else [item]
        steps.run(call_named(cx, target, "Add", [Actual(bind_value(cx, value)) for value in values], cx.span(item)))


def bind_with(cx: Context, node: Node) -> Expr:
    source, *rest = node.children
    items = [part for part in rest if part.is_named]
    span, original = cx.span(node), bind_typed(cx, source)
    if not any("record" in each.definition.modifiers for each in searched_types(cx.env, original.type)):
        if original.type.is_value_type and not original.type.special:
            return cx.error(
                NEWER_FEATURE, span, feature="'with' on a struct", version=10, instead=creation.WITH_NEEDS_RECORD.hint
            )
        return cx.error(creation.WITH_NEEDS_RECORD, original.span, type=original.type)
    steps = Steps(cx)
    clone = steps.hold(CloneRecord(span, original.type, original))
    _set_members(cx, steps, clone, items, fresh=True)
    return steps.then(clone, span)
