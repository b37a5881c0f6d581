"""The typed tree: a method's meaning, with every name resolved and every conversion explicit.

Nodes are never changed once built. Operands are evaluated in the order of a node's fields unless it says otherwise.
A generic body is bound once, against its type parameters, and lowering substitutes them.

The binder expresses several forms through others:
- a constant expression is a `Literal`, and so are `nameof` and `sizeof`;
- a user-defined or API operator or conversion is a `Call`; a lifted one sits in `Let`, `IsPattern` and `Conditional`;
- `?.`, object and collection initialisers, deconstruction, tuple equality, `^` and ranges are built from `Let`;
- `using` is a `Block` with a cleanup;
- `foreach` over an enumerator is a `Loop`, and `string + x` and interpolation are a `Concat`.
"""

from __future__ import annotations

import math
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from tsukimi.semantics.symbols import Field, Label, Method, MethodRef, NamedType, Property, RefKind, Type, Variable
from tsukimi.slotted import slotted
from tsukimi.syntax.source import Span

# As in `tsukimi_runtime.values`: a char or an enum is an int, a float is already rounded, and a str holds UTF-16 units.
Constant: TypeAlias = bool | int | float | Decimal | str | None


def is_nan(value: Constant) -> bool:
    return isinstance(value, float) and math.isnan(value)


class ConversionKind(Enum):
    IDENTITY = auto()  # Also changes tuple element names, and turns a variable into a value.
    NUMERIC = auto()  # Between any two of: numeric types, char, enums.
    REFERENCE = auto()  # Up or down.
    BOX = auto()  # From a value type or a type parameter, to a reference type.
    UNBOX = auto()  # From a reference type, to a value type or a type parameter.
    WRAP = auto()  # From T to T?.
    UNWRAP = auto()  # From T? to T, as `.Value` does. It halts on null.


class Argument(NamedTuple):
    """Arguments stand in the order written, followed by the defaults. Expanded `params` are one `NewArray`."""

    position: int  # Of its parameter.
    value: Expr
    ref: RefKind = RefKind.VALUE  # Unless this is VALUE, `value` is a variable.


@slotted
class Node:
    span: Span


@slotted
class Typed(Node):
    type: Type


@slotted
class Invalid(Typed):
    """A mistake that has been reported. `parts` keeps what could be bound, for the flow checks."""

    parts: tuple[Expr, ...] = ()


@slotted
class Literal(Typed):
    value: Constant  # None is the null of a reference or nullable type.


@slotted
class Default(Typed):
    """The zero value of a type that has no literal for it."""


@slotted
class VariableRef(Typed):
    variable: Variable


@slotted
class Discard(Typed):
    """`_`, as a target or an `out` argument."""


@slotted
class This(Typed):
    """`this`, or `base`, which has the base class as its type."""


@slotted
class FieldAccess(Typed):
    receiver: Expr | None
    field: Field
    owner: NamedType


@slotted
class PropertyAccess(Typed):
    """A property or indexer. Assigning a get-only auto-property in a constructor is a `FieldAccess` instead."""

    receiver: Expr | None
    property: Property  # Of a virtual property, the declaration that has both accessors: never a partial override.
    owner: NamedType
    arguments: tuple[Argument, ...] = ()
    through_base: bool = False


@slotted
class ElementAccess(Typed):
    array: Expr
    indices: tuple[Expr, ...]  # Converted to int.


@slotted
class TupleElement(Typed):
    tuple: Expr
    position: int


@slotted
class Call(Typed):
    """A call. An extension method has no receiver, and `: base(...)` and `: this(...)` are calls on `This`.

    The receiver keeps its own type: a struct or a type parameter is not boxed. If it is a writable variable of a
    value type, the method works on that variable. The binder wraps a readonly one in an IDENTITY conversion.
    """

    receiver: Expr | None
    target: MethodRef
    arguments: tuple[Argument, ...]
    through_base: bool = False


@slotted
class New(Typed):
    constructor: MethodRef | None  # None for `new T()` of a type parameter. `new S()` of a struct is `Default`.
    arguments: tuple[Argument, ...]


@slotted
class NewArray(Typed):
    sizes: tuple[Expr, ...]  # One int for each dimension.
    items: tuple[Expr, ...] | None  # In row order.


@slotted
class NewTuple(Typed):
    items: tuple[Expr, ...]


@slotted
class CloneRecord(Typed):
    """The copy that `with` starts from."""

    operand: Expr


@slotted
class Convert(Typed):
    kind: ConversionKind
    operand: Expr
    wraps: bool = False  # An integer that does not fit keeps its low bits, where otherwise it halts.


@slotted
class Unary(Typed):
    """A built-in `-`, `~` or `!` on an operand that is already promoted."""

    operator: str
    operand: Expr


@slotted
class Binary(Typed):
    """A built-in operator that evaluates both sides.

    Both have the same type (a shift count is an int): int, uint, long, ulong, float, double, decimal or bool. Enums
    are converted to a number first. `==` and `!=` also take two strings, or any two references, compared by identity.
    """

    operator: str
    left: Expr
    right: Expr


@slotted
class Logical(Typed):
    operator: str  # "&&" or "||"
    left: Expr
    right: Expr


@slotted
class Conditional(Typed):
    condition: Expr
    when_true: Expr  # Both arms have the node's type, which may be void.
    when_false: Expr
    is_ref: bool = False


class Formatted(NamedTuple):
    value: Expr  # Of any type, and not boxed.
    alignment: int | None = None
    format: str | None = None


@slotted
class Concat(Typed):
    """Text from parts. With `+`, each part becomes text when it is evaluated. Interpolated, all are evaluated first."""

    parts: tuple[Formatted, ...]
    interpolated: bool = False


@slotted
class Assign(Typed):
    target: Expr
    value: Expr
    is_ref: bool = False  # Points the ref variable `target` at the variable `value`.


@slotted
class Update(Typed):
    """A compound assignment, `++`, `--` or `??=`.

    It locates `target` once, reads it into `current`, and stores `value`, which is written in terms of `current`.
    """

    target: Expr
    current: Variable
    value: Expr
    yields_old: bool = False
    only_if_null: bool = False  # For `??=`. Where `type` is T and the target is T?, the result is unwrapped.


@slotted
class Let(Typed):
    """Gives `variable` the value of `value`, evaluates `effects`, and yields `result`.

    A `variable` whose `ref` is REF stands for the location that `value` names, which may be a property or a discard.
    """

    variable: Variable
    value: Expr
    effects: tuple[Expr, ...]
    result: Expr


@slotted
class IsPattern(Typed):
    """Also the null test of `??`, `?.` and `.HasValue`, and the type test of `as`."""

    operand: Expr
    pattern: Pattern


class Arm(NamedTuple):
    pattern: Pattern
    guard: Expr | None
    value: Expr


@slotted
class SwitchExpr(Typed):
    """It halts when no arm matches."""

    operand: Expr
    arms: tuple[Arm, ...]


@slotted
class TypeOf(Typed):
    operand: Type


Expr: TypeAlias = (
    Invalid
    | Literal
    | Default
    | VariableRef
    | Discard
    | This
    | FieldAccess
    | PropertyAccess
    | ElementAccess
    | TupleElement
    | Call
    | New
    | NewArray
    | NewTuple
    | CloneRecord
    | Convert
    | Unary
    | Binary
    | Logical
    | Conditional
    | Concat
    | Assign
    | Update
    | Let
    | IsPattern
    | SwitchExpr
    | TypeOf
)


@slotted
class AnyPattern(Node):
    """`_` or `var x`."""

    variable: Variable | None


@slotted
class NullPattern(Node):
    """Matches only a true null, and so not a destroyed Unity object."""


@slotted
class ValuePattern(Node):
    """A constant or relational pattern. The input has the literal's type: a `TypePattern` narrows it first if not."""

    operator: str  # "==", "<", "<=", ">" or ">=". Here NaN equals NaN.
    value: Literal


class Subpattern(NamedTuple):
    value: Expr
    pattern: Pattern


@slotted
class TypePattern(Node):
    """Matches a non-null input of the variable's type and assigns it, then matches each part in turn.

    The parts are written in terms of the variable. A call of `Deconstruct` is a part with an `AnyPattern`.
    """

    variable: Variable
    parts: tuple[Subpattern, ...] = ()


@slotted
class NotPattern(Node):
    operand: Pattern


@slotted
class BinaryPattern(Node):
    operator: str  # "and" or "or". Both sides take the same input.
    left: Pattern
    right: Pattern


Pattern: TypeAlias = AnyPattern | NullPattern | ValuePattern | TypePattern | NotPattern | BinaryPattern


@slotted
class Block(Node):
    statements: tuple[Stmt, ...]
    cleanup: Expr | None = None  # Evaluated whenever control leaves the block, other than by a halt.


@slotted
class Declare(Node):
    """A local's declaration. Variables of `out var`, patterns and deconstruction have none."""

    variable: Variable
    value: Expr | None  # For a ref local, the variable that it points at.


@slotted
class Evaluate(Node):
    value: Expr


@slotted
class If(Node):
    condition: Expr
    when_true: Stmt
    when_false: Stmt | None


@slotted
class Loop(Node):
    """`while`, `do` or `for`. A `for`'s initialiser stands before it, in a block."""

    condition: Expr | None
    body: Stmt
    step: tuple[Expr, ...]
    tests_first: bool
    break_label: Label
    continue_label: Label


@slotted
class ForEach(Node):
    """A loop over an array, a string or a Transform. The body starts by converting `item` to the user's variable."""

    collection: Expr
    item: Variable
    body: Stmt
    break_label: Label
    continue_label: Label


class Case(NamedTuple):
    pattern: Pattern | None  # None for `default`.
    guard: Expr | None


@slotted
class Section(Node):
    cases: tuple[Case, ...]
    label: Label
    body: Block


@slotted
class Switch(Node):
    operand: Expr
    sections: tuple[Section, ...]
    break_label: Label


@slotted
class Goto(Node):
    """`goto`, `goto case`, `break` or `continue`."""

    label: Label


@slotted
class Labelled(Node):
    label: Label
    body: Stmt


@slotted
class Return(Node):
    value: Expr | None


@slotted
class Halt(Node):
    """A `throw` in the library, which logs `message` and halts. In the user's code it is a reported mistake."""

    message: Expr


@slotted
class LocalFunction(Node):
    body: Body


Stmt: TypeAlias = (
    Block | Declare | Evaluate | If | Loop | ForEach | Switch | Goto | Labelled | Return | Halt | LocalFunction
)


@slotted
class Body:
    """A constructor's block starts with its field initialisers and its call of the next constructor."""

    method: Method
    block: Block
    locals: tuple[Variable, ...]  # Every local and temporary of this method, but not those of its local functions.
