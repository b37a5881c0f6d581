"""The entry points by which the test runner starts each test."""

from collections.abc import Sequence
from functools import partial

from tsukimi.ir.model import Storage, Value
from tsukimi.lowering import functions
from tsukimi.lowering.api import runner_calls
from tsukimi.lowering.behaviours import entries, heap
from tsukimi.lowering.bodies import calls
from tsukimi.lowering.context import SELF, Frame, Operand, Program
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import HeapCell
from tsukimi.semantics import tree
from tsukimi.semantics.member_facts import default_constructor
from tsukimi.semantics.purpose import Purpose
from tsukimi.semantics.symbols import MethodRef, NamedType, Special
from tsukimi_runtime.program import LOAD_ENTRY, SEED_VARIABLE, TEST_ENTRY_PREFIX


def export_tests(program: Program) -> None:
    for number, test in enumerate(program.behaviour.tests):
        span = test.target.method.span
        assert span
        entries.export(program, f"{TEST_ENTRY_PREFIX}{number}", span, partial(_run_test, test.target))


def export_loader(program: Program, probes: Sequence[Sequence[Value]]) -> None:
    """Like any event, it runs the initialisers that wait. It also reports the probes of those that did not."""

    def build(frame: Frame) -> None:
        for operands in probes:
            frame.code.extern(runner_calls.PROBE, *operands)

    if program.checker.purpose is not Purpose.BUILD:
        entries.export(program, LOAD_ENTRY, heap.span_of(program), build)
        functions.build_all(program)


def _run_test(target: MethodRef, frame: Frame) -> None:
    arguments = []
    if target.method.parameters:
        type = frame.table.special(Special.INT32)
        (seed,) = heap.declare(frame.program, SEED_VARIABLE, type, Storage.ABI, frame.span)
        arguments.append(Operand((HeapCell(seed),), type))
    calls.call(frame, target, None if target.method.is_static else _receiver(frame, target.owner), arguments)


def _receiver(frame: Frame, type: NamedType) -> Operand:
    if type.is_behaviour:
        return frame.operand([SELF], frame.program.behaviour.type)
    made = calls.lower_new(
        frame, tree.New(frame.span, type, None if type.is_value_type else default_constructor(type), ())
    )
    place = frame.operand(made, type).place
    return Operand(cells.writable(frame.code, place) if type.is_value_type else place, type)
