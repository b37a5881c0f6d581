"""Make the symbol of a field, method, property, constructor or operator from its syntax.

Only faults in the types that a signature names are reported here. The rules of declarations are in `validation`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from tree_sitter import Node

from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.overriding import explicitly_implemented, hidden_member, same_signature, seen_from
from tsukimi.semantics.declarations.parts import (
    ACCESS_MODIFIERS,
    REF_KINDS,
    access_of,
    body_node,
    is_iterator,
    parameter_parts,
    ref_kind_of,
    value_after_equals,
)
from tsukimi.semantics.declarations.reserved_names import BINARY_OPERATORS, INDEXER, UNARY_OPERATORS
from tsukimi.semantics.declarations.type_names import resolve_shape
from tsukimi.semantics.declarations.type_parameters import (
    assume_nullable_value_types,
    bind_constraints,
    declare_type_parameters,
)
from tsukimi.semantics.declarations.type_use import check_usable
from tsukimi.semantics.member_facts import OBJECT_METHODS
from tsukimi.semantics.symbols import (
    ERROR,
    Access,
    Declaration,
    Field,
    Member,
    Method,
    MethodKind,
    NamedType,
    Origin,
    Property,
    RefKind,
    Special,
    Type,
    TypeDefinition,
    TypeKind,
    Variable,
)
from tsukimi.slotted import replace
from tsukimi.syntax.nodes import child, child_of_type, children_of_type, identifier, modifiers_of, span, text
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import inheritance as rules
from tsukimi_diagnostics.rules.unsupported import DELEGATE_NOT_SUPPORTED

if TYPE_CHECKING:
    from tsukimi.semantics.scopes import Scope

_METHOD_KINDS: Final = {
    "method_declaration": MethodKind.ORDINARY,
    "constructor_declaration": MethodKind.CONSTRUCTOR,
    "operator_declaration": MethodKind.OPERATOR,
    "conversion_operator_declaration": MethodKind.OPERATOR,
    "local_function_statement": MethodKind.LOCAL_FUNCTION,
}


def member_names(node: Node) -> list[tuple[str, Node]]:
    """The members that a node in a type's body declares, each with its own node."""
    match node.type:
        case "field_declaration" | "event_field_declaration":
            variables = child_of_type(node, "variable_declaration")
            declarators = children_of_type(variables, "variable_declarator") if variables else []
            return [(identifier(name), each) for each in declarators if (name := each.child_by_field_name("name"))]
        case "method_declaration" | "property_declaration" | "enum_member_declaration" | "event_declaration":
            return [(identifier(child(node, "name")), node)]
        case "indexer_declaration":
            return [(INDEXER, node)]
        case "constructor_declaration":
            return [(".cctor" if "static" in modifiers_of(node) else ".ctor", node)]
        case "conversion_operator_declaration":
            return [("op_Implicit" if child_of_type(node, "implicit") else "op_Explicit", node)]
        case "operator_declaration":
            token = text(child(node, "operator"))
            is_unary = len(parameter_parts(child(node, "parameters"))) < 2
            names = BINARY_OPERATORS | UNARY_OPERATORS if is_unary else UNARY_OPERATORS | BINARY_OPERATORS
            return [(names.get(token, token), node)]
        case _:
            return []


def declare_member(name: str, node: Node, declarator: Node, scope: Scope, bag: DiagnosticBag) -> Member:
    if node.type in _METHOD_KINDS:
        return declare_method(name, node, scope, bag)
    if node.type in ("property_declaration", "indexer_declaration"):
        return _declare_property(name, node, scope, bag)
    return _declare_field(name, node, declarator, scope, bag)


def _owner(scope: Scope) -> TypeDefinition:
    assert scope.type
    return scope.type


def _access(modifiers: frozenset[str], owner: TypeDefinition) -> Access:
    is_public = owner.origin is Origin.API or owner.kind in (TypeKind.INTERFACE, TypeKind.ENUM)
    return access_of(modifiers, Access.PUBLIC if is_public else Access.PRIVATE)


def _stored_type(node: Node, scope: Scope, bag: DiagnosticBag) -> Type:
    """The type of a field, property or result. ERROR stands for one that Udon lacks, to keep its uses silent."""
    type = resolve_shape(node, scope, bag)
    if _owner(scope).origin is Origin.API or check_usable(type, span(scope.file, node), scope, bag):
        return type
    return ERROR


def _declare_field(name: str, node: Node, declarator: Node, scope: Scope, bag: DiagnosticBag) -> Field:
    owner, modifiers = _owner(scope), frozenset(modifiers_of(node))
    where = span(scope.file, child(declarator, "name"))
    type: Type
    if node.type == "enum_member_declaration":
        type, modifiers = owner.type, frozenset(["const"])
    elif node.type == "field_declaration":
        assert declarator.parent
        type = _stored_type(child(declarator.parent, "type"), scope, bag)
    else:
        type, modifiers = ERROR, modifiers | {"event"}
        bag.report(DELEGATE_NOT_SUPPORTED, where, form="an event")
    return Field(
        name=name,
        owner=owner,
        type=type,
        access=_access(modifiers, owner),
        modifiers=modifiers | {"static"} if "const" in modifiers else modifiers,
        span=where,
        declaration=Declaration(declarator, scope),
    )


def declare_parameters(parameter_list: Node | None, scope: Scope, bag: DiagnosticBag) -> tuple[Variable, ...]:
    """A parameter keeps a type that Udon lacks, so that overload resolution can still tell the methods apart."""
    parameters = []
    for node, name, type_node, modifiers in parameter_parts(parameter_list):
        type = resolve_shape(type_node or name, scope, bag)
        if _owner(scope).origin is not Origin.API:
            check_usable(type, span(scope.file, type_node or name), scope, bag)
        ref = next((REF_KINDS[each] for each in modifiers if each in REF_KINDS), RefKind.VALUE)
        parameters.append(
            Variable(
                identifier(name),
                type,
                span(scope.file, name),
                ref,
                is_readonly=ref is RefKind.IN,
                is_params="params" in modifiers,
                is_optional=value_after_equals(node) is not None,
                declaration=Declaration(node, scope),
            )
        )
    return tuple(parameters)


def _explicit_interface(node: Node, scope: Scope, bag: DiagnosticBag) -> NamedType | None:
    specifier = child_of_type(node, "explicit_interface_specifier")
    if specifier is None:
        return None
    type = resolve_shape(specifier.children[0], scope, bag)
    if isinstance(type, NamedType) and type.kind is TypeKind.INTERFACE:
        return type
    if type is not ERROR:
        bag.report(rules.EXPLICIT_NOT_INTERFACE, span(scope.file, specifier.children[0]), interface=display(type))
    return None


def _with_implied(modifiers: frozenset[str], owner: TypeDefinition, *, has_body: bool) -> frozenset[str]:
    """A member of an interface is virtual or abstract without saying so."""
    if owner.kind is not TypeKind.INTERFACE or modifiers & {"static", "private", "sealed"}:
        return modifiers
    return modifiers | {"virtual" if has_body else "abstract"}


def declare_method(name: str, node: Node, scope: Scope, bag: DiagnosticBag) -> Method:
    owner, kind = _owner(scope), _METHOD_KINDS[node.type]
    type_parameters = declare_type_parameters(node, scope.file)
    scope = scope.with_type_parameters(type_parameters)
    bind_constraints(node, type_parameters, scope, bag)
    if type_parameters and _inherits_constraints(node):
        assume_nullable_value_types(node, type_parameters)
    modifiers = _method_modifiers(name, node, owner)
    result = node.child_by_field_name("returns") or node.child_by_field_name("type")
    named_by = node.child_by_field_name("name") or node.child_by_field_name("operator") or result or node
    parameter_list = child(node, "parameters")
    method = Method(
        name=name,
        owner=owner,
        type=_result_type(node, result, scope, bag) if result else scope.table.special(Special.VOID),
        access=_access(modifiers, owner),
        modifiers=modifiers,
        span=span(scope.file, named_by),
        declaration=Declaration(node, scope),
        kind=kind,
        parameters=declare_parameters(parameter_list, scope, bag),
        type_parameters=type_parameters,
        return_ref=ref_kind_of(result),
        is_extension=any("this" in modifiers_of(first) for first in parameter_list.named_children[:1]),
        explicit_interface=_explicit_interface(node, scope, bag),
    )
    if type_parameters:
        _inherit_constraints(method)
    return method


def _method_modifiers(name: str, node: Node, owner: TypeDefinition) -> frozenset[str]:
    modifiers = frozenset(modifiers_of(node))
    if node.type != "method_declaration":
        return modifiers
    if owner.origin is Origin.API and name in OBJECT_METHODS and not modifiers and owner.special is not Special.OBJECT:
        modifiers = frozenset(["override"] if _is_object_method(name, node) else [])
    return _with_implied(modifiers, owner, has_body=node.child_by_field_name("body") is not None)


def _result_type(method: Node, result: Node, scope: Scope, bag: DiagnosticBag) -> Type:
    faults = DiagnosticBag()
    type = _stored_type(result, scope, faults)
    # The result of an iterator or an `async` method is part of one mistake that is reported elsewhere.
    if faults.items and "async" not in modifiers_of(method) and not is_iterator(method.child_by_field_name("body")):
        bag.items += faults.items
    return type


def _inherits_constraints(node: Node) -> bool:
    is_override = "override" in modifiers_of(node) or child_of_type(node, "explicit_interface_specifier") is not None
    return is_override and node.type == "method_declaration"


def _is_object_method(name: str, node: Node) -> bool:
    """The API's declarations repeat these, without `override`, for each type that has its own extern."""
    types = [text(part.type) for part in parameter_parts(child(node, "parameters")) if part.type]
    return types == (["object"] if name == "Equals" else [])


def _inherit_constraints(method: Method) -> None:
    """An override or explicit implementation does not repeat its constraints."""
    origin = hidden_member(method) if "override" in method.modifiers else None
    if method.explicit_interface and method.owner.type is not method.explicit_interface:
        implemented = explicitly_implemented(method)
        origin = (implemented, method.explicit_interface) if implemented else None
    if origin:
        other, holder = origin
        substitution = seen_from(method, other, holder)
        for own, inherited in zip(method.type_parameters, other.type_parameters, strict=True):
            own.keywords = inherited.keywords
            own.constraints = tuple(bound.substitute(substitution) for bound in inherited.constraints)


def accessor_nodes(node: Node) -> list[Node]:
    accessors = node.child_by_field_name("accessors")
    return children_of_type(accessors, "accessor_declaration") if accessors else []


def _declare_property(name: str, node: Node, scope: Scope, bag: DiagnosticBag) -> Property:
    owner, modifiers, type_node = _owner(scope), frozenset(modifiers_of(node)), child(node, "type")
    accessors = accessor_nodes(node)
    has_body = not accessors or any(accessor.child_by_field_name("body") for accessor in accessors)
    property = Property(
        name=name,
        owner=owner,
        type=_stored_type(type_node, scope, bag),
        access=_access(modifiers, owner),
        modifiers=_with_implied(modifiers, owner, has_body=has_body),
        span=span(scope.file, node.child_by_field_name("name") or child_of_type(node, "this") or node),
        declaration=Declaration(node, scope),
        parameters=declare_parameters(node.child_by_field_name("parameters"), scope, bag),
        explicit_interface=_explicit_interface(node, scope, bag),
    )
    if not node.child_by_field_name("accessors"):
        add_accessor(property, "get", Declaration(node, scope))
    for accessor in reversed(accessors):  # Of two with one keyword, the first stays.
        add_accessor(property, text(child(accessor, "name")), Declaration(accessor, scope))
    if property.getter:
        property.getter.return_ref = ref_kind_of(type_node)
    is_stored = owner.origin is not Origin.API and not property.modifiers & {"abstract", "extern"}
    has_storage = owner.kind is not TypeKind.INTERFACE or property.is_static
    if is_stored and has_storage and not has_body and name != INDEXER:
        add_backing_field(property)
    return property


def add_accessor(property: Property, keyword: str, declaration: Declaration | None) -> Method:
    """Give a property a `get`, `set` or `init` accessor."""
    modifiers, where = property.modifiers, property.span
    own: frozenset[str] = frozenset()
    if declaration and declaration.node.type == "accessor_declaration":
        own = frozenset(modifiers_of(declaration.node))
        where = span(declaration.scope.file, child(declaration.node, "name"))
    if own & ACCESS_MODIFIERS:
        modifiers -= ACCESS_MODIFIERS
    name = "Item" if property.name == INDEXER else property.name
    accessor = Method(
        name=f"get_{name}",
        owner=property.owner,
        type=property.type,
        access=access_of(own, property.access),
        modifiers=modifiers | own | ({"init"} if keyword == "init" else set()),
        span=where,
        declaration=declaration,
        kind=MethodKind.GETTER,
        parameters=tuple(replace(parameter) for parameter in property.parameters),
        accessor_of=property,
        explicit_interface=property.explicit_interface,
    )
    if keyword == "get":
        property.getter = accessor
    else:
        accessor.name, accessor.kind = f"set_{name}", MethodKind.SETTER
        accessor.type = property.owner.source.table.special(Special.VOID)
        accessor.parameters += (Variable("value", property.type, where),)
        property.setter = accessor
    return accessor


def add_backing_field(property: Property) -> None:
    is_writable = property.setter is not None and "init" not in property.setter.modifiers
    property.backing_field = Field(
        name=f"<{property.name}>k__BackingField",
        owner=property.owner,
        type=property.type,
        access=Access.PRIVATE,
        modifiers=property.modifiers & {"static"} | (set() if is_writable else {"readonly"}),
        span=property.span,
        declaration=property.declaration,
        backs=property,
    )


def is_partial_pair(definition: Member, implementation: Member) -> bool:
    if not (isinstance(definition, Method) and isinstance(implementation, Method)):
        return False
    own = definition.owner.type
    return (
        definition.name == implementation.name
        and "partial" in definition.modifiers & implementation.modifiers
        and body_node(definition) is None
        and body_node(implementation) is not None
        and same_signature(definition, own, implementation, own)
    )


def pair_partial_methods(members: Sequence[Member]) -> list[Member]:
    """Of a partial method's two parts, keep the one with the body, and give it the other's default values."""
    partial = [member for member in members if isinstance(member, Method) and "partial" in member.modifiers]
    replaced = []
    for definition in partial:
        for implementation in partial:
            if is_partial_pair(definition, implementation):
                replaced.append(definition)
                for declared, kept in zip(definition.parameters, implementation.parameters, strict=True):
                    kept.is_optional, kept.declaration = declared.is_optional, declared.declaration
    return [member for member in members if member not in replaced]
