"""The program model: assembled code, and the manifest that says what assembly text cannot."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Final, NamedTuple

DEFAULT_HEAP_SIZE: Final = 512
MAX_HEAP_SIZE: Final = 1_048_576
EXIT_ADDRESS: Final = 0xFFFFFFFC
WORD_SIZE: Final = 4  # Code is a list of words. An address counts bytes, and an index counts words.

# Only a program that is made for the test runner has these.
TEST_ENTRY_PREFIX: Final = "__tsukimi_test_"  # The test's number follows.
LOAD_ENTRY: Final = "__tsukimi_load"
SEED_VARIABLE: Final = "__tsukimi_seed"


class Opcode(IntEnum):
    NOP = 0
    PUSH = 1
    POP = 2
    JUMP_IF_FALSE = 4
    JUMP = 5
    EXTERN = 6
    ANNOTATION = 7
    JUMP_INDIRECT = 8
    COPY = 9


# In words: an opcode, and for most an operand.
OPCODE_SIZES: Final = {int(opcode): 1 if opcode.name in ("NOP", "POP", "COPY") else 2 for opcode in Opcode}


def instructions_in(code: list[int], index: int, end: int) -> Iterator[int]:
    """The index of each instruction from `index` up to `end`."""
    while index < end:
        yield index
        index += OPCODE_SIZES[code[index]]


class Slot(NamedTuple):
    name: str | None  # None for the slot of a string operand.
    type: str
    value: Any  # As in `values`, or THIS, or a Recipe. A zero or null is None.


class Frame(NamedTuple):
    """A C# position, inside the inlined call `caller` if there is one."""

    file: int  # Index into `Manifest.files`.
    line: int
    method: str
    caller: int | None  # Index into `Manifest.frames`.


class NetworkEntry(NamedTuple):
    name: str
    rate: int
    parameters: list[tuple[str, str]]  # Symbol and Udon type.


class EnumType(NamedTuple):
    full_name: str  # As .NET has it, with "+" before a nested type.
    underlying: str
    is_flags: bool
    members: dict[str, int]


class ExportedMethod(NamedTuple):
    name: str  # As in C#.
    entry: str
    parameters: list[str]  # Symbols, as is the result.
    result: str | None


@dataclass(slots=True)
class Manifest:
    name: str  # The behaviour's full name.
    heap_size: int
    constants: dict[str, Any] = field(default_factory=dict)  # Initial values that have no literal, by symbol.
    sync_mode: str = "Any"
    network_entries: list[NetworkEntry] = field(default_factory=list)
    inspector: dict[str, dict[str, object]] = field(default_factory=dict)  # By exported symbol.
    behaviour_fields: dict[str, str] = field(default_factory=dict)  # The class that a serialized reference wants.
    base_names: list[str] = field(default_factory=list)  # The user's classes and interfaces that it derives from.
    files: list[str] = field(default_factory=list)  # Relative to the project, with forward slashes.
    frames: list[Frame] = field(default_factory=list)
    source_map: list[tuple[int, int]] = field(default_factory=list)  # From this address on, this frame.
    methods: list[ExportedMethod] = field(default_factory=list)
    enums: list[EnumType] = field(default_factory=list)  # Those it uses that the runtime does not know by itself.
    assembly_hash: str = ""  # From `manifest.hash_assembly`. It ties the manifest to the text that it was made with.


@dataclass(slots=True)
class Program:
    code: list[int]
    slots: list[Slot]
    heap_size: int
    entries: dict[str, int]  # The address of each exported label.
    exports: list[str]
    syncs: dict[str, str]
    update_order: int = 0
    manifest: Manifest | None = None
    instruction_count: int = 0

    @property
    def name(self) -> str:
        return self.manifest.name if self.manifest else "UdonBehaviour"

    @property
    def behaviour_fields(self) -> dict[str, str]:
        return self.manifest.behaviour_fields if self.manifest else {}

    @property
    def methods(self) -> list[ExportedMethod]:
        return self.manifest.methods if self.manifest else []

    def is_instance_of(self, class_name: str) -> bool:
        return self.manifest is not None and class_name in (self.manifest.name, *self.manifest.base_names)
