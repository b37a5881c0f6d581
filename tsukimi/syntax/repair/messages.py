"""What to say about the edit that repaired an error, or about a token that no edit got past."""

import re
from typing import Final

from tsukimi.syntax.grammar import ACCESS_MODIFIERS
from tsukimi.syntax.repair.braces import Brace
from tsukimi.syntax.repair.candidates import NAME, VALUE
from tsukimi.syntax.repair.excerpt import Edit, Excerpt
from tsukimi_diagnostics.model import Diagnostic, Rule
from tsukimi_diagnostics.rules import hints
from tsukimi_diagnostics.rules import syntax as rules

_UNFINISHED_NUMBER: Final = re.compile(rb"0[xXbB]_*|\d[\d_]*(?:_|[eE])")
_ENDS_A_TYPE: Final = re.compile(rb"[@\w\x80-\xff]+|[\]>]")
_MISSING: Final = {
    b";": rules.SEMICOLON_EXPECTED,
    b")": rules.PARENTHESIS_EXPECTED,
    b");": rules.PARENTHESIS_EXPECTED,
    b"{": rules.OPENING_BRACE_EXPECTED,
    b"}": rules.CLOSING_BRACE_EXPECTED,
    VALUE: rules.EXPRESSION_EXPECTED,
}


def describe_edit(excerpt: Excerpt, edit: Edit) -> Diagnostic:
    token, here = excerpt[edit.token], excerpt.span(edit.token)
    if edit.rule:
        end = excerpt.span(edit.token + max(edit.length - 1, 0)).end
        return Diagnostic.of(edit.rule, here._replace(end=end).locate(), **edit.details)
    if _UNFINISHED_NUMBER.fullmatch(token):
        return Diagnostic.of(rules.INVALID_NUMBER, here.locate(), text=token.decode())
    if edit.length and edit.text in (b"", VALUE):
        return describe_unexpected(excerpt, edit.token)
    missing = edit.text.split()[0]
    rule = (
        _rule_for_missing_name(excerpt[edit.token - 1])
        if missing == NAME
        else _MISSING.get(missing, rules.TOKEN_EXPECTED)
    )
    where = here if edit.length else excerpt.gap_before(edit.token)
    return Diagnostic.of(rule, where.locate(), token=missing.decode())


def _rule_for_missing_name(before: bytes) -> Rule:
    if before == b".":
        return rules.NAME_EXPECTED
    return rules.INCOMPLETE_DECLARATION if _ENDS_A_TYPE.fullmatch(before) else rules.EXPRESSION_EXPECTED


def describe_unexpected(excerpt: Excerpt, index: int) -> Diagnostic:
    token = excerpt[index]
    if not token:
        return Diagnostic.of(rules.CLOSING_BRACE_EXPECTED, excerpt.gap_before(index).locate())
    is_literal = excerpt.bare[excerpt.span(index).end - 1] == ord('"')
    spelling = "a literal" if is_literal else f"'{token.decode('utf-8', 'replace')}'"
    return Diagnostic.of(_rule_for_extra(excerpt, index), excerpt.span(index).locate(), token=spelling)


def _rule_for_extra(excerpt: Excerpt, index: int) -> Rule:
    token = excerpt[index]
    if token == b"else":
        return rules.STRAY_ELSE
    if excerpt.is_outside_types(index):
        return rules.EXTRA_IN_FILE
    if excerpt.is_among_members(index):
        return rules.SEMICOLON_AFTER_BODY if (excerpt[index - 1], token) == (b"}", b";") else rules.EXTRA_IN_TYPE
    return rules.MODIFIER_IN_METHOD if token in ACCESS_MODIFIERS else rules.EXTRA_IN_STATEMENT


def blame_brace(excerpt: Excerpt, diagnostic: Diagnostic, brace: Brace) -> Diagnostic:
    line = excerpt.file.line_of(brace.offset)
    return diagnostic._replace(hint=(hints.UNCLOSED_BRACE if brace.opens else hints.SURPLUS_BRACE).format(line=line))
