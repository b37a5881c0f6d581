"""The locals, parameters, local functions and labels that are in scope at the point being bound."""

from __future__ import annotations

from typing import Final, NamedTuple

from tsukimi.semantics.symbols import Label, Method, Variable
from tsukimi.semantics.tree import Literal
from tsukimi.slotted import slotted
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.rules import names

# The rules for a name that is declared twice in one block, and for one that an enclosing block declares.
_VARIABLE_CLASHES: Final = (names.LOCAL_DECLARED_TWICE, names.LOCAL_HIDES_LOCAL)
_LABEL_CLASHES: Final = (names.LABEL_DECLARED_TWICE, names.LABEL_HIDES_LABEL)


@slotted
class Local:
    # A constant is its value. A variable is None from the start of its block until its declarator.
    meaning: Variable | Method | Literal | Label | None
    span: Span
    function: Method
    block: int = 0  # The serial number of the block that declares it.
    hides: Local | None = None


class NameBlock(NamedTuple):
    serial: int  # Blocks are numbered as they open, so of two that are open, the inner has the higher.
    declared: list[str]


class LocalNames:
    """One table for all open blocks, so that a lookup costs the same at any depth."""

    def __init__(self, bag: DiagnosticBag) -> None:
        self.visible: dict[str, Local] = {}
        self._bag = bag
        self._closed: dict[str, Local] = {}  # The latest local of each name whose block has ended.
        self._members: dict[str, tuple[int, Span]] = {}  # The last use of each member's name, and its block.
        self._open = [NameBlock(0, [])]
        self._serial = 0

    def enter(self) -> None:
        self._serial += 1
        self._open.append(NameBlock(self._serial, []))

    def leave(self) -> None:
        self.forget(self._open.pop())

    def seal(self) -> NameBlock:
        """Sends later declarations to the enclosing block, while this one's names stay visible until `forget`."""
        return self._open.pop()

    def forget(self, block: NameBlock) -> None:
        for name in block.declared:
            local = self._closed[name] = self.visible.pop(name)
            if local.hides:
                self.visible[name] = local.hides

    def last_out_of_scope(self, name: str) -> Local | None:
        return self._closed.get(name)

    def note_member(self, name: str, span: Span) -> None:
        """Records that a simple name meant a member, which a later `out var` or pattern would make a mistake."""
        self._members[name] = self._open[-1].serial, span

    def declare(self, name: str, local: Local) -> None:
        block = self._open[-1]
        local.block = block.serial
        earlier = self.visible.get(name)
        is_label = isinstance(local.meaning, Label)
        if earlier and earlier.function is local.function:
            twice, nested = _LABEL_CLASHES if is_label else _VARIABLE_CLASHES
            self._bag.report(twice if earlier.block == block.serial else nested, local.span, name=name.rstrip(":"))
            if earlier.block >= block.serial:
                local.hides, local.block = earlier.hides, earlier.block
                self.visible[name] = local
                return
        elif (inner := self._closed.get(name)) and inner.block > block.serial and inner.function is local.function:
            # A variable declared in an expression is in scope from the start of its block.
            self._bag.report(names.LOCAL_HIDES_LOCAL, inner.span, name=name)
        elif (use := self._members.get(name)) and use[0] >= block.serial:
            self._bag.report(names.LATER_LOCAL_HIDES_FIELD, use[1], name=name)
        local.hides = earlier
        self.visible[name] = local
        block.declared.append(name)


def label_key(name: str) -> str:
    """Labels have names of their own, which never clash with those of variables."""
    return f"{name}:"
