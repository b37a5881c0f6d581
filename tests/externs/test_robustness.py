"""Every extern on values either gives outputs of its declared types or fails as .NET would, whatever its inputs."""

import math
from importlib import import_module
from random import Random
from typing import Any, Final

import pytest

from tsukimi_runtime.externs import ExternImpl, Fault
from tsukimi_runtime.externs.floats import MAX_SINGLE, single
from tsukimi_runtime.externs.table import defined_externs
from tsukimi_runtime.externs.types import element_type, find_type
from tsukimi_runtime.externs.unity.curves import Curve, Keyframe
from tsukimi_runtime.externs.vrchat.data import DataDictionary, DataList, Kind, Token
from tsukimi_runtime.values import INTEGER_RANGES, Array

MODULES: Final = {
    "unity.mathf": "Mathf",
    "unity.vectors": "Vector2 Vector3 Vector4",
    "unity.int_vectors": "Vector2Int Vector3Int",
    "unity.colors": "Color Color32",
    "unity.quaternions": "Quaternion",
    "unity.matrices": "Matrix4x4",
    "unity.geometry": "Bounds Plane Ray",
    "unity.rectangles": "Rect",
    "unity.curves": "AnimationCurve",
    "vrchat.tokens": "DataToken",
    "vrchat.containers": "DataList DataDictionary",
    "vrchat.json": "VRCJson",
}
FLOATS: Final = (
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    90.0,
    single(1e-30),
    single(1e20),
    MAX_SINGLE,
    math.inf,
    -math.inf,
    math.nan,
)
TOKENS: Final = (
    Token(),
    Token(Kind.Int, 1),
    Token(Kind.Float, math.nan),
    Token(Kind.String, "a"),
    Token(Kind.String, None),
    Token(Kind.DataList, None),
    Token(Kind.DataList, DataList()),
    Token(Kind.Reference, "a"),
    Token(Kind.Error, 1),
)


def sample(udon_type: str, random: Random) -> Any:
    info = find_type(udon_type)
    if udon_type in ("SystemSingle", "SystemDouble"):
        return random.choice(FLOATS) if random.random() < 0.4 else single(random.uniform(-2, 2))
    if udon_type in INTEGER_RANGES:
        return random.choice([*INTEGER_RANGES[udon_type], 0, 1, 2, 3])
    if element := element_type(udon_type):
        return Array(element, [sample(element, random) for _ in range(random.randrange(3))])
    if info and info.fields:
        return type(info.zero)(*(sample(field, random) for field in info.fields.values()))
    if info and info.members:
        return random.choice([*info.members.values(), 99])
    others: dict[str, list[Any]] = {
        "SystemBoolean": [False, True],
        "SystemString": [None, "", "F1", "[1, {}]"],
        "UnityEngineAnimationCurve": [None, Curve(), Curve([Keyframe(0.0, 1.0), Keyframe(1.0, 0.0)], 2, 4)],
        "VRCSDK3DataDataToken": list(TOKENS),
        "VRCSDK3DataDataList": [None, DataList(), DataList(list(TOKENS))],
        "VRCSDK3DataDataDictionary": [None, DataDictionary()],
    }
    return random.choice(others.get(udon_type, [None]))


def is_of_type(value: Any, udon_type: str) -> bool:
    info = find_type(udon_type)
    if info is None or info.zero is None:
        return True
    if type(value) is not type(info.zero):
        return False
    if udon_type == "SystemSingle":
        return math.isnan(value) or single(value) == value
    if udon_type in INTEGER_RANGES:
        return bool(INTEGER_RANGES[udon_type][0] <= value <= INTEGER_RANGES[udon_type][1])
    return not info.fields or all(map(is_of_type, value, info.fields.values()))


def check(extern: ExternImpl, inputs: list[Any]) -> None:
    try:
        result = extern.call(*inputs)
    except Fault:
        return
    outputs = result if len(extern.outputs) > 1 else [result][: len(extern.outputs)]
    for value, (_, udon_type) in zip(outputs, extern.outputs, strict=True):
        assert is_of_type(value, udon_type), f"{extern.signature}{inputs} gave {result}"


@pytest.mark.parametrize("module", MODULES)
def test_extreme_inputs(module: str) -> None:
    import_module(f"tsukimi_runtime.externs.{module}")
    namespace = "UnityEngine" if module.startswith("unity") else "VRCSDK3Data"
    owners = tuple(f"{namespace}{name}." for name in MODULES[module].split())
    externs = [found for found in defined_externs() if found.signature.startswith(owners) and not found.needs_world]
    assert externs
    for extern in externs:
        random = Random(extern.signature)
        for _ in range(30):
            check(extern, [sample(udon_type, random) for _, udon_type in extern.inputs])
