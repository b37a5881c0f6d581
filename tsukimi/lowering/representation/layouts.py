"""How each C# type is held in Udon's slots.

| C# type                              | Held as                                                           |
|--------------------------------------|-------------------------------------------------------------------|
| API type                             | itself                                                            |
| one that the assembler cannot name   | a subclass or base that it can, such as Array for `KeyCode[]`     |
| user enum                            | its underlying integer                                            |
| user struct, tuple                   | one value, or *leaf*, for each member, nested members flattened   |
| `T?`                                 | a Boolean, then the leaves of `T`, which are zero when it is null |
| behaviour                            | UdonBehaviour                                                     |
| class, boxed struct or tuple         | object[] of a tag, then the leaves of its fields, base class first|
| boxed user enum                      | object[] of a tag, the integer, and its text                      |
| `T[]` where `T` has one leaf         | a *native* array of that leaf                                     |
| any other array                      | object[] of a tag, one array for each leaf, then the dimensions   |
"""

from enum import Enum, auto
from typing import Final, NamedTuple

from tsukimi.ir.model import (
    ARRAY,
    BOOLEAN,
    OBJECT,
    OBJECT_ARRAY,
    Const,
    UdonType,
    Value,
    const,
    reference_type,
    value_type,
)
from tsukimi.lowering.representation.runtime_names import runtime_name
from tsukimi.lowering.representation.type_kinds import (
    is_general,
    is_known_to_udon,
    is_plain_class,
    is_user_enum,
    is_user_struct,
)
from tsukimi.semantics.declarations import attributes, udon_name
from tsukimi.semantics.declarations.udon_names import slot_type_name
from tsukimi.semantics.member_facts import instance_fields
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import (
    ArrayType,
    Field,
    NamedType,
    NullableType,
    Special,
    TupleType,
    Type,
)
from tsukimi.semantics.type_facts import is_api, is_behaviour, is_enum, is_unity_object
from tsukimi_runtime.externs.types import is_value_type, learn_enum
from tsukimi_runtime.program import EnumType

BEHAVIOUR: Final = reference_type("VRCUdonUdonBehaviour")
COMPONENT: Final = reference_type("UnityEngineComponent")
ENUM_NUMBER_SLOT: Final = 1  # Of a boxed user enum.
ENUM_TEXT_SLOT: Final = 2


class Leaf(NamedTuple):
    suffix: str  # What it adds to its variable's symbol, such as "__at__x".
    type: UdonType
    source: Type

    @property
    def zero(self) -> Const:
        return const(self.type, 0 if is_enum(self.source) else None)


class ColumnAccess(Enum):
    TYPED = auto()  # By the externs of the array's own type.
    OBJECT = auto()  # By those of object[], which work on any array of references.
    BOXED = auto()  # By those of System.Array, for a value type with no array externs.


class Column(NamedTuple):
    """The Udon array that holds one leaf of each element."""

    leaf: UdonType
    element: UdonType  # What the array is made of, which for a reference may be a base of the leaf's type.
    access: ColumnAccess
    has_constructor: bool

    @property
    def exact_type(self) -> UdonType:
        return reference_type(self.element.name + "Array")

    @property
    def type(self) -> UdonType:
        """That of its slot. The SDK's assembler has names only for the array types that have externs."""
        if self.has_constructor:
            return self.exact_type
        return ARRAY if self.element.is_value else OBJECT_ARRAY


def field_name(field: Field) -> str:
    return f"_{field.backs.name}_k__BackingField" if field.backs else field.name


class Layouts:
    def __init__(self, model: SemanticModel) -> None:
        self.table = model.table
        self._model = model
        self._leaves: dict[Type, tuple[Leaf, ...]] = {}
        self._members: dict[NamedType, tuple[tuple[Leaf, ...], dict[Field, slice]]] = {}
        self._columns: dict[Type, tuple[Column, ...]] = {}

    def leaves(self, type: Type) -> tuple[Leaf, ...]:
        found = self._leaves.get(type)
        if found is None:
            found = self._leaves[type] = self._flatten(type)
        return found

    def types(self, type: Type) -> list[UdonType]:
        return [leaf.type for leaf in self.leaves(type)]

    def single(self, type: Type) -> UdonType:
        (leaf,) = self.leaves(type)
        return leaf.type

    def exact(self, type: Type) -> UdonType:
        """The .NET type that the values are instances of, which may differ from that of their slot."""
        if isinstance(type, ArrayType) and self.is_native(type):
            return self.columns(type)[0].exact_type
        if isinstance(type, NamedType) and is_known_to_udon(type) and not type.is_value_type:
            return reference_type(udon_name(type))
        return self.single(type)

    def zero(self, type: Type) -> list[Value]:
        return [leaf.zero for leaf in self.leaves(type)]

    def object_leaves(self, type: Type) -> tuple[Leaf, ...]:
        """What follows the tag in an instance or a box."""
        return self._layout(type)[0] if is_plain_class(type) else self.leaves(type)

    def field_range(self, owner: NamedType, field: Field) -> slice:
        return self._layout(owner)[1][field]

    def element_range(self, type: TupleType, position: int) -> slice:
        start = sum(len(self.leaves(element)) for element in type.elements[:position])
        return slice(start, start + len(self.leaves(type.elements[position])))

    def parts(self, type: Type) -> list[tuple[Type, slice]]:
        """The members of a user struct or a tuple, and where each lies among its leaves."""
        if isinstance(type, TupleType):
            return [(element, self.element_range(type, i)) for i, element in enumerate(type.elements)]
        assert isinstance(type, NamedType)
        return [(field.type.substitute(type.substitution), at) for field, at in self._layout(type)[1].items()]

    def is_native(self, type: ArrayType) -> bool:
        return type.rank == 1 and len(self.leaves(type.element)) == 1

    def is_composite(self, type: Type) -> bool:
        return isinstance(type, ArrayType) and not self.is_native(type)

    def is_opaque(self, type: Type) -> bool:
        """Whether it is an array in which an extern would not find the elements."""
        return isinstance(type, ArrayType) and (not self.is_native(type) or is_user_struct(type.element))

    def columns(self, type: ArrayType) -> tuple[Column, ...]:
        found = self._columns.get(type.element)
        if found is None:
            found = self._columns[type.element] = tuple(map(self._column, self.leaves(type.element)))
        return found

    def enum_members(self, type: NamedType) -> dict[str, int]:
        members = {}
        for member in type.definition.source.all_members():
            if isinstance(member, Field) and (literal := self._model.constant(member)):
                assert isinstance(literal.value, int)
                members[member.name] = literal.value
        return members

    def _flatten(self, type: Type) -> tuple[Leaf, ...]:
        boolean = self.table.special(Special.BOOLEAN)
        if type.special is Special.VOID:
            return ()
        if isinstance(type, NullableType):
            return (Leaf("__HasValue", BOOLEAN, boolean), *self._member("Value", type.underlying))
        if isinstance(type, TupleType):
            return tuple(leaf for i, item in enumerate(type.elements, 1) for leaf in self._member(f"Item{i}", item))
        if is_user_struct(type):
            # An array of an empty struct needs a column, to have a length.
            return self._layout(type)[0] or (Leaf("", BOOLEAN, boolean),)
        return (Leaf("", self._slot_type(type), type),)

    def _member(self, name: str, type: Type) -> list[Leaf]:
        return [leaf._replace(suffix=f"__{name}{leaf.suffix}") for leaf in self.leaves(type)]

    def _layout(self, type: NamedType) -> tuple[tuple[Leaf, ...], dict[Field, slice]]:
        if type not in self._members:
            base = type.base
            leaves = list(self._layout(base)[0]) if base and is_plain_class(base) else []
            ranges = {}
            for field in instance_fields(type.definition):
                start = len(leaves)
                leaves += self._member(field_name(field), field.type.substitute(type.substitution))
                ranges[field] = slice(start, len(leaves))
            self._members[type] = tuple(leaves), ranges
        return self._members[type]

    def _slot_type(self, type: Type) -> UdonType:
        if isinstance(type, ArrayType):
            return self.columns(type)[0].type if self.is_native(type) else OBJECT_ARRAY
        if not isinstance(type, NamedType) or is_general(type):
            return OBJECT
        if is_behaviour(type):
            return BEHAVIOUR
        if is_api(type):
            name = slot_type_name(type)
            # The runtime has few of the SDK's enums built in. It needs the others' zeros, sizes and names.
            if type.underlying and not is_value_type(name):
                is_flags, underlying = "Flags" in attributes(type.definition), self.single(type.underlying)
                learn_enum(EnumType(runtime_name(type), underlying.name, is_flags, self.enum_members(type)))
            return (value_type if type.is_value_type else reference_type)(name)
        if type.underlying:
            return self.single(type.underlying)
        # An instance comes from `Clone` as an Object, and writing that to a slot of any other type would retype it.
        return OBJECT if is_plain_class(type) else COMPONENT

    def _column(self, leaf: Leaf) -> Column:
        source = leaf.source.underlying if is_user_enum(leaf.source) else leaf.source
        if leaf.type is BEHAVIOUR or leaf.type is COMPONENT:
            return Column(leaf.type, COMPONENT, ColumnAccess.OBJECT, has_constructor=True)
        if leaf.type is OBJECT or not (isinstance(source, NamedType) and is_api(source)):
            return Column(leaf.type, OBJECT, ColumnAccess.OBJECT, has_constructor=True)
        has_externs = self.table.has_array_externs(source)
        # Casts are unchecked, so an array of Unity objects is often really a Component[].
        if has_externs and not is_unity_object(source):
            return Column(leaf.type, leaf.type, ColumnAccess.TYPED, has_externs)
        return Column(
            leaf.type,
            self.exact(source),
            ColumnAccess.BOXED if leaf.type.is_value else ColumnAccess.OBJECT,
            has_externs,
        )
