"""What the test runner must know of a file's programs: their tests, and the other programs that those need."""

from collections.abc import Sequence

from tsukimi.project.results import TestEntry
from tsukimi.semantics.behaviour import Behaviour
from tsukimi.semantics.checks.program import Checker
from tsukimi.semantics.checks.tests import has_tests
from tsukimi.semantics.declarations import converts_by_inheritance
from tsukimi.semantics.purpose import Purpose
from tsukimi.semantics.symbols import NamedType, Origin, TypeDefinition, TypeKind
from tsukimi.semantics.type_facts import is_abstract
from tsukimi.syntax.source import SourceFile


def describe_tests(behaviour: Behaviour) -> list[TestEntry]:
    from tsukimi_runtime.program import TEST_ENTRY_PREFIX  # `check` starts sooner without the runtime.

    entries = []
    for number, test in enumerate(behaviour.tests):
        method = test.target.method
        assert method.span
        entry = TestEntry(
            name=method.name,
            entry=f"{TEST_ENTRY_PREFIX}{number}",
            file=method.span.file.path,
            line=method.span.line,
            max_steps=test.max_steps,
            seeds=test.seeds,
            step_limit=test.step_limit,
            extern_limit=test.extern_limit,
        )
        entries.append(entry)
    return entries


def companion_files(checker: Checker, file: SourceFile, behaviours: Sequence[Behaviour]) -> list[str]:
    """Those of the behaviours that fields are wired to, that Mimic adds, and that inherit this file's tests."""
    if checker.purpose is Purpose.BUILD:
        return []
    table = checker.table
    needed: list[TypeDefinition] = []
    for definition in table.types_in(file):
        if definition.type.is_behaviour and is_abstract(definition) and has_tests(definition):
            needed += (each for each in _programs(checker) if definition in (t.definition for t in each.type.lineage()))
    for behaviour in behaviours:
        needed += (type.definition for type in behaviour.added)
        for stored in behaviour.fields:
            type = stored.field.type.substitute(stored.owner.substitution)
            if stored.serialized and isinstance(type, NamedType) and type.definition.origin is Origin.USER:
                needed += _stand_in_for(checker, type)
    return sorted({definition.declarations[0].scope.file.path for definition in needed})


def _programs(checker: Checker) -> list[TypeDefinition]:
    return [each for each in checker.table.source_types() if each.type.is_behaviour and not is_abstract(each)]


def _stand_in_for(checker: Checker, type: NamedType) -> list[TypeDefinition]:
    """The class itself, or else the first by name that derives from it."""
    if type.is_behaviour and not is_abstract(type.definition):
        return [type.definition]
    if not type.is_behaviour and type.kind is not TypeKind.INTERFACE:
        return []
    fitting = [each for each in _programs(checker) if converts_by_inheritance(each.type, type)]
    return sorted(fitting, key=lambda each: each.full_name)[:1]
