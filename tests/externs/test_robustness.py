"""Every extern either gives outputs of its declared types or fails as .NET would, whatever its inputs."""

import math
from decimal import Decimal
from random import Random
from typing import Any, Final

import pytest

from tests.externs.definitions import all_externs
from tests.externs.samples import can_sample, sample
from tests.world.programs import program
from tsukimi_runtime.externs import ExternImpl, Fault, is_value_type, zero_value
from tsukimi_runtime.externs.floats import MAX_SINGLE, single
from tsukimi_runtime.externs.types import element_type, find_type, is_assignable, type_of
from tsukimi_runtime.externs.unity.curves import Curve, Keyframe
from tsukimi_runtime.externs.vrchat.data import DataDictionary, DataList, Kind, Token
from tsukimi_runtime.externs.vrchat.urls import Url
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.values import Array, Box, TypeRef
from tsukimi_runtime.world import World

CALLS_EACH: Final = 20
FLOATS: Final = (0.0, -0.0, 1.0, -1.0, 90.0, single(1e-30), single(1e20), MAX_SINGLE, math.inf, -math.inf, math.nan)
TEXTS: Final = ("", "F1", "[1, {}]", "Child", "Ping", "count", "a/../b", "\ud800", "9" * 5000, "{0", "(")
TOKENS: Final = (
    Token(),
    Token(Kind.Int, 1),
    Token(Kind.Float, math.nan),
    Token(Kind.String, "a"),
    Token(Kind.DataList, DataList()),
    Token(Kind.Reference, None),
    Token(Kind.Reference, "a"),
    Token(Kind.Error, 1),
)
BEHAVIOUR: Final = "public int count; public void Ping() { count++; }"


class Inputs:
    """Draws extreme values, and references from `objects`."""

    def __init__(self, extern: ExternImpl, objects: list[Any]) -> None:
        self.extern, self.objects, self.random = extern, objects, Random(extern.signature)

    def draw(self, udon_type: str) -> Any:
        random, info = self.random, find_type(udon_type)
        if udon_type in ("SystemSingle", "SystemDouble"):
            return random.choice(FLOATS) if random.random() < 0.4 else single(random.uniform(-2, 2))
        if udon_type in INTEGER_RANGES:
            return random.choice([*INTEGER_RANGES[udon_type], 0, 1, 2, 3])
        if info and info.members:
            return random.choice([*info.members.values(), 99])
        if not is_value_type(udon_type) and random.random() < 0.1:
            return None
        if element := element_type(udon_type):
            return Array(element, [self.draw(element) for _ in range(random.randrange(3))])
        fitting = [value for value in self.objects if is_assignable(type_of(value), udon_type)]
        if fitting and not is_value_type(udon_type):
            return random.choice(fitting)
        if can_sample(udon_type):
            return sample(random, udon_type, self.extern, 0)
        if info and info.fields:
            return type(info.zero)(*map(self.draw, info.fields.values()))
        return random.choice(TOKENS) if udon_type == "VRCSDK3DataDataToken" else zero_value(udon_type)


def plain_objects() -> list[Any]:
    return [
        *TEXTS,
        Box("SystemInt32", 1),
        Box("SystemDecimal", Decimal(1)),
        Box("VRCSDK3DataDataToken", Token()),
        Url("a"),
        Curve(),
        Curve([Keyframe(0.0, 1.0), Keyframe(1.0, 0.0)], pre_wrap=2, post_wrap=4),
        DataList(),
        DataList.of(TOKENS),
        DataDictionary([(Token(Kind.String, "a"), Token())]),
    ]


def is_of_type(value: Any, udon_type: str) -> bool:
    info = find_type(udon_type)
    if info is None or info.zero is None:
        return value is None or isinstance(value, str) or hasattr(value, "udon_type")
    if type(value) is not type(info.zero):
        return False
    if udon_type == "SystemSingle":
        return math.isnan(value) or single(value) == value
    if udon_type in INTEGER_RANGES:
        return bool(INTEGER_RANGES[udon_type][0] <= value <= INTEGER_RANGES[udon_type][1])
    return not info.fields or all(map(is_of_type, value, info.fields.values()))


def check(extern: ExternImpl, objects: list[Any], *machine: object) -> None:
    source = Inputs(extern, objects)
    for _ in range(CALLS_EACH if extern.inputs else 1):
        inputs = [source.draw(udon_type) for _, udon_type in extern.inputs]
        try:
            result = extern.call(*machine, *inputs)
        except Fault:
            continue
        outputs = result if len(extern.outputs) > 1 else [result][: len(extern.outputs)]
        for value, (_, udon_type) in zip(outputs, extern.outputs, strict=True):
            assert is_of_type(value, udon_type), f"{extern.signature}{inputs} gave {result}"


def is_about_scene(extern: ExternImpl) -> bool:
    types = [udon_type for udon_type, _ in extern.operands]
    return extern.needs_world or any(is_assignable(t, "UnityEngineObject") or "PlayerApi" in t for t in types)


@pytest.mark.parametrize("namespace", ["System", "Unity", "VRC"])
def test_externs_on_values(namespace: str) -> None:
    externs = [e for e in all_externs() if e.signature.startswith(namespace) and not is_about_scene(e)]
    assert len(externs) > 100
    for extern in externs:
        check(extern, plain_objects())


def test_externs_on_a_scene() -> None:
    externs = list(filter(is_about_scene, all_externs()))
    assert len(externs) > 100
    for extern in externs:
        world = World()
        parent, destroyed = world.create("Parent"), world.create("Destroyed")
        child = world.create("Child", parent)
        kinds = ("VRCPickup", "VRCObjectPool", "VRCObjectSync", "VRCStation")
        things = [parent, child, destroyed, *(thing.transform for thing in (parent, child, destroyed))]
        things += [child.add_component(kind) for kind in kinds]
        behaviours = [holder.add_behaviour(program(BEHAVIOUR)) for holder in (parent, destroyed)]
        clients = [world.join() for _ in range(3)]
        world.leave(clients[2])
        destroyed.destroy()
        types = [TypeRef("UnityEngineTransform"), TypeRef("SystemInt32")]
        objects = [*plain_objects(), *things, *behaviours, *types, *(client.player for client in clients)]
        check(extern, objects, *[behaviours[0].machine] * extern.needs_world)
        world.step(2)
