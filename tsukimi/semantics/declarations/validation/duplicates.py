"""Members of one type that clash by name or by signature."""

from collections.abc import Hashable

from tsukimi.semantics.declarations.hierarchy import erase_names
from tsukimi.semantics.declarations.naming import place_text
from tsukimi.semantics.declarations.reserved_names import CONVERSIONS, INDEXER
from tsukimi.semantics.declarations.validation.findings import Symbol, report
from tsukimi.semantics.declarations.written import WrittenType
from tsukimi.semantics.member_facts import span_of, type_parameters_of
from tsukimi.semantics.symbols import ERROR, Field, Method, Property, RefKind, TypeKind, TypeParameter
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import declarations
from tsukimi_diagnostics.rules import members as rules


def check_duplicates(source: WrittenType, bag: DiagnosticBag) -> None:
    members = source.all_members()
    # Synthesised members, which stand at the type's name, go first, so that a clash is shown at what the user wrote.
    members = sorted(members, key=lambda member: member.span is not source.definition.span)
    named: list[Symbol] = [namesakes[0] for namesakes in source.nested_by_name.values()]
    named += [
        member
        for member in members
        if not (isinstance(member, Field) and member.backs)
        and not (isinstance(member, Method) and member.accessor_of)
        and member.name != INDEXER
    ]
    _check_names(source, named, bag)
    _check_signatures([member for member in members if isinstance(member, Method | Property)], bag)


def _check_names(source: WrittenType, symbols: list[Symbol], bag: DiagnosticBag) -> None:
    definition = source.definition
    first: dict[Hashable, Symbol | TypeParameter] = {each.name: each for each in definition.own_type_parameters}
    for symbol in symbols:
        interface = symbol.explicit_interface if isinstance(symbol, Method | Property) else None
        earlier = first.setdefault((interface, symbol.name) if interface else symbol.name, symbol)
        if symbol.name == definition.name and not interface and definition.kind in (TypeKind.CLASS, TypeKind.STRUCT):
            report(bag, declarations.MEMBER_NAMED_AS_TYPE, symbol, name=symbol.name)
        elif earlier is not symbol and not (isinstance(earlier, Method) and isinstance(symbol, Method)):
            assert earlier.span
            one, other = earlier.span, span_of(symbol)
            if one.file is other.file and one.start > other.start:
                one, other = other, one
            bag.report(declarations.DUPLICATE_MEMBER, other, name=symbol.name, place=place_text(one))


def _check_signatures(members: list[Method | Property], bag: DiagnosticBag) -> None:
    positions: list[TypeParameter] = []  # Stand for each generic method's own type parameters.
    first: dict[Hashable, Method | Property] = {}
    for member in members:
        if isinstance(member, Property) and member.name != INDEXER:
            continue
        own = type_parameters_of(member)
        positions += own[len(positions) :]
        substitution = dict(zip(own, positions, strict=False))
        types = [erase_names(parameter.type.substitute(substitution)) for parameter in member.parameters]
        by_ref = [parameter.ref is not RefKind.VALUE for parameter in member.parameters]
        is_conversion = member.name in CONVERSIONS
        name = erase_names(member.type) if is_conversion else member.name
        earlier = first.setdefault((name, member.explicit_interface, len(own), *types, *by_ref), member)
        accessors = [each for each in (earlier, member) if isinstance(each, Method) and each.accessor_of]
        if earlier is member or ERROR in (name, *types) or len(accessors) == 2:
            continue
        if accessors:
            report(bag, rules.ACCESSOR_NAME_TAKEN, member if accessors[0] is earlier else earlier)
        elif is_conversion:
            report(bag, rules.DUPLICATE_CONVERSION, member)
        else:
            same_refs = all(one.ref is two.ref for one, two in zip(earlier.parameters, member.parameters, strict=True))
            report(bag, rules.DUPLICATE_SIGNATURE if same_refs else rules.OVERLOAD_ON_REF_KIND, member)
