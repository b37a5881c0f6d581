"""Calls that only the test runner can answer: Mimic, a failed Assert, and the probes that measure coverage."""

from collections.abc import Sequence
from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.model import INT32, OBJECT, STRING, Value, integer
from tsukimi.lowering import externs
from tsukimi.lowering.context import Frame, Operand, Values
from tsukimi.lowering.objects import conversions, possible_types, tags
from tsukimi.lowering.operations import text
from tsukimi.lowering.representation.type_kinds import is_known_to_udon, is_user_struct
from tsukimi.semantics import tree
from tsukimi.semantics.checks.tests import MIMIC
from tsukimi.semantics.declarations import display, udon_name
from tsukimi.semantics.purpose import Purpose
from tsukimi.semantics.symbols import MethodRef, Special, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_enum
from tsukimi.semantics.walk import is_executable
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON
from tsukimi_diagnostics.rules.testing import MIMIC_OUTSIDE_TEST

_VERDICT: Final = "Tsukimi.Internal.Verdict"
OWNERS: Final = (MIMIC, _VERDICT)
# The table of effects knows none of these externs, so the optimiser assumes that each may change any field.
PROBE: Final = operators.static_method("TsukimiCoverage", "Hit", (STRING, INT32), None)


def call(frame: Frame, target: MethodRef, arguments: Sequence[Operand]) -> Values:
    """Every argument goes as an Object, and after them the name of each type argument."""
    owner, method = target.owner.definition.full_name, target.method
    if frame.program.checker.purpose is Purpose.BUILD:
        if owner == MIMIC:
            frame.refuse(MIMIC_OUTSIDE_TEST, name=method.name)
        return []
    convert = conversions.to_plain_object if owner == MIMIC else _shown
    values = [convert(frame, argument) for argument in arguments]
    values += [_type_name(frame, target, type) for type in target.type_arguments]
    result = method.type.substitute(target.substitution)
    possible_types.note_import(frame.program, result)
    slot = None if result.special is Special.VOID else frame.layouts.single(result)
    extern = operators.static_method(udon_name(target.owner), method.name, [OBJECT] * len(values), slot)
    return [*frame.code.extern(extern, *values)]


def probe(frame: Frame, statement: tree.Stmt) -> None:
    if frame.program.checker.purpose is Purpose.COVERAGE and not frame.in_library and is_executable(statement):
        frame.code.extern(PROBE, externs.string(statement.span.file.path), integer(statement.span.start))


def _shown(frame: Frame, operand: Operand) -> Value:
    """The ToString that a struct inherits gives only its name, which cannot tell two values apart."""
    if not is_user_struct(operand.type) or tags.override(frame.table, operand.type, "ToString"):
        return text.printable(frame, operand)
    pieces: list[text.Piece] = []
    for type, at in frame.layouts.parts(operand.type):
        pieces += [", ", text.Hole(_shown(frame, Operand(operand.place[at], type)))]
    return text.join(frame, ["(", *pieces[1:], ")"])


def _type_name(frame: Frame, target: MethodRef, type: Type) -> Value:
    if is_behaviour(type) and not is_api(type):
        return externs.string(type.definition.full_name)
    if not (is_known_to_udon(type) or is_enum(type)):
        form, instead = (
            f"'Mimic.{target.method.name}'",
            "use a behaviour of your own, or a type of .NET, Unity or VRChat",
        )
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form=form, type=display(type), instead=instead)
    return externs.string(frame.layouts.single(type).name)
