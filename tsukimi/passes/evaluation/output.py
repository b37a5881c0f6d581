"""The function being written, and the facts that hold at the point being written."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from operator import add, sub
from typing import Any, Final, NamedTuple

from tsukimi.ir.model import Block, Const, Extern, Instr, Op, Value

_WORK_TO_WRITE: Final = 7  # An instruction that is written takes the later stages far longer than one that is walked.


class Scope:
    """A new block, as a node of the dominator tree. What is learnt in it holds in all its descendants."""

    __slots__ = ("block", "depth", "learnt", "parent")

    def __init__(self, parent: Scope | None, fallback: bool) -> None:
        self.block = Block(fallback)
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.learnt: list[tuple[object, Any, Any]] = []  # Key, old fact, new fact.


def common_scope(a: Scope, b: Scope) -> Scope:
    while a is not b:
        if a.depth < b.depth:
            a, b = b, a
        assert a.parent
        a = a.parent
    return a


class Spent(NamedTuple):
    """What evaluation has used up, or may use."""

    size: float  # Externs and branches written.
    constants: float  # Slots for constants and jump tables.
    work: float  # Compile time, in instructions walked.

    def plus(self, other: Spent) -> Spent:
        return Spent(*map(add, self, other))

    def minus(self, other: Spent) -> Spent:
        return Spent(*map(sub, self, other))

    def times(self, factor: float) -> Spent:
        return Spent(*(each * factor for each in self))


NOTHING: Final = Spent(0, 0, 0)
UNLIMITED: Final = Spent(inf, inf, inf)


class Output:
    """`facts` is one table, so that moving between scopes undoes and redoes every kind of fact alike.

    | Key                                      | Fact                                  | Module        |
    |------------------------------------------|---------------------------------------|---------------|
    | A value                                  | The constant that it equals           | any           |
    | An operation and its arguments           | The value that it gave                | any           |
    | A polynomial's form or `base_key`        | A value that has it                   | `integers`    |
    | A polynomial's terms, or a pair of them  | Their bounds, or how they compare     | `ranges`      |
    | `length` and an array                    | Its length                            | `elements`    |
    | `of`, an array and an element type       | An access by that type did not halt   | `elements`    |
    | `present`, `new` or `apart`, and values  | Since when that holds                 | `references`  |

    A fact that has been undone reads as None.
    """

    def __init__(self) -> None:
        self.scope = self.root = Scope(None, False)
        self.facts: dict[object, Any] = {}
        self.size = self.work = 0
        self.constants: dict[object, None] = {}
        self._chain = [self.root]  # From the root down to the present scope.

    @property
    def spent(self) -> Spent:
        return Spent(self.size, len(self.constants), self.work + _WORK_TO_WRITE * self.size)

    def refund(self, before: Spent) -> None:
        """Forgets the code of an abandoned attempt. The work that went into it stays spent."""
        self.size = int(before.size)
        while len(self.constants) > before.constants:
            self.constants.popitem()

    def learn(self, key: object, fact: Any) -> None:
        self.scope.learnt.append((key, self.facts.get(key), fact))
        self.facts[key] = fact

    def known(self, value: Value) -> Value:
        return self.facts.get(value) or value

    def is_above(self, scope: Scope) -> bool:
        """Whether the scope dominates the present one."""
        return scope.depth < len(self._chain) and self._chain[scope.depth] is scope

    def open(self, parent: Scope, fallback: bool) -> Scope:
        self.move_to(scope := Scope(parent, fallback))
        return scope

    def move_to(self, scope: Scope) -> None:
        """Unlearns the facts of the scopes that are left, and relearns those of the scopes that are entered."""
        if scope is self.scope:
            return
        chain, facts = self._chain, self.facts
        entered = []
        above = self.scope = scope
        while above.depth >= len(chain) or chain[above.depth] is not above:
            entered.append(above)
            assert above.parent
            above = above.parent
        while len(chain) > above.depth + 1:
            for key, old, _ in reversed(chain.pop().learnt):
                facts[key] = old
        for inner in reversed(entered):
            chain.append(inner)
            for key, _, new in inner.learnt:
                facts[key] = new

    def keep(self, old: Instr, args: list[Value]) -> Instr:
        """Writes `old` again, with new arguments."""
        return self._add(old.copy(args))

    def call(self, extern: Extern, args: Sequence[Value], old: Instr) -> Instr:
        """Writes another extern on behalf of `old`."""
        return self._add(Instr(Op.EXTERN, extern, list(args), old.position, extern.result_types))

    def _add(self, instr: Instr) -> Instr:
        self.scope.block.instrs.append(instr)
        if instr.op is not Op.LOAD:
            self.size += 1
            for arg in instr.args:
                if type(arg) is Const:
                    self.constants[arg] = None
        return instr
