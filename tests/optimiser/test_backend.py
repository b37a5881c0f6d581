"""Slots, frames and the assembly text."""

import pytest

from tests import harness
from tsukimi_runtime import manifest
from tsukimi_runtime.assembler import assemble


def test_fields_are_read_and_written_in_place():
    (built,) = harness.build("public int a, b, c; void Start() { a = a * b + c; c++; }")
    assert "COPY" not in built.assembly


def test_an_old_value_survives_the_store_to_its_field():
    source = 'public int a = 3, b = 4; void Start() { int old = a; a = b * 2; b = old; Debug.Log(old + " " + a + b); }'
    harness.check_run(source, ["3 83"])


def test_values_that_rotate_in_a_loop():
    source = """public int n = 5;
        void Start() { int a = 1, b = 2, c = 3; while (n-- > 0) { int t = a; a = b; b = c; c = t; }
            Debug.Log($"{a}{b}{c}"); }"""
    harness.check_run(source, ["312"])


def test_mutual_recursion_keeps_locals_of_every_kind():
    source = """
        string Even(int n, Vector3 v, bool flag) => n == 0 ? "" : Odd(n - 1, v * 2) + (flag ? "e" : "E") + v.x + n;
        string Odd(int n, Vector3 v) { string mine = "o" + n; return n == 0 ? mine : Even(n - 1, v, n > 2) + mine; }
        void Start() { Debug.Log(Even(4, Vector3.one, false)); }"""
    harness.check_run(source, ["o1e22o3E14"])


def test_a_shared_method_is_reentered_through_another_event():
    source = """int depth;
        int Work(int n) { int mine = n * 10; if (depth++ < 2) SendCustomEvent(n == 1 ? "Second" : "First");
                          for (int i = 0; i < n; i++) { mine += depth; Debug.LogWarning(mine * mine - i); }
            return mine + n; }
        public void First() { int before = depth; Debug.Log(Work(1) + ":" + before); }
        public void Second() { int before = depth; Debug.Log(Work(2) + ":" + before); }"""
    harness.check_run(source, ["14:2", "28:1", "14:0"], calls=["First"])


@pytest.mark.parametrize(
    "keys", [range(12), range(-6, 6), range(100, 140, 3), range(-9000, 9000, 1500), [2**31 - 1, 5]]
)
def test_switches_of_every_shape(keys):
    cases = " ".join(f"case {key}: return {position};" for position, key in enumerate(keys))
    probes = sorted({n for key in keys for n in (key - 1, key, key + 1) if n < 2**31} | {-(2**31), 2**31 - 1})
    source = f"""public int[] probes = {{ {", ".join(map(str, probes))} }};
        int Find(int n) {{ switch (n) {{ {cases} }} return -1; }}
        void Start() {{ foreach (int n in probes) Debug.Log(Find(n)); }}"""
    harness.check_run(source, [str(list(keys).index(n) if n in keys else -1) for n in probes])


def test_constants_without_a_literal_reach_the_vm():
    source = r"""public string quoted = "say \"\\n\"\t#"; public double tenth = 0.1; public long big = 1L << 40;
        public float tiny = 1e-42f, nan = float.NaN; public int least = int.MinValue; public bool yes = true;
        void Start() { Debug.Log($"{quoted} {tenth == 0.1} {big} {tiny == 1e-42f} {nan} {least} {yes}"); }"""
    harness.check_run(source, ['say "\\n"\t# True 1099511627776 True NaN -2147483648 True'])


def test_the_same_source_gives_the_same_bytes():
    source = """public int n = 9; int[] a = new int[9]; public void Step() { for (int i = 1; i < n;
            i++) a[i] += a[i - 1] % 5; }"""
    first, second = (harness.build(source)[0] for _ in range(2))
    assert (first.assembly, first.manifest) == (second.assembly, second.manifest)
    assert assemble(first.assembly, manifest.loads(first.manifest)).heap_size == first.heap_size


def test_a_row_of_a_table_gets_no_slot_of_a_type_that_the_assembler_cannot_name():
    source = """struct Binding { public KeyCode key; public int action; } public int n;
        Binding[] bindings = { new Binding { key = KeyCode.A } };
        KeyCode[][] rows = { new[] { KeyCode.B } };
        void Start() { Debug.Log(bindings[n].key + " " + rows[0][n]); }"""
    (built,) = harness.build(source)
    assert "%UnityEngineKeyCodeArray" not in built.assembly
    harness.check_run(source, ["A B"])
