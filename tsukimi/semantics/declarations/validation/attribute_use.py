"""Where the attributes that the compiler acts on may stand. Others are not looked at."""

from typing import Final

from tsukimi.semantics.declarations.known_attributes import all_attributes
from tsukimi.semantics.declarations.validation.findings import Symbol
from tsukimi.semantics.symbols import Field, Method, TypeDefinition
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import declarations as rules
from tsukimi_diagnostics.rules.behaviours import IDLE_ATTRIBUTE

_TARGETS: Final = {
    "UdonSynced": Field,
    "FieldChangeCallback": Field,
    "NonSerialized": Field,
    "NetworkCallable": Method,
    "RecursiveMethod": Method,
    "TsukimiTest": Method,
    "CostLimit": Method,
    "UdonBehaviourSyncMode": TypeDefinition,
    "DefaultExecutionOrder": TypeDefinition,
    "Flags": TypeDefinition,
}
_FOR_BEHAVIOURS: Final = ("UdonSynced", "FieldChangeCallback", "NetworkCallable")
_TARGET_NAMES: Final = {Field: "field", Method: "method", TypeDefinition: "type"}


def check_attributes(symbol: Symbol, bag: DiagnosticBag) -> None:
    seen = set()
    for attribute in all_attributes(symbol):
        if not attribute.is_derived and (target := _TARGETS.get(attribute.name)):
            if not isinstance(symbol, target):
                bag.report(
                    rules.WRONG_ATTRIBUTE_TARGET, attribute.span, name=attribute.name, target=_TARGET_NAMES[target]
                )
            elif attribute.name in seen:
                bag.report(rules.DUPLICATE_ATTRIBUTE, attribute.span, name=attribute.name)
            elif attribute.name in _FOR_BEHAVIOURS and _is_outside_a_behaviour(symbol):
                bag.report(IDLE_ATTRIBUTE, attribute.span, name=attribute.name)
            seen.add(attribute.name)


def _is_outside_a_behaviour(symbol: Symbol) -> bool:
    """A static field is no part of its behaviour. A class whose base is unknown may yet be a behaviour."""
    owner = symbol if isinstance(symbol, TypeDefinition) else symbol.owner
    may_be_behaviour = owner.type.is_behaviour or owner.source.table.unknown_base_diagnostics(owner.type)
    return not may_be_behaviour or (isinstance(symbol, Field) and symbol.is_static)
