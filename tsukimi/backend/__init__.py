"""From IR to Udon Assembly and its manifest.

`emit` runs the steps in order. `references`, `arguments`, `boxes` and `switches` reduce the IR to what Udon can say,
`coalescing` and `allocation` give out slots, `moves` leaves SSA form, `layout` orders the blocks, and `writer` writes
each function into the `code` and the `heap`.
"""
