"""The kinds of state that a program of loops may keep, beside its three int arrays."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tests.differential.generation import primitives
from tests.differential.generation.writer import Writer


class State(NamedTuple):
    members: list[str]
    set_up: str = ""  # Statements, which may read `size`.
    report: str = ""  # A statement that adds to `text`.


def _each(array: str, shown: str = "v") -> str:
    return f'foreach (var v in {array}) text += {shown} + ",";'


def _access(writer: Writer) -> str:
    return writer.pick("private", "private", "public")


def _add_floats(writer: Writer) -> None:
    grammar = writer.grammar
    if "float" not in grammar.literals:
        primitives.add_number(grammar, "float")
        grammar.literals["float"] = ["0f", "1f", "0.25f", "0.1f", "(-1.5f)", "(-0f)"]
        grammar.expression("float", "Mathf.`?Min Max`(`float`, `~float`)", "(`bool` ? `float` : `~float`)")
        grammar.statement("`=float` `?= += *=` `float`;", "float `@f` = `float`;`^f float`", weight=5)


def _levels(writer: Writer) -> State:
    """Arrays of small numbers, one made from the other, whose bounds the optimiser can prove."""
    grammar = writer.grammar
    grammar.expression("int", "state[`index`]", "level[`index`]", "(level[`index`] * 5 / 2 % 7)", weight=7)
    grammar.expression("bool", "(`?state level`[`index`] `?< > ==` `?0 3 7 8`)", weight=2)
    grammar.expression("index", "state[`index`]", weight=0.3)
    grammar.statement(
        "state[`index`] = `int` `?& & %` 3;",
        "state[`index`] = `bool` ? `?1 2 3` : state[`index`];",
        "level[`index`] = state[`index`] * 2 + `?0 1 2`;",
        "switch (level[`index`])\n{\ncase 0: total++; break;\ncase 1:\ncase 2: total *= 3; break;\n"
        "case 3: total -= `int`; break;\ncase 5: total ^= 9; break;\ncase 7: total += 70; break;\n}",
        weight=6,
    )
    grammar.statement("state[`index`]++;", "Array.Copy(`?a level`, state, 3);", "level[`index`] = a[`index`];")
    return State(
        ["private int[] state, level;"],
        "state = new int[size];\nlevel = new int[size];\n"
        "for (int i = 0; i < size; i++) { state[i] = i * 5 & 3; level[i] = state[i / 2] * 2 + 1; }",
        f"{_each('state')}\n{_each('level')}",
    )


def _signals(writer: Writer) -> State:
    grammar = writer.grammar
    _add_floats(writer)
    grammar.variable("float", "`?wave echo`[`index`]", weight=6)
    grammar.statement(
        "for (int `@i` = 1; `@i` < count - 1; `@i`++)`*7`\n`?echo echo wave`[`@i`] = ((wave[`@i` - 1] + wave[`@i` + 1])"
        " * `?0.5f 0.3f gain` - echo[`@i`]) * `?0.99f gain` `?+ -` wave[`@i`] / `?3f gain`;",
        "for (int `@i` = 0; `@i` < `?count wave.Length`; `@i`++)\n{`*7`\nfloat `@p` = wave[`@i`], `@v` = echo[`@i`];"
        "`+p float``+v float`\n`@v` = `@v` * gain - `@p` * 0.1f;\n`@p` = `?+ -`(`@p` + `@v` * 0.02f) / 0.7f;\n"
        "`@v` = Mathf.`?Min Max`(`@v` + `float`, `@p` * `@p`);\nwave[`@i`] = `@p` - `@v`;\necho[`@i`] = `@v`;\n}",
        weight=14,
    )
    grammar.statement("{ var old = wave; wave = echo; echo = old; }", "if (`bool`) echo = wave;")
    return State(
        [f"{_access(writer)} float[] wave, echo;", "public float gain = 0.7f;"],
        "wave = new float[size];\necho = new float[size];\nfor (int i = 0; i < size; i++) wave[i] = i * i * 0.3f - 2;",
        f"{_each('wave', 'Kit.Show(v)')}\n{_each('echo', 'Kit.Show(v)')}",
    )


def _vectors(writer: Writer) -> State:
    grammar = writer.grammar
    _add_floats(writer)
    grammar.add_type(
        "Vector3", ["new Vector3(1f, -2f, 0.5f)", "default(Vector3)"], 'Show(v.x) + "/" + Show(v.y) + "/" + Show(v.z)'
    )
    grammar.variable("Vector3", "`?spot drift`", weight=3)
    grammar.variable("Vector3", "points[`index`]", weight=3)
    grammar.expression("Vector3", "(`Vector3` `?+ -` `Vector3`)", "(`Vector3` * `~float`)", weight=3)
    grammar.expression("Vector3", "new Vector3(`float`, `~float`, `~float`)")
    grammar.variable("float", "`?spot drift`.`?x y z`", weight=4)
    grammar.variable("float", "points[`index`].`?x y z`", weight=2)
    grammar.expression("float", "(`Vector3`).`?x y z`")
    grammar.statement(
        "`=Vector3` `?= +=` `Vector3`;",
        "`?spot drift`.`?x y z` `?= += -=` `float`;",
        "`?spot drift`[`int` & `?1 1 3`] = `float`;",
        "Vector3 `@p` = `Vector3`;\n`@p`.`?x y z` = `float`;`^p Vector3`\n`=Vector3` = `@p`;",
        "Vector3 `@p` = spot;\nspot.x = spot.y + 1;\n`@p`.z = spot.x;\ndrift = `@p`;",
        weight=14,
    )
    return State(
        ["public Vector3 spot = new Vector3(1f, 2f, 3f);", "Vector3 drift;", f"{_access(writer)} Vector3[] points;"],
        "points = new Vector3[size];\npoints[size / 2].y = 4;",
        f"{_each('points', 'Kit.Show(v)')}\ntext += Kit.Show(spot) + Kit.Show(drift);",
    )


def _rows(writer: Writer) -> State:
    grammar = writer.grammar
    grammar.variable("int", "rows[`?0 1 2`][`index`]", weight=5)
    grammar.variable("int", "rows[`index` % 3][`index`]", weight=3)
    grammar.statement(
        "rows[0][`index`] = `int`;\nrows[1][`index`] = `int`;\ntotal += rows[0][`index`];",
        "for (int `@y` = 0; `@y` < rows.Length; `@y`++) for (int `@i` = 0; `@i` < count; `@i`++)`!i index``*20`\n"
        "rows[`@y`][`@i`] += rows[(`@y` + `?1 2`) % 3][`index`] + 1;",
        weight=5,
    )
    grammar.statement(
        "rows[`?0 1`] = rows[`?1 2`];",
        "rows[`index` % 3] = new int[count `?+ + -` 1];",
        "{ var old = rows[0]; rows[0] = rows[1]; rows[1] = old; }",
        "rows[1] = `int[]`;",
        weight=1.5,
    )
    fill = writer.pick("new int[size]", "new int[size]", "new int[size]", "y == 2 ? rows[0] : new int[size]")
    return State(
        [f"{_access(writer)} int[][] rows;"],
        f"rows = new int[3][];\nfor (int y = 0; y < 3; y++) rows[y] = {fill};",
        f"foreach (var row in rows) {_each('row')}",
    )


def _plane(writer: Writer) -> State:
    writer.grammar.variable("int", "plane[`index` % `?2 2 2 3`, `index`]", weight=7)
    writer.grammar.expression("int", "plane.GetLength(`?0 1`)", "plane.Length", weight=0.5)
    return State(["private int[,] plane;"], "plane = new int[2, size];", _each("plane"))


def _bodies(writer: Writer) -> State:
    """An array of structs or of objects."""
    grammar, kind = writer.grammar, writer.pick("struct", "class")
    grammar.declare(
        f"{kind} Body", ["public int hits, mass;", "public void Hit(int force) { hits += force; mass ^= hits; }"]
    )
    grammar.variable("int", "bodies[`index`].`?hits mass`", weight=7)
    grammar.statement(
        "bodies[`index`].Hit(`int`);",
        "bodies[`index`] = bodies[`index`];",
        "var `@b` = bodies[`index`];\n`@b`.hits++;\ntotal += bodies[`index`].hits;\nbodies[`index`] = `@b`;",
        "bodies[`index`] = new Body { mass = `int` };",
        weight=7,
    )
    return State(
        ["private Body[] bodies;"],
        "bodies = new Body[size];\nfor (int i = 0; i < size; i++) bodies[i] = new Body { hits = i };",
        _each("bodies", 'v.hits + "/" + v.mass'),
    )


def _bytes(writer: Writer) -> State:
    grammar = writer.grammar
    grammar.expression("int", "((int)small[`index`])", weight=4)
    grammar.expression("bool", "marks[`index`]", weight=3)
    grammar.statement(
        "small[`index`] = unchecked((byte)`int`);",
        "small[`index`] = (byte)(`int` & `?7 255`);",
        "small[`index`] `?+= ^= >>=` `?1 3`;",
        "marks[`index`] `?= = ^= |=` `bool`;",
        weight=7,
    )
    return State(
        [f"{_access(writer)} byte[] small;", "private bool[] marks;"],
        "small = new byte[size];\nmarks = new bool[size];\nsmall[size / 2] = 250;",
        f"{_each('small')}\n{_each('marks')}",
    )


def _peer(writer: Writer) -> State:
    """Another behaviour, which reads and changes this one's fields, keeps its arrays, and calls it back."""
    grammar = writer.grammar
    grammar.peer = [
        "public Subject subject;",
        "public int[] held;",
        "public int seen;",
        "public void Look() { seen = seen * 3 + subject.total + subject.bias; }",
        "public void Nudge()\n{\nsubject.total ^= 5;\nsubject.bias = 1 - subject.bias & 1;\n"
        "if (held != null && held.Length > 1) held[1] += 3;\n}",
        "public void Shrink() { if (subject.count > 2) subject.count--; }",
        "public int Echo(int v) { seen += v; subject.Poke(); return v + subject.total; }",
        "public int Bounce(int v) => subject.Work(v, seen) + 1;",
    ]
    grammar.expression("int", "peer.seen", weight=0.5)
    grammar.statement(
        "peer.`?Look Nudge Nudge Shrink`();",
        "if (`bool`) peer.`?Look Nudge Shrink`();",
        "total++;\npeer.Look();\ntotal = `int`;",
        "peer.held = `int[]`;",
        "if (fuel-- > 0)\n{\nint `@got` = `int` + peer.`?Echo Bounce`(bias) + `int`;\n`=int` += `@got`;\n}",
        weight=9,
    )
    return State(["public Peer peer;"], report="text += peer.seen;")


STATES: Final[tuple[Callable[[Writer], State], ...]] = (
    *(_levels, _levels, _signals, _signals, _peer, _peer),
    *(_vectors, _rows, _plane, _bodies, _bytes),
)
