"""What the types of the whole project mean for each of its programs."""

from functools import cached_property, lru_cache
from typing import Final

from tsukimi.lowering.representation.type_kinds import COMPARISON_INTERFACES
from tsukimi.semantics.declarations import all_interfaces, overridden
from tsukimi.semantics.member_facts import OBJECT_METHODS, methods_named
from tsukimi.semantics.symbols import MethodRef, NamedType, Origin, Type, TypeDefinition
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.type_facts import is_api, is_behaviour

_FORMATTABLE: Final = "System.IFormattable"


class ProjectTypes:
    def __init__(self, table: SymbolTable) -> None:
        self._table = table

    @cached_property
    def behaviours(self) -> list[NamedType]:
        return [definition.type for definition in self._table.source_types() if is_behaviour(definition.type)]

    @cached_property
    def extended_behaviours(self) -> set[TypeDefinition]:
        return {base.definition for type in self.behaviours for base in type.lineage()[1:]}

    @cached_property
    def behaviour_interfaces(self) -> list[NamedType]:
        """Those that some behaviour implements."""
        return list(dict.fromkeys(listed for type in self.behaviours for listed in all_interfaces(type)))

    @cached_property
    def comparable_behaviours(self) -> list[NamedType]:
        """Those that say how they are ordered, or when they are equal."""
        return [
            type
            for type in self.behaviours
            if any(listed.definition.full_name in COMPARISON_INTERFACES for listed in all_interfaces(type))
        ]

    @cached_property
    def behaviour_overrides(self) -> dict[str, list[MethodRef]]:
        """For each virtual method of System.Object, the behaviours' overrides of it that override no other."""
        return {
            name: [
                MethodRef(method, type)
                for type in self.behaviours
                for method in methods_named(type, name)
                if "override" in method.modifiers and not type.arguments
                if (base := overridden(method)) and base.owner.origin is Origin.API
            ]
            for name in OBJECT_METHODS
        }

    @cached_property
    def has_formattable(self) -> bool:
        return any(self.is_formattable(definition.type) for definition in self._table.source_types())

    def is_formattable(self, type: Type) -> bool:
        """Whether it is a type of the user's that implements IFormattable."""
        if not isinstance(type, NamedType) or is_api(type) or type.underlying:
            return False
        return any(listed.definition.full_name == _FORMATTABLE for listed in all_interfaces(type))


@lru_cache(maxsize=1)
def project_types(table: SymbolTable) -> ProjectTypes:
    return ProjectTypes(table)
