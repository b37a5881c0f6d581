"""Which types a reference may hold at run time. Only late functions ask, as the answer grows during lowering.

A program that receives no objects from other behaviours holds only what it makes itself. One that does may also hold
any type in the project.
"""

from typing import Final

from tsukimi.lowering.context import Frame, Program
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.lowering.representation.type_kinds import (
    is_general,
    is_known_to_udon,
    is_plain_class,
    is_user_enum,
    is_user_interface,
    is_user_struct,
)
from tsukimi.semantics.declarations import converts_by_inheritance
from tsukimi.semantics.symbols import ArrayType, MethodRef, NamedType, Special, Type, TypeDefinition, TypeKind
from tsukimi.semantics.type_facts import components, is_api, is_unity_object, without_nullable

_PRIMITIVES: Final = (
    *(Special.INT32, Special.STRING, Special.SINGLE, Special.DOUBLE, Special.BOOLEAN, Special.CHAR, Special.INT64),
    *(Special.UINT32, Special.UINT64, Special.BYTE, Special.SBYTE, Special.INT16, Special.UINT16, Special.DECIMAL),
)


def note_conversion(program: Program, source: Type, target: Type) -> None:
    while isinstance(source, ArrayType) and isinstance(target, ArrayType):
        source, target = source.element, target.element
    source = without_nullable(source)
    if isinstance(source, ArrayType) and source.element.is_reference_type:
        note_conversion(program, source.element, program.table.special(Special.OBJECT))  # It may be read as object[].
    if is_general(target) and source.special is not Special.OBJECT:
        program.generalised[source] = None
    elif is_general(source) and not is_api(target):  # What is taken out of an `object` was in one.
        program.generalised[target] = None


def note_import(program: Program, type: Type) -> None:
    """Values of this type come from outside, and so do those in its fields and elements."""
    if type in program.imported or type.special is Special.VOID:
        return
    program.imported[type] = None
    for component in components(type):
        note_import(program, component)
    if is_plain_class(type) or is_user_struct(type):
        for leaf in program.layouts.object_leaves(type):
            note_import(program, leaf.source)


def is_open(program: Program) -> bool:
    return any(is_general(type) or is_plain_class(type) for type in program.imported)


def instances_of(program: Program, type: NamedType) -> list[Type]:
    """The tagged types that a reference of a user class or interface may hold."""
    found = [made for made in program.instantiated if converts_by_inheritance(made, type)]
    if is_open(program):
        for definition in (type.definition, *program.table.source_types()):
            guess = _construct(definition, type)
            if guess and _is_concrete(guess) and converts_by_inheritance(guess, type):
                found.append(guess)
    return _distinct(found)


def behind_object(program: Program) -> list[Type]:
    """The tagged types that this program may itself put behind `object`."""
    found: list[Type] = []
    for type in program.generalised:
        if is_plain_class(type) or is_user_interface(type):
            found += instances_of(program, type)
        elif (type.is_value_type and not is_api(type)) or program.layouts.is_composite(type):
            found.append(type)
    return _distinct(found)


def may_meet_tags(program: Program) -> bool:
    return bool(behind_object(program)) or _imports_any(program, TypeKind.ENUM, TypeKind.STRUCT, TypeKind.CLASS)


def may_meet_boxed_enums(program: Program) -> bool:
    return any(map(is_user_enum, program.instantiated)) or _imports_any(program, TypeKind.ENUM)


def boxed_enums(program: Program) -> list[Type]:
    found = [*program.instantiated]
    if _imports_any(program, TypeKind.ENUM):
        enums = [
            item for item in program.table.source_types() if item.kind is TypeKind.ENUM and not item.type_parameters
        ]
        program.checker.inspected.update(enums)  # The program now depends on files that it does not name.
        found += [definition.type for definition in enums]
    return [type for type in dict.fromkeys(found) if is_user_enum(type)]


def overriders(program: Program, type: Type, name: str) -> list[MethodRef]:
    """The overrides of a method of System.Object in behaviours below `type`. Each stands for those below its own."""
    if not (is_unity_object(type) or is_general(type)):
        return []
    found = program.layouts.behaviour_overrides[name]
    return [item for item in found if item.owner is not type and converts_by_inheritance(item.owner, type)]


def overriders_met(program: Program, name: str) -> list[MethodRef]:
    """Those that an `object` in this program may need."""
    is_possible = any(map(is_general, program.imported)) or any(
        is_unity_object(type) or is_user_interface(type) for type in program.generalised
    )
    return program.layouts.behaviour_overrides[name] if is_possible else []


def api_implementers(frame: Frame, interface: NamedType) -> list[NamedType]:
    """The .NET types that may stand behind one of the library's interfaces, such as IComparable."""
    if interface.definition.namespace.full_name != "System":
        return []
    seen = [*interface.arguments, *frame.program.generalised, *map(frame.table.special, _PRIMITIVES)]
    return [
        type
        for type in dict.fromkeys(seen)
        if isinstance(type, NamedType) and is_known_to_udon(type) and converts_by_inheritance(type, interface)
    ]


def has_behaviours(program: Program, interface: NamedType) -> bool:
    return any(
        listed.definition is interface.definition
        for behaviour in program.layouts.source_behaviours
        for listed in program.table.all_interfaces(behaviour)
    )


def _distinct(types: list[Type]) -> list[Type]:
    """Types that differ only in tuple element names are one at run time."""
    return list({runtime_name(type): type for type in types}.values())


def _imports_any(program: Program, *wanted: TypeKind) -> bool:
    return any(map(is_general, program.imported)) and any(
        definition.kind in wanted and _is_concrete(definition.type) for definition in program.table.source_types()
    )


def _construct(definition: TypeDefinition, like: NamedType) -> NamedType | None:
    """A generic subclass is known only where it hands its type arguments straight to its base."""
    if len(definition.type_parameters) == len(like.arguments):
        return definition.construct(like.arguments)
    return None if definition.type_parameters else definition.type


def _is_concrete(type: NamedType) -> bool:
    is_class = is_plain_class(type) and type.definition.modifiers.isdisjoint(("abstract", "static"))
    return (is_class and all(base.special or not is_api(base) for base in type.lineage())) or type.is_value_type
