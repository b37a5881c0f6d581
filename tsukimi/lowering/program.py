"""Lowers one behaviour, and all that its entry points reach."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from tsukimi.ir.model import Module
from tsukimi.lowering import functions, pruning
from tsukimi.lowering.behaviours import entries, heap, test_entries
from tsukimi.lowering.behaviours.abi import Names
from tsukimi.lowering.context import MadeTypes, Program, Refused
from tsukimi.lowering.initialisers import first_values
from tsukimi.lowering.representation.layouts import Layouts
from tsukimi.lowering.representation.project_types import project_types
from tsukimi.lowering.representation.runtime_names import behaviour_name
from tsukimi.semantics.behaviour import Behaviour
from tsukimi.semantics.checks.files import is_tsukimi
from tsukimi.semantics.checks.program import Checker
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import NamedType
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_runtime.program import Manifest

__all__ = ["Refused", "lower_behaviour"]


class _Shared(NamedTuple):
    """What is the same for every behaviour of a compilation."""

    layouts: Layouts
    names: Names
    made_by: dict[NamedType, MadeTypes]


def lower_behaviour(checker: Checker, behaviour: Behaviour, warnings: DiagnosticBag) -> Module:
    """Raises `Refused` for a form that cannot be compiled exactly."""
    made_by_others = cache(partial(_made_by_others, checker, behaviour.type))
    try:
        return _lower(checker, behaviour, warnings, made_by_others)
    except Refused:
        # A method of a type that only another program makes may never be called here, so it must not stop the build.
        if not made_by_others.cache_info().currsize:
            raise
        return _lower(checker, behaviour, warnings, MadeTypes)


def _lower(
    checker: Checker, behaviour: Behaviour, warnings: DiagnosticBag, made_by_others: Callable[[], MadeTypes]
) -> Module:
    program, of_fields = _lower_bodies(checker, behaviour, warnings, made_by_others)
    first_values.evaluate(program, of_fields)
    pruning.finish(program)
    return program.module


def _lower_bodies(
    checker: Checker, behaviour: Behaviour, warnings: DiagnosticBag, made_by_others: Callable[[], MadeTypes]
) -> tuple[Program, list[first_values.Initialiser]]:
    shared = _shared(checker.model)
    manifest = Manifest(behaviour_name(behaviour.subject), heap_size=0, sync_mode=behaviour.sync_mode)
    module = Module(manifest, update_order=behaviour.update_order)
    program = Program(checker, behaviour, shared.layouts, shared.names, module, warnings, made_by_others)
    heap.declare_identity(program)
    heap.declare_fields(program)
    entries.export_all(program)
    test_entries.export_tests(program)
    of_fields = first_values.request_for_fields(program)
    functions.build_all(program)
    return program, of_fields


def _made_by_others(checker: Checker, asker: NamedType) -> MadeTypes:
    """Lowers the other TsukimiBehaviours to see what they make.

    UdonSharpBehaviours are left out. Many pass `object` around, and each would then depend on all the others' code,
    for the sake of structs and classes that UdonSharp does not have.
    """
    known, found = _shared(checker.model).made_by, MadeTypes()
    for type in project_types(checker.table).behaviours:
        definition = type.definition
        if type is asker or type.arguments or "abstract" in definition.modifiers or not is_tsukimi(definition):
            continue
        checker.inspected.update(base.definition for base in type.lineage())
        if type not in known:
            known[type] = _made_by(checker, type)
        found.instantiated.update(known[type].instantiated)
        found.generalised.update(known[type].generalised)
    return found


def _made_by(checker: Checker, type: NamedType) -> MadeTypes:
    """A behaviour with errors has no program, and so makes nothing."""
    behaviour, _ = checker.check_behaviour(type)
    try:
        return _lower_bodies(checker, behaviour, DiagnosticBag(), MadeTypes)[0].made if behaviour else MadeTypes()
    except Refused:
        return MadeTypes()


@lru_cache(maxsize=1)
def _shared(model: SemanticModel) -> _Shared:
    return _Shared(Layouts(model), Names(model.table), {})
