"""What follows from the order in which a body runs: reachability, definite assignment and captures.

Start at `state`, then `analysis`, which walks statements and leaves `expressions` to its module. `slots` gives each
variable its bit, and `coverage` compares patterns. `captures` stands alone, and serves lowering.
"""
