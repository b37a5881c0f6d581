"""What can cross the network, and how many bytes it takes there, not counting headers."""

from typing import Any, Final

from tsukimi_runtime.externs.types import STRING, element_type
from tsukimi_runtime.externs.vrchat.urls import URL
from tsukimi_runtime.values import Array, from_units

MAX_SERIALIZED_BYTES: Final = {"Manual": 280_496, "Continuous": 200}

_TYPES_BY_SIZE: Final = {
    1: "SystemBoolean SystemByte SystemSByte",
    2: "SystemChar SystemInt16 SystemUInt16",
    4: "SystemInt32 SystemUInt32 SystemSingle UnityEngineColor32",
    8: "SystemInt64 SystemUInt64 SystemDouble UnityEngineVector2",
    12: "UnityEngineVector3",
    16: "UnityEngineVector4 UnityEngineQuaternion UnityEngineColor",
}
_SIZES: Final = {name: size for size, names in _TYPES_BY_SIZE.items() for name in names.split()}
_LENGTH_PREFIX: Final = 4


def payload_size(value: Any, udon_type: str, encoding: str) -> int:
    if udon_type in _SIZES:
        return _SIZES[udon_type]
    if value is None:
        return 0
    if udon_type in (STRING, URL):
        return len(from_units(str(value)).encode(encoding))
    element = element_type(udon_type)
    if element is None:
        return _SIZES["SystemInt32"]
    if element in _SIZES:
        return _SIZES[element] * len(value.items)
    return sum(_LENGTH_PREFIX + payload_size(item, element, encoding) for item in value.items)


def detach(value: Any) -> Any:
    """A value that shares no array with the original."""
    if not isinstance(value, Array):
        return value
    is_flat = value.element_type in _SIZES
    return Array(value.element_type, list(value.items if is_flat else map(detach, value.items)))
