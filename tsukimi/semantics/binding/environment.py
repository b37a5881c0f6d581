"""What all bodies of one compilation share: the symbol table, common types, and answers worth keeping."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Protocol, TypeVar, cast

from tree_sitter import Node

from tsukimi.semantics.binding.meanings import Untyped
from tsukimi.semantics.scopes import Scope
from tsukimi.semantics.symbols import Field, Special, Variable
from tsukimi.semantics.table import SymbolTable
from tsukimi.semantics.tree import Expr, Literal
from tsukimi_diagnostics.model import Diagnostic


class Constants(Protocol):
    """The values that other declarations give, which the semantic model binds on demand."""

    def constant(self, field: Field) -> Literal | None: ...

    def constant_of(self, node: Node, scope: Scope) -> Literal | None: ...

    def mistakes_of(self, constant: Field) -> list[Diagnostic]: ...

    def default_value(self, parameter: Variable) -> Expr: ...


class Environment:
    def __init__(self, table: SymbolTable, constants: Constants) -> None:
        self.table = table
        self.constants = constants
        self.void = table.special(Special.VOID)
        self.object = table.special(Special.OBJECT)
        self.boolean = table.special(Special.BOOLEAN)
        self.int32 = table.special(Special.INT32)
        self.string = table.special(Special.STRING)
        # A switch expression with a type of its own converts arm by arm where that type does not convert.
        self.arm_by_arm: dict[Expr, Untyped] = {}
        self.defaults: dict[Variable, Expr] = {}  # Those of a local function may name the constants around it.
        # What `remembered` functions, overload resolution and the choice of operators have worked out.
        self.answers: dict[tuple[Any, ...], Any] = {}


_Question = TypeVar("_Question", bound=Callable[..., Any])


def remembered(question: _Question) -> _Question:
    """Caches a function's results in the environment that is its first argument, so that they die with the table."""

    @wraps(question)
    def ask(env: Environment, *arguments: Hashable) -> Any:
        key = question, arguments
        try:
            return env.answers[key]
        except KeyError:
            pass
        answer = env.answers[key] = question(env, *arguments)
        return answer

    return cast(_Question, ask)
