"""The scripts in a tree of folders, and the files that say how they are compiled.

A Unity project may have a hundred thousand other files, so each of those costs only a look at its name.
"""

import os
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from tsukimi.project.settings import SETTINGS_FILE

SUFFIXES: Final = (".cs", ".asmdef", ".asmref", ".asset")

_GENERATED_FOLDERS: Final = frozenset(("Library", "Logs", "Temp", "UserSettings", "obj"))
# Not all of com.vrchat, as authors keep the name that VRChat's template gives their own package.
_SDK_PACKAGES: Final = (
    "com.unity.",
    *(f"com.vrchat.{name}" for name in ("avatars", "base", "clientsim", "core.", "udonsharp", "worlds")),
)
# A Python environment beside the scripts holds this compiler's own C#.
_TOOL_FOLDERS: Final = ("node_modules", "site-packages", "dist-packages")


class Folder(NamedTuple):
    path: Path
    names: list[str]  # Of its files that have one of `SUFFIXES`, in order.
    has_settings: bool
    is_unity_project: bool

    def files(self, suffix: str) -> list[Path]:
        return [self.path / name for name in self.names if name.endswith(suffix)]


class Listing(NamedTuple):
    folders: list[Folder]
    inner_roots: list[Path]  # Where other projects start. They are not among `folders`.


def fold_path(path: str) -> str:
    """The same for each spelling of a path. Windows and macOS also find Door.cs as door.cs."""
    return path if sys.platform == "linux" else unicodedata.normalize("NFC", path).casefold()


def list_tree(top: Path) -> Listing:
    """The folders that Unity would import. Each comes before those inside it."""
    listing = Listing([], [])
    listing.folders.extend(_walk(top, listing.inner_roots, skips_unreadable=False))
    return listing


def list_around(file: Path, most_folders: int) -> list[Folder]:
    """The file's folder, with all those inside it unless they are too many."""
    folders = []
    for folder in _walk(file.parent, [], skips_unreadable=True):
        folders.append(folder)
        if len(folders) > most_folders:
            return folders[:1]
    return folders


def _walk(top: Path, inner_roots: list[Path], *, skips_unreadable: bool) -> Iterator[Folder]:
    pending = [(top, os.path.realpath(top))]
    visited = set()  # By real path, as links may form a loop.
    gathers_projects = False  # Settings may make one project of several Unity projects.
    while pending:
        path, real_path = pending.pop()
        if real_path in visited:
            continue
        visited.add(real_path)
        try:
            folder, subfolders = _scan(path)
        except OSError:
            if skips_unreadable:
                continue
            raise
        if path is top:
            gathers_projects = folder.has_settings
        elif folder.has_settings or (folder.is_unity_project and not gathers_projects):
            inner_roots.append(path)
            continue
        yield folder
        for entry in reversed(subfolders):
            real_inner = os.path.realpath(entry) if _is_link(entry) else os.path.join(real_path, entry.name)
            pending.append((path / entry.name, real_inner))


def _scan(path: Path) -> tuple[Folder, list[os.DirEntry[str]]]:
    """A folder, and the subfolders that may hold scripts."""
    names, subfolders, has_settings = [], {}, False
    with os.scandir(path) as entries:
        for entry in entries:
            name = entry.name
            if name.endswith(".meta") or name.startswith("."):
                continue
            if name.endswith(SUFFIXES) and _is_file(entry):
                names.append(name)
            elif name == SETTINGS_FILE and _is_file(entry):
                has_settings = True
            elif _is_folder(entry):
                subfolders[name] = entry
    generated = _GENERATED_FOLDERS if "Assets" in subfolders else ()
    folder = Folder(path, sorted(names), has_settings, "Assets" in subfolders and "ProjectSettings" in subfolders)
    return folder, [subfolders[name] for name in sorted(subfolders) if name not in generated and _is_imported(name)]


def _is_imported(folder: str) -> bool:
    return not (folder.endswith("~") or folder in _TOOL_FOLDERS or folder.lower().startswith(_SDK_PACKAGES))


def _is_file(entry: os.DirEntry[str]) -> bool:
    """The entry's own method would raise an error for a link that leads to itself."""
    return os.path.isfile(entry) if entry.is_symlink() else entry.is_file()


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()


def _is_link(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        return bool(entry.stat(follow_symlinks=False).st_reparse_tag)  # A junction is no symbolic link.
    return entry.is_symlink()
