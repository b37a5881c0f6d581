"""Which tests `tsukimi test` finds, what it writes, and what a build keeps of them."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.commands import contents, lay_out, tsukimi
from tests.testing.running import USINGS, run_tests, subject

PASSING = "[TsukimiTest] void Passes() { Assert.IsTrue(true); }"


def part(members: str, name: str = "Subject") -> str:
    return f"{USINGS} public partial class {name} {{\n{members}\n}}\n"


def test_paths_and_patterns_select_the_tests(folder: Path) -> None:
    files = {
        "Subject.cs": subject("public Other other;"),
        "Subject.Tests.cs": part(f"{PASSING} [TsukimiTest] void Fails() {{ Assert.Fail(); }}"),
        "Other.cs": subject(PASSING, "Other"),
        "Broken.cs": subject("int x = nothing;", "Broken"),
    }
    lay_out(folder, files)
    for _ in ("compiled", "from the cache"):
        assert list(run_tests(folder, ".").cases) == ["Other.Passes", "Subject.Passes", "Subject.Fails"]
    for named in ("Subject.cs", "Subject.Tests.cs"):
        assert list(run_tests(folder, named).cases) == ["Subject.Passes", "Subject.Fails"]
    run = run_tests(folder, ".", "-k", "subject.pass")
    assert (run.status, list(run.cases)) == (0, ["Subject.Passes"])
    assert "1 passed, 0 failed" in run.err
    assert run_tests(folder, ".", "-k", "Absent").status == run_tests(folder, "Broken.cs").status == 2


def test_an_edit_is_seen_through_the_cache(folder: Path) -> None:
    test = "public Other other; [TsukimiTest] void T() { Assert.AreEqual(1, other.Get()); }"
    for value, status in ((1, 0), (2, 1)):
        lay_out(folder, {"Subject.cs": subject(test), "Other.cs": subject(f"public int Get() => {value};", "Other")})
        assert run_tests(folder, "Subject.cs").status == status


def test_a_compile_error_fails_the_run_and_spares_other_tests(folder: Path) -> None:
    broken = subject("[TsukimiTest] void T() { nothing(); }", "Broken")
    wired = subject(f"public Broken broken; {PASSING}", "Wired")
    lay_out(folder, {"Subject.cs": subject(PASSING), "Broken.cs": broken, "Wired.cs": wired})
    run = run_tests(folder, ".")
    assert (run.status, run.cases["Subject.Passes"]) == (1, [])
    assert "Broken.cs(2,26): error CS0103" in run.out
    assert "CS0103" in run.cases["compilation.compiles"][0]


@pytest.mark.parametrize(
    ("members", "code"),
    [
        ("[TsukimiTest] void T(int seed) { }", "TUKI1130"),
        ("[TsukimiTest(seeds: 2)] void T() { }", "TUKI1130"),
        ("[TsukimiTest] void T<U>() { }", "TUKI1130"),
        ("[TsukimiTest] void Start() { }", "TUKI1130"),
        ("[CostLimit(1, 1)] void T() { }", "TUKI1130"),
        ("class Inner { Inner(int n) { } [TsukimiTest] void T() { } }", "TUKI1130"),
        ("[TsukimiTest(seeds: 0)] void T(int seed) { }", "for `seeds`"),
        ("[TsukimiTest(steps: 5)] void T() { }", "for `maxSteps`"),
        ("[TsukimiTest] int field;", "CS0592"),
        ("struct S { } [TsukimiTest] void T() { Mimic.Make<S>(); }", "TUKI1081"),
    ],
)
def test_mistaken_tests_are_refused(folder: Path, members: str, code: str) -> None:
    lay_out(folder, {"Subject.cs": subject(members)})
    run = run_tests(folder, ".")
    assert (run.status, code in run.out) == (1, True), run.out


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_tests_leave_no_trace_in_a_build(folder: Path, level: str) -> None:
    def built(files: dict[str, str]) -> dict[str, bytes]:
        lay_out(folder, files)
        assert tsukimi("build", ".", level).status == 0
        return contents(folder / "build")

    members = "int[] table = { 1, 2 }; public int Get(int n) => table[n]; int Hidden() => 1;"
    plain = built({"Subject.cs": subject(members)})
    tests = """[TsukimiTest] public void T() { Mimic.Join(); Helper(this); }
        void Helper(Subject other) { Assert.AreEqual(other.table[0], other.Hidden()); }"""
    assert built({"Subject.cs": subject(f"{members}\n{tests}")}) == plain
    apart = part(f"{tests} public int spy; public void Reset(int n) {{ Mimic.Step(n); }}")
    files = {"Subject.cs": subject(members), "Subject.Tests.cs": apart, "Fake.Tests.cs": subject("", "Fake")}
    assert built(files) == plain
    assert run_tests(folder, ".", level).cases == {"Subject.T": []}


def test_assert_halts_a_built_program(folder: Path) -> None:
    members = 'public int n; void Start() { Assert.AreEqual(0, n, "why"); Debug.Log("after"); }'
    lay_out(folder, {"Subject.cs": subject(members)})
    assert tsukimi("run", "Subject.cs")[:2] == (0, "after\n")
    status, out, err = tsukimi("run", "Subject.cs", "--set", "n=3")
    assert (status, out) == (3, "")
    assert "Assert.AreEqual failed: expected 0, actual 3. why" in err
    assert tsukimi("build", ".", "-O0").status == 0
    assert 'EXTERN, "Tsukimi' not in (folder / "build/Subject.uasm").read_text(encoding="utf-8")


def test_udonsharp_tests_can_hide_from_unity(folder: Path) -> None:
    test = "[TsukimiTest] void %s() { Assert.AreEqual(1, secret); }"
    files = {
        "Assets/Door.cs": "public partial class Door : UdonSharp.UdonSharpBehaviour { int secret = 1; }",
        "Assets/Tests~/Door.Tests.cs": part(test % "InFolder", "Door"),
        "Assets/Door.More.cs": f"#if TSUKIMI_TESTS\n{part(test % 'UnderSymbol', 'Door')}#endif\n",
    }
    lay_out(folder, files)
    for named in (".", "Assets/Tests~", "Assets/Door.cs"):
        assert run_tests(folder, named).cases == {"Door.UnderSymbol": [], "Door.InFolder": []}


def test_the_users_text_stays_text(folder: Path) -> None:
    text = r"</failure>]]>&\u001b[2J\0\ud800é😀"
    lay_out(
        folder, {"Subject.cs": subject(f'[TsukimiTest] void T() {{ Debug.Log("{text}"); Assert.Fail("{text}"); }}')}
    )
    run = run_tests(folder, ".")
    shown = "</failure>]]>&\\u001b[2J\\u0000\ufffdé😀"
    assert run.cases["Subject.T"][0] == f"Assert.Fail: {shown}"
    root = ElementTree.parse(folder / "report.xml").getroot()
    assert (root.findtext(".//system-out"), root.get("tests"), root.get("failures")) == (shown, "1", "1")
    assert "\x1b" not in run.out


def test_coverage_is_true_to_the_source(folder: Path) -> None:
    """Each line's comment says how often it runs, although the optimiser would fold nearly all of it."""
    members = """static readonly int start = Three();
        static int Three() => 3; // 1
        int Sum(int n) {
            int total = start; // 1
            int unassigned;
            for (int i = 0; i < n; i++) { // 1
                if (i == 0) // 4
                    continue; // 1
                else if (i > 100) // 3
                    break; // 0
                total += i; // 3
            }
            return total; // 1
        }
        void NeverCalled() {
            Debug.Log(1); // 0
        }
        [TsukimiTest, CostLimit(externs: 5)] void T() { Assert.AreEqual(9, Sum(4)); }"""
    files = {"Subject.cs": subject(members), "Untested.cs": subject("void Start() { Debug.Log(1); } // 0", "Untested")}
    lay_out(folder, {**files, "Untested.Tests.cs": part("void Helper() { Debug.Log(1); }", "Untested")})
    assert run_tests(folder, ".", "--lcov", "out/lcov.info").status == 0
    records = []
    for name, text in files.items():
        counts = {number: int(line[-1]) for number, line in enumerate(text.split("\n"), 1) if "//" in line}
        lines = [f"DA:{number},{count}" for number, count in counts.items()]
        hit = sum(map(bool, counts.values()))
        records += ["TN:", f"SF:{name}", *lines, f"LF:{len(counts)}", f"LH:{hit}", "end_of_record"]
    assert (folder / "out/lcov.info").read_text(encoding="utf-8").splitlines() == records
