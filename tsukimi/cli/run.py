"""`tsukimi run`."""

import gc
import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TextIO

from tsukimi.cli.console import say
from tsukimi.cli.loading import load_programs
from tsukimi.cli.reports import write_report
from tsukimi.cli.status import Status
from tsukimi.project.problems import UsageError
from tsukimi_diagnostics.formats import printable
from tsukimi_runtime.program import Program
from tsukimi_runtime.world import LogEntry, UdonBehaviour, World, WorldError
from tsukimi_runtime.world.executor import EventHandler


def execute(arguments: Namespace) -> Status:
    loaded = load_programs(arguments)
    if isinstance(loaded, Status):
        return loaded
    return status_of(simulate([item.program for item in loaded], arguments, sys.stdout))


def simulate(
    programs: Sequence[Program], arguments: Namespace, log: TextIO, on_event: EventHandler | None = None
) -> World:
    """Carries out the options that `run` and `profile` share. `log` gets what `Debug.Log` writes."""
    calls: list[str] = []  # As JSON, which takes a fraction of the memory.

    def note_call(behaviour: UdonBehaviour, name: str, counts: Counter[str]) -> None:
        calls.append(json.dumps({"event": name, "executed": counts}))
        if on_event:
            on_event(behaviour, name, counts)

    world = World(
        on_log=partial(_print_log, log, log.isatty()),
        on_halt=lambda _, halt: _print_aside(str(halt)),
        on_event=note_call if arguments.stats else on_event,
    )
    # The collector was off for the compiler. The program makes garbage, but what exists by now will stay.
    gc.freeze()
    gc.enable()
    try:
        _play(world, programs, arguments)
    except WorldError as error:
        raise UsageError(str(error)) from None
    if arguments.stats:
        write_report(arguments.stats, _as_stats(programs, calls).encode("ascii"))
    return world


def status_of(world: World) -> Status:
    """A behaviour that the program instantiated counts as much as one that was named."""
    return Status.HALTED if any(machine.halt for machine in world.executor.machines) else Status.SUCCESS


def _play(world: World, programs: Sequence[Program], arguments: Namespace) -> None:
    first, *_ = [world.add(program) for program in programs]
    for field, value in arguments.set:
        first.set_text(field, value)
    for name in arguments.call:
        if not first.has_event(name):
            known = ", ".join(_event_names(first.program)) or "none"
            raise UsageError(f"{first.name} has no event called '{name}'; it has {known}")
    world.wire()
    world.start()
    for name in arguments.call:
        first.call(name)
    world.step(arguments.frames)


def _event_names(program: Program) -> list[str]:
    """As in C# where the manifest says: "Interact" for the label "_interact"."""
    names = {method.entry: method.name for method in program.methods}
    return [names.get(entry, entry) for entry in program.entries if not entry.startswith("__")]


def _as_stats(programs: Sequence[Program], calls: Sequence[str]) -> str:
    """JSON with a line for each call."""
    instructions = sum(program.instruction_count for program in programs)
    heap = sum(len(program.slots) for program in programs)
    rows = ",".join(f"\n    {call}" for call in calls)
    return f'{{\n  "instructions": {instructions},\n  "heap": {heap},\n  "calls": [{rows}\n  ]\n}}\n'


def _print_log(log: TextIO, is_terminal: bool, entry: LogEntry) -> None:
    if entry.kind != "log":
        _print_aside(f"{entry.kind}: {entry.text}")
    elif is_terminal:
        print(*map(printable, entry.text.split("\n")), sep="\n", file=log)
    else:
        log.write(entry.text + "\n")


def _print_aside(text: str) -> None:
    sys.stdout.flush()  # Keeps the order where both streams go to one place.
    say(*text.split("\n"))
