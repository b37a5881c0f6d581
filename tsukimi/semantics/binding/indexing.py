"""Array elements, indexers, and indices and ranges that count from either end."""

from collections.abc import Callable

from tree_sitter import Node

from tsukimi.semantics.binding.arguments import bind_actuals, match_arguments, report_failure
from tsukimi.semantics.binding.building import Steps, or_null, read, unwrapped
from tsukimi.semantics.binding.calls import call_named, has_method
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.constructors import construct
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import converts
from tsukimi.semantics.binding.lookup import find_members
from tsukimi.semantics.binding.meanings import Actual
from tsukimi.semantics.binding.member_access import property_named
from tsukimi.semantics.binding.names import bind_base
from tsukimi.semantics.binding.overloads import Candidate, resolve
from tsukimi.semantics.binding.values import bind_typed, bind_value
from tsukimi.semantics.binding.variables import as_receiver
from tsukimi.semantics.declarations.reserved_names import INDEXER
from tsukimi.semantics.locations import is_variable
from tsukimi.semantics.symbols import ArrayType, NamedType, NullableType, Property, RefKind, Special, Type
from tsukimi.semantics.tree import (
    Argument,
    Assign,
    Binary,
    ConversionKind,
    Convert,
    ElementAccess,
    Expr,
    Literal,
    New,
    NewArray,
    PropertyAccess,
    This,
)
from tsukimi.semantics.type_facts import PROMOTED_INTEGERS
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import calls, creation, names


def as_array_index(cx: Context, value: Expr) -> Expr:
    """An index or a size may be of any of the four promoted integer types."""
    env = cx.env
    if value.type is env.int32:
        return value
    type = next((each for each in map(env.table.special, PROMOTED_INTEGERS) if converts(env, value, each)), env.int32)
    value = coerce(cx, value, type)
    return value if type is env.int32 else Convert(value.span, env.int32, ConversionKind.NUMERIC, value)


def _is_system_struct(type: Type, name: str) -> bool:
    return isinstance(type, NamedType) and type.definition.full_name == f"System.{name}"


def _new_index(cx: Context, offset: Expr, span: Span, *, from_end: bool) -> Expr:
    actuals = [Actual(coerce(cx, offset, cx.env.int32)), Actual(Literal(span, cx.env.boolean, from_end))]
    return construct(cx, cx.env.table.bundled_type("System.Index"), actuals, span)


def _lift_over(cx: Context, operands: list[Expr], span: Span, build: Callable[[list[Expr]], Expr]) -> Expr:
    """`^` and `..` give null where a nullable operand is null."""
    if not any(isinstance(operand.type, NullableType) for operand in operands):
        return build(operands)
    steps = Steps(cx)
    held = [steps.hold(operand) for operand in operands]
    tested = [operand for operand in held if isinstance(operand.type, NullableType)]
    return steps.then(or_null(cx, tested, build([unwrapped(operand) for operand in held])), span)


def bind_from_end(cx: Context, operand: Node, span: Span) -> Expr:
    return _lift_over(
        cx, [bind_value(cx, operand)], span, lambda values: _new_index(cx, values[0], span, from_end=True)
    )


def bind_range(cx: Context, node: Node) -> Expr:
    span, children = cx.span(node), node.children
    index = cx.env.table.bundled_type("System.Index")

    def bound(written: Node, *, from_end: bool) -> Expr:
        zero = Literal(span, cx.env.int32, 0)
        return _new_index(cx, zero, span, from_end=from_end) if written.type == ".." else bind_value(cx, written)

    def build(bounds: list[Expr]) -> Expr:
        actuals = [
            Actual(_new_index(cx, each, span, from_end=False) if each.type is cx.env.int32 else coerce(cx, each, index))
            for each in bounds
        ]
        return construct(cx, cx.env.table.bundled_type("System.Range"), actuals, span)

    return _lift_over(cx, [bound(children[0], from_end=False), bound(children[-1], from_end=True)], span, build)


def bind_element_access(cx: Context, node: Node) -> Expr:
    target, listed = node.children
    if target.type == "array_creation_expression" and target.children[-1].type == "array_type":
        return cx.error(creation.SIZE_MISPLACED, cx.span(node))
    through_base = target.type == "base"
    receiver = bind_base(cx, target) if through_base else bind_typed(cx, target)
    return element_of(cx, receiver, bind_actuals(cx, listed), cx.span(node), through_base=through_base)


def bind_element_binding(cx: Context, node: Node) -> Expr:
    receiver = cx.tested_receiver
    if not receiver:
        return cx.error(calls.INDEX_ALONE, cx.span(node))
    return element_of(cx, receiver, bind_actuals(cx, node), cx.span(node))


def element_of(cx: Context, receiver: Expr, actuals: list[Actual], span: Span, *, through_base: bool = False) -> Expr:
    type = receiver.type
    if isinstance(type, ArrayType):
        return _array_element(cx, receiver, type, actuals, span)
    found = find_members(cx, type, INDEXER, through=None if through_base else type)
    outcome = resolve(cx.env, found.overloads, actuals) if found.overloads else None
    if isinstance(outcome, Candidate):
        indexer, owner, _ = outcome.overload
        assert isinstance(indexer, Property)
        arguments = match_arguments(cx, outcome, actuals, span)
        result = cx.type_of(indexer, owner.substitution)
        return PropertyAccess(span, result, as_receiver(cx, receiver), indexer, owner, arguments, through_base)
    if relative := _by_index_or_range(cx, receiver, actuals, span):
        return relative
    if outcome:
        return report_failure(cx, outcome, actuals, span)
    if found.inaccessible:
        return cx.error(names.INACCESSIBLE, span, member=found.inaccessible)
    return cx.error(calls.NOT_INDEXABLE, span, type=type)


def _array_element(cx: Context, array: Expr, type: ArrayType, actuals: list[Actual], span: Span) -> Expr:
    if len(actuals) != type.rank:
        return cx.error(calls.INDEX_COUNT, span, count=type.rank)
    for number, (value, ref, name) in enumerate(actuals, 1):
        if name:
            return cx.error(calls.INDEX_NAMED, value.span)
        if ref is not RefKind.VALUE:
            return cx.error(calls.ARGUMENT_HAS_KEYWORD, value.span, number=number, keyword=ref.value)
    if relative := _by_index_or_range(cx, array, actuals, span):
        return relative
    return ElementAccess(span, type.element, array, tuple([as_array_index(cx, each.value) for each in actuals]))


def _by_index_or_range(cx: Context, receiver: Expr, actuals: list[Actual], span: Span) -> Expr | None:
    """`x[index]` and `x[range]` work on anything that has a length, by way of plain offsets."""
    if len(actuals) != 1 or actuals[0].value.type.special:
        return None
    env, value, type = cx.env, actuals[0].value, receiver.type
    is_index = _is_system_struct(value.type, "Index")
    counter = next((name for name in ("Length", "Count") if _has_int_property(cx, type, name)), None)
    if not counter or not (is_index or _is_system_struct(value.type, "Range")):
        return None

    def length(of: Expr) -> Expr:
        return property_named(cx, of, counter, span)

    if is_index:
        first, again = _evaluate_once(cx, receiver)
        return element_of(cx, first, [Actual(_offset(cx, value, length(again)))], span)
    if not (isinstance(type, ArrayType) or type is env.string or has_method(cx, type, "Slice")):
        return None
    steps = Steps(cx)
    whole = steps.locate(receiver) if type.is_value_type and is_variable(receiver) else steps.hold(receiver)
    held = steps.hold(value)
    total = steps.hold(length(whole))
    start, end = (steps.hold(_offset(cx, property_named(cx, held, name, span), total)) for name in ("Start", "End"))
    count = steps.hold(Binary(span, env.int32, "-", end, start))
    if not isinstance(type, ArrayType):
        name = "Substring" if type is env.string else "Slice"
        return steps.then(call_named(cx, whole, name, [Actual(start), Actual(count)], span), span)
    part = steps.hold(NewArray(span, type, (count,), None))
    copy = [Actual(each) for each in (whole, start, part, Literal(span, env.int32, 0), count)]
    steps.run(call_named(cx, env.table.special(Special.ARRAY), "Copy", copy, span))
    return steps.then(part, span)


def _has_int_property(cx: Context, type: Type, name: str) -> bool:
    found = find_members(cx, type, name, through=type).value
    return found is not None and isinstance(found.member, Property) and found.member.type is cx.env.int32


def _evaluate_once(cx: Context, receiver: Expr) -> tuple[Expr, Expr]:
    """An expression that evaluates the receiver, and one that gives it again. An element must stay assignable."""
    span, type = receiver.span, receiver.type
    if isinstance(receiver, This):
        return receiver, receiver
    if type.is_value_type and is_variable(receiver):
        alias = read(cx.temporary(type, RefKind.REF), span)
        return Assign(span, type, alias, receiver, is_ref=True), alias
    held = read(cx.temporary(type), span)
    return Assign(span, type, held, receiver), held


def _offset(cx: Context, index: Expr, length: Expr) -> Expr:
    match index:
        case New(arguments=(Argument(0, offset), Argument(1, Literal(value=True)))):
            steps = Steps(cx)
            held = steps.hold(offset)  # It is evaluated first, and may change the length.
            return steps.then(Binary(index.span, cx.env.int32, "-", length, held), index.span)
    return call_named(cx, index, "GetOffset", [Actual(length)], index.span)
