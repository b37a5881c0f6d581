"""Apply every rule of declarations to one type."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tree_sitter import Node

from tsukimi.semantics.declarations.constraints import check_well_formed
from tsukimi.semantics.declarations.parts import ACCESS_MODIFIERS
from tsukimi.semantics.declarations.type_names import resolve_shape
from tsukimi.semantics.declarations.type_parameters import constraint_clauses, declare_type_parameters
from tsukimi.semantics.declarations.validation.attribute_use import check_attributes
from tsukimi.semantics.declarations.validation.duplicates import check_duplicates
from tsukimi.semantics.declarations.validation.findings import check_as_accessible, report, report_first
from tsukimi.semantics.declarations.validation.members import check_member
from tsukimi.semantics.declarations.validation.modifiers import check_protected, check_written_modifiers
from tsukimi.semantics.declarations.validation.overrides import check_completeness, check_inheritance
from tsukimi.semantics.declarations.validation.records import check_record
from tsukimi.semantics.declarations.validation.signatures import check_supported_modifiers, check_type_parameters
from tsukimi.semantics.declarations.validation.usings import check_usings
from tsukimi.semantics.declarations.validation.variance import check_variance
from tsukimi.semantics.declarations.written import WrittenType, written
from tsukimi.semantics.member_facts import span_of
from tsukimi.semantics.symbols import (
    Field,
    Member,
    Method,
    Property,
    Type,
    TypeDefinition,
    TypeKind,
)
from tsukimi.syntax.nodes import child_of_type, children_of_type, identifier, modifiers_of, span, text
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.model import Diagnostic
from tsukimi_diagnostics.rules import declarations as rules
from tsukimi_diagnostics.rules import generics, inheritance
from tsukimi_diagnostics.rules.unsupported import DELEGATE_NOT_SUPPORTED, UNSUPPORTED_FORM

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Scope


def validate_type(definition: TypeDefinition) -> list[Diagnostic]:
    source = written(definition)
    source.header()
    bag = DiagnosticBag()
    bag.items += source.bag.items
    has_known_bases = not bag.items
    if definition.outer is None:
        for file in dict.fromkeys(part.scope.file for part in source.parts):
            check_usings(file, source.table, bag)
    if definition.kind is TypeKind.DELEGATE:
        bag.report(DELEGATE_NOT_SUPPORTED, span_of(definition), form="a delegate type")
        return bag.items
    _check_parts(source, bag)
    _check_header(definition, bag)
    check_attributes(definition, bag)
    check_duplicates(source, bag)
    faulty = _check_members(source, bag, has_known_bases=has_known_bases)
    if has_known_bases:
        check_completeness(definition, faulty, bag)
    if "record" in definition.modifiers:
        check_record(source, bag)
    elif definition.kind is TypeKind.INTERFACE:
        check_variance(definition, bag)
    elif definition.kind is TypeKind.STRUCT:
        source.table.struct_layouts.check(definition, bag)
    return sorted(set(bag.items))


def validate_signature(member: Member) -> list[Diagnostic]:
    if isinstance(member, Method):
        member = member.accessor_of or member
    elif isinstance(member, Field):
        member = member.backs or member
    source = written(member.owner)
    bag = DiagnosticBag()
    bag.items += source.signature_faults.get(member, ())
    check_supported_modifiers(member, bag)
    return bag.items


def _check_members(source: WrittenType, bag: DiagnosticBag, *, has_known_bases: bool) -> set[str]:
    """Returns the names of those that have a mistake."""
    faulty = set()
    for entry in source.entries:
        member, count = source.symbol(entry), len(bag.items)
        if check_member(entry, member, bag) and has_known_bases and isinstance(member, Method | Property):
            check_inheritance(member, bag)
        if len(bag.items) > count or member in source.signature_faults:
            faulty.add(member.name)
        if "partial" in member.modifiers:  # The part without a body is no member, and so is never reached.
            bag.items += source.signature_faults.get(member, ())
        check_attributes(member, bag)
    return faulty


def _check_parts(source: WrittenType, bag: DiagnosticBag) -> None:
    definition = source.definition
    accesses, constraints = set(), set()
    shape = [(each.name, each.keywords & {"in", "out"}) for each in definition.own_type_parameters]
    for node, scope in source.parts:
        check_written_modifiers(node, definition.outer, scope.file, bag)
        _check_forms(node, scope.file, bag)
        accesses.add(ACCESS_MODIFIERS.intersection(modifiers_of(node)))
        constraints.add(_constraints_of(node, scope))
        if [(each.name, each.keywords & {"in", "out"}) for each in declare_type_parameters(node, scope.file)] != shape:
            report(bag, generics.PARTS_DIFFER_IN_TYPE_PARAMETERS, definition, type=definition)
    if len(accesses - {frozenset()}) > 1:
        report(bag, rules.PARTS_DIFFER_IN_ACCESS, definition, type=definition)
    if len(constraints - {frozenset()}) > 1:
        report(bag, generics.PARTS_DIFFER_IN_CONSTRAINTS, definition, type=definition)


def _constraints_of(node: Node, scope: Scope) -> frozenset[tuple[str, Type | str]]:
    """What one part asks of each type parameter, however it spells and orders that."""
    found: set[tuple[str, Type | str]] = set()
    for clause in constraint_clauses(node):
        for constraint in children_of_type(clause, "type_parameter_constraint"):
            bound = constraint.child_by_field_name("type")
            meaning = resolve_shape(bound, scope, DiagnosticBag()) if bound else text(constraint).replace(" ", "")
            found.add((identifier(clause.named_children[0]), meaning))
    return frozenset(found)


def _check_forms(node: Node, file: SourceFile, bag: DiagnosticBag) -> None:
    base_list, body = child_of_type(node, "base_list"), node.child_by_field_name("body")
    if base_list and not child_of_type(node, "parameter_list"):
        for arguments in base_list.named_children:
            if arguments.type in ("primary_constructor_base_type", "argument_list"):
                bag.report(inheritance.BASE_ARGUMENTS, span(file, arguments))
    if keyword := child_of_type(node, "ref"):
        bag.report(UNSUPPORTED_FORM, span(file, keyword), form="a `ref struct`", instead="remove `ref`")
    for finaliser in children_of_type(body, "destructor_declaration") if body else ():
        instead = "release what it holds in a method of your own, or in OnDestroy"
        bag.report(UNSUPPORTED_FORM, span(file, finaliser), form="a finaliser", instead=instead)


def _check_header(definition: TypeDefinition, bag: DiagnosticBag) -> None:
    modifiers, own = definition.modifiers, definition.type
    is_class = definition.kind is TypeKind.CLASS
    is_namespace = definition.source.table.namespaces.is_user_namespace(definition.namespace, definition.name)
    objections = (
        (is_namespace and not definition.outer and not definition.arity, rules.TYPE_NAMED_AS_NAMESPACE),
        (not definition.outer and modifiers & {"private", "protected"}, rules.PRIVATE_IN_NAMESPACE),
        (is_class and "abstract" in modifiers and modifiers & {"sealed", "static"}, rules.ABSTRACT_SEALED_CLASS),
        (is_class and modifiers >= {"static", "sealed"}, rules.STATIC_SEALED_CLASS),
    )
    if not report_first(bag, objections, definition) and definition.outer:
        check_protected(definition, definition.outer, bag)
    check_supported_modifiers(definition, bag)
    check_type_parameters(definition.own_type_parameters, definition, bag)
    if own.base:
        check_well_formed(own.base, span_of(definition), bag)
        check_as_accessible(own.base, definition, inheritance.LESS_ACCESSIBLE_BASE, bag)
    for interface in own.interfaces:
        check_well_formed(interface, span_of(definition), bag)
        if definition.kind is TypeKind.INTERFACE:
            check_as_accessible(interface, definition, inheritance.LESS_ACCESSIBLE_INTERFACE, bag)
