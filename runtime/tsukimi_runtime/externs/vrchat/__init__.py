"""VRChat's own types, as in Worlds SDK 3.10.

`data` holds the values behind `tokens`, `containers` and `json`, which need no world. Most other modules pass each call
on to the simulated world. `catalogue` lists the classes and enums.
"""
