"""System.Random, whose sequence for a seed is Mono's."""

import hashlib
from typing import Any, Final

from tsukimi_runtime.externs.faults import out_of_range
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class
from tsukimi_runtime.integer_ranges import wrap
from tsukimi_runtime.values import Array

_RANDOM: Final = Owner(define_class("System.Random"))
_GOLDEN_SEED: Final = 161803398
_MODULUS: Final = 2**31 - 1


class Random:
    """Knuth's subtractive generator, with the lag that .NET gave it."""

    __slots__ = ("_position", "_state")
    udon_type = _RANDOM.name

    def __init__(self, seed: int) -> None:
        state = self._state = [0] * 55
        previous, current = _GOLDEN_SEED - min(abs(seed), _MODULUS), 1
        state[54] = previous
        for i in range(1, 55):
            state[21 * i % 55 - 1] = current
            previous, current = current, _subtract(previous, current)
        for i in list(range(55)) * 4:
            state[i] = _subtract(state[i], state[(i + 31) % 55])
        self._position = -1

    def next(self) -> int:
        position = self._position = (self._position + 1) % 55
        value = wrap(self._state[position] - self._state[(position + 21) % 55])
        value = self._state[position] = _subtract(value - (value == _MODULUS), 0)
        return value

    def sample(self) -> float:
        return self.next() * (1.0 / _MODULUS)


def _subtract(left: int, right: int) -> int:
    difference = wrap(left - right)
    return difference + _MODULUS if difference < 0 else difference


@_RANDOM.define("int Next(this, int, int)")
def _between(random: Random, low: int, high: int) -> int:
    if low > high:
        raise out_of_range("'minValue' cannot be greater than maxValue.")
    if high - low <= _MODULUS:
        return int(random.sample() * (high - low)) + low
    wide = random.next() * (1 if random.next() % 2 else -1)
    return int((wide + _MODULUS - 1) / (2 * _MODULUS - 1) * (high - low)) + low


@_RANDOM.define("void NextBytes(this, byte[])")
def _fill(random: Random, data: Array) -> None:
    data.items[:] = [random.next() & 0xFF for _ in data.items]


def draw_entropy(machine: Any) -> bytes:
    """Sixteen bytes that follow from the runtime's seed, so that a run can be repeated."""
    machine.runtime.seeds_drawn += 1
    return hashlib.sha256(f"{machine.runtime.seed}:{machine.runtime.seeds_drawn}".encode()).digest()[:16]


_RANDOM.add("Self ctor(int)", Random)
_RANDOM.in_world.add("Self ctor()", lambda machine: Random(int.from_bytes(draw_entropy(machine)[:4], signed=True)))
_RANDOM.add("int Next(this)", Random.next)
_RANDOM.add("int Next(this, int)", lambda random, high: _between(random, 0, high))
_RANDOM.add("double NextDouble(this)", Random.sample)
