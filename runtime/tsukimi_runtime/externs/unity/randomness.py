"""UnityEngine.Random: Marsaglia's xorshift128, one for each client."""

from __future__ import annotations

import math
from typing import Any, Final

from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.model import Function
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class
from tsukimi_runtime.externs.unity import algebra, colors, mathf, rotations
from tsukimi_runtime.externs.unity.algebra import Vector2, Vector3
from tsukimi_runtime.externs.unity.structs import UNITY

RANDOM: Final = Owner(define_class("UnityEngine.Random"), UNITY)

_WORD: Final = 0xFFFFFFFF
_FRACTION: Final = (1 << 23) - 1


class Generator:
    def __init__(self, seed: int) -> None:
        self.reseed(seed)

    def reseed(self, seed: int) -> None:
        self._state = [seed & _WORD]
        for _ in range(3):
            self._state.append(self._state[-1] * 1812433253 + 1 & _WORD)

    def _next_word(self) -> int:
        oldest, newest = self._state.pop(0), self._state[-1]
        oldest ^= oldest << 11 & _WORD
        self._state.append(newest ^ newest >> 19 ^ oldest ^ oldest >> 8)
        return self._state[-1]

    def fraction(self) -> float:
        """From 0 to 1, both included."""
        return single((self._next_word() & _FRACTION) * single(1 / _FRACTION))

    def integer(self, start: int, end: int) -> int:
        """From `start` towards `end`, which is excluded."""
        if start == end:
            return start
        offset = self._next_word() % abs(end - start)
        return start + offset if start < end else start - offset

    def real(self, start: float, end: float) -> float:
        share = self.fraction()
        return mathf.total(mathf.product(start, share), mathf.product(single(1 - share), end))

    def shuffle(self, items: list[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.integer(0, last + 1)
            items[last], items[other] = items[other], items[last]


def _around(random: Generator, radius: float) -> tuple[float, float]:
    angle = random.real(0.0, math.tau)
    return single(radius * math.cos(angle)), single(radius * math.sin(angle))


def _on_sphere(random: Generator) -> Vector3:
    height = random.real(-1.0, 1.0)
    return Vector3(*_around(random, math.sqrt(max(0.0, 1 - height * height))), height)


def _rotation(random: Generator) -> rotations.Quaternion:
    share = random.fraction()
    return rotations.Quaternion(*_around(random, math.sqrt(1 - share)), *_around(random, math.sqrt(share)))


def _color(random: Generator, *given: float) -> colors.Color:
    bounds = given + (0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 1.0, 1.0)[len(given) :]
    hue, saturation, value, alpha = (mathf.lerp(bounds[i], bounds[i + 1], random.fraction()) for i in range(0, 8, 2))
    return colors.from_hsv(hue, saturation, value)._replace(a=alpha)


def _define(declaration: str, body: Function) -> None:
    RANDOM.in_world.add(declaration, lambda machine, *inputs: body(machine.host.client.random, *inputs))


_define("void InitState(int)", Generator.reseed)
_define("float get_value()", Generator.fraction)
_define("int Range(int, int)", Generator.integer)
_define("float Range(float, float)", Generator.real)
_define("Vector2 get_insideUnitCircle()", lambda random: Vector2(*_around(random, math.sqrt(random.fraction()))))
_define("Vector3 get_onUnitSphere()", _on_sphere)
_define(
    "Vector3 get_insideUnitSphere()", lambda random: algebra.scale(_on_sphere(random), random.fraction() ** (1 / 3))
)
_define("Quaternion get_rotation()", _rotation)
_define("Quaternion get_rotationUniform()", _rotation)
for _count in range(0, 9, 2):
    _define(f"Color ColorHSV({', '.join(['float'] * _count)})", _color)
