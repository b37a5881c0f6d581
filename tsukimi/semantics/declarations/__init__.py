"""Symbols from declarations: the user's C#, the bundled C# and an extern list.

Start reading at `namespaces`, which finds types, then `written` and `listed`, which give them their members on demand.

- From C#: `written`, `headers`, `members`, `type_parameters`, `records`, `known_attributes`, and `parts` for syntax.
- From an extern list: `listed`, `listed_members`.
- Naming a type: `type_names` resolves it, `type_use` and `constraints` test it, and `name_hints` helps with a miss.
- Relations between symbols: `hierarchy`, `overriding`, `accessibility`.
- Udon's view: `exposure`, `udon_names`, `events`.
- `naming` shows a symbol in a message, and `reserved_names` has the keywords and operators.
- `validation` has the rules that declarations must obey, many as the tables that `objections` describes.

The names below are for later stages. Within `semantics`, import each name from the module that defines it.
"""

from tsukimi.semantics.declarations.constraints import satisfies_constraints
from tsukimi.semantics.declarations.hierarchy import all_interfaces, converts_by_inheritance, same_type
from tsukimi.semantics.declarations.known_attributes import attributes
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.overriding import implementation, overridden
from tsukimi.semantics.declarations.parts import has_body
from tsukimi.semantics.declarations.udon_names import udon_name

__all__ = [
    "all_interfaces",
    "attributes",
    "converts_by_inheritance",
    "display",
    "has_body",
    "implementation",
    "overridden",
    "same_type",
    "satisfies_constraints",
    "udon_name",
]
