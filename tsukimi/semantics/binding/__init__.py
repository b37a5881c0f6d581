"""Turns the syntax of bodies and initialisers into the typed tree, reporting the mistakes that C# defines.

Start at `dispatch`, which names the function for each type of syntax node, and at `context`, whose `Context` each of
them takes as `cx`. A `bind_...` function takes syntax, and most others take what is already bound. A mistake is
reported once, by `cx.error`, and becomes an `Invalid` node, whose type keeps later checks quiet.

To see the parts work together, follow `door.Open(1)`. `calls` has `member_access` bind what is called, which asks
`names` for `door` and `lookup` for `Open`. `arguments` binds the `1`, `overloads` picks a method with the help of
`conversions`, `coercion` converts the argument, and `exposure` checks that Udon has the method.

Shared by all
    context             The function being bound, its scope, and how to report.
    environment         What outlives one body: the symbol table, common types, cached answers.
    meanings            What syntax can stand for before it is a value: a method group, an expression without a type.
    values              Binding syntax where a value, a constant or a type is needed.
    building            Small trees, and `Steps`, with which one form is expressed through others.
    advice              Hints for common mistakes.
Bodies and statements
    functions           Methods, accessors, constructors and local functions.
    statements          Blocks, `if`, `using` and the jumps. `loops` and `switches` have the rest.
    local_declarations  Locals and local constants. `local_names` keeps track of which are in scope.
    disposal            The `Dispose` calls of `using` and `foreach`.
Names
    names               Simple names, `this` and `base`.
    member_access       What follows a dot.
    lookup              What a name means in a type.
Calls
    calls               Methods and extension methods. `constructors` and `nameof` have theirs.
    arguments           Binding arguments, matching them with parameters, and saying why they do not fit.
    overloads           Overload resolution. `inference` supplies the type arguments.
Conversions and operators
    conversions         Which conversions exist. `coercion` builds their nodes.
    binary              Binary expressions, and the operators with rules of their own.
    operators           Applying the operator that `operator_choice` selects. `operator_calls` calls a declared one.
    constants           Constant folding.
Assignment
    assignments         `=`, compound assignment and increments. `deconstruction` has those of tuples.
    variables           What may be assigned, or passed by reference.
Other expressions
    expressions         Parentheses, casts, and prefix and postfix operators.
    literals            Literals, interpolation, `default`, `typeof` and `sizeof`.
    creation, arrays    `new`, initialisers and `with`.
    indexing            Elements, indexers and ranges.
    choices             `?:` and `?.`. `hidden_marks` has the `?[` that the grammar misreads.
    patterns            Patterns, `is` and `as`.
What Udon lacks
    refusals            Forms of the language.
    exposure            Members of the API.
"""
