"""The tokens around a file's syntax errors. Trying a repair means parsing again, so the rest is dropped first."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from tree_sitter import Node

from tsukimi.syntax.source import SourceFile, Span
from tsukimi_diagnostics.model import Rule

BOUNDARIES: Final = (b";", b"{", b"}", b"")  # What a statement or a member can follow. The last is the file's start.

_TOKEN: Final = re.compile(rb"""[@$]*"+|[@\w\\\x80-\xff]+|[-+*/%&|^!=<>]=|=>|\+\+|--|&&|\|\||\?\?|\S""")
_ON_ONE_LINE: Final = bytes.maketrans(b"\r\n", b"  ")
_TOKENS_AFTER_FAULT: Final = 1500
_LONGEST_HEADER: Final = 20  # In tokens.
_TYPE_KEYWORDS: Final = frozenset((b"class", b"struct", b"interface", b"record"))


class Edit(NamedTuple):
    """Puts `text` in place of `length` tokens, from the one with the index `token`. A length of 0 inserts."""

    token: int
    length: int
    text: bytes
    rule: Rule | None = None  # The mistake that it mends, if that is known better than the edit alone tells.
    details: Mapping[str, str] = {}


class Excerpt:
    """Tokens by index, with an empty one for the end. Its `code` is one line, so that columns in it are offsets."""

    def __init__(self, file: SourceFile, code: bytes, bare: bytes, root: Node, keyword: int | None) -> None:
        """`keyword` is the offset of a stray keyword, which leaves no mark in the tree."""
        self.file = file
        self.bare = bare  # Of the whole file.
        self.ranges: list[tuple[int, int]] = []  # Of each token in the file.
        self.places: list[tuple[int, int]] = []  # Of each token in `self.code`.
        kept = bytearray()
        at = 0
        for start, end in [*sorted(_irrelevant_ranges(root, keyword)), (len(code), len(code))]:
            tokens = [token.span() for token in _TOKEN.finditer(bare, at, start)]
            self.ranges += tokens
            self.places += [(first + len(kept) - at, last + len(kept) - at) for first, last in tokens]
            kept += code[at:start]
            at = end
        fault = min(_first_fault(root), len(code) if keyword is None else keyword)
        self.last = min(len(self.ranges), self.index_from(fault) + _TOKENS_AFTER_FAULT)
        self.is_cut_short = self.last < len(self.ranges)
        self.code = bytes(kept[: self.places[self.last][0]] if self.is_cut_short else kept).translate(_ON_ONE_LINE)
        self.ranges[self.last :] = [(len(code), len(code))]
        self.places[self.last :] = [(len(self.code), len(self.code))]

    def __getitem__(self, index: int) -> bytes:
        return self.file.data[slice(*self.ranges[index])] if 0 <= index < self.last else b""

    def index_at(self, place: int) -> int:
        """The token that holds or follows an offset in `code`."""
        return min(bisect_left(self.places, place + 1, key=lambda token: token[1]), self.last)

    def index_from(self, offset: int) -> int:
        """The first token that starts at or after an offset in the file."""
        return bisect_left(self.ranges, (offset,))

    def span(self, index: int) -> Span:
        return Span(self.file, *self.ranges[index])

    def replaced_by(self, edit: Edit) -> list[bytes]:
        return [self[index] for index in range(edit.token, edit.token + edit.length)]

    def starts_line(self, index: int) -> bool:
        line_of = self.file.line_of
        return index > 0 and line_of(self.ranges[index - 1][1]) < line_of(self.ranges[index][0])

    def follows_unended_line(self, index: int) -> bool:
        return self.starts_line(index) and self[index - 1] not in BOUNDARIES

    def statement_start(self, index: int) -> int:
        while self[index - 1] not in BOUNDARIES:
            index -= 1
        return index

    def gap_before(self, index: int) -> Span:
        """Where a missing token is reported: at the end of the line that lacks it, else at the token that follows."""
        if self.starts_line(index) or (index == self.last and index > 0):
            return Span(self.file, self.ranges[index - 1][1], self.ranges[index - 1][1])
        return self.span(index)

    def is_outside_types(self, index: int) -> bool:
        header = self._enclosing_header(index)
        return header is None or b"namespace" in header

    def is_among_members(self, index: int) -> bool:
        return not _TYPE_KEYWORDS.isdisjoint(self._enclosing_header(index) or ())

    def _enclosing_header(self, index: int) -> list[bytes] | None:
        """The tokens that lead up to the innermost brace that is open at a token."""
        depth = 0
        for brace in reversed(range(index)):
            depth += (self[brace] == b"}") - (self[brace] == b"{")
            if depth < 0:
                header: list[bytes] = []
                while len(header) < _LONGEST_HEADER and (token := self[brace - 1 - len(header)]) not in BOUNDARIES:
                    header.append(token)
                return header
        return None


def _irrelevant_ranges(root: Node, keyword: int | None) -> Iterator[tuple[int, int]]:
    """Sound statements and members that stand between two others."""

    def is_sound(node: Node) -> bool:
        if node.has_error or (keyword is not None and node.start_byte <= keyword < node.end_byte):
            return False
        return node.type.endswith(("_statement", "_declaration")) and node.type != "variable_declaration"

    pending = [root]
    while pending:
        parts = pending.pop().children
        sound = [False, *map(is_sound, parts), False]
        for index, part in enumerate(parts):
            if all(sound[index : index + 3]):
                yield part.byte_range
            else:
                pending.append(part)


def _first_fault(node: Node) -> int:
    """The end of the first innermost faulty node, by which the parser must have gone wrong."""
    while faulty := next((part for part in node.children if part.has_error), None):
        node = faulty
    return node.end_byte
