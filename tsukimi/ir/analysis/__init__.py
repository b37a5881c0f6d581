"""Analyses of the IR. None changes it, and each result holds only until a pass does."""
