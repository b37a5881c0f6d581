"""`tsukimi unity install`."""

import json
import re
import sys
from pathlib import Path

import pytest

from tests.commands import behaviour, lay_out, tsukimi
from tsukimi.unity import install
from tsukimi.unity.contents import PACKAGE_NAME, package_files


@pytest.fixture
def package(folder: Path) -> Path:
    lay_out(folder, {"Assets/Door.cs": behaviour("Door"), "ProjectSettings/.keep": "", "Packages/manifest.json": "{}"})
    assert tsukimi("unity", "install", ".").status == 0
    return folder / "Packages" / PACKAGE_NAME


def snapshot(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def upgrade(monkeypatch: pytest.MonkeyPatch) -> None:
    files = package_files() | {"Editor/Menus.cs": "// newer"}
    del files["Editor/Attachment.cs"], files["Editor/Triggers.cs"]
    monkeypatch.setattr(install, "package_files", lambda: files)


def test_every_asset_has_a_guid_of_its_own(folder: Path, package: Path) -> None:
    assets = [path for path in package.rglob("[!.]*") if path.suffix != ".meta"]
    guids = {re.findall("guid: (.*)", Path(f"{path}.meta").read_text())[0] for path in assets}
    assert len(guids) == len(assets)
    assert json.loads((package / "package.json").read_text())["name"] == PACKAGE_NAME
    assert (folder / install.INTERPRETER_FILE).read_text("utf-8").strip() == sys.executable
    assert (folder / "Packages" / "manifest.json").read_text() == "{}"


def test_the_guid_that_program_assets_hold_never_changes(package: Path) -> None:
    assert "guid: 72f68845272fd15e64fca3887fc70434" in (package / "Editor" / "TsukimiProgramAsset.cs.meta").read_text()


def test_the_compiler_passes_over_the_package(package: Path) -> None:
    finished = tsukimi("check", ".")
    assert (finished.status, finished.out) == (0, "") and "Checked 1 behaviour " in finished.err


def test_an_assembly_may_refer_to_the_package_by_its_guid(folder: Path, package: Path) -> None:
    (guid,) = re.findall("guid: (.*)", (package / "Runtime" / "Tsukimi.Runtime.asmdef.meta").read_text())
    lay_out(folder, {"Assets/World.asmdef": json.dumps({"name": "World", "references": [f"GUID:{guid}"]})})
    assert "Checked 1 behaviour " in tsukimi("check", ".").err


def test_the_python_that_installs_is_the_one_that_unity_runs(folder: Path, package: Path) -> None:
    lay_out(folder, {"old/python": "", install.INTERPRETER_FILE: str(folder / "old/python")})
    assert tsukimi("unity", "install", ".").status == 0
    assert (folder / install.INTERPRETER_FILE).read_text("utf-8").strip() == sys.executable


def test_a_second_run_changes_nothing(folder: Path, package: Path) -> None:
    script = package / "Editor" / "Menus.cs"
    script.write_bytes(script.read_bytes().replace(b"\n", b"\r\n"))
    lay_out(package, {"Editor/Menus.cs.meta": "as Unity rewrote it"})
    before = snapshot(folder)
    assert "up to date" in tsukimi("unity", "install", ".").err
    assert snapshot(folder) == before


def test_an_upgrade_replaces_only_what_it_wrote(package: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    lay_out(package, {"Editor/Mine.cs": "// mine", "Editor/Triggers.cs": "// edited"})
    upgrade(monkeypatch)
    assert tsukimi("unity", "install", ".").status == 0
    texts = [(package / "Editor" / f"{name}.cs").read_text() for name in ("Menus", "Mine", "Triggers")]
    assert texts == ["// newer", "// mine", "// edited"]
    assert not list(package.rglob("Attachment.*"))


def test_an_edited_file_stops_the_upgrade(folder: Path, package: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    lay_out(package, {"Editor/Menus.cs": "// edited"})
    upgrade(monkeypatch)
    before = snapshot(folder)
    finished = tsukimi("unity", "install", ".")
    assert finished.status == 2 and "Editor/Menus.cs" in finished.err
    assert snapshot(folder) == before


@pytest.mark.parametrize("path", [".", "missing"])
def test_only_a_unity_project_is_accepted(folder: Path, path: str) -> None:
    finished = tsukimi("unity", "install", path)
    assert finished.status == 2 and "not a Unity project" in finished.err
    assert not list(folder.iterdir())
