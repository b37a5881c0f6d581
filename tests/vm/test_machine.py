from typing import Any

import pytest

from tests.vm.programs import ADD, DIVIDE, EXIT, LESS, call, copy, program
from tsukimi_runtime.assembler import assemble
from tsukimi_runtime.externs import ExternImpl, zero_value
from tsukimi_runtime.program import Frame
from tsukimi_runtime.values import Array, Box, Recipe, Step
from tsukimi_runtime.vm import HaltKind, LoadError, Machine, Runtime

AGAIN = "Host.__Again__SystemVoid"
VARIABLES: dict[str, tuple[str, Any]] = {
    "i": ("Int32", 0),
    "one": ("Int32", 1),
    "hundred": ("Int32", 100),
    "byte": ("Byte", 1),
    "flag": ("Boolean", False),
    "nothing": ("Object", None),
    "boxed": ("Object", Box("SystemInt32", 5)),
    "odd": ("UInt32", 2),
    "operand": ("UInt32", 4),
    "ints": ("Int32Array", Array("SystemInt32", [-1])),
    "texts": ("StringArray", Array("SystemString", ["a"])),
}
LOOP = (
    call(ADD, "i", "one", "i") + call(LESS, "i", "hundred", "flag") + "PUSH, flag JUMP_IF_FALSE, 0xFFFFFFFC JUMP, main"
)


def machine_for(code: str, runtime: Runtime | None = None) -> Machine:
    return Machine(program(code, **VARIABLES), runtime)


def test_hello_world() -> None:
    logged: list[str] = []
    log = "UnityEngineDebug.__Log__SystemObject__SystemVoid"
    runtime = Runtime()
    runtime.register(ExternImpl.of(log, logged.append, is_instance=False))
    text = f""".data_start  message: %SystemString, "Hello, world!"  .data_end
        .code_start  .export _start  _start:  {call(log, "message")} {EXIT}  .code_end"""
    assert Machine(assemble(text), runtime).run("_start") is None
    assert logged == ["Hello, world!"]


@pytest.mark.parametrize(
    ("code", "kind", "message"),
    [
        ("POP", HaltKind.STACK_UNDERFLOW, ""),
        ("PUSH, i COPY", HaltKind.STACK_UNDERFLOW, ""),
        (call(ADD, "i", "i"), HaltKind.STACK_UNDERFLOW, ADD),
        ("PUSH, i JUMP_IF_FALSE, main", HaltKind.INVALID_CONDITION, "'Int32' as type 'Boolean'"),
        ("JUMP_INDIRECT, i", HaltKind.INVALID_JUMP, "'Int32' as type 'UInt32'"),
        ("JUMP_INDIRECT, odd", HaltKind.INVALID_JUMP, "Unaligned jump address '0x00000002'"),
        ("PUSH, 0x3 JUMP_INDIRECT, operand", HaltKind.INVALID_OPCODE, "3 is not"),
        ("JUMP, 0xC PUSH, 0x1", HaltKind.INVALID_OPCODE, "ends inside"),
        (copy("0x100", "i"), HaltKind.INVALID_ADDRESS, "never given"),
        (copy("i", "0x200"), HaltKind.INVALID_ADDRESS, "heap size of '512'"),
        (call(ADD, "byte", "one", "i"), HaltKind.TYPE_MISMATCH, "'Byte' as type 'Int32'"),
        (
            call("SystemObjectArray.__Get__SystemInt32__SystemObject", "ints", "i", "nothing"),
            HaltKind.TYPE_MISMATCH,
            "",
        ),
        (call(DIVIDE, "one", "i", "i"), HaltKind.EXCEPTION, "System.DivideByZeroException"),
        (call("SystemArray.__get_Length__SystemInt32", "nothing", "i"), HaltKind.EXCEPTION, "NullReference"),
        (
            call("SystemObjectArray.__Set__SystemInt32_SystemObject__SystemVoid", "texts", "i", "one"),
            HaltKind.EXCEPTION,
            "ArrayTypeMismatch",
        ),
        (call(AGAIN), HaltKind.NOT_SIMULATED, AGAIN),
        (
            call(ADD, "i", "i", "i") + call("SystemString.__get_Length__SystemInt32", f'"{ADD}"', "i"),
            HaltKind.TYPE_MISMATCH,
            "",
        ),
    ],
)
def test_halts_are_named_values(code: str, kind: HaltKind, message: str) -> None:
    machine = machine_for(code)
    halt = machine.run("main")
    assert halt is not None
    assert halt.kind is kind
    assert message in str(halt)
    executed = machine.counts()
    assert machine.run("main") is None
    assert machine.counts() == executed


def test_reads_check_the_value_and_null_is_zero() -> None:
    machine = machine_for(call(ADD, "boxed", "nothing", "byte") + "PUSH, nothing JUMP_IF_FALSE, 0x1000 POP")
    assert machine.run("main") is None
    assert (machine.get_raw("byte"), machine.current_type("byte"), machine.retypings) == (5, "SystemInt32", 1)


def test_int_array_reads_as_uint_array() -> None:
    machine = machine_for(call("SystemUInt32Array.__Get__SystemInt32__SystemUInt32", "ints", "i", "odd"))
    machine.run("main")
    assert machine.get_raw("odd") == 2**32 - 1


def test_field_getter_writes_its_receiver_after_the_result() -> None:
    vector = zero_value("UnityEngineVector3")._replace(x=2.0)
    machine = Machine(
        program(call("UnityEngineVector3.__get_x__SystemSingle", "v", "v"), v=("UnityEngineVector3", vector))
    )
    machine.run("main")
    assert machine.get_raw("v") == vector


def test_stack_outlives_an_event() -> None:
    machine = machine_for("PUSH, hundred" + f" {EXIT} .export take take: PUSH, i COPY")
    machine.run("main")
    assert machine.run("take") is None
    assert machine.get_raw("i") == 100


def test_counts_are_true_across_translation() -> None:
    machine = machine_for(copy("ints", "ints") + copy("i", "i") + LOOP)
    machine.run("main")
    expected = {"PUSH": 1100, "EXTERN": 200, "COPY": 100, "COPY_OTHER": 100, "JUMP_IF_FALSE": 100, "JUMP": 99}
    assert machine.counts() == expected
    assert machine.executions()[0] == 100
    assert machine.other_copies() == {16: 100}


def test_thousandth_nested_event_halts() -> None:
    runtime = Runtime()
    runtime.register(ExternImpl.of(AGAIN, lambda machine: machine.run("main"), is_instance=False, needs_world=True))
    machine = machine_for(call(ADD, "i", "one", "i") + call(AGAIN) + call(ADD, "i", "one", "i"), runtime)
    halt = machine.run("main")
    assert halt is not None
    assert (halt.kind, machine.get_raw("i"), runtime.depth) == (HaltKind.TOO_MANY_NESTED_EVENTS, 999, 0)


def test_endless_loop_meets_the_time_limit_or_the_step_budget() -> None:
    timed, budgeted = (
        machine_for("JUMP, main", Runtime(time_limit=0.01)).run("main"),
        machine_for("JUMP, main").run("main", 500),
    )
    assert timed is not None
    assert budgeted is not None
    assert (timed.kind, budgeted.kind) == (HaltKind.TIME_LIMIT, HaltKind.STEP_LIMIT)


def test_step_budget_is_exact() -> None:
    assert machine_for(LOOP).run("main", max_steps=1099) is None
    assert machine_for(LOOP).run("main", max_steps=1098) is not None


def test_host_can_replace_an_extern_that_is_already_hot() -> None:
    machine = machine_for(LOOP)
    machine.run("main")
    machine.runtime.register(ExternImpl.of(ADD, lambda left, right: 777, is_instance=False))
    machine.run("main")
    assert machine.get_raw("i") == 777


def test_error_of_the_host_passes_through() -> None:
    runtime = Runtime()
    runtime.register(ExternImpl.of(AGAIN, lambda: [0][1], is_instance=False))
    with pytest.raises(IndexError):
        machine_for(call(AGAIN), runtime).run("main")
    assert runtime.depth == 0


def test_halt_names_the_source_and_its_callers() -> None:
    built = program(
        "PUSH, back JUMP, callee NOP callee: " + call(DIVIDE, "i", "i", "i"), back=("UInt32", 16), i=("Int32", 0)
    )
    assert built.manifest
    built.manifest.files = ["A.cs"]
    built.manifest.frames = [Frame(0, 3, "Start", None), Frame(0, 8, "Outer", None), Frame(0, 12, "Inlined", 1)]
    built.manifest.source_map = [(0, 0), (20, 2)]
    assert str(Machine(built).run("main")).splitlines() == [
        "System.DivideByZeroException: Attempted to divide by zero.",
        f"  in extern '{DIVIDE}'",
        "  at Inlined (A.cs:12)",
        "  at Outer (A.cs:8)",
        "  at Start (A.cs:3)",
    ]


def test_each_machine_gets_its_own_objects() -> None:
    name = "SystemTextStringBuilder"
    recipe = Recipe(name, [Step(f"{name}.__ctor____{name}", ()), Step(f"{name}.__Append__SystemInt32__{name}", (7,))])
    built = program("", all=("ObjectArray", Array("SystemObject", [recipe])), builder=("TextStringBuilder", recipe))
    first, second = Machine(built), Machine(built)
    assert first.get("all").items[0] is first.get("builder") is not second.get("builder")
    assert first.get("builder").text() == "7"


def test_a_long_chain_of_objects_is_copied() -> None:
    chain = None
    for _ in range(50_000):
        chain = Array("SystemObject", [chain])
    copied, length = Machine(program("", head=("ObjectArray", chain))).get("head"), 0
    while chain:
        assert copied is not chain
        (copied,), (chain,), length = copied.items, chain.items, length + 1
    assert (copied, length) == (None, 50_000)


def test_unresolved_this_stops_loading() -> None:
    with pytest.raises(LoadError, match="SystemObject"):
        Machine(assemble(".data_start x: %SystemObject, this .data_end .code_start .code_end"))


@pytest.mark.parametrize(
    ("udon_type", "arguments"), [("String", (1, 2)), ("Int32", ("one", 2)), ("Int32", (1,))], ids=str
)
def test_refuses_a_recipe_of_the_wrong_types(udon_type: str, arguments: tuple[object, ...]) -> None:
    with pytest.raises(LoadError):
        Machine(program("", x=(udon_type, Recipe("System" + udon_type, [Step(ADD, arguments)]))))
