"""What one instruction does, going by its extern's effects, its arguments and what has been proved of it."""

from tsukimi.ir.effects import Kind, effects_of, has_fixed_text
from tsukimi.ir.model import INT32, OBJECT, Const, Instr, Op, Value


def kind_of(instr: Instr | None) -> Kind | None:
    """None for anything but an extern. TEXT is never the answer, since the arguments settle it."""
    if instr is None or instr.op is not Op.EXTERN:
        return None
    kind = effects_of(instr.target).kind
    if kind is Kind.TEXT:
        return Kind.PURE if all(has_fixed_text(arg.type) for arg in instr.args) else Kind.OBSERVE
    return kind


def operator_of(instr: Instr | None) -> str:
    return effects_of(instr.target).operator if instr and instr.op is Op.EXTERN else ""


def made_by(value: Value, kind: Kind) -> Instr | None:
    """The instruction that gave the value, if it is of that kind."""
    return value.source if kind_of(value.source) is kind else None


def is_access(instr: Instr) -> bool:
    """Whether it reads or writes one element of an array."""
    return kind_of(instr) in (Kind.GET, Kind.SET)


def is_integer_sum(instr: Instr) -> bool:
    """Whether it is an Int32 addition or subtraction. These wrap, so their terms can be regrouped freely."""
    return operator_of(instr) in ("+", "-") and instr.results[0].type is INT32


def is_speculable(instr: Instr) -> bool:
    """Whether it may run anywhere that its arguments are defined: it is pure, has one result and cannot halt."""
    return len(instr.results) == 1 and kind_of(instr) is Kind.PURE and _never_halts(instr)


def may_halt(instr: Instr) -> bool:
    """Where it stands now."""
    if instr.op is Op.EXTERN:
        return not instr.safe and not _never_halts(instr)
    return instr.op is Op.CALL


def is_removable(instr: Instr) -> bool:
    """Whether it can go when nothing reads its results."""
    if instr.op is Op.EXTERN:
        return effects_of(instr.target).kind not in (Kind.SET, Kind.ORDINARY, Kind.REENTRANT) and not may_halt(instr)
    return instr.op is not Op.STORE and instr.op is not Op.CALL


def _never_halts(instr: Instr) -> bool:
    """Wherever it stands, and whatever values its arguments have."""
    effects = effects_of(instr.target)
    if effects.halts:
        divisor = instr.args[-1] if effects.operator in ("/", "%") else None
        return isinstance(divisor, Const) and divisor.value not in (0, -1)
    # A reference that was cast without a check halts the extern that reads it as the wrong type.
    for arg, wanted in zip(instr.args, instr.target.input_types, strict=True):
        if arg.type is not wanted and wanted is not OBJECT:
            return False
    return True
