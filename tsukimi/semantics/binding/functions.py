"""The bodies of methods, accessors, constructors and local functions."""

from collections.abc import Sequence

from tree_sitter import Node

from tsukimi.semantics.binding.arguments import bind_actuals, match_arguments
from tsukimi.semantics.binding.building import read
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.constants import default_of
from tsukimi.semantics.binding.constructors import choose_constructor
from tsukimi.semantics.binding.context import Context, Place
from tsukimi.semantics.binding.conversions import converts_without_operator
from tsukimi.semantics.binding.local_names import Local
from tsukimi.semantics.binding.statements import bind_block, bind_evaluated, bind_returned, bind_throw
from tsukimi.semantics.binding.values import bind_value
from tsukimi.semantics.declarations.parts import body_node, calls_own_constructor, constructor_initializer, default_node
from tsukimi.semantics.symbols import ERROR, Field, MethodKind, Variable
from tsukimi.semantics.tree import (
    Assign,
    Block,
    Body,
    Call,
    ConversionKind,
    Convert,
    Default,
    Evaluate,
    Expr,
    FieldAccess,
    Invalid,
    Literal,
    LocalFunction,
    Return,
    Stmt,
    This,
)
from tsukimi.semantics.type_facts import is_api
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import calls


def bring_into_scope(cx: Context, parameters: Sequence[Variable]) -> None:
    # Two of one name are a mistake in the declaration, and are reported there.
    for parameter in {each.name: each for each in parameters}.values():
        cx.names.declare(parameter.name, Local(parameter, parameter.span or _function_span(cx), cx.method))


def _function_span(cx: Context) -> Span:
    return cx.method.span or cx.method.owner.span or Span(cx.file, 0, 0)


def bind_function(cx: Context, prologue: Sequence[Stmt] = ()) -> Body:
    """`prologue` holds a constructor's field initialisers."""
    method = cx.method
    written = body_node(method)
    if written and (tree := cx.env.table.trees_by_file.get(cx.file)):
        written = tree.with_statements(written)
    span = cx.span(written) if written else _function_span(cx)
    cx.names.enter()
    bring_into_scope(cx, method.parameters)
    statements = list(prologue)
    if method.kind is MethodKind.CONSTRUCTOR and not method.is_static:
        statements += _constructor_call(cx)
    if written:
        statements += _written_body(cx, written, span)
    elif method.backing_field:
        statements.append(_automatic_accessor(cx, method.backing_field, span))
    cx.names.leave()
    return Body(method, Block(span, tuple(statements)), tuple(cx.locals))


def _written_body(cx: Context, written: Node, span: Span) -> Sequence[Stmt]:
    if written.type == "block":
        return bind_block(cx, written).statements
    value = written.children[-1]
    if value.type == "throw_expression":
        return [bind_throw(cx, value)]
    cx.names.enter()
    statement = bind_evaluated(cx, value, span) if cx.method.type is cx.env.void else bind_returned(cx, value, span)
    cx.names.leave()
    return [statement]


def own_field(cx: Context, field: Field, span: Span) -> Expr:
    return FieldAccess(span, field.type, None if field.is_static else This(span, cx.type), field, cx.type)


def _automatic_accessor(cx: Context, field: Field, span: Span) -> Stmt:
    storage = own_field(cx, field, span)
    if cx.method.kind is MethodKind.GETTER:
        return Return(span, storage)
    return Evaluate(span, Assign(span, field.type, storage, read(cx.method.parameters[-1], span)))


def _constructor_call(cx: Context) -> list[Stmt]:
    written = constructor_initializer(cx.method)
    span = cx.span(written) if written else _function_span(cx)
    is_own = calls_own_constructor(cx.method)
    type = cx.type if is_own else cx.type.base
    cx.place = Place.CONSTRUCTOR_CALL
    actuals = bind_actuals(cx, written.children[-1] if written else None)
    cx.place = Place.BODY
    if cx.type.is_value_type and is_own and not actuals:
        return [Evaluate(span, Assign(span, cx.type, This(span, cx.type), Default(span, cx.type)))]
    # The constructors of `object` and of Unity's classes have nothing to do in Udon.
    if type is None or (is_api(type) and not actuals):
        return []
    if is_api(type):
        return [Evaluate(span, cx.error(calls.NO_SUCH_CONSTRUCTOR, span, type=type, count=len(actuals)))]
    chosen = choose_constructor(cx, type, actuals, span, for_subclass=True)
    if not chosen:
        return [Evaluate(span, Invalid(span, ERROR))]
    arguments = match_arguments(cx, chosen, actuals, span)
    return [
        Evaluate(span, Call(span, cx.env.void, This(span, type), chosen.target, arguments, through_base=not is_own))
    ]


def bind_local_function(cx: Context, node: Node) -> Stmt:
    inner = cx.for_local_function(cx.local_functions[node.start_byte])
    for parameter in inner.method.parameters:
        if parameter.is_optional:
            cx.env.defaults[parameter] = bind_default_value(inner, parameter)
    return LocalFunction(cx.span(node), bind_function(inner))


def bind_default_value(cx: Context, parameter: Variable) -> Expr:
    written, type = default_node(parameter), parameter.type
    if written is None:
        return default_of(type, parameter.span or _function_span(cx))
    value = bind_value(cx, written)
    if not converts_without_operator(cx.env, value, type) and isinstance(value, Literal):
        return cx.error(calls.DEFAULT_HAS_OTHER_TYPE, value.span, source=value.type, target=type)
    value = coerce(cx, value, type)
    inner = value.operand if isinstance(value, Convert) and value.kind is ConversionKind.WRAP else value
    if isinstance(inner, Literal | Default | Invalid):
        return value
    is_boxed = isinstance(value, Convert) and isinstance(value.operand, Literal)
    return cx.error(
        calls.DEFAULT_MUST_BE_NULL if is_boxed else calls.DEFAULT_NOT_CONSTANT,
        value.span,
        name=parameter.name,
    )
