"""The command line.

`main` is the entry point, `arguments` the grammar, and `dispatch` calls the `execute` of the module that is named after
the command. `compiling` is what the commands that compile have in common.
"""
