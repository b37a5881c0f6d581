"""Hints for particular cases, which take the place of a rule's own. Each is a template over that rule's details."""

from typing import Final

# Braces

UNCLOSED_BRACE: Final = "going by the indentation, the '{{' on line {line} is never closed"
SURPLUS_BRACE: Final = "going by the indentation, the '}}' on line {line} is one too many, or lacks its '{{'"

# A value of the wrong type

COMPARE_NOT_ASSIGN: Final = "write '==' to compare, since '=' assigns"
FLOAT_SUFFIX: Final = "write 0.5f for a float, since 0.5 is a double"
NO_RESULT: Final = "this method returns nothing, so call it in a statement of its own"
TO_STRING: Final = "add '.ToString()'"
STRING_QUOTES: Final = "write a string in double quotes"
CHARACTER_QUOTES: Final = "write a char in single quotes"
PARSE: Final = "call {target}.Parse, or {target}.TryParse if the text may be anything else"
NUMBER_AS_CONDITION: Final = "compare it, as in 'count != 0'"
CONDITION_AS_NUMBER: Final = "write 'condition ? 1 : 0'"
VALUE_FOR_NULL: Final = "say what null stands for with '??'"
PICK_ELEMENT: Final = "pick one element with '[index]'"
CONSTRUCT: Final = "write 'new {target}' before the parentheses"
GET_COMPONENT: Final = "add '.GetComponent<{target}>()'"
GAME_OBJECT: Final = "add '.gameObject'"
TRANSFORM: Final = "add '.transform'"
POSITION: Final = "add '.position'"
TRANSFORM_POSITION: Final = "add '.transform.position'"
EULER: Final = "make a rotation of the angles with Quaternion.Euler(...)"
EULER_ANGLES: Final = "add '.eulerAngles'"

# Operators

COMPARE_IN_FULL: Final = "write each comparison in full, as in 'a < b && b < c' or 'a == 1 || a == 2'"
POWER: Final = "'^' is exclusive or; for a power, call Mathf.Pow"
VECTOR_PRODUCT: Final = "call {left}.Scale to multiply each component, or {left}.Dot"
GREATER_OR_EQUAL: Final = "to compare, write '>='"

# Members and methods

CALL_OR_NAME: Final = "call it as '{name}()', or pass its name as 'nameof({name})'"
READ_ONLY_API: Final = "look for a method that changes it, or make a new value"
SET_ACTIVE: Final = "call SetActive(...), and read activeSelf"
