"""The types that keywords stand for, and the names that operators and indexers have as members."""

from typing import Final

from tsukimi.semantics.symbols import (
    Special,
)

KEYWORD_TYPES: Final = {
    "void": Special.VOID,
    "object": Special.OBJECT,
    "bool": Special.BOOLEAN,
    "char": Special.CHAR,
    "sbyte": Special.SBYTE,
    "byte": Special.BYTE,
    "short": Special.INT16,
    "ushort": Special.UINT16,
    "int": Special.INT32,
    "uint": Special.UINT32,
    "long": Special.INT64,
    "ulong": Special.UINT64,
    "float": Special.SINGLE,
    "double": Special.DOUBLE,
    "decimal": Special.DECIMAL,
    "string": Special.STRING,
}
UNARY_OPERATORS: Final = {
    "+": "op_UnaryPlus",
    "-": "op_UnaryNegation",
    "!": "op_LogicalNot",
    "~": "op_OnesComplement",
    "++": "op_Increment",
    "--": "op_Decrement",
    "true": "op_True",
    "false": "op_False",
}
BINARY_OPERATORS: Final = {
    "+": "op_Addition",
    "-": "op_Subtraction",
    "*": "op_Multiply",
    "/": "op_Division",
    "%": "op_Modulus",
    "&": "op_BitwiseAnd",
    "|": "op_BitwiseOr",
    "^": "op_ExclusiveOr",
    "<<": "op_LeftShift",
    ">>": "op_RightShift",
    "==": "op_Equality",
    "!=": "op_Inequality",
    "<": "op_LessThan",
    "<=": "op_LessThanOrEqual",
    ">": "op_GreaterThan",
    ">=": "op_GreaterThanOrEqual",
}
OPERATOR_TOKENS: Final = {name: token for table in (UNARY_OPERATORS, BINARY_OPERATORS) for token, name in table.items()}
CONVERSIONS: Final = {"op_Implicit": "implicit", "op_Explicit": "explicit"}
INDEXER: Final = "this[]"
