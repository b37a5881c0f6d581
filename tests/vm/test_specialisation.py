"""What the translator assumes of constants, ranges and merged branches must never show in a result or a count."""

from importlib import import_module
from itertools import count
from pkgutil import iter_modules
from random import Random
from typing import Any, Final
from unittest.mock import Mock

import pytest

from tests.externs.samples import sample
from tests.vm.programs import ADD, EXIT, LESS, call, copy, program
from tsukimi_runtime.externs import ExternImpl, system
from tsukimi_runtime.externs.table import defined_externs
from tsukimi_runtime.externs.types import PRIMITIVES
from tsukimi_runtime.program import Program
from tsukimi_runtime.values import Array
from tsukimi_runtime.vm import Machine, Runtime, dispatch, translation
from tsukimi_runtime.vm.translation import regions

MEDDLE: Final = "Host.__Meddle__SystemVoid"
EDGES: Final = (0, 1, -1, 2, 7, -7, 31, 33, 255, 65537, 2**30, -(2**30), 2**31 - 1, -(2**31), 1103515245)
CONSTANTS: Final = {f"k{number}": value for number, value in enumerate(EDGES)}
OPERATORS: Final = "Addition Addition Subtraction Multiplication LogicalAnd LogicalOr LogicalXor LeftShift RightShift"
RELATIONS: Final = "LessThan LessThanOrEqual GreaterThan GreaterThanOrEqual Equality Inequality"


def operator(name: str, result: str = "Int32") -> str:
    return f"SystemInt32.__op_{name}__SystemInt32_SystemInt32__System{result}"


def vector(member: str) -> str:
    return "UnityEngineVector2.__" + member.replace("@", "UnityEngineVector2")


def random_statement(random: Random, labels: "count[int]", depth: int) -> str:
    x, y = (random.choice("abcd" if random.random() < 0.6 else [*CONSTANTS]) for _ in range(2))
    z, divisor = random.choice("abcd"), random.choice([*CONSTANTS][1:])
    if depth and random.random() < 0.3:
        label = f"L{next(labels)}"
        test = call(operator(random.choice(RELATIONS.split()), "Boolean"), x, y, "flag") * (random.random() < 0.8)
        arms = [random_statements(random, labels, depth - 1, 4) for _ in range(2)]
        otherwise = random.choice((f"{label}: NOP", f"JUMP, {label}end {label}: NOP {arms[1]} {label}end: NOP"))
        return f"{test} PUSH, flag JUMP_IF_FALSE, {label} {arms[0]} {otherwise}\n"
    index = call(operator("LogicalAnd"), x, "k4", z)
    usual = [
        *(call(operator(name), x, y, z) for name in OPERATORS.split()),
        call(operator(random.choice(("Division", "Remainder"))), x, divisor, z),
        call("SystemInt32.__op_UnaryMinus__SystemInt32__SystemInt32", x, z),
        call("UnityEngineMathf.__Clamp__SystemInt32_SystemInt32_SystemInt32__SystemInt32", x, y, divisor, z),
        index + call("SystemInt32Array.__Get__SystemInt32__SystemInt32", "ints", z, random.choice("abcd")),
        index + call("SystemInt32Array.__Set__SystemInt32_SystemInt32__SystemVoid", "ints", z, y),
        copy(x, z) + copy(*random.choice((("u", "v"), ("others", "ints"), ("first", "ints")))),
        call("SystemConvert.__ToSingle__SystemInt32__SystemSingle", x, "size")
        + call(vector("set_x__SystemSingle"), "u", "size"),
        call(vector("op_Subtraction__@_@__@"), *random.choices("uv", k=3)),
    ]
    rare = [
        call(MEDDLE),
        call(MEDDLE),
        call(ADD, "k8", x, "k8"),
        call(operator("Division"), x, y, z),
        call("SystemConvert.__ToByte__SystemInt32__SystemByte", x, "byte"),
        call("SystemInt32Array.__Get__SystemInt32__SystemInt32", "ints", x, z),
    ]
    return random.choice(rare if random.random() < 0.06 else usual)


def random_statements(random: Random, labels: "count[int]", depth: int, most: int) -> str:
    return "".join(random_statement(random, labels, depth) for _ in range(random.randint(1, most)))


def random_program(random: Random) -> Program:
    code = random_statements(random, count(), 3, 20) + EXIT + f".export nested nested: {call(ADD, 'a', 'k1', 'a')}"
    variables: dict[str, tuple[str, Any]] = {name: ("Int32", value) for name, value in CONSTANTS.items()}
    variables |= dict.fromkeys("abcd", ("Int32", None)) | dict.fromkeys("uv", ("UnityEngineVector2", None))
    ints, others = (Array("SystemInt32", random.choices(EDGES, k=8)) for _ in range(2))
    variables |= {"ints": ("Int32Array", ints), "first": ("Int32Array", ints), "others": ("Int32Array", others)}
    return program(code, flag=("Boolean", True), size=("Single", None), byte=("Byte", None), **variables)


def state_of(running: Machine) -> list[object]:
    heap = [repr(running.get_raw(slot.name)) for slot in running.program.slots if slot.name]
    return [str(running.halt), heap, running.executions(), running.other_copies(), running.counts()]


def observe(built: Program, seed: int, hot_threshold: int) -> list[object]:
    random, runtime = Random(seed), Runtime(hot_threshold=hot_threshold)
    runtime.register(ExternImpl.of(MEDDLE, lambda running: running.run("nested"), is_instance=False, needs_world=True))
    seen: list[object] = []
    running = Machine(built, runtime)
    for turn in range(24):
        running = Machine(built, runtime) if running.halt else running
        for name in ("a", "b", "c", "k3")[: 4 if turn == 16 else 3]:
            running.set(name, random.choice(EDGES))
        running.run("main")
        seen.append(state_of(running))
    return seen


@pytest.mark.parametrize("seed", range(60))
def test_structured_arithmetic_agrees_with_interpretation(seed: int, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(regions, "MAX_WORDS", (200, 10_000, 10_000)[seed % 3])
    built = random_program(Random(seed))
    assert observe(built, seed, hot_threshold=1 + seed % 4) == observe(built, seed, hot_threshold=10**9)


def test_every_template_of_numbers_is_the_same_on_constants() -> None:
    for module in (
        *(f"{system.__name__}.{found.name}" for found in iter_modules(system.__path__)),
        "tsukimi_runtime.externs.unity.mathf",
    ):
        import_module(module)
    externs = [e for e in defined_externs() if e.template and all(type in PRIMITIVES for type, _ in e.operands)]
    assert len(externs) > 300
    for extern in externs:
        random = Random(extern.signature)
        values = {i: sample(random, type, extern, i) for i, type in extern.inputs}
        operands = {f"x{i}": (type[6:], values.get(i)) for i, (type, _) in enumerate(extern.operands)}
        built = program(call(extern.signature, *operands), **operands)
        translated, interpreted = (Machine(built, Runtime(hot_threshold=threshold)) for threshold in (0, 10**9))
        for running in (translated, interpreted):
            running.run("main")
        assert state_of(translated) == state_of(interpreted), extern.signature


def test_first_writes_to_many_slots_cost_few_translations(monkeypatch: pytest.MonkeyPatch) -> None:
    """Each slot is read in every event, and written in a branch that first runs long after the code is hot."""
    translate = Mock(wraps=translation.translate)
    monkeypatch.setattr(translation, "translate", translate)
    slots = {f"x{number}": ("Int32", 50 + 20 * number) for number in range(40)}
    code = call(ADD, "turn", "one", "turn")
    for name in slots:
        code += call(LESS, name, "turn", "flag") + f"PUSH, flag JUMP_IF_FALSE, after_{name}\n"
        code += call(ADD, name, "far", name) + f"after_{name}:\n"
    numbers = {name: ("Int32", value) for name, value in {"turn": 0, "one": 1, "far": 10_000}.items()}
    running = Machine(program(code + EXIT, flag=("Boolean", None), **numbers, **slots))
    for _ in range(1000):
        running.run("main")
    assert [running.get_raw(name) for name in slots] == [initial + 10_000 for _, initial in slots.values()]
    assert 1 < translate.call_count < 6


def test_one_event_translates_only_part_of_a_large_program(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(regions, "MAX_WORDS", 80)
    monkeypatch.setattr(dispatch, "_FREE_CREDIT", 0)
    code = call(ADD, "n", "one", "n") * 400 + call(LESS, "n", "one", "flag")
    runtime = Runtime(hot_threshold=1)
    built = program(code, n=("Int32", 0), one=("Int32", 1), flag=("Boolean", None))
    running, sizes = Machine(built, runtime), []
    for _ in range(50):
        running.run("main")
        sizes.append(len(runtime.executable(built).regions))
    assert sizes[:4] == [0, 1, 2, 3]
    assert sizes[-1] == 41
    assert running.get_raw("n") == 50 * 400
