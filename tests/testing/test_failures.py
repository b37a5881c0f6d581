"""What a test that fails says."""

import re
from pathlib import Path

import pytest

from tests.commands import lay_out
from tests.testing.running import Run, run_tests, subject

# The first lines of each failure, with ... for one that does not matter.
MESSAGES = {
    'Assert.AreEqual(1, 2, "why " + 3)': ["Assert.AreEqual failed: why 3", "expected: 1", "actual:   2"],
    'Assert.AreEqual("a\\n", null)': ["Assert.AreEqual failed", 'expected: "a\\n"', "actual:   null"],
    "Assert.AreEqual(1f, 1.0000001f)": ["Assert.AreEqual failed", "expected: 1", "actual:   1.0000001"],
    "Assert.AreEqual(float.NaN, -1f / 0)": [..., "expected: NaN", "actual:   -Infinity"],
    "Assert.AreEqual(Vector2.one, new Vector2(1, 1.001f))": [..., "expected: (1, 1)", "actual:   (1, 1.001)"],
    "Assert.AreEqual((object)1, 1L)": [..., "expected: 1 (System.Int32)", "actual:   1 (System.Int64)"],
    "Assert.AreEqual(Suit.Hearts, Suit.Spades)": [..., "expected: Hearts", "actual:   Spades"],
    "Assert.AreEqual(new Card(1), new Card(2))": [..., "expected: Card { N = 1 }", "actual:   Card { N = 2 }"],
    "Assert.AreEqual(new Pair { a = 1 }, new Pair())": [..., "expected: (1, 0)", "actual:   (0, 0)"],
    "Assert.AreNotEqual('x', 'x')": ["Assert.AreNotEqual failed", "expected: not 'x'", "actual:   'x'"],
    "Assert.AreClose(1f, 2f, 0.5f)": [..., "expected: 1 within 0.5", "actual:   2"],
    "Assert.AreElementsEqual(new[] { 1, 2 }, new[] { 1, 3 })": [..., "expected: 2 at index 1", "actual:   3"],
    "Assert.AreElementsEqual(new[] { 1, 2 }, new[] { 1 })": [..., "expected: 2 elements", "actual:   1"],
    "Assert.AreEqual(new int[1], new int[1])": [
        ...,
        "expected: [0]",
        "actual:   [0]",
        "hint: they look the same, but Equals tells them apart; AreElementsEqual compares what arrays hold",
    ],
    "Again()": ["halted: 1000 events are running inside each other."],
    "Assert.IsTrue(false)": ["Assert.IsTrue failed", "expected: true", "actual:   false"],
    "Assert.IsFalse(true)": ["Assert.IsFalse failed", "expected: false", "actual:   true"],
    "Assert.IsNull(gameObject)": [..., "expected: null", "actual:   Subject (UnityEngine.GameObject)"],
    "Assert.IsNull(new[] { 1 })": [..., "expected: null", "actual:   [1]"],
    "Assert.IsNotNull((string)null)": [..., "expected: not null", "actual:   null"],
    'Assert.Fail("no")': ["Assert.Fail: no"],
    "Debug.Log(1 / zero)": ["halted: System.DivideByZeroException: Attempted to divide by zero."],
    "new Tsukimi.Collections.Queue<int>().Peek()": ["halted: InvalidOperationException: The Queue is empty."],
    "while (zero == 0) { }": ["the test ran more than its budget of 100,000 steps"],
    "SendCustomEvent(nameof(Spin))": ["the test ran more than its budget of 100,000 steps"],
    "Mimic.Become(null)": ["Mimic.Become: the player is null"],
    "Mimic.Join(); var p = Mimic.Join(); Mimic.Leave(p); Mimic.Become(p)": ["Mimic.Become: Player 2 has left"],
    "Mimic.Join(); Mimic.Start()": ["Mimic.Start: it must come once, before any player, frame or event"],
    "Mimic.Step(-1)": ["Mimic.Step: time cannot go back"],
    "Mimic.Advance(float.NaN)": ["Mimic.Advance: the time must be finite and not negative"],
    "Mimic.Interact(null)": ["Mimic.Interact: the target is null, destroyed, or no part of the scene"],
    "Mimic.PickUp(this)": ["Mimic.PickUp: Subject has no VRCPickup"],
    'Mimic.Fire(this, "Nothing")': ["Mimic.Fire: no behaviour of Subject has the event 'Nothing'"],
    'Mimic.Answer("Nowhere.Get", 1)': ["Mimic.Answer: the world knows no type named 'Nowhere'"],
    'Mimic.LastArgument<int>(Mimic.Add<Light>(), "Reset")': ["Mimic.LastArgument: Reset was not called"],
    'Mimic.CallCount(gameObject, "SetActive")': [
        "Mimic.CallCount: UnityEngine.GameObject.SetActive is simulated, so use it or look at its effect instead"
    ],
    'Mimic.Answer("Time.time", 1f)': [
        "Mimic.Answer: UnityEngine.Time.time is simulated, so use it or look at its effect instead"
    ],
    "SendCustomEvent(nameof(Switch))": [
        "Mimic.Become: only the test and the methods that it calls on `this` can change the current client"
    ],
    'Mimic.Fire(this, "Switch")': ["Mimic.Join: it cannot be called from an event that another Mimic call is running"],
}
MEMBERS = """
    enum Suit { Hearts, Spades }
    record Card(int N);
    struct Pair { public int a; public int b; }
    public int zero;
    public void Again() { SendCustomEvent(nameof(Again)); }
    public void Spin() { while (zero == 0) { } }
    public void Switch() { Mimic.Become(Mimic.Join()); }
"""


@pytest.fixture(scope="module")
def failures(tmp_path_factory: pytest.TempPathFactory) -> Run:
    folder = tmp_path_factory.mktemp("failures")
    tests = [f"[TsukimiTest(maxSteps: 100000)] void T{number}() {{ {code}; }}" for number, code in enumerate(MESSAGES)]
    lay_out(folder, {"Subject.cs": subject("\n".join(tests) + MEMBERS)})
    return run_tests(folder, folder, "--no-cache")


@pytest.mark.parametrize(("number", "code"), list(enumerate(MESSAGES)), ids=list(MESSAGES))
def test_a_failure_says_what_and_where(failures: Run, number: int, code: str) -> None:
    lines = failures.cases[f"Subject.T{number}"]
    expected = [line if wanted is ... else wanted for wanted, line in zip(MESSAGES[code], lines, strict=False)]
    assert lines[: len(MESSAGES[code])] == expected
    assert len(lines) > len(MESSAGES[code])
    assert re.fullmatch(rf"at Subject.T{number} \(.*Subject.cs:{number + 2}\)", lines[-1])
    assert all(f"  {line}\n" in failures.out for line in lines)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_the_stack_crosses_behaviours_and_clients(folder: Path, level: str) -> None:
    members = """public Other other; [UdonSynced] int n;
        [TsukimiTest] void T() { Mimic.Join("Red"); Mimic.Join("Blue"); Send(); }
        void Send() { RequestSerialization(); Mimic.Deliver(); }
        public override void OnDeserialization() { Debug.Log("got"); other.Call(this); }
        public void Back() { Check(); }
        void Check() { Assert.AreEqual(1, n); }"""
    lay_out(
        folder,
        {"Subject.cs": subject(members), "Other.cs": subject("public void Call(Subject s) { s.Back(); }", "Other")},
    )
    run = run_tests(folder, ".", level)
    assert run.cases["Subject.T"][3:] == [
        "on the client of Blue",
        "at Subject.Check (Subject.cs:7)",
        "at Subject.Back (Subject.cs:6)",
        "at Other.Call (Other.cs:2)",
        "at Subject.OnDeserialization (Subject.cs:5)",
        "at Subject.Send (Subject.cs:4)",
        "at Subject.T (Subject.cs:3)",
    ]
    assert "log: [Blue] got" in run.out


def test_what_is_not_simulated_is_not_runnable(folder: Path) -> None:
    lay_out(folder, {"Subject.cs": subject("[TsukimiTest] void T() { Debug.Log(Input.GetKey(KeyCode.A)); }")})
    run = run_tests(folder, ".")
    assert run.status == 1
    assert run.out.startswith("NOT RUNNABLE Subject.T")
    assert "Input.GetKey" in run.cases["Subject.T"][0]
    assert 'errors="1"' in (folder / "report.xml").read_text(encoding="utf-8")


def test_a_cost_may_equal_its_limit(folder: Path) -> None:
    def run_with(limits: str, budget: int = 1000) -> Run:
        test = f"[TsukimiTest(maxSteps: {budget})] {limits} void T() {{ for (int i = 0; i < n; i++) Debug.Log(i); }}"
        lay_out(folder, {"Subject.cs": subject(f"public int n = 5; {test}")})
        return run_tests(folder, ".")

    steps, externs = map(int, re.findall(r"(\d+) (?:steps|externs)", run_with("").out))
    assert steps > externs >= 5
    assert run_with(f"[CostLimit(steps: {steps}, externs: {externs})]", budget=steps).status == 0
    assert run_with(f"[CostLimit({steps - 1}, {externs})]").cases["Subject.T"][1:3] == [
        f"expected: at most {steps - 1} steps",
        f"actual:   {steps} steps",
    ]
    assert run_with(f"[CostLimit(externs: {externs - 1})]").cases["Subject.T"][2] == f"actual:   {externs} externs"
    assert "budget" in run_with("", budget=steps - 1).cases["Subject.T"][0]
