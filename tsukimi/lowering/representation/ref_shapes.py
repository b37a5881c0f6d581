"""Moving places between functions, and between the branches of one function.

The *shape* of some places is what is left when their IR values and locals are replaced by numbered holes. A callee is
specialised on the shape of its arguments. It takes the values as parameters, and takes and returns each local once,
however many arguments alias it. So aliasing is exact, and each level of a recursion has its own locals.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tsukimi.ir import externs as operators
from tsukimi.ir.builder import Builder, Local
from tsukimi.ir.model import INT32, Temp, UdonType, Value, integer
from tsukimi.lowering.representation.cells import Cell, ChoiceCell, Place, Renaming, ValueCell


class Shape(NamedTuple):
    places: tuple[Place, ...]
    values: tuple[Temp, ...]
    locals: tuple[Local, ...]


class Packed(NamedTuple):
    shape: Shape
    values: list[Value]
    locals: list[Local]


@cache
def _value_hole(number: int, type: UdonType) -> Temp:
    return Temp(type)


@cache
def _local_hole(number: int, type: UdonType) -> Local:
    return Local(type)


def pack(places: Sequence[Place], *, keep_locals: bool = False) -> Packed:
    values: list[Value] = []
    holes: list[Temp] = []
    local_holes: dict[Local, Local] = {}
    shared: dict[Value, Value] = {}

    def new_hole(value: Value, type: UdonType) -> Value:
        holes.append(_value_hole(len(holes), type))
        values.append(value)
        return holes[-1]

    def shared_hole(value: Value, type: UdonType) -> Value:
        if value not in shared:
            shared[value] = new_hole(value, type)
        return shared[value]

    def local_hole(local: Local) -> Local:
        return local if keep_locals else local_holes.setdefault(local, _local_hole(len(local_holes), local.type))

    # The cells of one variable share their array and index. Values that merely happen to be equal stay apart.
    apart, together = Renaming(new_hole, local_hole), Renaming(shared_hole, local_hole)
    shaped = []
    for place in places:
        shared.clear()
        shaped.append(tuple([cell.rename(apart if isinstance(cell, ValueCell) else together) for cell in place]))
    return Packed(Shape(tuple(shaped), tuple(holes), tuple(local_holes.values())), values, list(local_holes))


def unpack(shape: Shape, values: Sequence[Value], locals: Sequence[Local]) -> list[Place]:
    value_of: dict[Value, Value] = dict(zip(shape.values, values, strict=True))
    local_of = dict(zip(shape.locals, locals, strict=True))
    renaming = Renaming(lambda hole, _: value_of[hole], lambda hole: local_of.get(hole, hole))
    return [tuple([cell.rename(renaming) for cell in place]) for place in shape.places]


class Pointer:
    """A ref that points at different places on different paths. Locals record which shape it has, and its values."""

    def __init__(self, types: Sequence[UdonType]) -> None:
        self._types = types
        self._selector = Local(INT32)
        self._shapes: dict[Shape, list[Local]] = {}

    def allow(self, place: Place) -> None:
        """Every place must be allowed before the first `target`, which is compiled for just those shapes."""
        shape = pack([place], keep_locals=True).shape
        self._shapes.setdefault(shape, [Local(hole.type) for hole in shape.values])

    def allows(self, place: Place) -> bool:
        return pack([place], keep_locals=True).shape in self._shapes

    def point_at(self, code: Builder, place: Place) -> None:
        self.allow(place)
        shape, values, _ = pack([place], keep_locals=True)
        code.write(self._selector, integer(list(self._shapes).index(shape)))
        for local, value in zip(self._shapes[shape], values, strict=True):
            code.write(local, value)

    def target(self, code: Builder) -> Place:
        places = [unpack(shape, [code.read(local) for local in held], ())[0] for shape, held in self._shapes.items()]
        chosen: Sequence[Cell] = places.pop()
        for number, place in enumerate(places):
            condition = code.compute(operators.binary("==", INT32), code.read(self._selector), integer(number))
            chosen = [ChoiceCell(condition, *parts) for parts in zip(place, chosen, self._types, strict=True)]
        return tuple(chosen)
