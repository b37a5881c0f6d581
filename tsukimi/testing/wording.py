"""Results in words, for the terminal and for reports."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Final, TypeAlias

from tsukimi.testing.model import Outcome, Result

PathStyle: TypeAlias = Callable[[Path], str]

LABELS: Final = {Outcome.PASSED: "PASS", Outcome.FAILED: "FAIL", Outcome.NOT_RUNNABLE: "NOT RUNNABLE"}
_MOST_CALLS: Final = 40
_MOST_LOG_LINES: Final = 20
_MOST_SEEDS: Final = 20


def explain(result: Result, style: PathStyle) -> list[str]:
    """What went wrong and where. A message of several lines gives as many."""
    failure, root = result.failure, result.case.suite.root
    if failure is None:
        return []
    trace = []
    for position, calls in groupby(failure.trace):
        repeats = ", repeatedly" if len(list(calls)) > 1 else ""
        trace.append(f"at {position._replace(file=style(root / position.file))}{repeats}")
    if len(trace) > _MOST_CALLS:
        trace[_MOST_CALLS // 2 : -_MOST_CALLS // 2] = ["..."]
    return [*failure.summary.split("\n"), *failure.details, *trace]


def list_failed_seeds(results: Sequence[Result]) -> str:
    seeds = [str(result.case.seed) for result in results if result.failure]
    shown = seeds if len(seeds) <= _MOST_SEEDS else [*seeds[:_MOST_SEEDS], "..."]
    return f"{len(seeds):,} of {len(results):,} seeds fail: {', '.join(shown)}"


def log_tail(result: Result) -> list[str]:
    omitted = len(result.log) - _MOST_LOG_LINES
    lines = [f"log: {line}" for entry in result.log[-_MOST_LOG_LINES:] for line in entry.split("\n")]
    return [f"log: ({omitted:,} earlier entries are left out)", *lines] if omitted > 0 else lines


def totals(results: Sequence[Result]) -> str:
    counts = Counter(result.outcome for result in results)
    shown = (outcome for outcome in Outcome if counts[outcome] or outcome is not Outcome.NOT_RUNNABLE)
    return ", ".join(f"{counts[outcome]:,} {outcome.value}" for outcome in shown)
