"""Line coverage, and LCOV.

Optimised code says little about which statements ran: some are folded away, others hoisted or merged. So the tests run
once more, in programs that have a probe before every statement.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Final, TypeAlias

from tsukimi.project.compile import Compilation, compiling
from tsukimi.project.discovery import is_test_file
from tsukimi.semantics.checks.tests import is_test
from tsukimi.semantics.declarations import has_body
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import Method, Special, TypeDefinition
from tsukimi.semantics.walk import descendants, is_executable
from tsukimi.syntax.source import Span
from tsukimi.testing.model import Result
from tsukimi.testing.wording import PathStyle

Lines: TypeAlias = dict[int, int]  # How often each line that holds a statement ran.

_BUDGET_FACTOR: Final = 100


def budget_after(result: Result) -> int:
    """For the probed run of a case, which takes more steps. One that did not finish before gets no more than then."""
    budget = result.case.budget
    return budget if result.steps > budget else budget * _BUDGET_FACTOR


def measure(compilation: Compilation, paths: Iterable[str], hits: Counter[tuple[str, int]]) -> dict[str, Lines]:
    """Covers `paths` and every other file in which a statement ran. A line counts as its busiest statement does."""
    wanted = {path for path in (*paths, *(path for path, _ in hits)) if not is_test_file(path)}
    covered: dict[str, Lines] = defaultdict(dict)
    with compiling():
        types = dict.fromkeys(
            each for path in wanted for each in compilation.table.types_in(compilation.trees[path].file)
        )
        for definition in filter(_can_run_in_udon, types):
            for span in _statements(compilation.checker.model, definition):
                if span.file.path in wanted:
                    lines = covered[span.file.path]
                    lines[span.line] = max(lines.get(span.line, 0), hits[span.file.path, span.start])
    return covered


def _can_run_in_udon(definition: TypeDefinition) -> bool:
    lineage = definition.type.lineage()
    return definition.type.is_behaviour or all(ancestor.special is not Special.UNITY_OBJECT for ancestor in lineage)


def _statements(model: SemanticModel, definition: TypeDefinition) -> Iterator[Span]:
    """Also those of methods that nothing calls, which no program holds."""
    for member in definition.source.all_members():
        body = model.body(member) if isinstance(member, Method) and has_body(member) else None
        if body and not is_test(member):
            yield from (node.span for node in descendants(body.block) if is_executable(node))


def as_lcov(files: Mapping[Path, Lines], style: PathStyle) -> str:
    records = []
    for path, lines in sorted(files.items()):
        records += [
            "TN:",
            f"SF:{style(path)}",
            *(f"DA:{line},{count}" for line, count in sorted(lines.items())),
            f"LF:{len(lines)}",
            f"LH:{sum(map(bool, lines.values()))}",
            "end_of_record",
        ]
    return "".join(record + "\n" for record in records)
