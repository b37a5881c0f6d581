"""Large inputs give the right result, and small ones that ask for too much are refused."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.large_inputs import SHAPES
from tests import harness
from tests.commands import behaviour, lay_out, tsukimi
from tsukimi.project.large_stack import on_large_stack


@pytest.mark.parametrize("name", SHAPES)
def test_a_large_program_runs(folder: Path, name: str) -> None:
    shape = SHAPES[name]
    size = min(shape.size, 1000 if name in ("else-if", "sum") else 400)
    lay_out(folder, {"A.cs": behaviour("A", shape.source(size))})
    assert tsukimi("run", "A.cs")[:2] == (0, f"{shape.value(size)}\n")


_CAPPED = """
import resource
resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from tsukimi.cli.main import main
main()
"""
_PAST_A_LIMIT = {
    "file": (lambda: "//" + "x" * (17 << 20), "TUKI1102"),
    "brackets": (lambda: f"int n = {'(' * 100_000}1{')' * 100_000};", "TUKI1101"),
    "depth": (lambda: f"int n; int F() => n{' + n' * 100_000};", "TUKI1101"),
    "constant": (lambda: 'const string s0 = "a";' + _doubling("const string s{1} = s{0} + s{0};"), "CS8095"),
    "tuple": (lambda: "void F(int t0) {" + _doubling("var t{1} = (t{0}, t{0});") + "}", "TUKI0105"),
    "struct": (lambda: "S60 all; struct S0 { int n; }" + _doubling("struct S{1} {{ S{0} a, b; }}"), "TUKI0104"),
    "array": (lambda: "int[] a = new int[2000000000]; void Start() { Debug.Log(a.Length); }", "134,217,728"),
}


def _doubling(template: str) -> str:
    return "".join(template.format(step, step + 1) for step in range(60))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
@pytest.mark.parametrize("name", _PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_under_a_cap(folder: Path, name: str) -> None:
    members, expected = _PAST_A_LIMIT[name]
    lay_out(folder, {"A.cs": behaviour("A", members())})
    finished = subprocess.run([sys.executable, "-c", _CAPPED, "run", "A.cs"], capture_output=True, encoding="utf-8")
    assert finished.returncode == (3 if name == "array" else 1)
    assert expected in finished.stderr


def test_constants_cannot_double_without_end() -> None:
    constants = " ".join(f"const string s{n + 1} = s{n} + s{n};" for n in range(60))
    assert harness.error_codes(f'const string s0 = "a"; {constants}') == ["CS8095"]


@pytest.mark.parametrize(
    "source",
    [
        "void F(int t0) { " + " ".join(f"var t{n + 1} = (t{n}, t{n});" for n in range(60)) + " }",
        "void G<T>(T x) { G((x, x)); } public void F() { G(1); }",
        "class K<T> { public K<(T, T)> n; } object F() => new K<int>()" + ".n" * 60 + ";",
    ],
    ids=["locals", "recursion", "members"],
)
def test_types_cannot_double_without_end(source: str) -> None:
    assert set(harness.error_codes(source)) == {"TUKI0105"}


def test_an_initialiser_that_allocates_much_waits_for_the_program_to_run() -> None:
    source = """public int[][] rows = Rows();
        static int[][] Rows() {
            var a = new int[5000][]; for (int i = 0; i < 5000; i++) a[i] = new int[1000000]; return a; }"""
    [program] = on_large_stack(lambda: harness.build(source, level=0))
    assert "SystemInt32Array.__ctor__" in program.assembly


def test_an_array_past_the_simulators_limit_halts() -> None:
    harness.check_run("int[] a = new int[2000000000]; void Start() { Debug.Log(a.Length); }", [], halts="134,217,728")


@pytest.mark.skipif(os.name == "nt", reason="it needs a device in the file system")
def test_an_endless_file_is_not_read(folder: Path) -> None:
    (folder / "A.uasm").symlink_to("/dev/zero")
    assert tsukimi("run", "A.uasm") == (2, "", "tsukimi: error: A.uasm is not a file\n")


def test_a_lack_of_memory_is_no_internal_error(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("tsukimi.project.compile.compile_file", lambda *_: bytes(1 << 60))
    lay_out(folder, {"A.cs": behaviour("A")})
    assert tsukimi("check", ".") == (2, "", "tsukimi: error: out of memory\n")
