"""The walk over a method's typed tree. Start at `statements` and `expressions`.

An expression is lowered for its value (`expressions`), as a branch (`conditions`, `patterns`), or as the variable that
it names (`places`). `calls` decides what a call runs, and `methods` makes the function for one that has a body.
"""
