"""The way in for a user's own tests: loading a folder of built programs."""

import re
from pathlib import Path
from typing import Any

import pytest

from tests.harness import USINGS, build
from tsukimi_runtime.world import WorldError, load_programs

COUNTER = f"""{USINGS}
namespace Games {{
    [UdonBehaviourSyncMode(BehaviourSyncMode.Manual)]
    public class Counter : UdonSharpBehaviour {{
        public UnityEngine.UI.Text label;
        [UdonSynced] int score;
        public override void Interact() {{
            Networking.SetOwner(Networking.LocalPlayer, gameObject);
            score++;
            RequestSerialization();
        }}
        public override void OnDeserialization() {{ label.text = "Score: " + score; }}
    }}
}}
"""


def test_the_example_of_the_documentation_passes(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (built,) = build(COUNTER)
    folder = tmp_path / "build"
    folder.mkdir()
    (folder / "Games.Counter.uasm").write_text(built.assembly, encoding="utf-8")
    (folder / "Games.Counter.udon.json").write_text(built.manifest, encoding="utf-8")
    page = (Path(__file__).parents[2] / "docs" / "world.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    example: dict[str, Any] = {}
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0], example)
    example["test_a_late_joiner_sees_the_score"]()
    assert sorted(example["programs"]) == ["Counter", "Games.Counter"]


def test_an_empty_folder_is_refused(tmp_path: Path) -> None:
    with pytest.raises(WorldError, match="tsukimi build"):
        load_programs(tmp_path)


@pytest.mark.parametrize("damaged", ["Door.uasm", "Door.udon.json"])
def test_a_damaged_file_is_named(tmp_path: Path, damaged: str) -> None:
    (tmp_path / "Door.uasm").write_text(".code_start .code_end", encoding="utf-8")
    (tmp_path / damaged).write_bytes(b"\xff")
    with pytest.raises(WorldError, match=damaged):
        load_programs(tmp_path)
