"""Lowers one operation by itself, with a parameter for each of its operands.

So what is said of an expression comes from the real lowering, and yet needs no program: it is known for code that
nothing reaches, or that lies beside a mistake.
"""

from contextlib import suppress
from typing import Any, Final

from tsukimi.ir.builder import Builder
from tsukimi.ir.model import Function, Module, Op
from tsukimi.lowering.behaviours.abi import Names
from tsukimi.lowering.bodies import expressions
from tsukimi.lowering.context import Frame, Program
from tsukimi.lowering.program import Refused
from tsukimi.lowering.representation.layouts import Layouts
from tsukimi.semantics import tree
from tsukimi.semantics.behaviour import Behaviour
from tsukimi.semantics.checks.program import Checker
from tsukimi.semantics.symbols import (
    NULL,
    ArrayType,
    Member,
    NamedType,
    NullableType,
    Origin,
    Special,
    TupleType,
    Type,
    Variable,
)
from tsukimi.semantics.walk import children
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_runtime.program import Manifest

_OPERATIONS: Final = (
    tree.Binary,
    tree.Call,
    tree.Concat,
    tree.Convert,
    tree.ElementAccess,
    tree.FieldAccess,
    tree.New,
    tree.NewArray,
    tree.PropertyAccess,
    tree.Unary,
)


class Isolation:
    def __init__(self, checker: Checker, span: Span) -> None:
        table = checker.table
        nobody = Behaviour(table.special(Special.UDON_SHARP_BEHAVIOUR), (), (), "Any", 0)
        module = Module(Manifest("", heap_size=0))
        program = Program(checker, nobody, Layouts(checker.model), Names(table), module, DiagnosticBag())
        self._function = Function("")
        self._frame = Frame(program, Builder(self._function), span, span, "")

    def read(self, node: tree.Node) -> None:
        if isinstance(node, _OPERATIONS) and _stands_alone(node):
            with suppress(Refused):
                expressions.lower(self._frame, self._detached(node))

    def write(self, node: tree.Node) -> None:
        if isinstance(node, _OPERATIONS) and _stands_alone(node):
            with suppress(Refused):
                assignment = tree.Assign(node.span, node.type, self._detached(node), self._parameter(node))
                expressions.lower(self._frame, assignment)

    def signatures(self) -> list[str]:
        return [instr.target.signature for instr in self._function.instructions() if instr.op is Op.EXTERN]

    def has_calls(self) -> bool:
        return any(instr.op is Op.CALL for instr in self._function.instructions())

    def _detached(self, node: tree.Expr) -> tree.Expr:
        parts: list[Any] = [self._stand_in(getattr(node, name)) for name in node.__match_args__]
        return type(node)(*parts)

    def _stand_in(self, part: Any) -> Any:
        """Constants, the behaviour itself and the type inside an `object` stay, since lowering makes use of them."""
        if isinstance(part, tree.Argument | tree.Formatted):
            return part._replace(value=self._stand_in(part.value))
        if type(part) is tuple:
            return tuple(map(self._stand_in, part))
        if not isinstance(part, tree.Typed) or isinstance(part, tree.Literal) or _is_own_behaviour(part):
            return part
        if isinstance(part, tree.Convert) and part.type.special is Special.OBJECT and _stands_alone(part):
            return self._detached(part)
        return self._parameter(part)

    def _parameter(self, like: tree.Typed) -> tree.VariableRef:
        frame, variable = self._frame, Variable("operand", like.type)
        frame.assign(variable, [frame.code.parameter(type) for type in frame.layouts.types(like.type)])
        return tree.VariableRef(like.span, like.type, variable)


def _stands_alone(node: tree.Typed) -> bool:
    """Not if its types are unknown, or if it names the program's own storage or code, which takes no extern."""
    types = [part.type for part in (node, *children(node)) if isinstance(part, tree.Typed)]
    member: Member | None = None
    receiver: tree.Expr | None = None
    match node:
        case tree.Call(target=target, receiver=receiver):
            member = target.method
            types += target.type_arguments
        case (
            tree.FieldAccess(field=member, receiver=receiver) | tree.PropertyAccess(property=member, receiver=receiver)
        ):
            pass
    is_own = member and member.owner.origin is not Origin.API and (not receiver or _is_own_behaviour(receiver))
    return not is_own and all(map(_is_concrete, types))


def _is_own_behaviour(node: tree.Typed) -> bool:
    return isinstance(node, tree.This) and isinstance(node.type, NamedType) and node.type.is_behaviour


def _is_concrete(type: Type) -> bool:
    match type:
        case NamedType(arguments=parts) | TupleType(elements=parts):
            return all(map(_is_concrete, parts))
        case ArrayType(element=inner) | NullableType(underlying=inner):
            return _is_concrete(inner)
    return type is NULL
