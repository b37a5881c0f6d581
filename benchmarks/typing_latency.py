"""How soon the language server answers: `python -m benchmarks.typing_latency PROJECT [--api FILE]`.

It starts the server, opens the project's behaviours that are nearest to 1,000 lines, and types a statement into each,
one character at a time, so that most of the texts are half written. Then it hovers over calls, asks for lenses and
saves. Each time runs from sending a message to receiving its answer. The figures after "CPU" are the processor time
that the server used meanwhile, which other work hardly disturbs. Last come a long session, to watch the memory,
and a restart, which finds the cache full.
"""

import os
import re
import statistics
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Final

import psutil

from benchmarks import projects
from benchmarks.lsp_client import Editor
from tsukimi.cache_folder import CACHE_VARIABLE
from tsukimi.syntax.reading import read_text

_STATEMENT: Final = 'if (transform.position.y > 1f) { Debug.Log("high " + Time.time); }'
_CALL: Final = re.compile(r"(?<=\.)\w+\(")
_USUAL_LINES: Final = 1000
_HOVERS: Final = 20
_SAVES: Final = 5
_MEMORY_READINGS: Final = 5
_TITLE_WIDTH: Final = 56


def server_process() -> psutil.Process:
    return next(process for process in psutil.Process().children() if "lsp" in process.cmdline())


def time_answers(editor: Editor, title: str, questions: Iterable[Callable[[], object]], pause: float = 0.0) -> None:
    server = server_process()
    waits, work = [], []
    for ask in questions:
        before, started = server.cpu_times(), time.perf_counter()
        ask()
        waits.append(time.perf_counter() - started)
        after = server.cpu_times()
        work.append(after.user + after.system - before.user - before.system)
        editor.pause(pause)
    print(f"{title:{_TITLE_WIDTH}}{_spread(waits)}{_spread(work)}", flush=True)


def _spread(seconds: Sequence[float]) -> str:
    figures = statistics.median(seconds), sorted(seconds)[len(seconds) * 9 // 10], max(seconds)
    return "".join(f"{1000 * figure:8.0f}" for figure in figures)


def with_line(text: str, line: str) -> str:
    """Puts it at the start of the middle method."""
    starts = [body.end() for body in projects.METHOD_START.finditer(text)]
    at = starts[len(starts) // 2]
    return f"{text[:at]}\n{line}{text[at:]}"


def time_file(editor: Editor, path: Path, pause: float) -> None:
    text = read_text(path)
    time_answers(editor, f"open {path.name}, {projects.count_lines(path):,} lines", [partial(editor.type, path, text)])
    keys = (with_line(text, _STATEMENT[:length]) for length in range(1, len(_STATEMENT) + 1))
    time_answers(editor, "  type", (partial(editor.type, path, typed) for typed in keys), pause)
    editor.type(path, text)
    calls = ((number, call.start()) for number, line in enumerate(text.split("\n")) for call in _CALL.finditer(line))
    time_answers(editor, "  hover", (partial(editor.hover, path.as_uri(), *at) for at in islice(calls, _HOVERS)))
    time_answers(editor, "  lenses", [partial(editor.lenses, path)])

    def save_and_type() -> None:
        editor.save(path)
        editor.type(path, text)

    time_answers(editor, "  save, then type", [save_and_type] * _SAVES, pause)


def follow_memory(editor: Editor, path: Path, edits: int) -> None:
    """Each edit is new and sound, and is followed by a hover. Now and then the editor asks for lenses."""
    text, server = read_text(path), server_process()
    for number in range(1, edits + 1):
        editor.type(path, with_line(text, f'UnityEngine.Debug.Log("edit {number}");'))
        editor.hover(path.as_uri(), text.count("\n") // 2, 20)
        if number % (edits // _MEMORY_READINGS) == 0:
            editor.lenses(path)
            background = max(child.memory_info().rss for child in server.children())
            own = server.memory_info().rss
            print(f"after {number:5,} edits: server {own / 2**20:4.0f} MB, background {background / 2**20:4.0f} MB")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--api", metavar="FILE", help="an extern list")
    parser.add_argument("--files", type=int, default=3, metavar="N", help="how many files to type into")
    parser.add_argument("--pause", type=float, default=0.1, help="seconds between an answer and the next key")
    parser.add_argument("--edits", type=int, default=200, metavar="N", help="the length of the long session")
    parser.add_argument("--assets", action="store_true", help=f"add {projects.ASSETS:,} files that are not C#")
    arguments = parser.parse_args()
    options = ["--api", arguments.api] if arguments.api else []
    with tempfile.TemporaryDirectory() as name:
        os.environ[CACHE_VARIABLE] = str(Path(name, "cache"))
        files = projects.copy_project(arguments.project, Path(name, "project"))
        if arguments.assets:
            projects.add_assets(Path(name, "project"))
        print(f"{len(files):,} files, {projects.count_lines(*files):,} lines")
        editable = projects.editable_behaviours(files)
        chosen = sorted(editable, key=lambda path: abs(projects.count_lines(path) - _USUAL_LINES))[: arguments.files]
        started = time.perf_counter()
        editor = Editor(*options)
        print(f"start-up, to the answer to `initialize`: {1000 * (time.perf_counter() - started):.0f} ms")
        headings = ("median", "90%", "worst", "CPU med", "90%", "worst")
        print(f"{'milliseconds':{_TITLE_WIDTH}}" + "".join(f"{heading:>8}" for heading in headings))
        for path in chosen:
            time_file(editor, path, arguments.pause)
        follow_memory(editor, chosen[0], arguments.edits)
        editor.quit()
        editor = Editor(*options)
        opening = partial(editor.type, chosen[0], read_text(chosen[0]))
        time_answers(editor, f"open {chosen[0].name} after a restart", [opening])
        editor.quit()


if __name__ == "__main__":
    main()
