"""What users stored with a release still opens whole. Each folder here was written by the release that it is named for,
and is never rebuilt."""

import json
import shutil
from pathlib import Path

import pytest

from tests.commands import behaviour, lay_out, tsukimi
from tsukimi_runtime import manifest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/tsukimi.toml"))
LOG = '7 -2 18446744073709551615 1.50 A a "quoted" word 3 https://example.com/vault\nInt32[]\n'

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def test_a_built_program_runs_and_names_the_line_of_its_halt(release):
    status, out, err = tsukimi("run", release / "built" / "Vault.uasm", "--call", "Rob")
    assert (status, out) == (3, LOG)
    assert "Vault.Rob (Vault.cs:29)" in err


def test_nothing_in_a_manifest_is_lost(release):
    text = (release / "built" / "Vault.udon.json").read_text(encoding="utf-8")
    assert json.loads(manifest.dumps(manifest.loads(text))) == json.loads(text)


def test_settings_mean_what_they_did(release, folder):
    shutil.copytree(release, folder / "project", ignore=shutil.ignore_patterns("built"))
    lay_out(folder, {"project/Idea.Draft.cs": "not C#"})
    assert tsukimi("build", "project").status == 0
    assert tsukimi("run", "project/built/Vault.uasm")[:2] == (0, LOG)


def test_an_extern_list_supplies_its_types(release, folder):
    lay_out(folder, {"A.cs": behaviour("A", "public int n; void Start() { n = Toys.Kite.Count; }")})
    assert tsukimi("build", "A.cs", "--api", release / "externs.json").status == 0
    assert "ToysKite.__get_Count__SystemInt32" in (folder / "build" / "A.uasm").read_text(encoding="utf-8")
