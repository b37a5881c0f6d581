"""`is`: testing the type of a reference at run time."""

from functools import partial

from tsukimi.ir.model import BOOLEAN, FALSE, INT64, OBJECT, OBJECT_ARRAY, TRUE, Block, Value, const, integer
from tsukimi.lowering import externs, functions
from tsukimi.lowering.behaviours import abi
from tsukimi.lowering.context import Frame
from tsukimi.lowering.objects import possible_types, tags
from tsukimi.lowering.representation.layouts import BEHAVIOUR
from tsukimi.lowering.representation.runtime_names import behaviour_id, runtime_name
from tsukimi.lowering.representation.type_kinds import is_known_to_udon, is_plain_class, is_user_interface
from tsukimi.semantics.declarations import all_interfaces, converts_by_inheritance, display
from tsukimi.semantics.symbols import ArrayType, NamedType, Special, Type
from tsukimi.semantics.type_facts import is_api, is_behaviour
from tsukimi_diagnostics.rules.lowering import TYPE_UNKNOWN_TO_UDON


def branch_on_type(frame: Frame, reference: Value, source: Type, target: Type, yes: Block, no: Block) -> None:
    """Goes to `no` for null."""
    code = frame.code
    if converts_by_inheritance(source, target):
        code.branch(frame.is_null(reference), no, yes)
    elif is_user_interface(target) and _depends_on_program(target):
        name = f"Tsukimi.Is<{runtime_name(target)}>"
        build = partial(_build_interface_test, target)
        code.branch(functions.helper(frame, name, [(reference, OBJECT)], BOOLEAN, build, is_late=True), yes, no)
    elif is_plain_class(source):
        frame.forbid(frame.is_null(reference), no)
        code.branch(tags.derives_from(frame, tags.read(frame, reference), target), yes, no)
    elif is_behaviour(target):
        frame.require(is_instance(frame, reference, target), no)
        code.branch(is_behaviour_of(frame, reference, target), yes, no)
    elif is_user_interface(target):
        _branch_on_interface(frame, reference, target, yes, no)
    elif target.special in (Special.VALUE_TYPE, Special.ENUM):
        frame.forbid(tags.derives_from(frame, tags.find(frame, reference), target), yes)
        code.branch(is_instance(frame, reference, target), yes, no)
    elif is_known_to_udon(target):
        frame.require(is_instance(frame, reference, target), no)
        if frame.layouts.exact(target) is OBJECT_ARRAY or target.special is Special.ARRAY:
            tag = tags.find(frame, reference)
            if target.special is Special.ARRAY:
                frame.forbid(tags.is_array(frame, tag), yes)
            frame.require(tags.same(frame, tag, tags.UNTAGGED), no)
        code.jump(yes)
    elif isinstance(target, ArrayType) and frame.layouts.is_native(target):
        instead = "test for object[] and then its elements, or wrap the array in a class"
        frame.refuse(TYPE_UNKNOWN_TO_UDON, form="a type test", type=display(target), instead=instead)
    else:
        code.branch(tags.derives_from(frame, tags.find(frame, reference), target), yes, no)


def is_instance(frame: Frame, reference: Value, type: Type) -> Value:
    known = frame.layouts.exact(type)
    return frame.code.compute(externs.IS_INSTANCE, externs.type_constant(known), reference)


def is_udon_behaviour(frame: Frame, reference: Value) -> Value:
    return frame.code.compute(externs.IS_INSTANCE, externs.type_constant(BEHAVIOUR), reference)


def lacks_variable(frame: Frame, behaviour: Value, symbol: str) -> Value:
    """Reading a variable that does not exist logs an error in the editor, and asking for its type does not."""
    return frame.is_null(frame.code.compute(externs.GET_VARIABLE_TYPE, behaviour, externs.string(symbol)))


def is_behaviour_of(frame: Frame, behaviour: Value, type: NamedType) -> Value:
    """Whether an UdonBehaviour runs a program of this class or interface."""
    if is_api(type):  # Any program that was written in C#.
        return frame.negate(lacks_variable(frame, behaviour, abi.TYPE_ID))
    if is_user_interface(type):
        symbol = abi.INTERFACE_IDS
    else:
        symbol = abi.TYPE_IDS if type.definition in frame.program.project.extended_behaviours else abi.TYPE_ID

    def build(inner: Frame, receiver: Value, wanted: Value) -> Value:
        code = inner.code
        with inner.when(lacks_variable(inner, receiver, symbol)):
            inner.leave([FALSE])
        found = code.compute(externs.GET_VARIABLE, receiver, externs.string(symbol))
        if symbol == abi.TYPE_ID:
            return code.compute(externs.OBJECTS_EQUAL, found, wanted)
        return inner.binary(">=", code.compute(externs.INDEX_OF, found, wanted), integer(0))

    arguments = [(behaviour, BEHAVIOUR), (const(INT64, behaviour_id(type)), INT64)]
    return functions.helper(frame, f"Tsukimi.Matches{symbol}", arguments, BOOLEAN, build)


def _branch_on_interface(frame: Frame, reference: Value, interface: NamedType, yes: Block, no: Block) -> None:
    if forms := possible_types.behaviour_interfaces(frame.program, interface):
        with frame.when(is_udon_behaviour(frame, reference)):
            for form in forms:
                frame.forbid(is_behaviour_of(frame, reference, form), yes)
            frame.code.jump(no)
    for type in possible_types.api_implementers(frame.program, interface):
        frame.forbid(is_instance(frame, reference, type), yes)
    tag = tags.find(frame, reference)
    # A tag lists only the interfaces that its type declares: not a tuple's, nor those that variance adds.
    for instance in possible_types.instances_of(frame.program, interface) if _depends_on_program(interface) else ():
        if not (isinstance(instance, NamedType) and interface in all_interfaces(instance)):
            frame.forbid(tags.is_exactly(frame, tag, instance), yes)
    frame.code.branch(tags.derives_from(frame, tag, interface), yes, no)


def _build_interface_test(interface: NamedType, frame: Frame, reference: Value) -> Value:
    test = partial(_branch_on_interface, frame, reference, interface)
    return frame.select(test, [BOOLEAN], lambda: [TRUE], lambda: [FALSE])[0]


def _depends_on_program(interface: NamedType) -> bool:
    """Whether a test for it must know which types the whole program can meet."""
    return _has_variance(interface) or possible_types.is_from_dotnet(interface)


def _has_variance(interface: NamedType) -> bool:
    return any(
        argument.is_reference_type and parameter.keywords & {"in", "out"}
        for parameter, argument in interface.substitution.items()
    )
