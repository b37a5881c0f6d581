"""The names by which a running program knows C# types."""

from hashlib import sha256
from typing import Final

from tsukimi.semantics.symbols import ArrayType, NamedType, NullableType, Pseudotype, TupleType, Type
from tsukimi.semantics.type_facts import components

_LONGEST_TUPLE: Final = 8  # .NET nests the rest in the last element.


def simple_name(type: Type) -> str:
    """As `System.Type.Name` gives it."""
    match type:
        case NamedType(definition=definition):
            return f"{definition.name}`{definition.arity}" if definition.arity else definition.name
        case ArrayType():
            return f"{simple_name(type.element)}[{',' * (type.rank - 1)}]"
        case TupleType():
            return f"ValueTuple`{min(len(type.elements), _LONGEST_TUPLE)}"
        case NullableType():
            return "Nullable`1"
    assert isinstance(type, Pseudotype), "a type parameter was not substituted"
    return type.name


def runtime_name(type: Type) -> str:
    """As `System.Type.ToString` gives it. Two types have one name only if they differ just in tuple element names."""
    if isinstance(type, ArrayType):
        return f"{runtime_name(type.element)}[{',' * (type.rank - 1)}]"
    arguments = ",".join(map(runtime_name, components(type)))
    return f"{_qualified_name(type)}[{arguments}]" if arguments else _qualified_name(type)


def _qualified_name(type: Type) -> str:
    if isinstance(type, NamedType) and type.definition.outer:
        return f"{_qualified_name(type.definition.outer.type)}+{simple_name(type)}"
    namespace = type.definition.namespace.full_name if isinstance(type, NamedType) else "System"
    return f"{namespace}.{simple_name(type)}" if namespace else simple_name(type)


def behaviour_name(type: NamedType) -> str:
    return runtime_name(type) if type.arguments else type.definition.full_name


def behaviour_id(type: NamedType) -> int:
    """UdonSharp's `__refl_typeid`."""
    return int.from_bytes(sha256(behaviour_name(type).encode()).digest()[:8], "little", signed=True)
