"""`is`: testing the type of a reference at run time."""

from tsukimi.ir.model import BOOLEAN, FALSE, INT64, OBJECT_ARRAY, Block, Value, const, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.behaviours import abi
from tsukimi.lowering.context import Frame
from tsukimi.lowering.objects import possible_types, tags
from tsukimi.lowering.representation.layouts import BEHAVIOUR
from tsukimi.lowering.representation.runtime_names import behaviour_id
from tsukimi.lowering.representation.type_kinds import is_known_to_udon, is_plain_class, is_user_interface
from tsukimi.semantics.declarations import converts_by_inheritance, display
from tsukimi.semantics.symbols import ArrayType, NamedType, Special, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON


def branch_on_type(frame: Frame, reference: Value, source: Type, target: Type, yes: Block, no: Block) -> None:
    """Goes to `no` for null."""
    code = frame.code
    if converts_by_inheritance(source, target):
        code.branch(frame.is_null(reference), no, yes)
    elif is_plain_class(source):
        frame.forbid(frame.is_null(reference), no)
        code.branch(_tag_matches(frame, tags.read(frame, reference), target), yes, no)
    elif is_behaviour(target):
        frame.require(is_instance(frame, reference, target), no)
        code.branch(is_behaviour_of(frame, reference, target), yes, no)
    elif is_user_interface(target):
        _branch_on_interface(frame, reference, target, yes, no)
    elif target.special in (Special.VALUE_TYPE, Special.ENUM):
        frame.forbid(_tag_matches(frame, tags.find(frame, reference), target), yes)
        code.branch(is_instance(frame, reference, target), yes, no)
    elif is_known_to_udon(target):
        frame.require(is_instance(frame, reference, target), no)
        if frame.layouts.exact(target) is OBJECT_ARRAY or target.special is Special.ARRAY:
            tag = tags.find(frame, reference)
            if target.special is Special.ARRAY:
                with frame.when(tags.is_array(frame, tag)):
                    frame.halt("An array of structs or of several dimensions cannot be used as a System.Array")
            frame.require(tags.same(frame, tag, tags.UNTAGGED), no)
        code.jump(yes)
    elif isinstance(target, ArrayType) and frame.layouts.is_native(target):
        instead = "test for object[] and then its elements, or wrap the array in a class"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="a type test", type=display(target), instead=instead)
    else:
        code.branch(_tag_matches(frame, tags.find(frame, reference), target), yes, no)


def is_instance(frame: Frame, reference: Value, type: Type) -> Value:
    known = frame.layouts.exact(type)
    return frame.code.compute(externs.IS_INSTANCE, externs.type_constant(known), reference)


def is_udon_behaviour(frame: Frame, reference: Value) -> Value:
    return frame.code.compute(externs.IS_INSTANCE, externs.type_constant(BEHAVIOUR), reference)


def is_behaviour_of(frame: Frame, behaviour: Value, type: NamedType) -> Value:
    """Whether an UdonBehaviour runs a program of this class or interface."""
    if is_user_interface(type):
        symbol = abi.INTERFACE_IDS
    else:
        symbol = (
            abi.TYPE_IDS if type.definition in frame.layouts.extended_behaviours and not is_api(type) else abi.TYPE_ID
        )

    def build(inner: Frame, receiver: Value, wanted: Value) -> Value:
        code, name = inner.code, externs.string(symbol)
        # Reading a variable that does not exist logs an error in the editor.
        with inner.when(inner.is_null(code.compute(externs.GET_VARIABLE_TYPE, receiver, name))):
            inner.leave([FALSE])
        found = code.compute(externs.GET_VARIABLE, receiver, name)
        if symbol == abi.TYPE_ID:
            return code.compute(externs.OBJECTS_EQUAL, found, wanted)
        return inner.binary(">=", code.compute(externs.INDEX_OF, found, wanted), integer(0))

    if is_api(type):
        declared = frame.code.compute(externs.GET_VARIABLE_TYPE, behaviour, externs.string(symbol))
        return frame.negate(frame.is_null(declared))
    arguments = [(behaviour, BEHAVIOUR), (const(INT64, behaviour_id(type)), INT64)]
    return functions.helper(frame, f"Tsukimi.Matches{symbol}", arguments, BOOLEAN, build)


def _branch_on_interface(frame: Frame, reference: Value, interface: NamedType, yes: Block, no: Block) -> None:
    if possible_types.has_behaviours(frame.program, interface):
        _refuse_variance(frame, interface)
        with frame.when(is_udon_behaviour(frame, reference)):
            frame.code.branch(is_behaviour_of(frame, reference, interface), yes, no)
    for type in possible_types.api_implementers(frame, interface):
        frame.forbid(is_instance(frame, reference, type), yes)
    frame.code.branch(_tag_matches(frame, tags.find(frame, reference), interface), yes, no)


def _tag_matches(frame: Frame, found: Value, target: Type) -> Value:
    _refuse_variance(frame, target)
    return tags.derives_from(frame, found, target)


def _refuse_variance(frame: Frame, type: Type) -> None:
    if isinstance(type, NamedType) and any(
        argument.is_reference_type and parameter.keywords & {"in", "out"}
        for parameter, argument in type.substitution.items()
    ):
        instead = "remove `in` or `out` from the interface's type parameter"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="a type test with variance", type=display(type), instead=instead)
