"""Blocks, expression statements, `if` and the jumps."""

from typing import Final

from tree_sitter import Node

from tsukimi.semantics.binding.arguments import bind_actuals
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.disposal import disposing
from tsukimi.semantics.binding.environment import Environment, remembered
from tsukimi.semantics.binding.local_declarations import announce_declarations, announce_variables, bind_variables
from tsukimi.semantics.binding.local_names import label_key
from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.binding.operators import bind_condition
from tsukimi.semantics.binding.refusals import refuse_form
from tsukimi.semantics.binding.switches import bind_goto_case
from tsukimi.semantics.binding.values import bind_as, bind_value, with_own_type
from tsukimi.semantics.binding.variables import bind_reference, why_short_lived
from tsukimi.semantics.declarations.known_attributes import all_attributes
from tsukimi.semantics.declarations.overriding import overridden
from tsukimi.semantics.declarations.parts import body_node
from tsukimi.semantics.symbols import ERROR, NULL, Label, Method, Origin, RefKind
from tsukimi.semantics.tree import (
    Block,
    Call,
    Concat,
    Constant,
    Declare,
    Evaluate,
    Expr,
    Formatted,
    Goto,
    Halt,
    If,
    Invalid,
    Labelled,
    Literal,
    Return,
    Stmt,
    Typed,
)
from tsukimi.syntax.nodes import child, identifier, text
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import names, statements

_EFFECTS: Final = frozenset(
    {"assignment_expression", "invocation_expression", "await_expression", "implicit_object_creation_expression"}
)


def bind_block(cx: Context, node: Node) -> Block:
    return _scoped(cx, node.named_children, cx.span(node))


def _scoped(cx: Context, nodes: list[Node], span: Span) -> Block:
    cx.names.enter()
    announce_declarations(cx, nodes)
    bound = _bind_in_order(cx, nodes, span)
    cx.names.leave()
    return Block(span, tuple(bound))


def _bind_in_order(cx: Context, nodes: list[Node], span: Span) -> list[Stmt]:
    """A `using` declaration takes the rest of its block as its body, which no jump may enter."""
    bound: list[Stmt] = []
    for position, statement in enumerate(nodes):
        is_using = statement.type == "local_declaration_statement" and statement.children[0].type == "using"
        if is_using and all(other.type != "labeled_statement" for other in nodes):
            resources = _bind_resources(cx, statement.named_children[-1])
            return [*bound, disposing(cx, resources, _bind_in_order(cx, nodes[position + 1 :], span), span)]
        bound.append(cx.bind_statement(statement))
    return bound


def bind_using(cx: Context, node: Node) -> Stmt:
    *_, resource, _, body = node.children
    span = cx.span(node)
    if node.children[0].type == "await":
        return Evaluate(span, refuse_form(cx, node, "await_expression"))
    cx.names.enter()
    if resource.type == "variable_declaration":
        announce_variables(cx, resource)
        resources = _bind_resources(cx, resource)
    else:
        value = bind_value(cx, resource)
        value = value if value.type is NULL else with_own_type(cx, value)
        resources = [] if value.type is NULL else [Declare(value.span, cx.temporary(value.type), value)]
    bound = disposing(cx, resources, [bind_embedded(cx, body)], span)
    cx.names.leave()
    return bound


def _bind_resources(cx: Context, declaration: Node) -> list[Stmt]:
    resources = bind_variables(cx, declaration)
    for declared in resources:
        assert isinstance(declared, Declare)
        declared.value = declared.value or cx.error(statements.RESOURCE_WITHOUT_VALUE, declared.span)
        declared.variable.is_readonly = True
        cx.statement_variables.add(declared.variable)
    return resources


def bind_embedded(cx: Context, node: Node) -> Stmt:
    """The body of an `if` or a loop, which is a scope even without braces."""
    if node.type == "block":
        return bind_block(cx, node)
    return _scoped(cx, [node], cx.span(node)).statements[0]


def _has_effect(node: Node) -> bool:
    match node.type:
        case "conditional_access_expression":
            return _has_effect(node.children[-1])
        case "prefix_unary_expression" | "postfix_unary_expression":
            return any(part.type in ("++", "--") for part in node.children)
        case "object_creation_expression":
            return child(node, "type").type != "array_type"
    return node.type in _EFFECTS


def _bind_effect(cx: Context, node: Node) -> Expr:
    """An expression that stands as a statement."""
    meaning = cx.bind(node)
    is_nameof = isinstance(meaning, Literal) and meaning.type is cx.env.string
    if _has_effect(node) and not is_nameof:
        assert isinstance(meaning, Typed)
        return with_own_type(cx, meaning) if isinstance(meaning, Untyped) else meaning
    if isinstance(meaning, Invalid) and meaning.type is ERROR:
        return meaning
    return cx.error(statements.NOT_A_STATEMENT, cx.span(node))


def bind_expression_statement(cx: Context, node: Node) -> Stmt:
    return bind_evaluated(cx, node.children[0], cx.span(node))


def bind_evaluated(cx: Context, node: Node, span: Span) -> Stmt:
    value = _bind_effect(cx, node)
    if isinstance(value, Call) and _is_omitted(cx, value.target.method):
        return Block(span, ())
    return Evaluate(span, value)


def _is_omitted(cx: Context, method: Method) -> bool:
    """A call of an unimplemented partial method or of an unmet `[Conditional]` one disappears, arguments and all."""
    if "partial" in method.modifiers and not body_node(method):
        return True
    symbols = _conditions_of(cx.env, method)
    tree = cx.env.table.trees_by_file.get(cx.file)
    return bool(symbols) and not (tree and tree.defines & symbols)


@remembered
def _conditions_of(env: Environment, method: Method) -> frozenset[Constant]:
    if method.owner.origin is not Origin.USER:
        return frozenset()
    if original := overridden(method):
        return _conditions_of(env, original)
    conditions = [each for each in all_attributes(method) if each.name == "Conditional"]
    symbols = [env.constants.constant_of(symbol, each.scope) for each in conditions for _, symbol in each.arguments[:1]]
    return frozenset(symbol.value for symbol in symbols if symbol)


def bind_empty(cx: Context, node: Node) -> Stmt:
    return Block(cx.span(node), ())


def bind_if(cx: Context, node: Node) -> Stmt:
    _, _, test, _, first, *rest = node.children
    condition = bind_condition(cx, test)
    when_true = bind_embedded(cx, first)
    return If(cx.span(node), condition, when_true, bind_embedded(cx, rest[-1]) if rest else None)


def bind_checked_block(cx: Context, node: Node) -> Stmt:
    keyword, block = node.children
    if keyword.type == "checked":
        refuse_form(cx, keyword)
    with cx.overflow(wraps=keyword.type == "unchecked"):
        return bind_block(cx, block)


def _jump(cx: Context, label: Label | None, span: Span, otherwise: Rule, name: str = "") -> Stmt:
    return Goto(span, label) if label else Evaluate(span, cx.error(otherwise, span, name=name))


def bind_break(cx: Context, node: Node) -> Stmt:
    return _jump(cx, cx.break_label, cx.span(node), statements.NO_ENCLOSING_LOOP)


def bind_continue(cx: Context, node: Node) -> Stmt:
    return _jump(cx, cx.continue_label, cx.span(node), statements.NO_ENCLOSING_LOOP)


def _find_label(cx: Context, name: str) -> Label | None:
    local = cx.names.visible.get(label_key(name))
    return local.meaning if local and local.function is cx.method and isinstance(local.meaning, Label) else None


def bind_goto(cx: Context, node: Node) -> Stmt:
    target = node.children[1]
    if target.type in ("case", "default", "default_expression"):
        return bind_goto_case(cx, node)
    return _jump(cx, _find_label(cx, identifier(target)), cx.span(node), names.NO_SUCH_LABEL, identifier(target))


def bind_labelled(cx: Context, node: Node) -> Stmt:
    label = _find_label(cx, identifier(node.children[0]))
    assert label, "its block announced it"
    return Labelled(cx.span(node), label, cx.bind_statement(node.children[-1]))


def bind_return(cx: Context, node: Node) -> Stmt:
    values = node.children[1:-1]
    return bind_returned(cx, values[0] if values else None, cx.span(node))


def bind_returned(cx: Context, written: Node | None, span: Span) -> Stmt:
    method = cx.method
    if method.type is cx.env.void:
        return Return(span, cx.error(statements.RETURN_VALUE_IN_VOID, span, method=method) if written else None)
    if written is None:
        return Return(span, cx.error(statements.RETURN_NEEDS_VALUE, span, type=method.type))
    if written.type == "conditional_expression" and method.owner.origin is not Origin.USER:
        test, _, value, _, otherwise = written.children
        if otherwise.type == "throw_expression":  # Only a statement can halt.
            return If(span, bind_condition(cx, test), bind_returned(cx, value, span), bind_throw(cx, otherwise))
    by_ref = written.type == "ref_expression"
    if by_ref != (method.return_ref is not RefKind.VALUE):
        rule = statements.REF_RETURN_IN_VALUE_METHOD if by_ref else statements.RETURN_NEEDS_REF
        return Return(span, cx.error(rule, span))
    if not by_ref:
        return Return(span, bind_as(cx, written, method.type))
    target = bind_reference(cx, written, method.type, method.return_ref)
    if reason := why_short_lived(cx, target):
        cx.error(reason, target.span)
    return Return(span, target)


def bind_throw(cx: Context, node: Node) -> Stmt:
    span, thrown = cx.span(node), node.children[1]
    if cx.method.owner.origin is Origin.USER or thrown.type != "object_creation_expression":
        return Halt(span, refuse_form(cx, node))
    # The library's exceptions are only names, so their types need no declarations.
    message = [Formatted(Literal(span, cx.env.string, text(child(thrown, "type"))))]
    if actuals := bind_actuals(cx, thrown.child_by_field_name("arguments")):
        message += [Formatted(Literal(span, cx.env.string, ": ")), Formatted(actuals[-1].value)]
    return Halt(span, Concat(span, cx.env.string, tuple(message)))
