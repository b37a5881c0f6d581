"""UdonBehaviour, whose members Udon lists under IUdonEventReceiver, and Instantiate."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.faults import bad_argument
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.vrchat.catalogue import EVENT_RECEIVER
from tsukimi_runtime.externs.world_access import define_attribute, is_alive
from tsukimi_runtime.values import TypeRef

if TYPE_CHECKING:
    from tsukimi_runtime.vm.machine import Machine
    from tsukimi_runtime.world.behaviour import UdonBehaviour
    from tsukimi_runtime.world.game_object import GameObject

BEHAVIOUR: Final = Owner(EVENT_RECEIVER, "VRCUdonCommon", world=True)
MAX_NETWORK_PARAMETERS: Final = 8

BEHAVIOUR.add("void SendCustomEvent(this, string)", lambda _, target, name: target.run(name))
BEHAVIOUR.add("object GetProgramVariable(this, string)", lambda _, target, name: target.get_variable(name))
BEHAVIOUR.add("void SetProgramVariable(this, string, object)", lambda _, target, name, v: target.set_variable(name, v))
BEHAVIOUR.add("void RequestSerialization(this)", lambda _, target: setattr(target, "wants_serialization", True))
define_attribute(BEHAVIOUR, "bool", "enabled", "enabled")
define_attribute(BEHAVIOUR, "string", "InteractionText", "interaction_text")
define_attribute(BEHAVIOUR, "bool", "DisableInteractive", "ignores_interaction")


@BEHAVIOUR.define("Type GetProgramVariableType(this, string)")
def _variable_type(_machine: Machine, target: UdonBehaviour, name: str) -> TypeRef | None:
    return TypeRef(target.field_type(name)) if target.machine.has(name) else None


@BEHAVIOUR.define("void SendCustomEventDelayedSeconds(this, string, float, EnumsEventTiming)")
def _delay_seconds(_machine: Machine, target: UdonBehaviour, name: str, seconds: float, timing: int) -> None:
    target.client.loop.schedule(partial(target.run, name), timing, seconds=seconds, frames=1)


@BEHAVIOUR.define("void SendCustomEventDelayedFrames(this, string, int, EnumsEventTiming)")
def _delay_frames(_machine: Machine, target: UdonBehaviour, name: str, frames: int, timing: int) -> None:
    target.client.loop.schedule(partial(target.run, name), timing, frames=max(frames, 1))


def define_network_send(owner: Owner, receiver: str) -> None:
    def send(_machine: Machine, source: UdonBehaviour, target: int, name: str | None, *arguments: Any) -> None:
        source.client.world.network.events.send(source, target, name or "", arguments)

    for count in range(MAX_NETWORK_PARAMETERS + 1):
        parameters = f"{receiver}, VRCUdonCommonInterfacesNetworkEventTarget, string{', object' * count}"
        owner.add(f"void SendCustomNetworkEvent({parameters})", send)


define_network_send(BEHAVIOUR, "this")


@Owner("VRCInstantiate", "UnityEngine", world=True).define("GameObject Instantiate(GameObject)")
def _instantiate(_machine: Machine, original: GameObject) -> GameObject:
    if not is_alive(original):
        raise bad_argument("The Object you want to instantiate is null.")
    return original.client.instantiate(original)
