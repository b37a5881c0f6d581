"""Virtual and interface calls, which choose the method by the receiver's tag."""

from collections.abc import Sequence
from typing import NamedTuple

from tsukimi.ir.model import OBJECT, TRUE, Value
from tsukimi.lowering import functions
from tsukimi.lowering.behaviours import remote
from tsukimi.lowering.bodies import calls, methods
from tsukimi.lowering.context import Frame, Operand, Values
from tsukimi.lowering.objects import conversions, possible_types, tags, type_tests
from tsukimi.lowering.operations import text
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import Place
from tsukimi.lowering.representation.type_kinds import is_plain_class, is_user_interface
from tsukimi.semantics.declarations import implementation
from tsukimi.semantics.symbols import MethodRef, NamedType, Type
from tsukimi.semantics.type_facts import is_api


class _Implementation(NamedTuple):
    method: MethodRef
    receiver: Type


def call(frame: Frame, target: MethodRef, receiver: Operand, arguments: Sequence[Operand]) -> Values:
    static = receiver.type if not is_api(receiver.type) else target.owner
    assert isinstance(static, NamedType)
    substitution = target.substitution
    types = [parameter.type.substitute(substitution) for parameter in target.method.parameters]
    given = [cells.holding(frame.load(receiver), [OBJECT])]
    given += methods.argument_places(frame, target.method, substitution, arguments)

    def build(inner: Frame, places: list[Place]) -> None:
        operands = [Operand(place, type) for place, type in zip(places[1:], types, strict=True)]
        _dispatch(inner, target, static, places[0][0].load(inner.code), operands)

    result_types = frame.layouts.types(target.method.type.substitute(substitution))
    name = f"{static.definition.name}.{target.method.name}.Dispatch"
    return functions.invoke(frame, (target, static), name, given, result_types, build, is_late=True)


def held(frame: Frame, reference: Value, type: Type) -> Operand:
    """The receiver in a reference that is known to hold this type. A boxed struct is changed in its box."""
    if type.is_value_type and not is_api(type):
        return Operand(cells.slots(reference, frame.layouts.types(type)), type)
    return frame.operand(conversions.open_box(frame, reference, type), type)


def halt_on_unknown_type(frame: Frame, tag: Value, method: str) -> None:
    name = text.Hole(tags.type_name(frame, tag, full=True))
    frame.halt(
        text.join(frame, [f"Cannot call {method} on a ", name, ", as this behaviour's code never mentions that type"])
    )


def _dispatch(frame: Frame, target: MethodRef, static: NamedType, reference: Value, arguments: list[Operand]) -> None:
    def run(found: _Implementation) -> None:
        receiver = held(frame, reference, found.receiver)
        frame.leave(calls.call_exactly(frame, found.method, receiver, arguments))

    groups: dict[_Implementation, list[Type]] = {}
    for type in possible_types.instances_of(frame.program, static):
        groups.setdefault(_implementation(frame, target, type), []).append(type)
    if is_user_interface(static):
        known = possible_types.api_implementers(frame.program, static)
        if possible_types.behaviour_interfaces(frame.program, static):
            with frame.when(type_tests.is_udon_behaviour(frame, reference) if groups or known else TRUE):
                _call_behaviour(frame, target, reference, arguments)
        for type in known:
            with frame.when(type_tests.is_instance(frame, reference, type)):
                run(_Implementation(implementation(target, type), type))

    # The method that most types share needs no test, if no other type can turn up.
    tested = sorted(groups, key=lambda candidate: len(groups[candidate]))
    untested = tested.pop() if tested and not possible_types.is_open(frame.program) else None
    if untested and not tested and is_plain_class(untested.receiver):
        run(untested)
        return
    tag = tags.read(frame, reference)
    for candidate in tested:
        chosen, other = frame.code.new_block(), frame.code.new_block()
        for type in groups[candidate]:
            frame.forbid(tags.is_exactly(frame, tag, type), chosen)
        frame.code.jump(other)
        frame.code.enter(chosen)
        run(candidate)
        frame.code.enter(other)
    if untested:
        run(untested)
    else:
        halt_on_unknown_type(frame, tag, target.method.name)


def _implementation(frame: Frame, target: MethodRef, type: Type) -> _Implementation:
    if not isinstance(type, NamedType):
        return _Implementation(target, type)
    found = implementation(target, type)
    # An interface's own method works on the box, and a struct's on the value in it.
    is_default = is_user_interface(found.owner) and "abstract" not in found.method.modifiers
    return _Implementation(found, type if type.is_value_type and not is_default else found.owner)


def _call_behaviour(frame: Frame, target: MethodRef, behaviour: Value, arguments: list[Operand]) -> None:
    """An entry point is named for the interface as the behaviour lists it, which by variance may not be the call's."""
    for form in possible_types.behaviour_interfaces(frame.program, target.owner)[:-1]:
        with frame.when(type_tests.is_behaviour_of(frame, behaviour, form)):
            frame.leave(remote.call(frame, target._replace(owner=form), behaviour, arguments))
    frame.leave(remote.call(frame, target, behaviour, arguments))
