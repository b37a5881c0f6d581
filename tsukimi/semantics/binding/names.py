"""Simple names, `this` and `base`: what each stands for among locals, members, types and namespaces."""

from tree_sitter import Node

from tsukimi.semantics.binding.advice import unknown_value_hint
from tsukimi.semantics.binding.context import Context, Place
from tsukimi.semantics.binding.local_names import Local
from tsukimi.semantics.binding.lookup import ValueMember, find_members, member_names
from tsukimi.semantics.binding.meanings import UNTYPED, Meaning, MethodGroup, Overload
from tsukimi.semantics.binding.values import bind_type
from tsukimi.semantics.binding.variables import as_receiver
from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.name_hints import unknown_name_hint
from tsukimi.semantics.declarations.type_names import lookup_type
from tsukimi.semantics.symbols import (
    ERROR,
    Field,
    Member,
    Method,
    MethodKind,
    NamedType,
    Property,
    Pseudotype,
    RefKind,
    Type,
    TypeKind,
    Variable,
)
from tsukimi.semantics.tree import (
    Default,
    Discard,
    Expr,
    FieldAccess,
    Invalid,
    Literal,
    PropertyAccess,
    This,
    VariableRef,
)
from tsukimi.semantics.type_facts import without_enum
from tsukimi.syntax.nodes import identifier, modifiers_of
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import names


def split_name(cx: Context, node: Node) -> tuple[str, tuple[Type, ...]]:
    if node.type != "generic_name":
        return identifier(node), ()
    name, listed = node.children
    arguments = tuple(bind_type(cx, argument) for argument in listed.named_children)
    return identifier(name), arguments or (cx.error(names.TYPE_ARGUMENT_MISSING, cx.span(listed)).type,)


def bind_name(cx: Context, node: Node, *, invoked: bool = False, before: Node | None = None) -> Meaning:
    """Tries locals, then the members of each enclosing type, then types and namespaces, then `using static`.

    `before` is the name that follows this one after a dot.
    """
    name, type_arguments = split_name(cx, node)
    span, scope = cx.span(node), cx.scope
    local = cx.names.visible.get(name)
    if local and (not type_arguments or isinstance(local.meaning, Method)):
        if isinstance(local.meaning, Variable) and before and _means_type(cx, name, local.meaning.type, before):
            return local.meaning.type
        return _local(cx, name, local, type_arguments, span)

    inaccessible = None
    is_type_parameter = scope.type_parameters and any(parameter.name == name for parameter in scope.type_parameters)
    definition = None if is_type_parameter else scope.type
    while definition:
        found = find_members(cx, definition.type, name, invoked=invoked)
        if found.overloads:
            receiver = None if definition is scope.type else definition.type
            return MethodGroup(span, name, found.overloads, receiver, type_arguments)
        if found.value and not type_arguments:
            if before and _means_type(cx, name, found.value.member.type, before):
                return found.value.member.type
            return _unqualified_member(cx, found.value, span, of_outer_type=definition is not scope.type)
        inaccessible = inaccessible or found.inaccessible
        definition = None if found.is_type else definition.outer

    if not invoked and (type := lookup_type(name, type_arguments, span, scope, cx.bag)):
        return type
    if imported := _imported_member(cx, name, type_arguments, span):
        return imported
    if invoked:
        return bind_name(cx, node)  # Whatever else it means, the caller reports that it is not a method.
    if inaccessible:
        return cx.error(names.INACCESSIBLE, span, member=inaccessible)
    return Discard(span, UNTYPED) if name == "_" else _report_unknown(cx, name, span)


def _unqualified_member(cx: Context, found: ValueMember, span: Span, *, of_outer_type: bool) -> Expr:
    member, owner = found
    cx.names.note_member(member.name, span)
    if member.is_static:
        return member_value(cx, None, member, owner, span)
    this = needs_object(cx, member, span) if of_outer_type else implicit_this(cx, member, span)
    return member_value(cx, this, member, owner, span)


def _imported_member(cx: Context, name: str, type_arguments: tuple[Type, ...], span: Span) -> Meaning | None:
    """What a `using static` directive supplies under this name."""
    imported = [
        (member, owner) for member, owner in cx.scope.static_members(name) if is_accessible(member, cx.scope.type)
    ]
    if overloads := tuple(Overload(member, owner, owner) for member, owner in imported if isinstance(member, Method)):
        return MethodGroup(span, name, overloads, overloads[0].owner, type_arguments)
    match imported:
        case [(Field() | Property() as member, owner)]:
            return member_value(cx, None, member, owner, span)
        case [(first, _), (second, _), *_]:
            return cx.error(names.AMBIGUOUS_MEMBER, span, first=first, second=second)
    return None


def _report_unknown(cx: Context, name: str, span: Span) -> Invalid:
    enclosing = [definition.type for definition in cx.scope.enclosing_types()]
    if cx.blames_unknown_base(enclosing):
        return Invalid(span, ERROR)
    members = [member for type in enclosing for member in member_names(cx.env, type)]
    advice = unknown_value_hint(cx, name) or unknown_name_hint(name, cx.scope, [*cx.names.visible, *members])
    return cx.error(names.UNKNOWN_NAME, span, name=name, advice=advice)


def _means_type(cx: Context, name: str, type: Type, member: Node) -> bool:
    """A variable that has its type's name, as in `Color Color`, gives way to the type before a static member."""
    if not (isinstance(type, NamedType) and type.definition.name == name):
        return False
    wanted = identifier(member.children[0] if member.type == "generic_name" else member)
    found = find_members(cx, type, wanted)
    if found.value:
        return found.value.member.is_static
    statics = tuple(overload for overload in found.overloads if overload.member.is_static)
    if not statics:
        return found.is_type
    is_out_of_reach = name not in cx.names.visible and not cx.has_this
    return statics == found.overloads or is_out_of_reach


def _local(cx: Context, name: str, local: Local, type_arguments: tuple[Type, ...], span: Span) -> Meaning:
    meaning = local.meaning
    if isinstance(meaning, Variable):
        if local.function is not cx.method and cx.place is not Place.NAMEOF:
            _check_capture(cx, meaning, local.function, span)
        if not isinstance(meaning.type, Pseudotype):
            return VariableRef(span, meaning.type, meaning)
        # An `out var` also stays without a type when its call is a mistake.
        if meaning.type is UNTYPED and not cx.bag.has_errors:
            cx.error(names.INFERRED_TOO_LATE, span, name=name)
        return Invalid(span, ERROR)
    if isinstance(meaning, Literal):
        return Literal(span, meaning.type, meaning.value)
    if isinstance(meaning, Method):
        return MethodGroup(span, name, (Overload(meaning, cx.type, cx.type),), None, type_arguments)
    if cx.place is Place.NAMEOF and local.span.start < span.start:
        return Invalid(span, ERROR)  # A declarator may name itself.
    hides_field = find_members(cx, cx.type, name).value
    return cx.error(names.LATER_LOCAL_HIDES_FIELD if hides_field else names.USED_BEFORE_DECLARATION, span, name=name)


def _crosses_static_function(cx: Context, outer: Method) -> bool:
    function: Method | None = cx.method
    while function and function is not outer:
        if function.declaration and "static" in modifiers_of(function.declaration.node):
            return True
        function = function.enclosing
    return False


def _check_capture(cx: Context, variable: Variable, owner: Method, span: Span) -> None:
    if _crosses_static_function(cx, owner):
        cx.error(names.STATIC_FUNCTION_CAPTURES, span, name=variable.name)
    elif variable.ref is not RefKind.VALUE:
        rule = names.CAPTURES_REF_PARAMETER if variable in owner.parameters else names.CAPTURES_REF_LOCAL
        cx.error(rule, span, name=variable.name)


def needs_object(cx: Context, member: Member, span: Span) -> Expr:
    """Stands for the receiver of an instance member where there is none. Only `nameof` allows that."""
    if cx.place is Place.NAMEOF:
        return Default(span, member.owner.type)
    in_field = cx.place is Place.INITIALIZER and not cx.member.is_static
    return cx.error(names.INSTANCE_MEMBER_IN_INITIALIZER if in_field else names.NEEDS_OBJECT, span, member=member)


def implicit_this(cx: Context, member: Member, span: Span) -> Expr:
    return _this(cx, cx.type, span) if cx.has_this else needs_object(cx, member, span)


def _this(cx: Context, type: Type, span: Span) -> Expr:
    if cx.method is not cx.member and cx.place is not Place.NAMEOF:
        if _crosses_static_function(cx, cx.member):
            return cx.error(names.STATIC_FUNCTION_USES_THIS, span)
        if cx.type.is_value_type:
            return cx.error(names.CAPTURES_STRUCT_THIS, span)
    return This(span, type)


def bind_this(cx: Context, node: Node) -> Expr:
    if not cx.has_this:
        return cx.error(names.THIS_IN_STATIC if cx.member.is_static else names.THIS_TOO_EARLY, cx.span(node))
    return _this(cx, cx.type, cx.span(node))


def bind_base(cx: Context, node: Node) -> Expr:
    """`base` before a dot or an index."""
    if not cx.has_this:
        return cx.error(names.BASE_IN_STATIC if cx.member.is_static else names.BASE_TOO_EARLY, cx.span(node))
    return _this(cx, cx.type.base or cx.env.object, cx.span(node))


def member_value(
    cx: Context,
    receiver: Expr | None,
    member: Field | Property,
    owner: NamedType,
    span: Span,
    *,
    through_base: bool = False,
) -> Expr:
    """An access to a field or property that lookup has found. A constant gives its value."""
    if isinstance(receiver, Invalid):
        return receiver
    type = cx.type_of(member, owner.substitution)
    if isinstance(member, Field):
        if "const" not in member.modifiers:
            return FieldAccess(span, type, receiver, member, owner)
        if cx.place is Place.NAMEOF:
            return Default(span, type)
        constant = cx.env.constants.constant(member)
        if constant is None:
            cx.bag.add_missing(cx.env.constants.mistakes_of(member))
            return Invalid(span, ERROR)
        # In the declaration of an enum, a constant of any enum type has the underlying type.
        in_enum = cx.type.kind is TypeKind.ENUM
        return Literal(span, without_enum(type) if in_enum else type, constant.value)
    constructs_struct = cx.method.kind is MethodKind.CONSTRUCTOR and isinstance(receiver, This) and owner.is_value_type
    if constructs_struct and member.backing_field:
        return FieldAccess(span, type, receiver, member.backing_field, owner)
    return PropertyAccess(span, type, receiver and as_receiver(cx, receiver), member, owner, (), through_base)
