"""The search for the edit that gets the parser furthest, error after error."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from tree_sitter import Node

from tsukimi.syntax.grammar import ACCESS_MODIFIERS, KEYWORDS, first_stray_keyword
from tsukimi.syntax.repair.braces import find_unpaired_brace
from tsukimi.syntax.repair.candidates import candidate_edits
from tsukimi.syntax.repair.draft import Draft
from tsukimi.syntax.repair.excerpt import Edit, Excerpt
from tsukimi.syntax.repair.messages import blame_brace, describe_edit, describe_unexpected
from tsukimi.syntax.source import MOST_SYNTAX_ERRORS, DiagnosticBag, SourceFile
from tsukimi_diagnostics.rules.syntax import STATEMENT_OUTSIDE_METHOD

_LEAST_PROGRESS: Final = 2  # Tokens past the error that an edit must make readable.
_MOST_BYTES_PARSED: Final = 2_000_000  # Over all attempts, so that hopeless text is refused quickly.
_BYTES_PER_RECOVERY: Final = 100  # What the parser's recovery from one error costs.
_STATEMENT_END: Final = re.compile(rb"[;\r\n]")
_BRACES: Final = (b"{", b"}")
_PAIRS: Final = (_BRACES, (b"(", b")"), (b"[", b"]"))


class _Repair(NamedTuple):
    edit: Edit
    draft: Draft
    reached: int  # The index of the next token at which the parser sticks, or one past the last.


def report_syntax_errors(file: SourceFile, code: bytes, bare: bytes, root: Node, bag: DiagnosticBag) -> list[int]:
    """Reports at least one error, and returns the offset of each."""
    excerpt = Excerpt(file, code, bare, root, first_stray_keyword(root, 0, len(code)))
    search = _Search(excerpt)
    brace = find_unpaired_brace(bare)
    offsets: list[int] = []
    while True:
        offsets.append(excerpt.span(search.stuck).start)
        repair = search.best_repair()
        diagnostic = describe_edit(excerpt, repair.edit) if repair else describe_unexpected(excerpt, search.stuck)
        if brace and brace.offset <= offsets[-1] and (not repair or _may_follow_from_brace(excerpt, repair.edit)):
            bag.items.append(blame_brace(excerpt, diagnostic, brace))
            return offsets  # The repair is not where the brace belongs, so what follows it would mislead.
        if not search.is_still_in_repaired_statement():
            bag.items.append(diagnostic)
        if not repair or repair.reached > excerpt.last or _drops_keyword(excerpt, repair.edit):
            return offsets
        if len(offsets) == MOST_SYNTAX_ERRORS or not search.attempts:
            return offsets
        search.accept(repair)


class _Search:
    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt = excerpt
        self._draft = Draft.of(excerpt.code)
        self._floor = 0  # No edit may come before this token, as an earlier one was made there.
        self._unclosed = {pair: excerpt.bare.count(pair[0]) - excerpt.bare.count(pair[1]) for pair in _PAIRS}
        self.stuck = excerpt.index_at(self._draft.first_error() or 0)
        cost = len(excerpt.code) + _BYTES_PER_RECOVERY * sum(1 for _ in self._draft.faulty_nodes())
        self.attempts = _MOST_BYTES_PARSED // cost

    def best_repair(self) -> _Repair | None:
        """Finding where the parser sticks costs far more than parsing, so edits that mend all are sought first."""
        excerpt = self._excerpt
        partial: list[tuple[Edit, Draft]] = []
        for edit in self._edits():
            draft = self._apply(edit)
            ends_line = edit.text == b";" and excerpt.starts_line(edit.token)
            if ends_line or excerpt.is_cut_short or not draft.tree.root_node.has_error:
                repair = self._assess(edit, draft)
                if repair.reached > excerpt.last:
                    return repair
                # Where line after line lacks its semicolon, trying the rivals each time would use up the attempts.
                if ends_line and repair.reached > edit.token and excerpt.follows_unended_line(repair.reached):
                    return self._furthest([*partial, (edit, draft)])
            partial.append((edit, draft))
        return self._furthest(partial)

    def accept(self, repair: _Repair) -> None:
        edit, self._draft, self.stuck = repair
        self._floor = edit.token + max(edit.length, 1)
        for pair in _PAIRS:
            self._unclosed[pair] += _opened_by(self._excerpt, edit, pair)

    def is_still_in_repaired_statement(self) -> bool:
        """A second error in one statement and line is most likely the first one, imperfectly repaired."""
        if not self._floor:
            return False
        excerpt = self._excerpt
        since, until = excerpt.gap_before(self._floor - 1).start, excerpt.span(self.stuck).start
        return not _STATEMENT_END.search(excerpt.file.data, since, until)

    def _edits(self) -> Iterator[Edit]:
        """An edit that leaves more brackets unpaired only moves the error further down, however far it gets."""
        for edit in candidate_edits(self._excerpt, self.stuck, self._floor):
            if not self.attempts:
                return
            counts = self._unclosed.items()
            if all(abs(count + _opened_by(self._excerpt, edit, pair)) <= abs(count) for pair, count in counts):
                yield edit

    def _furthest(self, attempts: list[tuple[Edit, Draft]]) -> _Repair | None:
        best = None
        for edit, draft in attempts:
            if best and _awaits_brace(self._excerpt, best.reached) and not _opened_by(self._excerpt, edit, _BRACES):
                continue
            repair = self._assess(edit, draft)
            if repair.reached >= edit.token + edit.length and (best is None or repair.reached > best.reached):
                best = repair
        return best if best and best.reached >= self.stuck + _LEAST_PROGRESS else None

    def _in_draft(self, place: int) -> int:
        """Every edit that has been accepted lies before the places that are still asked for."""
        return place + len(self._draft.code) - len(self._excerpt.code)

    def _apply(self, edit: Edit) -> Draft:
        self.attempts -= 1
        places = self._excerpt.places
        start = places[edit.token][0]
        end = places[edit.token + edit.length - 1][1] if edit.length else start
        return self._draft.edited(self._in_draft(start), self._in_draft(end), b" %s " % edit.text)

    def _assess(self, edit: Edit, draft: Draft) -> _Repair:
        excerpt = self._excerpt
        error = draft.first_error(self._in_draft(excerpt.places[max(edit.token - 1, self._floor)][0]))
        reached = excerpt.last + 1 if error is None else excerpt.index_at(error - len(draft.code) + len(excerpt.code))
        # An excerpt that is cut short always has an error at its end.
        return _Repair(edit, draft, reached + 1 if reached == excerpt.last and excerpt.is_cut_short else reached)


def _opened_by(excerpt: Excerpt, edit: Edit, pair: tuple[bytes, bytes]) -> int:
    """How many more brackets of one kind are left open after an edit."""
    opening, closing = pair
    removed = excerpt.replaced_by(edit)
    return edit.text.count(opening) - edit.text.count(closing) - removed.count(opening) + removed.count(closing)


def _drops_keyword(excerpt: Excerpt, edit: Edit) -> bool:
    """The rest of that keyword's statement has lost its sense, and would only give more errors."""
    return bool(edit.length) and not edit.rule and excerpt[edit.token] in KEYWORDS - ACCESS_MODIFIERS


def _may_follow_from_brace(excerpt: Excerpt, edit: Edit) -> bool:
    is_misplaced = edit.rule is STATEMENT_OUTSIDE_METHOD or excerpt[edit.token] in ACCESS_MODIFIERS
    return bool(_opened_by(excerpt, edit, _BRACES) or (edit.length and is_misplaced))


def _awaits_brace(excerpt: Excerpt, index: int) -> bool:
    """Whether a body runs on into the next member, or the file's end. No edit gets past that without a brace."""
    return excerpt[index - 1] in (b";", b"}") and (index == excerpt.last or excerpt[index] in ACCESS_MODIFIERS)
