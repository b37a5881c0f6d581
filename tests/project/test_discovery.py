"""Finding sources and reading settings."""

import json
from pathlib import Path

import pytest

from tests.commands import behaviour, contents, lay_out, tsukimi
from tsukimi.project.discovery import find_projects
from tsukimi.project.problems import BadInput


def assembly(folder: str, number: int, *, marked: bool = False, **keys: object) -> dict[str, str]:
    guid = f"{number:032x}"
    files = {
        f"{folder}/A.asmdef": json.dumps({"name": f"Assembly{number}", **keys}),
        f"{folder}/A.asmdef.meta": f"fileFormatVersion: 2\nguid: {guid}\n",
        f"{folder}/Script.cs": "",
    }
    if marked:
        files[f"{folder}/A.asset"] = f"MonoBehaviour:\n  sourceAssembly: {{fileID: 1, guid: {guid},\n    type: 3}}\n"
    return files


UNITY_PROJECT = {
    "ProjectSettings/ProjectSettings.asset": "\n  scriptingDefineSymbols:\n    Android: B\n    Standalone: A;C\n",
    "Assets/Door.cs": "",
    "Assets/Editor/Inspector.cs": "",
    "Assets/Samples~/Demo.cs": "",
    "Assets/.hidden/Old.cs": "",
    "Assets/Extra/Part.asmref": json.dumps({"reference": f"GUID:{1:032x}"}),
    "Assets/Extra/Part.cs": "",
    "Library/Cached.cs": "",
    "Backup/Door.cs": "",
    "Packages/com.vrchat.worlds/UdonSharpBehaviour.cs": "",
    "Packages/pen/Editor/InAssembly.cs": "",
    **assembly("Packages/pen", 1, marked=True),
    **assembly("Packages/pen/Tools", 2, includePlatforms=["Editor"]),
    **assembly("Packages/plain", 3),
    **assembly("Packages/quest", 4, marked=True, includePlatforms=["Android"]),
    **assembly("Packages/tests", 5, marked=True, defineConstraints=["UNITY_INCLUDE_TESTS"]),
    **assembly("Packages/ours", 6, references=["Tsukimi"], defineConstraints=["A || B", "!D"]),
}
COMPILED = [
    "Assets/Door.cs",
    "Assets/Extra/Part.cs",
    "Packages/ours/Script.cs",
    "Packages/pen/Script.cs",
    "Packages/pen/Editor/InAssembly.cs",
]


def test_a_unity_project(tmp_path: Path) -> None:
    lay_out(tmp_path, UNITY_PROJECT)
    (project,) = find_projects([tmp_path])
    assert (project.targets, project.sources) == (COMPILED, [*COMPILED, "Packages/plain/Script.cs"])
    assert {"A", "C", "UNITY_STANDALONE_WIN", "COMPILER_UDONSHARP"} <= project.symbols
    assert project.symbols.isdisjoint({"B", "UNITY_EDITOR"})


def test_a_named_file_sees_its_project_and_comes_first(tmp_path: Path) -> None:
    lay_out(tmp_path, UNITY_PROJECT)
    (project,) = find_projects([tmp_path / "Packages/pen/Script.cs"])
    assert (project.root, project.targets) == (tmp_path, ["Packages/pen/Script.cs"])
    assert project.sources[:2] == ["Packages/pen/Script.cs", "Assets/Door.cs"]


def test_a_folder_that_unity_skips_can_be_named(tmp_path: Path) -> None:
    lay_out(tmp_path, UNITY_PROJECT)
    assert find_projects([tmp_path / "Assets/Samples~"])[0].targets == ["Assets/Samples~/Demo.cs"]


def test_settings_choose_the_platform_and_the_files(tmp_path: Path) -> None:
    settings = (
        'platform = "android"\ndefines = ["D"]\ninclude = ["Assets", "Packages"]\nexclude = ["**/pen", "*/Part.cs"]'
    )
    lay_out(tmp_path, {**UNITY_PROJECT, "tsukimi.toml": settings})
    (project,) = find_projects([tmp_path])
    assert project.targets == ["Assets/Door.cs", "Packages/quest/Script.cs"]
    assert {"B", "D", "UNITY_ANDROID"} <= project.symbols


@pytest.mark.parametrize(
    ("marker", "text", "root"),
    [("tsukimi.toml", "", "."), ("package.json", '{"unity": "2022.3"}', "."), ("package.json", '{"main": "x"}', "a")],
)
def test_the_project_around_a_file(tmp_path: Path, marker: str, text: str, root: str) -> None:
    lay_out(tmp_path, {marker: text, "a/A.cs": "", "a/below/B.cs": "", "c/C.cs": ""})
    (project,) = find_projects([tmp_path / "a/A.cs"])
    assert (project.root, len(project.sources)) == (tmp_path / root, 3 if root == "." else 2)


@pytest.mark.parametrize("marker", ["package.json", "notes.txt"])
def test_a_repository_with_unitys_folders_but_no_project(tmp_path: Path, marker: str) -> None:
    trial = {"Trial/ProjectSettings/ProjectVersion.txt": "", "Trial/Assets/T.cs": ""}
    lay_out(tmp_path, {marker: '{"unity": "2022.3"}', "Assets/A.cs": "", "Runtime/R.cs": "", **trial})
    assert [project.targets for project in find_projects([tmp_path])] == [["Assets/A.cs", "Runtime/R.cs"]]


def test_projects_inside_a_folder_are_built_apart(folder: Path) -> None:
    for name in ("one", "two"):
        lay_out(folder / name, {"tsukimi.toml": 'output = "out"', "Door.cs": behaviour("Door")})
    assert tsukimi("build", ".").status == 0
    assert contents(folder / "one/out") == contents(folder / "two/out") != {}
    assert tsukimi("build", ".", "-o", "both").status == 2


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ("platfrom = 1", "did you mean 'platform'?"),
        ("[hooks]", "the settings are"),
        ('platform = "quest"', '"android"'),
        ("platform = []", '"android"'),
        ('defines = "A"', "a list"),
        ('defines = ["A B"]', "a list"),
        ("level = true", "0, 1 or 2"),
        ('exclude = ["../x"]', "stay inside"),
        ('api = "missing.json"', "exists"),
        ('output = "../out"', "inside the project"),
        ('output = "/out"', "inside the project"),
        ("output = 'C:\\out'", "inside the project"),
        ('output = "a\\u0000"', "inside the project"),
        ("level = ", "key ="),
    ],
)
def test_a_wrong_setting_is_located(tmp_path: Path, setting: str, advice: str) -> None:
    lay_out(tmp_path, {"tsukimi.toml": f"# Settings\n\n{setting}\n"})
    with pytest.raises(BadInput) as refusal:
        find_projects([tmp_path])
    assert refusal.value.diagnostic.location.line == 3
    assert advice in refusal.value.diagnostic.hint


def test_links_neither_loop_nor_lead_the_output_away(tmp_path: Path) -> None:
    lay_out(tmp_path, {"project/A.cs": "", "elsewhere/notes.txt": ""})
    try:
        (tmp_path / "project/loop").symlink_to(tmp_path / "project")
        (tmp_path / "project/Self.cs").symlink_to(tmp_path / "project/Self.cs")
        (tmp_path / "project/out").symlink_to(tmp_path / "elsewhere")
    except OSError:
        pytest.skip("this account cannot make symbolic links")
    assert find_projects([tmp_path / "project"])[0].sources == ["A.cs"]
    lay_out(tmp_path, {"project/tsukimi.toml": 'output = "out"'})
    with pytest.raises(BadInput):
        find_projects([tmp_path / "project"])


def test_an_assembly_reference_to_nothing_is_passed_over(tmp_path: Path) -> None:
    lay_out(tmp_path, {"Assets/Doors/Doors.asmref": '{"reference": ""}', "Assets/Doors/Door.cs": ""})
    assert find_projects([tmp_path])[0].targets == ["Assets/Doors/Door.cs"]


def test_a_u_sharp_assembly_definition_may_lie_anywhere(tmp_path: Path) -> None:
    references = ["UdonSharp.Runtime"]
    files = assembly("Assets/pen", 1, marked=True, references=references)
    files["Assets/Data/Pen.asset"] = files.pop("Assets/pen/A.asset")
    lay_out(tmp_path, files | assembly("Assets/tools", 2, references=references))
    assert find_projects([tmp_path])[0].targets == ["Assets/pen/Script.cs"]


def test_a_name_in_another_case_is_not_a_second_file(tmp_path: Path) -> None:
    lay_out(tmp_path, {"tsukimi.toml": "", "Assets/Door.cs": ""})
    if not (tmp_path / "assets").exists():
        pytest.skip("this file system tells cases apart")
    assert find_projects([tmp_path / "assets/DOOR.cs"])[0].sources == ["assets/DOOR.cs"]


def test_a_package_may_have_a_name_like_the_sdks(tmp_path: Path) -> None:
    lay_out(tmp_path, assembly("Packages/com.vrchat.demo-template", 1, marked=True, name="VRC.Demo"))
    assert find_projects([tmp_path])[0].targets == ["Packages/com.vrchat.demo-template/Script.cs"]


@pytest.mark.parametrize(("package", "is_built"), [("com.vrchat.worlds", True), ("com.vrchat.avatars", False)])
def test_an_assembly_may_depend_on_the_sdk_that_it_finds(tmp_path: Path, package: str, is_built: bool) -> None:
    defines = [{"name": package, "expression": "", "define": "FOUND"}]
    lay_out(tmp_path, assembly("Packages/pen", 1, marked=True, defineConstraints=["FOUND"], versionDefines=defines))
    assert bool(find_projects([tmp_path])[0].targets) == is_built
