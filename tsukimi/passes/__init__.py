"""The optimiser: one pass a file, and one table of their order, in `pipeline`.

`simplification`, `specialisation` and `unrolling` drive the partial evaluator in `evaluation`, through `rewriting`.
`dead_code`, `tidying`, `placement`, `preconditions` and `sums` are steps that several passes share.
"""
