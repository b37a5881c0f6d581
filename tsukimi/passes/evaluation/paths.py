"""The paths that the walker carries from block to block."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from tsukimi.ir.model import Block, Value
from tsukimi.passes.evaluation.memory import Memory
from tsukimi.passes.evaluation.output import Scope


class Arrival(NamedTuple):
    """A path on its way into an old block. Its scope's block has no terminator yet."""

    scope: Scope
    memory: Memory
    values: list[Value]  # For the block's parameters, then for all else that is live there.
    guard_failed: bool = False


Arrivals: TypeAlias = defaultdict[Block, list[Arrival]]


@dataclass(slots=True)
class Versioning:
    """The old blocks that are written twice: once for paths on which a guard has failed, and once for the others."""

    blocks: set[Block] = field(default_factory=set)
    failures: dict[Block, Block] = field(default_factory=dict)  # From a guard's first block, to where it fails.
