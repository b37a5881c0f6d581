"""The bundled declarations resolve, and agree with the SDK's extern list."""

from collections.abc import Iterator
from pathlib import Path

import pytest

from tsukimi.api.bundled import bundled_types
from tsukimi.api.extern_list import ExternList
from tsukimi.semantics.declarations import display, has_body, udon_name
from tsukimi.semantics.declarations.known_attributes import marks
from tsukimi.semantics.declarations.udon_names import extern_owner, signature_name
from tsukimi.semantics.declarations.validation.duplicates import check_duplicates
from tsukimi.semantics.declarations.written import written
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import Field, Member, Method, Origin, TypeDefinition, TypeKind
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.tree import Invalid
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.formats import as_msbuild


@pytest.fixture(scope="module")
def table() -> SymbolTable:
    return SymbolTable([])


@pytest.fixture(scope="module")
def extern_list(extern_list_path: Path) -> ExternList:
    return ExternList.load(extern_list_path)


def definitions(table: SymbolTable) -> list[TypeDefinition]:
    found: list[TypeDefinition] = []
    for namespace, types in bundled_types().items():
        for bundled in (each for namesakes in types.values() for each in namesakes):
            type = table.find_type(f"{namespace}.{bundled.name}", bundled.arity)
            assert type, f"{namespace}.{bundled.name} is indexed, but does not parse"
            found += written(type.definition).with_nested()
    return list(dict.fromkeys(found))


def types_with_externs(table: SymbolTable) -> list[TypeDefinition]:
    return [
        definition
        for definition in definitions(table)
        if definition.origin is Origin.API
        and not definition.full_name.startswith(("Tsukimi.Internal", "Tsukimi.Mimic"))
        and not any(ancestor.definition.full_name == "System.Attribute" for ancestor in definition.type.lineage())
    ]


def uses(member: Member) -> Iterator[tuple[Field | Method, bool]]:
    """Each way in which a member needs an extern: whether it is written."""
    if isinstance(member, Method) and not has_body(member):
        yield member, False
    elif isinstance(member, Field) and "const" not in member.modifiers:
        yield member, False
        if "readonly" not in member.modifiers:
            yield member, True


def test_every_name_resolves(table: SymbolTable) -> None:
    faults = []
    for definition in definitions(table):
        source = written(definition)
        source.header()
        source.all_members()
        faults += source.bag.items + [item for items in source.signature_faults.values() for item in items]
        faults += table.declaration_diagnostics(definition)
    assert not faults, as_msbuild(faults)


def test_every_body_and_default_value_binds(table: SymbolTable) -> None:
    model = SemanticModel(table)
    members = [member for definition in definitions(table) for member in definition.source.all_members()]
    faults = [item for member in members if isinstance(member, Field | Method) for item in model.diagnostics(member)]
    assert not faults, as_msbuild(faults)
    parameters = [each for member in members if isinstance(member, Method) for each in member.parameters]
    defaults = {each: model.default_value(each) for each in parameters if each.is_optional}
    assert not [parameter.name for parameter, value in defaults.items() if isinstance(value, Invalid)]


def test_no_member_is_declared_twice(table: SymbolTable) -> None:
    bag = DiagnosticBag()
    for definition in definitions(table):
        check_duplicates(written(definition), bag)
    assert not bag.items, as_msbuild(bag.items)


def test_no_type_is_declared_twice() -> None:
    for namespace, types in bundled_types().items():
        for name, namesakes in types.items():
            assert len({each.arity for each in namesakes}) == len(namesakes), f"{namespace}.{name}"


def test_a_member_is_hidden_exactly_if_the_list_lacks_it(table: SymbolTable, extern_list: ExternList) -> None:
    wrong = []
    for definition in types_with_externs(table):
        for declared in definition.source.all_members():
            for member, write in () if table.is_intrinsic(declared) else uses(declared):
                signature = table.exposure.signature(member, write)
                is_listed = signature in extern_list
                if is_listed != (table.extern_for(member, None, write) is not None):
                    wrong.append(f"{signature} is {'listed but hidden' if is_listed else 'not listed'}")
    assert not wrong, "\n".join(wrong)


def test_a_member_is_static_exactly_if_its_extern_is(table: SymbolTable, extern_list: ExternList) -> None:
    wrong = []
    for definition in types_with_externs(table):
        if listed := extern_list.type(extern_owner(definition)):
            static = {each.signature: each.is_static for name in listed.extern_names() for each in listed.externs(name)}
            for declared in definition.source.all_members():
                for member, write in uses(declared):
                    signature = table.extern_for(member, None, write)
                    if member.name != ".ctor" and static.get(signature or "", member.is_static) != member.is_static:
                        wrong.append(display(member))
    assert not wrong, "\n".join(wrong)


def test_types_agree_with_the_list(table: SymbolTable, extern_list: ExternList) -> None:
    with_list = SymbolTable([], extern_list)
    kinds = {"OBJECT": TypeKind.CLASS, "PRIMITIVE": TypeKind.STRUCT}
    wrong = []
    for definition in types_with_externs(table):
        type = definition.type
        if definition.type_parameters or "static" in definition.modifiers or type.is_behaviour:
            continue
        listed = extern_list.type(udon_name(type))
        if listed and listed.kind != "ARRAY":
            if "Hidden" in marks(definition):
                wrong.append(f"{definition.full_name} is listed but hidden")
            if definition.kind is not (kinds.get(listed.kind) or TypeKind[listed.kind]):
                wrong.append(f"{definition.full_name} is listed as {listed.kind}")
        twin = with_list.find_type(definition.full_name)
        assert twin
        if table.is_exposed(type) and table.has_array_externs(type) != with_list.has_array_externs(twin):
            mark = "[HasArray]" if definition.kind is TypeKind.ENUM else "[NoArray]"
            wrong.append(f"{definition.full_name}: add or remove {mark}")
    assert not wrong, "\n".join(wrong)


def test_enum_values_agree_with_the_list(table: SymbolTable, extern_list: ExternList) -> None:
    model = SemanticModel(table)
    compared = 0
    for definition in types_with_externs(table):
        if definition.kind is TypeKind.ENUM and (listed := extern_list.type(udon_name(definition.type))):
            fields = [member for member in definition.source.all_members() if isinstance(member, Field)]
            declared = {field.name: literal.value for field in fields if (literal := model.constant(field))}
            assert len(declared) == len(fields), definition.full_name
            shared = declared.keys() & listed.enum_values.keys()
            assert {name: declared[name] for name in shared} == {name: listed.enum_values[name] for name in shared}
            # The list has only one name for each value.
            assert set(declared.values()) <= set(listed.enum_values.values()), definition.full_name
            compared += len(shared)
    assert compared > 500


def test_events_agree_with_the_list(table: SymbolTable, extern_list: ExternList) -> None:
    for name in table.events.names():
        event = table.event(name)
        assert event
        if listed := extern_list.events.get(name):
            assert (event.entry, event.symbols) == (listed.entry, tuple(symbol for symbol, _ in listed.parameters))
            assert list(map(signature_name, event.types)) == [type for _, type in listed.parameters]
