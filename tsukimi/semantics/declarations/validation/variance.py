"""An interface may only produce its `out` type parameters, and only consume its `in` ones."""

from collections.abc import Iterator

from tsukimi.semantics.declarations.validation.findings import Symbol, report
from tsukimi.semantics.symbols import ArrayType, Method, NamedType, RefKind, Type, TypeDefinition, TypeParameter
from tsukimi.semantics.type_facts import components
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import generics as rules

# Each is the set of keywords that a type parameter in such a position must not have.
_PRODUCED, _CONSUMED, _BOTH = frozenset(["in"]), frozenset(["out"]), frozenset(["in", "out"])


def check_variance(interface: TypeDefinition, bag: DiagnosticBag) -> None:
    if any(parameter.keywords & _BOTH for parameter in interface.type_parameters):
        for symbol, type, forbidden in _positions(interface):
            for parameter, keyword in _violations(type, forbidden):
                shown = (symbol.accessor_of or symbol) if isinstance(symbol, Method) else symbol
                report(bag, rules.WRONG_VARIANCE, shown, name=parameter.name, keyword=keyword)


def _positions(interface: TypeDefinition) -> Iterator[tuple[Symbol, Type, frozenset[str]]]:
    for base in interface.type.interfaces:
        yield interface, base, _PRODUCED
    for method in interface.source.all_members():
        if isinstance(method, Method) and not method.is_static:
            yield method, method.type, _PRODUCED if method.return_ref is RefKind.VALUE else _BOTH
            for parameter in method.parameters:
                yield method, parameter.type, _CONSUMED if parameter.ref is RefKind.VALUE else _BOTH
            for own in method.type_parameters:
                yield from ((method, bound, _CONSUMED) for bound in own.constraints)


def _violations(type: Type, forbidden: frozenset[str]) -> Iterator[tuple[TypeParameter, str]]:
    if isinstance(type, TypeParameter):
        yield from ((type, keyword) for keyword in type.keywords & forbidden)
    elif isinstance(type, NamedType):
        flipped = _BOTH - forbidden or _BOTH
        for parameter, argument in type.substitution.items():
            keywords = parameter.keywords
            yield from _violations(argument, forbidden if "out" in keywords else flipped if "in" in keywords else _BOTH)
    else:
        for component in components(type):
            yield from _violations(component, forbidden if isinstance(type, ArrayType) else _BOTH)
