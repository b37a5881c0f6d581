"""The members of Mimic. Each takes Python values, then the name of its type argument, and returns a Python value."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeVar

from tsukimi.testing.stage import Stage
from tsukimi_runtime.externs.stand_ins import Record
from tsukimi_runtime.externs.types import is_value_type, zero_value
from tsukimi_runtime.externs.vrchat.urls import URL
from tsukimi_runtime.program import ExportedMethod
from tsukimi_runtime.world import Call, Client, Component, GameObject, Player, StandIn, UdonBehaviour, WorldError
from tsukimi_runtime.world.conversion import display_type
from tsukimi_runtime.world.objects import Supplied, UnityObject, property_key
from tsukimi_runtime.world.world import refuse_simulated

_Perform = TypeVar("_Perform", bound=Callable[..., Any])


class Member(NamedTuple):
    perform: Callable[..., Any]
    acts: bool  # It may run events, so the scene must be complete, and no other such call may be under way.


MEMBERS: Final[dict[str, Member]] = {}


def _member(name: str, *, acts: bool = False) -> Callable[[_Perform], _Perform]:
    def register(perform: _Perform) -> _Perform:
        MEMBERS[name] = Member(perform, acts)
        return perform

    return register


def _in_scene(stage: Stage, target: object) -> GameObject:
    if not isinstance(target, GameObject | Component) or target.is_destroyed:
        raise WorldError("the target is null, destroyed, or no part of the scene")
    return stage.client.view(target if isinstance(target, GameObject) else target.game_object)


def _present(stage: Stage, player: Player | None) -> Player:
    if player is None or not player.is_valid:
        raise WorldError(f"{player.name} has left" if player else "the player is null")
    return stage.world.client_of(player).player


def _stand_in(stage: Stage, target: object) -> StandIn:
    """A player stands for this client's settings for that player, and a type's name for its static members."""
    if isinstance(target, str):
        return stage.client.static(target)
    if isinstance(target, Player):
        return stage.client.settings_of(target)
    if not isinstance(target, StandIn):
        raise WorldError("the target must be a component, an asset, a player or the name of a type")
    return stage.client.view(target)


@_member("Create")
def _create(stage: Stage, name: str | None, parent: GameObject | None) -> GameObject:
    return stage.create(name or "", parent and _in_scene(stage, parent))


@_member("Add")
def _add(stage: Stage, target: GameObject | None, type_name: str | None) -> Component:
    target, type_name = target and _in_scene(stage, target), type_name or ""
    if stage.has_program(type_name):
        return stage.add_behaviour(type_name, target)
    return (target or stage.create(display_type(type_name).rpartition(".")[2], None)).add_component(type_name)


@_member("Make")
def _make(stage: Stage, name: str | None, type_name: str) -> Any:
    if type_name == URL:
        return name or ""
    return zero_value(type_name) if is_value_type(type_name) else stage.world.asset(type_name, name or "")


@_member("Set")
def _set(stage: Stage, target: object, name: str | None, value: Any) -> None:
    stand_in = _stand_in(stage, target)
    if not isinstance(stand_in, UdonBehaviour):
        refuse_simulated(stand_in.udon_type, name or "")
    stand_in[name or ""] = value


@_member("With")
def _with(_stage: Stage, original: Any, name: str | None, value: Any, type_name: str) -> Record:
    if not isinstance(original, Record):
        raise WorldError(f"{display_type(type_name)} is simulated, so use its own members")
    return Record.of({**dict(original.properties), property_key(name or ""): Supplied(value)})


_member("Start")(Stage.start)


_member("Step", acts=True)(lambda stage, frames: stage.world.step(frames))
_member("Advance", acts=True)(lambda stage, seconds: stage.world.advance(seconds))


@_member("Join", acts=True)
def _join(stage: Stage, name: str | None, in_vr: bool) -> Player:
    was_empty = not stage.world.clients
    client = stage.join(name, in_vr)
    if was_empty:
        _become(stage, client.player)
    return client.player


@_member("Leave", acts=True)
def _leave(stage: Stage, player: Player | None) -> None:
    stage.world.leave(_present(stage, player))
    if player is stage.client.player and stage.world.clients:
        _become(stage, stage.world.master)


@_member("Become", acts=True)
def _become(stage: Stage, player: Player | None) -> None:
    if stage.world.executor.runtime.depth > 1:
        raise WorldError("only the test and the methods that it calls on `this` can change the current client")
    stage.become(stage.world.client_of(_present(stage, player)))


@_member("View")
def _view(stage: Stage, original: UnityObject | None, _type_name: str) -> UnityObject | None:
    return original and stage.client.view(original)


@_member("Move")
def _move(stage: Stage, player: Player | None, position: Any) -> None:
    _present(stage, player).position = position


@_member("Turn")
def _turn(stage: Stage, player: Player | None, rotation: Any) -> None:
    _present(stage, player).rotation = rotation


@_member("Pose")
def _pose(stage: Stage, player: Player | None, part: str | None, position: Any, rotation: Any) -> None:
    _present(stage, player).poses[part or ""] = position, rotation


def _define_action(name: str, action: Callable[[Client, GameObject], None]) -> None:
    _member(name, acts=True)(lambda stage, target: action(stage.client, _in_scene(stage, target)))


_define_action("Interact", Client.interact)
_define_action("Use", Client.use)
_define_action("Drop", Client.drop)
_define_action("EnterTrigger", Client.enter_trigger)
_define_action("ExitTrigger", Client.exit_trigger)


@_member("PickUp", acts=True)
def _pick_up(stage: Stage, target: object, left_hand: bool) -> None:
    stage.client.pick_up(_in_scene(stage, target), "Left" if left_hand else "Right")


@_member("Fire", acts=True)
def _fire(stage: Stage, target: object, event: str | None, arguments: list[Any] | None) -> None:
    game_object, event = _in_scene(stage, target), event or ""
    candidates = [stage.client.view(target)] if isinstance(target, UdonBehaviour) else game_object.behaviours
    receivers = [(behaviour, methods) for behaviour in candidates if (methods := _methods_named(behaviour, event))]
    if not receivers:
        raise WorldError(f"no behaviour of {game_object.name} has the event {event!r}")
    given = [None] if arguments is None else arguments  # C# passes a lone `null` as the `params` array itself.
    for behaviour, methods in receivers:
        # A handler may leave out all of its event's parameters.
        takes_them = any(method.parameters for method in methods)
        behaviour.call(event, *(given if takes_them else ()))


def _methods_named(behaviour: UdonBehaviour, name: str) -> list[ExportedMethod]:
    return [method for method in behaviour.program.methods if method.name == name]


_member("Deliver", acts=True)(lambda stage: stage.world.deliver())
_member("Settle", acts=True)(lambda stage: stage.world.settle())


@_member("Lag")
def _lag(stage: Stage, seed: int, seconds: float) -> None:
    stage.world.network.transport.lag(seed, seconds)


@_member("Clog")
def _clog(stage: Stage, is_clogged: bool) -> None:
    stage.client.is_clogged = is_clogged


@_member("Answer")
def _answer(stage: Stage, member: str | None, result: Any, out_values: list[Any] | None) -> None:
    stage.world.answer(member or "", (result, *out_values) if out_values else result)


def _calls(stage: Stage, target: object, method: str | None) -> list[Call]:
    """A property's name stands for its setter."""
    stand_in = _stand_in(stage, target)
    if isinstance(stand_in, UdonBehaviour):
        raise WorldError("the calls of a behaviour are not recorded, so look at their effect instead")
    refuse_simulated(stand_in.udon_type, method or "")
    return [call for call in stand_in.calls if call.name in (method, f"set_{method}")]


@_member("CallCount")
def _call_count(stage: Stage, target: object, method: str | None) -> int:
    return len(_calls(stage, target, method))


@_member("LastArgument")
def _last_argument(stage: Stage, target: object, method: str | None, position: int, _type_name: str) -> Any:
    calls = _calls(stage, target, method)
    if not calls:
        raise WorldError(f"{method} was not called")
    if not 0 <= position < len(calls[-1].arguments):
        raise WorldError(f"the last call of {method} has no argument {position}")
    return calls[-1].arguments[position]


_member("Log")(lambda stage: stage.client.log)
