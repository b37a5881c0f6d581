"""Chooses the code for one translation, and finds its shape.

A region is the warm code that a hot instruction reaches. Its *heads* are the places that control can reach in more than
one way. Everything else hangs under a head as a tree of `if`s, so that only a jump to a head needs dispatching. A
*join* needs none: it is where all the ways from one branch meet, so it simply follows the `if`.
"""

from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, NamedTuple

from tsukimi_runtime.program import OPCODE_SIZES, WORD_SIZE
from tsukimi_runtime.vm.executable import Executable
from tsukimi_runtime.vm.interpreter import COPY, EXTERN, JUMP, JUMP_IF_FALSE, JUMP_INDIRECT

MAX_WORDS: Final = 20_000  # A translation of this size takes about a tenth of a second.
_MAX_TREE_DEPTH: Final = 24  # Python allows 100 levels of indentation, and 20 of loops.
_MAX_JOINED_WORDS: Final = 1000  # Only a head can be entered from outside, so there must be one now and then.
_MAX_LOOP_DEPTH: Final = 10
_WARM_FRACTION: Final = 16  # Code is warm once it has a sixteenth of the heat that makes it hot.
_MAX_DETOUR: Final = 250  # Words of cold code to take in, since leaving the region for a rare branch is dear.


class Block(NamedTuple):
    end: int
    successors: tuple[int, ...]
    is_indirect: bool = False


class Loop(NamedTuple):
    """Heads by number, from `first` to `last`, among which some jump backwards."""

    first: int
    last: int


@dataclass(slots=True)
class Plan:
    blocks: dict[int, Block]
    heads: list[int]  # In an order in which only a loop jumps backwards.
    loops: list[Loop]  # Any two are nested or apart, and an outer one comes first.
    joins: dict[int, int]  # By the block that branches.

    @property
    def words(self) -> int:
        return sum(block.end - start for start, block in self.blocks.items())


class _Tree(NamedTuple):
    """A block and all that hangs under it."""

    jumps: Counter[int]  # To blocks of the region that are not in the tree.
    depth: int
    words: int


def plan_region(executable: Executable, entry: int, threshold: int, *, absorbs: bool) -> Plan:
    """With `absorbs`, the region also takes in code that is already translated."""
    blocks = _gather_blocks(executable, entry, threshold, absorbs)
    order = _reverse_postorder(blocks, entry, executable.heat)
    trees, joins = _grow_trees(blocks, order)
    numbers = {head: number for number, head in enumerate(filter(trees.__contains__, order))}
    jumps = ((numbers[head], numbers[target]) for head, tree in trees.items() for target in tree.jumps)
    return Plan(blocks, list(numbers), _nest({Loop(to, source) for source, to in jumps if to <= source}), joins)


def _grow_trees(blocks: dict[int, Block], order: list[int]) -> tuple[dict[int, _Tree], dict[int, int]]:
    """Works from the leaves up, so the trees that are left at the end are the heads'. Also finds the joins."""
    arrivals = Counter(successor for block in blocks.values() for successor in block.successors)
    # The entry, and whatever an indirect jump reaches, must be heads. One more arrival keeps each out of any tree.
    arrivals.update([order[0], *(to for block in blocks.values() if block.is_indirect for to in block.successors)])
    trees: dict[int, _Tree] = {}
    joins: dict[int, int] = {}
    for index in reversed(order):
        block = blocks[index]
        jumps, depth, words = Counter[int](), 0, block.end - index
        for successor in filter(blocks.__contains__, block.successors):
            if arrivals[successor] == 1 and trees[successor].depth < _MAX_TREE_DEPTH:
                below = trees.pop(successor)
                jumps.update(below.jumps)
                depth, words = max(depth, below.depth + 1), words + below.words
            else:
                jumps[successor] += 1
        if len(jumps) == 1:
            ((join, count),) = jumps.items()
            if 1 < count == arrivals[join] and trees[join].words < _MAX_JOINED_WORDS:
                joins[index], after = join, trees.pop(join)
                jumps, depth, words = after.jumps, max(depth, after.depth), words + after.words
        trees[index] = _Tree(jumps, depth, words)
    return trees, joins


def _reverse_postorder(blocks: dict[int, Block], entry: int, heat: dict[int, int]) -> list[int]:
    """The colder successor is visited first and so comes last, which tends to put a loop's exit after its body."""

    def by_heat(index: int) -> Iterator[int]:
        return iter(sorted(blocks[index].successors, key=lambda other: (heat.get(other, 0), -other)))

    finished: list[int] = []
    seen, path = {entry}, [(entry, by_heat(entry))]
    while path:
        index, successors = path[-1]
        unseen = next((other for other in successors if other in blocks and other not in seen), None)
        if unseen is None:
            finished.append(index)
            path.pop()
        else:
            seen.add(unseen)
            path.append((unseen, by_heat(unseen)))
    return finished[::-1]


def _gather_blocks(executable: Executable, entry: int, threshold: int, absorbs: bool) -> dict[int, Block]:
    heat, length = executable.heat, len(executable.program.code)
    blocks: dict[int, Block] = {}
    # Each item is an index, and how many words of cold code lie between it and warm code. Going breadth first
    # leaves few loose ends where the room runs out.
    queue, room = deque([(entry, 0)]), MAX_WORDS
    while queue and room > -MAX_WORDS // 2:
        index, cold = queue.popleft()
        # Hot code that finds no room gets a region of its own at once, but a rare branch would wait long for one.
        if index in blocks or (room <= 0 and heat.get(index, 0) >= threshold):
            continue
        block = _read_block(executable, index, room if room > 0 else _MAX_DETOUR)
        cold = 0 if heat.get(index, 0) * _WARM_FRACTION >= threshold else cold + block.end - index
        if cold > _MAX_DETOUR and index != entry:
            continue
        blocks[index] = block
        room -= block.end - index
        if block.successors == (block.end,):
            # The interpreter falls through without noting it, so the next block is at least as hot as this one.
            heat[block.end] = max(heat[block.end], heat[index])
        for successor in block.successors:
            if successor < length and (absorbs or successor not in executable.entries):
                queue.append((successor, cold))
    return blocks


def _read_block(executable: Executable, start: int, room: int) -> Block:
    code, index = executable.program.code, start
    while index < len(code):
        opcode = code[index]
        end = index + OPCODE_SIZES.get(opcode, len(code))
        if end > len(code):
            break
        if opcode == JUMP_INDIRECT:
            return Block(end, tuple(sorted(executable.indirect_targets[index])), is_indirect=True)
        if opcode in (JUMP, JUMP_IF_FALSE):
            target = code[index + 1] // WORD_SIZE
            return Block(end, (target,) if opcode == JUMP else (end, target))
        starts_a_block = end in executable.heat or end in executable.jump_targets
        if starts_a_block or (end - start >= room and opcode in (EXTERN, COPY)):
            return Block(end, (end,))
        index = end
    return Block(index, ())


def _nest(backward: set[Loop]) -> list[Loop]:
    """Stretches each loop over any that starts inside it, and drops those nested too deeply."""
    lasts: dict[int, int] = {}
    for first, last in sorted(backward, reverse=True):
        lasts.setdefault(first, max([last, *(end for start, end in lasts.items() if start <= last)]))
    loops: list[Loop] = []
    enclosing: list[int] = []
    for first, last in reversed(lasts.items()):
        enclosing = [end for end in enclosing if end >= first]
        if len(enclosing) < _MAX_LOOP_DEPTH:
            loops.append(Loop(first, last))
            enclosing.append(last)
    return loops
