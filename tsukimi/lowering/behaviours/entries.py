"""Entry points: small functions that read the ABI's variables, call a method, and then store its results."""

from collections.abc import Callable
from functools import partial

from tsukimi.ir.model import Function, Storage
from tsukimi.lowering import functions
from tsukimi.lowering.behaviours import abi, heap, inspected_arrays, network
from tsukimi.lowering.bodies import calls
from tsukimi.lowering.context import SELF, Frame, Operand, Program, refuse
from tsukimi.lowering.objects import conversions, possible_types
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import HeapCell, Place
from tsukimi.semantics.behaviour import EntryKind, EntryPoint, StoredField
from tsukimi.semantics.member_facts import is_overridable
from tsukimi.semantics.symbols import Method, MethodRef, RefKind, Special, Type, TypeKind
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules.lowering import NAME_NOT_EXPORTABLE
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM
from tsukimi_runtime.program import ExportedMethod, NetworkEntry


def export_all(program: Program) -> None:
    program.synced_arrays = network.declare_synced_arrays(program)
    program.inspected_arrays = inspected_arrays.declare(program)
    for entry in program.behaviour.entries:
        method = entry.target.method
        # Only an interface reaches these, and it has entry points of its own.
        if not method.explicit_interface and entry.target.owner.kind is not TypeKind.INTERFACE:
            _export_method(program, entry)
    for interface in heap.user_interfaces(program):
        for member in interface.definition.source.all_members():
            if isinstance(member, Method) and is_overridable(member) and not member.explicit_interface:
                _export_method(program, EntryPoint(MethodRef(member, interface), EntryKind.METHOD))
    for stored in program.behaviour.fields:
        if stored.callback:
            span = stored.field.span or heap.span_of(program)
            export(program, f"_onVarChange_{program.names.field(stored.field)}", span, partial(_notify, stored))
    if program.inspected_arrays:
        ensure_exported(program, inspected_arrays.PREPARE)
    if program.synced_arrays:
        for label in (network.SENDING, network.RECEIVED):
            ensure_exported(program, label)


def ensure_exported(program: Program, label: str) -> None:
    """Makes the program receive an event, even if the user has no method for it."""
    if label not in program.entries:
        export(program, label, heap.span_of(program), lambda frame: None)


def export(program: Program, label: str, span: Span, build: Callable[[Frame], None]) -> Function:
    if label in abi.RESERVED_WORDS:
        refuse(NAME_NOT_EXPORTABLE, span, name=label, reason="it is a word of Udon Assembly")
    if label in program.entries:
        refuse(NAME_NOT_EXPORTABLE, span, name=label, reason="another entry point has that name")

    def body(frame: Frame, _: list[Place]) -> None:
        if label == network.RECEIVED:
            network.join(frame, program.synced_arrays)
        build(frame)
        if label == network.SENDING:
            network.split(frame, program.synced_arrays)
        frame.leave()

    function = program.entries[label] = functions.request(program, ("entry", label), label, (), body, span)
    function.export = label
    return function


def _export_method(program: Program, entry: EntryPoint) -> None:
    target, method = entry.target, entry.target.method
    if method.type_parameters or method.return_ref is not RefKind.VALUE:
        return  # A call of one from outside is refused.
    span = method.span if method.span and target.owner.kind is TypeKind.CLASS else heap.span_of(program)
    linkage = program.names.linkage(target)

    def variable(symbol: str, type: Type) -> Operand:
        type = type.substitute(target.substitution)
        return Operand(tuple(map(HeapCell, heap.declare(program, symbol, type, Storage.ABI, span))), type)

    parameters = [
        variable(symbol, item.type) for symbol, item in zip(linkage.parameters, method.parameters, strict=True)
    ]
    results = [variable(linkage.result, method.type)] if linkage.result else []
    if results and entry.kind is EntryKind.EVENT:
        results.append(variable(abi.EVENT_RESULT, program.table.special(Special.OBJECT)))
    for parameter in parameters:
        possible_types.note_import(program, parameter.type)
    if entry.kind is EntryKind.NETWORK_CALLABLE:
        assert entry.rate is not None
        network.check_parameters(program, [parameter.type for parameter in parameters], span)
        symbols = [cell.variable for parameter in parameters for cell in parameter.place if isinstance(cell, HeapCell)]
        described = [(symbol.name, symbol.type.name) for symbol in symbols]
        program.module.manifest.network_entries.append(NetworkEntry(linkage.entry, entry.rate, described))
    if target.owner.kind is TypeKind.CLASS and not method.accessor_of:
        described_method = ExportedMethod(method.name, linkage.entry, [*linkage.parameters], linkage.result)
        program.module.manifest.methods.append(described_method)
    export(program, linkage.entry, span, partial(_run_method, target, parameters, results))


def _run_method(target: MethodRef, parameters: list[Operand], results: list[Operand], frame: Frame) -> None:
    """A nested call of the same entry point overwrites its variables, so the method works on copies."""
    code = frame.code
    arguments, returned = [], []
    for declared, variable in zip(target.method.parameters, parameters, strict=True):
        values = frame.layouts.zero(variable.type) if declared.ref is RefKind.OUT else frame.load(variable)
        argument = frame.operand(values, variable.type)
        if declared.ref.is_writable:
            argument = Operand(cells.writable(code, argument.place), variable.type)
            returned.append((variable, argument))
        arguments.append(argument)
    values = calls.call(frame, target, frame.operand([SELF], frame.program.behaviour.type), arguments)
    for variable, argument in returned:
        cells.store(code, variable.place, frame.load(argument))
    for variable in results:
        result = frame.operand(values, results[0].type)
        cells.store(code, variable.place, conversions.coerce(frame, result, variable.type))


def _notify(stored: StoredField, frame: Frame) -> None:
    """Udon has already stored the new value. The setter must find the old one, as it would in C#."""
    program, type = frame.program, stored.type
    current = program.fields[stored.field]
    if len(current) > 1 or current[0].name != program.names.field(stored.field):
        instead = "give each member a field and a callback of its own"
        frame.refuse(UNSUPPORTED_FORM, form="[FieldChangeCallback] on a struct, tuple or nullable", instead=instead)
    (old,) = heap.declare(program, f"_old_{current[0].name}", type, Storage.ABI, frame.span)
    new = frame.operand([frame.code.load(current[0])], type)
    frame.code.store(current[0], frame.code.load(old))
    assert stored.callback and stored.callback.setter
    setter = stored.callback.setter
    owner = next(base for base in program.behaviour.type.lineage() if base.definition is setter.owner)
    calls.call(frame, MethodRef(setter, owner), frame.operand([SELF], program.behaviour.type), [new])
