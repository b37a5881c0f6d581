"""Which of a list of patterns a value can reach, and whether any value gets past them all.

A pattern asks questions: is this part of the input null, is it of that type, where does it lie among the constants
that the patterns mention? A box allows a set of answers to each question, as a bit mask, and a set of values is a list
of boxes. Questions are taken to be independent, so a set may be too large but is never too small.
"""

from collections.abc import Hashable, Sequence
from decimal import Decimal
from typing import Final, NamedTuple, TypeAlias, assert_never

from tsukimi.semantics import tree
from tsukimi.semantics.declarations.hierarchy import with_supertypes
from tsukimi.semantics.symbols import ERROR, NamedType, Special, Type, Variable
from tsukimi.semantics.tree import Case, Constant, Expr, Pattern, is_nan
from tsukimi.semantics.type_facts import INTEGER_RANGES, is_plain_value_type, without_enum, without_nullable
from tsukimi.semantics.walk import descendants

Path: TypeAlias = Hashable  # Names a part of the input.
Box: TypeAlias = dict[Hashable, int]  # A question that is absent may have any answer.

_YES: Final = 1
_NO: Final = 2
_MOST_BOXES: Final = 512  # Exactness takes exponential time in the worst case, so it is given up past this size.
_RANGES: Final = {**INTEGER_RANGES, Special.BOOLEAN: range(2)}


class Coverage(NamedTuple):
    shadowed: list[bool]  # For each case: no value of the input's type gets to it.
    reachable: list[bool]  # For each case: its body can run, given also a constant input and constant guards.
    is_exhaustive: bool


class _TooComplex(Exception):
    pass


def cover(operand: Expr, cases: Sequence[Case]) -> Coverage:
    """What happens when `cases`, of which none is `default`, are tried in turn."""
    space = _Space(operand, cases)
    try:
        by_type, rest = space.try_cases(cases, operand.type, [{}])
        by_value = by_type
        if isinstance(operand, tree.Literal):
            by_value, rest = space.try_cases(cases, operand.type, space.only(operand))
    except _TooComplex:
        catches_all = any(isinstance(case.pattern, tree.AnyPattern) and not case.guard for case in cases)
        return Coverage([False] * len(cases), [True] * len(cases), catches_all)
    reachable = [hit and _constant_value(case.guard) is not False for hit, case in zip(by_value, cases, strict=True)]
    return Coverage([not hit for hit in by_type], reachable, not rest)


def _constant_value(guard: Expr | None) -> Constant:
    return guard.value if isinstance(guard, tree.Literal) else None


class _Scale:
    """The values of one type, cut at some constants. Bit 2i+1 is constant i, and bit 2i is the gap below it."""

    def __init__(self, type: Type, constants: set[Constant]) -> None:
        points: list[int | float | Decimal | str] = sorted(
            each for each in constants if each is not None and not is_nan(each)
        )
        self._bits: dict[Constant, int] = {point: 2 << 2 * index for index, point in enumerate(points)}
        self._nan = 2 << 2 * len(points)
        self.everything = self._nan - 1
        special = without_enum(type).special
        if special in (Special.SINGLE, Special.DOUBLE):
            self.everything |= self._nan
        elif special in _RANGES:
            edges = [_RANGES[special].start - 1, *map(int, points), _RANGES[special].stop]
            for index in range(len(points) + 1):
                if edges[index + 1] - edges[index] <= 1:
                    self.everything &= ~(1 << 2 * index)

    def select(self, operator: str, constant: Constant) -> int:
        if is_nan(constant):
            return self._nan
        bit = self._bits[constant]
        below, above = bit - 1, self._nan - 2 * bit
        return self.everything & {"==": bit, "<": below, "<=": below | bit, ">": above, ">=": above | bit}[operator]


class _Space:
    """The values of one input, told apart by the questions that its patterns ask."""

    def __init__(self, operand: Expr, cases: Sequence[Case]) -> None:
        literals = [operand] if isinstance(operand, tree.Literal) else []
        for case in cases:
            assert case.pattern
            literals += [node.value for node in descendants(case.pattern) if isinstance(node, tree.ValuePattern)]
        constants: dict[Type, set[Constant]] = {}
        for literal in literals:
            constants.setdefault(literal.type, set()).add(literal.value)
        self._scales = {type: _Scale(type, values) for type, values in constants.items()}
        self._paths: dict[Variable, Path] = {}

    def only(self, literal: tree.Literal) -> list[Box]:
        span = literal.span
        pattern = tree.NullPattern(span) if literal.value is None else tree.ValuePattern(span, "==", literal)
        return self._split(pattern, (), literal.type, [{}])[0]

    def try_cases(self, cases: Sequence[Case], type: Type, rest: list[Box]) -> tuple[list[bool], list[Box]]:
        hits = []
        for pattern, guard in cases:
            assert pattern
            matched, unmatched = self._split(pattern, (), type, rest)
            hits.append(bool(matched))
            if guard is None or _constant_value(guard) is True:
                rest = unmatched
        return hits, rest

    def _split(self, pattern: Pattern, path: Path, type: Type, boxes: list[Box]) -> tuple[list[Box], list[Box]]:
        """Divides `boxes` into the values whose part at `path` matches, and the others."""
        if len(boxes) > _MOST_BOXES:
            raise _TooComplex
        match pattern:
            case tree.AnyPattern():
                return boxes, []
            case tree.NullPattern():
                return _split_null(path, type, boxes)
            case tree.ValuePattern(operator=operator, value=literal):
                null, boxes = _split_null(path, type, boxes)
                scale = self._scales[literal.type]
                chosen = scale.select(operator, literal.value)
                matched, unmatched = _ask(boxes, ("value", path, literal.type), chosen, scale.everything)
                return matched, unmatched + null
            case tree.TypePattern():
                return self._split_by_type(pattern, path, type, boxes)
            case tree.NotPattern(operand=operand):
                unmatched, matched = self._split(operand, path, type, boxes)
                return matched, unmatched
            case tree.BinaryPattern(operator=operator, left=left, right=right):
                matched, unmatched = self._split(left, path, type, boxes)
                if operator == "and":
                    both, only_left = self._split(right, path, type, matched)
                    return both, unmatched + only_left
                only_right, neither = self._split(right, path, type, unmatched)
                return matched + only_right, neither
            case _:
                assert_never(pattern)

    def _split_by_type(
        self, pattern: tree.TypePattern, path: Path, type: Type, boxes: list[Box]
    ) -> tuple[list[Box], list[Box]]:
        unmatched, boxes = _split_null(path, type, boxes)
        known = _supertypes(without_nullable(type))
        for tested in _supertypes(pattern.variable.type):
            if tested not in known and tested.special is not Special.OBJECT:
                boxes, others = _ask(boxes, ("type", path, tested), _YES, _YES | _NO)
                unmatched = unmatched + others
        self._paths[pattern.variable] = path
        for value, part in pattern.parts:
            boxes, others = self._split(part, self._path_of(value), value.type, boxes)
            unmatched = unmatched + others
        return boxes, unmatched

    def _path_of(self, value: Expr) -> Path:
        match value:
            case tree.VariableRef(variable=variable):
                return self._paths.get(variable, variable)
            case tree.Convert(operand=operand):
                return self._path_of(operand)
            case tree.TupleElement(tuple=whole, position=position):
                return self._path_of(whole), position
            case tree.FieldAccess(receiver=receiver, field=field) if receiver:
                return self._path_of(receiver), field
            case tree.PropertyAccess(receiver=receiver, property=member, arguments=()) if receiver:
                return self._path_of(receiver), member
            case tree.Call(receiver=receiver, target=target, arguments=arguments):
                deconstructed = self._path_of(receiver or arguments[0].value), target.method
                for position, output, _ in arguments[0 if receiver else 1 :]:
                    if isinstance(output, tree.VariableRef):
                        self._paths[output.variable] = deconstructed, position
        return value


def _supertypes(type: Type) -> Sequence[Type]:
    return with_supertypes(type) if isinstance(type, NamedType) else [type]


def _split_null(path: Path, type: Type, boxes: list[Box]) -> tuple[list[Box], list[Box]]:
    if is_plain_value_type(type):
        return [], boxes
    return _ask(boxes, ("null", path), _YES, _YES | _NO)


def _ask(boxes: list[Box], question: Hashable, chosen: int, everything: int) -> tuple[list[Box], list[Box]]:
    """Divides `boxes` into the values that give one of the `chosen` answers, and the others."""

    def narrowed(answers: int) -> list[Box]:
        return [{**box, question: left} for box in boxes if (left := box.get(question, everything) & answers)]

    return narrowed(chosen), narrowed(~chosen)


def is_sound(operand: Expr, cases: Sequence[Case]) -> bool:
    """Whether the patterns were bound without a mistake, so that it makes sense to compare them."""
    nodes = [operand, *(node for case in cases if case.pattern for node in descendants(case.pattern))]
    return not any(isinstance(node, tree.Typed) and node.type is ERROR for node in nodes)
