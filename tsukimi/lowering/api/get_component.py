"""`GetComponent<T>` and `GetComponents<T>`, also in children and in parents."""

from collections.abc import Sequence
from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.builder import Local
from tsukimi.ir.model import BOOLEAN, INT32, OBJECT, TYPE, Const, Extern, Mode, UdonType, Value, const, extern, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.objects import reflection, type_tests
from tsukimi.lowering.operations import arrays
from tsukimi.lowering.representation.layouts import BEHAVIOUR, COMPONENT
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.lowering.representation.type_kinds import is_user_interface
from tsukimi.semantics.symbols import MethodRef, NamedType
from tsukimi.semantics.type_facts import is_behaviour
from tsukimi_runtime.values import THIS

_COMPONENTS: Final = operators.array_of(COMPONENT)


def call(frame: Frame, target: MethodRef, receiver: Operand, arguments: Sequence[Operand]) -> Value:
    name, (type,) = target.method.name, target.type_arguments
    is_plural = name.startswith("GetComponents")
    source = _transform(frame, receiver)
    options = [frame.load(argument)[0] for argument in arguments]
    if is_behaviour(type) or is_user_interface(type):
        plural = name if is_plural else name.replace("GetComponent", "GetComponents")
        found = frame.code.compute(_by_type(plural, options), source, externs.type_constant(BEHAVIOUR), *options)
        return _filter(frame, found, type, is_plural=is_plural)
    wanted = reflection.type_object(frame, type)
    result = frame.layouts.single(type.array() if is_plural else type)
    # The generic extern knows only Unity's own components.
    if not frame.layouts.single(type).name.startswith("VRC"):
        return frame.code.compute(_generic(name, options, result), source, *options, wanted)
    found = frame.code.compute(_by_type(name, options), source, wanted, *options)
    if not is_plural:
        return found
    count = frame.code.compute(operators.ARRAY_LENGTH, found)
    typed = arrays.allocate(frame, type.array(), [count])
    frame.code.extern(externs.COPY_ARRAY, found, typed, count)
    return typed


def _transform(frame: Frame, receiver: Operand) -> Value:
    """The generic extern fails on a slot of the type Object, and a getter's result is never in one."""
    (value,) = frame.load(receiver)
    if isinstance(value, Const) and value.value is THIS:
        return const(externs.TRANSFORM, THIS)
    owner = externs.GAME_OBJECT if frame.layouts.single(receiver.type) is externs.GAME_OBJECT else COMPONENT
    return frame.code.compute(operators.instance_method(owner, "get_transform", (), externs.TRANSFORM), value)


def _by_type(name: str, options: Sequence[Value]) -> Extern:
    result = _COMPONENTS if name.startswith("GetComponents") else COMPONENT
    return operators.instance_method(COMPONENT, name, (TYPE, *[BOOLEAN] * len(options)), result)


def _generic(name: str, options: Sequence[Value], result: UdonType) -> Extern:
    parts = [name, *[BOOLEAN.name] * len(options), "TArray" if name.startswith("GetComponents") else "T"]
    inputs = (COMPONENT, *[BOOLEAN] * len(options), TYPE)
    return extern(
        "__".join([COMPONENT.name + ".", *parts]), (*((type, Mode.IN) for type in inputs), (result, Mode.OUT))
    )


def _filter(frame: Frame, behaviours: Value, type: NamedType, *, is_plural: bool) -> Value:
    """The first UdonBehaviour that runs a program of this type, or all of them."""

    def first(inner: Frame, found: Value) -> Value:
        with inner.counting(inner.code.compute(operators.ARRAY_LENGTH, found)) as index:
            candidate = inner.code.compute(operators.get_element(OBJECT), found, index)
            with inner.when(type_tests.is_behaviour_of(inner, candidate, type)):
                inner.leave([candidate])
        return const(BEHAVIOUR)

    def every(inner: Frame, found: Value) -> Value:
        code, kept = inner.code, Local(INT32, "kept")
        with inner.counting(code.compute(operators.ARRAY_LENGTH, found)) as index:
            candidate = code.compute(operators.get_element(OBJECT), found, index)
            with inner.when(type_tests.is_behaviour_of(inner, candidate, type)):
                code.extern(operators.set_element(OBJECT), found, code.read(kept), candidate)
                code.write(kept, inner.binary("+", code.read(kept), integer(1)))
        result = arrays.allocate(inner, type.array(), [code.read(kept)])
        code.extern(externs.COPY_ARRAY, found, result, code.read(kept))
        return result

    name = f"Tsukimi.{'Every' if is_plural else 'First'}<{runtime_name(type)}>"
    result_type = frame.layouts.single(type.array() if is_plural else type)
    return functions.helper(frame, name, [(behaviours, _COMPONENTS)], result_type, every if is_plural else first)
