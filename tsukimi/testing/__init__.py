"""Runs the [TsukimiTest] methods of a project in the simulated world. See docs/testing.md.

Start at `runner`, which gives each case of the `model` a `stage` and answers its calls of `mimic`. `failures` says why
a case failed. `wording`, `junit` and `coverage` write the reports.
"""
