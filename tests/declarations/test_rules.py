"""Each line of `rules.txt` is a file's worth of declarations, after the codes that it must give, or `ok`."""

from pathlib import Path

import pytest

from tests.harness import error_codes
from tsukimi.semantics.table import SymbolTable
from tsukimi.syntax.parser import parse
from tsukimi.syntax.source import SourceFile
from tsukimi_diagnostics.model import Diagnostic

LINES = Path(__file__).with_name("rules.txt").read_text(encoding="utf-8").splitlines()


def declaration_errors(*texts: str) -> list[Diagnostic]:
    trees = [parse(SourceFile(f"File{at}.cs", text)) for at, text in enumerate(texts)]
    table = SymbolTable(trees)
    found = {item for tree in trees for item in tree.diagnostics.items}
    for definition in table.source_types():
        found.update(table.declaration_diagnostics(definition))
        found.update(item for member in definition.source.all_members() for item in table.signature_diagnostics(member))
    return sorted(found)


@pytest.mark.parametrize("line", [line for line in LINES if line and not line.startswith("#")])
def test_rule(line: str) -> None:
    expected, _, source = line.partition(": ")
    assert (" ".join(item.code for item in declaration_errors(source)) or "ok") == expected


@pytest.mark.parametrize(
    ("source", "hint"),
    [
        ("using UnityEngine; class C { Vectr3 v; }", "did you mean 'Vector3'?"),
        ("class C { UnityEngine.gameobject g; }", "did you mean 'GameObject'?"),
        ("using System; using UnityEngine; class C { Random r; }", "`using Random = UnityEngine.Random;`"),
        ("class C { Vector3 v; }", "add `using UnityEngine;`"),
        ("class C { System.Collections.Generic.List<int> l; }", "Tsukimi.Collections.List<int>"),
        ("class C : UdonSharp.UdonSharpBehaviour { public override void Interakt() { } }", "did you mean 'Interact'?"),
        ("class C : UdonSharp.UdonSharpBehaviour { public override void Start() { } }", "finds this event by its name"),
    ],
)
def test_hint(source: str, hint: str) -> None:
    [error] = declaration_errors(source)
    assert hint in error.hint


def test_a_clash_between_files_is_the_later_ones_alone() -> None:
    first, second = (
        "class A { public class X { } } class B { A.X x; }",
        "class A { public class Y { } } class C { A.Y y; }",
    )
    assert [(item.location.path, item.code) for item in declaration_errors(first, second)] == [("File1.cs", "CS0101")]


def test_each_part_of_a_type_has_its_own_usings() -> None:
    errors = declaration_errors("using UnityEngine; partial class A { Vector3 a; }", "partial class A { Vector3 b; }")
    assert [(item.location.path, item.code) for item in errors] == [("File1.cs", "CS0246")]


@pytest.mark.parametrize("clash", ["class Type { }", "namespace Type { class A { } }"])
def test_the_api_does_not_see_the_users_names(clash: str) -> None:
    members = "void Start() { GetComponent(typeof(UnityEngine.Transform)); }"
    assert error_codes(f"using Tsukimi; {clash} class Test : TsukimiBehaviour {{ {members} }}") == []
