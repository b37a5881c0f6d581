"""The online partial evaluator, which most of the optimiser's work goes through.

It walks a function once and writes a new one. On the way it folds constants, numbers values, tracks ranges, forwards
loads and stores, threads jumps and, where it is allowed to, unrolls loops. Throughout the package, *old* is the
function being read, and *new* is the one being written.

| Modules                                          | Job                                                        |
|--------------------------------------------------|------------------------------------------------------------|
| `walker`, `paths`, `merging`                     | Control flow. Start at `walker`                            |
| `looping`, `loop_*`                              | Loops                                                      |
| `instructions`, and the evaluators that it picks | One instruction at a time                                  |
| `state`, `output`, `memory`, `references`        | What is known at the point being written                   |
| `ranges`, `intervals`, `polynomials`             | What is known of Int32 values                              |
"""
