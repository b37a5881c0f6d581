"""The rules for overrides, abstract members and the implementation of interfaces."""

from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.hierarchy import (
    all_interfaces,
    converts_by_inheritance,
    erase_names,
    listed_interfaces,
    same_or_unknown,
    same_type,
)
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.overriding import (
    Overridable,
    explicitly_implemented,
    hidden_member,
    implementation,
    implicit_candidates,
    interface_implementation,
    same_result,
    seen_from,
)
from tsukimi.semantics.declarations.validation.findings import report, report_first
from tsukimi.semantics.member_facts import VIRTUAL_MODIFIERS
from tsukimi.semantics.spelling import spelling_hint
from tsukimi.semantics.symbols import (
    Access,
    Member,
    Method,
    MethodKind,
    MethodRef,
    NamedType,
    Origin,
    Property,
    RefKind,
    Special,
    TypeDefinition,
    TypeKind,
)
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import generics
from tsukimi_diagnostics.rules import inheritance as rules


def check_inheritance(member: Overridable, bag: DiagnosticBag) -> None:
    if member.explicit_interface:
        _check_explicit(member, member.explicit_interface, bag)
    elif "override" in member.modifiers:
        _check_override(member, bag)
    elif "abstract" in member.owner.modifiers and member.access is not Access.PRIVATE:
        # In a concrete class, the same mistake shows as an abstract member that is not implemented.
        hidden = hidden_member(member)
        if hidden and "abstract" in hidden[0].modifiers:
            report(bag, rules.HIDES_ABSTRACT, member, other=hidden[0])


def _check_override(member: Overridable, bag: DiagnosticBag) -> None:
    hidden = hidden_member(member)
    if hidden is None:
        _report_nothing_to_override(member, bag)
        return
    other, holder = hidden
    result = other.type.substitute(seen_from(member, other, holder))
    is_method = isinstance(member, Method)
    may_narrow = not (isinstance(member, Property) and member.setter) and member.type.is_reference_type
    fits = same_or_unknown(member.type, result) or (may_narrow and converts_by_inheritance(member.type, result))
    objections = (
        (not other.modifiers & VIRTUAL_MODIFIERS, rules.OVERRIDES_NON_VIRTUAL),
        ("sealed" in other.modifiers, rules.OVERRIDES_SEALED),
        (member.access is not other.access, rules.OVERRIDE_CHANGES_ACCESS),
        (_return_ref(member) is not _return_ref(other), rules.OVERRIDE_CHANGES_REF),
        (not fits, rules.OVERRIDE_CHANGES_RESULT if is_method else rules.OVERRIDE_CHANGES_TYPE),
        (_renames_tuples(member, member.owner.type, other, holder), rules.OVERRIDE_CHANGES_TUPLE_NAMES),
    )
    is_faulty = report_first(bag, objections, member, other=other, type=result, access=_access_keywords(other.access))
    if not is_faulty and isinstance(member, Property):
        for accessor in member.accessors:
            _check_accessor_override(accessor, other, bag)


def _check_accessor_override(accessor: Method, property: Member, bag: DiagnosticBag) -> None:
    hidden = hidden_member(accessor)
    if hidden is None:
        rule = rules.NO_GETTER_TO_OVERRIDE if accessor.kind is MethodKind.GETTER else rules.NO_SETTER_TO_OVERRIDE
        report(bag, rule, accessor, other=property)
        return
    other, _ = hidden
    objections = (
        (accessor.access is not other.access, rules.OVERRIDE_CHANGES_ACCESS),
        ("init" in accessor.modifiers ^ other.modifiers, rules.OVERRIDE_CHANGES_INIT),
    )
    report_first(bag, objections, accessor, other=other, access=_access_keywords(other.access))


def _access_keywords(access: Access) -> str:
    return access.name.lower().replace("_", " ")


def _return_ref(member: Method | Property) -> RefKind:
    method = member if isinstance(member, Method) else member.getter
    return method.return_ref if method else RefKind.VALUE


def _renames_tuples(member: Method | Property, own: NamedType, other: Method | Property, holder: NamedType) -> bool:
    """A signature may drop all of its tuples' element names, but not change them."""
    theirs = seen_from(member, other, holder)
    pairs = [
        (member.type, other.type),
        *((one.type, two.type) for one, two in zip(member.parameters, other.parameters, strict=True)),
    ]
    pairs = [(one.substitute(own.substitution), two.substitute(theirs)) for one, two in pairs]
    has_names = any(one is not erase_names(one) for one, _ in pairs)
    return has_names and any(one is not two and same_type(one, two) for one, two in pairs)


def _report_nothing_to_override(member: Method | Property, bag: DiagnosticBag) -> None:
    sources = [ancestor.definition.source for ancestor in member.owner.type.lineage()[1:]]
    namesakes = [
        each for source in sources for each in source.members(member.name) if is_accessible(each, member.owner)
    ]
    if namesakes and not isinstance(namesakes[0], type(member)):
        rule = rules.OVERRIDES_NON_METHOD if isinstance(member, Method) else rules.OVERRIDES_NON_PROPERTY
        report(bag, rule, member, other=namesakes[0])
        return
    if causes := member.owner.source.table.unknown_base_diagnostics(member.owner.type):
        bag.add_missing(causes)
        return
    if namesakes:
        instead = f"give it the parameters of '{display(namesakes[0])}', or remove `override`"
    elif member.owner.type.is_behaviour and member.owner.source.table.event(member.name):
        instead = "remove `override`: Unity finds this event by its name"
    elif spelling := spelling_hint(member.name, (name for source in sources for name in source.names())):
        instead = spelling
    else:
        instead = "remove `override`, or declare a virtual member like it in the base class"
    report(bag, rules.NOTHING_TO_OVERRIDE, member, instead=instead)


def _check_explicit(member: Overridable, interface: NamedType, bag: DiagnosticBag) -> None:
    own, implemented = member.owner.type, explicitly_implemented(member)
    objections = (
        (not any(same_type(each, interface) for each in listed_interfaces(own)), rules.EXPLICIT_NOT_LISTED),
        (implemented is None or not same_result(member, own, implemented, interface), rules.EXPLICIT_NOT_MEMBER),
    )
    if not report_first(bag, objections, member, type=own, interface=interface) and isinstance(member, Property):
        for accessor in member.accessors:
            if explicitly_implemented(accessor) is None:
                report(bag, rules.EXPLICIT_EXTRA_ACCESSOR, accessor, interface=interface)


def check_completeness(definition: TypeDefinition, faulty: set[str], bag: DiagnosticBag) -> None:
    """Whether a type implements all that it must. `faulty` names the members that already have a message."""
    if definition.kind not in (TypeKind.CLASS, TypeKind.STRUCT):
        return
    own = definition.type
    for interface in listed_interfaces(own):
        for wanted in _methods(interface, faulty):
            if wanted.modifiers & VIRTUAL_MODIFIERS and not wanted.explicit_interface:
                _check_implemented(wanted, interface, own, bag)
    if "abstract" not in definition.modifiers:
        for ancestor in own.lineage()[1:]:
            if "abstract" in ancestor.definition.modifiers and ancestor.definition.origin is not Origin.API:
                _check_abstract_members(ancestor, own, faulty, bag)


def _check_abstract_members(ancestor: NamedType, own: NamedType, faulty: set[str], bag: DiagnosticBag) -> None:
    for wanted in _methods(ancestor, faulty):
        if "abstract" in wanted.modifiers and implementation(MethodRef(wanted, ancestor), own).method is wanted:
            report(bag, rules.ABSTRACT_NOT_IMPLEMENTED, own.definition, type=own, other=_shown(wanted, ancestor))


def _methods(type: NamedType, left_out: set[str]) -> list[Method]:
    methods = (member for member in type.definition.source.all_members() if isinstance(member, Method))
    return [method for method in methods if (method.accessor_of or method).name not in left_out]


def _shown(method: Method, holder: NamedType) -> str:
    return display(MethodRef(method, holder, method.type_parameters))


def _check_implemented(wanted: Method, interface: NamedType, own: NamedType, bag: DiagnosticBag) -> None:
    other = _shown(wanted, interface)
    if found := interface_implementation(wanted, interface, own):
        method, holder = found
        objections = (
            ("init" in method.modifiers ^ wanted.modifiers, rules.IMPLEMENTATION_CHANGES_INIT),
            (_renames_tuples(method, holder, wanted, interface), rules.IMPLEMENTATION_CHANGES_TUPLE_NAMES),
            (_needs_explicit(wanted, method), rules.IMPLEMENTATION_NOT_EXPLICIT),
            (_constraints_differ(method, holder, wanted, interface), generics.IMPLEMENTATION_CONSTRAINTS_DIFFER),
        )
        report_first(bag, objections, method if holder is own else own.definition, member=method, other=other)
        return
    if any(
        ancestor.definition.origin is Origin.API and interface in all_interfaces(ancestor) for ancestor in own.lineage()
    ):
        return  # The API's declarations leave out what Udon cannot call.
    rule = rules.INTERFACE_NOT_IMPLEMENTED
    near = next((each for holder in own.lineage() for each in implicit_candidates(holder, wanted, interface)), None)
    if near and near.is_static:
        rule = rules.IMPLEMENTATION_IS_STATIC
    elif near and near.access is not Access.PUBLIC:
        is_accessor_at_fault = near.accessor_of and near.accessor_of.access is Access.PUBLIC
        rule = rules.ACCESSOR_NOT_PUBLIC if is_accessor_at_fault else rules.IMPLEMENTATION_NOT_PUBLIC
    elif near:
        rule = rules.IMPLEMENTATION_RESULT_DIFFERS
    report(bag, rule, own.definition, type=own, member=near, other=other)


def _needs_explicit(wanted: Method, method: Method) -> bool:
    return wanted.access is not Access.PUBLIC and method is not wanted and not method.explicit_interface


def _constraints_differ(method: Method, holder: NamedType, wanted: Method, interface: NamedType) -> bool:
    theirs = seen_from(method, wanted, interface)
    return any(
        one.keywords != two.keywords
        or {bound.substitute(holder.substitution) for bound in one.constraints}
        != {bound for each in two.constraints if (bound := each.substitute(theirs)).special is not Special.OBJECT}
        for one, two in zip(method.type_parameters, wanted.type_parameters, strict=True)
    )
