"""How fast a real project is checked and built: `python -m benchmarks.build_speed PROJECT [--csc COMMAND]`.

Each figure is the best of several runs of the whole `tsukimi` process, on a copy of the project and with a cache of its
own.
"""

import argparse
import re
import shlex
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from benchmarks.processes import TSUKIMI, Bench, print_heading
from tsukimi.project.discovery import find_projects, without_test_files
from tsukimi.project.summaries import summarise
from tsukimi.syntax.parser import parse
from tsukimi.syntax.reading import read_text
from tsukimi.syntax.source import SourceFile

_SMALL_FILE: Final = Path(__file__).parent.parent / "samples" / "GoldRush" / "GoldRush.cs"
_SCALE: Final = 10
_PARTS: Final = ("check", "build", "edit", "file", "scale")


def copy_project(original: Path, folder: Path, copies: int) -> list[Path]:
    """Writes the project's compiled sources, each copy after the first with other names for its types."""
    project = without_test_files(find_projects([original])[0])
    texts = {path: read_text(project.root / path) for path in project.sources}
    trees = (parse(SourceFile(path, text), project.symbols) for path, text in texts.items())
    declared = {name for tree in trees for name in summarise(tree).declared}
    words = re.compile(r"\w+")
    written = []
    for copy in range(copies):
        names = {name: f"{name}{copy}" for name in declared if copy}
        for path, text in texts.items():
            file = folder / str(copy) / path
            file = file.with_stem(names.get(file.stem, file.stem))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(words.sub(lambda word: names.get(word[0], word[0]), text), "utf-8")  # noqa: B023
            written.append(file)
    return written


def time_edits(bench: Bench, build: Sequence[object], files: Sequence[Path]) -> None:
    """An edit adds a statement to `Start`, in the behaviour of median size and in the largest."""
    start = re.compile(r"void Start\(\)\s*\{")
    editable = sorted((file for file in files if start.search(read_text(file))), key=lambda file: file.stat().st_size)
    bench.run(build)
    for file in editable[len(editable) // 2 :][:1] + editable[-1:]:

        def edit(file: Path = file) -> None:
            file.write_text(start.sub(r"\g<0> UnityEngine.Debug.Log(1);", read_text(file), count=1), "utf-8")

        bench.measure(f"build after editing {file.name}, {read_text(file).count(chr(10)):,} lines", build, edit)


def time_small_file(bench: Bench, csc: Sequence[str]) -> None:
    """csc gets the same text. It has no Unity to refer to, so it stops at the unknown names, which only favours it."""
    file = bench.scratch / "small" / _SMALL_FILE.name
    file.parent.mkdir()
    shutil.copy(_SMALL_FILE, file)
    bench = bench._replace(runs=5 * bench.runs)
    ours = bench.measure(f"check of one file, {read_text(file).count(chr(10))} lines", [*TSUKIMI, "check", file])
    if csc:
        command = shlex.join([*csc, "-nologo", "-t:library", f"-out:{file.with_suffix('.dll')}", str(file)])
        theirs = bench.measure("csc on that file", ["sh", "-c", f"{command}; test $? -le 1"])
        print(f"  check takes {ours.wall / theirs.wall:.2f} of csc's time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--csc", type=shlex.split, default=[], metavar="COMMAND", help="how to start Roslyn's csc")
    parser.add_argument("--runs", type=int, default=3, metavar="N")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), options.runs)
        files = copy_project(options.project, bench.scratch / "once", 1)
        check = [*TSUKIMI, "check", bench.scratch / "once"]
        build = [*TSUKIMI, "build", bench.scratch / "once", "-o", bench.scratch / "build"]
        bench.run([*TSUKIMI, "build", _SMALL_FILE, "-o", bench.scratch / "build"])  # Writes the bytecode.
        print_heading(f"{len(files):,} files, {sum(read_text(file).count(chr(10)) for file in files):,} lines")
        if "file" in options.only:
            time_small_file(bench, options.csc)
        if "check" in options.only or "scale" in options.only:
            once = bench.measure("check, empty cache", check)
        if "scale" in options.only:
            copy_project(options.project, bench.scratch / "scaled", _SCALE)
            command = [*TSUKIMI, "check", bench.scratch / "scaled"]
            scaled = bench._replace(runs=1).measure(f"check of {_SCALE} times the code, empty cache", command)
            print(f"  it takes {scaled.wall / once.wall:.1f} times as long")
        if "build" in options.only:
            bench.measure("build, empty cache", build)
        if "edit" in options.only:
            time_edits(bench, build, files)


if __name__ == "__main__":
    main()
