"""Unity's files: which assembly a script belongs to, and whether UdonSharp would compile that assembly."""

import json
import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, Final, NamedTuple

from tsukimi.project.listing import Folder
from tsukimi.project.platforms import Platform
from tsukimi.project.problems import BadInput
from tsukimi.syntax.reading import read_text
from tsukimi_diagnostics.rules.project import BAD_ASSEMBLY_DEFINITION

PLAYER_SETTINGS: Final = "ProjectSettings/ProjectSettings.asset"

# The compiler has its own declarations of what these hold.
_SDK_ASSEMBLY: Final = re.compile(r"VRC\.|UdonSharp\.(Runtime|Lib|Editor)$|Unity\.|Tsukimi(\.Runtime|\.Editor)?$")
# A reference is a name or a GUID. Unity's Inspector turns the one into the other.
_UDON_SHARP_RUNTIME: Final = ("UdonSharp.Runtime", "GUID:99835874ee819da44948776e0df4ff1d")
_TSUKIMI_RUNTIME: Final = ("Tsukimi", "Tsukimi.Runtime", "GUID:5299301d3273eef31ae6500f3d9d6fa0")
_ALWAYS_PRESENT: Final = ("Unity", "com.vrchat.base", "com.vrchat.worlds", "com.unity.textmeshpro", "com.unity.ugui")
_SOURCE_ASSEMBLY: Final = re.compile(rb"\n  sourceAssembly: \{[^}]*?guid: ([0-9a-f]{32})")
_ASSET_HEAD: Final = 2048  # A U# assembly definition is some 500 bytes long, while other assets may be huge.


class Role(Enum):
    COMPILED = auto()  # Its behaviours are built.
    REFERENCED = auto()  # Only lends its types, such as enums and attributes.
    ABSENT = auto()


def is_package(folder: Path) -> bool:
    """npm's packages have a package.json too, but none of Unity's keys."""
    manifest = folder / "package.json"
    return manifest.is_file() and bool(re.search(r'"(unity|vpmDependencies|displayName)"\s*:', read_text(manifest)))


def project_symbols(root: Path, platform: Platform) -> frozenset[str]:
    """The Scripting Define Symbols of the Player settings."""
    path = root / PLAYER_SETTINGS
    block = path.is_file() and re.search(r"\n  scriptingDefineSymbols:\s*?\n((?:    .*\n)+)", read_text(path))
    groups = dict(re.findall(r"^    (\w+):(.*(?:\n     .*)*)", block[1], re.MULTILINE)) if block else {}
    return frozenset(symbol for key in platform.group_keys for symbol in re.findall(r"\w+", groups.get(key, "")))


class _Assembly(NamedTuple):
    folder: Path
    name: str
    guid: str | None
    references: set[str]
    is_in_player: bool

    def refers_to(self, spellings: Sequence[str]) -> bool:
        return not self.references.isdisjoint(spellings)

    def role(self, marked: set[str]) -> Role:
        """`marked` holds the GUIDs that U# assembly definitions point at."""
        is_marked = self.guid in marked
        # A package that began as VRChat's template may have a name like the SDK's.
        is_sdk = _SDK_ASSEMBLY.match(self.name) and not (self.name.startswith("VRC.") and is_marked)
        if is_sdk or not self.is_in_player:
            return Role.ABSENT
        # Without .meta files or U# assembly definitions, an assembly's references are the only sign of its purpose.
        is_for_udon_sharp = is_marked if marked and self.guid else self.refers_to(_UDON_SHARP_RUNTIME)
        return Role.COMPILED if is_for_udon_sharp or self.refers_to(_TSUKIMI_RUNTIME) else Role.REFERENCED


class Assemblies:
    """The assembly definitions in a project's folders."""

    def __init__(self, root: Path, folders: Sequence[Folder], platform: Platform, symbols: frozenset[str]) -> None:
        self._root = root
        self._roles: dict[Path, Role | None] = {}
        assemblies = [_read_assembly(path, platform, symbols) for folder in folders for path in folder.files(".asmdef")]
        marked = _find_marks(assemblies, folders)
        by_reference: dict[str, Role] = {}
        for assembly in assemblies:
            role = self._roles[assembly.folder] = assembly.role(marked)
            by_reference[assembly.name] = by_reference[f"GUID:{assembly.guid}"] = role
        for path in (path for folder in folders for path in folder.files(".asmref")):
            # One that is empty, or points outside the project, leaves its folder to the assembly around it.
            if referred := by_reference.get(str(_read_object(path).get("reference"))):
                self._roles[path.parent] = referred

    def role_of(self, script: Path) -> Role:
        role = self._role_in(script.parent)
        if role is None:
            # The name of a folder counts only in Unity's default assemblies.
            folders = script.parent.relative_to(self._root).parts
            return Role.ABSENT if any(name.lower() == "editor" for name in folders) else Role.COMPILED
        return role

    def _role_in(self, folder: Path) -> Role | None:
        if folder not in self._roles:
            self._roles[folder] = None if folder == self._root else self._role_in(folder.parent)
        return self._roles[folder]


def _read_assembly(path: Path, platform: Platform, symbols: frozenset[str]) -> _Assembly:
    definition = _read_object(path)
    name, references = str(definition.get("name")), _strings(definition, "references")
    return _Assembly(path.parent, name, _guid(path), references, _is_in_player(definition, platform, symbols))


def _is_in_player(definition: dict[str, Any], platform: Platform, symbols: frozenset[str]) -> bool:
    included = _strings(definition, "includePlatforms")
    if included and platform.assembly_name not in included:
        return False
    symbols |= _version_symbols(definition)
    constraints = _strings(definition, "defineConstraints") - {""}
    is_excluded = platform.assembly_name in _strings(definition, "excludePlatforms")
    return not is_excluded and all(_holds(constraint, symbols) for constraint in constraints)


def _holds(constraint: str, symbols: frozenset[str]) -> bool:
    """A constraint is such as `A || !B`."""
    terms = (term.strip() for term in constraint.split("||"))
    return any(term.strip(" !") not in symbols if term.startswith("!") else term in symbols for term in terms)


def _version_symbols(definition: dict[str, Any]) -> set[str]:
    """Those that an assembly defines for itself when it finds Unity, or a package that every world has."""
    entries = definition.get("versionDefines")
    listed = (entry for entry in entries if isinstance(entry, dict)) if isinstance(entries, list) else ()
    return {str(entry.get("define")) for entry in listed if entry.get("name") in _ALWAYS_PRESENT}


def _strings(definition: dict[str, Any], key: str) -> set[str]:
    value = definition.get(key)
    return set(map(str, value)) if isinstance(value, list) else set()


def _read_object(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        # Unity's reader allows a comma after the last item.
        value = json.loads(re.sub(r",(?=\s*[\]}])", " ", text))
    except (ValueError, RecursionError) as error:
        line, problem = getattr(error, "lineno", 1), getattr(error, "msg", "it is too large")
        raise BadInput(BAD_ASSEMBLY_DEFINITION, path, text, line, problem=problem) from None
    if not isinstance(value, dict):
        raise BadInput(BAD_ASSEMBLY_DEFINITION, path, text, 1, problem="it is not a JSON object")
    return value


def _guid(asset: Path) -> str | None:
    meta = asset.with_name(asset.name + ".meta")
    found = meta.is_file() and re.search(r"^guid: (\w+)", read_text(meta), re.MULTILINE)
    return found[1] if found else None


def _find_marks(assemblies: Sequence[_Assembly], folders: Sequence[Folder]) -> set[str]:
    """A project may have thousands of assets, so those away from an assembly definition are read only if need be."""
    homes = {assembly.folder for assembly in assemblies}
    marked = _marked_guids(folder for folder in folders if folder.path in homes)
    unmarked = (each for each in assemblies if each.is_in_player and each.guid not in marked)
    if any(each.refers_to(_UDON_SHARP_RUNTIME) and not each.refers_to(_TSUKIMI_RUNTIME) for each in unmarked):
        marked |= _marked_guids(folder for folder in folders if folder.path not in homes)
    return marked


def _marked_guids(folders: Iterable[Folder]) -> set[str]:
    """The assembly definitions that a U# assembly definition in these folders points at."""
    marked = set()
    for asset in (asset for folder in folders for asset in folder.files(".asset")):
        with asset.open("rb") as stream:
            if found := _SOURCE_ASSEMBLY.search(stream.read(_ASSET_HEAD)):
                marked.add(found[1].decode("ascii"))
    return marked
