"""Mistakes in calls, arguments and indexing."""

from typing import Final

from tsukimi_diagnostics.model import Rule

NOT_A_METHOD: Final = Rule("CS0149", "'{name}' is not a method", "remove the parentheses, or add the missing operator")
NOT_INVOCABLE: Final = Rule(
    "CS1955", "'{name}' cannot be called like a method", "remove the parentheses, or add 'new' if it is a type"
)
NOT_GENERIC: Final = Rule("CS0308", "'{member}' takes no type arguments", "remove the '<...>'")
TYPE_ARGUMENT_COUNT: Final = Rule(
    "CS0305", "'{member}' takes {count} type argument(s)", "give one type for each type parameter"
)
CANNOT_INFER: Final = Rule(
    "CS0411", "the type arguments of '{member}' cannot be inferred", "write them after the name, as in 'Name<int>(...)'"
)
ARGUMENT_COUNT: Final = Rule(
    "CS1501", "no overload of this member takes {count} argument(s)", "the closest is '{member}'"
)
NO_SUCH_CONSTRUCTOR: Final = Rule(
    "CS1729",
    "'{type}' has no constructor that takes {count} argument(s)",
    "pass the arguments that one of its constructors declares",
)
ARGUMENT_MISSING: Final = Rule("CS7036", "'{member}' needs an argument for '{name}'", "pass a value for '{name}'")
ARGUMENT_TYPE: Final = Rule(
    "CS1503",
    "argument {number} has the type '{source}', but '{target}' is needed",
    "convert it, or pass another value to '{member}'",
)
ARGUMENT_NEEDS_KEYWORD: Final = Rule(
    "CS1620", "argument {number} must be passed with '{keyword}'", "write '{keyword}' before a variable"
)
ARGUMENT_HAS_KEYWORD: Final = Rule(
    "CS1615", "argument {number} cannot be passed with '{keyword}'", "remove '{keyword}'"
)
NO_SUCH_PARAMETER: Final = Rule(
    "CS1739", "'{member}' has no parameter named '{name}'", "use the name that its declaration gives"
)
ARGUMENT_NAMED_TWICE: Final = Rule("CS1740", "the argument '{name}' is named twice", "remove one of the two")
ARGUMENT_GIVEN_TWICE: Final = Rule("CS1744", "'{name}' already has an argument by position", "remove one of the two")
NAMED_ARGUMENT_MISPLACED: Final = Rule(
    "CS8323", "the argument '{name}' is out of position, and an unnamed one follows", "name the arguments after it too"
)
AMBIGUOUS_CALL: Final = Rule(
    "CS0121",
    "this could call '{first}' or '{second}'",
    "cast the arguments to the parameter types of the one that you mean",
)
OUT_TYPE_UNKNOWN: Final = Rule("CS8197", "the type of this 'out' variable cannot be inferred", "write its type")
ABSTRACT_BASE_CALL: Final = Rule("CS0205", "'{member}' is abstract, so 'base' has none to call", "remove the call")
CONSTRUCTOR_CALLS_ITSELF: Final = Rule(
    "CS0516", "this constructor calls itself", "pass the arguments of another constructor"
)
CONSTRUCTOR_CYCLE: Final = Rule(
    "CS0768", "this constructor calls itself through another", "make one of them call 'base' instead"
)
DEFAULT_NOT_CONSTANT: Final = Rule(
    "CS1736", "the default value of '{name}' is not a constant", "use a constant or 'default', or add an overload"
)
DEFAULT_HAS_OTHER_TYPE: Final = Rule(
    "CS1750", "'{source}' cannot be the default value of '{target}'", "give a constant of type '{target}'"
)
DEFAULT_MUST_BE_NULL: Final = Rule(
    "CS1763", "the default value of '{name}' can only be null", "use 'null', or add an overload"
)
NOT_INDEXABLE: Final = Rule(
    "CS0021", "'{type}' cannot be indexed with '[]'", "index an array, a string, or a type that has an indexer"
)
INDEX_COUNT: Final = Rule(
    "CS0022",
    "this array takes {count} index(es)",
    "write 'a[i, j]' for a rectangular array and 'a[i][j]' for a jagged one",
)
INDEX_NAMED: Final = Rule("CS1742", "an array index cannot have a name", "remove the name and the colon")
INDEX_ALONE: Final = Rule("CS1525", "there is nothing before this '['", "write the array or the object to index")
