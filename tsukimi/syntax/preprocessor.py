"""Blank what the grammar must not see: comments, directives, and code that `#if` turns off.

The grammar keeps the first branch of every `#if`, whatever its condition. Overwriting with spaces keeps every offset,
so a node's range is also its range in the file. Literals are scanned so that their contents are left alone.
"""

import re
import unicodedata
from typing import Final

from tsukimi.slotted import field, slotted
from tsukimi.syntax.directives import Directives
from tsukimi.syntax.source import MOST_SYNTAX_ERRORS, DiagnosticBag, SourceFile, Span
from tsukimi_diagnostics.model import Rule, Severity
from tsukimi_diagnostics.rules import syntax as rules

_NOTABLE: Final = re.compile(rb"""[/"'@$#\\\x00-\x08\x0e-\x1f\x7f\xc2-\xf4]""")
_NOTABLE_IN_HOLE: Final = re.compile(rb"""[/"'@$\\\xc2-\xf4(){}\[\]:]""")
_LINE_END: Final = re.compile(rb"[\r\n]|\Z")
_RARE_LINE_END: Final = re.compile(rb"\xc2\x85|\xe2\x80[\xa8\xa9]")
_STRING: Final = re.compile(rb'"(?:[^"\\\r\n]++|\\[^\r\n]?)*+(")?')
_CHARACTER: Final = re.compile(rb"'(?:[^'\\\r\n]++|\\[^\r\n]?)*+(')?")
_VERBATIM: Final = re.compile(rb'@"(?:[^"]++|"")*+(")?')
_RAW: Final = re.compile(rb'\$*+("{3,}+).*?\1', re.DOTALL)
_INTERPOLATED: Final = re.compile(rb'\$"|\$@"|@\$"')
_INTERPOLATED_TEXT: Final = re.compile(rb'(?:[^"{}\\\r\n]++|\\[^\r\n]?|\{\{|\}\})*+')
_VERBATIM_INTERPOLATED_TEXT: Final = re.compile(rb'(?:[^"{}]++|""|\{\{|\}\})*+')
_ESCAPE: Final = re.compile(rb"""\\(?:['"\\0abfnrtv]|x[\da-fA-F]{1,4}|(?:u|U000[\da-fA-F]|U0010)[\da-fA-F]{4}|(.?))""")
_ESCAPE_IN_NAME: Final = re.compile(rb"\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8})")
_FORMAT: Final = re.compile(rb'[^}"]*+\}?')
_MULTIBYTE: Final = re.compile(rb".[\x80-\xbf]*")
_NEXT_DIRECTIVE: Final = re.compile(rb"[\r\n](?:[ \t\v\f]|\xc2\xa0|\xe3\x80\x80)*+(?=#)")
_TO_SPACES: Final = bytes(byte if byte in b"\r\n" else 0x20 for byte in range(256))
_MAX_INTERPOLATION_DEPTH: Final = 100
_WHOLE_FILE: Final = 0  # A fault at this offset is in no body, so no part of the file is trusted.


@slotted
class Preprocessed:
    code: bytearray
    bare: bytearray  # The code with the text of its literals overwritten by quotes, so that patterns can search it.
    directives: Directives
    # Stretches that are legal C# but that the grammar cannot read, such as a NUL in a string.
    unreadable: list[tuple[int, int]] = field(factory=list)
    faults: list[int] = field(factory=list)  # The offset of each error.


class _TooDeep(Exception):
    """Its argument is the offset of an interpolated string."""


@slotted
class _Scan:
    file: SourceFile
    result: Preprocessed
    bag: DiagnosticBag
    # Everything before this offset is known to be white space. It is None once a token has been seen.
    blank_until: int | None = 0
    depth: int = 0  # Of interpolated strings.
    last_unclosed: int | None = None  # The offset of the latest literal without a closing quote.

    def blank(self, start: int, end: int) -> int:
        self.result.code[start:end] = self.result.bare[start:end] = blanked(self.file.data[start:end])
        return end

    def report(self, rule: Rule, start: int, end: int, /, **details: object) -> None:
        if len(self.result.faults) < MOST_SYNTAX_ERRORS:
            self.bag.report(rule, Span(self.file, start, end), **details)
            self.result.faults.append(start)
        elif len(self.result.faults) == MOST_SYNTAX_ERRORS:
            self.result.faults.append(_WHOLE_FILE)

    def report_unclosed(self, rule: Rule, start: int) -> None:
        """Where a string is broken over two lines, its closing quote opens another. That is one mistake."""
        earlier, self.last_unclosed = self.last_unclosed, start
        if earlier is None or self.file.line_of(start) != self.file.line_of(earlier) + 1:
            self.report(rule, start, start + 1)


def blanked(text: bytes) -> bytes:
    return text.translate(_TO_SPACES)


def preprocess(file: SourceFile, defines: frozenset[str], bag: DiagnosticBag) -> Preprocessed:
    data = file.data
    directives = Directives(defines, bag)
    scan = _Scan(file, Preprocessed(bytearray(data), bytearray(data), directives), bag)
    at = 0
    try:
        while found := _NOTABLE.search(data, at):
            at = _directive(scan, found.start()) if found[0] == b"#" else _token(scan, found.start())
    except _TooDeep as string:
        scan.report(rules.NESTED_TOO_DEEPLY, string.args[0], string.args[0] + 1, limit=_MAX_INTERPOLATION_DEPTH)
    if not scan.result.faults:  # An unclosed literal or comment may have swallowed the directives after it.
        directives.finish(Span(file, len(data), len(data)))
    if sum(item.severity is Severity.ERROR for item in bag.items) > len(scan.result.faults):
        scan.result.faults.append(_WHOLE_FILE)  # A directive is faulty.
    return scan.result


def _line_end(data: bytes, start: int) -> int:
    end = _LINE_END.search(data, start)
    assert end is not None
    rare = None if data[start : end.start()].isascii() else _RARE_LINE_END.search(data, start, end.start())
    return (rare or end).start()


def _directive(scan: _Scan, start: int) -> int:
    """Consumes the directive at `start`, and the inactive code that follows it."""
    data = scan.file.data
    end = _line_end(data, start)
    line_start = start
    while line_start and data[line_start - 1] not in b"\r\n":
        line_start -= 1
    if data[line_start:start].decode("utf-8", "replace").strip():
        scan.report(rules.MISPLACED_DIRECTIVE, start, start + 1)
        return scan.blank(start, end)
    after_code = scan.blank_until is None or bool(scan.result.code[scan.blank_until : start].strip())
    scan.result.directives.apply(Span(scan.file, start, end), after_code=after_code)
    while not scan.result.directives.active:
        following = _NEXT_DIRECTIVE.search(data, end)
        if following is None:
            return scan.blank(start, len(data))
        end = _line_end(data, following.end())
        scan.result.directives.apply(Span(scan.file, following.end(), end), after_code=after_code)
    scan.blank_until = None if after_code else end
    return scan.blank(start, end)


def _token(scan: _Scan, start: int) -> int:
    """Consumes the comment, literal or unusual character at `start`, and returns where it ends."""
    data = scan.file.data
    opening = data[start : start + 2]
    if opening == b"//":
        return scan.blank(start, _line_end(data, start))
    if opening == b"/*":
        end = data.find(b"*/", start + 2)
        if end < 0:
            scan.report(rules.UNTERMINATED_COMMENT, start, start + 2)
        return scan.blank(start, len(data) if end < 0 else end + 2)
    if opening in (b'""', b'$"', b"$$") and (raw := _RAW.match(data, start)):
        return _literal_text(scan, start, raw.end())
    if literal := _STRING.match(data, start) or _CHARACTER.match(data, start) or _VERBATIM.match(data, start):
        if not literal[1]:
            scan.report_unclosed(rules.UNTERMINATED_STRING if opening == b'@"' else rules.NEWLINE_IN_LITERAL, start)
        elif opening != b'@"' and _check_escapes(scan, start, literal.end()) and literal[0].startswith(b"'"):
            _check_character(scan, start, literal.end())
        return _literal_text(scan, start, literal.end())
    if prefix := _INTERPOLATED.match(data, start):
        return _interpolated_string(scan, start, prefix.end())
    if escape := _ESCAPE_IN_NAME.match(data, start):
        return _escape_in_name(scan, start, escape.end())
    return _unusual_character(scan, start) if data[start] not in b"/@$\\" else start + 1


def _check_escapes(scan: _Scan, start: int, end: int) -> bool:
    """Returns whether all are valid."""
    for escape in _ESCAPE.finditer(scan.file.data, start, end):
        if escape[1] is not None:
            scan.report(rules.UNKNOWN_ESCAPE, *escape.span(), text=escape[0].decode("utf-8", "replace"))
            return False
    return True


def _check_character(scan: _Scan, start: int, end: int) -> None:
    content = scan.file.data[start + 1 : end - 1]
    if len(_ESCAPE.sub(b"?", content).decode("utf-8").encode("utf-16-le")) != 2:
        scan.report(rules.LONG_CHARACTER if content else rules.EMPTY_CHARACTER, start, end)


def _literal_text(scan: _Scan, start: int, end: int) -> int:
    """Consumes the text of a literal, and notes each NUL in it."""
    scan.result.bare[start:end] = b'"' * (end - start)
    while (start := scan.file.data.find(0, start, end) + 1) > 0:
        scan.result.unreadable.append((start - 1, start))
    return end


def _interpolated_string(scan: _Scan, start: int, at: int) -> int:
    """Consumes the string at `start`, whose opening quote ends at `at`."""
    data = scan.file.data
    verbatim = b"@" in data[start:at]
    if scan.depth == _MAX_INTERPOLATION_DEPTH:
        raise _TooDeep(start)
    while True:
        text = (_VERBATIM_INTERPOLATED_TEXT if verbatim else _INTERPOLATED_TEXT).match(data, at)
        assert text is not None
        if not verbatim:
            _check_escapes(scan, at, text.end())
        at = _literal_text(scan, at, text.end())
        if data.startswith(b"}", at):
            scan.report(rules.UNESCAPED_BRACE, at, at + 1)
            at += 1
            continue
        if data.startswith(b'"', at):
            return at + 1
        if not data.startswith(b"{", at):
            scan.report_unclosed(rules.UNTERMINATED_STRING, at - 1)
            return at
        earlier, faults = len(scan.bag.items), len(scan.result.faults)
        scan.depth += 1
        end = _hole(scan, at + 1, verbatim=verbatim)
        scan.depth -= 1
        if end is None:
            # The string's closing quote was taken to open another string, so what followed from that is noise.
            del scan.bag.items[earlier:], scan.result.faults[faults:]
            scan.report(rules.UNCLOSED_INTERPOLATION, at, at + 1)
            return len(data)
        at = end


def _hole(scan: _Scan, at: int, *, verbatim: bool) -> int | None:
    """Consumes an interpolation up to and including its `}`. None if it has none."""
    data = scan.file.data
    brackets = 0
    unclosed = scan.last_unclosed
    while (found := _NOTABLE_IN_HOLE.search(data, at)) and scan.last_unclosed == unclosed:
        character, at = found[0], found.end()
        if character in b"([{":
            brackets += 1
        elif character == b"}" and brackets <= 0:
            return at
        elif character in b")]}":
            brackets -= 1
        elif character != b":":
            at = _token(scan, found.start())
        elif data.startswith(b":", at):
            at += 1
        elif brackets <= 0:
            return _format_clause(scan, at, verbatim=verbatim)
    return None


def _format_clause(scan: _Scan, start: int, *, verbatim: bool) -> int | None:
    """Consumes what follows the `:` of an interpolation, and its `}`. None if it has none."""
    clause = _FORMAT.match(scan.file.data, start)
    if clause is None or not clause[0].endswith(b"}"):
        return None
    end = clause.end() - 1
    if not verbatim:
        _check_escapes(scan, start, end)
    return _literal_text(scan, start, end) + 1


def _escape_in_name(scan: _Scan, start: int, end: int) -> int:
    """The grammar takes any escape for a letter, but a name goes into the assembly and names its file."""
    point = int(scan.file.data[start + 2 : end], 16)
    category = unicodedata.category(chr(point)) if point <= 0xFFFF else "Cs"
    is_letter = category[0] == "L" or category == "Nl" or point == ord("_")
    if not (is_letter or (category in ("Nd", "Pc", "Mn", "Mc", "Cf") and _continues_name(scan, start))):
        scan.report(rules.UNEXPECTED_CHARACTER, start, end, character=f"U+{point:04X}")
    return end


def _continues_name(scan: _Scan, start: int) -> bool:
    before = scan.result.code[start - 1 : start]
    return before.isalnum() or before == b"_" or not before.isascii()


def _unusual_character(scan: _Scan, start: int) -> int:
    encoded = _MULTIBYTE.match(scan.file.data, start)
    assert encoded is not None
    character, end = encoded[0].decode("utf-8"), encoded.end()
    category = unicodedata.category(character)
    if category[0] == "Z" or character in "\x1a\x85\ufeff":
        return scan.blank(start, end)
    if category == "Cf" and _continues_name(scan, start):
        scan.result.unreadable.append((start, end))
    elif character == "\ufffd":
        scan.report(rules.NOT_UTF8, start, end, what="name")
        return _line_end(scan.file.data, start)
    elif category[0] != "L" and category not in ("Nl", "Nd", "Pc", "Mn", "Mc"):
        scan.report(rules.UNEXPECTED_CHARACTER, start, end, character=f"U+{ord(character):04X}")
        scan.blank(start, end)
    return end
