"""The rules, one module for each subject. `catalogue` finds them all, so a new one needs no registering.

After changing one, run `tsukimi explain --all > docs/diagnostics.md`.
"""
