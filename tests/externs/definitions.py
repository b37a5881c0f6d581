"""Every extern that the runtime defines."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from tsukimi_runtime import externs
from tsukimi_runtime.externs.table import defined_externs


@cache
def all_externs() -> tuple[externs.ExternImpl, ...]:
    """In the order of their signatures."""
    for module in walk_packages(externs.__path__, externs.__name__ + "."):
        import_module(module.name)
    return tuple(sorted(defined_externs(), key=lambda extern: extern.signature))
