"""`Comparer<T>.Default`, and the `CompareTo` that enums and tuples have."""

from collections.abc import Callable
from functools import partial

from tsukimi.ir import externs as operators
from tsukimi.ir.model import INT32, Value, integer
from tsukimi.lowering.bodies import calls, patterns
from tsukimi.lowering.context import Frame, Operand
from tsukimi.lowering.objects import conversions
from tsukimi.lowering.operations import enums
from tsukimi.lowering.representation import cells
from tsukimi.semantics.declarations import display
from tsukimi.semantics.symbols import NullableType, TupleType
from tsukimi.semantics.type_facts import is_enum, is_plain_value_type


def default_compare(frame: Frame, left: Operand, right: Operand) -> Value:
    """`Comparer<T>.Default.Compare`, in which null comes first."""
    if is_plain_value_type(left.type):
        return _compare_present(frame, left, right)

    def unless_null(side: Operand, order: int, otherwise: Callable[[], Value]) -> Value:
        return _if_null(frame, side, lambda: integer(order), otherwise)

    def compare() -> Value:
        return _compare_present(frame, _without_nullable(left), _without_nullable(right))

    return _if_null(
        frame, left, lambda: unless_null(right, 0, lambda: integer(-1)), lambda: unless_null(right, 1, compare)
    )


def compare_to(frame: Frame, receiver: Operand, other: Operand) -> Value:
    """`CompareTo(object)` of an enum or a tuple."""

    def compare() -> Value:
        return _compare_builtin(frame, receiver, conversions.converted(frame, other, receiver.type))

    return compare() if is_plain_value_type(other.type) else _if_null(frame, other, lambda: integer(1), compare)


def _if_null(frame: Frame, operand: Operand, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
    is_null = partial(patterns.branch_on_null, frame, operand)
    return frame.select(is_null, [INT32], lambda: [then()], lambda: [otherwise()])[0]


def _without_nullable(operand: Operand) -> Operand:
    return Operand(operand.place[1:], operand.type.underlying) if isinstance(operand.type, NullableType) else operand


def _compare_builtin(frame: Frame, left: Operand, right: Operand) -> Value:
    """Enums and tuples are comparable without a declaration that says so."""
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
        return _compare_present(frame, conversions.converted(frame, left, comparable), right)
    return _compare_builtin(frame, left, right)
