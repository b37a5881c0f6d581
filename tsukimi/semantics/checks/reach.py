"""Everything that a behaviour's entry points and field initialisers lead to, with its generics instantiated.

A virtual call leads to the override in each class that the reached code creates. A call on another behaviour leads
nowhere: it needs only that member's signature, since the body belongs to another program. A generic
method is the exception, as each caller compiles a copy.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from tsukimi.semantics.checks.limits import GenericBudget, Storage
from tsukimi.semantics.checks.members import MemberChecks
from tsukimi.semantics.checks.tests import is_mimic
from tsukimi.semantics.checks.uses import CallUse, Dispatch, Uses
from tsukimi.semantics.declarations.hierarchy import converts_by_inheritance
from tsukimi.semantics.declarations.overriding import implementation
from tsukimi.semantics.declarations.parts import has_body
from tsukimi.semantics.member_facts import (
    OBJECT_METHODS,
    VIRTUAL_MODIFIERS,
    default_constructor,
    instance_fields,
    methods_named,
    parts_of,
)
from tsukimi.semantics.symbols import (
    Field,
    Member,
    Method,
    MethodKind,
    MethodRef,
    NamedType,
    NullableType,
    Origin,
    Substitution,
    Type,
    TypeDefinition,
    TypeKind,
    TypeParameter,
)
from tsukimi.semantics.type_facts import components, is_flattened, own_lineage
from tsukimi.syntax.source import Span


class _Site(NamedTuple):
    span: Span  # Always in the user's code, so that a limit is reported where it can be mended.
    counts: bool  # Whether generics met here count towards the limit. Those inside the library do not.


class Reach:
    """Call `explore`, then read the public fields. A dict whose values are None is a set that keeps its order."""

    def __init__(self, checks: MemberChecks, behaviour: NamedType) -> None:
        self.members: dict[Member, None] = {}  # Those whose code runs in this program.
        self.signatures: dict[Member, None] = {}  # Those that it names, whether or not it has their code.
        self.definitions: dict[TypeDefinition, None] = {}  # Types that are laid out here: not other behaviours.
        self.storage: list[Storage] = []
        self.mimic_calls: dict[MethodRef, None] = {}
        self.uses_struct = False
        self.is_doubtful = False
        self._checks = checks
        self._table = checks.table
        self._behaviour = behaviour
        self._budget = GenericBudget()
        self._pending: deque[tuple[Uses, Substitution, _Site]] = deque()
        self._entered: set[tuple[Member, tuple[Type, ...]]] = set()
        self._mentioned: set[tuple[Type, bool]] = set()
        self._objects: dict[NamedType, None] = {}  # The types that a virtual call may find as its receiver.
        self._virtual_calls: dict[MethodRef, None] = {}

    def explore(self, entries: Iterable[MethodRef], span: Span) -> None:
        """Raises `RunawayGenerics` when a limit is passed, which is also what ends a generic that never stops."""
        site = _Site(span, counts=True)
        for owner in own_lineage(self._behaviour):
            self._mention(owner, site)
            self._initialise_statics(owner, site)
            for field in instance_fields(owner.definition):
                self._store(field, owner, _Site(field.span or span, counts=True))
        for entry in entries:
            self._enter_method(entry, site)
        while self._pending:
            self._follow(*self._pending.popleft())

    def _follow(self, uses: Uses, mapping: Substitution, caller: _Site) -> None:
        def site(span: Span) -> _Site:
            return _Site(span, counts=True) if caller.counts else caller

        self.is_doubtful |= uses.is_doubtful
        self.storage += [Storage(variable.name, variable.type.substitute(mapping)) for variable in uses.variables]
        for type, span in uses.types.items():
            if not type.special:
                self._mention(type.substitute(mapping), site(span))
        for (field, owner), span in uses.fields.items():
            self.signatures[field] = None
            if field.is_static:
                self._mention(owner.substitute(mapping), site(span))
                self._initialise_statics(owner.substitute(mapping), site(span))
                self._store(field, owner.substitute(mapping), site(span))
        for type, span in uses.objects.items():
            self._add_object(type.substitute(mapping), site(span))
        for type, span in uses.constructed.items():
            self._construct(type.substitute(mapping), site(span))
        for use, span in uses.calls.items():
            self._call(use, mapping, site(span))

    def _call(self, use: CallUse, mapping: Substitution, site: _Site) -> None:
        target = use.target.substitute(mapping) if mapping else use.target
        receiver = use.receiver and use.receiver.substitute(mapping)
        method = target.method
        if method.kind is MethodKind.LOCAL_FUNCTION:
            self._enter_method(target, site, around=mapping)
            return
        self.signatures[method] = None
        if is_mimic(method):
            self.mimic_calls[target] = None
        if receiver and receiver.is_value_type:
            if is_flattened(receiver) or isinstance(receiver, NullableType):
                self._call_on_struct(target, receiver, site)
        elif use.dispatch is Dispatch.DIRECT:
            self._enter_method(target, site)
        elif method.owner.origin is not Origin.API and target.owner.is_behaviour:
            if use.dispatch is Dispatch.THIS and converts_by_inheritance(self._behaviour, target.owner):
                self._enter_method(implementation(target, self._behaviour), site)
            elif method.type_parameters:
                self._enter_method(target, site)
        elif method.modifiers.isdisjoint(VIRTUAL_MODIFIERS):
            self._enter_method(target, site)
        elif target not in self._virtual_calls:
            self._virtual_calls[target] = None
            for type in list(self._objects):
                self._dispatch(target, type, site)

    def _call_on_struct(self, target: MethodRef, receiver: Type, site: _Site) -> None:
        if isinstance(receiver, NamedType):
            target = implementation(target, receiver)
        self._enter_method(target, site)
        if target.method.owner.origin is Origin.API:
            # The ToString and Equals that a struct inherits call those of its members.
            for part in (parts_of(receiver) or {}).values():
                self._add_object(part, site)
            self._add_object(receiver, site)

    def _dispatch(self, target: MethodRef, type: NamedType, site: _Site) -> None:
        if converts_by_inheritance(type, target.owner):
            self._enter_method(implementation(target, type), site)

    def _add_object(self, type: Type, site: _Site) -> None:
        if not isinstance(type, NamedType):
            for part in components(type):  # A tuple or a nullable hands ToString and Equals on to what it holds.
                self._add_object(part, site)
            return
        if type in self._objects or type.definition.origin is Origin.API or type.is_behaviour:
            return
        self._objects[type] = None
        for owner in own_lineage(type):
            for member in owner.definition.source.all_members():
                if isinstance(member, Field) and not member.is_static:
                    self._mention(member.type.substitute(owner.substitution), self._inside(owner.definition, site))
                elif member.name in OBJECT_METHODS and isinstance(member, Method) and "override" in member.modifiers:
                    # Concatenation and comparison call these unseen.
                    self._enter_method(MethodRef(member, owner), site)
        for target in list(self._virtual_calls):
            self._dispatch(target, type, site)

    def _construct(self, type: Type, site: _Site) -> None:
        if isinstance(type, NamedType) and (constructor := default_constructor(type)):
            self._enter_method(constructor, site)

    def _initialise_statics(self, owner: NamedType, site: _Site) -> None:
        for constructor in methods_named(owner, ".cctor"):
            self._enter(constructor, constructor, owner.substitution, site)

    def _store(self, field: Field, owner: NamedType, site: _Site) -> None:
        if self._enter(field, field, owner.substitution, site):
            type = field.type.substitute(owner.substitution)
            self.storage.append(Storage(field.written_name, type))
            self._mention(type, site)

    def _enter_method(self, target: MethodRef, site: _Site, around: Substitution | None = None) -> None:
        """`around` gives a local function the type arguments of the methods that it is in."""
        method = outermost = target.method
        if method.owner.origin is Origin.API and not has_body(method):
            return
        mapping: dict[TypeParameter, Type] = dict(target.substitution)
        while outermost.enclosing and around is not None:
            outermost = outermost.enclosing
            mapping.update((parameter, around.get(parameter, parameter)) for parameter in outermost.type_parameters)
        for type in (target.owner, *target.type_arguments):
            self._mention(type, site)
        if target.type_arguments and site.counts and method.owner.origin is not Origin.API:
            self._budget.count((method, *mapping.values()), method.name, site.span)
        if self._enter(method, outermost, mapping, site) and method.owner.origin is not Origin.API:
            self._initialise_statics(target.owner, site)

    def _enter(self, member: Member, outermost: Member, mapping: Substitution, site: _Site) -> bool:
        """Queues a member's code, and says whether it is new. `outermost` differs only for a local function."""
        key = member, tuple(mapping.values())
        if key in self._entered:
            return False
        self._entered.add(key)
        self.members[outermost] = None
        uses = self._checks.check(outermost).uses.get(member)
        if uses:
            self._pending.append((uses, mapping, self._inside(member.owner, site)))
        return True

    def _mention(self, type: Type, site: _Site) -> None:
        if (type, site.counts) in self._mentioned:
            return
        self._mentioned.add((type, site.counts))
        self.uses_struct |= is_flattened(type)
        self._budget.measure(type, site.span)
        for part in components(type):
            self._mention(part, site)
        if not isinstance(type, NamedType) or type.definition.origin is Origin.API:
            return
        definition = type.definition
        if type.arguments and site.counts:
            generic = definition
            while generic.outer and generic.outer.type_parameters == generic.type_parameters:
                generic = generic.outer  # `List<int>.Enumerator` is a part of `List<int>`, not a second combination.
            self._budget.count((generic, *type.arguments), generic.name, site.span)
        if type.is_behaviour:
            return
        self.definitions[definition] = None
        if type.base:
            self._mention(type.base, site)
        for field in instance_fields(definition):
            self.signatures[field] = None
            if definition.kind is TypeKind.STRUCT:
                self._mention(field.type.substitute(type.substitution), self._inside(definition, site))

    @staticmethod
    def _inside(definition: TypeDefinition, site: _Site) -> _Site:
        return _Site(site.span, counts=definition.origin is Origin.USER)
