"""Reads what `tsukimi build` wrote."""

from collections import Counter
from os import PathLike
from pathlib import Path

from tsukimi_runtime import manifest
from tsukimi_runtime.assembler import AssemblyError, assemble
from tsukimi_runtime.program import Program
from tsukimi_runtime.world.errors import WorldError


def load_programs(folder: str | PathLike[str]) -> dict[str, Program]:
    """The programs of a build folder, by full name, and also by class name where only one has it."""
    programs = {path.stem: _load(path) for path in sorted(Path(folder).glob("*.uasm"))}
    if not programs:
        raise WorldError(f"{folder} holds no .uasm file: run 'tsukimi build' first")
    short_names = {name: name.rpartition(".")[2] for name in programs}
    uses = Counter(short_names.values())
    return {short: programs[name] for name, short in short_names.items() if uses[short] == 1} | programs


def _load(path: Path) -> Program:
    beside = path.with_suffix(".udon.json")
    try:
        return assemble(_read(path), manifest.loads(_read(beside)) if beside.exists() else None)
    except manifest.ManifestError as error:
        raise WorldError(f"{beside}: {error}") from None
    except AssemblyError as error:
        raise WorldError(f"{path}: {error}") from None


def _read(path: Path) -> str:
    """Line endings stay as they are, because a string in the assembly may hold one."""
    return path.read_bytes().decode("utf-8-sig", "replace")
