"""Vector2Int and Vector3Int."""

import operator
from collections.abc import Callable
from functools import partial
from itertools import repeat
from typing import Any, Final, NamedTuple

from tsukimi_runtime.externs.floats import ceiling, floor, round_to_even, single, square_root
from tsukimi_runtime.externs.system.primitives import quotient
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import INT32
from tsukimi_runtime.externs.unity import algebra, mathf, structs
from tsukimi_runtime.externs.unity.structs import S, like
from tsukimi_runtime.externs.unity.vectors import DIRECTIONS
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap


class Vector2Int(NamedTuple):
    x: int = 0
    y: int = 0


class Vector3Int(NamedTuple):
    x: int = 0
    y: int = 0
    z: int = 0


VECTOR2_INT: Final = structs.define_uniform_struct(Vector2Int(), "int", has_properties=True)
VECTOR3_INT: Final = structs.define_uniform_struct(Vector3Int(), "int", has_properties=True)


def _combine(operation: Callable[..., int], first: S, *others: Any) -> S:
    return like(first, map(wrap, map(operation, first, *others)))


def _divide(dividend: int, divisor: int) -> int:
    return quotient(dividend, divisor, INTEGER_RANGES[INT32][1])


def _squared_length(vector: tuple[int, ...]) -> int:
    return wrap(sum(item * item for item in vector))


def _length(vector: tuple[int, ...]) -> float:
    return single(square_root(single(_squared_length(vector))))


def _define(owner: Owner, zero: Any, floats: Any) -> None:
    size = len(zero)
    for name, items in {"zero": (0, 0, 0), "one": (1, 1, 1), **DIRECTIONS}.items():
        if name == "zero" or any(items[:size]):
            owner.constant("Self", name, like(zero, items[:size]))
    structs.define_equals(owner, operator.eq)
    structs.define_equality_operators(owner, operator.eq)
    structs.define_text(owner, f"({', '.join(['{}'] * size)})", None)
    structs.define_lost_mutations(owner, "Clamp(this, Self, Self)", "Scale(this, Self)", f"Set(this{', int' * size})")
    owner.add(f"Self ctor({', '.join(['int'] * size)})", type(zero))
    binary: dict[str, Callable[[int, int], int]] = {
        "op_Addition": operator.add,
        "op_Subtraction": operator.sub,
        "op_Multiply": operator.mul,
        "Scale": operator.mul,
        "Min": min,
        "Max": max,
    }
    for name, operation in binary.items():
        owner.add(f"Self {name}(Self, Self)", partial(_combine, operation))
    owner.add("Self op_UnaryNegation(Self)", partial(_combine, operator.neg))
    owner.add("Self op_Multiply(Self, int)", lambda vector, factor: _combine(operator.mul, vector, repeat(factor)))
    owner.add("Self op_Multiply(int, Self)", lambda factor, vector: _combine(operator.mul, vector, repeat(factor)))
    owner.add("Self op_Division(Self, int)", lambda vector, divisor: _combine(_divide, vector, repeat(divisor)))
    owner.add("int get_sqrMagnitude(this)", _squared_length)
    owner.add("float get_magnitude(this)", _length)
    owner.add(f"{type(floats).__name__} op_Implicit(Self)", lambda vector: like(floats, map(single, vector)))
    for name, whole in (("Floor", floor), ("Ceil", ceiling), ("Round", round_to_even)):
        owner.add(
            f"Self {name}ToInt({type(floats).__name__})",
            lambda vector, whole=whole: like(zero, map(mathf.to_int, map(whole, vector))),
        )


_define(VECTOR2_INT, Vector2Int(), algebra.Vector2())
_define(VECTOR3_INT, Vector3Int(), algebra.Vector3())

VECTOR2_INT.add(
    "float Distance(Self, Self)", lambda a, b: algebra.length(tuple(map(single, _combine(operator.sub, a, b))))
)
VECTOR3_INT.add("float Distance(Self, Self)", lambda a, b: _length(_combine(operator.sub, a, b)))
VECTOR2_INT.add("Vector3Int op_Explicit(Self)", lambda vector: Vector3Int(*vector))
VECTOR3_INT.add("Vector2Int op_Explicit(Self)", lambda vector: Vector2Int(vector.x, vector.y))
VECTOR3_INT.add("Self ctor(int, int)", Vector3Int)
VECTOR2_INT.add("int GetHashCode(this)", structs.mixed_hash)
VECTOR3_INT.add("int GetHashCode(this)", lambda v: wrap(v.x ^ v.y << 4 ^ v.y >> 28 ^ v.z >> 4 ^ v.z << 28))
