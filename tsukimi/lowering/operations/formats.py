"""Formats, such as the X of `{0:X}`, for the values that .NET cannot format: the user's enums and IFormattables."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from tsukimi.ir.builder import Local
from tsukimi.ir.model import INT32, OBJECT, STRING, Value, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.bodies import calls, methods
from tsukimi.lowering.context import Frame, Operand, Program
from tsukimi.lowering.objects import conversions, dispatch, possible_types, tags
from tsukimi.lowering.operations import arrays, enums, numerics, text
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.layouts import ENUM_NUMBER_SLOT
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.lowering.representation.type_kinds import is_general, is_plain_class, is_user_enum
from tsukimi.semantics.declarations import display
from tsukimi.semantics.symbols import ArrayType, Method, MethodRef, NamedType, Special, Type
from tsukimi.semantics.type_facts import own_lineage, without_nullable
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON

_LIBRARY: Final = "Tsukimi.Internal.Formats"
_ENUM_FORMATS: Final = ("F", "D", "X")  # Besides G, which is the same as none.


def changes_objects(program: Program, format: str) -> bool:
    """Whether a hole with this format may show an `object` otherwise than its `ToString` does."""
    return format.upper() in _ENUM_FORMATS or program.project.has_formattable


def format_enum(frame: Frame, value: Value, type: NamedType, format: str | None) -> Value:
    """The text of a user enum, or for the format D, its number."""
    letter = (format or "G").upper()
    if letter not in ("G", *_ENUM_FORMATS):
        instead = "use the format G, F, D or X"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form=f"the format '{format}'", type=display(type), instead=instead)
    if letter == "X":
        return text.join(frame, [text.Hole(value, f":X{numerics.bit_count(value.type) // 4}")])
    return value if letter == "D" else enums.name_of(frame, value, type, as_flags=letter == "F")


def format_enum_by(frame: Frame, operand: Operand, format: Value) -> Value:
    """The text of an enum, boxed or not, in a format that is known only at run time."""
    return methods.call_library(frame, _LIBRARY, "OfEnum", [operand, _string(frame, format)], operand.type)[0]


def call_formatter(frame: Frame, operand: Operand, format: Value) -> Value:
    """`IFormattable.ToString`, with the current culture."""
    assert isinstance(operand.type, NamedType)
    for owner in reversed(own_lineage(operand.type)):
        for member in owner.definition.source.all_members():
            if isinstance(member, Method) and member.name == "ToString" and len(member.parameters) == 2:
                provider = frame.operand([externs.NULL], member.parameters[1].type)
                return calls.call(frame, MethodRef(member, owner), operand, [_string(frame, format), provider])[0]
    return text.printable(frame, operand)


def format_object(frame: Frame, reference: Value, format: str) -> Value:
    """Applies the format if the reference holds a value that .NET cannot format. Any other is left as it is."""
    letter = format.upper()
    # The library formats for every template that is not constant, so it spares programs the names of all enums.
    find_enums = possible_types.enums_known_to_be_boxed if frame.in_library else possible_types.boxed_enums

    def build(inner: Frame, value: Value) -> Value:
        for type in _formattables(inner.program):
            with inner.when(tags.is_exactly(inner, tags.find(inner, value), type)):
                given = externs.string(format) if format else externs.NULL
                inner.leave([call_formatter(inner, dispatch.held(inner, value, type), given)])
        if letter == "F":
            for enum in find_enums(inner.program):
                with inner.when(tags.is_exactly(inner, tags.find(inner, value), enum)):
                    inner.leave([text.printable(inner, dispatch.held(inner, value, enum), letter)])
        elif letter in _ENUM_FORMATS and possible_types.may_meet_boxed_enums(inner.program):
            with inner.when(tags.is_kind(inner, tags.find(inner, value), tags.Kind.ENUM)):
                number = cells.get_slot(inner.code, value, ENUM_NUMBER_SLOT)
                inner.leave([number if letter == "D" else _hexadecimal(inner, number)])
        return value

    name = f"{_LIBRARY if frame.in_library else 'Tsukimi'}.Formatted({format!a})"
    return functions.helper(frame, name, [(reference, OBJECT)], OBJECT, build, is_late=True)


def fill_holes(frame: Frame, template: Value, index: Value, operand: Operand, *, is_needed: bool) -> Value:
    """The template, with the operand's text in place of each hole of this index if .NET cannot format the operand.

    `is_needed` says that the template is known to have such a format.
    """
    type, root = without_nullable(operand.type), frame.table.special(Special.OBJECT)
    if is_user_enum(operand.type):
        return _fill_with_enum(frame, template, index, operand)
    may_be_formattable = is_plain_class(type) and frame.program.project.has_formattable
    if not (is_general(type) or is_user_enum(type) or may_be_formattable or frame.program.project.is_formattable(type)):
        return template
    arguments = [(template, STRING), (index, INT32), (conversions.coerce(frame, operand, root)[0], OBJECT)]
    name = "Tsukimi.FillHoles" if is_needed else "Tsukimi.FillAnyHoles"
    return functions.helper(
        frame, name, arguments, STRING, partial(_fill_with_object, is_needed=is_needed), is_late=True
    )


def fill_holes_from(
    frame: Frame, template: Value, array: Value, type: ArrayType, indices: Sequence[int] | None
) -> Value:
    """As `fill_holes`, for the elements of an array at these indices, or for all of them."""
    is_needed = indices is not None

    def build(inner: Frame, given: Value, items: Value) -> Value:
        if not (_expects_enums(inner.program, is_needed=is_needed) or _formattables(inner.program)):
            return given
        code, filled = inner.code, Local(STRING, "template")
        code.write(filled, given)

        def fill(index: Value) -> None:
            item = Operand(arrays.flat_element(inner, items, type, index), type.element)
            code.write(filled, fill_holes(inner, code.read(filled), index, item, is_needed=is_needed))

        if indices is None:
            if not inner.program.project.has_formattable:
                with inner.when(_has_format(inner, given), holds=False):
                    inner.leave([given])
            with inner.when(inner.is_null(items), holds=False), inner.counting(arrays.length(inner, items, type)) as at:
                fill(at)
        for known in indices or ():
            fill(integer(known))
        return code.read(filled)

    name = f"Tsukimi.FillHoles<{runtime_name(type)}>{indices or ''}"
    arguments = [(template, STRING), (array, frame.layouts.single(type))]
    return functions.helper(frame, name, arguments, STRING, build, is_late=True)


def _fill_with_object(frame: Frame, template: Value, index: Value, reference: Value, *, is_needed: bool) -> Value:
    for type in _formattables(frame.program):
        with frame.when(tags.is_exactly(frame, tags.find(frame, reference), type)):
            text_in = partial(call_formatter, frame, dispatch.held(frame, reference, type))
            frame.leave([_fill_each(frame, template, index, text_in)])
    if _expects_enums(frame.program, is_needed=is_needed):
        with frame.when(tags.is_kind(frame, tags.find(frame, reference), tags.Kind.ENUM)):
            boxed = frame.operand([reference], frame.table.special(Special.OBJECT))
            frame.leave([_fill_with_enum(frame, template, index, boxed)])
    return template


def _fill_with_enum(frame: Frame, template: Value, index: Value, operand: Operand) -> Value:
    def filled() -> list[Value]:
        return [_fill_each(frame, template, index, partial(format_enum_by, frame, operand))]

    return frame.select(_has_format(frame, template), [STRING], filled, lambda: [template])[0]


def _fill_each(frame: Frame, template: Value, index: Value, text_in: Callable[[Value], Value]) -> Value:
    """`text_in` gives the value's text in a format."""
    code, number = frame.code, frame.table.special(Special.INT32)
    filled, search, done = Local(STRING, "template"), code.new_block(), code.new_block()
    code.write(filled, template)
    frame.continue_in(search)
    current = _string(frame, code.read(filled))
    (found,) = methods.call_library(frame, _LIBRARY, "FindHole", [current, frame.operand([index], number)])
    frame.require(frame.binary(">=", found, integer(0)), done)
    hole = [current, frame.operand([found], number)]
    (format,) = methods.call_library(frame, _LIBRARY, "FormatOfHole", hole)
    code.write(filled, methods.call_library(frame, _LIBRARY, "FillHole", [*hole, _string(frame, text_in(format))])[0])
    code.jump(search)
    code.enter(done)
    return code.read(filled)


def _expects_enums(program: Program, *, is_needed: bool) -> bool:
    """Reading a template takes about 100 slots: too many if neither such a format nor an enum is known to occur."""
    if is_needed:
        return possible_types.may_meet_boxed_enums(program)
    return bool(possible_types.enums_known_to_be_boxed(program))


def _formattables(program: Program) -> list[Type]:
    if not program.project.has_formattable:
        return []
    return [type for type in possible_types.behind_object(program) if program.project.is_formattable(type)]


def _has_format(frame: Frame, template: Value) -> Value:
    """A quick test that most templates fail."""
    return frame.code.compute(externs.CONTAINS, template, externs.string(":"))


def _hexadecimal(frame: Frame, number: Value) -> Value:
    boxed = frame.operand([number], frame.table.special(Special.OBJECT))
    return methods.call_library(frame, _LIBRARY, "Hexadecimal", [boxed])[0]


def _string(frame: Frame, value: Value) -> Operand:
    return frame.operand([value], frame.table.special(Special.STRING))
