"""Binding an expression whose value is needed."""

from typing import Final

from tree_sitter import Node

from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.exposure import check_exposed
from tsukimi.semantics.binding.meanings import Meaning, MethodGroup, Untyped
from tsukimi.semantics.binding.refusals import FUNCTION_FORMS
from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.type_use import resolve_type
from tsukimi.semantics.locations import receiver_type
from tsukimi.semantics.symbols import ERROR, Access, Method, Namespace, Type
from tsukimi.semantics.tree import Concat, Discard, Expr, FieldAccess, Invalid, Literal, PropertyAccess, Typed
from tsukimi.semantics.type_facts import is_static_class, is_typeless
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import calls, expressions, hints, members, names, type_names, unsupported, variables
from tsukimi_diagnostics.rules.syntax import NEWER_FEATURE

_NEEDS_CHECK: Final = (FieldAccess, PropertyAccess, Discard)


def bind_value(cx: Context, node: Node) -> Expr:
    """The result may still lack a type, as `null` and `default` do."""
    return as_value(cx, cx.bind(node), node)


def bind_operand(cx: Context, node: Node, if_method: Rule = expressions.METHOD_AS_OPERAND) -> Expr:
    """The grammar reads `a + b = c` as `a + (b = c)`, where C# has the sum on the left of the `=`."""
    if node.type == "assignment_expression":
        return cx.error(variables.NOT_ASSIGNABLE, cx.span(node))
    meaning = cx.bind(node)
    if isinstance(meaning, MethodGroup):
        return cx.error(if_method, meaning.span, name=meaning.name)
    return as_value(cx, meaning, node)


def bind_as(cx: Context, node: Node, type: Type) -> Expr:
    """A value that is converted implicitly to `type`."""
    return coerce(cx, bind_towards(cx, node, type), type)


def bind_towards(cx: Context, node: Node, type: Type) -> Expr:
    """A value that is yet to be converted to `type`."""
    if type is ERROR and node.type in FUNCTION_FORMS:
        return Invalid(cx.span(node), ERROR)  # The delegate type has been refused already.
    if type is cx.env.boolean and node.type == "lambda_expression":
        rule = unsupported.DELEGATE_NOT_SUPPORTED.with_hint(hints.GREATER_OR_EQUAL)
        return cx.error(rule, cx.span(node), form=FUNCTION_FORMS[node.type])
    meaning = cx.bind(node)
    if isinstance(meaning, MethodGroup):
        return cx.error(names.METHOD_NOT_CALLED_FOR_VALUE, meaning.span, name=meaning.name, target=type)
    return as_value(cx, meaning, node)


def bind_typed(cx: Context, node: Node) -> Expr:
    """A value that must have a type of its own."""
    return with_own_type(cx, bind_value(cx, node))


def as_value(cx: Context, meaning: Meaning, node: Node) -> Expr:
    if isinstance(meaning, Typed):
        return readable(cx, meaning) if isinstance(meaning, _NEEDS_CHECK) else meaning
    if isinstance(meaning, MethodGroup):
        rule = unsupported.DELEGATE_NOT_SUPPORTED.with_hint(hints.CALL_OR_NAME)
        return cx.error(rule, meaning.span, form=f"using '{meaning.name}' without calling it", name=meaning.name)
    if isinstance(meaning, Namespace):
        return cx.error(names.NAMESPACE_AS_VALUE, cx.span(node), name=meaning)
    return cx.error(names.TYPE_AS_VALUE, cx.span(node), type=meaning)


def readable(cx: Context, value: Expr) -> Expr:
    """Checks that a field, a property or a discard may be read."""
    if isinstance(value, FieldAccess):
        check_exposed(cx, value.field, receiver_type(value), value.span)
    elif isinstance(value, PropertyAccess):
        if not value.property.getter:
            return cx.error(variables.NO_GETTER, value.span, property=value.property)
        check_accessor(cx, value, value.property.getter, variables.GETTER_INACCESSIBLE)
    elif isinstance(value, Discard):
        return cx.error(names.DISCARD_READ, value.span)
    return value


def check_accessor(cx: Context, access: PropertyAccess, accessor: Method, inaccessible: Rule) -> None:
    through = access.receiver.type if access.receiver and not access.through_base else None
    if accessor.access is not Access.PUBLIC and not is_accessible(accessor, cx.scope.type, through):
        cx.error(inaccessible, access.span, property=access.property)
    elif access.through_base and "abstract" in access.property.modifiers:
        cx.error(calls.ABSTRACT_BASE_CALL, access.span, member=access.property)
    else:
        check_exposed(cx, accessor, receiver_type(access), access.span)


def with_own_type(cx: Context, value: Expr) -> Expr:
    """Checks a value that no target will give a type to."""
    if isinstance(value, Untyped):
        return cx.error(value.without_target, value.span)
    if is_typeless(value.type) or value.type is cx.env.void:
        return cx.error(expressions.VALUE_HAS_NO_TYPE, value.span, type=value.type)
    return value


def bind_constant(cx: Context, node: Node, type: Type) -> Literal | None:
    value = bind_as(cx, node, type)
    if not isinstance(value, Literal | Invalid):
        cx.error(expressions.CONSTANT_EXPECTED, value.span)
    return value if isinstance(value, Literal) else None


def bind_type(cx: Context, node: Node) -> Type:
    """The type of a variable or a value, which rules out `void` and static classes."""
    type = resolve_type(node, cx.scope, cx.bag)
    if type is cx.env.void:
        return cx.error(type_names.MISPLACED_VOID, cx.span(node)).type
    if is_static_class(type):
        return cx.error(members.STATIC_CLASS_FIELD, cx.span(node), type=type).type
    return type


def declared_type(cx: Context, node: Node) -> Type | None:
    """None for `var`."""
    return None if node.type == "implicit_type" else bind_type(cx, node)


def as_constant(cx: Context, value: Expr, name: str) -> Literal | None:
    if isinstance(value, Literal):
        return value
    if isinstance(value, Concat) and value.interpolated and all(_is_text(part.value) for part in value.parts):
        cx.error(
            NEWER_FEATURE,
            value.span,
            feature="a constant interpolated string",
            version=10,
            instead="join the parts with '+'",
        )
        return None
    is_object = value.type.is_reference_type and value.type is not cx.env.string
    cx.error(
        expressions.CONSTANT_REFERENCE if is_object else expressions.NOT_CONSTANT,
        value.span,
        name=name,
        type=value.type,
    )
    return None


def _is_text(value: Expr) -> bool:
    return isinstance(value, Literal) and isinstance(value.value, str)
