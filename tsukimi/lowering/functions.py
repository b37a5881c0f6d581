"""Functions on demand: one for each method or helper, its type arguments, and the shape of its arguments.

A *late* function depends on which types the whole program can meet, as a virtual call does. It is built after the
others, and again whenever more types turn up.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Final, TypeAlias

from tsukimi.ir.builder import Builder, Local
from tsukimi.ir.model import Function, UdonType, Value
from tsukimi.lowering.context import Frame, Program, Values
from tsukimi.lowering.representation import cells, ref_shapes
from tsukimi.lowering.representation.cells import Place
from tsukimi.lowering.representation.ref_shapes import Shape
from tsukimi.syntax.source import Span
from tsukimi_diagnostics.rules.lowering import REF_NOT_TRACEABLE

Build: TypeAlias = Callable[[Frame, list[Place]], None]

# Recursion can nest conditional refs, or permute aliases, without end or beyond reason.
_MAX_CHOICE_DEPTH: Final = 8
_MAX_FUNCTIONS: Final = 50_000


@dataclass(eq=False, slots=True)
class Request:
    function: Function
    shape: Shape
    build: Build
    blame: Span
    is_late: bool


def request(
    program: Program,
    key: Hashable,
    name: str,
    result_types: Sequence[UdonType],
    build: Build,
    blame: Span,
    *,
    is_late: bool = False,
) -> Function:
    """A function without parameters."""
    return _request(program, key, name, Shape((), (), ()), result_types, build, blame, is_late)


def invoke(
    frame: Frame,
    key: Hashable,
    name: str,
    arguments: Sequence[Place],
    result_types: Sequence[UdonType],
    build: Build,
    *,
    is_late: bool = False,
) -> Values:
    """Calls the function that `build` makes from these arguments, later, and once for each key and shape."""
    code = frame.code
    shape, values, locals = ref_shapes.pack(arguments)
    too_deep = any(cell.depth > _MAX_CHOICE_DEPTH for place in arguments for cell in place)
    if too_deep or len(frame.program.requests) > _MAX_FUNCTIONS:
        frame.refuse(REF_NOT_TRACEABLE, form="passing a ref that can point at so many variables")
    callee = _request(frame.program, key, name, shape, result_types, build, frame.user_span, is_late)
    results: Values = [*code.call(callee, [*values, *map(code.read, locals)])]
    for local, value in zip(locals, results[len(result_types) :], strict=True):
        code.write(local, value)
    return results[: len(result_types)]


def helper(
    frame: Frame,
    name: str,
    arguments: Sequence[tuple[Value, UdonType]],
    result_type: UdonType,
    build: Callable[..., Value],
    *,
    is_late: bool = False,
) -> Value:
    """Calls the function of this name, which `build(frame, *parameters)` makes by returning its result."""

    def body(inner: Frame, places: list[Place]) -> None:
        inner.leave([build(inner, *cells.load(inner.code, places[0]))])

    place = tuple(cells.ValueCell(value, type) for value, type in arguments)
    return invoke(frame, name, name, [place], [result_type], body, is_late=is_late)[0]


def build_all(program: Program) -> None:
    """Builds what has been requested and all that it requests. Late functions are rebuilt until they settle."""
    built_for: dict[Request, tuple[int, ...]] = {}
    while True:
        while program.pending:
            _build(program, program.pending.popleft())
        knowledge = len(program.made.instantiated), len(program.made.generalised), len(program.imported)
        stale = [item for item in program.requests.values() if item.is_late and built_for.get(item) != knowledge]
        if not stale:
            return
        built_for.update(dict.fromkeys(stale, knowledge))
        program.pending.extend(stale)


def called_functions(roots: Sequence[Function]) -> list[Function]:
    """The roots and all that they call, in the order found."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for function in found:
        for instr in function.instructions():
            if isinstance(instr.target, Function) and instr.target not in seen:
                seen.add(instr.target)
                found.append(instr.target)
    return found


def _request(
    program: Program,
    key: Hashable,
    name: str,
    shape: Shape,
    result_types: Sequence[UdonType],
    build: Build,
    blame: Span,
    is_late: bool,
) -> Function:
    found = program.requests.get((key, shape))
    if found is None:
        function = Function(name, (*result_types, *(local.type for local in shape.locals)))
        found = program.requests[key, shape] = Request(function, shape, build, blame, is_late)
        if not is_late:
            program.pending.append(found)
    return found.function


def _build(program: Program, request: Request) -> None:
    function, shape = request.function, request.shape
    function.blocks = []
    code = Builder(function)
    frame = Frame(program, code, request.blame, request.blame, function.name)
    frame.move_to(request.blame)
    values = [code.parameter(hole.type) for hole in shape.values]
    frame.returned_locals = [Local(hole.type) for hole in shape.locals]
    for local in frame.returned_locals:
        code.write(local, code.parameter(local.type))
    request.build(frame, ref_shapes.unpack(shape, values, frame.returned_locals))
    code.finish()
