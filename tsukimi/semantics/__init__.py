"""From syntax to symbols, a typed tree and diagnostics.

`declarations` makes the symbols of `symbols.py`, which a `SymbolTable` holds. `binding` turns each body into the nodes
of `tree.py` when the `SemanticModel` is asked for it, `flow` checks their control flow, and `checks` applies Udon's
rules and describes each behaviour for lowering. Start reading at `symbols.py`, `tree.py` and `checks/program.py`.

Questions that several stages ask are in `type_facts`, `member_facts` and, of expressions, `locations`. `walk` visits
the tree, `scopes` finds types by name, and `behaviour` is what lowering receives.
"""
