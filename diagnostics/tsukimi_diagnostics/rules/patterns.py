"""Mistakes in patterns and switches."""

from typing import Final

from tsukimi_diagnostics.model import Rule

PATTERN_TYPE_UNRELATED: Final = Rule(
    "CS8121", "no '{source}' is of type '{target}'", "test for a type that the value can have"
)
NULLABLE_IN_PATTERN: Final = Rule("CS8116", "a pattern cannot name a nullable type", "write '{type}'")
DEFAULT_AS_PATTERN: Final = Rule(
    "CS8505", "'default' is not a pattern", "write '_' to match anything, or the constant that you mean"
)
IS_DISCARD: Final = Rule("CS0246", "'_' alone cannot follow 'is'", "write 'var _' to match anything")
CASE_DISCARD: Final = Rule("CS8523", "'_' alone cannot follow 'case'", "write 'default:'")
RELATIONAL_TYPE: Final = Rule(
    "CS8781", "'{type}' cannot be compared in a pattern", "use a 'when' clause or an ordinary condition"
)
RELATIONAL_NAN: Final = Rule("CS8782", "nothing is less or greater than NaN", "match NaN itself, without an operator")
VARIABLE_UNDER_NOT: Final = Rule("CS8780", "a variable under 'not' or 'or' would never be assigned", "remove its name")
PROPERTY_PATTERN_NEEDS_NAME: Final = Rule(
    "CS8503", "this pattern needs the name of one member", "write 'Name: pattern', nesting braces to go deeper"
)
POSITION_COUNT: Final = Rule(
    "CS8502", "'{type}' does not have {count} elements", "write one pattern or '_' for each element"
)
POSITION_NAME_IN_TUPLE: Final = Rule(
    "CS8516", "the element at this position is not named '{name}'", "correct the name, or remove it"
)
POSITION_NAME: Final = Rule(
    "CS8517", "the parameter of 'Deconstruct' at this position is not named '{name}'", "correct the name, or remove it"
)
SWITCH_WITHOUT_TYPE: Final = Rule(
    "CS8506", "the arms of this switch have no common type", "cast one of them to the type that you want"
)
CASE_TWICE: Final = Rule("CS0152", "this switch already has this label", "remove one of the two")
NO_SUCH_CASE: Final = Rule("CS0159", "this switch has no such label", "add the label, or jump to one that exists")
GOTO_CASE_OUTSIDE_SWITCH: Final = Rule(
    "CS0153", "'goto case' and 'goto default' work only in a switch", "jump to a label instead"
)
