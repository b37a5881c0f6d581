"""Evaluating a call's operands, and deciding what it runs: a function, a dispatcher, another behaviour or an extern."""

from collections.abc import Sequence
from typing import Final

from tsukimi.lowering.api import api_calls
from tsukimi.lowering.behaviours import remote
from tsukimi.lowering.bodies import expressions, methods, places
from tsukimi.lowering.context import SELF, Frame, Operand, Values
from tsukimi.lowering.objects import conversions, dispatch, object_methods, possible_types, reflection
from tsukimi.lowering.operations import ordering
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.type_kinds import ROOTS, is_unsealed_class, is_user_interface
from tsukimi.semantics import tree
from tsukimi.semantics.declarations import converts_by_inheritance, display, has_body, implementation
from tsukimi.semantics.member_facts import OBJECT_METHODS, default_constructor, is_overridable, methods_named
from tsukimi.semantics.symbols import MethodKind, MethodRef, NamedType, RefKind, Special, Type, TypeKind
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_unity_object
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM

_KEEPS_IDENTITY: Final = (tree.ConversionKind.BOX, tree.ConversionKind.REFERENCE)


def operand_of(frame: Frame, expr: tree.Expr) -> Operand:
    """Evaluates the expression, but leaves a final boxing or upcast to whoever needs it."""
    if isinstance(expr, tree.Convert) and expr.kind in _KEEPS_IDENTITY:
        source = frame.type_of(expr.operand)
        if converts_by_inheritance(source, frame.type_of(expr)) or expr.kind is tree.ConversionKind.BOX:
            operand, target = operand_of(frame, expr.operand), frame.type_of(expr)
            if converts_by_inheritance(operand.type, target) or target.special is Special.OBJECT:
                return operand
            return conversions.converted(frame, operand, target)
    return frame.operand(expressions.lower(frame, expr), frame.type_of(expr))


def receiver_of(frame: Frame, expr: tree.Expr) -> Operand:
    """A member of a value type works on the variable itself."""
    if isinstance(expr, tree.This):
        return Operand(places.place_of(frame, expr), frame.owner or frame.program.behaviour.type)
    type = frame.type_of(expr)
    if not type.is_value_type:
        return operand_of(frame, expr)
    # The user's method may never look at `this`, whereas an extern always reads it.
    return Operand((places.place_of if is_api(type) else places.reference_to)(frame, expr), type)


def evaluate(
    frame: Frame, receiver: tree.Expr | None, arguments: Sequence[tree.Argument]
) -> tuple[Operand | None, list[Operand]]:
    """Evaluates in the order written, and gives the arguments in the order of the parameters."""
    instance = receiver_of(frame, receiver) if receiver else None
    # `receiver_of` leaves it to the extern to halt on a missing struct, which is too late if an argument has effects.
    is_unchecked = instance and instance.type.is_value_type and is_api(instance.type)
    if instance and is_unchecked and any(expressions.has_effects(item.value) for item in arguments):
        instance.place[0].check(frame.code)
    evaluated = {
        position: operand_of(frame, value)
        if ref is RefKind.VALUE
        else Operand(places.reference_to(frame, value), frame.type_of(value))
        for position, value, ref in arguments
    }
    return instance, [evaluated[position] for position in sorted(evaluated)]


def lower_call(frame: Frame, expr: tree.Call) -> Values:
    if expr.target.owner.special is Special.TYPE and (compared := reflection.try_compare(frame, expr)):
        return compared
    receiver, arguments = evaluate(frame, expr.receiver, expr.arguments)
    target = expr.target.substitute(frame.substitution) if frame.substitution else expr.target
    return call(frame, target, receiver, arguments, through_base=expr.through_base)


def lower_new(frame: Frame, expr: tree.New) -> Values:
    type = frame.type_of(expr)
    if not expr.constructor and type.is_value_type:
        return frame.layouts.zero(type)
    assert isinstance(type, NamedType)
    target = expr.constructor.substitute(frame.substitution) if expr.constructor else default_constructor(type)
    assert target, "the `new()` constraint was checked"
    _, arguments = evaluate(frame, None, expr.arguments)
    if is_unity_object(type) and not is_api(type):
        frame.refuse(
            UNSUPPORTED_FORM, form=f"`new` of '{display(type)}'", instead="add it to a GameObject in the scene"
        )
    if is_api(type) and not has_body(target.method):
        return api_calls.call(frame, target, None, arguments)
    if type.is_value_type:
        instance = Operand(cells.writable(frame.code, frame.operand(frame.layouts.zero(type), type).place), type)
    else:
        instance = frame.operand([conversions.new_instance(frame, type)], type)
    methods.call(frame, target, instance, arguments)
    return frame.load(instance)


def call(
    frame: Frame,
    target: MethodRef,
    receiver: Operand | None,
    arguments: Sequence[Operand],
    *,
    through_base: bool = False,
) -> Values:
    method = target.method
    if method.return_ref is not RefKind.VALUE:
        place = methods.inline_ref_return(frame, target, receiver, arguments, through_base=through_base)
        return cells.load(frame.code, place)
    if receiver is None or method.kind is MethodKind.LOCAL_FUNCTION:
        return call_exactly(frame, target, None, arguments)
    if method.kind is MethodKind.CONSTRUCTOR:
        return _call_next_constructor(frame, target, receiver, arguments)
    exact = exact_method(frame, target, receiver, through_base=through_base)
    target = exact or target
    if is_overridable(target.method) and _is_object_method(frame, target, receiver.type):
        return [object_methods.call(frame, method.name, receiver, arguments, through_base=through_base)]
    if exact:
        return call_exactly(frame, exact, receiver, arguments)
    if is_behaviour(receiver.type):
        return remote.call(frame, target, frame.load(receiver)[0], arguments)
    return dispatch.call(frame, target, receiver, arguments)


def call_exactly(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values:
    if is_api(target.owner):
        return api_calls.call(frame, target, receiver, arguments)
    if receiver and target.owner.kind is TypeKind.INTERFACE and "abstract" in target.method.modifiers:
        # Enums, tuples and API types have these methods without declaring them.
        if target.method.name == "CompareTo":
            return [ordering.compare_to(frame, receiver, arguments[0])]
        return [object_methods.call(frame, target.method.name, receiver, arguments, through_base=False)]
    return methods.call(frame, target, receiver, arguments)


def exact_method(frame: Frame, target: MethodRef, receiver: Operand, *, through_base: bool) -> MethodRef | None:
    """The method that runs in this program, or None if that is decided at run time or by another behaviour."""
    type, method = receiver.type, target.method
    runs_on: Type | None = None
    if through_base:
        runs_on = type.base if isinstance(type, NamedType) and target.owner.kind is not TypeKind.INTERFACE else None
    elif _is_self(frame, receiver, target.owner):
        runs_on = frame.program.behaviour.type
    elif is_behaviour(type):
        is_event = target.owner.special is Special.UDON_SHARP_BEHAVIOUR and is_overridable(method)
        return target if is_api(target.owner) and not is_event else None
    elif is_overridable(method):
        is_open = is_user_interface(type) or is_unsealed_class(type)
        if is_open or (type.special in ROOTS and not is_api(target.owner)):
            return None
        runs_on = type
    if isinstance(runs_on, NamedType) and is_overridable(method):
        return implementation(target, runs_on)
    return target


def interface_method(frame: Frame, type: Type, interface: str, name: str) -> MethodRef | None:
    """The method of `interface<type>` if the type converts to that, or else of the interface without arguments."""
    generic = frame.table.find_type(interface, 1)
    for candidate in (generic and generic.definition.construct((type,)), frame.table.find_type(interface)):
        if isinstance(type, NamedType) and candidate and converts_by_inheritance(type, candidate):
            (method,) = methods_named(candidate, name)
            return MethodRef(method, candidate)
    return None


def _is_object_method(frame: Frame, target: MethodRef, receiver: Type) -> bool:
    """UnityEngine.Object's overrides need no care, unless a behaviour overrides them in turn."""
    name = target.method.name
    return target.owner.special in ROOTS or (
        is_api(target.owner)
        and name in OBJECT_METHODS
        and bool(possible_types.overriders(frame.program, receiver, name))
    )


def _is_self(frame: Frame, receiver: Operand, owner: NamedType) -> bool:
    cell = receiver.place[0]
    is_own = isinstance(cell, cells.ValueCell) and cell.value is SELF
    return is_own and converts_by_inheritance(frame.program.behaviour.type, owner)


def _call_next_constructor(frame: Frame, target: MethodRef, this: Operand, arguments: Sequence[Operand]) -> Values:
    if not is_api(target.owner):
        return methods.call(frame, target, this, arguments)
    if target.owner.special not in ROOTS:
        form = f"an instance of a class that derives from '{display(target.owner)}'"
        frame.refuse(UNSUPPORTED_FORM, form=form, instead="keep the base object in a field instead")
    return []
