"""Find structs that contain themselves. It works on definitions, since a generic one can unfold without end."""

from collections.abc import Iterator
from typing import TypeAlias

from tsukimi.semantics.declarations.validation.findings import report
from tsukimi.semantics.member_facts import instance_field_types
from tsukimi.semantics.symbols import NamedType, Origin, Type, TypeDefinition, TypeKind, TypeParameter
from tsukimi.semantics.type_facts import components
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import declarations as rules

Held: TypeAlias = TypeDefinition | TypeParameter


class StructLayouts:
    def __init__(self) -> None:
        self._held: dict[TypeDefinition, dict[Held, None]] = {}
        self._finite: dict[TypeDefinition, bool] = {}

    def check(self, struct: TypeDefinition, bag: DiagnosticBag) -> None:
        if not self._is_finite(struct):
            for field, type in instance_field_types(struct.type):
                if self._leads_to(struct, list(self._in_value(type))):
                    report(bag, rules.STRUCT_CYCLE, field)

    def _in_value(self, type: Type) -> Iterator[Held]:
        """The structs and type parameters that `type` names, and that are stored in a value of it."""
        if isinstance(type, TypeParameter):
            yield type
        elif not isinstance(type, NamedType):
            for part in components(type) if type.is_value_type else ():
                yield from self._in_value(part)
        elif type.kind is TypeKind.STRUCT and type.definition.origin is not Origin.API:
            yield type.definition
            for parameter, argument in type.substitution.items():
                if parameter in self._in_fields(type.definition):
                    yield from self._in_value(argument)

    def _in_fields(self, struct: TypeDefinition) -> dict[Held, None]:
        """The same for all of a struct's fields, as a set that keeps its order."""
        if struct not in self._held:
            held = self._held[struct] = {}
            for _, type in instance_field_types(struct.type):
                held.update(dict.fromkeys(self._in_value(type)))
        return self._held[struct]

    def _is_finite(self, struct: TypeDefinition) -> bool:
        if struct not in self._finite:
            self._finite[struct] = False  # What a cycle finds when it comes back here.
            for held in self._in_fields(struct):
                if isinstance(held, TypeDefinition) and not self._is_finite(held):
                    return False
            self._finite[struct] = True
        return self._finite[struct]

    def _leads_to(self, goal: TypeDefinition, pending: list[Held]) -> bool:
        seen = set()
        while pending:
            held = pending.pop()
            if isinstance(held, TypeDefinition) and held not in seen and not self._is_finite(held):
                seen.add(held)
                pending += self._in_fields(held)
        return goal in seen
