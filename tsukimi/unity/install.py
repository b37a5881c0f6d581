"""Putting the package into a Unity project. A record of what was written tells our files from the user's."""

import hashlib
import json
import os
import sys
from pathlib import Path
from typing import Final, NamedTuple

from tsukimi.project.outputs import write_files
from tsukimi.project.problems import UsageError
from tsukimi.unity.contents import PACKAGE_NAME, meta_files, package_files

INTERPRETER_FILE: Final = "UserSettings/TsukimiPython.txt"
_RECORD: Final = ".installed.json"  # Unity ignores a name that starts with a dot.


class Installed(NamedTuple):
    folder: Path
    changes: int  # Files written or removed.


def install(project: Path) -> Installed:
    """Raises UsageError, having changed nothing, if that would lose something of the user's."""
    if not ((project / "Assets").is_dir() and (project / "ProjectSettings").is_dir()):
        raise UsageError(f"{project} is not a Unity project: name the folder that holds Assets and ProjectSettings")
    folder = project / "Packages" / PACKAGE_NAME
    wanted = {name: text.encode() for name, text in package_files().items()}
    digests = {name: _digest(content) for name, content in wanted.items()}
    record = _read_record(folder / _RECORD)
    present = {
        path.relative_to(folder).as_posix(): _digest(path.read_bytes()) for path in folder.rglob("*") if path.is_file()
    }
    outdated = [name for name in wanted if present.get(name) != digests[name]]
    if edited := [name for name in outdated if name in present and present[name] != record.get(name)]:
        raise UsageError(
            f"nothing was installed, as that would overwrite your changes to {', '.join(edited)} in {folder}"
        )

    contents = {folder / name: wanted[name] for name in outdated}
    # Unity adds to a .meta file, so one that exists is left as it is.
    contents |= {folder / name: text.encode() for name, text in meta_files([*wanted]).items() if name not in present}
    if record != digests:
        contents[folder / _RECORD] = json.dumps(digests, indent=1).encode() + b"\n"
    # Another Python may have another version of the compiler than the package that is being installed.
    interpreter, executable = project / INTERPRETER_FILE, os.fsencode(sys.executable) + b"\n"
    if not interpreter.is_file() or interpreter.read_bytes() != executable:
        contents[interpreter] = executable
    for path in contents:
        path.parent.mkdir(parents=True, exist_ok=True)
    write_files(contents)

    withdrawn = [name for name, digest in present.items() if name not in wanted and record.get(name) == digest]
    for name in withdrawn:
        (folder / name).unlink()
        (folder / f"{name}.meta").unlink(missing_ok=True)
    return Installed(folder, len(contents) + len(withdrawn))


def _digest(content: bytes) -> str:
    """Version control may have changed the ends of the lines."""
    return hashlib.sha256(content.replace(b"\r", b"")).hexdigest()


def _read_record(path: Path) -> dict[str, object]:
    try:
        record = json.loads(path.read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}
