"""Syntax errors. `¦` marks where the one expected error is reported."""

import pytest

from tsukimi.syntax.parser import MAX_BRACKET_DEPTH, MAX_TREE_DEPTH, SyntaxTree, parse
from tsukimi.syntax.reading import MAX_FILE_SIZE
from tsukimi.syntax.source import SourceFile

IN_METHOD = [
    ("F(1)¦\n F(2);", "CS1002"),
    ("F(1) ¦F(2);", "CS1002"),
    ("int x = 1¦ // why\n return;", "CS1002"),
    ("x = y¦\n if (a) { }", "CS1002"),
    ("x++¦\n y++;", "CS1002"),
    ("do { } while (a)¦\n F();", "CS1002"),
    ("F(1¦;", "CS1026"),
    ("if (a ¦{ }", "CS1026"),
    ("F(G(1¦;", "CS1026"),
    ("x = a[1¦;", "CS1003"),
    ("F(1 ¦2);", "CS1003"),
    ("F(a ¦b);", "CS1003"),
    ("x = a ? b¦;", "CS1003"),
    ("int x = ¦;", "CS1525"),
    ("x = 1 + ¦;", "CS1525"),
    ("F(1 + x¦\nF(2);", "CS1026"),
    ("F(1 +¦\nif (x > 0) { x = 1; }", "CS1525"),
    ("x = ¦= 2;", "CS1525"),
    ("x = ¦{ 1, 2 };", "CS1525"),
    ("x = a.¦;", "CS1001"),
    ("goto ¦;", "CS1001"),
    ("int ¦class = 1;", "CS1001"),
    ("¦a == b;", "CS0201"),
    ("if (c) ¦a + 1;", "CS0201"),
    ("¦Jump;", "CS0201"),
    ("¦a.b;", "CS0201"),
    ("¦5;", "CS0201"),
    ('x = ¦"open;\n F();', "CS1010"),
    ("x = ¦'a;\n F();", "CS1010"),
    ('x = "C:¦\\users";', "CS1009"),
    ('x = $"{a}¦\\q";', "CS1009"),
    ("x = ¦'';", "CS1011"),
    ("x = ¦'ab';", "CS1012"),
    ("x = ¦'🌙';", "CS1012"),
    ("x = ¦0x;", "CS1013"),
    ('x = $"a¦}b";', "CS8086"),
    ('x = $"{n¦:}";', "CS8089"),
    ('x = $"{n¦:F2 }";', "CS8088"),
    ('x = s is ¦"a" + "b" + "c";', "TUKI0001"),
    ("x = n is ¦0 or 2 * 3 + 1;", "TUKI0001"),
    ('x = $"¦{a";', "CS8076"),
    ('x = $"{¦a ? b : c}";', "CS8361"),
    ("F(1)¦；;", "CS1056"),  # noqa: RUF001
    ("F(1);¦\x1b", "CS1056"),
    ("¦/* open", "CS1035"),
    ("x = ¦new Foo;", "CS1526"),
    ("int a¦[3];", "CS0650"),
    ("int¦[5] a;", "CS0270"),
    ("foreach (¦x in y) { }", "CS0230"),
    ("if (a) ¦int b = 1;", "CS1023"),
    ("¦try { }", "CS1524"),
    ("¦public int x;", "CS0106"),
    ("int[] x = ¦[1];", "CS8773"),
    ('x = ¦"""raw""";', "CS8773"),
    ("x = a ¦>>> 1;", "CS8773"),
    ("a?.b ¦= 1;", "CS8773"),
    ('x = ¦$"""{a}""";', "CS8773"),
    ("¦(x, int y) = z;", "CS8773"),
    ("x = a is { ¦b.c: 1 };", "CS8773"),
    ("x = typeof(int¦[5]);", "CS0270"),
    ("ref int¦[5] a = ref b;", "CS0270"),
    ("using (a) ¦int b = 1;", "CS1023"),
    ("F(¦int a);", "CS1525"),
    ('x = $"{a:HH¦\\:mm}";', "CS1009"),
    ('x = $"{F("¦\\q")}";', "CS1009"),
    ('x = ¦$"{a\n+ b}";', "CS8967"),
    ('x = ¦"two\nlines";', "CS1010"),
    ("f = 5 ¦f;", "CS1525"),
    ("¦case 1: F();", "CS1525"),
    ("if (a) { F(a¦\n", "CS1026"),
    ("int caf¦\ufffd;", "TUKI1100"),
]
WHOLE_FILES = [
    ("class C { void F() { }¦\n", "CS1513"),
    ("namespace N { class C { void F() {¦\n", "CS1513"),
    ("class C { void F() { if (a) { }¦\n public void G() { } }", "CS1513"),
    ("class C { } ¦}", "CS1022"),
    ("class C { int x¦\n int y; }", "CS1002"),
    ("using A¦\nusing B;", "CS1002"),
    ("class C { void F() { }¦; }", "CS1597"),
    ("class C { int x;¦; }", "CS1519"),
    ("class C { void F(a¦) { } }", "CS1001"),
    ("class C { int P { ¦foo; } }", "CS1014"),
    ("class C { } ¦void F() { } void G() { }", "CS0116"),
    ("namespace N { ¦int x; }", "CS0116"),
    ("class C { } ¦using X;", "CS1529"),
    ("¦namespace N; class C { }", "CS8773"),
    ("record ¦struct R(int A);", "CS8773"),
    ("class C¦(int a) { }", "CS8773"),
    ("class C { void F(int¦[5] a) { } }", "CS0270"),
    ("class C { void F((¦ref int, int) a) { } }", "CS1031"),
    ("class C { static explicit operator ¦operator int(C c) => 0; }", "CS1031"),
    ("class C { void F<T>() where T : ¦return { } }", "CS1001"),
    ("class C { static C operator ¦checked -(C c) => c; }", "CS8773"),
    ("class C { static C operator ¦>>>(C c, int n) => c; }", "CS8773"),
    ("class C { void F(ref ¦readonly int a) { } }", "CS8773"),
    ("class C { void F<T>() where T : ¦allows ref struct { } }", "CS8773"),
    ("enum ¦E;", "CS8773"),
    ("class ¦C : B;\n{ void F() { } }", "CS8773"),
    ("class C { float f = 1¦\n [Range(0, 1)]\n public float g; }", "CS1002"),
    ("class C {\n public x¦; }", "CS1001"),
    ("¦global using X;", "CS8773"),
    ("#if A\nclass C { }\n¦", "CS1027"),
    ("#region\n¦", "CS1038"),
    ("¦#endif", "CS1028"),
    ("#if A\n#else\n¦#else\n#endif", "CS1028"),
    ("¦#if A &&\n#endif", "CS1517"),
    ("¦#if (A\n#endif", "CS1517"),
    ("¦#include <x>", "CS1024"),
    ("¦#nullable", "CS8637"),
    ("¦#nullable enable all", "CS8668"),
    ("¦#nullable enable warnings too", "CS1025"),
    ("[¦N.A<int>] class C { }", "CS8773"),
    ("class C { }\n¦#define A", "CS1032"),
    ("class C { } ¦#if A", "CS1040"),
    ("¦#error stop", "CS1029"),
]

# Each has a hint of its own, of which the last item is a part.
SLIPS_IN_METHOD = [
    ("if (a ¦=== b) { }", "CS1525", "'=='"),
    ("if (a ¦!== b) { }", "CS1525", "'!='"),
    ("if (a ¦<> 1) { }", "CS1525", "'!='"),
    ("if (a ¦=< 1) { }", "CS1525", "'<='"),
    ("if (a ¦and b) { }", "CS1525", "'&&'"),
    ("if (¦not b) { }", "CS1525", "'!'"),
    ("x = 2 ¦** 3;", "CS1525", "Mathf.Pow"),
    ("¦/ a note\nF();", "CS1525", "//"),
    ("¦If (a)\n{\n F();\n}", "CS1002", "'if'"),
    ("¦whlie (a < b && F(c, d, e)) { }", "CS1002", "'while'"),
    ("¦retrun 5;", "CS1002", "'return'"),
    ("if (a) { } ¦Else { }", "CS1002", "'else'"),
    ("if (a) { } ¦elif (b) { }", "CS1002", "'else if'"),
    ("if (a) { } ¦else (b > 1) { }", "CS1002", "'else if'"),
    ("if ¦a > 1 { }", "CS1003", "( )"),
    ("if ¦(a > 1) && (b < 2) { }", "CS1525", "one more pair"),
    ("switch ¦a { case 1: break; }", "CS8515", "( )"),
    ("switch (a) { case 1¦, 2: break; }", "CS1003", "case 1: case 2:"),
    ("for (int i = 0¦, i < 5, i++) { }", "CS1002", "i = 0; i <"),
    ("¦for (int i in a) { }", "CS1003", "foreach"),
    ("foreach (int i ¦: a) { }", "CS1515", " in "),
    ("x = ¦int(f);", "CS1525", "'(int)'"),
    ("x = ¦float[5];", "CS1525", "new float["),
    ("int a¦[] = b;", "CS0650", "int[] name"),
]
SLIPS_IN_FILE = [
    ('class C { int x;\n ¦Debug.Log("a");\n x = 1;\n if (a) { } else { }\n public void F() { } }', "CS1519", "Start"),
    ("class C { ¦pubic void F() { } }", "CS1519", "'public'"),
    ("class C { void F()¦;\n{ G(); } }", "CS1519", "remove it"),
    ("class C { void ¦F\n{ G(); } }", "CS1014", "'F()'"),
    ("class C { int P¦() { get; set; } }", "CS8180", "remove them"),
    ("class C { int P { get¦() { return 1; } } }", "CS8180", "remove them"),
    ("class C ¦extends B { }", "CS1519", "':'"),
    ("public ¦C : B { public int x; }", "CS0116", "'class C'"),
]


def parsed(text: str) -> SyntaxTree:
    return parse(SourceFile("C.cs", text))


def assert_one_message(marked: str, code: str) -> None:
    before = marked.partition("¦")[0].split("\n")
    assert reported(marked.replace("¦", "")) == [(len(before), len(before[-1]) + 1, code)]


def reported(text: str) -> list[tuple[int, int, str]]:
    return [(item.location.line, item.location.column, item.code) for item in parsed(text).diagnostics.items]


@pytest.mark.parametrize(
    ("marked", "code"), [*((f"class C {{ void F() {{\n{body}\n}} }}", code) for body, code in IN_METHOD), *WHOLE_FILES]
)
def test_one_mistake_gives_one_message(marked: str, code: str) -> None:
    assert_one_message(marked, code)


@pytest.mark.parametrize(
    ("marked", "code", "hint"),
    [*((f"class C {{ void F() {{\n{body}\n}} }}", *rest) for body, *rest in SLIPS_IN_METHOD), *SLIPS_IN_FILE],
)
def test_a_common_slip_is_named(marked: str, code: str, hint: str) -> None:
    assert_one_message(marked, code)
    assert hint in parsed(marked.replace("¦", "")).diagnostics.items[0].hint


def test_each_mark_of_a_merge_conflict_is_reported() -> None:
    text = "class C {\n<<<<<<< HEAD\n int a;\n=======\n int b;\n>>>>>>> main\n}"
    assert reported(text) == [(2, 1, "CS8300"), (4, 1, "CS8300"), (6, 1, "CS8300")]


INDENTED = """\
class C
{
    void F()
    {
        if (a)
        {
            G();
        }
        G();
        G();
    }

    void G()
    {
    }
}
"""


@pytest.mark.parametrize(
    ("dropped_line", "hint"),
    [(8, "'{' on line 6 is never"), (11, "'{' on line 4 is never"), (6, "'}' on line 7 is one too many")],
)
def test_indentation_shows_which_brace_has_no_partner(dropped_line: int, hint: str) -> None:
    lines = INDENTED.splitlines()
    del lines[dropped_line - 1]
    (error,) = parsed("\n".join(lines)).diagnostics.items
    assert hint in error.hint


def test_no_brace_is_blamed_in_code_without_indentation() -> None:
    (error,) = parsed("class C {\nvoid F() {\nif (a) {\n}\n}").diagnostics.items
    assert "line" not in error.hint


def test_each_of_several_mistakes_is_found() -> None:
    text = "class C {\n void F() {\n  F(1)\n  F(2;\n }\n int x\n void G() { y = ; }\n}"
    assert [(line, code) for line, _, code in reported(text)] == [
        (3, "CS1002"),
        (4, "CS1026"),
        (6, "CS1002"),
        (7, "CS1525"),
    ]


def test_a_faulty_body_is_left_out_and_the_rest_kept() -> None:
    tree = parsed("class C { int F() { return 1 } int G() { return 2; } }")
    assert tree.has_sound_outline
    assert (tree.root.has_error, str(tree.root).count("return_statement")) == (False, 1)


def test_errors_past_the_most_that_are_reported_leave_out_the_file() -> None:
    tree = parsed("class C {" + 'void F() { x = "\\q"; }' * 21 + "}")
    assert (len(tree.diagnostics.items), tree.has_declarations) == (20, False)


def test_at_most_twenty_errors_are_reported_but_every_faulty_body_is_left_out() -> None:
    tree = parsed("class C {" + "void F() { x = [1]; }" * 30 + "}")
    assert (len(tree.diagnostics.items), len(tree.emptied)) == (20, 30)


def test_a_faulty_static_body_concerns_other_files() -> None:
    tree = parsed("class C { static int F() { return 1 } }")
    assert tree.has_declarations
    assert not tree.has_sound_outline


def test_a_faulty_declaration_leaves_out_the_file() -> None:
    tree = parsed("class C { int x }")
    assert (tree.has_declarations, tree.root.child_count) == (False, 0)


@pytest.mark.parametrize(
    ("expression", "codes"),
    [
        ("(" * (MAX_BRACKET_DEPTH - 1) + "1" + ")" * (MAX_BRACKET_DEPTH - 1), []),
        ("(" * MAX_BRACKET_DEPTH + "1" + ")" * MAX_BRACKET_DEPTH, ["TUKI1101"]),
        ("1" + "+1" * (MAX_TREE_DEPTH - 10), []),
        ("1" + "+1" * MAX_TREE_DEPTH, ["TUKI1101"]),
        ('$"{' * 5000 + "1" + '}"' * 5000, ["TUKI1101"]),
        ("1 /*" + " " * MAX_FILE_SIZE + "*/", ["TUKI1102"]),
    ],
    ids=["most brackets", "more brackets", "longest chain", "longer chain", "interpolations", "file size"],
)
def test_limits(expression: str, codes: list[str]) -> None:
    assert [code for _, _, code in reported(f"class C {{ int x = {expression}; }}")] == codes
