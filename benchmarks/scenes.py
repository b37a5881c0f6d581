"""Worlds that are built and played through the Python API: `python -m benchmarks.scenes BUILD_FOLDER NAME SIZE`.

`running_speed` times these as whole processes. Their behaviours are in `programs/scenes`.
"""

import sys
from collections.abc import Mapping
from typing import Final

from tsukimi_runtime.program import Program
from tsukimi_runtime.world import GameObject, World, load_programs

Programs = Mapping[str, Program]

_LEVERS: Final = 50
_PROPS: Final = 500


def add_levers(world: World, programs: Programs, count: int) -> list[GameObject]:
    levers = [world.create(f"Lever {number}") for number in range(count)]
    for lever in levers:
        lever.add_behaviour(programs["Lever"], label=lever.add_component("Text"))
    return levers


def spinners(programs: Programs, size: int) -> None:
    """Behaviours with an Update, for one second."""
    world = World()
    hall = world.create("Hall")
    for number in range(size):
        world.create(f"Spinner {number}", hall).add_behaviour(programs["Spinner"])
    world.advance(1)
    assert all(behaviour["angle"] > 0 for behaviour in world.first_client.behaviours)


def levers(programs: Programs, size: int) -> None:
    """Synced behaviours on two clients, of which one is used in each second of a minute."""
    world = World()
    placed = add_levers(world, programs, size)
    alice, bob = world.join(), world.join()
    for second in range(60):
        bob.interact(placed[second % size])
        world.advance(1)
    assert sum(behaviour["pulls"] for behaviour in alice.behaviours) == 60


def party(programs: Programs, size: int) -> None:
    """Players on a lagging network join a furnished world, each pull a lever, stay for two seconds, and leave."""
    world = World(seed=1)
    placed = add_levers(world, programs, _LEVERS)
    for number in range(_PROPS):
        world.create(f"Prop {number}").add_component("MeshRenderer")
    world.add(programs["NameTag"]).game_object.add_component("VRCPlayerObject")
    guests = [world.join() for _ in range(size)]
    for number, guest in enumerate(guests):
        guest.interact(placed[number % _LEVERS])
    world.advance(2)
    assert guests[-1].view(placed[0]).behaviours[0]["pulls"] > 0
    for guest in guests:
        world.leave(guest)


def sparks(programs: Programs, size: int) -> None:
    """Objects are instantiated, and a delayed event destroys each within ten seconds."""
    world = World()
    prefab = world.create("Spark", active=False)
    prefab.add_behaviour(programs["Spark"])
    world.add(programs["Fountain"], prefab=prefab, size=size)
    world.advance(11)
    assert len(world.first_client.roots) == 2


SCENES: Final = {scene.__name__: scene for scene in (spinners, levers, party, sparks)}

if __name__ == "__main__":
    folder, name, size = sys.argv[1:]
    SCENES[name](load_programs(folder), int(size))
