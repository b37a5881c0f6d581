"""The edits to try at a token where the parser sticks."""

from collections.abc import Iterator
from typing import Final

from tsukimi.syntax.grammar import KEYWORDS
from tsukimi.syntax.repair.excerpt import BOUNDARIES, Edit, Excerpt
from tsukimi.syntax.repair.slips import known_slips, misspelt_keywords, statements_outside_methods
from tsukimi_diagnostics.rules import syntax as rules
from tsukimi_diagnostics.rules.statements import NOT_A_STATEMENT

NAME: Final = b"x"  # Stands for any name that is missing.
VALUE: Final = b"0"  # Stands for any expression that is missing.

_INSERTIONS: Final = (
    *(b";", b")", b"]", b"}", b",", VALUE, NAME, b"(", b"{", b":", b">", b"="),
    *(b") ;", b") ) ;", b"] ;", b"0 ;", b"x ;", b"0 ) ;", b"x ) ;", b": 0", b"; }", b"} ;", b"{ }"),
    *(b") ; }", b"0 ) ; }", b"x ) ; }"),
)
_REPLACEMENTS: Final = (b"", b";", b")", b"]", b",", VALUE)
_EARLIER_INSERTIONS: Final = (b";", b",", b")", b"]", b"}", b"{", b"(")
_LOOK_BACK: Final = 7  # The parser may go on for this many tokens after a mistake before it sticks.
_LONGEST_STATEMENT: Final = 200  # In tokens.


def candidate_edits(text: Excerpt, stuck: int, floor: int) -> Iterator[Edit]:
    """The likeliest first, as the first wins where several get equally far. None touches a token before `floor`."""
    nearby = range(stuck, max(stuck - _LOOK_BACK, floor - 1, 0), -1)
    unended = [*_unended_before_attributes(text, stuck, floor), *filter(text.follows_unended_line, nearby)]
    yield from _surplus_or_unclosed(text, stuck)
    yield from known_slips(text, stuck, floor)
    yield from _useless_expressions(text, stuck, floor)
    # `If (a)` before a block lacks no semicolon, although one would make it parse.
    if text[stuck] == b"{":
        yield from misspelt_keywords(text, stuck, floor)
    yield from (Edit(index, 0, b";") for index in unended)
    yield from statements_outside_methods(text, stuck, floor)
    if text[stuck] != b"{":
        yield from misspelt_keywords(text, stuck, floor)
    yield from _keyword_as_name(text, stuck)
    has_type_arguments = any(text[index] == b"<" for index in range(stuck - 2 * _LOOK_BACK, stuck))
    yield from (Edit(stuck, 0, inserted) for inserted in _INSERTIONS if inserted != b">" or has_type_arguments)
    if stuck < text.last:
        yield from (Edit(stuck, 1, replacement) for replacement in _REPLACEMENTS)
    yield from (Edit(index, 0, ending) for index in unended if index != stuck for ending in (b") ;", b") ; }"))
    for index in nearby[1:]:
        yield Edit(index, 1, b"")
        yield from (Edit(index, 0, inserted) for inserted in _EARLIER_INSERTIONS)
        yield from _keyword_as_name(text, index)


def _unended_before_attributes(text: Excerpt, stuck: int, floor: int) -> Iterator[int]:
    """After a field that lacks its semicolon, the attributes of the next member read as indices."""
    for index in range(max(text.statement_start(stuck), floor), stuck):
        if text[index] == b"[" and text.follows_unended_line(index):
            yield index


def _surplus_or_unclosed(text: Excerpt, stuck: int) -> Iterator[Edit]:
    token = text[stuck]
    if stuck == text.last:
        unclosed = sum((text[index] == b"{") - (text[index] == b"}") for index in range(stuck))
        for ending in (b"", b";", b");"):
            yield from (Edit(stuck, 0, ending + b" }" * count) for count in dict.fromkeys((1, unclosed)) if count > 0)
    is_doubled = token in (b")", b"]", b",") and token == text[stuck - 1]
    if is_doubled or (token == b"}" and stuck + 1 == text.last):
        yield Edit(stuck, 1, b"")


def _useless_expressions(text: Excerpt, stuck: int, floor: int) -> Iterator[Edit]:
    """The grammar knows which expressions may be statements, so `a == b;` parses only once it is assigned."""
    if text[stuck] != b";" or text[stuck - 1] in BOUNDARIES:
        return
    depth = 0
    for index in range(stuck - 1, max(stuck - _LONGEST_STATEMENT, floor - 1, 0), -1):
        depth += (text[index] in (b")", b"]")) - (text[index] in (b"(", b"["))
        if depth == 0 and text[index - 1] in (*BOUNDARIES, b")", b":", b"else"):
            yield Edit(index, 0, b"_ =", NOT_A_STATEMENT)
        if text[index - 1] in BOUNDARIES:
            break


def _keyword_as_name(text: Excerpt, index: int) -> Iterator[Edit]:
    """A keyword that starts a line was most likely meant as one."""
    if text[index] in KEYWORDS and not text.starts_line(index):
        yield Edit(index, 1, NAME, rules.KEYWORD_AS_NAME, {"keyword": text[index].decode()})
