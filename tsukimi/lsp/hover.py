"""The expression under the cursor, and the externs that it calls."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tsukimi.lsp.members import members_in
from tsukimi.project.compile import Compilation
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import Field, Method
from tsukimi.semantics.walk import descendants
from tsukimi.syntax.parser import SyntaxTree
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.model import Location


class Hover(NamedTuple):
    location: Location
    signatures: list[str]
    calls_more: bool  # It also calls a function of the program, whose externs are not listed.


def externs_at(compilation: Compilation, name: str, offset: int) -> Hover | None:
    """Those of the smallest expression around `offset`, without those of its operands, and before optimisation."""
    from tsukimi.lsp.isolation import Isolation  # The first diagnostics come sooner without lowering.

    nodes = [node for body in _bodies_at(compilation, name, offset) for node in descendants(body.block)]
    span = _expression_at(compilation.trees[name], nodes, offset)
    if not span:
        return None
    assigners: dict[tree.Node, tree.Node] = {
        node.target: node for node in nodes if isinstance(node, tree.Assign | tree.Update)
    }
    free = _negated_conditions(nodes)
    isolation = Isolation(compilation.checker, span)
    # The binder gives a conversion the span of its operand, which runs first.
    for node in reversed(nodes):
        if node.span == span and node not in free:
            if not isinstance(assigners.get(node), tree.Assign):
                isolation.read(node)
            if node in assigners:
                isolation.write(node)
    signatures = isolation.signatures()
    return Hover(span.locate(), signatures, isolation.has_calls()) if signatures else None


def _negated_conditions(nodes: Sequence[tree.Node]) -> set[tree.Node]:
    """Each `!` that only swaps the targets of a branch. A node comes before its children in `nodes`."""
    conditions: set[tree.Node] = set()
    for node in nodes:
        match node:
            case tree.If() | tree.Loop() | tree.Conditional() if node.condition:
                conditions.add(node.condition)
            case tree.Logical():
                conditions |= {node.left, node.right}
            case tree.Unary() if node in conditions:
                conditions.add(node.operand)
    return {node for node in conditions if isinstance(node, tree.Unary)}


def _expression_at(syntax: SyntaxTree, nodes: Sequence[tree.Node], offset: int) -> Span | None:
    # An implicit `this` has the span of the member's name, and would hide the call.
    spans = [node.span for node in nodes if node.span.file is syntax.file and not isinstance(node, tree.This)]
    root = syntax.parse_whole() if syntax.parse_whole else syntax.root
    written = root.named_descendant_for_byte_range(offset, offset + 1)
    if written and written.type == "predefined_type":
        written = written.parent
    if written and written.type == "cast_expression":  # It has no span of its own, but shares its operand's.
        inside = (span for span in spans if written.start_byte < span.start and span.end <= written.end_byte)
        return max(inside, key=_length, default=None)
    return min((span for span in spans if span.start <= offset < span.end), key=_length, default=None)


def _length(span: Span) -> int:
    return span.end - span.start


def _bodies_at(compilation: Compilation, name: str, offset: int) -> Iterator[tree.Body]:
    model = compilation.checker.model
    for member in members_in(compilation, name):
        assert member.declaration
        start, end = member.declaration.node.byte_range
        if start <= offset < end and isinstance(member, Method | Field):
            yield from filter(None, [model.body(member) if isinstance(member, Method) else model.initializer(member)])
