"""What a check of the syntax tree finds, and the plain checks that the tables of checks are built from."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from tree_sitter import Node

from tsukimi_diagnostics.model import Rule


class Violation(NamedTuple):
    rule: Rule
    node: Node
    details: Mapping[str, object] = {}  # For the rule's message and hint.


Check: TypeAlias = Callable[[Node], Iterable[Violation]]


def forbid(rule: Rule, **details: object) -> Check:
    return lambda node: [Violation(rule, node, details)]


def forbid_child(kinds: tuple[str, ...], rule: Rule, **details: object) -> Check:
    return lambda node: [Violation(rule, part, details) for part in node.children if part.type in kinds]


def require_child(kinds: tuple[str, ...], rule: Rule) -> Check:
    return lambda node: [] if any(part.type in kinds for part in node.children) else [Violation(rule, node)]
