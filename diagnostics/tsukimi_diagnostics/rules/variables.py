"""Mistakes in declaring, assigning and referring to variables."""

from typing import Final, NamedTuple

from tsukimi_diagnostics.model import Rule

VAR_WITHOUT_VALUE: Final = Rule(
    "CS0818", "'var' needs a value from which to take its type", "add '= value', or write the type"
)
VAR_FROM_NOTHING: Final = Rule(
    "CS0815", "'var' cannot take its type from '{type}'", "write the type, or use an expression that has a value"
)
VAR_WITH_BRACES: Final = Rule("CS0820", "'var' cannot take its type from bare braces", "write 'new[]' before them")
VAR_SEVERAL: Final = Rule("CS0819", "'var' declares one variable at a time", "split the declaration, or write the type")
VAR_CONSTANT: Final = Rule("CS0822", "a constant cannot be declared with 'var'", "write its type")
LOCAL_MODIFIER: Final = Rule("CS0106", "a local cannot be '{modifier}'", "remove '{modifier}', or make it a field")
DECLARATION_NOT_ALLOWED: Final = Rule(
    "CS8185", "a variable cannot be declared here", "declare it in a statement of its own"
)
NOT_ASSIGNABLE: Final = Rule(
    "CS0131",
    "only a variable, a property or an indexer can be assigned",
    "use '==' to compare, or assign to a variable",
)
NOT_INCREMENTABLE: Final = Rule(
    "CS1059", "'++' and '--' need a variable, a property or an indexer", "write '+ 1' or '- 1'"
)
ASSIGNS_METHOD: Final = Rule("CS1656", "'{name}' is a method, so it cannot be assigned", "call it with '{name}(...)'")
MODIFIES_COPY: Final = Rule(
    "CS1612",
    "'{member}' returns a copy, so changing a part of it would be lost",
    "store it in a variable, change that, and assign it back",
)
MODIFIES_UNBOXED: Final = Rule(
    "CS0445",
    "unboxing makes a copy, so changing a part of it would be lost",
    "store it in a variable, change that, and box it again",
)
NO_GETTER: Final = Rule("CS0154", "'{property}' cannot be read", "give it a 'get' accessor")
NO_SETTER: Final = Rule(
    "CS0200", "'{property}' is read-only", "give it a 'set' accessor, or change what it is computed from"
)
GETTER_INACCESSIBLE: Final = Rule(
    "CS0271", "the 'get' accessor of '{property}' is not accessible from here", "make the accessor public"
)
SETTER_INACCESSIBLE: Final = Rule(
    "CS0272", "the 'set' accessor of '{property}' is not accessible from here", "make the accessor public"
)
INIT_ONLY: Final = Rule(
    "CS8852",
    "'{property}' can be set only while its object is created",
    "set it in an initialiser or with 'with', or change 'init' to 'set'",
)
NO_DECONSTRUCT: Final = Rule(
    "CS8129", "'{type}' cannot be taken apart", "give it a 'Deconstruct' method with {count} 'out' parameters"
)
DECONSTRUCTION_COUNT: Final = Rule(
    "CS8132", "'{type}' does not have {count} elements", "write one variable or '_' for each element"
)
DECONSTRUCTION_NEEDS_VAR: Final = Rule(
    "CS8136", "only 'var' can stand before a list of names", "write each type inside the parentheses"
)
REF_NEEDS_VARIABLE: Final = Rule("CS1510", "'ref' and 'out' need a variable", "store the value in a local first")
NOT_A_LOCATION: Final = Rule(
    "CS8156", "this is not a variable, so there is no reference to it", "store the value in a local first"
)
PROPERTY_BY_REF: Final = Rule(
    "CS0206", "the property '{property}' cannot be passed by reference", "pass a local, then assign it to the property"
)
REF_MISPLACED: Final = Rule("CS1073", "'ref' cannot be used here", "remove 'ref'")
REF_TYPE_DIFFERS: Final = Rule(
    "CS8173", "a reference to '{source}' cannot stand for '{target}'", "use a variable of exactly that type"
)
REF_LOCAL_UNSET: Final = Rule("CS8174", "a ref local must point somewhere from the start", "add '= ref variable'")
REF_LOCAL_GIVEN_VALUE: Final = Rule("CS8172", "a ref local needs a reference", "write 'ref' before the variable")
VALUE_LOCAL_GIVEN_REF: Final = Rule(
    "CS8171", "only a ref local can hold a reference", "write 'ref' before the type, or remove it from the value"
)
NOT_A_REF_VARIABLE: Final = Rule(
    "CS8373", "only a ref local or parameter can be pointed at another variable", "remove 'ref'"
)
REF_OUTLIVES_TARGET: Final = Rule(
    "CS8374", "'{name}' may outlive the variable that it would point at", "declare a new ref local"
)
RETURNS_LOCAL: Final = Rule(
    "CS8168",
    "a local ends with its method, so it cannot be returned by reference",
    "return a field or an array element",
)
RETURNS_PARAMETER: Final = Rule(
    "CS8166", "a by-value parameter cannot be returned by reference", "make it a 'ref' parameter"
)
RETURNS_THIS: Final = Rule("CS8170", "a struct cannot return its own fields by reference", "return by value")
RETURNS_SHORT_LIVED_REF: Final = Rule(
    "CS8157", "this ref local points at a variable that ends with the method", "return a field or an array element"
)
RETURNS_SHORT_LIVED_CALL: Final = Rule(
    "CS8347", "this call may return a variable that ends with the method", "pass it fields or array elements"
)


class Unwritable(NamedTuple):
    """The rules for one kind of variable that may not be changed. C# has a code for each way of trying to."""

    assigned: Rule
    referred_to: Rule
    member_assigned: Rule
    member_referred_to: Rule


def _unwritable(what: str, hint: str, codes: str) -> Unwritable:
    assigned, referred_to, member_assigned, member_referred_to = codes.split()
    return Unwritable(
        Rule(assigned, f"{what} cannot be assigned here", hint),
        Rule(referred_to, f"{what} cannot be passed by reference here", hint),
        Rule(member_assigned, f"the members of {what} cannot be changed here", hint),
        Rule(member_referred_to, f"the members of {what} cannot be passed by reference here", hint),
    )


READONLY_FIELD: Final = _unwritable(
    "the readonly field '{name}'", "remove 'readonly', or set it where it is declared", "CS0191 CS0192 CS1648 CS1649"
)
STATIC_READONLY_FIELD: Final = _unwritable(
    "the static readonly field '{name}'", "work on a copy in a local", "CS0198 CS0199 CS1650 CS1651"
)
LOOP_VARIABLE: Final = _unwritable(
    "the 'foreach' or 'using' variable '{name}'",
    "copy it to a variable of your own, or use a 'for' loop with an index",
    "CS1656 CS1657 CS1654 CS1655",
)
READONLY_REFERENCE: Final = _unwritable(
    "the readonly reference '{name}'", "work on a copy, or make it a plain 'ref'", "CS8331 CS8329 CS8332 CS8330"
)
READONLY_THIS: Final = _unwritable(
    "'this'", "only a struct's members that are not 'readonly' may change it", "CS1604 CS1605 CS1604 CS1605"
)
