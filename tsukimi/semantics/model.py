"""The meaning of each member's code, bound when it is first asked for."""

from collections import defaultdict
from collections.abc import Sequence
from typing import cast

from tree_sitter import Node

from tsukimi.semantics.binding.arrays import bind_initial_value
from tsukimi.semantics.binding.context import Context, Place
from tsukimi.semantics.binding.dispatch import BINDERS
from tsukimi.semantics.binding.environment import Environment
from tsukimi.semantics.binding.functions import bind_default_value, bind_function, bring_into_scope, own_field
from tsukimi.semantics.binding.hidden_marks import seeing_hidden_marks
from tsukimi.semantics.binding.values import as_constant, bind_value
from tsukimi.semantics.declarations.parts import (
    body_node,
    calls_own_constructor,
    initializer_node,
    is_primary_constructor,
)
from tsukimi.semantics.member_facts import instance_fields
from tsukimi.semantics.scopes import Scope
from tsukimi.semantics.symbols import (
    ERROR,
    Access,
    Field,
    Member,
    Method,
    MethodKind,
    Origin,
    TypeDefinition,
    TypeKind,
    Variable,
)
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.tree import Assign, Block, Body, Call, Evaluate, Expr, Invalid, Literal, Return, Stmt
from tsukimi.semantics.type_facts import INTEGER_RANGES, without_enum
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.model import Diagnostic
from tsukimi_diagnostics.rules import calls, expressions


class SemanticModel:
    def __init__(self, table: SymbolTable) -> None:
        self.table = table
        self._env = Environment(table, self)
        self._binders = {tree.file: seeing_hidden_marks(BINDERS) for tree in table.trees if tree.hides_marks}
        self._bodies: dict[Member, Body | None] = {}
        self._bags: defaultdict[Member, DiagnosticBag] = defaultdict(DiagnosticBag)
        self._constants: dict[Field, Literal | None] = {}
        self._evaluating: set[Field] = set()
        self._previous_members: dict[Field, Field | None] = {}

    def body(self, method: Method) -> Body | None:
        """None for an abstract method or an extern."""
        if method not in self._bodies:
            self._bodies[method] = self._bind_body(method)
        return self._bodies[method]

    def initializer(self, field: Field) -> Body | None:
        """A body that returns the field's initial value, if its declaration gives one."""
        if field not in self._bodies:
            self._bodies[field] = self._bind_initializer(field)
        return self._bodies[field]

    def code_of(self, member: Member) -> Body | None:
        """A method's body or a field's initialiser."""
        if isinstance(member, Method):
            return self.body(member)
        return self.initializer(member) if isinstance(member, Field) else None

    def initial_value(self, field: Field) -> Expr | None:
        body = self.initializer(field)
        return _returned_value(body) if body else None

    def diagnostics(self, member: Method | Field) -> list[Diagnostic]:
        """The mistakes in a method's body and default values, or in a field's initialiser."""
        if isinstance(member, Field):
            self.initializer(member)
        elif self.body(member) and member.kind is MethodKind.CONSTRUCTOR:
            return self._bags[member].items + self._constructor_cycle(member)
        return self._bags[member].items

    def constant(self, field: Field) -> Literal | None:
        """None if the field is not a constant, or its value has a mistake."""
        if field in self._constants or "const" not in field.modifiers:
            return self._constants.get(field)
        if field in self._evaluating:
            assert field.span
            self._bags[field].report(expressions.CIRCULAR_CONSTANT, field.span, name=field.name)
            return None
        self._evaluating.add(field)
        value = self._constants[field] = self._evaluate(field)
        self._evaluating.remove(field)
        return value

    def mistakes_of(self, constant: Field) -> list[Diagnostic]:
        """Why `constant` gave None."""
        return self._bags[constant].items

    def default_value(self, parameter: Variable) -> Expr:
        if parameter not in self._env.defaults:
            assert parameter.declaration
            # The mistakes are reported with the body of the parameter's method.
            cx = self._detached(parameter.declaration.scope, DiagnosticBag())
            self._env.defaults[parameter] = bind_default_value(cx, parameter)
        return self._env.defaults[parameter]

    def constant_of(self, node: Node, scope: Scope) -> Literal | None:
        """The value of an expression outside any body, such as an attribute's argument."""
        value = bind_value(self._detached(scope, DiagnosticBag()), node)
        return value if isinstance(value, Literal) else None

    def _context(self, method: Method, scope: Scope, bag: DiagnosticBag) -> Context:
        return Context(self._env, self._binders.get(scope.file, BINDERS), method, scope, bag)

    def _detached(self, scope: Scope, bag: DiagnosticBag, field: Field | None = None) -> Context:
        """A context for an expression that belongs to no method."""
        method = Method(
            name=field.name if field else "",
            owner=scope.type or self._env.object.definition,
            type=field.type if field else self._env.void,
            access=Access.PRIVATE,
            modifiers=frozenset() if field and not field.is_static else frozenset({"static"}),
            span=field.span if field else None,
        )
        cx = self._context(method, scope, bag)
        cx.place = Place.INITIALIZER
        return cx

    def _bind_body(self, method: Method) -> Body | None:
        declaration = method.declaration or next(iter(method.owner.declarations), None)
        if declaration is None:
            return None
        bag = self._bags[method]
        if method.owner.origin is Origin.USER:
            for parameter in method.parameters:
                if parameter.is_optional and method.kind is not MethodKind.SETTER:
                    bind_default_value(self._detached(declaration.scope, bag), parameter)
        is_automatic = method.kind is MethodKind.CONSTRUCTOR or method.backing_field
        if not body_node(method) and (not is_automatic or method.owner.origin is Origin.API):
            return None
        scope = declaration.scope if method.declaration else _inside(method.owner)
        cx = self._context(method, scope, bag)
        runs_initializers = method.name == ".ctor" and not calls_own_constructor(method) and not cx.type.is_behaviour
        return bind_function(cx, self._field_initializers(cx) if runs_initializers else ())

    def _field_initializers(self, cx: Context) -> list[Stmt]:
        statements: list[Stmt] = []
        for field in instance_fields(cx.method.owner):
            if body := self.initializer(field):
                (statement,) = body.block.statements
                span = statement.span
                assignment = Assign(span, field.type, own_field(cx, field, span), _returned_value(body))
                statements.append(Evaluate(span, assignment))
                cx.locals += body.locals
        return statements

    def _constructor_cycle(self, constructor: Method) -> list[Diagnostic]:
        chain = [constructor]
        while calls_own_constructor(chain[-1]) and (body := self.body(chain[-1])):
            match body.block.statements:
                case (Evaluate(value=Call(target=target) as call), *_) if target.method is constructor:
                    rule = calls.CONSTRUCTOR_CALLS_ITSELF if len(chain) == 1 else calls.CONSTRUCTOR_CYCLE
                    return [Diagnostic.of(rule, call.span.locate())]
                case (Evaluate(value=Call(target=target)), *_) if target.method not in chain:
                    chain.append(target.method)
                case _:
                    break
        return []

    def _bind_initializer(self, field: Field) -> Body | None:
        constant, written = self.constant(field), initializer_node(field)
        if written is None or field.declaration is None:
            return None
        cx = self._detached(field.declaration.scope, self._bags[field], field)
        span = cx.span(written)
        value: Expr
        if "const" in field.modifiers:
            value = constant or Invalid(span, ERROR)
        else:
            bring_into_scope(cx, () if field.is_static else _primary_parameters(field.owner))
            value = bind_initial_value(cx, written, field.type)
        return Body(cx.method, Block(span, (Return(span, value),)), tuple(cx.locals))

    def _evaluate(self, field: Field) -> Literal | None:
        if field.declaration is None:
            return None
        cx = self._detached(field.declaration.scope, self._bags[field], field)
        written = initializer_node(field)
        if written is None:
            return self._next_enum_value(cx, field) if field.owner.kind is TypeKind.ENUM else None
        type = without_enum(field.type) if field.owner.kind is TypeKind.ENUM else field.type
        value = as_constant(cx, bind_initial_value(cx, written, type), field.name)
        return value and Literal(value.span, field.type, value.value)

    def _next_enum_value(self, cx: Context, field: Field) -> Literal | None:
        assert field.span
        if field not in self._previous_members:
            fields = [member for member in field.owner.source.all_members() if isinstance(member, Field)]
            self._previous_members.update(zip(fields, [None, *fields], strict=False))
        previous = self._previous_members[field]
        if previous is None:
            return Literal(field.span, field.type, 0)
        last = self.constant(previous)
        if last is None:
            return None
        value = cast(int, last.value) + 1
        if value not in INTEGER_RANGES.get(without_enum(field.type).special, (value,)):
            cx.error(expressions.ENUM_VALUE_TOO_LARGE, field.span, name=field.name)
            return None
        return Literal(field.span, field.type, value)


def _returned_value(initializer: Body) -> Expr:
    (result,) = initializer.block.statements
    assert isinstance(result, Return) and result.value
    return result.value


def _inside(definition: TypeDefinition) -> Scope:
    scope = definition.declarations[0].scope
    return scope if scope.type is definition else scope.inside(definition)


def _primary_parameters(definition: TypeDefinition) -> Sequence[Variable]:
    """A record's initialisers see the parameters that follow its name."""
    for member in definition.source.members(".ctor") if "record" in definition.modifiers else ():
        if isinstance(member, Method) and is_primary_constructor(member):
            return member.parameters
    return ()
