"""Mistakes in declaring fields, methods, properties, constructors and operators."""

from typing import Final

from tsukimi_diagnostics.model import Rule

DUPLICATE_SIGNATURE: Final = Rule(
    "CS0111", "'{member}' is already declared with these parameter types", "rename one, or change its parameters"
)
ACCESSOR_NAME_TAKEN: Final = Rule(
    "CS0082", "'{member}' has the signature that a property's accessor reserves", "rename the method"
)
OVERLOAD_ON_REF_KIND: Final = Rule(
    "CS0663", "'{member}' differs from another overload only in `ref`, `out` or `in`", "rename one of them"
)
DUPLICATE_CONVERSION: Final = Rule(
    "CS0557", "'{member}' converts between the same types as another operator", "remove one of them"
)
INSTANCE_MEMBER_IN_STATIC_CLASS: Final = Rule(
    "CS0708", "'{member}' is in a static class, so it must be static", "add `static`"
)
CONSTRUCTOR_IN_STATIC_CLASS: Final = Rule(
    "CS0710", "a static class has no instance constructor", "remove it, or make it static"
)
OPERATOR_IN_STATIC_CLASS: Final = Rule(
    "CS0715", "a static class cannot have operators", "move it to the type of an operand"
)
PROTECTED_IN_STATIC_CLASS: Final = Rule(
    "CS1057", "'{member}' is in a static class, so it cannot be protected", "make it private or public"
)
PROTECTED_IN_STRUCT: Final = Rule(
    "CS0666", "'{member}' is in a struct, so it cannot be protected", "make it private or public"
)
PRIVATE_VIRTUAL: Final = Rule(
    "CS0621", "'{member}' is virtual, abstract or an override, so it cannot be private", "make it protected or public"
)
STATIC_VIRTUAL: Final = Rule(
    "CS0112", "'{member}' is static, so it cannot be virtual, abstract or an override", "remove one of the modifiers"
)
OVERRIDE_WITH_NEW: Final = Rule(
    "CS0113", "'{member}' is an override, so it cannot be `new` or `virtual`", "remove one of the modifiers"
)
SEALED_WITHOUT_OVERRIDE: Final = Rule(
    "CS0238", "'{member}' is not an override, so it cannot be sealed", "remove `sealed`"
)
ABSTRACT_SEALED: Final = Rule("CS0502", "'{member}' cannot be both abstract and sealed", "remove one of the modifiers")
ABSTRACT_VIRTUAL: Final = Rule("CS0503", "'{member}' cannot be both abstract and virtual", "remove `virtual`")
ABSTRACT_IN_CONCRETE_CLASS: Final = Rule(
    "CS0513", "'{member}' is abstract, but its class is not", "make the class abstract, or give the member a body"
)
VIRTUAL_IN_SEALED_CLASS: Final = Rule("CS0549", "'{member}' is virtual, but its class is sealed", "remove `virtual`")
STATIC_READONLY_MEMBER: Final = Rule("CS8657", "'{member}' is static, so it cannot be `readonly`", "remove `readonly`")
ABSTRACT_WITH_BODY: Final = Rule(
    "CS0500", "'{member}' is abstract, so it cannot have a body", "write `virtual` for `abstract`, or `;` for the body"
)
MISSING_BODY: Final = Rule("CS0501", "'{member}' has no body", "add a body, or make it abstract")
LOCAL_FUNCTION_WITHOUT_BODY: Final = Rule("CS8112", "'{member}' has no body", "add a body")
VOID_FIELD: Final = Rule("CS0670", "a field cannot be `void`", "write the type of its value")
VOID_PROPERTY: Final = Rule(
    "CS0547", "a property or indexer cannot be `void`", "write the type of its value, or make it a method"
)
REF_VOID: Final = Rule("CS1547", "a method cannot return `void` by reference", "remove `ref`")
VOID_PARAMETER: Final = Rule("CS1536", "a parameter cannot be `void`", "write the type of its value, or remove it")
STATIC_CLASS_FIELD: Final = Rule(
    "CS0723", "a variable cannot be of the static class '{type}'", "use its members through the class name"
)
STATIC_CLASS_RESULT: Final = Rule(
    "CS0722", "the static class '{type}' cannot be a result", "use its members through the class name"
)
STATIC_CLASS_PARAMETER: Final = Rule(
    "CS0721", "the static class '{type}' cannot be a parameter's type", "use its members through the class name"
)
REF_FIELD: Final = Rule("CS9059", "a field cannot be a reference to a variable", "remove `ref`")
ABSTRACT_FIELD: Final = Rule("CS0681", "a field cannot be abstract", "declare an abstract property instead")
CONST_WITHOUT_VALUE: Final = Rule("CS0145", "the constant '{member}' has no value", "add `= value`")
STATIC_CONST: Final = Rule("CS0504", "a constant cannot be marked `static`", "remove `static`, which `const` implies")
INVALID_CONST_TYPE: Final = Rule(
    "CS0283", "a constant cannot be of type '{type}'", "remove `const`; a field can be `static readonly`"
)
VOLATILE_READONLY: Final = Rule(
    "CS0678", "'{member}' cannot be both volatile and readonly", "remove one of the modifiers"
)
INVALID_VOLATILE_TYPE: Final = Rule("CS0677", "a volatile field cannot be of type '{type}'", "remove `volatile`")
FIELD_IN_INTERFACE: Final = Rule("CS0525", "an interface cannot have instance fields", "declare a property instead")
WRITABLE_FIELD_IN_READONLY_STRUCT: Final = Rule(
    "CS8340", "'{member}' is in a readonly struct, so it must be readonly", "add `readonly`"
)
WRITABLE_PROPERTY_IN_READONLY_STRUCT: Final = Rule(
    "CS8341",
    "'{member}' is in a readonly struct, so it cannot have an automatic `set`",
    "remove the `set`, or write `init`",
)
READONLY_AUTO_SETTER: Final = Rule(
    "CS8659", "'{member}' has an automatic `set`, so it cannot be readonly", "remove `readonly`"
)
EVERY_ACCESSOR_READONLY: Final = Rule(
    "CS8664", "every accessor of '{member}' is marked `readonly`", "move `readonly` to the property"
)
NO_ACCESSORS: Final = Rule("CS0548", "'{member}' has no accessors", "add `get` or `set`")
DUPLICATE_ACCESSOR: Final = Rule("CS1007", "'{member}' already has this accessor", "remove one of them")
INITIALIZER_WITHOUT_STORAGE: Final = Rule(
    "CS8050",
    "'{member}' is not an auto-property, so it cannot have an initialiser",
    "initialise the field behind it instead",
)
AUTO_PROPERTY_WITHOUT_GETTER: Final = Rule("CS8051", "the auto-property '{member}' has no `get`", "add `get;`")
AUTO_PROPERTY_BY_REF: Final = Rule(
    "CS8145", "an auto-property cannot return by reference", "remove `ref`, or give `get` a body"
)
SETTER_OF_REF_PROPERTY: Final = Rule(
    "CS8147", "'{member}' returns by reference, so it cannot have a `set`", "remove the `set`"
)
ACCESSOR_NOT_NARROWER: Final = Rule(
    "CS0273",
    "an accessor's modifier must be more restrictive than that of '{member}'",
    "remove the modifier, or make the property more accessible",
)
BOTH_ACCESSORS_RESTRICTED: Final = Rule(
    "CS0274", "only one accessor of '{member}' can have an access modifier", "move one to the property"
)
LONE_ACCESSOR_RESTRICTED: Final = Rule(
    "CS0276",
    "'{member}' has one accessor, which therefore cannot have an access modifier",
    "move the modifier to the property",
)
PRIVATE_ABSTRACT_ACCESSOR: Final = Rule(
    "CS0442", "'{member}' is abstract, so its accessors cannot be private", "make the accessor protected"
)
STATIC_INIT: Final = Rule(
    "CS8856", "the static '{member}' cannot have an `init`", "write `set`, or remove the accessor"
)
INDEXER_WITHOUT_PARAMETERS: Final = Rule("CS1551", "an indexer needs a parameter", "add one, or declare a property")
INDEXER_PARAMETER_NAMED_VALUE: Final = Rule(
    "CS0316", "a parameter of an indexer with a `set` cannot be called 'value'", "rename it"
)
DUPLICATE_PARAMETER: Final = Rule("CS0100", "there is already a parameter '{name}'", "give each parameter its own name")
PARAMETER_NAMED_AS_TYPE_PARAMETER: Final = Rule(
    "CS0412", "'{name}' is already the name of a type parameter", "rename the parameter"
)
CONFLICTING_PARAMETER_MODIFIERS: Final = Rule(
    "CS8328", "'{name}' cannot have these modifiers", "write just one of `ref`, `out`, `in` and `params`"
)
PARAMS_NOT_LAST: Final = Rule("CS0231", "the `params` parameter '{name}' must be the last", "move it to the end")
PARAMS_NOT_ARRAY: Final = Rule(
    "CS0225", "the `params` parameter '{name}' must be an array of one dimension", "add `[]` to its type"
)
REQUIRED_AFTER_OPTIONAL: Final = Rule(
    "CS1737", "the required parameter '{name}' follows an optional one", "move it forward, or give it a default"
)
OPTIONAL_BY_REF: Final = Rule(
    "CS1741", "the `ref` or `out` parameter '{name}' cannot have a default", "remove the default"
)
OPTIONAL_THIS: Final = Rule("CS1743", "the `this` parameter cannot have a default", "remove the default")
THIS_NOT_FIRST: Final = Rule(
    "CS1100", "only a method's first parameter can be marked `this`", "move '{name}' to the front, or remove `this`"
)
MISPLACED_THIS: Final = Rule("CS0027", "only an extension method has a `this` parameter", "remove `this`")
EXTENSION_NOT_STATIC: Final = Rule("CS1105", "the extension method '{member}' must be static", "add `static`")
EXTENSION_OUTSIDE_STATIC_CLASS: Final = Rule(
    "CS1106", "the extension method '{member}' must be in a static class that is not generic", "move it to one"
)
EXTENSION_IN_NESTED_CLASS: Final = Rule(
    "CS1109", "the extension method '{member}' cannot be in a nested class", "move its class out to the namespace"
)
REF_EXTENSION_OF_REFERENCE: Final = Rule(
    "CS8337", "a `ref` or `in` extension method must extend a value type", "remove the modifier"
)
METHOD_WITHOUT_RESULT: Final = Rule(
    "CS1520",
    "the method '{name}' has no result type",
    "write `void` or a type before it; a constructor takes its class's name",
)
CONSTRUCTOR_IN_INTERFACE: Final = Rule("CS0526", "an interface cannot have a constructor", "remove it")
STATIC_CONSTRUCTOR_PARAMETERS: Final = Rule("CS0132", "a static constructor cannot have parameters", "remove them")
STATIC_CONSTRUCTOR_ACCESS: Final = Rule("CS0515", "a static constructor cannot have an access modifier", "remove it")
STATIC_CONSTRUCTOR_INITIALIZER: Final = Rule(
    "CS0514", "a static constructor cannot call `this` or `base`", "remove the call"
)
PARTIAL_OUTSIDE_PARTIAL_TYPE: Final = Rule(
    "CS0751", "the partial method '{member}' must be in a partial type", "mark the type `partial`"
)
PARTIAL_WITHOUT_DEFINITION: Final = Rule(
    "CS0759", "the partial method '{member}' has no declaration without a body", "add one, or remove `partial`"
)
PARTIAL_WITHOUT_IMPLEMENTATION: Final = Rule(
    "CS8795",
    "the partial method '{member}' has an access modifier, so it must be implemented",
    "add the part with the body",
)
PARTIAL_NEEDS_ACCESS: Final = Rule(
    "CS8796",
    "the partial method '{member}' has a result, an `out` or is virtual, so it needs an access modifier",
    "add one to both parts",
)
PARTIAL_ACCESS_DIFFERS: Final = Rule(
    "CS8799", "the parts of '{member}' differ in accessibility", "write the same modifier on both"
)
PARTIAL_PARTS_DIFFER: Final = Rule(
    "CS8800", "the parts of '{member}' differ in their modifiers or result", "make them the same"
)
OPERATOR_NOT_PUBLIC_STATIC: Final = Rule("CS0558", "'{member}' must be public and static", "write `public static`")
OPERATOR_RETURNS_VOID: Final = Rule("CS0590", "an operator cannot return `void`", "return a value")
UNARY_OPERATOR_ARITY: Final = Rule("CS1535", "the operator `{operator}` takes one operand", "give it one parameter")
BINARY_OPERATOR_ARITY: Final = Rule("CS1534", "the operator `{operator}` takes two operands", "give it two parameters")
NOT_OVERLOADABLE: Final = Rule("CS1037", "`{operator}` cannot be overloaded", "write a method instead")
UNARY_OPERAND_TYPE: Final = Rule("CS0562", "the operand of '{member}' must be '{type}'", "change the parameter's type")
INCREMENT_OPERAND_TYPE: Final = Rule(
    "CS0559", "the operand of '{member}' must be '{type}'", "change the parameter's type"
)
BINARY_OPERAND_TYPE: Final = Rule(
    "CS0563", "an operand of '{member}' must be '{type}'", "change a parameter's type, or move the operator"
)
SHIFT_OPERAND_TYPE: Final = Rule(
    "CS0564", "the operands of '{member}' must be '{type}' and 'int'", "change the parameters' types"
)
INCREMENT_RESULT_TYPE: Final = Rule("CS0448", "'{member}' must return '{type}'", "change its result type")
TRUTH_RESULT_TYPE: Final = Rule("CS0215", "'{member}' must return 'bool'", "change its result type")
UNPAIRED_OPERATOR: Final = Rule(
    "CS0216", "'{member}' needs a matching `operator {operator}`", "declare it with the same parameter and result types"
)
CONVERSION_WITH_INTERFACE: Final = Rule(
    "CS0552", "'{member}' cannot convert to or from an interface", "write a method instead"
)
CONVERSION_WITH_BASE: Final = Rule(
    "CS0553", "'{member}' cannot convert to or from a base class", "remove it, since C# has that conversion"
)
CONVERSION_WITH_DERIVED: Final = Rule(
    "CS0554", "'{member}' cannot convert to or from a derived class", "remove it, since C# has that conversion"
)
CONVERSION_TO_ITSELF: Final = Rule("CS0555", "'{member}' converts a type to itself", "remove it")
CONVERSION_OF_OTHER_TYPES: Final = Rule(
    "CS0556", "'{member}' must convert to or from '{type}'", "move it to one of its two types"
)
LESS_ACCESSIBLE_RESULT: Final = Rule(
    "CS0050",
    "the result type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
LESS_ACCESSIBLE_PARAMETER: Final = Rule(
    "CS0051",
    "the parameter type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
LESS_ACCESSIBLE_FIELD_TYPE: Final = Rule(
    "CS0052",
    "the field type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
LESS_ACCESSIBLE_PROPERTY_TYPE: Final = Rule(
    "CS0053",
    "the property type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
LESS_ACCESSIBLE_ELEMENT: Final = Rule(
    "CS0054",
    "the element type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
LESS_ACCESSIBLE_INDEX: Final = Rule(
    "CS0055",
    "the index type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
LESS_ACCESSIBLE_OPERATOR_RESULT: Final = Rule(
    "CS0056",
    "the result type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
LESS_ACCESSIBLE_OPERAND: Final = Rule(
    "CS0057",
    "the operand type '{type}' is less accessible than '{member}'",
    "make '{type}' public, or '{member}' less accessible",
)
