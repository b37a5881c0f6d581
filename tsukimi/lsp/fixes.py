"""Quick fixes: the hints that say exactly what to write, carried out.

A fix is made from the diagnostic and the text alone, so it costs no compilation, and works on what the cache returns.
"""

import re
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple, TypeAlias

from tsukimi.syntax.source import SourceFile, Span
from tsukimi_diagnostics.model import Diagnostic

_NAME: Final = r"@?[^\W\d]\w*"
_PRIMARY: Final = re.compile(r"[\w.@]+(?:\([^()]*\)|\[[^\[\]]*\])?")
_BYTES_LOOKED_BACK: Final = 200
_DEFINE: Final = re.compile(rb"^[ \t]*#\s*(?:define|undef)\b.*\n", re.MULTILINE)
_USING: Final = re.compile(rb"^using\s", re.MULTILINE)


class Fix(NamedTuple):
    title: str
    span: Span
    text: str  # What replaces the span.


_Fixer: TypeAlias = Callable[[re.Match[str], Span], Iterator[Fix]]


def fixes_for(diagnostic: Diagnostic, file: SourceFile) -> list[Fix]:
    where = diagnostic.location
    span = Span(file, file.offset_of(where.line, where.column), file.offset_of(where.end_line, where.end_column))
    advice = f"{diagnostic.code} {diagnostic.hint}\n{diagnostic.message}"
    return [fix for pattern, fixer in _FIXERS if (found := re.match(pattern, advice)) for fix in fixer(found, span)]


def _text(span: Span) -> str:
    return span.file.data[span.start : span.end].decode("utf-8")


def _before(span: Span) -> Span:
    return span._replace(end=span.start)


def _after(span: Span) -> Span:
    return span._replace(start=span.end)


def _preceding(pattern: bytes, span: Span) -> Span | None:
    found = re.compile(pattern + rb"\Z").search(span.file.data, max(0, span.start - _BYTES_LOOKED_BACK), span.start)
    return Span(span.file, *found.span()) if found else None


def _respell(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    """The misspelt name is the last of a dotted one, and keeps its type arguments."""
    if found := re.fullmatch(rf"((?:{_NAME}\s*\.\s*)*){_NAME}(<.*>)?", _text(span)):
        yield Fix(f"Change to '{hint[1]}'", span, found[1] + hint[1] + (found[2] or ""))


def _rename_event(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    """It stays a string, because `nameof` would need the receiver's class, which the hint does not give."""
    if re.fullmatch(r'"\w*"', _text(span)):
        yield Fix(f'Change to "{hint[1]}"', span, f'"{hint[1]}"')


def _add_using(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    """It goes before the first `using`, to stay below a licence or a `#define`, unless that one is conditional."""
    data = span.file.data
    first = _USING.search(data)
    if first and not re.search(rb"#\s*if|/\*", data[: first.start()]):
        at = first.start()
    else:
        at = max((line.end() for line in _DEFINE.finditer(data)), default=0)
    line_end = "\r\n" if b"\r\n" in data else "\n"
    yield Fix(f"Add '{hint[1]}'", Span(span.file, at, at), hint[1] + line_end)


def _insert(token: str | None = None) -> _Fixer:
    def fix(hint: re.Match[str], span: Span) -> Iterator[Fix]:
        text = token or hint[1]
        start = len(span.file.data[: span.start].rstrip(b" \t"))
        yield Fix(f"Insert '{text}'", Span(span.file, start, start), text)

    return fix


def _prefix(word: str | None = None) -> _Fixer:
    def fix(hint: re.Match[str], span: Span) -> Iterator[Fix]:
        text = word or hint[1]
        yield Fix(f"Insert '{text}'", _before(span), text + " ")

    return fix


def _pass_by_reference(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    if re.fullmatch(rf"(?:{_NAME}\.)*{_NAME}(?:\[.*\])?", _text(span)):
        wrong = _preceding(rb"\b(?:ref|out|in)\s+", span)
        yield Fix(f"Pass with '{hint[1]}'", wrong or _before(span), hint[1] + " ")


def _suffix_literal(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    if re.fullmatch(r"-?[\d.][\d._]*(?:[eE][-+]?\d+)?", _text(span)):
        yield Fix(f"Make it a {hint[1]}", _after(span), "f" if hint[1] == "float" else "m")


def _cast(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    value = _text(span)
    # `count *= (int)0.5f` would compile, but the cast belongs around the product.
    if not _preceding(rb"[-+*/%&|^]=[\s(]*", span):
        yield Fix(f"Cast to '{hint[1]}'", span, f"({hint[1]}){value if _PRIMARY.fullmatch(value) else f'({value})'}")


def _call(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    if _text(span).endswith(hint[1]):
        yield Fix(f"Call '{hint[1]}'", _after(span), "()")


def _remove(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    text = _text(span)
    if re.fullmatch(r"[a-z]+|;", text):
        takes_space = text != ";" and span.file.data.startswith(b" ", span.end)
        yield Fix(f"Remove '{text}'", span._replace(end=span.end + 1) if takes_space else span, "")


def _replace_operator(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    yield Fix(f"Change to '{hint[1]}'", span, hint[1])


def _append_member(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    if _PRIMARY.fullmatch(_text(span)):
        yield Fix(f"Add '{hint[1]}'", _after(span), hint[1])


def _replace_number(hint: re.Match[str], span: Span) -> Iterator[Fix]:
    if found := re.fullmatch(r"(.*\(\D*?)-?\d+(\s*\))", _text(span)):
        yield Fix(f"Change to {hint[1]}", span, found[1] + hint[1] + found[2])


# Each pattern is matched against the start of the code and the hint, with the message on a second line.
_FIXERS: Final[tuple[tuple[str, _Fixer], ...]] = (
    (r"\w+ did you mean '(\w+)'\?", _respell),
    (r"TUKI1050 did you mean nameof\((\w+)\)", _rename_event),
    (r"\w+ add `(using [\w.]+;)`", _add_using),
    (r"CS1002 end the statement", _insert(";")),
    (r"CS1026 ", _insert(")")),
    (r"CS1003 insert '(.)'", _insert()),
    (r"CS0230 ", _prefix("var")),
    (r"CS0623 write '(new\[\])'", _prefix()),
    (r"CS1620 write '(ref|out)'", _pass_by_reference),
    (r"CS0664 .*\n.*'(float|decimal)'", _suffix_literal),
    (r"CS0266 write '\((.+?)\)'", _cast),
    (r"CS0(?:019|023|119|428) (?:call it:|write) '(\w+)\(\)'", _call),
    (r"CS(?:0106|1004|1597) |CS1519 remove it\n", _remove),
    (r"CS1525 write '([^\w\s']+)'\n", _replace_operator),
    (r"\w+ add '(\.[\w.]+(?:<[\w.]+>)?(?:\(\))?)'\n", _append_member),
    (r"TUKI1064 write (\d+)", _replace_number),
)
