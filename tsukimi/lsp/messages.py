"""The compiler's answers in the protocol's terms. Both count columns in UTF-16 units, but the protocol from 0."""

from collections import Counter

from lsprotocol import types

from tsukimi.lsp.costs import Cost
from tsukimi.lsp.fixes import Fix
from tsukimi.lsp.hover import Hover
from tsukimi_diagnostics.model import Diagnostic, Location, Severity


def as_range(where: Location) -> types.Range:
    start = types.Position(where.line - 1, where.column - 1)
    return types.Range(start, types.Position(where.end_line - 1, where.end_column - 1))


def as_diagnostic(item: Diagnostic) -> types.Diagnostic:
    is_error = item.severity is Severity.ERROR
    return types.Diagnostic(
        range=as_range(item.location),
        message=f"{item.message}\nhint: {item.hint}",
        severity=types.DiagnosticSeverity.Error if is_error else types.DiagnosticSeverity.Warning,
        code=item.code,
        source="tsukimi",
    )


def as_hover(hover: Hover) -> types.Hover:
    counted = Counter(hover.signatures).items()
    lines = [signature if times == 1 else f"{signature} ({times} times)" for signature, times in counted]
    heading = "Udon extern" if len(hover.signatures) == 1 else f"{len(hover.signatures)} Udon externs"
    text = "\n".join([f"{heading}:", "```text", *lines, "```"])
    if hover.calls_more:
        text += "\nand those of a function that it calls."
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text), as_range(hover.location))


def as_lens(where: Location, cost: Cost) -> types.CodeLens:
    """A command without a name is shown as plain text."""
    return types.CodeLens(as_range(where), types.Command(title=f"Udon {cost}", command=""))


def as_action(uri: str, item: Diagnostic, fix: Fix) -> types.CodeAction:
    return types.CodeAction(
        title=fix.title,
        kind=types.CodeActionKind.QuickFix,
        diagnostics=[as_diagnostic(item)],
        edit=types.WorkspaceEdit(changes={uri: [types.TextEdit(as_range(fix.span.locate()), fix.text)]}),
    )
