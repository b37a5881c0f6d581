"""Switch statements and switch expressions."""

from collections.abc import Hashable, Iterator

from tree_sitter import Node

from tsukimi.semantics.binding.choices import unify_arms
from tsukimi.semantics.binding.coercion import cast_to, coerce
from tsukimi.semantics.binding.context import CaseJumps, Context
from tsukimi.semantics.binding.conversions import is_subtype, operator_owners
from tsukimi.semantics.binding.inference import common_type
from tsukimi.semantics.binding.local_declarations import announce_declarations
from tsukimi.semantics.binding.operators import bind_condition
from tsukimi.semantics.binding.patterns import Subject, bind_pattern
from tsukimi.semantics.binding.values import bind_typed, bind_value
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import NULL, Label, Type
from tsukimi.semantics.tree import (
    Arm,
    Block,
    Case,
    Evaluate,
    Expr,
    Goto,
    Literal,
    NullPattern,
    Pattern,
    Section,
    Stmt,
    Subpattern,
    Switch,
    SwitchExpr,
    TypePattern,
    ValuePattern,
    VariableRef,
    is_nan,
)
from tsukimi.semantics.type_facts import INTEGER_RANGES, without_nullable
from tsukimi.syntax.nodes import child
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import expressions, patterns


def _guard(cx: Context, parts: list[Node]) -> Expr | None:
    clause = next((part for part in parts if part.type == "when_clause"), None)
    return bind_condition(cx, clause.children[-1]) if clause else None


def bind_switch_expression(cx: Context, node: Node) -> Expr:
    written, *rest = node.children
    arms = [part for part in rest if part.is_named]
    span, operand = cx.span(node), bind_typed(cx, written)
    tests, values = [], []
    for arm in arms:
        parts = arm.children
        cx.names.enter()
        tests.append((bind_pattern(cx, parts[0], Subject(operand.type)), _guard(cx, parts)))
        values.append(bind_value(cx, parts[-1]))
        cx.names.leave()

    def build(type: Type, converted: list[Expr]) -> Expr:
        return SwitchExpr(
            span, type, operand, tuple(Arm(*test, value) for test, value in zip(tests, converted, strict=True))
        )

    return unify_arms(cx, values, common_type(cx.env, values), span, patterns.SWITCH_WITHOUT_TYPE, build)


def _convert_operand(cx: Context, operand: Expr) -> Expr:
    """A type with exactly one implicit conversion to an integer or a string is switched on as that."""
    results = [
        method.type
        for owner in operator_owners(operand.type)
        for method in methods_named(owner, "op_Implicit")
        if method.parameters and is_subtype(operand.type, method.parameters[0].type)
        if method.type.special in INTEGER_RANGES or method.type is cx.env.string
    ]
    return coerce(cx, operand, results[0]) if len(results) == 1 else operand


def _group_labels(sections: list[Node]) -> Iterator[tuple[list[list[Node]], list[Node]]]:
    """The labels and statements of each section. The grammar makes a section of every stacked label."""
    labels: list[list[Node]] = []
    for section in sections:
        parts = section.children
        colon = next(index for index, part in enumerate(parts) if part.type == ":")
        labels.append(parts[: colon + 1])
        if colon + 1 < len(parts):
            yield labels, parts[colon + 1 :]
            labels = []
    if labels:
        yield labels, []


def _case_key(pattern: Pattern) -> Hashable | None:
    """Equal for two labels of the same constant. None if the pattern is not a constant."""
    match pattern:
        case NullPattern():
            return "null"
        case ValuePattern(operator="==", value=constant):
            return _constant_key(constant)
        case TypePattern(parts=(Subpattern(VariableRef() as value, inner),)) if value.variable is pattern.variable:
            return _case_key(inner)
    return None


def _constant_key(constant: Literal) -> Hashable:
    if constant.value is None:
        return "null"
    return constant.type, "NaN" if is_nan(constant.value) else constant.value


def bind_switch(cx: Context, node: Node) -> Stmt:
    operand = _convert_operand(cx, bind_typed(cx, child(node, "value")))
    groups = list(_group_labels(child(node, "body").named_children))
    end, jumps = Label("switch_end"), CaseJumps(operand.type, [])
    outer = cx.break_label, cx.case_jumps
    cx.break_label, cx.case_jumps = end, jumps
    cx.names.enter()
    announce_declarations(cx, [statement for _, statements in groups for statement in statements])
    targets: dict[Hashable, Label] = {}
    sections = tuple([_section(cx, *group, operand.type, targets) for group in groups])
    cx.names.leave()
    cx.break_label, cx.case_jumps = outer
    for jump, constant in jumps.pending:
        if target := targets.get(_constant_key(constant) if constant else "default"):
            jump.label = target
        else:
            cx.error(patterns.NO_SUCH_CASE, jump.span)
            jump.label = end
    return Switch(cx.span(node), operand, sections, end)


def _section(
    cx: Context, labels: list[list[Node]], statements: list[Node], type: Type, targets: dict[Hashable, Label]
) -> Section:
    entry = Label("case")
    cases = []
    cx.names.enter()
    for parts in labels:
        span = Span(cx.file, parts[0].start_byte, parts[-1].end_byte)
        key: Hashable = "default"
        case = Case(None, None)
        if parts[0].type == "case":
            pattern = bind_pattern(cx, parts[1], Subject(type))
            case = Case(pattern, _guard(cx, parts))
            key = None if case.guard else _case_key(pattern)
            if parts[1].type == "discard":
                cx.error(patterns.CASE_DISCARD, span)
        if key in targets:
            cx.error(patterns.CASE_TWICE, span)
            continue
        if key:
            targets[key] = entry
        cases.append(case)
    # A pattern's variables belong to the section, but those of its statements to the whole switch.
    pattern_names = cx.names.seal()
    body = Block(span, tuple([cx.bind_statement(statement) for statement in statements]))
    cx.names.forget(pattern_names)
    return Section(span, tuple(cases), entry, body)


def bind_goto_case(cx: Context, node: Node) -> Stmt:
    span, jumps = cx.span(node), cx.case_jumps
    if not jumps:
        return Evaluate(span, cx.error(patterns.GOTO_CASE_OUTSIDE_SWITCH, span))
    constant = None
    if node.children[1].type == "case":
        value = bind_value(cx, node.children[2])
        type = without_nullable(jumps.type)
        if value.type is not NULL and not (type.is_reference_type and is_subtype(value.type, type)):
            value = cast_to(cx, value, type)
        if not isinstance(value, Literal):
            return Evaluate(span, cx.error(expressions.CONSTANT_EXPECTED, span, type=value.type))
        constant = value
    jump = Goto(span, Label("case"))  # The switch points it at its section, which may come later.
    jumps.pending.append((jump, constant))
    return jump
