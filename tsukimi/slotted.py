"""`@dataclass(eq=False, slots=True)`, for the classes that `tsukimi check` loads.

Importing `dataclasses`, and the methods that it compiles as each class is defined, add an eighth to the time that it
takes to check a small file. Here only `__init__` is compiled, and not until it is first called.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast, dataclass_transform

_Instance = TypeVar("_Instance")


class _Field:
    def __init__(self, factory: Callable[[], object] | None) -> None:
        self.factory = factory


def field(*, factory: Callable[[], object] | None = None, init: bool = True) -> Any:
    """A field that `factory` fills for each instance, or with `init=False`, one that is set later."""
    return _Field(factory if init else None)


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def slotted(written: type[_Instance]) -> type[_Instance]:
    body = {name: value for name, value in vars(written).items() if name not in ("__dict__", "__weakref__")}
    own = tuple(written.__annotations__)
    fields = (*getattr(written, "__match_args__", ()), *own)
    defaults = getattr(written, "_defaults", {}) | {name: body.pop(name) for name in own if name in body}

    def first_init(self: _Instance, /, *values: Any, **named: Any) -> None:
        made.__init__ = init = _compile_init(fields, defaults)
        init(self, *values, **named)

    body.update(__slots__=own, __match_args__=fields, _defaults=defaults, __init__=first_init)
    if written.__repr__ is object.__repr__:
        body["__repr__"] = _show
    made: Any = type(written.__name__, written.__bases__, body)
    return cast(type[_Instance], made)


@dataclass_transform(eq_default=False, kw_only_default=True, field_specifiers=(field,))
def slotted_by_keyword(written: type[_Instance]) -> type[_Instance]:
    """Lets a field without a default follow one with a default."""
    return slotted(written)


def replace(instance: _Instance, /, **changes: Any) -> _Instance:
    return type(instance)(**_values(instance) | changes)


def _compile_init(fields: tuple[str, ...], defaults: dict[str, Any]) -> Any:
    parameters, lines = ["self"], []
    for name in fields:
        default, value = defaults.get(name), name
        if isinstance(default, _Field):
            if default.factory is None:
                continue
            value = f"_{name}.factory() if {name} is _{name} else {name}"
        if name not in defaults and "=" in parameters[-1] and "*" not in parameters:
            parameters.append("*")
        parameters.append(f"{name}=_{name}" if name in defaults else name)
        lines.append(f"self.{name} = {value}")
    scope = {f"_{name}": default for name, default in defaults.items()}
    exec(f"def __init__({', '.join(parameters)}): {'; '.join(lines)}", scope)
    return scope["__init__"]


def _values(instance: Any) -> dict[str, Any]:
    return {name: getattr(instance, name) for name in instance.__match_args__ if hasattr(instance, name)}


def _show(instance: object) -> str:
    """One level deep, since symbols refer to one another."""
    shown = (
        f"{name}={value!r}" if isinstance(value, str | int | float | None) else f"{name}=..."
        for name, value in _values(instance).items()
    )
    return f"{type(instance).__name__}({', '.join(shown)})"
