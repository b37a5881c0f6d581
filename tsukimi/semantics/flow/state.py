"""What is known at a point in a body, and what a walk of the body remembers.

A state is an int with a bit for each slot that is definitely assigned, and bit 0 set if the point cannot be reached.
Paths therefore join with `&`, and `DEAD`, which has every bit set, leaves the other path as it is.
"""

from typing import Final, NamedTuple, TypeAlias

from tsukimi.semantics.flow.slots import Slot, Slots
from tsukimi.semantics.symbols import Label, Method, Variable
from tsukimi.semantics.tree import Expr
from tsukimi.slotted import field, slotted
from tsukimi.syntax.source import DiagnosticBag, Span

State: TypeAlias = int
Branches: TypeAlias = tuple[State, State]  # The states after a condition, when it is true and when it is false.

UNREACHABLE: Final = 1
DEAD: Final = -1
# The branch that a constant rules out, as in `a || true`. C# takes it to be reachable, with everything assigned.
VACUOUS: Final = ~UNREACHABLE


class Effects(NamedTuple):
    """What a call of a local function does to the variables around it."""

    reads: int = 0  # Those that it may read without having assigned them.
    assigns: int = VACUOUS


@slotted
class Activation:
    """The method or local function that the walk is in."""

    method: Method
    outer_reads: int = 0  # The slots of enclosing methods that it may read unassigned.
    on_return: State = DEAD  # The join of the states at its returns.


@slotted
class Flow:
    """A body is walked until nothing that a walk relied on has changed. Only the last walk's messages count."""

    current: Activation
    statement: Span  # The one that the walk is in.
    slots: Slots = field(factory=Slots)
    variables: dict[Variable, Slot] = field(factory=dict)
    this: Slot | None = None  # In a struct's constructor.
    aliases: dict[Variable, Expr] = field(factory=dict)  # The temporaries that stand for a location.
    jumps: dict[Label, State] = field(factory=dict)  # The join of all jumps to each label.
    effects: dict[Method, Effects] = field(factory=dict)
    # After `a?.F(out x)`, more is assigned wherever the result proves not to be null.
    unless_null: dict[Expr | Variable, int] = field(factory=dict)
    has_unknown_jump: bool = False  # A statement that could not be bound may jump or return.

    bag: DiagnosticBag = field(factory=DiagnosticBag)
    reported: int = 0  # The slots that already have their one message.
    passed: dict[Label, State] = field(factory=dict)  # The state with which this walk went past each label.
    stale: bool = False  # This walk relied on something that has since changed.

    def start_again(self) -> None:
        self.bag, self.reported, self.passed, self.stale = DiagnosticBag(), 0, {}, False

    def jump(self, label: Label, state: State) -> None:
        self.jumps[label] = self.jumps.get(label, DEAD) & state
        if self.passed.get(label, 0) & ~state:
            self.stale = True

    def arrive(self, label: Label, state: State) -> State:
        state = self.passed[label] = state & self.jumps.get(label, DEAD)
        return state
