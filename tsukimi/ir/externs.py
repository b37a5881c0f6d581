"""The externs that the compiler calls on its own account: operators, conversions and array access."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from tsukimi.ir.model import (
    ARRAY,
    BOOLEAN,
    DECIMAL,
    INT32,
    INTEGER_RANGES,
    OBJECT,
    Extern,
    Instr,
    Mode,
    Op,
    Position,
    Temp,
    UdonType,
    Value,
    extern,
    reference_type,
)

COMPARISONS: Final = {
    "==": "Equality",
    "!=": "Inequality",
    "<": "LessThan",
    "<=": "LessThanOrEqual",
    ">": "GreaterThan",
    ">=": "GreaterThanOrEqual",
}
NEGATED: Final = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
# For operands the other way round.
SWAPPED: Final = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
ARITHMETIC: Final = {
    "+": "Addition",
    "-": "Subtraction",
    "*": "Multiplication",
    "/": "Division",
    "%": "Remainder",
    "&": "LogicalAnd",
    "|": "LogicalOr",
    "^": "LogicalXor",
    "<<": "LeftShift",
    ">>": "RightShift",
}
_DECIMAL_NAMES: Final = {"*": "Multiply", "%": "Modulus"}


def is_totally_ordered(type: UdonType) -> bool:
    """Whether `!(a < b)` is `a >= b`, as it is not with NaN."""
    return type in INTEGER_RANGES


def static_method(owner: str, name: str, parameters: Sequence[UdonType], result: UdonType | None) -> Extern:
    """A method whose signature follows the regular pattern and whose parameters are all passed by value."""
    listed = ["_".join(parameter.name for parameter in parameters)] if parameters else []
    signature = "__".join([f"{owner}.", name, *listed, result.name if result else "SystemVoid"])
    operands = [(parameter, Mode.IN) for parameter in parameters]
    return extern(signature, (*operands, (result, Mode.OUT)) if result else tuple(operands))


def instance_method(owner: UdonType, name: str, parameters: Sequence[UdonType], result: UdonType | None) -> Extern:
    static = static_method(owner.name, name, parameters, result)
    return extern(static.signature, ((owner, Mode.IN), *static.operands))


@cache
def binary(operator: str, type: UdonType) -> Extern:
    """A C# operator on a promoted type. Udon has no `%` on UInt32, Int64 or UInt64."""
    if operator in COMPARISONS:
        return static_method(type.name, "op_" + COMPARISONS[operator], (type, type), BOOLEAN)
    name = _DECIMAL_NAMES[operator] if type is DECIMAL and operator in _DECIMAL_NAMES else ARITHMETIC[operator]
    return static_method(type.name, "op_" + name, (type, INT32 if operator in ("<<", ">>") else type), type)


@cache
def negation(type: UdonType) -> Extern:
    """`!` on a Boolean, or `-` on a signed number."""
    name = "op_UnaryNegation" if type in (BOOLEAN, DECIMAL) else "op_UnaryMinus"
    return static_method(type.name, name, (type,), type)


@cache
def conversion(source: UdonType, target: UdonType) -> Extern:
    """System.Convert, which rounds and checks the range."""
    return static_method("SystemConvert", "To" + target.name.removeprefix("System"), (source,), target)


def array_of(element: UdonType) -> UdonType:
    return reference_type(element.name + "Array")


@cache
def new_array(element: UdonType) -> Extern:
    return static_method(array_of(element).name, "ctor", (INT32,), array_of(element))


@cache
def get_element(element: UdonType) -> Extern:
    return instance_method(array_of(element), "Get", (INT32,), element)


@cache
def set_element(element: UdonType) -> Extern:
    return instance_method(array_of(element), "Set", (INT32, element), None)


ARRAY_LENGTH: Final = instance_method(ARRAY, "get_Length", (), INT32)
SAME_REFERENCE: Final = binary("==", OBJECT)
ARRAY_COPY: Final = static_method("SystemArray", "Copy", (ARRAY, INT32, ARRAY, INT32, INT32), None)
ARRAY_CLEAR: Final = static_method("SystemArray", "Clear", (ARRAY, INT32, INT32), None)
MINIMUM: Final = static_method("UnityEngineMathf", "Min", (INT32, INT32), INT32)
MAXIMUM: Final = static_method("UnityEngineMathf", "Max", (INT32, INT32), INT32)
CLAMP: Final = static_method("UnityEngineMathf", "Clamp", (INT32, INT32, INT32), INT32)


def call(target: Extern, args: Sequence[Value], position: Position | None) -> Instr:
    return Instr(Op.EXTERN, target, list(args), position, target.result_types)


def append(instrs: list[Instr], target: Extern, args: Sequence[Value], position: Position | None) -> Temp:
    """Adds a call of an extern that has one result."""
    instrs.append(instr := call(target, args, position))
    return instr.results[0]
