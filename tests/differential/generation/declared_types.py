"""Structs, classes, interfaces, records and generics, whose methods have generated bodies."""

from tests.differential.generation.composites import show_all
from tests.differential.generation.writer import Name, Scope, Writer


def _method_scope(fields: dict[str, str], result: str, *, in_struct: bool) -> Scope:
    members = (Name(name, type_, is_capturable=not in_struct) for name, type_ in fields.items())
    return Scope((*members, Name("n", "int")), result, repeats=8, nesting=1)  # As if in a loop, to keep it small.


def _constructions(writer: Writer, name: str, *types: str) -> list[str]:
    return [f"(new {name}({', '.join(map(writer.literal, types))}))" for _ in range(2)]


def _add_interface(writer: Writer, implementer: str, cost: int) -> None:
    """Lets `implementer` be used through ITicker, both as a constraint and as a reference."""
    grammar = writer.grammar
    declaration = "public interface ITicker { int Tick(int n); }\n"
    if declaration not in grammar.declarations:
        grammar.declarations.append(declaration)
        grammar.helper(
            "int Twice<T>(T ticker, int n) where T : ITicker => ticker.Tick(n) - ticker.Tick(1);",
            "int InPlace<T>(ref T ticker) where T : ITicker => ticker.Tick(2);",
        )
    grammar.expression(
        "int",
        f"Kit.Twice(`{implementer}`, `~int`)",
        f"Kit.InPlace(ref `&{implementer}`)",
        f"Kit.Twice<ITicker>(`{implementer}`, `~int`)",
        cost=2 * cost,
    )


def add_struct(writer: Writer) -> None:
    grammar = writer.grammar
    name = f"Cell{len(grammar.types)}"
    item = writer.pick(*grammar.value_types, grammar.value_types[-1])
    fields = {"count": "int", "item": item}
    tick = writer.method("public int Tick(int n)", _method_scope(fields, "int", in_struct=True), 2, "count += n;\n")
    grammar.declare(
        f"struct {name} : ITicker",
        [
            "public int count;",
            f"public {item} item;",
            f"public {name}(int count, {item} item) {{ this.count = count; this.item = item; }}",
            "public int Half { get => count >> 1; set => count = value * 2 + 1; }",
            "public int this[int shift] { get => count << shift; set => count = value ^ shift; }",
            f"public void Take({name} other) {{ int old = count; this = other; count -= old; }}",
            f"public static {name} operator +({name} a, {name} b) {{ a.count += b.count; return a; }}",
            f"public static {name} operator ++({name} a) => new {name}(a.count + 3, a.item);",
            f"public static explicit operator int({name} a) => a.count + 1;",
            f"public static implicit operator {name}(int n) => new {name} {{ count = n }};",
            tick.text,
        ],
    )
    literals = [f"default({name})", *_constructions(writer, name, "int", item)]
    grammar.add_type(name, literals, show_all("v.count", "v.item"), is_value=True)
    for field, type_ in fields.items():
        grammar.variable(type_, f"`&{name}`.{field}", weight=2)
        grammar.expression(type_, f"`{name}`.{field}")
    grammar.settable("int", f"`&{name}`.Half")
    grammar.settable("int", f"`&{name}`[`~int`]")
    grammar.expression(name, f"(new {name}(`int`, `~{item}`))", f"(new {name} {{ item = `{item}`, Half = `int` }})")
    grammar.expression(name, f"(`{name}` + `{name}`)", f"(`={name}`++)", f"(({name})`int`)", weight=2)
    grammar.expression("int", f"((int)`{name}`)", f"(`{name}` is {{ count: > 1 and var `@c` }} ? `@c` : `~int`)")
    grammar.expression("int", f"`{name}`.Tick(`~int`)", weight=2, cost=tick.cost // 8)
    grammar.statement(f"`&{name}`.Take(`{name}`);", f"`={name}` += `int`;", f"`={name}` = new(`int`, `~{item}`);")
    grammar.statement(f"`&{name}`.Tick(`~int`);", cost=tick.cost // 8)
    # A struct is copied when it is boxed, and before a method could change it through a variable that is read-only.
    grammar.helper(f"int Copied(in {name} cell) => cell.Tick(1) + cell.count;")
    grammar.expression("int", f"Kit.Copied(`{name}`)", cost=tick.cost // 8)
    grammar.statement(
        f"ITicker `@t` = `{name}`, `@u` = `@t`;\n`@t`.Tick(`~int`);\n`={name}` = ({name})`@u`;", cost=tick.cost // 8
    )
    _add_interface(writer, name, tick.cost // 8)


def add_classes(writer: Writer) -> None:
    grammar = writer.grammar
    item = writer.pick(*grammar.types)
    fields = {"count": "int", "item": item}
    scope = _method_scope(fields, "int", in_struct=False)
    base = writer.method("public virtual int Tick(int n)", scope, 1)
    derived = writer.method(
        "public override int Tick(int n)", scope.declaring(Name("extra", "int")), 1, "extra += base.Tick(n + 1);\n"
    )
    grammar.declare(
        "class Node : ITicker",
        [
            f"public int count = {writer.literal('int')};",
            f"public {item} item;",
            "public virtual int Level { get; set; } = 5;",
            f"public Node({item} item) {{ this.item = item; Level++; }}",
            base.text,
        ],
    )
    grammar.declare(
        "class Branch : Node",
        [
            "public int extra = 2;",
            "public override int Level { get => base.Level + extra; set => extra = value; }",
            f"public Branch({item} item, int n) : base(item) {{ count += n; }}",
            derived.text,
        ],
    )
    branches = [f"((Node){branch})" for branch in _constructions(writer, "Branch", item, "int")]
    grammar.add_type("Node", _constructions(writer, "Node", item) + branches, show_all("v.count", "v.item", "v.Level"))
    for field, type_ in fields.items():
        grammar.variable(type_, f"`Node`.{field}", weight=2)
    grammar.settable("int", "`Node`.Level")
    cost = (base.cost + derived.cost) // 8
    grammar.expression("Node", f"(new Node(`{item}`) {{ count = `int` }})", f"((Node)new Branch(`~{item}`, `int`))")
    grammar.expression("Node", "((`Node` as Branch) ?? `Node`)")
    grammar.expression("int", "`Node`.Tick(`~int`)", "((`Node` as Branch)?.Tick(`int`) ?? `~int`)", weight=3, cost=cost)
    grammar.expression(
        "int",
        "(`Node` is Branch `@b` ? `@b`.extra : `~int`)",
        "(`Node` switch { Branch { extra: > 2 } => `~int`, { count: var `@c` } when `bool` => `@c`, _ => `int` })",
    )
    grammar.expression("bool", "(`Node` `?== !=` `Node`)", "(`Node` is not Branch)")
    _add_interface(writer, "Node", cost)


def add_records(writer: Writer) -> None:
    grammar = writer.grammar
    item = writer.pick(*(name for name in grammar.types if name in ("int", "bool", "long", "string", "Mode", "int?")))
    grammar.declarations += [
        f"public record Note(int Rank, {item} Item);\n",
        f"public record Memo(int Rank, {item} Item) : Note(Rank, Item) {{ public bool Seen {{ get; init; }} }}\n",
    ]
    memos = [f"((Note){memo})" for memo in _constructions(writer, "Memo", "int", item)]
    grammar.add_type("Note", _constructions(writer, "Note", "int", item) + memos, "v.ToString()")
    grammar.expression("Note", f"(new Note(`int`, `~{item}`))", "(`Note` with { Rank = `int` })", "(`Note` with { })")
    grammar.expression("Note", f"((Note)new Memo(Item: `{item}`, Rank: `int`) {{ Seen = `bool` }})", weight=0.5)
    grammar.expression("int", "`Note`.Rank", "(`Note` switch { Memo(var `@r`, _) => `@r`, (< 1, _) => 1, _ => `int` })")
    grammar.expression(item, "`Note`.Item")
    grammar.expression("bool", "(`Note` `?== !=` `~Note`)", "`Note`.Equals(`Note`)", weight=2, cost=10)
    grammar.statement(f"(`=int`, `={item}`) = `Note`;")


def add_generic(writer: Writer) -> None:
    grammar = writer.grammar
    kind = writer.pick("struct", "class")
    grammar.declare(
        f"{kind} Slot<T>",
        [
            "public T held;",
            "public Slot(T held) { this.held = held; }",
            "public T Trade(T other) { T old = held; held = other; return old; }",
            "public Slot<U> With<U>(U other) => new Slot<U>(other);",
        ],
    )
    for held in dict.fromkeys(writer.pick(*grammar.types) for _ in range(2)):
        name = f"Slot<{held}>"
        is_value = kind == "struct" and held in grammar.value_types
        grammar.add_type(name, _constructions(writer, name, held), "Show(v.held)", is_value=is_value)
        grammar.variable(held, f"`&{name}`.held", weight=2)
        grammar.expression(held, f"`{name}`.Trade(`~{held}`)", weight=2)
        grammar.expression(name, f"(new {name}(`{held}`))", f"(new Slot<int>(`int`).With(`{held}`))")


def add_boxing(writer: Writer) -> None:
    grammar = writer.grammar
    boxed = [name for name in grammar.types if name.isalnum()][-4:]
    arms = "".join(f"{name} x{index} => Show(x{index}), " for index, name in enumerate(boxed))
    literals = [f"((object){writer.literal(name)})" for name in boxed]
    grammar.add_type("object", literals, f'v switch {{ {arms}_ => "?" }}')
    for name in boxed:
        grammar.expression("object", f"((object)`{name}`)")
        grammar.expression(name, f"(`object` is {name} `@v` ? `@v` : `~{name}`)")
