"""Programs that sweep arrays with loops of every shape.

Each keeps three int arrays, which may be its own or exposed, fixed or replaced, distinct or aliased. Between steps the
host changes the numbers that a guard may have assumed.
"""

from typing import Final

from tests.differential.generation import loops, primitives
from tests.differential.generation.grammar import Grammar
from tests.differential.generation.reports import write_report
from tests.differential.generation.state import STATES
from tests.differential.generation.writer import Name, Scope, Writer
from tests.differential.sample import mark

_FAR: Final = (2**31 - 1, 2**31 - 2, 2**31 - 4, -(2**31), -(2**31) + 1, -(2**31) + 5, 0, 1_500_000_000)
_FIELDS: Final = (
    *(Name(name, "int[]") for name in "cba"),
    *(Name(name, "int", is_writable=name == "total") for name in ("count", "bias", "total")),
)
_SHADE: Final = (
    "int Shade(int v)\n{\nif (v == 0) return `#int`;\nelse if (v == `?1 2`) return `#int`;\n"
    "else if (v == 3) return `#int`;\nelse if (v == `?4 5 -2`) v += `#int`;\nreturn (v `?* + <<` `#int`) % 7 - v;\n}"
)


def write_sweep_program(writer: Writer) -> str:
    grammar, random = writer.grammar, writer.random
    _add_values(grammar)
    _add_statements(grammar)
    _add_switch(writer)
    states = [add(writer) for add in dict.fromkeys(random.sample(STATES, random.choice((0, 1, 1, 1, 2))))]
    count = random.choice((4, 5, 6, 6, 7, 8, 9))
    fields = Scope(_FIELDS, "void", nesting=1)
    arrays, allocations = _arrays(writer, count)
    set_up = "".join(f"{text}\n" for text in (*allocations, *(state.set_up for state in states)))
    parameters = Name("p", "int"), Name("q", "int")
    members = [
        f"public int count = {count};",
        f"public int bias = {random.randint(0, 2)};",
        f"public int rounds = {random.choice((20, 24))};",
        f"public int far = {random.choice(_FAR)};",
        "public int total = 1;",
        f"public bool flag = {writer.literal('bool')};",
        f"private int fuel = {random.randint(2, 4)};",
        "private static readonly int[] Table = { 3, 0, -1, 2, 2, 9, 1, 0 };",
        *arrays,
        *(member for state in states for member in state.members),
        "void Start() { Init(); }",
        f"public void Init()\n{{\nint size = count + {random.choice((0, 1, 1, 2))};\n{set_up}}}",
        "int Wrap(int v) { if (v < 0) return v + count; return v >= count ? v - count : v; }",
        writer.fill(_SHADE, Scope()),
        writer.method("public void Poke()", fields, random.randint(1, 2)).text,
        writer.method("public int Work(int p, int q)", Scope((*fields.names, *parameters), "int", nesting=1), 1).text,
        f"public void Step()\n{{\n{_step(writer, Scope(fields.names, 'void'))}}}",
        write_report(
            writer, [*(f'foreach (int v in {name}) text += v + ",";' for name in "abc"), *(s.report for s in states)]
        ),
    ]
    return grammar.file(_script(writer, count), members)


def _step(writer: Writer, scope: Scope) -> str:
    """Loops come into the grammar only now, and make up most of what `Step` itself does."""
    grammar = writer.grammar
    plain = grammar.statements
    grammar.statements = []
    loops.add_loops(grammar)
    loops.add_idioms(grammar)
    outer = [*grammar.statements, *(form for form in plain if form.template.startswith("for "))]
    grammar.statements = [*plain, *(form._replace(weight=form.weight / 5) for form in grammar.statements)]
    chosen = writer.random.choices(outer, [form.weight for form in outer], k=writer.random.choice((1, 2, 2)))
    templates = [form.template for form in chosen]
    templates.insert(writer.random.randrange(3), "`{}`")
    # At this nesting a block holds no other, so what lies between the loops stays short.
    between = Scope(scope.names, scope.result, nesting=1)
    return "".join(
        mark(f"{{\n{writer.fill(template, between if template == '`{}`' else scope, depth=1)}\n}}\n", "statement")
        for template in templates
    )


def _add_values(grammar: Grammar) -> None:
    primitives.add_basics(grammar)
    grammar.literals["int"] = ["0", "1", "2", "3", "5", "(-1)", "31", "214013", "int.MaxValue", "int.MinValue"]
    grammar.literals["index"] = ["0", "1", "2", "3"]
    grammar.expression("index", "Wrap(`index` `?+ -` 1)", "((`index` + `?1 2`) % count)", "(`int` & 3)", weight=3)
    grammar.expression("index", "(count - 1 - `index`)", "(`index` / 2)", "Mathf.Min(`index` + 1, count - 1)")
    grammar.expression("index", "(`index` + 1)", "bias", "Mathf.Clamp(`int`, 0, count - 1)", weight=0.7)
    grammar.literals["int[]"] = ["a", "b", "c"]
    grammar.variable("int", "`int[]`[`index`]", weight=14)
    grammar.expression("int", "(`bool` ? `~int` : `~int`)", "(flag ? bias : `#int`)", weight=5)
    grammar.expression("int", "(`int` `?+ -` `?bias count` `?+ -` `?far count 1`)", weight=4)
    grammar.expression("int", "Table[`int` & 7]", "Shade(`int` `?& % -` 7)", "`int[]`.Length", weight=4)
    grammar.expression("int", "(`int` `?/ %` `?count count (bias+1) bias`)", weight=0.7)
    grammar.expression("bool", "flag", "((`int` > `~int`) `?& | ^ ==` `bool`)", weight=3)


def _add_statements(grammar: Grammar) -> None:
    grammar.statement("`int[]`[`index`] `?= = += ^=` `~int`;", "`=int` `?= += -=` `int`;", weight=16)
    grammar.statement("total = total * 31 + `int`;", "int `@v` = `int`;`^v int`\ntotal -= `@v`;", weight=10)
    grammar.statement("if (`bool`)\n{`{}`}", "if (`bool`)\n{`{}`}\nelse\n{`{}`}", "if (`bool`) `=int`++;", weight=6)
    grammar.statement("if (`bool`) `jump`", weight=2.5)
    grammar.statement(
        "(`=int`, `=int`) = (`int`, `int`);",
        "(`=int`, total) = (`int`, `int`);",
        "total = `int`;\n`=int` = `int`;\ntotal = `~int`;",
        "int `@old` = total;\ntotal = `int`;\n`=int` += `@old`;",
        "int[] `@r` = `bool` ? `int[]` : `int[]`;\n`@r`[`index`]++;`^r int[]`",
        "int[] `@r` = new int[count + 1];\n`@r`[`index`] = `int`;\ntotal += `@r`[`index`] + `@r`[1];",
        "total += `int` / (`int` & 31);",
        weight=5,
    )
    grammar.statement(
        "{ int[] old = a; a = b; b = old; }",
        "if (`bool`) `?b c` = `?a b`;",
        "if (`bool`) `?a b c` = new int[count `?+ + -` 1];",
        "if (`int` == 3) `?a b c` = null;",
        "if (count > 3 && `bool`) count--;",
        "bias = `int` & 1;",
        "flag = !flag;",
        weight=2.5,
    )
    grammar.statement(
        "Debug.Log(`int`);",
        'if (`bool`) Debug.Log("at " + `int` + ("," + `bool`) + total);',
        'if (`bool` && fuel-- > 0) SendCustomEvent(`?"Poke" "Poke" "Step"`);',
        "if (fuel-- > 0)\n{\nint `@got` = `int` + Work(`int`, `~int`) + `int`;\n`=int` += `@got`;\n}",
        weight=3,
    )


def _add_switch(writer: Writer) -> None:
    """Its labels may be dense or sparse, near zero or near an end of Int32, and come in any order."""
    random = writer.random
    first = random.choice((0, 0, 1, -3, 60, 1000, -(2**31), 2**31 - 90))
    labels = random.sample(range(first, first + random.choice((9, 9, 14, 90))), random.randint(2, 9))
    cases = "".join(f"case {label}: total += {7 * index + 1}; break;\n" for index, label in enumerate(labels))
    value = f"(`int` `?% % &` `?7 15 127`) + {first} - `?0 2 4`"
    writer.grammar.statement(f"switch ({value})\n{{\n{cases}default: total *= 3; break;\n}}", weight=4)


def _arrays(writer: Writer, count: int) -> tuple[list[str], list[str]]:
    """The declarations, and the statements that make those arrays that have no initialiser."""
    declarations, allocations = [], []
    for name in "abc":
        access = writer.pick("private", "private", "public")
        if writer.chance(0.5):
            items = (str(writer.random.randint(-4, 12)) for _ in range(count + writer.random.choice((0, 1, 1, 3))))
            declarations.append(f"{access} int[] {name} = {{ {', '.join(items)} }};")
        else:
            declarations.append(f"{access} int[] {name};")
            value = writer.pick("i * 7 - 9", "i * i & 7", "(i + 1) * 1103515245")
            allocations.append(f"{name} = new int[size];\nfor (int i = 0; i < size; i++) {name}[i] = {value};")
    return declarations, allocations


def _script(writer: Writer, count: int) -> list[str]:
    random = writer.random
    script = ["call Step", "call Report", "call Step"]
    for _ in range(2):
        smaller = f"set count {random.randint(1, count)}"
        changes = (
            [smaller],
            [smaller, "call Init"],
            [f"set count {random.choice((0, count + 1, count + 2))}"],
            [f"set bias {random.choice((-1, 0, 1, 2, 3, count + 4))}"],
            [f"set far {random.choice(_FAR)}", f"set rounds {random.choice((0, 1, 7, 21))}"],
            ["call Poke"],
        )
        script += ["call Report", *random.choice(changes), "call Step"]
    return [*script, "call Report"]
