"""The summaries of methods, each worked out from those of the methods that it may call."""

from collections import defaultdict
from functools import partial

from tsukimi.semantics import tree
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.checks.statics.api_writes import changed_operands, filled_buffers
from tsukimi.semantics.checks.statics.origins import NOWHERE, RECEIVER, RECEIVER_STORAGE, Origins, Root, all_of, one_of
from tsukimi.semantics.checks.statics.overrides import Overrides
from tsukimi.semantics.checks.statics.tracing import Summary, Trace
from tsukimi.semantics.declarations.overriding import implementation
from tsukimi.semantics.member_facts import is_overridable
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import Method, MethodRef, NamedType, Origin, TypeDefinition
from tsukimi.semantics.tree import Body, Expr


class Summaries:
    def __init__(self, model: SemanticModel, overrides: Overrides, inspected: set[TypeDefinition]) -> None:
        self._model = model
        self._overrides = overrides
        self._inspected = inspected
        self._local_functions: dict[Method, Body] = {}
        self._inventories: dict[Body, Inventory] = {}
        self._summaries: dict[Body, Summary] = {}
        self._traces: dict[Body, Trace] = {}
        self._callers: defaultdict[Body, set[Body]] = defaultdict(set)
        self._ranks: dict[Body, int] = {}  # In the order met.
        self._stale: set[Body] = set()

    def traces(self, body: Body) -> list[Trace]:
        """The final traces of a body and of the local functions in it."""
        bodies = [body]
        for part in bodies:  # It grows with each local function.
            self._add(part)
            bodies += [function.body for function in self._inventories[part].of(tree.LocalFunction)]
        while self._stale:
            # Callees are met after their callers, so taking the latest spares a caller a trace for each of them.
            self._retrace(max(self._stale, key=self._ranks.__getitem__))
        return [self._traces[part] for part in bodies]

    def _add(self, body: Body) -> None:
        if body not in self._summaries:
            inventory = self._inventories[body] = Inventory(body)
            self._local_functions.update((each.body.method, each.body) for each in inventory.of(tree.LocalFunction))
            self._summaries[body] = Summary()
            self._ranks[body] = len(self._ranks)
            self._stale.add(body)

    def _retrace(self, body: Body) -> None:
        """Summaries only ever grow, so this ends, and the order of the work makes no difference."""
        self._stale.remove(body)
        earlier = self._summaries[body]
        trace = self._traces[body] = Trace(self._inventories[body], earlier, partial(self._of_call, body))
        summary = self._summaries[body] = trace.summary()
        if summary != earlier:
            self._stale.update(self._callers[body], [body])

    def _of_call(self, caller: Body, target: MethodRef, receiver: Expr | None) -> Summary:
        method = target.method
        if method.owner.origin is Origin.API:
            return _of_api_method(method)
        summaries = []
        for callee in self._callees(target, receiver):
            if body := self._local_functions.get(callee) or self._model.body(callee):
                if callee.owner is not caller.method.owner:
                    self._inspected.add(callee.owner)
                self._add(body)
                self._callers[body].add(caller)
                summaries.append(_renamed(self._summaries[body], callee, method))
        return _merged(summaries)

    def _callees(self, target: MethodRef, receiver: Expr | None) -> list[Method]:
        if receiver and is_overridable(target.method) and (created := self._created_type(receiver)):
            return [implementation(target, created).method]
        return self._overrides.of(target, receiver.type if receiver else None)

    def _created_type(self, receiver: Expr) -> NamedType | None:
        """The exact type of a receiver that is a `new`, or a readonly static that one initialises."""
        value: tree.Node | None = receiver
        if isinstance(receiver, tree.FieldAccess) and receiver.field.modifiers >= {"static", "readonly"}:
            value = self._model.initial_value(receiver.field)
        while isinstance(value, tree.Convert):
            value = value.operand
        return value.type if isinstance(value, tree.New) and isinstance(value.type, NamedType) else None


def _of_api_method(method: Method) -> Summary:
    filled = all_of(map(Origins.inside, filled_buffers(method))).uncertain()
    changed = all_of([filled, *map(Origins.inside, changed_operands(method))])
    # `TryGetValue` hands out what a container holds.
    outputs = [parameter for parameter in method.parameters if parameter.ref.is_writable]
    return Summary(changed, dict.fromkeys(outputs, Origins.inside(RECEIVER)))


def _renamed(summary: Summary, override: Method, called: Method) -> Summary:
    """An override's summary, in terms of the parameters of the method that the call names."""
    if override is called:
        return summary
    names: dict[Root, Root] = dict(zip(override.parameters, called.parameters, strict=True))

    def rename(origins: Origins) -> Origins:
        return Origins(*(frozenset(names.get(root, root) for root in roots) for roots in origins))

    assigned = {names.get(root, root): rename(value) for root, value in summary.assigned.items()}
    return Summary(rename(summary.changed), assigned)


def _merged(overrides: list[Summary]) -> Summary:
    """The summary of a call that may run any of these.

    A write to an argument is certain if any override makes it, as the method is then meant to. A write to the receiver
    is certain only if all do, as the receiver may be of any of their classes.
    """
    if len(overrides) == 1:
        return overrides[0]
    by_each = one_of(summary.changed for summary in overrides)
    by_any = all_of(summary.changed for summary in overrides)
    changed = Origins(by_any.possible, by_each.certain | (by_any.certain - {RECEIVER, RECEIVER_STORAGE}))
    roots = {root for summary in overrides for root in summary.assigned}
    return Summary(changed, {root: one_of(each.assigned.get(root, NOWHERE) for each in overrides) for root in roots})
