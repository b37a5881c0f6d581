"""Diagnostics for a person at a terminal: the message, the line with the mistake underlined, and the hint."""

from typing import Final

from rich.cells import cell_len
from rich.text import Text

from tsukimi_diagnostics.formats import printable
from tsukimi_diagnostics.model import Diagnostic, Location, Severity

_COLOURS: Final = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow"}
_MARGIN_COLOUR: Final = "bold blue"
_MOST_CHARACTERS: Final = 100  # Of each part of a line: before, in and after the mistake.


def render(diagnostic: Diagnostic) -> Text:
    """The result is assembled from plain pieces, so nothing in a user's text is read as markup."""
    where, colour = diagnostic.location, _COLOURS[diagnostic.severity]
    before, marked, after = _split_line(where)
    margin = " " * len(str(where.line))
    return Text.assemble(
        (f"{diagnostic.severity} {diagnostic.code}", colour),
        (f": {printable(diagnostic.message)}\n", "bold"),
        (f"{margin}--> ", _MARGIN_COLOUR),
        f"{printable(where.path)}:{where.line}:{where.column}\n",
        (f"{where.line} | ", _MARGIN_COLOUR),
        f"{before}{marked}{after}\n",
        (f"{margin} | ", _MARGIN_COLOUR),
        " " * cell_len(before),
        ("^" * max(1, cell_len(marked)) + "\n", colour),
        (f"{margin} = ", _MARGIN_COLOUR),
        ("hint", "bold"),
        f": {printable(diagnostic.hint)}\n",
    )


def _split_line(where: Location) -> tuple[str, str, str]:
    """The line's text before, in and after the mistake, each made printable and short."""
    units = where.line_text.encode("utf-16-le", "replace")
    start = 2 * (where.column - 1)
    end = 2 * (where.end_column - 1) if where.end_line == where.line else len(units)
    before, marked, after = (
        printable(part.decode("utf-16-le", "replace")).replace("\t", "    ")
        for part in (units[:start], units[start:end], units[end:])
    )
    if len(before) > _MOST_CHARACTERS:
        before = "..." + before[-_MOST_CHARACTERS // 2 :]
    if len(marked) > _MOST_CHARACTERS:
        marked, after = marked[:_MOST_CHARACTERS], "..."
    if len(after) > _MOST_CHARACTERS:
        after = after[:_MOST_CHARACTERS] + "..."
    return before, marked, after
