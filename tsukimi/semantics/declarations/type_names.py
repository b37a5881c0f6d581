"""Resolve the name of a type or namespace, and report one that means nothing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final, NamedTuple, TypeAlias

from tree_sitter import Node

from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.name_hints import general_hint, unknown_name_hint
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.reserved_names import KEYWORD_TYPES
from tsukimi.semantics.spelling import spelling_hint
from tsukimi.semantics.symbols import (
    ERROR,
    NamedType,
    Namespace,
    Origin,
    Special,
    TupleType,
    Type,
    TypeDefinition,
    TypeKind,
    TypeParameter,
)
from tsukimi.semantics.type_facts import is_plain_value_type
from tsukimi.syntax.nodes import child, child_of_type, children_of_type, identifier, span, text
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi.syntax.tuple_names import check_element_name
from tsukimi_diagnostics.rules import type_names as rules
from tsukimi_diagnostics.rules.unsupported import TYPE_NOT_EXPOSED, UNSUPPORTED_FORM

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Alias, Scope

# An unknown name is sought again with each of these numbers of type arguments, in case the number is the mistake.
_ARITIES: Final = range(9)
_LONGEST_VALUE_TUPLE: Final = 7  # The eighth type argument of a ValueTuple holds the rest.


class TypeName(NamedTuple):
    """A type that has been found, and still needs arguments for its own type parameters."""

    definition: TypeDefinition
    outer_arguments: tuple[Type, ...] = ()


TypeMeaning: TypeAlias = "Namespace | TypeParameter | TypeName | Alias"


def resolve_shape(node: Node, scope: Scope, bag: DiagnosticBag) -> Type:
    """The type that a node spells, with no regard to constraints or to what Udon exposes."""
    match node.type:
        case "array_type":
            return _array(node, scope, bag)
        case "nullable_type":
            return _nullable(node, scope, bag)
        case "tuple_type":
            return _tuple(node, scope, bag)
        case "ref_type" | "scoped_type":
            return resolve_shape(child(node, "type"), scope, bag)
        case "pointer_type" | "function_pointer_type":
            instead = "use an array and an index, or a `ref` parameter"
            bag.report(UNSUPPORTED_FORM, span(scope.file, node), form="a pointer type", instead=instead)
            return ERROR
    found = resolve_name(node, scope, bag)
    if isinstance(found, Namespace):
        bag.report(rules.NAMESPACE_AS_TYPE, span(scope.file, node), name=display(found))
        return ERROR
    return found


def resolve_name(node: Node, scope: Scope, bag: DiagnosticBag) -> Namespace | Type:
    kind = node.type
    if kind == "predefined_type" and (special := KEYWORD_TYPES.get(text(node))):
        return scope.table.special(special)
    if kind in ("identifier", "generic_name", "predefined_type", "implicit_type"):
        name, arguments = _split(node, scope, bag)
        where = span(scope.file, node)
        return lookup_type(name, arguments or (), where, scope, bag) or _unknown(name, arguments, where, scope, bag)
    if kind == "qualified_name":
        return _qualified(resolve_name(child(node, "qualifier"), scope, bag), child(node, "name"), scope, bag)
    if kind == "alias_qualified_name":
        return _qualified(_alias_qualifier(child(node, "alias"), scope, bag), child(node, "name"), scope, bag)
    if kind.endswith("_type"):
        return resolve_shape(node, scope, bag)
    bag.report(rules.TYPE_EXPECTED, span(scope.file, node))
    return ERROR


def lookup_type(
    name: str, arguments: tuple[Type | None, ...], where: Span, scope: Scope, bag: DiagnosticBag
) -> Namespace | Type | None:
    """What a simple name means as a type or namespace. None, with nothing reported, if it means neither."""
    found = scope.lookup(name, len(arguments))
    if not found:
        return None
    first = found[0]
    if isinstance(first, Namespace | TypeParameter):
        return first
    if not isinstance(first, TypeName):
        target = first.target()
        bag.items += first.bag.items
        return target
    if len(found) > 1:
        names = [each for each in found if isinstance(each, TypeName)]
        names = [each for each in names if is_accessible(each.definition, scope.viewer)] or names[:1]
        first = names[0]
        if len(names) > 1:
            # The hint offers the first, and world code nearly always means Unity's Random or Object, not .NET's.
            one, other = sorted((each.definition.full_name for each in names), key=_is_in_system)[:2]
            bag.report(rules.AMBIGUOUS_NAME, where, name=name, first=one, second=other)
            return ERROR
    return _construct_accessible(first, arguments, where, scope, bag)


def _is_in_system(full_name: str) -> bool:
    return full_name.startswith("System.")


def lookup_member_type(
    container: Namespace | Type,
    name: str,
    arguments: tuple[Type | None, ...],
    where: Span,
    scope: Scope,
    bag: DiagnosticBag,
) -> Namespace | Type | None:
    """Like `lookup_type`, for a name that follows a dot."""
    index, file = scope.table.namespaces, scope.imports.file
    if isinstance(container, Namespace) and not arguments and (inner := index.child(container, name, file)):
        return inner
    found = _member_type(container, name, len(arguments), scope)
    return _construct_accessible(found, arguments, where, scope, bag) if found else None


def nested_types(type: NamedType, name: str, arity: int, viewer: TypeDefinition | None) -> list[TypeName]:
    """The nearest accessible type of this name that `type` declares or inherits, if there is one."""
    return [each for each in _nested_candidates(type, name, arity) if is_accessible(each.definition, viewer)][:1]


def _nested_candidates(type: NamedType, name: str, arity: int) -> list[TypeName]:
    def declared_by(holders: Iterable[NamedType]) -> list[TypeName]:
        return [
            TypeName(nested, holder.arguments)
            for holder in holders
            for nested in holder.definition.source.nested(name)
            if nested.arity == arity
        ]

    # The base list is left alone when possible, since this may be a step in resolving it.
    return declared_by([type]) or declared_by(type.interfaces if type.kind is TypeKind.INTERFACE else type.lineage())


def _member_type(container: Namespace | Type, name: str, arity: int, scope: Scope) -> TypeName | None:
    if isinstance(container, Namespace):
        definition = scope.table.namespaces.type(container, name, arity, scope.imports.file)
        return TypeName(definition) if definition else None
    if isinstance(container, NamedType):
        found = nested_types(container, name, arity, scope.viewer) or _nested_candidates(container, name, arity)
        return found[0] if found else None
    return None


def _construct_accessible(
    found: TypeName, arguments: tuple[Type | None, ...], where: Span, scope: Scope, bag: DiagnosticBag
) -> Type:
    if not is_accessible(found.definition, scope.viewer):
        bag.report(rules.INACCESSIBLE_TYPE, where, type=display(found.definition))
        return ERROR
    if found.definition.special is Special.VOID:
        bag.report(rules.VOID_BY_NAME, where)
        return ERROR
    return _construct(found, arguments)


def _construct(found: TypeName, arguments: tuple[Type | None, ...]) -> Type:
    """An argument that is left out, as in `typeof(List<>)`, stands for the type parameter."""
    definition = found.definition
    if not arguments:
        return definition.construct(found.outer_arguments)
    given = tuple(argument or own for argument, own in zip(arguments, definition.own_type_parameters, strict=True))
    if ERROR in given:
        return ERROR
    if definition.origin is Origin.API:
        if definition.full_name == "System.Nullable" and is_plain_value_type(given[0]):
            return given[0].nullable()
        if definition.full_name == "System.ValueTuple" and 1 < len(given) <= _LONGEST_VALUE_TUPLE:
            return TupleType.of(given)
    return definition.construct((*found.outer_arguments, *given))


def _split(node: Node, scope: Scope, bag: DiagnosticBag) -> tuple[str, tuple[Type | None, ...]]:
    listed = child_of_type(node, "type_argument_list") if node.type == "generic_name" else None
    if listed is None:
        return identifier(node), ()
    name = identifier(node.children[0])
    if listed.named_children:
        return name, tuple(resolve_shape(argument, scope, bag) for argument in listed.named_children)
    user = node.parent
    while user and user.type in ("qualified_name", "alias_qualified_name"):
        user = user.parent
    arity = len(children_of_type(listed, ",")) + 1
    if user and user.type == "typeof_expression":
        return name, (None,) * arity
    bag.report(rules.UNBOUND_GENERIC, span(scope.file, node), name=name)
    return name, (ERROR,) * arity


def _alias_qualifier(node: Node, scope: Scope, bag: DiagnosticBag) -> Namespace | Type:
    name = identifier(node)
    if name == "global":
        return scope.table.namespaces.root
    for level in scope.imports.outwards():
        if name in level.aliases and isinstance(target := level.aliases[name].target(), Namespace):
            return target
    bag.report(rules.UNKNOWN_ALIAS, span(scope.file, node), name=name)
    return ERROR


def _qualified(container: Namespace | Type, node: Node, scope: Scope, bag: DiagnosticBag) -> Namespace | Type:
    if container is ERROR:
        return ERROR
    name, arguments = _split(node, scope, bag)
    where = span(scope.file, node)
    if found := lookup_member_type(container, name, arguments, where, scope, bag):
        return found
    other = next(filter(None, (_member_type(container, name, arity, scope) for arity in _ARITIES)), None)
    if other:
        _report_arity(other.definition, where, bag)
    elif isinstance(container, Namespace):
        hint = spelling_hint(name, scope.table.namespaces.names_in(container)) or general_hint(scope)
        bag.report(rules.UNKNOWN_IN_NAMESPACE, where, name=name, container=display(container), instead=hint)
    else:
        source = container.definition.source if isinstance(container, NamedType) else None
        names = [each for each in source.names() if source.nested(each)] if source else []
        hint = spelling_hint(name, names) or general_hint(scope)
        bag.report(rules.UNKNOWN_IN_TYPE, where, name=name, container=display(container), instead=hint)
    return ERROR


def _unknown(name: str, arguments: Sequence[Type | None], where: Span, scope: Scope, bag: DiagnosticBag) -> Type:
    others = [each for arity in _ARITIES for each in scope.lookup(name, arity) if isinstance(each, TypeName)]
    others += [
        each for outer in scope.enclosing_types() for each in _nested_candidates(outer.type, name, len(arguments))
    ]
    if others and others[-1].definition.arity == len(arguments):
        bag.report(rules.INACCESSIBLE_TYPE, where, type=display(others[-1].definition))
    elif others:
        _report_arity(others[0].definition, where, bag)
    elif arguments and any(isinstance(each, TypeParameter) for each in scope.lookup(name)):
        bag.report(rules.TYPE_PARAMETER_WITH_ARGUMENTS, where, name=name)
    elif name == "dynamic":
        bag.report(TYPE_NOT_EXPOSED, where, type=name, instead="use the value's own type, or `object` and a cast")
    elif name in ("nint", "nuint"):
        bag.report(TYPE_NOT_EXPOSED, where, type=name, instead="use `int` or `long`")
    elif name == "var":
        bag.report(rules.MISPLACED_VAR, where)
    else:
        bag.report(rules.UNKNOWN_TYPE, where, name=name, instead=unknown_name_hint(name, scope))
    return ERROR


def _report_arity(definition: TypeDefinition, where: Span, bag: DiagnosticBag) -> None:
    rule = rules.WRONG_ARITY if definition.arity else rules.NOT_GENERIC
    bag.report(rule, where, type=display(definition), count=definition.arity)


def _array(node: Node, scope: Scope, bag: DiagnosticBag) -> Type:
    """The leftmost brackets are the outermost array: `int[][,]` is a row of matrices."""
    ranks = []
    element = node
    while element.type == "array_type":
        ranks.append(len(children_of_type(child(element, "rank"), ",")) + 1)
        element = child(element, "type")
    type = resolve_shape(element, scope, bag)
    for rank in ranks if type is not ERROR else ():
        type = type.array(rank)
    return type


def _nullable(node: Node, scope: Scope, bag: DiagnosticBag) -> Type:
    """On anything but a value type, `?` is only an annotation."""
    underlying = resolve_shape(child(node, "type"), scope, bag)
    return underlying.nullable() if is_plain_value_type(underlying) else underlying


def _tuple(node: Node, scope: Scope, bag: DiagnosticBag) -> Type:
    elements = children_of_type(node, "tuple_element")
    types = [resolve_shape(child(element, "type"), scope, bag) for element in elements]
    names: list[str | None] = []
    for element in elements:
        name = None
        if written := element.child_by_field_name("name"):
            name = identifier(written)
            check_element_name(name, names, span(scope.file, written), bag)
        names.append(name)
    return ERROR if ERROR in types or not types else TupleType.of(types, names)
