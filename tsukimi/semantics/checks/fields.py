"""What a behaviour's fields are to the outside: serialized, synced, watched or concealed."""

import math
from collections.abc import Callable, Mapping
from typing import Final

from tsukimi.semantics import tree
from tsukimi.semantics.behaviour import StoredField
from tsukimi.semantics.checks.arguments import constant_argument, enum_argument, string_argument
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.declarations.hierarchy import same_type
from tsukimi.semantics.declarations.known_attributes import Attribute, attributes
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import ERROR, Access, Field, NamedType, Property
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import behaviours as rules

# The attributes that shape the Inspector, with their parameters.
_INSPECTOR: Final = {
    "ColorUsage": ("showAlpha", "hdr"),
    "FormerlySerializedAs": ("oldName",),
    "Header": ("header",),
    "HideInInspector": (),
    "Min": ("min",),
    "Multiline": ("lines",),
    "Range": ("min", "max"),
    "Space": ("height",),
    "TextArea": ("minLines", "maxLines"),
    "Tooltip": ("tooltip",),
}
_LARGEST_SINGLE: Final = 3.4028234663852886e38


def describe_field(
    model: SemanticModel, field: Field, owner: NamedType, is_named: Callable[[Field], bool], bag: DiagnosticBag
) -> StoredField:
    """`is_named` says whether any code can get at the field other than through `this`."""
    marks = attributes(field)
    serialized = is_serialized(field)
    sync = _sync(model, marks["UdonSynced"], bag) if "UdonSynced" in marks else None
    watched = marks.get("FieldChangeCallback")
    callback = watched and _callback(model, field, owner, watched, bag)
    is_open = serialized or sync or watched or field.access is not Access.PRIVATE or "Preserve" in marks
    return StoredField(
        field,
        owner,
        serialized,
        sync,
        callback,
        concealed=not is_open and not is_named(field),
        inspector=_inspector(model, marks) if serialized else {},
    )


def is_serialized(field: Field) -> bool:
    marks = attributes(field)
    if "readonly" in field.modifiers:
        return False
    if "OdinSerialize" in marks:
        return True
    is_shown = field.access is Access.PUBLIC or "SerializeField" in marks or "SerializeReference" in marks
    return is_shown and "NonSerialized" not in marks


def _sync(model: SemanticModel, attribute: Attribute, bag: DiagnosticBag) -> str | None:
    mode = enum_argument(model, attribute, "networkSyncTypeIn", "UdonSyncMode", bag) or "None"
    return None if mode == "NotSynced" else mode.lower()


def _callback(
    model: SemanticModel, field: Field, owner: NamedType, attribute: Attribute, bag: DiagnosticBag
) -> Property | None:
    name = string_argument(model, attribute, "targetPropertyName", bag)
    type = field.type.substitute(owner.substitution)
    if name is None or type is ERROR:
        return None
    rule = rules.CALLBACK_NOT_FOUND
    for ancestor in owner.lineage():
        for member in ancestor.definition.source.members(name):
            if not isinstance(member, Property) or member.is_static:
                continue
            if same_type(member.type.substitute(ancestor.substitution), type):
                if member.setter:
                    return member
                rule = rules.CALLBACK_WITHOUT_SETTER  # UdonSharp builds it.
    bag.report(rule, attribute.span, field=field.name, name=name, type=display(type))
    return None


def check_callback_writes(inventory: Inventory, bag: DiagnosticBag) -> None:
    """Udon would run the other behaviour's callback for such a write, where C# runs nothing."""
    for target in (*inventory.assigned, *inventory.updated):
        if isinstance(target, tree.FieldAccess) and not isinstance(target.receiver, tree.This | None):
            field = target.field
            if field.owner.type.is_behaviour and "FieldChangeCallback" in attributes(field):
                bag.report(rules.CALLBACK_FIELD_WRITE, target.span, name=field.name)


def _inspector(model: SemanticModel, marks: Mapping[str, Attribute]) -> dict[str, object]:
    """Each attribute with its arguments by name, as in `{"Range": {"min": 0, "max": 1}}`."""
    described: dict[str, object] = {}
    for name, attribute in marks.items():
        if name in _INSPECTOR:
            literals = (constant_argument(model, attribute, *each) for each in enumerate(_INSPECTOR[name]))
            arguments = zip(_INSPECTOR[name], map(_as_json, literals), strict=True)
            described[name] = {parameter: value for parameter, value in arguments if value is not None}
    return described


def _as_json(literal: tree.Literal | None) -> float | str | None:
    """JSON has no infinity, so `[Range(0, Mathf.Infinity)]` ends at the largest float."""
    value = literal.value if literal else None
    if isinstance(value, float):
        return None if math.isnan(value) else max(-_LARGEST_SINGLE, min(value, _LARGEST_SINGLE))
    return value if isinstance(value, int | str) else None
