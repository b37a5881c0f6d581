"""Imports the modules that define a type and its externs, the first time that something names the type."""

from collections import defaultdict
from importlib import import_module
from typing import Final

_NUMBERS: Final = "SByte Byte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double"

# For each module, the prefix that its types' Udon names share, and the rest of each name.
_TYPES_BY_MODULE: Final = {
    "system.primitives": ("System", f"{_NUMBERS} Boolean Char"),
    "system.number_text": ("System", f"{_NUMBERS} Boolean Decimal"),
    "system.number_parse": ("SystemGlobalization", "NumberStyles"),
    "system.decimals": ("System", "Decimal Math"),
    "system.maths": ("System", "Math MidpointRounding"),
    "system.convert": ("System", "Convert Base64FormattingOptions"),
    "system.arrays": ("System", "Array"),
    "system.sorting": ("System", "Array"),
    "system.reflection": ("System", "Object Type"),
    "system.characters": ("System", "Char GlobalizationUnicodeCategory"),
    "system.strings": ("System", "String StringSplitOptions TextNormalizationForm"),
    "system.string_search": ("System", "String StringComparison"),
    "system.string_builder": ("SystemText", "StringBuilder"),
    "system.binary": ("System", "BitConverter Buffer"),
    "system.encodings": ("SystemText", "Encoding ASCIIEncoding UTF8Encoding UnicodeEncoding UTF32Encoding"),
    "system.randomness": ("System", "Random"),
    "system.guids": ("System", "Guid"),
    "system.cultures": ("System", "GlobalizationCultureInfo IFormatProvider"),
    "system.time_spans": ("System", "TimeSpan"),
    "system.stopwatch": ("SystemDiagnostics", "Stopwatch"),
    "system.dates": ("System", "DateTime DateTimeOffset DateTimeKind DayOfWeek"),
    "system.time_zones": ("System", "TimeZoneInfo"),
    "system.regexes": (
        "SystemTextRegularExpressions",
        "Regex RegexOptions Capture Group Match GroupCollection MatchCollection",
    ),
    "unity.mathf": ("UnityEngine", "Mathf"),
    "unity.vectors": ("UnityEngine", "Vector2 Vector3 Vector4"),
    "unity.int_vectors": ("UnityEngine", "Vector2Int Vector3Int"),
    "unity.colors": ("UnityEngine", "Color Color32"),
    "unity.quaternions": ("UnityEngine", "Quaternion"),
    "unity.matrices": ("UnityEngine", "Matrix4x4"),
    "unity.geometry": ("UnityEngine", "Bounds Plane Ray"),
    "unity.rectangles": ("UnityEngine", "Rect"),
    "unity.curves": ("UnityEngine", "AnimationCurve Keyframe"),
    "unity.layers": ("UnityEngine", "LayerMask"),
    "unity.debug": ("UnityEngine", "Debug"),
    "unity.clock": ("UnityEngine", "Time"),
    "unity.randomness": ("UnityEngine", "Random"),
    "unity.game_objects": ("UnityEngine", "Object GameObject Component Behaviour"),
    "unity.transforms": ("UnityEngine", "Transform"),
    "unity.parameters": ("", "UnityEngineAnimator UnityEngineShader VRCSDKBaseVRCShader"),
    "unity.enums": (
        "UnityEngine",
        "Space WrapMode ForceMode QueryTriggerInteraction AnimatorControllerParameterType LogType "
        "HumanBodyBones KeyCode",
    ),
    "vrchat.behaviours": ("VRC", "UdonCommonInterfacesIUdonEventReceiver Instantiate"),
    "vrchat.urls": ("VRCSDKBase", "VRCUrl"),
    "vrchat.utilities": ("VRCSDKBase", "Utilities"),
    "vrchat.players": ("VRCSDKBase", "VRCPlayerApi"),
    "vrchat.networking": ("VRC", "SDKBaseNetworking SDK3UdonNetworkCallingNetworkCalling"),
    "vrchat.player_data": ("VRCSDK3Persistence", "PlayerData PlayerDataInfo"),
    "vrchat.components": ("VRCSDK3Components", "VRCPickup VRCObjectPool VRCObjectSync VRCStation"),
    "vrchat.data": ("VRCSDK3Data", "TokenType DataError"),
    "vrchat.tokens": ("VRCSDK3Data", "DataToken"),
    "vrchat.containers": ("VRCSDK3Data", "DataList DataDictionary"),
    "vrchat.json": ("VRCSDK3Data", "VRCJson JsonExportType"),
}

_MODULES_BY_TYPE: Final[dict[str, list[str]]] = defaultdict(list)
for _module, (_prefix, _names) in _TYPES_BY_MODULE.items():
    for _name in _names.split():
        _MODULES_BY_TYPE[_prefix + _name].append(_module)


def load(udon_type: str) -> None:
    if not udon_type.startswith("System"):
        _import("vrchat.catalogue" if udon_type.startswith("VRC") else "unity.catalogue")
    for module in _MODULES_BY_TYPE.get(udon_type, ()):
        _import(module)


def _import(module: str) -> None:
    import_module(f"{__package__}.{module}")
