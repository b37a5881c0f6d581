"""Symbols from declarations: the user's C#, the bundled C# and an extern list.

Start reading at `namespaces.py`, which finds types, then `written.py` and `listed.py`, which give them their members on
demand. `type_names.py` resolves the name of a type, and `validation` has the rules that declarations must obey. This
module exports what the later stages use most.
"""

from tsukimi.semantics.declarations.accessibility import is_accessible
from tsukimi.semantics.declarations.constraints import check_constraints, satisfies_constraints
from tsukimi.semantics.declarations.events import Event
from tsukimi.semantics.declarations.hierarchy import converts_by_inheritance, same_type
from tsukimi.semantics.declarations.known_attributes import Attribute, attributes
from tsukimi.semantics.declarations.name_hints import unknown_name_hint
from tsukimi.semantics.declarations.naming import display
from tsukimi.semantics.declarations.parts import body_node, constructor_initializer, default_node, initializer_node
from tsukimi.semantics.declarations.type_names import lookup_member_type, lookup_type, resolve_name
from tsukimi.semantics.declarations.type_use import check_usable, resolve_any_type, resolve_type
from tsukimi.semantics.declarations.validation.local_functions import declare_local_function
from tsukimi.semantics.spelling import suggest

__all__ = [
    "Attribute",
    "Event",
    "attributes",
    "body_node",
    "check_constraints",
    "check_usable",
    "constructor_initializer",
    "converts_by_inheritance",
    "declare_local_function",
    "default_node",
    "display",
    "initializer_node",
    "is_accessible",
    "lookup_member_type",
    "lookup_type",
    "resolve_any_type",
    "resolve_name",
    "resolve_type",
    "same_type",
    "satisfies_constraints",
    "suggest",
    "unknown_name_hint",
]
