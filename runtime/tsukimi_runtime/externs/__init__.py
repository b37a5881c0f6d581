"""The externs that the runtime simulates, each defined once for both the VM and the compiler's constant folding.

Start at `table`, which has the notation for defining an extern and `find_extern` to look one up.

- `model` is one extern, `types` what is known of each type, and `faults` how a call fails.
- `floats` and `objects` are the arithmetic and the virtual methods that many definitions share.
- `system`, `unity` and `vrchat` hold the definitions. A new module there must be listed in `loading`.
- `world_access` defines the members that act on the simulated world, and `stand_ins` those that are not simulated.
"""

from tsukimi_runtime.externs.faults import Fault, NotSimulated
from tsukimi_runtime.externs.model import ExternImpl, Mode, Operand
from tsukimi_runtime.externs.table import find_extern
from tsukimi_runtime.externs.types import is_value_type, zero_value

__all__ = ["ExternImpl", "Fault", "Mode", "NotSimulated", "Operand", "find_extern", "is_value_type", "zero_value"]
