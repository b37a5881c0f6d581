"""Name each syntax error by the smallest edit that lets the parser go on.

tree-sitter's ERROR nodes show what its recovery gave up, which may be a whole class, and not what was wrong. So at the
first token that cannot continue the program, we try inserting or deleting a token, keep the edit that gets furthest,
and report that edit. Later errors are then found in the repaired text, so one mistake gives one message.
"""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from tree_sitter import LogType, Node, Parser, Tree

from tsukimi.syntax.excerpt import Excerpt
from tsukimi.syntax.grammar import ACCESS_MODIFIERS, KEYWORDS, LANGUAGE, first_stray_keyword
from tsukimi.syntax.source import DiagnosticBag, SourceFile
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import syntax as rules
from tsukimi_diagnostics.rules.statements import NOT_A_STATEMENT

_MOST_ERRORS: Final = 20
_LEAST_PROGRESS: Final = 2  # Tokens past the error that an edit must make readable.
_MOST_BYTES_PARSED: Final = 2_000_000  # Over all attempts, so that hopeless text is refused quickly.
_BYTES_PER_RECOVERY: Final = 100  # What the parser's recovery from one error costs.
_STATEMENT_END: Final = re.compile(rb"[;\r\n]")
_NUMBER: Final = re.compile(rb"0[xXbB]_*|\d[\d_]*(?:_|[eE])")
_BEFORE_A_NAME: Final = re.compile(rb"[@\w\x80-\xff]+|[.\]>\[]")
_PARSER_POSITION: Final = re.compile(r"process version:.*col:(\d+)")
_CHUNK: Final = 256
_LONGEST_STATEMENT: Final = 200  # In tokens.
_DISCARD: Final = b"_ ="
_INSERTIONS: Final = {
    b";": rules.SEMICOLON_EXPECTED,
    b")": rules.PARENTHESIS_EXPECTED,
    b"]": rules.TOKEN_EXPECTED,
    b"}": rules.CLOSING_BRACE_EXPECTED,
    b",": rules.TOKEN_EXPECTED,
    b"0": rules.EXPRESSION_EXPECTED,
    b"x": rules.NAME_EXPECTED,
    b"(": rules.TOKEN_EXPECTED,
    b"{": rules.OPENING_BRACE_EXPECTED,
    b":": rules.TOKEN_EXPECTED,
    b">": rules.TOKEN_EXPECTED,
    b"=": rules.TOKEN_EXPECTED,
    b") ;": rules.PARENTHESIS_EXPECTED,
    b") ) ;": rules.PARENTHESIS_EXPECTED,
    b"] ;": rules.TOKEN_EXPECTED,
    b"0 ;": rules.EXPRESSION_EXPECTED,
    b"x ;": rules.NAME_EXPECTED,
    b"0 ) ;": rules.EXPRESSION_EXPECTED,
    b"x ) ;": rules.NAME_EXPECTED,
    b": 0": rules.TOKEN_EXPECTED,
    b"; }": rules.SEMICOLON_EXPECTED,
    b"} ;": rules.CLOSING_BRACE_EXPECTED,
    b"{ }": rules.OPENING_BRACE_EXPECTED,
}


class _Edit(NamedTuple):
    """Replaces the token with this index, or if `length` is 0, inserts before it."""

    token: int
    length: int
    text: bytes


class _Draft(NamedTuple):
    """The excerpt as repaired so far."""

    code: bytes
    tree: Tree

    def edited(self, start: int, end: int, text: bytes) -> "_Draft":
        tree = self.tree.copy()
        _mark_changed(tree, start, end, start + len(text))
        code = self.code[:start] + text + self.code[end:]
        return _Draft(code, Parser(LANGUAGE).parse(code, tree))


class _Repair(NamedTuple):
    edit: _Edit
    draft: _Draft
    reached: int  # The index of the next token at which the parser sticks, or one past the last.


def report_syntax_errors(file: SourceFile, code: bytes, bare: bytes, root: Node, bag: DiagnosticBag) -> list[int]:
    """Reports at least one error, and returns the offset of each."""
    text = Excerpt(file, code, bare, root, first_stray_keyword(root, 0, len(code)))
    draft = _Draft(text.code, Parser(LANGUAGE).parse(text.code))
    stuck = text.index_at(_first_error(draft, 0) or 0)
    cost = len(text.code) + _BYTES_PER_RECOVERY * sum(1 for _ in _faulty_nodes(draft.tree.root_node))
    attempts = iter(range(_MOST_BYTES_PARSED // cost))
    floor = 0  # No edit may come before this token, as an earlier one was made there.
    offsets: list[int] = []
    while True:
        # A second error in one statement and line is most likely the first one, imperfectly repaired.
        is_echo = floor and not _STATEMENT_END.search(
            file.data, text.gap_before(floor - 1).start, text.span(stuck).start
        )
        shown = DiagnosticBag() if is_echo else bag
        offsets.append(text.span(stuck).start)
        edits = (edit for edit, _ in zip(_candidates(text, stuck, floor), attempts, strict=False))
        repair = _best_repair(text, draft, edits, floor)
        if repair is None or repair.reached < min(stuck + _LEAST_PROGRESS, text.last + 1):
            _report_unexpected(text, stuck, shown)
            return offsets
        edit, draft, stuck = repair
        _report_edit(text, edit, shown)
        floor = edit.token + 1
        if stuck > text.last or len(offsets) == _MOST_ERRORS or next(attempts, None) is None:
            return offsets


def _best_repair(text: Excerpt, draft: _Draft, edits: Iterator[_Edit], floor: int) -> _Repair | None:
    best = None
    shift = len(draft.code) - len(text.code)  # Every earlier edit lies before these.
    for edit in edits:
        if best and _awaits_brace(text, best.reached) and not _changes_braces(text, edit):
            continue
        start, end = (place + shift for place in text.places[edit.token])
        attempt = draft.edited(start, end if edit.length else start, b" %s " % edit.text)
        error = _first_error(attempt, text.places[max(edit.token - 1, floor)][0] + shift)
        reached = text.last + 1 if error is None else text.index_at(error - len(attempt.code) + len(text.code))
        if reached >= text.last + 1 - text.is_cut_short:
            return _Repair(edit, attempt, text.last + 1)
        if best is None or reached > best.reached:
            best = _Repair(edit, attempt, reached)
        # Where line after line lacks its semicolon, trying the rivals each time would use up the attempts.
        is_habit = text.starts_line(edit.token) and text.starts_line(reached) and text[reached - 1] not in b";{}"
        if edit.text == b";" and reached > edit.token and is_habit:
            break
    return best


def _awaits_brace(text: Excerpt, index: int) -> bool:
    """Whether a body runs on into the next member, or the file's end. No edit gets past that without a brace."""
    return text[index - 1] in (b";", b"}") and (index == text.last or text[index] in ACCESS_MODIFIERS)


def _changes_braces(text: Excerpt, edit: _Edit) -> bool:
    changed = edit.text + (text[edit.token] if edit.length else b"")
    return b"{" in changed or b"}" in changed


def _candidates(text: Excerpt, stuck: int, floor: int) -> Iterator[_Edit]:
    """Where several edits get equally far, the first is the one that its author most likely left out."""
    token, before = text[stuck], text[stuck - 1]
    if stuck == text.last:
        unclosed = sum((text[index] == b"{") - (text[index] == b"}") for index in range(stuck))
        for ending in (b"", b";", b");"):
            yield from (_Edit(stuck, 0, ending + b" }" * count) for count in dict.fromkeys((1, unclosed)) if count > 0)
    if token in (b")", b"]", b",") and token == before:
        yield _Edit(stuck, 1, b"")
    if token == b"}" and not text[min(stuck + 1, text.last)]:
        yield _Edit(stuck, 1, b"")
    # The grammar knows which expressions may be statements, so `a == b;` parses only once it is assigned to something.
    if token == b";" and before not in b";{}":
        yield from (_Edit(index, 0, _DISCARD) for index in _statement_starts(text, stuck, floor))
    # A line that lacks its semicolon may run into the next one for a few tokens before anything goes wrong.
    nearby = range(stuck, max(stuck - 7, floor - 1, 0), -1)
    unended = [index for index in nearby if text.starts_line(index) and text[index - 1] not in b";{}"]
    yield from (_Edit(index, 0, b";") for index in unended)
    if token in KEYWORDS and not text.starts_line(stuck):
        yield _Edit(stuck, 1, b"x")
    yield from (_Edit(stuck, 0, insertion) for insertion in _INSERTIONS)
    if token:
        yield from (_Edit(stuck, 1, replacement) for replacement in (b"", b";", b")", b"]", b",", b"0"))
    yield from (_Edit(index, 0, b") ;") for index in unended if index != stuck)
    for index in nearby[1:]:
        yield _Edit(index, 1, b"")
        yield from (_Edit(index, 0, insertion) for insertion in (b";", b",", b")", b"]", b"}", b"{", b"("))
        if text[index] in KEYWORDS:
            yield _Edit(index, 1, b"x")


def _statement_starts(text: Excerpt, semicolon: int, floor: int) -> Iterator[int]:
    depth = 0
    for index in range(semicolon - 1, max(semicolon - _LONGEST_STATEMENT, floor - 1, 0), -1):
        depth += (text[index] in b")]") - (text[index] in b"([")
        if depth == 0 and text[index - 1] in (b";", b"{", b"}", b")", b":", b"else"):
            yield index
        if text[index - 1] in b";{}":
            break


def _report_edit(text: Excerpt, edit: _Edit, bag: DiagnosticBag) -> None:
    token = text[edit.token]
    spelling = token.decode("utf-8", "replace")
    here = text.span(edit.token)
    if _NUMBER.fullmatch(token):
        bag.report(rules.INVALID_NUMBER, here, text=spelling)
    elif edit.text == _DISCARD:
        bag.report(NOT_A_STATEMENT, here)
    elif edit.length and edit.text == b"x":
        bag.report(rules.KEYWORD_AS_NAME, here, keyword=spelling)
    elif edit.length and edit.text in (b"", b"0"):
        _report_unexpected(text, edit.token, bag)
    else:
        first = edit.text.split()[0]
        rule = _INSERTIONS.get(first, rules.PARENTHESIS_EXPECTED)
        if first == b"x" and not _BEFORE_A_NAME.fullmatch(text[edit.token - 1]):
            rule = rules.EXPRESSION_EXPECTED
        bag.report(rule, here if edit.length else text.gap_before(edit.token), token=first.decode())


def _report_unexpected(text: Excerpt, index: int, bag: DiagnosticBag) -> None:
    token = text[index]
    if not token:
        bag.report(rules.CLOSING_BRACE_EXPECTED, text.gap_before(index))
        return
    spelling = "a literal" if token.endswith(b'"') else f"'{token.decode('utf-8', 'replace')}'"
    bag.report(_rule_for_extra(text, index), text.span(index), token=spelling)


def _rule_for_extra(text: Excerpt, index: int) -> Rule:
    token, headers = text[index], _open_braces(text, index)
    if token == b"else":
        return rules.STRAY_ELSE
    if not headers or b"namespace" in headers[-1]:
        return rules.EXTRA_IN_FILE
    if not {b"class", b"struct", b"interface", b"record"}.isdisjoint(headers[-1]):
        return rules.SEMICOLON_AFTER_BODY if (text[index - 1], token) == (b"}", b";") else rules.EXTRA_IN_TYPE
    return rules.MODIFIER_IN_METHOD if token in ACCESS_MODIFIERS else rules.EXTRA_IN_STATEMENT


def _open_braces(text: Excerpt, end: int) -> list[list[bytes]]:
    """For each brace that is open at a token, the tokens that lead up to it."""
    headers: list[list[bytes]] = []
    header: list[bytes] = []
    for token in map(text.__getitem__, range(end)):
        if token == b"{":
            headers.append(header)
        elif token == b"}":
            headers[-1:] = []
        header = [] if token in b";{}" else [*header[-20:], token]
    return headers


def _first_error(draft: _Draft, start: int) -> int | None:
    """The offset of the first token that cannot continue the program. All is well before `start`."""
    root = draft.tree.root_node
    stuck = _where_parser_sticks(draft) if root.has_error else None
    keyword = first_stray_keyword(root, start, len(draft.code) if stuck is None else stuck)
    return stuck if keyword is None else keyword


def _where_parser_sticks(draft: _Draft) -> int:
    """Only the parser's log tells where recovery began. Reusing the sound subtrees keeps that log short."""
    tree = draft.tree.copy()
    for node in _faulty_nodes(draft.tree.root_node):
        _mark_changed(tree, node.start_byte, node.start_byte + 1, node.start_byte + 1)
    position, is_recovering = 0, False

    def listen(_: LogType, message: str) -> None:
        nonlocal position, is_recovering
        is_recovering = is_recovering or message.startswith("resume version")
        if not is_recovering and (found := _PARSER_POSITION.match(message)):
            position = max(position, int(found[1]))

    parser = Parser(LANGUAGE, logger=listen)
    parser.parse(lambda offset, _: b"" if is_recovering else draft.code[offset : offset + _CHUNK], tree)
    return position


def _faulty_nodes(root: Node) -> Iterator[Node]:
    pending = [root]
    while pending:
        node = pending.pop()
        yield node
        pending += [part for part in node.children if part.has_error]


def _mark_changed(tree: Tree, start: int, old_end: int, new_end: int) -> None:
    tree.edit(start, old_end, new_end, (0, start), (0, old_end), (0, new_end))
