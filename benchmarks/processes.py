"""Timing whole processes, as users start them. It needs Linux or macOS."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from tsukimi.cache_folder import CACHE_VARIABLE
from tsukimi.cli.status import Status
from tsukimi.syntax.reading import read_text

TSUKIMI: Final = (sys.executable, "-c", "from tsukimi.cli.main import main; main()")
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
        started = time.perf_counter()
        with (self.scratch / "log").open("wb") as log:
            process = subprocess.Popen(list(map(str, command)), env=self.environment(), stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        wall = time.perf_counter() - started
        if process.returncode not in (Status.SUCCESS, *([Status.ERRORS] if self.accepts_errors else [])):
            sys.exit(f"{shlex.join(map(str, command))} failed:\n{read_text(self.scratch / 'log')[-2000:]}")
        return Usage(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _BYTES_PER_RSS_UNIT / 2**20)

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
