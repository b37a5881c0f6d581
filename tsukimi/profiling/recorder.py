"""From the VM's counts to a profile. The counts are exact: nothing is sampled, and the program is not instrumented."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from tsukimi.profiling.model import EventCost, Line, Listing, Profile, Share, Subject
from tsukimi_runtime.costs import WEIGHTS, cost_of
from tsukimi_runtime.program import WORD_SIZE, Opcode
from tsukimi_runtime.source_map import inlining_chain
from tsukimi_runtime.vm import Machine
from tsukimi_runtime.world import UdonBehaviour

_Key = TypeVar("_Key")


class Recorder:
    def __init__(self, subjects: Sequence[Subject]) -> None:
        self._subjects = subjects
        self._events: defaultdict[str, EventCost] = defaultdict(EventCost)

    def note_event(self, behaviour: UdonBehaviour, name: str, executed: Mapping[str, int]) -> None:
        """For a world's `on_event`."""
        event, cost = self._events[f"{behaviour.name}.{name}"], cost_of(executed)
        event.calls += 1
        event.total += cost
        event.worst = max(event.worst, cost)
        event.externs += executed.get("EXTERN", 0)

    def profile(self, machines: Sequence[Machine]) -> Profile:
        listings = [_listing(subject, machines) for subject in self._subjects]
        methods: defaultdict[str, Share] = defaultdict(Share)
        lines: defaultdict[Line, Share] = defaultdict(Share)
        for listing in listings:
            for method_chain, line_chain, cost in _attribute(listing):
                _charge(methods, method_chain, cost)
                _charge(lines, line_chain, cost)
        events = dict(sorted(self._events.items(), key=lambda item: -item[1].total))
        return Profile(events, _by_cost(methods), _by_cost(lines), listings)


def _listing(subject: Subject, machines: Sequence[Machine]) -> Listing:
    program = subject.program
    runs: Counter[int] = Counter()
    other_copies: Counter[int] = Counter()
    for machine in machines:
        if machine.program is program:
            runs.update(machine.executions())
            other_copies.update(machine.other_copies())
    weights = {int(opcode): WEIGHTS[opcode.name] for opcode in Opcode}
    costs = {address: weights[program.code[address // WORD_SIZE]] * times for address, times in runs.items()}
    for address, times in other_copies.items():
        costs[address] += (WEIGHTS["COPY_OTHER"] - WEIGHTS["COPY"]) * times
    return Listing(subject, runs, costs)


def _attribute(listing: Listing) -> Iterator[tuple[list[str], list[Line], float]]:
    """Yields each part of the cost with its methods and its lines, innermost first."""
    program, sources = listing.subject
    manifest = program.manifest
    if not manifest or not manifest.source_map:
        labels = sorted((address, label) for label, address in program.entries.items())
        for label, cost in _sum_by_stretch(listing.costs, labels).items():
            yield [label or program.name], [], cost
        return
    for index, cost in _sum_by_stretch(listing.costs, manifest.source_map).items():
        frames = list(inlining_chain(manifest, index))
        # The stub that an exported label leads to is no method of the user's, but its own instructions need a name.
        names = [
            f"{program.name} (entry points)" if frame.method in program.entries else frame.method
            for depth, frame in enumerate(frames)
            if not depth or frame.method not in program.entries
        ]
        yield names or [program.name], [Line(sources[frame.file], frame.line) for frame in frames], cost


def _sum_by_stretch(costs: Mapping[int, float], starts: Sequence[tuple[int, _Key]]) -> dict[_Key | None, float]:
    """Each key holds from its address up to the next. What lies before the first goes to None."""
    addresses = [address for address, _ in starts]
    keys = [None, *(key for _, key in starts)]
    sums: defaultdict[_Key | None, float] = defaultdict(float)
    for address, cost in costs.items():
        sums[keys[bisect_right(addresses, address)]] += cost
    return sums


def _charge(shares: defaultdict[_Key, Share], chain: list[_Key], cost: float) -> None:
    if chain:
        shares[chain[0]].own += cost
    for key in dict.fromkeys(chain):  # One overload may be inlined into another, and both have one name.
        shares[key].with_inlined += cost


def _by_cost(shares: Mapping[_Key, Share]) -> dict[_Key, Share]:
    return dict(sorted(shares.items(), key=lambda item: (-item[1].own, -item[1].with_inlined)))
