"""`?:`, `?.`, and the typing of any expression that picks one of several values."""

from collections.abc import Callable

from tree_sitter import Node

from tsukimi.semantics.binding.building import Steps, is_not_null, or_null, unwrapped
from tsukimi.semantics.binding.coercion import coerce
from tsukimi.semantics.binding.context import Context
from tsukimi.semantics.binding.conversions import conversion_key, converts
from tsukimi.semantics.binding.inference import common_type
from tsukimi.semantics.binding.meanings import UNTYPED, Untyped
from tsukimi.semantics.binding.operators import bind_condition
from tsukimi.semantics.binding.values import bind_typed, bind_value
from tsukimi.semantics.binding.variables import as_receiver, bind_reference
from tsukimi.semantics.locations import is_variable
from tsukimi.semantics.symbols import ERROR, RefKind, Type, TypeParameter
from tsukimi.semantics.tree import Conditional, Default, Expr, Invalid, Literal, SwitchExpr
from tsukimi.semantics.type_facts import is_plain_value_type, is_typeless
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import expressions


def unify_arms(
    cx: Context,
    values: list[Expr],
    natural: Type | None,
    span: Span,
    without_target: Rule,
    build: Callable[[Type, list[Expr]], Expr],
) -> Expr:
    """Gives the arms their common type, `natural`, if they have one, and otherwise leaves the type to the target.

    `build` makes the node from its type and the converted arms.
    """
    env, unchecked = cx.env, cx.unchecked

    def fits(type: Type) -> bool:
        return all(converts(env, value, type) for value in values)

    def finish(type: Type) -> Expr:
        with cx.overflow(wraps=unchecked):
            converted = [coerce(cx, value, type) for value in values]
        return build(type, converted)

    if any(value.type is ERROR for value in values):
        return Invalid(span, ERROR)
    by_arm = Untyped(
        span,
        UNTYPED,
        description="a choice without a common type",
        fits=fits,
        finish=finish,
        without_target=without_target,
    )
    if natural is None or natural is env.void or not fits(natural):
        return by_arm
    result = finish(natural)
    if isinstance(result, SwitchExpr):
        # It may yet be converted arm by arm. That is impossible with a `new()` among the arms, which can be bound only
        # once, and pointless unless some arm, such as a constant, converts to more than its type does.
        is_repeatable = all(value.is_default for value in values if isinstance(value, Untyped))
        if is_repeatable and any(conversion_key(env, value) is not natural for value in values):
            env.arm_by_arm[result] = by_arm
    return result


def bind_conditional(cx: Context, node: Node) -> Expr:
    test, _, first, _, second = node.children
    span, condition = cx.span(node), bind_condition(cx, test)
    if first.type == second.type == "ref_expression":
        yes = bind_reference(cx, first, None, RefKind.IN)
        return Conditional(
            span, yes.type, condition, yes, bind_reference(cx, second, yes.type, RefKind.IN), is_ref=True
        )
    arms = [bind_value(cx, first), bind_value(cx, second)]

    def build(type: Type, values: list[Expr]) -> Expr:
        yes, no = values
        if isinstance(condition, Literal) and isinstance(yes, Literal) and isinstance(no, Literal):
            return Literal(span, type, yes.value if condition.value else no.value)
        return Conditional(span, type, condition, yes, no)

    # A type is a candidate only if the other arm, and not merely its type, converts to it.
    candidates = [
        arm for arm, other in (arms, arms[::-1]) if not is_typeless(arm.type) and converts(cx.env, other, arm.type)
    ]
    rule = expressions.CONDITIONAL_WITH_TWO_TYPES if len(candidates) == 2 else expressions.CONDITIONAL_WITHOUT_TYPE
    return unify_arms(cx, arms, common_type(cx.env, candidates), span, rule, build)


def bind_conditional_access(cx: Context, node: Node) -> Expr:
    def bind_access(tested: Expr) -> Expr:
        outer, cx.tested_receiver = cx.tested_receiver, tested
        access = bind_value(cx, node.children[-1])
        cx.tested_receiver = outer
        return access

    return access_unless_null(cx, node, bind_typed(cx, node.children[0]), bind_access)


def access_unless_null(cx: Context, node: Node, receiver: Expr, bind_access: Callable[[Expr], Expr]) -> Expr:
    span = cx.span(node)
    if is_plain_value_type(receiver.type):
        receiver = cx.error(expressions.NO_UNARY_OPERATOR, span, operator="?", operand=receiver.type)
    steps = Steps(cx)
    # A type parameter may stand for a struct, whose methods must reach the original.
    in_place = isinstance(receiver.type, TypeParameter) and not receiver.type.is_reference_type
    held = steps.locate(receiver) if in_place and is_variable(as_receiver(cx, receiver)) else steps.hold(receiver)
    access = bind_access(unwrapped(held))
    type = access.type
    if type is ERROR:
        return access
    if not (type.is_value_type or type.is_reference_type):
        if node.parent and node.parent.type == "expression_statement":
            steps.run(Conditional(span, type, is_not_null(cx, held), access, Default(span, type)))
            return steps.then(held, span)
        return cx.error(expressions.NO_UNARY_OPERATOR, span, operator="?", operand=type)
    return steps.then(or_null(cx, [held], access), span)
