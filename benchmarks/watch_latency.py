"""How soon `--watch` reports after a file is saved: `python -m benchmarks.watch_latency PROJECT [--api FILE]`.

The time runs from writing the file to reading the line that ends the round. Beside it stands the time of the plain
command, in a fresh process with a full cache, after the same kind of edit. Each figure is the best of several edits.
It works on copies: of the samples, of the project, and of the project among many files that are not C#.
"""

import argparse
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

import psutil

from benchmarks import projects
from benchmarks.processes import TSUKIMI, Bench
from tsukimi.cli.watch import FINISHED

_SECONDS_BETWEEN_EDITS: Final = 1.0
_TITLE_WIDTH: Final = 72


class Edit(NamedTuple):
    title: str
    save: Callable[[], None]
    runs: int


class Round(NamedTuple):
    wall: float
    cpu: float


class Watcher:
    def __init__(self, process: psutil.Popen) -> None:
        self._process = process

    def await_round(self) -> None:
        if not any(line.startswith(FINISHED) for line in self._process.stdout):
            raise SystemExit("the watcher has ended")

    def time_round(self, save: Callable[[], None]) -> Round:
        time.sleep(_SECONDS_BETWEEN_EDITS)
        used, started = self._cpu_seconds(), time.perf_counter()
        save()
        self.await_round()
        return Round(time.perf_counter() - started, self._cpu_seconds() - used)

    def megabytes(self) -> float:
        return self._process.memory_info().rss / 2**20

    def _cpu_seconds(self) -> float:
        used = self._process.cpu_times()
        return used.user + used.system + used.children_user + used.children_system


@contextmanager
def watching(bench: Bench, command: Sequence[object]) -> Iterator[Watcher]:
    words = [*map(str, command), "--watch"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with psutil.Popen(words, env=bench.environment(), **streams) as process:
        try:
            watcher = Watcher(process)
            watcher.await_round()
            yield watcher
        finally:
            process.terminate()


def choose_edits(files: Sequence[Path], runs: int) -> list[Edit]:
    """A leaf is the median of the behaviours that fewest files name."""
    editable, users = projects.editable_behaviours(files), projects.count_users(files)
    fewest = min(users[file] for file in editable)
    leaves = [file for file in editable if users[file] == fewest]
    leaf, shared = leaves[len(leaves) // 2], max(editable, key=users.__getitem__)

    def describe(file: Path) -> str:
        return f"{file.stem}, {projects.count_lines(file):,} lines, named by {users[file]}"

    return [
        Edit(f"a statement in {describe(leaf)}", partial(projects.add_statement, leaf), runs),
        Edit(f"a statement in {describe(shared)}", partial(projects.add_statement, shared), runs),
        Edit(f"a new type in {shared.stem}", partial(projects.add_nested_type, shared), runs=1),
    ]


def time_edits(bench: Bench, project: Path, edits: Sequence[Edit], options: Sequence[object]) -> None:
    for verb, *words in (["check"], ["build", "-o", project / "Library"]):
        command = [*TSUKIMI, verb, project, *words, *options]
        with watching(bench, command) as watcher:
            rounds = [min(watcher.time_round(edit.save) for _ in range(edit.runs)) for edit in edits]
            megabytes = watcher.megabytes()
        for edit, watched in zip(edits, rounds, strict=True):
            fresh = bench._replace(runs=edit.runs).best(command, edit.save)
            figures = "".join(f"{seconds:9.2f}" for seconds in (*watched, fresh.wall, fresh.cpu))
            print(f"  {f'{verb}: {edit.title}':{_TITLE_WIDTH - 2}}{figures}", flush=True)
        print(f"  {verb}: the watcher then holds {megabytes:.0f} MB")


def print_heading(title: str) -> None:
    print(f"{title:{_TITLE_WIDTH}}" + "".join(f"{name:>9}" for name in ("watch s", "CPU s", "fresh s", "CPU s")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--api", type=Path, metavar="FILE", help="an extern list")
    parser.add_argument("--runs", type=int, default=3, metavar="N")
    arguments = parser.parse_args()
    options = ["--api", arguments.api] if arguments.api else []
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), arguments.runs, accepts_errors=True)
        for original, copy in ((projects.SAMPLES, "small"), (arguments.project, "large")):
            project = bench.scratch / copy
            files = projects.copy_project(original, project)
            edits = choose_edits(files, arguments.runs)
            print_heading(f"{original.name}: {len(files):,} files, {projects.count_lines(*files):,} lines")
            time_edits(bench, project, edits, options)
        projects.add_assets(project)
        print_heading(f"The same, among {projects.ASSETS:,} other files")
        time_edits(bench, project, edits[:1], options)


if __name__ == "__main__":
    main()
