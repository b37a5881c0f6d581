"""From the files that `run` and `profile` are given to programs: C# is compiled, and assembly is read."""

import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from tsukimi.cli.console import print_diagnostics
from tsukimi.cli.status import Status
from tsukimi.project.outputs import ASSEMBLY_SUFFIX, MANIFEST_SUFFIX
from tsukimi.project.problems import BadInput, UsageError
from tsukimi.syntax.reading import read_text
from tsukimi_diagnostics.rules.project import BAD_ASSEMBLY
from tsukimi_runtime import manifest
from tsukimi_runtime.assembler import AssemblyError, assemble
from tsukimi_runtime.program import Program


class Loaded(NamedTuple):
    program: Program
    root: Path | None  # Of the project that it has just been compiled from.


def load_programs(arguments: Namespace) -> list[Loaded] | Status:
    """In the order of their files on the command line. If there is a mistake, prints it and gives the exit status."""
    by_path: dict[Path, list[Loaded]] = {path: [] for path in arguments.paths}
    sources = [path for path in by_path if path.suffix.lower() != ASSEMBLY_SUFFIX]
    if sources:
        from tsukimi.cli.compiling import compile_paths

        report = compile_paths(sources, arguments, generate=True, listing=sys.stderr)
        if report.diagnostics or report.crashes:
            report.print(arguments.format, sys.stderr)
        if report.status is not Status.SUCCESS:
            return report.status
        absolute = {path: Path(os.path.abspath(path)) for path in sources}
        for project, source, built in report.products:
            # A file system that ignores case may spell the source in another way than the user did.
            named = next((path for path in sources if source.is_relative_to(absolute[path])), sources[-1])
            by_path[named].append(Loaded(assemble(built.assembly, manifest.loads(built.manifest)), project.root))
    try:
        by_path |= {path: [Loaded(_read_program(path), None)] for path in by_path if path not in sources}
    except BadInput as problem:
        print_diagnostics([problem.diagnostic], arguments.format, sys.stderr)
        return Status.ERRORS
    return [loaded for programs in by_path.values() for loaded in programs]


def _read_program(path: Path) -> Program:
    if path.exists() and not path.is_file():
        raise UsageError(f"{path} is not a file")
    text = read_text(path, limit=None)
    beside = path.with_name(path.stem + MANIFEST_SUFFIX)
    description = read_text(beside, limit=None) if beside.is_file() else None
    try:
        return assemble(text, None if description is None else manifest.loads(description))
    except manifest.ManifestError as error:
        raise BadInput(BAD_ASSEMBLY, beside, description or "", 1, problem=error) from None
    except AssemblyError as error:
        raise BadInput(BAD_ASSEMBLY, path, text, error.line, error.column, problem=error.message) from None
