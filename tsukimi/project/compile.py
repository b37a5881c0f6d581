"""The one way from C# to diagnostics and programs, which every command and test takes."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Final, NamedTuple

from tsukimi.project import suites
from tsukimi.project.dependencies import Dependencies
from tsukimi.project.platforms import DEFAULT_SYMBOLS
from tsukimi.project.results import Built, FileResult
from tsukimi.project.summaries import Summary, summarise
from tsukimi.semantics.checks.program import Checker
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.purpose import Purpose
from tsukimi.semantics.symbols import NamedType, Origin, TypeDefinition, TypeKind
from tsukimi.semantics.table import SymbolTable
from tsukimi.syntax.parser import SyntaxTree, parse
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.model import Diagnostic, Severity

if TYPE_CHECKING:
    from tsukimi.api.extern_list import ExternList
    from tsukimi.ir.model import Module
    from tsukimi.semantics.behaviour import Behaviour

LOWERED: Final = "lowering"  # The name under which an observer sees the IR before the first pass.
_OBJECTS_BETWEEN_COLLECTIONS: Final = 3_000_000  # Some 300 MB.
_RECURSION_LIMIT: Final = 200_000  # Some frames for each level of the deepest tree that the parser lets through.


class Generation(NamedTuple):
    """How to make programs."""

    level: int = 2
    observer: Callable[[str, Module], None] | None = None


class _Checked(NamedTuple):
    behaviours: list[Behaviour]  # Those without errors.
    syntax: list[Diagnostic]
    semantic: list[Diagnostic]


class _Outcome(NamedTuple):
    program: Built | None
    diagnostics: list[Diagnostic]
    # As in lowering's `Reliance`.
    definitions: Collection[TypeDefinition] = ()
    lists_types: bool = False


@contextmanager
def compiling() -> Iterator[None]:
    """The compiler keeps nearly all that it allocates, so the cycle collector would only rescan it."""
    limit, collecting = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(max(limit, _RECURSION_LIMIT))
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if collecting:
            gc.enable()


class Compilation:
    """Files that see one another. What several of them use is bound and checked once."""

    def __init__(
        self,
        trees: Sequence[SyntaxTree],
        extern_list: ExternList | None = None,
        purpose: Purpose = Purpose.BUILD,
        summary_of: Callable[[str], Summary] | None = None,
    ) -> None:
        """A caller that keeps the files' summaries can pass `summary_of` to save their being made again."""
        self.trees = {tree.file.path: tree for tree in trees}
        self._summary_of = summary_of or (lambda path: summarise(self.trees[path]))
        with compiling():
            self.table = SymbolTable(trees, extern_list)
            self.checker = Checker(SemanticModel(self.table), purpose)
        # The parts of a partial behaviour lie in several files, which all give the same program.
        self.generated: dict[tuple[NamedType, Generation | None], _Outcome] = {}

    @staticmethod
    def of(
        files: Sequence[SourceFile], defines: frozenset[str] = DEFAULT_SYMBOLS, extern_list: ExternList | None = None
    ) -> Compilation:
        return Compilation([parse(file, defines) for file in files], extern_list)

    @cached_property
    def _plain_types(self) -> list[TypeDefinition]:
        """Those whose instance methods run inside other files' programs, as a behaviour's never do."""
        types = self.table.source_types()
        return [other for other in types if other.kind is not TypeKind.ENUM and not other.type.is_behaviour]

    @cached_property
    def plain_files(self) -> frozenset[str]:
        return _files_of(self._plain_types)

    @cached_property
    def polymorphic_files(self) -> frozenset[str]:
        """Another behaviour may hand over an object of such a type to a program that never names it."""
        return _files_of(
            other
            for other in self._plain_types
            if other.type.interfaces or (other.type.base and other.type.base.definition.origin is not Origin.API)
        )

    def lineage_files(self, path: str) -> frozenset[str]:
        """This file, and those with the other parts and the base classes of its types."""
        types = self.table.types_in(self.trees[path].file)
        return _files_of(base.definition for own in types for base in own.type.lineage()) | {path}

    @property
    def inspected_files(self) -> frozenset[str]:
        """Those of the behaviours whose bodies have decided a warning about another."""
        return _files_of(self.checker.inspected)

    @cached_property
    def _flawed(self) -> list[SyntaxTree]:
        return [tree for tree in self.trees.values() if tree.diagnostics.items]

    @cached_property
    def _dependencies(self) -> Dependencies:
        return Dependencies({path: self._summary_of(path) for path in self.trees})

    def flawed_trees_needed_by(self, path: str) -> list[SyntaxTree]:
        """The files with syntax errors or warnings that are also this file's business."""
        if all(tree.file.path == path for tree in self._flawed):
            return self._flawed
        whole = self.lineage_files(path) | self.plain_files
        needed = self._dependencies.needed_by(path, whole)
        return [
            tree
            for tree in self._flawed
            if tree.file.path in needed and (tree.file.path in whole or not tree.has_sound_outline)
        ]

    def hides(self, diagnostic: Diagnostic) -> bool:
        tree = self.trees.get(diagnostic.location.path)  # The library's files are not among them.
        return tree is not None and tree.hides(diagnostic)

    def garbled_strings_for(self, path: str) -> list[Diagnostic]:
        """The undecodable strings in code that may be part of this file's program."""
        garbled = [tree for tree in self.trees.values() if tree.garbled.items]
        if any(tree.file.path != path for tree in garbled):
            whole = self.lineage_files(path) | self.plain_files
            used = self._dependencies.needed_by(path, whole) & whole
            garbled = [tree for tree in garbled if tree.file.path in used]
        return [item for tree in garbled for item in tree.garbled.items]


def _files_of(definitions: Iterable[TypeDefinition]) -> frozenset[str]:
    parts = (part for other in definitions if other.origin is Origin.USER for part in other.declarations)
    return frozenset(part.scope.file.path for part in parts)


def compile_file(compilation: Compilation, path: str, generation: Generation | None = None) -> FileResult:
    """Checks the behaviour in one file with all that it reaches, and makes its program if `generation` is given."""
    with compiling():
        trees = compilation.trees
        behaviours, syntax, semantic = _check(compilation, path)
        outcomes = [_outcome_of(compilation, behaviour, generation) for behaviour in behaviours]
        programs = [outcome.program for outcome in outcomes if outcome.program]
        semantic = [*semantic, *(item for outcome in outcomes for item in outcome.diagnostics)]
        shown = {item for item in semantic if not compilation.hides(item)}
        shown.update(item for item in syntax if not trees[item.location.path].silences(item))

        used = {item.location.path for item in (*semantic, *syntax)}
        used |= compilation.lineage_files(path) | compilation.inspected_files
        used |= _files_of(definition for outcome in outcomes for definition in outcome.definitions)
        for program in programs:
            used.update(program.files, compilation.polymorphic_files)
        return FileResult(
            diagnostics=sorted(shown),
            behaviours=[behaviour.subject.definition.full_name for behaviour in behaviours],
            programs=programs,
            used_files=frozenset(used & trees.keys()),
            plain_files=compilation.plain_files,
            lists_types=any(outcome.lists_types for outcome in outcomes),
            companions=suites.companion_files(compilation.checker, trees[path].file, behaviours),
        )


def _check(compilation: Compilation, path: str) -> _Checked:
    flawed = compilation.flawed_trees_needed_by(path)
    syntax = [item for tree in flawed for item in tree.diagnostics.items]
    if not all(tree.has_declarations for tree in flawed):
        return _Checked([], syntax, [])
    behaviours, semantic = compilation.checker.check_file(compilation.trees[path].file)
    if behaviours:
        syntax += compilation.garbled_strings_for(path)
    if any(item.severity is Severity.ERROR for item in syntax):
        # Warnings such as "never used" cannot be trusted while some code is unreadable.
        return _Checked([], syntax, [item for item in semantic if item.severity is Severity.ERROR])
    return _Checked(behaviours, syntax, semantic)


def _outcome_of(compilation: Compilation, behaviour: Behaviour, generation: Generation | None) -> _Outcome:
    key = behaviour.subject, generation
    if key not in compilation.generated:
        compilation.generated[key] = _lower(compilation, behaviour, generation)
    return compilation.generated[key]


def _lower(compilation: Compilation, behaviour: Behaviour, generation: Generation | None) -> _Outcome:
    if not (generation or behaviour.is_doubtful):
        return _Outcome(None, [])
    # `check` seldom gets here, and starts sooner without this.
    from tsukimi.lowering.program import Refused, Reliance, lower_behaviour

    bag, reliance = DiagnosticBag(), Reliance()
    try:
        module = lower_behaviour(compilation.checker, behaviour, bag, reliance)
    except Refused as refusal:
        return _Outcome(None, [refusal.diagnostic], reliance.definitions, reliance.on_listed_types)
    program = generation and _generate(module, behaviour, generation, bag)
    return _Outcome(program, bag.items, reliance.definitions, reliance.on_listed_types)


def _generate(module: Module, behaviour: Behaviour, generation: Generation, bag: DiagnosticBag) -> Built | None:
    from tsukimi.backend.emit import HeapTooLarge, emit
    from tsukimi.passes.pipeline import optimise
    from tsukimi_diagnostics.rules.backend import HEAP_TOO_LARGE
    from tsukimi_runtime import manifest

    # The IR of earlier programs is full of cycles. Only what is new since the last collection is scanned.
    if gc.get_count()[0] > _OBJECTS_BETWEEN_COLLECTIONS:
        gc.collect(0)
    definition = behaviour.subject.definition
    if generation.observer:
        generation.observer(LOWERED, module)
    remarks = optimise(module, generation.level, generation.observer)
    try:
        output = emit(module, lambda file: file.path)
    except HeapTooLarge as overflow:
        assert definition.span is not None
        bag.report(HEAP_TOO_LARGE, definition.span, slots=overflow.slots)
        return None
    return Built(
        name=definition.full_name,
        assembly=output.assembly,
        manifest=manifest.dumps(manifest.seal(output.manifest, output.assembly)),
        heap_size=output.manifest.heap_size,
        files=output.manifest.files,
        remarks=[(position.file.path, position.line, text) for position, text in remarks],
        tests=suites.describe_tests(behaviour),
    )
