"""The SSA form that lowering writes, the passes improve and the backend reads.

Start at `model`. `builder` makes functions, `cfg` edits them, `externs` spells the externs that the compiler calls, and
`effects` says what any extern may do. `analysis` answers questions about functions and modules.
"""
