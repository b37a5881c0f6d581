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


def candidate_edits(excerpt: Excerpt, stuck: int, floor: int) -> Iterator[Edit]:
    """The likeliest first, as the first wins where several get equally far. None touches a token before `floor`."""
    nearby = range(stuck, max(stuck - _LOOK_BACK, floor - 1, 0), -1)
    unended = [*_unended_before_attributes(excerpt, stuck, floor), *filter(excerpt.follows_unended_line, nearby)]
    yield from _surplus_or_unclosed(excerpt, stuck)
    yield from known_slips(excerpt, stuck, floor)
    yield from _useless_expressions(excerpt, stuck, floor)
    # `If (a)` before a block lacks no semicolon, although one would make it parse.
    if excerpt[stuck] == b"{":
        yield from misspelt_keywords(excerpt, stuck, floor)
    yield from (Edit(index, 0, b";") for index in unended)
    yield from statements_outside_methods(excerpt, stuck, floor)
    if excerpt[stuck] != b"{":
        yield from misspelt_keywords(excerpt, stuck, floor)
    yield from _keyword_as_name(excerpt, stuck)
    has_type_arguments = any(excerpt[index] == b"<" for index in range(stuck - 2 * _LOOK_BACK, stuck))
    yield from (Edit(stuck, 0, inserted) for inserted in _INSERTIONS if inserted != b">" or has_type_arguments)
    if stuck < excerpt.last:
        yield from (Edit(stuck, 1, replacement) for replacement in _REPLACEMENTS)
    yield from (Edit(index, 0, ending) for index in unended if index != stuck for ending in (b") ;", b") ; }"))
    for index in nearby[1:]:
        yield Edit(index, 1, b"")
        yield from (Edit(index, 0, inserted) for inserted in _EARLIER_INSERTIONS)
        yield from _keyword_as_name(excerpt, index)


def _unended_before_attributes(excerpt: Excerpt, stuck: int, floor: int) -> Iterator[int]:
    """After a field that lacks its semicolon, the attributes of the next member read as indices."""
    for index in range(max(excerpt.statement_start(stuck), floor), stuck):
        if excerpt[index] == b"[" and excerpt.follows_unended_line(index):
            yield index


def _surplus_or_unclosed(excerpt: Excerpt, stuck: int) -> Iterator[Edit]:
    token = excerpt[stuck]
    if stuck == excerpt.last:
        unclosed = sum((excerpt[index] == b"{") - (excerpt[index] == b"}") for index in range(stuck))
        for ending in (b"", b";", b");"):
            yield from (Edit(stuck, 0, ending + b" }" * count) for count in dict.fromkeys((1, unclosed)) if count > 0)
    is_doubled = token in (b")", b"]", b",") and token == excerpt[stuck - 1]
    if is_doubled or (token == b"}" and stuck + 1 == excerpt.last):
        yield Edit(stuck, 1, b"")


def _useless_expressions(excerpt: Excerpt, stuck: int, floor: int) -> Iterator[Edit]:
    """The grammar knows which expressions may be statements, so `a == b;` parses only once it is assigned."""
    if excerpt[stuck] != b";" or excerpt[stuck - 1] in BOUNDARIES:
        return
    depth = 0
    for index in range(stuck - 1, max(stuck - _LONGEST_STATEMENT, floor - 1, 0), -1):
        depth += (excerpt[index] in (b")", b"]")) - (excerpt[index] in (b"(", b"["))
        if depth == 0 and excerpt[index - 1] in (*BOUNDARIES, b")", b":", b"else"):
            yield Edit(index, 0, b"_ =", NOT_A_STATEMENT)
        if excerpt[index - 1] in BOUNDARIES:
            break


def _keyword_as_name(excerpt: Excerpt, index: int) -> Iterator[Edit]:
    """A keyword that starts a line was most likely meant as one."""
    if excerpt[index] in KEYWORDS and not excerpt.starts_line(index):
        yield Edit(index, 1, NAME, rules.KEYWORD_AS_NAME, {"keyword": excerpt[index].decode()})
