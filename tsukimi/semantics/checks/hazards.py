"""Warnings for code that compiles, but cannot do what it was written for."""

from collections.abc import Iterator
from typing import NamedTuple

from tsukimi.semantics import tree
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.declarations.known_attributes import attributes
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.member_facts import VIRTUAL_MODIFIERS
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import Method, Origin, RefKind, Special, TypeKind
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import behaviours as rules


def check_hazards(inventory: Inventory, bag: DiagnosticBag) -> None:
    for binary in inventory.of(tree.Binary):
        divides = binary.operator in ("/", "%") and binary.type.special not in (Special.SINGLE, Special.DOUBLE)
        if divides and isinstance(binary.right, tree.Literal) and binary.right.value == 0:
            bag.report(rules.DIVISION_BY_ZERO, binary.span)
    for call in inventory.of(tree.Call):
        method = call.target.method
        on_api_struct = method.owner.kind is TypeKind.STRUCT and method.owner.origin is Origin.API
        if on_api_struct and not method.is_static and "LosesThis" in attributes(method):
            bag.report(rules.LOST_STRUCT_WRITE, call.span, name=f"{display(call.target.owner)}.{method.name}")


class AliasedRef(NamedTuple):
    """A variable that another behaviour's method gets by reference, and can reach in a second way too."""

    method: Method
    variable: tree.Expr


def aliased_refs(inventory: Inventory) -> Iterator[AliasedRef]:
    for call in inventory.of(tree.Call):
        is_by_ref = any(argument.ref is not RefKind.VALUE for argument in call.arguments)
        if is_by_ref and _is_remote(call) and (variable := _first_aliased(call)):
            yield AliasedRef(call.target.method, variable)


def check_aliased_ref(model: SemanticModel, aliased: AliasedRef, bag: DiagnosticBag) -> None:
    """Udon passes a copy. That is harmless if the method assigns neither the field nor its by-reference parameters."""
    method, variable = aliased
    body = model.body(method)
    if body and isinstance(variable, tree.FieldAccess) and method.modifiers.isdisjoint(VIRTUAL_MODIFIERS):
        watched = {variable.field, *(each for each in method.parameters if each.ref is not RefKind.VALUE)}
        inventory = Inventory(body)
        changed = [*inventory.assigned, *inventory.updated]
        # To assign an element is not to assign its array.
        if all(isinstance(target, tree.ElementAccess) or watched.isdisjoint(_path(target)) for target in changed):
            return
    bag.report(rules.ALIASED_REMOTE_REF, variable.span)


def _is_remote(call: tree.Call) -> bool:
    method = call.target.method
    is_exported = method.owner.origin is Origin.USER and not method.type_parameters
    return is_exported and call.target.owner.is_behaviour and not isinstance(call.receiver, tree.This | None)


def _first_aliased(call: tree.Call) -> tree.Expr | None:
    assert call.receiver
    for argument in call.arguments:
        if argument.ref is RefKind.VALUE:
            continue
        path, others = _path(argument.value), [other for other in call.arguments if other is not argument]
        holders = [call.receiver, *(other.value for other in others if other.value.type.is_reference_type)]
        aliases = [other.value for other in others if other.ref.is_writable]
        if any(_leads_to(_path(holder), path[:-1]) for holder in holders) or any(
            _leads_to(_path(alias), path) or _leads_to(path, _path(alias)) for alias in aliases
        ):
            return argument.value
    return None


def _leads_to(start: tuple[object, ...], path: tuple[object, ...]) -> bool:
    return path[: len(start)] == start


def _path(value: tree.Expr) -> tuple[object, ...]:
    """The steps to a variable. Those of two expressions are equal if both plainly name the same one."""
    match value:
        case tree.This():
            return (tree.This,)
        case tree.VariableRef():
            return (value.variable,)
        case tree.Literal():
            return (value.value,)
        case tree.Convert():
            return _path(value.operand)
        case tree.FieldAccess() if value.receiver:
            return *_path(value.receiver), value.field
        case tree.TupleElement():
            return *_path(value.tuple), value.position
        case tree.ElementAccess():
            return *_path(value.array), tuple(map(_path, value.indices))
    return (value,)
