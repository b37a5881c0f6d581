"""Finds the values that are functions of one small number, and computes them."""

from typing import Final, NamedTuple

from tsukimi.ir.effects import PRIMITIVES, Kind
from tsukimi.ir.folding import fold, is_foldable
from tsukimi.ir.model import Const, Function, Instr, Temp, Value, const, integer
from tsukimi.ir.properties import kind_of, may_halt

_LARGEST_DOMAIN: Final = 1024


class Derivation(NamedTuple):
    """A value is a function of `root`, which lies in `domain` wherever the value is defined."""

    root: Temp
    domain: range
    depth: int  # The operations between the two.

    @property
    def work(self) -> int:
        """To compute it for the whole domain."""
        return self.depth * len(self.domain)


class Derivations:
    def __init__(self, function: Function) -> None:
        self.of: dict[Value, Derivation] = {}
        self._computed: dict[tuple[Value, int], Const | None] = {}
        for instr in function.instructions():
            if _is_computable(instr) and (derivation := self._derive(instr)):
                self.of[instr.results[0]] = derivation

    def is_derived_from(self, value: Value, root: Temp) -> bool:
        return value in self.of and self.of[value].root is root

    def at(self, value: Value, root: Temp, number: int) -> Const:
        """The value where the root is this number.

        A safe instruction halts only for numbers that cannot reach it, so any answer will do for those.
        """
        return self._compute(value, root, number) or const(value.type)

    def _derive(self, instr: Instr) -> Derivation | None:
        variables = [arg for arg in instr.args if isinstance(arg, Temp)]
        known = [self.of[arg] for arg in variables if arg in self.of]
        if known and {self.of[arg].root if arg in self.of else arg for arg in variables} == {known[0].root}:
            domain = range(max(each.domain.start for each in known), min(each.domain.stop for each in known))
            return Derivation(known[0].root, domain, max(each.depth for each in known) + 1) if domain else None
        if len(set(variables)) == 1 and instr.bounds and instr.bounds[1] - instr.bounds[0] < _LARGEST_DOMAIN:
            return Derivation(variables[0], range(instr.bounds[0], instr.bounds[1] + 1), depth=1)
        return None

    def _compute(self, value: Value, root: Temp, number: int) -> Const | None:
        if isinstance(value, Const):
            return value
        if value is root:
            return integer(number)
        if (value, number) not in self._computed:
            assert value.source
            args = [known for arg in value.source.args if (known := self._compute(arg, root, number))]
            self._computed[value, number] = _apply(value.source, args) if len(args) == len(value.source.args) else None
        return self._computed[value, number]


def _is_computable(instr: Instr) -> bool:
    kind = kind_of(instr)
    reads_table = kind is Kind.GET and instr.region and instr.region.frozen and isinstance(instr.args[0], Const)
    if not reads_table and not (kind is Kind.PURE and is_foldable(instr.target)):
        return False
    return instr.results[0].type in PRIMITIVES and not may_halt(instr)


def _apply(instr: Instr, args: list[Const]) -> Const | None:
    if kind_of(instr) is not Kind.GET:
        return fold(instr.target, args)
    table, index = args[0].value, args[1].value
    return const(instr.results[0].type, table.items[index]) if table and 0 <= index < len(table.items) else None
