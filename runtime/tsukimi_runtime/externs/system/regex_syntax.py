"""Rewrites a .NET pattern for Python's `re`. What the two engines do not share is refused, not approximated."""

import re
import unicodedata
import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from tsukimi_runtime.externs.faults import NotSimulated

OPTIONS: Final = {
    "None": 0,
    "IgnoreCase": 1,
    "Multiline": 2,
    "ExplicitCapture": 4,
    "Compiled": 8,
    "Singleline": 16,
    "IgnorePatternWhitespace": 32,
    "RightToLeft": 64,
    "ECMAScript": 256,
    "CultureInvariant": 512,
}
_FLAGS: Final = {"IgnoreCase": re.I, "Multiline": re.M, "Singleline": re.S, "IgnorePatternWhitespace": re.X}
_TOKEN: Final = r"""(?sx)
    \\k<\w+> | \\[0-9]+ | \\.                   # A back-reference, or another escape.
    | \[\^?\]?(?:\\.|[^\]\\])*\]                # A class.
    | \(\?<\w+> | \(\?'\w+'                     # The start of a named group.
    | \(\?\#[^)]*\) | \(\?.?                    # A comment, or the start of another special group.
    | \{, | [*+?}]\+                            # What only Python takes for a quantifier.
    | .
"""
_REWRITES: Final = {r"\z": r"\Z", r"\Z": r"(?=\n?\Z)", r"\e": r"\x1b", "{,": r"\{,"}
# Class subtraction, conditionals, and what means something only to Python.
_UNSHARED: Final = r"(?s)\[.*[^\\]-\[.*|\[.*\[:.*|\(\?[P(]|\\[NU_]|\\(?=\w)[^\0-\x7f]|[*+?}]\+"


@dataclass(frozen=True, slots=True)
class Pattern:
    text: str
    options: int
    compiled: re.Pattern[str]
    # Python's number of each group by its name, in the order of .NET's numbers, which count named groups last.
    groups: dict[str, int]

    def check_input(self, text: str) -> None:
        """The engines disagree on whether marks, connectors and some numerals are in words, and on four spaces."""
        if not re.search(r"\\[wWbBsS]", self.text):
            return
        for unit in set(text) - {"_"}:
            if "\x1c" <= unit <= "\x1f" or unicodedata.category(unit) in ("Mn", "Pc", "Nl", "No"):
                raise NotSimulated(f"the regular expression '{self.text}' on U+{ord(unit):04X}")


@lru_cache(maxsize=256)
def compile_pattern(text: str, options: int = 0) -> Pattern:
    refusal = NotSimulated(f"the regular expression '{text}' with options {options}")
    if options & (OPTIONS["RightToLeft"] | OPTIONS["ECMAScript"]):
        raise refusal
    tokens: list[str] = re.findall(_TOKEN, text)
    names: list[str] = []
    for index, token in enumerate(tokens):
        if re.fullmatch(_UNSHARED, token):
            raise refusal
        if token == "(" and options & OPTIONS["ExplicitCapture"]:
            tokens[index] = "(?:"
        elif token == "(" or re.fullmatch(r"\(\?[<']\w+.", token):
            names.append(token[3:-1])
            tokens[index] = f"(?P<{names[-1]}>" if names[-1] else token
        else:
            tokens[index] = f"(?P={token[3:-1]})" if token.startswith(r"\k<") else _REWRITES.get(token, token)
    unnamed = [number for number, name in enumerate(["", *names]) if not name]
    groups = {str(own): number for own, number in enumerate(unnamed)}
    groups |= {name: number for number, name in enumerate(names, 1) if name}
    is_renumbered = list(groups.values()) != sorted(groups.values())
    if is_renumbered and any(re.fullmatch(r"\\[1-9][0-9]*", token) for token in tokens):
        raise refusal
    try:
        with warnings.catch_warnings(action="ignore"):
            compiled = re.compile(
                "".join(tokens), sum(flag for name, flag in _FLAGS.items() if options & OPTIONS[name])
            )
    except (re.error, OverflowError):
        raise refusal from None
    if compiled.groups != len(names):
        raise refusal
    return Pattern(text, options, compiled, groups)
