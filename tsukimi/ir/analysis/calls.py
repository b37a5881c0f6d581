"""The call graph, with its cycles."""

from collections.abc import Iterable, Iterator

from tsukimi.ir.model import Function, Module, Op


class CallGraph:
    """Covers the functions that an entry point reaches."""

    def __init__(self, module: Module) -> None:
        self.callees: dict[Function, list[Function]] = {}  # One item for each call.
        self.cycles: list[list[Function]] = []  # Strongly connected components, callees first.
        self.cycle_of: dict[Function, list[Function]] = {}
        self._order: dict[Function, int] = {}  # Each function's place on the stack of the search.
        for function in module.functions:
            if function.export:
                self._search(function)

    def _search(self, root: Function) -> None:
        """Gabow's path-based algorithm, with its own stack, since call chains can be thousands deep."""
        open_functions: list[Function] = []  # Those whose component is not complete.
        boundaries: list[int] = []  # Where in that list each component may begin.
        path: list[tuple[Function, Iterator[Function]]] = []

        def enter(function: Function) -> None:
            self._order[function] = len(open_functions)
            boundaries.append(len(open_functions))
            open_functions.append(function)
            self.callees[function] = [instr.target for instr in function.instructions() if instr.op is Op.CALL]
            path.append((function, iter(self.callees[function])))

        enter(root)
        while path:
            function, callees = path[-1]
            callee = next(callees, None)
            if callee is None:
                path.pop()
                if boundaries[-1] == self._order[function]:
                    cycle = open_functions[boundaries.pop() :]
                    del open_functions[self._order[function] :]
                    self.cycles.append(cycle)
                    self.cycle_of.update(dict.fromkeys(cycle, cycle))
            elif callee not in self._order:
                enter(callee)
            elif callee not in self.cycle_of:
                while boundaries[-1] > self._order[callee]:
                    boundaries.pop()

    def is_recursive(self, function: Function) -> bool:
        return len(self.cycle_of[function]) > 1 or function in self.callees[function]

    def reached_from(self, roots: Iterable[Function]) -> set[Function]:
        """The roots, and all that they call."""
        reached = set(roots)
        for cycle in reversed(self.cycles):
            if not reached.isdisjoint(cycle):
                reached.update(callee for function in cycle for callee in self.callees[function])
        return reached


def drop_unreached(module: Module) -> None:
    reached = CallGraph(module).callees
    module.functions = [function for function in module.functions if function in reached]
