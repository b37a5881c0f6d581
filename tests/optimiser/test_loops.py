"""Each loop transformation fires where it should, and keeps the result where its assumptions fail."""

import pytest

from tests import harness
from tsukimi.ir.text import format_function


def passes_that_changed(source, entry):
    changed, before = set(), [""]

    def observe(stage, module):
        (text,) = [format_function(function) for function in module.functions if function.export == entry]
        if text != before[0]:
            changed.add(stage)
        before[0] = text

    harness.build(source, observer=observe)
    return changed


def agreed(source, **options):
    """The outcome that all levels give."""
    compilation = harness.prepare(source)
    plain, *optimised = [harness.run(compilation, level=level, **options) for level in harness.LEVELS]
    for outcome in optimised:
        assert outcome.log == plain.log
        assert (outcome.halt or "").split("\n")[:1] == (plain.halt or "").split("\n")[:1]
    return plain


REPORT = "public void Report() { int h = 0; foreach (var v in b) h = h * 31 + (int)(v * 16); Debug.Log(h); }"
INTEGERS = f"""public int n = 24; public int[] a = new int[24], b = new int[24];
void Start() {{ for (int i = 0; i < a.Length; i++) a[i] = i * i % 17; }} {REPORT}"""
FLOATS = INTEGERS.replace("int[]", "float[]").replace("new int", "new float").replace("% 17", "/ 7f")


@pytest.mark.parametrize(
    ("name", "members", "step"),
    [
        ("array-loops", INTEGERS, "for (int i = 0; i < n - 1; i++) b[i] = a[i + 1];"),
        ("tabulate", INTEGERS, "for (int i = 0; i < n; i++) b[i] = (a[i] & 15) * 7 / 3 + 1;"),
        ("tabulate", INTEGERS, "for (int i = 0; i < n; i++) { int v = a[i] & 7; if (v == 2 || v > 5) b[i] += i; }"),
        ("partial-sums", INTEGERS, "for (int i = 2; i < n - 2; i++) b[i] = a[i-2] + a[i-1] + a[i] + a[i+1] + a[i+2];"),
        (
            "vectorise",
            FLOATS,
            "for (int i = 0; i < n; i++) { float v = a[i]; b[i] = (v * v - v) * (v + 3f) / 7f + v; }",
        ),
        ("choices", INTEGERS, "int k = a[5]; for (int i = 0; i < k * 3; i++) b[i] += k > 3 ? k * 2 : n + 1;"),
        ("reassociate", INTEGERS, "int k = a[5]; for (int i = 0; i < k * 3; i++) b[i] = a[i] + k + n;"),
        (
            "checked-loads",
            INTEGERS,
            "int[] t = { 1, n }; int k = a[1]; for (int i = 0; i < n; i++) if (i != k) b[i] = t[k];",
        ),
    ],
)
def test_pass_fires_and_keeps_the_result(name, members, step):
    source = f"{members} public void Step() {{ {step} }}"
    assert name in passes_that_changed(source, "Step")
    assert agreed(source, calls=["Step", "Step", "Report"]).log not in ([], ["0"])


@pytest.mark.parametrize(
    ("name", "members", "step"),
    [
        ("array-loops", INTEGERS, "for (int i = 0; i < n - 1; i++) b[i] = a[i + 1] + 1;"),
        ("array-loops", INTEGERS, "int i = 0; for (; i < a[3]; i++) b[i] = a[i]; b[0] = i;"),
        ("tabulate", INTEGERS, "for (int i = 0; i < n; i++) b[i] = (a[i] & 4095) * 7 / 3 + 1;"),
        ("tabulate", INTEGERS, "for (int i = 0; i < n; i++) b[i] = (int)(Mathf.Sin(a[i] & 15) * 9);"),
        ("partial-sums", FLOATS, "for (int i = 2; i < n - 2; i++) b[i] = a[i-2] + a[i-1] + a[i] + a[i+1] + a[i+2];"),
        ("vectorise", FLOATS, "float v = 1; for (int i = 0; i < n; i++) b[i] = v = (v * v - a[i]) / (v + 300f);"),
        ("choices", INTEGERS, "int k = a[5]; for (int i = 0; i < k * 3; i++) b[i] += k > 30 ? n / (k - 8) : n;"),
        ("reassociate", FLOATS, "float k = a[5]; for (int i = 0; i < k * 3; i++) b[i] = a[i] + k + 0.1f;"),
        (
            "checked-loads",
            INTEGERS,
            "int k = a[2]; for (int i = 0; i < n; i++) if (i != k) b[i] = b[k] + ++a[k];",
        ),
    ],
)
def test_pass_leaves_alone(name, members, step):
    source = f"{members} public void Step() {{ {step} }}"
    assert name not in passes_that_changed(source, "Step")
    assert agreed(source, calls=["Step", "Step", "Report"]).log not in ([], ["0"])


def test_code_that_only_runs_at_start_up_gets_no_table():
    source = "public int[] a = new int[9]; void Start() { for (int i = 0; i < 9; i++) a[i] = (a[i] & 15) * 7 / 3 + 1; }"
    assert "tabulate" not in passes_that_changed(source, "_start")


def test_a_long_chain_of_tests_ends_in_the_right_arm():
    arms = "".join(f"if (v == {key}) b[i] = {key * key}; else " for key in range(60))
    step = f"for (int i = 0; i < n; i++) {{ int v = a[i] * 5 & 63; {arms} b[i] = -1; }}"
    source = f"{INTEGERS} public void Step() {{ {step} }}"
    assert agreed(source, calls=["Step", "Report"]).log not in ([], ["0"])


def test_a_nest_with_too_many_turns_still_has_its_inner_loop_unrolled():
    source = """public int[] a = new int[8];
        public void Step() { for (int y = 0; y < 30000; y++)
            for (int x = 0; x < 20; x++) a[x & 7] += y; }"""
    (built,) = harness.build(source)
    outer, inner = (text for _, _, text in sorted(built.remarks) if "unrolled" in text)
    assert (outer, inner) == ("not unrolled in full: it has too many turns", "unrolled in full")


@pytest.mark.parametrize(
    "loop",
    [
        "for (int i = 1; i < n; i++) b[i] = b[i - 1];",
        "for (int i = 0; i < n - 1; i++) b[i] = b[i + 1];",
        "for (int i = n - 1; i > 0; i--) b[i] = b[i - 1];",
        "for (int i = n - 2; i >= 0; i--) b[i] = b[i + 1];",
        "for (int i = 3; i <= n - 4; i++) b[i + 2] = a[i];",
        "for (int i = 0; i < n; i++) { b[i] = a[i]; a[i] = 0; }",
        "for (int i = 0; i <= n; i++) b[i] = 0;",
        "for (int i = -1; i < n; i++) b[i] = a[i + 1];",
    ],
)
@pytest.mark.parametrize("setup", ["b = a;", "b = (int[])a.Clone();"])
def test_copying_loops_keep_their_direction_and_their_halts(loop, setup):
    source = f"{INTEGERS} public void Prepare() {{ {setup} }} public void Step() {{ {loop} }}"
    outcome = agreed(source, calls=["Prepare", "Step", "Report"])
    assert len(outcome.log) == (outcome.halt is None)


@pytest.mark.parametrize(
    ("header", "start", "limit", "turns"),
    [
        ("i < limit; i++", 2147483640, 2147483647, 7),
        ("i < limit; i++", -2147483648, -2147483646, 2),
        ("i <= limit; i++", -2147483648, -2147483648, 1),
        ("i > limit; i--", 2147483647, 2147483645, 2),
        ("i >= limit; i -= 3", 2147483647, 2147483647, 1),
        ("i < limit; i += 5", 3, 104, 21),
        ("i < limit; i++", 9, -2147483648, 0),
        ("i < limit; i += 800000000", -2147483648, 1000000000, 4),
        ("i > limit; i -= 2000000000", 2147483647, -1000000000, 2),
    ],
)
def test_partly_unrolled_loops_at_the_ends_of_the_range(header, start, limit, turns):
    source = f"""public int start, limit;
        public void Step() {{ int turns = 0; for (int i = start; {header}) turns++; Debug.Log(turns); }}"""
    assert agreed(source, calls=["Step"], fields={"start": start, "limit": limit}).log == [str(turns)]


def test_a_counter_that_wraps_is_not_taken_to_stay_positive():
    source = """public int limit = int.MaxValue;
        public void Step() { for (int i = 2147483640; i < limit; i += 5) if (i < 0) { Debug.Log(i); return; } }"""
    assert agreed(source, calls=["Step"]).log == ["-2147483646"]
