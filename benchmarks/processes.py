"""Timing whole processes, as users start them. It needs Linux or macOS."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from tsukimi.cache_folder import CACHE_VARIABLE
from tsukimi.cli.status import Status
from tsukimi.syntax.reading import read_text

TSUKIMI: Final = (sys.executable, "-c", "from tsukimi.cli.main import main; main()")
# A process starts with its parent's peak of memory, so each is started by this small one. Its output goes to the log.
_TIMER: Final = """
import os, sys, time
started = time.perf_counter()
process = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)])
_, status, usage = os.wait4(process, 0)
wall = time.perf_counter() - started
print(os.waitstatus_to_exitcode(status), wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""
_BYTES_PER_RSS_UNIT: Final = 1 if sys.platform == "darwin" else 1024
_TITLE_WIDTH: Final = 64


class Usage(NamedTuple):
    wall: float
    cpu: float  # With that of worker processes.
    megabytes: float  # The peak of the largest process.


class Bench(NamedTuple):
    """Runs commands with a cache of their own, in `scratch`."""

    scratch: Path
    runs: int
    accepts_errors: bool = False  # A real project may have some, as when a package that it needs is absent.

    def environment(self) -> dict[str, str]:
        environment = os.environ | {CACHE_VARIABLE: str(self.scratch / "cache")}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed compiler has its bytecode.
        return environment

    def run(self, command: Sequence[object]) -> Usage:
        words, log = list(map(str, command)), self.scratch / "log"
        with log.open("wb") as stream:
            timer = [sys.executable, "-I", "-S", "-c", _TIMER, *words]
            report = subprocess.check_output(timer, env=self.environment(), stderr=stream)
        status, wall, cpu, peak = map(float, report.split())
        if status != Status.SUCCESS and not (status == Status.ERRORS and self.accepts_errors):
            sys.exit(f"{shlex.join(words)} failed:\n{read_text(log)[-2000:]}")
        return Usage(wall, cpu, peak * _BYTES_PER_RSS_UNIT / 2**20)

    def best(self, command: Sequence[object], before: Callable[[], object] | None = None) -> Usage:
        """The cache is emptied before each run, unless there is something else to do `before` it."""
        usages = []
        for _ in range(self.runs):
            if before:
                before()
            else:
                shutil.rmtree(self.scratch / "cache", ignore_errors=True)
            usages.append(self.run(command))
        return min(usages)

    def measure(self, title: str, command: Sequence[object], before: Callable[[], object] | None = None) -> Usage:
        """Prints the best run."""
        best = self.best(command, before)
        print(f"{title:{_TITLE_WIDTH}}{best.wall:8.3f}{best.cpu:8.2f}{best.megabytes:8.0f}", flush=True)
        return best


def print_heading(title: str) -> None:
    print(f"{title:{_TITLE_WIDTH}}{'wall s':>8}{'CPU s':>8}{'MB':>8}")
