"""Running the `tsukimi` command inside the test process, on files that a test lays out."""

import gc
import io
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from tsukimi.cli.dispatch import run_command


class Finished(NamedTuple):
    status: int
    out: str
    err: str


def tsukimi(*words: object) -> Finished:
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = run_command(list(map(str, words)))
    gc.unfreeze()
    return Finished(status, out.getvalue(), err.getvalue())


def lay_out(root: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")


def behaviour(name: str, members: str = "", base: str = "TsukimiBehaviour") -> str:
    """A file whose second line holds `members`."""
    return f"using Tsukimi; using UnityEngine; public class {name} : {base} {{\n{members}\n}}\n"


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(folder.glob("*"))}
