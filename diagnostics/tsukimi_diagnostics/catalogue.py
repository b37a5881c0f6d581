"""Every rule, by code, and the texts that are made from them."""

import importlib
import pkgutil
import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import cache
from inspect import cleandoc
from string import Formatter
from typing import Final

from tsukimi_diagnostics import rules
from tsukimi_diagnostics.model import Rule, Severity

_LONGEST_LINE: Final = 160


@cache
def catalogue() -> dict[str, list[Rule]]:
    """The rules that share each code. Our own codes come first, then C#'s, each in numerical order."""
    found: dict[str, list[Rule]] = {}
    for entry in sorted(pkgutil.walk_packages(rules.__path__, rules.__name__ + "."), key=lambda entry: entry.name):
        for rule in _rules_among(vars(importlib.import_module(entry.name)).values()):
            if rule not in found.setdefault(rule.code, []):
                found[rule.code].append(rule)
    return dict(sorted(found.items(), key=lambda item: (not item[0].startswith("TUKI"), item[0])))


def _rules_among(values: Iterable[object]) -> Iterator[Rule]:
    """A module holds rules, and tuples of rules that belong together."""
    for value in values:
        if isinstance(value, Rule):
            yield value
        elif isinstance(value, tuple):
            yield from _rules_among(value)


def outline(template: str) -> str:
    """A message or hint with `<name>` where each detail goes."""
    return "".join(text + (f"<{name}>" if name else "") for text, name, _, _ in Formatter().parse(template))


def explanation(code: str) -> str:
    """What `code` means, as Markdown that also reads well as plain text."""
    return "\n\n".join(dict.fromkeys(part for rule in catalogue()[code] for part in _paragraphs(rule))) + "\n"


def _paragraphs(rule: Rule) -> list[str]:
    parts = [_indented(f"{rule.severity} {rule.code}: {outline(rule.message)}\nhint: {outline(rule.hint)}")]
    if rule.explain:
        parts.append(cleandoc(rule.explain))
    if rule.refused:
        verdict = "Refused" if rule.severity is Severity.ERROR else "Warned about"
        parts.append(f"{verdict}:\n\n{_example(rule.refused)}\n\nAccepted:\n\n{_example(rule.accepted)}")
    return parts


def _example(source: str) -> str:
    return _indented("\n".join(map(_shortened, cleandoc(source).splitlines())))


def _shortened(line: str) -> str:
    """Examples of limits are too large to print whole."""
    return line if len(line) <= _LONGEST_LINE else f"{line[:100]} ... {line[-30:]}"


def _indented(text: str) -> str:
    return textwrap.indent(text, "    ")


def reference_page() -> str:
    """The text of docs/diagnostics.md."""
    page = [
        "# Diagnostics\n",
        "`tsukimi explain CODE` prints one entry. This page is the output of `tsukimi explain --all`: to change it,\n"
        "edit the rule in `diagnostics/tsukimi_diagnostics/rules/`. An example is a behaviour's members, unless it\n"
        "starts with `using` or with a file's name. `#pragma warning disable CODE` silences a warning.\n",
        *(f"## {code}\n\n{explanation(code)}" for code in catalogue() if code.startswith("TUKI")),
        "## C# mistakes\n",
        "These have the codes that Microsoft's compiler gives them. Where tsukimi can tell what was meant, it gives\n"
        "a more particular hint than the one listed.\n",
        "| Code | Message | Hint |\n|---|---|---|",
    ]
    for code, sharing in catalogue().items():
        if not code.startswith("TUKI"):
            page.extend(f"| {code} | {_cell(rule.message)} | {_cell(rule.hint)} |" for rule in sharing)
    return "\n".join(page) + "\n"


def _cell(template: str) -> str:
    return re.sub(r"[|<*_\\`\[]", r"\\\g<0>", outline(template))
