"""Compiling in several processes. Windows cannot fork, so each of them parses the project for itself."""

import gc
import re
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Final, NamedTuple

from tsukimi.project.compiler import Compiler, Inputs
from tsukimi.project.problems import UsageError
from tsukimi.project.results import FileResult
from tsukimi.project.summaries import Summary
from tsukimi.project.worker import Worker, WorkerFailed
from tsukimi.syntax.source import SourceFile

_PARTIAL_CLASS: Final = re.compile(rb"\bpartial\s+class\s+([\w\x80-\xff]+)")
_SECONDS_A_WAIT: Final = 0.1  # On Windows, Ctrl-C does not end a wait that has no timeout.

_compiler: Compiler  # In a worker.


class _Job(NamedTuple):
    paths: list[str]
    results: list[FileResult] | None = None  # None leaves the job to this process.


def compile_in_parallel(
    compiler: Compiler, paths: Sequence[str], processes: int
) -> Generator[tuple[str, FileResult], None, None]:
    """Yields results as they come. This process is one of the `processes`."""
    jobs = _divide(paths, compiler.inputs.files)
    # Workers take the largest jobs first and this process the smallest, so that it is often free to report.
    waiting = deque(jobs)
    returned: SimpleQueue[_Job] = SimpleQueue()
    with ExitStack() as workers:
        for _ in range(min(processes, len(jobs)) - 1):
            worker = workers.enter_context(closing(Worker()))
            arguments = worker, compiler.inputs, dict(compiler.summaries), waiting, returned
            Thread(target=_feed, args=arguments, daemon=True).start()
        for _ in jobs:
            job = _next_for_us(waiting, returned)
            yield from zip(job.paths, job.results or map(compiler.compile, job.paths), strict=True)


def _divide(paths: Sequence[str], files: Mapping[str, SourceFile]) -> list[_Job]:
    """From the smallest to the largest. The parts of a partial class stay together, as they give the same program."""
    jobs: dict[bytes | str, _Job] = {}
    for path in paths:
        partial = _PARTIAL_CLASS.search(files[path].data)
        jobs.setdefault(partial[1] if partial else path, _Job([])).paths.append(path)
    return sorted(jobs.values(), key=lambda job: sum(len(files[path].data) for path in job.paths))


def _next_for_us(waiting: deque[_Job], returned: SimpleQueue[_Job]) -> _Job:
    if returned.empty():
        with suppress(IndexError):
            return waiting.popleft()
    while True:
        with suppress(Empty):
            return returned.get(timeout=_SECONDS_A_WAIT)


def _feed(
    worker: Worker, inputs: Inputs, summaries: dict[str, Summary], waiting: deque[_Job], returned: SimpleQueue[_Job]
) -> None:
    """A worker that fails gives its job back. If the trouble is not the worker's own, this process meets it too."""
    with suppress(IndexError, UsageError, WorkerFailed):
        worker.call(_start_compiler, inputs, summaries)
        while True:
            job = waiting.pop()
            try:
                job = job._replace(results=worker.call(_compile, job.paths))
            finally:
                returned.put(job)


def _start_compiler(inputs: Inputs, summaries: dict[str, Summary]) -> None:
    global _compiler
    gc.disable()
    _compiler = Compiler(inputs)
    _compiler.summaries = summaries


def _compile(paths: list[str]) -> list[FileResult]:
    return [_compiler.compile(path) for path in paths]
