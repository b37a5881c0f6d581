"""From a file's text to a syntax tree that has no comments, directives or error nodes. Start at `parser`.

- `reading` and `source` decode a file and give positions in it.
- `preprocessor` and `directives` blank comments and inactive code, and check literals.
- `grammar` says where tree-sitter reads C# wrongly, and `conformance` and `later_versions` where it accepts too much.
- `repair` names the errors in a file that does not parse.
- `nodes`, `literals`, `tuple_names` and `outline` help later stages to read the tree.

Throughout, `code` is the text with all that is not code blanked, and `bare` is that with its literals overwritten too.
Both keep the offsets of the file.
"""
