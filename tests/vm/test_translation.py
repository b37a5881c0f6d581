"""Translated code must do exactly what the interpreter does, on programs with any control flow and any slot types."""

from random import Random
from typing import Any

import pytest

from tests.vm.programs import ADD, DIVIDE, EXIT, LESS, call, copy, program
from tsukimi_runtime.externs import ExternImpl
from tsukimi_runtime.program import Program
from tsukimi_runtime.values import Array, Box
from tsukimi_runtime.vm import Machine, Runtime, dispatch
from tsukimi_runtime.vm.translation import regions

MEDDLE = "Host.__Meddle__SystemInt32"
MULTIPLY = "SystemInt32.__op_Multiplication__SystemInt32_SystemInt32__SystemInt32"
AND = "SystemInt32.__op_LogicalAnd__SystemInt32_SystemInt32__SystemInt32"
NEW_VECTOR = "UnityEngineVector2.__ctor__SystemSingle_SystemSingle__UnityEngineVector2"
ADD_VECTORS = "UnityEngineVector2.__op_Addition__UnityEngineVector2_UnityEngineVector2__UnityEngineVector2"
NUMBERS = ("a", "b", "c", "d")


def random_statement(random: Random, labels: list[str]) -> str:
    x, y, z = (random.choice((*NUMBERS, *NUMBERS, "any")) for _ in range(3))
    target, mask = random.choice(labels), call(AND, x, "three", "index")
    usual = [
        call(ADD, x, y, z),
        call(MULTIPLY, x, "prime", z) + call(ADD, z, "three", z),
        call(LESS, x, y, "flag") + f"PUSH, flag JUMP_IF_FALSE, {target}\n",
        mask + call(LESS, "index", "three", "flag") + f"PUSH, flag JUMP_IF_FALSE, {target}\n",
        f"PUSH, flag JUMP_IF_FALSE, {target}\n",
        copy(x, z),
        mask + call("SystemInt32Array.__Set__SystemInt32_SystemInt32__SystemVoid", "ints", "index", y),
        mask
        + call("SystemUInt32Array.__Get__SystemInt32__SystemUInt32", "table", "index", "to")
        + "JUMP_INDIRECT, to\n",
        call(NEW_VECTOR, "size", "size", "u") + call(ADD_VECTORS, "u", "v", random.choice(("v", "v", "spare"))),
        "NOP ANNOTATION, a PUSH, a POP\n",
    ]
    rare = [
        call(DIVIDE, x, y, z),
        call(MEDDLE, z),
        copy("v", "spare") + call("SystemObject.__ToString__SystemString", random.choice(("v", "spare")), "text"),
        call("UnityEngineVector2.__get_x__SystemSingle", "u", "size"),
        copy("ints", "spare") + copy("boxed", z),
        copy("flag", "any"),
        f"PUSH, {x} JUMP, {target}\n",
        f"PUSH, {z} COPY\n",
        mask + call("SystemInt32Array.__Get__SystemInt32__SystemInt32", "ints", random.choice(("index", x)), z),
    ]
    return random.choice(rare if random.random() < 0.08 else usual)


def random_program(seed: int) -> Program:
    random = Random(seed)
    labels = [f"L{i}" for i in range(random.choice((2, 6, 30)))]
    code = "PUSH, a PUSH, b\n"
    for label in labels:
        # Each block burns fuel, so every program ends.
        code += f".export {label} {label}: " + call(ADD, "fuel", "three", "fuel") + call(LESS, "fuel", "limit", "alive")
        code += "PUSH, alive JUMP_IF_FALSE, 0xFFFFFFFC\n"
        code += "".join(random_statement(random, labels) for _ in range(random.randrange(5)))
    code += f"JUMP, L0 .export nested nested: {copy('boxed', random.choice(NUMBERS))} {EXIT}"
    table = Array("SystemUInt32", [])
    variables: dict[str, tuple[str, Any]] = {name: ("Int32", random.randrange(-99, 99)) for name in NUMBERS}
    variables |= {name: ("Int32", value) for name, value in {"three": 3, "prime": 48271, "limit": 900}.items()}
    variables |= {"index": ("Int32", 0), "fuel": ("Int32", 0), "flag": ("Boolean", True), "alive": ("Boolean", True)}
    variables |= {"any": ("Object", None), "spare": ("Object", None), "boxed": ("Object", Box("SystemInt32", 9))}
    variables |= {"ints": ("Int32Array", Array("SystemInt32", [0] * 4)), "table": ("UInt32Array", table)}
    variables |= dict.fromkeys("uv", ("UnityEngineVector2", None))
    variables |= {"size": ("Single", random.choice((0.375, 2.0**127))), "text": ("String", None)}
    built = program(code, to=("UInt32", 0), **variables)
    table.items += [built.entries[random.choice(labels)] for _ in range(4)]
    return built


def meddle(running: Machine) -> int:
    if running.get_raw("fuel") > 600:
        running.run("nested")
    return 5


def observe(built: Program, hot_threshold: int) -> list[object]:
    runtime = Runtime(hot_threshold=hot_threshold)
    runtime.register(ExternImpl.of(MEDDLE, meddle, is_instance=False, needs_world=True))
    seen: list[object] = []
    for running in (Machine(built, runtime), Machine(built, runtime)):
        halt = running.run("main")
        heap = [
            (running.current_type(slot.name), repr(running.get_raw(slot.name))) for slot in built.slots if slot.name
        ]
        seen += [str(halt), heap, running.executions(), running.other_copies(), running.retypings]
    return seen


@pytest.mark.parametrize("seed", range(80))
def test_translation_agrees_with_interpretation(seed: int, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(regions, "MAX_WORDS", (40, 400, 10_000)[seed % 3])
    monkeypatch.setattr(dispatch, "_REGROW_AT", {5, 30})
    built = random_program(seed)
    assert observe(built, hot_threshold=1 + seed % 7) == observe(built, hot_threshold=10**9)


def test_deep_nests_stay_within_pythons_limits() -> None:
    test = call(LESS, "zero", "i", "flag") + "PUSH, flag "
    code = "".join(f"NOP L{n}: {test} JUMP_IF_FALSE, end\n" for n in range(150)) + call(ADD, "i", "minus", "i")
    code += "".join(f"PUSH, yes JUMP_IF_FALSE, L{n}\n" for n in reversed(range(150))) + "JUMP, main end:"
    numbers = {name: ("Int32", value) for name, value in {"zero": 0, "i": 99, "minus": -1}.items()}
    running = Machine(program(code, flag=("Boolean", False), yes=("Boolean", True), **numbers))
    assert running.run("main") is None
    assert running.get_raw("i") == 0
