"""Calling a method that has a body, and lowering that body."""

from collections.abc import Sequence

from tsukimi.ir.model import Instr, Temp
from tsukimi.lowering import externs, functions
from tsukimi.lowering.behaviours import remote
from tsukimi.lowering.bodies import calls, places, statements
from tsukimi.lowering.context import SELF, Frame, LocalFunction, Operand, Program, Refused, Values
from tsukimi.lowering.initialisers import statics
from tsukimi.lowering.objects import conversions, tags
from tsukimi.lowering.representation import cells
from tsukimi.lowering.representation.cells import Place
from tsukimi.lowering.representation.ref_shapes import Pointer
from tsukimi.lowering.representation.type_kinds import is_plain_class
from tsukimi.semantics.declarations import has_body, same_type
from tsukimi.semantics.flow.captures import captured_variables
from tsukimi.semantics.member_facts import methods_named
from tsukimi.semantics.symbols import (
    Member,
    Method,
    MethodKind,
    MethodRef,
    Origin,
    RefKind,
    Substitution,
    Type,
    Variable,
)
from tsukimi.semantics.tree import Body
from tsukimi.semantics.type_facts import is_api, is_behaviour
from tsukimi.semantics.walk import local_functions
from tsukimi_diagnostics.model import Severity
from tsukimi_diagnostics.rules.lowering import REF_NOT_TRACEABLE
from tsukimi_diagnostics.rules.unsupported import UNSUPPORTED_FORM


class _Callee:
    """A method with its type arguments, and the places that it is given: `this`, arguments, then captures."""

    def __init__(self, frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> None:
        method = self.method = target.method
        self.owner = target.owner
        self.substitution = _substitution(frame, target)
        self.name = f"{target.owner.definition.name}.{method.name}"
        self.result = method.type.substitute(self.substitution)
        self.local = _local_function(frame, method) if method.kind is MethodKind.LOCAL_FUNCTION else None
        self.captures: tuple[Variable, ...] = self.local.captures if self.local else ()
        this = frame.this if self.local else receiver and _this(frame, target, receiver)
        self.has_this = bool(this)
        self.places = [this] if this else []
        self.places += argument_places(frame, method, self.substitution, arguments)
        for variable in self.captures:
            captured = frame.variable(variable)
            assert isinstance(captured, tuple)
            self.places.append(captured)

    def lower_body(self, frame: Frame, given: list[Place]) -> None:
        body = self.local.body if self.local else _checked_body(frame, self.method)
        enter(frame, body, self.substitution, self.method)
        frame.owner = self.owner
        statics.trigger_constructor(frame, self.owner)
        rest = iter(given)
        if self.has_this:
            this = next(rest)
            frame.this = cells.writable(frame.code, this) if self.owner.is_value_type else this
        by_reference = []
        for parameter in self.method.parameters:
            if parameter.ref is RefKind.VALUE:
                frame.assign(parameter, cells.load(frame.code, next(rest)))
            else:
                frame.variables[parameter] = place = cells.writable(frame.code, next(rest))
                by_reference.append((parameter, place))
        frame.variables.update(zip(self.captures, rest, strict=True))
        for parameter, place in by_reference:
            places.bind_ref(frame, parameter, place)
        statements.lower(frame, body.block)


def call(frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand]) -> Values:
    callee = _Callee(frame, target, receiver, arguments)
    result_types = frame.layouts.types(callee.result)

    def build(inner: Frame, given: list[Place]) -> None:
        callee.lower_body(inner, given)
        inner.leave(inner.layouts.zero(callee.result))

    check = _check_receiver(frame, receiver)
    key = (target.method, *callee.substitution.values())
    results = functions.invoke(frame, key, callee.name, callee.places, result_types, build)
    if check:
        frame.program.null_checks.append((check, frame.code.block.instrs[-1]))
    return results


def call_library(frame: Frame, owner: str, name: str, arguments: Sequence[Operand], *type_arguments: Type) -> Values:
    """Calls a static method of the library, which must be the only one of its name with so many parameters."""
    type = frame.table.find_type(owner)
    assert type
    (method,) = [each for each in methods_named(type, name) if len(each.parameters) == len(arguments)]
    return call(frame, MethodRef(method, type, type_arguments), None, arguments)


def argument_places(
    frame: Frame, method: Method, substitution: Substitution, arguments: Sequence[Operand]
) -> list[Place]:
    given = []
    for parameter, argument in zip(method.parameters, arguments, strict=True):
        type = parameter.type.substitute(substitution)
        is_variable = parameter.ref is not RefKind.VALUE and same_type(argument.type, type)
        given.append(argument.place if is_variable else conversions.converted(frame, argument, type).place)
    return given


def inline_ref_return(
    frame: Frame, target: MethodRef, receiver: Operand | None, arguments: Sequence[Operand], *, through_base: bool
) -> Place:
    """Only the callee knows the shape of the place that it returns, so its body is lowered inside the caller."""
    exact = calls.exact_method(frame, target, receiver, through_base=through_base) if receiver else target
    if not exact or (is_api(exact.owner) and not has_body(exact.method)):
        frame.refuse(REF_NOT_TRACEABLE, form="returning a ref from a virtual method or another behaviour")
    if exact.method in frame.inlining:
        frame.refuse(REF_NOT_TRACEABLE, form="returning a ref through recursion")
    code = frame.code
    callee = _Callee(frame, exact, receiver, arguments)
    _check_receiver(frame, receiver)
    inner = Frame(frame.program, code, frame.span, frame.user_span, callee.name)
    inner.inlining = (*frame.inlining, exact.method)
    pointer, after = inner.ref_return = Pointer(frame.layouts.types(callee.result)), code.new_block()
    position = code.position
    callee.lower_body(inner, callee.places)
    code.unreachable()
    code.enter(after)
    code.position = position
    return pointer.target(code)


def enter(frame: Frame, body: Body, substitution: Substitution, member: Member) -> None:
    frame.body = body
    frame.substitution = substitution
    frame.in_library = member.owner.origin is not Origin.USER
    frame.move_to(body.block.span)


def require_no_errors(program: Program, member: Member) -> None:
    """Dispatch and implicit calls can reach code that the checks did not."""
    syntax = []
    if (declaration := member.declaration) and (tree := program.table.trees_by_file.get(declaration.scope.file)):
        syntax = tree.syntax_errors_for(declaration.node)
    for diagnostic in (*syntax, *program.checker.diagnostics(member)):
        if diagnostic.severity is Severity.ERROR:
            raise Refused(diagnostic)


def _checked_body(frame: Frame, method: Method) -> Body:
    require_no_errors(frame.program, method)
    body = frame.program.model.body(method)
    if body is None:
        frame.refuse(UNSUPPORTED_FORM, form=f"calling '{method.name}', which has no body,", instead="give it a body")
    return body


def _substitution(frame: Frame, target: MethodRef) -> Substitution:
    """A local function also has the type arguments of the methods that it is in."""
    substitution = dict(target.substitution)
    method = target.method
    while method.enclosing:
        method = method.enclosing
        substitution.update((parameter, frame.resolve(parameter)) for parameter in method.type_parameters)
    return substitution


def _local_function(frame: Frame, method: Method) -> LocalFunction:
    known = frame.program.local_functions
    if method not in known:
        assert frame.body
        captures = captured_variables(frame.body)
        known.update((body.method, LocalFunction(body, captures[body.method])) for body in local_functions(frame.body))
    return known[method]


def _this(frame: Frame, target: MethodRef, receiver: Operand) -> Place | None:
    """None for this behaviour, which a method of its own needs no parameter to find."""
    owner = target.owner
    if is_behaviour(owner) and not is_api(owner):
        if frame.load(receiver)[0] is SELF:
            return None
        if not target.method.type_parameters:
            remote.refuse_borrowing(frame, "`base`", "call a method that is not generic, and use `base` there")
    return receiver.place if owner.is_value_type else conversions.converted(frame, receiver, owner).place


def _check_receiver(frame: Frame, receiver: Operand | None) -> Instr | None:
    """A call on null halts even if the method never looks at `this`. Returns the check, if one is needed."""
    if not receiver or not is_plain_class(receiver.type) or receiver.place == frame.this:
        return None
    (instance,) = frame.load(receiver)
    if isinstance(instance, Temp) and instance.source and instance.source.target is externs.CLONE_ARRAY:
        return None
    tag = tags.read(frame, instance)
    assert isinstance(tag, Temp)
    return tag.source
