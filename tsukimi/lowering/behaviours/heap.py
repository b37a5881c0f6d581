"""The behaviour's heap variables: its fields, and those that say what it is."""

from tsukimi.ir.externs import array_of
from tsukimi.ir.model import INT64, STRING, HeapVariable, Storage
from tsukimi.lowering.behaviours import abi
from tsukimi.lowering.context import Program, SplitArray, refuse
from tsukimi.lowering.objects import possible_types
from tsukimi.lowering.representation.runtime_names import behaviour_id, behaviour_name
from tsukimi.lowering.representation.type_kinds import is_user_interface
from tsukimi.semantics import member_facts
from tsukimi.semantics.behaviour import StoredField
from tsukimi.semantics.declarations import all_interfaces
from tsukimi.semantics.symbols import Access, ArrayType, NamedType, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_enum, own_lineage
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules.lowering import NAME_NOT_EXPORTABLE
from tsukimi_runtime.values import Array


def declare(program: Program, symbol: str, type: Type, storage: Storage, span: Span) -> list[HeapVariable]:
    """One variable for each leaf. Entry points may share a parameter, as two overloads of one event do."""
    variables = []
    for leaf in program.layouts.leaves(type):
        new = HeapVariable(
            symbol + abi.legal_symbol(leaf.suffix), leaf.type, storage, 0 if is_enum(leaf.source) else None
        )
        variable = program.variables.setdefault(new.name, new)
        if variable is not new and not (storage is variable.storage is Storage.ABI and variable.type is new.type):
            refuse(NAME_NOT_EXPORTABLE, span, name=new.name, reason="another variable has that symbol")
        variables.append(variable)
    return variables


def span_of(program: Program) -> Span:
    return member_facts.span_of(program.behaviour.type.definition)


def declare_fields(program: Program) -> None:
    manifest = program.module.manifest
    for stored in program.behaviour.fields:
        field, type = stored.field, stored.type
        storage = Storage.CONCEALED if stored.concealed else Storage.FIELD
        variables = declare(program, program.names.field(field), type, storage, field.span or span_of(program))
        program.fields[field] = variables
        if field.access is not Access.PRIVATE or not stored.concealed:
            possible_types.note_import(program, type)
        for variable, leaf in zip(variables, program.layouts.leaves(type), strict=True):
            variable.exported, variable.sync = stored.serialized, stored.sync
            wanted = leaf.source
            if stored.serialized and not is_api(wanted) and (is_behaviour(wanted) or is_user_interface(wanted)):
                manifest.behaviour_fields[variable.name] = behaviour_name(wanted)
        if stored.serialized and stored.inspector:
            manifest.inspector[variables[0].name] = stored.inspector


def split_array(program: Program, stored: StoredField, variable: HeapVariable, type: ArrayType) -> SplitArray:
    if variable not in program.split_arrays:
        span, columns = stored.field.span or span_of(program), []
        for member in program.layouts.leaves(type.element):
            symbol = variable.name + abi.legal_symbol(member.suffix)
            columns += declare(program, symbol, member.source.array(), Storage.FIELD, span)
        program.split_arrays[variable] = SplitArray(variable, type, columns)
    return program.split_arrays[variable]


def declare_identity(program: Program) -> None:
    type = program.behaviour.type
    classes = own_lineage(type)[::-1]
    interfaces = user_interfaces(program)
    program.module.manifest.base_names = [behaviour_name(base) for base in (*classes[1:], *interfaces)]
    variables = [
        HeapVariable(abi.TYPE_ID, INT64, Storage.FIELD, behaviour_id(type)),
        HeapVariable(abi.TYPE_NAME, STRING, Storage.FIELD, behaviour_name(type)),
    ]
    if len(classes) > 1 or type.definition in program.project.extended_behaviours:
        variables.append(_id_list(abi.TYPE_IDS, classes))
    if interfaces:
        variables.append(_id_list(abi.INTERFACE_IDS, interfaces))
    program.variables.update((variable.name, variable) for variable in variables)


def user_interfaces(program: Program) -> list[NamedType]:
    return [listed for listed in all_interfaces(program.behaviour.type) if not is_api(listed)]


def _id_list(symbol: str, types: list[NamedType]) -> HeapVariable:
    return HeapVariable(symbol, array_of(INT64), Storage.FIELD, Array(INT64.name, [*map(behaviour_id, types)]))
