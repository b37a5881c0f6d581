"""The UnityEngine namespace and its neighbours, as in Unity 2022.3.

The structs are pure values. `structs` has what they share, and `mathf`, `algebra` and `rotations` their arithmetic.
`game_objects`, `transforms`, `clock`, `randomness` and `debug` act on the simulated world. `catalogue` lists the
classes, and `enums` the enums.
"""
