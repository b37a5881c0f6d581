"""The binder accepts what Roslyn accepts, and gives Roslyn's code for each mistake."""

from pathlib import Path

import pytest

from tests.harness import error_codes
from tsukimi_diagnostics.catalogue import catalogue

_LINES = (Path(__file__).parent / "verdicts.txt").read_text(encoding="utf-8").splitlines()
_VERDICTS = [tuple(line.split(maxsplit=1)) for line in _LINES if line and not line.startswith("#")]


@pytest.mark.parametrize(("code", "source"), _VERDICTS)
def test_verdict_matches_roslyn(code: str, source: str) -> None:
    assert error_codes(source) == ([] if code == "ok" else [code])


def test_every_code_that_is_given_is_in_the_catalogue() -> None:
    assert {code for code, _ in _VERDICTS} - catalogue().keys() == {"ok"}


@pytest.mark.parametrize(
    ("code", "body"),
    [
        ("TUKI0001", "try { } finally { }"),
        ("TUKI0001", 'throw new Exception("no");'),
        ("TUKI0001", "string s = name ?? throw null;"),
        ("TUKI0001", "int i = checked(1 + name.Length);"),
        ("TUKI0001", "checked { }"),
        ("TUKI0001", "lock (this) { }"),
        ("TUKI0001", "var point = new { x = 1 };"),
        ("TUKI0101", "var side = Math.Cbrt(8);"),
        ("TUKI0101", "foreach (var item in (Array)new int[1]) { }"),
        ("TUKI0102", "dynamic value = 1; value.Anything();"),
        ("TUKI0108", "Func<int> one = () => 1; one();"),
        ("TUKI0108", "Debug.Log(M);"),
        ("TUKI0108", "Action action = M; action += M;"),
        ("TUKI0108", "var doubled = new int[0].Select(n => n * 2);"),
    ],
)
def test_refusal_is_reported_once(code: str, body: str) -> None:
    assert error_codes(f"void M() {{ {body} }}") == [code]


@pytest.mark.parametrize(
    "body",
    [
        "return " + " + ".join(["n"] * 5000) + ";",
        "".join(f"if (n == {i}) return {i}; else " for i in range(1000)) + "return 0;",
        "int[] a = {" + ", ".join(map(str, range(10000))) + "}; return a[n];",
    ],
    ids=["sum", "else-if chain", "initialiser"],
)
def test_long_code_binds(body: str) -> None:
    assert error_codes(f"int M(int n) {{ {body} }}") == []
