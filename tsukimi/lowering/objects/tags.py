"""Tags: the string at index 0 of an instance, a box or a composite array, which says what its type is.

A tag looks like `$tsukimi|plain|Dog|;Zoo.Dog;Zoo.Animal;Zoo.IPet;`. It depends only on the type, so it means the same
in every program, and one `Contains` answers `is` even for a subclass that this program has never heard of.
"""

from enum import StrEnum
from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.model import CHAR, OBJECT, OBJECT_ARRAY, STRING, Value, const, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.context import Frame
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.runtime_names import runtime_name, simple_name
from tsukimi.lowering.representation.type_kinds import is_user_enum
from tsukimi.semantics.declarations import all_interfaces, implementation
from tsukimi.semantics.member_facts import OBJECT_METHODS, methods_named
from tsukimi.semantics.symbols import ArrayType, MethodRef, NamedType, Special, Type
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.type_facts import is_api
from tsukimi_runtime.values import Array

_MARK: Final = "$tsukimi"
_SEPARATORS: Final = const(operators.array_of(CHAR), Array(CHAR.name, [ord("|"), ord(";")]))
_SIMPLE_NAME: Final = 2  # Its position among the parts that the separators leave.
_FULL_NAME: Final = 4
UNTAGGED: Final = externs.string("")


class Kind(StrEnum):
    """What a program that does not know the type can still do with its instances."""

    PLAIN = f"{_MARK}|plain|"  # It has the methods of System.Object.
    ENUM = f"{_MARK}|enum|"  # Its box holds its number and its text.
    CUSTOM = f"{_MARK}|custom|"  # Nothing: it is a struct or a tuple, or overrides a method of System.Object.


def tag(table: SymbolTable, type: Type) -> str:
    ancestors: list[Type] = [type]
    if isinstance(type, NamedType):
        ancestors = [*type.lineage(), *all_interfaces(type)]
    elif not isinstance(type, ArrayType):
        ancestors.append(table.special(Special.VALUE_TYPE))
    names = ";".join(runtime_name(ancestor) for ancestor in ancestors if ancestor.special is not Special.OBJECT)
    return f"{kind_of(table, type)}{simple_name(type)}|;{names};"


def kind_of(table: SymbolTable, type: Type) -> Kind:
    if is_user_enum(type):
        return Kind.ENUM
    if type.is_value_type or any(override(table, type, name) for name in OBJECT_METHODS):
        return Kind.CUSTOM
    return Kind.PLAIN


def override(table: SymbolTable, type: Type, name: str) -> MethodRef | None:
    """The user's override of a virtual method of System.Object, if the type has one."""
    if not isinstance(type, NamedType) or is_api(type):
        return None
    root = table.special(Special.OBJECT)
    (method,) = [member for member in methods_named(root, name) if not member.is_static]
    found = implementation(MethodRef(method, root), type)
    return None if is_api(found.owner) else found


def read(frame: Frame, instance: Value) -> Value:
    """The tag of a reference that is known to have one. It halts on null."""
    return cells.get_slot(frame.code, instance, 0)


def find(frame: Frame, reference: Value) -> Value:
    """The tag of any reference, or UNTAGGED."""
    return functions.helper(frame, "Tsukimi.FindTag", [(reference, OBJECT)], STRING, _build_find)


def _build_find(frame: Frame, reference: Value) -> Value:
    code, untagged = frame.code, frame.code.new_block()
    frame.require(code.compute(externs.IS_INSTANCE, externs.type_constant(OBJECT_ARRAY), reference), untagged)
    frame.require(frame.binary(">", code.compute(operators.ARRAY_LENGTH, reference), integer(0)), untagged)
    first = read(frame, reference)
    frame.require(code.compute(externs.IS_INSTANCE, externs.type_constant(STRING), first), untagged)
    frame.require(code.compute(externs.CONTAINS, first, externs.string(_MARK + "|")), untagged)
    frame.leave([first])
    code.enter(untagged)
    return UNTAGGED


def same(frame: Frame, first: Value, second: Value) -> Value:
    return frame.code.compute(operators.binary("==", STRING), first, second)


def is_tagged(frame: Frame, reference: Value) -> Value:
    return frame.code.compute(operators.binary("!=", STRING), find(frame, reference), UNTAGGED)


def is_exactly(frame: Frame, found: Value, type: Type) -> Value:
    return same(frame, found, externs.string(tag(frame.table, type)))


def derives_from(frame: Frame, found: Value, type: Type) -> Value:
    return frame.code.compute(externs.CONTAINS, found, externs.string(f";{runtime_name(type)};"))


def is_kind(frame: Frame, found: Value, kind: Kind) -> Value:
    return frame.code.compute(externs.CONTAINS, found, externs.string(kind.value))


def is_array(frame: Frame, found: Value) -> Value:
    """Only an array's simple name ends in a bracket."""
    return frame.code.compute(externs.CONTAINS, found, externs.string("]|"))


def type_name(frame: Frame, found: Value, *, full: bool) -> Value:
    parts = frame.code.compute(externs.SPLIT, found, _SEPARATORS)
    return frame.code.compute(operators.get_element(STRING), parts, integer(_FULL_NAME if full else _SIMPLE_NAME))
