"""Spot the rare forms that lowering may refuse, so that `check` has to lower only the programs that have one.

Such a program is called doubtful. A needless doubt costs only time, but a missed one lets `check` pass what `build`
refuses. So each refusal in `tsukimi.lowering` needs a condition here that is at least as wide.
"""

from tsukimi.semantics import tree
from tsukimi.semantics.behaviour import Behaviour, EntryKind
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.declarations.parts import has_body
from tsukimi.semantics.symbols import ArrayType, NamedType, Origin, RefKind, Special, Type
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.type_facts import is_api, is_enum


def has_doubtful_form(inventory: Inventory) -> bool:
    return (
        any(isinstance(type, ArrayType) and _may_be_opaque(type) for type in inventory.types)
        or any(not _holds_api(node.operand) for node in inventory.of(tree.TypeOf))
        or any(map(_is_doubtful_call, inventory.of(tree.Call)))
        or any(node.is_ref for node in inventory.of(tree.Assign))
        or any(_is_doubtful_test(node.variable.type) for node in inventory.of(tree.TypePattern))
        or any(_derives_from_api(node.type) for node in inventory.of(tree.New))
        or any(
            part.format and _is_own_enum(part.value.type) for node in inventory.of(tree.Concat) for part in node.parts
        )
    )


def calls_unexposed_api(table: SymbolTable, initialiser: Inventory) -> bool:
    """Such an initialiser must be evaluated before Udon runs, which is sure to work only for a plain VRCUrl."""
    targets = [node.target for node in initialiser.of(tree.Call)]
    targets += [node.constructor for node in initialiser.of(tree.New) if node.constructor]
    if not initialiser.of(tree.PropertyAccess) and all(item.owner.definition.name == "VRCUrl" for item in targets):
        return False
    return any(
        is_api(owner) and not (has_body(method) or table.extern_for(method, owner)) for method, owner, _ in targets
    )


def has_doubtful_export(table: SymbolTable, behaviour: Behaviour, *, uses_struct: bool) -> bool:
    """A method's name may be taken, and a struct may not fit a network event or a change callback."""
    names = [entry.target.method.name for entry in behaviour.entries]
    labels = {event.entry for event in map(table.event, names) if event}
    labels.update(f"_onVarChange_{stored.field.name}" for stored in behaviour.fields if stored.callback)
    # The keywords of Udon Assembly are in capitals.
    if any(name.isupper() or name in labels for name in names):
        return True
    is_called = any(entry.kind is EntryKind.NETWORK_CALLABLE for entry in behaviour.entries)
    return uses_struct and (is_called or any(stored.callback for stored in behaviour.fields))


def _is_doubtful_call(call: tree.Call) -> bool:
    method, receiver = call.target.method, call.receiver
    if method.return_ref is not RefKind.VALUE:
        return True
    if method.owner.origin is not Origin.API:
        return bool(method.type_parameters and receiver and not isinstance(receiver, tree.This))
    if receiver and method.name == "GetType":
        return not _holds_api(receiver.type)
    return method.owner.special is Special.ENUM and bool(call.arguments)


def _is_doubtful_test(type: Type) -> bool:
    """At run time, a jagged array or one of the user's types does not show its element type."""
    return isinstance(type, ArrayType) and (isinstance(type.element, ArrayType) or not _holds_api(type.element))


def _may_be_opaque(array: ArrayType) -> bool:
    """Whether lowering stores it in a form that is no .NET array of its elements."""
    element = array.element
    return array.rank > 1 or (element.is_value_type and not (is_api(element) or is_enum(element)))


def _derives_from_api(type: Type) -> bool:
    lineage = type.lineage() if isinstance(type, NamedType) and not is_api(type) else []
    return any(is_api(base) and not base.special for base in lineage)


def _holds_api(type: Type) -> bool:
    """Whether it is an API type, or an array of one."""
    if isinstance(type, ArrayType):
        return _holds_api(type.element)
    return is_api(type)


def _is_own_enum(type: Type) -> bool:
    return is_enum(type) and not is_api(type)
