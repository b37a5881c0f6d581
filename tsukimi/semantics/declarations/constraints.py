"""Test type arguments against the constraints of their type parameters."""

from collections.abc import Sequence
from typing import Final

from tsukimi.semantics.declarations.hierarchy import converts_by_inheritance, same_type
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.member_facts import default_constructor, instance_field_types
from tsukimi.semantics.symbols import (
    ERROR,
    Access,
    ArrayType,
    NamedType,
    NullableType,
    Origin,
    Special,
    Substitution,
    TupleType,
    Type,
    TypeParameter,
)
from tsukimi.semantics.type_facts import components, is_plain_value_type, is_static_class
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import type_names as rules

_MAX_STRUCTS: Final = 256  # Where the search stops, since a generic struct that contains itself never ends.


def check_well_formed(type: Type, where: Span, bag: DiagnosticBag) -> bool:
    """Whether every type that `type` is built from may stand where it does."""
    parts = components(type)
    if not all(check_well_formed(component, where, bag) for component in parts):
        return False
    if parts and isinstance(type, NamedType):
        definition = type.definition
        definition.source.header()  # Binds the constraints.
        return check_constraints(
            definition.type_parameters, type.arguments, type.substitution, display(definition), where, bag
        )
    for component in parts:
        if component.special is Special.VOID:
            bag.report(rules.MISPLACED_VOID, where)
            return False
        if is_static_class(component):
            rule = rules.STATIC_ARRAY_ELEMENT if isinstance(type, ArrayType) else rules.STATIC_TYPE_ARGUMENT
            bag.report(rule, where, argument=display(component))
            return False
    return True


def satisfies_constraints(
    parameters: Sequence[TypeParameter], arguments: Sequence[Type], substitution: Substitution
) -> bool:
    return not any(_violation(*pair, substitution) for pair in zip(parameters, arguments, strict=True))


def check_constraints(
    parameters: Sequence[TypeParameter],
    arguments: Sequence[Type],
    substitution: Substitution,
    owner: str,
    where: Span,
    bag: DiagnosticBag,
) -> bool:
    """Report the first argument that does not fit its parameter. `owner` names the generic type or method."""
    for parameter, argument in zip(parameters, arguments, strict=True):
        if violation := _violation(parameter, argument, substitution):
            rule, bound = violation
            details = {"argument": display(argument), "parameter": parameter.name, "bound": display(bound)}
            bag.report(rule, where, owner=owner, **details)
            return False
    return True


def _violation(parameter: TypeParameter, argument: Type, substitution: Substitution) -> tuple[Rule, Type] | None:
    """The rule that the argument breaks, and the type that its message calls the bound."""
    if argument is parameter or argument is ERROR:
        return None
    keywords = parameter.keywords
    if argument.special is Special.VOID:
        return rules.MISPLACED_VOID, argument
    if is_static_class(argument):
        return rules.STATIC_TYPE_ARGUMENT, argument
    if "class" in keywords and not argument.is_reference_type:
        return rules.REFERENCE_TYPE_NEEDED, argument
    if "unmanaged" in keywords and not (is_plain_value_type(argument) and _is_unmanaged(argument, set())):
        return rules.UNMANAGED_TYPE_NEEDED, argument
    if "struct" in keywords and not is_plain_value_type(argument):
        return rules.VALUE_TYPE_NEEDED, argument
    for constraint in parameter.constraints:
        bound = constraint.substitute(substitution)
        if rule := _why_outside_bound(argument, bound):
            return rule, bound
    if "new" in keywords and not _has_default_constructor(argument):
        return rules.CONSTRUCTOR_NEEDED, argument
    return None


def _why_outside_bound(argument: Type, bound: Type) -> Rule | None:
    if isinstance(argument, NullableType) and argument is not bound:
        return None if bound.special in (Special.OBJECT, Special.VALUE_TYPE) else rules.NULLABLE_MISSES_CONSTRAINT
    if converts_by_inheritance(argument, bound) or _is_tuple_interface(argument, bound):
        return None
    if isinstance(argument, TypeParameter):
        return rules.TYPE_PARAMETER_MISSES_CONSTRAINT
    return rules.VALUE_MISSES_CONSTRAINT if argument.is_value_type else rules.CLASS_MISSES_CONSTRAINT


def _is_tuple_interface(argument: Type, bound: Type) -> bool:
    """A tuple is `IEquatable` and `IComparable` with its own type."""
    if not (isinstance(argument, TupleType) and isinstance(bound, NamedType)):
        return False
    is_comparison = bound.definition.full_name in ("System.IEquatable", "System.IComparable")
    return is_comparison and all(same_type(other, argument) for other in bound.arguments)


def _has_default_constructor(type: Type) -> bool:
    if type.is_value_type:
        return True
    if isinstance(type, TypeParameter):
        return "new" in type.keywords
    if not isinstance(type, NamedType) or "abstract" in type.definition.modifiers:
        return False
    constructor = default_constructor(type)
    return type.special is Special.OBJECT or (constructor is not None and constructor.method.access is Access.PUBLIC)


def _is_unmanaged(type: Type, seen: set[Type]) -> bool:
    if isinstance(type, TypeParameter):
        return "unmanaged" in type.keywords
    if not type.is_value_type or type in seen or len(seen) > _MAX_STRUCTS:
        return type.is_value_type
    seen.add(type)
    if not isinstance(type, NamedType):
        parts = list(components(type))
    else:
        parts = [] if type.definition.origin is Origin.API else [held for _, held in instance_field_types(type)]
    return all(_is_unmanaged(part, seen) for part in parts)
