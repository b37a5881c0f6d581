"""`build`, `check` and `run`, as a user meets them."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import behaviour, contents, lay_out, tsukimi

HELLO = behaviour("Hello", 'public int n = 1; void Start() { Debug.Log("月" + n); } public void Step() { n++; }')
WARNED = "#warning careful\n" + HELLO


def test_build_writes_a_program_that_runs(folder: Path) -> None:
    lay_out(folder, {"Hello.cs": HELLO.replace("public class", "namespace A.B { public class") + "}"})
    status, out, err = tsukimi("build", "Hello.cs")
    assert (status, out, list(contents(folder / "build"))) == (0, "", ["A.B.Hello.uasm", "A.B.Hello.udon.json"])
    assert err.startswith("Built 1 behaviour in ")
    assert tsukimi("run", "build/A.B.Hello.uasm", "--set", "n=7") == (0, "月7\n", "")


def test_check_reports_on_standard_output_and_run_on_standard_error(folder: Path) -> None:
    lay_out(folder, {"a b/Bad.cs": behaviour("Bad", "void Start() { nope(); }")})
    start = f"{Path('a b/Bad.cs')}(2,16): error CS0103: "
    checked, ran = tsukimi("check", "a b"), tsukimi("run", "a b/Bad.cs")
    assert (checked.status, ran.status, ran.out) == (1, 1, "")
    assert checked.out.startswith(start)
    assert ran.err == checked.out
    assert tsukimi("check", folder).out == os.path.join(folder, checked.out)


@pytest.mark.parametrize("broken", ["void Start() { nope(); }", "void Start() { int x = 1 }", "int x"])
def test_one_behaviours_errors_stop_neither_the_others_nor_spoil_its_output(folder: Path, broken: str) -> None:
    lay_out(folder, {"Bad.cs": behaviour("Bad")})
    tsukimi("build", ".")
    earlier = contents(folder / "build")
    lay_out(folder, {"Bad.cs": behaviour("Bad", broken), "Hello.cs": HELLO})
    status, out, _ = tsukimi("build", ".")
    assert (status, out.count("\n")) == (1, 1)
    assert earlier.items() < contents(folder / "build").items()
    assert tsukimi("run", "Hello.cs") == (0, "月1\n", "")


def test_a_syntax_error_concerns_only_those_who_need_the_code(folder: Path) -> None:
    files = {
        "Base.cs": behaviour("Base", "public void Go() { int x = 1 }"),
        "Heir.cs": behaviour("Heir", base="Base"),
        "Caller.cs": behaviour("Caller", "public Base other; void Start() { other.Go(); }"),
        "Maths.cs": "static class Maths { public static int One() { return 1 } }",
        "User.cs": behaviour("User", "void Start() { Debug.Log(Maths.One()); }"),
    }
    lay_out(folder, files)
    reports = {name: tsukimi("build", f"{name}.cs").out.partition("(")[0] for name in ("Heir", "Caller", "User")}
    assert reports == {"Heir": "Base.cs", "Caller": "", "User": "Maths.cs"}
    assert list(contents(folder / "build")) == ["Caller.uasm", "Caller.udon.json"]


def test_wildcards_that_the_shell_has_left(folder: Path) -> None:
    lay_out(folder, {f"[Old] Doors/{name}.cs": behaviour(name) for name in ("Door1", "Door2", "Gate")})
    assert tsukimi("check", "[Old] Doors/Door*.cs").err.startswith("Checked 2 behaviours")
    assert "Lamp*.cs does not exist" in tsukimi("check", "Lamp*.cs").err


def test_checking_goes_on_after_a_syntax_error(folder: Path) -> None:
    lay_out(folder, {"Bad.cs": behaviour("Bad", "int F() { return 1 }\nint G() => nope;")})
    found = json.loads(tsukimi("check", "Bad.cs", "--format", "json").out)
    assert [(item["line"], item["code"]) for item in found] == [(2, "CS1002"), (3, "CS0103")]


@pytest.mark.parametrize("neighbour", ["enum Size { Big = 2 }", "enum Size { Big = 2"])
def test_a_named_files_own_declarations_win(folder: Path, neighbour: str) -> None:
    own = behaviour("Z", "void Start() { Debug.Log((int)Size.Big); }") + "enum Size { Big = 1 }"
    lay_out(folder, {"A.cs": neighbour, "Z.cs": own})
    assert tsukimi("run", "Z.cs") == (0, "1\n", "")


def test_a_partial_behaviour_is_one_program(folder: Path) -> None:
    parts = {
        "Door.cs": behaviour("Door").replace("class", "partial class"),
        "Door.Sync.cs": "public partial class Door { }",
    }
    lay_out(folder, parts)
    status, _, err = tsukimi("build", ".")
    assert (status, err.split(" in ")[0]) == (0, "Built 1 behaviour")


def test_names_that_differ_only_in_case_cost_no_other_program(folder: Path) -> None:
    lay_out(folder, {"a/Door.cs": behaviour("Door"), "b/DOOR.cs": behaviour("DOOR"), "c/Hello.cs": HELLO})
    status, _, err = tsukimi("build", ".")
    assert (status, "would both be written" in err) == (2, True)
    assert sorted(path.name for path in folder.glob("build/*.uasm")) == ["Door.uasm", "Hello.uasm"]


@pytest.mark.parametrize("name", ["Con", "Nul"])
def test_a_name_that_windows_may_keep_for_a_device(folder: Path, name: str) -> None:
    """Which names those are depends on its version."""
    lay_out(folder, {"Device.cs": behaviour(name), "Hello.cs": HELLO})
    status, _, err = tsukimi("build", ".")
    written = os.listdir("build")
    assert "Hello.uasm" in written
    assert (status, "for a device" in err) == ((0, False) if f"{name}.uasm" in written else (2, True))


def test_the_output_of_a_behaviour_that_is_gone_is_pointed_out(folder: Path) -> None:
    lay_out(folder, {"Door.cs": behaviour("Door"), "Hello.cs": HELLO, "build/Handmade.uasm": ""})
    assert tsukimi("build", ".").err.startswith("Built 2 behaviours")
    assert tsukimi("build", "Hello.cs").err.startswith("Built 1 behaviour")
    lay_out(folder, {"Door.cs": behaviour("Gate")})
    status, _, err = tsukimi("build", ".")
    assert (status, err.count("\n"), (folder / "build/Door.uasm").is_file()) == (0, 2, True)
    assert err.startswith(f"{Path('build/Door.uasm')} is not from this build")


def test_warnings_can_be_silenced_or_made_errors(folder: Path) -> None:
    lay_out(folder, {"Hello.cs": WARNED})
    assert tsukimi("check", ".")[:1] == (0,)
    status, out, _ = tsukimi("build", ".", "--warnings-as-errors")
    assert (status, "error CS1030" in out, contents(folder / "build")) == (1, True, {})
    lay_out(folder, {"Hello.cs": "#pragma warning disable 1030\n#warning no\n#pragma warning restore\n" + WARNED})
    assert [line.partition(":")[0] for line in tsukimi("check", ".").out.splitlines()] == ["Hello.cs(4,1)"]


def test_a_file_without_a_behaviour(folder: Path) -> None:
    lay_out(folder, {"Empty.cs": ""})
    assert tsukimi("build", "Empty.cs").status == 1
    status, out, _ = tsukimi("check", "Empty.cs")
    assert (status, out.startswith("Empty.cs(1,1): warning TUKI1103")) == (0, True)


@pytest.mark.parametrize(
    "command",
    [
        "",
        "build",
        "build Missing.cs",
        "check notes.txt",
        "check empty",
        "check Hello.cs -O3",
        "check Hello.cs --api missing.json",
        "check Hello.cs --api notes.txt",
        "build Hello.cs -o notes.txt",
        "build Hello.cs --dump-ir nonsense",
        "run Missing.uasm",
        "run Hello.cs --call Nope",
        "run Hello.cs --set nope=1",
        "run Hello.cs --set n=many",
        "run Hello.cs --frames -1",
    ],
)
def test_wrong_usage(folder: Path, command: str) -> None:
    lay_out(folder, {"Hello.cs": HELLO, "notes.txt": "?", "empty/notes.txt": "?"})
    status, out, err = tsukimi(*command.split())
    assert (status, out, "error: " in err) == (2, "", True)


def test_a_halt_names_the_extern_and_the_line(folder: Path) -> None:
    lay_out(folder, {"H.cs": behaviour("H", 'public int n; void Start() { Debug.LogWarning("w"); Debug.Log(1 / n); }')})
    status, out, err = tsukimi("run", "H.cs")
    assert (status, out) == (3, "")
    assert err.startswith("warning: w\n")
    assert "SystemInt32.__op_Division" in err
    assert "H.cs" in err


def test_stats_count_each_event(folder: Path) -> None:
    lay_out(folder, {"Hello.cs": HELLO})
    tsukimi("run", "Hello.cs", "--call", "Step", "--call", "Step", "--stats", "stats.json")
    stats = json.loads((folder / "stats.json").read_text(encoding="utf-8"))
    assert [call["event"] for call in stats["calls"]] == ["Start", "Step", "Step"]
    assert stats["calls"][1]["executed"]["EXTERN"] == 1
    assert stats["instructions"] == sum(sum(call["executed"].values()) for call in stats["calls"][:2])


def test_a_program_is_not_run_with_another_builds_manifest(folder: Path) -> None:
    lay_out(folder, {"Hello.cs": HELLO})
    tsukimi("build", ".", "-o", "old")
    lay_out(folder, {"Hello.cs": HELLO.replace("n++", "n--")})
    tsukimi("build", ".", "-o", "new")
    (folder / "old/Hello.udon.json").replace(folder / "new/Hello.udon.json")
    status, _, err = tsukimi("run", "new/Hello.uasm")
    assert (status, "TUKI1105" in err) == (1, True)


def test_a_full_disk_leaves_the_earlier_output(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    lay_out(folder, {"Hello.cs": HELLO})
    tsukimi("build", ".")
    earlier = contents(folder / "build")
    lay_out(folder, {"Hello.cs": HELLO.replace("n++", "n--")})
    real_open = Path.open

    def open_until_full(path: Path, mode: str = "r", *rest: object, **named: object) -> object:
        if mode == "xb" and any(path.parent.glob("*.tmp")):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *rest, **named)

    monkeypatch.setattr(Path, "open", open_until_full)
    status, _, err = tsukimi("build", ".")
    assert (status, err, contents(folder / "build")) == (2, "tsukimi: error: No space left on device\n", earlier)


def test_an_internal_error_is_one_line(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    lay_out(folder, {"Hello.cs": HELLO})
    monkeypatch.setattr("tsukimi.passes.pipeline.optimise", lambda *_: 1 / 0)
    status, _, err = tsukimi("run", "Hello.cs")
    assert (status, err.count("\n")) == (70, 1)
    assert "Hello.cs" in err
    assert "please report it" in err


def test_dump_ir(folder: Path) -> None:
    lay_out(folder, {"Hello.cs": HELLO})
    assert tsukimi("build", "Hello.cs", "--dump-ir", "lowering").out.startswith("# Hello.cs after lowering\n")
    assert tsukimi("build", "Hello.cs", "--dump-ir").out.count("entry _start") == 1


def test_a_console_that_is_not_utf8(folder: Path) -> None:
    lay_out(folder, {"Hello.cs": HELLO})
    command = [sys.executable, "-m", "tsukimi", "run", "Hello.cs"]
    done = subprocess.run(command, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, check=True)
    assert done.stdout.strip() == rb"\u67081"


def test_a_closed_pipe_is_quiet(folder: Path) -> None:
    lay_out(folder, {"Loud.cs": behaviour("Loud", "void Start() { for (int i = 0; i < 100000; i++) Debug.Log(i); }")})
    command = [sys.executable, "-m", "tsukimi", "run", "Loud.cs", "-O0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and process.stderr
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
