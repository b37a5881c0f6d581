"""What a world can be built for, and the `#if` symbols that Unity, the SDK and UdonSharp define there."""

from typing import Final, NamedTuple


class Platform(NamedTuple):
    symbols: frozenset[str]
    assembly_name: str  # In an assembly definition's includePlatforms and excludePlatforms.
    group_keys: tuple[str, str]  # In ProjectSettings.asset, as newer and older editors write it.


# VRChat worlds are made with Unity 2022.3.
_UNITY_RELEASES: Final = {
    5: (3, 4, 5, 6),
    2017: (1, 2, 3, 4),
    2018: (1, 2, 3, 4),
    2019: (1, 2, 3, 4),
    2020: (1, 2, 3),
    2021: (1, 2, 3),
    2022: (1, 2, 3),
}
_EVERYWHERE: Final = frozenset(
    [
        *(f"UNITY_{year}_{minor}_OR_NEWER" for year, minors in _UNITY_RELEASES.items() for minor in minors),
        "UNITY_2022",
        "UNITY_2022_3",
        "CSHARP_7_3_OR_NEWER",
        "UDON",
        "UDONSHARP",
        "COMPILER_UDONSHARP",
        "COMPILER_TSUKIMI",
        "VRC_SDK_VRCSDK3",
        "VRC_ENABLE_PLAYER_PERSISTENCE",
    ]
)
_WINDOWS: Final = _EVERYWHERE | {"UNITY_STANDALONE", "UNITY_STANDALONE_WIN"}

PLATFORMS: Final = {
    "windows": Platform(_WINDOWS, "WindowsStandalone64", ("Standalone", "1")),
    "android": Platform(_EVERYWHERE | {"UNITY_ANDROID"}, "Android", ("Android", "7")),
    "ios": Platform(_EVERYWHERE | {"UNITY_IOS"}, "iOS", ("iPhone", "4")),
    "editor": Platform(
        _WINDOWS | {"UNITY_EDITOR", "UNITY_EDITOR_64", "UNITY_EDITOR_WIN"}, "WindowsStandalone64", ("Standalone", "1")
    ),
}
DEFAULT_SYMBOLS: Final = PLATFORMS["windows"].symbols
