"""Serialized arrays of structs, which the Inspector edits as one exported array for each member, `field__member`.

The field is put together from those before the program's first event. Another behaviour may come sooner than that,
so it sends an empty event before it touches such a field.
"""

from functools import reduce
from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.model import INT32, Value, integer
from tsukimi.lowering import externs
from tsukimi.lowering.behaviours import heap
from tsukimi.lowering.context import Frame, Program, SplitArray
from tsukimi.lowering.operations import arrays
from tsukimi.lowering.representation.layouts import Layouts
from tsukimi.lowering.representation.type_kinds import is_general
from tsukimi.semantics.checks.fields import is_serialized
from tsukimi.semantics.symbols import ArrayType, Field, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_enum
from tsukimi_runtime.values import Array

PREPARE: Final = "__tsukimi_prepare"


def declare(program: Program) -> list[SplitArray]:
    found = []
    for stored in program.behaviour.fields:
        leaves = program.layouts.leaves(stored.type)
        for variable, leaf in zip(program.fields[stored.field], leaves, strict=True):
            if stored.serialized and isinstance(leaf.source, ArrayType) and _is_editable(program.layouts, leaf.source):
                found.append(split := heap.split_array(program, stored, variable, leaf.source))
                variable.exported = False
                for column in split.columns:
                    column.exported = True
                inspector = program.module.manifest.inspector
                if variable.name in inspector:
                    inspector[split.columns[0].name] = inspector.pop(variable.name)
    return found


def set_defaults(program: Program, split: SplitArray) -> None:
    """The Inspector starts from the field's own first value, if that is known."""
    whole = split.variable.initial
    known = whole if isinstance(whole, Array) else arrays.empty(program, split.type)
    for variable, column in zip(split.columns, known.items[1:], strict=True):
        variable.initial = column


def join(frame: Frame, split: SplitArray) -> None:
    """The longest member decides the length. An initialiser that had to wait stands if the Inspector gave nothing."""
    code = frame.code
    given = [code.load(variable) for variable in split.columns]
    lengths = [_length(frame, column) for column in given]
    count = reduce(lambda left, right: code.compute(operators.MAXIMUM, left, right), lengths)
    done = code.new_block()
    if split.variable.initial is None:
        frame.require(frame.binary(">", count, integer(0)), done)
    columns = [arrays.new_column(frame, column, count) for column in frame.layouts.columns(split.type)]
    for source, column, length in zip(given, columns, lengths, strict=True):
        with frame.when(frame.is_null(source), holds=False):
            code.extern(externs.COPY_ARRAY, source, column, length)
    code.store(split.variable, arrays.assemble(frame, split.type, columns, ()))
    frame.continue_in(done)


def prepare_other(frame: Frame, behaviour: Value, field: Field, type: Type) -> None:
    if any(_is_editable(frame.layouts, leaf.source) for leaf in frame.layouts.leaves(type)) and is_serialized(field):
        frame.code.extern(externs.SEND_EVENT, behaviour, externs.string(PREPARE))


def _length(frame: Frame, column: Value) -> Value:
    return frame.select(
        frame.is_null(column),
        [INT32],
        lambda: [integer(0)],
        lambda: [frame.code.compute(operators.ARRAY_LENGTH, column)],
    )[0]


def _is_editable(layouts: Layouts, type: Type) -> bool:
    """Whether it is an array of structs whose every member Unity can keep in an array."""
    if not (isinstance(type, ArrayType) and type.rank == 1 and layouts.is_composite(type)):
        return False
    members = [leaf.source for leaf in layouts.leaves(type.element)]
    return not any(map(is_general, members)) and all(
        is_api(member) or is_enum(member) or is_behaviour(member) for member in members
    )
