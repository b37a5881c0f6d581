"""Where a run spent its cost: by event, method, C# line and instruction. See docs/profiling.md.

`recorder` turns the VM's counts into the `model`, with the text from `sources`. `terminal` and `page` show it.
"""
