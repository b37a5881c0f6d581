"""Bind a type's base list. The result never has a cycle: the base that would close one is reported and dropped."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.objections import first_broken
from tsukimi.semantics.declarations.type_names import resolve_shape
from tsukimi.semantics.symbols import (
    ERROR,
    Header,
    NamedType,
    Origin,
    Special,
    Type,
    TypeDefinition,
    TypeKind,
    TypeParameter,
)
from tsukimi.semantics.type_facts import INTEGER_RANGES
from tsukimi.syntax.nodes import child, child_of_type, span
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import inheritance as rules

if TYPE_CHECKING:
    from tsukimi.semantics.table import SymbolTable

_ENUM_BASES: Final = frozenset(INTEGER_RANGES) - {Special.CHAR}
_DEFAULT_BASES: Final = {TypeKind.STRUCT: Special.VALUE_TYPE, TypeKind.ENUM: Special.ENUM}


def default_base(definition: TypeDefinition, table: SymbolTable) -> NamedType | None:
    if definition.kind is TypeKind.INTERFACE or definition.special is Special.OBJECT:
        return None
    return table.special(_DEFAULT_BASES.get(definition.kind, Special.OBJECT))


def bind_header(definition: TypeDefinition, bag: DiagnosticBag) -> Header:
    table = definition.declarations[0].scope.table
    parts = _base_lists(definition, bag)
    if definition.kind is TypeKind.ENUM:
        underlying = table.special(Special.INT32)
        for position, (type, where) in enumerate(parts[0]):
            if isinstance(type, NamedType) and type.special in _ENUM_BASES and not position:
                underlying = type
            elif type is not ERROR:
                bag.report(rules.BAD_ENUM_BASE, where, base=display(type))
        return Header(default_base(definition, table), underlying=underlying)

    base = None
    interfaces: list[NamedType] = []
    for listed in parts:
        for position, (type, where) in enumerate(listed):
            if type is ERROR:
                continue
            earlier = [each for each, _ in listed[:position]]
            if rule := _objection(definition, type, earlier, base):
                bag.report(rule, where, type=display(definition), base=display(type))
            elif isinstance(type, NamedType) and type.kind is TypeKind.INTERFACE:
                interfaces.append(type)
            elif isinstance(type, NamedType):
                base = type
    if "record" in definition.modifiers and (equatable := table.find_type("System.IEquatable", 1)):
        interfaces.append(equatable.definition.construct((definition.type,)))
    is_unresolved = any(type is ERROR for listed in parts for type, _ in listed[:1])
    lacks_base = definition.kind is TypeKind.CLASS and is_unresolved and not base
    return Header(base or default_base(definition, table), tuple(dict.fromkeys(interfaces)), lacks_base=lacks_base)


def _base_lists(definition: TypeDefinition, bag: DiagnosticBag) -> list[list[tuple[Type, Span]]]:
    parts = []
    for node, inside in definition.declarations:
        listed = []
        if base_list := child_of_type(node, "base_list"):
            scope = inside.for_base_list()
            for entry in base_list.named_children:
                named = child(entry, "type") if entry.type == "primary_constructor_base_type" else entry
                if entry.type != "argument_list":
                    listed.append((resolve_shape(named, scope, bag), span(scope.file, named)))
        parts.append(listed)
    return parts


def _objection(definition: TypeDefinition, type: Type, earlier: list[Type], base: NamedType | None) -> Rule | None:
    if definition.origin is Origin.API:
        return None
    if not isinstance(type, NamedType):
        return rules.TYPE_PARAMETER_AS_BASE if isinstance(type, TypeParameter) else rules.INVALID_BASE
    is_static = "static" in definition.modifiers
    if type.kind is TypeKind.INTERFACE:
        if type in earlier:
            return rules.DUPLICATE_INTERFACE
        if definition.kind is TypeKind.INTERFACE and _depends_on(type.definition, definition):
            return rules.INTERFACE_CYCLE
        return rules.STATIC_CLASS_WITH_INTERFACE if is_static else None
    if definition.kind is not TypeKind.CLASS:
        return rules.NOT_AN_INTERFACE
    if earlier:
        return rules.SECOND_BASE_CLASS if base in earlier else rules.BASE_CLASS_NOT_FIRST
    if base:
        return rules.PARTS_DIFFER_IN_BASE if base is not type else None
    if type.special is Special.OBJECT:
        return None
    modifiers = type.definition.modifiers
    objections = (
        (is_static, rules.STATIC_CLASS_WITH_BASE),
        ("static" in modifiers, rules.STATIC_BASE),
        (type.kind is not TypeKind.CLASS or "sealed" in modifiers or type.special is Special.STRING, rules.SEALED_BASE),
        (type.special in (Special.ARRAY, Special.ENUM, Special.VALUE_TYPE), rules.SPECIAL_BASE),
        (_depends_on(type.definition, definition), rules.BASE_CYCLE),
        ("record" in definition.modifiers - modifiers, rules.RECORD_WITH_CLASS_BASE),
        ("record" in modifiers - definition.modifiers, rules.CLASS_WITH_RECORD_BASE),
    )
    return first_broken(objections)


def _depends_on(start: TypeDefinition, goal: TypeDefinition) -> bool:
    """A class depends on its base class and its outer type, and an interface on the interfaces that it extends."""
    pending, seen = [start], {start}
    while pending:
        definition = pending.pop()
        if definition is goal:
            return True
        if definition.origin is not Origin.API:
            header = definition.source.header()
            bases = header.interfaces if definition.kind is TypeKind.INTERFACE else filter(None, [header.base])
            for needed in (*(base.definition for base in bases), definition.outer):
                if needed and needed not in seen:
                    seen.add(needed)
                    pending.append(needed)
    return False
