"""What one body needs from the rest of the program, in terms of its own type parameters."""

from enum import Enum, auto
from typing import NamedTuple

from tsukimi.semantics import tree
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.symbols import (
    Field,
    Method,
    MethodKind,
    MethodRef,
    NamedType,
    Origin,
    Type,
    Variable,
)
from tsukimi.semantics.tree import Expr
from tsukimi.slotted import field, slotted
from tsukimi.syntax.source import Span


class Dispatch(Enum):
    DIRECT = auto()  # Static, a constructor, a local function, or through `base`.
    THIS = auto()
    REFERENCE = auto()  # Through any other receiver.


class CallUse(NamedTuple):
    target: MethodRef
    dispatch: Dispatch
    receiver: Type | None


@slotted
class Uses:
    variables: list[Variable] = field(factory=list)  # The parameters, and the locals that the user wrote.
    types: dict[Type, Span] = field(factory=dict)
    calls: dict[CallUse, Span] = field(factory=dict)
    fields: dict[tuple[Field, NamedType], Span] = field(factory=dict)
    fields_of_others: set[Field] = field(factory=set)  # Those reached through a receiver other than `this`.
    # The types of values that a virtual call may come to have as its receiver: created, boxed or turned into text.
    objects: dict[Type, Span] = field(factory=dict)
    constructed: dict[Type, Span] = field(factory=dict)  # The T of each `new T()`.
    is_doubtful: bool = False


def collect_uses(inventory: Inventory) -> Uses:
    body = inventory.body
    uses = Uses([*body.method.parameters, *(local for local in body.locals if local.span)], dict(inventory.types))
    for variable in uses.variables:
        uses.types.setdefault(variable.type, variable.span or body.block.span)
    for typeof in inventory.of(tree.TypeOf):
        uses.types.setdefault(typeof.operand, typeof.span)
    for access in inventory.of(tree.FieldAccess):
        if access.field.owner.origin is not Origin.API:
            uses.fields.setdefault((access.field, access.owner), access.span)
            if access.receiver and not isinstance(access.receiver, tree.This):
                uses.fields_of_others.add(access.field)
    for call in inventory.of(tree.Call):
        _add_call(uses, call.target, None if call.through_base else call.receiver, call.span)
    _add_accessors(uses, inventory)
    _add_objects(uses, inventory)
    return uses


def _add_call(uses: Uses, target: MethodRef, receiver: Expr | None, span: Span) -> None:
    """`receiver` is None also for a call through `base`."""
    if receiver is None or target.method.kind in (MethodKind.CONSTRUCTOR, MethodKind.LOCAL_FUNCTION):
        use = CallUse(target, Dispatch.DIRECT, None)
    else:
        use = CallUse(target, Dispatch.THIS if isinstance(receiver, tree.This) else Dispatch.REFERENCE, receiver.type)
    uses.calls.setdefault(use, span)


def _add_accessors(uses: Uses, inventory: Inventory) -> None:
    assigned, updated = set(inventory.assigned), set(inventory.updated)
    aliased = set(inventory.referents.values())
    for access in inventory.of(tree.PropertyAccess):
        receiver = None if access.through_base else access.receiver
        accessors: list[Method | None] = []
        if access not in assigned or access in aliased:
            accessors.append(access.property.getter)
        if access in assigned or access in updated:
            accessors.append(access.property.setter or access.property.getter)  # A `ref` property has no setter.
        for accessor in filter(None, accessors):
            _add_call(uses, MethodRef(accessor, access.owner), receiver, access.span)


def _add_objects(uses: Uses, inventory: Inventory) -> None:
    for new in inventory.of(tree.New):
        uses.objects.setdefault(new.type, new.span)
        if new.constructor:
            _add_call(uses, new.constructor, None, new.span)
        else:
            uses.constructed.setdefault(new.type, new.span)
    for convert in inventory.of(tree.Convert):
        if convert.kind is tree.ConversionKind.BOX:
            uses.objects.setdefault(convert.operand.type, convert.span)
    for concat in inventory.of(tree.Concat):
        for part in concat.parts:
            uses.objects.setdefault(part.value.type, concat.span)
