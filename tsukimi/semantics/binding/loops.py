"""`while`, `do`, `for` and `foreach`."""

from typing import NamedTuple

from tree_sitter import Node

from tsukimi.semantics.binding.building import copied, read
from tsukimi.semantics.binding.calls import call_named, has_method
from tsukimi.semantics.binding.coercion import cast_to, coerce
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.deconstruction import bind_targets, deconstruct
from tsukimi.semantics.binding.disposal import enumerator_disposal
from tsukimi.semantics.binding.local_declarations import announce_variables, bind_variables, split_ref
from tsukimi.semantics.binding.lookup import find_public_members, searched_types
from tsukimi.semantics.binding.member_access import property_named
from tsukimi.semantics.binding.operators import bind_condition
from tsukimi.semantics.binding.refusals import refuse_form
from tsukimi.semantics.binding.statements import bind_embedded, bind_evaluated
from tsukimi.semantics.binding.values import bind_typed, declared_type
from tsukimi.semantics.binding.variables import referable
from tsukimi.semantics.symbols import ERROR, ArrayType, Label, RefKind, Special, Type
from tsukimi.semantics.tree import Block, Declare, Evaluate, Expr, ForEach, Invalid, Loop, Stmt
from tsukimi.syntax.nodes import child, text
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import statements


class _LoopBody(NamedTuple):
    statement: Stmt
    break_label: Label
    continue_label: Label


def _bind_body(cx: Context, node: Node, first: Stmt | None = None) -> _LoopBody:
    """`first` runs before what is written, each time round."""
    outer = cx.break_label, cx.continue_label
    end, again = cx.break_label, cx.continue_label = Label("loop_end"), Label("loop_next")
    body = bind_embedded(cx, child(node, "body"))
    cx.break_label, cx.continue_label = outer
    return _LoopBody(Block(cx.span(node), (first, body)) if first else body, end, again)


def _loop(
    span: Span, condition: Expr | None, body: _LoopBody, step: tuple[Expr, ...] = (), *, tests_first: bool = True
) -> Loop:
    return Loop(span, condition, body.statement, step, tests_first, body.break_label, body.continue_label)


def bind_while(cx: Context, node: Node) -> Stmt:
    """Also `do`."""
    cx.names.enter()
    condition = bind_condition(cx, child(node, "condition"))
    body = _bind_body(cx, node)
    cx.names.leave()
    return _loop(cx.span(node), condition, body, tests_first=node.type == "while_statement")


def bind_for(cx: Context, node: Node) -> Stmt:
    span = cx.span(node)
    cx.names.enter()
    initializers: list[Stmt] = []
    for part in node.children_by_field_name("initializer")[::2]:
        if part.type == "variable_declaration":
            announce_variables(cx, part)
            initializers += bind_variables(cx, part)
        else:
            initializers.append(bind_evaluated(cx, part, cx.span(part)))
    test = node.child_by_field_name("condition")
    condition = bind_condition(cx, test) if test else None
    cx.names.enter()
    updates = [bind_evaluated(cx, part, span) for part in node.children_by_field_name("update")[::2]]
    cx.names.leave()
    body = _bind_body(cx, node)
    cx.names.leave()
    step = tuple(update.value for update in updates if isinstance(update, Evaluate))
    return Block(span, (*initializers, _loop(span, condition, body, step)))


def bind_foreach(cx: Context, node: Node) -> Stmt:
    if node.children[0].type == "await":
        return Evaluate(cx.span(node), refuse_form(cx, node, "await_expression"))
    cx.names.enter()
    collection = bind_typed(cx, child(node, "right"))
    element = _built_in_element(cx, collection.type)
    cx.names.enter()  # The loop's variable is not in scope in its collection.
    loop = _over_elements(cx, node, collection, element) if element else _over_enumerator(cx, node, collection)
    cx.names.leave()
    cx.names.leave()
    return loop


def _built_in_element(cx: Context, type: Type) -> Type | None:
    if isinstance(type, ArrayType):
        return type.element
    if type is cx.env.string:
        return cx.env.table.special(Special.CHAR)
    owners = searched_types(cx.env, type)
    return next((owner for owner in owners if owner.definition.full_name == "UnityEngine.Transform"), None)


def _over_elements(cx: Context, node: Node, collection: Expr, element: Type) -> Stmt:
    span, item = cx.span(node), cx.temporary(element)
    current: Expr = read(item, cx.span(child(node, "left")))
    if not isinstance(collection.type, ArrayType) and collection.type is not cx.env.string:
        collection = coerce(cx, collection, element)
        written = node.child_by_field_name("type")
        # A Transform's enumerator yields objects, which is what `var` sees.
        if not written or text(written).rpartition(".")[2] != "Transform":
            current = coerce(cx, current, cx.env.object)
    body = _bind_body(cx, node, _assign_current(cx, node, current, by_ref=False))
    return ForEach(span, collection, item, body.statement, body.break_label, body.continue_label)


def _over_enumerator(cx: Context, node: Node, collection: Expr) -> Stmt:
    span, at = cx.span(node), collection.span
    if has_method(cx, collection.type, "GetEnumerator"):
        start = call_named(cx, collection, "GetEnumerator", [], at)
    else:
        start = cx.error(statements.NOT_ENUMERABLE, at, type=collection.type)
    enumerator = read(cx.temporary(start.type), at)
    moves = find_public_members(cx.env, start.type, "MoveNext").overloads
    if moves and find_public_members(cx.env, start.type, "Current").value:
        mistakes = len(cx.bag.items)
        advance = call_named(cx, enumerator, "MoveNext", [], at)
        # An enumerator that Udon does not expose is one mistake, not one for each of its members.
        is_usable = len(cx.bag.items) == mistakes
        current = property_named(cx, enumerator, "Current", at) if is_usable else Invalid(at, ERROR)
        cleanup = enumerator_disposal(cx, enumerator.variable, at)
    else:
        advance = current = cx.error(statements.NOT_AN_ENUMERATOR, at, type=start.type)
        cleanup = None
    body = _bind_body(cx, node, _assign_current(cx, node, current, by_ref=True))
    loop = _loop(span, coerce(cx, advance, cx.env.boolean), body)
    return Block(span, (Declare(at, enumerator.variable, start), Block(span, (loop,), cleanup)))


def _assign_current(cx: Context, node: Node, current: Expr, *, by_ref: bool) -> Stmt:
    """Gives the current element to the loop's variables. `by_ref` says whether a `ref` variable could take it."""
    name, written = child(node, "left"), node.child_by_field_name("type")
    span, earlier_locals = cx.span(name), len(cx.locals)
    if written is None or name.type == "declaration_expression":  # `(var a, var b)`, or `var (a, b)`.
        targets = bind_targets(cx, name)
        declared = cx.locals[earlier_locals:]
        statement: Stmt = Evaluate(span, deconstruct(cx, targets, current, span))
        ref = RefKind.VALUE
    else:
        ref, written = split_ref(written)
        type = declared_type(cx, written) or current.type
        declared = [cx.declare(name, type)]
        declared[0].ref = ref
        if ref is not RefKind.VALUE:
            current = referable(cx, current if by_ref else copied(current), ref)
        statement = Declare(span, declared[0], cast_to(cx, current, type, cx.span(node.children[0])))
    for variable in declared:
        variable.is_readonly = ref is RefKind.VALUE
        cx.statement_variables.add(variable)
    return statement
