"""Why a test failed: a check, a halt, its budget or its cost limit."""

from typing import Any, Final

from tsukimi.project.results import TestEntry
from tsukimi.testing.model import Failure, Outcome
from tsukimi.testing.values import show_pair
from tsukimi_runtime.externs import Fault
from tsukimi_runtime.externs.types import unbox
from tsukimi_runtime.source_map import Position
from tsukimi_runtime.values import Array, from_units
from tsukimi_runtime.vm import Halt, HaltKind
from tsukimi_runtime.world import LogEntry

_BUNDLED_FOLDERS: Final = ("tsukimi/library/", "tsukimi/api/")
# Udon cannot throw. The library logs an error, and then makes this extern fail.
_DELIBERATE_HALT: Final = "SystemType.__GetType__SystemString_SystemBoolean__SystemType"


class Failed(Fault):
    """Halts the behaviour that met it, and then each one that is waiting for that one."""

    def __init__(self, failure: Failure) -> None:
        super().__init__("Exception", failure.summary)
        self.failure = failure


def failed_check(
    check: str, message: str | None, wanted: str | None, expected: Any, actual: Any, are_strings: Any
) -> Failure:
    """Takes what the library's Assert reports. `wanted` is a format for `expected`, or null if there are no values."""
    note = f": {from_units(message)}" if message else ""
    if wanted is None:
        return Failure(check + note)
    first, second = show_pair(expected, actual, are_strings=unbox(are_strings))
    details = [f"expected: {(wanted or '{0}').replace('{0}', first)}", f"actual:   {second}"]
    if first == second and not wanted:
        advice = "; AreElementsEqual compares what arrays hold" if isinstance(actual, Array) else ""
        details.append(f"hint: they look the same, but Equals tells them apart{advice}")
    return Failure(f"{check} failed{note}", details)


def halted(halt: Halt, log: list[LogEntry]) -> Failure:
    if isinstance(halt.fault, Failed):
        return halt.fault.failure
    details = [f"in extern '{halt.extern}'"] if halt.extern else []
    if halt.kind is HaltKind.NOT_SIMULATED:
        details.append("hint: Mimic.Set gives a property its value, and Mimic.Answer gives a query its result")
        return Failure(halt.message, details, outcome=Outcome.NOT_RUNNABLE)
    if halt.extern == _DELIBERATE_HALT and log and log[-1].kind == "error":
        return Failure(f"halted: {log[-1].text}")
    return Failure(f"halted: {halt.message}", details)


def over_budget(budget: int) -> Failure:
    hint = "hint: if it is not stuck, raise the budget with [TsukimiTest(maxSteps: ...)]"
    return Failure(f"the test ran more than its budget of {budget:,} steps", [hint])


def over_cost_limit(test: TestEntry, steps: int, externs: int) -> Failure | None:
    details = []
    for unit, cost, limit in (("steps", steps, test.step_limit), ("externs", externs, test.extern_limit)):
        if limit is not None and cost > limit:
            details += [f"expected: at most {limit} {unit}", f"actual:   {cost} {unit}"]
    return Failure("the test costs more than its [CostLimit]", details) if details else None


def is_written_by_user(position: Position) -> bool:
    is_entry_point = "." not in position.method  # It only calls a method, and is named after its label.
    is_ours = position.file.startswith(_BUNDLED_FOLDERS) or position.method.startswith("Tsukimi.")
    return not (is_entry_point or is_ours)
