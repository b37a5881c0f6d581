"""Which members can get hold of a static at all. Few can, and the rest are spared the tracing."""

from collections.abc import Iterator

from tsukimi.semantics.checks.members import MemberChecks
from tsukimi.semantics.checks.statics.origins import can_alias
from tsukimi.semantics.checks.statics.overrides import Overrides
from tsukimi.semantics.checks.uses import Dispatch
from tsukimi.semantics.declarations.written import written
from tsukimi.semantics.symbols import Field, Member, Method, Origin, RefKind, TypeDefinition
from tsukimi.syntax.nodes import modifiers_of


class StaticSources:
    def __init__(self, checks: MemberChecks, overrides: Overrides, inspected: set[TypeDefinition]) -> None:
        self._checks = checks
        self._overrides = overrides
        self._inspected = inspected
        self._clear: set[Member] = set()

    def can_reach_a_static(self, member: Member) -> bool:
        """Whether it names a static that could be changed, or calls a method that may hand it one."""
        members = [member]
        seen = {member}
        for each in members:  # It grows with each such method.
            if self._names_a_static(each):
                return True
            for supplier in self._suppliers(each):
                if supplier not in seen and supplier not in self._clear:
                    seen.add(supplier)
                    members.append(supplier)
        self._clear |= seen
        return False

    def _names_a_static(self, member: Member) -> bool:
        uses = self._checks.check(member).uses.values()
        fields = [field for part in uses for field, _ in part.fields]
        fields += filter(None, (call.target.method.backing_field for part in uses for call in part.calls))
        return any(map(_is_changeable_static, fields))

    def _suppliers(self, member: Member) -> Iterator[Method]:
        calls = (call for uses in self._checks.check(member).uses.values() for call in uses.calls)
        for target, dispatch, receiver in calls:
            if target.method.owner.origin is not Origin.USER or target.method.enclosing:
                continue
            for method in self._overrides.of(target, receiver) if _hands_back(target.method) else ():
                is_elsewhere = dispatch is Dispatch.REFERENCE or method is not target.method
                if is_elsewhere and method.owner.type.is_behaviour:
                    # Reading another behaviour's code takes time, and ties this build to that file.
                    if not _declares_static_field(method.owner):
                        continue
                    self._inspected.add(method.owner)
                yield method


def _is_changeable_static(field: Field) -> bool:
    is_own_static = field.is_static and field.owner.origin is Origin.USER
    return is_own_static and ("readonly" not in field.modifiers or can_alias(field.type))


def _hands_back(method: Method) -> bool:
    outputs = [method.type, *(parameter.type for parameter in method.parameters if parameter.ref.is_writable)]
    return method.return_ref is not RefKind.VALUE or any(map(can_alias, outputs))


def _declares_static_field(definition: TypeDefinition) -> bool:
    nodes = (entry.node for entry in written(definition).entries)
    return any(node.type == "field_declaration" and "static" in modifiers_of(node) for node in nodes)
