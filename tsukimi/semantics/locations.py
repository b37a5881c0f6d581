"""Which expressions name a variable, and which only give a value."""

from tsukimi.semantics.declarations.hierarchy import same_type
from tsukimi.semantics.symbols import RefKind, Type, Variable
from tsukimi.semantics.tree import (
    Assign,
    Call,
    Conditional,
    ElementAccess,
    Expr,
    FieldAccess,
    PropertyAccess,
    This,
    TupleElement,
    VariableRef,
)


def container_of(value: Expr) -> Expr | None:
    """The struct or tuple that holds this field."""
    if isinstance(value, TupleElement):
        return value.tuple
    if isinstance(value, FieldAccess) and value.receiver and not value.receiver.type.is_reference_type:
        return value.receiver
    return None


def outermost(value: Expr) -> Expr:
    while container := container_of(value):
        value = container
    return value


def returned_ref(value: Expr) -> RefKind:
    if isinstance(value, Call):
        return value.target.method.return_ref
    if isinstance(value, PropertyAccess) and value.property.getter:
        return value.property.getter.return_ref
    return RefKind.VALUE


def is_variable(value: Expr) -> bool:
    match root := outermost(value):
        case VariableRef() | ElementAccess() | FieldAccess():
            return True
        case This():
            return root.type.is_value_type
        case Conditional() | Assign():
            return root.is_ref
    return returned_ref(root) is not RefKind.VALUE


def is_passed_in_place(value: Expr, parameter: Variable, type: Type) -> bool:
    """An `in` parameter refers to a variable of its own type, even where the argument does not say `in`."""
    return parameter.ref is RefKind.IN and is_variable(value) and same_type(value.type, type)


def receiver_type(access: FieldAccess | PropertyAccess) -> Type:
    return access.receiver.type if access.receiver else access.owner
