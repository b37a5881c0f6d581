"""Lowers an expression to the IR values of its leaves."""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from tsukimi.ir.model import BOOLEAN, FALSE, TRUE, Block, Value, const, integer
from tsukimi.lowering import externs
from tsukimi.lowering.bodies import calls, conditions, patterns, places
from tsukimi.lowering.context import Frame, Values
from tsukimi.lowering.objects import conversions, reflection
from tsukimi.lowering.operations import arrays, enums, numerics, text
from tsukimi.lowering.representation import cells
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import ArrayType, NullableType, Origin, RefKind
from tsukimi.semantics.tree import ConversionKind
from tsukimi.semantics.type_facts import is_api
from tsukimi.semantics.walk import descendants

_MATHEMATICS: Final = ("Math", "Mathf")


def lower(frame: Frame, expr: tree.Expr) -> Values:
    if type(expr) is tree.Literal:
        return literal(frame, expr)
    if type(expr) is tree.VariableRef:
        return _read(frame, expr)
    assert type(expr) is not tree.Invalid, "a mistake was not reported"
    outer = frame.span, frame.code.position
    frame.move_to(expr.span)
    values = _LOWERINGS[type(expr)](frame, expr)
    frame.span, frame.code.position = outer
    return values


def lower_value(frame: Frame, expr: tree.Expr) -> Value:
    """For a type that has one leaf."""
    (value,) = lower(frame, expr)
    return value


def discard(frame: Frame, expr: tree.Expr) -> None:
    """Evaluates an expression for its effects."""
    if isinstance(expr, tree.Assign) and expr.is_ref:
        places.locate(frame, expr)
    else:
        lower(frame, expr)


def has_effects(expr: tree.Expr) -> bool:
    """Whether it may change something, so that it matters if it runs before or after a halt."""
    for node in descendants(expr):
        match node:
            case tree.Assign() | tree.Update() | tree.New() | tree.Concat():
                return True
            case tree.PropertyAccess(property=property) if property.owner.origin is not Origin.API:
                return True
            case tree.Call() if not _is_arithmetic(node):
                return True
    return False


def _is_arithmetic(call: tree.Call) -> bool:
    method, owner, _ = call.target
    is_numeric = is_api(owner) and (owner.is_value_type or owner.definition.name in _MATHEMATICS)
    return is_numeric and method.is_static and not any(argument.ref.is_writable for argument in call.arguments)


def literal(frame: Frame, expr: tree.Literal) -> Values:
    type = frame.type_of(expr)
    if expr.value is None:
        return frame.layouts.zero(type)
    if isinstance(type, NullableType):
        return [TRUE, const(frame.layouts.single(type.underlying), expr.value)]
    return [const(frame.layouts.single(type), expr.value)]


def bind_let(frame: Frame, expr: tree.Let) -> None:
    """All but the result. The variable of a ref is bound anew, and one with a value is assigned."""
    if expr.variable.ref is RefKind.VALUE:
        frame.assign(expr.variable, lower(frame, expr.value))
    else:
        # Roslyn takes the address of an element of a value type, which checks the index before any target is stored.
        is_addressed = isinstance(expr.value, tree.ElementAccess) and frame.type_of(expr.value).is_value_type
        target = (places.reference_to if is_addressed else places.locate)(frame, expr.value)
        frame.variables[expr.variable] = cells.writable(frame.code, target) if isinstance(target, tuple) else target
    for effect in expr.effects:
        discard(frame, effect)


def _read(frame: Frame, expr: tree.Expr) -> Values:
    return places.read(frame, places.locate(frame, expr))


def _property(frame: Frame, expr: tree.PropertyAccess) -> Values:
    return reflection.try_name(frame, expr) or _read(frame, expr)


def _default(frame: Frame, expr: tree.Default) -> Values:
    return frame.layouts.zero(frame.type_of(expr))


def _new_array(frame: Frame, expr: tree.NewArray) -> Values:
    type = frame.type_of(expr)
    assert isinstance(type, ArrayType)
    array = arrays.allocate(frame, type, [lower_value(frame, size) for size in expr.sizes])
    for index, item in enumerate(expr.items or ()):
        cells.store(frame.code, arrays.flat_element(frame, array, type, integer(index)), lower(frame, item))
    return [array]


def _new_tuple(frame: Frame, expr: tree.NewTuple) -> Values:
    return [value for item in expr.items for value in lower(frame, item)]


def _clone_record(frame: Frame, expr: tree.CloneRecord) -> Values:
    values = lower(frame, expr.operand)
    return values if frame.type_of(expr).is_value_type else [frame.code.compute(externs.CLONE_ARRAY, *values)]


def _convert(frame: Frame, expr: tree.Convert) -> Values:
    target = frame.type_of(expr)
    if expr.kind in (ConversionKind.BOX, ConversionKind.UNBOX, ConversionKind.REFERENCE):
        return conversions.coerce(frame, calls.operand_of(frame, expr.operand), target)
    values = lower(frame, expr.operand)
    match expr.kind:
        case ConversionKind.NUMERIC:
            return [enums.convert(frame, values[0], frame.type_of(expr.operand), target, wraps=expr.wraps)]
        case ConversionKind.WRAP:
            return [TRUE, *values]
        case ConversionKind.UNWRAP:
            return conversions.unwrap(frame, values)
    return values


def _unary(frame: Frame, expr: tree.Unary) -> Values:
    return [numerics.unary(frame.code, expr.operator, lower_value(frame, expr.operand))]


def _binary(frame: Frame, expr: tree.Binary) -> Values:
    if expr.operator in conditions.COMPARISONS:
        return [conditions.compare(frame, expr)]
    left = lower_value(frame, expr.left)
    return [numerics.binary(frame.code, expr.operator, left, lower_value(frame, expr.right))]


def _truth(frame: Frame, expr: tree.Expr) -> Values:
    return frame.select(_test(frame, expr), [BOOLEAN], lambda: [TRUE], lambda: [FALSE])


def _logical(frame: Frame, expr: tree.Logical) -> Values:
    right = partial(lower, frame, expr.right)
    arms = (right, lambda: [FALSE]) if expr.operator == "&&" else (lambda: [TRUE], right)
    return frame.select(_test(frame, expr.left), [BOOLEAN], *arms)


def _test(frame: Frame, expr: tree.Expr) -> Callable[[Block, Block], None]:
    return lambda yes, no: conditions.branch(frame, expr, yes, no)


def _conditional(frame: Frame, expr: tree.Conditional) -> Values:
    known = conditions.known_truth(frame, expr.condition)
    if known is not None:
        return lower(frame, expr.when_true if known else expr.when_false)
    return frame.select(
        _test(frame, expr.condition),
        frame.layouts.types(frame.type_of(expr)),
        lambda: lower(frame, expr.when_true),
        lambda: lower(frame, expr.when_false),
    )


def _assign(frame: Frame, expr: tree.Assign) -> Values:
    if expr.is_ref:
        return _read(frame, expr)
    if isinstance(expr.target, tree.ElementAccess):
        find = places.evaluate_element(frame, expr.target)
        values = lower(frame, expr.value)
        cells.store(frame.code, find(), values)
        return values
    # Storing in a member of a struct takes the struct's address first, and that may halt.
    is_checked_first = _is_struct_member(expr.target) and has_effects(expr.value)
    target = places.reference_to(frame, expr.target) if is_checked_first else places.locate(frame, expr.target)
    values = lower(frame, expr.value)
    places.write(frame, target, values)
    return values


def _is_struct_member(expr: tree.Expr) -> bool:
    return isinstance(expr, tree.TupleElement) or (isinstance(expr, tree.FieldAccess) and expr.owner.is_value_type)


def _update(frame: Frame, expr: tree.Update) -> Values:
    target = places.locate(frame, expr.target)
    old = places.read(frame, target)
    frame.assign(expr.current, old)

    def stored() -> Values:
        values = lower(frame, expr.value)
        places.write(frame, target, values)
        return values

    if not expr.only_if_null:
        new = stored()
        return old if expr.yields_old else new
    held = frame.operand(old, frame.type_of(expr.target))
    result = frame.select(
        lambda yes, no: patterns.branch_on_null(frame, held, yes, no),
        frame.layouts.types(held.type),
        stored,
        lambda: old,
    )
    return result[-len(frame.layouts.leaves(frame.type_of(expr))) :]


def _let(frame: Frame, expr: tree.Let) -> Values:
    bind_let(frame, expr)
    return lower(frame, expr.result)


def _switch(frame: Frame, expr: tree.SwitchExpr) -> Values:
    code = frame.code
    result = cells.fresh(frame.layouts.types(frame.type_of(expr)))
    choices = [patterns.Choice(arm.pattern, arm.guard, code.new_block()) for arm in expr.arms]
    unmatched, done = code.new_block(), code.new_block()
    patterns.choose(frame, expr.operand, choices, unmatched)
    for arm, choice in zip(expr.arms, choices, strict=True):
        code.enter(choice.block)
        cells.store(code, result, lower(frame, arm.value))
        code.jump(done)
    code.enter(unmatched)
    frame.halt("No arm of the switch expression matches the value")
    code.enter(done)
    return cells.load(code, result)


# A table, because a `match` would test these classes one by one for every node. The lambdas are for the functions of
# modules that import this one, and so may not have loaded yet.
_LOWERINGS: Final[dict[type, Callable[[Frame, Any], Values]]] = {
    tree.Default: _default,
    tree.Discard: _default,
    tree.This: _read,
    tree.FieldAccess: _read,
    tree.PropertyAccess: _property,
    tree.ElementAccess: _read,
    tree.TupleElement: _read,
    tree.Call: lambda frame, expr: calls.lower_call(frame, expr),
    tree.New: lambda frame, expr: calls.lower_new(frame, expr),
    tree.NewArray: _new_array,
    tree.NewTuple: _new_tuple,
    tree.CloneRecord: _clone_record,
    tree.Convert: _convert,
    tree.Unary: _unary,
    tree.Binary: _binary,
    tree.Logical: _logical,
    tree.Conditional: _conditional,
    tree.Concat: lambda frame, expr: text.lower_concat(frame, expr),
    tree.Assign: _assign,
    tree.Update: _update,
    tree.Let: _let,
    tree.IsPattern: _truth,
    tree.SwitchExpr: _switch,
    tree.TypeOf: lambda frame, expr: [reflection.type_object(frame, frame.resolve(expr.operand))],
}
