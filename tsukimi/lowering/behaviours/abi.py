"""The names by which behaviours find each other's fields and methods. They are UdonSharp's, so both kinds can mix."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from tsukimi.lowering.representation.layouts import field_name
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.semantics.checks.events import received_event
from tsukimi.semantics.declarations import attributes, overridden
from tsukimi.semantics.member_facts import instance_fields
from tsukimi.semantics.symbols import (
    Access,
    Field,
    Method,
    MethodKind,
    MethodRef,
    Origin,
    Special,
    TypeDefinition,
    TypeKind,
)
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.type_facts import is_api
from tsukimi_runtime.program import Opcode

TYPE_ID: Final = "__refl_typeid"
TYPE_IDS: Final = "__refl_typeids"
TYPE_NAME: Final = "__refl_typename"
INTERFACE_IDS: Final = "__refl_interfaceids"  # Ours alone: UdonSharp has no interfaces.
EVENT_RESULT: Final = "__returnValue"

RESERVED_WORDS: Final = frozenset({"this", "null", "true", "false", *Opcode.__members__})
_COMPILERS_OWN: Final = re.compile(r"__(?:[ctx]?\d|refl_|returnValue|tsukimi_)")


class Linkage(NamedTuple):
    """A struct's leaves add their suffixes to these symbols."""

    entry: str
    parameters: tuple[str, ...]
    result: str | None


def legal_symbol(name: str) -> str:
    """The assembler takes letters and digits, one UTF-16 unit at a time, and underscores."""
    if name.isascii():
        return re.sub(r"\W", "_", name)
    return "".join(
        c if c == "_" or (c <= "\uffff" and (c.isalpha() or c.isdecimal())) else f"_u{ord(c):04X}" for c in name
    )


@dataclass(slots=True)
class _ClassNames:
    """Each class carries on from a copy of its base's."""

    counters: Counter[str] = field(default_factory=Counter)
    symbols: set[str] = field(default_factory=set)
    inherited_entries: set[str] = field(default_factory=set)

    def number(self, key: str) -> str:
        self.counters[key] += 1
        return f"__{self.counters[key] - 1}_{key}"


class Names:
    def __init__(self, table: SymbolTable) -> None:
        self._table = table
        self._classes: dict[TypeDefinition, _ClassNames] = {}
        self._fields: dict[Field, str] = {}
        self._methods: dict[Method, Linkage] = {}

    def field(self, field: Field) -> str:
        self._name_class(field.owner)
        return self._fields[field]

    def linkage(self, target: MethodRef) -> Linkage:
        method = target.method
        if target.owner.kind is TypeKind.INTERFACE:
            return _interface_linkage(target)
        if method.owner.origin is Origin.API:
            return self._link(method, _ClassNames())._replace(result=EVENT_RESULT)
        while base := self._overridden(method):
            method = base
        self._name_class(method.owner)
        return self._methods[method]

    def _overridden(self, method: Method) -> Method | None:
        base = overridden(method)
        return base if isinstance(base, Method) and base.owner.origin is not Origin.API else None

    def _name_class(self, definition: TypeDefinition) -> _ClassNames:
        if definition in self._classes:
            return self._classes[definition]
        base = definition.type.base
        above = self._name_class(base.definition) if base and not is_api(base) else _ClassNames()
        names = _ClassNames(Counter(above.counters), set(above.symbols), set(above.inherited_entries))
        for member in instance_fields(definition):
            self._fields[member] = _claim(legal_symbol(field_name(member)), names.symbols)
        for method in definition.source.all_members():
            if (
                isinstance(method, Method)
                and method.kind is not MethodKind.CONSTRUCTOR
                and not self._overridden(method)
            ):
                self._methods[method] = linkage = self._link(method, names)
                if method.access is not Access.PRIVATE and not method.is_static and not method.type_parameters:
                    names.inherited_entries.add(linkage.entry)
        self._classes[definition] = names
        return names

    def _link(self, method: Method, names: _ClassNames) -> Linkage:
        if event := received_event(self._table, method):
            entry, parameters = event.entry, event.symbols[: len(method.parameters)]
        else:
            entry = legal_symbol(method.name)
            # A method that hides another leaves it the plain name, which callers of the base class rely on.
            is_numbered = method.parameters or entry in names.inherited_entries
            if is_numbered and "NetworkCallable" not in attributes(method):
                entry = names.number(entry)
            parameters = tuple(
                names.number(f"{legal_symbol(parameter.name)}__param") for parameter in method.parameters
            )
        return Linkage(
            entry, parameters, None if method.type.special is Special.VOID else names.number(f"{entry}__ret")
        )


def _claim(name: str, taken: set[str]) -> str:
    """A hidden field keeps its name, and the one that hides it gets another."""
    symbol = f"_field{name}" if _COMPILERS_OWN.match(name) else name
    while symbol in taken or symbol in RESERVED_WORDS:
        symbol += "_"
    taken.add(symbol)
    return symbol


def _interface_linkage(target: MethodRef) -> Linkage:
    """Counters differ from class to class, so an interface's method has an entry point of its own in each."""
    method = target.method
    types = [
        parameter.ref.value + runtime_name(parameter.type.substitute(target.substitution))
        for parameter in method.parameters
    ]
    entry = "__" + "__".join(
        legal_symbol(part.replace("[]", "Array")) for part in (runtime_name(target.owner), method.name, *types)
    )
    parameters = tuple(f"{entry}__{position}__param" for position in range(len(types)))
    return Linkage(entry, parameters, None if method.type.special is Special.VOID else f"{entry}__ret")
