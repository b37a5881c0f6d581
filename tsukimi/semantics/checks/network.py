"""The rules for synced fields and network-callable methods."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from tsukimi.semantics.behaviour import StoredField
from tsukimi.semantics.checks.arguments import enum_argument, int_argument
from tsukimi.semantics.declarations.known_attributes import attributes
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.member_facts import parts_of
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import ERROR, Access, ArrayType, Method, NamedType, Origin, RefKind, Special, Type
from tsukimi.semantics.type_facts import is_flattened, own_lineage
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.model import Severity
from tsukimi_diagnostics.rules import network as rules

_DEFAULT_RATE: Final = 5
_HIGHEST_RATE: Final = 100
MOST_EVENT_PARAMETERS: Final = 8

_NUMBERS: Final = ("SByte", "Byte", "Int16", "UInt16", "Int32", "UInt32", "Int64", "UInt64", "Single", "Double")
_SMOOTH: Final = frozenset((*_NUMBERS, "Vector2", "Vector3", "Quaternion"))
_LINEAR: Final = _SMOOTH | {"Color", "Color32"}
_SYNCABLE: Final = _LINEAR | {"Boolean", "Char", "String", "Vector4", "VRCUrl"}
_INTERPOLATED: Final = {"linear": _LINEAR, "smooth": _SMOOTH}


class SyncMode(NamedTuple):
    name: str  # A member of BehaviourSyncMode.
    is_inherited: bool


def sync_mode(model: SemanticModel, behaviour: NamedType, bag: DiagnosticBag) -> SyncMode:
    for owner in reversed(own_lineage(behaviour)):
        if attribute := attributes(owner.definition).get("UdonBehaviourSyncMode"):
            name = enum_argument(model, attribute, "behaviourSyncMode", "BehaviourSyncMode", bag)
            return SyncMode(name or "Any", owner is not behaviour)
    return SyncMode("Any", is_inherited=False)


def check_synced_field(stored: StoredField, behaviour: NamedType, mode: SyncMode, bag: DiagnosticBag) -> None:
    field = stored.field
    assert field.span and stored.sync
    name = field.written_name
    leaves = _leaves(stored.type)
    interpolated = _INTERPOLATED.get(stored.sync)
    if unsyncable := _first_unsyncable(leaves):
        bag.report(rules.UNSYNCABLE_TYPE, field.span, name=name, type=display(unsyncable))
        return
    if interpolated and (odd := next((leaf for leaf in leaves if _udon_type(leaf) not in interpolated), None)):
        bag.report(rules.UNSUPPORTED_INTERPOLATION, field.span, name=name, sync=stored.sync, type=display(odd))
        return
    if mode.name in ("None", "NoVariableSync"):
        what, needed = "synced", "Continuous" if interpolated else "Manual"
    elif mode.name == "Manual" and interpolated:
        what, needed = "interpolated", "Continuous"
    elif mode.name == "Continuous" and any(isinstance(leaf, ArrayType) for leaf in leaves):
        what, needed = "a synced array", "Manual"
    else:
        return
    rule = rules.WRONG_SYNC_MODE._replace(severity=Severity.WARNING) if mode.is_inherited else rules.WRONG_SYNC_MODE
    bag.report(rule, field.span, name=name, what=what, mode=mode.name, behaviour=display(behaviour), needed=needed)


def _leaves(type: Type) -> list[Type]:
    """The distinct types of the heap variables that hold a value. An array of structs is an array for each member."""
    found: dict[Type, None] = {}
    seen: set[tuple[Type, bool]] = set()
    pending = [(type, False)]
    for current, in_array in pending:
        if (current, in_array) in seen or current is ERROR:
            continue
        seen.add((current, in_array))
        if is_flattened(current):
            pending += [(part, in_array) for part in (parts_of(current) or {}).values()]
        elif isinstance(current, ArrayType) and current.rank == 1 and not in_array:
            pending.append((current.element, True))
        else:
            found[current.array() if in_array else current] = None
    return list(found)


def _udon_type(type: Type) -> str | None:
    """The name of the API type that stores a value. The user's enums are stored as numbers."""
    if not isinstance(type, NamedType):
        return None
    stored = type if type.definition.origin is Origin.API else type.underlying
    return stored.definition.name if stored else None


def _first_unsyncable(leaves: Iterable[Type]) -> Type | None:
    for leaf in leaves:
        if _udon_type(leaf.element if isinstance(leaf, ArrayType) and leaf.rank == 1 else leaf) not in _SYNCABLE:
            return leaf
    return None


def check_network_callable(model: SemanticModel, method: Method, bag: DiagnosticBag) -> int:
    """Returns the number of events a second that the method may be sent."""
    attribute = attributes(method)["NetworkCallable"]
    span = method.span or attribute.span
    if problem := _signature_problem(model, method):
        bag.report(rules.BAD_NETWORK_CALLABLE, span, name=method.name, problem=problem)
    else:
        for parameter in method.parameters:
            if unsyncable := _first_unsyncable(_leaves(parameter.type)):
                bag.report(rules.UNSYNCABLE_TYPE, parameter.span or span, name=parameter.name, type=display(unsyncable))
    rate = int_argument(model, attribute, "maxEventsPerSecond", bag)
    if rate is None:
        return _DEFAULT_RATE
    used = min(max(rate, 1), _HIGHEST_RATE)
    if used != rate:
        bag.report(rules.BAD_NETWORK_RATE, attribute.span, rate=rate, highest=_HIGHEST_RATE, used=used)
    return used


def _signature_problem(model: SemanticModel, method: Method) -> str | None:
    parameters = method.parameters
    problems = {
        "must be public": method.access is not Access.PUBLIC,
        "must return void": method.type.special is not Special.VOID and method.type is not ERROR,
        **{f"cannot be marked '{word}'": word in method.modifiers for word in ("static", "virtual", "abstract")},
        "cannot be an override": "override" in method.modifiers,
        "cannot be generic": bool(method.type_parameters),
        "cannot be overloaded": len(method.owner.source.members(method.name)) > 1,
        "cannot be a built-in event": model.table.event(method.name) is not None,
        f"can have at most {MOST_EVENT_PARAMETERS} parameters": len(parameters) > MOST_EVENT_PARAMETERS,
        "cannot have a ref, in or out parameter": any(each.ref is not RefKind.VALUE for each in parameters),
        "cannot have a params parameter": any(each.is_params for each in parameters),
        "cannot have an optional parameter": any(each.is_optional for each in parameters),
    }
    return next((problem for problem, applies in problems.items() if applies), None)
