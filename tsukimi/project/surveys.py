"""What a file's declarations can change in programs that have no link to it by name."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tsukimi.semantics.table import SymbolTable


class Survey(NamedTuple):
    """Plain data, which changes only with the frame of some file."""

    namespaces: list[str]  # One may hide a type that has its name.
    # A program that takes an object from outside must expect each kind of type that the user declares, and each
    # implementation of the library's classes and interfaces.
    population: list[str]
    listed_types: list[str]  # The enums and TsukimiBehaviours, all of which a program that prints an object looks at.


def survey(table: SymbolTable) -> Survey:
    from tsukimi.semantics.declarations import all_interfaces, display
    from tsukimi.semantics.symbols import Origin, TypeKind
    from tsukimi.semantics.type_facts import is_tsukimi

    kinds, implementations = set(), []
    for definition in table.source_types():
        lineage = definition.type.lineage()
        api_base = next((base for base in lineage if base.definition.origin is Origin.API), None)
        if api_base and not definition.type.is_behaviour and "static" not in definition.modifiers:
            kinds.add(f"abstract {display(api_base)}" if "abstract" in definition.modifiers else display(api_base))
        usual = (*api_base.lineage(), *all_interfaces(api_base)) if api_base else ()
        for base in (*lineage, *all_interfaces(definition.type)):
            if base.definition.origin is not Origin.USER and base not in usual:
                implementations.append(f"{definition.full_name}: {display(base)}")
    listed = [
        f"{definition.full_name} {sorted(definition.modifiers)} {definition.declarations[0].scope.file.path}"
        for definition in table.source_types()
        if definition.kind is TypeKind.ENUM or is_tsukimi(definition)
    ]
    return Survey(table.namespaces.user_namespaces(), [*sorted(kinds), *implementations], listed)
