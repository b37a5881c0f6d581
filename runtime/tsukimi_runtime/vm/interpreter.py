"""Runs code one instruction at a time. It defines what each instruction does; translated code defers to it."""

from dataclasses import dataclass, field
from typing import Any, Final

from tsukimi_runtime.externs import ExternImpl, Fault, NotSimulated
from tsukimi_runtime.externs.types import BOOLEAN, STRING, define_class
from tsukimi_runtime.program import OPCODE_SIZES, WORD_SIZE, Opcode
from tsukimi_runtime.vm.counts import Counts
from tsukimi_runtime.vm.executable import Executable
from tsukimi_runtime.vm.halts import HaltKind, Stop, locate
from tsukimi_runtime.vm.heap import CHEAP_TO_COPY, Heap, whole

# As plain ints, which compare several times faster than the members of an enum.
PUSH: Final = int(Opcode.PUSH)
POP: Final = int(Opcode.POP)
JUMP_IF_FALSE: Final = int(Opcode.JUMP_IF_FALSE)
JUMP: Final = int(Opcode.JUMP)
EXTERN: Final = int(Opcode.EXTERN)
JUMP_INDIRECT: Final = int(Opcode.JUMP_INDIRECT)
COPY: Final = int(Opcode.COPY)

ADDRESS_TYPE: Final = "SystemUInt32"
_LINKED: Final = define_class("VRC.Udon.CachedExternDelegate")


@dataclass(frozen=True, slots=True)
class _Linked:
    """What replaces an extern's name in its slot on the first call."""

    signature: str
    udon_type = _LINKED


@dataclass(slots=True, eq=False)
class State:
    executable: Executable
    heap: Heap
    machine: Any  # What the externs that need the world are given.
    stack: list[int] = field(default_factory=list)
    counts: Counts = field(default_factory=Counts)


def interpret(state: State, start: int) -> int:
    """Runs up to and including the next jump, or extern that may run other events. Returns the next index.

    It is one long function because a call for each instruction would double its time. `index` is the instruction that a
    halt is blamed on, and `end` the first that has not been counted.
    """
    executable, heap, stack = state.executable, state.heap, state.stack
    code, cells, types = executable.program.code, heap.cells, heap.types
    externs, dynamic, constants, length = executable.externs, executable.dynamic_slots, executable.constants, len(code)
    index = end = start
    try:
        while end < length:
            index = end
            opcode = code[index]
            if opcode == PUSH and index + 7 < length:
                # Two short cuts that need not touch the stack: a PUSH and a branch, and three PUSHes and an EXTERN.
                _, first, after_one, second, after_two, third, after_three, name = code[index : index + 8]
                if after_one == JUMP_IF_FALSE and types[first] == BOOLEAN and not second % WORD_SIZE:
                    end += 4
                    return end if cells[first].cell_contents else min(second // WORD_SIZE, length)
                if after_three == EXTERN and after_one == after_two == PUSH and types[name] == _LINKED:
                    extern = externs[name]
                    if (types[first], types[second], types[third]) == extern.simple_types and name not in dynamic:
                        a, b, c = cells[first].cell_contents, cells[second].cell_contents, cells[third]
                        if type(a) is not tuple and type(b) is not tuple:
                            if not extern.outputs:
                                index, end = index + 6, index + 8
                                extern.call(a, b, whole(c.cell_contents, types[third]))
                                continue
                            if third not in constants:
                                index, end = index + 6, index + 8
                                c.cell_contents = extern.call(a, b)
                                continue
            if index + 1 == length and OPCODE_SIZES.get(opcode) == 2:
                raise Stop(HaltKind.INVALID_OPCODE, "The code ends inside an instruction.")
            if opcode == PUSH:
                end += 2
                stack.append(code[index + 1])
            elif opcode == EXTERN:
                end += 2
                name = code[index + 1]
                extern = externs[name] if types[name] == _LINKED and name not in dynamic else _link(state, name)
                _call(state, extern)
                if extern.needs_world:
                    break
            elif opcode == COPY:
                end += 1
                target, source = _pop(stack), _pop(stack)
                heap.write(target, heap.value(source), types[source])
                if types[source] not in CHEAP_TO_COPY:
                    state.counts.other_copies[index] += 1
            elif opcode not in OPCODE_SIZES:
                raise Stop(HaltKind.INVALID_OPCODE, f"{opcode} is not an opcode.")
            else:
                end += OPCODE_SIZES[opcode]
                if opcode == JUMP_IF_FALSE:
                    return end if _read(heap, _pop(stack), BOOLEAN) else _target(code[index + 1], length)
                if opcode == JUMP:
                    return _target(code[index + 1], length)
                if opcode == JUMP_INDIRECT:
                    target = _target(_read(heap, code[index + 1], ADDRESS_TYPE), length)
                    executable.indirect_targets[index].add(target)
                    return target
                if opcode == POP:
                    _pop(stack)
        return end
    except (Stop, Fault, RecursionError) as error:
        raise locate(error, index, _signature_at(state, index)) from None
    finally:
        state.counts.spans[start, end] += 1
        executable.credit += end - start


def _underflow() -> Stop:
    return Stop(HaltKind.STACK_UNDERFLOW, "The instruction needs more operands than the stack holds.")


def _pop(stack: list[int]) -> int:
    if not stack:
        raise _underflow()
    return stack.pop()


def _read(heap: Heap, address: int, wanted: str) -> Any:
    """Reads the operand of a jump."""
    try:
        return heap.read(address, wanted)
    except Stop as stop:
        if stop.kind is HaltKind.TYPE_MISMATCH:
            stop.kind = HaltKind.INVALID_CONDITION if wanted == BOOLEAN else HaltKind.INVALID_JUMP
        raise


def _target(address: int, length: int) -> int:
    """A jump to anywhere past the end is the normal way out."""
    if address % WORD_SIZE and address < WORD_SIZE * length:
        message = f"Unaligned jump address '0x{address:08X}'. Addresses must be aligned to 4-byte boundaries."
        raise Stop(HaltKind.INVALID_JUMP, message)
    return min(address // WORD_SIZE, length)


def _link(state: State, address: int) -> ExternImpl:
    executable, heap = state.executable, state.heap
    held = heap.value(address)
    signature = held.signature if isinstance(held, _Linked) else heap.read(address, STRING)
    extern = executable.find_extern(signature or "")
    if extern is None:
        raise NotSimulated("this extern")
    if address not in executable.externs:
        executable.relink(address, extern)
    elif executable.externs[address] is not extern:
        executable.make_dynamic(address)
    heap.cells[address].cell_contents, heap.types[address] = _Linked(signature), _LINKED
    return extern


def _signature_at(state: State, index: int) -> str | None:
    code, heap = state.executable.program.code, state.heap
    if code[index] != EXTERN or index + 1 == len(code) or not heap.types[code[index + 1]]:
        return None
    held = heap.value(code[index + 1])
    return held.signature if isinstance(held, _Linked) else held if isinstance(held, str) else None


def _call(state: State, extern: ExternImpl) -> None:
    heap, stack = state.heap, state.stack
    cells, types = heap.cells, heap.types
    first = len(stack) - len(extern.operands)
    if first < 0:
        raise _underflow()
    addresses = stack[first:]
    del stack[first:]
    inputs = []
    for i, wanted in extern.inputs:
        address = addresses[i]
        is_ready = types[address] == wanted and type(value := cells[address].cell_contents) is not tuple
        inputs.append(value if is_ready else heap.read(address, wanted))
    result = extern.call(state.machine, *inputs) if extern.needs_world else extern.call(*inputs)
    if len(outputs := extern.outputs) == 1:
        heap.write(addresses[outputs[0][0]], result, outputs[0][1])
    elif outputs:
        for (i, udon_type), value in zip(outputs, result, strict=True):
            heap.write(addresses[i], value, udon_type)
    if extern.rewrites_receiver:
        heap.write(addresses[0], inputs[0], extern.operands[0].type)
