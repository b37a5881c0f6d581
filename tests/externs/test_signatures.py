"""Holds the externs and types of the runtime against the SDK's own list."""

import json
import lzma
import re
from pathlib import Path
from typing import Any, Final

import pytest

from tests.externs.definitions import all_externs
from tsukimi_runtime.externs import Mode, find_extern, is_value_type
from tsukimi_runtime.externs.types import ancestors, find_type

# What a field's initialiser may call although Udon does not expose it.
ONLY_IN_INITIALISERS: Final = (
    "VRCSDKBaseVRCUrl.__ctor__",
    "UnityEngineKeyframe.__ctor__",
    "UnityEngineShader.__PropertyToID__",
)


@pytest.fixture(scope="module")
def listed_types(extern_list_path: Path) -> dict[str, Any]:
    data = extern_list_path.read_bytes()
    types = json.loads(lzma.decompress(data) if extern_list_path.suffix == ".xz" else data)["types"]
    return dict(types)


@pytest.fixture(scope="module")
def listed_externs(listed_types: dict[str, Any]) -> dict[str, list[list[str]]]:
    return {name: extern["parameters"] for type in listed_types.values() for name, extern in type["externs"].items()}


def test_every_definition_is_an_extern_of_its_type_or_of_a_derived_one(listed_externs: dict[str, Any]) -> None:
    known = set()
    for signature in listed_externs:
        owner, _, member = signature.partition(".")
        known.update(f"{base}.{member}" for base in ancestors(owner))
    ours = [extern.signature for extern in all_externs()]
    assert len(ours) > 1000
    assert [name for name in ours if name not in known and not name.startswith(ONLY_IN_INITIALISERS)] == []


def test_operands_are_those_of_the_list(listed_externs: dict[str, Any]) -> None:
    wrong = []
    for signature, parameters in listed_externs.items():
        if extern := find_extern(signature):
            operands = [[type, mode.value] for type, mode in extern.operands]
            # The list does not show that a struct's setter writes `this` back.
            if extern.is_instance and ".__set_" in signature and extern.operands[0].mode is Mode.IN_OUT:
                operands[0][1] = "IN"
            # An array that is filled in is listed as written, though it stays the same array.
            filled = [type for _, type, _ in parameters if type.endswith("Array") and type + "Ref" not in signature]
            listed = [[t, "IN" if mode == "IN_OUT" and t in filled else mode] for _, t, mode in parameters]
            if operands not in (listed, [list(row[1:]) for row in parameters]):
                wrong.append(signature)
    assert wrong == []


def test_types_have_the_bases_and_members_of_the_list(listed_types: dict[str, Any]) -> None:
    # Arrays and generic types are not declared one by one.
    plain = [name for name, type in listed_types.items() if not re.search(r"[`\[]", type["odin_name"])]
    known = {name: info for name in plain if (info := find_type(name))}
    assert len(known) > 200
    for name, info in known.items():
        listed = listed_types[name]
        assert info.full_name == listed["odin_name"].partition(",")[0]
        classes = [base for base in listed["bases"] if listed_types.get(base, {}).get("kind") == "OBJECT"]
        assert set(classes) <= set(ancestors(name)), name
        assert is_value_type(name) == (
            listed["kind"] in ("PRIMITIVE", "STRUCT", "ENUM") and name != "UnityEngineMathf"
        ), name
        if info.members is not None:
            assert listed["enum_values"].items() <= info.members.items(), name


def test_instance_members_are_those_of_the_list(listed_externs: dict[str, Any]) -> None:
    for extern in all_externs():
        if (parameters := listed_externs.get(extern.signature)) is not None:
            assert extern.is_instance == (bool(parameters) and parameters[0][0] == "instance"), extern.signature
