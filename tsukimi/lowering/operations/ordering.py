"""`Comparer<T>.Default`, and the `CompareTo` that enums and tuples have."""

from collections.abc import Callable

from tsukimi.ir import externs as operators
from tsukimi.ir.model import INT32, Value, integer
from tsukimi.lowering.bodies import calls
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.objects import conversions
from tsukimi.lowering.operations import enums
from tsukimi.lowering.representation import cells
from tsukimi.semantics.declarations import display
from tsukimi.semantics.symbols import NullableType, TupleType
from tsukimi.semantics.type_facts import is_enum


def default_compare(frame: Frame, left: Operand, right: Operand) -> Value:
    """`Comparer<T>.Default.Compare`, in which null comes first."""
    type = left.type
    if isinstance(type, NullableType):
        present = [side.place[0].load(frame.code) for side in (left, right)]
        inner = [Operand(side.place[1:], type.underlying) for side in (left, right)]
        return _compare_absent(frame, present, False, lambda: default_compare(frame, *inner))
    if type.is_value_type:
        return _compare_present(frame, left, right)
    nulls = [frame.is_null(frame.load(side)[0]) for side in (left, right)]
    return _compare_absent(frame, nulls, True, lambda: _compare_present(frame, left, right))


def _compare_absent(frame: Frame, flags: list[Value], absent: bool, compare: Callable[[], Value]) -> Value:
    def choose(flag: Value, if_absent: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
        first, second = (if_absent, otherwise) if absent else (otherwise, if_absent)
        return frame.select(flag, [INT32], lambda: [first()], lambda: [second()])[0]

    return choose(
        flags[0],
        lambda: choose(flags[1], lambda: integer(0), lambda: integer(-1)),
        lambda: choose(flags[1], lambda: integer(1), compare),
    )


def compare_builtin(frame: Frame, left: Operand, right: Operand) -> Value:
    """`CompareTo` of an enum or a tuple, which implement it without a declaration."""
    type = left.type
    if is_enum(type):
        first, second = (enums.to_number(frame, frame.load(side)[0], type) for side in (left, right))
        return frame.code.compute(
            operators.instance_method(first.type, "CompareTo", (first.type,), INT32), first, second
        )
    if isinstance(type, TupleType):
        result, done = cells.fresh([INT32]), frame.code.new_block()
        for element, at in frame.layouts.parts(type):
            order = default_compare(frame, Operand(left.place[at], element), Operand(right.place[at], element))
            cells.store(frame.code, result, [order])
            frame.require(frame.binary("==", order, integer(0)), done)
        frame.continue_in(done)
        return result[0].load(frame.code)
    frame.halt(f"{display(type)} does not implement IComparable")
    return integer(0)


def _compare_present(frame: Frame, left: Operand, right: Operand) -> Value:
    type = left.type
    if not is_enum(type) and (found := calls.interface_method(frame, type, "System.IComparable", "CompareTo")):
        return calls.call(frame, found, left, [right])[0]
    comparable = frame.table.find_type("System.IComparable")
    if comparable and not type.is_value_type:
        cast = frame.operand(conversions.coerce(frame, left, comparable), comparable)
        return _compare_present(frame, cast, right)
    return compare_builtin(frame, left, right)
