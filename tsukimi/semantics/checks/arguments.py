"""The values of attribute arguments."""

from tsukimi.semantics.declarations.known_attributes import Attribute
from tsukimi.semantics.model import SemanticModel
from tsukimi.semantics.symbols import Field, Special
from tsukimi.semantics.tree import Literal
from tsukimi.semantics.type_facts import INTEGER_RANGES, is_enum
from tsukimi.syntax.source import DiagnosticBag
from tsukimi_diagnostics.rules import behaviours as rules


def constant_argument(model: SemanticModel, attribute: Attribute, position: int, name: str) -> Literal | None:
    node = attribute.argument(position, name)
    return model.constant_of(node, attribute.scope) if node else None


def int_argument(model: SemanticModel, attribute: Attribute, name: str, bag: DiagnosticBag) -> int | None:
    """The attribute's only argument, or None if that is absent or mistaken."""
    literal = constant_argument(model, attribute, 0, name)
    if literal and type(literal.value) is int and literal.value in INTEGER_RANGES[Special.INT32]:
        return literal.value
    _reject(attribute, "an integer constant", bag)
    return None


def string_argument(model: SemanticModel, attribute: Attribute, name: str, bag: DiagnosticBag) -> str | None:
    literal = constant_argument(model, attribute, 0, name)
    if literal and literal.type.special is Special.STRING and isinstance(literal.value, str):
        return literal.value
    bag.report(rules.BAD_ATTRIBUTE_ARGUMENT, attribute.span, name=attribute.name, expected="a string constant")
    return None


def enum_argument(model: SemanticModel, attribute: Attribute, name: str, enum: str, bag: DiagnosticBag) -> str | None:
    """The name of the member of `enum` that is passed."""
    literal = constant_argument(model, attribute, 0, name)
    if literal and is_enum(literal.type) and literal.type.definition.name == enum:
        for member in literal.type.definition.source.all_members():
            if isinstance(member, Field) and (value := model.constant(member)) and value.value == literal.value:
                return member.name
    _reject(attribute, f"a member of {enum}", bag)
    return None


def _reject(attribute: Attribute, expected: str, bag: DiagnosticBag) -> None:
    if attribute.arguments:
        bag.report(rules.BAD_ATTRIBUTE_ARGUMENT, attribute.span, name=attribute.name, expected=expected)
