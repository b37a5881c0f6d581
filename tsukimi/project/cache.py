"""Results kept between builds, found by the content of everything that could change them."""

import os
from pathlib import Path
from typing import Any

from tsukimi.project.cache_files import CacheFiles, digest_of
from tsukimi.project.cache_keys import CacheKeys, Key
from tsukimi.project.compiler import Compiler, Inputs
from tsukimi.project.results import Built, FileResult, TestEntry
from tsukimi.project.summaries import digest
from tsukimi_diagnostics.model import Diagnostic, Location, Severity


class Cache:
    """The results for one compiler's inputs. Closing it makes the next run quicker."""

    def __init__(self, root: Path, compiler: Compiler) -> None:
        self._files = _files_for(root, compiler.inputs)
        self._keys = CacheKeys(self._files, compiler)
        self._keys.recall_summaries()

    def load(self, path: str) -> FileResult | None:
        entry, texts = self._files.read_with_texts(digest_of(path))
        if entry is None or not self._keys.still_holds(path, Key(*entry["key"])):
            return None
        diagnostics = [
            Diagnostic(Location(*location), code, Severity(severity), message, hint)
            for location, code, severity, message, hint in entry["diagnostics"]
        ]
        programs = list(map(_restore_program, entry["programs"], texts[0::2], texts[1::2]))
        return FileResult(diagnostics, entry["behaviours"], programs, companions=entry["companions"])

    def store(self, path: str, result: FileResult) -> None:
        if result.crash:
            return
        entry = {
            "key": self._keys.key_for(path, result),
            "diagnostics": result.diagnostics,
            "behaviours": result.behaviours,
            "programs": [program._replace(assembly="", manifest="") for program in result.programs],
            "companions": result.companions,
        }
        texts = [text for program in result.programs for text in (program.assembly, program.manifest)]
        self._files.write(digest_of(path), entry, texts)

    def close(self) -> None:
        self._keys.save()


def recall_summaries(root: Path, compiler: Compiler) -> None:
    """For a compiler that does not use the cache's results. It then parses only the bodies that it binds."""
    if not compiler.summaries:
        CacheKeys(_files_for(root, compiler.inputs), compiler).recall_summaries()


def _files_for(root: Path, inputs: Inputs) -> CacheFiles:
    api = inputs.api and digest(inputs.api.read_bytes())
    return CacheFiles([os.path.normcase(root), sorted(inputs.symbols), api, inputs.level, inputs.purpose])


def _restore_program(fields: list[Any], assembly: str, manifest: str) -> Built:
    """JSON has made lists of its tuples."""
    program = Built(*fields)
    return program._replace(
        assembly=assembly,
        manifest=manifest,
        remarks=[(file, line, text) for file, line, text in program.remarks],
        tests=[TestEntry(*test) for test in program.tests],
    )
