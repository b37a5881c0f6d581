"""The rules for user-defined operators and conversions."""

from typing import Final

from tsukimi.semantics.declarations.hierarchy import (
    converts_by_inheritance,
    erase_names,
    same_type,
)
from tsukimi.semantics.declarations.objections import Objections
from tsukimi.semantics.declarations.reserved_names import (
    BINARY_OPERATORS,
    CONVERSIONS,
    OPERATOR_TOKENS,
    UNARY_OPERATORS,
)
from tsukimi.semantics.declarations.validation.findings import report_first
from tsukimi.semantics.symbols import ERROR, Access, Method, NamedType, Special, Type, TypeKind
from tsukimi.semantics.type_facts import without_nullable
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import members as rules

_PAIRS: Final = (("==", "!="), ("<", ">"), ("<=", ">="), ("true", "false"))
_PARTNERS: Final = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_NAMES: Final = UNARY_OPERATORS | BINARY_OPERATORS


def check_operator(operator: Method, bag: DiagnosticBag) -> None:
    name, own = operator.name, operator.owner.type
    token = OPERATOR_TOKENS.get(name) or CONVERSIONS.get(name, name)
    is_binary = name in BINARY_OPERATORS.values()
    objections = (
        (token == name, rules.NOT_OVERLOADABLE),
        (operator.access is not Access.PUBLIC or not operator.is_static, rules.OPERATOR_NOT_PUBLIC_STATIC),
        (is_binary and len(operator.parameters) != 2, rules.BINARY_OPERATOR_ARITY),
        (not is_binary and len(operator.parameters) != 1, rules.UNARY_OPERATOR_ARITY),
        (operator.type.special is Special.VOID, rules.OPERATOR_RETURNS_VOID),
    )
    if report_first(bag, objections, operator, operator=token):
        return
    operands = [without_nullable(parameter.type) for parameter in operator.parameters]
    if ERROR in (*operands, operator.type):
        return
    if name in CONVERSIONS:
        report_first(bag, _conversion_objections(own, operands[0], without_nullable(operator.type)), operator, type=own)
    else:
        partner = _PARTNERS.get(token)
        report_first(bag, _operator_objections(operator, token, operands), operator, type=own, operator=partner)


def _operator_objections(operator: Method, token: str, operands: list[Type]) -> Objections:
    own = operator.owner.type
    is_own = [same_type(operand, own) for operand in operands]
    steps = token in ("++", "--")
    yield steps and not is_own[0], rules.INCREMENT_OPERAND_TYPE
    yield steps and not converts_by_inheritance(without_nullable(operator.type), own), rules.INCREMENT_RESULT_TYPE
    yield token in ("true", "false") and operator.type.special is not Special.BOOLEAN, rules.TRUTH_RESULT_TYPE
    yield token in ("<<", ">>") and not (is_own[0] and operands[1].special is Special.INT32), rules.SHIFT_OPERAND_TYPE
    yield not any(is_own), rules.BINARY_OPERAND_TYPE if len(operands) == 2 else rules.UNARY_OPERAND_TYPE
    if token in _PARTNERS:
        partners = [
            each for each in operator.owner.source.members(_NAMES[_PARTNERS[token]]) if isinstance(each, Method)
        ]
        yield _types(operator) not in map(_types, partners), rules.UNPAIRED_OPERATOR


def _types(operator: Method) -> list[Type]:
    return [erase_names(type) for type in (operator.type, *(parameter.type for parameter in operator.parameters))]


def _conversion_objections(own: NamedType, source: Type, target: Type) -> Objections:
    other = target if same_type(source, own) else source
    yield (
        any(isinstance(each, NamedType) and each.kind is TypeKind.INTERFACE for each in (source, target)),
        rules.CONVERSION_WITH_INTERFACE,
    )
    yield not same_type(source, own) and not same_type(target, own), rules.CONVERSION_OF_OTHER_TYPES
    yield same_type(source, target), rules.CONVERSION_TO_ITSELF
    yield other in own.lineage(), rules.CONVERSION_WITH_BASE
    yield isinstance(other, NamedType) and own in other.lineage(), rules.CONVERSION_WITH_DERIVED
