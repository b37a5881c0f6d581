"""Parse C# with tree-sitter. Later stages get only well-formed trees: what is faulty is reported and left out."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Final

from tree_sitter import Node, Parser, Range

from tsukimi.slotted import field, slotted
from tsukimi.syntax.conformance import find_violations
from tsukimi.syntax.directives import WarningPragma
from tsukimi.syntax.grammar import (
    LANGUAGE,
    misread_names,
    misread_parentheses,
    misread_question_marks,
    misread_type_patterns,
)
from tsukimi.syntax.nodes import span
from tsukimi.syntax.outline import class_members, instance_bodies
from tsukimi.syntax.preprocessor import Preprocessed, blanked, preprocess
from tsukimi.syntax.reading import MAX_FILE_SIZE
from tsukimi.syntax.source import MOST_SYNTAX_ERRORS, DiagnosticBag, SourceFile, Span
from tsukimi_diagnostics.model import Diagnostic, Severity
from tsukimi_diagnostics.rules import syntax as rules

MAX_BRACKET_DEPTH: Final = 200
MAX_TREE_DEPTH: Final = 20_000
_MOST_REPARSES: Final = 8  # After hiding what the grammar misread.

_BRACKET: Final = re.compile(rb"[(){}\[\]]")


@slotted
class SyntaxTree:
    """A parsed file. Comments and directives are not in the tree, whose offsets are those of `file.data`."""

    file: SourceFile
    root: Node
    code: bytes  # The text without its comments, directives and inactive parts.
    defines: frozenset[str] = frozenset()  # After the file's own #define and #undef.
    pragmas: list[WarningPragma] = field(factory=list)
    diagnostics: DiagnosticBag = field(factory=DiagnosticBag)
    # Errors that count only if a program is made from this file's code.
    garbled: DiagnosticBag = field(factory=DiagnosticBag)
    emptied: list[Span] = field(factory=list)  # The members whose faulty bodies were left out.
    hides_marks: bool = False  # Some element accesses are really `?[...]`.
    has_declarations: bool = True  # If not, the whole file was left out.
    has_sound_outline: bool = True  # Any errors are inside the bodies of instance members.
    # In an outline, parses the whole file. The blocks that were left out are empty in `root`.
    parse_whole: Callable[[], Node] | None = None

    def with_statements(self, body: Node) -> Node:
        """The body itself, or in an outline, the same body of the whole file."""
        if self.parse_whole is None or body.named_child_count:
            return body
        whole = self.parse_whole().descendant_for_byte_range(*body.byte_range)
        assert whole is not None
        return whole

    def silences(self, diagnostic: Diagnostic) -> bool:
        """Whether `#pragma warning disable` is in force for a diagnostic of this file."""
        if diagnostic.severity is Severity.WARNING:
            for pragma in reversed(self.pragmas):
                if pragma.line < diagnostic.location.line and (not pragma.codes or diagnostic.code in pragma.codes):
                    return pragma.disables
        return False

    def hides(self, diagnostic: Diagnostic) -> bool:
        """Whether a later stage's diagnostic is silenced, or may only follow from a body's being left out."""
        at = diagnostic.location.line, diagnostic.location.column
        members = (member.locate() for member in self.emptied)
        within = any((member.line, member.column) <= at < (member.end_line, member.end_column) for member in members)
        return (within and diagnostic not in self.diagnostics.items) or self.silences(diagnostic)

    def syntax_errors_for(self, member: Node) -> list[Diagnostic]:
        """The file's own, if a body of this member was left out because of them."""
        is_emptied = any(member.start_byte < other.end and other.start < member.end_byte for other in self.emptied)
        return self.diagnostics.items if is_emptied else []


def parse_trusted(file: SourceFile) -> SyntaxTree:
    """For the C# that ships with the compiler, which needs no checks."""
    code = bytes(preprocess(file, frozenset(), DiagnosticBag()).code)
    return SyntaxTree(file, Parser(LANGUAGE).parse(code).root_node, code)


def parse_outline(file: SourceFile, defines: frozenset[str], blocks: Sequence[int]) -> SyntaxTree:
    """Leaves the insides of `blocks`, which `skippable_blocks` gave for this very text, until they are asked for."""
    tree = _parse_sound(file, defines, blocks)
    tree.parse_whole = cache(lambda: _parse_sound(file, defines, ()).root)
    return tree


def skippable_blocks(tree: SyntaxTree) -> list[int] | None:
    """The start and end of each instance member's block. None unless parsing the file shows nothing amiss."""
    if tree.diagnostics.items or tree.garbled.items or tree.hides_marks:
        return None
    bodies = (body for member in class_members(tree.root) for body in instance_bodies(member))
    return [offset for body in bodies if body.type == "block" for offset in body.byte_range]


def parse(file: SourceFile, defines: frozenset[str] = frozenset()) -> SyntaxTree:
    tree = _empty_tree(file)
    bag = tree.diagnostics
    if len(file.data) > MAX_FILE_SIZE:
        bag.report(rules.FILE_TOO_LARGE, Span(file, 0, 0), limit=MAX_FILE_SIZE >> 20)
        return tree
    source = _preprocess_into(tree, defines)
    if (bracket := _too_deep_bracket(source.bare)) is not None:
        if not bag.has_errors:
            bag.report(rules.NESTED_TOO_DEEPLY, Span(file, bracket, bracket + 1), limit=MAX_BRACKET_DEPTH)
        return tree
    root = _parse_in_disguise(tree, source)
    faults = source.faults or _find_faults(file, source, root, bag)
    if bag.has_errors:
        _keep_all_but_faulty_bodies(tree, source, faults)
    else:
        _keep(tree, source, root)
        for literal in _garbled_strings(root, tree.code):
            tree.garbled.report(rules.NOT_UTF8, span(file, literal), what="string")
    return tree


def _parse_sound(file: SourceFile, defines: frozenset[str], skipped: Sequence[int]) -> SyntaxTree:
    """For text that is known to have no errors. `skipped` holds the start and the end of each block to leave empty."""
    tree = _empty_tree(file)
    source = _preprocess_into(tree, defines)
    _keep(tree, source, _parse_in_disguise(tree, source, skipped))
    return tree


def _empty_tree(file: SourceFile) -> SyntaxTree:
    return SyntaxTree(file, _parse(b""), b"", has_declarations=False, has_sound_outline=False)


def _preprocess_into(tree: SyntaxTree, defines: frozenset[str]) -> Preprocessed:
    source = preprocess(tree.file, defines, tree.diagnostics)
    tree.code = bytes(source.code)
    tree.defines, tree.pragmas = frozenset(source.directives.symbols), source.directives.pragmas
    return source


def _parse_in_disguise(tree: SyntaxTree, source: Preprocessed, skipped: Sequence[int] = ()) -> Node:
    """Overwrites what the grammar would misread, with text of the same length that it reads as C# does."""
    for start, end in [*source.unreadable, *misread_names(source.bare)]:
        source.code[start:end] = b"_" * (end - start)
    parser = Parser(LANGUAGE, included_ranges=_ranges_around(skipped, len(source.code)))
    root = parser.parse(source.code).root_node
    for _ in range(_MOST_REPARSES):  # Hiding one mark brings the next of its chain to light.
        marks = list(misread_question_marks(root, source.bare))
        tree.hides_marks |= bool(marks)
        hidden = [*marks, *misread_parentheses(root, source.bare), *misread_type_patterns(root, source.bare)]
        if not hidden:
            break
        for offset in hidden:
            source.code[offset] = source.bare[offset] = ord(" ")
        root = parser.parse(source.code).root_node
    return root


def _ranges_around(blocks: Sequence[int], size: int) -> list[Range]:
    """All of a file but what is between the braces of `blocks`. Nothing reads the rows and columns of nodes."""
    starts = [0, *(end - 1 for end in blocks[1::2])]
    ends = [*(start + 1 for start in blocks[::2]), size]
    return [Range((0, start), (0, end), start, end) for start, end in zip(starts, ends, strict=True)]


def _keep(tree: SyntaxTree, source: Preprocessed, root: Node) -> None:
    """Makes `root` the file's tree."""
    # Nodes take their text from this buffer, so with the disguises removed they spell what the user wrote.
    source.code[:] = tree.code
    tree.root, tree.has_declarations, tree.has_sound_outline = root, True, True


def _keep_all_but_faulty_bodies(tree: SyntaxTree, source: Preprocessed, faults: list[int]) -> None:
    """Keeps nothing if a fault is outside every body."""
    from tsukimi.syntax.repair.bodies import enclosing_bodies  # Only a faulty file needs `repair`.

    bodies = enclosing_bodies(source.bare, faults)
    if not bodies:
        return
    for start, end in bodies:
        source.code[start:end] = blanked(tree.code[start:end])
    root = _parse(source.code)
    if root.has_error or _too_deep_node(root) or find_violations(root):
        return
    _keep(tree, source, root)
    blocks = [root.descendant_for_byte_range(start - 1, end + 1) for start, end in bodies]
    tree.emptied = [span(tree.file, block.parent) for block in blocks if block and block.parent]
    of_instances = {body for member in class_members(root) for body in instance_bodies(member)}
    tree.has_sound_outline = of_instances.issuperset(blocks)


def _parse(code: bytes | bytearray) -> Node:
    return Parser(LANGUAGE).parse(code).root_node


def _find_faults(file: SourceFile, source: Preprocessed, root: Node, bag: DiagnosticBag) -> list[int]:
    """Reports what is wrong with a tree, and returns where."""
    if deep := _too_deep_node(root):
        bag.report(rules.NESTED_TOO_DEEPLY, Span(file, deep.start_byte, deep.start_byte), limit=f"{MAX_TREE_DEPTH:,}")
        return [deep.start_byte]
    found = [] if root.has_error else find_violations(root)
    # A keyword in the wrong place is usually the sign of a missing token.
    if root.has_error or any(rule in (rules.KEYWORD_AS_NAME, rules.MODIFIER_IN_METHOD) for rule, _, _ in found):
        from tsukimi.syntax.repair.search import report_syntax_errors  # Only a faulty file needs `repair`.

        return report_syntax_errors(file, bytes(source.code), bytes(source.bare), root, bag)
    for rule, node, details in found[:MOST_SYNTAX_ERRORS]:
        bag.report(rule, span(file, node), **details)
    return [node.start_byte for _, node, _ in found]


def _garbled_strings(root: Node, code: bytes) -> Iterator[Node]:
    """The literals outside attributes that hold bytes which could not be decoded."""
    at = 0
    while (at := code.find("\ufffd".encode(), at)) >= 0:
        literal = node = root.descendant_for_byte_range(at, at + 1)
        assert literal is not None
        while node and node.type != "attribute":
            node = node.parent
        if node is None:
            yield literal
        at = max(literal.end_byte, at + 1)


def _too_deep_bracket(bare: bytearray) -> int | None:
    depth = 0
    for bracket in _BRACKET.finditer(bare):
        depth += 1 if bracket[0] in b"({[" else -1
        if depth > MAX_BRACKET_DEPTH:
            return bracket.start()
    return None


def _too_deep_node(root: Node) -> Node | None:
    pending = [(root, MAX_TREE_DEPTH)]
    while pending:
        node, room = pending.pop()
        if not room:
            return node
        if node.descendant_count > room:
            pending += [(part, room - 1) for part in node.children]
    return None
