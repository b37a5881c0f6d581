"""How values and variables are held in Udon's slots.

A C# value is a flat list of IR values, its *leaves* (`layouts`). A variable is a *place*: for each leaf, a *cell* that
loads and stores it (`cells`). A place goes to another function by its *shape* (`ref_shapes`).
"""
