"""Copies of a real project for the benchmarks to compile and edit."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Final

from tsukimi.project.discovery import find_projects, without_test_files
from tsukimi.project.summaries import summarise
from tsukimi.syntax.parser import parse
from tsukimi.syntax.reading import read_text
from tsukimi.syntax.source import SourceFile

SAMPLES: Final = Path(__file__).parent.parent / "samples"
METHOD_START: Final = re.compile(r"^(?![^\n]*(?:static|//))[^\n]*\bvoid \w+\([^()]*\)\s*\{", re.MULTILINE)
ASSETS: Final = 50_000

_WORD: Final = re.compile(r"\w+")
_CLASS: Final = re.compile(r"^([ \t]*public [\w ]*class [^{]*\{)", re.MULTILINE)
_ASSETS_A_FOLDER: Final = 20
_ASSET_SUFFIXES: Final = (".png", ".mat", ".prefab", ".fbx", ".asset")
_edit_numbers: Final = count()


def copy_project(original: Path, folder: Path, copies: int = 1) -> list[Path]:
    """Makes a Unity project of the compiled sources. Each copy after the first has other names for its types."""
    project = without_test_files(find_projects([original])[0])
    texts = {path: read_text(project.root / path) for path in project.targets}
    trees = (parse(SourceFile(path, text), project.symbols) for path, text in texts.items())
    declared = {name for tree in trees for name in summarise(tree).declared}
    texts |= {path: read_text(project.root / path) for path in project.sources}
    (folder / "ProjectSettings").mkdir(parents=True)
    written = []
    for copy in range(copies):
        names = {name: f"{name}{copy}" for name in declared if copy}
        for path, text in texts.items():
            file = folder / "Assets" / str(copy) / _renamed(path, names)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(_renamed(text, names), "utf-8")
            written.append(file)
    return written


def _renamed(text: str, names: dict[str, str]) -> str:
    return _WORD.sub(lambda word: names.get(word[0], word[0]), text)


def add_assets(project: Path) -> None:
    """Adds files that are not C#, half of them .meta files, and the assembly definition of a package."""
    for number in range(ASSETS // 2):
        shelf = number // (_ASSETS_A_FOLDER // 2)
        folder = project / "Assets" / "Art" / str(shelf // 50) / str(shelf)
        folder.mkdir(parents=True, exist_ok=True)
        name = f"{number}{_ASSET_SUFFIXES[number % len(_ASSET_SUFFIXES)]}"
        (folder / name).touch()
        (folder / f"{name}.meta").touch()
    (project / "Assets" / "Art" / "Art.asmdef").write_text('{"name": "Art"}', "utf-8")


def editable_behaviours(files: Sequence[Path]) -> list[Path]:
    """From the shortest to the longest."""
    texts = {file: read_text(file) for file in files}
    editable = (file for file, text in texts.items() if _CLASS.search(text) and METHOD_START.search(text))
    return sorted(editable, key=lambda file: texts[file].count("\n"))


def count_users(files: Sequence[Path]) -> dict[Path, int]:
    """How many of the other files name each file's class."""
    words = {file: set(_WORD.findall(read_text(file))) for file in files}
    return {file: sum(file.stem in words[other] for other in files if other != file) for file in files}


def count_lines(*files: Path) -> int:
    return sum(read_text(file).count("\n") for file in files)


def add_statement(file: Path) -> None:
    """Edits the body of an instance method, which no other file can see."""
    statement = f" UnityEngine.Debug.Log({next(_edit_numbers)});"
    file.write_text(METHOD_START.sub(rf"\g<0>{statement}", read_text(file), count=1), "utf-8")


def add_nested_type(file: Path) -> None:
    """Edits the class in a way that every file that names it must be compiled again for."""
    declaration = f" public enum Edit{next(_edit_numbers)} {{ Made }}"
    file.write_text(_CLASS.sub(rf"\g<0>{declaration}", read_text(file), count=1), "utf-8")
