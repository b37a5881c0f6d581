"""`--watch`: runs `build` or `check` again whenever something that it reads has changed.

The system's events only say when to look. Whether a round is due is decided by finding the projects again and comparing
their files' stamps, so an event that is spurious or comes twice costs no round.
"""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Final, NamedTuple

from watchfiles import Change, watch

from tsukimi.cli.compiling import find_named_projects
from tsukimi.cli.console import say
from tsukimi.cli.dispatch import report_failure
from tsukimi.cli.status import Status
from tsukimi.project.discovery import Project
from tsukimi.project.listing import fold_path
from tsukimi.project.problems import BadInput, UsageError
from tsukimi.project.stamps import stamp_of
from tsukimi.project.unity import PLAYER_SETTINGS

# The background problem matcher that `tsukimi init` writes looks for these two lines.
STARTED: Final = "Compiling..."
FINISHED: Final = "Watching for changes..."

_QUIET_MILLISECONDS: Final = 20  # After these, a burst of changes counts as over.
# Linux needs a watch for each folder anyway, and Unity's Library has thousands that are better left out. Windows and
# macOS watch a tree at once, and Windows refuses to rename a folder while one inside it is being watched.
_WATCHES_TREES: Final = sys.platform != "linux"


class _Look(NamedTuple):
    projects: list[Project] | None  # None if they cannot be found.
    folders: frozenset[Path]  # Where a change may matter.
    state: object  # Equal states give equal results.


def keep_running(arguments: Namespace, run_round: Callable[[list[Project] | None], Status]) -> Status:
    """Ends only with Ctrl-C, or when nobody reads the output."""
    if missing := [path for path in arguments.paths if not path.exists()]:
        raise UsageError(f"{missing[0]} does not exist")
    compiled_state = None
    for look in _looks(arguments):
        if look.state != compiled_state:
            compiled_state = look.state
            say(STARTED)
            status = report_failure(partial(run_round, look.projects))
            if status in (Status.INTERRUPTED, Status.PIPE_CLOSED):
                break
            say(FINISHED)
            gc.collect()  # Frees the round before, now that nobody is waiting.
    return status


def _looks(arguments: Namespace) -> Generator[_Look, None, None]:
    """One look at the start, and one after each burst of changes."""
    look = _look(arguments, frozenset())
    while True:
        folders = look.folders
        # A folder may be removed before its watch is in place.
        with suppress(FileNotFoundError), closing(_bursts(_nearest_folders(folders))) as bursts:
            for _ in bursts:
                look = _look(arguments, folders)
                yield look
                if look.folders != folders:
                    break


def _bursts(folders: Iterable[Path]) -> Generator[None, None, None]:
    """Yields once the watches are in place, and then after each burst. Ends when they must be made again."""
    real_paths = {os.path.realpath(folder) for folder in folders}  # Events come with these.
    watched = set(map(fold_path, real_paths))
    tops = [path for path in real_paths if not (_WATCHES_TREES and _is_inside(fold_path(path), watched))]
    events = watch(
        *tops,
        watch_filter=lambda _, path: fold_path(path) in watched or fold_path(os.path.dirname(path)) in watched,
        recursive=_WATCHES_TREES,
        step=_QUIET_MILLISECONDS,
        rust_timeout=_QUIET_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    with closing(events):
        next(events)
        yield
        for burst in filter(None, events):
            # A folder that is removed and made again has lost its watch.
            if any(change is Change.deleted and fold_path(path) in watched for change, path in burst):
                return
            yield


def _is_inside(folder: str, others: set[str]) -> bool:
    parent = os.path.dirname(folder)
    return parent != folder and (parent in others or _is_inside(parent, others))


def _look(arguments: Namespace, earlier_folders: frozenset[Path]) -> _Look:
    named = [Path(os.path.abspath(path)) for path in (*arguments.paths, arguments.api) if path]
    try:
        projects = find_named_projects(arguments.paths, arguments)
    except BadInput as problem:
        culprit = Path(problem.diagnostic.location.path)
        return _Look(None, earlier_folders | _nearest_folders([*named, culprit]), problem.diagnostic)
    except (UsageError, OSError) as error:
        return _Look(None, earlier_folders | _nearest_folders(named), str(error))
    lists = [Path(os.path.abspath(api)) for project in projects if (api := arguments.api or project.settings.api)]
    files = [*lists, *(project.root / name for project in projects for name in project.sources)]
    others = [*named, *lists, *(path for each in projects for path in (each.root, each.root / PLAYER_SETTINGS))]
    folders = _nearest_folders(others).union(*(project.folders for project in projects))
    # A new folder matters only once it holds a source, so the build's own output starts no round.
    state = [project._replace(folders=[]) for project in projects], [stamp_of(file) for file in files]
    return _Look(projects, folders, state)


def _nearest_folders(paths: Iterable[Path]) -> frozenset[Path]:
    """For each path, itself or else the nearest that exists around it."""
    return frozenset(next(filter(os.path.isdir, (path, *path.parents))) for path in paths)
