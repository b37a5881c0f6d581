"""Which member hides, overrides or implements which."""

from collections.abc import Sequence
from typing import TypeVar, cast

from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.hierarchy import (
    all_interfaces,
    listed_interfaces,
    same_or_unknown,
    same_type,
    varies_to,
)
from tsukimi.semantics.member_facts import VIRTUAL_MODIFIERS, type_parameters_of
from tsukimi.semantics.symbols import (
    Access,
    Method,
    MethodKind,
    MethodRef,
    NamedType,
    Origin,
    Property,
    Substitution,
    TypeKind,
)

Overridable = TypeVar("Overridable", bound=Method | Property)


def seen_from(member: Method | Property, other: Method | Property, holder: NamedType) -> Substitution:
    """What puts the signature of `other`, a member of `holder`, in the terms of `member`."""
    if isinstance(member, Method) and isinstance(other, Method) and other.type_parameters:
        return {**holder.substitution, **dict(zip(other.type_parameters, member.type_parameters, strict=False))}
    return holder.substitution


def same_signature(member: Method | Property, own: NamedType, other: Method | Property, holder: NamedType) -> bool:
    """Whether a member of `own` and one of `holder` take the same type parameters and parameters."""
    if len(member.parameters) != len(other.parameters):
        return False
    if len(type_parameters_of(member)) != len(type_parameters_of(other)):
        return False
    theirs = seen_from(member, other, holder)
    return all(
        one.ref is two.ref and same_or_unknown(one.type.substitute(own.substitution), two.type.substitute(theirs))
        for one, two in zip(member.parameters, other.parameters, strict=True)
    )


def hidden_member(member: Overridable) -> tuple[Overridable, NamedType] | None:
    """The nearest accessible member of a base class with the same signature, and that base class."""
    own = member.owner.type
    for ancestor in own.lineage()[1:]:
        for other in _namesakes(ancestor, member):
            if same_signature(member, own, other, ancestor) and is_accessible(other, member.owner):
                return other, ancestor
        if _is_hidden_by_another_kind(member, ancestor):
            break
    return None


def _is_hidden_by_another_kind(member: Method | Property, ancestor: NamedType) -> bool:
    """A field, say, hides every inherited method of its name."""
    named = ancestor.definition.source.members(member.name) if ancestor.definition.origin is Origin.USER else ()
    return any(not isinstance(each, member.__class__) and is_accessible(each, member.owner) for each in named)


def overridden(member: Overridable) -> Overridable | None:
    """The method, accessor or property that an `override` directly replaces."""
    hidden = hidden_member(member) if "override" in member.modifiers else None
    return hidden[0] if hidden and hidden[0].modifiers & VIRTUAL_MODIFIERS else None


def _first_declaration(member: Overridable) -> Overridable:
    """The virtual or abstract member at the root of a chain of overrides."""
    while replaced := overridden(member):
        member = replaced
    return member


def _namesakes(type: NamedType, member: Overridable) -> list[Overridable]:
    """The members of `type` with the name and kind of `member`."""
    source = type.definition.source
    found: Sequence[object]
    if isinstance(member, Method) and member.accessor_of:
        properties = [each for each in source.members(member.accessor_of.name) if isinstance(each, Property)]
        found = [_like_accessor(each, member) for each in properties]
    else:
        found = source.members(member.name)
    return [cast(Overridable, each) for each in found if isinstance(each, member.__class__)]


def _like_accessor(property: Property, accessor: Method) -> Method | None:
    return property.getter if accessor.kind is MethodKind.GETTER else property.setter


def implementation(target: MethodRef, concrete: NamedType) -> MethodRef:
    """The method that a virtual or interface call of `target` runs on an instance of `concrete`."""
    if target.owner.kind is TypeKind.INTERFACE:
        mapped = interface_implementation(target.method, target.owner, concrete)
        if mapped is None:
            return target
        target = MethodRef(*mapped, target.type_arguments)
    if target.method.modifiers & VIRTUAL_MODIFIERS:
        root = _first_declaration(target.method)
        for ancestor in concrete.lineage():
            for candidate in _namesakes(ancestor, root):
                if _first_declaration(candidate) is root:
                    return MethodRef(candidate, ancestor, target.type_arguments)
    return target


def interface_implementation(
    wanted: Method, interface: NamedType, concrete: NamedType
) -> tuple[Method, NamedType] | None:
    """The method to which `concrete` maps an interface's, before virtual dispatch."""
    implemented = all_interfaces(concrete)
    if not any(same_type(each, interface) for each in implemented):
        interface = next((each for each in implemented if varies_to(each, interface)), interface)
    lineage = concrete.lineage()
    # A class that only inherits an interface does not change its mapping, whatever members it declares.
    while lineage and not any(same_type(each, interface) for each in listed_interfaces(lineage[0])):
        del lineage[0]
    for holder in lineage:
        for candidate in _explicit_namesakes(holder, wanted, interface):
            return candidate, holder
        for candidate in implicit_candidates(holder, wanted, interface):
            is_offered = candidate.access is Access.PUBLIC and not candidate.is_static
            if is_offered and same_result(wanted, interface, candidate, holder):
                return candidate, holder
    defaults = [(each, holder) for holder in implemented for each in _explicit_namesakes(holder, wanted, interface)]
    for candidate, holder in defaults:
        if not any(holder in all_interfaces(other) for _, other in defaults):
            return None if "abstract" in candidate.modifiers else (candidate, holder)
    return None if "abstract" in wanted.modifiers else (wanted, interface)


def implicit_candidates(holder: NamedType, wanted: Method, interface: NamedType) -> list[Method]:
    return [each for each in _namesakes(holder, wanted) if same_signature(wanted, interface, each, holder)]


def same_result(member: Method | Property, own: NamedType, other: Method | Property, holder: NamedType) -> bool:
    if isinstance(member, Method) and isinstance(other, Method) and member.return_ref is not other.return_ref:
        return False
    theirs = other.type.substitute(seen_from(member, other, holder))
    return same_or_unknown(member.type.substitute(own.substitution), theirs)


def _explicit_namesakes(holder: NamedType, wanted: Method, interface: NamedType) -> Sequence[Method]:
    if holder.definition.origin is Origin.API:
        return ()
    return [
        member
        for member in holder.definition.source.all_members()
        if isinstance(member, Method)
        and member.explicit_interface
        and member.name == wanted.name
        and same_type(member.explicit_interface.substitute(holder.substitution), interface)
        and same_signature(wanted, interface, member, holder)
    ]


def explicitly_implemented(member: Overridable) -> Overridable | None:
    """The interface's member that an explicit implementation names."""
    interface = member.explicit_interface
    if interface is None:
        return None
    own = member.owner.type
    return next((each for each in _namesakes(interface, member) if same_signature(member, own, each, interface)), None)
