"""The one table of what externs do. An extern that it does not know may halt, re-enter and change anything.

Getters, operators and the members of System's types count as known: they may halt, but run no Udon code.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Final

from tsukimi.ir.externs import ARITHMETIC, COMPARISONS
from tsukimi.ir.model import (
    ARRAY,
    BOOLEAN,
    CHAR,
    DECIMAL,
    DOUBLE,
    INT32,
    INTEGER_RANGES,
    OBJECT,
    SINGLE,
    STRING,
    Extern,
    UdonType,
)


class Kind(Enum):
    PURE = auto()  # Its results depend on its operands alone.
    TEXT = auto()  # Pure, unless an operand is an object, whose text can change.
    GET = auto()  # Reads an element of an array.
    SET = auto()
    NEW_ARRAY = auto()
    OBSERVE = auto()  # Reads what can change, and changes nothing.
    ORDINARY = auto()  # Changes the world, but runs no Udon code.
    REENTRANT = auto()  # May run Udon code, this behaviour's included.

    __hash__ = object.__hash__  # Enum's own is written in Python, and is slow.


@dataclass(frozen=True, slots=True)
class Effects:
    kind: Kind
    operator: str = ""  # For a C# operator on primitives, its token. Otherwise the member's name.
    halts: bool = True
    writes_arrays: bool = False
    written_operand: int | None = None  # The only array that it writes, where that is known.
    keeps_arrays: bool = True  # It may store an array operand, or hand it on.


PRIMITIVES: Final = frozenset({*INTEGER_RANGES, BOOLEAN, SINGLE, DOUBLE})
PRIMITIVE_NAMES: Final = frozenset(type.name for type in PRIMITIVES)
_OPERATORS: Final = {
    **{"op_" + name: token for token, name in (COMPARISONS | ARITHMETIC).items()},
    "op_UnaryMinus": "neg",
    "op_UnaryNegation": "!",
}
MATHS_TYPES: Final = re.compile(
    r"SystemMathF?|UnityEngine(Mathf|Vector[234](Int)?|Quaternion|Color(32)?|Matrix4x4|Rect)"
)
# These log a warning for some operands, read the clock, or depend on the project's settings.
_IMPURE_MATHS: Final = re.compile(r"(Set)?(LookRotation|TRS)|SmoothDamp\w*|get_rotation|get_lossyScale|ToString")
_HALTING_MATHS: Final = re.compile(r"[gs]et_Item|[GS]et(Row|Column)|DivRem|op_Explicit")
# A quiet extern is one that is known to run no Udon code.
_QUIET_OWNERS: Final = re.compile(
    MATHS_TYPES.pattern + "|"
    r"System\w+|VRCSDK3Data\w+|VRCSDKBase(Utilities|VRCShader)|UnityEngine(Debug|Random|Input|Time|Physics(2D)?"
    r"|Material(PropertyBlock)?|Mesh|Texture2D|AnimationCurve|Gradient|Bounds|Plane|Ray|RaycastHit|LayerMask)"
)
_QUIET_MEMBERS: Final = re.compile(
    r"\w+\.(ctor|Equals|ToString|GetType|GetHashCode|GetInstanceID|GetComponent\w*|GetProgramVariable\w*)"
    r"|\w+\.(SendCustomEventDelayed\w+|RequestSerialization)"
    r"|UnityEngineTransform\.(set_(local)?([pP]osition|[rR]otation|[eE]ulerAngles|Scale)|set_(forward|up|right)"
    r"|Set(Local)?PositionAndRotation|Translate|Rotate\w*|LookAt|(Inverse)?Transform\w+|GetChild|Find|IsChildOf)"
    r"|UnityEngine(Animator\.[GS]et(Bool|Float|Integer|Trigger)|Light\.set_(color|intensity|range))"
    r"|UnityEngine(Rigidbody\.(Add\w+|set_(angularV|v)elocity)|AudioSource\.(set_(volume|pitch)|Play\w*|Stop))"
    r"|UnityEngine(\w*Renderer\.(SetPositions?|[GS]etPropertyBlock)|UI(Text|Image|Graphic)\.set_(text|color|fillAmount))"
    r"|TMPro(TextMeshPro(UGUI)?|TMP_Text)\.set_(text|color)"
    r"|VRCSDKBase(Networking\.(Is\w+|Get\w+)|VRCPlayerApi\.(Is\w+|Get\w+))"
)
# A step of the simulation calls OnTriggerEnter, OnCollisionEnter and their like before it returns.
_LOUD_MEMBERS: Final = re.compile(r"UnityEnginePhysics(2D)?\.Simulate")
_CLOCKS: Final = re.compile(r"get_(time|deltaTime|fixedTime|fixedDeltaTime|frameCount|timeSinceLevelLoad)")


@cache
def effects_of(extern: Extern) -> Effects:
    for classify in (_array_effects, _operator_effects, _maths_effects, _text_effects, _quiet_effects):
        if effects := classify(extern):
            return effects
    return Effects(Kind.REENTRANT, extern.member, writes_arrays=True)


def has_fixed_text(type: UdonType) -> bool:
    """Whether a value always prints the same. An object's text can change, and a DataToken may hold an object."""
    return type is STRING or (type.is_value and type.name != "VRCSDK3DataDataToken")


def _array_effects(extern: Extern) -> Effects | None:
    if not extern.owner.endswith("Array"):
        return None
    name, inputs = extern.member, extern.input_types
    match name:
        case "Get":
            return Effects(Kind.GET, keeps_arrays=False)
        case "Set":
            return Effects(Kind.SET, keeps_arrays=False)
        case "ctor" if inputs == (INT32,):
            return Effects(Kind.NEW_ARRAY)
        case "get_Length":
            return Effects(Kind.PURE, "length", keeps_arrays=False)
        case "Copy" | "CopyTo" | "Clear" | "Reverse":
            last_array = max(position for position, type in enumerate(inputs) if type.is_array)
            return Effects(Kind.ORDINARY, name, writes_arrays=True, written_operand=last_array, keeps_arrays=False)
        case "Sort" if inputs.count(ARRAY) == 1:
            return Effects(Kind.ORDINARY, name, writes_arrays=True, written_operand=0, keeps_arrays=False)
        case "IndexOf" | "LastIndexOf" | "BinarySearch" | "GetLength" | "get_LongLength" | "get_Rank" | "Clone":
            return Effects(Kind.OBSERVE, name, keeps_arrays=False)
    return None


def _operator_effects(extern: Extern) -> Effects | None:
    """The operators and conversions that C# has built in."""
    owner, name, inputs, types = extern.owner, extern.member, extern.input_types, _operand_types(extern)
    if owner in PRIMITIVE_NAMES and name in _OPERATORS:
        divides = name in ("op_Division", "op_Remainder") and inputs[0] in INTEGER_RANGES
        is_promoted = types[-1] is BOOLEAN or types[-1] is inputs[0]  # Unlike Byte + Byte, which gives an Int32.
        return Effects(Kind.PURE, _OPERATORS[name] if is_promoted else name, halts=divides)
    if owner in ("SystemObject", "SystemString", "SystemType") and name in ("op_Equality", "op_Inequality"):
        return Effects(Kind.PURE, _OPERATORS[name], halts=False, keeps_arrays=False)
    if owner == "SystemConvert" and len(inputs) == 1 and all(type in PRIMITIVES or type is DECIMAL for type in types):
        return Effects(Kind.PURE, "convert", halts=not _widens(*types))
    return None


def _widens(source: UdonType, target: UdonType) -> bool:
    if source in INTEGER_RANGES and target in INTEGER_RANGES:
        (low, high), (least, most) = INTEGER_RANGES[source], INTEGER_RANGES[target]
        return least <= low and high <= most
    return target in (SINGLE, DOUBLE) and source is not CHAR


def _maths_effects(extern: Extern) -> Effects | None:
    is_maths = MATHS_TYPES.fullmatch(extern.owner) and all(type.is_value for type in _operand_types(extern))
    if not is_maths or _IMPURE_MATHS.fullmatch(extern.member):
        return None
    return Effects(Kind.PURE, extern.member, halts=_maths_halts(extern.owner, extern.member, extern.input_types))


def _maths_halts(owner: str, name: str, inputs: tuple[UdonType, ...]) -> bool:
    if _HALTING_MATHS.fullmatch(name) or DECIMAL in inputs:
        return True
    if name == "Abs":
        return inputs[0] in INTEGER_RANGES
    if owner.startswith("System"):
        return name in ("Clamp", "Sign") or (name == "Round" and len(inputs) > 1)
    return owner.endswith("Int") and name == "op_Division"


def _text_effects(extern: Extern) -> Effects | None:
    """The methods of strings and numbers, which mostly make, search or parse text."""
    owner, name, inputs, types = extern.owner, extern.member, extern.input_types, _operand_types(extern)
    if owner not in PRIMITIVE_NAMES and owner not in ("SystemString", "SystemDecimal", "SystemConvert"):
        return None
    if any(type.is_array for type in types):
        return Effects(Kind.ORDINARY, name, writes_arrays=name in ("CopyTo", "ToBase64CharArray"))
    if name == "Copy" or not all(type.is_value or type in (STRING, OBJECT) for type in types):
        return None
    if owner == "SystemString":
        is_total = name in ("Concat", "op_Addition", "IsNullOrEmpty")
    else:
        is_total = owner in PRIMITIVE_NAMES and STRING not in inputs and name.startswith(("ToString", "Is"))
    return Effects(Kind.TEXT if OBJECT in inputs else Kind.PURE, name, halts=not is_total)


def _quiet_effects(extern: Extern) -> Effects | None:
    owner, name = extern.owner, extern.member
    if owner == "SystemBitConverter":
        return Effects(Kind.OBSERVE, name, halts=name != "GetBytes")
    if owner == "UnityEngineTime" and _CLOCKS.fullmatch(name):
        return Effects(Kind.OBSERVE, name, halts=False)
    if owner == "UnityEngineObject" and name.startswith("op_"):  # An object equals null once it is destroyed.
        return Effects(Kind.OBSERVE, name)
    if _LOUD_MEMBERS.fullmatch(f"{owner}.{name}"):
        return None
    is_listed = _QUIET_OWNERS.fullmatch(owner) or _QUIET_MEMBERS.fullmatch(f"{owner}.{name}")
    if is_listed or name.startswith(("get_", "op_")):
        return Effects(Kind.ORDINARY, name, writes_arrays=any(type.is_array for type in extern.input_types))
    return None


def _operand_types(extern: Extern) -> list[UdonType]:
    return [type for type, _ in extern.operands]
