"""Source text and positions in it."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import Final, NamedTuple

from tsukimi_diagnostics.model import Diagnostic, Location, Rule, Severity

MOST_SYNTAX_ERRORS: Final = 20  # That are reported for one file.


class SourceFile:
    """A file's text. Offsets count the bytes of `data`, its UTF-8 form, as tree-sitter's do."""

    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.data = text.encode("utf-8", "replace")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(end.end() for end in re.finditer(rb"\r\n?|\n", self.data))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def column_of(self, offset: int) -> int:
        before = self.data[self._line_starts[self.line_of(offset) - 1] : offset]
        return len(before.decode("utf-8", "replace").encode("utf-16-le")) // 2 + 1

    def offset_of(self, line: int, column: int) -> int:
        """A position past the end of its line, or of the file, is taken for that end."""
        if line > len(self._line_starts):
            return len(self.data)
        before = self.line_text(line).encode("utf-16-le")[: 2 * (column - 1)]
        return self._line_starts[line - 1] + len(before.decode("utf-16-le", "ignore").encode("utf-8"))

    def line_text(self, line: int) -> str:
        starts = self._line_starts
        end = starts[line] if line < len(starts) else len(self.data)
        return self.data[starts[line - 1] : end].decode("utf-8").rstrip("\r\n")


class Span(NamedTuple):
    file: SourceFile
    start: int
    end: int

    @property
    def line(self) -> int:
        return self.file.line_of(self.start)

    @property
    def text(self) -> str:
        return self.file.data[self.start : self.end].decode("utf-8", "replace")

    def locate(self) -> Location:
        file, start, end = self
        line = self.line
        return Location(
            file.path, line, file.column_of(start), file.line_of(end), file.column_of(end), file.line_text(line)
        )


class DiagnosticBag:
    """The diagnostics of one unit of work, such as a file's syntax, a type's declaration or a method's body."""

    __slots__ = ("items",)

    def __init__(self) -> None:
        self.items: list[Diagnostic] = []

    def report(self, rule: Rule, span: Span, /, **details: object) -> None:
        self.items.append(Diagnostic.of(rule, span.locate(), **details))

    def add_missing(self, diagnostics: Iterable[Diagnostic]) -> None:
        """For the mistakes of another declaration, which several uses of it may each bring here."""
        self.items += [diagnostic for diagnostic in diagnostics if diagnostic not in self.items]

    @property
    def has_errors(self) -> bool:
        return any(item.severity is Severity.ERROR for item in self.items)
