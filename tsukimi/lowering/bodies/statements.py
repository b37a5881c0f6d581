"""Lowers statements to blocks."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import assert_never

from tsukimi.ir import externs as operators
from tsukimi.ir.model import CHAR, Value
from tsukimi.lowering import externs
from tsukimi.lowering.api import runner_calls
from tsukimi.lowering.bodies import conditions, expressions, patterns, places
from tsukimi.lowering.context import Cleanup, Frame, Values
from tsukimi.lowering.operations import arrays
from tsukimi.lowering.representation import cells
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import ArrayType, Label, RefKind, Special
from tsukimi.semantics.walk import descendants


def lower(frame: Frame, statement: tree.Stmt) -> None:
    frame.move_to(statement.span)
    runner_calls.probe(frame, statement)
    match statement:
        case tree.Evaluate():
            expressions.discard(frame, statement.value)
        case tree.Block(cleanup=cleanup) if cleanup:
            _block_with_cleanup(frame, statement, cleanup)
        case tree.Block():
            for inner in statement.statements:
                lower(frame, inner)
        case tree.Declare(variable=variable, value=value):
            if value and variable.ref is not RefKind.VALUE:
                places.bind_ref(frame, variable, places.reference_to(frame, value))
            elif value:
                frame.assign(variable, expressions.lower(frame, value))
        case tree.If():
            _if(frame, statement)
        case tree.Return():
            _return(frame, statement.value)
        case tree.Loop():
            _loop(frame, statement)
        case tree.ForEach():
            _for_each(frame, statement)
        case tree.Switch():
            _switch(frame, statement)
        case tree.Goto():
            _clean_up(frame, statement.label)
            frame.code.jump(frame.label(statement.label))
        case tree.Labelled():
            frame.continue_in(frame.label(statement.label))
            lower(frame, statement.body)
        case tree.Halt():
            frame.halt(expressions.lower_value(frame, statement.message))
        case tree.LocalFunction():
            pass  # It is lowered when it is called.
        case _:
            assert_never(statement)


def _block_with_cleanup(frame: Frame, block: tree.Block, cleanup: tree.Expr) -> None:
    frame.cleanups.append(Cleanup(cleanup, frozenset(_labels_in(block))))
    for inner in block.statements:
        lower(frame, inner)
    frame.cleanups.pop()
    expressions.discard(frame, cleanup)


def _labels_in(block: tree.Block) -> Iterator[Label]:
    for node in descendants(block, into_functions=False):
        if isinstance(node, tree.Labelled | tree.Section):
            yield node.label
        elif isinstance(node, tree.Switch):
            yield node.break_label
        elif isinstance(node, tree.Loop | tree.ForEach):
            yield from (node.break_label, node.continue_label)


def _clean_up(frame: Frame, destination: Label | None = None) -> None:
    """Runs the cleanups of the blocks that a jump leaves. Without a destination, it leaves them all."""
    for cleanup in reversed(frame.cleanups):
        if destination not in cleanup.labels:
            expressions.discard(frame, cleanup.action)


def _if(frame: Frame, statement: tree.If) -> None:
    code = frame.code
    done = code.new_block()
    rest: tree.Stmt | None = statement
    # The arms of an else-if chain share one join.
    while isinstance(rest, tree.If):
        if rest is not statement:
            runner_calls.probe(frame, rest)
        known = conditions.known_truth(frame, rest.condition)
        if known is not None:
            rest = rest.when_true if known else rest.when_false
            continue
        yes, no = code.new_block(), code.new_block() if rest.when_false else done
        frame.move_to(rest.condition.span)
        conditions.branch(frame, rest.condition, yes, no)
        code.enter(yes)
        lower(frame, rest.when_true)
        code.jump(done)
        rest = rest.when_false
        if rest:
            code.enter(no)
    if rest:
        lower(frame, rest)
    frame.continue_in(done)


def _return(frame: Frame, value: tree.Expr | None) -> None:
    if frame.ref_return and value:
        pointer, after = frame.ref_return
        pointer.point_at(frame.code, places.reference_to(frame, value))
        _clean_up(frame)
        frame.code.jump(after)
    else:
        results = expressions.lower(frame, value) if value else ()
        _clean_up(frame)
        frame.leave(results)


def _loop(frame: Frame, loop: tree.Loop) -> None:
    code = frame.code
    test, body, done = code.new_block(), code.new_block(), frame.label(loop.break_label)
    code.jump(test if loop.tests_first else body)
    code.enter(test)
    if loop.condition:
        frame.move_to(loop.condition.span)
        conditions.branch(frame, loop.condition, body, done)
    else:
        code.jump(body)
    code.enter(body)
    lower(frame, loop.body)
    frame.continue_in(frame.label(loop.continue_label))
    frame.move_to(loop.span)
    for step in loop.step:
        expressions.discard(frame, step)
    code.jump(test)
    code.enter(done)


def _for_each(frame: Frame, loop: tree.ForEach) -> None:
    count, item_at = _enumerate(frame, loop.collection)
    with frame.counting(count, frame.label(loop.continue_label)) as index:
        frame.assign(loop.item, item_at(index))
        lower(frame, loop.body)
    frame.continue_in(frame.label(loop.break_label))


def _enumerate(frame: Frame, expr: tree.Expr) -> tuple[Value | Callable[[], Value], Callable[[Value], Values]]:
    """The number of items, and how to find the one at an index."""
    code, type, collection = frame.code, frame.type_of(expr), expressions.lower_value(frame, expr)
    if isinstance(type, ArrayType):
        count = arrays.length(frame, collection, type)
        return count, lambda index: cells.load(code, arrays.flat_element(frame, collection, type, index))
    if type.special is Special.STRING:
        chars = code.compute(externs.TO_CHARS, collection)
        count = code.compute(operators.ARRAY_LENGTH, chars)
        return count, lambda index: [code.compute(operators.get_element(CHAR), chars, index)]
    # A Transform's enumerator counts the children anew at each step, and the loop may add or remove some.
    count_children = partial(code.compute, externs.CHILD_COUNT, collection)
    return count_children, lambda index: [code.compute(externs.GET_CHILD, collection, index)]


def _switch(frame: Frame, switch: tree.Switch) -> None:
    done = default = frame.label(switch.break_label)
    choices = []
    for section in switch.sections:
        for pattern, guard in section.cases:
            if pattern:
                choices.append(patterns.Choice(pattern, guard, frame.label(section.label)))
            else:
                default = frame.label(section.label)
    patterns.choose(frame, switch.operand, choices, default)
    for section in switch.sections:
        frame.code.enter(frame.label(section.label))
        lower(frame, section.body)
        frame.code.jump(done)
    frame.code.enter(done)
