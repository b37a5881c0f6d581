"""Which modifiers each kind of declaration takes, and which of them go together."""

from typing import Final

from tree_sitter import Node

from tsukimi.semantics.declarations.parts import ACCESS_BY_MODIFIERS, ACCESS_MODIFIERS
from tsukimi.semantics.declarations.validation.findings import Symbol, report_first
from tsukimi.semantics.member_facts import VIRTUAL_MODIFIERS
from tsukimi.semantics.symbols import Access, Member, Method, MethodKind, TypeDefinition, TypeKind
from tsukimi.syntax.nodes import child_of_type, children_of_type, modifiers_of, span, text
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.rules import declarations as rules
from tsukimi_diagnostics.rules import members as member_rules


def _with_access(words: str) -> frozenset[str]:
    return ACCESS_MODIFIERS | frozenset(words.split())


_FUNCTION: Final = "new virtual sealed override abstract extern unsafe readonly"
_ALLOWED: Final = {
    "class_declaration": _with_access("new abstract sealed static partial unsafe"),
    "record_declaration": _with_access("new abstract sealed partial unsafe"),
    "struct_declaration": _with_access("new readonly partial unsafe"),
    "interface_declaration": _with_access("new partial unsafe"),
    "enum_declaration": _with_access("new"),
    "delegate_declaration": _with_access("new unsafe"),
    "field_declaration": _with_access("new static const readonly volatile unsafe fixed"),
    "method_declaration": _with_access(f"{_FUNCTION} static async partial"),
    "property_declaration": _with_access(f"{_FUNCTION} static"),
    "indexer_declaration": _with_access(_FUNCTION),
    "accessor_declaration": _with_access("readonly"),
    "constructor_declaration": _with_access("static extern unsafe"),
    "operator_declaration": _with_access("static extern unsafe"),
    "conversion_operator_declaration": _with_access("static extern unsafe"),
    "local_function_statement": frozenset(("static", "async", "extern", "unsafe")),
}
_ON_EXPLICIT: Final = frozenset(("extern", "unsafe", "async", "readonly"))  # On an explicit implementation.
_PROTECTED: Final = (Access.PROTECTED, Access.PROTECTED_INTERNAL, Access.PRIVATE_PROTECTED)


def _allowed(node: Node, holder: TypeDefinition | None) -> frozenset[str]:
    allowed = _ALLOWED[node.type]
    if holder is None:
        return allowed - {"new"}
    if node.type == "field_declaration":
        return allowed - {"readonly", "volatile"} if "const" in modifiers_of(node) else allowed
    if "override" in allowed or node.type == "accessor_declaration":
        if child_of_type(node, "explicit_interface_specifier"):
            allowed &= _ON_EXPLICIT | {"abstract"} if holder.kind is TypeKind.INTERFACE else _ON_EXPLICIT
        if holder.kind is TypeKind.STRUCT:
            return allowed - {"virtual", "abstract", "sealed"}
        return allowed - ({"readonly", "override"} if holder.kind is TypeKind.INTERFACE else {"readonly"})
    return allowed


def check_written_modifiers(node: Node, holder: TypeDefinition | None, file: SourceFile, bag: DiagnosticBag) -> bool:
    """Whether each modifier may stand on this declaration. `holder` is the type around it."""
    written = children_of_type(node, "modifier")
    if not written or node.type not in _ALLOWED:
        return True
    allowed = _allowed(node, holder)
    seen: set[str] = set()
    for modifier in written:
        word = text(modifier)
        access = ACCESS_MODIFIERS & {word, *seen}
        if word in seen:
            rule = rules.DUPLICATE_MODIFIER
        elif word == "partial" and (word not in allowed or modifier != written[-1]):
            rule = rules.MISPLACED_PARTIAL
        elif word == "abstract" and node.type == "field_declaration":
            rule = member_rules.ABSTRACT_FIELD
        elif word not in allowed:
            rule = rules.INVALID_MODIFIER
        elif access and access not in ACCESS_BY_MODIFIERS:
            rule = rules.SECOND_ACCESS_MODIFIER
        else:
            seen.add(word)
            continue
        bag.report(rule, span(file, modifier), modifier=word)
        return False
    return True


def check_member_modifiers(member: Member, bag: DiagnosticBag) -> bool:
    """Whether a member's modifiers agree with each other and with its type's."""
    modifiers, owner = member.modifiers, member.owner
    kind = member.kind if isinstance(member, Method) else None
    in_static_class, in_class = "static" in owner.modifiers, owner.kind is TypeKind.CLASS
    is_virtual = modifiers & VIRTUAL_MODIFIERS
    objections = (
        (in_static_class and kind is MethodKind.OPERATOR, member_rules.OPERATOR_IN_STATIC_CLASS),
        (in_static_class and member.name == ".ctor", member_rules.CONSTRUCTOR_IN_STATIC_CLASS),
        (in_static_class and not member.is_static, member_rules.INSTANCE_MEMBER_IN_STATIC_CLASS),
        (is_virtual and member.is_static, member_rules.STATIC_VIRTUAL),
        (is_virtual and member.access is Access.PRIVATE, member_rules.PRIVATE_VIRTUAL),
        ("override" in modifiers and modifiers & {"new", "virtual"}, member_rules.OVERRIDE_WITH_NEW),
        (in_class and "sealed" in modifiers and "override" not in modifiers, member_rules.SEALED_WITHOUT_OVERRIDE),
        (modifiers >= {"abstract", "sealed"}, member_rules.ABSTRACT_SEALED),
        (in_class and modifiers >= {"abstract", "virtual"}, member_rules.ABSTRACT_VIRTUAL),
        (in_class and "abstract" in modifiers - owner.modifiers, member_rules.ABSTRACT_IN_CONCRETE_CLASS),
        ("virtual" in modifiers and "sealed" in owner.modifiers, member_rules.VIRTUAL_IN_SEALED_CLASS),
        (kind and modifiers >= {"static", "readonly"}, member_rules.STATIC_READONLY_MEMBER),
    )
    return not report_first(bag, objections, member) and check_protected(member, owner, bag)


def check_protected(symbol: Symbol, holder: TypeDefinition, bag: DiagnosticBag) -> bool:
    objections = (
        ("static" in holder.modifiers, member_rules.PROTECTED_IN_STATIC_CLASS),
        (holder.kind is TypeKind.STRUCT, member_rules.PROTECTED_IN_STRUCT),
    )
    return symbol.access not in _PROTECTED or not report_first(bag, objections, symbol)
