"""Mistakes in declaring namespaces and types, and in modifiers and attributes."""

from typing import Final

from tsukimi_diagnostics.model import Rule

DUPLICATE_TYPE: Final = Rule(
    "CS0101",
    "'{name}' is already declared, at {place}",
    "rename one, move it to another namespace, or mark both `partial`",
)
TYPE_NAMED_AS_NAMESPACE: Final = Rule("CS0101", "'{member}' is also the name of a namespace", "rename one of them")
DUPLICATE_MEMBER: Final = Rule("CS0102", "this type already has a member '{name}', at {place}", "rename one of them")
MISSING_PARTIAL: Final = Rule(
    "CS0260",
    "'{name}' is also declared at {place}, and only one of the two is partial",
    "mark both `partial`, or rename one",
)
PARTS_DIFFER_IN_KIND: Final = Rule(
    "CS0261", "'{name}' is declared as another kind of type at {place}", "use the same keyword in every part"
)
PARTS_DIFFER_IN_ACCESS: Final = Rule(
    "CS0262", "the parts of '{type}' differ in accessibility", "write the same modifier on each, or on one only"
)
DUPLICATE_ALIAS: Final = Rule("CS1537", "there is already an alias '{name}'", "remove or rename one of them")
USING_A_TYPE: Final = Rule("CS0138", "'{name}' is a type, not a namespace", "write `using static {name};`")
USING_STATIC_NAMESPACE: Final = Rule("CS7007", "'{name}' is a namespace, not a type", "remove `static`")
INVALID_MODIFIER: Final = Rule("CS0106", "`{modifier}` is not allowed here", "remove it")
DUPLICATE_MODIFIER: Final = Rule("CS1004", "`{modifier}` is written twice", "remove one")
SECOND_ACCESS_MODIFIER: Final = Rule("CS0107", "there is more than one access modifier", "keep one")
MISPLACED_PARTIAL: Final = Rule(
    "CS0267",
    "`partial` can only come directly before `class`, `record`, `struct`, `interface` or a method's type",
    "move or remove it",
)
PRIVATE_IN_NAMESPACE: Final = Rule(
    "CS1527", "a type in a namespace cannot be private or protected", "make it public or internal"
)
ABSTRACT_SEALED_CLASS: Final = Rule(
    "CS0418", "an abstract class cannot be sealed or static", "remove one of the modifiers"
)
STATIC_SEALED_CLASS: Final = Rule("CS0441", "a class cannot be both static and sealed", "remove `sealed`")
STRUCT_CYCLE: Final = Rule(
    "CS0523",
    "'{member}' makes the struct contain itself",
    "make one of the types a class, or hold an array or an index",
)
MEMBER_NAMED_AS_TYPE: Final = Rule(
    "CS0542", "the member '{name}' has the name of its type", "rename it; a constructor has no result type"
)
RESERVED_ENUM_MEMBER: Final = Rule("CS0076", "an enum member cannot be called 'value__'", "rename it")
SECOND_PARAMETER_LIST: Final = Rule("CS8863", "only one part of a record can have parameters", "remove this list")
MISPLACED_REF_PARAMETER: Final = Rule("CS0631", "`ref` and `out` are not allowed here", "pass the value plainly")
RECORD_MEMBER_MISMATCH: Final = Rule(
    "CS8866",
    "'{member}' must be a readable instance member of type '{type}' to stand for the record's parameter",
    "give it that type, or rename it",
)
RECORD_CONSTRUCTOR_SKIPS_PRIMARY: Final = Rule(
    "CS8862", "a constructor of a record with parameters must call `this(...)`", "add `: this(...)`"
)
RECORD_MEMBER_NOT_VIRTUAL: Final = Rule(
    "CS8872", "'{member}' must be virtual, since the record is not sealed", "add `virtual`, or seal the record"
)
RECORD_MEMBER_NOT_PUBLIC: Final = Rule("CS8873", "'{member}' must be public", "make it public")
RECORD_MEMBER_NOT_OVERRIDE: Final = Rule(
    "CS8869", "'{member}' of a record must override that of `object`", "write `public override`"
)
RECORD_MEMBER_SEALED: Final = Rule(
    "CS8870", "'{member}' cannot be sealed unless its record is", "remove `sealed`, or seal the record"
)
RECORD_MEMBER_RESULT: Final = Rule("CS8874", "'{member}' of a record must return 'bool'", "change its result type")
RECORD_CLONE: Final = Rule(
    "CS8859", "a record cannot have a member called 'Clone'", "rename it, or copy the record with `with {{ }}`"
)
DUPLICATE_ATTRIBUTE: Final = Rule("CS0579", "[{name}] is written twice", "remove one")
WRONG_ATTRIBUTE_TARGET: Final = Rule(
    "CS0592", "[{name}] cannot go on this kind of declaration", "move it to a {target}"
)
