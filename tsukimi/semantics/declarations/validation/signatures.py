"""The rules for parameters, type parameters and the types in a signature."""

from collections.abc import Sequence
from typing import Final

from tree_sitter import Node

from tsukimi.semantics.declarations.constraints import check_well_formed
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.objections import first_broken
from tsukimi.semantics.declarations.parts import is_primary_constructor, parameter_parts
from tsukimi.semantics.declarations.reserved_names import INDEXER
from tsukimi.semantics.declarations.validation.findings import Symbol, check_as_accessible, report_first
from tsukimi.semantics.member_facts import span_of, type_parameters_of
from tsukimi.semantics.symbols import (
    ERROR,
    ArrayType,
    Field,
    Member,
    Method,
    MethodKind,
    Property,
    Special,
    TypeDefinition,
    TypeKind,
    TypeParameter,
    Variable,
)
from tsukimi.semantics.type_facts import is_static_class
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import declarations, generics
from tsukimi_diagnostics.rules import members as rules
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM

_UNSUPPORTED_MODIFIERS: Final = {
    "async": "split the method, and continue it with SendCustomEventDelayedSeconds or SendCustomEventDelayedFrames",
    "unsafe": "remove `unsafe`, and use arrays and `ref` parameters in place of pointers",
    "fixed": "use an ordinary array",
    "extern": "give the member a body, since Udon cannot call native code",
}
_PARAMETER_MODIFIERS: Final = [
    frozenset(each.split()) for each in ("", "ref", "out", "in", "params", "this", "this ref", "this in")
]


def check_supported_modifiers(symbol: Symbol, bag: DiagnosticBag) -> None:
    for modifier, instead in _UNSUPPORTED_MODIFIERS.items():
        # On anything but a method, `async` is not C#, and has its own message.
        if modifier in symbol.modifiers and (modifier != "async" or isinstance(symbol, Method)):
            bag.report(UNSUPPORTED_FORM, span_of(symbol), form=f"`{modifier}`", instead=instead)


def check_type_parameters(
    parameters: Sequence[TypeParameter], owner: Method | TypeDefinition, bag: DiagnosticBag
) -> None:
    may_vary = isinstance(owner, TypeDefinition) and owner.kind in (TypeKind.INTERFACE, TypeKind.DELEGATE)
    for position, parameter in enumerate(parameters):
        assert parameter.span
        if any(earlier.name == parameter.name for earlier in parameters[:position]):
            bag.report(generics.DUPLICATE_TYPE_PARAMETER, parameter.span, name=parameter.name)
        elif parameter.name == owner.name and isinstance(owner, TypeDefinition):
            bag.report(generics.TYPE_PARAMETER_NAMED_AS_OWNER, parameter.span, name=parameter.name)
        elif parameter.keywords & {"in", "out"} and not may_vary:
            bag.report(generics.MISPLACED_VARIANCE, parameter.span)
        for bound in parameter.constraints:
            check_well_formed(bound, parameter.span, bag)
            if _is_seen_from_outside(owner):
                check_as_accessible(bound, owner, generics.LESS_ACCESSIBLE_CONSTRAINT, bag)


def _is_seen_from_outside(symbol: Symbol) -> bool:
    if isinstance(symbol, Method) and symbol.kind is MethodKind.LOCAL_FUNCTION:
        return False
    return not (isinstance(symbol, Method | Property) and symbol.explicit_interface)


def check_signature_types(member: Member, bag: DiagnosticBag) -> None:
    void = rules.VOID_FIELD if isinstance(member, Field) else rules.VOID_PROPERTY
    static = rules.STATIC_CLASS_FIELD if isinstance(member, Field) else rules.STATIC_CLASS_RESULT
    is_void = member.type.special is Special.VOID and not isinstance(member, Method)
    if not report_first(bag, ((is_void, void), (is_static_class(member.type), static)), member, type=member.type):
        check_well_formed(member.type, span_of(member), bag)
    if isinstance(member, Field):
        check_as_accessible(member.type, member, rules.LESS_ACCESSIBLE_FIELD_TYPE, bag)
    elif isinstance(member, Method | Property) and _is_seen_from_outside(member):
        for_result, for_parameter = _accessibility_rules(member)
        check_as_accessible(member.type, member, for_result, bag)
        for parameter in member.parameters:
            check_as_accessible(parameter.type, member, for_parameter, bag)


def _accessibility_rules(member: Method | Property) -> tuple[Rule, Rule]:
    if isinstance(member, Property):
        result = rules.LESS_ACCESSIBLE_ELEMENT if member.name == INDEXER else rules.LESS_ACCESSIBLE_PROPERTY_TYPE
        return result, rules.LESS_ACCESSIBLE_INDEX
    if member.kind is MethodKind.OPERATOR:
        return rules.LESS_ACCESSIBLE_OPERATOR_RESULT, rules.LESS_ACCESSIBLE_OPERAND
    return rules.LESS_ACCESSIBLE_RESULT, rules.LESS_ACCESSIBLE_PARAMETER


def check_parameters(member: Method | Property, parameter_list: Node | None, bag: DiagnosticBag) -> None:
    parameters = member.parameters
    kind = member.kind if isinstance(member, Method) else None
    type_parameters = [each.name for each in type_parameters_of(member)]
    takes_only_values = kind in (None, MethodKind.OPERATOR) or is_primary_constructor(member)
    for position, (parameter, parts) in enumerate(zip(parameters, parameter_parts(parameter_list), strict=True)):
        assert parameter.span
        earlier, modifiers = parameters[:position], parts.modifiers
        by_ref, is_this = parameter.ref.is_writable, "this" in modifiers
        is_required = not parameter.is_optional and not parameter.is_params
        objections = (
            (
                frozenset(modifiers) not in _PARAMETER_MODIFIERS or len(set(modifiers)) < len(modifiers),
                rules.CONFLICTING_PARAMETER_MODIFIERS,
            ),
            (any(each.name == parameter.name for each in earlier), rules.DUPLICATE_PARAMETER),
            (parameter.name in type_parameters, rules.PARAMETER_NAMED_AS_TYPE_PARAMETER),
            (parameter.type.special is Special.VOID, rules.VOID_PARAMETER),
            (is_static_class(parameter.type), rules.STATIC_CLASS_PARAMETER),
            (is_this and kind is not MethodKind.ORDINARY, rules.MISPLACED_THIS),
            (is_this and position, rules.THIS_NOT_FIRST),
            (is_this and parameter.is_optional, rules.OPTIONAL_THIS),
            (by_ref and takes_only_values, declarations.MISPLACED_REF_PARAMETER),
            (by_ref and parameter.is_optional, rules.OPTIONAL_BY_REF),
            (parameter.is_params and parameter is not parameters[-1], rules.PARAMS_NOT_LAST),
            (parameter.is_params and not _is_one_dimensional(parameter), rules.PARAMS_NOT_ARRAY),
            (is_required and earlier and earlier[-1].is_optional, rules.REQUIRED_AFTER_OPTIONAL),
        )
        if rule := first_broken(objections):
            bag.report(rule, parameter.span, name=parameter.name, type=display(parameter.type))
        else:
            check_well_formed(parameter.type, parameter.span, bag)


def _is_one_dimensional(parameter: Variable) -> bool:
    return parameter.type is ERROR or (isinstance(parameter.type, ArrayType) and parameter.type.rank == 1)
