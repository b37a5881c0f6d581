"""Report the writes that reach a static, however the code came by it.

A write that is sure to reach one is an error. It is a warning where the value is a static only on some paths, or has
passed through a field: one field serves every instance of its class, and they may hold different things.
"""

from collections.abc import Iterable, Iterator

from tsukimi.semantics import tree
from tsukimi.semantics.checks.statics.origins import NOWHERE, RESULT, Root
from tsukimi.semantics.checks.statics.overrides import Overrides
from tsukimi.semantics.checks.statics.summaries import Summaries
from tsukimi.semantics.checks.statics.tracing import Store, Trace
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import Field, Member, Method, TypeDefinition
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import behaviours as rules


class StaticWrites:
    def __init__(self, model: SemanticModel, overrides: Overrides, inspected: set[TypeDefinition]) -> None:
        """`inspected` gains each type whose code is read on behalf of another."""
        self._model = model
        self._inspected = inspected
        self._summaries = Summaries(model, overrides, inspected)

    def check(self, member: Member, bag: DiagnosticBag) -> None:
        if isinstance(member, Method) and member.backing_field:
            return  # The assignment that calls an automatic setter is the one to blame.
        for trace in self._traces(member):
            for span, inside in trace.writes:
                if static := self._first_static(inside.certain, member):
                    bag.report(rules.STATIC_WRITE, span, name=static.written_name)
                elif static := self._first_static(filter(self._has_contents, inside.possible), member):
                    bag.report(rules.POSSIBLE_STATIC_WRITE, span, name=static.written_name, how="here")
        for span, field, value in self._stores(member):
            static = self._first_static(filter(self._has_contents, value.possible), member)
            if static and self._is_written_inside(field, member.owner):
                how = f"through '{field.written_name}'"
                bag.report(rules.POSSIBLE_STATIC_WRITE, span, name=static.written_name, how=how)

    def _traces(self, member: Member) -> list[Trace]:
        body = self._model.code_of(member)
        return self._summaries.traces(body) if body else []

    def _stores(self, member: Member) -> Iterator[Store]:
        traces = self._traces(member)
        yield from (store for trace in traces for store in trace.stores)
        if isinstance(member, Field) and not member.is_static and (value := self._model.initial_value(member)):
            yield Store(value.span, member, traces[0].summary().assigned.get(RESULT, NOWHERE))

    @staticmethod
    def _first_static(roots: Iterable[Root], writer: Member) -> Field | None:
        """A static constructor may write to its own type's statics, since every program runs it alike."""
        statics = (root for root in roots if isinstance(root, Field) and root.is_static)
        refused = [field for field in statics if not (writer.name == ".cctor" and field.owner is writer.owner)]
        return min(refused, key=lambda field: field.written_name, default=None)

    def _has_contents(self, root: Root) -> bool:
        """An empty array often stands in for one that is yet to be made, and no write can reach it."""
        match self._model.initial_value(root) if isinstance(root, Field) else None:
            case tree.NewArray(sizes=(tree.Literal(value=0),)):
                return False
            case tree.Call(target=target):
                return target.method.name != "Empty"
        return True

    def _is_written_inside(self, field: Field, storer: TypeDefinition) -> bool:
        """Whether the class of the field, or the class that stored it, writes inside what the field refers to."""
        holders = [field]
        for holder in holders:  # It grows with each field to which the value is passed on.
            for owner in dict.fromkeys([holder.owner, storer]):
                if owner is not storer:
                    self._inspected.add(owner)
                for trace in (trace for member in owner.source.all_members() for trace in self._traces(member)):
                    if any(holder in write.inside.possible for write in trace.writes):
                        return True
                    further = (store.field for store in trace.stores if holder in store.value.possible)
                    holders += [other for other in dict.fromkeys(further) if other not in holders]
        return False
