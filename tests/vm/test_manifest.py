import json
import math
from decimal import Decimal
from typing import Any

import pytest

from tsukimi_runtime.externs import zero_value
from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.system.string_builder import StringBuilder
from tsukimi_runtime.externs.types import learn_enum
from tsukimi_runtime.manifest import ManifestError, dumps, is_encodable, loads, seal
from tsukimi_runtime.program import EnumType, ExportedMethod, Frame, Manifest, NetworkEntry
from tsukimi_runtime.values import Array, Box, Recipe, Step, TypeRef


def round_trip(**constants: Any) -> dict[str, Any]:
    return loads(dumps(Manifest("A", 1, constants))).constants


@pytest.mark.parametrize(
    "value",
    [
        None,
        True,
        2**64 - 1,
        -0.0,
        5e-324,
        math.inf,
        Decimal("-1.50"),
        'a"\\n\ud83d\ude00\ud800',
        TypeRef("SystemInt32Array"),
        zero_value("UnityEngineVector3")._replace(y=1.5),
        Box("SystemDayOfWeek", 3),
        Array("SystemSingle", [1.0, 0.0, -0.0, 0.0]),
        Array("SystemObject", [Box("SystemChar", 65), "s", None]),
        Recipe("SystemRandom", [Step("SystemRandom.__ctor__SystemInt32__SystemRandom", (1,))]),
    ],
    ids=ascii,
)
def test_value_survives(value: Any) -> None:
    assert repr(round_trip(x=value)["x"]) == repr(value)


def test_sharing_and_cycles_survive() -> None:
    inner = Array("SystemInt32", [1])
    outer = Array("SystemObject", [inner, None])
    outer.items[1] = outer
    read = round_trip(inner=inner, outer=outer)
    assert read["outer"].items[0] is read["inner"]
    assert read["outer"].items[1] is read["outer"]


def test_zeros_take_no_room() -> None:
    assert len(dumps(Manifest("A", 1, {"x": Array("SystemSingle", [0.0] * 100_000)}))) < 500


def test_enums_travel_with_the_programs_that_use_them() -> None:
    used = EnumType("UnityEngine.Test+Used", "SystemByte", False, {"Off": 0, "On": 1})
    learn_enum(used)
    learn_enum(used._replace(full_name="UnityEngine.Unused"))
    text = dumps(seal(Manifest("A", 1), "x: %UnityEngineTestUsedArray, null"))
    assert loads(text).enums == [used]
    loads(text.replace("Used", "Elsewhere"))
    assert to_text(Box("UnityEngineTestElsewhere", 1)) == "On"


def test_knows_what_it_cannot_hold() -> None:
    assert is_encodable(Array("SystemObject", ["s"]))
    assert not is_encodable(Array("SystemObject", [StringBuilder()]))


def test_metadata_survives() -> None:
    manifest = Manifest(
        "A.B",
        9,
        network_entries=[NetworkEntry("Go", 5, [("p", "SystemInt32")])],
        inspector={"x": {"tooltip": "t"}},
        files=["B.cs"],
        frames=[Frame(0, 3, "Go", None), Frame(0, 7, "Inner", 0)],
        source_map=[(0, 0), (8, 1)],
        methods=[ExportedMethod("Go", "Go", ["p"], None)],
    )
    assert loads(dumps(manifest)) == manifest


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"heap_size": "9"},
        {"frames": [[0, 1, "M", None]]},
        {"files": ["a"], "frames": [[0, 1, "M", 0]]},
        {"source_map": [[0, 4]]},
        {"source_map": [[0, -1]]},
        {"constants": {"x": 1.5}},
        {"constants": {"x": {"object": 0}}},
        {"constants": {"x": {"integer": "many"}}},
        {"constants": {"x": {"decimal": "NaN"}}},
        {"constants": {"x": {"struct": "UnityEngineVector3", "fields": {}}}},
        {"objects": [{"array": "SystemInt32", "length": 1, "items": ["s"]}]},
        {"objects": [{"array": "SystemInt32", "length": 2**40, "items": []}]},
        {"objects": [{"array": "SystemByte", "length": 10**8, "items": []}] * 2},
        {"objects": [{"box": "SystemString", "value": "s"}]},
        {"objects": [{"box": "Unknown", "value": None}]},
        {"objects": [{"recipe": "X", "steps": [3]}]},
    ],
    ids=str,
)
def test_refuses_malformed_manifest(change: dict[str, Any]) -> None:
    with pytest.raises(ManifestError):
        loads(json.dumps(json.loads(dumps(Manifest("A", 1))) | change))


@pytest.mark.parametrize("text", ["", "[]", "{", "[" * 100_000], ids=len)
def test_refuses_other_text(text: str) -> None:
    with pytest.raises(ManifestError):
        loads(text)
