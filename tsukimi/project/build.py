"""A project's results: from the cache where it has them, else from as many processes as the work repays."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Generator, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final, NamedTuple

from tsukimi.project.cache import Cache
from tsukimi.project.compiler import Compiler, Compilers, Inputs
from tsukimi.project.discovery import Project
from tsukimi.project.results import FileResult
from tsukimi.project.stamps import stamp_of
from tsukimi.semantics.purpose import Purpose
from tsukimi.syntax.reading import read_text
from tsukimi.syntax.source import SourceFile

if TYPE_CHECKING:
    from tsukimi.ir.model import Module

# A process must start and parse the whole project before it helps, which this much work repays.
_BYTES_TO_CHECK_PER_PROCESS: Final = 300_000
_BYTES_TO_BUILD_PER_PROCESS: Final = 100_000
_SECONDS_PER_PROCESS: Final = 1.0
_MOST_PROCESSES: Final = 8


class Request(NamedTuple):
    """What the user asks for. A None leaves the choice to the project's settings, or to the size of the job."""

    generate: bool = True
    level: int | None = None
    api: Path | None = None
    processes: int | None = None
    use_cache: bool = True
    observer: Callable[[str, Module], None] | None = None
    purpose: Purpose = Purpose.BUILD
    compilers: Compilers | None = None  # Those of earlier builds in this process.


class Outcome(NamedTuple):
    path: str
    result: FileResult
    was_cached: bool


def compiler_for(project: Project, request: Request) -> Compiler:
    level = project.settings.level if request.level is None else request.level
    api = request.api or project.settings.api
    files = _read_sources(project)
    inputs = Inputs(files, project.symbols, api, stamp_of(api), level if request.generate else None, request.purpose)
    if request.compilers and request.use_cache and not request.observer:
        return request.compilers.of(project.root, inputs)
    return Compiler(inputs, request.observer)


def build_project(project: Project, request: Request) -> Generator[Outcome, None, None]:
    """Yields an outcome for each target, in any order. For the runner: each that has tests, and what those need."""
    compiler = compiler_for(project, request)
    is_for_world = request.purpose is Purpose.BUILD
    paths = project.targets if is_for_world else _with_tests(project.targets, compiler.inputs.files)
    processes = 1 if request.observer else request.processes
    with ExitStack() as stack:
        uses_cache = request.use_cache and not request.observer
        cache = stack.enter_context(closing(Cache(project.root, compiler))) if uses_cache else None
        known = set(paths)
        while paths:
            companions: set[str] = set()
            for outcome in stack.enter_context(closing(_build_files(compiler, cache, paths, processes))):
                companions.update(outcome.result.companions)
                yield outcome
            paths = sorted(companions - known)
            known |= companions


def _build_files(
    compiler: Compiler, cache: Cache | None, paths: list[str], processes: int | None
) -> Generator[Outcome, None, None]:
    stale = []
    for path in paths:
        if cache and (result := cache.load(path)):
            yield Outcome(path, result, was_cached=True)
        else:
            stale.append(path)
    with closing(_compile_files(compiler, stale, processes)) as results:
        for path, result in results:
            if cache:
                cache.store(path, result)
            yield Outcome(path, result, was_cached=False)


def _compile_files(
    compiler: Compiler, paths: list[str], processes: int | None
) -> Generator[tuple[str, FileResult], None, None]:
    """Help is started at once for much source, and later for little source that turns out to be slow."""
    wanted = processes or _processes_for_size(compiler.inputs, paths)
    started = time.monotonic()
    for done, path in enumerate(paths):
        left, seconds = len(paths) - done, time.monotonic() - started
        if not processes and done and seconds > _SECONDS_PER_PROCESS:
            wanted = _affordable(int(seconds / done * left / _SECONDS_PER_PROCESS))
        if min(wanted, left) > 1:
            from tsukimi.project.parallel import compile_in_parallel

            yield from compile_in_parallel(compiler, paths[done:], wanted)
            return
        yield path, compiler.compile(path)


def _with_tests(targets: list[str], files: Mapping[str, SourceFile]) -> list[str]:
    """Those that mention a test, and each Door.cs for which there is a Door.Tests.cs that does."""

    def subject(path: str) -> str:
        return path.rpartition("/")[2].partition(".")[0]

    marked = {path for path, file in files.items() if b"TsukimiTest" in file.data or b"CostLimit" in file.data}
    elsewhere = {subject(path) for path in marked.difference(targets)}
    return [path for path in targets if path in marked or subject(path) in elsewhere]


def _read_sources(project: Project) -> dict[str, SourceFile]:
    files = {}
    for path in project.sources:
        try:
            files[path] = SourceFile(path, read_text(project.root / path))
        except OSError:
            # A neighbour that cannot be read matters only if its names are missed, which is reported where they are.
            if path in project.targets:
                raise
    return files


def _processes_for_size(inputs: Inputs, paths: list[str]) -> int:
    share = _BYTES_TO_CHECK_PER_PROCESS if inputs.level is None else _BYTES_TO_BUILD_PER_PROCESS
    return _affordable(sum(len(inputs.files[path].data) for path in paths) // share)


def _affordable(processes: int) -> int:
    return min(processes, _usable_cores(), _MOST_PROCESSES) if processes > 1 else 1


def _usable_cores() -> int:
    """A container, as in CI, may be allowed far fewer than the machine has."""
    cores = os.cpu_count() or 1
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
        with suppress(OSError, ValueError):  # The quota is "max" where there is none.
            quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_bytes().split())
            cores = min(cores, -(-quota // period))
    return cores
