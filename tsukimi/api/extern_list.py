"""The list of externs, types and events that one version of the SDK exposes."""

from __future__ import annotations

import hashlib
import json
import os
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Final, NamedTuple

from tsukimi.api.dotnet_names import DotNetName, parse_dotnet_name
from tsukimi.cache_folder import cache_folder

_INDEX_FORMAT: Final = 2


class ExternListError(Exception):
    """The file is not an extern list. The message names it and says why."""


class ListedParameter(NamedTuple):
    name: str
    type: str  # An Udon type, or a generic form: "T", "TArray", "ListT" or "IEnumerableT".
    passing: str  # "", "in", or "out", which may also be a `ref`.


class ListedExtern(NamedTuple):
    signature: str
    is_static: bool
    parameters: tuple[ListedParameter, ...]
    result: str  # Empty for a field's setter.


class ListedEvent(NamedTuple):
    entry: str
    parameters: tuple[tuple[str, str], ...]  # Each symbol with its Udon type.


class ListedType:
    def __init__(self, name: str, dotnet_name: str, kind: str, bases: list[str], record: memoryview) -> None:
        self.name = name
        self.dotnet_name: DotNetName = parse_dotnet_name(dotnet_name)
        self.kind = kind
        self.bases = bases  # The listed base classes, nearest first, and interfaces.
        self._compressed = record

    @cached_property
    def _record(self) -> Any:
        return json.loads(zlib.decompress(self._compressed))

    @cached_property
    def signatures(self) -> frozenset[str]:
        return frozenset(extern[0] for externs in self._record["externs"].values() for extern in externs)

    @cached_property
    def enum_values(self) -> Mapping[str, int]:
        return dict(self._record["values"])

    def extern_names(self) -> Iterable[str]:
        """As signatures spell them: "ctor", "get_position", "op_Addition"..."""
        return list(self._record["externs"])

    def externs(self, name: str) -> list[ListedExtern]:
        return [
            ListedExtern(signature, is_static, tuple(ListedParameter(*parameter) for parameter in parameters), result)
            for signature, is_static, parameters, result in self._record["externs"].get(name, ())
            if parameters is not None
        ]


class ExternList:
    def __init__(self, index: bytes, digest: str) -> None:
        self.digest = digest  # Of the file's content.
        records_start = 8 + int.from_bytes(index[4:8], "little")
        header = json.loads(index[8:records_start])
        self.namespaces: Mapping[str, Mapping[str, str]] = header["namespaces"]  # Namespace, then path, to Udon name.
        self.events = {
            name: ListedEvent(entry, tuple((symbol, type) for symbol, type in parameters))
            for name, (entry, parameters) in header["events"].items()
        }
        self._strays = header["strays"]  # Signatures that are listed under a type other than the one they start with.
        self._entries = header["types"]
        self._index = index
        self._records_start = records_start
        self._types: dict[str, ListedType] = {}

    @staticmethod
    def load(path: str | os.PathLike[str]) -> ExternList:
        """Read a list, plain or `.xz`. Raises OSError if it cannot be read and ExternListError if it is malformed."""
        content = Path(path).read_bytes()
        digest = hashlib.sha256(content).hexdigest()
        cached = cache_folder() / f"externs-{_INDEX_FORMAT}-{digest[:32]}.index"
        with suppress(OSError):
            index = cached.read_bytes()
            if len(index) > 8 and zlib.crc32(memoryview(index)[4:]).to_bytes(4, "little") == index[:4]:
                return ExternList(index, digest)

        from tsukimi.api.extern_index import build_index

        try:
            index = build_index(content)
        except ValueError as error:
            raise ExternListError(f"{path} is not an extern list: {error}") from None
        # Two writers write the same bytes, and the checksum turns a reader away until one of them has finished.
        with suppress(OSError):
            cached.parent.mkdir(parents=True, exist_ok=True)
            cached.write_bytes(index)
        return ExternList(index, digest)

    def __reduce__(self) -> tuple[type[ExternList], tuple[bytes, str]]:
        return ExternList, (self._index, self.digest)

    def type(self, udon_name: str) -> ListedType | None:
        found = self._types.get(udon_name)
        if found is None and udon_name in self._entries:
            dotnet_name, kind, bases, start, end = self._entries[udon_name]
            record = memoryview(self._index)[self._records_start :][start:end]
            found = self._types[udon_name] = ListedType(udon_name, dotnet_name, kind, bases, record)
        return found

    def __contains__(self, signature: str) -> bool:
        owner = self.type(signature.partition(".")[0])
        return signature in owner.signatures if owner else signature in self._strays
