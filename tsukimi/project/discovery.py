"""From the paths that the user named to projects: what to compile, and what else that code can see."""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import chain, filterfalse
from pathlib import Path
from typing import Final, NamedTuple

from tsukimi.project.listing import Folder, Listing, fold_path, list_around, list_tree
from tsukimi.project.platforms import PLATFORMS
from tsukimi.project.problems import UsageError
from tsukimi.project.settings import SETTINGS_FILE, Settings, load_settings
from tsukimi.project.unity import Assemblies, Role, is_package, project_symbols

_CONTENT_FOLDERS: Final = ("Assets", "Packages")
_TEST_FOLDER: Final = "Tests~"
_TEST_SYMBOL: Final = "TSUKIMI_TESTS"
# A lone file may lie in a home folder, whose whole tree is nobody's project.
_MOST_FOLDERS_AROUND_A_FILE: Final = 200


class Project(NamedTuple):
    """Paths of sources are relative to `root`, with forward slashes."""

    root: Path
    settings: Settings
    symbols: frozenset[str]
    sources: list[str]  # An earlier file's declarations win over a later one's.
    targets: list[str]  # The sources whose behaviours were asked for.
    folders: list[Path]  # Where a new source would be found.


class _Options(NamedTuple):
    """What the command line adds to a project's own settings."""

    defines: frozenset[str]
    for_tests: bool
    platform: str | None = None


def is_test_file(path: str) -> bool:
    return path.endswith(".Tests.cs")


def without_test_files(project: Project) -> Project:
    """What goes into a world. Test files stay only where nothing else was asked for."""
    if all(map(is_test_file, project.targets)):
        return project
    sources, targets = (list(filterfalse(is_test_file, paths)) for paths in (project.sources, project.targets))
    return project._replace(sources=sources, targets=targets)


def find_projects(
    paths: Sequence[Path],
    defines: frozenset[str] = frozenset(),
    *,
    for_tests: bool = False,
    platform: str | None = None,
) -> list[Project]:
    """Paths that lie in no project form one together. Projects and their targets keep the order of `paths`."""
    groups: dict[Path | None, list[Path]] = {}
    for given in paths:
        path = Path(os.path.abspath(given))
        if not path.exists():
            raise UsageError(f"{given} does not exist")
        if not path.is_dir() and not (path.is_file() and path.suffix.lower() == ".cs"):
            raise UsageError(f"{given} is neither a folder nor a .cs file")
        groups.setdefault(root_around(_folder_of(path)), []).append(path)
    options = _Options(defines, for_tests, platform)
    return [project for root, named in groups.items() for project in _load(root, named, options)]


def project_around(file: Path, defines: frozenset[str] = frozenset()) -> Project:
    """The project whose one target is this file, which need not have been saved yet. Its path is absolute."""
    return next(_load(root_around(file.parent), [file], _Options(defines, is_test_file(file.name))))


def _folder_of(path: Path) -> Path:
    return path if path.is_dir() else path.parent


def root_around(folder: Path) -> Path | None:
    outwards = [folder, *folder.parents]
    marked = chain(filter(_has_settings, outwards), filter(_is_unity_project, outwards))
    # A package's repository often keeps Unity's folders without the rest of a project, above or inside the package.
    likely = [
        next((place.parent for place in outwards if place.name in _CONTENT_FOLDERS), None),
        next(filter(is_package, outwards), None),
    ]
    return next(marked, None) or min(filter(None, likely), key=lambda place: len(place.parts), default=None)


def _is_unity_project(folder: Path) -> bool:
    return os.path.isdir(folder / "ProjectSettings") and os.path.isdir(folder / "Assets")


def _load(marked_root: Path | None, named: list[Path], options: _Options) -> Iterator[Project]:
    """The project at the root, then the other projects that lie inside the named folders."""
    folders = [path for path in named if path.is_dir()]
    files = [path for path in named if not path.is_dir()]
    root = marked_root or _common_folder(named)
    # A folder that Unity passes over, such as Samples~, is compiled when it is asked for by name.
    tops = [*_source_folders(root), *(folder for folder in folders if folder != root)] if marked_root else folders
    listed, inner_roots = _list_folders(tops, files)
    found = [script for folder in listed for script in folder.files(".cs")]
    if options.for_tests:
        hidden = (file for folder in listed for file in sorted((folder.path / _TEST_FOLDER).rglob("*.cs")))
        found += [file for file in hidden if is_test_file(file.name) and file.is_file()]

    settings = load_settings(root / SETTINGS_FILE) if _has_settings(root) else Settings()
    platform = PLATFORMS[options.platform or settings.platform]
    symbols = platform.symbols.union(project_symbols(root, platform), options.defines, settings.defines)
    if options.for_tests:
        symbols |= {_TEST_SYMBOL}
    assemblies = Assemblies(root, listed, platform, symbols)
    scripts = [script for script in found if _is_selected(script.relative_to(root), settings)]
    compiled = [script for script in scripts if assemblies.role_of(script) is Role.COMPILED]
    referenced = [script for script in scripts if assemblies.role_of(script) is Role.REFERENCED]

    def is_named(path: Path) -> bool:
        return any(path.is_relative_to(folder) for folder in folders)

    targets = [*files, *filter(is_named, compiled)]
    sources = _relative_names(targets + compiled + referenced, root)
    yield Project(root, settings, symbols, sources, _relative_names(targets, root), [folder.path for folder in listed])
    for inner in filter(is_named, inner_roots):
        # A Unity project beside a package is there to try it out, and would not see it.
        if _has_settings(inner) or not (_content_folders(root) or is_package(root)):
            yield from _load(inner, [inner], options)


def _relative_names(scripts: list[Path], root: Path) -> list[str]:
    """Each once, even if the user has spelt one in another way than the disk does."""
    names: dict[str, str] = {}
    for script in scripts:
        name = script.relative_to(root).as_posix()
        names.setdefault(fold_path(name), name)
    return list(names.values())


def _source_folders(root: Path) -> list[Path]:
    """Of a Unity project, or of a folder that was only inferred to be one, nothing but Unity's folders is read."""
    is_whole = _has_settings(root) or (is_package(root) and not _is_unity_project(root))
    return [root] if is_whole else _content_folders(root) or [root]


def _list_folders(tops: list[Path], files: list[Path]) -> Listing:
    """Those under `tops`, and around `files`."""
    listed: dict[Path, Folder] = {}
    inner_roots: list[Path] = []
    for top in tops:
        if top not in listed:
            tree = list_tree(top)
            listed.update((folder.path, folder) for folder in tree.folders)
            inner_roots += tree.inner_roots
    for file in files:
        if file.parent not in listed:
            listed.update((folder.path, folder) for folder in list_around(file, _MOST_FOLDERS_AROUND_A_FILE))
    return Listing(list(listed.values()), inner_roots)


def _has_settings(folder: Path) -> bool:
    return os.path.isfile(folder / SETTINGS_FILE)


def _common_folder(paths: list[Path]) -> Path:
    try:
        return Path(os.path.commonpath([_folder_of(path) for path in paths]))
    except ValueError:
        raise UsageError("paths on different drives must be compiled separately") from None


def _content_folders(root: Path) -> list[Path]:
    """Where Unity looks. The names are compared exactly even on Windows, where `assets` may be something else."""
    return [root / name for name in sorted(os.listdir(root)) if name in _CONTENT_FOLDERS and (root / name).is_dir()]


def _is_selected(script: Path, settings: Settings) -> bool:
    def matches(patterns: tuple[str, ...]) -> bool:
        places = [place.as_posix() for place in (script, *script.parents)] if patterns else []
        # `*` already crosses folders, so `**/` only adds that there may be none.
        forms = {form for pattern in patterns for form in (pattern, pattern.replace("**/", ""))}
        return any(fnmatchcase(place, form) for place in places for form in forms)

    return (not settings.include or matches(settings.include)) and not matches(settings.exclude)
