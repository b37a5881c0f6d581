"""The System namespace, as Mono 6.12 has it under the invariant culture.

Each module defines the types that it is named for, and `primitives` is the simplest to start with. The modules that
end in `_format`, `_parse` or `_syntax`, `date_text` and `collation` hold algorithms on text for the others.
"""
