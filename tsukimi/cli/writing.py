"""Where `tsukimi build` puts its programs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from tsukimi.cli.compiling import Report
from tsukimi.cli.console import say
from tsukimi.cli.status import Status
from tsukimi.project.discovery import Project
from tsukimi.project.outputs import ASSEMBLY_SUFFIX, MANIFEST_SUFFIX, write_program
from tsukimi.project.problems import UsageError

_DEFAULT_FOLDER: Final = Path("build")
_DEVICE_PREFIX: Final = "\\\\.\\"


def write_products(report: Report, named: Sequence[Path], chosen_folder: Path | None) -> None:
    """A program that cannot have its file name is refused only after the others have been written."""
    sources: dict[str, Path] = {}  # By output. Windows and macOS take names that differ only in case for one file.
    refusals = []
    for project, source, program in report.products:
        folder = _folder_for(project, chosen_folder)
        output = folder / (program.name + ASSEMBLY_SUFFIX)
        absolute = os.path.abspath(output)
        if absolute.startswith(_DEVICE_PREFIX):
            refusals.append(f"Windows takes {output} for a device; rename the class or its namespace in {source}")
        elif (first := sources.setdefault(absolute.casefold(), source)) != source:
            refusals.append(f"{first} and {source} would both be written to {output}; build them apart, with -o")
        else:
            try:
                write_program(folder, program)
            except UnicodeEncodeError:
                refusals.append(f"this locale has no file name for {output}; set PYTHONUTF8=1")
    if refusals:
        raise UsageError(refusals[0])
    if report.status is Status.SUCCESS:
        for program_file in _list_outputs(report, named, chosen_folder):
            if os.path.abspath(program_file).casefold() not in sources:
                say(f"{program_file} is not from this build; if its behaviour is gone, delete it and its manifest")


def _folder_for(project: Project, chosen_folder: Path | None) -> Path:
    if folder := chosen_folder or project.settings.output:
        if folder.is_file():
            raise UsageError(f"{folder} is not a folder")
        return folder
    # A link of that name may have come with someone else's project.
    if not _lies_in(_DEFAULT_FOLDER, Path.cwd()):
        raise UsageError(f"{_DEFAULT_FOLDER} is a link out of this folder; to write there, pass -o {_DEFAULT_FOLDER}")
    return _DEFAULT_FOLDER


def _lies_in(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _list_outputs(report: Report, named: Sequence[Path], chosen_folder: Path | None) -> list[Path]:
    """The programs in the output folders of whole projects. A folder outside its project may serve others too."""
    named_roots = {Path(os.path.abspath(path)) for path in named}
    whole = (project for project in report.projects if project.root in named_roots)
    folders = {folder for project in whole if _lies_in(folder := _folder_for(project, chosen_folder), project.root)}
    manifests = (manifest for folder in folders for manifest in folder.glob(f"*{MANIFEST_SUFFIX}"))
    programs = (path.with_name(path.name.removesuffix(MANIFEST_SUFFIX) + ASSEMBLY_SUFFIX) for path in manifests)
    return sorted(filter(Path.is_file, programs))
