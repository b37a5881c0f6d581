"""Locating what an expression names, to read it, write it or pass it by reference."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from tsukimi.lowering.api import api_calls
from tsukimi.lowering.behaviours import remote
from tsukimi.lowering.bodies import calls, conditions, expressions, methods
from tsukimi.lowering.context import SELF, Frame, Operand, Values
from tsukimi.lowering.initialisers import statics
from tsukimi.lowering.operations import arrays
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import HeapCell, Place
from tsukimi.lowering.representation.ref_shapes import Pointer
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import ArrayType, MethodRef, NamedType, Property, RefKind, TupleType, Type, Variable
from tsukimi.semantics.type_facts import is_api
from tsukimi.semantics.walk import descendants
from tsukimi_diagnostics.rules.lowering import REF_NOT_TRACEABLE


@dataclass(frozen=True, slots=True)
class Accessor:
    """A property or indexer whose receiver and arguments have been evaluated."""

    property: Property
    owner: NamedType
    type: Type
    receiver: Operand | None
    arguments: Sequence[Operand]
    through_base: bool


Target: TypeAlias = Place | Accessor


def locate(frame: Frame, expr: tree.Expr) -> Target:
    """Evaluates the parts of `expr` that say where it is. What is not a variable is evaluated whole."""
    match expr:
        case tree.VariableRef(variable=variable):
            found = frame.variable(variable)
            return found.target(frame.code) if isinstance(found, Pointer) else found
        case tree.FieldAccess():
            return _locate_field(frame, expr)
        case tree.ElementAccess():
            return evaluate_element(frame, expr)()
        case tree.PropertyAccess():
            return _locate_property(frame, expr)
        case tree.TupleElement():
            type = frame.type_of(expr.tuple)
            assert isinstance(type, TupleType)
            return place_of(frame, expr.tuple)[frame.layouts.element_range(type, expr.position)]
        case tree.This():
            return frame.this or frame.operand([SELF], frame.program.behaviour.type).place
        case tree.Discard():
            return cells.fresh(frame.layouts.types(frame.type_of(expr)))
        case tree.Conditional(is_ref=True):
            return _locate_choice(frame, expr)
        case tree.Assign(is_ref=True):
            return _repoint(frame, expr)
        case tree.Let():
            expressions.bind_let(frame, expr)
            return locate(frame, expr.result) if expr.variable.ref is not RefKind.VALUE else _held(frame, expr.result)
        case tree.Call() if expr.target.method.return_ref is not RefKind.VALUE:
            receiver, arguments = calls.evaluate(frame, expr.receiver, expr.arguments)
            target = expr.target.substitute(frame.substitution)
            return methods.inline_ref_return(frame, target, receiver, arguments, through_base=expr.through_base)
    return _held(frame, expr)


def evaluate_element(frame: Frame, expr: tree.ElementAccess) -> Callable[[], Place]:
    """Evaluates the array and the indices. Finding the element comes later, as that may halt on a null array."""
    type = frame.type_of(expr.array)
    assert isinstance(type, ArrayType)
    array, *indices = [expressions.lower_value(frame, part) for part in (expr.array, *expr.indices)]
    return lambda: arrays.element(frame, array, type, indices)


def place_of(frame: Frame, expr: tree.Expr) -> Place:
    target = locate(frame, expr)
    return frame.operand(read(frame, target), target.type).place if isinstance(target, Accessor) else target


def reference_to(frame: Frame, expr: tree.Expr) -> Place:
    """`ref expr`, which halts at once on a null or an index out of range."""
    place = place_of(frame, expr)
    # A local, `this` and a field of `this` always exist, and so do the members of a struct in one.
    while isinstance(expr, tree.FieldAccess) and expr.receiver and expr.owner.is_value_type:
        expr = expr.receiver
    holder = expr.receiver if isinstance(expr, tree.FieldAccess) else None
    if not (isinstance(expr, tree.VariableRef | tree.This) or isinstance(holder, tree.This)):
        place[0].check(frame.code)
    return place


def read(frame: Frame, target: Target) -> Values:
    if not isinstance(target, Accessor):
        return cells.load(frame.code, target)
    assert target.property.getter
    getter = MethodRef(target.property.getter, target.owner)
    return calls.call(frame, getter, target.receiver, target.arguments, through_base=target.through_base)


def write(frame: Frame, target: Target, values: Values) -> None:
    if not isinstance(target, Accessor):
        cells.store(frame.code, target, values)
        return
    assert target.property.setter
    arguments = [*target.arguments, frame.operand(values, target.type)]
    setter = MethodRef(target.property.setter, target.owner)
    calls.call(frame, setter, target.receiver, arguments, through_base=target.through_base)


def bind_ref(frame: Frame, variable: Variable, place: Place) -> None:
    """A ref variable is simply its place, unless the method points it elsewhere."""
    assert frame.body
    frame.variables[variable] = place = cells.writable(frame.code, place)
    others = [
        node.value
        for node in descendants(frame.body.block, into_functions=False)
        if isinstance(node, tree.Assign) and node.is_ref and names_variable(node.target, variable)
    ]
    if others:
        pointer = Pointer(frame.layouts.types(frame.resolve(variable.type)))
        pointer.point_at(frame.code, place)
        _allow_all(frame, pointer, others)
        frame.variables[variable] = pointer


def _allow_all(frame: Frame, pointer: Pointer, targets: Sequence[tree.Expr]) -> None:
    """Code in a block that nothing reaches is dropped, so lowering a target there only learns its shape."""
    resumed, known = frame.code.block, set(frame.variables)
    frame.code.enter(frame.code.new_block())
    for target in targets:
        pointer.allow(place_of(frame, target))
    frame.code.enter(resumed)
    # A ref that is declared later was taken for a plain local.
    for variable in frame.variables.keys() - known:
        if variable.ref is not RefKind.VALUE:
            del frame.variables[variable]


def names_variable(node: tree.Node, variable: Variable) -> bool:
    return isinstance(node, tree.VariableRef) and node.variable is variable


def _held(frame: Frame, expr: tree.Expr) -> Place:
    return frame.operand(expressions.lower(frame, expr), frame.type_of(expr)).place


def _repoint(frame: Frame, expr: tree.Assign) -> Place:
    assert isinstance(expr.target, tree.VariableRef)
    place = reference_to(frame, expr.value)
    pointer = frame.variables.get(expr.target.variable)
    if not isinstance(pointer, Pointer):  # One of the binder's temporaries, which is assigned only here.
        frame.variables[expr.target.variable] = place
        return place
    if not pointer.allows(place):
        frame.refuse(REF_NOT_TRACEABLE, form="pointing a ref variable at what another ref variable points at")
    pointer.point_at(frame.code, place)
    return place


def _locate_choice(frame: Frame, expr: tree.Conditional) -> Place:
    code = frame.code
    pointer = Pointer(frame.layouts.types(frame.type_of(expr)))
    yes, no, done = code.new_block(), code.new_block(), code.new_block()
    conditions.branch(frame, expr.condition, yes, no)
    for block, arm in ((yes, expr.when_true), (no, expr.when_false)):
        code.enter(block)
        pointer.point_at(code, reference_to(frame, arm))
        code.jump(done)
    code.enter(done)
    return pointer.target(code)


def _locate_property(frame: Frame, expr: tree.PropertyAccess) -> Target:
    receiver, arguments = calls.evaluate(frame, expr.receiver, expr.arguments)
    owner, getter = expr.owner.substitute(frame.substitution), expr.property.getter
    if getter and getter.return_ref is not RefKind.VALUE:
        target = MethodRef(getter, owner)
        return methods.inline_ref_return(frame, target, receiver, arguments, through_base=expr.through_base)
    return Accessor(expr.property, owner, frame.type_of(expr), receiver, arguments, expr.through_base)


def _locate_field(frame: Frame, expr: tree.FieldAccess) -> Place:
    field, owner = expr.field, expr.owner.substitute(frame.substitution)
    if is_api(owner):
        receiver = calls.receiver_of(frame, expr.receiver) if expr.receiver else None
        return (api_calls.field_cell(frame, field, owner, receiver),)
    if expr.receiver is None:
        return statics.place(frame, field, owner)
    if owner.is_value_type:
        return place_of(frame, expr.receiver)[frame.layouts.field_range(owner, field)]
    instance = expressions.lower_value(frame, expr.receiver)
    if instance is SELF and field in frame.program.fields:
        return tuple(map(HeapCell, frame.program.fields[field]))
    type = frame.type_of(expr)
    if owner.is_behaviour:
        return remote.field(frame, instance, field, type)
    return cells.slots(instance, frame.layouts.types(type), frame.layouts.field_range(owner, field).start)
