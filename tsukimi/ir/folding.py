"""Computes an extern at compile time, by calling the runtime's own."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Final

from tsukimi.ir.model import INT32, STRING, Const, Extern, UdonType, Value, const, integer
from tsukimi_runtime.externs import Fault, find_extern, zero_value
from tsukimi_runtime.manifest import is_encodable
from tsukimi_runtime.values import Box, Recipe

_LONGEST_STRING: Final = 4096


def fold(extern: Extern, args: Sequence[Value]) -> Const | None:
    """None unless every argument is a constant and the extern is exact, has one result, and does not halt."""
    for arg in args:
        if type(arg) is not Const:
            return None
    folder = _folder(extern)
    return folder(args) if folder else None


def as_constant(type: UdonType, value: object) -> Const | None:
    """None for a value of the runtime that a program has no way to start with, such as a Guid."""
    is_scalar = value is None or isinstance(value, (int, float, str))
    return const(type, value) if is_scalar or is_encodable(value) else None


def is_foldable(extern: Extern) -> bool:
    return _folder(extern) is not None


@cache
def _folder(extern: Extern) -> Callable[[Sequence[Any]], Const | None] | None:
    implementation = find_extern(extern.signature)
    if implementation is None or not implementation.exact or len(extern.result_types) != 1:
        return None
    call, (result_type,) = implementation.call, extern.result_types
    if not result_type.is_value and result_type is not STRING:
        return None

    def fold_integers(args: Sequence[Const]) -> Const | None:
        try:
            return integer(call(*[arg.value for arg in args]))
        except Fault:
            return None

    def fold_any(args: Sequence[Const]) -> Const | None:
        inputs = []
        for arg, wanted in zip(args, extern.input_types, strict=True):
            value = zero_value(arg.type.name) if arg.value is None and arg.type.is_value else arg.value
            may_be_long_length = result_type is STRING and arg.type is INT32 and value > _LONGEST_STRING
            if may_be_long_length or not _is_plain(arg.type, value):
                return None
            inputs.append(Box(arg.type.name, value) if arg.type.is_value and not wanted.is_value else value)
        try:
            result = call(*inputs)
        except Fault:
            return None
        return None if isinstance(result, str) and len(result) > _LONGEST_STRING else as_constant(result_type, result)

    return fold_integers if all(type is INT32 for type, _ in extern.operands) else fold_any


def _is_plain(type: UdonType, value: object) -> bool:
    """Whether a constant is all there, and cannot have changed by the time that the extern runs."""
    return not isinstance(value, Recipe) if type.is_value else value is None or isinstance(value, str)
