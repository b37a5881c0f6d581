"""Structs on the network, which carries only Udon's own types and plain arrays of them.

A synced array of structs has a synced variable for each member, `field__member`. Those are filled from the field just
before it is sent, and the field is put together from them when they arrive.
"""

from collections.abc import Sequence
from typing import Final

from tsukimi.ir.model import const
from tsukimi.lowering.behaviours import heap
from tsukimi.lowering.context import Frame, Operand, Program, SplitArray, refuse
from tsukimi.lowering.operations import arrays
from tsukimi.lowering.representation.type_kinds import is_user_struct
from tsukimi.semantics.checks.network import MOST_EVENT_PARAMETERS
from tsukimi.semantics.declarations import display
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import ArrayType, MethodRef, Special, Type
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM
from tsukimi_runtime.values import Array

SENDING: Final = "_onPreSerialization"
RECEIVED: Final = "_onDeserialization"


def declare_synced_arrays(program: Program) -> list[SplitArray]:
    found = []
    layouts = program.layouts
    for stored in program.behaviour.fields:
        for variable, leaf in zip(program.fields[stored.field], layouts.leaves(stored.type), strict=True):
            type, span = leaf.source, stored.field.span or heap.span_of(program)
            if not (stored.sync and isinstance(type, ArrayType) and layouts.is_composite(type)):
                continue
            if stored.callback:
                form = "[FieldChangeCallback] on a synced array of structs"
                refuse(UNSUPPORTED_FORM, span, form=form, instead="look at the array in OnDeserialization")
            found.append(heap.split_array(program, stored, variable, type))
            for column in found[-1].columns:
                column.sync = stored.sync
            variable.sync = None
    return found


def split(frame: Frame, synced: Sequence[SplitArray]) -> None:
    """VRChat sends no null array, so that goes as an empty one."""
    for item in synced:
        _split_one(frame, item)


def _split_one(frame: Frame, synced: SplitArray) -> None:
    array = frame.code.load(synced.variable)
    columns = frame.select(
        frame.is_null(array),
        [column.type for column in synced.columns],
        lambda: [const(column.type, Array(column.element.name, [])) for column in frame.layouts.columns(synced.type)],
        lambda: arrays.column_arrays(frame, array, synced.type),
    )
    for variable, column in zip(synced.columns, columns, strict=True):
        frame.code.store(variable, column)


def join(frame: Frame, synced: Sequence[SplitArray]) -> None:
    code = frame.code
    for variable, type, columns in synced:
        received = [code.load(column) for column in columns]
        with frame.when(frame.is_null(received[0]), holds=False):
            code.store(variable, arrays.assemble(frame, type, received, ()))


def check_parameters(program: Program, types: Sequence[Type], span: Span) -> None:
    leaves = [leaf.source for type in types for leaf in program.layouts.leaves(type)]
    if composite := next(filter(program.layouts.is_composite, leaves), None):
        form = f"sending '{display(composite)}' in a network event"
        refuse(UNSUPPORTED_FORM, span, form=form, instead="send an array for each member, or sync a field")
    if len(leaves) > MOST_EVENT_PARAMETERS:
        form = f"a network event with over {MOST_EVENT_PARAMETERS} values, counting each member of a struct,"
        refuse(UNSUPPORTED_FORM, span, form=form, instead="pack some of the values into an array or a vector")


def spread(frame: Frame, target: MethodRef, arguments: Sequence[Operand]) -> tuple[MethodRef, list[Operand]]:
    """The overload of `SendCustomNetworkEvent`, and its arguments, that send each member of a struct by itself."""
    parameters = target.method.parameters
    start = sum(parameter.type.special is not Special.OBJECT for parameter in parameters)
    check_parameters(frame.program, [argument.type for argument in arguments[start:]], frame.user_span)
    sent = list(arguments[:start])
    for argument in arguments[start:]:
        if is_user_struct(argument.type):
            leaves = frame.layouts.leaves(argument.type)
            sent += [Operand((cell,), leaf.source) for cell, leaf in zip(argument.place, leaves, strict=True)]
        else:
            sent.append(argument)
    overloads = methods_named(target.owner, target.method.name)
    method = next(item for item in overloads if len(item.parameters) == len(sent))
    return target._replace(method=method), sent
