"""`typeof` and `GetType`. The user's types have no System.Type, but they can be compared and asked for their names."""

from typing import Final, TypeGuard

from tsukimi.ir import externs as operators
from tsukimi.ir.model import BOOLEAN, CHAR, INT32, OBJECT, STRING, TYPE, Value, const, integer, reference_type
from tsukimi.lowering import externs, functions
from tsukimi.lowering.behaviours import abi
from tsukimi.lowering.bodies import calls
from tsukimi.lowering.context import SELF, Frame, Operand, Values
from tsukimi.lowering.objects import conversions, possible_types, tags
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.runtime_names import behaviour_name, runtime_name, simple_name
from tsukimi.lowering.representation.type_kinds import is_general, is_plain_class, is_user_enum
from tsukimi.semantics import tree
from tsukimi.semantics.declarations import display
from tsukimi.semantics.symbols import ArrayType, NamedType, NullableType, Special, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_plain_value_type
from tsukimi_diagnostics.rules.lowering import TYPE_OF_ENUM, TYPE_UNKNOWN_TO_UDON

_INSTEAD: Final = "use `is`, compare the types directly with `==`, or take only `.Name` or `.FullName`"


def type_object(frame: Frame, type: Type) -> Value:
    if not _has_type_object(frame, type):
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="a System.Type", type=display(type), instead=_INSTEAD)
    if isinstance(type, NamedType) and (is_general(type) or type.special is Special.VOID):
        return externs.type_constant(reference_type(frame.table.udon_name(type)))
    return externs.type_constant(frame.layouts.exact(type))


def get_type(frame: Frame, receiver: Operand) -> Value:
    """As in UdonSharp, a user enum has the type of its integer, a behaviour that of UdonBehaviour, and so on."""
    type = receiver.type
    if is_general(type):
        return functions.helper(
            frame, "Tsukimi.GetType", [(frame.load(receiver)[0], OBJECT)], TYPE, _get_type, is_late=True
        )
    element = type
    while isinstance(element, ArrayType) and element.rank == 1:
        element = element.element
    if not (is_api(element) or is_user_enum(element) or is_behaviour(element)):
        return type_object(frame, type)
    if is_user_enum(type):
        frame.warn(TYPE_OF_ENUM, type=display(type))
    return frame.code.compute(externs.GET_TYPE, *frame.load(receiver))


def try_name(frame: Frame, expr: tree.PropertyAccess) -> Values | None:
    """`typeof(T).Name` and `value.GetType().Name`, and likewise `FullName`."""
    source, full = expr.receiver, expr.property.name == "FullName"
    if expr.owner.special is not Special.TYPE or not (full or expr.property.name == "Name"):
        return None
    spell = runtime_name if full else simple_name
    if isinstance(source, tree.TypeOf):
        return [externs.string(spell(frame.resolve(source.operand)))]
    if not _is_get_type(source):
        return None
    assert source.receiver
    receiver = calls.operand_of(frame, source.receiver)
    type = receiver.type
    if frame.load(receiver)[0] is SELF:
        return [externs.string(spell(frame.program.behaviour.type))]
    if is_plain_value_type(type):
        return [externs.string(spell(type))]
    identity = _identify(frame, receiver)
    if is_plain_class(type) or frame.layouts.is_composite(type):
        return [tags.type_name(frame, identity, full=full)]

    def from_string() -> Values:
        if not is_behaviour(type):
            return [tags.type_name(frame, identity, full=full)]
        return [identity if full else _after_last_dot(frame, identity)]

    getter = operators.instance_method(TYPE, f"get_{expr.property.name}", (), STRING)
    is_string = frame.code.compute(externs.IS_INSTANCE, externs.type_constant(STRING), identity)
    return frame.select(is_string, [STRING], from_string, lambda: [frame.code.compute(getter, identity)])


def try_compare(frame: Frame, expr: tree.Call) -> Values | None:
    """`==` or `!=` between two of `typeof` and `GetType()`."""
    name, sides = expr.target.method.name, [argument.value for argument in expr.arguments]
    is_direct = all(isinstance(side, tree.TypeOf) or _is_get_type(side) for side in sides)
    if name not in ("op_Equality", "op_Inequality") or not is_direct:
        return None
    if isinstance(sides[0], tree.TypeOf) and isinstance(sides[1], tree.TypeOf):
        first, second = (runtime_name(frame.resolve(side.operand)) for side in (sides[0], sides[1]))
        return [const(BOOLEAN, (first == second) == (name == "op_Equality"))]
    equal = frame.code.compute(externs.OBJECTS_EQUAL, *[_identity_of(frame, side) for side in sides])
    return [equal if name == "op_Equality" else frame.negate(equal)]


def _has_type_object(frame: Frame, type: Type) -> bool:
    """A jagged array counts, as the object[] that it is."""
    if isinstance(type, ArrayType):
        return type.rank == 1 and _has_type_object(frame, type.element)
    return is_api(type)


def _is_get_type(expr: tree.Expr | None) -> TypeGuard[tree.Call]:
    return (
        isinstance(expr, tree.Call)
        and expr.target.method.name == "GetType"
        and is_api(expr.target.owner)
        and not expr.arguments
    )


def _identity_of(frame: Frame, expr: tree.Expr) -> Value:
    if isinstance(expr, tree.TypeOf):
        return _identify_type(frame, frame.resolve(expr.operand))
    assert isinstance(expr, tree.Call) and expr.receiver
    return _identify(frame, calls.operand_of(frame, expr.receiver))


def _identify_type(frame: Frame, type: Type) -> Value:
    if _has_type_object(frame, type) or (isinstance(type, ArrayType) and frame.layouts.is_native(type)):
        return type_object(frame, type)
    return externs.string(behaviour_name(type) if is_behaviour(type) else tags.tag(frame.table, type))


def _identify(frame: Frame, receiver: Operand) -> Value:
    """What stands for the receiver's type: a tag, a behaviour's name, or a System.Type."""
    type = receiver.type
    if isinstance(type, NullableType):
        conversions.unwrap(frame, frame.load(receiver))
        type = type.underlying
    if type.is_value_type:
        return _identify_type(frame, type)
    (reference,) = frame.load(receiver)
    if is_plain_class(type) or frame.layouts.is_composite(type):
        return tags.read(frame, reference)
    if isinstance(type, ArrayType) and not _has_type_object(frame, type):
        instead = "ask an element for its type"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="'GetType'", type=display(type), instead=instead)
    if is_behaviour(type) and not is_api(type):
        return cells.RemoteCell(reference, abi.TYPE_NAME, STRING).load(frame.code)
    if is_general(type):
        return functions.helper(
            frame, "Tsukimi.Identify", [(reference, OBJECT)], OBJECT, _identify_object, is_late=True
        )
    return frame.code.compute(externs.GET_TYPE, reference)


def _identify_object(frame: Frame, reference: Value) -> Value:
    if possible_types.may_meet_tags(frame.program):
        tag = tags.find(frame, reference)
        with frame.when(tags.same(frame, tag, tags.UNTAGGED), holds=False):
            frame.leave([tag])
    return frame.code.compute(externs.GET_TYPE, reference)


def _get_type(frame: Frame, reference: Value) -> Value:
    if possible_types.may_meet_tags(frame.program):
        reference = conversions.without_enum_box(frame, reference)
        with frame.when(tags.same(frame, tags.find(frame, reference), tags.UNTAGGED), holds=False):
            frame.halt(f"An instance of your own type has no System.Type: {_INSTEAD}")
    return frame.code.compute(externs.GET_TYPE, reference)


def _after_last_dot(frame: Frame, name: Value) -> Value:
    dot = frame.code.compute(
        operators.instance_method(STRING, "LastIndexOf", (CHAR,), INT32), name, const(CHAR, ord("."))
    )
    return frame.code.compute(externs.SUBSTRING, name, frame.binary("+", dot, integer(1)))
