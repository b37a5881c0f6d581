"""VRC.SDKBase.Utilities."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.types import define_class
from tsukimi_runtime.externs.world_access import define_on_client, is_alive
from tsukimi_runtime.values import Array

if TYPE_CHECKING:
    from tsukimi_runtime.world.client import Client

UTILITIES: Final = Owner(define_class("VRC.SDKBase.Utilities"))


@UTILITIES.define("bool IsValid(object)")
def is_valid(reference: Any) -> bool:
    """False for null, a destroyed object and a player who has left."""
    return is_alive(reference) and getattr(reference, "is_valid", True)


def _shuffle(client: Client, array: Array) -> None:
    """Draws one `Random.value` for each item, so a seeded program goes on from the same state as in VRChat."""
    items = array.items
    for place in range(len(items)):
        other = (place + int(single(client.random.fraction() * (len(items) - place)))) % len(items)
        items[place], items[other] = items[other], items[place]


define_on_client(UTILITIES, "void ShuffleArray(int[])", _shuffle)
define_on_client(UTILITIES, "void ShuffleArray(TArray:UnityEngineObject[])", _shuffle)
