"""The program's heap: its variables, constants and temporaries, and the data section that declares them."""

import math
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from tsukimi.ir.model import INT32, SINGLE, STRING, UINT32, Const, HeapVariable, Module, Op, Storage, UdonType, const
from tsukimi_runtime.values import THIS, Array, from_units


@dataclass(eq=False, slots=True)
class Slot:
    name: str
    type: UdonType
    initial: Any = None


def slot_name(prefix: str, number: int, name: str) -> str:
    """The prefix is `c` for a constant, `t` for a temporary and `x` for a parameter or result."""
    legal = "".join(letter for letter in name if letter.isascii() and (letter.isalnum() or letter == "_"))
    return f"__{prefix}{number}_{legal}" if legal else f"__{prefix}{number}"


class Heap:
    def __init__(self, module: Module) -> None:
        stored = module.stored_variables()
        used = stored.union(instr.target for instr in module.instructions() if instr.op is Op.LOAD)
        self._declared = [v for v in module.variables if v.storage is not Storage.INTERNAL or v in used]
        self.variables: dict[HeapVariable, Slot] = {v: Slot(v.name, v.type, v.initial) for v in self._declared}
        self.slots = list(self.variables.values())
        self._constants: dict[Const, Slot] = {}
        for variable, slot in self.variables.items():
            # The optimiser reads an own array that stays in its field as a constant.
            if variable.storage is Storage.CONCEALED and variable not in stored and isinstance(slot.initial, Array):
                self._constants[const(slot.type, slot.initial)] = slot
        self._scratch: dict[UdonType, Slot] = {}

    def add(self, prefix: str, name: str, type: UdonType, initial: Any = None) -> Slot:
        self.slots.append(slot := Slot(slot_name(prefix, len(self.slots), name), type, initial))
        return slot

    def constant(self, constant: Const) -> Slot:
        slot = self._constants.get(constant)
        if slot is None:
            slot = self._constants[constant] = self.add("c", _describe(constant), constant.type, constant.value)
        return slot

    def scratch(self, type: UdonType) -> Slot:
        """A slot for a value that the very next instructions use."""
        if type not in self._scratch:
            self._scratch[type] = self.add("t", "scratch", type)
        return self._scratch[type]

    def declare(self, constants: dict[str, Any]) -> list[str]:
        """Returns the data section, and adds to `constants` each initial value that has no literal."""
        lines = [".data_start"]
        lines += [f"    .export {variable.name}" for variable in self._declared if variable.exported]
        lines += [f"    .sync {variable.name}, {variable.sync}" for variable in self._declared if variable.sync]
        for slot in self.slots:
            literal = _literal(slot)
            if literal is None:
                constants[slot.name] = slot.initial
            lines.append(f"    {slot.name}: %{slot.type.name}, {literal or 'null'}")
        return [*lines, ".data_end"]


def _describe(constant: Const) -> str:
    value = constant.value
    if isinstance(value, (int, float, Decimal)):
        return str(value).replace("-", "minus_").replace(".", "_")
    if isinstance(value, str):
        return value[:24].replace(" ", "_")
    if isinstance(value, Array):
        return "array"
    return "null" if value is None else "this" if value is THIS else ""


def _literal(slot: Slot) -> str | None:
    value, type = slot.initial, slot.type
    if value is THIS:
        return "this"
    if type is INT32 and isinstance(value, int):
        return "0x80000000" if value == -(1 << 31) else str(value)
    if type is UINT32 and isinstance(value, int):
        return f"0x{value:08X}"
    if type is SINGLE and isinstance(value, float) and math.isfinite(value):
        # The assembler takes no exponent, and nine digits identify any Single.
        digits = format(Decimal(f"{value:.9g}"), "f")
        return digits if "." in digits else digits + ".0"
    if type is STRING and isinstance(value, str):
        return _string_literal(value)
    # A value type that is declared as null starts as zero. Unlike `==`, `repr` tells that from -0.0 and 0.00m.
    is_zero = type.is_value and repr(value) == repr(const(type).value)
    return "null" if value is None or is_zero else None


def _string_literal(units: str) -> str | None:
    """A literal has no way to hold a quote or a backslash before `n`. Control characters would not survive editors."""
    text = from_units(units).replace("\n", "\\n")
    is_plain = text.isprintable() and '"' not in units and "\\" not in units
    return f'"{text}"' if is_plain and "\N{REPLACEMENT CHARACTER}" not in text else None
