"""Symbols as a message shows them."""

from collections.abc import Sequence
from typing import Final

from tsukimi.semantics.declarations.reserved_names import CONVERSIONS, INDEXER, KEYWORD_TYPES, OPERATOR_TOKENS
from tsukimi.semantics.symbols import (
    ArrayType,
    Field,
    Member,
    Method,
    MethodKind,
    MethodRef,
    NamedType,
    Namespace,
    NullableType,
    Property,
    Pseudotype,
    Substitution,
    TupleType,
    Type,
    TypeDefinition,
    TypeParameter,
    Variable,
)
from tsukimi.syntax.source import Span

_KEYWORDS: Final = {special: keyword for keyword, special in KEYWORD_TYPES.items()}


def display(symbol: Type | TypeDefinition | Namespace | Member | MethodRef | Variable) -> str:
    """As C# spells it, without namespaces: `List<int>`, `Door.Open(bool)`."""
    match symbol:
        case NamedType():
            return _named_type(symbol)
        case ArrayType():
            return _array_type(symbol)
        case NullableType():
            return f"{display(symbol.underlying)}?"
        case TupleType():
            pairs = zip(symbol.elements, symbol.names, strict=True)
            return f"({', '.join(f'{display(type)} {name}' if name else display(type) for type, name in pairs)})"
        case TypeDefinition():
            return display(symbol.type)
        case Namespace():
            return symbol.full_name or "global"
        case MethodRef():
            return _method(symbol.method, symbol.owner, symbol.substitution)
        case Method():
            return _method(symbol, symbol.owner.type, {})
        case Property():
            return _property(symbol, symbol.owner.type, {})
        case Field(backs=Property() as backed):
            return display(backed)
        case Member():
            return f"{display(symbol.owner)}.{symbol.name}"
        case _:
            assert isinstance(symbol, TypeParameter | Pseudotype | Variable)
            return symbol.name


def _named_type(type: NamedType) -> str:
    if type.special in _KEYWORDS:
        return _KEYWORDS[type.special]
    definition = type.definition
    inherited = len(type.arguments) - definition.arity
    prefix = f"{display(definition.outer.construct(type.arguments[:inherited]))}." if definition.outer else ""
    return prefix + definition.name + _type_arguments(type.arguments[inherited:])


def _array_type(type: Type) -> str:
    """The brackets of the outermost array come first."""
    brackets = ""
    while isinstance(type, ArrayType):
        brackets += f"[{',' * (type.rank - 1)}]"
        type = type.element
    return display(type) + brackets


def _type_arguments(arguments: Sequence[Type]) -> str:
    return f"<{', '.join(map(display, arguments))}>" if arguments else ""


def _parameters(parameters: Sequence[Variable], substitution: Substitution) -> str:
    return ", ".join(
        f"{'params' if each.is_params else each.ref.value} {display(each.type.substitute(substitution))}".lstrip()
        for each in parameters
    )


def _property(property: Property, owner: NamedType, substitution: Substitution) -> str:
    name = f"this[{_parameters(property.parameters, substitution)}]" if property.name == INDEXER else property.name
    return f"{display(owner)}.{name}"


def _method(method: Method, owner: NamedType, substitution: Substitution) -> str:
    if method.accessor_of:
        keyword = "get" if method.kind is MethodKind.GETTER else "init" if "init" in method.modifiers else "set"
        return f"{_property(method.accessor_of, owner, substitution)}.{keyword}"
    name = method.name
    if method.kind is MethodKind.CONSTRUCTOR:
        name = method.owner.name
    elif method.kind is MethodKind.OPERATOR and name in CONVERSIONS:
        name = f"{CONVERSIONS[name]} operator {display(method.type.substitute(substitution))}"
    elif method.kind is MethodKind.OPERATOR:
        name = f"operator {OPERATOR_TOKENS.get(name, name)}"
    prefix = "" if method.kind is MethodKind.LOCAL_FUNCTION else f"{display(owner)}."
    arguments = _type_arguments([parameter.substitute(substitution) for parameter in method.type_parameters])
    return f"{prefix}{name}{arguments}({_parameters(method.parameters, substitution)})"


def place_text(where: Span) -> str:
    return f"{where.file.path}({where.line})"
