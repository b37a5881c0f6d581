"""A body's nodes sorted by class, so that one walk serves every check."""

from collections import defaultdict
from typing import TypeVar, cast

from tsukimi.semantics import tree
from tsukimi.semantics.symbols import RefKind, Type, Variable
from tsukimi.semantics.tree import Body, Expr, Node
from tsukimi.semantics.walk import descendants
from tsukimi.syntax.source import Span

_N = TypeVar("_N", bound=Node)


class Inventory:
    """It leaves out the insides of local functions, which have their own."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.types: dict[Type, Span] = {}  # Where each is first met.
        self._nodes: defaultdict[type[Node], list[Node]] = defaultdict(list)
        for node in descendants(body.block, into_functions=False):
            self._nodes[type(node)].append(node)
            if isinstance(node, tree.Typed) and node.type not in self.types:
                self.types[node.type] = node.span
        declared: list[tree.Let | tree.Declare] = [*self.of(tree.Let), *self.of(tree.Declare)]
        # The variable that each `ref` local or temporary stands for at first.
        self.referents: dict[Variable, Expr] = {
            local.variable: local.value for local in declared if local.value and local.variable.ref is RefKind.REF
        }
        # The targets that are only written, and those that are read too or passed by reference.
        self.assigned = [self.follow(node.target) for node in self.of(tree.Assign) if not node.is_ref]
        self.updated = [self.follow(node.target) for node in self.of(tree.Update)]
        calls: list[tree.Call | tree.New] = [*self.of(tree.Call), *self.of(tree.New)]
        for call in calls:
            self.updated += [value for _, value, ref in call.arguments if ref.is_writable]

    def of(self, kind: type[_N]) -> list[_N]:
        return cast("list[_N]", self._nodes[kind])

    def follow(self, target: Expr) -> Expr:
        """The variable that `target` stands for, if it is a `ref` local or temporary."""
        return self.referents.get(target.variable, target) if isinstance(target, tree.VariableRef) else target
