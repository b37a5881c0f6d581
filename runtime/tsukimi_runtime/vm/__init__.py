"""The virtual machine. It interprets code until that code is hot, then translates it to Python: see docs/vm.md.

Start at `machine`, which is what a host uses. `dispatch` chooses between the `interpreter` and the `translation`
package. The machines that run one program share an `Executable`, and those of one world a `Runtime`.
"""

from tsukimi_runtime.vm.halts import Halt, HaltKind, LoadError
from tsukimi_runtime.vm.machine import Machine
from tsukimi_runtime.vm.runtime import Runtime

__all__ = ["Halt", "HaltKind", "LoadError", "Machine", "Runtime"]
