"""Which methods receive built-in events, and which only look as if they did."""

from collections.abc import Container

from tsukimi.semantics.checks.quoted_names import written_names
from tsukimi.semantics.declarations.events import Event
from tsukimi.semantics.declarations.hierarchy import same_or_unknown
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.spelling import is_nearly
from tsukimi.semantics.symbols import Access, Method, MethodKind, Origin, RefKind
from tsukimi.semantics.table import SymbolTable
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import events as rules


def received_event(table: SymbolTable, method: Method) -> Event | None:
    if method.kind is not MethodKind.ORDINARY or method.is_static or method.type_parameters:
        return None
    event = table.event(method.name)
    return event if event and _fits(method, event) and not method.explicit_interface else None


def _fits(method: Method, event: Event) -> bool:
    """Unity lets a method leave out all of an event's parameters."""
    return not method.parameters or (
        len(method.parameters) == len(event.types)
        and all(
            parameter.ref is RefKind.VALUE and same_or_unknown(parameter.type, type)
            for parameter, type in zip(method.parameters, event.types, strict=True)
        )
    )


def check_event_lookalike(table: SymbolTable, method: Method, called: Container[Method], bag: DiagnosticBag) -> None:
    """Warns of a method that was meant for an event but misses it. One that the class itself calls has another use."""
    if method.kind is not MethodKind.ORDINARY or method.is_static or not method.span or method in called:
        return
    if event := table.event(method.name):
        if not _fits(method, event) and "override" not in method.modifiers:
            signature = f"{method.name}({', '.join(map(display, event.types))})"
            bag.report(rules.WRONG_EVENT_PARAMETERS, method.span, name=method.name, signature=signature)
        return
    # A scene can wire a button to a public method without parameters, and nothing in the code would show it.
    if method.access is Access.PUBLIC and not method.parameters:
        return
    for name in table.events.names():
        is_meant = is_nearly(method.name, name) and (event := table.event(name)) and _fits(method, event)
        if is_meant and _is_written_once(table, method.name):
            bag.report(rules.MISSPELT_EVENT, method.span, name=method.name, event=name)
            return


def check_hidden_event(table: SymbolTable, method: Method, bag: DiagnosticBag) -> None:
    """Callers of the base class find its method by name, so one that hides it cannot take the name over."""
    if not (method.span and _is_custom_event(table, method)) or "override" in method.modifiers:
        return
    for base in method.owner.type.lineage()[1:]:
        for hidden in base.definition.source.members(method.name) if base.definition.origin is Origin.USER else ():
            if isinstance(hidden, Method) and _is_custom_event(table, hidden, Access.PROTECTED):
                bag.report(rules.HIDDEN_EVENT, method.span, name=method.name, base=display(base))
                return


def _is_custom_event(table: SymbolTable, method: Method, access: Access = Access.INTERNAL) -> bool:
    is_plain = method.kind is MethodKind.ORDINARY and not (
        method.is_static or method.parameters or method.type_parameters
    )
    return is_plain and method.access >= access and not table.event(method.name)


def _is_written_once(table: SymbolTable, name: str) -> bool:
    files = (tree.file for tree in table.trees if name.encode() in tree.file.data)
    return sum(written_names(file).count(name) for file in files) == 1
