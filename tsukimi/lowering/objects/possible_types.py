"""Which types a reference may hold at run time. Only late functions ask, as the answer grows during lowering.

A program that receives no objects from other behaviours holds only what it makes itself. One that does is *open*. It
may also hold a subclass that the project declares, and whatever the project's other programs make.
"""

from collections.abc import Iterator
from typing import Final

from tsukimi.lowering.context import MadeTypes, Program
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.lowering.representation.type_kinds import (
    ROOTS,
    is_general,
    is_instance_of,
    is_known_to_udon,
    is_plain_class,
    is_unsealed_class,
    is_user_enum,
    is_user_interface,
    is_user_struct,
)
from tsukimi.semantics.declarations import all_interfaces, converts_by_inheritance, satisfies_constraints
from tsukimi.semantics.symbols import ArrayType, MethodRef, NamedType, Origin, Special, Type, TypeDefinition, TypeKind
from tsukimi.semantics.type_facts import components, is_api, is_unity_object, without_nullable
from tsukimi_diagnostics.model import Severity

_PRIMITIVES: Final = (
    *(Special.INT32, Special.STRING, Special.SINGLE, Special.DOUBLE, Special.BOOLEAN, Special.CHAR, Special.INT64),
    *(Special.UINT32, Special.UINT64, Special.BYTE, Special.SBYTE, Special.INT16, Special.UINT16, Special.DECIMAL),
)
# The API's types in which an object of any type can travel.
_CARRIERS: Final = ("System.Array", "VRC.SDK3.Data.DataToken", "VRC.SDK3.Data.DataList", "VRC.SDK3.Data.DataDictionary")


def note_conversion(program: Program, source: Type, target: Type) -> None:
    while isinstance(source, ArrayType) and isinstance(target, ArrayType):
        source, target = source.element, target.element
    source = without_nullable(source)
    if isinstance(source, ArrayType) and source.element.is_reference_type:
        note_conversion(program, source.element, program.table.special(Special.OBJECT))  # It may be read as object[].
    if is_general(target) and source.special is not Special.OBJECT:
        program.made.generalised[source] = None
    elif is_general(source) and not is_api(target):  # What is taken out of an `object` was in one.
        program.made.generalised[target] = None


def note_import(program: Program, type: Type, within: tuple[TypeDefinition, ...] = ()) -> None:
    """Values of this type come from outside, and so do its subclasses, and those in its fields and elements.

    A type is not opened again `within` itself, as a `Node<T>` may hold a `Node<Node<T>>`, and so on without end.
    """
    if type in program.imported or type.special is Special.VOID:
        return
    program.imported[type] = None
    for component in components(type):
        note_import(program, component, within)
    if (is_plain_class(type) or is_user_struct(type)) and type.definition not in within:
        held = [leaf.source for leaf in program.layouts.object_leaves(type)]
        subclasses = _declared_subtypes(program, type) if is_unsealed_class(type) else ()
        for other in (*held, *subclasses):
            note_import(program, other, (*within, type.definition))


def is_open(program: Program) -> bool:
    return any(is_general(type) or is_plain_class(type) or _is_carrier(type) for type in program.imported)


def instances_of(program: Program, type: NamedType) -> list[Type]:
    """The tagged types that a reference of a user class or interface may hold."""
    found = [*program.made.instantiated]
    if is_open(program):
        found += _declared_subtypes(program, type)
        if _has_undeclared_subtypes(program, type):
            found += program.made_by_others().instantiated
    return _distinct([each for each in found if is_instance_of(each, type)])


def behind_object(program: Program) -> list[Type]:
    """The tagged types that a reference of type `object` may hold, as far as they are known."""
    found: list[Type] = []
    for type in _generalised(program):
        if is_plain_class(type) or is_user_interface(type):
            found += instances_of(program, type)
        elif (type.is_value_type and not is_api(type)) or program.layouts.is_composite(type):
            found.append(type)
    return _distinct(found)


def may_meet_tags(program: Program) -> bool:
    return bool(behind_object(program)) or _imports_any(program, TypeKind.ENUM, TypeKind.STRUCT, TypeKind.CLASS)


def may_meet_boxed_enums(program: Program) -> bool:
    return bool(_enums_boxed_here(program)) or _imports_any(program, TypeKind.ENUM)


def enums_known_to_be_boxed(program: Program) -> list[Type]:
    """Leaves out those that an UdonSharpBehaviour might send, which nearly any project could."""
    return [type for type in dict.fromkeys(_generalised(program)) if is_user_enum(type)]


def _enums_boxed_here(program: Program) -> list[Type]:
    return [type for type in program.made.instantiated if is_user_enum(type)]


def boxed_enums(program: Program) -> list[Type]:
    found = _enums_boxed_here(program)
    if _imports_any(program, TypeKind.ENUM):
        enums = [
            item for item in program.table.source_types() if item.kind is TypeKind.ENUM and not item.type_parameters
        ]
        program.reliance.definitions.update(enums)
        program.reliance.on_listed_types = True
        found += [definition.type for definition in enums]
    return list(dict.fromkeys(found))


def overriders(program: Program, type: Type, name: str) -> list[MethodRef]:
    """The overrides of a method of System.Object in behaviours below `type`. Each stands for those below its own."""
    if not (is_unity_object(type) or is_general(type)):
        return []
    found = program.project.behaviour_overrides[name]
    return [item for item in found if item.owner is not type and converts_by_inheritance(item.owner, type)]


def may_meet_behaviours(program: Program) -> bool:
    """Whether a reference of type `object` may hold one."""
    return any(map(is_general, program.imported)) or any(
        is_unity_object(type) or is_user_interface(type) for type in program.made.generalised
    )


def overriders_met(program: Program, name: str) -> list[MethodRef]:
    """Those that an `object` in this program may need."""
    return program.project.behaviour_overrides[name] if may_meet_behaviours(program) else []


def is_from_dotnet(interface: NamedType) -> bool:
    """Whether it is one of the library's interfaces that the API's types implement too, such as IComparable."""
    return interface.definition.namespace.full_name == "System"


def api_implementers(program: Program, interface: NamedType) -> list[NamedType]:
    """The API's types that may stand behind an interface."""
    if not is_from_dotnet(interface):
        return []
    seen = [*interface.arguments, *_generalised(program), *map(program.table.special, _PRIMITIVES)]
    return [
        type
        for type in dict.fromkeys(seen)
        if isinstance(type, NamedType) and is_known_to_udon(type) and converts_by_inheritance(type, interface)
    ]


def behaviour_interfaces(program: Program, interface: NamedType) -> list[NamedType]:
    """The forms in which behaviours may implement an interface: any that converts to it by variance, then itself."""
    forms = [listed for listed in program.project.behaviour_interfaces if listed.definition is interface.definition]
    variants = [form for form in forms if form is not interface and converts_by_inheritance(form, interface)]
    return [*variants, interface] if forms else []


def _generalised(program: Program) -> list[Type]:
    """What has been converted to `object` or an interface, by this program or by one that it may get objects from."""
    takes_anything = any(
        type.special in ROOTS or _is_carrier(type) or (is_user_interface(type) and is_from_dotnet(type))
        for type in program.imported
    )
    others = program.made_by_others() if takes_anything else MadeTypes({}, {})
    return [*program.made.generalised, *others.generalised]


def _is_carrier(type: Type) -> bool:
    return isinstance(type, NamedType) and type.definition.full_name in _CARRIERS


def _distinct(types: list[Type]) -> list[Type]:
    """Types that differ only in tuple element names are one at run time."""
    return list({runtime_name(type): type for type in types}.values())


def _imports_any(program: Program, *wanted: TypeKind) -> bool:
    return any(map(is_general, program.imported)) and any(
        definition.kind in wanted and _is_concrete(definition.type) for definition in program.table.source_types()
    )


def _declared_subtypes(program: Program, type: NamedType) -> Iterator[NamedType]:
    """A generic one is found only where it hands its type arguments straight to its base."""
    for definition in (type.definition, *program.table.source_types()):
        if len(definition.type_parameters) in (0, len(type.arguments)):
            guess = definition.construct(type.arguments) if definition.type_parameters else definition.type
            is_subtype = _is_concrete(guess) and converts_by_inheritance(guess, type)
            if not is_subtype or _is_misdeclared(program, guess):
                continue
            if satisfies_constraints(definition.type_parameters, guess.arguments, guess.substitution):
                yield guess


def _is_misdeclared(program: Program, type: NamedType) -> bool:
    """No program can make an instance of such a type, as any that tries gets the type's errors."""
    own = (base.definition for base in type.lineage() if base.definition.origin is Origin.USER)
    return any(item.severity is Severity.ERROR for each in own for item in program.table.declaration_diagnostics(each))


def _has_undeclared_subtypes(program: Program, type: NamedType) -> bool:
    """Whether some subtypes are known only to the code that makes them: generic ones, and tuples and enums in a box."""
    if is_user_interface(type) and is_from_dotnet(type):
        return True
    return any(
        ancestor.definition is type.definition
        for definition in program.table.source_types()
        if definition.type_parameters
        for ancestor in (*definition.type.lineage()[1:], *all_interfaces(definition.type))
    )


def _is_concrete(type: NamedType) -> bool:
    is_class = is_plain_class(type) and type.definition.modifiers.isdisjoint(("abstract", "static"))
    return (is_class and all(base.special or not is_api(base) for base in type.lineage())) or type.is_value_type
