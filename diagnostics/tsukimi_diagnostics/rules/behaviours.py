"""What one Udon program can be and hold."""

from typing import Final

from tsukimi_diagnostics.model import Rule, Severity

_STRUCTS: Final = """
struct A { public int a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p; }
struct B { public A a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p; }
struct C { public B a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p; }
struct D { public C a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p; }
struct E { public D a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p; }
"""

TOO_MANY_SLOTS: Final = Rule(
    code="TUKI0104",
    message="the fields, parameters and locals of '{name}' need {slots:,} heap variables, and Udon allows {limit:,}",
    hint="keep bulk data in arrays, which take one variable however long they are; the largest user is '{largest}'",
    explain="""
        Udon has no stack frames: every field, parameter and local is a variable on one heap of at most 1,048,576. A
        struct takes one variable for each of its members, nested structs included. The count covers every field of
        the behaviour and each method that an entry point reaches, and is made only for a program that uses a struct.
    """,
    refused=f"{_STRUCTS}E front, back;",
    accepted="int[] front = new int[1048576], back = new int[1048576];",
)
TOO_MANY_INSTANTIATIONS: Final = Rule(
    code="TUKI0105",
    message="'{name}' takes this program past {limit} generic instantiations",
    hint="use fewer combinations of type arguments, and check that no generic calls itself with ever new ones",
    explain="""
        A generic type or method is compiled once for each combination of type arguments that the program reaches.
        To stop runaway growth, a program may have 256 such combinations, and type arguments may nest 8 deep.
    """,
    refused="int Depth<T>(int n) => n == 0 ? 0 : 1 + Depth<T[]>(n - 1); public int Run() => Depth<int>(3);",
    accepted="int Depth<T>(int n) => n == 0 ? 0 : 1 + Depth<T>(n - 1); public int Run() => Depth<int>(3);",
)
NESTED_TOO_DEEPLY: Final = TOO_MANY_INSTANTIATIONS._replace(
    message="the type arguments of '{name}' nest more than {limit} deep",
    hint="name an inner level with a type of its own, and check that no generic wraps its own argument again",
)
TYPE_TOO_LARGE: Final = NESTED_TOO_DEEPLY._replace(message="this needs a type that has more than {limit} parts")
SECOND_BEHAVIOUR: Final = Rule(
    code="TUKI0109",
    message="'{name}' is a second behaviour in the file of '{first}'",
    hint="move '{name}' to {name}.cs, or make it abstract",
    explain="""
        One file is one program, so it can hold one concrete behaviour. UdonSharp tolerates others beside the one that
        is named after the file, so between UdonSharpBehaviours this is a warning, and only that one is built.
    """,
    refused="using Tsukimi; class Door : TsukimiBehaviour { } class Key : TsukimiBehaviour { }",
    accepted="using Tsukimi; abstract class Lock : TsukimiBehaviour { } class Door : Lock { }",
)
UNBUILT_BEHAVIOUR: Final = SECOND_BEHAVIOUR._replace(
    message="'{name}' gets no program, because this file's program is '{first}'",
    severity=Severity.WARNING,
)
UNKNOWN_BASE: Final = Rule(
    code="TUKI1107",
    message="'{name}' gets no program, because its base class is unknown",
    hint="if it is a behaviour, put the package that declares the base class in the project",
    explain="""
        Only a class that derives from a behaviour is built. This one's base class is not in the project, so it may be
        a behaviour whose package is missing, or an ordinary component that Udon has nothing to do with.
    """,
    refused="using UdonSharp; class Test : Interactable { }",
    accepted="using UdonSharp; abstract class Interactable : UdonSharpBehaviour { } class Test : Interactable { }",
    severity=Severity.WARNING,
)
STATIC_WRITE: Final = Rule(
    code="TUKI1040",
    message="this changes the static '{name}', but Udon has no storage that programs share",
    hint="make '{name}' an instance field, or keep it in one behaviour that the others refer to",
    explain="""
        Each behaviour has its own heap, and so its own copy of every static. A write would be seen by that behaviour
        alone, where C# shows it to all. Constants and statics that are only read, such as tables, work as in C#.
    """,
    refused="static int opened; public void Open() { opened++; }",
    accepted="int opened; public void Open() { opened++; }",
)
POSSIBLE_STATIC_WRITE: Final = Rule(
    code="TUKI1047",
    message="the static '{name}' may be changed {how}, and no other behaviour would see that",
    hint="work on a copy of '{name}', or make it an instance field",
    severity=Severity.WARNING,
    explain="""
        Each behaviour has its own copy of every static, so a write that is sure to reach one is refused (TUKI1040).
        This warning is for one that may: through a variable that holds the static only on some paths, a field that
        it was stored in, one of several overrides, or a buffer that the API fills.
    """,
    refused="static readonly int[] Opening = { 1, 2 }; int[] board = Opening; public void Move() { board[0] = 3; }",
    accepted="""
        static readonly int[] Opening = { 1, 2 };
        int[] board = (int[])Opening.Clone();
        public void Move() { board[0] = 3; }
    """,
)
IDLE_ATTRIBUTE: Final = Rule(
    code="TUKI1048",
    message="[{name}] does nothing here, because this is not an instance member of a behaviour",
    hint="move the member into a behaviour, or mark the behaviour's field that holds it",
    severity=Severity.WARNING,
    explain="""
        Udon syncs, watches and calls only the fields and methods of a behaviour. To sync a struct, put [UdonSynced]
        on the behaviour's field of that type, and all of the struct's members are synced.
    """,
    refused="struct Score { [UdonSynced] public int points; } Score score;",
    accepted="struct Score { public int points; } [UdonSynced] Score score;",
)
LOST_STRUCT_WRITE: Final = Rule(
    code="TUKI1041",
    message="Udon discards the change that '{name}' makes to its struct",
    hint="build a new value and assign it, or set the struct's fields and properties",
    severity=Severity.WARNING,
    explain="""
        An extern method gets a copy of a struct and does not write it back, so a call that only changes the struct
        does nothing. Methods such as `Normalize` and `Set` are compiled to assignments; this one has no such form.
    """,
    refused="ParticleSystem.EmitParams burst; public void Clear() { burst.ResetPosition(); }",
    accepted="ParticleSystem.EmitParams burst; public void Clear() { burst = new ParticleSystem.EmitParams(); }",
)
DIVISION_BY_ZERO: Final = Rule(
    code="TUKI1042",
    message="dividing by a constant zero halts the behaviour",
    hint="divide by a number other than zero",
    severity=Severity.WARNING,
    explain="""
        Integer and decimal `/` and `%` fail on a zero divisor, and a behaviour that fails ignores every later event.
    """,
    refused="const int Teams = 0; public int TeamOf(int player) => player % Teams;",
    accepted="const int Teams = 2; public int TeamOf(int player) => player % Teams;",
)
CALLBACK_NOT_FOUND: Final = Rule(
    code="TUKI1043",
    message="the callback of '{field}' must be a property '{name}' of type '{type}' with a setter",
    hint="declare 'public {type} {name} {{ get => {field}; set {{ {field} = value; }} }}'",
    explain="""
        When the network or SetProgramVariable changes a [FieldChangeCallback] field, Udon passes the new value to the
        setter of the named property instead. That must be an instance property of the field's own type.
    """,
    refused='[FieldChangeCallback("Score")] int score;',
    accepted="[FieldChangeCallback(nameof(Score))] int score; int Score { set { score = value; } }",
)
CALLBACK_WITHOUT_SETTER: Final = CALLBACK_NOT_FOUND._replace(
    message="the callback of '{field}' never runs, because '{name}' has no setter", severity=Severity.WARNING
)
CALLBACK_FIELD_WRITE: Final = Rule(
    code="TUKI1044",
    message="'{name}' has a FieldChangeCallback, so it cannot be assigned through a reference",
    hint="assign the callback's property, or call SetProgramVariable",
    explain="""
        Udon can write another behaviour's field only with SetProgramVariable, which would run the callback in place
        of the plain assignment that C# means.
    """,
    refused="""
        using Tsukimi;
        class Board : TsukimiBehaviour {
            [FieldChangeCallback(nameof(Score))] public int score;
            public int Score { set { score = value; } }
            public void Wipe(Board other) { other.score = 0; }
        }
    """.strip(),
    accepted="""
        using Tsukimi;
        class Board : TsukimiBehaviour {
            [FieldChangeCallback(nameof(Score))] public int score;
            public int Score { set { score = value; } }
            public void Wipe(Board other) { other.Score = 0; }
        }
    """.strip(),
)
RESERVED_UPDATE_ORDER: Final = Rule(
    code="TUKI1045",
    message="execution orders below {lowest} are reserved",
    hint="use {lowest} or more",
    explain="UdonSharp keeps the million lowest execution orders for itself.",
    refused="using Tsukimi; [UnityEngine.DefaultExecutionOrder(int.MinValue)] class Clock : TsukimiBehaviour { }",
    accepted="using Tsukimi; [UnityEngine.DefaultExecutionOrder(-1000)] class Clock : TsukimiBehaviour { }",
)
BAD_ATTRIBUTE_ARGUMENT: Final = Rule(
    code="CS0182",
    message="the argument of [{name}] must be {expected}",
    hint="check its spelling, and use a literal, a const, nameof or an enum member",
)
ALIASED_REMOTE_REF: Final = Rule(
    code="TUKI1046",
    message="another behaviour gets a copy of this variable, and can reach the original through the same call",
    hint="pass a local variable of its own, and assign the result afterwards",
    severity=Severity.WARNING,
    explain="""
        Between behaviours, a `ref`, `out` or `in` argument is copied in before the call and back after it. That
        differs from C# if the method also gets at the variable in another way: it then sees two variables, not one.
    """,
    refused="""
        public Test peer; public int score;
        public void Add(ref int to) { to += score; }
        public void Double() { peer.Add(ref peer.score); }
    """,
    accepted="""
        public Test peer; public int score;
        public void Add(ref int to) { to += score; }
        public void Double() { int sum = peer.score; peer.Add(ref sum); peer.score = sum; }
    """,
)
