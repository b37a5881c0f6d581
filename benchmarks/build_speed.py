"""How fast a real project is checked and built: `python -m benchmarks.build_speed PROJECT [--csc COMMAND]`.

Each figure is the best of several runs of the whole `tsukimi` process, on a copy of the project and with a cache of its
own.
"""

import argparse
import shlex
import shutil
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Final

from benchmarks import projects
from benchmarks.processes import TSUKIMI, Bench, print_heading

_SMALL_FILE: Final = projects.SAMPLES / "GoldRush" / "GoldRush.cs"
_SCALE: Final = 10
_PARTS: Final = ("file", "check", "scale", "build", "same", "edit", "assets")


def time_unchanged(bench: Bench, title: str, command: Sequence[object]) -> None:
    bench.run(command)
    bench.measure(title, command, before=lambda: None)


def time_edits(bench: Bench, build: Sequence[object], files: Sequence[Path]) -> None:
    """An edit adds a statement: to the behaviour of median size, the one that most files name, and the largest."""
    editable, users = projects.editable_behaviours(files), projects.count_users(files)
    bench.run(build)
    for file in dict.fromkeys([editable[len(editable) // 2], max(editable, key=users.__getitem__), editable[-1]]):
        title = f"build after editing {file.name}, {projects.count_lines(file):,} lines"
        bench.measure(title, build, partial(projects.add_statement, file))


def time_small_file(bench: Bench, csc: Sequence[str]) -> None:
    """csc gets the same text. It has no Unity to refer to, so it stops at the unknown names, which only favours it."""
    file = bench.scratch / "small" / _SMALL_FILE.name
    file.parent.mkdir()
    shutil.copy(_SMALL_FILE, file)
    bench = bench._replace(runs=5 * bench.runs)
    ours = bench.measure(f"check of one file, {projects.count_lines(file)} lines", [*TSUKIMI, "check", file])
    if csc:
        command = [*csc, "-nologo", "-t:library", f"-out:{file.with_suffix('.dll')}", file]
        theirs = bench.measure("csc on that file", command)
        print(f"  check takes {ours.wall / theirs.wall:.2f} of csc's time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--csc", type=shlex.split, default=[], metavar="COMMAND", help="how to start Roslyn's csc")
    parser.add_argument("--api", type=Path, metavar="FILE", help="an extern list")
    parser.add_argument("--runs", type=int, default=3, metavar="N")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    arguments = parser.parse_args()
    parts, options = arguments.only, ["--api", arguments.api] if arguments.api else []
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), arguments.runs, accepts_errors=True)
        project, scaled, output = (bench.scratch / folder for folder in ("once", "scaled", "build"))
        files = projects.copy_project(arguments.project, project)
        check = [*TSUKIMI, "check", project, *options]
        build = [*TSUKIMI, "build", project, "-o", output, *options]
        bench.run([*TSUKIMI, "build", _SMALL_FILE, "-o", output])  # Writes the bytecode.
        print_heading(f"{len(files):,} files, {projects.count_lines(*files):,} lines")
        if "file" in parts:
            time_small_file(bench, arguments.csc)
        if "check" in parts or "scale" in parts:
            once = bench.measure("check, empty cache", check)
        if "scale" in parts:
            projects.copy_project(arguments.project, scaled, _SCALE)
            command = [*TSUKIMI, "check", scaled, *options]
            larger = bench._replace(runs=1).measure(f"check of {_SCALE} times the code, empty cache", command)
            print(f"  it takes {larger.wall / once.wall:.1f} times as long")
        if "build" in parts:
            bench.measure("build, empty cache", build)
        if "same" in parts:
            time_unchanged(bench, "check, nothing changed", check)
            time_unchanged(bench, "build, nothing changed", build)
        if "edit" in parts:
            time_edits(bench, build, files)
        if "assets" in parts:
            projects.add_assets(project)
            time_unchanged(bench, f"check, nothing changed, among {projects.ASSETS:,} other files", check)


if __name__ == "__main__":
    main()
