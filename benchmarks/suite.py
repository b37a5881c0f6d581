"""The benchmark programs, and how one is run: Init, three Steps, Report."""

import csv
from collections.abc import Mapping
from pathlib import Path
from typing import Final, NamedTuple

from tsukimi.project.compile import Compilation, Generation, compile_file
from tsukimi.syntax.source import SourceFile
from tsukimi_diagnostics.formats import as_msbuild
from tsukimi_runtime import manifest
from tsukimi_runtime.assembler import assemble
from tsukimi_runtime.costs import cost_of
from tsukimi_runtime.program import Program
from tsukimi_runtime.world import World

PROGRAMS: Final = Path(__file__).parent / "programs"
SETS: Final = ("kernels", "worlds", "styles", "varied")
_UDONSHARP_CALL: Final = 1.9


class Baseline(NamedTuple):
    source: Path
    sizes: dict[str, int]  # The fields that differ from their defaults.
    checksum: str
    cost: float | None  # UdonSharp's, by the model. None where the program is beyond UdonSharp or the model.


class Outcome(NamedTuple):
    log: list[str]
    halted: bool
    step_cost: float
    other_cost: float
    retypings: int  # Writes that changed a slot's type.


def baselines(set_name: str, table: str = "baseline.tsv") -> list[Baseline]:
    with (PROGRAMS / set_name / table).open(encoding="utf-8", newline="") as file:
        return [
            Baseline(
                PROGRAMS / set_name / f"{row['name']}.cs",
                {name: int(value) for item in row.get("sizes", "").split() for name, value in [item.split("=")]},
                row["checksum"],
                int(row["operations"]) + _UDONSHARP_CALL * int(row["calls"]) if row["operations"] else None,
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def build(source: Path, level: int) -> Program:
    compilation = Compilation.of([SourceFile(source.name, source.read_text(encoding="utf-8"))])
    result = compile_file(compilation, source.name, Generation(level))
    assert not result.failed, as_msbuild(result.diagnostics)
    (built,) = result.programs
    return assemble(built.assembly, manifest.loads(built.manifest))


def run(program: Program, sizes: Mapping[str, int], later_sizes: Mapping[str, int] | None = None) -> Outcome:
    """`later_sizes` are set after the first Step."""
    costs = {True: 0.0, False: 0.0}

    def count(_: object, event: str, executed: Mapping[str, int]) -> None:
        costs[event == "Step"] += cost_of(executed)

    world = World(on_event=count, on_halt=lambda behaviour, halt: None)
    behaviour = world.add(program, **sizes)
    world.start()
    for number, event in enumerate(("Init", "Step", "Step", "Step", "Report")):
        for name, value in (later_sizes or {}).items() if number == 2 else ():
            behaviour[name] = value
        behaviour.call(event)
    log = [entry.text for entry in world.log_entries if entry.kind == "log"]
    return Outcome(log, behaviour.halt is not None, costs[True], costs[False], behaviour.machine.retypings)
