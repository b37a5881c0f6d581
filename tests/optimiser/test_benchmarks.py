"""The benchmark programs as tests: right at every level and size, never slower for more optimisation, within budget."""

import re

import pytest

from benchmarks import suite
from tsukimi.passes import budget

SETS = ("kernels", "worlds", "styles")  # `varied` would double the time. The benchmark itself checks its results.
BASELINES = [baseline for name in SETS for baseline in suite.baselines(name)]
RESIZED = {baseline.source: baseline for name in SETS for baseline in suite.baselines(name, "resized.tsv")}
SIZE_FIELD = re.compile(r"(?:public|\[SerializeField\] private) int (\w+) = (\d+);")


@pytest.mark.parametrize("baseline", BASELINES, ids=lambda baseline: baseline.source.stem)
def test_benchmark(baseline):
    programs = [suite.build(baseline.source, level) for level in (0, 1, 2)]
    outcomes = [suite.run(program, {}) for program in programs]
    assert [outcome.log for outcome in outcomes] == [[baseline.checksum]] * 3
    assert outcomes[0].step_cost >= outcomes[1].step_cost >= outcomes[2].step_cost
    assert [outcome.retypings for outcome in outcomes] == [0, 0, 0]
    assert programs[2].instruction_count <= budget.MOST_INSTRUCTIONS
    assert programs[2].heap_size <= programs[0].heap_size + budget.MOST_ADDED_SLOTS
    if resized := RESIZED.get(baseline.source):
        assert suite.run(programs[2], resized.sizes).log == [resized.checksum]

    defaults = {name: int(value) for name, value in SIZE_FIELD.findall(baseline.source.read_text(encoding="utf-8"))}
    if not defaults:
        return
    first = next(iter(defaults))
    smaller = {name: value // 2 for name, value in defaults.items()}
    trials = [
        (smaller, None),
        ({**smaller, first: defaults[first] + 2}, None),
        ({first: defaults[first] // 2 | 1}, None),
    ]
    trials += [(dict.fromkeys(defaults, size), None) for size in (0, 1)]
    trials += [({}, {first: defaults[first] + change}) for change in (-3, 1)]
    for sizes, later in trials:
        plain, *others = (suite.run(program, sizes, later)[:2] for program in programs)
        assert others == [plain, plain], (sizes, later)
