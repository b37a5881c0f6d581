"""Udon without Unity. Nothing here knows C# source, so it is an independent check on the compiler.

`assembler` and `manifest` read a built behaviour into a `program.Program`, and `vm` runs one. `externs` stands in for
.NET, Unity and VRChat, on the values that `values` describes. `world` adds a scene, frames and a network, and is the
place to start.
"""
