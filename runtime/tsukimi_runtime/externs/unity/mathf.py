"""Mathf. Each step rounds to 32 bits in the order that Unity computes it, so results agree to the bit."""

import math
import struct
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.floats import (
    INLINE_FLOOR,
    NAN,
    SINGLE,
    ceiling,
    divide,
    floor,
    inline_root,
    round_to_even,
    rounded,
    single,
)
from tsukimi_runtime.externs.system import maths
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import INT32
from tsukimi_runtime.externs.unity.structs import UNITY
from tsukimi_runtime.integer_ranges import INTEGER_RANGES, wrap
from tsukimi_runtime.values import Array

if TYPE_CHECKING:
    from tsukimi_runtime.vm.machine import Machine

MATHF: Final = Owner("UnityEngineMathf", UNITY, exact=True)

PI: Final = single(math.pi)
DEG_TO_RAD: Final = single(PI * 2 / 360)
RAD_TO_DEG: Final = single(1 / DEG_TO_RAD)
EPSILON: Final = math.ldexp(1, -149)
_INT_MIN: Final = INTEGER_RANGES[INT32][0]

MATHF.constant("float", "PI", PI)
MATHF.constant("float", "Deg2Rad", DEG_TO_RAD)
MATHF.constant("float", "Rad2Deg", RAD_TO_DEG)
MATHF.constant("float", "Infinity", math.inf)
MATHF.constant("float", "NegativeInfinity", -math.inf)
# Larger on processors that flush subnormal numbers to zero.
MATHF.inexact.constant("float", "Epsilon", EPSILON)


def power(base: float, exponent: float) -> float:
    return single(maths.power(base, exponent))


# Mathf's transcendental functions are System.Math's, rounded.
for _name in ("Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Exp", "Log", "Log10"):
    MATHF.inexact.add(f"float {_name}(float)", lambda value, of=maths.TRANSCENDENTALS[_name]: single(of(value)))
MATHF.inexact.add("float Pow(float, float)", power)
MATHF.inexact.add("float Atan2(float, float)", lambda y, x: single(math.atan2(y, x)))
MATHF.inexact.add("float Log(float, float)", lambda value, base: single(maths.log_base(value, base)))


def to_int(whole: float) -> int:
    """C# leaves the cast of NaN or of a number out of range unspecified. This is what x64 gives."""
    return int(whole) if _INT_MIN <= whole < -_INT_MIN else _INT_MIN


MATHF.add("float Sqrt(float)", rounded(inline_root("{0}")))
MATHF.add("float Abs(float)", "abs({0})")
MATHF.add("int Abs(int)", maths.inline_absolute(INT32))
MATHF.add("float Sign(float)", "1.0 if {0} >= 0.0 else -1.0")
MATHF.add("float Floor(float)", INLINE_FLOOR)
MATHF.add("int FloorToInt(float)", f"int_floor({{0}}) if {{0}} >= -2.0**31 and {{0}} < 2.0**31 else {_INT_MIN}")
for _name, _whole in (("Ceil", ceiling), ("Round", round_to_even)):
    MATHF.add(f"float {_name}(float)", _whole)
    MATHF.add(f"int {_name}ToInt(float)", lambda value, whole=_whole: to_int(whole(value)))


def _extreme(choose: Callable[..., Any], empty: float, values: Array) -> Any:
    return choose(values.items, default=empty)


for _type, _zero in (("int", 0), ("float", 0.0)):
    MATHF.add(f"{_type} Min({_type}, {_type})", "{0} if {0} < {1} else {1}")
    MATHF.add(f"{_type} Max({_type}, {_type})", "{0} if {0} > {1} else {1}")
    MATHF.add(f"{_type} Clamp({_type}, {_type}, {_type})", "{1} if {0} < {1} else {2} if {0} > {2} else {0}")
    MATHF.add(f"{_type} Min({_type}[])", partial(_extreme, min, _zero))
    MATHF.add(f"{_type} Max({_type}[])", partial(_extreme, max, _zero))


def least(a: float, b: float) -> float:
    return a if a < b else b


def greatest(a: float, b: float) -> float:
    return a if a > b else b


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


@MATHF.define("float Clamp01(float)")
def clamp01(value: float) -> float:
    return 0.0 if value < 0.0 else 1.0 if value > 1.0 else value


def product(first: float, *others: float) -> float:
    """`a * b * c`, from the left."""
    SINGLE[0] = first
    for factor in others:
        SINGLE[0] *= factor
    return SINGLE[0]


def total(first: float, *others: float) -> float:
    """`a + b + c`, from the left."""
    SINGLE[0] = first
    for term in others:
        SINGLE[0] += term
    return SINGLE[0]


def quotient(a: float, b: float) -> float:
    return single(divide(a, b))


@MATHF.define("float LerpUnclamped(float, float, float)")
def lerp_unclamped(a: float, b: float, t: float) -> float:
    return single(a + single(single(b - a) * t))


@MATHF.define("float Lerp(float, float, float)")
def lerp(a: float, b: float, t: float) -> float:
    return lerp_unclamped(a, b, clamp01(t))


@MATHF.define("float InverseLerp(float, float, float)")
def inverse_lerp(a: float, b: float, value: float) -> float:
    return clamp01(quotient(single(value - a), single(b - a))) if a != b else 0.0


@MATHF.define("float Repeat(float, float)")
def repeat(t: float, length: float) -> float:
    return clamp(single(t - single(floor(quotient(t, length)) * length)), 0.0, length)


@MATHF.define("float PingPong(float, float)")
def ping_pong(t: float, length: float) -> float:
    return single(length - abs(single(repeat(t, single(length * 2)) - length)))


@MATHF.define("float DeltaAngle(float, float)")
def delta_angle(current: float, target: float) -> float:
    turn = repeat(single(target - current), 360.0)
    return single(turn - 360) if turn > 180 else turn


@MATHF.define("float LerpAngle(float, float, float)")
def lerp_angle(a: float, b: float, t: float) -> float:
    return single(a + single(delta_angle(a, b) * clamp01(t)))


@MATHF.define("float MoveTowards(float, float, float)")
def move_towards(current: float, target: float, step: float) -> float:
    gap = single(target - current)
    return target if abs(gap) <= step else single(current + (step if gap >= 0 else -step))


@MATHF.define("float MoveTowardsAngle(float, float, float)")
def move_towards_angle(current: float, target: float, step: float) -> float:
    turn = delta_angle(current, target)
    return target if -step < turn < step else move_towards(current, single(current + turn), step)


@MATHF.define("float SmoothStep(float, float, float)")
def smooth_step(start: float, end: float, t: float) -> float:
    t = clamp01(t)
    weight = single(product(-2.0, t, t, t) + product(3.0, t, t))
    return single(single(end * weight) + single(start * single(1 - weight)))


@MATHF.inexact.define("bool Approximately(float, float)")
def approximately(a: float, b: float) -> bool:
    return abs(single(b - a)) < greatest(product(single(1e-6), greatest(abs(a), abs(b))), EPSILON * 8)


class Spring:
    """One step of the critically damped spring behind every SmoothDamp."""

    def __init__(self, smooth_time: float, max_speed: float, delta_time: float) -> None:
        smooth_time = greatest(single(0.0001), smooth_time)
        self.max_offset = single(max_speed * smooth_time)
        self._delta_time = delta_time
        self._rate = quotient(2.0, smooth_time)
        x = single(self._rate * delta_time)
        self._decay = quotient(1.0, total(1.0, x, product(single(0.48), x, x), product(single(0.235), x, x, x)))

    def advance(self, current: float, offset: float, velocity: float) -> tuple[float, float]:
        """The next velocity and position of a point that is `offset` from its rest."""
        drift = product(total(velocity, product(self._rate, offset)), self._delta_time)
        velocity = product(single(velocity - product(self._rate, drift)), self._decay)
        return velocity, total(single(current - offset), product(total(offset, drift), self._decay))


def define_smooth_damp(owner: Owner, name: str, type: str, damp: Callable[..., Any]) -> None:
    """The overloads without a time step read Time.deltaTime."""

    def this_frame(machine: "Machine", *arguments: Any) -> Any:
        current, target, velocity, smooth_time, max_speed, *_ = (*arguments, math.inf)
        return damp(current, target, velocity, smooth_time, max_speed, machine.host.client.loop.delta_time)

    head = f"{type} {name}({type}, {type}, ref {type}, float"
    owner.add(head + ", float, float)", damp)
    owner.in_world.define(head + ")", head + ", float)")(this_frame)


def smooth_damp(
    current: float, target: float, velocity: float, smooth_time: float, max_speed: float, delta_time: float
) -> tuple[float, float]:
    spring = Spring(smooth_time, max_speed, delta_time)
    offset = clamp(single(current - target), -spring.max_offset, spring.max_offset)
    velocity, position = spring.advance(current, offset, velocity)
    overshoots = (target > current) == (position > target)
    return (quotient(target - target, delta_time), target) if overshoots else (velocity, position)


def _smooth_damp_angle(current: float, target: float, *rest: float) -> tuple[float, float]:
    return smooth_damp(current, single(current + delta_angle(current, target)), *rest)


define_smooth_damp(MATHF, "SmoothDamp", "float", smooth_damp)
define_smooth_damp(MATHF, "SmoothDampAngle", "float", _smooth_damp_angle)


@MATHF.inexact.define("float Gamma(float, float, float)")
def gamma(value: float, limit: float, exponent: float) -> float:
    size = abs(value) if abs(value) > limit else product(power(quotient(abs(value), limit), exponent), limit)
    return -size if value < 0 else size


@MATHF.inexact.define("float GammaToLinearSpace(float)")
def to_linear(value: float) -> float:
    """The sRGB curve, which Unity continues past 1 as a plain power."""
    if value <= 0.04045:
        return single(value / 12.92)
    return power((value + 0.055) / 1.055, 2.4) if value < 1 else power(value, 2.2)


@MATHF.inexact.define("float LinearToGammaSpace(float)")
def to_gamma(value: float) -> float:
    if value <= 0.0031308:
        return single(12.92 * max(value, 0.0))
    return single(1.055 * power(value, 1 / 2.4) - 0.055) if value < 1 else power(value, 1 / 2.2)


@MATHF.define("int NextPowerOfTwo(int)")
def next_power_of_two(value: int) -> int:
    return wrap(1 << (value - 1 & 0xFFFFFFFF).bit_length())


@MATHF.define("int ClosestPowerOfTwo(int)")
def closest_power_of_two(value: int) -> int:
    above = next_power_of_two(value)
    below = above >> 1
    return below if wrap(value - below) < wrap(above - value) else above


MATHF.add("bool IsPowerOfTwo(int)", lambda value: value & wrap(value - 1) == 0)


@MATHF.inexact.define("ushort FloatToHalf(float)")
def float_to_half(value: float) -> int:
    too_large = abs(value) >= 65520
    return int.from_bytes(struct.pack("<e", math.copysign(math.inf, value) if too_large else value), "little")


@MATHF.define("float HalfToFloat(ushort)")
def half_to_float(bits: int) -> float:
    value: float = struct.unpack("<e", bits.to_bytes(2, "little"))[0]
    return NAN if math.isnan(value) else value
