"""What Unity's small structs have in common: fields, an indexer, equality, hash codes and text."""

from collections.abc import Callable, Iterable
from typing import Any, Final, TypeVar

from tsukimi_runtime.externs.faults import Fault
from tsukimi_runtime.externs.objects import hash_code, to_text
from tsukimi_runtime.externs.table import Owner, share_inline
from tsukimi_runtime.externs.types import define_struct, struct_of
from tsukimi_runtime.integer_ranges import wrap
from tsukimi_runtime.values import Box

S = TypeVar("S", bound=tuple[Any, ...])

UNITY: Final = "UnityEngine"


def like(model: S, items: Iterable[Any]) -> S:
    """A struct of the same type as `model`."""
    return tuple.__new__(type(model), items)


def with_item(struct: S, index: int, value: Any) -> S:
    return like(struct, (*struct[:index], value, *struct[index + 1 :]))


def define_uniform_struct(zero: Any, item_type: str, *, has_properties: bool = False) -> Owner:
    """Declares a struct whose items have one type, with its indexer and a field or property for each item."""
    name = type(zero).__name__
    owner = Owner(define_struct(f"{UNITY}.{name}", zero, **dict.fromkeys(zero._fields, item_type)), UNITY, exact=True)
    share_inline(**{name: type(zero)})
    for index, field in enumerate(zero._fields):
        items = ", ".join("{1}" if other == index else f"{{0}}[{other}]" for other in range(len(zero)))
        getter, setter = f"{{0}}[{index}]", f"new_struct({name}, ({items}))"
        if has_properties:
            define_property(owner, item_type, field, getter, setter)
        else:
            owner.field(item_type, field, getter, setter)

    def checked(index: int) -> int:
        if not 0 <= index < len(zero):
            raise Fault("IndexOutOfRangeException", f"Invalid {name} index!")
        return index

    owner.add(f"{item_type} get_Item(this, int)", lambda struct, index: struct[checked(index)])
    owner.add(f"void set_Item(ref this, int, {item_type})", lambda struct, i, item: with_item(struct, checked(i), item))
    return owner


def define_property(
    owner: Owner, type: str, name: str, get: Callable[..., Any] | str, set: Callable[..., Any] | str | None = None
) -> None:
    """A struct's property. `set` returns the changed struct."""
    owner.add(f"{type} get_{name}(this)", get)
    if set is not None:
        owner.add(f"void set_{name}(ref this, {type})", set)


def define_lost_mutations(owner: Owner, *declarations: str) -> None:
    """Udon calls a struct's method on a copy and does not write it back, so these do nothing."""
    for declaration in declarations:
        owner.add("void " + declaration, lambda *_: None)


def same_numbers(left: tuple[Any, ...], right: tuple[Any, ...]) -> bool:
    """`==` on each item. Python's own comparison would take a NaN to equal itself."""
    return all(a == b for a, b in zip(left, right, strict=True))


def same_values(left: tuple[Any, ...], right: tuple[Any, ...]) -> bool:
    """`Equals` on each item, for which NaN does equal NaN."""
    return all(a == b or (a != a and b != b) for a, b in zip(left, right, strict=True))


def define_equals(owner: Owner, equal: Callable[[Any, Any], bool]) -> None:
    owner.add("bool Equals(this, Self)", equal)
    owner.add(
        "bool Equals(this, object)",
        lambda left, right: type(right) is Box and right.udon_type == owner.name and equal(left, right.value),
    )


def define_equality_operators(owner: Owner, equal: Callable[[Any, Any], bool]) -> None:
    owner.add("bool op_Equality(Self, Self)", equal)
    owner.add("bool op_Inequality(Self, Self)", lambda left, right: not equal(left, right))


def _boxed_items(struct: tuple[Any, ...]) -> list[Box]:
    info = struct_of(struct)
    assert info is not None
    return [Box(type, item) for type, item in zip(info.fields.values(), struct, strict=True)]


def mix_hashes(a: int, b: int, c: int = 0, d: int = 0) -> int:
    return wrap(a ^ b << 2 ^ c >> 2 ^ d >> 1)


def mixed_hash(struct: tuple[Any, ...]) -> int:
    """Unity's usual hash code for a struct of up to four items."""
    return mix_hashes(*map(hash_code, _boxed_items(struct)))


def define_text(owner: Owner, template: str, default_format: str | None) -> None:
    """`ToString`, with each item formatted into its `{}` of the template."""

    @owner.define(
        "string ToString(this)", "string ToString(this, string)", "string ToString(this, string, SystemIFormatProvider)"
    )
    def to_string(struct: tuple[Any, ...], format: str | None = None, _provider: object = None) -> str:
        return template.format(*(to_text(item, format or default_format) for item in _boxed_items(struct)))
