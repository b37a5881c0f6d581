"""The state of lowering: one `Program` for the behaviour, and one `Frame` for the function being built."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final, NamedTuple, NoReturn, TypeAlias

from tsukimi.ir import externs as operators
from tsukimi.ir.builder import Builder, Local
from tsukimi.ir.model import (
    BOOLEAN,
    INT32,
    TRUE,
    Block,
    Extern,
    Function,
    HeapVariable,
    Instr,
    Module,
    Position,
    UdonType,
    Value,
    const,
    integer,
)
from tsukimi.lowering import externs
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import LocalCell, Place
from tsukimi.lowering.representation.layouts import BEHAVIOUR, Layouts
from tsukimi.lowering.representation.project_types import project_types
from tsukimi.lowering.representation.ref_shapes import Pointer
from tsukimi.semantics.behaviour import Behaviour
from tsukimi.semantics.symbols import (
    ArrayType,
    Field,
    Label,
    Member,
    Method,
    NamedType,
    Substitution,
    Type,
    TypeDefinition,
    Variable,
)
from tsukimi.semantics.tree import Body, Expr
from tsukimi.syntax.source import DiagnosticBag, Span
from tsukimi_diagnostics.model import Diagnostic, Rule
from tsukimi_runtime.values import THIS

if TYPE_CHECKING:
    from tsukimi.lowering.behaviours.abi import Names
    from tsukimi.lowering.bodies.places import Accessor
    from tsukimi.lowering.functions import Request
    from tsukimi.semantics.checks.program import Checker

Values: TypeAlias = list[Value]

SELF: Final = const(BEHAVIOUR, THIS)


class Refused(Exception):
    """The program uses a form that cannot be compiled exactly."""

    def __init__(self, diagnostic: Diagnostic) -> None:
        super().__init__(diagnostic.message)
        self.diagnostic = diagnostic


def refuse(rule: Rule, span: Span, /, **details: object) -> NoReturn:
    raise Refused(Diagnostic.of(rule, span.locate(), **details))


class Operand(NamedTuple):
    """An evaluated receiver or argument. Its type is the one before any boxing or upcast, which is still to be done."""

    place: Place
    type: Type


class Static(NamedTuple):
    """A static field."""

    owner: NamedType
    variables: list[HeapVariable]
    initialiser: Function | None


@dataclass(eq=False, slots=True)
class StaticConstructor:
    body: Function
    trigger: Function  # Every use of the type calls this. It is empty unless there is something to run.
    run: Callable[[Frame], None] | None = None  # Set if the compiler could not run the constructor itself.


class Unexposed(NamedTuple):
    """The first use of a member that has no extern."""

    member: Member
    span: Span
    in_initialiser: bool


class SplitArray(NamedTuple):
    """A field that is an array of structs, and a variable for each member, which Unity or VRChat can handle."""

    variable: HeapVariable
    type: ArrayType
    columns: list[HeapVariable]


class Cleanup(NamedTuple):
    """What must run when control leaves a block, such as the `Dispose` of a `using`."""

    action: Expr
    labels: frozenset[Label]  # Those inside its block.


class SharedRead(NamedTuple):
    """What several patterns of one test ask for, and only the first to be tried evaluates."""

    is_known: Local
    values: Place


class LocalFunction(NamedTuple):
    body: Body
    captures: tuple[Variable, ...]


@dataclass(eq=False, slots=True)
class MadeTypes:
    """The types that a program's own code puts behind references. These are ordered sets."""

    instantiated: dict[Type, None] = field(default_factory=dict)  # Made by `new`, or boxed.
    generalised: dict[Type, None] = field(default_factory=dict)  # Converted to `object` or an interface.


@dataclass(eq=False, slots=True)
class Reliance:
    """What a program is made from that neither its names nor its source map show. The cache must know it."""

    definitions: set[TypeDefinition] = field(default_factory=set)
    on_listed_types: bool = False  # On which enums and TsukimiBehaviours the project has.


@dataclass(eq=False)
class Program:
    """All that has been lowered of one behaviour, and all that is still to be."""

    checker: Checker
    behaviour: Behaviour
    layouts: Layouts
    names: Names
    module: Module
    warnings: DiagnosticBag
    made_by_others: Callable[[], MadeTypes] = MadeTypes  # Costly, as it lowers their programs too.
    reliance: Reliance = field(default_factory=Reliance)
    variables: dict[str, HeapVariable] = field(default_factory=dict)
    fields: dict[Field, list[HeapVariable]] = field(default_factory=dict)
    statics: dict[tuple[Field, NamedType], Static] = field(default_factory=dict)
    static_constructors: dict[NamedType, StaticConstructor] = field(default_factory=dict)
    entries: dict[str, Function] = field(default_factory=dict)
    split_arrays: dict[HeapVariable, SplitArray] = field(default_factory=dict)
    synced_arrays: Sequence[SplitArray] = ()
    inspected_arrays: Sequence[SplitArray] = ()
    requests: dict[Hashable, Request] = field(default_factory=dict)
    pending: deque[Request] = field(default_factory=deque)
    local_functions: dict[Method, LocalFunction] = field(default_factory=dict)
    constants: dict[Hashable, Value] = field(default_factory=dict)  # Tables and templates, by what they are for.
    # A null check of a receiver, and the call that it guards. Most turn out to be needless.
    null_checks: list[tuple[Instr, Instr]] = field(default_factory=list)
    unexposed: dict[Extern, Unexposed] = field(default_factory=dict)
    # What a reference may hold at run time. Late functions are built again when these grow.
    made: MadeTypes = field(default_factory=MadeTypes)
    imported: dict[Type, None] = field(default_factory=dict)  # Received from another behaviour.

    def __post_init__(self) -> None:
        self.model = self.checker.model
        self.table = self.checker.table
        self.project = project_types(self.table)


class Frame:
    """Builds one function, or a method that is inlined in one."""

    def __init__(self, program: Program, code: Builder, span: Span, blame: Span, name: str) -> None:
        self.program = program
        self.layouts = program.layouts
        self.table = program.table
        self.code = code
        self.name = name
        self.span = span
        self.blame = blame  # The place in the user's code that made the library's code necessary.
        self.in_library = False
        self.is_initialiser = False
        self.owner: NamedType | None = None
        self.substitution: Substitution = {}
        self.body: Body | None = None
        self.this: Place | None = None  # None in a static method, or in a method of this behaviour.
        self.variables: dict[Variable, Place | Pointer | Accessor] = {}
        self.labels: dict[Label, Block] = {}
        self.cleanups: list[Cleanup] = []
        self.shared_reads: dict[Expr, SharedRead] = {}
        self.returned_locals: Sequence[Local] = ()  # The caller's locals that it passed by reference.
        self.ref_return: tuple[Pointer, Block] | None = None  # Of an inlined method: its result, and where it ends.
        self.inlining: tuple[Method, ...] = ()

    def type_of(self, expr: Expr) -> Type:
        return self.resolve(expr.type)

    def resolve(self, type: Type) -> Type:
        return type.substitute(self.substitution) if self.substitution else type

    def move_to(self, span: Span) -> None:
        self.span = span
        line, position = span.line, self.code.position
        if not position or position.line != line or position.file is not span.file or position.method != self.name:
            self.code.position = Position(span.file, line, self.name)

    @property
    def user_span(self) -> Span:
        return self.blame if self.in_library else self.span

    def refuse(self, rule: Rule, /, **details: object) -> NoReturn:
        refuse(rule, self.user_span, **details)

    def warn(self, rule: Rule, /, **details: object) -> None:
        self.program.warnings.report(rule, self.user_span, **details)

    def variable(self, variable: Variable) -> Place | Pointer | Accessor:
        """A local is made when it is first named, since not every one has a declaration."""
        found = self.variables.get(variable)
        if found is None:
            leaves = self.layouts.leaves(self.resolve(variable.type))
            found = tuple([LocalCell(Local(leaf.type, variable.name + leaf.suffix)) for leaf in leaves])
            self.variables[variable] = found
        return found

    def assign(self, variable: Variable, values: Sequence[Value]) -> None:
        place = self.variable(variable)
        assert isinstance(place, tuple)
        cells.store(self.code, place, values)

    def label(self, label: Label) -> Block:
        if label not in self.labels:
            self.labels[label] = self.code.new_block()
        return self.labels[label]

    def operand(self, values: Sequence[Value], type: Type) -> Operand:
        return Operand(cells.holding(values, self.layouts.types(type)), type)

    def load(self, operand: Operand) -> Values:
        return cells.load(self.code, operand.place)

    def leave(self, values: Sequence[Value] = ()) -> None:
        """Returns from the function being built."""
        self.code.leave([*values, *map(self.code.read, self.returned_locals)])

    def binary(self, operator: str, left: Value, right: Value) -> Value:
        return self.code.compute(operators.binary(operator, left.type), left, right)

    def negate(self, condition: Value) -> Value:
        return self.code.compute(operators.negation(BOOLEAN), condition)

    def is_null(self, reference: Value) -> Value:
        return self.code.compute(operators.SAME_REFERENCE, reference, externs.NULL)

    def halt(self, message: Value | str) -> None:
        """Looking for a type that does not exist always throws, and the exception quotes its name."""
        text = externs.string(message) if isinstance(message, str) else message
        self.code.extern(externs.LOG_ERROR, text)
        self.code.extern(externs.FIND_TYPE, text, TRUE)
        self.code.unreachable()

    def require(self, condition: Value, otherwise: Block) -> None:
        """Goes on if the condition is true."""
        self.code.branch(condition, following := self.code.new_block(), otherwise)
        self.code.enter(following)

    def forbid(self, condition: Value, otherwise: Block) -> None:
        """Goes on if the condition is false."""
        self.code.branch(condition, otherwise, following := self.code.new_block())
        self.code.enter(following)

    @contextmanager
    def when(self, condition: Value, *, holds: bool = True) -> Iterator[None]:
        """The code built inside runs only if the condition has the value `holds`."""
        done = self.code.new_block()
        (self.require if holds else self.forbid)(condition, done)
        yield
        self.continue_in(done)

    def continue_in(self, block: Block) -> None:
        self.code.jump(block)
        self.code.enter(block)

    def select(
        self,
        test: Value | Callable[[Block, Block], None],
        types: Sequence[UdonType],
        when_true: Callable[[], Sequence[Value]],
        when_false: Callable[[], Sequence[Value]],
    ) -> Values:
        """`test ? when_true : when_false`. The test is a Boolean, or builds a branch to two blocks."""
        code = self.code
        yes, no, done = code.new_block(), code.new_block(), code.new_block()
        if callable(test):
            test(yes, no)
        else:
            code.branch(test, yes, no)
        result = cells.fresh(types)
        for block, arm in ((yes, when_true), (no, when_false)):
            code.enter(block)
            cells.store(code, result, arm())
            code.jump(done)
        code.enter(done)
        return cells.load(code, result)

    @contextmanager
    def counting(self, limit: Value | Callable[[], Value], step: Block | None = None) -> Iterator[Value]:
        """The code built inside runs for each index below `limit`. A jump to `step` goes on to the next."""
        code = self.code
        counter, head, done = Local(INT32, "index"), code.new_block(), code.new_block()
        code.write(counter, integer(0))
        self.continue_in(head)
        index = code.read(counter)
        self.require(self.binary("<", index, limit() if callable(limit) else limit), done)
        position = code.position
        yield index
        self.continue_in(step or code.new_block())
        code.position = position
        code.write(counter, self.binary("+", index, integer(1)))
        code.jump(head)
        code.enter(done)
