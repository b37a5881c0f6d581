"""Writing files so that an interruption never leaves half of one."""

import os
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Final

from tsukimi.project.results import Built

ASSEMBLY_SUFFIX: Final = ".uasm"
MANIFEST_SUFFIX: Final = ".udon.json"

# Windows does not replace a file while another program, such as Unity or a virus scanner, is reading it.
_SECONDS_BETWEEN_TRIES: Final = (0.01, 0.03, 0.1, 0.3, 1.0) if sys.platform == "win32" else ()


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Every file is written in full beside its place before any takes that place, so a full disk changes nothing."""
    drafts = {path: path.with_name(f".{os.urandom(8).hex()}.tmp") for path in contents}
    try:
        for path, draft in drafts.items():
            with draft.open("xb") as stream:
                stream.write(contents[path])
        for path, draft in drafts.items():
            _replace(draft, path)
    except BaseException as error:
        for path, draft in drafts.items():
            with suppress(OSError):
                draft.unlink()
            if isinstance(error, OSError) and error.filename == str(draft):
                error.filename = str(path)  # The draft's name would mean nothing to the user.
        raise


def _replace(draft: Path, path: Path) -> None:
    for seconds in _SECONDS_BETWEEN_TRIES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(seconds)
    draft.replace(path)


def write_program(folder: Path, program: Built) -> None:
    """Files that are already right are left untouched, so that Unity does not import them again."""
    contents = {
        folder / (program.name + MANIFEST_SUFFIX): program.manifest.encode("utf-8"),
        folder / (program.name + ASSEMBLY_SUFFIX): program.assembly.encode("utf-8"),
    }
    folder.mkdir(parents=True, exist_ok=True)
    write_files({path: data for path, data in contents.items() if not path.is_file() or path.read_bytes() != data})
