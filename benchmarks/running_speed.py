"""How fast programs are run, profiled and tested: `python -m benchmarks.running_speed [--csc COMMAND]`.

Each figure is the best of several runs of a whole process, with a cache of its own. Inputs that can grow are also run
at half their size. With `--csc`, the plain programs are compiled by Roslyn and run by `mono` too, to the same output.
"""

import argparse
import json
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Final

from benchmarks.processes import TSUKIMI, Bench, print_heading
from benchmarks.projects import SAMPLES
from benchmarks.suite import PROGRAMS

Command = Sequence[object]

_MONO_HOST: Final = Path(__file__).parent / "MonoHost.cs"
_SOURCES: Final = (SAMPLES / "Door.cs", PROGRAMS / "kernels" / "ScoreLadder.cs", *PROGRAMS.glob("scenes/*.cs"))
_PARTS: Final = ("run", "profile", "test", "api")

_SHORT_RUNS: Final = 5  # How many times as often a job of a fraction of a second is run.
_DOOR_OPTIONS: Final = ("--call", "Interact", "--frames", 100)
_LADDER_CALLS: Final = ("Init", *["Step"] * 100, "Report")
_FRAMES: Final = 60_000
_GAME_COPIES: Final = 20
# By name: a title, and the full size.
_CHORES: Final = {
    "Count": ("loops: Collatz sequences up to {:,}", 40_000),
    "Parse": ("strings: {:,} rows formatted, split and parsed", 80_000),
    "Chatter": ("log: {:,} lines", 400_000),
}
_SCENES: Final = {
    "spinners": ("{:,} behaviours that turn, 60 frames", 2000),
    "levers": ("{:,} synced behaviours, 2 players, 3,600 frames", 2000),
    "sparks": ("{:,} objects instantiated, destroyed by delayed events", 10_000),
    "party": ("{:,} players, 550 objects, continuous sync, 120 frames", 80),
}


def keep_cache() -> None:
    """As what is done before a run, this leaves the cache as it is."""


def call_options(names: Sequence[str]) -> list[str]:
    return [word for name in names for word in ("--call", name)]


def time_cold_and_warm(bench: Bench, title: str, command: Command) -> None:
    bench.measure(f"{title}, empty cache", command)
    bench.measure(f"{title}, compiled already", command, keep_cache)


def time_growth(bench: Bench, title: str, size: int, command_for: Callable[[int], Command]) -> None:
    half = bench.best(command_for(size // 2), keep_cache)
    bench.measure(title.format(size), command_for(size), keep_cache)
    print(f"  at half the size: {half.cpu:.2f} CPU s, {half.megabytes:.0f} MB")


def time_on_mono(bench: Bench, csc: Command, source: Path, words: Sequence[str]) -> None:
    """It follows our own run of the same calls, whose output it must match."""
    ours = (bench.scratch / "log").read_bytes()
    program = bench.scratch / f"{source.stem}.exe"
    if not program.exists():
        command = [*csc, "-nologo", "-optimize", f"-out:{program}", source, _MONO_HOST]
        bench.measure(f"  baseline: csc compiles {source.name}", command, keep_cache)
    bench.measure("  baseline: Mono runs it as plain C#", ["mono", program, source.stem, *words], keep_cache)
    if (bench.scratch / "log").read_bytes() != ours:
        sys.exit(f"{source.name} has another output on Mono")


def time_run(bench: Bench, short: Bench, build: Path, csc: Command) -> None:
    run, sources = [*TSUKIMI, "run"], bench.scratch / "sources"
    time_cold_and_warm(short, "run Door.cs, 100 frames", [*run, sources / "Door.cs", *_DOOR_OPTIONS])
    short.measure("run Door.uasm, 100 frames", [*run, build / "Door.uasm", *_DOOR_OPTIONS])

    stats, calls = bench.scratch / "stats.json", call_options(_LADDER_CALLS)
    bench.run([*run, build / "ScoreLadder.uasm", "--stats", stats])
    size = json.loads(stats.read_bytes())["instructions"]
    time_cold_and_warm(bench, "run ScoreLadder.cs, 100 Steps", [*run, sources / "ScoreLadder.cs", *calls])
    bench.measure(f"run ScoreLadder.uasm, {size:,} instructions, no event", [*run, build / "ScoreLadder.uasm"])
    bench.measure("run ScoreLadder.uasm, 100 Steps", [*run, build / "ScoreLadder.uasm", *calls])
    if csc:
        time_on_mono(bench, csc, sources / "ScoreLadder.cs", _LADDER_CALLS)

    def chore(name: str, size: int) -> Command:
        return [*run, build / "Chores.uasm", "--set", f"size={size}", "--call", name]

    for name, (title, full_size) in _CHORES.items():
        time_growth(bench, f"run, {title}", full_size, partial(chore, name))
        if csc:
            time_on_mono(bench, csc, sources / "Chores.cs", [f"size={full_size}", name])
    time_growth(bench, "run, {:,} frames", _FRAMES, lambda frames: [*run, build / "Spinner.uasm", "--frames", frames])


def time_profile(bench: Bench, short: Bench) -> None:
    sources = bench.scratch / "sources"
    page = ["--html", bench.scratch / "profile.html"]
    jobs = (
        (short, "Door.cs, 100 frames", [sources / "Door.cs", *_DOOR_OPTIONS]),
        (bench, "ScoreLadder.cs, 100 Steps", [sources / "ScoreLadder.cs", *call_options(_LADDER_CALLS)]),
        (bench, f"Spinner.cs, {_FRAMES:,} frames", [sources / "Spinner.cs", "--frames", _FRAMES]),
    )
    for timer, title, words in jobs:
        timer.run([*TSUKIMI, "run", words[0]])
        timer.measure(f"profile {title}, compiled already", [*TSUKIMI, "profile", *words], keep_cache)
        timer.measure("  with --html", [*TSUKIMI, "profile", *words, *page], keep_cache)
        timer.measure("  baseline: run", [*TSUKIMI, "run", *words], keep_cache)


def copy_game(folder: Path, copies: int) -> Path:
    """Writes the sample game and its tests over and over, each time with another name for its class."""
    folder.mkdir(exist_ok=True)
    for original in (SAMPLES / "GoldRush").glob("GoldRush*.cs"):
        text = original.read_text("utf-8")
        for name in (f"Game{copy}" for copy in range(copies)):
            (folder / original.name.replace("GoldRush", name)).write_text(text.replace("GoldRush", name), "utf-8")
    return folder


def time_test(bench: Bench, short: Bench) -> None:
    test = [*TSUKIMI, "test"]
    sample = shutil.copytree(SAMPLES / "GoldRush", bench.scratch / "GoldRush")
    time_cold_and_warm(short, "test samples/GoldRush", [*test, sample])
    short.measure("  with --lcov", [*test, sample, "--lcov", bench.scratch / "lcov.info"], keep_cache)

    half = [*test, copy_game(bench.scratch / "half", _GAME_COPIES // 2)]
    full = [*test, copy_game(bench.scratch / "full", _GAME_COPIES)]
    time_cold_and_warm(bench, f"test {_GAME_COPIES // 2} copies of its game", half)
    time_cold_and_warm(bench, f"test {_GAME_COPIES} copies of its game", full)
    print(f"  {(bench.scratch / 'log').read_text('utf-8').splitlines()[-1]}")  # How many tests there are.
    bench.measure("  one test of them, with -k", [*full, "-k", "Game1.ALateJoiner"], keep_cache)


def time_api(bench: Bench, short: Bench, build: Path) -> None:
    def scene(name: str, size: int) -> Command:
        return [sys.executable, "-m", "benchmarks.scenes", build, name, size]

    short.measure("Python API, 1 behaviour that turns, 60 frames", scene("spinners", 1))
    for name, (title, size) in _SCENES.items():
        time_growth(bench, f"API, {title}", size, partial(scene, name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--csc", type=shlex.split, default=[], metavar="COMMAND", help="how to start Roslyn's csc")
    parser.add_argument("--runs", type=int, default=1, metavar="N")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), options.runs)
        short = bench._replace(runs=_SHORT_RUNS * options.runs)
        sources, build, scenes = (bench.scratch / folder for folder in ("sources", "build", "scenes"))
        sources.mkdir()
        for source in _SOURCES:
            shutil.copy(source, sources)
        bench.run([*TSUKIMI, "build", PROGRAMS / "scenes", "-o", scenes])
        print_heading("")
        short.measure("baseline: Python starts and does nothing", [sys.executable, "-c", "pass"])
        if "run" in options.only:
            bench.run([*TSUKIMI, "build", sources, "-o", build])
            time_run(bench, short, build, options.csc)
        if "profile" in options.only:
            time_profile(bench, short)
        if "test" in options.only:
            time_test(bench, short)
        if "api" in options.only:
            time_api(bench, short, scenes)


if __name__ == "__main__":
    main()
