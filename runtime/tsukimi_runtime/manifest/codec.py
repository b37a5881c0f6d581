"""Writes and reads the manifest as a whole."""

import hashlib
import json
import re
from dataclasses import replace
from typing import Any, Final

from tsukimi_runtime.externs.types import LEARNT_ENUMS, learn_enum
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.manifest.constants import Decoder, Encoder, ManifestError
from tsukimi_runtime.program import EnumType, ExportedMethod, Frame, Manifest, NetworkEntry

FORMAT: Final = 1

# The shape of each key's value: a type, a tuple for a row, [item] for a list, or {str: item} for a map.
_SHAPES: Final[dict[str, Any]] = {
    "name": str,
    "assembly_hash": str,
    "heap_size": int,
    "sync_mode": str,
    "base_names": [str],
    "network_entries": [(str, int, [(str, str)])],
    "methods": [(str, str, [str], str | None)],
    "enums": [(str, str, bool, {str: int})],
    "inspector": {str: {str: object}},
    "behaviour_fields": {str: str},
    "constants": {str: object},
    "objects": [object],
    "files": [str],
    "frames": [(int, int, str, int | None)],
    "source_map": [(int, int)],
}


def hash_assembly(text: str) -> str:
    """SHA-256 of the UTF-8 text, less its carriage returns, which version control may add."""
    return hashlib.sha256(text.replace("\r", "").encode("utf-8", "surrogatepass")).hexdigest()


def seal(manifest: Manifest, assembly: str) -> Manifest:
    """Completes a manifest for its assembly text, with the text's hash and the learnt enums that either one names."""
    text = assembly + dumps(manifest) if LEARNT_ENUMS else ""
    named = set(re.findall(r'[%"](\w+?)(?:Array)*[,"]', text))
    enums = [enum for name, enum in sorted(LEARNT_ENUMS.items()) if name in named]
    return replace(manifest, assembly_hash=hash_assembly(assembly), enums=enums)


def dumps(manifest: Manifest) -> str:
    encoder = Encoder()
    constants = {name: encoder.value(value) for name, value in manifest.constants.items()}
    encoded = {"constants": constants, "objects": encoder.objects()}
    parts = {"format": FORMAT} | {key: encoded[key] if key in encoded else getattr(manifest, key) for key in _SHAPES}
    lines = [f' "{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in parts.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def loads(text: str) -> Manifest:
    try:
        data = json.loads(text)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise ManifestError(f'a manifest is a JSON object with "format": {FORMAT}')
        for key, shape in _SHAPES.items():
            if not _has_shape(data.get(key), shape):
                raise ManifestError(f'"{key}" is missing or malformed')
        data["enums"] = [EnumType(*row) for row in data["enums"]]
        for enum in data["enums"]:
            if enum.underlying not in INTEGER_RANGES:
                raise ManifestError(f"the enum {enum.full_name} is not based on an integer")
            learn_enum(enum)
        decoder = Decoder(data["objects"])
        data["constants"] = {name: decoder.value(value) for name, value in data["constants"].items()}
    except (ValueError, OverflowError, RecursionError) as error:
        raise ManifestError(f"the manifest cannot be read: {error}") from None
    data["network_entries"] = [
        NetworkEntry(name, rate, [*map(tuple, parameters)]) for name, rate, parameters in data["network_entries"]
    ]
    data["methods"] = [ExportedMethod(*row) for row in data["methods"]]
    data["frames"] = [Frame(*row) for row in data["frames"]]
    data["source_map"] = [*map(tuple, data["source_map"])]
    manifest = Manifest(**{key: data[key] for key in _SHAPES if key != "objects"})
    _check_source_map(manifest)
    return manifest


def _has_shape(value: Any, shape: Any) -> bool:
    match shape:
        case tuple():
            return isinstance(value, list) and len(value) == len(shape) and all(map(_has_shape, value, shape))
        case list():
            return isinstance(value, list) and all(_has_shape(item, shape[0]) for item in value)
        case dict():
            return isinstance(value, dict) and all(_has_shape(item, shape[str]) for item in value.values())
    return isinstance(value, shape)


def _check_source_map(manifest: Manifest) -> None:
    for index, frame in enumerate(manifest.frames):
        # A caller comes before its callee, so that no chain of callers is a cycle.
        if not 0 <= frame.file < len(manifest.files) or not (frame.caller is None or 0 <= frame.caller < index):
            raise ManifestError(f"frame {index} names a file or a caller that does not come before it")
    if not all(0 <= frame < len(manifest.frames) for _, frame in manifest.source_map):
        raise ManifestError("the source map names a frame that does not exist")
