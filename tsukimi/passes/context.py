"""What the passes share while they work on one module."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from tsukimi.ir.analysis.calls import CallGraph
from tsukimi.ir.analysis.loops import Loop
from tsukimi.ir.analysis.value_flow import ValueFlow
from tsukimi.ir.model import Function, Module, Position
from tsukimi.passes.evaluation.paths import Versioning
from tsukimi.passes.evaluation.state import Anchors

_START_UP_EVENTS: Final = ("_start", "_onEnable")
_FRAME_EVENTS: Final = ("_update", "_lateUpdate", "_fixedUpdate", "_postLateUpdate")


class Remark(NamedTuple):
    position: Position
    text: str


@dataclass(slots=True)
class Context:
    module: Module
    level: int
    flow: ValueFlow = field(init=False)  # As the last own-arrays pass found it.
    flow_is_stale: bool = True
    share_of_budget: float = 1.0  # How much to try to spend.
    versionings: dict[Function, Versioning] = field(default_factory=dict)  # For unrolling to carry out.
    unrolled: dict[Function, Anchors] = field(default_factory=dict)  # Their code has yet to be placed.
    remarks: dict[Remark, None] = field(default_factory=dict)

    def remark(self, loop: Loop, text: str) -> None:
        if not loop.header.fallback and (position := loop.header.exit.position or _first_position(loop)):
            self.remarks[Remark(position._replace(caller=None), text)] = None


def _first_position(loop: Loop) -> Position | None:
    return next((instr.position for instr in loop.instructions() if instr.position), None)


def functions_after_start_up(calls: CallGraph) -> set[Function]:
    """Those that can run again once the world has started. Nothing grows in the others."""
    entries = [function for function in calls.callees if function.export]
    return calls.reached_from(entry for entry in entries if entry.export not in _START_UP_EVENTS)


def functions_of_every_frame(calls: CallGraph) -> set[Function]:
    return calls.reached_from(function for function in calls.callees if function.export in _FRAME_EVENTS)
