"""What compiling one file gives. All of it is plain data, so that it can be cached and sent between processes."""

from collections.abc import Sequence
from typing import NamedTuple

from tsukimi_diagnostics.model import Diagnostic, Severity


class TestEntry(NamedTuple):
    """A test in a program. A None is an argument that its attributes leave out."""

    name: str
    entry: str
    file: str
    line: int
    max_steps: int | None
    seeds: int | None
    step_limit: int | None
    extern_limit: int | None


class Built(NamedTuple):
    name: str  # The behaviour's full name.
    assembly: str
    manifest: str
    heap_size: int
    files: list[str]  # Those that its source map points into.
    remarks: list[tuple[str, int, str]]  # What the optimiser did, by path and line.
    tests: Sequence[TestEntry] = ()


class FileResult(NamedTuple):
    diagnostics: list[Diagnostic]
    behaviours: list[str]  # The full names of those that passed the checks.
    programs: list[Built]
    # The result depends on the whole text of each used file, and of each plain file that it reaches by name. Of any
    # other file, it depends at most on the outline.
    used_files: frozenset[str] = frozenset()
    plain_files: frozenset[str] = frozenset()
    lists_types: bool = False  # It also depends on which enums and TsukimiBehaviours the project has.
    companions: Sequence[str] = ()  # The files of the other programs that its tests need.
    crash: str | None = None  # The report of a fault in the compiler itself.

    @property
    def failed(self) -> bool:
        return self.crash is not None or any(item.severity is Severity.ERROR for item in self.diagnostics)
