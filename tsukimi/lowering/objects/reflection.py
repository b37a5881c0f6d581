"""`typeof` and `GetType`. The user's types have no System.Type, but they can be compared and asked for their names."""

from functools import partial
from typing import Final

from tsukimi.ir import externs as operators
from tsukimi.ir.model import BOOLEAN, CHAR, INT32, OBJECT, STRING, TYPE, Value, const, integer, reference_type
from tsukimi.lowering import externs, functions
from tsukimi.lowering.behaviours import abi
from tsukimi.lowering.bodies import calls, expressions
from tsukimi.lowering.context import SELF, Frame, Operand, Values
from tsukimi.lowering.objects import conversions, possible_types, tags, type_tests
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.runtime_names import behaviour_name, runtime_name, simple_name
from tsukimi.lowering.representation.type_kinds import is_general, is_plain_class, is_user_enum, is_user_interface
from tsukimi.semantics import tree
from tsukimi.semantics.declarations import converts_by_inheritance, display, udon_name
from tsukimi.semantics.symbols import ArrayType, NamedType, NullableType, Special, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_sealed, without_nullable
from tsukimi_diagnostics.rules.lowering import TYPE_OF_ENUM, TYPE_UNKNOWN_TO_UDON

_INSTEAD: Final = "use `is`, compare the types directly with `==`, or take only `.Name` or `.FullName`"


def type_object(frame: Frame, type: Type) -> Value:
    if not _has_type_object(frame, type):
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="a System.Type", type=display(type), instead=_INSTEAD)
    if isinstance(type, NamedType) and (is_general(type) or type.special is Special.VOID):
        return externs.type_constant(reference_type(udon_name(type)))
    return externs.type_constant(frame.layouts.exact(type))


def get_type(frame: Frame, receiver: Operand) -> Value:
    """As in UdonSharp, a user enum has the type of its integer, a behaviour that of UdonBehaviour, and so on."""
    type = receiver.type
    if is_general(type):
        arguments = [(frame.load(receiver)[0], OBJECT)]
        return functions.helper(frame, "Tsukimi.GetType", arguments, TYPE, _get_type, is_late=True)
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
    if not (source and _is_get_type(source)):
        return None
    receiver = _receiver_of_get_type(frame, source)
    type = receiver.type
    if frame.load(receiver)[0] is SELF:
        return [externs.string(spell(frame.program.behaviour.type))]
    if type.is_value_type or (isinstance(type, ArrayType) and _has_no_subtypes(type)):
        _halt_on_null(frame, receiver)
        return [externs.string(spell(without_nullable(type)))]
    # Code for UdonSharp finds a behaviour in an `object` or a Component by the name of UdonBehaviour.
    identity = _identify(frame, receiver, names_behaviours=is_behaviour(type) or is_user_interface(type))
    if is_plain_class(type) or frame.layouts.is_composite(type):
        return [tags.type_name(frame, identity, full=full)]

    def of_behaviour() -> Values:
        return [identity if full else _after_last_dot(frame, identity)]

    def of_tag() -> Values:
        return [tags.type_name(frame, identity, full=full)]

    def of_string() -> Values:
        if not is_user_interface(type):
            return of_behaviour() if is_behaviour(type) else of_tag()
        return frame.select(type_tests.is_udon_behaviour(frame, *frame.load(receiver)), [STRING], of_behaviour, of_tag)

    getter = operators.instance_method(TYPE, f"get_{expr.property.name}", (), STRING)
    is_string = frame.code.compute(externs.IS_INSTANCE, externs.type_constant(STRING), identity)
    return frame.select(is_string, [STRING], of_string, lambda: [frame.code.compute(getter, identity)])


def try_compare(frame: Frame, expr: tree.Call) -> Values | None:
    """`==` or `!=` between two of `typeof` and `GetType()`."""
    name, sides = expr.target.method.name, [argument.value for argument in expr.arguments]
    is_direct = all(isinstance(side, tree.TypeOf) or _is_get_type(side) for side in sides)
    if name not in ("op_Equality", "op_Inequality") or not is_direct:
        return None
    if isinstance(sides[0], tree.TypeOf) and isinstance(sides[1], tree.TypeOf):
        first, second = (runtime_name(frame.resolve(side.operand)) for side in (sides[0], sides[1]))
        return [const(BOOLEAN, (first == second) == (name == "op_Equality"))]
    # A behaviour has the type UdonBehaviour too, when it is compared with that.
    named = [frame.resolve(side.operand) for side in sides if isinstance(side, tree.TypeOf)]
    names_behaviours = all(map(_is_own_behaviour, named))
    identities = [_identity_of(frame, side, names_behaviours=names_behaviours) for side in sides]
    equal = frame.code.compute(externs.OBJECTS_EQUAL, *identities)
    return [equal if name == "op_Equality" else frame.negate(equal)]


def _has_type_object(frame: Frame, type: Type) -> bool:
    """A jagged array counts, as the object[] that it is."""
    if isinstance(type, ArrayType):
        return type.rank == 1 and _has_type_object(frame, type.element)
    return is_api(type)


def _has_no_subtypes(type: Type) -> bool:
    return _has_no_subtypes(type.element) if isinstance(type, ArrayType) else is_sealed(type)


def _is_own_behaviour(type: Type) -> bool:
    return is_behaviour(type) and not is_api(type)


def _halt_on_null(frame: Frame, receiver: Operand) -> None:
    if isinstance(receiver.type, NullableType):
        conversions.unwrap(frame, frame.load(receiver))
    elif not receiver.type.is_value_type:
        frame.code.extern(externs.GET_TYPE, *frame.load(receiver))


def _receiver_of_get_type(frame: Frame, expr: tree.Expr) -> Operand:
    while isinstance(expr, tree.Let):
        expressions.bind_let(frame, expr)
        expr = expr.result
    assert isinstance(expr, tree.Call) and expr.receiver
    return calls.operand_of(frame, expr.receiver)


def _is_get_type(expr: tree.Expr) -> bool:
    if isinstance(expr, tree.Let):  # As that of a nullable is.
        return _is_get_type(expr.result)
    return (
        isinstance(expr, tree.Call)
        and expr.target.method.name == "GetType"
        and is_api(expr.target.owner)
        and not expr.arguments
    )


def _identity_of(frame: Frame, expr: tree.Expr, *, names_behaviours: bool) -> Value:
    if isinstance(expr, tree.TypeOf):
        return _identify_type(frame, frame.resolve(expr.operand))
    return _identify(frame, _receiver_of_get_type(frame, expr), names_behaviours=names_behaviours)


def _identify_type(frame: Frame, type: Type) -> Value:
    if _has_type_object(frame, type) or (isinstance(type, ArrayType) and frame.layouts.is_native(type)):
        return type_object(frame, type)
    return externs.string(behaviour_name(type) if is_behaviour(type) else tags.tag(frame.table, type))


def _identify(frame: Frame, receiver: Operand, *, names_behaviours: bool) -> Value:
    """What stands for the receiver's type: a tag, a behaviour's name, or a System.Type.

    Without `names_behaviours`, a behaviour is an UdonBehaviour unless the receiver has the type of one of the user's.
    """
    type = receiver.type
    if type.is_value_type:
        _halt_on_null(frame, receiver)
        return _identify_type(frame, without_nullable(type))
    (reference,) = frame.load(receiver)
    if is_plain_class(type) or frame.layouts.is_composite(type):
        return tags.read(frame, reference)
    if isinstance(type, ArrayType) and not _has_type_object(frame, type):
        instead = "ask an element for its type"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="'GetType'", type=display(type), instead=instead)
    if _is_own_behaviour(type):
        return cells.RemoteCell(reference, abi.TYPE_NAME, STRING).load(frame.code)
    may_be_behaviour = is_general(type) or converts_by_inheritance(frame.table.special(Special.TSUKIMI_BEHAVIOUR), type)
    if names_behaviours and may_be_behaviour:
        name, build = f"Tsukimi.Identify<{runtime_name(type)}>", partial(_identify_behaviour, type)
        return functions.helper(frame, name, [(reference, OBJECT)], OBJECT, build, is_late=True)
    if is_general(type):
        return functions.helper(
            frame, "Tsukimi.Identify", [(reference, OBJECT)], OBJECT, _identify_object, is_late=True
        )
    return frame.code.compute(externs.GET_TYPE, reference)


def _identify_behaviour(type: Type, frame: Frame, reference: Value) -> Value:
    if type.special is not Special.OBJECT or possible_types.may_meet_behaviours(frame.program):
        with (
            frame.when(type_tests.is_udon_behaviour(frame, reference)),
            frame.when(type_tests.lacks_variable(frame, reference, abi.TYPE_NAME), holds=False),
        ):
            frame.leave([cells.RemoteCell(reference, abi.TYPE_NAME, STRING).load(frame.code)])
    return _identify_object(frame, reference) if is_general(type) else frame.code.compute(externs.GET_TYPE, reference)


def _identify_object(frame: Frame, reference: Value) -> Value:
    if possible_types.may_meet_tags(frame.program):
        tag = tags.find(frame, reference)
        with frame.when(tags.same(frame, tag, tags.UNTAGGED), holds=False):
            frame.leave([tag])
    return frame.code.compute(externs.GET_TYPE, reference)


def _get_type(frame: Frame, reference: Value) -> Value:
    if possible_types.may_meet_tags(frame.program):
        reference = conversions.without_enum_box(frame, reference)
        with frame.when(tags.is_tagged(frame, reference)):
            frame.halt(f"An instance of your own type has no System.Type: {_INSTEAD}")
    return frame.code.compute(externs.GET_TYPE, reference)


def _after_last_dot(frame: Frame, name: Value) -> Value:
    dot = frame.code.compute(
        operators.instance_method(STRING, "LastIndexOf", (CHAR,), INT32), name, const(CHAR, ord("."))
    )
    return frame.code.compute(externs.SUBSTRING, name, frame.binary("+", dot, integer(1)))
