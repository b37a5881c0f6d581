"""Which methods are tests, what their attributes say, and which code only they reach."""

from collections.abc import Callable, Collection, Iterable
from typing import Final

from tsukimi.semantics.behaviour import Behaviour, Test
from tsukimi.semantics.checks.arguments import constant_argument
from tsukimi.semantics.checks.events import received_event
from tsukimi.semantics.declarations.known_attributes import Attribute, attributes
from tsukimi.semantics.declarations.overriding import implementation
from tsukimi.semantics.member_facts import default_constructor
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import (
    Access,
    Member,
    Method,
    MethodKind,
    MethodRef,
    NamedType,
    Origin,
    RefKind,
    Special,
    TypeDefinition,
    TypeKind,
)
from tsukimi.semantics.type_facts import is_abstract
from tsukimi.slotted import replace
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules.behaviours import BAD_ATTRIBUTE_ARGUMENT
from tsukimi_diagnostics.rules.testing import BAD_TEST

MIMIC: Final = "Tsukimi.Mimic"
_HOST: Final = "Tsukimi.Internal.TestHost"
_TEST: Final = "TsukimiTest"
_LIMIT: Final = "CostLimit"
# Each attribute's parameters, with the least value of each.
_PARAMETERS: Final = {_TEST: {"maxSteps": 1, "seeds": 1}, _LIMIT: {"steps": 0, "externs": 0}}


def is_test(member: Member) -> bool:
    return isinstance(member, Method) and _TEST in attributes(member)


def is_mimic(method: Method) -> bool:
    return method.owner.name == "Mimic" and method.owner.full_name == MIMIC


def declared_tests(model: SemanticModel, owner: NamedType, bag: DiagnosticBag) -> list[Test]:
    tests = []
    for method in _marked_methods(owner.definition):
        marks = attributes(method)
        max_steps, seeds = _arguments(model, marks, _TEST, bag)
        step_limit, extern_limit = _arguments(model, marks, _LIMIT, bag)
        if reason := _objection(model, method, marks):
            bag.report(BAD_TEST, method.span or next(iter(marks.values())).span, name=method.name, reason=reason)
        else:
            tests.append(Test(MethodRef(method, owner), max_steps, seeds, step_limit, extern_limit))
    return tests


def tests_run_on(model: SemanticModel, behaviour: NamedType, bag: DiagnosticBag) -> tuple[Test, ...]:
    """Its own, after those of its abstract bases, which have no program to run them."""
    owners = [behaviour]
    while (base := owners[0].base) and base.definition.origin is Origin.USER and is_abstract(base.definition):
        owners.insert(0, base)
    tests = [test for owner in owners for test in declared_tests(model, owner, bag)]
    return tuple({implementation(test.target, behaviour).method: test for test in tests}.values())


def host_for(model: SemanticModel, guest: NamedType, bag: DiagnosticBag) -> Behaviour:
    host, tests = model.table.bundled_type(_HOST), tuple(declared_tests(model, guest, bag))
    return Behaviour(host, fields=(), entries=(), sync_mode="Any", update_order=0, tests=tests, guest=guest)


def roots_of(behaviour: Behaviour) -> list[MethodRef]:
    """What the runner starts."""
    targets = [test.target for test in behaviour.tests]
    needs_instance = behaviour.guest and not all(target.method.is_static for target in targets)
    constructor = behaviour.guest and default_constructor(behaviour.guest)
    return [*targets, constructor] if needs_instance and constructor else targets


def with_mimic_needs(behaviour: Behaviour, mimic_calls: Collection[MethodRef]) -> Behaviour:
    """Adds what the runner needs to carry out these calls."""
    types = (type for call in mimic_calls if call.method.name == "Add" for type in call.type_arguments)
    added = [type for type in types if isinstance(type, NamedType) and type.definition.origin is Origin.USER]
    fields = behaviour.fields
    if any(call.method.name in ("Become", "Leave") for call in mimic_calls):
        # The optimiser takes an own array to stay in its field, but these calls put another client's there.
        fields = tuple(replace(stored, concealed=False) for stored in fields)
    return replace(behaviour, fields=fields, added=tuple(added))


def has_tests(definition: TypeDefinition) -> bool:
    return bool(_marked_methods(definition))


def only_for_tests(members: list[Member], callees: Callable[[Member], Iterable[Member]]) -> set[Member]:
    """The tests among a class's members, and the private methods that nothing else leads to."""

    def closure(roots: Iterable[Member]) -> set[Member]:
        found = list(roots)
        seen = set(found)
        for member in found:
            fresh = {callee for callee in callees(member) if callee in private} - seen
            seen |= fresh
            found += fresh
        return seen

    private = {member for member in members if isinstance(member, Method) and member.access is Access.PRIVATE}
    private -= {method for method in private if received_event(method.owner.source.table, method)}
    tested = closure(filter(is_test, members))
    return tested - closure(member for member in members if member not in tested)


def _marked_methods(definition: TypeDefinition) -> list[Method]:
    """Nearly every type has none, which its text shows without a look at any signature."""
    names = [name.encode() for name in _PARAMETERS]
    if not any(name in part.scope.file.data for part in definition.declarations for name in names):
        return []
    methods = (member for member in definition.source.all_members() if isinstance(member, Method))
    return [method for method in methods if attributes(method).keys() & _PARAMETERS]


def _arguments(model: SemanticModel, marks: dict[str, Attribute], name: str, bag: DiagnosticBag) -> list[int | None]:
    parameters, attribute = _PARAMETERS[name], marks.get(name)
    values: list[int | None] = []
    for position, (parameter, least) in enumerate(parameters.items()):
        literal = attribute and constant_argument(model, attribute, position, parameter)
        values.append(literal.value if literal and type(literal.value) is int and literal.value >= least else None)
    if attribute and len(attribute.arguments) != len(values) - values.count(None):
        expected = " or ".join(f"an integer constant from {least} up for `{key}`" for key, least in parameters.items())
        bag.report(BAD_ATTRIBUTE_ARGUMENT, attribute.span, name=name, expected=expected)
    return values


def _objection(model: SemanticModel, method: Method, marks: dict[str, Attribute]) -> str | None:
    owner = method.owner
    if _TEST not in marks:
        return "it has [CostLimit] without [TsukimiTest]"
    if method.kind is not MethodKind.ORDINARY or (owner.type.is_behaviour and model.table.event(method.name)):
        return "it is an event, an accessor, an operator or a constructor"
    if method.type.special is not Special.VOID:
        return "it returns a value"
    if method.type_parameters or (owner.type_parameters and not owner.type.is_behaviour):
        return "it is generic"
    takes = [(parameter.type.special, parameter.ref) for parameter in method.parameters]
    if marks[_TEST].argument(1, "seeds"):
        if takes != [(Special.INT32, RefKind.VALUE)]:
            return "it has seeds, but does not take one int"
    elif takes:
        return "it has parameters, but no seeds"
    if method.is_static or owner.type.is_behaviour or owner.kind is TypeKind.STRUCT:
        return None
    can_be_made = owner.kind is TypeKind.CLASS and not is_abstract(owner) and default_constructor(owner.type)
    return None if can_be_made else f"`new {owner.name}()` is not possible"
