"""What the checker tells lowering about a behaviour."""

import pytest

from tests.harness import USINGS, Source, diagnose, error_codes, prepare
from tsukimi.semantics.behaviour import Behaviour
from tsukimi.semantics.flow.captures import captured_variables
from tsukimi.semantics.symbols import Method


def _behaviour(source: Source) -> Behaviour:
    compilation = prepare(source)
    behaviours, diagnostics = compilation.checker.check_file(compilation.trees["Test.cs"].file)
    assert behaviours, diagnostics
    return behaviours[0]


def _entries(source: Source) -> list[str]:
    entries = _behaviour(source).entries
    return [f"{entry.kind.name} {entry.target.owner.definition.name}.{entry.target.method.name}" for entry in entries]


def test_entry_points() -> None:
    assert _entries("""
        void Start() { Local(); next.Shared(); }
        public void Open() { }
        internal int Level { get; private set; }
        void Local() { }
        void Shared() { }
        public static void Main() { }
        public void Generic<T>() { }
        [NetworkCallable] public void Hit(int damage) { }
        [FieldChangeCallback(nameof(Score))] int score;
        int Score { get => score; set => score = value; }
        Test next;
    """) == [
        "EVENT Test.Start",
        "METHOD Test.Open",
        "METHOD Test.get_Level",
        "METHOD Test.Shared",
        "NETWORK_CALLABLE Test.Hit",
        "METHOD Test.set_Score",
    ]


def test_a_derived_class_takes_over_its_entry_points() -> None:
    assert _entries("""
        abstract class Base : TsukimiBehaviour {
            void Start() { }
            public abstract void Use();
            public void Kept(Base other) { other.Hook(); }
            protected virtual void Hook() { }
        }
        class Test : Base { protected override void Hook() { } public override void Use() { } void Start() { } }
    """) == ["EVENT Test.Start", "METHOD Test.Use", "METHOD Base.Kept", "METHOD Test.Hook"]


def test_serialized_fields() -> None:
    fields = _behaviour("""
        public int shown; [SerializeField] int marked; int plain; public readonly int constant;
        [NonSerialized] public int skipped; [HideInInspector] public int hidden; static int shared;
    """).fields
    assert [stored.field.name for stored in fields if stored.serialized] == ["shown", "marked", "hidden"]


def test_inspector_data() -> None:
    (stored,) = _behaviour('[Header("Doors"), Range(0, 2.5f)] public float speed;').fields
    assert stored.inspector == {"Header": {"header": "Doors"}, "Range": {"min": 0, "max": 2.5}}


def test_inspector_data_has_only_numbers_that_json_can_write() -> None:
    (stored,) = _behaviour("[Range(0, Mathf.Infinity), Min(float.NaN)] public float speed;").fields
    assert stored.inspector == {"Range": {"min": 0, "max": 3.4028234663852886e38}, "Min": {}}


@pytest.mark.parametrize(
    "members",
    [
        "void Start() { } public void _start() { }",
        "[FieldChangeCallback(nameof(P))] int a; int P { set { } } public void _onVarChange_a() { }",
    ],
)
def test_check_finds_an_entry_point_whose_name_is_taken(members: str) -> None:
    assert error_codes(members) == ["TUKI1082"]


def test_only_a_field_that_nothing_outside_can_name_is_concealed() -> None:
    fields = _behaviour(
        {
            "Test.cs": f"""{USINGS} class Test : TsukimiBehaviour {{
                int[] own, quoted, named, ofOther; protected int[] inherited; [UdonSynced] int[] synced;
                [SerializeField] int[] shown; [UnityEngine.Scripting.Preserve] int[] kept;
                public void Run(Test other) {{ own = other.ofOther; Debug.Log("own is " + nameof(Test.named)); }}
            }}""",
            "Other.cs": 'static class Other { const string Name = "quoted"; }',
        }
    ).fields
    assert [stored.field.name for stored in fields if stored.concealed] == ["own"]


def test_a_mistake_in_another_behaviours_body_is_not_the_callers() -> None:
    source = {
        "Test.cs": f"{USINGS} class Test : TsukimiBehaviour {{ Door door; void Start() {{ door.Open(); }} }}",
        "Door.cs": f"{USINGS} class Door : TsukimiBehaviour {{ public void Open() {{ missing(); }} }}",
    }
    assert _entries(source) == ["EVENT Test.Start"]
    assert [(item.location.path, item.code) for item in diagnose(source)] == [("Door.cs", "CS0103")]


def test_a_local_function_captures_what_its_callees_do() -> None:
    compilation = prepare("""
        void Run(int a) {
            int b = 0, unused = 0;
            int First() => a + Second();
            int Second() { int own = b; int Inner() => own + a; return Inner(); }
        }
    """)
    (method,) = compilation.table.source_types()[0].source.members("Run")
    assert isinstance(method, Method)
    body = compilation.checker.model.body(method)
    assert body
    captures = {function.name: {v.name for v in used} for function, used in captured_variables(body).items()}
    assert captures == {"First": {"a", "b"}, "Second": {"a", "b"}, "Inner": {"a", "own"}}
