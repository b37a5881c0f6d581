"""The limits on a program's generics and heap. Both are found by counting, never by expanding."""

from collections.abc import Hashable, Iterable
from typing import Final, NamedTuple

from tsukimi.semantics.member_facts import parts_of
from tsukimi.semantics.symbols import LARGEST_TYPE, NamedType, NullableType, Type
from tsukimi.semantics.type_facts import components, is_flattened
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.model import Diagnostic
from tsukimi_diagnostics.rules import behaviours as rules

_MOST_SLOTS: Final = 1_048_576
_MOST_INSTANTIATIONS: Final = 256
_DEEPEST_NESTING: Final = 8


class RunawayGenerics(Exception):
    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic


class Storage(NamedTuple):
    """A field, parameter or local of the program."""

    name: str
    type: Type


class GenericBudget:
    def __init__(self) -> None:
        self._instantiations: set[Hashable] = set()
        self._depths: dict[Type, int] = {}

    def count(self, instantiation: Hashable, name: str, span: Span) -> None:
        self._instantiations.add(instantiation)
        if len(self._instantiations) > _MOST_INSTANTIATIONS:
            rule = rules.TOO_MANY_INSTANTIATIONS
            raise RunawayGenerics(Diagnostic.of(rule, span.locate(), name=name, limit=_MOST_INSTANTIATIONS))

    def measure(self, type: Type, span: Span) -> None:
        if type.size > LARGEST_TYPE:
            raise RunawayGenerics(Diagnostic.of(rules.TYPE_TOO_LARGE, span.locate(), limit=f"{LARGEST_TYPE:,}"))
        if isinstance(type, NamedType) and self._depth(type) > _DEEPEST_NESTING:
            name = type.definition.name
            rule = rules.NESTED_TOO_DEEPLY
            raise RunawayGenerics(Diagnostic.of(rule, span.locate(), name=name, limit=_DEEPEST_NESTING))

    def _depth(self, type: Type) -> int:
        """`Box<int>` is one deep, and so is `Box<int[]>[]`."""
        if type not in self._depths:
            inner = max(map(self._depth, components(type)), default=0)
            self._depths[type] = inner + (isinstance(type, NamedType) and bool(type.arguments))
        return self._depths[type]


def check_heap(name: str, span: Span, storage: Iterable[Storage], bag: DiagnosticBag) -> None:
    sizes: dict[Type, int] = {}

    def size_of(type: Type) -> int:
        if isinstance(type, NullableType):
            return size_of(type.underlying)
        if type not in sizes:
            sizes[type] = 1  # This also ends the count of a struct that contains itself.
            if is_flattened(type):
                sizes[type] = sum(map(size_of, (parts_of(type) or {}).values()))
        return sizes[type]

    counted = [(size_of(item.type), item.name) for item in storage]
    slots = sum(size for size, _ in counted)
    if slots > _MOST_SLOTS:
        _, largest = max(counted, key=lambda item: item[0])
        bag.report(rules.TOO_MANY_SLOTS, span, name=name, slots=slots, limit=_MOST_SLOTS, largest=largest)
