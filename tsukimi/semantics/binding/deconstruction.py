"""Tuples, and taking a tuple or an object apart."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from tree_sitter import Node

from tsukimi.semantics.binding.arguments import bind_designation, inferred_variable
from tsukimi.semantics.binding.building import Steps, read, tuple_elements
from tsukimi.semantics.binding.calls import call_named, has_method
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.meanings import Actual, MethodGroup, Untyped
from tsukimi.semantics.binding.values import bind_value, declared_type, with_own_type
from tsukimi.semantics.binding.variables import assignable
from tsukimi.semantics.symbols import ERROR, RefKind, TupleType, Type
from tsukimi.semantics.tree import Assign, Discard, Expr, Invalid, NewTuple, Typed
from tsukimi.slotted import replace
from tsukimi.syntax.nodes import child, identifier
from tsukimi.syntax.source import Span
from tsukimi.syntax.tuple_names import check_element_name, may_name_element
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import names, variables

Targets: TypeAlias = "Expr | list[Targets]"


def bind_tuple(cx: Context, node: Node) -> Expr:
    items: list[Expr] = []
    written: list[str | None] = []
    suggested: list[str | None] = []  # An element without a name takes that of its value, if no other has it.
    for position, argument in enumerate(node.named_children):
        label, value = argument.child_by_field_name("name"), argument.children[-1]
        item = bind_value(cx, value)
        if len(argument.children) != (3 if label else 1):
            cx.error(variables.REF_MISPLACED, cx.span(argument))
        items.append(with_own_type(cx, item) if item.type is cx.env.void else item)
        if label:
            check_element_name(identifier(label), written, cx.span(label), cx.bag)
        written.append(identifier(label) if label else None)
        suggested.append(written[-1] or _inferred_name(value, position))
    element_names = [
        name or (guess if suggested.count(guess) == 1 else None) for name, guess in zip(written, suggested, strict=True)
    ]
    return NewTuple(cx.span(node), TupleType.of([item.type for item in items], element_names), tuple(items))


def _inferred_name(node: Node, position: int) -> str | None:
    while node.type in ("member_access_expression", "conditional_access_expression", "member_binding_expression"):
        node = node.children[-1]
    return identifier(node) if node.type == "identifier" and may_name_element(identifier(node), position) else None


def bind_target(cx: Context, node: Node, otherwise: Rule = variables.NOT_ASSIGNABLE) -> Expr:
    meaning = cx.bind(node)
    if isinstance(meaning, MethodGroup):
        return cx.error(variables.ASSIGNS_METHOD, cx.span(node), name=meaning.name)
    if not isinstance(meaning, Typed):
        return cx.error(names.NOT_A_VARIABLE, cx.span(node), name=meaning)
    return assignable(cx, meaning, otherwise=otherwise)


def bind_targets(cx: Context, node: Node) -> Targets:
    if node.type == "tuple_expression":
        return [bind_targets(cx, argument.children[-1]) for argument in node.named_children]
    if node.type == "declaration_expression":
        type, names = declared_type(cx, child(node, "type")), node.children[-1]
        if type and names.type == "parenthesized_variable_designation":
            type = cx.error(variables.DECONSTRUCTION_NEEDS_VAR, cx.span(node)).type
        return _declared(cx, names, type)
    target = bind_target(cx, node)
    return bind_designation(cx, node, None) if isinstance(target, Discard) else target


def _declared(cx: Context, node: Node, type: Type | None) -> Targets:
    if node.type == "parenthesized_variable_designation":
        return [_declared(cx, part, type) for part in node.named_children]
    return bind_designation(cx, node, type)


def deconstruct(cx: Context, targets: Targets, value: Expr, span: Span) -> Expr:
    """Locates every target, then evaluates and converts every value, and only then assigns."""
    if not isinstance(targets, list):
        return cx.error(variables.DECLARATION_NOT_ALLOWED, targets.span)
    steps = Steps(cx)
    stores: list[Expr] = []

    def locate(target: Targets) -> Targets:
        return [locate(each) for each in target] if isinstance(target, list) else steps.locate(target)

    def evaluate(target: Targets, value: Expr) -> Expr:
        if isinstance(target, list) and isinstance(value, NewTuple) and len(target) == len(value.items):
            return replace(value, items=tuple(map(evaluate, target, value.items)))
        return steps.hold(
            with_own_type(cx, value) if isinstance(target, list | Untyped) else coerce(cx, value, target.type)
        )

    def distribute(target: Targets, value: Expr) -> Expr:
        if isinstance(target, list):
            items = tuple(map(distribute, target, _parts(cx, steps, value, len(target))))
            return NewTuple(span, TupleType.of([item.type for item in items]), items)
        if isinstance(target, Untyped):
            target = target.finish(value.type)
        converted = coerce(cx, value, target.type)
        value = value if converted is value else steps.hold(converted)
        stores.append(Assign(span, target.type, target, value))
        return value

    located = locate(targets)
    result = distribute(located, evaluate(located, value))
    for store in stores:
        steps.run(store)
    return steps.then(result, span)


def _parts(cx: Context, steps: Steps, value: Expr, count: int) -> Sequence[Expr]:
    if isinstance(value.type, TupleType):
        if len(value.type.elements) == count:
            return value.items if isinstance(value, NewTuple) else tuple_elements(value)
        return [cx.error(variables.DECONSTRUCTION_COUNT, value.span, type=value.type, count=count)] * count
    call, parts = call_deconstruct(cx, value, count)
    steps.run(call)
    return parts


def call_deconstruct(cx: Context, value: Expr, count: int) -> tuple[Expr, list[Expr]]:
    """The call of the value's `Deconstruct` method, and the temporaries that it fills."""
    span = value.span
    parts: list[Expr] = [Invalid(span, ERROR)] * count
    if not has_method(cx, value.type, "Deconstruct"):
        return cx.error(variables.NO_DECONSTRUCT, span, type=value.type, count=count), parts

    def fill(position: int, type: Type) -> Expr:
        parts[position] = read(cx.temporary(type), span)
        return parts[position]

    actuals = [Actual(inferred_variable(span, partial(fill, position)), RefKind.OUT) for position in range(count)]
    return call_named(cx, value, "Deconstruct", actuals, span), parts
