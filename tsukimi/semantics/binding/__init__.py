"""Turns the syntax of bodies and initialisers into the typed tree, reporting the mistakes that C# defines.

Start at `dispatch`, which names the function for each type of syntax node, and at `context`, which each of them takes.
A mistake is reported once and becomes an `Invalid` node, whose type keeps later checks quiet.

- Bodies: `functions`, `statements`, `loops`, `switches`, `local_declarations`, `local_names`, `disposal`.
- Names: `names`, `member_access`, `lookup`, and `meanings` for what they can stand for besides a value.
- Values and variables: `values`, `variables`, `locations`, `assignments`, `deconstruction`.
- Calls: `calls`, `constructors`, `arguments`, `overloads`, `inference`.
- Conversions: `conversions` says which exist, and `coercion` builds them.
- Operators: `binary`, `operators`, `operator_choice`, `operator_calls`, `constants`.
- Other expressions: `literals`, `creation`, `arrays`, `indexing`, `choices`, `hidden_marks`, `patterns`, `expressions`.
- What Udon lacks: `refusals`, `exposure`.
- Shared by all: `environment`, `building` for small trees, and `advice` for hints.
"""
