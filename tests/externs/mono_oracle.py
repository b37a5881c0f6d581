"""Makes the same calls on the runtime's externs and on real Mono, and writes both outcomes alike."""

import os
import struct
import subprocess
from copy import copy
from decimal import Decimal
from pathlib import Path
from typing import Any

from tsukimi_runtime.externs import ExternImpl, Fault, Mode, NotSimulated
from tsukimi_runtime.externs.floats import NAN
from tsukimi_runtime.externs.system.encodings import Encoding
from tsukimi_runtime.externs.system.guids import Guid
from tsukimi_runtime.externs.system.randomness import Random
from tsukimi_runtime.externs.system.regexes import Found, Matches, Regex
from tsukimi_runtime.externs.system.string_builder import StringBuilder
from tsukimi_runtime.externs.types import box, type_of, unbox
from tsukimi_runtime.values import Array, TypeRef


class SeededRandom(Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.seed = seed


def encode(reference: Any) -> str:
    if reference is None:
        return "null"
    if isinstance(reference, Encoding):
        return "SystemTextEncoding=" + reference.web_name
    return f"{type_of(reference)}={_content(unbox(reference))}"


def _content(value: Any) -> str:
    match value:
        case str():
            return "".join(f"{ord(unit):04x}" for unit in value)
        case float():
            return str(struct.unpack("q", struct.pack("d", value if value == value else NAN))[0])
        case Decimal():
            return f"{value if value else value.copy_abs():f}"
        case int():
            return str(value)
        case Array():
            return " ".join(encode(box(item, value.element_type)) for item in value.items)
        case Guid():
            return f"{value.number:032x}"
        case TypeRef():
            return value.name
        case tuple():
            return ",".join(map(str, value))
        case StringBuilder():
            return _content(value.text())
        case Regex():
            return _content(value.pattern.text)
        case Found():
            groups = [Found("", value.pattern, value.match, name) for name in value.pattern.groups if value.match]
            return ",".join(f"{group.span[0]}:{_content(group.value)}" if group.span else "" for group in groups)
        case Matches():
            return ";".join(map(_content, value.items))
        case Random():
            return str(value.next())
    return ""


def request(extern: ExternImpl, inputs: list[Any]) -> str:
    fields = [
        f"SystemRandom={value.seed}" if isinstance(value, SeededRandom) else encode(box(value, type))
        for value, (_, type) in zip(inputs, extern.inputs, strict=True)
    ]
    return "\t".join([extern.signature, *fields])


def our_outcome(extern: ExternImpl, inputs: list[Any]) -> str | None:
    """The inputs as the call leaves them, then the result. None if the call is not simulated."""
    try:
        returned = extern.call(*inputs)
    except NotSimulated:
        return None
    except Fault as fault:
        return "throws " + fault.exception
    values = copy(inputs) + [None] * (len(extern.operands) - len(inputs))
    for (position, _), value in zip(extern.outputs, returned if len(extern.outputs) > 1 else [returned], strict=False):
        values[position] = value
    fields = [
        encode(box(value, type) if value is not None else None)
        for value, (type, _) in zip(values, extern.operands, strict=True)
    ]
    has_result = extern.operands[-1].mode is Mode.OUT
    return "\t".join(fields if has_result else [*fields, "null"])


def mono_outcomes(requests: list[str], folder: Path) -> list[str]:
    program = folder / "MonoOracle.exe"
    subprocess.run(["csc", "-nologo", f"-out:{program}", str(Path(__file__).with_name("MonoOracle.cs"))], check=True)
    text = "".join(line + "\n" for line in requests)
    run = subprocess.run(
        ["mono", str(program)],
        input=text,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"TZ": "UTC"},
        check=False,
    )
    assert run.returncode == 0, run.stderr
    return run.stdout.splitlines()
