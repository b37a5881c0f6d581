"""Evaluates Int32 arithmetic. One operation never becomes more than one, but it may be rebased on an earlier value."""

from typing import Final

from tsukimi.ir import externs
from tsukimi.ir.effects import effects_of
from tsukimi.ir.model import INT32, Bounds, Const, Instr, Temp, Value, integer
from tsukimi.passes.evaluation import intervals
from tsukimi.passes.evaluation.polynomials import Form
from tsukimi.passes.evaluation.state import Anchor, State
from tsukimi_runtime.integer_ranges import wrap

_ADD: Final = externs.binary("+", INT32)
_SUBTRACT: Final = externs.binary("-", INT32)
_COMMUTATIVE: Final = frozenset(("+", "*", "&", "|", "^", "Min", "Max"))


def evaluate_integer(state: State, old: Instr, args: list[Value]) -> Value:
    output, ranges = state.output, state.ranges
    operator = effects_of(old.target).operator
    if operator in _COMMUTATIVE and isinstance(args[0], Const):
        args.reverse()
    operands = [ranges.of(arg) for arg in args]
    safe = _cannot_halt(old, operator, operands)
    if safe and (simpler := _simplify(state, old, operator, args, operands)):
        return simpler
    low, high = intervals.OPERATIONS[operator](*operands)
    if not intervals.fits(low, high):
        low, high = intervals.ANY
    if low == high and safe:
        return integer(low)
    form = _form(state, operator, args) if safe or not isinstance(args[-1], Const) else None
    size = output.size
    result = (
        _find_by_form(state, old, args, form, safe) if form else _find_by_operands(state, old, operator, args, safe)
    )
    # A division by a positive variable may rise as far as the divisor is known to be positive.
    if operator in ("/", "%") and operands[1][0] > 0 and output.size > size and isinstance(args[1], Temp):
        state.anchors[output.scope.block.instrs[-1]] = Anchor(ranges.origin(args[1]).block, None)
    ranges.narrow(result, low, high)
    if operator in ("Min", "Max"):
        for arg in args:
            ranges.assume("<=" if operator == "Min" else ">=", result, arg)
    elif operator == "%" and operands[1][0] >= 0:
        ranges.assume("<", result, args[1])
    return result


def _cannot_halt(old: Instr, operator: str, operands: list[Bounds]) -> bool:
    if old.safe or not effects_of(old.target).halts:
        return True
    if operator == "Abs":
        return operands[0][0] > intervals.LEAST
    if operator == "Clamp":
        return operands[1][1] <= operands[2][0]
    return operands[1][0] > 0 or operands[1][1] < -1


def _simplify(state: State, old: Instr, operator: str, args: list[Value], operands: list[Bounds]) -> Value | None:
    """Rules that need the operands' ranges."""
    most_difference = state.ranges.most_difference
    a, b = args[0], args[-1]
    low, high = operands[0]
    number = b.value if isinstance(b, Const) else None
    match operator:
        case "%" if low >= 0 and most_difference(a, b) < 0:
            return a
        case "%" if number and number > 0 and low >= 0 and low // number == high // number:
            return _offset(state, old, a, -(low // number) * number)
        case "/" if number == 1:
            return a
        case "&" if number == -1 or a is b or (number and low >= 0 and _covers_bits(number, high)):
            return a
        case "|" if number == 0 or a is b:
            return a
        case "^" if number == 0 or a is b:
            return integer(0) if a is b else a
        case ">>" if number is not None and number & 31 == 0:
            return a
        case "Min" | "Max" if most_difference(a, b) <= 0:
            return a if operator == "Min" else b
        case "Min" | "Max" if most_difference(b, a) <= 0:
            return b if operator == "Min" else a
        case "Abs" if low >= 0:
            return a
        case "Clamp" if most_difference(args[1], a) <= 0 and most_difference(a, b) <= 0:
            return a
    return None


def _covers_bits(mask: int, most: int) -> bool:
    """Whether the mask has every bit that a number from 0 to `most` can have."""
    bits = (1 << most.bit_length()) - 1
    return mask & bits == bits


def _offset(state: State, old: Instr, value: Value, amount: int) -> Value:
    return evaluate_integer(state, externs.call(_ADD, (), old.position), [value, integer(amount)])


def _form(state: State, operator: str, args: list[Value]) -> Form | None:
    polynomials = state.ranges.polynomials
    left, right = polynomials.of(args[0]), polynomials.of(args[-1])
    match operator:
        case "+":
            return polynomials.add(left, right)
        case "-":
            return polynomials.add(left, right, -1)
        case "neg":
            return polynomials.add((polynomials.empty, 0), right, -1)
        case "*":
            return polynomials.multiply(left, right)
        case "<<" if isinstance(args[1], Const):
            return polynomials.multiply(left, (polynomials.empty, 1 << (right[1] & 31)))
        case "/":
            return polynomials.quotient(left, right)
        case "%":
            return polynomials.remainder(left, right)
    return None


def _find_by_operands(state: State, old: Instr, operator: str, args: list[Value], safe: bool) -> Value:
    key = (old.target, frozenset(args)) if operator in _COMMUTATIVE else (old.target, *args)
    result: Value | None = state.output.facts.get(key)
    if result is None:
        instr = state.keep(old, args)
        instr.safe |= safe
        state.output.learn(key, result := instr.results[0])
    return result


def _find_by_form(state: State, old: Instr, args: list[Value], form: Form, safe: bool) -> Value:
    """An operation that may halt has to be written as it is, unless it has already been done."""
    output, polynomials = state.output, state.ranges.polynomials
    terms, constant = form
    found: Value | None = output.facts.get(form)
    if found:
        return found
    # The first value that had the same terms, with its own constant.
    base: tuple[Value, int] | None = (terms.atom, 0) if terms.atom else output.facts.get(terms.base_key)
    instr = None
    if safe:
        if terms is polynomials.empty:
            return integer(constant)
        if base and base[1] == constant:
            return base[0]
        low, high = state.ranges.of_form(form)
        if low == high:
            return integer(low)
        if base:
            instr = output.call(_ADD, (base[0], integer(wrap(constant - base[1]))), old)
        else:
            instr = _add_one_term(state, old, form)
    instr = state.annotate(instr or output.keep(old, args))
    instr.safe = safe
    (result,) = instr.results
    result.name = old.results[0].name
    if terms is not polynomials.empty:
        polynomials.forms[result] = form
        output.learn(form, result)
        if base is None:
            output.learn(terms.base_key, (result, constant))
    return result


def _add_one_term(state: State, old: Instr, form: Form) -> Instr | None:
    """Writes the form as an earlier value plus or minus one of its terms, if there is such a value."""
    output, polynomials = state.output, state.ranges.polynomials
    for atom, sign in polynomials.unit_terms(form[0]):
        if others := polynomials.add(form, polynomials.of(atom), -sign):
            terms, constant = others
            if rest := output.facts.get(others) or (terms.atom if constant == 0 else None):
                return output.call(_ADD if sign > 0 else _SUBTRACT, (rest, atom), old)
    return None
