"""One extern: its operands, and the Python that stands in for it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, cached_property
from math import inf
from typing import Any, Final, NamedTuple

from tsukimi_runtime.externs.faults import INLINE_FAULTS, null_argument, null_reference
from tsukimi_runtime.externs.types import is_value_type
from tsukimi_runtime.integer_ranges import INTEGER_RANGES

Function = Callable[..., Any]

# The names that inline code may use.
INLINE_SCOPE: Final[dict[str, Any]] = {"new_struct": tuple.__new__, "INLINE_FAULTS": INLINE_FAULTS}
# Inline code for an array's element. Python would count a negative index from the end.
ELEMENT: Final = f"{{0}}.items[{{1}} if {{1}} >= 0 else {1 << 31}]"

_WRAP: Final = "wrap "
_ONE_DIGIT: Final = (1 << 30) - 1  # CPython has a fast path for comparing ints up to this size.


class Mode(Enum):
    IN = "IN"
    OUT = "OUT"
    IN_OUT = "IN_OUT"


class Operand(NamedTuple):
    type: str
    mode: Mode


class Signature(NamedTuple):
    owner: str
    name: str
    parameters: tuple[str, ...]  # A `ref` or `out` parameter keeps its "Ref" suffix.
    result: str | None


def parse_signature(signature: str) -> Signature:
    owner, _, member = signature.partition(".__")
    name, *parts = member.split("__")
    is_field_setter = name.startswith("set_") and len(parts) == 1
    result = parts.pop() if parts and not is_field_setter else "SystemVoid"
    parameters: list[str] = []
    for piece in filter(None, "_".join(parts).split("_")):
        # The separator also occurs inside names such as VRC_Pickup and TMP_Text.
        if parameters and parameters[-1].endswith(("VRC", "TMP")):
            parameters[-1] += "_" + piece
        else:
            parameters.append(piece)
    return Signature(owner, name, tuple(parameters), None if result == "SystemVoid" else result)


@dataclass(frozen=True, eq=False)
class ExternImpl:
    """An extern's operands in push order, and a body that maps the inputs to None, one output or a tuple of them.

    The body is a function, or a template of inline code over `{0}`, `{1}`...: either an expression, or statements
    that assign the result to `{r}` after their last read of an input and may use locals that start with "_". A template
    is at its fastest on structs if it only indexes them, as in `{0}[2]`, and ends in `new_struct(Class, items)`.

    "wrap " before an expression keeps the low bits that fit the result's type. It also promises that those depend
    only on the same bits of the inputs, so translated code can wrap once after a chain of such operations.
    """

    signature: str
    operands: tuple[Operand, ...]
    body: Function | str
    is_instance: bool = False
    exact: bool = False  # The result is the same on every machine, so the compiler may fold the call.
    needs_world: bool = False  # The body takes the running Machine before its inputs, and may run other events.
    rewrites_receiver: bool = False  # The SDK's getter of a struct's field stores `this` again, after the result.

    @classmethod
    def of(cls, signature: str, body: Function, *, is_instance: bool, needs_world: bool = False) -> "ExternImpl":
        """Takes the operands from a regular signature."""
        owner, _, parameters, result = parse_signature(signature)
        operands = [Operand(owner, Mode.IN)] if is_instance else []
        for parameter in parameters:
            mode = Mode.IN_OUT if parameter.endswith("Ref") else Mode.IN
            operands.append(Operand(parameter.removesuffix("Ref"), mode))
        operands += [Operand(result, Mode.OUT)] if result else []
        return cls(signature, tuple(operands), body, is_instance, needs_world=needs_world)

    def with_receiver(self, signature: str, receiver: str) -> "ExternImpl":
        """The same member as listed under a derived type."""
        first = (Operand(receiver, self.operands[0].mode),) if self.is_instance else ()
        return replace(self, signature=signature, operands=first + self.operands[len(first) :])

    @cached_property
    def inputs(self) -> tuple[tuple[int, str], ...]:
        """The position and type of each operand that is read."""
        return tuple((i, type) for i, (type, mode) in enumerate(self.operands) if mode is not Mode.OUT)

    @cached_property
    def outputs(self) -> tuple[tuple[int, str], ...]:
        return tuple((i, type) for i, (type, mode) in enumerate(self.operands) if mode is not Mode.IN)

    @cached_property
    def writes(self) -> tuple[tuple[int, str], ...]:
        return (*self.outputs, (0, self.operands[0].type)) if self.rewrites_receiver else self.outputs

    @cached_property
    def template(self) -> str | None:
        """The body if it is inline code, less any "wrap "."""
        return self.body.removeprefix(_WRAP) if isinstance(self.body, str) else None

    @cached_property
    def wraps_to(self) -> str | None:
        return self.outputs[0][1] if isinstance(self.body, str) and self.body.startswith(_WRAP) else None

    @cached_property
    def simple_types(self) -> tuple[str, ...] | None:
        """The operands' types, if the extern needs no world and writes nothing but a result."""
        modes = [mode for _, mode in self.operands]
        if self.needs_world or self.rewrites_receiver or Mode.IN_OUT in modes or Mode.OUT in modes[:-1]:
            return None
        return tuple(type for type, _ in self.operands)

    @cached_property
    def call(self) -> Function:
        """The body as a function that raises Fault where .NET throws."""
        if isinstance(self.body, str):
            return _compile_template(self.body.removeprefix(_WRAP), len(self.inputs), bool(self.outputs), self.wraps_to)
        if all(is_value_type(type) for _, type in self.inputs):
            return self.body
        return _guard_nulls(self.body, int(self.needs_world) if self.is_instance else None)


def expand_template(template: str, inputs: list[str], result: str | None) -> list[str]:
    """The lines of inline code for the given variables."""
    if result and "{r}" not in template:
        template = "{r} = " + template
    return template.format(*inputs, r=result).split("\n")


def wrapping_statement(variable: str, udon_type: str, lowest: float = -inf, highest: float = inf) -> str:
    """Inline code that wraps an integer, known to lie from `lowest` to `highest`, into its type."""
    low, high = INTEGER_RANGES[udon_type]
    if low == 0:
        return f"{variable} &= {high}"
    tests = [f"{variable} > {_ONE_DIGIT}"] * (highest > high) + [f"{variable} < -{_ONE_DIGIT}"] * (lowest < low)
    return f"if {' or '.join(tests)}: {variable} = ({variable} + {-low} & {high - low}) - {-low}"


@cache
def _compile_template(template: str, input_count: int, has_result: bool, wraps_to: str | None) -> Function:
    names = [f"a{i}" for i in range(input_count)]
    lines = [
        f"def call({', '.join(names)}):",
        " try:",
        *("  " + line for line in expand_template(template, names, "r" if has_result else None)),
        " except (AttributeError, IndexError, ZeroDivisionError) as error:",
        "  raise INLINE_FAULTS[type(error)]() from None",
        " " + wrapping_statement("r", wraps_to) if wraps_to else "",
        " return r" if has_result else "",
    ]
    made: dict[str, Function] = {}
    exec("\n".join(lines), INLINE_SCOPE, made)
    return made["call"]


def _guard_nulls(body: Function, receiver: int | None) -> Function:
    """Spares each body its null checks: one that trips over a null argument throws as .NET's would."""

    def call(*inputs: Any) -> Any:
        if receiver is not None and inputs[receiver] is None:
            raise null_reference()
        try:
            return body(*inputs)
        except (AttributeError, TypeError):
            if any(value is None for value in inputs):
                raise null_argument() from None
            raise

    return call
