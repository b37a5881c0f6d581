"""Which values are live where. Sets are the bits of an int, since unrolled code has thousands live at once."""

from collections.abc import Iterable

from tsukimi.ir.analysis.loops import retreating_edges
from tsukimi.ir.model import Block, Function, Temp, Value


class Liveness:
    """Only values that outlive their block get a bit, and those in `tracked`."""

    def __init__(self, function: Function, tracked: Iterable[Temp] = ()) -> None:
        defined = {block: _definitions(block) for block in function.blocks}
        imported = {block: _imports(block, defined[block]) for block in function.blocks}
        self.values = list(dict.fromkeys([*(value for values in imported.values() for value in values), *tracked]))
        self.bit: dict[Value, int] = {value: position for position, value in enumerate(self.values)}
        self.live_in = {block: self.mask(imported[block]) for block in function.blocks}
        not_defined = {block: ~self.mask(defined[block]) for block in function.blocks}
        headers = {edge.block for _, edge in retreating_edges(function)}
        changed = True
        while changed:
            changed = False
            for block in reversed(function.blocks):
                live = self.live_in[block] | (self.live_out(block) & not_defined[block])
                if live != self.live_in[block]:
                    self.live_in[block] = live
                    changed |= block in headers  # Any other block's predecessors are still to come in this round.

    def live_out(self, block: Block) -> int:
        """Without the arguments on its edges."""
        live = 0
        for edge in block.exit.edges:
            live |= self.live_in[edge.block]
        return live

    def mask(self, values: Iterable[Value]) -> int:
        mask, bit = 0, self.bit
        for value in values:
            if value in bit:
                mask |= 1 << bit[value]
        return mask

    def members(self, mask: int) -> list[Temp]:
        found = []
        while mask:
            position = mask.bit_length() - 1
            found.append(self.values[position])
            mask ^= 1 << position
        return found[::-1]


def _definitions(block: Block) -> set[Value]:
    defined: set[Value] = set(block.params)
    for instr in block.instrs:
        defined.update(instr.results)
    return defined


def _imports(block: Block, defined: set[Value]) -> list[Temp]:
    """What the block reads of other blocks' values."""
    read = list(block.exit.args)
    for instr in block.instrs:
        read += instr.args
    for edge in block.exit.edges:
        read += edge.args
    return [value for value in dict.fromkeys(read) if value not in defined and type(value) is Temp]


def live_ranges(function: Function, liveness: Liveness) -> dict[Temp, tuple[int, int]]:
    """The first and last moment at which each value is live, in block order. An instruction reads, then writes."""
    first: dict[Temp, int] = {}
    last: dict[Value, int] = {}
    seen: set[Block] = set()
    now = 0
    for block in function.blocks:
        seen.add(block)
        for parameter in block.params:
            last[parameter] = now
        for instr in block.instrs:
            now += 2
            for arg in instr.args:
                last[arg] = now
            for result in instr.results:
                first[result] = last[result] = now + 1
        now += 2
        for arg in block.exit.args:
            last[arg] = now
        for edge in block.exit.edges:
            for arg in edge.args:
                last[arg] = now
        now += 1
        for edge in block.exit.edges:
            for parameter in edge.block.params:
                first.setdefault(parameter, now)
                last[parameter] = now
            if edge.block in seen:
                last.update(dict.fromkeys(liveness.members(liveness.live_in[edge.block]), now))
    return {value: (start, last[value]) for value, start in first.items()}
