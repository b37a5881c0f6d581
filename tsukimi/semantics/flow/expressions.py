"""What an expression reads and assigns. Each function takes the state before a node and returns the state after it."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Final

from tsukimi.semantics import tree
from tsukimi.semantics.flow.coverage import cover, is_sound
from tsukimi.semantics.flow.slots import Slot
from tsukimi.semantics.flow.state import DEAD, VACUOUS, Branches, Effects, Flow, State
from tsukimi.semantics.member_facts import Part, parts_of
from tsukimi.semantics.symbols import MethodKind, RefKind, Variable
from tsukimi.semantics.tree import Argument, Case, Expr, Node, Pattern
from tsukimi.semantics.walk import children, descendants
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules import flow as rules

_JUMP_WORDS: Final = frozenset(("return", "throw", "yield", "goto", "break", "continue", "while", "for"))


def visit(flow: Flow, node: Node, state: State) -> State:
    return _VISITORS.get(type(node), _visit_operands)(flow, node, state)


def split(flow: Flow, node: Expr, state: State) -> Branches:
    """The states after `node` when it is true, and when it is false."""
    splitter = _SPLITTERS.get(type(node))
    if splitter:
        return splitter(flow, node, state)
    state = visit(flow, node, state)
    return state, state


def assign_variable(flow: Flow, variable: Variable, state: State) -> State:
    slot = flow.variables.get(variable)
    return state | slot.mask if slot else state


def assign_pattern_variables(flow: Flow, pattern: Pattern, state: State) -> State:
    """The state once `pattern` has matched."""
    for node in descendants(pattern):
        # The other variables that a pattern mentions are the outputs of `Deconstruct`.
        if isinstance(node, tree.AnyPattern | tree.TypePattern | tree.VariableRef) and node.variable:
            state = assign_variable(flow, node.variable, state)
    return state


def _locate(flow: Flow, node: Expr) -> tuple[Slot, list[Part]] | None:
    """The variable that `node` is, or is a member of, and the way down from it."""
    part: Part
    match node:
        case tree.VariableRef(variable=variable):
            if variable in flow.aliases:
                return _locate(flow, flow.aliases[variable])
            slot = flow.variables.get(variable)
            return (slot, []) if slot else None
        case tree.This() if flow.this:
            return flow.this, []
        case tree.FieldAccess(receiver=receiver) if receiver and receiver.type.is_value_type:
            whole, part = receiver, node.field
        case tree.TupleElement():
            whole, part = node.tuple, node.position
        case tree.PropertyAccess(receiver=tree.This() as whole) if node.property.backing_field:
            part = node.property.backing_field
        case _:
            return None
    found = _locate(flow, whole)
    return found and (found[0], [*found[1], part])


def _member_slot(flow: Flow, slot: Slot, path: list[Part]) -> Slot:
    for part in path:
        if part not in slot.members:
            type = (parts_of(slot.type) or {}).get(part)
            if type is None:
                break
            name = f"Item{part + 1}" if isinstance(part, int) else part.written_name
            slot.members[part] = flow.slots.add(name, type, slot.function, slot)
            flow.stale = True  # Earlier assignments of the whole did not set the new bit.
        slot = slot.members[part]
    return slot


def _require_assigned(flow: Flow, slot: Slot, state: State, span: Span) -> None:
    if flow.slots.is_assigned(slot, state) or flow.reported & slot.bit:
        return
    if slot.function is not flow.current.method:
        flow.current.outer_reads |= slot.bit  # Each call of this local function answers for it.
        return
    if slot is flow.this:
        rule = rules.UNASSIGNED_THIS
    elif slot.parent:
        rule = rules.UNASSIGNED_FIELD
    else:
        is_out = any(flow.variables.get(parameter) is slot for parameter in slot.function.parameters)
        rule = rules.UNASSIGNED_OUT_READ if is_out else rules.UNASSIGNED_LOCAL
    flow.bag.report(rule, span, name=slot.name)
    flow.reported |= slot.root.mask


def _visit_variable(flow: Flow, node: tree.VariableRef, state: State) -> State:
    slot = flow.variables.get(node.variable)
    if slot and not state & slot.bit:
        return _visit_location(flow, node, state)
    return state


def _visit_location(flow: Flow, node: Expr, state: State) -> State:
    found = _locate(flow, node)
    if not found:
        return _visit_operands(flow, node, state)
    slot, path = found
    if not state & slot.bit:
        _require_assigned(flow, _member_slot(flow, slot, path), state, node.span)
    return state


def _visit_operands(flow: Flow, node: Node, state: State) -> State:
    for child in children(node):
        state = visit(flow, child, state)
    return state


def _prepare_target(flow: Flow, target: Expr, state: State) -> State:
    """Evaluates what says where `target` is, without reading the target itself."""
    if isinstance(target, tree.Invalid):
        return visit(flow, target, state)
    return state if _locate(flow, target) else _visit_operands(flow, target, state)


def _store(flow: Flow, target: Expr, state: State) -> State:
    found = _locate(flow, target)
    if not found or state & found[0].bit:
        return state
    return flow.slots.assign(_member_slot(flow, *found), state)


def _visit_assign(flow: Flow, node: tree.Assign, state: State) -> State:
    state = visit(flow, node.value, _prepare_target(flow, node.target, state))
    return _store(flow, node.target, state)


def _visit_update(flow: Flow, node: tree.Update, state: State) -> State:
    state = assign_variable(flow, node.current, visit(flow, node.target, state))
    after = visit(flow, node.value, state)
    return state if node.only_if_null else after


def _visit_arguments(flow: Flow, arguments: Sequence[Argument], state: State) -> State:
    for _, value, ref in arguments:
        state = _prepare_target(flow, value, state) if ref is RefKind.OUT else visit(flow, value, state)
    return state


def _store_outputs(flow: Flow, arguments: Sequence[Argument], state: State) -> State:
    for _, value, ref in arguments:
        if ref is RefKind.OUT:
            state = _store(flow, value, state)
    return state


def _visit_call(flow: Flow, node: tree.Call, state: State) -> State:
    method = node.target.method
    constructs = method.kind is MethodKind.CONSTRUCTOR
    if node.receiver and not constructs:
        state = visit(flow, node.receiver, state)
    state = _visit_arguments(flow, node.arguments, state)
    if method.kind is MethodKind.LOCAL_FUNCTION:
        reads, assigns = flow.effects.setdefault(method, Effects())
        if reads & ~state:
            for slot in flow.slots.all:
                if reads & slot.bit:
                    _require_assigned(flow, slot, state, node.span)
        state |= assigns
    elif constructs and flow.this:
        state |= flow.this.mask
    return _store_outputs(flow, node.arguments, state)


def _visit_new(flow: Flow, node: tree.New, state: State) -> State:
    return _store_outputs(flow, node.arguments, _visit_arguments(flow, node.arguments, state))


def _visit_invalid(flow: Flow, node: tree.Invalid, state: State) -> State:
    """Gives the benefit of the doubt to whatever the statement mentions, since its meaning is unknown."""
    flow.has_unknown_jump |= not _JUMP_WORDS.isdisjoint(_words_in(node.span))
    words = _words_in(flow.statement)
    for variable, slot in flow.variables.items():
        if variable.name in words:
            state |= slot.mask
    return state | flow.this.mask if flow.this else state


def _words_in(span: Span) -> set[str]:
    return set(re.findall(r"\w+", span.text))


def _visit_joined(flow: Flow, node: Expr, state: State) -> State:
    when_true, when_false = split(flow, node, state)
    return when_true & when_false


def _split_literal(flow: Flow, node: tree.Literal, state: State) -> Branches:
    if not isinstance(node.value, bool):
        return state, state
    return (state, state | VACUOUS) if node.value else (state | VACUOUS, state)


def _split_unary(flow: Flow, node: tree.Unary, state: State) -> Branches:
    when_true, when_false = split(flow, node.operand, state)
    return when_false, when_true


def _split_logical(flow: Flow, node: tree.Logical, state: State) -> Branches:
    left_true, left_false = split(flow, node.left, state)
    if node.operator == "&&":
        right_true, right_false = split(flow, node.right, left_true)
        return right_true, left_false & right_false
    right_true, right_false = split(flow, node.right, left_false)
    return left_true & right_true, right_false


def _split_binary(flow: Flow, node: tree.Binary, state: State) -> Branches:
    other, constant = (node.right, node.left) if isinstance(node.left, tree.Literal) else (node.left, node.right)
    if node.operator not in ("==", "!=") or not isinstance(constant, tree.Literal):
        state = _visit_operands(flow, node, state)
        return state, state
    equal, unequal = split(flow, other, state)
    if constant.value is False:
        equal, unequal = unequal, equal
    elif constant.value is None:
        unequal |= _unless_null(flow, other)
    else:
        equal |= _unless_null(flow, other)
    return (equal, unequal) if node.operator == "==" else (unequal, equal)


def _unless_null(flow: Flow, node: Expr) -> int:
    """The slots that are assigned wherever the value of `node` proves not to be null."""
    while isinstance(node, tree.Convert):
        node = node.operand
    return flow.unless_null.get(node.variable if isinstance(node, tree.VariableRef) else node, 0)


def _is_null(node: Expr) -> bool:
    return isinstance(node, tree.Literal) and node.value is None


def _split_conditional(flow: Flow, node: tree.Conditional, state: State) -> Branches:
    when_true, when_false = split(flow, node.condition, state)
    yes_true, yes_false = split(flow, node.when_true, when_true)
    no_true, no_false = split(flow, node.when_false, when_false)
    if _is_null(node.when_true):
        flow.unless_null[node] = (no_true & no_false) | _unless_null(flow, node.when_false)
    elif _is_null(node.when_false):
        flow.unless_null[node] = (yes_true & yes_false) | _unless_null(flow, node.when_true)
    return yes_true & no_true, yes_false & no_false


def _split_let(flow: Flow, node: tree.Let, state: State) -> Branches:
    if node.variable.ref is RefKind.REF:
        flow.aliases[node.variable] = node.value
        state = _prepare_target(flow, node.value, state)
    else:
        state = assign_variable(flow, node.variable, visit(flow, node.value, state))
        flow.unless_null[node.variable] = _unless_null(flow, node.value)
    for effect in node.effects:
        state = visit(flow, effect, state)
    states = split(flow, node.result, state)
    flow.unless_null[node] = _unless_null(flow, node.result)
    return states


def _split_is(flow: Flow, node: tree.IsPattern, state: State) -> Branches:
    state = visit(flow, node.operand, state)
    pattern, negated = node.pattern, False
    while isinstance(pattern, tree.NotPattern):
        pattern, negated = pattern.operand, not negated
    matched, unmatched = assign_pattern_variables(flow, pattern, state), state
    if isinstance(pattern, tree.NullPattern):
        unmatched |= _unless_null(flow, node.operand)
    elif is_sound(node.operand, cases := [Case(pattern, None)]):
        if isinstance(pattern, tree.ValuePattern | tree.TypePattern):
            matched |= _unless_null(flow, node.operand)
        coverage = cover(node.operand, cases)
        if coverage.is_exhaustive:
            unmatched |= VACUOUS
        if coverage.shadowed[0] and not negated:
            flow.bag.report(rules.IMPOSSIBLE_PATTERN, node.span)
    return (unmatched, matched) if negated else (matched, unmatched)


def _split_switch(flow: Flow, node: tree.SwitchExpr, state: State) -> Branches:
    state = visit(flow, node.operand, state)
    cases = [Case(pattern, guard) for pattern, guard, _ in node.arms]
    if is_sound(node.operand, cases):
        for arm, shadowed in zip(node.arms, cover(node.operand, cases).shadowed, strict=True):
            if shadowed:
                flow.bag.report(rules.UNREACHABLE_ARM, arm.pattern.span)
    when_true = when_false = DEAD if node.arms else state
    for pattern, guard, value in node.arms:
        entry = assign_pattern_variables(flow, pattern, state)
        arm_true, arm_false = split(flow, value, split(flow, guard, entry)[0] if guard else entry)
        when_true &= arm_true
        when_false &= arm_false
    return when_true, when_false


_SPLITTERS: Final[dict[type[Node], Callable[[Flow, Any, State], Branches]]] = {
    tree.Literal: _split_literal,
    tree.Unary: _split_unary,
    tree.Logical: _split_logical,
    tree.Binary: _split_binary,
    tree.Conditional: _split_conditional,
    tree.Let: _split_let,
    tree.IsPattern: _split_is,
    tree.SwitchExpr: _split_switch,
}

# Any other node just evaluates its children in order.
_VISITORS: Final[dict[type[Node], Callable[[Flow, Any, State], State]]] = {
    **dict.fromkeys((tree.Logical, tree.Conditional, tree.Let, tree.IsPattern, tree.SwitchExpr), _visit_joined),
    **dict.fromkeys((tree.This, tree.FieldAccess, tree.PropertyAccess, tree.TupleElement), _visit_location),
    tree.VariableRef: _visit_variable,
    tree.Assign: _visit_assign,
    tree.Update: _visit_update,
    tree.Call: _visit_call,
    tree.New: _visit_new,
    tree.Invalid: _visit_invalid,
}
