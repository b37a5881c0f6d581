"""Arithmetic and numeric conversions, from externs that round and check where C# truncates and wraps."""

from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.builder import Builder
from tsukimi.ir.model import (
    BOOLEAN,
    BYTE,
    CHAR,
    DECIMAL,
    DOUBLE,
    INT32,
    INT64,
    INTEGER_RANGES,
    SBYTE,
    SINGLE,
    UINT32,
    UINT64,
    Const,
    Mode,
    Op,
    Temp,
    UdonType,
    Value,
    const,
    extern,
    integer,
)
from tsukimi_runtime.integer_ranges import wrap

NUMBERS: Final = frozenset({*INTEGER_RANGES, SINGLE, DOUBLE, DECIMAL})

_BYTES: Final = operators.array_of(BYTE)
_TRUNCATE: Final = operators.static_method("SystemMath", "Truncate", (DOUBLE,), DOUBLE)
_DIVIDE_LONGS: Final = extern(
    "SystemMath.__DivRem__SystemInt64_SystemInt64_SystemInt64Ref__SystemInt64",
    ((INT64, Mode.IN), (INT64, Mode.IN), (INT64, Mode.OUT), (INT64, Mode.OUT)),
)
_WHOLE_RESULTS: Final = frozenset(
    operators.static_method(owner, name, (type,), type).signature
    for owner, type, names in (
        ("UnityEngineMathf", SINGLE, ("Floor", "Ceil", "Round")),
        ("SystemMath", DOUBLE, ("Floor", "Ceiling", "Round", "Truncate")),
    )
    for name in names
)


def bit_count(type: UdonType) -> int:
    low, high = INTEGER_RANGES[type]
    return (high - low).bit_length()


def promoted(type: UdonType) -> UdonType:
    return INT32 if type in INTEGER_RANGES and bit_count(type) < 32 else type


def promote(code: Builder, value: Value) -> Value:
    return convert(code, value, promoted(value.type))


def unary(code: Builder, operator: str, operand: Value) -> Value:
    if operator == "~":
        return binary(code, "^", operand, const(operand.type, wrap(-1, operand.type.name)))
    return code.compute(operators.negation(operand.type), operand)


def binary(code: Builder, operator: str, left: Value, right: Value) -> Value:
    type = left.type
    if operator != "%" or type not in (UINT32, INT64, UINT64):
        return code.compute(operators.binary(operator, type), left, right)
    if type is INT64:
        return code.extern(_DIVIDE_LONGS, left, right)[0]
    if isinstance(right, Const) and right.value.bit_count() == 1:
        return binary(code, "&", left, const(type, right.value - 1))
    return binary(code, "-", left, binary(code, "*", binary(code, "/", left, right), right))


def convert(code: Builder, value: Value, target: UdonType, *, wraps: bool = False) -> Value:
    source = value.type
    if source is target:
        return value
    assert BOOLEAN not in (source, target)
    if source in INTEGER_RANGES and target in INTEGER_RANGES:
        return _between_integers(code, value, target, wraps)
    if source is DECIMAL and target in INTEGER_RANGES:
        return code.compute(operators.static_method(DECIMAL.name, "op_Explicit", (DECIMAL,), target), value)
    if CHAR in (source, target):  # System.Convert throws between Char and anything but an integer.
        return convert(code, convert(code, value, INT32), target)
    if target in INTEGER_RANGES and _producer(value) not in _WHOLE_RESULTS:
        value = code.compute(_TRUNCATE, convert(code, value, DOUBLE))
    return code.compute(operators.conversion(value.type, target), value)


def _between_integers(code: Builder, value: Value, target: UdonType, wraps: bool) -> Value:
    low, high = _bounds(value)
    fits = INTEGER_RANGES[target][0] <= low and high <= INTEGER_RANGES[target][1]
    if isinstance(value, Const) and (fits or wraps):
        return const(target, wrap(value.value, target.name))
    if fits or not wraps:
        return code.compute(operators.conversion(value.type, target), value)
    if target is SBYTE:
        low_byte = value if promoted(value.type) is INT32 else _mask(code, value, BYTE)
        shifted = binary(code, "<<", convert(code, low_byte, INT32), integer(24))
        return convert(code, binary(code, ">>", shifted, integer(24)), SBYTE)
    if INTEGER_RANGES[target][0] == 0 and bit_count(target) < bit_count(promoted(value.type)):
        return convert(code, _mask(code, value, target), target)
    # Changing the top bit's meaning takes three or four operators, but only two calls of BitConverter.
    if bit_count(value.type) < bit_count(target):
        value = convert(code, value, INT32 if target is UINT32 else INT64)
    data = code.compute(operators.static_method("SystemBitConverter", "GetBytes", (value.type,), _BYTES), value)
    reader = "To" + target.name.removeprefix("System")
    return code.compute(
        operators.static_method("SystemBitConverter", reader, (_BYTES, INT32), target), data, integer(0)
    )


def _mask(code: Builder, value: Value, target: UdonType) -> Value:
    value = promote(code, value)
    return binary(code, "&", value, const(value.type, INTEGER_RANGES[target][1]))


def _bounds(value: Value) -> tuple[int, int]:
    """The range of an integer, as far as its type and the one operator that made it show."""
    if isinstance(value, Const):
        return value.value, value.value
    low, high = INTEGER_RANGES[value.type]
    instr = value.source
    if instr and instr.op is Op.EXTERN and len(instr.args) == 2 and isinstance(right := instr.args[1], Const):
        if instr.target is operators.binary("&", value.type) and right.value >= 0:
            return 0, right.value
        if instr.target is operators.binary(">>", value.type):
            count = right.value % bit_count(value.type)
            return low >> count, high >> count
    return low, high


def _producer(value: Value) -> str | None:
    instr = value.source if isinstance(value, Temp) else None
    return instr.target.signature if instr and instr.op is Op.EXTERN else None
