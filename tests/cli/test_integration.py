"""What `init` writes and what `--watch` prints, read as editors and CI services read them."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Timer
from typing import Any

import jsonschema
import pytest
import yaml

from tests.cli.test_formats import MS_COMPILE
from tests.commands import behaviour, lay_out, tsukimi
from tsukimi.cli.arguments import make_parser
from tsukimi.project.settings import Settings, load_settings
from tsukimi_diagnostics.catalogue import catalogue
from tsukimi_diagnostics.formats import as_sarif
from tsukimi_diagnostics.model import Diagnostic, Location

DOOR = "扉 (1)/Door (old).cs"
MISTAKEN = behaviour("Door", 'string s = "月" + nope;\nvoid Updaet() { }')
FOUND = [(DOOR, "2", "18", "error", "CS0103"), (DOOR, "3", "6", "warning", "TUKI1051")]


@pytest.fixture
def root(tmp_path: Path) -> Path:
    root = tmp_path / "My World (試作)"
    lay_out(root, {DOOR: MISTAKEN})
    assert tsukimi("init", root).status == 0
    return root


def task(root: Path, label: str) -> dict[str, Any]:
    tasks = json.loads((root / ".vscode/tasks.json").read_text(encoding="utf-8"))["tasks"]
    (found,) = (task for task in tasks if task["label"] == label)
    return {**found, "args": [word.replace("${workspaceFolder}", str(root)) for word in found["args"]]}


def relative(path: str, root: Path) -> str:
    return Path(path).relative_to(root).as_posix()


def test_init_overwrites_nothing(folder: Path) -> None:
    lay_out(folder, {".vscode/tasks.json": "// mine"})
    first, second = tsukimi("init"), tsukimi("init")
    assert [line.split()[0] for line in first.err.splitlines()] == ["Wrote", "Kept", "Wrote"]
    assert (second.status, second.err.count("Kept"), second.err.count("what it lacks")) == (0, 3, 1)
    assert (folder / ".vscode/tasks.json").read_text(encoding="utf-8") == "// mine"
    assert tsukimi("init", "missing").status == 2


def test_every_setting_that_init_shows_is_valid(root: Path) -> None:
    path = root / "tsukimi.toml"
    assert load_settings(path) == Settings(output=root.resolve() / "build")
    uncommented = re.sub(r"(?m)^# (?=\w+ = )", "", path.read_text(encoding="utf-8"))
    lay_out(root, {"externs.json": "", "tsukimi.toml": uncommented})
    assert all(load_settings(path))


def test_the_workflow_and_the_hook_run_real_commands(root: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    workflow = yaml.safe_load((root / ".github/workflows/tsukimi.yml").read_text(encoding="utf-8"))
    scripts = "\n".join(step.get("run", "") for step in workflow["jobs"]["check"]["steps"])
    check, test = map(shlex.split, re.findall(r"(?m)(?:^|then )tsukimi ([^;\n]*)", scripts))
    assert make_parser().parse_args(test).command == "test"
    monkeypatch.chdir(root)
    assert tsukimi(*check).out.startswith(f"::error file={DOOR},line=2,")
    (hook,) = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    assert re.search(hook["files"], DOOR) and re.search(hook["files"], "tsukimi.toml")
    assert tsukimi(*shlex.split(hook["entry"])[1:], *hook["args"]).status == 1


def test_ms_compile_reads_the_build_task(root: Path) -> None:
    finished = tsukimi(*task(root, "tsukimi: build")["args"])
    matches = filter(None, map(MS_COMPILE.match, (finished.out + finished.err).splitlines()))
    assert [(relative(m[1], root), *m[2].split(","), m[4], m[5]) for m in matches] == FOUND


@contextmanager
def watching(root: Path, words: list[str]) -> Iterator[Iterator[list[tuple[str, ...]]]]:
    """Gives the problems that the background matcher finds in each round."""
    matcher = task(root, "tsukimi: watch")["problemMatcher"]
    pattern, background = matcher["pattern"], matcher["background"]
    command = [sys.executable, "-m", "tsukimi", *words]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")

    def rounds() -> Iterator[list[tuple[str, ...]]]:
        problems = None
        for line in process.stdout or ():
            if re.search(background["beginsPattern"], line):
                problems = []
            assert problems is not None, line
            if found := re.search(pattern["regexp"], line):
                file, *rest = (found[pattern[part]] for part in ("file", "line", "column", "severity", "code"))
                problems.append((relative(file, root), *rest))
            elif re.search(background["endsPattern"], line):
                yield problems
                problems = None

    watchdog = Timer(120, process.terminate)
    watchdog.start()
    with process:
        try:
            yield rounds()
        finally:
            watchdog.cancel()
            process.terminate()


def test_the_background_matcher_follows_changes(root: Path) -> None:
    def put(name: str, text: str) -> None:
        """In one step, so that it causes one round."""
        lay_out(root.parent, {"draft": text})
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root.parent / "draft").replace(root / name)

    with watching(root, task(root, "tsukimi: watch")["args"]) as rounds:
        assert next(rounds) == FOUND
        put(DOOR, behaviour("Door"))
        assert next(rounds) == []
        put("notes.txt", "starts no round")
        put("New/Deep/Lamp.cs", behaviour("Lamp", "int n = nope;"))
        assert next(rounds) == [("New/Deep/Lamp.cs", "2", "9", "error", "CS0103")]
        shutil.rmtree(root / "New")
        assert next(rounds) == []
        put("tsukimi.toml", "level = 9")
        assert next(rounds) == [("tsukimi.toml", "1", "1", "error", "TUKI1104")]
        put("tsukimi.toml", "")
        assert next(rounds) == []


def test_a_watched_build_writes_programs(root: Path) -> None:
    with watching(root, ["build", "--watch", str(root / DOOR)]) as rounds:
        assert next(rounds) == FOUND
        lay_out(root.parent, {"draft": behaviour("Door")})
        (root.parent / "draft").replace(root / DOOR)
        assert next(rounds) == []
        assert (root / "build/Door.uasm").is_file()


def test_a_watcher_sees_an_edit_that_keeps_the_size_and_the_time(root: Path) -> None:
    lay_out(root, {DOOR: behaviour("Door", "int n = 1;")})
    with watching(root, ["check", "--watch", str(root / DOOR)]) as rounds:
        assert next(rounds) == []
        lay_out(root.parent, {"draft": behaviour("Door", "int n = x;")})
        shutil.copystat(root / DOOR, root.parent / "draft")
        (root.parent / "draft").replace(root / DOOR)
        assert next(rounds) == [(DOOR, "2", "9", "error", "CS0103")]


def test_a_watcher_follows_its_platform_and_a_folder_that_is_made_again(tmp_path: Path) -> None:
    root, mistake = tmp_path / "World", [("Assets/Quest/Lamp.cs", "2", "9", "error", "CS0103")]
    definition = json.dumps({"name": "Quest", "references": ["Tsukimi"], "includePlatforms": ["Android"]})
    quest = {"Quest.asmdef": definition, "Lamp.cs": behaviour("Lamp", "int n = nope;")}
    lay_out(root, {"Assets/Door.cs": behaviour("Door"), "ProjectSettings/ProjectSettings.asset": ""})
    lay_out(root / "Assets/Quest", quest)
    assert tsukimi("init", root).status == 0
    with watching(root, ["check", "--watch", str(root), "--platform", "android"]) as rounds:
        assert next(rounds) == mistake
        lay_out(tmp_path / "draft", quest | {"Lamp.cs": behaviour("Lamp")})
        shutil.rmtree(root / "Assets/Quest")
        (tmp_path / "draft").replace(root / "Assets/Quest")
        assert [] in rounds
        lay_out(root / "Assets/Quest", quest)
        assert mistake in rounds


def test_watching_a_missing_path_is_wrong_usage(folder: Path) -> None:
    assert tsukimi("check", "--watch", "missing").status == 2


def test_sarif_is_valid(root: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    path = os.environ.get("TSUKIMI_SARIF_SCHEMA")
    if not path:
        pytest.skip("set TSUKIMI_SARIF_SCHEMA to the path of OASIS's sarif-schema-2.1.0.json")
    schema = json.loads(Path(path).read_text(encoding="utf-8"))
    monkeypatch.chdir(root)
    where = Location(DOOR, 1, 1, 1, 2, "x")
    every_code = [Diagnostic(where, code, rules[0].severity, "m", "h") for code, rules in catalogue().items()]
    real = [tsukimi("check", named, "--format", "sarif").out for named in (root, ".")]
    for log in (*real, as_sarif([]), as_sarif(every_code)):
        jsonschema.validate(json.loads(log), schema, format_checker=jsonschema.FormatChecker())
