"""Assembles Udon Assembly, accepting just what the SDK's assembler accepts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from operator import length_hint
from typing import Any, Final

from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.types import FLOATS, INT32, STRING
from tsukimi_runtime.manifest import fits_slot, hash_assembly
from tsukimi_runtime.program import (
    DEFAULT_HEAP_SIZE,
    MAX_HEAP_SIZE,
    OPCODE_SIZES,
    WORD_SIZE,
    Manifest,
    Opcode,
    Program,
    Slot,
)
from tsukimi_runtime.values import THIS, to_units

# A token swallows the space and comments after it, and the comma too if it follows at once. Tokens carry no position:
# an error finds its own by scanning again.
_TOKEN: Final = re.compile(r'([-.%]?\w[\w<>\[\].]*+,?|"[^"]*+"|\S)\s*+(?:#[^\n]*+\s*+)*+')
_LEADING: Final = re.compile(r"\s*+(?:#[^\n]*+\s*+)*+")
_SYMBOL: Final = re.compile(r"[^\W\d][\w<>\[\]]*")
_NUMBER: Final = re.compile(r"(?P<hex>0x[0-9a-fA-F]+)|(?P<unsigned>[0-9]+)u|(?P<signed>-?[0-9]+)|-?[0-9]+\.[0-9]+")

_RESERVED: Final = frozenset({"this", "null", "true", "false", *Opcode.__members__})
_BARE: Final = {opcode.name: int(opcode) for opcode in Opcode if OPCODE_SIZES[opcode] == 1}
_WITH_OPERAND: Final = {f"{opcode.name},": int(opcode) for opcode in Opcode if opcode.name not in _BARE}
_JUMPS: Final = frozenset({int(Opcode.JUMP), int(Opcode.JUMP_IF_FALSE)})
_INTERPOLATIONS: Final = ("none", "linear", "smooth")


class AssemblyError(Exception):
    def __init__(self, message: str, line: int = 1, column: int = 1) -> None:
        super().__init__(f"line {line}, column {column}: {message}")
        self.message, self.line, self.column = message, line, column


def _first_token(text: str) -> int:
    leading = _LEADING.match(text)
    return leading.end() if leading else 0


class _Tokens:
    def __init__(self, text: str) -> None:
        self.text = text
        # Most lines of a large program occur many times, and are scanned once.
        lines = text.split("\n")
        by_line = {line: _TOKEN.findall(line, _first_token(line)) for line in set(lines)}
        if any('"' in tokens for tokens in by_line.values()):  # A string goes on past the end of its line.
            tokens = _TOKEN.findall(text, _first_token(text))
        else:
            tokens = list(chain.from_iterable(map(by_line.__getitem__, lines)))
        self._count = len(tokens)
        self.stream: Iterator[str] = iter(tokens)

    @property
    def position(self) -> int:
        """The index of the token that was taken last."""
        return self._count - length_hint(self.stream) - 1

    def take(self, expected: str) -> str:
        token = next(self.stream, None)
        if token is None:
            raise self.error(f"expected {expected}, but the text ends", self._count)
        return token

    def expect(self, wanted: str) -> None:
        if (token := self.take(f"'{wanted}'")) != wanted:
            raise self.unexpected(token, f"'{wanted}'")

    def before_comma(self, token: str) -> str:
        if not token.endswith(","):
            self.expect(",")
        return token.removesuffix(",")

    def symbol(self, token: str, expected: str = "a name") -> str:
        if token in _RESERVED or not _SYMBOL.fullmatch(token):
            raise self.unexpected(token, expected)
        return token

    def unexpected(self, token: str, expected: str) -> AssemblyError:
        found = {'"': "a string with no end", "\ufeff": "a byte-order mark"}.get(token, repr(token[:60]))
        return self.error(f"expected {expected}, but found {found}")

    def error(self, message: str, position: int | None = None) -> AssemblyError:
        index = max(self.position if position is None else position, 0)
        match = next(islice(_TOKEN.finditer(self.text, _first_token(self.text)), index, None), None)
        offset = match.start() if match else len(self.text)
        return AssemblyError(message, self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset))


@dataclass(slots=True)
class _Assembly:
    tokens: _Tokens
    program: Program
    # The value of each heap operand by its token: variables, then strings and numbers as they appear.
    operands: dict[str, int] = field(default_factory=dict)
    labels: dict[str, int] = field(default_factory=dict)
    # Names that may be used before their definition, each with the position of its token.
    jumps: list[tuple[int, str, int]] = field(default_factory=list)
    exported_variables: dict[str, int] = field(default_factory=dict)
    exported_labels: dict[str, int] = field(default_factory=dict)
    has_update_order: bool = False


def assemble(text: str, manifest: Manifest | None = None) -> Program:
    if manifest and manifest.assembly_hash and manifest.assembly_hash != hash_assembly(text):
        raise AssemblyError("the manifest beside this assembly was made for different text; build both again")
    heap_size = min(manifest.heap_size, MAX_HEAP_SIZE) if manifest else DEFAULT_HEAP_SIZE
    tokens = _Tokens(text)
    program = Program(code=[], slots=[], heap_size=heap_size, entries={}, exports=[], syncs={}, manifest=manifest)
    assembly = _Assembly(tokens, program)
    blocks = {".data_start": _read_data, ".code_start": _read_code}
    for token in tokens.stream:
        if token not in blocks:
            raise tokens.unexpected(token, " or ".join(f"'{name}'" for name in blocks) or "the end of the text")
        blocks.pop(token)(assembly)
    if ".code_start" in blocks:
        tokens.take("'.code_start'")
    _resolve_names(assembly)
    if manifest:
        _set_constants(assembly, manifest)
    return program


def _read_data(assembly: _Assembly) -> None:
    tokens, program = assembly.tokens, assembly.program
    while (token := tokens.take("'.data_end'")) != ".data_end":
        if token == ".export":
            _read_export(tokens, assembly.exported_variables)
        elif token == ".sync":
            name = tokens.symbol(tokens.before_comma(tokens.take("a name")))
            if name in program.syncs:
                raise tokens.error(f"'{name}' is synced twice")
            mode = tokens.symbol(tokens.take("an interpolation"))
            program.syncs[name] = mode if mode in _INTERPOLATIONS else "none"
        else:
            name = tokens.symbol(token, "a variable, '.export', '.sync' or '.data_end'")
            if name in assembly.operands:
                raise tokens.error(f"the variable '{name}' is declared twice")
            tokens.expect(":")
            type = tokens.take("a type")
            if not type.startswith("%"):
                raise tokens.unexpected(type, "a type such as %SystemInt32")
            type = tokens.symbol(tokens.before_comma(type)[1:], "a type")
            _add_slot(assembly, name, Slot(name, type, _read_initialiser(tokens, type)))


def _read_export(tokens: _Tokens, exported: dict[str, int]) -> None:
    name = tokens.symbol(tokens.take("a name"))
    if name in exported:
        raise tokens.error(f"'{name}' is exported twice")
    exported[name] = tokens.position


def _add_slot(assembly: _Assembly, token: str, slot: Slot) -> int:
    program = assembly.program
    address = assembly.operands[token] = len(program.slots)
    if address >= program.heap_size:
        message = f"Address: '{address}' is larger than the UdonVM's heap size of '{program.heap_size}'."
        raise assembly.tokens.error(message)
    program.slots.append(slot)
    return address


def _read_initialiser(tokens: _Tokens, type: str) -> Any:
    token = tokens.take("an initial value")
    if token == "null":
        return None
    if type == STRING:
        if _is_string(token):
            return _string(token)
        raise tokens.unexpected(token, "a string or null")
    if type not in (INT32, "SystemUInt32", *FLOATS):
        if token == "this":
            return THIS
        raise tokens.unexpected(token, f"null or this, as {type} has no literal")
    number, kind = _number(tokens, token, "a number or null")
    if type in FLOATS:
        return single(number) if type == "SystemSingle" else float(number)
    if kind is None or (number < 0 and type != INT32):
        raise tokens.unexpected(token, f"an integer that fits {type}")
    return number - (1 << 32) if type == INT32 and number >= 1 << 31 else number


def _is_string(token: str) -> bool:
    return token[0] == '"' and len(token) > 1


def _string(token: str) -> str:
    return to_units(token[1:-1].replace("\\n", "\n"))


def _number(tokens: _Tokens, token: str, expected: str) -> tuple[float, str | None]:
    """The value, and the group of `_NUMBER` that matched. A literal with a point is a Single, whatever it is for."""
    if not (match := _NUMBER.fullmatch(token)):
        raise tokens.unexpected(token, expected)
    kind = match.lastgroup
    if kind is None:
        value, limit = single(float(token)), 1 << 128
    else:
        # Through a float, so that a literal of any length is merely out of range.
        value, limit = int(token, 16) if kind == "hex" else float(match[kind]), 1 << (31 if kind == "signed" else 32)
    if abs(value) >= limit:
        raise tokens.error(f"the number {token[:60]} is out of range")
    return (value if kind is None else int(value)), kind


def _read_code(assembly: _Assembly) -> None:
    tokens, code = assembly.tokens, assembly.program.code
    stream, operands, append = tokens.stream, assembly.operands, code.append
    bare = 0
    for token in stream:
        opcode = _WITH_OPERAND.get(token)
        if opcode is None:
            if token in _BARE:
                append(_BARE[token])
                bare += 1
                continue
            if token == ".code_end":
                assembly.program.instruction_count = (len(code) + bare) // 2
                return
            if token + "," not in _WITH_OPERAND:
                _read_label_or_directive(assembly, token)
                continue
            opcode = _WITH_OPERAND[tokens.before_comma(token) + ","]
        append(opcode)
        operand = next(stream, "") or tokens.take("an operand")
        if opcode in _JUMPS:
            append(_jump_target(assembly, operand))
        else:
            address = operands.get(operand)
            append(_heap_operand(assembly, operand) if address is None else address)
    tokens.take("'.code_end'")


def _read_label_or_directive(assembly: _Assembly, token: str) -> None:
    tokens, labels = assembly.tokens, assembly.labels
    if token == ".export":
        _read_export(tokens, assembly.exported_labels)
    elif token == ".update_order":
        if assembly.has_update_order:
            raise tokens.error("'.update_order' is given twice")
        order, kind = _number(tokens, written := tokens.take("an integer"), "an integer")
        if kind != "signed":
            raise tokens.unexpected(written, "an integer")
        assembly.program.update_order, assembly.has_update_order = int(order), True
    else:
        name = tokens.symbol(token, "an instruction, a label or '.code_end'")
        if next(tokens.stream, None) != ":":
            raise tokens.error(f"'{name}' is not an instruction, and a label needs a ':'", tokens.position - 1)
        if name in labels:
            raise tokens.error(f"the label '{name}' is defined twice", tokens.position - 1)
        address, previous = WORD_SIZE * len(assembly.program.code), next(reversed(labels), "")
        if labels.get(previous) == address:
            message = f"Address aliasing detected: '{previous}' and '{name}' are at the same address"
            raise tokens.error(message, tokens.position - 1)
        labels[name] = address


def _unsigned(tokens: _Tokens, token: str) -> int:
    expected = "a name, or a number that is hexadecimal or ends in 'u'"
    number, kind = _number(tokens, token, expected)
    if kind not in ("hex", "unsigned"):
        raise tokens.unexpected(token, expected)
    return int(number)


def _jump_target(assembly: _Assembly, token: str) -> int:
    tokens = assembly.tokens
    if token in assembly.labels:
        return assembly.labels[token]
    if _SYMBOL.fullmatch(token):
        assembly.jumps.append((len(assembly.program.code), token, tokens.position))
        return 0
    if (address := _unsigned(tokens, token)) % WORD_SIZE:
        raise tokens.error(f"the jump target {token} is not a multiple of {WORD_SIZE}")
    return address


def _heap_operand(assembly: _Assembly, token: str) -> int:
    if _is_string(token):
        # Two spellings of a line feed are one string.
        key = token.replace("\\n", "\n")
        known = assembly.operands.get(key)
        return _add_slot(assembly, key, Slot(None, STRING, _string(token))) if known is None else known
    if _SYMBOL.fullmatch(token):
        raise assembly.tokens.error(f"'{token}' is not a declared variable")
    return _unsigned(assembly.tokens, token)


def _resolve_names(assembly: _Assembly) -> None:
    program, labels = assembly.program, assembly.labels

    def resolve(name: str, position: int, known: dict[str, int], kind: str) -> int:
        if name not in known:
            raise assembly.tokens.error(f"there is no {kind} named '{name}'", position)
        return known[name]

    for index, name, position in assembly.jumps:
        program.code[index] = resolve(name, position, labels, "label")
    for name, position in assembly.exported_labels.items():
        program.entries[name] = resolve(name, position, labels, "label")
    for name, position in assembly.exported_variables.items():
        resolve(name, position, assembly.operands, "variable")
        program.exports.append(name)


def _set_constants(assembly: _Assembly, manifest: Manifest) -> None:
    slots = assembly.program.slots
    for name, value in manifest.constants.items():
        if name not in assembly.operands:
            raise AssemblyError(f"the manifest gives a value for '{name}', which the assembly does not declare")
        slot = slots[address := assembly.operands[name]]
        if not fits_slot(value, slot.type):
            raise AssemblyError(f"the manifest's value for '{name}' is not a {slot.type}")
        slots[address] = slot._replace(value=value)
