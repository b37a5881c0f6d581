"""Turning values into text, and joining text with the fewest externs."""

import itertools
from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

from tsukimi.ir import externs as operators
from tsukimi.ir.model import BOOLEAN, CHAR, INTEGER_RANGES, OBJECT, OBJECT_ARRAY, STRING, Const, Value
from tsukimi.lowering import externs, functions
from tsukimi.lowering.bodies import calls, expressions
from tsukimi.lowering.context import Frame, Operand, Values
from tsukimi.lowering.objects import object_methods, possible_types, tags
from tsukimi.lowering.operations import arrays, formats
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.lowering.representation.type_kinds import is_general, is_known_to_udon, is_plain_class, is_user_enum
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import NULL, ArrayType, NullableType, Special, TupleType, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour

# The most that one Concat or Format takes without an array.
_MAX_OBJECTS: Final = 3
_MAX_STRINGS: Final = 4


class Hole(NamedTuple):
    """A string, or anything that .NET turns into the right text. Null gives none."""

    value: Value
    specifier: str = ""  # Such as ",8:F2".
    is_string: bool = False  # Even if its IR type is Object, as that of a class's field is.


Piece: TypeAlias = str | Hole


def lower_concat(frame: Frame, expr: tree.Concat) -> Values:
    if expr.interpolated:
        evaluated = [(calls.operand_of(frame, part.value), part) for part in expr.parts]
        return [join(frame, [_piece(frame, operand, part, interpolated=True) for operand, part in evaluated])]
    pieces: list[Piece] = []
    last_with_effects = max((i for i, part in enumerate(expr.parts) if expressions.has_effects(part.value)), default=0)
    for number, part in enumerate(expr.parts):
        piece = _piece(frame, calls.operand_of(frame, part.value), part, interpolated=False)
        # A later part may change an object, such as a StringBuilder, so it cannot wait to become text.
        if number < last_with_effects and _is_mutable(piece):
            piece = Hole(join(frame, [piece]))
        pieces.append(piece)
    return [join(frame, pieces)]


def join(frame: Frame, pieces: Sequence[Piece]) -> Value:
    merged: list[Piece] = []
    for piece in filter(None, map(_fold, pieces)):
        if isinstance(piece, str) and merged and isinstance(merged[-1], str):
            merged[-1] += piece
        else:
            merged.append(piece)
    group: list[Piece] = []
    for piece in merged:
        if not _fits_one_extern([*group, piece]):
            group = [Hole(_join_group(frame, group))]
        group.append(piece)
    return _join_group(frame, group)


def printable(frame: Frame, operand: Operand, format: str | None = None) -> Value:
    """A value that .NET turns into the text that C# gives for the operand. Null stays null.

    `format` is that of a template's hole, which may be empty, or None where C# just calls `ToString()`.
    """
    type, project = operand.type, frame.program.project
    if isinstance(type, NullableType):
        inner = Operand(operand.place[1:], type.underlying)

        def present() -> Values:
            return [cells.as_reference(frame.code, printable(frame, inner, format))]

        return frame.select(operand.place[0].load(frame.code), [OBJECT], present, lambda: [externs.NULL])[0]
    if is_user_enum(type):
        return formats.format_enum(frame, frame.load(operand)[0], type, format)
    if format is not None and type.is_value_type and project.is_formattable(type):
        return formats.call_formatter(frame, operand, externs.string(format) if format else externs.NULL)
    may_be_formattable = format is not None and is_plain_class(type) and project.has_formattable
    if is_general(type) or may_be_formattable or possible_types.overriders(frame.program, type, "ToString"):
        return _printable_object(frame, frame.load(operand)[0], type, format)
    if type is NULL or is_api(type) or (is_behaviour(type) and not tags.override(frame.table, type, "ToString")):
        return frame.load(operand)[0]
    if type.is_value_type:
        return object_methods.to_string(frame, operand)
    (reference,) = frame.load(operand)
    if is_known_to_udon(type):
        return reference
    (text,) = frame.select(
        frame.is_null(reference), [STRING], lambda: [externs.NULL], lambda: [object_methods.to_string(frame, operand)]
    )
    return text


def printable_items(frame: Frame, array: Value, type: ArrayType) -> Value:
    """An object[] of the `printable` forms of an array's elements."""

    def build(inner: Frame, source: Value) -> Value:
        program = inner.program
        if type.element.special is Special.OBJECT and not (
            possible_types.may_meet_tags(program) or possible_types.overriders_met(program, "ToString")
        ):
            return source
        with inner.when(inner.is_null(source)):
            inner.leave([source])
        count = arrays.length(inner, source, type)
        result = inner.code.compute(operators.new_array(OBJECT), count)
        with inner.counting(count) as index:
            item = inner.operand(cells.load(inner.code, arrays.flat_element(inner, source, type, index)), type.element)
            inner.code.extern(operators.set_element(OBJECT), result, index, printable(inner, item))
        return result

    name = f"Tsukimi.Printable<{runtime_name(type)}>"
    return functions.helper(frame, name, [(array, frame.layouts.single(type))], OBJECT_ARRAY, build, is_late=True)


def tuple_text(frame: Frame, operand: Operand) -> Value:
    assert isinstance(operand.type, TupleType)
    pieces: list[Piece] = []
    for type, at in frame.layouts.parts(operand.type):
        pieces += [", " if pieces else "(", Hole(printable(frame, Operand(operand.place[at], type)))]
    return join(frame, [*pieces, ")"])


def _printable_object(frame: Frame, reference: Value, type: Type, format: str | None) -> Value:
    root = frame.table.special(Special.OBJECT)
    possible_types.note_conversion(frame.program, type, root)
    if format is not None and formats.changes_objects(frame.program, format):
        reference = formats.format_object(frame, reference, format)

    def build(inner: Frame, value: Value) -> Value:
        object_methods.leave_if_overridden(inner, "ToString", value, ())
        if possible_types.may_meet_tags(inner.program):
            with inner.when(tags.is_tagged(inner, value)):
                inner.leave([object_methods.to_string(inner, inner.operand([value], root))])
        return value

    return functions.helper(frame, "Tsukimi.Printable", [(reference, OBJECT)], OBJECT, build, is_late=True)


def _piece(frame: Frame, operand: Operand, part: tree.Formatted, *, interpolated: bool) -> Hole:
    alignment = "" if part.alignment is None else f",{part.alignment}"
    specifier = alignment + (f":{part.format}" if part.format else "")
    value = printable(frame, operand, (part.format or "") if interpolated else None)
    return Hole(value, specifier, operand.type.special is Special.STRING)


def _is_mutable(hole: Hole) -> bool:
    return not (hole.value.type.is_value or _is_string(hole) or isinstance(hole.value, Const))


def _fold(piece: Piece) -> Piece:
    """The text of a constant, where no culture can change it."""
    if isinstance(piece, str) or piece.specifier or not isinstance(piece.value, Const):
        return piece
    type, value = piece.value.type, piece.value.value
    if type is CHAR:
        return chr(value)
    if isinstance(value, str) or type is BOOLEAN or (type in INTEGER_RANGES and value >= 0):
        return str(value)
    return "" if value is None and not type.is_value else piece


def _is_string(piece: Piece) -> bool:
    return isinstance(piece, str) or ((piece.is_string or piece.value.type is STRING) and not piece.specifier)


def _fits_one_extern(group: Sequence[Piece]) -> bool:
    if len(group) <= _MAX_STRINGS and all(map(_is_string, group)):
        return True
    return sum(isinstance(piece, Hole) for piece in group) <= _MAX_OBJECTS


def _join_group(frame: Frame, group: Sequence[Piece]) -> Value:
    holes = [piece for piece in group if isinstance(piece, Hole)]
    if not holes:
        return externs.string("".join(map(str, group)))
    values = [externs.string(piece) if isinstance(piece, str) else piece.value for piece in group]
    if 1 < len(group) <= _MAX_STRINGS and all(map(_is_string, group)):
        name, types = "Concat", [STRING] * len(group)
    elif len(group) <= _MAX_OBJECTS and not any(hole.specifier for hole in holes):
        name, types = "Concat", [OBJECT] * len(group)
    else:
        name, types = "Format", [STRING, *[OBJECT] * len(holes)]
        values = [externs.string(_template(group)), *(hole.value for hole in holes)]
    return frame.code.compute(operators.static_method(STRING.name, name, types, STRING), *values)


def _template(group: Sequence[Piece]) -> str:
    numbers = itertools.count()
    return "".join(
        piece.replace("{", "{{").replace("}", "}}")
        if isinstance(piece, str)
        else f"{{{next(numbers)}{piece.specifier}}}"
        for piece in group
    )
