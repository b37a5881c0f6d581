"""Our programs on the SDK's own assembler and VM, which must do what our VM does."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Final

import pytest

from tests import harness
from tests.case_files import Case, read_cases
from tests.unity.sdk import Sdk, our_code, start_sdk
from tsukimi_runtime import manifest
from tsukimi_runtime.assembler import assemble
from tsukimi_runtime.values import from_units
from tsukimi_runtime.vm import HaltKind
from tsukimi_runtime.world import World

_ROOT: Final = Path(__file__).parents[2]
_PROGRAMS: Final = sorted(path.with_suffix(".cs") for path in (_ROOT / "tests" / "cases").rglob("*.expected"))
_BENCHMARKS: Final = sorted(
    path for path in (_ROOT / "benchmarks" / "programs").rglob("*.cs") if b"void Report(" in path.read_bytes()
)
_CASES: Final = [
    pytest.param(case, id=f"{path.stem}: {case.name}")
    for path in sorted((_ROOT / "tests" / "cases").rglob("*.test"))
    for case in read_cases(path)
    if case.sections.keys() & {"log", "halts"}
]

at_each_level: Final = pytest.mark.parametrize("level", [0, 2])


@pytest.fixture(scope="module")
def sdk(sdk_path: Path) -> Iterator[Sdk]:
    with start_sdk(sdk_path) as started:
        yield started


def compare(sdk: Sdk, source: harness.Source, level: int, calls: Sequence[str] = ()) -> str | None:
    """Returns what kept the program from running to its end, if that is something that only Unity has."""
    texts = _build(source, level)
    halts = []
    world = World(on_halt=lambda _, halt: halts.append(halt))
    behaviours = [world.add(assemble(assembly, manifest.loads(description))) for assembly, description in texts]
    first = behaviours[0]
    world.wire()
    wires = [
        (index, name, behaviours.index(behaviour[name]))
        for index, behaviour in enumerate(behaviours)
        for name in manifest.loads(texts[index][1]).behaviour_fields
        if behaviour[name] in behaviours
    ]
    world.start()
    for name in calls:
        first.call(name)

    theirs = sdk.run(texts, [name if name in first.program.entries else _engine_event(name) for name in calls], wires)
    assert theirs.error is None
    assert not theirs.code or theirs.code == [our_code(*pair) for pair in texts]
    if theirs.missing:
        return theirs.missing
    ours = [entry.text for entry in world.log_entries if entry.kind == "log"]
    if halts and halts[0].kind is HaltKind.NOT_SIMULATED:  # The SDK goes on from there.
        assert list(map(from_units, theirs.log))[: len(ours)] == ours
        return None
    assert list(map(from_units, theirs.log)) == ours, theirs.halt
    assert bool(theirs.halt) == bool(halts), theirs.halt or halts[0]
    assert not halts or (halts[0].extern or "") in (theirs.halt or "")
    return None


def _build(source: harness.Source, level: int = 2) -> list[tuple[str, str]]:
    return [(built.assembly, built.manifest) for built in harness.build(source, level=level)]


def _engine_event(name: str) -> str:
    return f"_{name[0].lower()}{name[1:]}"


def _read(path: Path) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8")}


@at_each_level
@pytest.mark.parametrize("path", _PROGRAMS, ids=lambda path: path.stem)
def test_program(sdk: Sdk, path: Path, level: int) -> None:
    assert compare(sdk, _read(path), level) is None


@at_each_level
@pytest.mark.parametrize("path", _BENCHMARKS, ids=lambda path: path.stem)
def test_benchmark(sdk: Sdk, path: Path, level: int) -> None:
    missing = compare(sdk, _read(path), level, ("Init", "Step", "Step", "Step", "Report"))
    if missing and missing.startswith("UnityEngineTransform."):
        pytest.skip(f"it assembles, but running it needs a scene: {missing}")
    assert missing is None


@at_each_level
@pytest.mark.parametrize("case", _CASES)
def test_case(sdk: Sdk, case: Case, level: int) -> None:
    if missing := compare(sdk, case.source, level, case.items("calls")):
        pytest.skip(f"it assembles, but running it needs Unity: {missing}")


def test_a_manifest_is_refused_with_another_assembly(sdk: Sdk) -> None:
    ((assembly, description),) = _build("public int count;")
    assert sdk.run([(assembly.replace("\n", "\r\n"), description)]).error is None
    assert "was not made with this assembly" in (sdk.run([(assembly + "\n", description)]).error or "")


def test_stored_values_follow_the_program(sdk: Sdk) -> None:
    programs = _build("""public int same; public float retyped; int hidden; public GameObject empty;
        [UnityEngine.Serialization.FormerlySerializedAs("before")] public string after;""")
    stored = dict.fromkeys(("same", "retyped", "hidden", "gone"), "SystemInt32")
    stored |= {"empty": "UnityEngineGameObject", "before": "SystemString"}
    assert sdk.run(programs, stored=stored).kept == ["after", "same"]


def test_a_swap_needs_the_same_surface(sdk: Sdk) -> None:
    original = "public int a, b; [UdonSynced] float c; public void Open() { }"
    assert sdk.run(_build(original, 0) + _build(original + " public void Shut() { }")).obstacles == []
    assert sdk.run(
        _build(original) + _build("public long a; [UdonSynced(UdonSyncMode.Linear)] float c;")
    ).obstacles == [
        "the entry point Open is missing",
        "the field a has another type",
        "the field b is missing",
        "the synced fields differ",
    ]
