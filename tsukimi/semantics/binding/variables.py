"""Which variables may be assigned, passed by reference or returned by it."""

from tree_sitter import Node

from tsukimi.semantics.binding.building import copied
from tsukimi.semantics.binding.context import Context, Place
from tsukimi.semantics.binding.exposure import check_exposed
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.values import bind_value, check_accessor
from tsukimi.semantics.declarations.hierarchy import same_type
from tsukimi.semantics.locations import container_of, is_variable, outermost, receiver_type, returned_ref
from tsukimi.semantics.symbols import Field, MethodKind, Origin, RefKind, Type
from tsukimi.semantics.tree import (
    Call,
    Conditional,
    ConversionKind,
    Convert,
    Discard,
    Expr,
    FieldAccess,
    Invalid,
    PropertyAccess,
    This,
    VariableRef,
)
from tsukimi.semantics.type_facts import PRIMITIVES
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import hints, variables


def _may_initialise(cx: Context, receiver: Expr | None) -> bool:
    """Whether this code may still set the readonly state of `receiver`, or of its own type if there is none."""
    method = cx.method
    if receiver is None:
        return method.is_static and (method.kind is MethodKind.CONSTRUCTOR or cx.place is Place.INITIALIZER)
    constructs = method.kind is MethodKind.CONSTRUCTOR or "init" in method.modifiers
    return constructs and isinstance(receiver, This) and not method.is_static


def _readonly_part(cx: Context, value: Expr) -> Expr | None:
    """The variable, this one or one that holds it, that forbids writing."""
    match value:
        case VariableRef(variable=variable):
            return value if variable.is_readonly or variable.ref is RefKind.IN else None
        case FieldAccess(field=field) if "readonly" in field.modifiers:
            if not (field.owner is cx.method.owner and _may_initialise(cx, value.receiver)):
                return value
        case This():
            member = cx.member
            modifiers = member.modifiers | member.owner.modifiers | (member.accessor_of or member).modifiers
            return value if "readonly" in modifiers and not _may_initialise(cx, value) else None
        case Conditional(is_ref=True):
            return _readonly_part(cx, value.when_true) or _readonly_part(cx, value.when_false)
        case Call() | PropertyAccess():
            return value if returned_ref(value) is RefKind.IN else None
    container = container_of(value)
    return container and _readonly_part(cx, container)


def as_receiver(cx: Context, value: Expr) -> Expr:
    """A method or accessor of a struct works on a copy of a readonly variable."""
    type = value.type
    if type.is_reference_type or type.special in PRIMITIVES:
        return value
    # The variable of a `foreach` or a `using` cannot be assigned, yet Roslyn lets its own methods change it.
    if isinstance(value, VariableRef) and value.variable in cx.statement_variables and value.variable.is_readonly:
        return value
    return copied(value) if is_variable(value) and _readonly_part(cx, value) else value


def _report_readonly(cx: Context, target: Expr, part: Expr, *, by_ref: bool) -> Invalid:
    """`part` is the target itself, or the readonly variable that holds it."""
    name: Field | str
    match part:
        case FieldAccess(field=field):
            name, rules = field, variables.STATIC_READONLY_FIELD if field.is_static else variables.READONLY_FIELD
        case VariableRef(variable=variable) if variable in cx.statement_variables:
            name, rules = variable.name, variables.LOOP_VARIABLE
        case VariableRef(variable=variable):
            name, rules = variable.name, variables.READONLY_REFERENCE
        case This():
            name, rules = "this", variables.READONLY_THIS
        case _:
            name, rules = "the result", variables.READONLY_REFERENCE
    if part is target:
        return cx.error(rules.referred_to if by_ref else rules.assigned, target.span, name=name)
    return cx.error(rules.member_referred_to if by_ref else rules.member_assigned, target.span, name=name)


def _report_value(cx: Context, target: Expr, root: Expr, otherwise: Rule) -> Invalid:
    """The target is no variable, because it is `root`, which is only a value, or is a part of that."""
    is_part = root is not target
    match root:
        case Invalid() if not isinstance(root, Untyped):
            return root
        case PropertyAccess() if is_part:
            return cx.error(variables.MODIFIES_COPY, root.span, member=root.property)
        case Call() if is_part:
            return cx.error(variables.MODIFIES_COPY, root.span, member=root.target)
        case Convert(kind=ConversionKind.UNWRAP) if is_part:
            return cx.error(variables.MODIFIES_COPY, root.span, member="Value")
        case Convert(kind=ConversionKind.UNBOX) if is_part:
            return cx.error(variables.MODIFIES_UNBOXED, root.span)
        case This() if otherwise is variables.REF_NEEDS_VARIABLE:
            return cx.error(variables.READONLY_THIS.referred_to, root.span)
        case This():
            return cx.error(variables.READONLY_THIS.assigned, root.span)
    return cx.error(otherwise, target.span)


def assignable(
    cx: Context, target: Expr, *, in_initializer: bool = False, otherwise: Rule = variables.NOT_ASSIGNABLE
) -> Expr:
    """Checks the left side of an assignment. `in_initializer` admits `init` accessors."""
    if isinstance(target, Discard):
        return target
    if isinstance(target, PropertyAccess) and returned_ref(target) is RefKind.VALUE:
        return _settable(cx, target, in_initializer)
    if not is_variable(target):
        return _report_value(cx, target, outermost(target), otherwise)
    if part := _readonly_part(cx, target):
        return _report_readonly(cx, target, part, by_ref=False)
    if isinstance(target, FieldAccess):
        check_exposed(cx, target.field, receiver_type(target), target.span, write=True)
    return target


def _settable(cx: Context, target: PropertyAccess, in_initializer: bool) -> Expr:
    property, receiver = target.property, target.receiver
    if not property.setter:
        if property.backing_field and property.owner is cx.method.owner and _may_initialise(cx, receiver):
            return FieldAccess(target.span, target.type, receiver, property.backing_field, target.owner)
        hint = hints.SET_ACTIVE if property.name in ("activeSelf", "activeInHierarchy") else hints.READ_ONLY_API
        rule = variables.NO_SETTER.with_hint(hint if property.owner.origin is Origin.API else None)
        return cx.error(rule, target.span, property=property)
    if "init" in property.setter.modifiers and not (in_initializer or _may_initialise(cx, receiver)):
        return cx.error(variables.INIT_ONLY, target.span, property=property)
    is_readonly = "readonly" in property.setter.modifiers | property.owner.modifiers
    if receiver and receiver.type.is_value_type and not is_readonly:  # The setter changes the struct.
        original = receiver.operand if isinstance(receiver, Convert) else receiver
        if is_variable(original) and (part := _readonly_part(cx, original)):
            return _report_readonly(cx, target, part, by_ref=False)
        if not is_variable(receiver):
            return _report_value(cx, target, outermost(receiver), variables.NOT_ASSIGNABLE)
    check_accessor(cx, target, property.setter, variables.SETTER_INACCESSIBLE)
    return target


def referable(cx: Context, value: Expr, ref: RefKind) -> Expr:
    """Checks what follows `ref`, `out` or `in`."""
    if not is_variable(value):
        if isinstance(value, PropertyAccess):
            return cx.error(variables.PROPERTY_BY_REF, value.span, property=value.property)
        otherwise = variables.NOT_A_LOCATION if ref is RefKind.IN else variables.REF_NEEDS_VARIABLE
        return _report_value(cx, value, outermost(value), otherwise)
    if ref is not RefKind.IN and (part := _readonly_part(cx, value)):
        return _report_readonly(cx, value, part, by_ref=True)
    return value


def bind_reference(cx: Context, node: Node, type: Type | None, ref: RefKind) -> Expr:
    """Binds `ref x`, where `x` must have exactly the given type."""
    value = referable(cx, bind_value(cx, node.children[-1]), ref)
    if type and not same_type(value.type, type):
        return cx.error(variables.REF_TYPE_DIFFERS, value.span, source=value.type, target=type)
    return value


def why_short_lived(cx: Context, value: Expr) -> Rule | None:
    """Why a reference to this variable may not leave the function."""
    match root := outermost(value):
        case VariableRef(variable=variable) if variable.ref is RefKind.VALUE:
            return variables.RETURNS_PARAMETER if variable in cx.method.parameters else variables.RETURNS_LOCAL
        case VariableRef(variable=variable) if variable in cx.short_lived_refs:
            return variables.RETURNS_SHORT_LIVED_REF
        case This():
            return variables.RETURNS_THIS
        case Conditional():
            return why_short_lived(cx, root.when_true) or why_short_lived(cx, root.when_false)
        case Call(arguments=arguments):
            if any(each.ref is not RefKind.VALUE and why_short_lived(cx, each.value) for each in arguments):
                return variables.RETURNS_SHORT_LIVED_CALL
    return None
