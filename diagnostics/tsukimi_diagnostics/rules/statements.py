"""Mistakes in statements."""

from typing import Final

from tsukimi_diagnostics.model import Rule

NOT_A_STATEMENT: Final = Rule(
    "CS0201",
    "this expression does nothing, so it cannot be a statement",
    "assign its value with '=', or add '()' to call a method",
)
NO_ENCLOSING_LOOP: Final = Rule(
    "CS0139", "there is no loop here to break out of or continue", "use 'return' to leave the method"
)
RETURN_VALUE_IN_VOID: Final = Rule(
    "CS0127", "'{method}' returns nothing", "remove the value, or give the method a result type"
)
RETURN_NEEDS_VALUE: Final = Rule("CS0126", "'{type}' must be returned", "write a value after 'return'")
RETURN_NEEDS_REF: Final = Rule("CS8150", "this method returns by reference", "write 'ref' before the variable")
REF_RETURN_IN_VALUE_METHOD: Final = Rule(
    "CS8149", "this method returns by value", "remove 'ref', or add it to the result type"
)
NOT_ENUMERABLE: Final = Rule(
    "CS1579",
    "'foreach' cannot go through '{type}'",
    "use an array, a string, a Transform, or a type with 'GetEnumerator'",
)
NOT_AN_ENUMERATOR: Final = Rule(
    "CS0202",
    "'{type}' cannot serve as an enumerator",
    "give it a public 'bool MoveNext()' and a public 'Current' property",
)
NOT_DISPOSABLE: Final = Rule(
    "CS1674", "'using' cannot dispose of '{type}'", "implement IDisposable in the type, or remove 'using'"
)
RESOURCE_WITHOUT_VALUE: Final = Rule(
    "CS0210", "a variable of 'using' must be given its value at once", "add '=' and the object to dispose of"
)
