"""Trace the origins of every value through one body, to sum up what the body writes inside and hands on.

A variable's origins are those of its last assignment, as long as the code runs straight from there. After a branch or
in a loop that assigns it, they are those of any of its assignments. These come from the summary of the previous trace,
so a body is traced until its summary stops growing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from tsukimi.semantics import tree
from tsukimi.semantics.checks.inventory import Inventory
from tsukimi.semantics.checks.statics.origins import (
    NOWHERE,
    RECEIVER,
    RECEIVER_STORAGE,
    RESULT,
    RESULT_STORAGE,
    Origins,
    Root,
    all_of,
    can_alias,
    one_of,
)
from tsukimi.semantics.locations import outermost
from tsukimi.semantics.symbols import Field, Method, MethodRef, Origin, RefKind, Variable
from tsukimi.semantics.tree import Expr, Node
from tsukimi.semantics.walk import children, descendants
from tsukimi.syntax.source import Span

_BRANCHING: Final = (
    tree.Conditional,
    tree.ForEach,
    tree.If,
    tree.Logical,
    tree.Loop,
    tree.Switch,
    tree.SwitchExpr,
)
# Whatever their type, these may write, or stand for a variable.
_EVALUATED_ANYWAY: Final = (tree.Call, tree.New, tree.PropertyAccess, tree.VariableRef)


class Summary(NamedTuple):
    """What a caller needs to know of a method, in terms of the method's own parameters."""

    changed: Origins = NOWHERE  # What it writes inside.
    assigned: Mapping[Root, Origins] = {}  # What it puts in each variable, field and result.


class Write(NamedTuple):
    span: Span
    inside: Origins


class Store(NamedTuple):
    span: Span
    field: Field
    value: Origins


# Gives the summary of a call from its target and, if the call may be virtual, its receiver.
Callees: TypeAlias = Callable[[MethodRef, Expr | None], Summary]


class Trace:
    def __init__(self, inventory: Inventory, earlier: Summary, callees: Callees) -> None:
        self.writes: list[Write] = []
        self.stores: list[Store] = []
        self._body = body = inventory.body
        self._earlier = earlier.assigned
        self._callees = callees
        self._locals = frozenset(body.locals)
        self._follow = inventory.follow
        self._write_only = set(inventory.assigned)
        self._values: dict[Node, Origins] = {}
        self._storage: dict[Node, Origins] = {}  # Of the variables that `ref` locals and calls stand for.
        self._assigned: defaultdict[Root, list[Origins]] = defaultdict(list)
        self._latest: dict[Variable, Origins] = {each: Origins.inside(each) for each in body.method.parameters}
        self._assigned_within: dict[Node, frozenset[Variable]] = {}
        functions = inventory.of(tree.LocalFunction)
        self._captured = frozenset().union(*map(self._variables_assigned, functions))  # Any call may assign these.
        self._visit(body.block)

    def summary(self) -> Summary:
        assigned = {root: value for root, values in self._assigned.items() if (value := one_of(values)).possible}
        return Summary(all_of(write.inside for write in self.writes), assigned)

    def _variables_assigned(self, node: Node) -> frozenset[Variable]:
        if node not in self._assigned_within:
            targets = (outermost(self._follow(target)) for target in _targets(node))
            own = frozenset(target.variable for target in targets if isinstance(target, tree.VariableRef))
            self._assigned_within[node] = own.union(*map(self._variables_assigned, children(node)))
        return self._assigned_within[node]

    def _visit(self, node: Node) -> None:
        if isinstance(node, tree.LocalFunction):
            return
        if isinstance(node, tree.Labelled):
            self._forget(self._variables_assigned(self._body.block))
        # Any part of a branch may be skipped, and any part of a loop may follow any other.
        unsure = self._variables_assigned(node) if isinstance(node, _BRANCHING) else None
        for part in children(node):
            if unsure:
                self._forget(unsure)
            self._visit(part)
        if unsure:
            self._forget(unsure)
        if isinstance(node, tree.Typed):
            is_wanted = can_alias(node.type)
            value = self._evaluate(node) if is_wanted or isinstance(node, _EVALUATED_ANYWAY) else NOWHERE
            self._values[node] = value if is_wanted else NOWHERE
        self._record_assignments(node)

    def _forget(self, variables: frozenset[Variable]) -> None:
        for variable in self._latest.keys() & variables:
            del self._latest[variable]

    def _read(self, variable: Variable) -> Origins:
        if variable in self._latest and variable not in self._captured:
            return self._latest[variable]
        # A parameter, or a variable of an enclosing method, also has the value that it came with.
        assigned = self._earlier.get(variable, NOWHERE)
        if variable in self._locals:
            return assigned
        given = Origins.inside(variable)
        return one_of([given, assigned]) if variable in self._variables_assigned(self._body.block) else given

    def _evaluate(self, node: tree.Typed) -> Origins:
        values = self._values
        match node:
            case tree.VariableRef() if (referent := self._follow(node)) is not node and referent in values:
                self._storage[node] = self._place(referent)
                return values[referent]
            case tree.VariableRef():
                return self._read(node.variable)
            case tree.This():
                return Origins.inside(RECEIVER)
            case tree.FieldAccess():
                return self._field_value(node.field, node.receiver)
            case tree.PropertyAccess():
                return self._get(node)
            case tree.Call():
                return self._call(node, node.target, node.receiver, node.arguments)
            case tree.New(constructor=MethodRef() as constructor):
                self._call(node, constructor, None, node.arguments)
                # The library's structs, such as enumerators and pairs, are views of what they are given.
                is_view = node.type.is_value_type and constructor.method.owner.origin is Origin.LIBRARY
                return all_of(values[each.value] for each in node.arguments) if is_view else NOWHERE
            case tree.NewTuple():
                return all_of(values[item] for item in node.items).uncertain()
            case tree.Convert(kind=tree.ConversionKind.BOX) if node.operand.type.is_value_type:
                return values[node.operand].uncertain()  # The box holds a copy.
            case tree.Conditional():
                return one_of([values[node.when_true], values[node.when_false]])
            case tree.Update(only_if_null=True):
                return one_of([values[node.target], values[node.value]])
            case tree.SwitchExpr():
                return one_of(values[arm.value] for arm in node.arms)
            case tree.ElementAccess(array=source) | tree.TupleElement(tuple=source) | tree.Convert(operand=source):
                return values[source]
            case tree.Let(result=source) | tree.Assign(value=source) | tree.Update(value=source):
                return values[source]
        return NOWHERE

    def _field_value(self, field: Field, receiver: Expr | None) -> Origins:
        own = Origins.inside(field) if field.owner.origin is Origin.USER else NOWHERE
        return all_of([own, self._values[receiver]]) if receiver else own

    def _get(self, access: tree.PropertyAccess) -> Origins:
        member = access.property
        if member.is_static and member.backing_field:
            return self._field_value(member.backing_field, None)
        if member.owner.origin is Origin.API:
            return self._values[access.receiver] if access.receiver else NOWHERE
        if member.getter is None or (member.setter and access in self._write_only):
            return NOWHERE
        return self._call(access, MethodRef(member.getter, access.owner), access.receiver, access.arguments)

    def _place(self, variable: Expr) -> Origins:
        """What the variable itself lies inside, as opposed to the object that it refers to."""
        match variable:
            case tree.This():
                return Origins.inside(RECEIVER_STORAGE)
            case tree.FieldAccess(receiver=None):
                return self._field_value(variable.field, None)
            case tree.FieldAccess(receiver=whole) | tree.TupleElement(tuple=whole) if whole:
                return self._contents(whole)
            case tree.ElementAccess():
                return self._values[variable.array]
            case tree.Conditional(is_ref=True):
                return one_of([self._place(variable.when_true), self._place(variable.when_false)])
            case tree.Let():
                return self._place(variable.result)
        return self._storage.get(variable, NOWHERE)

    def _contents(self, whole: Expr) -> Origins:
        """What the fields of a struct or an object lie inside."""
        return self._values[whole] if whole.type.is_reference_type else self._place(whole)

    def _record_assignments(self, node: Node) -> None:
        values = self._values
        match node:
            case tree.Assign(is_ref=True):
                self._write(node.span, self._place(node.value).uncertain())
            case tree.Assign():
                self._assign(node.target, values[node.value], node.target.span)
            case tree.Update():
                self._set(node.current, values[node.target])
                self._assign(node.target, values[node], node.target.span)
            case tree.Declare(variable=variable, value=value) | tree.Let(variable=variable, value=value) if value:
                self._set(variable, values[value])
            case tree.ForEach():
                self._set(node.item, values[node.collection])
            case tree.IsPattern() | tree.Switch() | tree.SwitchExpr():
                for variable in _pattern_variables(node):
                    self._set(variable, values[node.operand])
            case tree.Return(value=value) if value:
                self._assigned[RESULT].append(values[value])
                if self._body.method.return_ref is not RefKind.VALUE:
                    self._assigned[RESULT_STORAGE].append(self._place(value))

    def _set(self, variable: Variable, value: Origins) -> None:
        self._latest[variable] = value
        self._assigned[variable].append(value)

    def _assign(self, target: Expr, value: Origins, span: Span) -> None:
        match target := self._follow(target):
            case tree.VariableRef():
                self._write(span, self._place(target))
                self._set(target.variable, value)
            case tree.PropertyAccess(property=member) if member.setter:
                self._set_property(target, member.setter, value, span)
            case _:
                self._write(span, self._place(target))
                if isinstance(target, tree.FieldAccess):
                    self._store(span, target.field, value)
                if can_alias(target.type):
                    self._make_holder_uncertain(target)

    def _make_holder_uncertain(self, part: Expr) -> None:
        """Once a reference in a copy of a struct is replaced, the copy is no longer sure to lead to the original."""
        if isinstance(holder := outermost(part), tree.VariableRef):
            self._set(holder.variable, self._values[holder].uncertain())

    def _set_property(self, access: tree.PropertyAccess, setter: Method, value: Origins, span: Span) -> None:
        backing_field = access.property.backing_field
        if backing_field and backing_field.is_static:
            self._write(span, self._field_value(backing_field, None))
        elif setter.owner.origin is Origin.API:
            self._write(span, self._contents(access.receiver) if access.receiver else NOWHERE)
        else:
            self._call(access, MethodRef(setter, access.owner), access.receiver, access.arguments, value)

    def _write(self, span: Span, inside: Origins) -> None:
        if inside.possible:
            self.writes.append(Write(span, inside))

    def _store(self, span: Span, field: Field, value: Origins) -> None:
        if value.possible and not field.is_static and field.owner.origin is Origin.USER:
            self.stores.append(Store(span, field, value))
            self._assigned[field].append(value.uncertain())

    def _call(
        self,
        call: tree.Call | tree.New | tree.PropertyAccess,
        target: MethodRef,
        receiver: Expr | None,
        arguments: tuple[tree.Argument, ...],
        assigned_value: Origins | None = None,
    ) -> Origins:
        """Applies the callee's summary here, and returns the origins of its result. A setter has `assigned_value`."""
        parameters = target.method.parameters
        given = self._given(target.method, receiver, arguments)
        if assigned_value is not None:
            given[parameters[-1]] = assigned_value
        is_virtual = not isinstance(call, tree.New) and not call.through_base
        summary = self._callees(target, receiver if is_virtual else None)
        is_own_struct = target.owner.is_value_type and target.method.owner.origin is Origin.USER
        if receiver and is_own_struct and RECEIVER_STORAGE in summary.changed.possible:
            given[RECEIVER] = given[RECEIVER].uncertain()
            self._make_holder_uncertain(receiver)

        translate = partial(self._translate, given)
        self._write(call.span, translate(summary.changed, keep_fields=False))
        for root, value in summary.assigned.items():
            if isinstance(root, Field):
                self._store(call.span, root, translate(value, keep_fields=False))
            elif root in self._captured:
                self._set(root, translate(value, keep_fields=True))
        for position, variable, ref in arguments:
            if ref.is_writable:
                handed_back = translate(summary.assigned.get(parameters[position], NOWHERE), keep_fields=True)
                kept = [self._values[variable]] if ref is RefKind.REF else []
                self._assign(variable, one_of([handed_back, *kept]), variable.span)
        self._storage[call] = translate(summary.assigned.get(RESULT_STORAGE, NOWHERE), keep_fields=True)
        return translate(summary.assigned.get(RESULT, NOWHERE), keep_fields=True)

    def _given(
        self, method: Method, receiver: Expr | None, arguments: tuple[tree.Argument, ...]
    ) -> dict[Variable, Origins]:
        """What a call hands to each parameter of its callee, and to its `this`."""
        given = {method.parameters[each.position]: self._values[each.value] for each in arguments}
        if method.enclosing:  # A local function has the `this` of the method around it.
            return given | {root: Origins.inside(root) for root in (RECEIVER, RECEIVER_STORAGE)}
        given[RECEIVER] = self._values[receiver] if receiver else NOWHERE
        given[RECEIVER_STORAGE] = self._contents(receiver) if receiver else NOWHERE
        return given

    def _translate(self, given: Mapping[Variable, Origins], origins: Origins, *, keep_fields: bool) -> Origins:
        """From a callee's terms into the caller's. What a callee does with a field that it names is reported there."""
        if not origins.possible:
            return NOWHERE
        found = {
            root: Origins.inside(root) if isinstance(root, Field) else given.get(root) or self._read(root)
            for root in origins.possible
            if keep_fields or not isinstance(root, Field)
        }
        return all_of(each if root in origins.certain else each.uncertain() for root, each in found.items())


def _targets(node: Node) -> list[Expr]:
    """The variables that a node may assign, in whole or in part."""
    if isinstance(node, tree.Call | tree.New):
        receivers = [node.receiver] if isinstance(node, tree.Call) and node.receiver else []
        structs = [receiver for receiver in receivers if receiver.type.is_value_type]
        return [*structs, *(argument.value for argument in node.arguments if argument.ref.is_writable)]
    return [node.target] if isinstance(node, tree.Assign | tree.Update) else []


def _pattern_variables(test: tree.IsPattern | tree.Switch | tree.SwitchExpr) -> Iterator[Variable]:
    if isinstance(test, tree.Switch):
        patterns = [case.pattern for section in test.sections for case in section.cases if case.pattern]
    else:
        patterns = [test.pattern] if isinstance(test, tree.IsPattern) else [arm.pattern for arm in test.arms]
    for pattern in patterns:
        for part in descendants(pattern):
            if isinstance(part, tree.AnyPattern | tree.TypePattern) and part.variable:
                yield part.variable
