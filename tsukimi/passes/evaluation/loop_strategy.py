"""How a pass tells the evaluator what it may spend on loops, and hears what came of each."""

from tsukimi.ir.analysis.loops import Loop
from tsukimi.passes.evaluation.output import Spent


class LoopStrategy:
    """This one keeps every loop as it is. `trips` is None unless the number of turns is certain."""

    def __init__(self) -> None:
        self.outcomes: dict[Loop, str] = {}  # For remarks.

    def ceiling(self, loop: Loop, trips: int | None, is_fallback: bool, spent: Spent) -> Spent | None:
        """How far the output may have grown by the end of a full unrolling that starts now. None rules one out."""
        return None

    def copies(self, loop: Loop, trips: int | None, spent: Spent) -> int:
        """How many turns of an innermost loop that is kept to put into one. Zero also rules out peeling."""
        return 0
