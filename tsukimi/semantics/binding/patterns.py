"""Patterns, and the `is` and `as` operators."""

from typing import NamedTuple

from tree_sitter import Node

from tsukimi.semantics.binding.building import copied, read, tuple_elements, wrapped
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import is_downcast, is_subtype
from tsukimi.semantics.binding.deconstruction import call_deconstruct
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.member_access import property_named, tuple_position
from tsukimi.semantics.binding.values import as_value, bind_type, bind_typed, bind_value, with_own_type
from tsukimi.semantics.declarations.type_names import resolve_name
from tsukimi.semantics.declarations.type_use import check_usable
from tsukimi.semantics.symbols import ERROR, NULL, NullableType, TupleType, Type, TypeParameter, Variable
from tsukimi.semantics.tree import (
    AnyPattern,
    BinaryPattern,
    Call,
    Conditional,
    Expr,
    Invalid,
    IsPattern,
    Literal,
    NotPattern,
    NullPattern,
    Pattern,
    Subpattern,
    TypePattern,
    ValuePattern,
    is_nan,
)
from tsukimi.semantics.type_facts import (
    admits_null,
    has_error,
    is_number_or_enum,
    is_open,
    is_plain_value_type,
    without_nullable,
)
from tsukimi.syntax.nodes import child_of_type, identifier
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.rules import expressions, patterns


class Subject(NamedTuple):
    """What a pattern is matched against."""

    type: Type
    may_declare: bool = True  # False under `not` and `or`, where a variable would never be assigned.


class _Clauses(NamedTuple):
    """What follows the type in `T(a, b) { P: c } name`."""

    positional: Node | None
    properties: Node | None = None
    name: Node | None = None


def bind_is(cx: Context, node: Node) -> Expr:
    """`x is Name`, where the name may turn out to be a constant."""
    first, _, written = node.children
    span, operand = cx.span(node), bind_typed(cx, first)
    is_name = written.type in ("identifier", "qualified_name")
    meaning = _type_if_any(cx, written) if is_name else None
    if is_name and not isinstance(meaning, Type):
        return IsPattern(span, cx.env.boolean, operand, _constant_or_type(cx, written, Subject(operand.type)))
    type = bind_type(cx, written)
    if _may_be(cx, operand.type, without_nullable(type)):
        return IsPattern(span, cx.env.boolean, operand, TypePattern(span, cx.temporary(without_nullable(type))))
    return IsPattern(span, cx.env.boolean, operand, NotPattern(span, AnyPattern(span, None)))


def _type_if_any(cx: Context, node: Node) -> Type | None:
    found = resolve_name(node, cx.scope, DiagnosticBag())
    return found if isinstance(found, Type) and found is not ERROR else None


def bind_is_pattern(cx: Context, node: Node) -> Expr:
    first, _, written = node.children
    span, operand = cx.span(node), bind_typed(cx, first)
    negated = False
    while written.type in ("negated_pattern", "parenthesized_pattern"):
        negated ^= written.type == "negated_pattern"
        written = written.named_children[0]
    if written.type == "discard" and not negated:
        return cx.error(patterns.IS_DISCARD, cx.span(written))
    pattern = bind_pattern(cx, written, Subject(operand.type))
    return IsPattern(span, cx.env.boolean, operand, NotPattern(pattern.span, pattern) if negated else pattern)


def bind_as_operator(cx: Context, node: Node) -> Expr:
    first, _, written = node.children
    span, operand, type = cx.span(node), bind_value(cx, first), bind_type(cx, written)
    if not admits_null(type):
        return cx.error(
            expressions.AS_TYPE_PARAMETER if isinstance(type, TypeParameter) else expressions.AS_VALUE_TYPE,
            span,
            type=type,
        )
    if operand.type is NULL or operand.type is type or is_subtype(operand.type, type):
        return copied(coerce(cx, operand, type))
    operand = with_own_type(cx, operand)
    if not _may_be(cx, operand.type, without_nullable(type)):
        return cx.error(expressions.AS_UNRELATED, span, source=operand.type, target=type)
    matched = cx.temporary(without_nullable(type))
    test = IsPattern(span, cx.env.boolean, operand, TypePattern(span, matched))
    return Conditional(span, type, test, wrapped(read(matched, span)), default_of(type, span))


def _may_be(cx: Context, source: Type, target: Type) -> bool:
    source = without_nullable(source)
    if has_error(source) or has_error(target) or is_subtype(source, target) or is_downcast(cx.env, source, target):
        return True
    return is_open(source) or is_open(target)


def bind_pattern(cx: Context, node: Node, subject: Subject) -> Pattern:
    span = cx.span(node)
    match node.type:
        case "discard":
            return AnyPattern(span, None)
        case "parenthesized_pattern" | "parenthesized_expression":
            return bind_pattern(cx, node.children[1], subject)
        case "constant_pattern" | "argument":
            return bind_pattern(cx, node.children[-1], subject)
        case "type_pattern":
            return TypePattern(span, cx.temporary(_pattern_type(cx, node.children[0], subject)))
        case "negated_pattern":
            return NotPattern(span, bind_pattern(cx, node.children[1], subject._replace(may_declare=False)))
        case "or_pattern":
            left, right = (bind_pattern(cx, side, subject._replace(may_declare=False)) for side in node.named_children)
            return BinaryPattern(span, "or", left, right)
        case "and_pattern":
            return _and_pattern(cx, node, subject)
        case "relational_pattern":
            return _value_pattern(cx, node.children[0].type, bind_value(cx, node.children[1]), subject, span)
        case "declaration_pattern" | "var_pattern" | "declaration_expression":
            return _declaration_pattern(cx, node, subject)
        case "recursive_pattern":
            return _recursive_pattern(cx, node, subject)
        # The grammar reads a positional pattern that could be an expression as one.
        case "invocation_expression" if type := _named_type(cx, node.children[0]):
            return _composite(cx, _checked_type(cx, type, subject, span), _Clauses(node.children[1]), subject, span)
        case "tuple_expression":
            return _composite(cx, without_nullable(subject.type), _Clauses(node), subject, span)
        case "identifier" if node.text == b"_" and node.parent and node.parent.type == "argument":
            return AnyPattern(span, None)
    return _constant_or_type(cx, node, subject)


def _named_type(cx: Context, node: Node) -> Type | None:
    if node.type in ("identifier", "generic_name"):
        return _type_if_any(cx, node)
    outer, cx.bag = cx.bag, DiagnosticBag()
    meaning = cx.bind(node)
    cx.bag = outer
    return meaning if isinstance(meaning, Type) else None


def _constant_or_type(cx: Context, node: Node, subject: Subject) -> Pattern:
    span, meaning = cx.span(node), cx.bind(node)
    if isinstance(meaning, Type):
        return TypePattern(span, cx.temporary(_checked_type(cx, meaning, subject, span)))
    return _value_pattern(cx, "==", as_value(cx, meaning, node), subject, span)


def _pattern_type(cx: Context, node: Node, subject: Subject) -> Type:
    return _checked_type(cx, bind_type(cx, node), subject, cx.span(node))


def _checked_type(cx: Context, type: Type, subject: Subject, span: Span) -> Type:
    if isinstance(type, NullableType):
        return cx.error(patterns.NULLABLE_IN_PATTERN, span, type=type.underlying).type
    if not _may_be(cx, subject.type, type):
        return cx.error(patterns.PATTERN_TYPE_UNRELATED, span, source=subject.type, target=type).type
    return type if check_usable(type, span, cx.scope, cx.bag) else ERROR


def _faulty_pattern(cx: Context, span: Span) -> Pattern:
    """Stands for a pattern with a mistake. It is taken to match some values and not others."""
    return TypePattern(span, cx.temporary(ERROR))


def _value_pattern(cx: Context, operator: str, value: Expr, subject: Subject, span: Span) -> Pattern:
    input = without_nullable(subject.type)
    if isinstance(value, Untyped):
        value = cx.error(patterns.DEFAULT_AS_PATTERN if value.is_default else expressions.CONSTANT_EXPECTED, span)
    if isinstance(value, Literal) and value.value is None and operator == "==":
        if is_plain_value_type(subject.type):
            coerce(cx, value, subject.type)
            return _faulty_pattern(cx, span)
        return NullPattern(span)
    keeps_own_type = isinstance(input, TypeParameter) or (input.is_reference_type and is_subtype(value.type, input))
    value = value if keeps_own_type else coerce(cx, value, input)
    if not isinstance(value, Literal):
        cx.error(expressions.CONSTANT_EXPECTED, span, type=value.type)
        return _faulty_pattern(cx, span)
    if operator != "==" and (not is_number_or_enum(value.type) or is_nan(value.value)):
        cx.error(
            patterns.RELATIONAL_NAN if is_number_or_enum(value.type) else patterns.RELATIONAL_TYPE,
            span,
            type=value.type,
        )
        return _faulty_pattern(cx, span)
    return _narrowed(cx, subject.type, value.type, ValuePattern(span, operator, value))


def _narrowed(cx: Context, wide: Type, narrow: Type, pattern: Pattern) -> Pattern:
    """Fits a pattern for the narrow type to an input of the wide one, by testing for the narrow type first."""
    if wide is narrow:
        return pattern
    held = cx.temporary(narrow)
    return TypePattern(pattern.span, held, (Subpattern(read(held, pattern.span), pattern),))


def _matched_type(pattern: Pattern, input: Type) -> Type:
    """What is known of the type of a value that the pattern matches."""
    match pattern:
        case TypePattern():
            return pattern.variable.type
        case BinaryPattern():
            left, right = _matched_type(pattern.left, input), _matched_type(pattern.right, input)
            if pattern.operator == "and":
                return left if right is input else right
            if is_subtype(left, right):
                return right
            return left if is_subtype(right, left) else input
    return input


def _and_pattern(cx: Context, node: Node, subject: Subject) -> Pattern:
    first, _, second = node.children
    left = bind_pattern(cx, first, subject)
    known = _matched_type(left, subject.type)
    right = bind_pattern(cx, second, subject._replace(type=known))
    return BinaryPattern(cx.span(node), "and", left, _narrowed(cx, subject.type, known, right))


def _designated(cx: Context, name: Node | None, type: Type, subject: Subject) -> Variable | None:
    if name is None or name.text == b"_":
        return None
    if not subject.may_declare:
        cx.error(patterns.VARIABLE_UNDER_NOT, cx.span(name))
    return cx.declare(name, type)


def _declaration_pattern(cx: Context, node: Node, subject: Subject) -> Pattern:
    written, name = node.children
    if written.type in ("implicit_type", "var"):
        return _var_pattern(cx, name, subject)
    type = _pattern_type(cx, written, subject)
    if name.type == "parenthesized_variable_designation":
        # `T(a, b)` with simple names, which are constants.
        return _composite(cx, type, _Clauses(name), subject, cx.span(node))
    return TypePattern(cx.span(node), _designated(cx, name, type, subject) or cx.temporary(type))


def _var_pattern(cx: Context, name: Node, subject: Subject) -> Pattern:
    span = cx.span(name)
    if name.type != "parenthesized_variable_designation":
        return AnyPattern(span, _designated(cx, name, subject.type, subject))
    whole = cx.temporary(without_nullable(subject.type))
    parts, values = _positions(cx, read(whole, span), len(name.named_children))
    for value, part in zip(values, name.named_children, strict=True):
        parts.append(Subpattern(value, _var_pattern(cx, part, subject._replace(type=value.type))))
    return TypePattern(span, whole, tuple(parts))


def _recursive_pattern(cx: Context, node: Node, subject: Subject) -> Pattern:
    written = node.child_by_field_name("type")
    type = _pattern_type(cx, written, subject) if written else without_nullable(subject.type)
    clauses = _Clauses(
        positional=child_of_type(node, "positional_pattern_clause"),
        properties=child_of_type(node, "property_pattern_clause"),
        name=node.child_by_field_name("name"),
    )
    return _composite(cx, type, clauses, subject, cx.span(node))


def _composite(cx: Context, type: Type, clauses: _Clauses, subject: Subject, span: Span) -> Pattern:
    positional, properties, name = clauses
    whole = _designated(cx, name, type, subject) or cx.temporary(type)
    held = Invalid(span, ERROR) if type is ERROR else read(whole, span)
    parts: list[Subpattern] = []

    def add(value: Expr, written: Node) -> None:
        pattern = written.children[-1] if written.type == "subpattern" else written
        parts.append(Subpattern(value, bind_pattern(cx, pattern, subject._replace(type=value.type))))

    if positional:
        calls, values = _positions(cx, held, len(positional.named_children))
        parts += calls
        for position, (value, written) in enumerate(zip(values, positional.named_children, strict=True)):
            _check_position_name(cx, written, position, type, calls)
            add(value, written)
    for written in properties.named_children if properties else ():
        label = written.children[0]
        if len(written.children) == 1 or label.type != "identifier":
            add(cx.error(patterns.PROPERTY_PATTERN_NEEDS_NAME, cx.span(written)), written)
        else:
            add(held if type is ERROR else property_named(cx, held, identifier(label), cx.span(label)), written)
    return TypePattern(span, whole, tuple(parts))


def _positions(cx: Context, held: Expr, count: int) -> tuple[list[Subpattern], list[Expr]]:
    """The parts that take a value apart, and its pieces."""
    if isinstance(held.type, TupleType):
        if len(held.type.elements) == count:
            return [], tuple_elements(held)
        return [], [cx.error(patterns.POSITION_COUNT, held.span, type=held.type, count=count)] * count
    if held.type is cx.env.object:
        refused = cx.refuse(held.span, "a positional pattern on 'object'", "name the type before the parentheses")
        return [], [refused] * count
    call, values = call_deconstruct(cx, held, count)
    return [Subpattern(call, AnyPattern(held.span, None))], values


def _check_position_name(cx: Context, written: Node, position: int, type: Type, calls: list[Subpattern]) -> None:
    if len(written.children) != 3 or written.children[1].type != ":":
        return
    name = identifier(written.children[0])
    if isinstance(type, TupleType) and tuple_position(type, name) != position:
        cx.error(patterns.POSITION_NAME_IN_TUPLE, cx.span(written), name=name)
    elif calls and isinstance(call := calls[0].value, Call):
        method = call.target.method
        outputs = method.parameters[1:] if method.is_extension else method.parameters
        if outputs[position].name != name:
            cx.error(patterns.POSITION_NAME, cx.span(written), name=name)
