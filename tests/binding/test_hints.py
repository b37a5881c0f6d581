"""The hints for the mistakes that people make most, and the place where each is reported, which `¦` marks."""

import pytest

from tests.harness import diagnose

_FIELDS = "int n; float f; bool b; string s; int[] a; GameObject g; Vector3 v; void Go() { }"


@pytest.mark.parametrize(
    ("marked", "code", "hint"),
    [
        ("¦scroe = 1; int score;", "CS0103", "'score'"),
        ("n = s.¦Lenght;", "CS1061", "'Length'"),
        ("Debug.¦log(1);", "CS0117", "'Log'"),
        ("b = ¦True;", "CS0103", "'true'"),
        ("for (int i = 0; i < 2; i++) { } n = ¦i;", "CS0103", "line 2 ends with its block"),
        ("n = a.¦Count;", "CS1061", "'Length'"),
        ("a.¦Add(1);", "CS1061", "List<T>"),
        ("g.¦position = v;", "CS1061", "'.transform.position'"),
        ("transform.¦SetActive(true);", "CS1061", "'.gameObject.SetActive'"),
        ("g.¦enabled = true;", "CS1061", "SetActive"),
        ("¦g.activeSelf = true;", "CS0200", "SetActive"),
        ("if (¦n = 5) { }", "CS0029", "'=='"),
        ("if (¦n => 5) { }", "TUKI0108", "'>='"),
        ("if (¦n) { }", "CS0029", "!= 0"),
        ("if (¦1 < n < 5) { }", "CS0019", "in full"),
        ("if (¦n == 1 || 2) { }", "CS0019", "in full"),
        ("if (!Networking.¦IsOwner) { }", "CS0023", "IsOwner()"),
        ("f = ¦f * 0.5;", "CS0266", "0.5f"),
        ("f *= ¦0.5;", "CS0266", "0.5f"),
        ("v = ¦v * 0.5;", "CS0019", "0.5f"),
        ("v = new Vector3(¦1.5, 2, 3);", "CS1503", "0.5f"),
        ("f = ¦Math.PI * f;", "CS0266", "(float)"),
        ("f = ¦f ^ 2;", "CS0019", "Mathf.Pow"),
        ("v = ¦v * v;", "CS0019", "Vector3.Scale"),
        ("v = ¦(1, 2, 3);", "CS0029", "'new Vector3'"),
        ("s = ¦n;", "CS0029", "ToString"),
        ("n = ¦(int)s;", "CS0030", "int.Parse"),
        ("n = ¦s?.Length;", "CS0266", "'??'"),
        ("n = ¦a;", "CS0029", "[index]"),
        ("n = ¦Go();", "CS0029", "returns nothing"),
        ("Networking.SetOwner(Networking.LocalPlayer, ¦this);", "CS1503", "'.gameObject'"),
        ("Rigidbody body = ¦g;", "CS0029", "GetComponent<Rigidbody>"),
        ("Rigidbody body = ¦GetComponent(typeof(Rigidbody));", "CS0266", "(Rigidbody)"),
        ("v = ¦transform;", "CS0029", "'.position'"),
        ("transform.rotation = ¦v;", "CS0029", "Quaternion.Euler"),
        ("SendCustomEvent(¦Go);", "TUKI0108", "nameof(Go)"),
        ("f = Time.¦deltaTime();", "CS1955", "remove the parentheses"),
        ("¦GameObject.SetActive(true);", "CS0120", "instance"),
        ("a = new ¦int(5);", "CS1729", "constructor"),
        ("v = ¦v with { x = 1 };", "CS8773", "copy the value"),
        ('const string A = "a", B = ¦$"{A}b";', "CS8773", "'+'"),
    ],
)
def test_hint_says_what_was_meant(marked: str, code: str, hint: str) -> None:
    (found,) = diagnose(f"{_FIELDS} void M() {{\n{marked.replace('¦', '')} }}")
    assert (found.code, found.location.column) == (code, marked.index("¦") + 1)
    assert hint in found.hint
