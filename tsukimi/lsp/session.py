"""What is checked when.

An edited file is checked at once, on a thread, and edits that come meanwhile are taken together. If it has syntax
errors, they are the whole answer for now, and its other diagnostics stay as they were. When the typing pauses, the
background process goes through the whole project, and drops that at the next edit.
"""

import asyncio
import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Final, Protocol, TypeVar

from tsukimi.lsp.background import Background
from tsukimi.lsp.costs import Cost
from tsukimi.lsp.hover import Hover, externs_at
from tsukimi.lsp.members import method_places
from tsukimi.lsp.workspace import LiveProject, Options, Snapshot, Workspace
from tsukimi.project.cache import recall_summaries
from tsukimi.project.compile import Compilation
from tsukimi.project.compiler import Compiler, Compilers
from tsukimi.project.crashes import describe_crash
from tsukimi.project.large_stack import on_large_stack
from tsukimi.project.problems import UsageError
from tsukimi.project.results import FileResult
from tsukimi.project.worker import WorkerFailed
from tsukimi.syntax.source import SourceFile
from tsukimi_diagnostics.model import Diagnostic, Location, Severity

_Result = TypeVar("_Result")
_PAUSE_SECONDS: Final = 0.3


class Editor(Protocol):
    def show_diagnostics(self, path: Path, diagnostics: list[Diagnostic]) -> None: ...

    def complain(self, message: str) -> None: ...


class Session:
    """Its methods are called on the event loop."""

    def __init__(self, editor: Editor, options: Options) -> None:
        self._editor = editor
        self._workspace = Workspace(options)
        self._compilers = Compilers()  # Used on `_thread` alone.
        self._thread = ThreadPoolExecutor(1)
        self._background = Background()
        self._task: asyncio.Task[None] | None = None
        self._survey: asyncio.Task[None] | None = None
        self._unchecked: dict[Path, None] = {}
        self._needs_rescan = False
        self._last_edited: Path | None = None
        self._shown: dict[Path, list[Diagnostic]] = {}
        self._costs: dict[Path, dict[str, Cost]] = {}  # From when the file last had a program.
        self._places: dict[Path, dict[str, Location]] = {}  # From when its declarations could last be read.

    def edit(self, path: Path, text: str) -> None:
        """Opens the file if it is not open."""
        self._needs_rescan |= path not in self._workspace.buffers
        self._workspace.edit(path, text)
        self._unchecked[path], self._last_edited = None, path
        self._wake()

    def close(self, path: Path) -> None:
        for table in (self._workspace.buffers, self._unchecked, self._costs, self._places):
            table.pop(path, None)
        self.note_disk_change()

    def note_disk_change(self) -> None:
        self._needs_rescan = True
        self._wake()

    def shut_down(self) -> None:
        for task in filter(None, (self._task, self._survey)):
            task.cancel()
        self._background.close()

    async def diagnostics(self, path: Path) -> tuple[SourceFile, list[Diagnostic]] | None:
        """Those of an open file's present text."""
        if found := await self._locate(path):
            snapshot, name = found
            return snapshot.inputs.files[name], self._shown.get(path, [])
        return None

    async def hover(self, path: Path, line: int, column: int) -> Hover | None:
        with self._reporting():
            if found := await self._locate(path):
                snapshot, name = found
                offset = snapshot.inputs.files[name].offset_of(line, column)
                return await self._inspect(snapshot, lambda compilation: externs_at(compilation, name, offset))
        return None

    async def costs(self, path: Path) -> list[tuple[Location, Cost]]:
        """While a file has errors its last costs stand, since lines would jump if they came and went."""
        text = self._workspace.buffers.get(path)
        await asyncio.sleep(_PAUSE_SECONDS)
        with self._reporting():
            if (found := await self._locate(path)) and self._workspace.buffers.get(path) is text:
                snapshot, name = found
                places = await self._inspect(snapshot, lambda compilation: method_places(compilation, name))
                costs = await self._background.costs(snapshot, name) if places else {}
                if path in self._workspace.buffers:
                    self._places[path] = places or self._places.get(path, {})
                    self._costs[path] = costs or self._costs.get(path, {})
        costs = self._costs.get(path, {})
        return [(place, costs[key]) for key, place in self._places.get(path, {}).items() if key in costs]

    async def _locate(self, path: Path) -> tuple[Snapshot, str] | None:
        if self._task:
            await asyncio.wait([self._task])
        found = self._workspace.locate(path)
        return (found[0].snapshot, found[1]) if found else None

    def _wake(self) -> None:
        if self._survey:
            self._survey.cancel()
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._check_edits())

    async def _check_edits(self) -> None:
        while self._needs_rescan or self._unchecked:
            with self._reporting():
                if self._needs_rescan:
                    self._needs_rescan = False
                    self._workspace.rescan()
                    self._show()
                else:
                    await self._check(self._unchecked.popitem()[0])
        self._survey = asyncio.create_task(self._check_projects())

    async def _check(self, path: Path) -> None:
        if found := self._workspace.locate(path):
            project, name = found
            snapshot = project.snapshot
            syntax_errors, results = await self._on_thread(snapshot, lambda compiler: _check_first(compiler, name))
            if project.snapshot is snapshot:
                project.note_syntax_errors(name, syntax_errors)
                self._record(project, results, answered=path)
            else:
                self._unchecked = {path: None} | self._unchecked
            # Only the collector can free the compilation before this one. Now, nobody waits for it.
            self._thread.submit(gc.collect)

    async def _check_projects(self) -> None:
        """Whatever changes a snapshot cancels this, so what it records is up to date."""
        await asyncio.sleep(_PAUSE_SECONDS)
        for project in self._workspace.projects.values():
            edited = project.name_of(self._last_edited) if self._last_edited else None
            names = [] if project.is_surveyed else project.snapshot.targets
            with self._reporting():
                while names:
                    results = await self._background.check(project.snapshot, names, edited)
                    self._record(project, results)
                    names = [name for name in names if name not in results]
                project.is_surveyed = True

    def _record(self, project: LiveProject, results: dict[str, FileResult], answered: Path | None = None) -> None:
        for name, result in results.items():
            project.found[name] = result.diagnostics
            if result.crash:
                self._editor.complain(result.crash)
        self._show(answered)

    def _show(self, answered: Path | None = None) -> None:
        """An edit is always answered, because the editor has moved the old diagnostics along with the text."""
        earlier, self._shown = self._shown, self._workspace.diagnostics()
        for path in dict.fromkeys(filter(None, (answered, *earlier, *self._shown))):
            if path == answered or earlier.get(path) != self._shown.get(path):
                self._editor.show_diagnostics(path, self._shown.get(path, []))

    async def _inspect(self, snapshot: Snapshot, work: Callable[[Compilation], _Result]) -> _Result:
        return await self._on_thread(snapshot, lambda compiler: on_large_stack(lambda: work(compiler.compilation)))

    async def _on_thread(self, snapshot: Snapshot, work: Callable[[Compiler], _Result]) -> _Result:
        return await asyncio.wrap_future(self._thread.submit(lambda: work(self._compiler_for(snapshot))))

    def _compiler_for(self, snapshot: Snapshot) -> Compiler:
        compiler = self._compilers.of(snapshot.root, snapshot.inputs)
        recall_summaries(snapshot.root, compiler)
        return compiler

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """No fault ends the server."""
        try:
            yield
        except (UsageError, WorkerFailed, OSError) as error:
            self._editor.complain(str(error))
        except Exception as error:
            self._editor.complain(describe_crash(error))


def _check_first(compiler: Compiler, name: str) -> tuple[list[Diagnostic], dict[str, FileResult]]:
    """A file's syntax errors, or if it has none, its result."""
    found = on_large_stack(lambda: compiler.tree(name)).diagnostics.items
    errors = [item for item in found if item.severity is Severity.ERROR]
    return errors, {} if errors else {name: compiler.compile(name)}
