"""Where the binder stands: the function, its scope, and the constructs around the current node."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import Final, NamedTuple, TypeAlias

from tree_sitter import Node

from tsukimi.semantics.binding.environment import Environment
from tsukimi.semantics.binding.local_names import Local, LocalNames
from tsukimi.semantics.binding.meanings import Meaning
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.type_use import check_usable
from tsukimi.semantics.scopes import Scope
from tsukimi.semantics.symbols import (
    ERROR,
    LARGEST_TYPE,
    Label,
    Member,
    Method,
    MethodRef,
    Namespace,
    RefKind,
    Substitution,
    Type,
    Variable,
)
from tsukimi.semantics.tree import Evaluate, Expr, Goto, Invalid, Literal, Stmt, Typed
from tsukimi.semantics.type_facts import has_error
from tsukimi.syntax.nodes import identifier
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.model import Rule
from tsukimi_diagnostics.rules import behaviours, calls, statements, unsupported

Detail: TypeAlias = str | int | Type | Namespace | Member | MethodRef | Variable  # What a message can mention.

_LACKING_MEMBER: Final = (calls.NOT_INDEXABLE, statements.NOT_ENUMERABLE)


class Binders(NamedTuple):
    """The function for each type of syntax node. Modules recurse through these, and so need not import each other."""

    expressions: Mapping[str, Callable[[Context, Node], Meaning]]
    statements: Mapping[str, Callable[[Context, Node], Stmt]]


class Place(Enum):
    BODY = auto()
    INITIALIZER = auto()  # Of a field, or any other expression outside a body.
    CONSTRUCTOR_CALL = auto()  # The arguments of `: base(...)` or `: this(...)`.
    NAMEOF = auto()


class CaseJumps(NamedTuple):
    """The `goto case` statements of one switch, each with its constant, which is None for `goto default`."""

    type: Type
    pending: list[tuple[Goto, Literal | None]]


class Context:
    def __init__(self, env: Environment, binders: Binders, method: Method, scope: Scope, bag: DiagnosticBag) -> None:
        self.env = env
        self.binders = binders
        self.method = method
        self.member = method  # Differs from `method` inside a local function.
        self.scope = scope
        self.file = scope.file
        self.bag = bag
        self.type = method.owner.type
        self.names = LocalNames(bag)
        self.locals: list[Variable] = []
        self.place = Place.BODY
        self.unchecked = False
        self.break_label: Label | None = None
        self.continue_label: Label | None = None
        self.case_jumps: CaseJumps | None = None
        self.tested_receiver: Expr | None = None  # What stands before the `?.` whose right side is being bound.
        self.tested_elements: dict[Node, Expr] = {}  # The same for each `?[` whose mark the parser hid.
        self.local_functions: dict[int, Method] = {}  # By the offset of the declaration.
        self.statement_variables: set[Variable] = set()  # Those of `foreach` and `using`.
        self.short_lived_refs: set[Variable] = set()  # Ref locals that point into this function's own variables.

    def for_local_function(self, function: Method) -> Context:
        assert function.declaration
        inner = Context(self.env, self.binders, function, function.declaration.scope, self.bag)
        inner.member, inner.names, inner.unchecked = self.member, self.names, self.unchecked
        inner.statement_variables = self.statement_variables
        return inner

    @property
    def has_this(self) -> bool:
        return self.place is Place.NAMEOF or (self.place is Place.BODY and not self.member.is_static)

    @contextmanager
    def overflow(self, *, wraps: bool) -> Iterator[None]:
        """What is bound inside is `unchecked`, or is not."""
        outer, self.unchecked = self.unchecked, wraps
        yield
        self.unchecked = outer

    def bind(self, node: Node) -> Meaning:
        """What an expression stands for, which need not be a value. Most callers want `values.bind_value`."""
        meaning = self.binders.expressions.get(node.type, _unknown_form)(self, node)
        if isinstance(meaning, Typed) and meaning.type.size > LARGEST_TYPE:
            return self.error(behaviours.TYPE_TOO_LARGE, meaning.span, limit=f"{LARGEST_TYPE:,}")
        return meaning

    def bind_statement(self, node: Node) -> Stmt:
        binder = self.binders.statements.get(node.type)
        return binder(self, node) if binder else Evaluate(self.span(node), _unknown_form(self, node))

    def span(self, node: Node) -> Span:
        return Span(self.file, node.start_byte, node.end_byte)

    def error(self, rule: Rule, span: Span, /, **details: Detail) -> Invalid:
        """Reports a mistake, unless it involves a type that an earlier mistake left unknown."""
        types = [detail for detail in details.values() if isinstance(detail, Type)]
        if any(map(has_error, types)) or self.blames_unknown_base(types):
            return Invalid(span, ERROR)
        # Nothing is known of the members of a type that Udon does not expose, so that is the mistake to report.
        if rule not in _LACKING_MEMBER or all(check_usable(type, span, self.scope, self.bag) for type in types):
            shown = {key: item if isinstance(item, str | int) else display(item) for key, item in details.items()}
            self.bag.report(rule, span, **shown)
        return Invalid(span, ERROR)

    def blames_unknown_base(self, types: Iterable[Type]) -> bool:
        """Reports the unknown base class of any of these, in place of a mistake that may only follow from it."""
        causes = [item for type in types for item in self.env.table.unknown_base_diagnostics(type)]
        self.bag.add_missing(causes)
        return bool(causes)

    def type_of(self, member: Member, substitution: Substitution) -> Type:
        """The type that a use of a member has. If its declaration left that unknown, the reason is reported."""
        if has_error(member.type) and not (isinstance(member, Method) and member.enclosing):
            self.bag.add_missing(self.env.table.signature_diagnostics(member))
        return member.type.substitute(substitution) if substitution else member.type

    def refuse(self, span: Span, form: str, instead: str) -> Invalid:
        return self.error(unsupported.UNSUPPORTED_FORM, span, form=form, instead=instead)

    def temporary(self, type: Type, ref: RefKind = RefKind.VALUE) -> Variable:
        variable = Variable("temp", type, None, ref)
        self.locals.append(variable)
        return variable

    def declare(self, name: Node, type: Type) -> Variable:
        """Adds a variable that no declaration statement introduces, such as one of a pattern or a loop."""
        variable = Variable(identifier(name), type, span := self.span(name))
        self.names.declare(variable.name, Local(variable, span, self.method))
        self.locals.append(variable)
        return variable


def _unknown_form(cx: Context, node: Node) -> Invalid:
    return cx.refuse(cx.span(node), f"this {node.type.replace('_', ' ')}", "write it with the features of C# 9")
