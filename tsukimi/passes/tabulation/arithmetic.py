"""Replaces the last of a chain of operations on one small number by a lookup."""

from collections import Counter
from typing import Final

from tsukimi.ir import cfg
from tsukimi.ir.model import Block, Function, Instr, Value
from tsukimi.passes.tabulation.derivations import Derivation, Derivations
from tsukimi.passes.tabulation.tables import Tables, needs_offset

_MOST_SHARERS: Final = 3


def tabulate_arithmetic(function: Function, blocks: list[Block], derivations: Derivations, tables: Tables) -> bool:
    """Returns whether anything in these blocks was replaced."""
    chosen = _ends_of_chains(function, derivations)
    per_root = Counter(derivation.root for derivation in chosen.values())
    replacements: dict[Value, Value] = {}
    for block in blocks:
        instrs: list[Instr] = []
        for instr in block.instrs:
            instrs.append(instr)
            if not (derivation := chosen.get(instr)) or not tables.can_afford(derivation):
                continue
            # An offset costs a subtraction, which a longer chain or a second lookup has to pay for.
            if not needs_offset(derivation.domain) or derivation.depth > 2 or per_root[derivation.root] > 1:
                (result,) = instr.results
                items = [derivations.at(result, derivation.root, number) for number in derivation.domain]
                replacements[result] = tables.look_up(instrs, derivation, items, instr.position)
        block.instrs = instrs
    cfg.replace_values(function, replacements)
    return bool(replacements)


def _ends_of_chains(function: Function, derivations: Derivations) -> dict[Instr, Derivation]:
    """A lookup costs as much as one operation, so it pays where it makes another one dead."""
    uses = cfg.count_uses(function.blocks)
    derived = {
        instr: derivations.of[result]
        for instr in function.instructions()
        for result in instr.results
        if result in derivations.of
    }
    uses_in_chains = Counter(
        arg for instr, each in derived.items() for arg in instr.args if derivations.is_derived_from(arg, each.root)
    )

    def is_read_elsewhere(value: Value) -> bool:
        return uses[value] > uses_in_chains[value]

    return {
        instr: derivation
        for instr, derivation in derived.items()
        if is_read_elsewhere(instr.results[0])
        and any(not is_read_elsewhere(arg) and uses[arg] <= _MOST_SHARERS for arg in instr.args)
    }
