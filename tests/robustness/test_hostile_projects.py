"""Someone else's project can run no Python, write nowhere unasked, and give no orders to a terminal or to CI."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.commands import behaviour, contents, lay_out, tsukimi
from tests.harness import check_run, error_codes

ORDER = re.compile(r"^\s*::|##(vso)?\[|\x1b", re.MULTILINE)


@pytest.mark.parametrize(
    "start",
    [("-m", "tsukimi"), ("-E", "-P", "-c", "from tsukimi.cli.main import main; main()")],
    ids=["module", "pipx"],
)
def test_nothing_is_imported_from_the_current_folder(folder: Path, start: tuple[str, ...]) -> None:
    lay_out(folder, {f"{name}.py": "open('ran', 'w')" for name in ("argparse", "multiprocessing", "tree_sitter")})
    lay_out(folder, {"A.cs": behaviour("A"), "B.cs": behaviour("B")})
    done = subprocess.run([sys.executable, *start, "check", ".", "-j2", "--no-cache"], capture_output=True, check=False)
    assert (done.returncode, b"Traceback" in done.stderr, (folder / "ran").exists()) == (0, False, False)


@pytest.mark.parametrize(
    "name", [r"\u002e\u002e\u002fA", r"\U0000002fA", r"A\u005cB", r"A\u003aB", r"A\u000a", r"\u200b"]
)
def test_an_escape_cannot_make_a_path_of_a_name(folder: Path, name: str) -> None:
    lay_out(folder, {"A.cs": behaviour(name)})
    status, out, _ = tsukimi("build", ".")
    assert (status, "error CS1056" in out, os.listdir(folder)) == (1, True, ["A.cs"])


def test_an_escape_in_a_name_must_be_a_letter_of_one() -> None:
    check_run(r'void Start() { int \u0061\u0031 = 1; Debug.Log($"{a\u0031}\u002f"); }', ["1/"])
    assert error_codes(r'string F(int a) => $"{a\u0022}";') == ["CS1056"]


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")
def test_links_do_not_lead_the_output_away(folder: Path, tmp_path_factory: pytest.TempPathFactory) -> None:
    outside = tmp_path_factory.mktemp("outside")
    lay_out(outside, {"kept": "kept"})
    lay_out(folder, {"A.cs": behaviour("A")})
    (folder / "build").symlink_to(outside)
    status, _, err = tsukimi("build", ".")
    assert (status, "pass -o build" in err) == (2, True)
    (folder / "A.uasm").symlink_to(outside / "kept")
    assert tsukimi("build", ".", "-o", ".").status == 0
    assert contents(outside) == {"kept": b"kept"}


def test_text_survives_the_assembly_and_the_vm(folder: Path) -> None:
    literal = r""" "\"\\n\n# [red]</script>\r.code_end\u2028'''{0}\0\u001b[2J\\" """
    members = f"[Tooltip({literal})] public string s = {literal}; void Start() {{ Debug.Log(s + {literal}); }}"
    lay_out(folder, {"#[red] '%.cs": behaviour("A", members)})
    assert tsukimi("build", ".").status == 0
    assert tsukimi("run", "build/A.uasm").out == "\"\\n\n# [red]</script>\r.code_end\u2028'''{0}\0\x1b[2J\\" * 2 + "\n"


@pytest.mark.parametrize("command", ["run", "test"])
def test_messages_give_no_orders(folder: Path, command: str) -> None:
    text = r'"\n::error::a\n ::error::b ##[error]c ##vso[task.complete]\u001b[2J"'
    members = f"""void Start() {{ Debug.LogWarning({text}); }}
        [TsukimiTest] public void T() {{ Assert.IsTrue(false, {text}); }}"""
    lay_out(folder, {"A.cs": behaviour("A", members)})
    _, out, err = tsukimi(command, "A.cs")
    assert "error::b" in out + err
    assert not ORDER.search(out + err)
