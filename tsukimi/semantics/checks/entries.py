"""The methods of a behaviour that Udon, the network or another behaviour can start."""

from collections.abc import Container, Iterator, Mapping

from tsukimi.semantics.behaviour import EntryKind, EntryPoint
from tsukimi.semantics.checks.events import received_event
from tsukimi.semantics.checks.tests import is_test
from tsukimi.semantics.declarations.hierarchy import all_interfaces
from tsukimi.semantics.declarations.overriding import implementation
from tsukimi.semantics.symbols import Access, Member, Method, MethodKind, MethodRef, NamedType, Origin
from tsukimi.semantics.table import SymbolTable


def is_exported(method: Method) -> bool:
    """Whether its declaration alone makes it an entry point."""
    return method.access >= Access.INTERNAL and _can_be_entry(method)


def _can_be_entry(method: Method) -> bool:
    return not method.is_static and not method.type_parameters and method.kind is not MethodKind.CONSTRUCTOR


def entry_points(
    table: SymbolTable, behaviour: NamedType, called_from_outside: Container[Member], rates: Mapping[Method, int]
) -> tuple[EntryPoint, ...]:
    """In the order of their first declarations, base classes first. `rates` has the network-callable methods."""
    entries: dict[Method | str, EntryPoint] = {}
    for declared in _candidates(table, behaviour):
        method = declared.method
        if event := received_event(table, method) if declared.owner.is_behaviour else None:
            # One label serves an event. A derived class takes it over, and so does the overload with parameters.
            earlier = entries.get(event.name)
            if not (earlier and earlier.target.owner is declared.owner and earlier.target.method.parameters):
                entries[event.name] = EntryPoint(declared, EntryKind.EVENT)
        elif (is_exported(method) and not is_test(method)) or method in called_from_outside:
            target = implementation(declared, behaviour)
            if target.method.owner.origin is not Origin.API and not received_event(table, target.method):
                kind = EntryKind.NETWORK_CALLABLE if target.method in rates else EntryKind.METHOD
                entries.setdefault(target.method, EntryPoint(target, kind, rates.get(target.method)))
    return tuple(entry for entry in entries.values() if "abstract" not in entry.target.method.modifiers)


def _candidates(table: SymbolTable, behaviour: NamedType) -> Iterator[MethodRef]:
    for owner in (*reversed(behaviour.lineage()), *all_interfaces(behaviour)):
        if owner.definition.origin is not Origin.API:
            for member in owner.definition.source.all_members():
                if isinstance(member, Method) and _can_be_entry(member):
                    yield MethodRef(member, owner)
