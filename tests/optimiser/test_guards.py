"""A specialised nest gives what the plain one does, whatever happens to its sizes and arrays."""

import pytest

from tests import harness
from tsukimi.project.compile import Generation, compile_file

BLUR = """
public int width = 6, height = 5;
public int[] source, target;
public int turns;
public void Init() {
    source = new int[width * height]; target = new int[width * height];
    for (int i = 0; i < source.Length; i++) source[i] = i * i % 11;
}
public void Step() {
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            target[y * width + x] = source[y * width + (x + 1) % width] + source[(y + 1) % height * width + x];
            turns++;
        }
}
public void Alias() { target = source; }
public void Shorten() { target = new int[17]; }
public void Lengthen() { target = new int[40]; }
public void Drop() { source = null; }
public void Narrow() { width = 5; }
public void Report() { int h = turns; foreach (int v in target) h = h * 31 + v; Debug.Log(h); }
"""


def blurred(width, height, steps, aliased=False, length=None):
    source = [i * i % 11 for i in range(30)]
    target = source if aliased else [0] * (length or 30)
    total = 0
    for _ in range(steps):
        for y in range(height):
            for x in range(width):
                target[y * width + x] = source[y * width + (x + 1) % width] + source[(y + 1) % height * width + x]
                total += 1
    for value in target:
        total = (total * 31 + value + 2**31) % 2**32 - 2**31
    return [str(total)]


def test_the_nest_is_specialised():
    (built,) = compile_file(harness.prepare(BLUR), "Test.cs", Generation(2)).programs
    assert any("width == 6" in text and "target.Length == 30" in text for *_, text in built.remarks)
    assert any(text == "unrolled in full" for *_, text in built.remarks)


@pytest.mark.parametrize(
    ("change", "log"),
    [
        ([], blurred(6, 5, 2)),
        (["Alias"], blurred(6, 5, 2, aliased=True)),
        (["Lengthen"], blurred(6, 5, 2, length=40)),
        (["Narrow"], blurred(5, 5, 2)),
    ],
)
def test_guards_that_fail(change, log):
    harness.check_run(BLUR, log, calls=["Init", *change, "Step", "Step", "Report"])


@pytest.mark.parametrize("level", harness.LEVELS)
@pytest.mark.parametrize(("change", "extern", "turns"), [("Shorten", "__Set__", 17), ("Drop", "__Get__", 0)])
def test_a_halt_in_the_middle_leaves_what_was_done_so_far(level, change, extern, turns):
    sources = {
        "Watcher.cs": """using UnityEngine; public class Watcher : Tsukimi.TsukimiBehaviour {
            public Test other;
            public void Go() { other.Init(); other.SendCustomEvent(change); other.Step(); Debug.Log(other.turns); }
        }""".replace("change", f'"{change}"'),
        "Test.cs": harness.whole_file(BLUR),
    }
    outcome = harness.run(sources, level=level, calls=["Go"])
    assert extern in outcome.halt
    assert outcome.log == [str(turns)]


@pytest.mark.parametrize(("event", "log"), [("Step", ["36 12", "36 18"]), ("Shrink", ["17 8"])])
def test_reentry_in_the_middle_of_a_nest(event, log):
    source = f"""
        public int size = 3; int[] cells = {{ 0, 1, 2, 3, 4, 5, 6, 7, 8 }}; int visits; bool sent;
        public void Shrink() {{ size = 2; cells[3] = 10; visits += 3; }}
        public void Step() {{
            int sum = 0;
            for (int y = 0; y < size; y++) {{
                for (int x = 0; x < size; x++) {{ sum += cells[y * 3 + x]; visits++; }}
                if (!sent) {{ sent = true; SendCustomEvent("{event}"); }}
            }}
            Debug.Log(sum + " " + visits);
        }}"""
    harness.check_run(source, log, calls=["Step"])


@pytest.mark.parametrize(
    "reach",
    [
        "int[] Leak() => table; public void Poke() { Leak()[1] = 50; }",
        "public int[] window; public void Poke() { window = table; window[1] = 50; }",
        'public void Poke() { ((int[])GetProgramVariable("table"))[1] = 50; }',
        "public void Poke() { SetProgramVariable(nameof(table), new[] { 1, 50, 3 }); }",
        "public Test twin; public void Poke() { twin = this; twin.table[1] = 50; }",
        "object[] shelf = new object[1]; public void Poke() { shelf[0] = table; ((int[])shelf[0])[1] = 50; }",
        "public void Poke() { Array.Copy(new[] { 50 }, 0, table, 1, 1); }",
        "public void Poke() { Buffer.SetByte(table, 4, 50); }",
        'public void Poke() { int.TryParse("50", out table[1]); }',
    ],
)
def test_a_private_table_that_is_reached_another_way(reach):
    source = f"""int[] table = {{ 1, 2, 3 }}; {reach}
        public void Sum() {{ int sum = 0; for (int i = 0; i < 3; i++) if (table[i] > 0) sum += table[i] % 64;
            Debug.Log(sum); }}"""
    harness.check_run(source, ["6", "54"], calls=["Sum", "Poke", "Sum"])


def test_rows_that_are_shared_are_not_taken_to_be_distinct():
    source = """int[][] rows;
        public void Init() { rows = new int[4][]; int[] row = new int[8]; for (int y = 0; y < 4; y++) rows[y] = row; }
        public void Step() {
            for (int y = 1; y < 4; y++) for (int x = 0; x < 8; x++) rows[y][x] += rows[0][x] + 1;
            Debug.Log(rows[0][7]);
        }"""
    harness.check_run(source, ["7"], calls=["Init", "Step"])


OFFSETS = """
public int side = 6; public int[] cells = new int[64]; int[] offsets;
public void Init() { offsets = new[] { -1, 1, -side, side }; for (int i = 0; i < 64; i++) cells[i] = i * i; }
public void Widen() { side = 7; }
public void Step() {
    int sum = 0;
    for (int i = 8; i < 40; i++) for (int k = 0; k < offsets.Length; k++) sum += cells[i + offsets[k]];
    Debug.Log(sum);
}
"""


@pytest.mark.parametrize(("calls", "side"), [(["Init"], 6), (["Init", "Widen"], 6), (["Widen", "Init"], 7)])
def test_a_table_of_offsets_is_tested_and_not_assumed(calls, side):
    (built,) = harness.build(OFFSETS)
    assert any("the elements of offsets" in text for *_, text in built.remarks)
    total = sum((i + offset) ** 2 for i in range(8, 40) for offset in (-1, 1, -side, side))
    harness.check_run(OFFSETS, [str(total)], calls=[*calls, "Step"])


def test_a_loop_that_only_repeats_a_nest_leaves_it_the_budget():
    source = """public int n = 300; public int[] a = new int[300];
        public void Step() { for (int pass = 0; pass < 4; pass++)
            for (int i = 1; i < n; i++) a[i] += a[i - 1] + 1; }"""
    (built,) = harness.build(source)
    outer, inner = (text for _, _, text in sorted(built.remarks) if "unrolled" in text)
    assert (outer, inner) == ("not unrolled in full: that would save little", "unrolled in full")
