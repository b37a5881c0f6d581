"""The rules that apply only to records."""

from tsukimi.semantics.declarations.hierarchy import same_type
from tsukimi.semantics.declarations.parts import constructor_initializer
from tsukimi.semantics.declarations.records import inherited_value
from tsukimi.semantics.declarations.validation.findings import report, report_first
from tsukimi.semantics.declarations.validation.signatures import check_parameters, check_signature_types
from tsukimi.semantics.declarations.written import WrittenType
from tsukimi.semantics.member_facts import VIRTUAL_MODIFIERS, span_of
from tsukimi.semantics.symbols import ERROR, Access, Field, Method, Property, Special, Variable
from tsukimi.syntax.nodes import child_of_type, span
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import declarations as rules
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM


def check_record(source: WrittenType, bag: DiagnosticBag) -> None:
    definition = source.definition
    lists = [(listed, scope) for node, scope in source.parts if (listed := child_of_type(node, "parameter_list"))]
    for extra, scope in lists[1:]:
        bag.report(rules.SECOND_PARAMETER_LIST, span(scope.file, extra))
    if lists:
        primary = source.members(".ctor")[-1]
        assert isinstance(primary, Method)
        check_signature_types(primary, bag)
        check_parameters(primary, lists[0][0], bag)
        for parameter in primary.parameters:
            _check_positional_member(source, parameter, bag)
        outputs = [parameter.type for parameter in primary.parameters]
        for member in source.explicit_members("Deconstruct"):
            is_primary = isinstance(member, Method) and [each.type for each in member.parameters] == outputs
            if is_primary and member.access is not Access.PUBLIC:
                report(bag, rules.RECORD_MEMBER_NOT_PUBLIC, member)
    for member in source.explicit_members("Clone"):
        report(bag, rules.RECORD_CLONE, member)
    for member in (*source.explicit_members("ToString"), *source.explicit_members("GetHashCode")):
        if isinstance(member, Method) and not member.parameters and "override" not in member.modifiers:
            report(bag, rules.RECORD_MEMBER_NOT_OVERRIDE, member)
    for member in (*source.explicit_members("Equals"), *source.explicit_members("PrintMembers")):
        if isinstance(member, Method) and (member.name == "PrintMembers" or _takes_own_type(member)):
            may_be_overridden = member.modifiers & VIRTUAL_MODIFIERS or "sealed" in definition.modifiers
            objections = (
                (member.name == "Equals" and member.access is not Access.PUBLIC, rules.RECORD_MEMBER_NOT_PUBLIC),
                (not may_be_overridden, rules.RECORD_MEMBER_NOT_VIRTUAL),
                (member.type.special is not Special.BOOLEAN, rules.RECORD_MEMBER_RESULT),
            )
            report_first(bag, objections, member)
    for member in source.explicit_members(".ctor"):
        assert isinstance(member, Method)
        if _takes_own_type(member):
            instead = "remove it, so that `with` copies each field, and put any other copying in a method"
            bag.report(UNSUPPORTED_FORM, span_of(member), form="a record's own copy constructor", instead=instead)
        elif lists and not ((call := constructor_initializer(member)) and child_of_type(call, "this")):
            report(bag, rules.RECORD_CONSTRUCTOR_SKIPS_PRIMARY, member)


def _takes_own_type(method: Method) -> bool:
    return [parameter.type for parameter in method.parameters] == [method.owner.type]


def _check_positional_member(source: WrittenType, parameter: Variable, bag: DiagnosticBag) -> None:
    own = [(member, source.definition.type) for member in source.explicit_members(parameter.name)]
    if found := own[0] if own else inherited_value(source.definition, parameter.name):
        member, holder = found
        type = member.type.substitute(holder.substitution)
        is_readable = isinstance(member, Field) or (isinstance(member, Property) and member.getter)
        if (
            member.is_static
            or not is_readable
            or not (ERROR in (type, parameter.type) or same_type(type, parameter.type))
        ):
            report(bag, rules.RECORD_MEMBER_MISMATCH, source.definition, member=member, type=parameter.type)
