"""Statements, and the forms that apply to any type. Every loop counts a variable that its body only reads."""

from tests.differential.generation.grammar import Grammar


def add_control_flow(grammar: Grammar) -> None:
    grammar.statement("if (`bool`)\n{`{}`}", "if (`bool`)\n{`{}`}\nelse\n{`{}`}", weight=5)
    grammar.statement("if (`bool`) `jump`", weight=3)
    grammar.statement(
        "for (int `@i` = `?0 0 1 -1`; `@i` `?< <=` `?0 1 3 4`; `@i`++)\n{`!i int``*5``{}`}",
        "for (int `@i` = `?3 4`; `@i` `?> >=` 0; `@i` -= `?1 2`)\n{`!i int``*5``{}`}",
        "for (int `@i` = 0; `@i` < (`*5``int` & 3) + 1; `@i`++)\n{`!i int``{}`}",
        "for (int `@i` = 0, `@n` = `int` % 5; `@i` < `@n`; `@i`++)\n{`!i int``!n int``*4``{}`}",
        "for (int `@i` = int.MaxValue - 2; `@i` > 0; `@i`++)\n{`!i int``*3``{}`}",
        "for (byte `@b` = 254; `@b` != 2; `@b`++)\n{\nint `@i` = `@b`;`!i int``*4``{}`}",
        "int `@i` = `int` & 3;\nwhile (`@i`-- > 0)\n{`!i int``*3``{}`}",
        "int `@i` = 0;\ndo\n{`!i int``*4``{}`} while (++`@i` < 4 && `bool`);",
        "int `@i` = 0;\nwhile (true)\n{\nif (++`@i` > 3) break;`!i int``*3``{}`}",
        weight=9,
    )
    grammar.statement(
        "switch (`int` & 7)\n{\ncase 0:\ncase 5:`{}`break;\ncase 1:`{}`goto case 3;\ncase 3:`{}`break;\n}",
        "switch (`int` % 9)\n{\ndefault:\n`=int`++;\nbreak;\n"
        + "".join(f"case {label}:\n`=int` = `~int`;\nbreak;\n" for label in range(-1, 6))
        + "}",
        "switch (`int`)\n{\ncase < 0 when `bool`:`{}`break;\ncase > 3 and var `@v`:`!v int``{}``-`break;\n}",
        "if (`bool`) goto `@skip`;\n{`{}`}\n`@skip`: ;",
        "int `@i` = 0;\n`@again`:\ndo\n{`!i int``*3``{}`} while (false);\nif (++`@i` < 3) goto `@again`;",
        weight=3,
    )
    grammar.expression("bool", "(`int` is > 0 and < 8 or -1)", "(`int` is not (0 or 2))", weight=0.5)
    # These may halt.
    grammar.statement("Debug.Log(`int` / (`int` & 15));", "Debug.Log((new int[7])[`int` & 7]);", weight=0.1)


def add_common_forms(grammar: Grammar) -> None:
    grammar.helper(
        "void Swap<T>(ref T a, ref T b) { T old = a; a = b; b = old; }",
        "T Both<T>(ref T a, ref T b, T x, T y) { a = x; b = y; return a; }",
        "T Peek<T>(in T seen, ref T changed, T value) { changed = value; return seen; }",
        "bool Give<T>(T value, out T result) { result = value; return true; }",
        "T Last<T>(int skip = 0, params T[] all) => all[all.Length - 1 - skip];",
        "ref T Either<T>(bool first, ref T a, ref T b) => ref first ? ref a : ref b;",
        "T Pick<T>(this bool first, T a, T b) => first ? a : b;",
    )
    share = 1 / len(grammar.types)
    for name in grammar.types:
        declarations = (f"{written} `@v` = `~{name}`;`^v {name}`" for written in ("var", name))
        grammar.statement(*declarations, weight=7 * share)
        grammar.statement(f"`={name}` = `~{name}`;", weight=9 * share)
        grammar.statement(f"Debug.Log(Kit.Show(`{name}`));", weight=7 * share, cost=10)
        grammar.statement(
            f"Kit.Swap(ref `&{name}`, ref `&{name}`);",
            f"ref var `@r` = ref `&{name}`;`%r {name}`",
            f"(`bool` ? ref `&{name}` : ref `&{name}`) = `~{name}`;",
            f"Kit.Either(`bool`, ref `&{name}`, ref `&{name}`) = `~{name}`;",
            f"{name} `@a` = `{name}`, `@b` = `~{name}`;`^a {name}``^b {name}`\nref var `@r` = ref `@a`;`%r {name}`\n"
            f"if (`bool`) `@r` = ref `@b`;\n`@r` = `~{name}`;",
            f"(`={name}`, `={name}`) = (`{name}`, `{name}`);",
            f"Kit.Give(`{name}`, out var `@v`);`^v {name}`",
            f"{name} `@f`(int `@n`)\n{{`/``+n int``{{}}`return `{name}`;`-`\n}}\n`={name}` = `@f`(`~int`);\n`@f`(1);",
            weight=7 * share,
        )
        grammar.expression(name, f"(`bool` ? `~{name}` : `~{name}`)")
        grammar.expression(
            name,
            f"(`={name}` = `~{name}`)",
            f"(`int` switch {{ 0 or 3 => `~{name}`, < 0 when `bool` => `~{name}`, _ => `{name}` }})",
            f"Kit.Both(ref `&{name}`, ref `&{name}`, `~{name}`, `~{name}`)",
            f"Kit.Peek(in `&{name}`, ref `&{name}`, `~{name}`)",
            f"Kit.Last(`?0 1`, `{name}`, `~{name}`)",
            f"`bool`.Pick(b: `{name}`, a: `{name}`)",
        )
