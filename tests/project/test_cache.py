"""The cache and the worker processes must never change a result."""

import random
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.commands import behaviour, lay_out, tsukimi
from tsukimi.cache_folder import CACHE_VARIABLE
from tsukimi.project.build import Outcome, Request, build_project
from tsukimi.project.compiler import Compiler, Compilers
from tsukimi.project.discovery import find_projects
from tsukimi.project.worker import Worker

# Each part of the project, and the forms that it can take. None leaves a file out.
CHOICES: dict[str, list[str | None]] = {
    "constant": ["3", "4"],
    "parameter": ["int", "long"],
    "base": ["Base", "TsukimiBehaviour"],
    "base body": ["1", "2"],
    "static body": ["x + 1", "x * 2"],
    "plain body": ["5", "6"],
    "lamp body": ["7", "8 + 9"],
    "lamp header": ["", "\n\n", "// OnPlayerJoinde\n", "#pragma warning disable\n"],
    "lamp member": ["", "public int unused; public void Fade(int y) { }"],
    "lamp rival": ["", "public void Flash(int x) { }"],  # It takes the number of the parameter of Dim.
    # A program that calls a method of any object depends on every behaviour that may have made one.
    "any object": [
        "Debug.Log(other is Shape);",
        'Debug.Log(" " + other);',
        "Debug.Log(((System.IComparable)other).CompareTo(1));",
    ],
    "quoted": ["other", "table"],
    "event": ["Ping", "Pong"],
    "mistake": ["", "Moodd mood;", "int f = Limits.Least;", "void F() { lamp.Fade(1); }"],
    "lamp typo": ["", "void G() { int x = 1 }", "static void G() { int x = 1 }"],
    "settings": ["", 'defines = ["LOUD"]', "level = 0"],
    "Shadow.cs": [None, "namespace World { static class Limits { public const int Most = 9; } }"],
    "Overload.cs": [None, "namespace World { static class Near { public static int Twice(this int x) => x; } }"],
    "Part.cs": [None, "public partial class Lamp { public void Dim(int x) { } public int extra; }"],
    "Heir.cs": [None, behaviour("Heir", "public void Pong() { }", base="Lamp")],
    "Square.cs": [
        None,
        *(f"class Square : Shape {{ public override int Sides() => Sizes.Side + {n}; }}" for n in (0, 1)),
    ],
    "Sizes.cs": [f"static class Sizes {{ public const int Side = {n}; }}" for n in (4, 5)],
    "Mood.cs": [None, "enum Mood { Calm }"],
    "Helpers.cs": [None, "namespace Other { static class Helpers { } class Note { } }"],
    "Stray.cs": [None, behaviour("Stray", "public void Wander() { }", base="Spy")],
    "Space.cs": [None, "namespace World.Spare { }"],
    "Pair.cs": [
        None,
        "struct Pair : System.IComparable { public int CompareTo(object o) => 1; }",
    ],
}
MISTAKES = ["mistake", "lamp typo"]


def project_files(chosen: Mapping[str, str | None]) -> dict[str, str | None]:
    door = f"""
        public Lamp lamp; int[] table = {{ 1, 2 }};
        public void Take(Shape shape, object other) {{ Debug.Log(shape.Sides()); {chosen["any object"]} }}
        void OnPlayerJoinde() {{ }} {chosen["mistake"]}
        void Start() {{
            Debug.Log(table[1] + Limits.Most + Lamp.Next(2).Twice() + new Shape().Sides());
            lamp.Dim(1); lamp.SendCustomEvent("{chosen["event"]}");
        #if LOUD
            Debug.Log("loud");
        #endif
        }}"""
    lamp = f"""
        public static int Next(int x) {{ return {chosen["static body"]}; }}
        {chosen["lamp member"]} {chosen["lamp rival"]}
        public void Dim({chosen["parameter"]} x, bool slowly = false) {{ Debug.Log({chosen["lamp body"]}); }}
        public void Ping() {{ }} {chosen["lamp typo"]}"""
    return {
        "tsukimi.toml": chosen["settings"],
        "Door.cs": f"namespace World {{ {behaviour('Door', door, str(chosen['base']))} }}",
        "Lamp.cs": f"{chosen['lamp header']}{behaviour('Lamp', lamp).replace('class', 'partial class')}",
        "Base.cs": behaviour("Base", f"public void Shared() {{ Debug.Log({chosen['base body']}); }}"),
        "Limits.cs": f"static class Limits {{ public const int Most = {chosen['constant']}; }}",
        "Numbers.cs": "static class Numbers { public static int Twice(this int x) => x * 2; }",
        "Shape.cs": f"public class Shape {{ public virtual int Sides() {{ return {chosen['plain body']}; }} }}",
        "Spy.cs": behaviour("Spy", f'void Start() {{ Debug.Log("{chosen["quoted"]}"); }}'),
        **{name: text for name, text in chosen.items() if name.endswith(".cs")},
    }


def write_project(root: Path, **changes: str | None) -> None:
    chosen = {name: forms[0] for name, forms in CHOICES.items()} | changes
    for name, text in project_files(chosen).items():
        if text is None:
            (root / name).unlink(missing_ok=True)
        else:
            lay_out(root, {name: text})


def build(root: Path, **request: object) -> list[Outcome]:
    (project,) = find_projects([root])
    return sorted(build_project(project, Request()._replace(**request)), key=lambda outcome: outcome.path)


def results(outcomes: list[Outcome]) -> list[object]:
    return [(path, result.diagnostics, result.behaviours, result.programs) for path, result, _ in outcomes]


@pytest.mark.parametrize(
    ("parts", "fails"),
    [(2 * [part for part in CHOICES if part not in MISTAKES], False), ([*CHOICES, *(4 * MISTAKES)], True)],
    ids=["sound", "with mistakes"],
)
def test_random_edits_give_what_a_clean_build_gives(tmp_path: Path, parts: list[str], fails: bool) -> None:
    """Every other build keeps its compiler, as `--watch` does."""
    chance, compilers = random.Random(5), Compilers()
    changes: dict[str, str | None] = {}
    reused: list[Outcome] = []
    write_project(tmp_path)
    build(tmp_path)
    for number, part in enumerate(chance.sample(parts, len(parts))):
        current = changes.get(part, CHOICES[part][0])
        changes[part] = chance.choice([form for form in CHOICES[part] if form != current])
        write_project(tmp_path, **changes)
        cached = build(tmp_path, compilers=compilers if number % 2 else None)
        assert results(cached) == results(build(tmp_path, use_cache=False)), part
        assert fails or not any(outcome.result.failed for outcome in cached), part
        reused += (outcome for outcome in cached if outcome.was_cached)
    assert len(reused) > 100
    assert any(outcome.result.failed for outcome in reused) == fails


def test_an_error_is_kept_until_a_declaration_changes(tmp_path: Path) -> None:
    def door_after(**changes: str | None) -> tuple[bool, bool]:
        write_project(tmp_path, mistake="Moodd mood;", **changes)
        (door,) = (outcome for outcome in build(tmp_path) if outcome.path == "Door.cs")
        (error,) = (item for item in door.result.diagnostics if item.code == "CS0246")
        return door.was_cached, "'Mood'" in error.hint

    assert door_after() == (False, False)
    assert door_after(**{"lamp body": "70"}) == (True, False)
    assert door_after(**{"Mood.cs": "enum Mood { Calm }"}) == (False, True)


@pytest.mark.parametrize(
    ("part", "rebuilt"),
    [
        ("lamp body", ["Lamp.cs"]),
        ("lamp member", ["Lamp.cs"]),
        ("base body", ["Base.cs", "Door.cs"]),
        ("constant", ["Door.cs", "Limits.cs"]),
        ("parameter", ["Door.cs", "Lamp.cs"]),
        ("lamp rival", ["Door.cs", "Lamp.cs"]),
        ("quoted", ["Door.cs", "Spy.cs"]),
        ("Helpers.cs", ["Helpers.cs"]),
        ("Stray.cs", ["Spy.cs", "Stray.cs"]),
    ],
)
def test_an_edit_rebuilds_only_what_depends_on_it(tmp_path: Path, part: str, rebuilt: list[str]) -> None:
    without_warning = {"lamp header": "// OnPlayerJoinde\n"}
    write_project(tmp_path, **without_warning)
    build(tmp_path)
    write_project(tmp_path, **without_warning, **{part: CHOICES[part][1]})
    assert [outcome.path for outcome in build(tmp_path) if not outcome.was_cached] == rebuilt


@pytest.mark.parametrize(
    "newcomer",
    [behaviour("Sender", "public Logger logger; void Start() { logger.Log((1, 2)); }"), "enum Weather { Drizzle }"],
    ids=["behaviour", "enum"],
)
def test_a_program_that_prints_any_object_learns_of_a_new_file(tmp_path: Path, newcomer: str) -> None:
    logger = behaviour("Logger", 'public void Log(object o) { Debug.Log(o); Debug.Log($"{o:F}"); }')
    lay_out(tmp_path, {"Logger.cs": logger, "Mood.cs": "enum Mood { Calm }", "Quiet.cs": behaviour("Quiet")})
    before = results(build(tmp_path))
    lay_out(tmp_path, {"New.cs": newcomer})
    after = build(tmp_path)
    assert results(after) == results(build(tmp_path, use_cache=False))
    assert (results(after)[0] != before[0], after[-1].was_cached) == (True, True)


SEND = 'udon.SendCustomNetworkEvent(VRC.Udon.Common.Interfaces.NetworkEventTarget.All, "_Ring");'
CALLABLE = "VRC.SDK3.UdonNetworkCalling.NetworkCallableAttribute"
TEXT = 'public override string ToString() => "lamp";'
EQUALS = "public override bool Equals(object other) => true; public override int GetHashCode() => 1;"
INDEXER, METHOD = "public int this[int i] => i;", "public void Dim(int i) { }"
CONDITIONAL = """
    public static int First() { int[] a = { 1 }; Change(a); return a[0]; }
    [System.Diagnostics.Conditional("LOUD")] static void Change(int[] a) { a[0] = 2; }"""
LINE = """
    public static int First() => Line();
    static int Line([System.Runtime.CompilerServices.CallerLineNumber] int line = 0) => line;"""
CONSTRUCTED = "static Lamp() { } static readonly int One = 1; public static int First() => One;"
SUPPLIER = "public int[] Get() => Tables.Sizes;"


def lamp(members: str, base: str = "TsukimiBehaviour") -> str:
    return behaviour("Lamp", members, base)


# The members of Door, and Lamp.cs before and after an edit to something that Door does not name.
DISTANT_EDITS = {
    "a syntax error in a static method": ("Lamp lamp;", lamp("static void F() { }"), lamp("static void F() { ( }")),
    "a syntax error in a generic method": (
        "Lamp lamp; void Start() { lamp.F<int>(); }",
        lamp("public void F<T>() { }"),
        lamp("public void F<T>() { Debug.Log(1) }"),
    ),
    "a faulty directive": ("Lamp lamp;", lamp(""), "#error unfinished\n" + lamp("")),
    "a symbol": ("int first = Lamp.First();", lamp(CONDITIONAL), "#define LOUD\n" + lamp(CONDITIONAL)),
    "a line number": ("int first = Lamp.First();", lamp(LINE), "\n" + lamp(LINE)),
    "a field of a static constructor": (
        "void Start() { Debug.Log(Lamp.First()); }",
        lamp(CONSTRUCTED),
        lamp(CONSTRUCTED + "static readonly float Born = Time.time;"),
    ),
    "a first static field": (
        "Lamp lamp; void Start() { lamp.Get()[0] = 2; }",
        lamp(SUPPLIER),
        lamp(SUPPLIER + "static readonly int One = 1;"),
    ),
    "a moved indexer": ("Lamp lamp; void Start() { lamp.Dim(1); }", lamp(INDEXER + METHOD), lamp(METHOD + INDEXER)),
    "the base of an override": ("public string F(Component c) => c.ToString();", lamp(TEXT), lamp(TEXT, "object")),
    "the parameter of an override": (
        "public bool F(Component c) => c.Equals(this);",
        lamp(EQUALS),
        lamp("public void Greet(int other) { }" + EQUALS),
    ),
    "the base of a network event": (
        f"VRC.Udon.UdonBehaviour udon; void Start() {{ {SEND} }}",
        *(lamp(f"[{CALLABLE}] public void _Ring() {{ }}", base) for base in ("TsukimiBehaviour", "object")),
    ),
    "an aliased attribute": (
        f"VRC.Udon.UdonBehaviour udon; void Start() {{ {SEND} }}",
        *(f"using Remote = {CALLABLE};" + lamp(f"{mark} public void _Ring() {{ }}") for mark in ("", "[Remote]")),
    ),
    "a name outside ASCII": ("void Updat\u00e9() { }", lamp(""), lamp("// Updat\u00e9 is meant.")),
}


@pytest.mark.parametrize("edit", DISTANT_EDITS)
def test_a_distant_edit_reaches_the_result_that_it_changes(tmp_path: Path, edit: str) -> None:
    members, before, after = DISTANT_EDITS[edit]
    tables = "static class Tables { public static readonly int[] Sizes = { 1 }; }"
    lay_out(tmp_path, {"Door.cs": behaviour("Door", members), "Lamp.cs": before, "Tables.cs": tables})
    door_before = results(build(tmp_path))[0]
    lay_out(tmp_path, {"Lamp.cs": after})
    clean = results(build(tmp_path, use_cache=False))
    assert clean[0] != door_before
    assert results(build(tmp_path)) == clean


@pytest.mark.parametrize(
    ("bell", "errors"),
    [
        ("class Bell : IRinger { public void Ring() { UnityEngine.Debug.Log(1) } }", ["CS1002"]),
        ("class Bell : IRinger { public int Ring() => 1; }", []),
        ("struct Bell : IRinger { Bell inner; public void Ring() { } }", []),
    ],
    ids=["syntax error", "missing member", "endless struct"],
)
def test_a_class_that_is_reached_only_by_dispatch_is_broken_and_mended(
    tmp_path: Path, bell: str, errors: list[str]
) -> None:
    door = behaviour("Door", "public void Take(IRinger ringer) { ringer.Ring(); }")
    lay_out(tmp_path, {"Door.cs": door, "IRinger.cs": "public interface IRinger { void Ring(); }", "Bell.cs": bell})
    (result,) = (outcome.result for outcome in build(tmp_path) if outcome.path == "Door.cs")
    assert ([item.code for item in result.diagnostics], len(result.programs)) == (errors, 0 if errors else 1)
    lay_out(tmp_path, {"Bell.cs": "class Bell : IRinger { public void Ring() { UnityEngine.Debug.Log(1); } }"})
    assert results(build(tmp_path)) == results(build(tmp_path, use_cache=False))


def test_commands_that_name_different_files_parse_nothing_again(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    """The Unity package names a large project's files in several commands."""
    write_project(tmp_path)
    commands = [("build", tmp_path / name, "-o", tmp_path / "out") for name in ("Door.cs", "Lamp.cs")]
    assert [tsukimi(*command).status for command in commands] == [0, 0]
    monkeypatch.delattr(Compiler, "tree")
    assert [tsukimi(*command).status for command in commands] == [0, 0]


def test_a_damaged_or_unwritable_cache_is_harmless(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    write_project(tmp_path / "project")
    clean = results(build(tmp_path / "project"))
    entries = [path for path in sorted((tmp_path / "cache").rglob("*")) if path.is_file()]
    for index, entry in enumerate(entries):
        data = entry.read_bytes()
        entry.write_bytes([data[: len(data) // 2], data.replace(b"s", b"z"), b"", entries[0].read_bytes()][index % 4])
    again = build(tmp_path / "project")
    assert (results(again), any(outcome.was_cached for outcome in again)) == (clean, False)
    monkeypatch.setenv(CACHE_VARIABLE, str(entries[0]))
    assert results(build(tmp_path / "project")) == clean


def test_several_processes_give_what_one_gives(tmp_path: Path) -> None:
    write_project(tmp_path)
    assert results(build(tmp_path, use_cache=False, processes=2)) == results(build(tmp_path, use_cache=False))


def test_help_is_started_for_little_source_that_is_slow(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    write_project(tmp_path)
    alone = results(build(tmp_path, use_cache=False, processes=1))
    workers: list[Worker] = []
    monkeypatch.setattr("tsukimi.project.build.time", SimpleNamespace(monotonic=count(step=0.6).__next__))
    monkeypatch.setattr("tsukimi.project.build._usable_cores", lambda: 2)
    monkeypatch.setattr("tsukimi.project.parallel.Worker", lambda: workers.append(Worker()) or workers[-1])
    assert (results(build(tmp_path, use_cache=False)), len(workers)) == (alone, 1)


def test_the_parts_of_a_partial_class_go_to_one_process(tmp_path: Path) -> None:
    parts = {f"Door.{number}.cs": behaviour("Door").replace("class", "partial class") for number in range(4)}
    lay_out(tmp_path, parts)
    first, *others = (outcome.result.programs[0] for outcome in build(tmp_path, use_cache=False, processes=2))
    assert [program is first for program in others] == [True] * 3


def test_a_dead_worker_leaves_its_files_to_the_parent(tmp_path: Path) -> None:
    write_project(tmp_path)
    (project,) = find_projects([tmp_path])
    pending = build_project(project, Request(use_cache=False, processes=2))
    outcomes = [next(pending)]
    (worker,) = (child for child in psutil.Process().children() if "serve()" in " ".join(child.cmdline()))
    worker.kill()
    outcomes += pending
    assert results(sorted(outcomes, key=lambda outcome: outcome.path)) == results(build(tmp_path, use_cache=False))
