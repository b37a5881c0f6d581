"""Which operands the methods of the API write inside. They have no bodies to tell."""

from typing import Final

from tsukimi.semantics.checks.statics.origins import RECEIVER
from tsukimi.semantics.symbols import ArrayType, Method, Special, Variable

_CONTAINERS: Final = ("DataList", "DataDictionary", "StringBuilder", "Random")
_CHANGING: Final = ("Add", "Append", "Clear", "Insert", "Next", "Remove", "Replace", "Reverse", "Set", "Sort")
_DESTINATIONS: Final = ("buffer", "destination", "dst")


def changed_operands(method: Method) -> list[Variable]:
    """The arrays and containers whose elements it is there to change."""
    if method.owner.name in _CONTAINERS:
        return [RECEIVER] if method.name.startswith(_CHANGING) else []
    if method.owner.special is not Special.ARRAY:
        return list(method.parameters) if method.name == "ShuffleArray" else []
    match method.name:
        case "SetValue":
            return [RECEIVER]
        case "Clear" | "CopyTo" | "Reverse" | "Sort":
            return [parameter for parameter in method.parameters if _is_array(parameter)]
        case "Copy" | "ConstrainedCopy":
            return [parameter for parameter in method.parameters if parameter.name == "destinationArray"]
    return []


def filled_buffers(method: Method) -> list[Variable]:
    """The arrays into which it appears, by its names, to put results."""
    arrays = [parameter for parameter in method.parameters if _is_array(parameter)]
    if method.owner.full_name.startswith("System."):
        is_filling = method.name.endswith(("Bytes", "Copy", "CopyTo"))
        return [array for array in arrays if is_filling and array.name in _DESTINATIONS]
    return arrays if method.name.startswith("Get") or method.name.endswith("NonAlloc") else []


def _is_array(parameter: Variable) -> bool:
    return isinstance(parameter.type, ArrayType) or parameter.type.special is Special.ARRAY
