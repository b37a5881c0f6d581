"""Which of the project's methods a virtual call may run."""

from tsukimi.semantics.declarations.hierarchy import with_supertypes
from tsukimi.semantics.declarations.overriding import implementation
from tsukimi.semantics.member_facts import is_overridable
from tsukimi.semantics.symbols import Method, MethodRef, NamedType, Type, TypeDefinition, TypeKind
from tsukimi.semantics.table import SymbolTable


class Overrides:
    def __init__(self, table: SymbolTable) -> None:
        self._table = table
        self._found: dict[tuple[Method, TypeDefinition], list[Method]] = {}

    def of(self, target: MethodRef, receiver: Type | None) -> list[Method]:
        """`receiver` is None for a call that is not virtual."""
        if receiver is None or not is_overridable(target.method):
            return [target.method]
        declared = receiver if isinstance(receiver, NamedType) else target.owner
        key = target.method, declared.definition
        if key not in self._found:
            types = [declared, *(each.type for each in self._table.source_types())]
            found = (_override_in(each, declared.definition, target) for each in types)
            self._found[key] = list(dict.fromkeys(filter(None, found)))
        return self._found[key]


def _override_in(type: NamedType, declared: TypeDefinition, target: MethodRef) -> Method | None:
    """What the call runs on an instance of `type`, if a receiver of the declared type can be one."""
    if type.kind is TypeKind.INTERFACE:
        return target.method if type.definition is declared else None
    supertypes = {each.definition: each for each in with_supertypes(type)}
    if declared not in supertypes:
        return None
    owner = supertypes.get(target.owner.definition, target.owner)
    return implementation(target._replace(owner=owner), type).method
