"""What a diagnostic is."""

from enum import StrEnum
from typing import NamedTuple


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


class Rule(NamedTuple):
    """One kind of mistake. Several rules may share a code. `message` and `hint` are `str.format` templates."""

    code: str
    message: str
    hint: str
    severity: Severity = Severity.ERROR
    # A TUKI rule also has these three. An example is a behaviour's members, or a whole file if it starts with `using`.
    explain: str = ""
    refused: str = ""
    accepted: str = ""

    def with_hint(self, hint: str | None) -> "Rule":
        """The same rule with a hint for a particular case, if there is one."""
        return self._replace(hint=hint) if hint else self


class Location(NamedTuple):
    """A stretch of a file. Lines and columns start at 1, columns count UTF-16 units, and the end is exclusive."""

    path: str
    line: int
    column: int
    end_line: int
    end_column: int
    line_text: str


class Diagnostic(NamedTuple):
    location: Location
    code: str
    severity: Severity
    message: str
    hint: str

    @staticmethod
    def of(rule: Rule, location: Location, /, **details: object) -> "Diagnostic":
        message, hint = rule.message.format_map(details), rule.hint.format_map(details)
        return Diagnostic(location, rule.code, rule.severity, message, hint)
