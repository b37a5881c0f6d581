"""Ways to define an extern that acts on an object of the simulated world, or on the client that is running."""

from operator import attrgetter
from typing import Any

from tsukimi_runtime.externs.faults import null_reference
from tsukimi_runtime.externs.model import Function
from tsukimi_runtime.externs.table import Owner


def is_alive(reference: Any) -> bool:
    return reference is not None and not getattr(reference, "is_destroyed", False)


def define_on_client(owner: Owner, declaration: str, body: Function) -> None:
    """`body` gets the running client before its inputs."""
    owner.in_world.add(declaration, lambda machine, *inputs: body(machine.host.client, *inputs))


def define_live(owner: Owner, declaration: str, body: Function) -> None:
    """An instance member that halts on a destroyed object. `body` is never given the machine."""

    def call(receiver: Any, *arguments: Any) -> Any:
        if receiver.is_destroyed:
            raise null_reference()
        return body(receiver, *arguments)

    owner.add(declaration, (lambda _machine, *inputs: call(*inputs)) if owner.world else call)


def define_attribute(owner: Owner, type: str, name: str, attribute: str, *, is_writable: bool = True) -> None:
    """A property that is an attribute of the Python object."""
    define_live(owner, f"{type} get_{name}(this)", attrgetter(attribute))
    if is_writable:
        define_live(owner, f"void set_{name}(this, {type})", lambda target, value: setattr(target, attribute, value))
