"""Writes the instructions of one function after another.

A caller pushes the slot of its return address and jumps. The callee leaves that on Udon's stack until it returns, so
recursion and re-entry need no further care for it.
"""

from collections import defaultdict

from tsukimi.backend.allocation import Allocation
from tsukimi.backend.coalescing import tied_operands
from tsukimi.backend.code import Code, Label
from tsukimi.backend.frames import Frames, ReentryGuard
from tsukimi.backend.heap import Heap, Slot
from tsukimi.backend.layout import lay_out
from tsukimi.backend.moves import place_moves
from tsukimi.ir import cfg, externs
from tsukimi.ir.model import UINT32, Block, Const, Function, Instr, Mode, Op, UdonType, Value, const
from tsukimi_runtime.values import Array


class Writer:
    def __init__(self, heap: Heap, code: Code) -> None:
        self._heap, self._code = heap, code
        self._jump_tables: list[tuple[Slot, list[Label]]] = []
        self._frames = Frames(code, heap)
        self._labels: defaultdict[Block | Function, Label] = defaultdict(Label)
        self._allocation = Allocation({}, {}, [])

    def write_function(self, function: Function, allocation: Allocation) -> None:
        code = self._code
        self._allocation = allocation
        uses = cfg.count_uses(function.blocks)
        moves = place_moves(function, self._slot_as, self._heap)
        lay_out(function, uses)
        code.heading(function.name, function.export)
        code.place(self._labels[function])
        guard = ReentryGuard(self._frames, allocation.saved_on_reentry) if allocation.saved_on_reentry else None
        epilogue = Label()
        if guard:
            code.locate(next((instr.position for instr in function.instructions()), None))
            guard.enter()
        for block, following in zip(function.blocks, [*function.blocks[1:], None], strict=True):
            code.place(self._labels[block])
            for instr in block.instrs:
                self._write_instruction(instr)
            if not block.instrs or block.exit.op is Op.RETURN:
                code.locate(block.exit.position)
            for source, target in moves.get(block, ()):
                code.copy(source, target)
            if block.exit.op is not Op.RETURN:
                self._write_terminator(block.exit, following)
            elif guard and epilogue.is_placed:
                code.jump(epilogue)
            else:
                code.place(epilogue)
                self._write_return(function, guard)

    def fill_jump_tables(self) -> None:
        """Once every label has its address."""
        for slot, labels in self._jump_tables:
            slot.initial = Array(UINT32.name, [label.address for label in labels])

    def _slot(self, value: Value) -> Slot:
        return self._heap.constant(value) if isinstance(value, Const) else self._allocation.slots[value]

    def _slot_as(self, value: Value, type: UdonType) -> Slot:
        """The source of a COPY. A null takes the destination's type, so as not to change it."""
        return self._slot(const(type) if isinstance(value, Const) and value.value is None else value)

    def _write_instruction(self, instr: Instr) -> None:
        match instr.op:
            case Op.LOAD:
                self._write_copy(instr, self._heap.variables[instr.target], self._slot(instr.results[0]))
            case Op.STORE:
                variable = self._heap.variables[instr.target]
                self._write_copy(instr, self._slot_as(instr.args[0], variable.type), variable)
            case Op.CALL:
                self._write_call(instr)
            case _:
                self._write_extern(instr)

    def _write_copy(self, instr: Instr, source: Slot, target: Slot) -> None:
        if source is not target:
            self._code.locate(instr.position)
            self._code.copy(source, target)

    def _write_extern(self, instr: Instr) -> None:
        code, slot = self._code, self._slot
        code.locate(instr.position)
        for arg, result in tied_operands(instr):
            code.copy(self._slot_as(arg, result.type), slot(result))
        args, results = iter(instr.args), iter(instr.results)
        operands = []
        for _, mode in instr.target.operands:
            if mode is Mode.IN_OUT:
                next(args)
            operands.append(slot(next(args if mode is Mode.IN else results)))
        code.extern(instr.target, *operands)

    def _write_call(self, instr: Instr) -> None:
        self._code.locate(instr.position)
        saved = self._allocation.saved_by_caller.get(instr)
        if saved:
            self._frames.save(saved)
        return_address = self._heap.add("c", "return", UINT32)
        self._code.push(return_address)
        self._code.jump(self._labels[instr.target])
        return_address.initial = self._code.address
        if saved:
            self._frames.restore(saved)

    def _write_terminator(self, exit: Instr, following: Block | None) -> None:
        code = self._code
        if exit.op is Op.UNREACHABLE:
            code.stop()
            return
        targets = [self._labels[edge.block] for edge in exit.edges]
        if exit.op is Op.SWITCH:
            code.locate(exit.position)
            table, address = self._heap.add("c", "jumps", externs.array_of(UINT32)), self._heap.scratch(UINT32)
            self._jump_tables.append((table, targets))
            code.extern(externs.get_element(UINT32), table, self._slot(exit.args[0]), address)
            code.jump_indirect(address)
            return
        if exit.op is Op.BRANCH:
            code.locate(exit.position)
            code.jump_if_false(self._slot(exit.args[0]), targets[1])
        if exit.edges[0].block is not following:
            code.jump(targets[0])

    def _write_return(self, function: Function, guard: ReentryGuard | None) -> None:
        if guard:
            guard.leave()
        if function.export:
            self._code.stop()
        else:
            address = self._heap.scratch(UINT32)
            self._code.pop_into(address)
            self._code.jump_indirect(address)
