"""As with Roslyn, the patterns of one switch or `is` read each property and call each `Deconstruct` only once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable

from tsukimi.ir.builder import Local
from tsukimi.ir.model import BOOLEAN, FALSE, TRUE
from tsukimi.lowering.bodies import calls, expressions
from tsukimi.lowering.context import Frame, Operand, SharedRead
from tsukimi.lowering.representation import cells
from tsukimi.semantics import tree
from tsukimi.semantics.symbols import RefKind, Variable


def prepare(frame: Frame, patterns: Iterable[tree.Pattern]) -> None:
    """Gives one shared read to the parts of these patterns that ask the same of the same value."""
    paths = _Paths()
    for pattern in patterns:
        paths.add(pattern, ())
    for parts in paths.parts.values():
        if len(parts) > 1:
            types = [leaf for result in _results(parts[0]) for leaf in frame.layouts.types(frame.type_of(result))]
            shared = SharedRead(Local(BOOLEAN), cells.fresh(types))
            frame.code.write(shared.is_known, FALSE)
            frame.shared_reads.update(dict.fromkeys(parts, shared))


def operand_of(frame: Frame, part: tree.Expr) -> Operand:
    shared, code = frame.shared_reads.get(part), frame.code
    if shared is None:
        return calls.operand_of(frame, part)
    with frame.when(code.read(shared.is_known), holds=False):
        if isinstance(part, tree.Call):
            expressions.discard(frame, part)
        cells.store(code, shared.values, [value for item in _results(part) for value in expressions.lower(frame, item)])
        code.write(shared.is_known, TRUE)
    values = cells.load(code, shared.values)
    if not isinstance(part, tree.Call):
        return frame.operand(values, frame.type_of(part))
    for output in _outputs(part):
        count = len(frame.layouts.leaves(frame.type_of(output)))
        frame.assign(output.variable, values[:count])
        del values[:count]
    return Operand((), frame.type_of(part))


class _Paths:
    """Names each value in a pattern by the steps that lead to it from the input."""

    def __init__(self) -> None:
        self.parts: defaultdict[Hashable, list[tree.Expr]] = defaultdict(list)
        self._variables: dict[Variable, Hashable] = {}

    def add(self, pattern: tree.Pattern, path: Hashable) -> None:
        match pattern:
            case tree.TypePattern():
                self._variables[pattern.variable] = path
                for part in pattern.parts:
                    self.add(part.pattern, self._follow(part.value))
            case tree.NotPattern():
                self.add(pattern.operand, path)
            case tree.BinaryPattern():
                self.add(pattern.left, path)
                self.add(pattern.right, path)

    def _follow(self, part: tree.Expr) -> Hashable:
        path: Hashable
        match part:
            case tree.VariableRef():
                return self._variables.get(part.variable, part)
            case tree.Convert():
                return self._follow(part.operand)
            case tree.TupleElement():
                return self._follow(part.tuple), part.position
            case tree.FieldAccess() if part.receiver:
                path = self._follow(part.receiver), part.field, part.owner
            case tree.PropertyAccess() if part.receiver:
                path = self._follow(part.receiver), part.property, part.owner
            case tree.Call() if _outputs(part):
                path = self._follow(part.receiver or part.arguments[0].value), part.target
                self._variables.update((item.variable, (path, i)) for i, item in enumerate(_outputs(part)))
            case _:
                return part
        self.parts[path].append(part)
        return path


def _outputs(deconstruct: tree.Call) -> list[tree.VariableRef]:
    return [value for _, value, ref in deconstruct.arguments if ref is RefKind.OUT and type(value) is tree.VariableRef]


def _results(part: tree.Expr) -> list[tree.Expr]:
    return [*_outputs(part)] if isinstance(part, tree.Call) else [part]
