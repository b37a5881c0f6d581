"""Checking one member, once, however many behaviours reach it."""

from typing import NamedTuple

from tsukimi.semantics import tree
from tsukimi.semantics.checks.doubts import calls_unexposed_api, has_doubtful_form
from tsukimi.semantics.checks.fields import check_callback_writes
from tsukimi.semantics.checks.hazards import AliasedRef, aliased_refs, check_hazards
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.checks.sent_events import SentEvent, sent_events
from tsukimi.semantics.checks.uses import Uses, collect_uses
from tsukimi.semantics.flow.analysis import check_flow
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import Field, Member, Method, Origin
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.model import Diagnostic


class Checked(NamedTuple):
    diagnostics: list[Diagnostic]
    uses: dict[Member, Uses]  # Those of the member's body or initialiser, and of each local function in it.
    # Whether these are mistakes depends on other behaviours, so the `Checker` decides.
    sent: list[SentEvent]
    aliased: list[AliasedRef]


class MemberChecks:
    def __init__(self, model: SemanticModel) -> None:
        self.model = model
        self.table = model.table
        self._checked: dict[Member, Checked] = {}
        self._signatures: dict[Member, list[Diagnostic]] = {}

    def signature(self, member: Member) -> list[Diagnostic]:
        if member not in self._signatures:
            self._signatures[member] = self.table.signature_diagnostics(member)
        return self._signatures[member]

    def check(self, member: Member) -> Checked:
        if member not in self._checked:
            self._checked[member] = self._check(member)
        return self._checked[member]

    def _check(self, member: Member) -> Checked:
        checked = Checked(list(self.signature(member)), {}, [], [])
        if not isinstance(member, Field | Method):
            return checked
        body = self.model.code_of(member)
        checked.diagnostics.extend(self.model.diagnostics(member))
        if body is None:
            return checked
        bag = DiagnosticBag()
        bag.items += check_flow(body)
        bodies = [body]
        for part in bodies:  # It grows with each local function.
            inventory = Inventory(part)
            bodies += [function.body for function in inventory.of(tree.LocalFunction)]
            checked.uses[member if part is body else part.method] = uses = collect_uses(inventory)
            if member.owner.origin is Origin.USER:
                is_ahead_of_time = isinstance(member, Field) and calls_unexposed_api(self.table, inventory)
                uses.is_doubtful = is_ahead_of_time or has_doubtful_form(inventory)
                check_callback_writes(inventory, bag)
                check_hazards(inventory, bag)
                checked.sent.extend(sent_events(inventory))
                checked.aliased.extend(aliased_refs(inventory))
        checked.diagnostics.extend(_not_yet_reported(bag.items, checked.diagnostics))
        return checked


def _not_yet_reported(found: list[Diagnostic], earlier: list[Diagnostic]) -> list[Diagnostic]:
    """Drops each that ends where an earlier one does, or just before its colon.

    A repeated case label, for one, is reported by the binder, and again by the flow checks as unreachable.
    """
    ends = {(item.location.end_line, item.location.end_column + colon) for item in earlier for colon in (0, -1)}
    return [item for item in found if (item.location.end_line, item.location.end_column) not in ends]
