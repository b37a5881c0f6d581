"""Compiling a project's files one at a time, in this process, and keeping that work through later edits."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from tsukimi.project.large_stack import on_large_stack
from tsukimi.project.problems import UsageError
from tsukimi.project.results import FileResult
from tsukimi.project.stamps import Stamp
from tsukimi.project.summaries import Summary, summarise
from tsukimi.project.surveys import Survey, survey
from tsukimi.semantics.purpose import Purpose
from tsukimi.syntax.source import SourceFile

if TYPE_CHECKING:
    from tsukimi.api.extern_list import ExternList
    from tsukimi.ir.model import Module
    from tsukimi.project.compile import Compilation
    from tsukimi.syntax.parser import SyntaxTree

_MOST_PROJECTS: Final = 4


class Inputs(NamedTuple):
    """All that a result depends on. Workers are sent the text, so a file saved meanwhile cannot make them disagree."""

    files: Mapping[str, SourceFile]
    symbols: frozenset[str]
    api: Path | None
    api_stamp: Stamp
    level: int | None  # None only checks.
    purpose: Purpose = Purpose.BUILD


class Compiler:
    """Parses and binds no sooner than it must, since the cache may answer for every file."""

    def __init__(self, inputs: Inputs, observer: Callable[[str, Module], None] | None = None) -> None:
        self.inputs = inputs
        # Those known so far, by path. A file that has one in advance has its bodies parsed only if they are bound.
        self.summaries: dict[str, Summary] = {}
        self._observer = observer
        self._trees: dict[str, SyntaxTree] = {}
        self._extern_list: ExternList | None = None

    def revised(self, inputs: Inputs) -> Compiler:
        """A compiler for `inputs` that keeps as much of this one's work as still holds."""
        before, after = self.inputs.files, inputs.files
        same = {path for path, file in before.items() if path in after and after[path].data == file.data}
        if list(before) == list(after) and len(same) == len(after) and inputs._replace(files=before) == self.inputs:
            return self
        compiler = Compiler(inputs, self._observer)
        if inputs.symbols == self.inputs.symbols:
            compiler._trees = {path: tree for path, tree in self._trees.items() if path in same}
            compiler.summaries = {path: summary for path, summary in self.summaries.items() if path in same}
        if (inputs.api, inputs.api_stamp) == (self.inputs.api, self.inputs.api_stamp):
            compiler._extern_list = self._extern_list
        return compiler

    def tree(self, path: str) -> SyntaxTree:
        from tsukimi.syntax.parser import parse, parse_outline

        if path not in self._trees:
            file, symbols = self.inputs.files[path], self.inputs.symbols
            blocks = self.summaries[path].skippable_blocks if path in self.summaries else None
            self._trees[path] = parse(file, symbols) if blocks is None else parse_outline(file, symbols, blocks)
        return self._trees[path]

    def summary(self, path: str) -> Summary:
        if path not in self.summaries:
            self.summaries[path] = summarise(self.tree(path))
        return self.summaries[path]

    @cached_property
    def compilation(self) -> Compilation:
        from tsukimi.api.extern_list import ExternList, ExternListError
        from tsukimi.project.compile import Compilation

        try:
            if self.inputs.api and self._extern_list is None:
                self._extern_list = ExternList.load(self.inputs.api)
        except ExternListError as error:
            raise UsageError(str(error)) from None
        trees = [self.tree(path) for path in self.inputs.files]
        return Compilation(trees, self._extern_list, self.inputs.purpose, self.summary)

    def survey(self) -> Survey:
        from tsukimi.project.compile import compiling

        table = self.compilation.table
        with compiling():
            return on_large_stack(lambda: survey(table))

    def compile(self, path: str) -> FileResult:
        """A fault of the compiler costs this file's result only."""
        from tsukimi.project.compile import Generation, compile_file

        compilation, level = self.compilation, self.inputs.level
        generation = None if level is None else Generation(level, self._observer)
        try:
            return on_large_stack(lambda: compile_file(compilation, path, generation))
        except (OSError, MemoryError):
            raise
        except Exception as error:
            from tsukimi.project.crashes import describe_crash

            del self.compilation  # It may have been left half updated.
            return FileResult([], [], [], crash=describe_crash(error, path))


class Compilers:
    """The latest compiler of each project, for a process that outlives an edit."""

    def __init__(self) -> None:
        self._latest: dict[Path, Compiler] = {}  # By root, the longest unused first.

    def of(self, root: Path, inputs: Inputs) -> Compiler:
        earlier = self._latest.pop(root, None)
        compiler = self._latest[root] = earlier.revised(inputs) if earlier else Compiler(inputs)
        if len(self._latest) > _MOST_PROJECTS:
            del self._latest[next(iter(self._latest))]
        return compiler
