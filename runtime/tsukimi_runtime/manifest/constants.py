"""Udon values as JSON.

A value is written without its type wherever its place gives one: a variable, an element, a field or an argument. What
has identity (an array, a box, a recipe) is written once in a table of objects and referred to by index, which keeps
sharing and cycles.
"""

import math
import struct
from decimal import Decimal
from typing import Any, Final

from tsukimi_runtime.externs.faults import MAX_LENGTH
from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.types import (
    BOOLEAN,
    FLOATS,
    find_type,
    is_assignable,
    is_value_type,
    struct_of,
    type_of,
    zero_value,
)
from tsukimi_runtime.integer_ranges import INTEGER_RANGES
from tsukimi_runtime.values import Array, Box, Recipe, Step, TypeRef, to_units

_LARGEST_JSON_INTEGER: Final = 1 << 53


class ManifestError(Exception):
    pass


class Encoder:
    def __init__(self) -> None:
        self._objects: list[Array | Box | Recipe] = []
        self._indexes: dict[Array | Box | Recipe, int] = {}

    def value(self, value: Any) -> Any:
        match value:
            case None | bool() | str():
                return value
            case int():
                return value if abs(value) <= _LARGEST_JSON_INTEGER else {"integer": str(value)}
            case float():
                return {"bits": struct.pack(">d", value).hex()}
            case Decimal():
                return {"decimal": f"{value:f}"}
            case TypeRef():
                return {"type": value.name}
            case Array() | Box() | Recipe():
                if value not in self._indexes:
                    self._indexes[value] = len(self._objects)
                    self._objects.append(value)
                return {"object": self._indexes[value]}
        if not (info := struct_of(value)):
            raise ManifestError(f"a manifest cannot hold a {type(value).__name__}")
        return {"struct": info.name, "fields": dict(zip(info.fields, map(self.value, value), strict=True))}

    def objects(self) -> list[dict[str, Any]]:
        """The table. Writing an object may add more to it."""
        return [self._object(value) for value in self._objects]

    def _object(self, value: Array | Box | Recipe) -> dict[str, Any]:
        if isinstance(value, Box):
            return {"box": value.udon_type, "value": self.value(value.value)}
        if isinstance(value, Recipe):
            steps = [{"call": call, "arguments": [*map(self.value, arguments)]} for call, arguments in value.steps]
            return {"recipe": value.udon_type, "steps": steps}
        zero, items, end = zero_value(value.element_type), value.items, len(value.items)
        # Equal is not enough, as -0.0 and 0.00m are not the zeros that a new array holds.
        while end and (items[end - 1] is zero or (items[end - 1] == zero and repr(items[end - 1]) == repr(zero))):
            end -= 1
        return {"array": value.element_type, "length": len(items), "items": [*map(self.value, items[:end])]}


def is_encodable(value: Any) -> bool:
    encoder = Encoder()
    try:
        encoder.value(value)
        encoder.objects()
    except ManifestError:
        return False
    return True


class Decoder:
    def __init__(self, table: list[Any]) -> None:
        lengths = (entry.get("length") for entry in table if isinstance(entry, dict))
        if sum(length for length in lengths if isinstance(length, int) and length > 0) > MAX_LENGTH:
            raise ManifestError(f"the arrays have more than {MAX_LENGTH:,} elements in all")
        self._objects = [_allocate(entry) for entry in table]
        for made, entry in zip(self._objects, table, strict=True):
            self._fill(made, entry)

    def value(self, data: Any) -> Any:
        match data:
            case None | bool() | int():
                return data
            case str():
                return to_units(data)
            case {"integer": str(text)}:
                return int(text)
            case {"bits": str(text)} if len(text) == 16:
                return struct.unpack(">d", int(text, 16).to_bytes(8))[0]
            case {"decimal": str(text)} if text.removeprefix("-").replace(".", "", 1).isdecimal():
                return Decimal(text)
            case {"type": str(name)}:
                return TypeRef(name)
            case {"object": int(index)} if 0 <= index < len(self._objects):
                return self._objects[index]
            case {"struct": str(name), "fields": dict(fields)} if (info := find_type(name)) and info.fields:
                if fields.keys() == info.fields.keys():
                    return type(info.zero)(*(self._typed(fields[field], type) for field, type in info.fields.items()))
        raise ManifestError(f"{str(data)[:80]} is not a value")

    def _typed(self, data: Any, udon_type: str) -> Any:
        value = self.value(data)
        if not fits_slot(value, udon_type):
            raise ManifestError(f"{str(data)[:80]} is not a {udon_type}")
        return zero_value(udon_type) if value is None else value

    def _fill(self, made: Array | Box | Recipe, entry: dict[str, Any]) -> None:
        if isinstance(made, Array):
            made.items[: len(entry["items"])] = [self._typed(item, made.element_type) for item in entry["items"]]
        elif isinstance(made, Box):
            made.value = self._typed(entry["value"], made.udon_type)
        else:
            made.steps += map(self._step, entry["steps"])

    def _step(self, data: Any) -> Step:
        match data:
            case {"call": str(signature), "arguments": list(arguments)}:
                return Step(signature, tuple(map(self.value, arguments)))
        raise ManifestError(f"{str(data)[:80]} is not a step of a recipe")


def _allocate(entry: Any) -> Array | Box | Recipe:
    match entry:
        case {"array": str(element), "length": int(length), "items": list(items)} if len(items) <= length:
            return Array(element, [zero_value(element)] * length)
        case {"box": str(name), "value": value} if value is not None and (is_value_type(name) or not find_type(name)):
            return Box(name, None)
        case {"recipe": str(name), "steps": [_, *_]}:
            return Recipe(name, [])
    raise ManifestError(f"{str(entry)[:80]} is not an array, a box or a recipe")


def fits_slot(value: Any, udon_type: str) -> bool:
    """Whether a variable of the type can start with the value."""
    match value:
        case None:
            return True
        case bool():
            return udon_type == BOOLEAN
        case int():
            info = find_type(udon_type)
            # A type that the runtime has not heard of may be an enum.
            limits = INTEGER_RANGES.get(info.underlying or udon_type if info else "SystemInt64")
            return limits is not None and limits[0] <= value <= limits[1]
        case float():
            return udon_type in FLOATS and (udon_type == "SystemDouble" or math.isnan(value) or single(value) == value)
        case Decimal():
            return udon_type == "SystemDecimal"
        case Recipe():
            return is_assignable(value.udon_type, udon_type)
        case str() | Array() | Box() | TypeRef():
            return not is_value_type(udon_type) and is_assignable(type_of(value), udon_type)
    return type(value) is type(zero_value(udon_type))
