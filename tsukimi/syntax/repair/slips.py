"""Slips that people often make, many of them the syntax of other languages. Each has a message of its own.

A slip is only a guess. Like any other edit, it is reported only if the parser gets furthest with it.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Final, NamedTuple

from tsukimi.syntax.grammar import KEYWORDS
from tsukimi.syntax.repair.draft import Draft
from tsukimi.syntax.repair.excerpt import BOUNDARIES, Edit, Excerpt
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import syntax as rules

_REACH: Final = 300  # A slip is looked for within this many bytes of the token at which the parser sticks.
_LOOK_BACK: Final = 3  # The parser may get this many tokens into the next statement before it sticks.
_LIKENESS: Final = 0.75  # How much of a misspelt keyword must be right.
_KEYWORDS: Final = sorted(keyword.decode() for keyword in KEYWORDS)


class _Slip(NamedTuple):
    pattern: bytes  # Its group is the mistake. It is searched for in code whose literals are all quotes.
    mended: bytes  # What makes the code parse, in place of the group.
    rule: Rule
    instead: str = ""  # What the hint says to write.


_NUMBER_TYPE: Final = rb"(?:u?int|u?long|u?short|s?byte|float|double|char)"
_SLIPS: Final = (
    _Slip(rb"(?m)^((?:<{7}|={7}|>{7})[^\r\n]*)", b"", rules.MERGE_MARKER),
    # Operators
    _Slip(rb"(===|= =)", b"==", rules.NOT_AN_OPERATOR, "=="),
    _Slip(rb"(!==|! =|<>|~=)", b"!=", rules.NOT_AN_OPERATOR, "!="),
    _Slip(rb"(=<|< =)", b"<=", rules.NOT_AN_OPERATOR, "<="),
    _Slip(rb"(=>|> =)", b">=", rules.NOT_AN_OPERATOR, ">="),
    _Slip(rb"(\*\*)", b"*", rules.NOT_AN_OPERATOR, "Mathf.Pow(x, y)"),
    _Slip(rb"(::)", b".", rules.NOT_AN_OPERATOR, "."),
    _Slip(rb"\b(and)\b", b"&&", rules.NOT_AN_OPERATOR, "&&"),
    _Slip(rb"\b(or)\b", b"||", rules.NOT_AN_OPERATOR, "||"),
    _Slip(rb"\b(not)\b", b"!", rules.NOT_AN_OPERATOR, "!"),
    _Slip(rb"(?m)^[ \t]*((?:/|\\+)[^\r\n]*)", b"", rules.NOT_A_COMMENT),
    # Statements
    _Slip(rb"\b([Ee]l(?:se?)?[Ii]f)\b", b"else if", rules.MISSPELT_KEYWORD, "else if"),
    _Slip(rb"\b(else)\s*\(", b"else if", rules.ELSE_WITH_CONDITION),
    _Slip(rb"\b(?:if|while)[ \t]+([^(\s][^{;\r\n]*)", b"(x)", rules.CONDITION_WITHOUT_PARENTHESES),
    _Slip(rb"\b(?:if|while)\s*(\([^{;\r\n]*\)\s*(?:&&|\|\|)[^{;\r\n]*)", b"(x)", rules.CONDITION_PARTLY_OUTSIDE),
    _Slip(rb"\bswitch[ \t]+([^({\s][^{;\r\n]*)", b"(x)", rules.SWITCH_WITHOUT_PARENTHESES),
    _Slip(rb"\bfor\s*\([^,;]*(,[^;\r\n]*,)", b"; ;", rules.COMMAS_IN_FOR),
    _Slip(rb"\b(for\s*\([^;=()]*?(?:\bin\b|\bof\b|:))", b"foreach (var x in", rules.FOREACH_EXPECTED),
    _Slip(rb"\bforeach\s*\([^;=()]*?(\bof\b|:)", b"in", rules.IN_EXPECTED),
    _Slip(rb"\bcase\b[^:;,()]*(,[^:;]*)", b"", rules.VALUES_IN_ONE_CASE),
    # Expressions
    _Slip(rb"[-+*/=(,]\s*(%s)\s*\(" % _NUMBER_TYPE, b"", rules.CAST_LIKE_A_CALL),
    _Slip(rb"=\s*(%s|bool|string)\s*\[" % _NUMBER_TYPE, b"new int", rules.NEW_MISSING),
    # Declarations
    _Slip(rb"[\w>]\s+\w+\s*(\[\s*\])\s*[=;,)]", b"", rules.BRACKETS_AFTER_NAME),
    _Slip(rb"\)\s*(;)\s*\{", b"", rules.SEMICOLON_BEFORE_BODY),
    _Slip(rb"\bvoid\s+(\w+)\s*\{", b"x()", rules.METHOD_WITHOUT_PARENTHESES),
    _Slip(rb"(\(\s*\)\s*\{\s*[gs]et)\s*[;{]", b"{ get", rules.PARENTHESES_IN_PROPERTY),
    _Slip(rb"\b[gs]et\s*(\(\s*\))", b"", rules.PARENTHESES_IN_PROPERTY),
    _Slip(rb"\b(?:public|internal|abstract|partial)\s+(\w+)\s*:", b"class x", rules.CLASS_KEYWORD_MISSING),
    _Slip(rb"\b(extends|implements)\b", b":", rules.MISSPELT_KEYWORD_IN_DECLARATION, ":"),
)


def known_slips(excerpt: Excerpt, stuck: int, floor: int) -> Iterator[Edit]:
    """The slips that start in the statement where the parser sticks, at most one token after `stuck`."""
    offset = excerpt.ranges[stuck][0]
    earliest = max(floor, excerpt.statement_start(stuck - _LOOK_BACK))
    for slip in _SLIPS:
        for found in re.compile(slip.pattern).finditer(excerpt.bare, max(offset - _REACH, 0), offset + _REACH):
            first, end = excerpt.index_from(found.start(1)), excerpt.index_from(found.end(1))
            if (
                earliest <= first <= stuck + 1
                and first < end <= excerpt.last
                and excerpt.ranges[first][0] == found.start(1)
            ):
                details = {"text": found[1].decode("utf-8", "replace"), "instead": slip.instead}
                yield Edit(first, end - first, slip.mended, slip.rule, details)


def misspelt_keywords(excerpt: Excerpt, stuck: int, floor: int) -> Iterator[Edit]:
    """A misspelt keyword reads as a name, so the parser may stick anywhere in the statement that it starts."""
    start = max(floor, excerpt.statement_start(stuck))
    for index in dict.fromkeys((start, start + 1, stuck - 2, stuck - 1, stuck)):
        word = excerpt[index].decode("utf-8", "replace")
        if start <= index <= stuck and word.isalpha() and excerpt[index] not in KEYWORDS and excerpt[index - 1] != b".":
            for keyword in _similar_keywords(word.lower()):
                in_body = not (excerpt.is_among_members(index) or excerpt.is_outside_types(index))
                rule = rules.MISSPELT_KEYWORD if in_body else rules.MISSPELT_KEYWORD_IN_DECLARATION
                yield Edit(index, 1, keyword.encode(), rule, {"text": word, "instead": keyword})


def _similar_keywords(word: str) -> list[str]:
    same_letters = [keyword for keyword in _KEYWORDS if sorted(keyword) == sorted(word)]
    as_long = [keyword for keyword in _KEYWORDS if abs(len(keyword) - len(word)) <= 1]
    return same_letters or get_close_matches(word, as_long, n=2, cutoff=_LIKENESS)


def statements_outside_methods(excerpt: Excerpt, stuck: int, floor: int) -> Iterator[Edit]:
    """Removes a run of statements from among the members of a type."""
    start = end = excerpt.statement_start(stuck)
    if start < floor or excerpt[start] in BOUNDARIES or not excerpt.is_among_members(start):
        return
    while (following := _statement_end(excerpt, end)) and _is_statement(excerpt, end, following):
        end = following
    if end > stuck:
        yield Edit(start, end - start, b"", rules.STATEMENT_OUTSIDE_METHOD)


def _statement_end(excerpt: Excerpt, start: int) -> int | None:
    """The index after the `;` or `}` that ends a statement, going by its brackets alone."""
    depth = 0
    for index in range(start, excerpt.last):
        depth += (excerpt[index] in (b"(", b"{")) - (excerpt[index] in (b")", b"}"))
        if depth < 0:
            return None
        if depth == 0 and excerpt[index] in (b";", b"}") and excerpt[index + 1] not in (b";", b"else"):
            return index + 1
    return None


def _is_statement(excerpt: Excerpt, start: int, end: int) -> bool:
    code = excerpt.code[excerpt.places[start][0] : excerpt.places[end - 1][1]]
    return Draft.of(b"class x { void x() { %s } }" % code).first_error() is None
