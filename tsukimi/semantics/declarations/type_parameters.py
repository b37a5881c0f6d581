"""Declare type parameters and bind their constraints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tree_sitter import Node

from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.objections import first_broken
from tsukimi.semantics.declarations.type_names import resolve_shape
from tsukimi.semantics.symbols import ERROR, NamedType, Special, Type, TypeKind, TypeParameter
from tsukimi.semantics.type_facts import bounds_of
from tsukimi.syntax.nodes import child, child_of_type, children_of_type, identifier, span, text
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import generics as rules

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Scope


def declare_type_parameters(node: Node, file: SourceFile) -> tuple[TypeParameter, ...]:
    """Their keywords are read at once, since the meaning of `T?` in a base list or constraint depends on them."""
    listed = child_of_type(node, "type_parameter_list")
    if listed is None:
        return ()
    parameters = []
    for declared in children_of_type(listed, "type_parameter"):
        name = child(declared, "name")
        parameter = TypeParameter(identifier(name), span(file, name))
        parameter.keywords = frozenset(token.type for token in declared.children if token.type in ("in", "out"))
        parameters.append(parameter)
    for clause in constraint_clauses(node):
        if constrained := _constrained(clause, parameters):
            constrained.keywords |= _keywords(clause)
    return tuple(parameters)


def assume_nullable_value_types(node: Node, parameters: Sequence[TypeParameter]) -> None:
    """An override inherits its constraints, so C# takes its `T?` for `Nullable<T>` unless a clause says otherwise."""
    unconstrained = {parameter.name: parameter for parameter in parameters if not parameter.keywords}
    pending = [child(node, "returns"), child(node, "parameters")]
    for part in pending:  # It grows with the children of each.
        pending += part.named_children
        if part.type == "nullable_type" and (parameter := unconstrained.get(identifier(child(part, "type")))):
            parameter.keywords = frozenset(["struct"])


def constraint_clauses(node: Node) -> list[Node]:
    return children_of_type(node, "type_parameter_constraints_clause")


def _constrained(clause: Node, parameters: Sequence[TypeParameter]) -> TypeParameter | None:
    name = identifier(clause.named_children[0])
    return next((parameter for parameter in parameters if parameter.name == name), None)


def _keyword(constraint: Node) -> str | None:
    if constraint.child_by_field_name("type"):
        return None
    return "new" if child_of_type(constraint, "constructor_constraint") else text(constraint).rstrip("? ")


def _keywords(clause: Node) -> frozenset[str]:
    keywords = map(_keyword, children_of_type(clause, "type_parameter_constraint"))
    return frozenset(keyword for keyword in keywords if keyword and keyword != "notnull")


def bind_constraints(node: Node, parameters: Sequence[TypeParameter], scope: Scope, bag: DiagnosticBag) -> None:
    seen = set()
    for clause in constraint_clauses(node):
        name = clause.named_children[0]
        parameter, where = _constrained(clause, parameters), span(scope.file, name)
        if parameter is None:
            rule = rules.UNKNOWN_TYPE_PARAMETER if parameters else rules.CONSTRAINT_ON_NON_GENERIC
            bag.report(rule, where, name=identifier(name))
        elif parameter in seen:
            bag.report(rules.SECOND_CONSTRAINT_CLAUSE, where, name=parameter.name)
        else:
            seen.add(parameter)
            parameter.keywords |= _keywords(clause)
            bounds = _bind_clause(clause, parameter, scope, bag)
            parameter.constraints = parameter.constraints or bounds


def _bind_clause(clause: Node, parameter: TypeParameter, scope: Scope, bag: DiagnosticBag) -> tuple[Type, ...]:
    bounds: list[Type] = []
    constraints = children_of_type(clause, "type_parameter_constraint")
    for position, constraint in enumerate(constraints):
        keyword, rule, shown = _keyword(constraint), None, text(constraint)
        if keyword == "new":
            if parameter.is_value_type:
                rule = rules.NEW_WITH_STRUCT
            elif position != len(constraints) - 1:
                rule = rules.NEW_NOT_LAST
        elif keyword:
            rule = rules.KEYWORD_NOT_FIRST if position else None
        elif (bound := resolve_shape(child(constraint, "type"), scope, bag)) is not ERROR:
            rule, shown = _objection(parameter, bound, bounds), display(bound)
            bounds += [] if rule else [bound]
        if rule:
            bag.report(rule, span(scope.file, constraint), name=parameter.name, constraint=shown)
    return tuple(bounds)


def _objection(parameter: TypeParameter, bound: Type, earlier: list[Type]) -> Rule | None:
    if bound in earlier:
        return rules.DUPLICATE_CONSTRAINT
    if isinstance(bound, TypeParameter):
        if parameter in (bound, *bounds_of(bound)):
            return rules.CONSTRAINT_CYCLE
        return rules.STRUCT_PARAMETER_AS_CONSTRAINT if bound.is_value_type else None
    if not isinstance(bound, NamedType):
        return rules.INVALID_CONSTRAINT
    if bound.kind is TypeKind.INTERFACE:
        return None
    modifiers = bound.definition.modifiers
    has_kind = parameter.is_value_type or "class" in parameter.keywords
    objections = (
        ("static" in modifiers, rules.STATIC_CONSTRAINT),
        (bound.kind is not TypeKind.CLASS or "sealed" in modifiers, rules.SEALED_CONSTRAINT),
        (bound.special is Special.STRING, rules.SEALED_CONSTRAINT),
        (bound.special in (Special.OBJECT, Special.ARRAY, Special.VALUE_TYPE), rules.SPECIAL_CONSTRAINT),
        (bool(earlier), rules.CLASS_CONSTRAINT_NOT_FIRST),
        (has_kind and bound.special is not Special.ENUM, rules.CLASS_CONSTRAINT_WITH_KEYWORD),
    )
    return first_broken(objections)
