"""The rules for one field, method, constructor or property, taken alone."""

from typing import Final

from tree_sitter import Node

from tsukimi.semantics.declarations.members import accessor_nodes, is_partial_pair
from tsukimi.semantics.declarations.objections import Objections
from tsukimi.semantics.declarations.overriding import same_result
from tsukimi.semantics.declarations.parts import (
    ACCESS_MODIFIERS,
    body_node,
    constructor_initializer,
    value_after_equals,
)
from tsukimi.semantics.declarations.reserved_names import INDEXER
from tsukimi.semantics.declarations.type_parameters import constraint_clauses
from tsukimi.semantics.declarations.validation.findings import report, report_first
from tsukimi.semantics.declarations.validation.modifiers import (
    check_member_modifiers,
    check_protected,
    check_written_modifiers,
)
from tsukimi.semantics.declarations.validation.operators import check_operator
from tsukimi.semantics.declarations.validation.signatures import (
    check_parameters,
    check_signature_types,
    check_type_parameters,
)
from tsukimi.semantics.declarations.written import Entry, written
from tsukimi.semantics.member_facts import VIRTUAL_MODIFIERS
from tsukimi.semantics.symbols import (
    ERROR,
    Access,
    Field,
    Member,
    Method,
    MethodKind,
    NamedType,
    Property,
    RefKind,
    Special,
    Type,
    TypeKind,
    TypeParameter,
)
from tsukimi.semantics.type_facts import without_enum
from tsukimi.syntax.nodes import child, identifier, modifiers_of, text
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import declarations, generics
from tsukimi_diagnostics.rules import members as rules
from tsukimi_diagnostics.rules.syntax import NEWER_FEATURE

_WIDE_NUMBERS: Final = (Special.INT64, Special.UINT64, Special.DOUBLE, Special.DECIMAL)


def check_member(entry: Entry, member: Member, bag: DiagnosticBag) -> bool:
    """Returns whether its modifiers make sense. If not, nothing more is said about it."""
    node = entry.node
    if node.type == "constructor_declaration" and (name := identifier(child(node, "name"))) != member.owner.name:
        report(bag, rules.METHOD_WITHOUT_RESULT, member, name=name)
        return False
    if not (check_written_modifiers(node, member.owner, entry.scope.file, bag) and check_member_modifiers(member, bag)):
        return False
    check_signature_types(member, bag)
    if isinstance(member, Field):
        _check_field(member, entry, bag)
    elif isinstance(member, Property):
        check_parameters(member, node.child_by_field_name("parameters"), bag)
        _check_property(member, entry, bag)
    elif isinstance(member, Method):
        check_type_parameters(member.type_parameters, member, bag)
        check_parameters(member, child(node, "parameters"), bag)
        _check_method(member, node, bag)
    return True


def _check_struct_initializer(member: Member, declarator: Node, bag: DiagnosticBag) -> None:
    if member.owner.kind is TypeKind.STRUCT and not member.is_static and value_after_equals(declarator):
        feature = "an initialiser on a member of a struct"
        report(bag, NEWER_FEATURE, member, feature=feature, version=10, instead="assign it in a constructor")


def _check_field(field: Field, entry: Entry, bag: DiagnosticBag) -> None:
    if entry.node.type != "field_declaration":
        if field.name == "value__":
            report(bag, declarations.RESERVED_ENUM_MEMBER, field)
        return
    modifiers, owner, type = field.modifiers, field.owner, field.type
    is_constant, is_volatile = "const" in modifiers, "volatile" in modifiers
    objections = (
        (entry.declarator.parent and child(entry.declarator.parent, "type").type == "ref_type", rules.REF_FIELD),
        (is_constant and "static" in modifiers_of(entry.node), rules.STATIC_CONST),
        (is_constant and not (_is_primitive(type) or type.is_reference_type), rules.INVALID_CONST_TYPE),
        (is_constant and not value_after_equals(entry.declarator), rules.CONST_WITHOUT_VALUE),
        (is_volatile and "readonly" in modifiers, rules.VOLATILE_READONLY),
        (is_volatile and not _is_atomic(type), rules.INVALID_VOLATILE_TYPE),
        (owner.kind is TypeKind.INTERFACE and not field.is_static, rules.FIELD_IN_INTERFACE),
        ("readonly" in owner.modifiers - modifiers and not field.is_static, rules.WRITABLE_FIELD_IN_READONLY_STRUCT),
    )
    if not report_first(bag, objections, field, type=type):
        _check_struct_initializer(field, entry.declarator, bag)


def _is_primitive(type: Type) -> bool:
    return type is ERROR or (isinstance(type, NamedType) and (type.special is not None or type.kind is TypeKind.ENUM))


def _is_atomic(type: Type) -> bool:
    return type.is_reference_type or (_is_primitive(type) and without_enum(type).special not in _WIDE_NUMBERS)


def _check_body(method: Method, bag: DiagnosticBag) -> None:
    if body_node(method):
        if "abstract" in method.modifiers:
            report(bag, rules.ABSTRACT_WITH_BODY, method)
    elif not method.modifiers & {"abstract", "extern", "partial"}:
        report(bag, rules.MISSING_BODY, method)


def _check_method(method: Method, node: Node, bag: DiagnosticBag) -> None:
    _check_body(method, bag)
    if method.return_ref is not RefKind.VALUE and method.type.special is Special.VOID:
        report(bag, rules.REF_VOID, method)
    if method.kind is MethodKind.CONSTRUCTOR:
        _check_constructor(method, bag)
    elif method.kind is MethodKind.OPERATOR:
        check_operator(method, bag)
    elif method.is_extension:
        _check_extension(method, bag)
    if "partial" in method.modifiers:
        _check_partial(method, bag)
    if "override" in method.modifiers or method.explicit_interface:
        constraints = [text(each) for clause in constraint_clauses(node) for each in clause.named_children[1:]]
        if set(constraints) - {"class", "struct", "default"}:
            report(bag, generics.INHERITED_CONSTRAINTS, method)
    elif any("default" in parameter.keywords for parameter in method.type_parameters):
        report(bag, generics.MISPLACED_DEFAULT_CONSTRAINT, method)


def _check_constructor(constructor: Method, bag: DiagnosticBag) -> None:
    kind, is_static = constructor.owner.kind, constructor.is_static
    objections = (
        (kind is TypeKind.INTERFACE and not is_static, rules.CONSTRUCTOR_IN_INTERFACE),
        (is_static and constructor.modifiers & ACCESS_MODIFIERS, rules.STATIC_CONSTRUCTOR_ACCESS),
        (is_static and constructor.parameters, rules.STATIC_CONSTRUCTOR_PARAMETERS),
        (is_static and constructor_initializer(constructor), rules.STATIC_CONSTRUCTOR_INITIALIZER),
        (kind is TypeKind.STRUCT and not is_static and not constructor.parameters, NEWER_FEATURE),
    )
    feature = "a struct's constructor without parameters"
    report_first(
        bag,
        objections,
        constructor,
        feature=feature,
        version=10,
        instead="give it a parameter, or write a static method",
    )


def _check_extension(method: Method, bag: DiagnosticBag) -> None:
    owner, receiver = method.owner, method.parameters[0]
    is_value = receiver.type.is_value_type and not (
        receiver.ref is RefKind.IN and isinstance(receiver.type, TypeParameter)
    )
    objections = (
        ("static" not in owner.modifiers or owner.arity, rules.EXTENSION_OUTSIDE_STATIC_CLASS),
        (owner.outer, rules.EXTENSION_IN_NESTED_CLASS),
        (not method.is_static, rules.EXTENSION_NOT_STATIC),
        (
            receiver.ref is not RefKind.VALUE and not is_value and receiver.type is not ERROR,
            rules.REF_EXTENSION_OF_REFERENCE,
        ),
    )
    report_first(bag, objections, method)


def _check_partial(method: Method, bag: DiagnosticBag) -> None:
    source, own = written(method.owner), method.owner.type
    namesakes = [source.symbol(entry) for entry in source.entries if entry.name == method.name]
    definition = next((each for each in namesakes if isinstance(each, Method) and is_partial_pair(each, method)), None)
    is_implemented = body_node(method) or any(is_partial_pair(method, each) for each in namesakes)
    has_access = method.modifiers & ACCESS_MODIFIERS
    may_vanish = method.type.special is Special.VOID and not method.modifiers & VIRTUAL_MODIFIERS
    may_vanish = may_vanish and all(parameter.ref is not RefKind.OUT for parameter in method.parameters)
    differs = definition and (definition.modifiers != method.modifiers or not same_result(method, own, definition, own))
    objections = (
        ("partial" not in method.owner.modifiers, rules.PARTIAL_OUTSIDE_PARTIAL_TYPE),
        (body_node(method) and not definition, rules.PARTIAL_WITHOUT_DEFINITION),
        (definition and definition.modifiers & ACCESS_MODIFIERS != has_access, rules.PARTIAL_ACCESS_DIFFERS),
        (differs, rules.PARTIAL_PARTS_DIFFER),
        (has_access and not is_implemented, rules.PARTIAL_WITHOUT_IMPLEMENTATION),
        (not has_access and not may_vanish, rules.PARTIAL_NEEDS_ACCESS),
    )
    report_first(bag, objections, method)


def _check_property(property: Property, entry: Entry, bag: DiagnosticBag) -> None:
    if not all(
        check_written_modifiers(node, property.owner, entry.scope.file, bag) for node in accessor_nodes(entry.node)
    ):
        return
    if report_first(bag, _property_objections(property, entry.node), property) or not _check_accessor_access(
        property, bag
    ):
        return
    if property.backing_field:
        _check_struct_initializer(property, entry.node, bag)
    else:
        for accessor in property.accessors:
            _check_body(accessor, bag)


def _property_objections(property: Property, node: Node) -> Objections:
    getter, setter, accessors = property.getter, property.setter, property.accessors
    is_stored, is_indexer = property.backing_field is not None, property.name == INDEXER
    is_writable = is_stored and setter and "init" not in setter.modifiers and not property.is_static
    by_ref = child(node, "type").type == "ref_type"
    return (
        (not accessors, rules.NO_ACCESSORS),
        (len(accessor_nodes(node)) > len(accessors), rules.DUPLICATE_ACCESSOR),
        (is_indexer and not property.parameters, rules.INDEXER_WITHOUT_PARAMETERS),
        (setter and any(each.name == "value" for each in property.parameters), rules.INDEXER_PARAMETER_NAMED_VALUE),
        (not is_stored and value_after_equals(node), rules.INITIALIZER_WITHOUT_STORAGE),
        (is_stored and not getter, rules.AUTO_PROPERTY_WITHOUT_GETTER),
        (is_stored and by_ref, rules.AUTO_PROPERTY_BY_REF),
        (setter and by_ref, rules.SETTER_OF_REF_PROPERTY),
        (is_writable and "readonly" in property.owner.modifiers, rules.WRITABLE_PROPERTY_IN_READONLY_STRUCT),
        (is_writable and setter and "readonly" in setter.modifiers, rules.READONLY_AUTO_SETTER),
        (any(each.modifiers >= {"static", "readonly"} for each in accessors), rules.STATIC_READONLY_MEMBER),
        (all("readonly" in each.modifiers - property.modifiers for each in accessors), rules.EVERY_ACCESSOR_READONLY),
        (setter and setter.modifiers >= {"static", "init"}, rules.STATIC_INIT),
    )


def _check_accessor_access(property: Property, bag: DiagnosticBag) -> bool:
    """Whether the access that an accessor states for itself, as in `private set`, is allowed."""
    restricted = [accessor for accessor in property.accessors if _states_access(accessor)]
    if not restricted:
        return True
    accessor = restricted[0]
    objections = (
        (len(restricted) > 1, rules.BOTH_ACCESSORS_RESTRICTED),
        (len(property.accessors) == 1 and "override" not in property.modifiers, rules.LONE_ACCESSOR_RESTRICTED),
        (not _is_narrower(accessor.access, property.access), rules.ACCESSOR_NOT_NARROWER),
        (accessor.modifiers >= {"private", "abstract"}, rules.PRIVATE_ABSTRACT_ACCESSOR),
    )
    return not report_first(bag, objections, property) and check_protected(accessor, property.owner, bag)


def _states_access(accessor: Method) -> bool:
    assert accessor.declaration
    node = accessor.declaration.node  # For `=> value`, this is the property's own.
    return node.type == "accessor_declaration" and not ACCESS_MODIFIERS.isdisjoint(modifiers_of(node))


def _is_narrower(access: Access, than: Access) -> bool:
    return access < than and (access, than) != (Access.PROTECTED, Access.INTERNAL)
