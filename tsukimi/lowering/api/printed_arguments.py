"""The arguments of the API's methods that turn an object into text, which they cannot do for the user's own types."""

import re
from collections.abc import Sequence
from typing import Final, TypeAlias

from tsukimi.ir.model import Const, Value, integer
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.operations import formats, text
from tsukimi.semantics.symbols import ArrayType, MethodRef, Special, Type

# By owner, how the names of those methods start.
_PRINTERS: Final = {
    "UnityEngine.Debug": ("Log", "Assert"),
    "System.String": ("Format", "Concat", "Join"),
    "System.Text.StringBuilder": ("Append", "Insert"),
    "System.Convert": ("ToString",),
}
_PREFER_FORMATTABLE: Final = ("UnityEngine.Debug", "System.Convert")
_HOLE: Final = re.compile(r"\{\{|\{([0-9]{1,7}) *(?:,[^:}]*)?(?::([^}]*))?\}")

_Holes: TypeAlias = dict[int, list[str]]  # The different formats that a template gives each of its values.


def prints(target: MethodRef) -> bool:
    return target.method.name.startswith(_PRINTERS.get(target.owner.definition.full_name, ()))


def convert(frame: Frame, target: MethodRef, arguments: Sequence[Operand]) -> list[Operand]:
    """The arguments, with each that is printed replaced by one for which .NET gives the right text."""
    types = [parameter.type for parameter in target.method.parameters]
    if target.method.name.endswith("Format"):
        start = [type.special for type in types].index(Special.STRING)
        return [*arguments[:start], *_convert_formatted(frame, arguments[start:], types[start:])]
    format = "" if target.owner.definition.full_name in _PREFER_FORMATTABLE else None
    return [_printable(frame, argument, type, format) for argument, type in zip(arguments, types, strict=True)]


def _convert_formatted(frame: Frame, arguments: Sequence[Operand], types: Sequence[Type]) -> list[Operand]:
    """A template and its values. A value is formatted here if it has one known format, and otherwise at run time."""
    (template,) = frame.load(arguments[0])
    holes = _holes_of(template)
    values = []
    for index, (argument, type) in enumerate(zip(arguments[1:], types[1:], strict=True)):
        format = None
        if isinstance(type, ArrayType):
            template = _fill_from_array(frame, template, holes, argument)
        elif holes is not None and len(holes.get(index, ())) == 1:
            (format,) = holes[index]
        elif holes is None or index in holes:
            template = formats.fill_holes(frame, template, integer(index), argument, is_needed=holes is not None)
        values.append(_printable(frame, argument, type, format))
    return [frame.operand([template], types[0]), *values]


def _fill_from_array(frame: Frame, template: Value, holes: _Holes | None, array: Operand) -> Value:
    indices = None
    if holes is not None:
        indices = [index for index in holes if any(formats.changes_objects(frame.program, f) for f in holes[index])]
    if indices == [] or not isinstance(array.type, ArrayType):
        return template
    return formats.fill_holes_from(frame, template, frame.load(array)[0], array.type, indices)


def _holes_of(template: Value) -> _Holes | None:
    """None unless it is a constant."""
    if not (isinstance(template, Const) and isinstance(template.value, str)):
        return None
    holes: _Holes = {}
    for index, format in dict.fromkeys(_HOLE.findall(template.value)):
        if index:
            holes.setdefault(int(index), []).append(format)
    return holes


def _printable(frame: Frame, argument: Operand, parameter: Type, format: str | None) -> Operand:
    if parameter.special is Special.OBJECT:
        return frame.operand([text.printable(frame, argument, format)], parameter)
    takes_objects = isinstance(parameter, ArrayType) and parameter.element.special is Special.OBJECT
    if takes_objects and isinstance(argument.type, ArrayType):
        return frame.operand([text.printable_items(frame, frame.load(argument)[0], argument.type)], parameter)
    return argument
