"""Which externs lowering emits, and how many."""

import json
import lzma
from pathlib import Path

import pytest

from tests import harness
from tests.case_files import read_cases
from tsukimi.ir.model import Extern, Module, Op
from tsukimi.ir.verify import verify
from tsukimi.lowering.program import lower_behaviour
from tsukimi.syntax.source import DiagnosticBag


def lower(source: harness.Source) -> list[Module]:
    compilation = harness.prepare(source)
    behaviours = [item for tree in compilation.trees.values() for item in compilation.checker.check_file(tree.file)[0]]
    assert behaviours, harness.diagnose(source)
    modules = [lower_behaviour(compilation.checker, behaviour, DiagnosticBag()) for behaviour in behaviours]
    for module in modules:
        verify(module, "lowering")
    return modules


def externs_of(module: Module) -> list[Extern]:
    return [instr.target for function in module.functions for instr in function.instructions() if instr.op is Op.EXTERN]


def test_every_extern_of_the_cases_is_in_the_list(extern_list_path: Path) -> None:
    data = extern_list_path.read_bytes()
    types = json.loads(lzma.decompress(data) if extern_list_path.suffix == ".xz" else data)["types"]
    counts = {name: len(item["parameters"]) for type in types.values() for name, item in type["externs"].items()}
    files = sorted((Path(__file__).parents[1] / "cases" / "lowering").glob("*.test"))
    cases = [case for path in files for case in read_cases(path) if "errors" not in case.sections]
    emitted = {extern for case in cases for module in lower(case.source) for extern in externs_of(module)}
    assert len(emitted) > 200
    assert [extern.signature for extern in emitted if counts.get(extern.signature) != len(extern.operands)] == []


@pytest.mark.parametrize(
    ("body", "count"),
    [
        ("if (a && !b || !(a || b)) n = 0;", 0),
        ("if (n is 1 or 2 && s is not null) n = 0;", 3),
        ("if (c == 'x') n = 0;", 1),
        ("s = s + s + s + s;", 1),
        ('s = "a" + n + "b" + c + "c" + s + "d";', 1),
        ('s = $"{n}{n}{n}{n}{n}";', 2),
        ("Debug.Log(n);", 1),
        ("n = (int)o;", 1),
        ("n = unchecked((int)(u >> 8));", 2),
        ("u %= 16;", 1),
        ("s = string.Format(s, o, n);", 1),
        ("n = Array.IndexOf((Array)o, o);", 1),
        ("o = new Node();", 1),
        ("n = ((Node)null).Next();", 1),
    ],
)
def test_number_of_externs(body: str, count: int) -> None:
    (module,) = lower(f"""
        class Node {{ int n; public int Next() => n; }}
        bool a, b; char c; int n; uint u; string s; object o;
        void Start() {{ {body} }}""")
    assert len(externs_of(module)) == count


def test_enums_that_an_udonsharp_behaviour_might_send_bring_no_reader_of_templates() -> None:
    (module,) = lower("""
        enum Mode { Off }
        public string template; public object[] values;
        void Start() { Debug.Log(string.Format(template, values)); }""")
    assert [function.name for function in module.functions if function.name.startswith("Formats.")] == []


def test_first_values_cost_nothing_at_run_time() -> None:
    (module,) = lower("""
        static int[] Squares(int n) { var t = new int[n]; for (int i = 0; i < n; i++) t[i] = i * i; return t; }
        static readonly int Size = Squares(4)[2];
        int[] table = Squares(Size);
        int size;
        void Start() { size = Size; }""")
    assert externs_of(module) == []
    variables = {variable.name: variable for variable in module.variables}
    assert variables["table"].initial.items == [0, 1, 4, 9]


def test_long_tables_sums_and_else_if_chains_compile() -> None:
    source = f"""
        int[] table = {{ {", ".join(map(str, range(10_000)))} }};
        void Start() {{
            int n = table[9999] - 9998;
            Debug.Log({" + ".join(["n"] * 5000)});
            {" else ".join(f"if (n == {999 - i}) Debug.Log({i});" for i in range(1000))}
        }}"""
    assert harness.run(source, level=0).log == ["5000", "998"]
