"""Fixes, hovers and costs, each held against what the compiler then does."""

import gc
import re
import weakref
from pathlib import Path

import pytest

from tests.commands import behaviour
from tsukimi.lsp.costs import Cost, method_costs
from tsukimi.lsp.fixes import fixes_for
from tsukimi.lsp.hover import externs_at
from tsukimi.lsp.workspace import Options, Workspace
from tsukimi.project.compile import Compilation, Generation, compile_file
from tsukimi.project.compiler import Compilers
from tsukimi.syntax.source import SourceFile
from tsukimi_runtime.assembler import assemble
from tsukimi_runtime.costs import cost_of
from tsukimi_runtime.manifest import loads
from tsukimi_runtime.world import World

OTHER = behaviour("Other", "public int count; public int Add(int n) { return count + n; }")


def compilation_of(text: str) -> Compilation:
    return Compilation.of([SourceFile("Door.cs", text), SourceFile("Other.cs", OTHER)])


def fixed(text: str) -> list[str]:
    (mistake,) = compile_file(compilation_of(text), "Door.cs").diagnostics
    file = SourceFile("Door.cs", text)
    fixes = fixes_for(mistake, file)
    return [(file.data[: span.start] + new.encode() + file.data[span.end :]).decode() for _, span, new in fixes]


@pytest.mark.parametrize(
    "case",
    [
        'string s = "🌙"; int count; void Start() { <cuont|count> = 1; }',
        "float F() => transform.<positon|position>.x;",
        "float F() => Mathf.<Sqrtt|Sqrt>(2f);",
        "UnityEngine.<Vectr3|Vector3> v;",
        "<Vectr3|Vector3>[] v;",
        "void Start() { <GetComponnt|GetComponent><Transform>(); }",
        "public override void <Interat|Interact>() { }",
        "void <Updaet|Update>() { }",
        'public void Open() { } void Start() { SendCustomEvent("<Opne|Open>"); }',
        "void Start() { int n = 1<|;>\n Debug.Log(n); }",
        "void Start() { Debug.Log(1<|)>; }",
        "int F(int[] a) { return a[0<|]>; }",
        "void F(int[] a) { foreach (<|var >n in a) Debug.Log(n); }",
        "void F() { int[][] a = { <|new[] >{ 1, 2 } }; }",
        'void F(int n) { int.TryParse("1", <|out >n); }',
        'void F(int n) { int.TryParse("1", <ref|out> n); }',
        "float f = 1.5<|f>;",
        "decimal d = 1.5<|m>;",
        "int F(float f) { return <|(int)>f; }",
        "int F(float f) { return <f * 2|(int)(f * 2)>; }",
        "int G() => 1; int F() { return G<|()>; }",
        "int G() => 1; int F() { return G<|()> + 1; }",
        "bool G() => true; bool F() { return !G<|()>; }",
        "bool F(int n) { return n <===|==> 1; }",
        "void F()<;|> { }",
        "string F(int n) { return n<|.ToString()>; }",
        "GameObject F() { return transform<|.gameObject>; }",
        "Vector3 F(GameObject door) { return door<|.transform.position>; }",
        "public <public |>int n;",
        "void F() { <private |>int n = 1; Debug.Log(n); }",
        "void F() { }<;|>",
        "[VRC.SDK3.UdonNetworkCalling.NetworkCallable(<500|100>)] public void Hit() { }",
    ],
)
def test_a_fix_mends_the_mistake(case: str) -> None:
    """`<wrong|right>` marks the change."""
    wrong, right = (behaviour("Door", re.sub(r"<([^<|>]*)\|([^<|>]*)>", side, case)) for side in (r"\1", r"\2"))
    assert fixed(wrong) == [right]
    assert compile_file(compilation_of(right), "Door.cs").diagnostics == []


@pytest.mark.parametrize(
    "head", ["|", "// Licence\n|", "#define A\n|#if A\nusing System;\n#endif\n", "|/*\nusing this file\n*/\n"]
)
def test_a_using_goes_where_it_counts(head: str) -> None:
    text = head + behaviour("Door", "VRCPlayerApi player;")
    assert fixed(text.replace("|", "")) == [text.replace("|", "using VRC.SDKBase;\n")]


@pytest.mark.parametrize(
    "members",
    [
        "void F(int n) { n *= 0.5f; }",
        'int n = "x";',
        "void F() { lock (this) { } }",
        "void F(bool a) { if (a) { } else (a) { } }",
        "string F(int n) { return n + 1; }",
    ],
)
def test_no_fix_is_guessed(members: str) -> None:
    assert fixed(behaviour("Door", members)) == []


def hovered(statement: str) -> tuple[list[str], str]:
    """The externs at the `|`, and the file."""
    fields = "public Other other; public float f; public int n; public uint u; public int[] a; public Vector3 v;"
    text = behaviour("Door", f"{fields} void Start() {{ {statement} }}")
    found = externs_at(compilation_of(text.replace("|", "")), "Door.cs", text.index("|"))
    return found.signatures if found else [], text.replace("|", "")


@pytest.mark.parametrize(
    ("statement", "names"),
    [
        ("f = Mathf.|Abs(f);", "Abs"),
        ("v = transform.|position;", "get_position"),
        ("transform.|position = v;", "set_position"),
        ("transform.|position += v;", "get_position set_position"),
        ("v = v |* f;", "op_Multiply"),
        ("f = v.|x;", "get_x"),
        ("v = |new Vector3(f, f, f);", "ctor"),
        ("n = n |+ 1;", "op_Addition"),
        ("n|++;", "op_Addition"),
        ("u = u |% 7;", "op_Division op_Multiplication op_Subtraction"),
        ("n = |(int)f;", "ToDouble Truncate ToInt32"),
        ("f = a|[n];", "Get ToSingle"),
        ("a|[n] = 1;", "Set"),
        ("a = |new int[n];", "ctor"),
        ("n = other.|count;", "GetProgramVariable"),
        ("n = other.|Add(n);", "SetProgramVariable SendCustomEvent GetProgramVariable"),
        ("|RequestSerialization();", "RequestSerialization"),
        ("Debug.Log(other.gameObject.|GetComponent<Rigidbody>());", "get_transform GetComponent"),
        ('Debug.Log("n" |+ n);', "Concat"),
        ("Debug.Log(|!enabled);", "op_UnaryNegation"),
        ("if (n > 0 && |!enabled) n = 0;", ""),
        ("Debug.Log(|gameObject);", ""),
        ("Debug.Log(|n);", ""),
        ("T Same<T>(T[] items) => items|[0]; n = Same(a);", ""),
        ("n = 1 |+ 2;", ""),
    ],
)
def test_hover_gives_the_externs_that_are_emitted(statement: str, names: str) -> None:
    signatures, text = hovered(statement)
    assert [signature.split("__")[1] for signature in signatures] == names.split()
    (built,) = compile_file(compilation_of(text), "Door.cs", Generation(0)).programs
    assert all(f'"{signature}"' in built.assembly for signature in signatures)


def test_hover_works_beside_a_mistake() -> None:
    assert hovered("nope(); f = Time.|time;")[0] == ["UnityEngineTime.__get_time__SystemSingle"]


def costs_of(members: str) -> dict[str, Cost]:
    costs = method_costs(compilation_of(behaviour("Door", members)), "Door.cs", "Door.cs")
    assert costs is not None
    return {key.partition("Door.")[2]: cost for key, cost in costs.items()}


def test_a_cost_is_near_what_is_measured() -> None:
    members = "public int n; public float f; public void Step() { if (n > 0) f = Mathf.Sin(f * 2f + n); n = n * n; }"
    cost = costs_of(members)["Step()"]
    (built,) = compile_file(compilation_of(behaviour("Door", members)), "Door.cs", Generation(1)).programs
    measured: list[float] = []
    world = World(on_event=lambda behaviour, name, executed: measured.append(cost_of(executed)))
    door = world.add(assemble(built.assembly, loads(built.manifest)))
    for door["n"] in (0, 1):
        door.call("Step")
    assert measured == pytest.approx([cost.least, cost.most], abs=1)
    assert not cost.repeats


def test_costs_follow_calls_loops_and_overloads() -> None:
    costs = costs_of(
        """public int n;
        int Square(int x) => x * x;
        int Square(int x, int y)
            => Square(x) + Square(y);
        public int Total { get { return Square(n, n); } }
        public void Loop() { for (int i = 0; i < n; i++) Debug.Log(i); }
        public int Down(int x) { return x > 0 ? Down(x - 1) : 0; }
        void Unused() { n = n * n; }"""
    )
    assert str(costs["Square(int)"]) == "cost 1.0"
    assert 3 < costs["Square(int, int)"].least == costs["Square(int, int)"].most < 7
    assert [key for key, cost in costs.items() if cost.repeats] == ["Loop()", "Down(int)"]
    assert costs["Loop()"].most > costs["Loop()"].least + 1.9
    assert len(costs) == 5


def test_an_edit_frees_what_the_last_one_made(tmp_path: Path) -> None:
    path, workspace, compilers = tmp_path / "Door.cs", Workspace(Options()), Compilers()
    (tmp_path / "Other.cs").write_text(OTHER, encoding="utf-8")
    workspace.edit(path, "")
    workspace.rescan()
    ((_, project),) = workspace.projects.items()
    made, others = [], set()
    for number in range(5):
        workspace.edit(path, behaviour("Door", f"Other o; (int, Vector3)[] F() {{ nope{number} = o.count + 1; }}"))
        compiler = compilers.of(tmp_path, project.snapshot.inputs)
        assert compiler.compile("Door.cs").failed
        assert externs_at(compiler.compilation, "Door.cs", project.snapshot.inputs.files["Door.cs"].data.index(b"+"))
        made += [weakref.ref(compiler.compilation.table), weakref.ref(compiler.tree("Door.cs").file)]
        others.add(compiler.tree("Other.cs"))
    gc.collect()
    assert [bool(reference()) for reference in made] == [False] * 8 + [True] * 2
    assert len(others) == 1
