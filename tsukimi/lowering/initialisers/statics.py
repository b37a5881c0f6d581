"""Static fields, of which each program has its own copy, and the functions that compute a field's first value."""

from tsukimi.ir.model import Function, Storage
from tsukimi.lowering import functions
from tsukimi.lowering.behaviours import abi, heap
from tsukimi.lowering.bodies import methods, statements
from tsukimi.lowering.context import Frame, Program, Static, StaticConstructor
from tsukimi.lowering.representation.cells import HeapCell, Place
from tsukimi.lowering.representation.layouts import field_name
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import Field, MethodRef, NamedType
from tsukimi.syntax.source import Span


def place(frame: Frame, field: Field, owner: NamedType) -> Place:
    """A load of one whose value turns out to be known is later replaced by a constant."""
    program = frame.program
    trigger_constructor(frame, owner)
    if (field, owner) not in program.statics:
        _declare(program, field, owner, frame.user_span)
    return tuple(map(HeapCell, program.statics[field, owner].variables))


def trigger_constructor(frame: Frame, owner: NamedType) -> None:
    """The first use of a type makes its static constructor run, along with all its static initialisers."""
    if declared := methods_named(owner, ".cctor"):
        if owner not in frame.program.static_constructors:
            _request_constructor(frame.program, MethodRef(declared[0], owner), frame.user_span)
        frame.code.call(frame.program.static_constructors[owner].trigger, ())


def _request_constructor(program: Program, target: MethodRef, blame: Span) -> None:
    owner = target.owner

    def build_body(frame: Frame, _: list[Place]) -> None:
        frame.leave(methods.call(frame, target, None, ()))

    def build_trigger(frame: Frame, _: list[Place]) -> None:
        if run := program.static_constructors[owner].run:
            run(frame)
        frame.leave()

    name = f"{owner.definition.name}.Initialise"
    program.static_constructors[owner] = StaticConstructor(
        functions.request(program, (owner, "body"), name, (), build_body, blame),
        functions.request(program, (owner, "trigger"), f"{name}Once", (), build_trigger, blame, is_late=True),
    )
    for field in static_fields(owner):
        _declare(program, field, owner, blame)


def static_fields(owner: NamedType) -> list[Field]:
    members = owner.definition.source.all_members()
    return [item for item in members if isinstance(item, Field) and item.is_static and "const" not in item.modifiers]


def initialiser(program: Program, field: Field, owner: NamedType, blame: Span) -> Function | None:
    methods.require_no_errors(program, field)
    body = program.model.initializer(field)
    if body is None:
        return None

    def build(frame: Frame, _: list[Place]) -> None:
        methods.enter(frame, body, owner.substitution, field)
        frame.is_initialiser = True
        statements.lower(frame, body.block)

    types = program.layouts.types(field.type.substitute(owner.substitution))
    name = f"{owner.definition.name}.{field.written_name}"
    return functions.request(program, (field, owner), name, types, build, blame)


def _declare(program: Program, field: Field, owner: NamedType, blame: Span) -> None:
    symbol = f"__tsukimi_{len(program.statics)}_{abi.legal_symbol(field_name(field))}"
    variables = heap.declare(program, symbol, field.type.substitute(owner.substitution), Storage.INTERNAL, blame)
    program.statics[field, owner] = Static(owner, variables, initialiser(program, field, owner, blame))
