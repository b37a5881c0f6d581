"""Mistakes in names: what is not found, not visible, or not the kind of thing that is needed."""

from typing import Final

from tsukimi_diagnostics.model import Rule

UNKNOWN_NAME: Final = Rule("CS0103", "the name '{name}' does not exist here", "{advice}")
NOT_IN_NAMESPACE: Final = Rule("CS0234", "the namespace '{namespace}' has nothing named '{name}'", "{advice}")
NO_MEMBER: Final = Rule("CS1061", "'{type}' has no member named '{name}'", "{advice}")
NO_STATIC_MEMBER: Final = Rule("CS0117", "'{type}' has no member named '{name}'", "{advice}")
AMBIGUOUS_MEMBER: Final = Rule(
    "CS0229", "this name could mean '{first}' or '{second}'", "name the type that you mean, or cast to it"
)
INACCESSIBLE: Final = Rule(
    "CS0122", "'{member}' is not accessible from here", "make it public, or use a public member instead"
)
PROTECTED_THROUGH_BASE: Final = Rule(
    "CS1540",
    "the protected '{member}' cannot be reached through another class",
    "use it through 'this', or through a reference of your own class",
)
NEEDS_OBJECT: Final = Rule(
    "CS0120", "'{member}' belongs to an object, and there is none here", "use it through an instance, or make it static"
)
INSTANCE_MEMBER_IN_INITIALIZER: Final = Rule(
    "CS0236",
    "a field initialiser cannot use the instance member '{member}'",
    "assign the field in Start or a constructor, or make the other member const",
)
STATIC_THROUGH_INSTANCE: Final = Rule(
    "CS0176", "the static '{member}' cannot be used through an instance", "write '{type}' before the dot"
)
TYPE_THROUGH_INSTANCE: Final = Rule(
    "CS0572", "the type '{name}' cannot be named through a value", "write '{type}.{name}'"
)
TYPE_AS_VALUE: Final = Rule(
    "CS0119",
    "'{type}' is a type, but a value is needed",
    "name a variable, make an instance with 'new', or write 'typeof({type})'",
)
NAMESPACE_AS_VALUE: Final = Rule(
    "CS0118", "'{name}' is a namespace, but a value is needed", "name a variable, or a member of a type"
)
NOT_A_VARIABLE: Final = Rule("CS0118", "'{name}' is not a variable", "name a variable, a field or a property")
INFERRED_TOO_LATE: Final = Rule(
    "CS8196", "'{name}' is used before its type is known", "write its type in place of 'var'"
)
METHOD_NOT_CALLED: Final = Rule("CS0119", "the method '{name}' is used without being called", "write '{name}()'")
METHOD_NOT_CALLED_FOR_VALUE: Final = Rule(
    "CS0428", "'{name}' is a method, but '{target}' is needed", "call it: '{name}()'"
)
DISCARD_READ: Final = Rule("CS0103", "the discard '_' has no value", "declare a variable with a name")
TYPE_ARGUMENT_MISSING: Final = Rule("CS7003", "the type arguments are missing", "write a type between '<' and '>'")
THIS_IN_STATIC: Final = Rule(
    "CS0026", "a static member has no 'this'", "remove 'static', or pass the object as a parameter"
)
THIS_TOO_EARLY: Final = Rule(
    "CS0027",
    "'this' is not available before the object is constructed",
    "do this in Start, or in the constructor's body",
)
BASE_IN_STATIC: Final = Rule("CS1511", "a static member has no 'base'", "name the base class, or remove 'static'")
BASE_TOO_EARLY: Final = Rule(
    "CS1512",
    "'base' is not available before the object is constructed",
    "do this in Start, or in the constructor's body",
)
BASE_ALONE: Final = Rule("CS0175", "'base' is not a value", "write 'this', or follow 'base' with a member")
NAMEOF_NEEDS_NAME: Final = Rule(
    "CS8081", "'nameof' takes one name", "pass a variable, a member or a type, without calling it"
)
LOCAL_DECLARED_TWICE: Final = Rule(
    "CS0128",
    "'{name}' is already declared in this scope",
    "rename it, or remove the type to assign the existing variable",
)
LOCAL_HIDES_LOCAL: Final = Rule("CS0136", "'{name}' is also declared in an enclosing scope", "rename one of the two")
USED_BEFORE_DECLARATION: Final = Rule(
    "CS0841", "'{name}' is used before it is declared", "move its declaration above this use"
)
LATER_LOCAL_HIDES_FIELD: Final = Rule(
    "CS0844",
    "'{name}' means the local that is declared later, which hides the field",
    "rename the local, or write 'this.{name}'",
)
LABEL_DECLARED_TWICE: Final = Rule("CS0140", "the label '{name}' is declared twice", "rename one of the two")
LABEL_HIDES_LABEL: Final = Rule(
    "CS0158", "the label '{name}' is also declared in an enclosing block", "rename one of the two"
)
NO_SUCH_LABEL: Final = Rule(
    "CS0159", "there is no label '{name}' in this block or one around it", "declare it as '{name}:' before a statement"
)
STATIC_FUNCTION_CAPTURES: Final = Rule(
    "CS8421",
    "a static local function cannot use the outer variable '{name}'",
    "pass it as an argument, or remove 'static'",
)
STATIC_FUNCTION_USES_THIS: Final = Rule(
    "CS8422",
    "a static local function cannot use 'this' or its members",
    "pass what it needs as an argument, or remove 'static'",
)
CAPTURES_REF_PARAMETER: Final = Rule(
    "CS1628",
    "a local function cannot use the by-reference parameter '{name}'",
    "pass it as an argument, or copy it to a local",
)
CAPTURES_REF_LOCAL: Final = Rule(
    "CS8175", "a local function cannot use the ref local '{name}'", "pass it as an argument"
)
CAPTURES_STRUCT_THIS: Final = Rule(
    "CS1673",
    "a local function in a struct cannot use 'this' or its members",
    "copy what it needs to a local, or make it a method",
)
