"""Virtual and interface calls, which choose the method by the receiver's tag."""

from collections.abc import Sequence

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
from tsukimi.semantics.symbols import MethodRef, NamedType, Type
from tsukimi.semantics.type_facts import is_api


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


def halt_on_stranger(frame: Frame, tag: Value, method: str) -> None:
    name = text.Hole(tags.type_name(frame, tag, full=True))
    frame.halt(
        text.join(frame, [f"Cannot call {method} on a ", name, ", as this behaviour's code never mentions that type"])
    )


def _dispatch(frame: Frame, target: MethodRef, static: NamedType, reference: Value, arguments: list[Operand]) -> None:
    program, code = frame.program, frame.code
    groups: dict[tuple[MethodRef, Type], list[Type]] = {}
    for type in possible_types.instances_of(program, static):
        found = frame.table.implementation(target, type) if isinstance(type, NamedType) else target
        groups.setdefault((found, type if type.is_value_type else found.owner), []).append(type)

    def run(method: MethodRef, receiver: Type) -> None:
        frame.leave(calls.call_exactly(frame, method, held(frame, reference, receiver), arguments))

    if is_user_interface(static):
        if possible_types.has_behaviours(program, static):
            with frame.when(type_tests.is_udon_behaviour(frame, reference) if groups else TRUE):
                frame.leave(remote.call(frame, target, reference, arguments))
        for known in possible_types.api_implementers(frame, static):
            with frame.when(type_tests.is_instance(frame, reference, known)):
                run(frame.table.implementation(target, known), known)
    is_complete = bool(groups) and not possible_types.is_open(program)
    # The method that most types share needs no test, if no other type can turn up.
    ordered = sorted(groups, key=lambda key: len(groups[key]))
    if is_complete and len(ordered) == 1 and is_plain_class(ordered[0][1]):
        run(*ordered[0])
        return
    tag = tags.read(frame, reference)
    for key in ordered[:-1] if is_complete else ordered:
        chosen, other = code.new_block(), code.new_block()
        for type in groups[key]:
            frame.forbid(tags.is_exactly(frame, tag, type), chosen)
        code.jump(other)
        code.enter(chosen)
        run(*key)
        code.enter(other)
    if is_complete:
        run(*ordered[-1])
    else:
        halt_on_stranger(frame, tag, target.method.name)
