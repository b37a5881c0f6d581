"""Declarations of local variables and constants, and the names that a block brings into scope."""

from collections.abc import Sequence

from tree_sitter import Node

from tsukimi.semantics.binding.arrays import bind_initial_value
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.local_names import Local, label_key
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.refusals import refuse_form
from tsukimi.semantics.binding.values import as_constant, bind_value, declared_type, with_own_type
from tsukimi.semantics.binding.variables import bind_reference, why_short_lived
from tsukimi.semantics.declarations.parts import ref_kind_of
from tsukimi.semantics.declarations.validation.local_functions import declare_local_function
from tsukimi.semantics.symbols import ERROR, Label, RefKind, Type, Variable
from tsukimi.semantics.tree import Block, Declare, Evaluate, Expr, Literal, Stmt
from tsukimi.semantics.type_facts import PRIMITIVES, is_enum, is_typeless
from tsukimi.syntax.nodes import child, identifier, text
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import members, variables


def announce_declarations(cx: Context, statements: Sequence[Node]) -> None:
    """A local, a local function or a label is in scope throughout its block, even ahead of its declaration."""
    for statement in statements:
        while statement.type == "labeled_statement":
            name = identifier(statement.children[0])
            cx.names.declare(label_key(name), Local(Label(name), cx.span(statement.children[0]), cx.method))
            statement = statement.children[-1]
        if statement.type == "local_declaration_statement":
            announce_variables(cx, statement.named_children[-1])
        elif statement.type == "local_function_statement":
            function = declare_local_function(statement, cx.scope, cx.method, cx.bag)
            cx.names.declare(function.name, Local(function, cx.span(child(statement, "name")), cx.method))
            cx.local_functions[statement.start_byte] = function


def announce_variables(cx: Context, declaration: Node) -> None:
    for declarator in declaration.named_children[1:]:
        name = declarator.children[0]
        cx.names.declare(identifier(name), Local(None, cx.span(name), cx.method))


def bind_local_declaration(cx: Context, node: Node) -> Stmt:
    *keywords, declaration, _ = node.children
    span, modifiers = cx.span(node), [text(keyword) for keyword in keywords]
    statements = bind_variables(cx, declaration, is_constant="const" in modifiers)
    if modifiers == ["using"]:  # `bind_block` takes care of every one that is supported.
        form, instead = "a 'using' declaration beside a label or a case", "write 'using (...) { ... }'"
        statements.append(Evaluate(span, cx.refuse(span, form, instead)))
    elif "await" in modifiers:
        statements.append(Evaluate(span, refuse_form(cx, node, "await_expression")))
    elif modifiers and modifiers != ["const"]:
        cx.error(
            variables.LOCAL_MODIFIER,
            span,
            modifier=next((each for each in modifiers if each != "const"), "const"),
        )
    return statements[0] if len(statements) == 1 else Block(span, tuple(statements))


def split_ref(written: Node) -> tuple[RefKind, Node]:
    """Takes `ref` or `ref readonly` off a local's type."""
    ref = ref_kind_of(written)
    return ref, written if ref is RefKind.VALUE else child(written, "type")


def bind_variables(cx: Context, declaration: Node, *, is_constant: bool = False) -> list[Stmt]:
    first, *declarators = declaration.named_children
    ref, written = split_ref(first)
    type = declared_type(cx, written)
    if type is None and (is_constant or len(declarators) > 1):
        cx.error(variables.VAR_CONSTANT if is_constant else variables.VAR_SEVERAL, cx.span(declaration))
    statements: list[Stmt] = []
    for declarator in declarators:
        parts = declarator.children
        name, value = identifier(parts[0]), parts[-1] if len(parts) > 2 else None
        local = cx.names.visible[name]
        if is_constant:
            local.meaning = _constant(cx, name, type or ERROR, value, cx.span(declarator)) or Variable(name, ERROR)
        else:
            variable = Variable(name, type or ERROR, cx.span(parts[0]), ref)
            cx.locals.append(variable)
            local.meaning = variable if type else None  # A `var` cannot be used in its own initialiser.
            initial = _initial_value(cx, variable, type, value, cx.span(declarator))
            variable.type = type or (initial.type if initial else ERROR)
            local.meaning = variable
            statements.append(Declare(cx.span(declarator), variable, initial))
    return statements


def _constant(cx: Context, name: str, type: Type, written: Node | None, span: Span) -> Literal | None:
    if not written:
        cx.error(members.CONST_WITHOUT_VALUE, span, member=name)
    elif not (type.special in PRIMITIVES or is_enum(type) or type.is_reference_type):
        cx.error(members.INVALID_CONST_TYPE, span, type=type)
    else:
        return as_constant(cx, bind_initial_value(cx, written, type), name)
    return None


def _initial_value(cx: Context, variable: Variable, type: Type | None, written: Node | None, span: Span) -> Expr | None:
    by_ref = written is not None and written.type == "ref_expression"
    if by_ref and variable.ref is RefKind.VALUE:
        return cx.error(variables.VALUE_LOCAL_GIVEN_REF, span)
    if not by_ref and variable.ref is not RefKind.VALUE:
        return cx.error(variables.REF_LOCAL_GIVEN_VALUE if written else variables.REF_LOCAL_UNSET, span)
    if written is None:
        return None if type else cx.error(variables.VAR_WITHOUT_VALUE, span)
    if by_ref:
        target = bind_reference(cx, written, type, variable.ref)
        if why_short_lived(cx, target):
            cx.short_lived_refs.add(variable)
        return target
    if type:
        return bind_initial_value(cx, written, type)
    if written.type == "initializer_expression":
        return cx.error(variables.VAR_WITH_BRACES, span)
    value = bind_value(cx, written)
    if not isinstance(value, Untyped) and (is_typeless(value.type) or value.type is cx.env.void):
        return cx.error(variables.VAR_FROM_NOTHING, span, type=value.type)
    return with_own_type(cx, value)
