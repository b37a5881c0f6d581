"""A simulated VRChat instance: a scene, its frame loop, and any number of clients. See docs/world.md.

Start at `world`. A `World` has a `Client` for each player, with its own copy of the scene (`game_object`, `transform`,
`behaviour`, `components`) and its own `frames`. The `network` connects the clients. Every event runs through the
`executor`, and `members` stands in for what is not simulated. `conversion` turns Python values into Udon's.
"""

from tsukimi_runtime.externs.unity.algebra import Vector2, Vector3, Vector4
from tsukimi_runtime.externs.unity.colors import Color, Color32
from tsukimi_runtime.externs.unity.rotations import Quaternion
from tsukimi_runtime.world.behaviour import UdonBehaviour
from tsukimi_runtime.world.client import Client, LogEntry
from tsukimi_runtime.world.errors import Halted, WorldError
from tsukimi_runtime.world.game_object import GameObject
from tsukimi_runtime.world.loading import load_programs
from tsukimi_runtime.world.objects import Call, Component, StandIn
from tsukimi_runtime.world.player import Player
from tsukimi_runtime.world.transform import Transform
from tsukimi_runtime.world.world import World

__all__ = [
    "Call",
    "Client",
    "Color",
    "Color32",
    "Component",
    "GameObject",
    "Halted",
    "LogEntry",
    "Player",
    "Quaternion",
    "StandIn",
    "Transform",
    "UdonBehaviour",
    "Vector2",
    "Vector3",
    "Vector4",
    "World",
    "WorldError",
    "load_programs",
]
