"""The excerpt as repaired so far, and where the parser sticks in it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from tree_sitter import LogType, Node, Parser, Tree

from tsukimi.syntax.grammar import LANGUAGE, first_stray_keyword

_PARSER_POSITION: Final = re.compile(r"process version:.*col:(\d+)")
_CHUNK: Final = 256  # The parser reads this many bytes at a time, so that it can be stopped soon after an error.


class Draft(NamedTuple):
    code: bytes
    tree: Tree

    @staticmethod
    def of(code: bytes) -> Draft:
        return Draft(code, Parser(LANGUAGE).parse(code))

    def edited(self, start: int, end: int, text: bytes) -> Draft:
        tree = self.tree.copy()
        _mark_changed(tree, start, end, start + len(text))
        code = self.code[:start] + text + self.code[end:]
        return Draft(code, Parser(LANGUAGE).parse(code, tree))

    def first_error(self, start: int = 0) -> int | None:
        """The offset of the first token that cannot continue the program. All is well before `start`."""
        root = self.tree.root_node
        stuck = self._where_parser_sticks() if root.has_error else None
        keyword = first_stray_keyword(root, start, len(self.code) if stuck is None else stuck)
        return stuck if keyword is None else keyword

    def faulty_nodes(self) -> Iterator[Node]:
        pending = [self.tree.root_node]
        while pending:
            node = pending.pop()
            yield node
            pending += [part for part in node.children if part.has_error]

    def _where_parser_sticks(self) -> int:
        """Only the parser's log tells where recovery began. Reusing the sound subtrees keeps that log short."""
        tree = self.tree.copy()
        for node in self.faulty_nodes():
            _mark_changed(tree, node.start_byte, node.start_byte + 1, node.start_byte + 1)
        position, is_recovering = 0, False

        def listen(_: LogType, message: str) -> None:
            nonlocal position, is_recovering
            is_recovering = is_recovering or message.startswith("resume version")
            if not is_recovering and (found := _PARSER_POSITION.match(message)):
                position = max(position, int(found[1]))

        parser = Parser(LANGUAGE, logger=listen)
        parser.parse(lambda offset, _: b"" if is_recovering else self.code[offset : offset + _CHUNK], tree)
        return position


def _mark_changed(tree: Tree, start: int, old_end: int, new_end: int) -> None:
    tree.edit(start, old_end, new_end, (0, start), (0, old_end), (0, new_end))
