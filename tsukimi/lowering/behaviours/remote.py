"""Fields and methods of another behaviour, which are reached by name.

A program cannot export a generic method for every type argument. So the caller *borrows* it: it runs a copy of its
own, in which `this` is the other behaviour, the *host*.
"""

from collections.abc import Sequence
from typing import NoReturn

from tsukimi.ir.model import STRING, Value
from tsukimi.lowering import externs
from tsukimi.lowering.behaviours import abi, inspected_arrays
from tsukimi.lowering.bodies import methods
from tsukimi.lowering.context import Frame, Operand, Values
from tsukimi.lowering.objects import conversions, possible_types
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import Place, RemoteCell
from tsukimi.lowering.representation.layouts import BEHAVIOUR
from tsukimi.lowering.representation.type_kinds import is_general, is_user_enum
from tsukimi.semantics.declarations import attributes, display
from tsukimi.semantics.member_facts import is_overridable
from tsukimi.semantics.symbols import Access, Field, Method, MethodRef, RefKind, Type
from tsukimi.semantics.type_facts import is_api
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM


def field(frame: Frame, behaviour: Value, member: Field, type: Type) -> Place:
    if _is_host(frame, behaviour):
        _check_borrowed_field(frame, member, type)
    inspected_arrays.prepare_other(frame, behaviour, member, type)
    possible_types.note_import(frame.program, type)
    return _variable(frame, behaviour, frame.program.names.field(member), type)


def call(frame: Frame, target: MethodRef, behaviour: Value, arguments: Sequence[Operand]) -> Values:
    """Nothing of the user's runs between setting the parameters and reading the results, so re-entry is safe."""
    code, method, substitution = frame.code, target.method, target.substitution
    if method.type_parameters:
        return _borrow(frame, target, behaviour, arguments)
    if _is_host(frame, behaviour):
        _check_borrowed_call(frame, method, arguments)
    linkage = frame.program.names.linkage(target)
    sent: list[tuple[Place, Values]] = []
    returned: list[tuple[Place, Place]] = []
    for parameter, symbol, argument in zip(method.parameters, linkage.parameters, arguments, strict=True):
        type = parameter.type.substitute(substitution)
        variable = _variable(frame, behaviour, symbol, type)
        if parameter.ref is not RefKind.OUT:
            sent.append((variable, conversions.coerce(frame, argument, type)))
        if parameter.ref.is_writable:
            possible_types.note_import(frame.program, type)
            returned.append((variable, argument.place))
    for variable, values in sent:
        cells.store(code, variable, values)
    code.extern(externs.SEND_EVENT, behaviour, externs.string(linkage.entry))
    result = method.type.substitute(substitution)
    possible_types.note_import(frame.program, result)
    results = cells.load(code, _variable(frame, behaviour, linkage.result or "", result))
    # A store may run a change callback, so everything is read first.
    received = [(cells.load(code, variable), place) for variable, place in returned]
    for values, place in received:
        cells.store(code, place, values)
    return results


def refuse_borrowing(frame: Frame, form: str, instead: str) -> NoReturn:
    frame.refuse(UNSUPPORTED_FORM, form=f"{form} in a generic method that another behaviour calls", instead=instead)


def _borrow(frame: Frame, target: MethodRef, host: Value, arguments: Sequence[Operand]) -> Values:
    if is_overridable(target.method):
        instead = "call a generic method that is not virtual, or give this one overloads without type parameters"
        frame.refuse(
            UNSUPPORTED_FORM, form="calling a generic virtual or interface method of another behaviour", instead=instead
        )
    frame.program.reliance.definitions.add(target.method.owner)
    RemoteCell(host, abi.TYPE_NAME, STRING).check(frame.code)  # It halts on null.
    return methods.call(frame, target, frame.operand([host], target.owner), arguments)


def _is_host(frame: Frame, behaviour: Value) -> bool:
    """Whether it is the `this` of a borrowed method, whose own program knows nothing of what the copy does."""
    is_in_behaviour = bool(frame.owner and frame.owner.is_behaviour)
    return is_in_behaviour and frame.this == cells.holding([behaviour], [BEHAVIOUR])


def _check_borrowed_field(frame: Frame, member: Field, type: Type) -> None:
    if "FieldChangeCallback" in attributes(member):
        refuse_borrowing(frame, f"using '{member.name}', which has a change callback,", "use its property")
    # The host's optimiser assumes that nothing outside can reach what a private field refers to.
    sources = [leaf.source for leaf in frame.layouts.leaves(type)]
    holds_no_own_object = all(is_user_enum(item) or (is_api(item) and not is_general(item)) for item in sources)
    if member.access is Access.PRIVATE and not holds_no_own_object:
        refuse_borrowing(frame, f"using the private field '{member.name}'", "make the field internal")


def _check_borrowed_call(frame: Frame, method: Method, arguments: Sequence[Operand]) -> None:
    if method.access < Access.INTERNAL and not is_api(method.owner.type):
        refuse_borrowing(frame, f"calling '{display(method)}', which is not exported,", "make it internal")
    if any(isinstance(argument.place[0], RemoteCell) for argument in arguments):
        refuse_borrowing(frame, "passing a field by reference", "pass a local variable")


def _variable(frame: Frame, behaviour: Value, symbol: str, type: Type) -> Place:
    return tuple(
        RemoteCell(behaviour, symbol + abi.legal_symbol(leaf.suffix), leaf.type) for leaf in frame.layouts.leaves(type)
    )
