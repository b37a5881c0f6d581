"""Mistakes in naming a type."""

from typing import Final

from tsukimi_diagnostics.model import Rule

UNKNOWN_TYPE: Final = Rule("CS0246", "there is no type or namespace '{name}' here", "{instead}")
UNKNOWN_IN_NAMESPACE: Final = Rule(
    "CS0234", "the namespace '{container}' has no type or namespace '{name}'", "{instead}"
)
UNKNOWN_IN_TYPE: Final = Rule("CS0426", "'{container}' has no nested type '{name}'", "{instead}")
UNKNOWN_ALIAS: Final = Rule("CS0432", "'{name}' is not the alias of a namespace", "write `.` in place of `::`")
AMBIGUOUS_NAME: Final = Rule(
    "CS0104",
    "'{name}' could mean '{first}' or '{second}'",
    "remove one `using`, write the full name, or choose with `using {name} = {first};`",
)
INACCESSIBLE_TYPE: Final = Rule("CS0122", "'{type}' is not accessible from here", "make the type public")
NAMESPACE_AS_TYPE: Final = Rule("CS0118", "'{name}' is a namespace, where a type is needed", "name a type inside it")
TYPE_EXPECTED: Final = Rule("CS1031", "a type is needed here", "write the name of a type")
WRONG_ARITY: Final = Rule("CS0305", "'{type}' takes {count} type argument(s)", "give one type for each type parameter")
NOT_GENERIC: Final = Rule("CS0308", "'{type}' is not generic", "remove the type arguments")
TYPE_PARAMETER_WITH_ARGUMENTS: Final = Rule(
    "CS0307", "the type parameter '{name}' takes no type arguments", "remove them"
)
UNBOUND_GENERIC: Final = Rule(
    "CS7003", "'{name}' needs its type arguments here", "write a type for each one; only `typeof` may leave them out"
)
MISPLACED_VAR: Final = Rule("CS0825", "`var` can only declare a local variable", "write the type's name")
MISPLACED_VOID: Final = Rule("CS1547", "`void` can only be the result of a method", "write the type of a value")
VOID_BY_NAME: Final = Rule("CS0673", "`System.Void` cannot be named in C#", "write `void`")
STATIC_TYPE_ARGUMENT: Final = Rule(
    "CS0718", "the static class '{argument}' cannot be a type argument", "use a type that has instances"
)
STATIC_ARRAY_ELEMENT: Final = Rule(
    "CS0719", "an array cannot hold the static class '{argument}'", "use a type that has instances"
)
DUPLICATE_TUPLE_NAME: Final = Rule(
    "CS8127", "this tuple already has an element '{name}'", "give each element its own name"
)
RESERVED_TUPLE_NAME: Final = Rule("CS8126", "a tuple element cannot be called '{name}'", "choose another name")
MISPLACED_TUPLE_NAME: Final = Rule(
    "CS8125", "only element {position} of a tuple can be called '{name}'", "choose another name"
)
REFERENCE_TYPE_NEEDED: Final = Rule(
    "CS0452",
    "'{parameter}' of '{owner}' must be a reference type, and '{argument}' is not",
    "use a class, an interface or an array",
)
VALUE_TYPE_NEEDED: Final = Rule(
    "CS0453",
    "'{parameter}' of '{owner}' must be a non-nullable value type, and '{argument}' is not",
    "use a struct, an enum or a number",
)
UNMANAGED_TYPE_NEEDED: Final = Rule(
    "CS8377",
    "'{parameter}' of '{owner}' must be an unmanaged type, and '{argument}' is not",
    "use a value type that holds no references",
)
CONSTRUCTOR_NEEDED: Final = Rule(
    "CS0310",
    "'{parameter}' of '{owner}' needs a public constructor without parameters, which '{argument}' lacks",
    "add such a constructor, or a `new()` constraint if it is a type parameter",
)
CLASS_MISSES_CONSTRAINT: Final = Rule(
    "CS0311",
    "'{parameter}' of '{owner}' must be a '{bound}', and '{argument}' is not",
    "use a type that derives from or implements '{bound}'",
)
NULLABLE_MISSES_CONSTRAINT: Final = Rule(
    "CS0313", "'{parameter}' of '{owner}' must be a '{bound}', and the nullable '{argument}' is not", "remove the `?`"
)
TYPE_PARAMETER_MISSES_CONSTRAINT: Final = Rule(
    "CS0314",
    "'{parameter}' of '{owner}' must be a '{bound}', and '{argument}' may not be",
    "add `where {argument} : {bound}`",
)
VALUE_MISSES_CONSTRAINT: Final = Rule(
    "CS0315",
    "'{parameter}' of '{owner}' must be a '{bound}', and '{argument}' is not",
    "use a type that implements '{bound}'",
)
