"""The members that C# gives a record.

Its methods are written out as C# and parsed, so that they are bound and checked like any others. The text stands on
the record's own line of a file with the record's path, which is where a halt inside one of them is shown.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final

from tsukimi.semantics.declarations.members import (
    add_accessor,
    add_backing_field,
    declare_member,
    declare_parameters,
    member_names,
)
from tsukimi.semantics.declarations.parts import parameter_parts
from tsukimi.semantics.symbols import (
    ERROR,
    Access,
    Declaration,
    Field,
    Member,
    Method,
    MethodKind,
    NamedType,
    Property,
    Special,
    Type,
    TypeDefinition,
    TypeKind,
    Variable,
)
from tsukimi.syntax.nodes import child, child_of_type, text
from tsukimi.syntax.parser import parse_trusted
from tsukimi.syntax.source import DiagnosticBag, SourceFile

if TYPE_CHECKING:
    from tsukimi.semantics.declarations.written import WrittenType

_BUILDER: Final = "global::System.Text.StringBuilder"
_HASH_FACTOR: Final = -1521134295


def record_members(source: WrittenType) -> list[Member]:
    source.header()
    members: list[Member] = []
    part = next((each for each in source.parts if child_of_type(each.node, "parameter_list")), source.parts[0])
    if child_of_type(part.node, "parameter_list"):
        constructor = _primary_constructor(source, part)
        members.append(constructor)
        for parameter in constructor.parameters:
            if property := _positional_property(source, parameter):
                members.append(property)
                source.signature_faults[property] = source.signature_faults[constructor]
    methods = " ".join(_method_texts(source, part, members))
    assert source.definition.span
    lines_above = "\n" * (source.definition.span.line - 1)
    file = SourceFile(source.definition.span.file.path, f"{lines_above}class _ {{ {methods} }}")
    scope = part.scope.in_file(file)
    for node in child(parse_trusted(file).root.children[0], "body").named_children:
        for name, declarator in member_names(node):
            member = declare_member(name, node, declarator, scope, DiagnosticBag())
            member.span = source.definition.span
            members.append(member)
    return members


def _primary_constructor(source: WrittenType, part: Declaration) -> Method:
    bag = DiagnosticBag()
    constructor = Method(
        name=".ctor",
        owner=source.definition,
        type=source.table.special(Special.VOID),
        access=Access.PUBLIC,
        span=source.definition.span,
        declaration=part,
        kind=MethodKind.CONSTRUCTOR,
        parameters=declare_parameters(child_of_type(part.node, "parameter_list"), part.scope, bag),
    )
    source.signature_faults[constructor] = bag.items
    return constructor


def inherited_value(definition: TypeDefinition, name: str) -> tuple[Member, NamedType] | None:
    """The member of a base record that a positional parameter of this name stands for."""
    for ancestor in definition.type.lineage()[1:]:
        for member in ancestor.definition.source.members(name):
            if isinstance(member, Member) and member.access is not Access.PRIVATE:
                return member, ancestor
    return None


def _positional_property(source: WrittenType, parameter: Variable) -> Property | None:
    inherited = inherited_value(source.definition, parameter.name)
    if source.explicit_members(parameter.name) or (inherited and "abstract" not in inherited[0].modifiers):
        return None
    property = Property(
        name=parameter.name,
        owner=source.definition,
        type=parameter.type if source.table.is_exposed(parameter.type) else ERROR,
        access=Access.PUBLIC,
        modifiers=frozenset(["public", "override"] if inherited else ["public"]),
        span=parameter.span,
        declaration=parameter.declaration,
    )
    add_accessor(property, "get", None)
    add_accessor(property, "init", None)
    add_backing_field(property)
    return property


def _method_texts(source: WrittenType, part: Declaration, positional: list[Member]) -> Iterator[str]:
    members = [each for each in (*positional, *map(source.symbol, source.entries)) if not each.is_static]
    yield from _equality_methods(source, [member for member in members if _is_stored(member)])
    yield from _text_methods(source, members)
    types = [each.type for primary in positional[:1] if isinstance(primary, Method) for each in primary.parameters]
    if types and _lacks(source, "Deconstruct", *types):
        parts = parameter_parts(child_of_type(part.node, "parameter_list"))
        outputs = ", ".join(f"out {text(each.type or each.name)} {text(each.name)}" for each in parts)
        copies = " ".join(f"{text(each.name)} = this.{text(each.name)};" for each in parts)
        yield f"public void Deconstruct({outputs}) {{ {copies} }}"


def _equality_methods(source: WrittenType, stored: list[Member]) -> Iterator[str]:
    definition, base = source.definition, _base_record(source)
    parameters = ", ".join(f"@{parameter.name}" for parameter in definition.own_type_parameters)
    own = f"@{definition.name}<{parameters}>" if parameters else f"@{definition.name}"
    # Records are equal only if they have the same class. A name serves as well as C#'s `EqualityContract` does.
    yield f'{_helper_modifiers(source)} string __RecordName() => "{definition.full_name}`{definition.arity}";'
    if _lacks(source, "Equals", definition.type):
        virtual = "" if "sealed" in definition.modifiers else "virtual"
        same_class = "(object)other != null && __RecordName() == other.__RecordName()"
        tests = " && ".join([f"base.Equals(({base})other)" if base else same_class, *map(_equality, stored)])
        yield f"public {virtual} bool Equals({own} other) => (object)this == (object)other || {tests};"
    if base:
        yield f"public sealed override bool Equals({base} other) => Equals((object)other);"
    yield f"public override bool Equals(object obj) => Equals(obj as {own});"
    yield (
        f"public static bool operator ==({own} left, {own} right)"
        " => (object)left == (object)right || (object)left != null && left.Equals(right);"
        f"public static bool operator !=({own} left, {own} right) => !(left == right);"
    )
    if _lacks(source, "GetHashCode"):
        steps = "".join(f"hash = hash * {_HASH_FACTOR} + {_hash(member)};" for member in stored)
        seed = "base.GetHashCode()" if base else "0"
        yield f"public override int GetHashCode() {{ int hash = {seed}; {steps} return hash; }}"


def _text_methods(source: WrittenType, members: list[Member]) -> Iterator[str]:
    if not source.explicit_members("PrintMembers"):
        printing = _printing(members, has_base=_base_record(source) is not None)
        yield f"{_helper_modifiers(source)} bool PrintMembers({_BUILDER} builder) {{ {printing} }}"
    if _lacks(source, "ToString"):
        yield (
            f"public override string ToString() {{ var builder = new {_BUILDER}(); "
            f'builder.Append("{source.definition.name} {{ "); if (PrintMembers(builder)) builder.Append(" "); '
            'builder.Append("}"); return builder.ToString(); }'
        )


def _is_stored(member: Member) -> bool:
    return isinstance(member, Field) or (isinstance(member, Property) and member.backing_field is not None)


def _lacks(source: WrittenType, name: str, *types: Type) -> bool:
    """Whether the user has not written this method."""
    return not any(
        isinstance(member, Method) and tuple(parameter.type for parameter in member.parameters) == types
        for member in source.explicit_members(name)
    )


def _helper_modifiers(source: WrittenType) -> str:
    if _base_record(source):
        return "protected override"
    return "private" if "sealed" in source.definition.modifiers else "protected virtual"


def _base_record(source: WrittenType) -> str | None:
    """The base record, as the source spells it."""
    base = source.header().base
    if base and "record" in base.definition.modifiers:
        for node, _ in source.parts:
            if base_list := child_of_type(node, "base_list"):
                first = base_list.named_children[0]
                return text(child(first, "type") if first.type == "primary_constructor_base_type" else first)
    return None


def _equality(member: Member) -> str:
    """As `EqualityComparer<T>.Default` compares, to which NaN equals NaN."""
    one, other, type = f"this.@{member.name}", f"other.@{member.name}", member.type
    if type.special in (Special.SINGLE, Special.DOUBLE):
        return f"({one} == {other} || {one} != {one} && {other} != {other})"
    if isinstance(type, NamedType) and (
        type.kind is TypeKind.ENUM or type.special is Special.STRING or (type.special and type.is_value_type)
    ):
        return f"{one} == {other}"
    return f"{one}.Equals({other})" if type.is_value_type else f"object.Equals({one}, {other})"


def _hash(member: Member) -> str:
    value = f"this.@{member.name}"
    return f"{value}.GetHashCode()" if member.type.is_value_type else f"({value}?.GetHashCode() ?? 0)"


def _printing(members: list[Member], *, has_base: bool) -> str:
    names = [
        member.name
        for member in members
        if member.access is Access.PUBLIC
        and "override" not in member.modifiers
        and (isinstance(member, Field) or (isinstance(member, Property) and member.getter and not member.parameters))
    ]
    if not names:
        return "return base.PrintMembers(builder);" if has_base else "return false;"
    start = 'if (base.PrintMembers(builder)) builder.Append(", ");' if has_base else ""
    shown = ' + ", '.join(f'{name} = " + this.@{name}' for name in names)
    return f'{start} builder.Append("{shown}); return true;'
