"""The IR: functions of basic blocks in SSA form, where blocks take parameters in place of phis.

Every value fits one heap slot. There are no structs, generics or pointers left, and all arithmetic is an extern.

Value types are exact: an Int32 goes only where an Int32 is wanted. References are loose, as in Udon: any reference
may stand for any other, and the extern that reads it checks it. BOX and UNBOX cross between the two, except that an
extern's reference operand takes a value type as it is. A value's type must still be true of all that it can hold, as
the optimiser moves an extern above a test when its operands have the types that it wants.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto
from functools import cache
from typing import Any, ClassVar, Final, NamedTuple, TypeAlias

from tsukimi.syntax.source import SourceFile
from tsukimi_runtime import integer_ranges
from tsukimi_runtime.program import Manifest


@dataclass(eq=False, frozen=True, slots=True)
class UdonType:
    """Interned: make one with `value_type` or `reference_type`."""

    name: str
    is_value: bool

    def __repr__(self) -> str:
        return self.name

    @property
    def is_array(self) -> bool:
        return self.name.endswith("Array")

    def accepts(self, other: UdonType) -> bool:
        """Whether a value of the other type may stand where this one is wanted."""
        return self is other or not (self.is_value or other.is_value)


def short_name(type_name: str) -> str:
    """For people to read."""
    return type_name.removeprefix("System").removeprefix("UnityEngine")


@cache
def value_type(name: str) -> UdonType:
    return UdonType(name, is_value=True)


@cache
def reference_type(name: str) -> UdonType:
    return UdonType(name, is_value=False)


BOOLEAN: Final = value_type("SystemBoolean")
CHAR: Final = value_type("SystemChar")
SBYTE: Final = value_type("SystemSByte")
BYTE: Final = value_type("SystemByte")
INT16: Final = value_type("SystemInt16")
UINT16: Final = value_type("SystemUInt16")
INT32: Final = value_type("SystemInt32")
UINT32: Final = value_type("SystemUInt32")
INT64: Final = value_type("SystemInt64")
UINT64: Final = value_type("SystemUInt64")
SINGLE: Final = value_type("SystemSingle")
DOUBLE: Final = value_type("SystemDouble")
DECIMAL: Final = value_type("SystemDecimal")
OBJECT: Final = reference_type("SystemObject")
STRING: Final = reference_type("SystemString")
TYPE: Final = reference_type("SystemType")
ARRAY: Final = reference_type("SystemArray")
OBJECT_ARRAY: Final = reference_type("SystemObjectArray")

INTEGER_RANGES: Final = {value_type(name): bounds for name, bounds in integer_ranges.INTEGER_RANGES.items()}
_ZEROS: Final[dict[UdonType, object]] = {
    **dict.fromkeys(INTEGER_RANGES, 0),
    BOOLEAN: False,
    SINGLE: 0.0,
    DOUBLE: 0.0,
    DECIMAL: Decimal(0),
}


class Const:
    """A value known at compile time. Make one with `const`, which interns it, so that identity is equality.

    `value` is as in `tsukimi_runtime.values`, THIS and recipes included. None is null, or the zero of a struct or
    enum. An array is one object that every use shares, and nothing may assume that its elements stay as they are.
    """

    __slots__ = ("type", "value")

    # So that any value can be asked where it came from, and what the source called it.
    source: ClassVar[None] = None
    name: ClassVar[str] = ""

    def __init__(self, type: UdonType, value: Any) -> None:
        self.type = type
        self.value = value

    @property
    def is_null(self) -> bool:
        """True also of the zero of a struct or enum."""
        return self.value is None

    def __repr__(self) -> str:
        return f"{self.value!r}:{self.type}"


_constants: Final[dict[tuple[UdonType, object], Const]] = {}


def _exactly(value: object) -> object:
    """Tells apart what `==` does not: the signs of zero, the scales of a decimal, and the bits of a NaN."""
    if isinstance(value, tuple):
        return tuple(map(_exactly, value))
    return struct.pack("d", value) if isinstance(value, float) else repr(value)


def const(type: UdonType, value: Any = None) -> Const:
    if value is None:
        value = _ZEROS.get(type)
    key = (type, _exactly(value) if isinstance(value, (float, Decimal, tuple)) else value)
    found = _constants.get(key)
    if found is None:
        found = _constants[key] = Const(type, value)
    return found


@cache
def integer(value: int) -> Const:
    return const(INT32, value)


TRUE: Final = const(BOOLEAN, True)
FALSE: Final = const(BOOLEAN, False)


Bounds: TypeAlias = tuple[int, int]  # The least and the greatest value of an Int32.


class Temp:
    """An SSA value: an instruction's result, or a block's parameter, which has no `source`."""

    __slots__ = ("bounds", "name", "source", "type")

    is_null: ClassVar[bool] = False

    def __init__(self, type: UdonType, name: str = "", source: Instr | None = None) -> None:
        self.type = type
        self.name = name
        self.source = source
        self.bounds: Bounds | None = None  # What has been proved of a block parameter.

    def copy(self) -> Temp:
        """A new block parameter of the same type and name."""
        return Temp(self.type, self.name)


Value: TypeAlias = Temp | Const


class Storage(Enum):
    FIELD = auto()  # Keeps its symbol. Code outside the behaviour may read and write it.
    CONCEALED = auto()  # A field, but the contents of an array that only it holds are the behaviour's own.
    ABI = auto()  # A parameter or result of an entry point. Another caller may overwrite it.
    INTERNAL = auto()  # The compiler's own: nothing outside knows of it, and it is dropped if unused.


@dataclass(eq=False, slots=True)
class HeapVariable:
    name: str  # A legal symbol. Those that start with `__c`, `__t` or `__x` and a digit are the backend's.
    type: UdonType
    storage: Storage
    initial: Any = None  # As for a `Const`.
    exported: bool = False
    sync: str | None = None


class Mode(Enum):
    IN = auto()
    OUT = auto()
    IN_OUT = auto()


@dataclass(eq=False, frozen=True, slots=True)
class Extern:
    """Interned: make one with `extern`.

    `operands` is what gets pushed: the receiver, the parameters, a generic method's Type, the result. An instruction
    has one argument for each IN or IN_OUT operand, and one result for each OUT or IN_OUT. A struct's field or indexer
    setter has an IN_OUT receiver, and so yields the changed struct.
    """

    signature: str
    owner: str  # The Udon name of the type that it is listed under.
    member: str  # As in `get_Length` or `op_Addition`.
    operands: tuple[tuple[UdonType, Mode], ...]
    input_types: tuple[UdonType, ...]
    result_types: tuple[UdonType, ...]


@cache
def extern(signature: str, operands: tuple[tuple[UdonType, Mode], ...], /) -> Extern:
    owner, _, rest = signature.partition(".__")
    input_types = tuple(type for type, mode in operands if mode is not Mode.OUT)
    result_types = tuple(type for type, mode in operands if mode is not Mode.IN)
    return Extern(signature, owner, rest.partition("__")[0], operands, input_types, result_types)


class Position(NamedTuple):
    file: SourceFile
    line: int
    method: str
    caller: Position | None = None  # Where the method was inlined.


class Op(Enum):
    EXTERN = auto()  # target: Extern
    LOAD = auto()  # target: HeapVariable
    STORE = auto()  # target: HeapVariable
    CALL = auto()  # target: Function
    BOX = auto()  # A new Object that holds the value.
    UNBOX = auto()  # An Object that is known to hold the result's type, read as that type. Null reads as zero.
    # Terminators:
    JUMP = auto()
    BRANCH = auto()  # To the first edge if its argument is true, else to the second.
    SWITCH = auto()  # On an Int32. target: one distinct int for each edge but the last, which is the default.
    RETURN = auto()
    UNREACHABLE = auto()  # Follows an extern that always halts.

    __hash__ = object.__hash__  # Enum's own is written in Python, and is slow.


@dataclass(eq=False, slots=True)
class Region:
    """A set of arrays that has no array in common with any other region."""

    own: bool = False  # Nothing outside the behaviour can reach them.
    frozen: bool = False  # Nothing writes to them.
    element: UdonType | None = None  # The exact element type of every array, which every access agrees with.
    distinct_items: bool = False  # No array is ever put in two of their elements.
    length: int | None = None
    bounds: Bounds | None = None  # Of every element.


class Edge:
    __slots__ = ("args", "block")

    def __init__(self, block: Block, args: list[Value] | None = None) -> None:
        self.block = block
        self.args = args if args is not None else []


class Instr:
    """An instruction, with what the optimiser has proved of it where it stands.

    `safe` and `bounds` may rest on the tests above it, so a pass that moves it up must prove them again or clear them.
    """

    __slots__ = ("args", "bounds", "edges", "op", "position", "region", "results", "safe", "target")

    def __init__(
        self,
        op: Op,
        target: Any,
        args: list[Value],
        position: Position | None,
        result_types: Sequence[UdonType] = (),
        edges: Sequence[Edge] = (),
    ) -> None:
        self.op = op
        self.target = target
        self.args = args
        self.position = position
        self.results = [Temp(type, "", self) for type in result_types]
        self.edges = edges
        self.safe = False  # It cannot halt, although its extern can.
        self.bounds: Bounds | None = None  # Of its last argument that is not a constant.
        self.region: Region | None = None  # Of the own array that it reads or writes.

    def copy(self, args: list[Value], edges: Sequence[Edge] = ()) -> Instr:
        """The same operation, with new results, for a place where the same facts hold."""
        twin = Instr(self.op, self.target, args, self.position, (), edges)
        twin.results = [Temp(result.type, result.name, twin) for result in self.results]
        twin.safe, twin.bounds, twin.region = self.safe, self.bounds, self.region
        return twin

    def copy_through(self, values: dict[Value, Value], edges: Sequence[Edge] = ()) -> Instr:
        """A copy that reads what `values` gives for each argument. Its results are added to `values`."""
        twin = self.copy([values.get(arg, arg) for arg in self.args], edges)
        values.update(zip(self.results, twin.results, strict=True))
        return twin


class Block:
    __slots__ = ("exit", "fallback", "instrs", "params")

    def __init__(self, fallback: bool = False) -> None:
        self.fallback = fallback  # It runs only after a guard has failed.
        self.params: list[Temp] = []
        self.instrs: list[Instr] = []
        self.exit = Instr(Op.UNREACHABLE, None, [], None)

    @property
    def size(self) -> int:
        return len(self.instrs) + 1

    def successors(self) -> list[Block]:
        return [edge.block for edge in self.exit.edges]


@dataclass(eq=False, slots=True)
class Function:
    """Its parameters are those of its first block, which no edge leads to.

    An entry point has an `export` label, takes and returns nothing, and is never called.
    """

    name: str
    result_types: tuple[UdonType, ...] = ()
    blocks: list[Block] = field(default_factory=list)
    export: str | None = None

    def instructions(self) -> Iterator[Instr]:
        """All but the terminators."""
        for block in self.blocks:
            yield from block.instrs


@dataclass(eq=False, slots=True)
class Module:
    """One behaviour's program. The backend completes `manifest` with the heap size, constants and source map."""

    manifest: Manifest
    variables: list[HeapVariable] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    update_order: int = 0
    optimised: bool = False

    def instructions(self) -> Iterator[Instr]:
        for function in self.functions:
            yield from function.instructions()

    def stored_variables(self) -> set[HeapVariable]:
        return {instr.target for instr in self.instructions() if instr.op is Op.STORE}
