"""The code section as it is written: instructions, labels, addresses and the source map."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from tsukimi.backend.heap import Slot
from tsukimi.ir.model import Extern, Position
from tsukimi.syntax.source import SourceFile
from tsukimi_runtime.program import EXIT_ADDRESS, Frame, Manifest

_LONGEST_QUOTED_LINE: Final = 100


@dataclass(eq=False, slots=True)
class Label:
    address: int = -1

    @property
    def is_placed(self) -> bool:
        return self.address >= 0


class Code:
    def __init__(self, manifest: Manifest, path_of: Callable[[SourceFile], str]) -> None:
        self.address = 0
        self.externs: set[str] = set()
        self._manifest, self._path_of = manifest, path_of
        self._lines: list[str | tuple[str, Label] | int] = []  # A jump waits for its label. An int is a label's place.
        self._exports: dict[int, str] = {}
        self._position: Position | None = None
        self._frames: dict[Position, int] = {}
        self._files: dict[SourceFile, int] = {}
        self._comments: dict[tuple[SourceFile, int], str] = {}

    def heading(self, name: str, export: str | None) -> None:
        self._lines += ["", f"    .export {export}" if export else f"    # {_printable(name)}"]
        if export:
            self._exports[self.address] = export

    def place(self, label: Label) -> None:
        label.address = self.address
        self._lines.append(self.address)

    def locate(self, position: Position | None) -> None:
        """Says where the next instructions come from, in the source map and, for a new line, in a comment."""
        if position is None or position is self._position:
            return
        previous, self._position = self._position, position
        frame, source_map = self._frame(position), self._manifest.source_map
        if source_map and source_map[-1][0] == self.address:
            source_map.pop()
        if not source_map or source_map[-1][1] != frame:
            source_map.append((self.address, frame))
        if previous is None or previous.line != position.line or previous.file is not position.file:
            self._lines.append(self._comment(position.file, position.line))

    def push(self, slot: Slot) -> None:
        self._lines.append("        PUSH, " + slot.name)
        self.address += 8

    def extern(self, extern: Extern, *operands: Slot) -> None:
        self._lines += ["        PUSH, " + slot.name for slot in operands]
        self._lines.append(f'        EXTERN, "{extern.signature}"')
        self.externs.add(extern.signature)
        self.address += 8 * len(operands) + 8

    def copy(self, source: Slot, target: Slot) -> None:
        if source is not target:
            self.push(source)
            self.pop_into(target)

    def pop_into(self, target: Slot) -> None:
        self.push(target)
        self._lines.append("        COPY")
        self.address += 4

    def jump(self, label: Label) -> None:
        self._lines.append(("        JUMP, ", label))
        self.address += 8

    def jump_if_false(self, condition: Slot, label: Label) -> None:
        self.push(condition)
        self._lines.append(("        JUMP_IF_FALSE, ", label))
        self.address += 8

    def jump_indirect(self, address: Slot) -> None:
        self._lines.append("        JUMP_INDIRECT, " + address.name)
        self.address += 8

    def stop(self) -> None:
        self._lines.append(f"        JUMP, 0x{EXIT_ADDRESS:08X}")
        self.address += 8

    def section(self, update_order: int) -> list[str]:
        """The assembler allows one label at an address, so labels are named by their address."""
        names = {line[1].address: f"L<{line[1].address:X}>" for line in self._lines if isinstance(line, tuple)}
        names |= self._exports
        unplaced = dict(names)
        lines = [".code_start", *([f"    .update_order {update_order}"] if update_order else [])]
        for line in self._lines:
            if isinstance(line, str):
                lines.append(line)
            elif isinstance(line, tuple):
                lines.append(line[0] + names[line[1].address])
            elif line in unplaced:
                lines.append(f"    {unplaced.pop(line)}:")
        return [*lines, ".code_end"]

    def _frame(self, position: Position) -> int:
        number = self._frames.get(position)
        if number is None:
            caller = self._frame(position.caller) if position.caller else None
            number = self._frames[position] = len(self._manifest.frames)
            self._manifest.frames.append(Frame(self._file(position.file), position.line, position.method, caller))
        return number

    def _file(self, file: SourceFile) -> int:
        if file not in self._files:
            self._files[file] = len(self._manifest.files)
            self._manifest.files.append(self._path_of(file))
        return self._files[file]

    def _comment(self, file: SourceFile, line: int) -> str:
        if (file, line) not in self._comments:
            name = self._manifest.files[self._file(file)].rpartition("/")[2]
            quoted = file.line_text(line).strip()[:_LONGEST_QUOTED_LINE]
            self._comments[file, line] = "        # " + _printable(f"{name}:{line}  {quoted}")
        return self._comments[file, line]


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text).rstrip()
