"""Makes a machine's initial values. Each machine gets arrays and objects of its own, shared as the program's are."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tsukimi_runtime.externs import ExternImpl, Fault, is_value_type, zero_value
from tsukimi_runtime.externs.types import box, is_assignable, unbox
from tsukimi_runtime.manifest import fits_slot
from tsukimi_runtime.program import Slot
from tsukimi_runtime.values import THIS, Array, Box, Recipe, This
from tsukimi_runtime.vm.halts import LoadError


class Layout:
    """What is the same in every machine that runs one program, so that making one costs little for each slot."""

    def __init__(self, slots: list[Slot]) -> None:
        self.addresses = {slot.name: address for address, slot in enumerate(slots) if slot.name is not None}
        self.types = {address: slot.type for address, slot in enumerate(slots)}
        self.values = [zero_value(slot.type) if slot.value is None else slot.value for slot in slots]
        # The slots whose values each machine must make for itself.
        self.own = [
            address for address, slot in enumerate(slots) if isinstance(slot.value, This | Array | Box | Recipe)
        ]


@dataclass(slots=True)
class Initialiser:
    machine: Any
    find_extern: Callable[[str], ExternImpl | None]
    resolve_this: Callable[[str], Any]
    _made: dict[Array | Box | Recipe, Any] = field(default_factory=dict)
    # Copies whose items are still the program's. Filling them in turn spares a long chain of objects the recursion.
    _unfilled: list[Array] = field(default_factory=list)

    def initial_value(self, slot: Slot) -> Any:
        if slot.value is THIS:
            if (resolved := self.resolve_this(slot.type)) is None:
                raise LoadError(f"'{slot.name}' cannot start as 'this', because its type is {slot.type}")
            return resolved
        try:
            return self._make_whole(slot.value, slot.type)
        except (Fault, RecursionError) as error:
            raise LoadError(f"the initial value of '{slot.name}' cannot be made: {error}") from None

    def _make_whole(self, value: Any, wanted: str) -> Any:
        made = self._make(value, wanted)
        while self._unfilled:
            array = self._unfilled.pop()
            array.items[:] = [self._make(item, array.element_type) for item in array.items]
        return made

    def _make(self, value: Any, wanted: str) -> Any:
        if value is None:
            return zero_value(wanted)
        if not isinstance(value, Array | Box | Recipe):
            return value
        if value not in self._made:
            self._copy(value)
        made = self._made[value]
        return box(made, value.udon_type) if isinstance(value, Recipe) and not is_value_type(wanted) else made

    def _copy(self, value: Array | Box | Recipe) -> None:
        if isinstance(value, Array):
            copy = self._made[value] = Array(value.element_type, value.items[:])
            if {Array, Box, Recipe}.intersection(map(type, value.items)):
                self._unfilled.append(copy)
        elif isinstance(value, Box):
            self._made[value] = Box(value.udon_type, unbox(self._make(value.value, value.udon_type)))
        else:
            first, *others = value.steps
            maker = self._find(first.signature, first.arguments)
            made, wanted = "".join(type for _, type in maker.outputs), value.udon_type
            if len(maker.outputs) != 1 or not (is_assignable(made, wanted) or is_assignable(wanted, made)):
                raise LoadError(f"an initial value needs a {wanted}, which '{first.signature}' does not give")
            self._made[value] = self._call(maker, first.arguments)
            for signature, arguments in others:
                self._call(self._find(signature, (value, *arguments)), (value, *arguments))

    def _find(self, signature: str, arguments: tuple[Any, ...]) -> ExternImpl:
        extern = self.find_extern(signature)
        if extern is None:
            raise LoadError(f"an initial value needs '{signature}', which is not simulated")
        types = [type for _, type in extern.inputs]
        if len(types) != len(arguments) or not all(map(fits_slot, arguments, types)):
            raise LoadError(f"an initial value gives '{signature}' arguments that it does not take")
        return extern

    def _call(self, extern: ExternImpl, arguments: tuple[Any, ...]) -> Any:
        pairs = zip(arguments, extern.inputs, strict=True)
        inputs = [self._make_whole(argument, type) for argument, (_, type) in pairs]
        return extern.call(self.machine, *inputs) if extern.needs_world else extern.call(*inputs)
