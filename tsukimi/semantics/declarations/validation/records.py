"""The rules that apply only to records."""

from tree_sitter import Node

from tsukimi.semantics.declarations.hierarchy import same_or_unknown
from tsukimi.semantics.declarations.parts import calls_own_constructor
from tsukimi.semantics.declarations.records import inherited_value
from tsukimi.semantics.declarations.validation.findings import report, report_first
from tsukimi.semantics.declarations.validation.signatures import check_parameters, check_signature_types
from tsukimi.semantics.declarations.written import WrittenType
from tsukimi.semantics.member_facts import VIRTUAL_MODIFIERS, span_of
from tsukimi.semantics.symbols import Access, Field, Method, Property, Special, Variable
from tsukimi.syntax.nodes import child_of_type, span
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import declarations as rules
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM


def check_record(source: WrittenType, bag: DiagnosticBag) -> None:
    lists = [(listed, scope) for node, scope in source.parts if (listed := child_of_type(node, "parameter_list"))]
    for extra, scope in lists[1:]:
        bag.report(rules.SECOND_PARAMETER_LIST, span(scope.file, extra))
    for parameter_list, _ in lists[:1]:
        _check_primary_constructor(source, parameter_list, bag)
    for member in source.explicit_members("Clone"):
        report(bag, rules.RECORD_CLONE, member)
    for name in ("ToString", "GetHashCode", "Equals", "PrintMembers"):
        for member in source.explicit_members(name):
            if isinstance(member, Method):
                _check_replacement(member, bag)
    for member in source.explicit_members(".ctor"):
        assert isinstance(member, Method)
        if _takes_own_type(member):
            instead = "remove it, so that `with` copies each field, and put any other copying in a method"
            bag.report(UNSUPPORTED_FORM, span_of(member), form="a record's own copy constructor", instead=instead)
        elif lists and not calls_own_constructor(member):
            report(bag, rules.RECORD_CONSTRUCTOR_SKIPS_PRIMARY, member)


def _check_primary_constructor(source: WrittenType, parameter_list: Node, bag: DiagnosticBag) -> None:
    primary = source.members(".ctor")[-1]
    assert isinstance(primary, Method)
    check_signature_types(primary, bag)
    check_parameters(primary, parameter_list, bag)
    for parameter in primary.parameters:
        _check_positional_member(source, parameter, bag)
    outputs = [parameter.type for parameter in primary.parameters]
    for member in source.explicit_members("Deconstruct"):
        is_primary = isinstance(member, Method) and [each.type for each in member.parameters] == outputs
        if is_primary and member.access is not Access.PUBLIC:
            report(bag, rules.RECORD_MEMBER_NOT_PUBLIC, member)


def _check_replacement(method: Method, bag: DiagnosticBag) -> None:
    """A method that takes the place of one that C# would write must be declared as that one would be."""
    if method.name in ("ToString", "GetHashCode") and not method.parameters:
        if "override" not in method.modifiers:
            report(bag, rules.RECORD_MEMBER_NOT_OVERRIDE, method)
        elif "sealed" in method.modifiers - method.owner.modifiers:
            report(bag, rules.RECORD_MEMBER_SEALED, method)
    elif method.name == "PrintMembers" or (method.name == "Equals" and _takes_own_type(method)):
        may_be_overridden = method.modifiers & VIRTUAL_MODIFIERS or "sealed" in method.owner.modifiers
        objections = (
            (method.name == "Equals" and method.access is not Access.PUBLIC, rules.RECORD_MEMBER_NOT_PUBLIC),
            (not may_be_overridden, rules.RECORD_MEMBER_NOT_VIRTUAL),
            (method.type.special is not Special.BOOLEAN, rules.RECORD_MEMBER_RESULT),
        )
        report_first(bag, objections, method)


def _takes_own_type(method: Method) -> bool:
    return [parameter.type for parameter in method.parameters] == [method.owner.type]


def _check_positional_member(source: WrittenType, parameter: Variable, bag: DiagnosticBag) -> None:
    own = [(member, source.definition.type) for member in source.explicit_members(parameter.name)]
    if found := own[0] if own else inherited_value(source.definition, parameter.name):
        member, holder = found
        type = member.type.substitute(holder.substitution)
        is_readable = isinstance(member, Field) or (isinstance(member, Property) and member.getter)
        if member.is_static or not is_readable or not same_or_unknown(type, parameter.type):
            report(bag, rules.RECORD_MEMBER_MISMATCH, source.definition, member=member, type=parameter.type)
