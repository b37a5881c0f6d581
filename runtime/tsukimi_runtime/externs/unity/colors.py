"""Color and Color32."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from tsukimi_runtime.externs.floats import floor, round_to_even, single
from tsukimi_runtime.externs.unity import algebra, mathf, structs, vectors
from tsukimi_runtime.externs.unity.mathf import clamp01, product, quotient


class Color(NamedTuple):
    r: float = 0.0
    g: float = 0.0
    b: float = 0.0
    a: float = 1.0


class Color32(NamedTuple):
    r: int = 0
    g: int = 0
    b: int = 0
    a: int = 255


_CLEAR: Final = Color(a=0.0)
COLOR: Final = structs.define_uniform_struct(_CLEAR, "float")
COLOR32: Final = structs.define_uniform_struct(Color32(a=0), "byte")

_NAMED: Final = {
    "clear": _CLEAR,
    "black": Color(),
    "white": Color(1.0, 1.0, 1.0),
    "gray": Color(0.5, 0.5, 0.5),
    "grey": Color(0.5, 0.5, 0.5),
    "red": Color(r=1.0),
    "green": Color(g=1.0),
    "blue": Color(b=1.0),
    "cyan": Color(g=1.0, b=1.0),
    "magenta": Color(r=1.0, b=1.0),
    "yellow": Color(1.0, single(235 / 255), single(4 / 255)),
}
_LUMA: Final = tuple(map(single, (0.299, 0.587, 0.114)))


def _recode(curve: Callable[[float], float], color: Color) -> Color:
    return Color(curve(color.r), curve(color.g), curve(color.b), color.a)


for _name, _color in _NAMED.items():
    COLOR.constant("Self", _name, _color)
vectors.define_arithmetic(COLOR, _CLEAR)
vectors.define_componentwise_product(COLOR, _CLEAR, "op_Multiply")
structs.define_equals(COLOR, structs.same_values)
structs.define_text(COLOR, "RGBA({}, {}, {}, {})", "F3")
COLOR.add("Self ctor(float, float, float)", "new_struct(Color, ({0}, {1}, {2}, 1.0))")
COLOR.add("Self op_Implicit(Vector4)", Color._make)
COLOR.add("Vector4 op_Implicit(Self)", algebra.Vector4._make)
COLOR.add("float get_grayscale(this)", partial(algebra.dot, _LUMA))
COLOR.add("float get_maxColorComponent(this)", lambda c: mathf.greatest(mathf.greatest(c.r, c.g), c.b))
COLOR.inexact.add("Self get_linear(this)", partial(_recode, mathf.to_linear))
COLOR.inexact.add("Self get_gamma(this)", partial(_recode, mathf.to_gamma))


@COLOR.define("Self HSVToRGB(float, float, float)", "Self HSVToRGB(float, float, float, bool)")
def from_hsv(hue: float, saturation: float, value: float, hdr: bool = True) -> Color:
    if saturation == 0:
        return Color(value, value, value)
    sixths = single(hue * 6)
    sector = mathf.to_int(floor(sixths))
    # Unity wraps the hue by one sector either way, and gives black beyond.
    if value == 0 or not -1 <= sector <= 6:
        return Color()
    within = single(sixths - sector)
    low, falling, rising = (
        product(value, single(1 - product(saturation, share))) for share in (1.0, within, single(1 - within))
    )
    red_by_sector = (value, falling, low, low, rising, value)
    color = Color(*(red_by_sector[(sector - lag) % 6] for lag in (0, 2, 4)))
    return color if hdr else _recode(clamp01, color)


@COLOR.define("void RGBToHSV(Self, ref float, ref float, ref float)")
def _to_hsv(color: Color, *_outputs: float) -> tuple[float, float, float]:
    channel = 2 if color.b > color.g and color.b > color.r else 1 if color.g > color.r else 0
    value, following, preceding = (color[(channel + step) % 3] for step in range(3))
    if value == 0:
        return 0.0, 0.0, value
    spread = single(value - mathf.least(preceding, following))
    lean = single(following - preceding)
    hue = quotient(single(2 * channel + (quotient(lean, spread) if spread else lean)), 6.0)
    return single(hue + 1) if hue < 0 else hue, quotient(spread, value) if spread else 0.0, value


def _to_byte(value: float) -> int:
    return mathf.to_int(value) & 0xFF


@COLOR32.define("Self op_Implicit(Color)")
def _to_bytes(color: Color) -> Color32:
    return Color32(*(_to_byte(round_to_even(single(clamp01(item) * 255))) for item in color))


@COLOR32.define("Self LerpUnclamped(Self, Self, float)")
def _mix_bytes(a: Color32, b: Color32, t: float) -> Color32:
    return Color32(*(_to_byte(mathf.lerp_unclamped(start, end, t)) for start, end in zip(a, b, strict=True)))


structs.define_text(COLOR32, "RGBA({}, {}, {}, {})", None)
COLOR32.add("Self ctor(byte, byte, byte, byte)", Color32)
COLOR32.add("Color op_Implicit(Self)", lambda color: Color(*(single(item / 255) for item in color)))
COLOR32.add("Self Lerp(Self, Self, float)", lambda a, b, t: _mix_bytes(a, b, clamp01(t)))
