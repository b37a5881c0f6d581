"""The editor's open files, the projects around them, and the latest diagnostics of each."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tsukimi.project.compiler import Inputs
from tsukimi.project.discovery import Project, find_projects, is_test_file, project_around, root_around
from tsukimi.project.problems import BadInput
from tsukimi.project.stamps import Stamp, stamp_of
from tsukimi.syntax.reading import read_text
from tsukimi.syntax.source import SourceFile
from tsukimi_diagnostics.model import Diagnostic


class Options(NamedTuple):
    api: Path | None = None
    defines: frozenset[str] = frozenset()


class Snapshot(NamedTuple):
    """A project as the editor shows it at one moment. Nothing in it changes, so any thread or process may have it."""

    root: Path
    inputs: Inputs
    targets: list[str]


@dataclass(eq=False, slots=True)
class LiveProject:
    snapshot: Snapshot
    found: dict[str, list[Diagnostic]] = field(default_factory=dict)  # By the target whose check gave them.
    syntax_errors: dict[str, list[Diagnostic]] = field(default_factory=dict)  # Of the files that have been edited.
    is_surveyed: bool = False  # Every target has been checked as it stands in `snapshot`.

    def note_syntax_errors(self, name: str, errors: list[Diagnostic]) -> None:
        """They replace the file's earlier ones, which each target that needs the file has reported too."""
        earlier = self.syntax_errors.pop(name, [])
        self.found = {target: [item for item in items if item not in earlier] for target, items in self.found.items()}
        if errors:
            self.syntax_errors[name] = errors
            self.found[name] = self.found.get(name, []) + errors

    def name_of(self, path: Path) -> str | None:
        root = self.snapshot.root
        name = path.relative_to(root).as_posix() if path.is_relative_to(root) else None
        return name if name in self.snapshot.inputs.files else None


class Workspace:
    def __init__(self, options: Options) -> None:
        self.buffers: dict[Path, str] = {}
        self.projects: dict[Path, LiveProject] = {}  # By root, or by the one file that a project is there for.
        self._options = options
        self._homes: dict[Path, LiveProject] = {}  # Of each open file.
        self._saved: dict[Path, tuple[Stamp, str]] = {}
        self._bad_inputs: list[Diagnostic] = []

    def locate(self, path: Path) -> tuple[LiveProject, str] | None:
        """An open file's project, and its name there."""
        project = self._homes.get(path)
        name = project.name_of(path) if project else None
        return (project, name) if project and name else None

    def edit(self, path: Path, text: str) -> None:
        self.buffers[path] = text
        for project in self.projects.values():
            if name := project.name_of(path):
                inputs = project.snapshot.inputs
                files = {**inputs.files, name: SourceFile(name, text)}
                _revise(project, project.snapshot._replace(inputs=inputs._replace(files=files)))

    def rescan(self) -> None:
        """Finds the open files' projects again, and reads what has changed on disk."""
        earlier, self.projects, self._homes, self._bad_inputs = self.projects, {}, {}, []
        found: dict[Path, Project] = {}
        keys = {}
        for path in self.buffers:
            try:
                keys[path] = self._discover(path, found)
            except BadInput as problem:
                self._bad_inputs.append(problem.diagnostic)
            except OSError:
                continue  # Its folder has been removed, or cannot be read.
        for key in dict.fromkeys(keys.values()):
            opened = [path.relative_to(found[key].root).as_posix() for path in keys if keys[path] == key]
            snapshot = self._read(found[key], opened)
            self.projects[key] = earlier.get(key) or LiveProject(snapshot)
            _revise(self.projects[key], snapshot)
        self._homes = {path: self.projects[key] for path, key in keys.items()}
        needed = {project.root / name for project in found.values() for name in project.sources}
        self._saved = {path: saved for path, saved in self._saved.items() if path in needed}

    def diagnostics(self) -> dict[Path, list[Diagnostic]]:
        """By the file that they lie in. A mistake in shared code is found once for each behaviour that uses it."""
        by_file: dict[Path, set[Diagnostic]] = {}
        for path, item in self._all_diagnostics():
            by_file.setdefault(path, set()).add(item)
        return {path: sorted(items) for path, items in by_file.items()}

    def _all_diagnostics(self) -> Iterator[tuple[Path, Diagnostic]]:
        yield from ((Path(item.location.path), item) for item in self._bad_inputs)
        for project in self.projects.values():
            root, files = project.snapshot.root, project.snapshot.inputs.files
            for target, items in project.found.items():
                for item in items:
                    # The compiler's own library has no file to show a mistake in.
                    name = item.location.path if item.location.path in files else target
                    yield root / name, item

    def _discover(self, path: Path, found: dict[Path, Project]) -> Path:
        """Adds the file's project to `found`, and returns its key."""
        defines, root = self._options.defines, root_around(path.parent)
        key = root or path.parent
        if not is_test_file(path.name):
            if key not in found and root:
                found[key] = find_projects([root], defines)[0]
            elif key not in found:
                around = project_around(path, defines)
                found[key] = around._replace(targets=[name for name in around.sources if "/" not in name])
            if path.relative_to(key).as_posix() in found[key].sources:
                return key
        # A file that the project leaves out, such as one of the SDK's, must not change the meaning of the others. A
        # file of tests sees more than they do.
        found[path] = project_around(path, defines)
        return path

    def _read(self, project: Project, opened: Iterable[str]) -> Snapshot:
        files = {}
        for name in project.sources:
            with suppress(OSError):
                files[name] = SourceFile(name, self._text(project.root / name))
        api = self._options.api or project.settings.api
        targets = [name for name in dict.fromkeys([*opened, *project.targets]) if name in files]
        inputs = Inputs(files, project.symbols, api, stamp_of(api), level=None)
        return Snapshot(project.root, inputs, targets)

    def _text(self, path: Path) -> str:
        if path in self.buffers:
            return self.buffers[path]
        stamp = stamp_of(path)
        if path not in self._saved or self._saved[path][0] != stamp:
            self._saved[path] = stamp, read_text(path)
        return self._saved[path][1]


def _revise(project: LiveProject, snapshot: Snapshot) -> None:
    """Until it is checked again, a diagnostic stays as long as its line does, so that typing makes nothing flicker."""
    before, after = project.snapshot.inputs.files, snapshot.inputs.files
    changed = {name for name, file in before.items() if name not in after or after[name].data != file.data}
    lines = {name: after[name].data.splitlines() if name in after else [] for name in changed}

    def still_stands(item: Diagnostic) -> bool:
        where = item.location
        return where.path not in lines or lines[where.path][where.line - 1 : where.line] == [where.line_text.encode()]

    project.snapshot, project.is_surveyed = snapshot, False
    project.found = {
        target: list(filter(still_stands, project.found[target]))
        for target in snapshot.targets
        if target in project.found
    }
