"""What `tsukimi run` makes of the world's halts and counts."""

import json
from pathlib import Path

from tests.commands import behaviour, lay_out, tsukimi


def test_the_halt_of_an_instantiated_behaviour_sets_the_exit_status(folder: Path) -> None:
    members = 'public int zero; void Start() { if (name == "Twin") Instantiate(gameObject); else Debug.Log(1 / zero); }'
    lay_out(folder, {"Twin.cs": behaviour("Twin", members)})
    status, _, err = tsukimi("run", "Twin.cs")
    assert status == 3
    assert "DivideByZeroException" in err


def test_events_that_set_each_other_off_for_ever_halt(folder: Path) -> None:
    members = "void OnEnable() { gameObject.SetActive(false); } void OnDisable() { gameObject.SetActive(true); }"
    lay_out(folder, {"Flicker.cs": behaviour("Flicker", members)})
    status, _, err = tsukimi("run", "Flicker.cs")
    assert status == 3
    assert err.startswith("too many nested events: 1000 events")


def test_data_too_deep_for_python_halts(folder: Path) -> None:
    parse = "VRC.SDK3.Data.VRCJson.TryDeserializeFromJson(new string('[', 100000), out var token)"
    lay_out(folder, {"Deep.cs": behaviour("Deep", f"void Start() {{ Debug.Log({parse}); }}")})
    status, _, err = tsukimi("run", "Deep.cs")
    assert status == 3
    assert "nested this deeply is not simulated" in err


def test_stats_are_json_with_any_number_of_calls_and_get_their_folder(folder: Path) -> None:
    lay_out(folder, {"Ticker.cs": behaviour("Ticker", "public int n; void Update() { n++; }")})
    for frames in range(3):
        assert tsukimi("run", "Ticker.cs", "--frames", frames, "--stats", "new/stats.json").status == 0
        calls = json.loads((folder / "new/stats.json").read_bytes())["calls"]
        assert [(call["event"], call["executed"]["EXTERN"]) for call in calls] == [("Update", 1)] * frames


def test_an_unknown_event_gets_the_names_that_call_takes(folder: Path) -> None:
    lay_out(folder, {"Bell.cs": behaviour("Bell", "public override void Interact() { } public void Ring() { }")})
    status, _, err = tsukimi("run", "Bell.cs", "--call", "Nothing")
    assert status == 2
    assert set(err.partition("it has ")[2].strip().split(", ")) == {"Interact", "Ring"}
