"""The table of externs, and the notation that fills it.

    STRING = Owner("SystemString", exact=True)

    @STRING.define("string Substring(this, int)", "string Substring(this, int, int)")
    def substring(text, start, length=None): ...

A declaration is C# without parameter names. `Self` is the owner, and a constructor is `Self ctor(...)`. `ref` marks
a parameter that is read and written, `out` one that is only written. Where a signature does not name an operand's real
type, `written:real` gives both: `T:object`, `this:Component`, and `:Type` for an operand that it omits.
Declarations are parsed only when a member of their name is looked up, which keeps imports quick.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Final, TypeVar

from tsukimi_runtime.externs.loading import load
from tsukimi_runtime.externs.model import INLINE_SCOPE, ExternImpl, Function, Mode, Operand
from tsukimi_runtime.externs.types import OBJECT, ancestors, element_type, find_type, is_value_type, udon_name
from tsukimi_runtime.values import Box

F = TypeVar("F", bound=Function)
Family = Callable[[str], ExternImpl | None]

# How a signature spells the types that mention a generic method's type parameter.
TYPE_PARAMETERS: Final = frozenset({"T", "TArray", "ListT", "IEnumerableT"})

_MODES: Final = {"": Mode.IN, "ref": Mode.IN_OUT, "out": Mode.OUT}
_MEMBERS: Final[dict[tuple[str, str], list[Callable[[], ExternImpl]]]] = defaultdict(list)
_FAMILIES: Final[list[Family]] = []


@dataclass(frozen=True, slots=True)
class Owner:
    """Defines externs of one type. `exact` and `world` apply to all of them: see `ExternImpl`."""

    name: str
    namespace: str = "System"  # Of the type names that are not written in full.
    exact: bool = False
    world: bool = False

    @property
    def inexact(self) -> "Owner":
        return replace(self, exact=False)

    @property
    def in_world(self) -> "Owner":
        return replace(self, exact=False, world=True)

    def define(self, *declarations: str) -> Callable[[F], F]:
        def register(function: F) -> F:
            for declaration in declarations:
                self.add(declaration, function)
            return function

        return register

    def add(self, declaration: str, body: Function | str) -> None:
        name = declaration[declaration.index(" ") + 1 : declaration.index("(")]
        _MEMBERS[self.name, name].append(partial(self.parse, declaration, body))

    def constant(self, type: str, name: str, value: Any) -> None:
        self.add(f"{type} get_{name}()", lambda: value)

    def field(self, type: str, name: str, get: Function | str, set: Function | str | None = None) -> None:
        """An instance field, as opposed to a property. A struct's `set` returns the changed struct."""
        is_struct = is_value_type(self.name)

        def getter() -> ExternImpl:
            return replace(self.parse(f"{type} get_{name}(this)", get), rewrites_receiver=is_struct)

        def setter(body: Function | str) -> ExternImpl:
            found = self.parse(f"void set_{name}({'ref this' if is_struct else 'this'}, {type})", body)
            return replace(found, signature=found.signature.removesuffix("__SystemVoid"))

        _MEMBERS[self.name, "get_" + name].append(getter)
        if set is not None:
            _MEMBERS[self.name, "set_" + name].append(partial(setter, set))

    def parse(self, declaration: str, body: Function | str) -> ExternImpl:
        head, _, parameters = declaration.removesuffix(")").partition("(")
        result, name = head.split()
        operands: list[Operand] = []
        listed: list[str] = []
        is_instance = False
        for parameter in filter(None, parameters.split(", ")):
            modifier, _, type = parameter.rpartition(" ")
            written, real = self._types(type)
            operands.append(Operand(real, _MODES[modifier]))
            if type.partition(":")[0] == "this":
                is_instance = True
            elif written:
                listed.append(written + ("Ref" if modifier else ""))
        written, real = self._types(result)
        if result != "void":
            operands.append(Operand(real, Mode.OUT))
        parts = [f"{self.name}.", name, *(["_".join(listed)] if listed or name == "ctor" else []), written]
        return ExternImpl("__".join(parts), tuple(operands), body, is_instance, self.exact, self.world)

    def _types(self, type: str) -> tuple[str, str]:
        written, _, real = type.partition(":")
        return self._name(written), self._name(real or written)

    def _name(self, written: str) -> str:
        if not written or written in TYPE_PARAMETERS:
            return written
        return udon_name(self.name if written == "this" else written.replace("Self", self.name), self.namespace)


def share_inline(**names: Any) -> None:
    """Makes names available to inline code."""
    INLINE_SCOPE.update(names)


def family(resolve: Family) -> Family:
    """Registers a function that is asked for each signature that has no definition of its own."""
    _FAMILIES.append(resolve)
    return resolve


def defined_externs() -> Iterator[ExternImpl]:
    """Every definition of the modules that are loaded."""
    return (make() for makers in list(_MEMBERS.values()) for make in makers)


def is_defined(udon_type: str, name: str) -> bool:
    """Whether the type has, or inherits, a definition of a method or a property of this name."""
    for owner in ancestors(udon_type):
        load(owner)
        if _MEMBERS.get((owner, name)) or _MEMBERS.get((owner, f"get_{name}")):
            return True
    return False


@cache
def find_declared(owner: str, member: str) -> ExternImpl | None:
    """The type's own definition of a member, which is given as in a signature: "ToString__SystemString"."""
    load("SystemArray" if element_type(owner) else owner)
    signature = f"{owner}.__{member}"
    candidates = (make() for make in _MEMBERS.get((owner, member.partition("__")[0]), ()))
    return next((found for found in candidates if found.signature == signature), None)


@cache
def find_extern(signature: str) -> ExternImpl | None:
    """The type's own definition, else an inherited one, else a family's."""
    owner, _, member = signature.partition(".__")
    if not owner or not member:
        return None
    for base in ancestors(owner):
        if found := find_declared(base, member):
            if base == owner:
                return found
            if base != OBJECT or (found.is_instance and find_type(owner)):
                return _inherit(found, signature, owner)
    return next(filter(None, (resolve(signature) for resolve in _FAMILIES)), None)


def _inherit(found: ExternImpl, signature: str, owner: str) -> ExternImpl:
    inherited = found.with_receiver(signature, owner)
    if not is_value_type(owner):
        return inherited
    return replace(inherited, body=lambda value, *others: found.call(Box(owner, value), *others))
