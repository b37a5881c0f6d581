"""Lowers one behaviour, and all that its entry points reach."""

from functools import lru_cache

from tsukimi.ir.model import Module
from tsukimi.lowering import functions, pruning
from tsukimi.lowering.behaviours import entries, heap, test_entries
from tsukimi.lowering.behaviours.abi import Names
from tsukimi.lowering.context import Program, Refused
from tsukimi.lowering.initialisers import first_values
from tsukimi.lowering.representation.layouts import Layouts
from tsukimi.lowering.representation.runtime_names import behaviour_name
from tsukimi.semantics.behaviour import Behaviour
from tsukimi.semantics.checks.program import Checker
from tsukimi.semantics.model import SemanticModel
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_runtime.program import Manifest

__all__ = ["Refused", "lower_behaviour"]


def lower_behaviour(checker: Checker, behaviour: Behaviour, warnings: DiagnosticBag) -> Module:
    """Raises `Refused` for a form that cannot be compiled exactly."""
    manifest = Manifest(behaviour_name(behaviour.subject), heap_size=0, sync_mode=behaviour.sync_mode)
    program = Program(
        checker, behaviour, *_shared(checker.model), Module(manifest, update_order=behaviour.update_order), warnings
    )
    heap.declare_identity(program)
    heap.declare_fields(program)
    entries.export_all(program)
    test_entries.export_tests(program)
    of_fields = first_values.request_for_fields(program)
    functions.build_all(program)
    first_values.evaluate(program, of_fields)
    pruning.finish(program)
    return program.module


@lru_cache(maxsize=1)
def _shared(model: SemanticModel) -> tuple[Layouts, Names]:
    """What is the same for every behaviour of a compilation."""
    return Layouts(model), Names(model.table)
