"""Arguments: binding them, matching them with the chosen parameters, and saying why no overload takes them."""

from collections.abc import Callable, Sequence
from typing import Final

from tree_sitter import Node

from tsukimi.semantics.binding.advice import conversion_hint
from tsukimi.semantics.binding.building import failed, read, wrapped
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.meanings import UNTYPED, Actual, Untyped, taking_any_type
from tsukimi.semantics.binding.overloads import Ambiguity, Candidate, Flaw, Rejection
from tsukimi.semantics.binding.values import as_value, bind_value, declared_type
from tsukimi.semantics.binding.variables import referable
from tsukimi.semantics.declarations.constraints import check_constraints
from tsukimi.semantics.declarations.known_attributes import attributes
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.parts import REF_KINDS
from tsukimi.semantics.locations import is_passed_in_place
from tsukimi.semantics.member_facts import type_parameters_of
from tsukimi.semantics.symbols import RefKind, Type, Variable
from tsukimi.semantics.tree import Argument, Convert, Discard, Expr, Invalid, Literal, NewArray
from tsukimi.semantics.type_facts import has_error
from tsukimi.slotted import replace
from tsukimi.syntax.nodes import child, identifier
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import calls

_NAME_RULES: Final = {
    Flaw.UNKNOWN_NAME: calls.NO_SUCH_PARAMETER,
    Flaw.REPEATED_NAME: calls.ARGUMENT_GIVEN_TWICE,
    Flaw.MISPLACED_NAME: calls.NAMED_ARGUMENT_MISPLACED,
}


def bind_actuals(cx: Context, listed: Node | None) -> list[Actual]:
    actuals = []
    for argument in listed.named_children if listed else ():
        parts = argument.children
        if len(parts) == 1:
            actuals.append(Actual(bind_value(cx, parts[0])))
            continue
        name = identifier(parts[0]) if parts[1].type == ":" else None
        ref = REF_KINDS.get(parts[-2].type, RefKind.VALUE)
        value = bind_value(cx, parts[-1]) if ref is RefKind.VALUE else _bind_location(cx, parts[-1], ref)
        actuals.append(Actual(value, ref, name))
    return actuals


def _bind_location(cx: Context, node: Node, ref: RefKind) -> Expr:
    if ref is RefKind.OUT and node.type == "declaration_expression":
        return bind_designation(cx, node.children[-1], declared_type(cx, child(node, "type")))
    meaning = cx.bind(node)
    if ref is RefKind.OUT and isinstance(meaning, Discard):
        return inferred_variable(meaning.span, lambda type: Discard(meaning.span, type))
    return referable(cx, as_value(cx, meaning, node), ref)


def inferred_variable(span: Span, finish: Callable[[Type], Expr]) -> Untyped:
    """A variable or a discard that takes the type of its parameter, or of the value that it is given."""
    return taking_any_type(span, "var", finish, calls.OUT_TYPE_UNKNOWN)


def bind_designation(cx: Context, name: Node, type: Type | None) -> Expr:
    """Declares the variable of `out T name` or of a deconstruction. With `var`, its type comes later."""
    span = cx.span(name)
    if name.text == b"_":
        return Discard(span, type) if type else inferred_variable(span, lambda found: Discard(span, found))
    variable = cx.declare(name, type or UNTYPED)

    def finish(found: Type) -> Expr:
        variable.type = found
        return read(variable, span)

    return finish(type) if type else inferred_variable(span, finish)


def match_arguments(cx: Context, chosen: Candidate, actuals: Sequence[Actual], span: Span) -> tuple[Argument, ...]:
    """Converts each argument for its parameter, gathers the items of `params`, and adds the default values."""
    parameters = chosen.overload.member.parameters
    gathered = len(parameters) - 1 if chosen.is_expanded else None
    arguments: list[Argument] = []
    items: list[Expr] = []
    items_at = len(actuals)
    for (value, ref, _), position, type in zip(actuals, chosen.positions, chosen.types, strict=True):
        if ref is RefKind.VALUE and is_passed_in_place(value, parameters[position], type):
            ref = RefKind.IN
        if ref is RefKind.VALUE or isinstance(value, Untyped):
            value = coerce(cx, value, type)
        if position == gathered:
            items.append(value)
            items_at = len(arguments)
        else:
            arguments.append(Argument(position, value, ref))
    if gathered is not None:
        size = Literal(span, cx.env.int32, len(items))
        arguments.insert(
            items_at, Argument(gathered, NewArray(span, chosen.parameter_types[-1], (size,), tuple(items)))
        )
    for position in chosen.omitted:
        arguments.append(Argument(position, _default(cx, parameters[position], chosen.parameter_types[position], span)))
    return tuple(arguments)


def _default(cx: Context, parameter: Variable, type: Type, span: Span) -> Expr:
    if supplied := _caller_information(cx, parameter, span):
        return coerce(cx, supplied, type)
    value = cx.env.constants.default_value(parameter)
    if isinstance(value, Convert) and isinstance(value.operand, Literal):
        return coerce(cx, replace(value.operand, span=span), type)
    if isinstance(value, Literal) and value.value is not None:
        return Literal(span, type, value.value)
    return wrapped(default_of(value.operand.type, span)) if isinstance(value, Convert) else default_of(type, span)


def _caller_information(cx: Context, parameter: Variable, span: Span) -> Expr | None:
    listed = attributes(parameter)
    if "CallerLineNumber" in listed:
        return Literal(span, cx.env.int32, span.line)
    if "CallerMemberName" in listed:
        return Literal(span, cx.env.string, (cx.member.accessor_of or cx.member).name)
    if "CallerFilePath" in listed:
        return cx.refuse(span, "[CallerFilePath]", "pass the text yourself, since a build is the same on every machine")
    return None


def report_failure(cx: Context, failure: Rejection | Ambiguity, actuals: Sequence[Actual], span: Span) -> Invalid:
    """Says nothing if an argument is a mistake already."""
    invalid = failed(span, (actual.value for actual in actuals))
    if any(has_error(actual.value.type) for actual in actuals):
        return invalid
    if isinstance(failure, Ambiguity):
        cx.error(calls.AMBIGUOUS_CALL, span, first=failure.first.member, second=failure.second.member)
    else:
        _report_rejection(cx, failure, actuals, span)
    return invalid


def _report_rejection(cx: Context, rejection: Rejection, actuals: Sequence[Actual], span: Span) -> None:
    member, index = rejection.overload.member, rejection.position
    generics = type_parameters_of(member)
    match rejection.flaw:
        case Flaw.TYPE_ARGUMENT_COUNT:
            cx.error(
                calls.TYPE_ARGUMENT_COUNT if generics else calls.NOT_GENERIC,
                span,
                member=member,
                count=len(generics),
            )
        case Flaw.TOO_MANY | Flaw.TOO_FEW:
            rule = calls.NO_SUCH_CONSTRUCTOR if member.name == ".ctor" else calls.ARGUMENT_COUNT
            cx.error(rule, span, member=member, count=len(actuals), type=rejection.overload.owner)
        case Flaw.MISSING:
            cx.error(calls.ARGUMENT_MISSING, span, member=member, name=member.parameters[index].name)
        case Flaw.UNKNOWN_NAME | Flaw.REPEATED_NAME | Flaw.MISPLACED_NAME:
            value, _, name = actuals[index]
            assert name
            is_named_twice = sum(actual.name == name for actual in actuals) > 1
            rule = calls.ARGUMENT_NAMED_TWICE if is_named_twice else _NAME_RULES[rejection.flaw]
            cx.error(rule, value.span, member=member, name=name)
        case Flaw.INFERENCE:
            cx.error(calls.CANNOT_INFER, span, member=member)
        case Flaw.CONSTRAINT:
            arguments = rejection.type_arguments
            substitution = {**rejection.overload.owner.substitution, **dict(zip(generics, arguments, strict=True))}
            check_constraints(generics, arguments, substitution, display(member), span, cx.bag)
        case Flaw.ARGUMENT:
            _report_argument(cx, rejection, actuals[index])


def _report_argument(cx: Context, rejection: Rejection, actual: Actual) -> None:
    value, number = actual.value, rejection.position + 1
    if rejection.ref.is_writable and actual.ref is not rejection.ref:
        cx.error(calls.ARGUMENT_NEEDS_KEYWORD, value.span, number=number, keyword=rejection.ref.value)
    elif actual.ref not in (RefKind.VALUE, rejection.ref):
        cx.error(calls.ARGUMENT_HAS_KEYWORD, value.span, number=number, keyword=actual.ref.value)
    else:
        source = value.description if isinstance(value, Untyped) else value.type
        member = rejection.overload.member
        hint = conversion_hint(value, rejection.wanted) if actual.ref is RefKind.VALUE else None
        cx.error(
            calls.ARGUMENT_TYPE.with_hint(hint),
            value.span,
            number=number,
            source=source,
            target=rejection.wanted,
            member=member,
        )
