"""From the typed tree to IR: structs flattened, generics instantiated, refs resolved, and UdonSharp's ABI applied.

Start at `program`, which lowers one behaviour, and then read `representation`, whose terms the rest uses.

| Where            | What                                                                             |
|------------------|----------------------------------------------------------------------------------|
| `context`        | The state that every function here takes: a `Program`, or a `Frame` within one   |
| `functions`      | Makes each function when it is first called, starting from the entry points      |
| `pruning`        | The last step, which removes what the whole program shows to be needless         |
| `externs`        | The externs that lowering calls on its own account                               |
| `representation` | How values and variables are held in Udon's slots                                |
| `bodies`         | The walk over statements and expressions                                         |
| `operations`     | Numbers, enums, arrays, text, equality and order                                 |
| `objects`        | What depends on a reference's type at run time: casts, `is` and virtual calls    |
| `api`            | Calls of .NET, Unity and VRChat                                                  |
| `behaviours`     | What a behaviour shows to the outside, and how it reaches another                |
| `initialisers`   | The first values of fields                                                       |

C#'s forms nest in one another, so these modules call one another in cycles. That is why they import each other whole.
"""
