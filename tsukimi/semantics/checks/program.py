"""From a file to its behaviours, with every diagnostic that concerns them."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Final, NamedTuple

from tsukimi.semantics.behaviour import Behaviour, StoredField
from tsukimi.semantics.checks import tests
from tsukimi.semantics.checks.arguments import int_argument
from tsukimi.semantics.checks.doubts import has_doubtful_export
from tsukimi.semantics.checks.entries import entry_points
from tsukimi.semantics.checks.events import check_event_lookalike, check_hidden_event
from tsukimi.semantics.checks.fields import describe_field
from tsukimi.semantics.checks.files import check_possible_behaviour, choose_program, is_meant_as_behaviour
from tsukimi.semantics.checks.hazards import check_aliased_ref
from tsukimi.semantics.checks.limits import RunawayGenerics, check_heap
from tsukimi.semantics.checks.members import MemberChecks
from tsukimi.semantics.checks.network import check_network_callable, check_synced_field, sync_mode
from tsukimi.semantics.checks.quoted_names import quoted_names
from tsukimi.semantics.checks.reach import Reach
from tsukimi.semantics.checks.sent_events import Receivers
from tsukimi.semantics.checks.statics.overrides import Overrides
from tsukimi.semantics.checks.statics.sources import StaticSources
from tsukimi.semantics.checks.uses import Dispatch, Uses
from tsukimi.semantics.declarations.known_attributes import attributes
from tsukimi.semantics.member_facts import instance_fields, span_of
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.purpose import Purpose
from tsukimi.semantics.symbols import (
    Field,
    Member,
    Method,
    MethodKind,
    NamedType,
    Origin,
    TypeDefinition,
    TypeKind,
)
from tsukimi.semantics.type_facts import is_tsukimi, own_lineage
from tsukimi.slotted import replace
from tsukimi.syntax.nodes import identifier
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.model import Diagnostic
from tsukimi_diagnostics.rules import behaviours as rules
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM

if TYPE_CHECKING:
    from tsukimi.semantics.checks.statics.check import StaticWrites

_LOWEST_UPDATE_ORDER: Final = -(2**31) + 1_000_000


class _ClassReport(NamedTuple):
    """What is true of a behaviour class whichever of its subclasses is being built."""

    diagnostics: list[Diagnostic]
    shared: set[Member]  # The members that its code reaches through a receiver other than `this`.
    rates: dict[Method, int]  # Of its network-callable methods.


class Checker:
    """Each member and class is checked once, so behaviours that share code share the work."""

    def __init__(self, model: SemanticModel, purpose: Purpose = Purpose.BUILD) -> None:
        self.model = model
        self.purpose = purpose
        self.table = model.table
        self.inspected: set[TypeDefinition] = set()  # The types whose code decided another's diagnostics.
        self._members = MemberChecks(model)
        self._overrides = Overrides(self.table)
        self._static_sources = StaticSources(self._members, self._overrides, self.inspected)
        self._receivers = Receivers(self.table, self._is_called_from_outside)
        self._diagnostics: dict[Member, list[Diagnostic]] = {}
        self._classes: dict[TypeDefinition, _ClassReport] = {}
        self._behaviours: dict[NamedType, tuple[Behaviour | None, list[Diagnostic]]] = {}

    def check_file(self, file: SourceFile) -> tuple[list[Behaviour], list[Diagnostic]]:
        """The file's program, if it has one that is free of errors, and the diagnostics in source order."""
        bag = DiagnosticBag()
        classes, hosts = [], []
        for definition in self.table.types_in(file):
            if definition.type.is_behaviour:
                classes.append(definition)
            elif is_meant_as_behaviour(definition):
                causes = self.table.unknown_base_diagnostics(definition.type)
                bag.items += causes or self.table.declaration_diagnostics(definition)
            elif tests.has_tests(definition):
                hosts += self._check_guest(definition.type, bag)
            else:
                check_possible_behaviour(file, definition, bag)
        program = choose_program(file, classes, bag)
        is_refused = bag.has_errors
        behaviour = None
        for definition in classes:
            if program and definition is program:
                behaviour, diagnostics = self.check_behaviour(definition.type)
                bag.items += diagnostics
            else:
                bag.items += self._lineage_diagnostics(definition.type)
        programs = [behaviour, *hosts] if behaviour and not is_refused else hosts
        return programs, sorted(set(bag.items))

    def _check_guest(self, type: NamedType, bag: DiagnosticBag) -> list[Behaviour]:
        """The tests of a type that is no behaviour get an empty one to run in."""
        own = DiagnosticBag()
        own.items += self.table.declaration_diagnostics(type.definition)
        host = self._check_reach(tests.host_for(self.model, type, own), own)
        bag.items += own.items
        return [] if own.has_errors or self.purpose is Purpose.BUILD else [host]

    def check_behaviour(self, type: NamedType) -> tuple[Behaviour | None, list[Diagnostic]]:
        if type not in self._behaviours:
            bag = DiagnosticBag()
            bag.items += self._lineage_diagnostics(type)
            behaviour = self._describe(type, bag)
            if self.purpose is not Purpose.BUILD:
                behaviour = replace(behaviour, tests=tests.tests_run_on(self.model, type, bag))
            behaviour = self._check_reach(behaviour, bag)
            self._behaviours[type] = None if bag.has_errors else behaviour, sorted(set(bag.items))
        return self._behaviours[type]

    def diagnostics(self, member: Member) -> list[Diagnostic]:
        """Those of a member's signature, and of its body or initialiser."""
        if member not in self._diagnostics:
            checked = self._members.check(member)
            bag = DiagnosticBag()
            for sent in checked.sent:
                self._receivers.check(sent, bag)
            for aliased in checked.aliased:
                self.inspected.add(aliased.method.owner)
                check_aliased_ref(self.model, aliased, bag)
            if member.owner.origin is Origin.USER and self._static_sources.can_reach_a_static(member):
                self._static_writes.check(member, bag)
            self._diagnostics[member] = checked.diagnostics + bag.items
        return self._diagnostics[member]

    @cached_property
    def _static_writes(self) -> "StaticWrites":
        # Most programs have no use for this, and start sooner without it.
        from tsukimi.semantics.checks.statics.check import StaticWrites

        return StaticWrites(self.model, self._overrides, self.inspected)

    def _is_called_from_outside(self, method: Method) -> bool:
        self.inspected.add(method.owner)
        return method in self._shared_by(method.owner)

    def _lineage_diagnostics(self, behaviour: NamedType) -> Iterator[Diagnostic]:
        """Those of the code that is checked whether it is reached or not."""
        for owner in own_lineage(behaviour):
            yield from self._class_report(owner.definition).diagnostics

    def _class_report(self, definition: TypeDefinition) -> _ClassReport:
        if definition not in self._classes:
            bag = DiagnosticBag()
            neighbours = self._types_in_files_of(definition) if is_tsukimi(definition) else []
            for other in dict.fromkeys([definition, *neighbours]):
                bag.items += self.table.declaration_diagnostics(other)
                for member in _checked_members(other):
                    bag.items += self.diagnostics(member)
            tests.declared_tests(self.model, definition.type, bag)
            rates = self._check_methods(definition, bag)
            self._classes[definition] = _ClassReport(bag.items, self._shared_by(definition), rates)
        return self._classes[definition]

    def _types_in_files_of(self, definition: TypeDefinition) -> list[TypeDefinition]:
        return [other for part in definition.declarations for other in self.table.types_in(part.scope.file)]

    def _check_methods(self, definition: TypeDefinition, bag: DiagnosticBag) -> dict[Method, int]:
        """Applies the rules for a behaviour's methods. Returns the rate of each network-callable one."""
        called = {use.target.method for uses in self._uses_in([definition]) for use in uses.calls}
        rates = {}
        for method in (member for member in _checked_members(definition) if isinstance(member, Method)):
            if method.span and _is_written_constructor(method):
                form, instead = "a constructor in a behaviour", "use field initialisers, or Start"
                bag.report(UNSUPPORTED_FORM, method.span, form=form, instead=instead)
            check_event_lookalike(self.table, method, called, bag)
            check_hidden_event(self.table, method, bag)
            if "NetworkCallable" in attributes(method):
                rates[method] = check_network_callable(self.model, method, bag)
        return rates

    def _uses_in(self, definitions: Iterable[TypeDefinition]) -> Iterator[Uses]:
        """Leaves out the code that only tests run, unless the program is to have them."""

        def uses_of(member: Member) -> Iterable[Uses]:
            return self._members.check(member).uses.values()

        for definition in definitions:
            members = _checked_members(definition)
            absent: set[Member] = set()
            if self.purpose is Purpose.BUILD and tests.has_tests(definition):
                absent = tests.only_for_tests(
                    members, lambda member: (use.target.method for uses in uses_of(member) for use in uses.calls)
                )
            yield from (uses for member in members if member not in absent for uses in uses_of(member))

    def _shared_by(self, definition: TypeDefinition) -> set[Member]:
        """The members that its code reaches through a receiver other than `this`.

        This matters for private ones, which only the class and the types nested in it can name.
        """
        nested = [other for other in self._types_in_files_of(definition) if definition in other.nesting()[1:]]
        shared: set[Member] = set()
        for uses in self._uses_in([definition, *nested]):
            shared.update(uses.fields_of_others)
            shared.update(use.target.method for use in uses.calls if use.dispatch is Dispatch.REFERENCE)
        return shared

    def _describe(self, type: NamedType, bag: DiagnosticBag) -> Behaviour:
        lineage = own_lineage(type)
        reports = [self._class_report(owner.definition) for owner in lineage]
        shared = {member for report in reports for member in report.shared}
        mode = sync_mode(self.model, type, bag)

        def is_named(field: Field) -> bool:
            names = (f"_{field.backs.name}_k", field.backs.name) if field.backs else (field.name,)
            return field in shared or not self._quoted_names.isdisjoint(names)

        fields: list[StoredField] = [
            describe_field(self.model, field, owner, is_named, bag)
            for owner in lineage
            for field in instance_fields(owner.definition)
        ]
        for stored in fields:
            if stored.sync:
                check_synced_field(stored, type, mode, bag)
        shared.update(stored.callback.setter for stored in fields if stored.callback and stored.callback.setter)
        rates = {method: rate for report in reports for method, rate in report.rates.items()}
        entries = entry_points(self.table, type, shared, rates)
        return Behaviour(type, tuple(fields), entries, mode.name, self._update_order(type.definition, bag))

    def _update_order(self, definition: TypeDefinition, bag: DiagnosticBag) -> int:
        attribute = attributes(definition).get("DefaultExecutionOrder")
        if not attribute:
            return 0
        order = int_argument(self.model, attribute, "order", bag) or 0
        if order < _LOWEST_UPDATE_ORDER:
            bag.report(rules.RESERVED_UPDATE_ORDER, attribute.span, lowest=_LOWEST_UPDATE_ORDER)
        return order

    def _check_reach(self, behaviour: Behaviour, bag: DiagnosticBag) -> Behaviour:
        """Returns the behaviour, completed with what its tests turn out to need."""
        definition = behaviour.subject.definition
        reach = Reach(self._members, behaviour.type)
        try:
            reach.explore(
                [*(entry.target for entry in behaviour.entries), *tests.roots_of(behaviour)], span_of(definition)
            )
        except RunawayGenerics as runaway:
            bag.items.append(runaway.diagnostic)
        else:
            if reach.uses_struct:
                check_heap(definition.name, span_of(definition), reach.storage, bag)
        for member in reach.members:
            bag.items += self.diagnostics(member)
        for member in reach.signatures:
            bag.items += self._members.signature(member)
        for other in reach.definitions:
            if other.origin is Origin.USER:
                bag.items += self.table.declaration_diagnostics(other)
                if other.kind is TypeKind.ENUM:
                    bag.items += [found for member in other.source.all_members() for found in self.diagnostics(member)]
        is_doubtful = reach.is_doubtful or has_doubtful_export(self.table, behaviour, uses_struct=reach.uses_struct)
        return tests.with_mimic_needs(replace(behaviour, is_doubtful=is_doubtful), reach.mimic_calls)

    @cached_property
    def _quoted_names(self) -> frozenset[str]:
        return frozenset(name for tree in self.table.trees for name in quoted_names(tree.file))


def _is_written_constructor(method: Method) -> bool:
    """A method that lacks its result type also reads as a constructor, and has its own message."""
    declaration = method.declaration
    name = declaration and declaration.node.child_by_field_name("name")
    return method.name == ".ctor" and name is not None and identifier(name) == method.owner.name


def _checked_members(definition: TypeDefinition) -> list[Member]:
    """All but the constructor that C# would supply to a behaviour, which Udon never runs."""
    members = definition.source.all_members()
    if not definition.type.is_behaviour:
        return list(members)
    return [
        member
        for member in members
        if member.declaration or not (isinstance(member, Method) and member.kind is MethodKind.CONSTRUCTOR)
    ]
