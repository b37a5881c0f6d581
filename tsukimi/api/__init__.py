"""What Udon exposes: the built-in declarations, and the reader of an extern list.

`declarations/` is compact C#, in which all is public, and `bundled.py` finds the types in it. `extern_list.py`
reads an SDK's list, through the index that `extern_index.py` builds. The declarations use these marks:

| Mark                 | Meaning                                                                     |
|----------------------|-----------------------------------------------------------------------------|
| [Hidden]             | It exists in C#, but Udon does not expose it. An extern list overrules this |
| [Intrinsic]          | Lowering supplies the member itself                                         |
| [LosesThis]          | A struct's method whose write to `this` Udon discards                       |
| [Extern("...")]      | The member's signature, where it does not follow the usual rule             |
| [ExternOwner("X")]   | The type's externs are listed under the Udon type X                         |
| [Unnamed]            | The SDK's assembler has no name for the class                               |
| [Alias("Full.Name")] | A second name for another type                                              |
| [NoArray]            | Udon has no externs for arrays of this class or struct                      |
| [HasArray]           | Udon has externs for arrays of this enum                                    |

A member with a body is compiled from it, like the user's code.
"""
