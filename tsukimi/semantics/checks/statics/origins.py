"""Where a value may come from: the statics, fields and parameters inside which it lies."""

from collections.abc import Iterable
from typing import Final, NamedTuple, TypeAlias

from tsukimi.semantics.symbols import ERROR, Field, NamedType, Special, Type, TypeKind, Variable
from tsukimi.semantics.type_facts import is_api, is_unity_object

Root: TypeAlias = Field | Variable

# These stand beside a method's parameters. A struct's own storage is apart from the objects that it refers to.
RECEIVER: Final = Variable("this", ERROR)
RECEIVER_STORAGE: Final = Variable("ref this", ERROR)
RESULT: Final = Variable("return", ERROR)
RESULT_STORAGE: Final = Variable("ref return", ERROR)


class Origins(NamedTuple):
    possible: frozenset[Root] = frozenset()
    certain: frozenset[Root] = frozenset()  # Those that hold on every path.

    @staticmethod
    def inside(root: Root) -> "Origins":
        return Origins(frozenset([root]), frozenset([root]))

    def uncertain(self) -> "Origins":
        """The same origins, now only possible."""
        return Origins(self.possible)


NOWHERE: Final = Origins()


def one_of(alternatives: Iterable[Origins]) -> Origins:
    """Of a value that is any one of these, as after a branch."""
    first, *others = list(alternatives) or [NOWHERE]
    possible = first.possible.union(*(other.possible for other in others))
    return Origins(possible, first.certain.intersection(*(other.certain for other in others)))


def all_of(parts: Iterable[Origins]) -> Origins:
    """Of a value that lies inside each of these at once."""
    possible: set[Root] = set()
    certain: set[Root] = set()
    for part in parts:
        possible |= part.possible
        certain |= part.certain
    return Origins(frozenset(possible), frozenset(certain))


def can_alias(type: Type) -> bool:
    """Whether a copy of a value can lead to a write inside the original.

    A Unity object does not count, since it belongs to the scene, and every program does see a change to it.
    """
    if not isinstance(type, NamedType):
        return type is not ERROR
    if is_api(type) and type.is_value_type:
        return type.definition.name == "DataToken"
    return type.kind is not TypeKind.ENUM and type.special is not Special.STRING and not is_unity_object(type)
