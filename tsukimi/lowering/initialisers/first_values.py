"""The first values of fields. Most are computed while compiling.

The rest wait: for the first use of their type if it has a static constructor, and otherwise for the first event.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from tsukimi.ir.model import BOOLEAN, STRING, TRUE, Function, HeapVariable, Instr, Op, Storage, const
from tsukimi.lowering import externs, functions
from tsukimi.lowering.behaviours import entries, heap, inspected_arrays, test_entries
from tsukimi.lowering.context import Frame, Program, Static, StaticConstructor
from tsukimi.lowering.initialisers import statics
from tsukimi.lowering.initialisers.compile_time import Interpreter, MustWait
from tsukimi.lowering.operations import arrays
from tsukimi.lowering.representation.cells import Place
from tsukimi.semantics.behaviour import StoredField
from tsukimi.semantics.symbols import Access, ArrayType, NamedType
from tsukimi_diagnostics.rules.lowering import LATE_INITIALISER


class Initialiser(NamedTuple):
    function: Function
    variables: Sequence[HeapVariable]
    stored: StoredField | None = None  # None for a static.

    @property
    def may_be_set(self) -> bool:
        """Whether the Inspector or another behaviour may give the field a value before this runs."""
        return bool(self.stored and not self.stored.concealed)


class _Group(NamedTuple):
    """Static initialisers that either all run while compiling, or all wait."""

    steps: list[Initialiser]
    constructor: StaticConstructor | None


def request_for_fields(program: Program) -> list[Initialiser]:
    found = []
    for stored in program.behaviour.fields:
        variables = program.fields[stored.field]
        function = statics.initialiser(program, stored.field, stored.owner, heap.span_of(program))
        if function:
            found.append(Initialiser(function, variables, stored))
    return found


def evaluate(program: Program, of_fields: Sequence[Initialiser]) -> None:
    interpreter = Interpreter()
    waiting = [*_evaluate_statics(program, interpreter), *_evaluate_fields(program, interpreter, of_fields)]
    late = {variable for step in waiting for variable in step.variables}
    for stored in program.behaviour.fields:
        _fill_empties(program, stored, late)
    for split in program.inspected_arrays:
        inspected_arrays.set_defaults(program, split)
    test_entries.export_loader(program, list(interpreter.probes))
    if waiting or program.inspected_arrays:
        _run_before_first_event(program, waiting)
    elif interpreter.waiting:
        functions.build_all(program)


def _evaluate_statics(program: Program, interpreter: Interpreter) -> Iterator[Initialiser]:
    """Yields those that must wait for the first event."""
    read_later: set[HeapVariable] = set()
    for steps, constructor in _static_groups(program):
        variables = [variable for step in steps for variable in step.variables]
        # An earlier initialiser that waits must still find this field without its value.
        if read_later.isdisjoint(variables) and all(_try(interpreter, step) for step in steps):
            _keep_values(interpreter, variables)
            continue
        interpreter.waiting.update(variables)
        if constructor:
            interpreter.waiting.add(constructor.trigger)
            constructor.run = partial(_construct_type, f"__tsukimi_ready{len(interpreter.waiting)}", steps)
        else:
            read_later.update(_loaded([step.function for step in steps]))
            yield from steps


def _evaluate_fields(program: Program, interpreter: Interpreter, steps: Sequence[Initialiser]) -> Iterator[Initialiser]:
    """Yields those that must wait for the first event."""
    for step in steps:
        _reveal_if_shared(step)
        if _try(interpreter, step):
            _keep_values(interpreter, step.variables)
        else:
            _warn_if_open(program, step)
            yield step


def _keep_values(interpreter: Interpreter, variables: Sequence[HeapVariable]) -> None:
    for variable in variables:
        if (value := interpreter.statics.get(variable)) is not None:
            variable.initial = value


def _try(interpreter: Interpreter, step: Initialiser) -> bool:
    try:
        values = interpreter.evaluate(step.function)
    except MustWait:
        return False
    interpreter.statics.update(zip(step.variables, values, strict=False))
    return True


def _static_groups(program: Program) -> Iterator[_Group]:
    """In C#'s order: a type's fields as written, each after the types that it reads."""
    owner_of: dict[object, NamedType] = {item.trigger: owner for owner, item in program.static_constructors.items()}
    owner_of.update((variable, static.owner) for static in program.statics.values() for variable in static.variables)
    started: set[NamedType] = set()

    def visit(owner: NamedType) -> Iterator[_Group]:
        if owner in started:
            return
        started.add(owner)
        fields: list[Static] = [
            program.statics[field, owner] for field in statics.static_fields(owner) if (field, owner) in program.statics
        ]
        steps = [Initialiser(static.initialiser, static.variables) for static in fields if static.initialiser]
        groups = [[step] for step in steps]
        if constructor := program.static_constructors.get(owner):
            groups = [[*steps, Initialiser(constructor.body, [item for static in fields for item in static.variables])]]
        for group in groups:
            for function in functions.called_functions([step.function for step in group]):
                for instr in function.instructions():
                    if instr.op in (Op.LOAD, Op.CALL) and instr.target in owner_of:
                        yield from visit(owner_of[instr.target])
            yield _Group(group, constructor)

    for owner in owner_of.values():
        yield from visit(owner)


def _loaded(roots: Sequence[Function]) -> Iterator[HeapVariable]:
    for function in functions.called_functions(roots):
        yield from (instr.target for instr in function.instructions() if instr.op is Op.LOAD)


def _reveal_if_shared(step: Initialiser) -> None:
    """An array that a static or a second member of the struct may hold too is not this variable's own."""
    holders = [*step.variables, *_loaded([step.function])]
    if sum(not variable.type.is_value and variable.type is not STRING for variable in holders) > 1:
        for variable in step.variables:
            variable.storage = Storage.FIELD


def _fill_empties(program: Program, stored: StoredField, late: set[HeapVariable]) -> None:
    """Unity serializes no null array or string, and VRChat syncs no null string."""
    leaves = program.layouts.leaves(stored.type)
    for variable, leaf in zip(program.fields[stored.field], leaves, strict=True):
        if variable.initial is not None or variable in late:
            continue
        if leaf.type is STRING and (stored.serialized or stored.sync):
            variable.initial = ""
        elif isinstance(leaf.source, ArrayType) and stored.serialized:
            variable.initial = arrays.empty(program, leaf.source)


def _warn_if_open(program: Program, step: Initialiser) -> None:
    stored = step.stored
    if stored and stored.field.span and (stored.serialized or stored.field.access >= Access.INTERNAL):
        program.warnings.report(LATE_INITIALISER, stored.field.span, name=stored.field.name)


@contextmanager
def _once(frame: Frame, flag: str) -> Iterator[None]:
    is_done = frame.program.variables.setdefault(flag, HeapVariable(flag, BOOLEAN, Storage.INTERNAL))
    with frame.when(frame.code.load(is_done), holds=False):
        frame.code.store(is_done, TRUE)
        yield


def _run(frame: Frame, steps: Sequence[Initialiser]) -> None:
    code = frame.code
    for step in steps:
        for variable, value in zip(step.variables, code.call(step.function, ()), strict=False):
            zero = const(variable.type, variable.initial)
            is_unset = code.compute(externs.OBJECTS_EQUAL, code.load(variable), zero) if step.may_be_set else TRUE
            with frame.when(is_unset):
                code.store(variable, value)


def _construct_type(flag: str, steps: Sequence[Initialiser], frame: Frame) -> None:
    with _once(frame, flag):
        _run(frame, steps)


def _run_before_first_event(program: Program, waiting: Sequence[Initialiser]) -> None:
    def build(frame: Frame, _: list[Place]) -> None:
        with _once(frame, "__tsukimi_ready"):
            _run(frame, waiting)
            for split in program.inspected_arrays:
                inspected_arrays.join(frame, split)
        frame.leave()

    # Another behaviour may read a field of one that never receives an event of its own.
    if any(step.may_be_set for step in waiting):
        entries.ensure_exported(program, "_start")
    function = functions.request(program, "initialise", "Tsukimi.Initialise", (), build, heap.span_of(program))
    functions.build_all(program)
    for entry in program.entries.values():
        entry.blocks[0].instrs.insert(0, Instr(Op.CALL, function, [], entry.blocks[0].exit.position))
