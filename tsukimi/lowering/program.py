"""Lowers one behaviour, and all that its entry points reach."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache, partial
from typing import NamedTuple

from tsukimi.ir.model import Module
from tsukimi.lowering import functions, pruning
from tsukimi.lowering.behaviours import entries, heap, test_entries
from tsukimi.lowering.behaviours.abi import Names
from tsukimi.lowering.context import MadeTypes, Program, Refused, Reliance
from tsukimi.lowering.initialisers import first_values
from tsukimi.lowering.representation.layouts import Layouts
from tsukimi.lowering.representation.project_types import project_types
from tsukimi.lowering.representation.runtime_names import behaviour_name
from tsukimi.semantics.behaviour import Behaviour
from tsukimi.semantics.checks.program import Checker
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import NamedType
from tsukimi.semantics.type_facts import is_tsukimi
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_runtime.program import Manifest

__all__ = ["Refused", "Reliance", "lower_behaviour"]


class _Shared(NamedTuple):
    """What is the same for every behaviour of a compilation."""

    layouts: Layouts
    names: Names
    made_by: dict[NamedType, tuple[MadeTypes, Reliance]]


def lower_behaviour(
    checker: Checker, behaviour: Behaviour, warnings: DiagnosticBag, reliance: Reliance | None = None
) -> Module:
    """Fills `reliance`. Raises `Refused` for a form that cannot be compiled exactly."""
    reliance = reliance or Reliance()
    made_by_others = cache(partial(_made_by_others, checker, behaviour.type, reliance))
    try:
        return _lower(_new_program(checker, behaviour, warnings, made_by_others, reliance))
    except Refused:
        # A method of a type that only another program makes may never be called here, so it must not stop the build.
        if not made_by_others.cache_info().currsize:
            raise
        return _lower(_new_program(checker, behaviour, warnings, MadeTypes, reliance))


def _lower(program: Program) -> Module:
    of_fields = _lower_bodies(program)
    first_values.evaluate(program, of_fields)
    pruning.finish(program)
    return program.module


def _new_program(
    checker: Checker,
    behaviour: Behaviour,
    warnings: DiagnosticBag,
    made_by_others: Callable[[], MadeTypes],
    reliance: Reliance,
) -> Program:
    shared = _shared(checker.model)
    manifest = Manifest(behaviour_name(behaviour.subject), heap_size=0, sync_mode=behaviour.sync_mode)
    module = Module(manifest, update_order=behaviour.update_order)
    return Program(checker, behaviour, shared.layouts, shared.names, module, warnings, made_by_others, reliance)


def _lower_bodies(program: Program) -> list[first_values.Initialiser]:
    heap.declare_identity(program)
    heap.declare_fields(program)
    entries.export_all(program)
    test_entries.export_tests(program)
    of_fields = first_values.request_for_fields(program)
    functions.build_all(program)
    return of_fields


def _made_by_others(checker: Checker, asker: NamedType, reliance: Reliance) -> MadeTypes:
    """Lowers the other TsukimiBehaviours to see what they make.

    UdonSharpBehaviours are left out. Many pass `object` around, and each would then depend on all the others' code,
    for the sake of structs and classes that UdonSharp does not have.
    """
    known, found = _shared(checker.model).made_by, MadeTypes()
    reliance.on_listed_types = True
    for type in project_types(checker.table).behaviours:
        definition = type.definition
        if type is asker or type.arguments or "abstract" in definition.modifiers or not is_tsukimi(definition):
            continue
        if type not in known:
            known[type] = _made_by(checker, type)
        made, its_reliance = known[type]
        reliance.definitions.update(its_reliance.definitions, (base.definition for base in type.lineage()))
        found.instantiated.update(made.instantiated)
        found.generalised.update(made.generalised)
    return found


def _made_by(checker: Checker, type: NamedType) -> tuple[MadeTypes, Reliance]:
    """A behaviour with errors has no program, and so makes nothing."""
    behaviour, _ = checker.check_behaviour(type)
    reliance = Reliance()
    if behaviour:
        with suppress(Refused):
            program = _new_program(checker, behaviour, DiagnosticBag(), MadeTypes, reliance)
            _lower_bodies(program)
            return program.made, reliance
    return MadeTypes(), reliance


@lru_cache(maxsize=1)
def _shared(model: SemanticModel) -> _Shared:
    return _Shared(Layouts(model), Names(model.table), {})
