"""Why a behaviour stopped."""

from dataclasses import dataclass
from enum import Enum

from tsukimi_runtime.externs import Fault, NotSimulated
from tsukimi_runtime.source_map import Position


class HaltKind(Enum):
    EXCEPTION = "exception"
    NOT_SIMULATED = "not simulated"  # VRChat would have gone on.
    INVALID_JUMP = "invalid jump"
    INVALID_OPCODE = "invalid opcode"
    INVALID_ADDRESS = "invalid heap address"
    INVALID_CONDITION = "condition is not a Boolean"
    TYPE_MISMATCH = "heap type mismatch"
    STACK_UNDERFLOW = "stack underflow"
    TOO_MANY_NESTED_EVENTS = "too many nested events"
    TIME_LIMIT = "time limit"
    STEP_LIMIT = "step limit"


@dataclass(frozen=True, slots=True)
class Halt:
    kind: HaltKind
    message: str
    address: int
    extern: str | None = None  # The signature of the extern that failed.
    trace: tuple[Position, ...] = ()  # The C# call stack, innermost first.
    fault: Fault | None = None  # What the extern raised.

    def __str__(self) -> str:
        lines = [self.message if self.fault else f"{self.kind.value}: {self.message}"]
        if self.extern:
            lines.append(f"in extern '{self.extern}'")
        lines += [f"at {position}" for position in self.trace or [f"address 0x{self.address:08X}"]]
        return "\n  ".join(lines)


class LoadError(Exception):
    """A variable cannot be given its initial value, so the behaviour cannot start."""


class Stop(Exception):
    """Carries a halt out of the running code, which adds the place on the way."""

    def __init__(self, kind: HaltKind, message: str, fault: Fault | None = None, index: int | None = None) -> None:
        super().__init__(message)
        self.kind, self.message, self.fault = kind, message, fault
        self.index = index  # Of the instruction in the code.
        self.extern: str | None = None


def locate(error: Stop | Fault | RecursionError, index: int, extern: str | None) -> Stop:
    """The halt that an error stands for, at the instruction that raised it."""
    if isinstance(error, RecursionError):  # Nested events get stacks of their own, so an extern has met deep data.
        error = NotSimulated("data that is nested this deeply")
    if isinstance(error, Stop):
        stop = error
    elif isinstance(error, NotSimulated):
        stop = Stop(HaltKind.NOT_SIMULATED, error.message, error)
    else:
        stop = Stop(HaltKind.EXCEPTION, str(error), error)
    stop.index, stop.extern = index, extern
    return stop
