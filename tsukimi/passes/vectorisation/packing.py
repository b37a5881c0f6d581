"""Gathers like operations into packs, each of which one Vector4 extern could do."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Final, TypeAlias

from tsukimi.ir import externs
from tsukimi.ir.model import SINGLE, Extern, Instr, Value, value_type
from tsukimi.ir.properties import operator_of
from tsukimi.passes.vectorisation.data_flow import DataFlow

WIDTH: Final = 4
_VECTOR: Final = value_type("UnityEngineVector4")
LANE_READS: Final = [externs.instance_method(_VECTOR, f"get_{name}", (), SINGLE) for name in "xyzw"]
BUILD: Final = externs.static_method(_VECTOR.name, "ctor", [SINGLE] * WIDTH, _VECTOR)
_BY_VECTOR: Final = {
    operator: externs.static_method(_VECTOR.name, name, [_VECTOR] * (1 if operator == "neg" else 2), _VECTOR)
    for operator, name in {
        "+": "op_Addition",
        "-": "op_Subtraction",
        "neg": "op_UnaryNegation",
        "*": "Scale",
        "Min": "Min",
        "Max": "Max",
    }.items()
}
_BY_SCALAR: Final = {
    operator: externs.static_method(_VECTOR.name, name, (_VECTOR, SINGLE), _VECTOR)
    for operator, name in {"*": "op_Multiply", "/": "op_Division"}.items()
}
_LIKE_VECTOR4: Final = ("SystemSingle", "UnityEngineMathf")  # System.Math's Min and Max treat NaN otherwise.

Lanes: TypeAlias = tuple[Value, ...]


@dataclass(eq=False, slots=True)
class Pack:
    instrs: list[Instr]
    extern: Extern
    operands: list[Lanes]
    scalar: Value | None  # A last operand that all lanes share.
    readers: list["Pack"] = field(default_factory=list)
    active: bool = True  # False once it has been decided against.

    @property
    def lanes(self) -> Lanes:
        return tuple(instr.results[0] for instr in self.instrs)


class Packer:
    def __init__(self, graph: DataFlow) -> None:
        self._graph = graph
        self._packs: dict[Lanes, Pack] = {}
        self._taken: set[Instr] = set()

    def pack(self, arithmetic: list[Instr]) -> dict[Lanes, Pack]:
        graph = self._graph
        alike: defaultdict[object, list[Instr]] = defaultdict(list)
        for instr in sorted(arithmetic, key=lambda each: -graph.depth[each.results[0]]):
            alike[graph.movable[instr], graph.depth[instr.results[0]], instr.target, instr.position].append(instr)
        for group in alike.values():
            self._pack_alike([instr.results[0] for instr in group if instr not in self._taken])
        for pack in self._packs.values():
            for operand in pack.operands:
                if operand in self._packs:
                    self._packs[operand].readers.append(pack)
        return self._packs

    def _pack_alike(self, values: list[Value]) -> None:
        """Values of one shape go together first, as their operands will pack too. The odd ones follow, in order."""
        by_shape: defaultdict[int, list[Value]] = defaultdict(list)
        for value in values:
            by_shape[self._graph.shape[value]].append(value)
        odd: list[Value] = []
        for same in by_shape.values():
            over = len(same) % WIDTH
            packed = len(same) - over if over == 1 or len(by_shape) > 1 else len(same)
            odd += same[packed:]
            self._grow_all(same[:packed])
        self._grow_all(sorted(odd, key=self._graph.moment.__getitem__))

    def _grow_all(self, values: list[Value]) -> None:
        for start in range(0, len(values), WIDTH):
            waiting: list[Lanes] = [tuple(values[start : start + WIDTH])]
            for lanes in waiting:
                waiting += self._grow(lanes)

    def _grow(self, lanes: Lanes) -> list[Lanes]:
        """Packs the lanes if it can, and returns their operands. Those of a scalar operation keep the same grouping."""
        graph = self._graph
        instrs = [lane.source for lane in lanes if lane.source and lane.source in graph.movable]
        if len(lanes) < 2 or len(set(instrs)) < len(lanes) or not self._taken.isdisjoint(instrs):
            return []
        if len({(instr.target, graph.movable[instr], graph.depth[instr.results[0]]) for instr in instrs}) > 1:
            return []
        if any(type is not SINGLE for type, _ in instrs[0].target.operands):
            return []
        self._taken.update(instrs)
        operator = operator_of(instrs[0])
        operands: list[Lanes] = list(zip(*(instr.args for instr in instrs), strict=True))
        if operator == "*" and len(set(operands[0])) == 1:
            operands.reverse()
        if operator in _BY_SCALAR and len(set(operands[1])) == 1:
            self._packs[lanes] = Pack(instrs, _BY_SCALAR[operator], operands[:1], operands[1][0])
        elif operator in _BY_VECTOR and instrs[0].target.owner in _LIKE_VECTOR4:
            self._packs[lanes] = Pack(instrs, _BY_VECTOR[operator], operands, None)
        return operands


def drop_late_packs(graph: DataFlow, packs: dict[Lanes, Pack]) -> None:
    """A pack runs where its first lane did, so all that the other lanes need must be able to rise that far."""
    owner = {instr: pack for pack in packs.values() for instr in pack.instrs}
    ready: dict[Value, int] = {}

    def earliest(instr: Instr) -> int:
        moments = [ready.get(arg, graph.moment.get(arg, -1)) for arg in instr.args]
        return max([*moments, graph.moment[graph.anchors[instr].block] if instr in graph.anchors else -1])

    for instr in sorted(graph.movable, key=lambda each: graph.depth[each.results[0]]):
        if instr.results[0] not in ready:
            ready[instr.results[0]] = earliest(instr)
            if (pack := owner.get(instr)) and pack.active:
                together = max(map(earliest, pack.instrs))
                pack.active = together < min(graph.moment[lane] for lane in pack.lanes)
                ready.update(dict.fromkeys(pack.lanes if pack.active else (), together))
