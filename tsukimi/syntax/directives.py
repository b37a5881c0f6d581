"""The meaning of preprocessor directives: which code is active, and which warnings are silenced."""

import re
from typing import Final, NamedTuple

from tsukimi.slotted import slotted
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.rules import syntax as rules

_DIRECTIVE: Final = re.compile(r"#\s*(\w*)\s*(.*)", re.DOTALL)
_SYMBOL: Final = re.compile(r"[^\W\d]\w*")
_CONDITION_TOKEN: Final = re.compile(r"\w+|&&|\|\||[=!]=|\S")
_PRECEDENCE: Final = {"||": 1, "&&": 2, "==": 3, "!=": 3, "!": 4}
_PRAGMA_WARNING: Final = re.compile(r"warning\s+(disable|restore)\b(.*)")


class WarningPragma(NamedTuple):
    line: int
    disables: bool
    codes: frozenset[str]  # Empty means every warning.


@slotted
class _Section:
    """An `#if` or a `#region` that is still open."""

    is_region: bool
    active: bool
    decided: bool = True  # No later branch can be active.
    has_else: bool = False


class Directives:
    """Takes a file's directives in order."""

    def __init__(self, defines: frozenset[str], bag: DiagnosticBag) -> None:
        self.pragmas: list[WarningPragma] = []
        self.symbols = set(defines)
        self._bag = bag
        self._open: list[_Section] = []

    @property
    def active(self) -> bool:
        return not self._open or self._open[-1].active

    def apply(self, span: Span, *, after_code: bool) -> None:
        parts = _DIRECTIVE.match(span.text)
        assert parts is not None
        name, message = parts[1], parts[2].strip()
        argument = message.partition("//")[0].strip()
        match name:
            case "if":
                chosen = self.active and self._holds(argument, span)
                self._open.append(_Section(is_region=False, active=chosen, decided=chosen or not self.active))
            case "elif" | "else":
                self._next_branch(name, argument, span)
            case "region":
                self._open.append(_Section(is_region=True, active=self.active))
            case "endif" | "endregion":
                self._close(name, argument, span)
            case _ if not self.active:
                pass
            case "define" | "undef":
                self._define(name, argument, span, after_code=after_code)
            case "error":
                self._bag.report(rules.ERROR_DIRECTIVE, span, text=message)
            case "warning":
                self._bag.report(rules.WARNING_DIRECTIVE, span, text=message)
            case "pragma":
                self._pragma(argument, span)
            case "nullable":
                self._check_nullable(argument.split(), span)
            case _ if name != "line":
                self._bag.report(rules.UNKNOWN_DIRECTIVE, span, name=name)

    def finish(self, end: Span) -> None:
        if self._open:
            self._bag.report(rules.ENDREGION_EXPECTED if self._open[-1].is_region else rules.ENDIF_EXPECTED, end)

    def _next_branch(self, name: str, argument: str, span: Span) -> None:
        section = self._open[-1] if self._open else None
        if section is None or section.is_region or section.has_else:
            self._bag.report(rules.UNEXPECTED_DIRECTIVE, span, name=name)
            return
        section.has_else = name == "else"
        if section.has_else and argument:
            self._bag.report(rules.TEXT_AFTER_DIRECTIVE, span, name=name)
        section.active = not section.decided and (section.has_else or self._holds(argument, span))
        section.decided |= section.active

    def _close(self, name: str, argument: str, span: Span) -> None:
        is_region = name == "endregion"
        if self._open and self._open[-1].is_region == is_region:
            self._open.pop()
            if argument and not is_region:
                self._bag.report(rules.TEXT_AFTER_DIRECTIVE, span, name=name)
        elif self._open:
            self._bag.report(rules.ENDIF_EXPECTED if is_region else rules.ENDREGION_EXPECTED, span)
            self._open.pop()
        else:
            self._bag.report(rules.UNEXPECTED_DIRECTIVE, span, name=name)

    def _define(self, name: str, symbol: str, span: Span, *, after_code: bool) -> None:
        if after_code:
            self._bag.report(rules.LATE_DEFINE, span, name=name)
        elif not _SYMBOL.fullmatch(symbol):
            self._bag.report(
                rules.TEXT_AFTER_DIRECTIVE if _SYMBOL.match(symbol) else rules.NAME_EXPECTED, span, name=name
            )
        elif name == "define":
            self.symbols.add(symbol)
        else:
            self.symbols.discard(symbol)

    def _pragma(self, argument: str, span: Span) -> None:
        if warning := _PRAGMA_WARNING.match(argument):
            words = re.findall(r"\w+", warning[2])
            codes = frozenset(f"CS{word.lstrip('0'):0>4}" if word.isdigit() else word for word in words)
            self.pragmas.append(WarningPragma(span.line, warning[1] == "disable", codes))

    def _check_nullable(self, words: list[str], span: Span) -> None:
        if not words or words[0] not in ("enable", "disable", "restore"):
            self._bag.report(rules.NULLABLE_SETTING_EXPECTED, span)
        elif len(words) > 1 and words[1] not in ("warnings", "annotations"):
            self._bag.report(rules.NULLABLE_TARGET_EXPECTED, span)
        elif len(words) > 2:
            self._bag.report(rules.TEXT_AFTER_DIRECTIVE, span, name="nullable")

    def _holds(self, condition: str, span: Span) -> bool:
        value = _evaluate(condition, self.symbols)
        if value is None:
            self._bag.report(rules.INVALID_CONDITION, span)
        return bool(value)


def _evaluate(condition: str, symbols: set[str]) -> bool | None:
    """The value of an `#if` condition by the shunting-yard method, or None if it is malformed."""
    values: list[bool] = []
    operators: list[str] = []

    def reduce(down_to: int) -> None:
        while operators and _PRECEDENCE.get(operators[-1], 0) >= down_to:
            operator, right = operators.pop(), values.pop()
            if operator == "!":
                values.append(not right)
            else:
                left = values.pop()
                results = {"||": left or right, "&&": left and right, "==": left == right, "!=": left != right}
                values.append(results[operator])

    wants_operand = True
    for token in _CONDITION_TOKEN.findall(condition):
        if wants_operand and token in ("!", "("):
            operators.append(token)
        elif wants_operand and _SYMBOL.fullmatch(token):
            values.append(token == "true" or (token != "false" and token in symbols))
            wants_operand = False
        elif not wants_operand and token == ")":
            reduce(1)
            if not operators:
                return None
            operators.pop()
        elif not wants_operand and token != "!" and token in _PRECEDENCE:
            reduce(_PRECEDENCE[token])
            operators.append(token)
            wants_operand = True
        else:
            return None
    if wants_operand:
        return None
    reduce(1)
    return None if operators else values[0]
