"""Each extern of a list that C# can name is callable: a call is generated for it, and must bind to that extern.

The suite takes a sample of the types. Set TSUKIMI_ALL_EXTERNS to take them all.
"""

import os
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from tests.harness import prepare
from tsukimi.api.dotnet_names import DotNetName
from tsukimi.api.extern_list import ExternList, ListedExtern, ListedType
from tsukimi.semantics.declarations import has_body
from tsukimi.semantics.declarations.reserved_names import CONVERSIONS, KEYWORD_TYPES, OPERATOR_TOKENS
from tsukimi.semantics.symbols import Method
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.tree import Body, Call, FieldAccess, New, PropertyAccess
from tsukimi.semantics.walk import descendants

SAMPLE_SIZE: Final = 25
BUILT_IN_OPERATORS: Final = {special.value.replace(".", "") for special in KEYWORD_TYPES.values()}
GENERIC_FORMS: Final = {"T": "global::UnityEngine.Collider", "TArray": "global::UnityEngine.Collider[]"}


def spell(name: DotNetName) -> str:
    return f"global::{name.namespace}.{name.path.replace('+', '.')}".replace("::.", "::") + "[]" * name.array_depth


def spell_udon(udon_type: str, extern_list: ExternList) -> str | None:
    """None for what the language refuses: a generic collection, or an array of a type that is not listed."""
    listed = extern_list.type(udon_type)
    if listed is None:
        return GENERIC_FORMS.get(udon_type)
    has_elements = listed.kind != "ARRAY" or extern_list.type(udon_type.removesuffix("Array"))
    return spell(listed.dotnet_name) if has_elements and not listed.dotnet_name.arguments else None


def statement(name: str, extern: ListedExtern, owner: str, result: str, keyword: str) -> str:
    arguments = [f"{keyword * (each.passing == 'out')} a{at}" for at, each in enumerate(extern.parameters)]
    receiver, listed = owner if extern.is_static else "self", ", ".join(arguments)
    if name == "ctor":
        return f"var r = new {owner}({listed});"
    if name in CONVERSIONS:
        return f"var r = ({result})a0;"
    if name in OPERATOR_TOKENS:
        return f"var r = {' '.join([*arguments[:-1], OPERATOR_TOKENS[name], arguments[-1]])};"
    if name.startswith("get_"):
        return f"var r = {receiver}[{listed}];" if arguments else f"var r = {receiver}.@{name[4:]};"
    if name.startswith("set_"):
        *indices, value = arguments
        return f"{receiver}[{', '.join(indices)}] = {value};" if indices else f"{receiver}.@{name[4:]} = {value};"
    type_argument = f"<{GENERIC_FORMS['T']}>" if extern.result in GENERIC_FORMS else ""
    return f"{receiver}.@{name}{type_argument}({listed});"


def callers(listed: ListedType, extern_list: ExternList) -> Iterator[tuple[str, str]]:
    """For each extern, its signature and the text of a method after its name: two, if it may take `out` or `ref`."""
    owner = spell(listed.dotnet_name)
    for name in listed.extern_names():
        if name.startswith("op_") and listed.name in BUILT_IN_OPERATORS:
            continue
        for extern in listed.externs(name):
            # An operator may be listed only under a class that inherits it.
            inherited = set(listed.bases) - {"SystemObject"} if name.startswith("op_") else ()
            types = [
                owner if each.type in inherited else spell_udon(each.type, extern_list) for each in extern.parameters
            ]
            result = spell_udon(extern.result or "SystemVoid", extern_list)
            if result and all(types) and GENERIC_FORMS.keys().isdisjoint(each.type for each in extern.parameters):
                parameters = [f"{type} a{at}" for at, type in enumerate(types)]
                parameters += [] if extern.is_static else [f"{owner} self"]
                for body in dict.fromkeys(statement(name, extern, owner, result, each) for each in ("out", "ref")):
                    yield extern.signature, f"({', '.join(parameters)}) {{ {body} }}"


def reaches(signature: str, body: Body, table: SymbolTable) -> bool:
    """Whether the body uses the extern, the same one under a base type, or what the compiler puts in its place."""
    for node in descendants(body.block):
        match node:
            case Call(target=target) | New(constructor=target) if target:
                uses = [(target.method, False)]
            case FieldAccess():
                uses = [(node.field, False), (node.field, True)]
            case PropertyAccess(property=property):
                uses = [(accessor, False) for accessor in (property.getter, property.setter) if accessor]
            case _:
                continue
        receiver = getattr(node, "receiver", None)
        for member, write in uses:
            found = table.extern_for(member, receiver and receiver.type, write) or ""
            if has_body(member) or table.is_intrinsic(member) or found.endswith(signature.partition(".")[2]):
                return True
    is_constant = not any(isinstance(node, FieldAccess | PropertyAccess) for node in descendants(body.block))
    return is_constant and ".__get_" in signature


def test_every_nameable_extern_is_callable(extern_list_path: Path) -> None:
    extern_list = ExternList.load(extern_list_path)
    names = sorted(name for paths in extern_list.namespaces.values() for name in paths.values())
    types = [listed for name in names if (listed := extern_list.type(name)) and listed.signatures]
    if not os.environ.get("TSUKIMI_ALL_EXTERNS"):
        types = random.Random(1).sample(types, SAMPLE_SIZE)
    calls = [call for listed in types for call in callers(listed, extern_list)]
    methods = "\n".join(f"static void M{at}{text}" for at, (_, text) in enumerate(calls))
    compilation = prepare({"Calls.cs": f"static class Calls {{\n{methods}\n}}"}, api=extern_list_path)
    table, model = compilation.table, compilation.checker.model
    [holder] = table.source_types()
    failures, called = {}, set()
    for (signature, _), method in zip(calls, holder.source.all_members(), strict=True):
        assert isinstance(method, Method)
        errors = [
            item
            for item in (*table.signature_diagnostics(method), *model.diagnostics(method))
            if item.severity == "error"
        ]
        body = model.body(method)
        if not errors and body and reaches(signature, body, table):
            called.add(signature)
        else:
            failures[signature] = errors[0].message if errors else "another extern is called"
    uncallable = [f"{signature}: {reason}" for signature, reason in failures.items() if signature not in called]
    assert not uncallable, f"{len(called)} are callable, but not these:\n" + "\n".join(uncallable)
    assert len(called) > 500
