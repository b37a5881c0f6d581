"""Mistakes in creating objects and arrays."""

from typing import Final

from tsukimi_diagnostics.model import Rule

NEW_WITHOUT_TARGET: Final = Rule("CS8754", "nothing here gives 'new()' a type", "write the type after 'new'")
NEW_TUPLE: Final = Rule("CS8181", "'new' cannot be used with a tuple type", "write the values in parentheses")
NEW_STATIC_CLASS: Final = Rule(
    "CS0712", "the static class '{type}' has no instances", "use its members through its name"
)
NEW_ABSTRACT: Final = Rule(
    "CS0144", "'{type}' is abstract, so it cannot be created", "create a class that derives from it"
)
TYPE_PARAMETER_ARGUMENTS: Final = Rule(
    "CS0417", "'new {type}' cannot take arguments", "set the members after creating it"
)
TYPE_PARAMETER_NEEDS_NEW: Final = Rule("CS0304", "'{type}' may have no constructor", "add 'where {type} : new()'")
NOT_A_MEMBER_INITIALIZER: Final = Rule("CS0747", "this does not set a member", "write 'Name = value'")
MEMBER_INITIALISED_TWICE: Final = Rule("CS1912", "'{name}' is initialised twice", "remove one of the two")
INITIALISES_METHOD: Final = Rule(
    "CS1913", "'{name}' is a method, so it cannot be initialised", "call it after creating the object"
)
INITIALISES_STATIC: Final = Rule(
    "CS1914", "the static '{member}' cannot be set in an object initialiser", "remove it from the braces"
)
INITIALISES_COPY: Final = Rule(
    "CS1918", "'{property}' returns a copy, so its members cannot be initialised", "assign it a whole value with 'new'"
)
NOT_A_COLLECTION: Final = Rule(
    "CS1922",
    "'{type}' does not implement IEnumerable, so it cannot list items",
    "write 'Name = value' in the braces, or call its methods afterwards",
)
WITH_NEEDS_RECORD: Final = Rule(
    "CS8858", "'with' needs a record, and '{type}' is not one", "copy the value, then assign its members"
)
INITIALIZER_NEEDS_ARRAY: Final = Rule(
    "CS0622", "only an array can be initialised with bare braces", "write 'new {type}' before them"
)
BRACES_MISPLACED: Final = Rule("CS0623", "braces alone do not make an array here", "write 'new[]' before them")
NO_ELEMENT_TYPE: Final = Rule("CS0826", "these items have no common type", "state it, as in 'new object[] {{ ... }}'")
SIZE_MISSING: Final = Rule(
    "CS1586", "a new array needs a size or its items", "write 'new T[size]' or 'new T[] {{ ... }}'"
)
SIZE_MISPLACED: Final = Rule(
    "CS0178",
    "the sizes belong in the first brackets, one for each dimension",
    "write 'new T[n, m]', or 'new T[n][]' and create each row",
)
NEGATIVE_SIZE: Final = Rule("CS0248", "an array cannot have a negative size", "use zero or more")
ROW_EXPECTED: Final = Rule("CS0846", "a row of a rectangular array is needed here", "put its items in braces")
ROW_LENGTH: Final = Rule("CS0847", "{count} item(s) are needed here", "add or remove items, or change the size")
