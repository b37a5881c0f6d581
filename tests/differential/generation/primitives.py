"""Numbers, Booleans, text and enums, with the values at their edges.

What the compiler is meant to do differently from .NET is avoided: a cast that may not fit is `unchecked` or has its
operand bounded, and a float is shown by its bits.
"""

from typing import Final

from tests.differential.generation.grammar import Grammar

_INTEGERS: Final = {
    "int": "0 1 2 3 4 7 8 31 32 100 255 65536 (-1) (-2) (-7) 1103515245 int.MaxValue int.MinValue",
    "uint": "0u 1u 2u 7u 32u 2147483648u 2654435761u uint.MaxValue",
    "long": "0L 1L 3L 64L (-1L) (-5L) 4294967296L 6364136223846793005L long.MaxValue long.MinValue",
    "ulong": "0UL 1UL 10UL 4294967295UL 9223372036854775808UL ulong.MaxValue",
}
_SMALL_INTEGERS: Final = {
    "byte": "((byte)0) ((byte)1) ((byte)128) byte.MaxValue",
    "sbyte": "((sbyte)0) ((sbyte)-1) sbyte.MinValue sbyte.MaxValue",
    "short": "((short)0) ((short)-3) short.MinValue short.MaxValue",
    "ushort": "((ushort)0) ((ushort)9) ((ushort)32768) ushort.MaxValue",
    "char": "'a' 'Z' '0' '\\0' '\\uffff'",
}
_FLOATS: Final = {
    "float": "0f 1f 2f 0.5f 0.1f (-0f) (-2.75f) 3.3f 16777216f 1e-40f float.MaxValue float.NaN float.PositiveInfinity",
    "double": "0d 1d 0.5 0.1 (-0d) (-7.25) 1e15 9007199254740993d double.Epsilon double.NaN double.NegativeInfinity",
}
_BITS: Final = {"float": "ToInt32", "double": "ToInt64"}

OPTIONAL_NUMBERS: Final = (*list(_INTEGERS)[1:], *_SMALL_INTEGERS, *_FLOATS, "decimal")


def add_basics(grammar: Grammar) -> None:
    """`int` and `bool`, which every program has. No form here has an effect."""
    grammar.helper("T Id<T>(T value) => value;")
    grammar.add_type("bool", ["false", "true"], "v.ToString()", is_value=True)
    grammar.expression("bool", "(`bool` `?&& || && || & | ^ == !=` `~bool`)", "(!`bool`)", weight=3)
    add_number(grammar, "int")
    grammar.expression("int", "Mathf.`?Min Max`(`int`, `~int`)", "Mathf.Clamp(`int`, -3, 9)", "Mathf.Abs(`int` >> 1)")
    grammar.expression("int", "(`bool` ? 1 : 0)", "(`int` `?+ - + - *` `?1 2 3`)", "(`int` & `?1 3 7 255`)", weight=3)
    grammar.expression("bool", "(`int` % `?2 3 4` `?== !=` 0)", "(`int` `?< <= > >= == !=` `?0 1 2 3 4`)", weight=3)


def add_number(grammar: Grammar, name: str) -> None:
    others = [other for other in ("int", *OPTIONAL_NUMBERS) if other in grammar.literals]
    if name in _INTEGERS:
        _add_integer(grammar, name)
    elif name in _SMALL_INTEGERS:
        grammar.add_type(name, _SMALL_INTEGERS[name].split(), "((int)v).ToString()", is_value=True)
        grammar.expression(
            "int", f"(`{name}` `?+ - * & | ^` `~{name}`)", f"(`?- ~ +``{name}`)", f"(`{name}` << `~int`)"
        )
    elif name in _FLOATS:
        show = f'v != v ? "NaN" : BitConverter.{_BITS[name]}(BitConverter.GetBytes(v), 0).ToString()'
        grammar.add_type(name, _FLOATS[name].split(), show, is_value=True)
        grammar.expression(name, f"(`{name}` `?+ - * /` `~{name}`)", f"(`~{name}` `?+ - * / %` `{name}`)", weight=6)
        grammar.expression(name, f"(-`{name}`)", f"(`{name}` * `int`)", f"(({name})Math.`?Floor Sqrt`(`{name}`))")
    else:
        grammar.add_type(name, ["0m", "1m", "0.10m", "(-2.5m)", "1234.5678m"], "v.ToString()", is_value=True)
        grammar.expression(name, "(`decimal` `?+ -` `~decimal`)", "(`decimal` `?* /` `?0.5m 3m 1.10m`)", weight=4)
    if name in _FLOATS or name == "decimal":
        grammar.helper(f"{name} Bound({name} v) => v > -100 && v < 100 ? (v < 0 ? -v : v) : 1;")
        grammar.expression("int", f"((int)-Kit.Bound(`{name}`))", weight=0.3)
    grammar.expression("bool", f"(`{name}` `?< <= > >= == !=` `~{name}`)", weight=2)
    for other in others:
        _add_cast(grammar, name, other)
        _add_cast(grammar, other, name)


def add_updates(grammar: Grammar, name: str) -> None:
    """Compound assignment and stepping, as statements and as values."""
    operators = "+= -=" if name == "decimal" else "+= -= *= /=" if name in _FLOATS else "+= += -= *= &= |= ^="
    updates = [f"`={name}` `?{operators}` `~{name}`", f"`={name}``?++ --`", f"`?++ --``={name}`"]
    if name in _INTEGERS or name in _SMALL_INTEGERS:
        updates.append(f"`={name}` `?<<= >>=` `~int`")
    grammar.statement(f"{updates[0]};", *(f"{update};" for update in updates), weight=5 if name == "int" else 2)
    grammar.expression(name, *(f"({update})" for update in updates))


def _add_integer(grammar: Grammar, name: str) -> None:
    grammar.add_type(name, _INTEGERS[name].split(), "v.ToString()", is_value=True)
    grammar.expression(name, f"(`{name}` `?+ - * & | ^` `~{name}`)", f"(`~{name}` `?+ - *` `{name}`)", weight=6)
    grammar.expression(name, f"(`{name}` `?/ %` `?1 2 3 8 10`)", f"(`~{name}` `?/ %` (`{name}` | 1))", weight=2)
    grammar.expression(name, f"(`{name}` `?<< >>` `~int`)", f"(`{name}` `?<< >>` `?1 4 16 33`)", weight=1.5)
    grammar.expression(name, f"(~`{name}`)", f"(`{name}` + unchecked(`#{name}` `?+ - *` `#{name}`))", weight=0.7)
    if not name.startswith("u"):
        grammar.expression(name, f"(-`{name}`)", weight=0.5)


def _add_cast(grammar: Grammar, source: str, target: str) -> None:
    is_fractional = {name: name in _FLOATS or name == "decimal" for name in (source, target)}
    # Mono and .NET round these two conversions differently.
    if (source, target) == ("ulong", "float") or (all(is_fractional.values()) and "decimal" in is_fractional):
        return
    operand = f"Kit.Bound(`{source}`)" if is_fractional[source] and not is_fractional[target] else f"`{source}`"
    grammar.expression(target, f"unchecked(({target}){operand})", weight=0.5 if target == "int" else 1)


def add_strings(grammar: Grammar) -> None:
    grammar.add_type("string", ['"a"', '"bc"', '"Udon"', '"x y"', '"7"'], "v")
    grammar.helper("string Cut(string v) => v.Length > 16 ? v.Substring(v.Length - 9) : v;")
    printable = [name for name in grammar.types if name not in (*_FLOATS, "char")]
    grammar.expression(
        "string",
        *(f"Kit.Cut(`~string` + `{name}` + `~string`)" for name in printable),
        *(f'Kit.Cut($"<{{`{name}`}}>" + `string`)' for name in printable if name != "string"),
        'Kit.Cut($"{`int`,5}|{`int`:`?X D3 X4`}")',
        "Kit.Cut(`int` + `~int` + `string` + 'c' + null)",
        weight=4,
    )
    grammar.expression("string", "`int`.ToString()", "`string`.Substring(0, 1)", "`string`.Replace('a', 'b')")
    grammar.expression("string", "((`bool` ? null : `string`) ?? `~string`)", "`string`[..1]", "`string`[^1..]")
    grammar.expression("int", "`string`.Length", "((int)`string`[`?0 ^1`])", "`string`.IndexOf('c')")
    grammar.expression("int", '(`string` switch { "a" => `~int`, "bc" or "7" => `~int`, _ => `int` })', weight=0.5)
    grammar.expression("bool", "(`string` `?== !=` `~string`)", "(`string` is { Length: > 2 })")
    grammar.statement(
        "`=string` += `int` & 7;",
        "foreach (int `@c` in Kit.Cut(`string`))\n{`!c int``*16``{}`}",
        'switch (`string`)\n{\ncase "a":`{}`break;\ncase null:\ncase "Udon":`{}`break;\n}',
    )


def add_enums(grammar: Grammar, underlying: str) -> None:
    grammar.declarations.append(f"[Flags] public enum Mode : {underlying} {{ Off, Low, High, Far = 64 }}\n")
    grammar.add_type("Mode", ["Mode.Off", "Mode.Low", "Mode.High", "Mode.Far"], "v.ToString()", is_value=True)
    grammar.expression("Mode", "(`Mode` `?| & ^` `~Mode`)", "((Mode)(`int` & 7))", "(`Mode` & ~`#Mode`)", weight=3)
    grammar.expression(
        "int", "unchecked((int)`Mode`)", "(`Mode` switch { Mode.Off => `~int`, > Mode.Low => 2, _ => 3 })"
    )
    grammar.expression("bool", "(`Mode` `?== != < >=` `~Mode`)", "`Mode`.HasFlag(`~Mode`)")
    grammar.statement(
        "`=Mode` `?|= &= ^=` `~Mode`;",
        "`=Mode`++;",
        'Debug.Log(string.Format(Kit.Id("{0:`?D X F G`} {1,9:`?D X F`} {0}"), `Mode`, (object)`Mode`));',
        "switch (`Mode`)\n{\ncase Mode.Low:`{}`goto default;\ncase Mode.High:`{}`break;\ndefault:`{}`break;\n}",
    )
