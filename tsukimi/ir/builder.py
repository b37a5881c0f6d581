"""Builds a function from assignments to locals, and puts it into SSA form when it is finished."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tsukimi.ir import cfg
from tsukimi.ir.model import (
    OBJECT,
    Block,
    Edge,
    Extern,
    Function,
    HeapVariable,
    Instr,
    Op,
    Position,
    Temp,
    UdonType,
    Value,
    const,
)


@dataclass(eq=False, slots=True)
class Local:
    """A variable of the function being built. Until it is written it reads as zero."""

    type: UdonType
    name: str = ""


class Builder:
    """After a terminator, code goes to a block that nothing reaches, until `enter` names another."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.position: Position | None = None
        self._latest: dict[Block, dict[Local, Value]] = {}
        self._wanted: list[tuple[Block, Local]] = []
        self.block = self.new_block()

    def new_block(self) -> Block:
        block = Block()
        self.function.blocks.append(block)
        self._latest[block] = {}
        return block

    def enter(self, block: Block) -> None:
        self.block = block

    def parameter(self, type: UdonType, name: str = "") -> Temp:
        self.function.blocks[0].params.append(parameter := Temp(type, name))
        return parameter

    def read(self, local: Local) -> Value:
        return self._value_in(self.block, local)

    def write(self, local: Local, value: Value) -> None:
        if isinstance(value, Temp) and not value.name:
            value.name = local.name
        self._latest[self.block][local] = value

    def extern(self, target: Extern, *args: Value) -> list[Temp]:
        return self._emit(Op.EXTERN, target, args, target.result_types)

    def compute(self, target: Extern, *args: Value) -> Temp:
        """Calls an extern that has one result."""
        (result,) = self.extern(target, *args)
        return result

    def call(self, callee: Function, args: Sequence[Value]) -> list[Temp]:
        return self._emit(Op.CALL, callee, args, callee.result_types)

    def load(self, variable: HeapVariable) -> Temp:
        return self._emit(Op.LOAD, variable, (), (variable.type,))[0]

    def store(self, variable: HeapVariable, value: Value) -> None:
        self._emit(Op.STORE, variable, (value,), ())

    def box(self, value: Value) -> Temp:
        return self._emit(Op.BOX, None, (value,), (OBJECT,))[0]

    def unbox(self, value: Value, type: UdonType) -> Temp:
        return self._emit(Op.UNBOX, None, (value,), (type,))[0]

    def jump(self, target: Block) -> None:
        self._terminate(Op.JUMP, None, (), (target,))

    def branch(self, condition: Value, if_true: Block, if_false: Block) -> None:
        self._terminate(Op.BRANCH, None, (condition,), (if_true, if_false))

    def switch(self, value: Value, cases: Mapping[int, Block], default: Block) -> None:
        self._terminate(Op.SWITCH, tuple(cases), (value,), (*cases.values(), default))

    def leave(self, results: Sequence[Value] = ()) -> None:
        self._terminate(Op.RETURN, None, results, ())

    def unreachable(self) -> None:
        self._terminate(Op.UNREACHABLE, None, (), ())

    def finish(self) -> None:
        """Passes each local along the edges into every block that reads it, then drops what that did not need."""
        cfg.order_blocks(self.function)
        incoming = cfg.incoming_edges(self.function)
        # A block's entries in `_wanted` are in the order of its parameters, and the list grows during the loop.
        for block, local in self._wanted:
            for source, edge in incoming.get(block, ()):
                edge.args.append(self._value_after(source, local, incoming))
        cfg.remove_trivial_parameters(self.function)

    def _value_after(self, block: Block, local: Local, incoming: cfg.Incoming) -> Value:
        """Once the edges are known, a block with one way in needs no parameter to pass a local on."""
        passed = []
        while local not in self._latest[block] and len(incoming[block]) == 1:
            passed.append(block)
            block = incoming[block][0][0]
        value = self._value_in(block, local)
        for each in passed:
            self._latest[each][local] = value
        return value

    def _value_in(self, block: Block, local: Local) -> Value:
        latest = self._latest[block]
        if local not in latest:
            if block is self.function.blocks[0]:
                return const(local.type)
            latest[local] = parameter = Temp(local.type, local.name)
            block.params.append(parameter)
            self._wanted.append((block, local))
        return latest[local]

    def _emit(self, op: Op, target: object, args: Sequence[Value], result_types: Sequence[UdonType]) -> list[Temp]:
        self.block.instrs.append(instr := Instr(op, target, list(args), self.position, result_types))
        return instr.results

    def _terminate(self, op: Op, target: object, args: Sequence[Value], successors: Sequence[Block]) -> None:
        self.block.exit = Instr(op, target, list(args), self.position, (), [Edge(block) for block in successors])
        self.block = self.new_block()
