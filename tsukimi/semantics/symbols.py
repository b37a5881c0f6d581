"""What names mean: namespaces, types, members and variables.

Symbols belong to one symbol table and compare by identity, so `a is b` asks whether two types are the same, tuple
element names included. A member belongs to its type's definition and its signature mentions that definition's type
parameters. A use of a member therefore also names the constructed type that it was found in.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Final, NamedTuple, Protocol, TypeAlias, final

from tsukimi.slotted import field, slotted, slotted_by_keyword
from tsukimi.syntax.source import Span

if TYPE_CHECKING:
    from tree_sitter import Node

    from tsukimi.semantics.scopes import Scope
    from tsukimi.semantics.table import SymbolTable


class Special(Enum):
    """The types that the language itself knows, by full name."""

    VOID = "System.Void"
    OBJECT = "System.Object"
    BOOLEAN = "System.Boolean"
    CHAR = "System.Char"
    SBYTE = "System.SByte"
    BYTE = "System.Byte"
    INT16 = "System.Int16"
    UINT16 = "System.UInt16"
    INT32 = "System.Int32"
    UINT32 = "System.UInt32"
    INT64 = "System.Int64"
    UINT64 = "System.UInt64"
    SINGLE = "System.Single"
    DOUBLE = "System.Double"
    DECIMAL = "System.Decimal"
    STRING = "System.String"
    ARRAY = "System.Array"
    ENUM = "System.Enum"
    VALUE_TYPE = "System.ValueType"
    TYPE = "System.Type"
    UNITY_OBJECT = "UnityEngine.Object"
    UDON_BEHAVIOUR = "VRC.Udon.UdonBehaviour"
    UDON_SHARP_BEHAVIOUR = "UdonSharp.UdonSharpBehaviour"
    TSUKIMI_BEHAVIOUR = "Tsukimi.TsukimiBehaviour"  # Derives from UdonSharpBehaviour.

    __hash__ = object.__hash__  # Enum's own hash runs Python code, and the binder keys its tables by these.


class TypeKind(Enum):
    CLASS = auto()
    STRUCT = auto()
    ENUM = auto()
    INTERFACE = auto()
    DELEGATE = auto()


class Origin(Enum):
    USER = auto()
    LIBRARY = auto()  # C# that ships with the compiler, and is compiled like the user's.
    API = auto()  # .NET, Unity or VRChat: its members are externs.


class Access(IntEnum):
    PRIVATE = auto()
    PRIVATE_PROTECTED = auto()
    PROTECTED = auto()
    INTERNAL = auto()
    PROTECTED_INTERNAL = auto()
    PUBLIC = auto()


class RefKind(Enum):
    VALUE = ""
    REF = "ref"
    OUT = "out"
    IN = "in"

    @property
    def is_writable(self) -> bool:
        return self is RefKind.REF or self is RefKind.OUT


class MethodKind(Enum):
    ORDINARY = auto()
    CONSTRUCTOR = auto()  # Named ".ctor"; a static one is ".cctor".
    GETTER = auto()  # Named "get_P".
    SETTER = auto()  # Named "set_P", with `value` as its last parameter. An `init` accessor has the modifier "init".
    OPERATOR = auto()  # Named as in .NET: "op_Addition", "op_Implicit"...
    LOCAL_FUNCTION = auto()


class Declaration(NamedTuple):
    """Where a symbol was written, and the scope in which the names inside it are looked up."""

    node: Node
    scope: Scope


@slotted
class Namespace:
    name: str
    parent: Namespace | None

    @property
    def full_name(self) -> str:
        return f"{self.parent.full_name}.{self.name}" if self.parent and self.parent.parent else self.name


LARGEST_TYPE: Final = 65_536  # Each `(x, x)` doubles a type's size, and with it the work of any walk over its parts.


class Type:
    """The base of all types. It interns the types that are built from this one."""

    __slots__ = ("_built", "size")
    special: Special | None = None

    def __init__(self, size: int = 1) -> None:
        self._built: dict[object, Type] = {}
        self.size = size  # How many names it takes to write.

    @property
    def is_value_type(self) -> bool:
        return False

    @property
    def is_reference_type(self) -> bool:
        return False

    def array(self, rank: int = 1) -> ArrayType:
        found = self._built.get(rank)
        if not isinstance(found, ArrayType):
            found = self._built[rank] = ArrayType(self, rank)
        return found

    def nullable(self) -> NullableType:
        found = self._built.get("?")
        if not isinstance(found, NullableType):
            found = self._built["?"] = NullableType(self)
        return found

    def substitute(self, mapping: Substitution) -> Type:
        return self


class Pseudotype(Type):
    """The type of an expression that has none."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name


ERROR: Final = Pseudotype("?")  # Converts to and from anything, so that one mistake gives one message.
NULL: Final = Pseudotype("null")


class ArrayType(Type):
    __slots__ = ("element", "rank")

    def __init__(self, element: Type, rank: int) -> None:
        super().__init__(element.size)
        self.element = element
        self.rank = rank

    @property
    def is_reference_type(self) -> bool:
        return True

    def substitute(self, mapping: Substitution) -> Type:
        return self.element.substitute(mapping).array(self.rank)


class NullableType(Type):
    __slots__ = ("underlying",)

    def __init__(self, underlying: Type) -> None:
        super().__init__(underlying.size)
        self.underlying = underlying

    @property
    def is_value_type(self) -> bool:
        return True

    def substitute(self, mapping: Substitution) -> Type:
        return self.underlying.substitute(mapping).nullable()


class TupleType(Type):
    __slots__ = ("elements", "names")

    def __init__(self, elements: tuple[Type, ...], names: tuple[str | None, ...]) -> None:
        super().__init__(sum(element.size for element in elements))
        self.elements = elements
        self.names = names

    @staticmethod
    def of(elements: Sequence[Type], names: Sequence[str | None] | None = None) -> TupleType:
        key = tuple(elements), tuple(names or [None] * len(elements))
        found = elements[0]._built.get(key)
        if not isinstance(found, TupleType):
            found = elements[0]._built[key] = TupleType(*key)
        return found

    @property
    def is_value_type(self) -> bool:
        return True

    def substitute(self, mapping: Substitution) -> Type:
        return TupleType.of([element.substitute(mapping) for element in self.elements], self.names)


class TypeParameter(Type):
    """Its constraints are filled in with the header of its type, or with the signature of its method."""

    __slots__ = ("constraints", "keywords", "name", "span")

    def __init__(self, name: str, span: Span | None) -> None:
        super().__init__()
        self.name = name
        self.span = span
        self.constraints: tuple[Type, ...] = ()
        self.keywords: frozenset[str] = frozenset()  # Of "class", "struct", "unmanaged", "new", "in" and "out".

    @property
    def is_value_type(self) -> bool:
        return not self.keywords.isdisjoint(("struct", "unmanaged"))

    @property
    def is_reference_type(self) -> bool:
        return "class" in self.keywords or self._has_base_class()

    def _has_base_class(self) -> bool:
        return any(
            bound._has_base_class()
            if isinstance(bound, TypeParameter)
            else isinstance(bound, NamedType) and bound.kind is TypeKind.CLASS and bound.special is not Special.ENUM
            for bound in self.constraints
        )

    def substitute(self, mapping: Substitution) -> Type:
        return mapping.get(self, self)


Substitution: TypeAlias = Mapping[TypeParameter, Type]


class Header(NamedTuple):
    base: NamedType | None
    interfaces: tuple[NamedType, ...] = ()
    underlying: NamedType | None = None  # Of an enum.
    settled: bool = True  # False while the base list is being resolved, when the base stands at `object`.
    lacks_base: bool = False  # What is listed first, and so may be a base class, could not be resolved.


class TypeSource(Protocol):
    """Supplies the parts of one definition on demand, and gives the same symbols each time."""

    table: SymbolTable

    def header(self) -> Header: ...

    def members(self, name: str) -> Sequence[Member | TypeDefinition]:
        """The members and nested types of this name, without inherited ones. Indexers are named "this[]"."""

    def all_members(self) -> Sequence[Member]:
        """In declaration order, with a property's backing field and accessors directly after it."""

    def nested(self, name: str) -> Sequence[TypeDefinition]:
        """The nested types of this name. Unlike `members`, this resolves no signature."""

    def names(self) -> Sequence[str]:
        """Every name for which `members` may find something."""


@slotted_by_keyword
class TypeDefinition:
    name: str
    namespace: Namespace
    outer: TypeDefinition | None
    kind: TypeKind
    origin: Origin
    access: Access
    modifiers: frozenset[str] = frozenset()  # As written, and "record" for a record.
    type_parameters: tuple[TypeParameter, ...] = ()  # Those of the outer types come first.
    special: Special | None = None
    span: Span | None = None
    declarations: list[Declaration] = field(factory=list)  # One for each partial part.
    source: TypeSource = field(init=False)
    _constructed: dict[tuple[Type, ...], NamedType] = field(factory=dict)

    @property
    def full_name(self) -> str:
        prefix = self.outer.full_name if self.outer else self.namespace.full_name
        return f"{prefix}.{self.name}" if prefix else self.name

    @property
    def own_type_parameters(self) -> tuple[TypeParameter, ...]:
        return self.type_parameters[len(self.outer.type_parameters) :] if self.outer else self.type_parameters

    @property
    def arity(self) -> int:
        return len(self.own_type_parameters)

    def nesting(self) -> list[TypeDefinition]:
        """This type, then each type around it."""
        return [self, *self.outer.nesting()] if self.outer else [self]

    @property
    def type(self) -> NamedType:
        """The type as its own members see it."""
        return self.construct(self.type_parameters)

    def construct(self, arguments: tuple[Type, ...]) -> NamedType:
        found = self._constructed.get(arguments)
        if found is None:
            found = self._constructed[arguments] = NamedType(self, arguments)
        return found


class NamedType(Type):
    """A class, struct, enum, interface or delegate, with an argument for each of its type parameters."""

    def __init__(self, definition: TypeDefinition, arguments: tuple[Type, ...]) -> None:
        super().__init__(1 + sum(argument.size for argument in arguments))
        self.definition = definition
        self.arguments = arguments
        self.kind = definition.kind
        self.special = definition.special
        self.substitution: Substitution = dict(zip(definition.type_parameters, arguments, strict=True))
        self._lineage: tuple[NamedType, ...] = ()

    @property
    def is_value_type(self) -> bool:
        return self.kind is TypeKind.STRUCT or self.kind is TypeKind.ENUM

    @property
    def is_reference_type(self) -> bool:
        return not self.is_value_type

    @property
    def base(self) -> NamedType | None:
        base = self.definition.source.header().base
        return base and base.substitute(self.substitution)

    @property
    def interfaces(self) -> tuple[NamedType, ...]:
        """Those that its own declaration lists."""
        return tuple(listed.substitute(self.substitution) for listed in self.definition.source.header().interfaces)

    @property
    def underlying(self) -> NamedType | None:
        return self.definition.source.header().underlying

    def lineage(self) -> list[NamedType]:
        """This type, then each of its base classes."""
        if self._lineage:
            return list(self._lineage)
        types = [self]
        while base := types[-1].base:
            types.append(base)
        if all(type.definition.source.header().settled for type in types):
            self._lineage = tuple(types)
        return types

    @property
    def is_behaviour(self) -> bool:
        return any(ancestor.special is Special.UDON_SHARP_BEHAVIOUR for ancestor in self.lineage())

    def substitute(self, mapping: Substitution) -> NamedType:
        if not self.arguments:
            return self
        return self.definition.construct(tuple(argument.substitute(mapping) for argument in self.arguments))


@slotted_by_keyword
class Member:
    name: str
    owner: TypeDefinition
    type: Type  # Of the field or property, or what the method returns.
    access: Access
    modifiers: frozenset[str] = frozenset()  # As written, and those implied: a `const` is also "static".
    span: Span | None = None  # Of the name.
    declaration: Declaration | None = None  # Absent from synthesised members and those of an extern list.

    @property
    def is_static(self) -> bool:
        return "static" in self.modifiers


@final
@slotted_by_keyword
class Field(Member):
    """A field, constant or enum member. Its declaration is the declarator, or the auto-property that it backs."""

    backs: Property | None = None

    @property
    def written_name(self) -> str:
        """The name that the user knows it by, which for a backing field is its property's."""
        return (self.backs or self).name


@final
@slotted_by_keyword
class Method(Member):
    kind: MethodKind = MethodKind.ORDINARY
    parameters: tuple[Variable, ...] = ()
    type_parameters: tuple[TypeParameter, ...] = ()
    return_ref: RefKind = RefKind.VALUE
    is_extension: bool = False
    accessor_of: Property | None = None
    explicit_interface: NamedType | None = None
    enclosing: Method | None = None  # Of a local function.

    @property
    def backing_field(self) -> Field | None:
        """The field that it reads or writes, if it is an accessor of an auto-property."""
        return self.accessor_of.backing_field if self.accessor_of else None


@final
@slotted_by_keyword
class Property(Member):
    """A property or an indexer."""

    parameters: tuple[Variable, ...] = ()
    getter: Method | None = None
    setter: Method | None = None
    backing_field: Field | None = None
    explicit_interface: NamedType | None = None

    @property
    def accessors(self) -> list[Method]:
        return [accessor for accessor in (self.getter, self.setter) if accessor]


@slotted
class Variable:
    """A parameter, a local, or a temporary that the binder introduces."""

    name: str
    type: Type
    span: Span | None = None
    ref: RefKind = RefKind.VALUE
    is_readonly: bool = False
    is_params: bool = False
    is_optional: bool = False
    declaration: Declaration | None = None  # Of a parameter: its default value and attributes are there.
    ref_or_out: bool = False  # An extern list shows both `ref` and `out` as OUT, so a call may write either.


@slotted
class Label:
    name: str


class MethodRef(NamedTuple):
    """A method with arguments for its own and its type's type parameters."""

    method: Method
    owner: NamedType
    type_arguments: tuple[Type, ...] = ()

    @property
    def substitution(self) -> Substitution:
        return {**self.owner.substitution, **dict(zip(self.method.type_parameters, self.type_arguments, strict=True))}

    def substitute(self, mapping: Substitution) -> MethodRef:
        arguments = tuple(argument.substitute(mapping) for argument in self.type_arguments)
        return MethodRef(self.method, self.owner.substitute(mapping), arguments)
