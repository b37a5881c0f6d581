"""Mistakes in the types of values: conversions, operators and constants."""

from typing import Final

from tsukimi_diagnostics.model import Rule

NO_CONVERSION: Final = Rule("CS0029", "'{source}' cannot be converted to '{target}'", "give a value of type '{target}'")
NEEDS_CAST: Final = Rule(
    "CS0266",
    "'{source}' does not convert to '{target}' without a cast",
    "write '({target})' before the value, in parentheses if it has operators",
)
NO_CAST: Final = Rule(
    "CS0030", "'{source}' cannot be cast to '{target}'", "use a method that converts it, such as Parse or ToString"
)
NULL_TO_VALUE_TYPE: Final = Rule("CS0037", "'{target}' cannot be null", "use 'default', or make the type '{target}?'")
NULL_TO_TYPE_PARAMETER: Final = Rule(
    "CS0403", "'{target}' may be a value type, which cannot be null", "write 'default'"
)
LITERAL_NEEDS_SUFFIX: Final = Rule(
    "CS0664", "this literal is a double, but '{target}' is needed", "end it with 'f' for a float or 'm' for a decimal"
)
CONSTANT_DOES_NOT_FIT: Final = Rule(
    "CS0031", "the constant {value} does not fit in '{target}'", "use a wider type, or a value in range"
)
CONSTANT_CAST_OVERFLOWS: Final = Rule(
    "CS0221",
    "the constant {value} does not fit in '{target}'",
    "put the cast in 'unchecked(...)' to keep the low bits",
)
AMBIGUOUS_CONVERSION: Final = Rule(
    "CS0457",
    "several operators convert '{source}' to '{target}'",
    "cast first to the type that one of them takes or gives",
)
VALUE_HAS_NO_TYPE: Final = Rule(
    "CS0023", "'{type}' has no value that can be used here", "use an expression that has a type, or cast 'null' to one"
)
DEFAULT_WITHOUT_TARGET: Final = Rule("CS8716", "nothing here gives 'default' a type", "write 'default(T)'")
CONDITIONAL_WITHOUT_TYPE: Final = Rule(
    "CS0173", "the two results of this '?:' have no common type", "cast one of them to the type that you want"
)
CONDITIONAL_WITH_TWO_TYPES: Final = Rule(
    "CS0172", "each result of this '?:' converts to the type of the other", "cast one of them to the type that you want"
)
NO_UNARY_OPERATOR: Final = Rule(
    "CS0023", "'{operator}' cannot be applied to '{operand}'", "convert the operand to a type that has this operator"
)
NO_BINARY_OPERATOR: Final = Rule(
    "CS0019",
    "'{operator}' cannot be applied to '{left}' and '{right}'",
    "convert the operands to a type that has this operator",
)
METHOD_AS_OPERAND: Final = Rule("CS0019", "the method '{name}' cannot be an operand", "call it: '{name}()'")
METHOD_AS_ONLY_OPERAND: Final = METHOD_AS_OPERAND._replace(code="CS0023")
AMBIGUOUS_OPERATOR: Final = Rule(
    "CS0034", "'{operator}' is ambiguous on '{left}' and '{right}'", "cast one operand to the type of the other"
)
OPERAND_HAS_NO_TYPE: Final = Rule("CS8310", "'{operator}' cannot be applied to {operand}", "state the operand's type")
LOGICAL_OPERATOR_TYPES: Final = Rule(
    "CS0217",
    "this operator '{operator}' cannot short-circuit",
    "give it the same type for both operands and the result",
)
LOGICAL_OPERATOR_NEEDS_TRUTH: Final = Rule(
    "CS0218", "'{type}' cannot be used with '&&' or '||'", "declare 'operator true' and 'operator false' in it"
)
TUPLE_SIZES_DIFFER: Final = Rule(
    "CS8384", "'{left}' and '{right}' have different numbers of elements", "compare tuples of the same size"
)
AS_VALUE_TYPE: Final = Rule("CS0077", "'as' cannot give '{type}', which has no null", "use a cast, or 'is {type} name'")
AS_TYPE_PARAMETER: Final = Rule(
    "CS0413",
    "'as' cannot give '{type}', which may have no null",
    "add 'where {type} : class', or use 'is {type} name'",
)
AS_UNRELATED: Final = Rule("CS0039", "no '{source}' is of type '{target}'", "use a cast or a method that converts it")
SIZE_UNKNOWN: Final = Rule(
    "CS0233", "'{type}' has no fixed size", "use 'sizeof' on a number, a char, a bool or an enum"
)
INTEGER_TOO_LARGE: Final = Rule(
    "CS1021", "this integer is too large for any type", "add 'd' or 'm' to make it a double or a decimal"
)
REAL_TOO_LARGE: Final = Rule(
    "CS0594", "this number is outside the range of '{type}'", "use a wider type, or a smaller number"
)
CONSTANT_EXPECTED: Final = Rule("CS0150", "a constant is needed here", "use a literal or a 'const'")
NOT_CONSTANT: Final = Rule(
    "CS0133", "the value of '{name}' is not a constant", "use 'readonly' or a plain variable instead of 'const'"
)
CONSTANT_REFERENCE: Final = Rule(
    "CS0134",
    "the constant '{name}' has the type '{type}', so it can only be null",
    "use 'readonly' or a plain variable instead of 'const'",
)
CIRCULAR_CONSTANT: Final = Rule(
    "CS0110", "the value of '{name}' depends on itself", "give one of the constants involved a value of its own"
)
CONSTANT_OVERFLOWS: Final = Rule(
    "CS0220", "this constant expression overflows", "use a wider type, or put it in 'unchecked(...)' to wrap"
)
CONSTANT_TOO_LONG: Final = Rule(
    "CS8095", "this constant string is longer than {limit} characters", "move the text into a TextAsset"
)
DECIMAL_OVERFLOWS: Final = Rule("CS0463", "this constant expression is too large for a decimal", "use doubles")
DIVISION_BY_ZERO: Final = Rule("CS0020", "this divides by the constant zero", "change the divisor")
ENUM_VALUE_TOO_LARGE: Final = Rule(
    "CS0543",
    "the value of '{name}' does not fit in the enum's underlying type",
    "give the enum a wider type, as in ': long'",
)
