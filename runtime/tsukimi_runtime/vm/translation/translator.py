"""Translates a region of hot code to one Python generator.

    top: PUSH, i; PUSH, n; PUSH, t; EXTERN, "...op_LessThan..."       for _ in ticks:
    PUSH, t; JUMP_IF_FALSE, done                                        if v_0 < v_1:
    PUSH, i; PUSH, one; PUSH, i; EXTERN, "...op_Addition..."              v_2 = True; v_0 = v_0 + 1; w_0 += 1.0
    JUMP, top                                                           else: ...

Pushes happen in the translator, and reach the real stack only if they outlive a tree. Each way out of a tree has one
counter. Whatever is unusual or about to fail, short of an extern's own fault, is handed back to the interpreter.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Final

from tsukimi_runtime.externs import ExternImpl
from tsukimi_runtime.externs.model import expand_template
from tsukimi_runtime.externs.types import BOOLEAN
from tsukimi_runtime.program import OPCODE_SIZES, WORD_SIZE
from tsukimi_runtime.vm.counts import Path, Tally
from tsukimi_runtime.vm.executable import Executable, Region, Site
from tsukimi_runtime.vm.heap import CHEAP_TO_COPY
from tsukimi_runtime.vm.interpreter import ADDRESS_TYPE, COPY, EXTERN, JUMP, JUMP_IF_FALSE, JUMP_INDIRECT, POP, PUSH
from tsukimi_runtime.vm.translation.facts import Facts
from tsukimi_runtime.vm.translation.operands import call_extern, can_write, prepare_call, read_exactly, set_type
from tsukimi_runtime.vm.translation.ranges import Range, narrow
from tsukimi_runtime.vm.translation.regions import Loop, Plan
from tsukimi_runtime.vm.translation.source import Source

_TICKS: Final = 1024  # Turns of its loops before the code yields, so that the clock can be read.
_FAN_OUT: Final = 4  # The most tests that stand in a row, in a search for a head or for the target of a jump.
_NO_HEAD: Final = 1 << 29  # It fails every test for a head, and so leads out of the region.


@dataclass(slots=True)
class _Context:
    source: Source
    plan: Plan
    code: list[int]
    numbers: dict[int, int]  # Of the heads, by index.
    head: int = 0  # The one whose tree is being written.
    loop: Loop | None = None  # The innermost one around it.
    # For each join whose branch is being written, the ways that have reached it, with the lines for their counters.
    arrivals: dict[int, list[tuple["_Walk", int]]] = field(default_factory=dict)


@dataclass(slots=True)
class _Walk:
    """One way down a tree, as far as it has been translated."""

    start: int
    before: Path | None = None
    pushed: list[int] = field(default_factory=list)
    facts: Facts = field(default_factory=Facts)
    heat: int = 0  # A guess at how often control comes this way.
    other_copies: tuple[int, ...] = ()

    def path(self, end: int) -> Path:
        return Path(self.before, (self.start, end), self.other_copies)

    def branch(self, end: int, target: int) -> "_Walk":
        return _Walk(target, self.path(end), self.pushed[:], self.facts.copy(), self.heat)


def translate(executable: Executable, plan: Plan) -> Region:
    source = Source(executable)
    numbers = {index: number for number, index in enumerate(plan.heads)}
    if plan.loops:
        source.line(f"ticks = repeat(None, {_TICKS})")
    _write_dispatch(_Context(source, plan, executable.program.code, numbers), _parts(plan, 0, len(numbers) - 1, None))
    return source.finish(plan)


def _parts(plan: Plan, first: int, last: int, within: Loop | None) -> list[int | Loop]:
    """The heads and outermost loops in a range of heads."""
    loops = {loop.first: loop for loop in plan.loops if loop != within}
    parts: list[int | Loop] = []
    while first <= last:
        parts.append(loops.get(first, first))
        first = _last_head(parts[-1]) + 1
    return parts


def _last_head(part: int | Loop) -> int:
    return part.last if isinstance(part, Loop) else part


def _write_dispatch(context: _Context, parts: list[int | Loop]) -> None:
    """Tests for each part in order. A forward jump just sets `head`, and falls through the tests before its own."""
    source = context.source
    if len(parts) > _FAN_OUT:
        size = -(-len(parts) // _FAN_OUT)
        for group in (parts[i : i + size] for i in range(0, len(parts), size)):
            with _unless(source, f"head > {_last_head(group[-1])}"):
                _write_dispatch(context, group)
        return
    for part in parts:
        if isinstance(part, Loop):
            _write_loop(context, part)
        else:
            with _unless(source, f"head != {part}"):
                _write_head(context, part)


def _unless(source: Source, condition: str) -> AbstractContextManager[None]:
    """CPython fuses a comparison with its jump only if that jump is short."""
    source.line(f"if {condition}: pass")
    return source.under("else")


def _write_loop(context: _Context, loop: Loop) -> None:
    source, outer = context.source, context.loop
    with _unless(source, f"head > {loop.last} or head < {loop.first}"):
        context.loop = loop
        with source.under("for _ in ticks"):
            if loop.first == loop.last:
                _write_head(context, loop.first)
            else:
                _write_dispatch(context, _parts(context.plan, loop.first, loop.last, loop))
        source.line(f"else: following = {source.name(tuple(context.plan.heads))}[head]; head = {_NO_HEAD}")
        context.loop = outer
        _leave_loop_if_outside(context)


def _leave_loop_if_outside(context: _Context) -> None:
    if loop := context.loop:
        context.source.line(f"if head > {loop.last} or head < {loop.first}: break")


def _write_head(context: _Context, number: int) -> None:
    context.head = number
    _write_tree(context, _Walk(context.plan.heads[number]))


def _write_tree(context: _Context, walk: _Walk) -> None:
    while (join := context.plan.joins.get(walk.start)) is not None:
        context.arrivals[join] = []
        _write_block(context, walk)
        if not (arrivals := context.arrivals.pop(join)):
            return
        usual, _ = max(arrivals, key=lambda arrival: arrival[0].heat)
        for other, line in arrivals:
            if other is not usual and other.before:
                context.source.count(_detour(other.before, usual.before, walk.before), line)
                usual.facts.keep_common(other.facts)
        walk = usual
    _write_block(context, walk)


def _detour(path: Path, usual: Path | None, fork: Path | None) -> Tally:
    """The tally of an unusual way to a join. A call into the world starts a path afresh, so it may lack the fork."""
    for step in (path, usual):
        while step is not None and step is not fork:
            step = step.before
        if step is None:
            return Tally(path, usual)
    return Tally(path, usual, fork)


def _write_block(context: _Context, walk: _Walk) -> None:
    block, index = context.plan.blocks[walk.start], walk.start
    walk.heat = context.source.executable.heat.get(index, 0)
    while index < block.end:
        following = _write_instruction(context, walk, index, block.end)
        if following is None:
            return
        index = following
    if block.successors:
        _go_on(context, walk.branch(block.end, block.end))
    else:
        _hand_back(context, walk, block.end)


def _write_instruction(context: _Context, walk: _Walk, index: int, end: int) -> int | None:
    """Returns the next index, or None if it has ended the walk."""
    source, code, pushed = context.source, context.code, walk.pushed
    opcode = code[index]
    following = index + OPCODE_SIZES[opcode]
    if opcode == PUSH:
        pushed.append(code[index + 1])
    elif opcode == EXTERN and (extern := _translatable_extern(context, walk, code[index + 1])):
        return _write_extern(context, walk, index, extern, end)
    elif opcode == COPY and _can_copy(context, walk):
        _write_copy(context, walk, index)
    elif opcode == POP and pushed:
        pushed.pop()
    elif opcode == JUMP and _is_aligned(code[index + 1]):
        _go_on(context, walk.branch(following, code[index + 1] // WORD_SIZE))
        return None
    elif opcode == JUMP_IF_FALSE and pushed and _is_variable(context, pushed[-1]) and _is_aligned(code[index + 1]):
        _guard_type(context, walk, index, pushed[-1], BOOLEAN)
        for _, arm in _open_arms(context, walk, index, source.slot(pushed.pop())):
            _go_on(context, arm)
        return None
    elif opcode == JUMP_INDIRECT and _is_variable(context, code[index + 1]):
        _write_indirect_jump(context, walk, index)
        return None
    elif opcode in (EXTERN, COPY, POP, JUMP, JUMP_IF_FALSE, JUMP_INDIRECT):
        _hand_back(context, walk, index)
        return None
    return following


def _is_aligned(address: int) -> bool:
    return not address % WORD_SIZE


def _is_variable(context: _Context, address: int) -> bool:
    executable = context.source.executable
    return address < len(executable.program.slots) and address not in executable.externs


def _translatable_extern(context: _Context, walk: _Walk, name: int) -> ExternImpl | None:
    """The extern, if the call is one that can be translated."""
    source = context.source
    extern = source.executable.link_early(name)
    if extern is None or not source.fixed_type(name) or len(walk.pushed) < len(extern.operands):
        return None
    addresses = walk.pushed[len(walk.pushed) - len(extern.operands) :]
    if not all(_is_variable(context, address) for address in addresses):
        return None
    return extern if all(can_write(source, addresses[i], type) for i, type in extern.writes) else None


def _write_extern(context: _Context, walk: _Walk, index: int, extern: ExternImpl, end: int) -> int | None:
    source, following = context.source, index + 2
    addresses = [walk.pushed.pop() for _ in extern.operands][::-1]
    if extern.needs_world:
        _flush(source, walk)
        # A nested event may change any slot, or ask for the counts.
        source.count(Tally(walk.path(following)), source.reserve_line())
        walk.start, walk.before, walk.facts, walk.other_copies = following, None, Facts(), ()
    source.site = Site(index, walk.path(following), tuple(walk.pushed), extern)
    if _is_condition(extern) and _ends_with_branch_on(context, addresses[-1], following, end):
        _write_test(context, walk, extern, addresses, end - 2)
        return None
    call_extern(source, walk.facts, extern, addresses)
    if extern.needs_world:
        with source.under("if region.is_stale or machine.halt"):
            _hand_back(context, walk, following)
    return following


def _ends_with_branch_on(context: _Context, address: int, index: int, end: int) -> bool:
    """Whether all that is left of the block, from `index`, is a JUMP_IF_FALSE on a slot of fixed type."""
    code = context.code
    is_branch = index + 4 == end and code[index : end - 1] == [PUSH, address, JUMP_IF_FALSE]
    return is_branch and _is_aligned(code[end - 1]) and context.source.fixed_type(address) is not None


def _is_condition(extern: ExternImpl) -> bool:
    is_expression = extern.template is not None and "{r}" not in extern.template
    return is_expression and not extern.rewrites_receiver and extern.outputs == ((len(extern.inputs), BOOLEAN),)


def _write_test(context: _Context, walk: _Walk, extern: ExternImpl, addresses: list[int], jump: int) -> None:
    """An extern and the jump on its result. CPython is much quicker at a comparison that feeds a jump directly."""
    source, result = context.source, addresses[-1]
    walk.facts.wrap_all(source)
    call = prepare_call(source, walk.facts, extern, addresses)
    (condition,) = expand_template(call.template, call.inputs, None)
    for holds, arm in _open_arms(context, walk, jump, condition):
        narrowed = narrow(call.template, call.ranges, holds)
        for (i, wanted), before, after in zip(extern.inputs, call.ranges, narrowed, strict=True):
            if after and after != before and source.fixed_type(addresses[i]) == wanted:
                arm.facts.ranges[addresses[i]] = after
        if arm.facts.ranges.get(result) != (holds, holds):
            arm.facts.ranges[result] = Range(holds, holds)
            source.line(f"{source.slot(result)} = {holds}")
        _go_on(context, arm)


def _open_arms(context: _Context, walk: _Walk, jump: int, condition: str) -> Iterator[tuple[bool, _Walk]]:
    """Opens each arm of a JUMP_IF_FALSE in turn."""
    source, targets = context.source, (jump + 2, context.code[jump + 1] // WORD_SIZE)
    walk.facts.wrap_all(source)
    for holds, target, sibling in ((True, *targets), (False, *targets[::-1])):
        arm = walk.branch(jump + 2, target)
        arm.heat -= source.executable.heat.get(sibling, 0)
        with source.under(f"if {condition}" if holds else "else"):
            yield holds, arm


def _can_copy(context: _Context, walk: _Walk) -> bool:
    source, addresses = context.source, walk.pushed[-2:]
    if not addresses or not all(_is_variable(context, address) for address in addresses):
        return False
    if len(addresses) == 1:
        return source.fixed_type(addresses[0]) is not None and source.constant(addresses[0]) is None
    return can_write(source, addresses[1], source.fixed_type(addresses[0]) or source.fixed_type(addresses[1]))


def _write_copy(context: _Context, walk: _Walk, index: int) -> None:
    source, target = context.source, walk.pushed[-1]
    udon_type = source.fixed_type(target)
    if len(walk.pushed) == 1:
        walk.facts.wrap_all(source)
        # The source was pushed elsewhere, as a return address is.
        with source.under(f"if not stack or types[stack[-1]] != {source.name(udon_type)}"):
            _hand_back(context, walk, index)
        source.line(f"{source.slot(target)} = cells[stack.pop()].cell_contents")
        walk.facts.forget(target)
    else:
        origin = walk.pushed[-2]
        walk.facts.wrap(source, origin)
        if udon_type:
            _guard_type(context, walk, index, origin, udon_type)
        held = source.fixed_type(origin)
        value, known = read_exactly(source, walk.facts, origin, held) if held else (source.slot(origin), None)
        source.line(f"{source.slot(target)} = {value}")
        walk.facts.forget(target)
        if udon_type is None:
            set_type(source, target, source.name(held) if held else f"types[{origin}]")
        elif known:
            walk.facts.ranges[target] = known
        udon_type = udon_type or held
    del walk.pushed[-2:]
    if udon_type is None:
        source.line(f"if types[{target}] not in CHEAP_TO_COPY: other_copies[{index}] += 1")
    elif udon_type not in CHEAP_TO_COPY:
        walk.other_copies += (index,)


def _guard_type(context: _Context, walk: _Walk, index: int, address: int, wanted: str) -> None:
    source = context.source
    if source.fixed_type(address) != wanted:
        with source.under(f"if types[{address}] != {source.name(wanted)}"):
            _hand_back(context, walk, index)


def _write_indirect_jump(context: _Context, walk: _Walk, index: int) -> None:
    source, address = context.source, context.code[index + 1]
    _guard_type(context, walk, index, address, ADDRESS_TYPE)
    walk.facts.wrap_all(source)
    target, seen = source.slot(address), sorted(source.executable.indirect_targets[index])
    if 0 < len(seen) <= _FAN_OUT:
        for number, known in enumerate(seen):
            with source.under(f"{'elif' if number else 'if'} {target} == {WORD_SIZE * known}"):
                _go_on(context, walk.branch(index + 2, known))
        with source.under("else"):
            _leave_indirectly(context, walk, index, target)
        return
    heads = source.name({WORD_SIZE * head: context.numbers[head] for head in seen if head in context.numbers}.get)
    with source.under(f"if (head := {heads}({target})) is None"):
        _leave_indirectly(context, walk, index, target)
    _end_walk(source, walk.branch(index + 2, index + 2))
    _leave_loop_if_outside(context)
    if context.loop:
        source.line("continue")


def _leave_indirectly(context: _Context, walk: _Walk, index: int, target: str) -> None:
    source = context.source
    with source.under(f"if {target} % {WORD_SIZE}"):
        _hand_back(context, walk, index)
    # A later translation can then take the target in.
    source.line(f"{source.name(source.executable.indirect_targets[index].add)}({target} // {WORD_SIZE})")
    _end_walk(source, walk.branch(index + 2, index + 2))
    _leave(context, f"{target} // {WORD_SIZE}")


def _go_on(context: _Context, walk: _Walk) -> None:
    """Goes on to the start of a walk that has just branched."""
    source, loop, target = context.source, context.loop, walk.start
    if target in context.arrivals:
        _flush(source, walk)
        context.arrivals[target].append((walk, source.reserve_line()))
        return
    if target in context.plan.blocks and target not in context.numbers:
        _write_tree(context, walk)
        return
    _end_walk(source, walk)
    if (number := context.numbers.get(target)) is None:
        _leave(context, target)
    elif loop and not loop.first <= number <= loop.last:
        source.line(f"head = {number}; break")
    elif not loop or loop.first != loop.last:
        source.line(f"head = {number}" + "; continue" * (loop is not None and number <= context.head))


def _hand_back(context: _Context, walk: _Walk, index: int) -> None:
    """Leaves the instruction at `index` to the interpreter."""
    _end_walk(context.source, walk.branch(index, index))
    _leave(context, ~index)


def _leave(context: _Context, following: int | str) -> None:
    context.source.line(f"following = {following}; " + (f"head = {_NO_HEAD}; break" if context.loop else "continue"))


def _end_walk(source: Source, walk: _Walk) -> None:
    _flush(source, walk)
    assert walk.before
    source.count(Tally(walk.before), source.reserve_line())


def _flush(source: Source, walk: _Walk) -> None:
    """Brings the real heap and stack up to date."""
    walk.facts.wrap_all(source)
    for address in walk.pushed:
        source.line(f"stack.append({address})")
    walk.pushed.clear()
