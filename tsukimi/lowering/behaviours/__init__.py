"""What a behaviour shows to other behaviours, the Inspector and the network, and how it reaches another.

`abi` gives the names. `heap` and `entries` export fields and methods under them, and `remote` uses another's.
"""
