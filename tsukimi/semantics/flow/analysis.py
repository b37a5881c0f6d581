"""Reachability and definite assignment, by the rules of C#.

Going round a loop can only assign more, so one walk in source order usually settles everything. It is repeated when it
relied on something that turned out otherwise: a backward jump, or the effects of a local function.
"""

from typing import assert_never

from tsukimi.semantics import tree
from tsukimi.semantics.flow.coverage import Coverage, cover, is_sound
from tsukimi.semantics.flow.expressions import assign_pattern_variables, assign_variable, split, visit
from tsukimi.semantics.flow.state import DEAD, UNREACHABLE, VACUOUS, Activation, Branches, Effects, Flow, State
from tsukimi.semantics.symbols import ERROR, Field, MethodKind, RefKind, Special, TypeKind
from tsukimi.semantics.tree import Body, Expr, Stmt
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.model import Diagnostic
from tsukimi_diagnostics.rules import flow as rules


def check_flow(body: Body) -> list[Diagnostic]:
    method = body.method
    flow = Flow(Activation(method), body.block.span)
    if method.kind is MethodKind.CONSTRUCTOR and method.owner.kind is TypeKind.STRUCT and not method.is_static:
        flow.this = flow.slots.add("this", method.owner.type, method)
    while True:
        _visit_body(flow, body)
        if not flow.stale:
            return flow.bag.items
        flow.start_again()


def _visit_body(flow: Flow, body: Body) -> None:
    method = body.method
    outputs = [parameter for parameter in method.parameters if parameter.ref is RefKind.OUT]
    for variable in (*outputs, *body.locals):
        # A temporary has no span, and the binder always assigns it first.
        if variable.span and variable not in flow.variables:
            flow.variables[variable] = flow.slots.add(variable.name, variable.type, method)
    state = _visit_statement(flow, body.block, 0)
    if state & UNREACHABLE or flow.has_unknown_jump:
        return
    span = method.span or body.block.span
    if method.type.special is not Special.VOID and method.type is not ERROR:
        flow.bag.report(rules.MISSING_RETURN, span, name=(method.accessor_of or method).name)
    _leave(flow, state, span)


def _leave(flow: Flow, state: State, span: Span) -> None:
    """Checks what must be assigned on returning: the `out` parameters, and in a struct's constructor, its fields."""
    flow.current.on_return &= state
    method = flow.current.method
    for parameter in method.parameters:
        slot = flow.variables.get(parameter)
        if slot and not flow.slots.is_assigned(slot, state):
            flow.bag.report(rules.UNASSIGNED_OUT, span, name=parameter.name)
    if flow.this and flow.this.function is method and not state & flow.this.bit:
        for field in flow.slots.missing_parts(flow.this, state):
            assert isinstance(field, Field)
            rule = rules.UNASSIGNED_STRUCT_PROPERTY if field.backs else rules.UNASSIGNED_STRUCT_FIELD
            flow.bag.report(rule, span, name=field.written_name)


def _visit_statement(flow: Flow, node: Stmt, state: State) -> State:
    flow.statement = node.span
    match node:
        case tree.Evaluate():
            return visit(flow, node.value, state)
        case tree.Block():
            for statement in node.statements:
                state = _visit_statement(flow, statement, state)
            return state
        case tree.If():
            when_true, when_false = _branch(flow, node.condition, state)
            when_true = _visit_statement(flow, node.when_true, when_true)
            return when_true & (_visit_statement(flow, node.when_false, when_false) if node.when_false else when_false)
        case tree.Declare():
            return assign_variable(flow, node.variable, visit(flow, node.value, state)) if node.value else state
        case tree.Return():
            _leave(flow, visit(flow, node.value, state) if node.value else state, node.span)
            return DEAD
        case tree.Loop():
            return _visit_loop(flow, node, state)
        case tree.Goto():
            flow.jump(node.label, state)
            return DEAD
        case tree.ForEach():
            state = visit(flow, node.collection, state)
            _visit_statement(flow, node.body, assign_variable(flow, node.item, state))
            return state
        case tree.Switch():
            return _visit_switch(flow, node, state)
        case tree.Labelled():
            return _visit_statement(flow, node.body, flow.arrive(node.label, state))
        case tree.Halt():
            visit(flow, node.message, state)
            return DEAD
        case tree.LocalFunction():
            _visit_local_function(flow, node.body)
            return state
        case _:
            assert_never(node)


def _branch(flow: Flow, condition: Expr, state: State) -> Branches:
    """Only a condition that is constant as a whole makes a statement unreachable."""
    if isinstance(condition, tree.Literal):
        return (state, DEAD) if condition.value else (DEAD, state)
    return split(flow, condition, state)


def _visit_loop(flow: Flow, loop: tree.Loop, state: State) -> State:
    on_exit = DEAD
    if loop.condition and loop.tests_first:
        state, on_exit = _branch(flow, loop.condition, state)
    state = flow.arrive(loop.continue_label, _visit_statement(flow, loop.body, state))
    flow.statement = loop.span
    for step in loop.step:
        state = visit(flow, step, state)
    if loop.condition and not loop.tests_first:
        _, on_exit = _branch(flow, loop.condition, state)
    if isinstance(loop.condition, tree.Invalid):
        on_exit = DEAD  # It may have been meant as `true`.
    return flow.arrive(loop.break_label, on_exit)


def _visit_switch(flow: Flow, switch: tree.Switch, state: State) -> State:
    state = visit(flow, switch.operand, state)
    all_cases = [(section, case) for section in switch.sections for case in section.cases]
    tested = [(section, case) for section, case in all_cases if case.pattern]
    coverage = _cover_cases(flow, switch.operand, [case for _, case in tested])
    for (section, (pattern, guard)), reachable in zip(tested, coverage.reachable, strict=True):
        assert pattern
        entry = assign_pattern_variables(flow, pattern, state if reachable else DEAD)
        flow.jump(section.label, split(flow, guard, entry)[0] if guard else entry)
    if not coverage.is_exhaustive:
        defaults = (section.label for section, case in all_cases if not case.pattern)
        flow.jump(next(defaults, switch.break_label), state)
    for section in switch.sections:
        at_end = _visit_statement(flow, section.body, flow.arrive(section.label, DEAD))
        if not at_end & UNREACHABLE and not flow.has_unknown_jump:
            flow.bag.report(rules.FALL_OUT if section is switch.sections[-1] else rules.FALL_THROUGH, section.span)
    return flow.arrive(switch.break_label, DEAD)


def _cover_cases(flow: Flow, operand: Expr, cases: list[tree.Case]) -> Coverage:
    if not is_sound(operand, cases):
        return Coverage([False] * len(cases), [True] * len(cases), is_exhaustive=False)
    coverage = cover(operand, cases)
    for case, shadowed in zip(cases, coverage.shadowed, strict=True):
        if shadowed and case.pattern:
            flow.bag.report(rules.UNREACHABLE_CASE, case.pattern.span)
    return coverage


def _visit_local_function(flow: Flow, body: Body) -> None:
    """Walks it with nothing assigned. What it reads from outside is then checked at each call."""
    outer, flow.current = flow.current, Activation(body.method)
    _visit_body(flow, body)
    own = sum(slot.bit for slot in flow.slots.all if slot.function is body.method)
    assumed = flow.effects.get(body.method)
    reads, assigns = assumed or Effects()
    found = Effects(reads | flow.current.outer_reads, assigns & flow.current.on_return & VACUOUS & ~own)
    flow.effects[body.method] = found
    flow.stale |= assumed is not None and assumed != found
    flow.current = outer
