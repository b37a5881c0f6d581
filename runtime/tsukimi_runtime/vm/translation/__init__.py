"""Turns hot code into Python.

`regions` chooses the code and finds its shape. `translator` writes its control flow and `operands` its reads, writes
and calls, both into a `source`. They leave out the tests that `facts` and `ranges` prove needless. `bound_region` runs
the result on one machine's heap.
"""

from tsukimi_runtime.vm.translation.bound_region import BoundRegion
from tsukimi_runtime.vm.translation.regions import plan_region
from tsukimi_runtime.vm.translation.translator import translate

__all__ = ["BoundRegion", "plan_region", "translate"]
