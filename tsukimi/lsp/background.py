"""The work that may take seconds: checking a whole project, and finding what its methods cost.

It has a process of its own, so that it never delays the answer to a keystroke. The IR's interned constants live as long
as their process does, so this one is replaced from time to time, and the server's own never holds a program.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Final, TypeVar

from tsukimi.lsp.costs import Cost, method_costs
from tsukimi.lsp.workspace import Snapshot
from tsukimi.project.cache import Cache, recall_summaries
from tsukimi.project.compiler import Compiler, Compilers
from tsukimi.project.large_stack import on_large_stack
from tsukimi.project.results import FileResult
from tsukimi.project.worker import Worker, WorkerFailed

_Result = TypeVar("_Result")
_SECONDS_A_BATCH: Final = 0.3
_COSTINGS_A_PROCESS: Final = 50
_MOST_USERS_COSTED: Final = 3

_compilers: Final = Compilers()  # In the background process.


class Background:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)  # It waits for the process, and so makes the calls take turns.
        self._worker: Worker | None = None
        self._costings = 0

    async def check(self, snapshot: Snapshot, names: Sequence[str], edited: str | None) -> dict[str, FileResult]:
        """The results of at least one of `names`. The likely users of the `edited` file come first."""
        return await asyncio.wrap_future(self._thread.submit(self._call, partial(_check, snapshot, names, edited)))

    async def costs(self, snapshot: Snapshot, name: str) -> dict[str, Cost]:
        self._costings += 1
        return await asyncio.wrap_future(self._thread.submit(self._call, partial(_costs, snapshot, name)))

    def close(self) -> None:
        worker, self._worker, self._costings = self._worker, None, 0
        if worker:
            worker.close()

    def _call(self, work: Callable[[], _Result]) -> _Result:
        if self._costings > _COSTINGS_A_PROCESS:
            self.close()
        if worker := self._worker:
            try:
                return worker.call(work)
            except WorkerFailed:
                self.close()  # It has died, or holds a compilation that is half updated.
        worker = self._worker = Worker()
        return worker.call(work)


def _check(snapshot: Snapshot, names: Sequence[str], edited: str | None) -> dict[str, FileResult]:
    compiler = _compilers.of(snapshot.root, snapshot.inputs)
    results: dict[str, FileResult] = {}
    with closing(Cache(snapshot.root, compiler)) as cache:
        users = set(_likely_users(compiler, edited, names)) if edited else set()
        deadline = time.monotonic() + _SECONDS_A_BATCH
        for name in sorted(names, key=lambda name: name not in users):
            result = cache.load(name)
            if result is None:
                result = compiler.compile(name)
                cache.store(name, result)
            results[name] = result
            if time.monotonic() > deadline:
                break
    return results


def _costs(snapshot: Snapshot, name: str) -> dict[str, Cost]:
    """A base class or a helper has no program, so its methods are looked for in those of its users."""
    compiler = _compilers.of(snapshot.root, snapshot.inputs)
    recall_summaries(snapshot.root, compiler)

    def work() -> dict[str, Cost]:
        own = method_costs(compiler.compilation, name, name)
        if own is not None:
            return own
        costs: dict[str, Cost] = {}
        for user in _likely_users(compiler, name, snapshot.targets)[:_MOST_USERS_COSTED]:
            costs |= method_costs(compiler.compilation, name, user) or {}
        return costs

    return on_large_stack(work)


def _likely_users(compiler: Compiler, name: str, others: Sequence[str]) -> list[str]:
    declared = [word.encode() for word in compiler.summary(name).declared]
    files = compiler.inputs.files
    return [other for other in others if other != name and any(word in files[other].data for word in declared)]
