"""Events that are sent by a constant name, and whether anything receives them."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Final, NamedTuple

from tsukimi.semantics import tree
from tsukimi.semantics.checks.entries import is_exported
from tsukimi.semantics.checks.events import received_event
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.declarations.known_attributes import attributes
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.spelling import suggest
from tsukimi.semantics.symbols import Method, NamedType, Origin, Special, Type, TypeDefinition
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.type_facts import own_lineage
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.rules import events as rules
from tsukimi_diagnostics.rules import network as network_rules

_NETWORK_SENDER: Final = "SendCustomNetworkEvent"
_SENDERS: Final = ("SendCustomEvent", "SendCustomEventDelayedSeconds", "SendCustomEventDelayedFrames", _NETWORK_SENDER)
_GENERATED_PREFIXES: Final = ("__", "_onVarChange_")  # Whoever writes such a name has read the program's exports.


class SentEvent(NamedTuple):
    name: str
    receiver: Type | None
    over_network: bool
    span: Span


def sent_events(inventory: Inventory) -> Iterator[SentEvent]:
    for call in inventory.of(tree.Call):
        method = call.target.method
        if method.name in _SENDERS and method.owner.origin is Origin.API:
            for position, value, _ in call.arguments:
                is_name = method.parameters[position].type.special is Special.STRING
                if is_name and isinstance(value, tree.Literal) and isinstance(value.value, str):
                    receiver = call.receiver.type if call.receiver else None
                    yield SentEvent(value.value, receiver, method.name == _NETWORK_SENDER, value.span)


class Receivers:
    """What the project's behaviours export. A reference may be to any subclass of its type, so they all count."""

    def __init__(self, table: SymbolTable, is_called_from_outside: Callable[[Method], bool]) -> None:
        self._table = table
        self._is_called_from_outside = is_called_from_outside

    def check(self, sent: SentEvent, bag: DiagnosticBag) -> None:
        receiver = _user_behaviour(sent.receiver)
        if sent.over_network and sent.name.startswith("_"):
            classes = self._family(receiver) if receiver else self._behaviours
            if not any("NetworkCallable" in attributes(method) for method in _methods_named(sent.name, classes)):
                bag.report(network_rules.LOCAL_ONLY_EVENT, sent.span, name=sent.name)
        elif receiver and not sent.name.startswith(_GENERATED_PREFIXES):
            self._check_receiver(sent, receiver, bag)

    def _check_receiver(self, sent: SentEvent, receiver: NamedType, bag: DiagnosticBag) -> None:
        if self._receives(sent.name, _own_classes(receiver)):  # Nearly always so, which spares a look at the project.
            return
        family = self._family(receiver)
        is_unfinished = "abstract" in receiver.definition.modifiers and family == _own_classes(receiver)
        if not is_unfinished and not self._receives(sent.name, family):
            advice = self._advise(sent.name, family)
            bag.report(rules.MISSING_EVENT, sent.span, target=display(receiver), name=sent.name, advice=advice)

    def _receives(self, name: str, classes: list[TypeDefinition]) -> bool:
        for method in _methods(classes):
            if method.name == name and not received_event(self._table, method):
                if "NetworkCallable" in attributes(method):
                    return True  # If it cannot be one, that has its own message.
                if not method.parameters and (is_exported(method) or self._is_called_from_outside(method)):
                    return True
            elif name.startswith("_") and (event := received_event(self._table, method)) and event.entry == name:
                return True
        return False

    def _advise(self, name: str, classes: list[TypeDefinition]) -> str:
        for method in _methods_named(name, classes):
            if event := received_event(self._table, method):
                return f'call {name}() directly, or send "{event.entry}", the name under which Udon exports it'
            return f"make '{name}' a public instance method without parameters"
        closest = suggest(name, [method.name for method in _methods(classes) if not method.parameters])
        return f"did you mean nameof({closest})?" if closest else f"declare 'public void {name}()', and use nameof"

    def _family(self, receiver: NamedType) -> list[TypeDefinition]:
        derived = [other for other in self._behaviours if receiver.definition in _own_classes(other.type)]
        return list(dict.fromkeys((*_own_classes(receiver), *derived)))

    @cached_property
    def _behaviours(self) -> list[TypeDefinition]:
        return [definition for definition in self._table.source_types() if definition.type.is_behaviour]


def _user_behaviour(type: Type | None) -> NamedType | None:
    if isinstance(type, NamedType) and type.definition.origin is Origin.USER and type.is_behaviour:
        return type
    return None


def _own_classes(behaviour: NamedType) -> list[TypeDefinition]:
    return [owner.definition for owner in reversed(own_lineage(behaviour))]


def _methods(classes: list[TypeDefinition]) -> Iterator[Method]:
    return (member for owner in classes for member in owner.source.all_members() if isinstance(member, Method))


def _methods_named(name: str, classes: list[TypeDefinition]) -> Iterator[Method]:
    return (method for method in _methods(classes) if method.name == name)
