"""Mistakes in declaring type parameters and their constraints."""

from typing import Final

from tsukimi_diagnostics.model import Rule

DUPLICATE_TYPE_PARAMETER: Final = Rule(
    "CS0692", "there is already a type parameter '{name}'", "give each type parameter its own name"
)
TYPE_PARAMETER_NAMED_AS_OWNER: Final = Rule(
    "CS0694", "the type parameter '{name}' has the name of what it belongs to", "rename it"
)
MISPLACED_VARIANCE: Final = Rule(
    "CS1960", "only a type parameter of an interface can be `in` or `out`", "remove the modifier"
)
WRONG_VARIANCE: Final = Rule(
    "CS1961",
    "'{name}' is declared `{keyword}`, which its place in '{member}' does not allow",
    "remove `{keyword}` from the type parameter",
)
PARTS_DIFFER_IN_TYPE_PARAMETERS: Final = Rule(
    "CS0264",
    "the parts of '{type}' differ in their type parameters",
    "write the same names in the same order in each part",
)
PARTS_DIFFER_IN_CONSTRAINTS: Final = Rule(
    "CS0265", "the parts of '{type}' differ in their constraints", "write the constraints in one part only"
)
CONSTRAINT_ON_NON_GENERIC: Final = Rule(
    "CS0080",
    "this declaration has no type parameters to constrain",
    "add `<{name}>` after its name, or remove the `where` clause",
)
UNKNOWN_TYPE_PARAMETER: Final = Rule(
    "CS0699", "this declaration has no type parameter '{name}'", "name one of its own type parameters"
)
SECOND_CONSTRAINT_CLAUSE: Final = Rule(
    "CS0409", "'{name}' already has a `where` clause", "put all its constraints in one clause"
)
NEW_WITH_STRUCT: Final = Rule(
    "CS0451", "`new()` cannot go with `struct` or `unmanaged`", "remove `new()`, which they imply"
)
NEW_NOT_LAST: Final = Rule("CS0401", "`new()` must be the last constraint", "move it to the end")
KEYWORD_NOT_FIRST: Final = Rule(
    "CS0449",
    "`{constraint}` must be the first constraint, and the only one of its kind",
    "move it to the front, or remove it",
)
DUPLICATE_CONSTRAINT: Final = Rule("CS0405", "'{name}' already has the constraint '{constraint}'", "remove one of them")
CONSTRAINT_CYCLE: Final = Rule(
    "CS0454", "the constraints of '{name}' and '{constraint}' depend on each other", "remove one of them"
)
STRUCT_PARAMETER_AS_CONSTRAINT: Final = Rule(
    "CS0456", "'{constraint}' is a value type, so it cannot be a constraint", "remove the constraint"
)
INVALID_CONSTRAINT: Final = Rule(
    "CS0706", "'{constraint}' cannot be a constraint", "use an interface, a class or a type parameter"
)
STATIC_CONSTRAINT: Final = Rule(
    "CS0717",
    "the static class '{constraint}' cannot be a constraint",
    "use an interface, or a class that has instances",
)
SEALED_CONSTRAINT: Final = Rule(
    "CS0701",
    "nothing can derive from '{constraint}', so it cannot be a constraint",
    "use '{constraint}' itself in place of '{name}'",
)
SPECIAL_CONSTRAINT: Final = Rule(
    "CS0702", "'{constraint}' cannot be a constraint", "write `class` or `struct`, or remove the constraint"
)
CLASS_CONSTRAINT_NOT_FIRST: Final = Rule(
    "CS0406", "the class '{constraint}' must be the first constraint", "move it to the front"
)
CLASS_CONSTRAINT_WITH_KEYWORD: Final = Rule(
    "CS0450", "the class '{constraint}' cannot go with `class` or `struct`", "remove the keyword"
)
MISPLACED_DEFAULT_CONSTRAINT: Final = Rule(
    "CS8823", "only an override or explicit implementation can have the constraint `default`", "remove the constraint"
)
INHERITED_CONSTRAINTS: Final = Rule(
    "CS0460", "an override or explicit implementation inherits its constraints", "remove the `where` clause"
)
IMPLEMENTATION_CONSTRAINTS_DIFFER: Final = Rule(
    "CS0425", "the constraints of '{member}' differ from those of '{other}'", "give both the same constraints"
)
LESS_ACCESSIBLE_CONSTRAINT: Final = Rule(
    "CS0703",
    "the constraint '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
