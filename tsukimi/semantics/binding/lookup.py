"""Member lookup: what a name means in a type, given inheritance, hiding and accessibility."""

from typing import NamedTuple

from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import supertypes
from tsukimi.semantics.binding.environment import Environment, remembered
from tsukimi.semantics.binding.meanings import Overload
from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.overriding import overridden
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import (
    ArrayType,
    Field,
    Member,
    Method,
    NamedType,
    Property,
    Special,
    Type,
    TypeDefinition,
    TypeKind,
)


class ValueMember(NamedTuple):
    member: Field | Property
    owner: NamedType


class Found(NamedTuple):
    """What a name means in a type. At most one of the first four fields is set."""

    overloads: tuple[Overload, ...] = ()  # Methods or indexers.
    value: ValueMember | None = None
    is_type: bool = False
    inaccessible: Member | None = None
    rival: Member | None = None  # Set with `value`, where two interfaces both supply the name.


def searched_types(env: Environment, type: Type) -> list[NamedType]:
    """The types whose members a value of this type has. Each comes before those whose members it hides."""
    if isinstance(type, NamedType) and type.kind is not TypeKind.INTERFACE:
        return type.lineage()
    found = [ancestor for ancestor in (type, *supertypes(env, type)) if isinstance(ancestor, NamedType)]
    if isinstance(type, ArrayType):
        return [ancestor for ancestor in found if ancestor.kind is not TypeKind.INTERFACE]
    # A class constraint hides what an interface constraint offers, and an interface hides what it extends.
    return sorted(found, key=lambda each: (_search_order(each), -len(supertypes(env, each))))


def _search_order(type: NamedType) -> int:
    """Classes come first, then interfaces, and `object` last."""
    if type.special in (Special.OBJECT, Special.VALUE_TYPE):
        return 2
    return 1 if type.kind is TypeKind.INTERFACE else 0


def find_members(cx: Context, type: Type, name: str, *, through: Type | None = None, invoked: bool = False) -> Found:
    """What the code being bound can see under `name`. Where the name is `invoked`, only methods count.

    `through` is the type of the value before the dot, which decides whether a protected member is accessible.
    """
    return _find_members(cx.env, type, name, cx.scope.type, through, invoked)


def find_public_members(env: Environment, type: Type, name: str) -> Found:
    """What code outside any type could see."""
    within, through, invoked = None, None, False
    return _find_members(env, type, name, within, through, invoked)


@remembered
def _find_members(
    env: Environment, type: Type, name: str, within: TypeDefinition | None, through: Type | None, invoked: bool
) -> Found:
    overloads: list[Overload] = []
    replaced: set[Member] = set()
    inaccessible = None
    owners = searched_types(env, type)
    for owner in owners:
        for member in owner.definition.source.members(name):
            if isinstance(member, TypeDefinition):
                if not overloads and not invoked:
                    return Found(is_type=True)
            elif member in replaced or (invoked and not isinstance(member, Method)):
                continue
            elif not is_accessible(member, within, None if member.is_static else through):
                inaccessible = inaccessible or member
            elif isinstance(member, Method | Property):
                chain = _override_chain(member)
                if isinstance(member, Property) and _missing_accessors(member) != _missing_accessors(chain[-1]):
                    continue  # It overrides one accessor of two, so the property that has both is the one to find.
                replaced.update(chain)
                if isinstance(member, Method) or member.parameters:
                    declarer = next((each for each in owners if each.definition is chain[-1].owner), owner)
                    overloads.append(Overload(member, owner, declarer))
                elif not overloads:
                    return Found(value=ValueMember(member, owner), rival=_rival(env, owners, owner, name))
            elif isinstance(member, Field) and not overloads:
                return Found(value=ValueMember(member, owner))
    return Found(tuple(overloads)) if overloads else Found(inaccessible=inaccessible)


def _override_chain(member: Method | Property) -> list[Method | Property]:
    earlier = overridden(member)
    return [member, *_override_chain(earlier)] if earlier else [member]


def _missing_accessors(member: Method | Property) -> tuple[bool, bool] | None:
    return (member.getter is None, member.setter is None) if isinstance(member, Property) else None


def _rival(env: Environment, owners: list[NamedType], owner: NamedType, name: str) -> Member | None:
    """A property of the same name in an interface that `owner` does not extend."""
    if owner.kind is not TypeKind.INTERFACE:
        return None
    unrelated = [other for other in owners if other is not owner and other not in supertypes(env, owner)]
    members = (member for other in unrelated for member in other.definition.source.members(name))
    return next((member for member in members if isinstance(member, Property)), None)


@remembered
def with_staticness(env: Environment, overloads: tuple[Overload, ...], static: bool) -> tuple[Overload, ...]:
    return tuple(overload for overload in overloads if overload.member.is_static == static)


@remembered
def constructors_of(env: Environment, type: NamedType) -> tuple[Overload, ...]:
    return tuple(Overload(constructor, type, type) for constructor in methods_named(type, ".ctor"))


def member_names(env: Environment, type: Type) -> list[str]:
    """The names from which to suggest a spelling."""
    return [name for owner in searched_types(env, type) for name in owner.definition.source.names()]
