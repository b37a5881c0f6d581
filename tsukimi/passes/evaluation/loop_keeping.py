"""Writes a loop as a loop, with one or several of its turns in each new one."""

from tsukimi.ir import cfg, externs
from tsukimi.ir.analysis.counters import LoopCounter
from tsukimi.ir.model import INT32, Block, Bounds, Position, Temp, Value, integer
from tsukimi.ir.regions import region_of
from tsukimi.passes.evaluation.elements import overwrite
from tsukimi.passes.evaluation.instructions import evaluate
from tsukimi.passes.evaluation.intervals import ANY, LEAST, MOST, hull
from tsukimi.passes.evaluation.loop_summary import LoopSummary
from tsukimi.passes.evaluation.paths import Arrival, Arrivals
from tsukimi.passes.evaluation.walker import Walker


def keep_loop(walker: Walker, summary: LoopSummary, arrival: Arrival, exits: Arrivals) -> None:
    summary.begin(walker, arrival)
    loop = _NewLoop(walker, summary, arrival)
    loop.close(walker.walk_turn(summary.loop, [loop.open()], exits))


def keep_loop_in_groups(
    walker: Walker, summary: LoopSummary, counter: LoopCounter, arrival: Arrival, exits: Arrivals, copies: int
) -> Arrival | None:
    """Tests the counter once for `copies` turns. Returns the path on which fewer than that are left."""
    position = summary.loop.header.exit.position
    summary.begin(walker, arrival)
    loop = _NewLoop(walker, summary, arrival)
    limit = _limit_for_group(walker, counter, copies, position)
    top = loop.open()
    test = externs.call(externs.binary("<" if counter.step > 0 else ">", INT32), (), position)
    whole_group, too_few = walker.split(evaluate(walker.state, test, [top.values[counter.position], limit]), test)
    arrivals = [Arrival(*whole_group, top.values, top.guard_failed)] if whole_group else []
    for _ in range(copies):
        if arrivals:
            arrivals = walker.walk_turn(summary.loop, arrivals, exits, counter.staying_edge)
    loop.close(arrivals)
    return Arrival(*too_few, list(top.values), top.guard_failed) if too_few else None


def _limit_for_group(walker: Walker, counter: LoopCounter, copies: int, position: Position | None) -> Value:
    """While the counter is strictly short of this, it has `copies` turns to go."""
    span = (copies - 1) * abs(counter.step) - counter.is_inclusive
    if counter.step > 0:
        keep_from_wrapping, edge, operator = externs.MAXIMUM, LEAST + span, "-"
    else:
        keep_from_wrapping, edge, operator = externs.MINIMUM, MOST - span, "+"
    state = walker.state
    limit = evaluate(
        state, externs.call(keep_from_wrapping, (), position), [walker.value(counter.limit), integer(edge)]
    )
    return evaluate(state, externs.call(externs.binary(operator, INT32), (), position), [limit, integer(span)])


class _NewLoop:
    def __init__(self, walker: Walker, summary: LoopSummary, arrival: Arrival) -> None:
        self._walker, self._summary, self._arrival = walker, summary, arrival
        self._old_header = summary.loop.header
        self._starts = arrival.values[: len(self._old_header.params)]
        self._start_bounds = [walker.state.ranges.of(start) if start.type is INT32 else None for start in self._starts]
        self._header: Block

    def open(self) -> Arrival:
        """Writes the header's parameters, and returns the path at the top of a turn, which knows what holds in all."""
        state, arrival, old_header, counter = self._walker.state, self._arrival, self._old_header, self._summary.counter
        scope = state.output.open(arrival.scope, arrival.guard_failed or old_header.fallback)
        self._header = scope.block
        parameters = scope.block.params = [state.new_parameter(parameter) for parameter in old_header.params]
        arrival.scope.block.exit = cfg.jump(scope.block, self._starts, old_header.exit.position)
        self._forget_writes()
        for old, new, start in zip(old_header.params, parameters, self._starts, strict=True):
            if old.bounds:
                state.ranges.narrow(new, *old.bounds)
            if counter and old is counter.parameter:
                self._bound_counter(counter, new, start)
        return Arrival(scope, state.memory, [*parameters, *arrival.values[len(parameters) :]], arrival.guard_failed)

    def close(self, returning: list[Arrival]) -> None:
        self._jump_back(returning)
        # What the edges bring back tells the next evaluation more about the parameters.
        received = {position: [bounds] for position, bounds in enumerate(self._start_bounds) if bounds}
        for arrival in returning:
            self._walker.output.move_to(arrival.scope)
            for position, seen in received.items():
                seen.append(self._returned_bounds(self._header.params[position], arrival.values[position], seen[0]))
        for position, seen in received.items():
            (low, high), (least, most) = hull(seen), self._old_header.params[position].bounds or ANY
            self._header.params[position].bounds = max(low, least), min(high, most)

    def _jump_back(self, returning: list[Arrival]) -> None:
        """Several paths meet in one latch first. There a counter's step can be placed last, where it needs no COPY."""
        header, position = self._header, self._old_header.exit.position
        target, passed = header, list(range(len(header.params)))
        if len(returning) > 1:
            target = Block(header.fallback)
            passed = [k for k in passed if len({arrival.values[k] for arrival in returning}) > 1]
            target.params = [header.params[k].copy() for k in passed]
            args = returning[0].values[: len(header.params)]
            for k, parameter in zip(passed, target.params, strict=True):
                args[k] = parameter
            target.exit = cfg.jump(header, args, position)
        for arrival in returning:
            arrival.scope.block.exit = cfg.jump(target, [arrival.values[k] for k in passed], position)

    def _returned_bounds(self, parameter: Temp, returned: Value, start: Bounds) -> Bounds:
        """A parameter that never falls stays above its start, and one that never rises stays below it."""
        ranges = self._walker.state.ranges
        low, high = ranges.of(returned)
        never_falls = ranges.most_difference(parameter, returned) <= 0
        never_rises = ranges.most_difference(returned, parameter) <= 0
        return start[0] if never_falls else low, start[1] if never_rises else high

    def _forget_writes(self) -> None:
        walker, summary = self._walker, self._summary
        walker.state.memory.forget(summary.other_writes, walker.output.scope)
        for store in summary.stores:
            array, index = (None if arg in summary.varying else walker.value(arg) for arg in store.args[:2])
            overwrite(walker.state, region_of(store), array, index, None)

    def _bound_counter(self, counter: LoopCounter, parameter: Temp, start: Value) -> None:
        """A counter moves away from its start, provided that it cannot wrap around."""
        ranges = self._walker.state.ranges
        low, high = ANY if counter.limit in self._summary.varying else ranges.of(self._walker.value(counter.limit))
        short_of_limit = 0 if counter.is_inclusive else 1
        if counter.step > 0 and (last := high - short_of_limit + counter.step) <= MOST:
            ranges.narrow(parameter, LEAST, max(last, ranges.of(start)[1]))
            ranges.assume(">=", parameter, start)
        elif counter.step < 0 and (last := low + short_of_limit + counter.step) >= LEAST:
            ranges.narrow(parameter, min(last, ranges.of(start)[0]), MOST)
            ranges.assume("<=", parameter, start)
